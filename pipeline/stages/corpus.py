"""Stage: stream the corpus into counts of the words that we need, and of all letters."""

from pipeline.config.roles import LONGEST_ENDING, MODEL_LENGTH
from pipeline.sources.counting import blaming, progress, read_corpus
from pipeline.step import Step
from solver.base.errors import InputError, quote


def run(step: Step) -> None:
    source, alphabet = step.corpus, step.language.alphabet
    corpus = step.files_of(source)[0] if source.path else step.table_of(source)
    with step.database() as db:
        db.connection.execute("set memory_limit = ?", [f"{step.params.corpus.memory_mb}MB"])
        read_corpus(db, source, corpus, alphabet, step.length)
        with blaming(corpus), progress(db, "counting letters"):
            twins = source.format == "wordfreq" and "ß" in alphabet.letters
            db.make("ingest/letter_counts", alphabet=alphabet.letters, twins=twins)
            db.make("ingest/counts", lengths=_lengths(step))
        ((is_empty, too_common),) = db.run("ingest/count_faults")
        if is_empty:
            raise InputError(
                f"{corpus}: it holds no word with a count; check the file and language"
            )
        if too_common:
            raise InputError(
                f"{corpus}: the counts of {quote(too_common)} pass 9e18; scale them down"
            )
        step.save(db, "counts", "letter_counts")


def _lengths(step: Step) -> list[int]:
    """The lengths to count: shorter for stems and base forms, and longer for inflected forms."""
    if "lemmas" in step.roles:
        return [MODEL_LENGTH, *range(1, step.length + LONGEST_ENDING + 1)]
    return [MODEL_LENGTH, step.length - 1, step.length]
