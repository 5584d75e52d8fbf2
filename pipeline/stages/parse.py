"""Stage: turn each source into a tidy table.

A list of words becomes rows of (word, tag, source), where the tag says what kind of entry it is.
A source of counts becomes rows of (word, count, source).
"""

from collections.abc import Collection
from itertools import chain

from pipeline.common.console import note
from pipeline.common.db import Database, exact
from pipeline.config.roles import MODEL_LENGTH
from pipeline.config.sources import Source
from pipeline.inputs import formats, hunspell
from pipeline.inputs.counting import read_corpus
from pipeline.inputs.wordbands import wordfreq_bands
from pipeline.step import Step
from solver.reader.wordfile import read_words


def run(step: Step) -> None:
    lengths = {step.length, MODEL_LENGTH}
    for source, table in step.tables_to_make():
        with step.database() as db:
            read = _read_counts if source.holds == "counts" else _read_words
            read(step, source, db, lengths)
            db.make("ingest/entries", source=source.id)
            db.save("entries", table)


def _read_counts(step: Step, source: Source, db: Database, lengths: Collection[int]) -> None:
    if source.format == "wordfreq":
        # Letters are counted over the whole corpus, and other roles need only some lengths.
        wanted = None if "corpus" in step.roles_of(source) else lengths
        bands = wordfreq_bands(step.language.code, step.language.alphabet, wanted)
        db.put("bands", {"words": "varchar", "count": "bigint"}, bands)
        db.make("ingest/bands", "read")
    elif source.path:
        read_corpus(db, source, step.files_of(source)[0], step.language.alphabet, step.length)
        db.make("ingest/counts", "read", lengths=[*lengths])
    else:
        db.make("ingest/counted_lines", "read", paths=[*map(exact, step.files_of(source))])


def _read_words(step: Step, source: Source, db: Database, lengths: Collection[int]) -> None:
    # A word that is not ASCII may change its length as it folds, so it stays for now.
    entries = [e for e in _entries(step, source) if len(e[0]) in lengths or not e[0].isascii()]
    db.put("read", {"word": "varchar", "tag": "varchar"}, entries)


def _entries(step: Step, source: Source) -> formats.Entries:
    files = step.files_of(source)
    if source.format == "hunspell":
        dictionaries = (file for file in files if file.suffix == ".dic")
        return chain.from_iterable(hunspell.expand(file, step.length) for file in dictionaries)
    if source.path and source.format == "words":
        # The user's own file is for this build, and a tracked one serves every length.
        length = step.length if source.is_own else None
        words = read_words(
            *(files[0], step.language.alphabet, length, note),
            refuse="all" if source.id == "own_answers" else "none",
            choices=source.columns,
        )
        return ((word, "") for word in words)
    return chain.from_iterable(formats.entries(file, source.format) for file in files)
