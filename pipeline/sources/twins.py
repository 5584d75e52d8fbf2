"""A language's spelling twins: words with a US and a British spelling, as COLOR and COLOUR."""

from pathlib import Path
from typing import NamedTuple

from pipeline.common.console import note
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, quote
from solver.format.tables import read_records


class Twin(NamedTuple):
    word: str
    spelling: str  # us or uk
    twin: str  # the word in the other spelling, which may have another length


def read_twins(path: Path | None, alphabet: Alphabet, length: int) -> list[Twin]:
    """The rows for the words of this length."""
    found: dict[str, Twin] = {}
    for line, record in read_records(path, Twin._fields, note) if path else ():
        word, twin = alphabet.fold(record["word"]), alphabet.fold(record["twin"])
        row = Twin(word, record["spelling"].lower(), twin)
        if row.spelling not in ("us", "uk") or not twin or alphabet.fault(word + twin):
            raise InputError(f"{path}, line {line}: write each row like colour,uk,color")
        if len(word) == length and found.setdefault(word, row) != row:
            raise InputError(f"{path}, line {line}: {quote(word)} has an earlier row; keep one")
    return [*found.values()]
