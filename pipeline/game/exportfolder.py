"""Putting an export's files into the game's folder, so that the game works at every moment."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from pathlib import Path

from pipeline.common.console import note
from pipeline.common.install import Target
from pipeline.game.formats import DAYS, WRITERS, text_of, words_in
from pipeline.game.served import RECORD, Served, other_edition
from pipeline.game.written import WRITTEN
from solver.base.errors import InputError
from solver.format.hashes import Hashes, hashes_of, read_sums
from solver.userfiles.choice import split_choice

RECEIPT = ".wordsieve-export.sha256"
NOTICE, DEFINITIONS = "NOTICE.md", "definitions.json"

_ANSWERS, _GUESSES = ([f"{name}.{end}" for end in WRITERS] for name in ("answers", "guesses"))
_NAMES = (NOTICE, DEFINITIONS, WRITTEN, RECORD, *_ANSWERS, *_GUESSES)
_DAY_FILE = re.compile(rf"{DAYS}/[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}\.json")


class ExportFolder:
    def __init__(self, path: Path, force: bool, notice: str) -> None:
        """`notice` is that of the lists that are to be exported."""
        self.path = path
        names = {*_NAMES, *filter(_DAY_FILE.fullmatch, read_sums(path / RECEIPT))}
        self._target = Target(path, names, RECEIPT, _without_semicolons, force, keeps_earlier=True)
        self.ours = set(self._target.ours())
        self._same_edition = set[str]() if other_edition(path, notice) else self.ours

    def require_apart(self, inputs: Iterable[Path]) -> None:
        outputs = [self.path / name for name in _NAMES if (self.path / name).exists()]
        for path, _ in map(split_choice, inputs):
            if any(map(path.samefile, outputs)):
                raise InputError(
                    f"{path} is an input, and would be overwritten; copy it elsewhere first"
                )

    def require_free(self, texts: Mapping[str, str]) -> None:
        self._target.require_free(self._target.in_the_way(self._encoded(texts)))

    def install(self, texts: Mapping[str, str], suffix: str, guesses: list[str], form: str) -> None:
        """Write in three steps, so that a killed export leaves no answer that cannot be guessed.

        First the guesses grow to hold the old answers and the new. Then the answers change, and
        last the guesses lose what only the old answers needed.
        """
        name, files = f"guesses.{suffix}", self._encoded(texts)
        old = {*words_in(self.path / f"answers.{suffix}"), *Served(self.path).by_day.values()}
        last = {each: files.pop(each) for each in (name, RECORD) if each in files}
        first = last[name]
        if not old.issubset(guesses):
            first = WRITERS[suffix]("guesses", sorted(old.union(guesses))).encode()
        target = replace(self._target, names={*self._target.names, *texts})
        outdated = self._outdated(form) - texts.keys()
        target.install({name: first})
        replace(target, replaced=outdated).install(files)
        target.install(last)
        for spoiler in sorted(
            outdated.intersection([*_ANSWERS, DEFINITIONS, WRITTEN] if form == DAYS else ())
        ):
            note(f"deleted {self.path / spoiler}, which gave away the answers to come")
        if days := sorted(Path(name).stem for name in filter(_DAY_FILE.fullmatch, outdated)):
            note(f"deleted the files of {days[0]} to {days[-1]}, which this export does not hold")

    def names_after(self, texts: Mapping[str, str], form: str) -> set[str]:
        """This edition's files in the folder, once these are installed."""
        return (self._same_edition - self._outdated(form)).union(texts)

    def other_answers(self, form: str) -> list[str]:
        """The answers of earlier exports in other formats, which stay in the folder."""
        names = self._same_edition.intersection(_ANSWERS) - {f"answers.{form}"}
        return [word for name in names for word in words_in(self.path / name)]

    def _outdated(self, form: str) -> set[str]:
        """Our files that go unless they are written again. Those of other formats mostly stay."""
        if form == DAYS:
            # A day that has really been played stays, whatever --today says.
            last = f"{DAYS}/{date.today()}.json"
            played = {name for name in filter(_DAY_FILE.fullmatch, self.ours) if name <= last}
            return self.ours - {*_GUESSES, RECORD, *played}
        return {
            name for name in self.ours if name in (RECORD, WRITTEN) or _DAY_FILE.fullmatch(name)
        }

    def _encoded(self, texts: Mapping[str, str]) -> dict[str, bytes]:
        """A file that differs only in its spacing stays as it is, since a formatter did that."""
        files = {}
        for name, text in texts.items():
            there = "" if name.endswith(".txt") else text_of(self.path / name)
            is_same = "".join(there.split()).rstrip(";") == "".join(text.split()).rstrip(";")
            if there.endswith("]\n"):  # see `_without_semicolons`
                text = text.replace("];\n", "]\n")
            files[name] = (there if is_same else text).encode()
        return files


def _without_semicolons(folder: Path) -> Hashes:
    """Our modules that lack only their last semicolon.

    With `semi: false`, Prettier takes that even from a statement that it is told to ignore.
    """
    receipt, found = read_sums(folder / RECEIPT), {}
    for name in (*_ANSWERS, *_GUESSES):
        whole = f"{text_of(folder / name).rstrip()};\n".encode()
        if hashlib.sha256(whole).hexdigest() in receipt.get(name, ()):
            found[name] = hashes_of(folder / name)
    return found
