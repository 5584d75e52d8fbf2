"""The file of daily answers that `history` adds to. It is rewritten only if that loses nothing."""

import os
from collections.abc import Mapping
from datetime import date
from pathlib import Path

from pipeline.common.files import locked, require_folder, rewrite
from pipeline.history.publisher import LENGTH
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError
from solver.format.days import Days, NotPlainError, conflicts, days_text, plain_days
from solver.format.hashes import JOURNAL
from solver.format.manifest import any_manifest, is_ours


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
                    rewrite(self.path, days_text(self.days | new).encode())
                    self.added |= new
                    self.days |= new
        differing = conflicts(self.days, days, Alphabet())
        self.conflicts += (f"{conflict} as in {source}" for conflict in differing)
        return new

    def _read(self) -> Days:
        """The saved days. A file with anything else in it is refused: a rewrite would drop that."""
        if not self.path.exists():
            return {}
        if not self.path.is_file():
            raise InputError(f"{self.path} is not a file; give --to a file, such as daily.csv")
        with self.path.open("rb") as file:
            if file.read(2) == b"\x1f\x8b":
                raise self._refusal("it is gzipped")
        try:
            return plain_days(self.path, Alphabet(), LENGTH) or {}
        except NotPlainError as error:
            raise self._refusal(str(error)) from None

    def _refusal(self, problem: str) -> InputError:
        return InputError(
            f"{self.path} is not a plain date,word table, so it is left alone: {problem}; "
            "correct that, or give --to another file and read this one with --from"
        )
