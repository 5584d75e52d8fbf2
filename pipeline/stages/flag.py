"""Stage: flag the offensive words, and those known mainly as names."""

from pathlib import Path

from pipeline.common.console import note
from pipeline.step import Step
from solver.reader.alphabet import Alphabet
from solver.reader.errors import InputError, quote
from solver.reader.table import read_records


def run(step: Step) -> None:
    path = step.offensive_words
    categories = _categories(path, step.language.alphabet) if path else {}
    with step.database() as db:
        db.put("offensive", {"word": "varchar", "category": "varchar"}, [*categories.items()])
        db.make("recipe/flags")
        step.save(db, "flags")


def _categories(path: Path, alphabet: Alphabet) -> dict[str, str]:
    categories = {}
    for line, record in read_records(path, ("word", "category"), note):
        word, category = alphabet.fold(record["word"]), record["category"].lower()
        if alphabet.fault(word) or not category.isalpha():
            raise InputError(
                f"{path}, line {line}: {quote(word)} needs to be a word of the alphabet, "
                "with a one-word category such as slur"
            )
        categories[word] = category
    return categories
