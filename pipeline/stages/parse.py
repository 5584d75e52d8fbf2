"""Stage: turn a source into a tidy table.

A list of words becomes rows of (word, tag, source), where the tag says what kind of entry it is.
A source of counts becomes rows of (word, count).
"""

import csv
import gzip
import io
import pickle
from collections.abc import Callable, Iterable
from itertools import chain, repeat
from pathlib import Path
from typing import NoReturn

from pipeline.common import db as database
from pipeline.common.console import BuildError, note
from pipeline.common.db import Database, exact, literal
from pipeline.config.job import MODEL_LENGTH, Job
from pipeline.config.sources import Source
from pipeline.inputs import hunspell
from solver.reader.errors import InputError
from solver.reader.wordfile import read_words

Entries = Iterable[tuple[str, str]]

# Norvig's own file has 120 more rows than the copy in wordsegment, all longer than this.
_LONGEST_COUNTED = 24
_WORDFREQ_SCALE = 12  # its frequencies become counts in a text of 10**12 words
_CENSUS_LISTS = {"all.last": "surnames", "female.first": "first names", "male.first": "first names"}


def run(job: Job, source: Source) -> None:
    if source.format == "corpus":
        return  # the user's corpus may be huge, so the corpus stage streams it
    paths = [job.downloads / source.id / file.name for file in source.files]
    lengths = {job.length, MODEL_LENGTH}

    def fitting(entries: Entries) -> list[tuple[str, str]]:
        """A word that is not ASCII may change its length as it folds, so it stays for now."""
        return [entry for entry in entries if len(entry[0]) in lengths or not entry[0].isascii()]

    with database.connect() as db:
        if source.format == "counts":
            _counts(db, paths[0])
        elif source.format == "wordfreq":
            _wordfreq(db, job.language.code, None if source.id in job.roles["corpus"] else lengths)
        else:
            entries = fitting(_entries(job, source, paths))
            db.put("parsed", {"word": "varchar", "tag": "varchar"}, entries)
            db.run(f"alter table parsed add source varchar default {literal(source.id)}")
        db.save("parsed", job.source_table(source.id))


def _entries(job: Job, source: Source, paths: list[Path]) -> Entries:
    if own := job.own.get(source.format):
        if hunspell.is_dictionary(own):
            return hunspell.expand(own, job.length)
        strict = source.format == "answers"
        words = read_words(own, job.language.alphabet, job.length, note, strict=strict)
        return ((word, "") for word in words)
    if source.format == "hunspell":
        return hunspell.expand(next(p for p in paths if p.suffix == ".dic"), job.length)
    if source.format not in _READERS:
        formats = ", ".join(["counts", "hunspell", *_READERS])
        raise InputError(f"sources.toml, [{source.id}]: set format to one of {formats}")
    return chain.from_iterable(map(_READERS[source.format], paths))


def _counts(db: Database, path: Path) -> None:
    db.run(
        """
        create table parsed as
        from read_csv($path, delim = '\t', quote = '', header = false, auto_detect = false,
                      hive_partitioning = false, columns = {word: 'varchar', count: 'bigint'})
        where length(word) <= $longest
        """,
        path=exact(path),
        longest=_LONGEST_COUNTED,
    )


def _wordfreq(db: Database, language: str, lengths: set[int] | None) -> None:
    import wordfreq  # slow to import, and only this source needs it

    if language not in wordfreq.available_languages():
        raise InputError(f"wordfreq has no counts for the language '{language}': give --corpus")
    # Band n holds the words whose frequency is 10 ** (-n / 100).
    bands = []
    for band, words in enumerate(wordfreq.get_frequency_list(language)):
        wanted = [word for word in words if len(word) in lengths] if lengths else words
        bands.append(("\n".join(wanted), round(10 ** (_WORDFREQ_SCALE - band / 100))))
    db.put("bands", {"words": "varchar", "count": "bigint"}, bands)
    db.run(
        "create table parsed as "
        "select unnest(split(words, chr(10))) as word, count from bands where words <> ''"
    )


def _lines(path: Path) -> list[str]:
    lines = map(str.strip, path.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line and line[0] != "#"]


def _words(path: Path) -> Entries:
    return zip(_lines(path), repeat(""))


def _census(path: Path) -> Entries:
    kind = _CENSUS_LISTS[path.name.removeprefix("dist.")]
    return ((line.partition(" ")[0], kind) for line in _lines(path))


class _PlainUnpickler(pickle.Unpickler):
    """A set of strings needs no global, so a pickle that asks for one is not our file."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise BuildError(f"refused to load {module}.{name}: the pickle must hold only strings")


def _pickle(path: Path) -> Entries:
    return zip(_PlainUnpickler(io.BytesIO(path.read_bytes())).load(), repeat(""))


def _lemmas(path: Path) -> Entries:
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        for word, part, lemmas in csv.reader(file):
            if word.islower():
                yield word, f"{'base' if word in lemmas.split('/') else 'inflected'} {part}"


def _stems(path: Path) -> Entries:
    stems = (line.partition("/")[0] for line in _lines(path))
    return ((stem, hunspell.case_of(stem)) for stem in stems)


def _nouns(path: Path) -> Entries:
    """Every form of the common nouns. Names and places are tagged as more than a noun."""
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if set(row["pos"].split(",")) <= {"Substantiv", "adjektivische Deklination"}:
                forms = (row[c] for c in row if c == "lemma" or "singular" in c or "plural" in c)
                yield from ((form, "") for form in set(forms) if form)


_READERS: dict[str, Callable[[Path], Entries]] = {
    "words": _words,
    "census": _census,
    "pickle": _pickle,
    "lemmas": _lemmas,
    "stems": _stems,
    "nouns": _nouns,
}
