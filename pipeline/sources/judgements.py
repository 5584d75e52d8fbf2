"""A language's tables of judgements: what no source can settle about a word, each with a reason."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pipeline.common.console import note
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, quote
from solver.format.schema import FLAGS
from solver.format.tables import read_records

COLUMNS = "word, flag, value boolean, reason, spelling"  # of `Judgement`, as a table
_HEADER = ("word", "flag", "value", "reason")
_JUDGED = [*(name for name, flag in FLAGS.items() if "judgement" in flag.set_by), "written"]
_VALUES = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}

_Records = Iterator[tuple[str, dict[str, str]]]  # each with its place


class Judgement(NamedTuple):
    word: str
    flag: str
    value: bool
    reason: str  # one word, such as slur or brand
    spelling: str  # the word as the row writes it, with its accents and any capital


def read_judgements(
    offensive: Path | None, judgements: Path | None, alphabet: Alphabet
) -> list[Judgement]:
    """The rows of both tables. Two spellings of a word may agree, but not disagree."""
    settled: dict[tuple[str, str], tuple[str, Judgement]] = {}
    for place, record in _records(offensive, judgements):
        try:
            row = _judgement(record, alphabet)
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
        earlier, first = settled.setdefault((row.word, row.flag), (place, row))
        if first.value != row.value or (row.flag == "written" and first.spelling != row.spelling):
            raise InputError(
                f"{place}: {row.flag} for {quote(row.word)} conflicts with {earlier}; "
                "keep one of the two"
            )
    return [row for _, row in settled.values()]


def _records(offensive: Path | None, judgements: Path | None) -> _Records:
    if offensive:
        for line, record in read_records(offensive, ("word", "category"), note):
            said = {"flag": "offensive", "value": "1", "reason": record["category"]}
            yield f"{offensive}, line {line}", record | said
    if judgements:
        for line, record in read_records(judgements, _HEADER, note):
            yield f"{judgements}, line {line}", record


def _judgement(record: dict[str, str], alphabet: Alphabet) -> Judgement:
    word = alphabet.fold(record["word"])
    flag, value, reason = (record[column].lower() for column in _HEADER[1:])
    if not word or alphabet.fault(word) or not reason.isalpha():
        raise InputError(
            f"{quote(word)} needs to be a word of the alphabet, with a one-word "
            f"{'category' if 'category' in record else 'reason'} such as slur"
        )
    if flag not in _JUDGED:
        raise InputError(f"{quote(flag)} is not a flag that is judged; use {', '.join(_JUDGED)}")
    spelling = unicodedata.normalize("NFC", record["value" if flag == "written" else "word"])
    if spelling[1:] != spelling[1:].lower():
        spelling = alphabet.tidied(spelling)
    if flag == "written":
        if alphabet.fold(spelling) != word:
            raise InputError(f"{quote(spelling)} is not a way to write {quote(word)}; correct one")
        return Judgement(word, flag, True, reason, spelling)
    if value not in _VALUES:
        raise InputError(f"{quote(value)} is not a flag's value; use 1 or 0")
    return Judgement(word, flag, _VALUES[value], reason, spelling)
