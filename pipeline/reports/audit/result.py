"""What an audit found, as data."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

import pandas as pd

from solver.base.alphabet import Alphabet

LEVELS = ("error", "warning", "note")
# Each kind of finding with its level, the worst first.
CODES = {
    **dict.fromkeys(("offensive", "unplayable", "unguessable", "unknown", "duplicate"), "error"),
    **dict.fromkeys(("sensitive", "name", "obscure"), "warning"),
    **dict.fromkeys(("inflected", "spelling"), "note"),
}


class Finding(NamedTuple):
    word: str  # as it is played or, if it has a character outside the alphabet, as it was typed
    line: int
    level: str
    code: str
    reason: str
    date: date | None


@dataclass
class Audit:
    label: str
    alphabet: Alphabet
    language: str
    lengths: list[int]
    words: int
    today: date
    findings: list[Finding] = field(default_factory=list)
    missing_guesses: list[str] = field(default_factory=list)
    replacements: list[str] = field(default_factory=list)
    order: str | None = None  # "alphabetical" or "frequency"
    guesses_joined: bool | None = None  # None if no guesses were given
    days_left: int | None = None  # None if the words have no dates
    silenced: int = 0
    remarks: list[str] = field(default_factory=list)  # sentences about the list as a whole

    def is_past(self, finding: Finding) -> bool:
        """Whether its day is over, in a list that has days to come."""
        return bool(self.days_left and finding.date and finding.date < self.today)

    def fails(self, level: str) -> bool:
        """Whether a finding has this level or a worse one. A past day cannot be put right."""
        failing = LEVELS[: LEVELS.index(level) + 1]
        return any(f.level in failing and not self.is_past(f) for f in self.findings)

    @property
    def columns(self) -> tuple[str, ...]:
        """The fields of a finding. Only a dated list has the last."""
        return Finding._fields[: -1 if self.days_left is None else None]

    def to_json(self) -> dict[str, Any]:
        rows = ((*finding[:-1], str(finding.date)) for finding in self.findings)
        return {
            "words": self.words,
            "findings": [dict(zip(self.columns, row, strict=False)) for row in rows],
            "missing_guesses": self.missing_guesses,
            "replacements": self.replacements,
            "language": self.language,
            "lengths": self.lengths,
            "order": self.order,
            "guesses_joined": self.guesses_joined,
            "days_left": self.days_left,
            "silenced": self.silenced,
            "remarks": self.remarks,
        }

    def to_frame(self) -> pd.DataFrame:
        """The findings as a table, with the rest of the JSON in its `attrs`."""
        types = dict.fromkeys(Finding._fields, "str") | {"line": "int64", "date": "datetime64[s]"}
        table = pd.DataFrame(self.findings, columns=[*types]).astype(types)[[*self.columns]]
        table.attrs = {key: value for key, value in self.to_json().items() if key != "findings"}
        return table
