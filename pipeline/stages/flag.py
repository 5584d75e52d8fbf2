"""Stage: flag the offensive words, and those known mainly as names."""

from pipeline.common import db as database
from pipeline.common.console import note
from pipeline.config.job import Job
from solver.reader.errors import InputError, quote
from solver.reader.table import read_records


def run(job: Job) -> None:
    categories = {}
    if path := job.language.offensive:
        for line, record in read_records(path, ("word", "category"), note):
            word, category = job.language.alphabet.fold(record["word"]), record["category"].lower()
            if job.language.alphabet.fault(word, len(word)) or not category.isalpha():
                raise InputError(
                    f"{path}, line {line}: {quote(word)} needs to be a word of the alphabet, "
                    "with a one-word category such as slur"
                )
            categories[word] = category
    with database.stage(job, "listings") as db:
        db.put("offensive", {"word": "varchar", "category": "varchar"}, list(categories.items()))
        db.make("flags")
        db.save("flags", job.table("flags"))
