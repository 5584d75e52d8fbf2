"""The file of daily answers that `history` adds to. It is rewritten only if that loses nothing."""

import os
import re
import shutil
from collections.abc import Mapping
from datetime import date
from pathlib import Path

from pipeline.common.files import locked, replacing, require_folder
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError
from solver.base.text import read_text
from solver.format.days import Days, conflicts, days_text
from solver.format.hashes import JOURNAL
from solver.format.manifest import any_manifest, is_ours
from solver.userfiles.dates import date_in, order_of

_HEADER = "date,word"
# A spreadsheet may have turned the date to its own form.
_ROW = re.compile(r"([0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}),([a-zA-Z]{5})")


class HistoryFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.added: Days = {}
        self.conflicts: list[str] = []
        self._real = Path(os.path.realpath(path))  # a link stays a link
        folder = self._real.parent
        require_folder(folder)
        if is_ours(any_manifest(folder)) or (folder / JOURNAL).is_file():
            raise InputError(
                f"{path} is in a build or a release, whose files must match its manifest; "
                "give --to a file in another folder"
            )
        self.days = self._read()

    def add(self, days: Mapping[date, str], source: str) -> Days:
        """Save the days that are new, and give them. Another run may have saved some meanwhile."""
        new: Days = {}
        if days.keys() - self.days.keys():
            with locked(self._real.parent):
                self.days = self._read()
                if new := {day: word for day, word in days.items() if day not in self.days}:
                    self._write(self.days | new)
                    self.added |= new
                    self.days |= new
        differing = conflicts(self.days, days, Alphabet())
        self.conflicts += (f"{conflict} as in {source}" for conflict in differing)
        return new

    def _write(self, days: Days) -> None:
        with replacing(self._real) as scratch:
            scratch.write_bytes(days_text(days).encode())
            if self._real.exists():
                shutil.copymode(self._real, scratch)

    def _read(self) -> Days:
        """Stricter than the reader of word files, which passes over what we would then drop."""
        if not self.path.exists():
            return {}
        if not self.path.is_file():
            raise InputError(f"{self.path} is not a file; give --to a file, such as daily.csv")
        with self.path.open("rb") as file:
            if file.read(2) == b"\x1f\x8b":
                raise self._refusal("it is gzipped")
        lines = enumerate(read_text(self.path, lambda _: None).split("\n"), 1)
        rows = [(number, bare) for number, line in lines if (bare := _bare(line))]
        order = order_of(text for _, text in rows)
        days: Days = {}
        for number, text in rows:
            if number == rows[0][0] and text.lower() == _HEADER:
                continue
            if not (row := _ROW.fullmatch(text)):
                raise self._refusal(f"line {number} is not just a date and a word of five letters")
            if not (day := date_in(row[1], order)):
                raise self._refusal(f"the date on line {number} needs the form YYYY-MM-DD")
            if days.setdefault(day, row[2].lower()) != row[2].lower():
                raise self._refusal(f"line {number} gives {day} a second word")
        return days

    def _refusal(self, problem: str) -> InputError:
        return InputError(
            f"{self.path} is not a plain date,word table, so it is left alone: {problem}; "
            "correct that, or give --to another file and read this one with --from"
        )


def _bare(line: str) -> str:
    """A line without a spreadsheet's quotation marks, padding and empty cells.

    >>> _bare('"2025-01-07"; ATLAS ;;')
    '2025-01-07,ATLAS'
    """
    return ",".join(filter(None, (cell.strip('" \xa0') for cell in re.split(r"[,;\t]", line))))
