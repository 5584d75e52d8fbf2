"""Stage: turn each source into a tidy table.

A list of words becomes rows of (word, tag, lemma, source), where the tag says what kind of entry
it is. A source of counts becomes rows of (word, count, source), and the daily answers
(date, word, source).
"""

from collections.abc import Collection
from datetime import date
from itertools import chain

from pipeline.common.console import note
from pipeline.common.db import Database, exact
from pipeline.config.roles import LONGEST_ENDING, MODEL_LENGTH
from pipeline.config.sources import Source
from pipeline.sources import formats, hunspell
from pipeline.sources.baseforms import base_forms
from pipeline.sources.counting import read_corpus
from pipeline.sources.twins import read_twins
from pipeline.sources.wordbands import wordfreq_bands
from pipeline.step import Step
from solver.format.days import read_days
from solver.userfiles.table import Refuse
from solver.userfiles.wordfile import WordFile


def run(step: Step) -> None:
    lengths = {step.length, MODEL_LENGTH}
    for source, table in step.tables_to_make():
        with step.database() as db:
            read = _read_counts if source.holds == "counts" else _read_words
            (_read_days if "daily" in step.roles_of(source) else read)(step, source, db, lengths)
            db.make("ingest/entries", source=source.id)
            step.save_as(db, "entries", table)


def _read_days(step: Step, source: Source, db: Database, _: Collection[int]) -> None:
    (path,) = step.files_of(source)
    days = read_days(path, step.language.alphabet, MODEL_LENGTH, note, source.columns)
    until = step.until or date.max
    db.put("read", "date date, word", [day for day in days.items() if day[0] < until])


def _read_counts(step: Step, source: Source, db: Database, lengths: Collection[int]) -> None:
    if source.format == "wordfreq":
        # Letters are counted over the whole corpus, and other roles need only some lengths.
        wanted = None if "corpus" in step.roles_of(source) else lengths
        bands = wordfreq_bands(step.language.code, step.language.alphabet, wanted, _twins(step))
        db.put("bands", "words, count bigint", bands)
        db.make("ingest/bands", "read")
    elif source.path:
        read_corpus(db, source, step.files_of(source)[0], step.language.alphabet, step.length)
        db.make("ingest/counts", "read", lengths=[*lengths])
    else:
        db.make("ingest/counted_lines", "read", paths=[*map(exact, step.files_of(source))])


def _read_words(step: Step, source: Source, db: Database, lengths: Collection[int]) -> None:
    # Keep shorter words of the norms (well-known words) too: knowing BOOK makes BOOKS familiar.
    wanted = range(max(lengths) + 1) if "norms" in step.roles_of(source) else lengths
    fold, twins = step.language.alphabet.fold, _twins(step)

    def fits(word: str) -> bool:  # a word that is not ASCII may change its length as it folds
        return len(word if word.isascii() else fold(word)) in wanted or word in twins

    entries = _entries(step, source, twins)
    if "lemmas" in step.roles_of(source):  # keep a pair if the form or its base form fits
        rows = [(*e, "") for e in entries if fits(e[0]) or fits(e[-1])]
    else:  # for speed, drop ASCII words of the wrong length before calling `fits`
        short = (e for e in entries if len(e[0]) in wanted or not e[0].isascii() or e[0] in twins)
        rows = [(*e, "") for e in short if fits(e[0])]
    db.put("read", "word, tag, lemma", rows)


def _twins(step: Step) -> set[str]:
    """These are kept at any length, since COLOR is the evidence that COLOUR is familiar."""
    return {row.twin for row in read_twins(step.twins, step.language.alphabet, step.length)}


def _entries(step: Step, source: Source, twins: Collection[str]) -> formats.Entries:
    files = step.files_of(source)
    longest = max(step.length, MODEL_LENGTH) if step.rules["model"] else step.length
    longest = max([longest, *map(len, twins)])
    if source.format in ("simplemma", "hunspell"):
        return _expanded(step, source, longest + LONGEST_ENDING * (source.format == "simplemma"))
    if source.path and source.format == "words":
        # The user's own file is read at this build's length; one in sources.toml, at every length.
        length, alphabet = step.length if source.is_own else None, step.language.alphabet
        refuse: Refuse = "all" if source.id == "own_answers" else "none"
        file = WordFile(
            files[0], alphabet, length, note, refuse, choices=source.columns, verbatim=True
        )
        return {(alphabet.tidied(entry.word), ""): None for entry in file.entries() if entry.word}
    return chain.from_iterable(formats.entries(file, source.format) for file in files)


def _expanded(step: Step, source: Source, longest: int) -> formats.Entries:
    """A dictionary's words of up to that length. It is expanded again only for longer ones."""
    reached, words = step.expansions.get(source.id, (0, []))
    if reached < longest:
        if source.format == "simplemma":
            words = [*base_forms(step.language.code, longest)]
        else:
            dictionaries = (file for file in step.files_of(source) if file.suffix == ".dic")
            words = [word for file in dictionaries for word in hunspell.expand(file, longest)]
        step.expansions[source.id] = longest, words
    return (entry for entry in words if len(entry[0]) <= longest)
