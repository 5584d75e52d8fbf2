"""The file beside a calendar that remembers the game's options: days.toml for days.csv."""

import os
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from pipeline.common.console import note
from pipeline.common.files import rewrite
from pipeline.config.validation import validated
from pipeline.game.rules import ExportRules, Rules
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError
from solver.base.text import encoding_of, read_bytes
from solver.userfiles.choice import split_choice

WORD_FILES = ("exclude", "add", "accept")
_HEADING = """\
# The settings of the game in this folder, which `wordsieve calendar` and `wordsieve export` read.
# Each key is the name of an option, and paths are relative to this file. You may edit it.
"""


class SettingsFile:
    """The recorded options, with those of this run laid over them. Only `save` writes."""

    def __init__(self, calendar: Path | None) -> None:
        """A game with no calendar has no file, and only the options of this run."""
        self.path = _beside(calendar) if calendar else None
        self._folder = self.path.parent if self.path else Path()
        content = read_bytes(self.path) if self.path and self.path.exists() else b""
        # The owner's comments are written back in the encoding and with the line ends they had.
        self._encoding = encoding_of(content, Alphabet())
        text = content.decode(self._encoding, "replace" if b"\0" in content else "surrogateescape")
        self._end = "\r\n" if "\r\n" in text else "\n"
        text = text.replace("\r\n", "\n")
        self.is_new = not text.strip()
        try:
            self._document = tomlkit.parse(_HEADING if self.is_new else text)
        except TOMLKitError as error:
            raise InputError(f"{self.path}: not valid TOML: {error}") from None
        self.recorded = self.rules = validated(Rules, self._document.unwrap(), self.path)
        self._before = dict(self._shown())

    def change(self, options: Mapping[str, Any]) -> None:
        """Take each option that is not None. Word files join those that are recorded."""
        for name, value in options.items():
            if value is None or value == []:
                continue
            table: MutableMapping[str, Any] = self._document
            if name in ExportRules.model_fields:
                table = table.setdefault("export", tomlkit.table())
            key = name.replace("_", "-")
            if name in WORD_FILES:
                self._add_files(name, value)
            elif table.get(key) != (plain := self._plain(value)):
                table[key] = plain
        self.rules = validated(Rules, self._document.unwrap(), "the options")

    def path_of(self, recorded: str) -> Path:
        """A recorded path, as it is reached from the current folder."""
        path = self._folder / recorded
        short = Path(os.path.normpath(path))  # which leads elsewhere if `..` follows a link
        return short if short.resolve() == path.resolve() else path

    def files(self, name: str) -> list[Path]:
        """The word files of --exclude, --add or --accept. Each must be there."""
        return [self.existing(name, file) for file in getattr(self.rules, name)]

    def existing(self, name: str, recorded: str) -> Path:
        path = self.path_of(recorded)
        file, _ = split_choice(path)
        if file.is_file() or (name == "lists" and file.is_dir()):
            return path
        was = getattr(self.recorded, name)
        if recorded in (was if name in WORD_FILES else [was]):
            raise InputError(
                f"{file} is missing, and {self.path} names it under `{name}`; put the file back, "
                "or take its name out of the settings"
            )
        kind = "a folder or a zip" if name == "lists" else "a file"
        raise InputError(f"{file}: it is not {kind}; check the path after --{name}")

    def save(self) -> None:
        """Write the file if an option has changed, and say what did."""
        changes = {key: new for key, new in self._shown() if new != self._before.get(key)}
        if not (self.path and changes):
            return
        text = self._document.as_string().replace("\n", self._end)
        try:
            rewrite(self.path, text.encode(self._encoding, "surrogateescape"))
        except UnicodeEncodeError:
            raise InputError(
                f"{self.path}: its encoding lacks a letter; save it as UTF-8"
            ) from None
        if self.is_new:
            shown = ", ".join(f"{key} = {new}" for key, new in changes.items())
            note(f"{self.path} now records the game's settings, so commit it too: {shown}")
            return
        for key, new in changes.items():
            was = f", and was {self._before[key]}" if key in self._before else ""
            note(f"{self.path}: {key} is now {new}{was}")

    def _add_files(self, name: str, paths: list[Path]) -> None:
        known = [*getattr(self.rules, name)]
        for path in paths:
            if path.resolve() not in (self.path_of(file).resolve() for file in known):
                if not isinstance(self._document.get(name), list):
                    self._document[name] = known
                self._document[name].append(self._plain(path))
                known.append(self._plain(path))

    def _plain(self, value: Any) -> Any:
        """An option's value as TOML holds it."""
        if isinstance(value, Path):
            return _relative(value, self._folder) if self.path else str(value)
        return value[0] if isinstance(value, list) and len(value) == 1 else value

    def _shown(self) -> Iterator[tuple[str, str]]:
        """Each key that the file has, with its value in TOML."""
        values = self._document.unwrap()
        values |= {f"export.{key}": value for key, value in values.pop("export", {}).items()}
        return ((key, tomlkit.item(value).as_string()) for key, value in values.items())


def _beside(calendar: Path) -> Path:
    """A calendar that is reached through a link has the same settings."""
    if calendar.suffix.lower() == ".toml" or calendar.is_dir():
        raise InputError(f"{calendar} is not a calendar; name a CSV file, such as days.csv")
    return (calendar.resolve() if calendar.is_symlink() else calendar).with_suffix(".toml")


def _relative(path: Path, folder: Path) -> str:
    """The way from a folder to a path, in a form that works in a clone on any system."""
    path = path.parent.resolve() / path.name
    with suppress(ValueError):  # on Windows, there is no such way to another drive
        path = Path(os.path.relpath(path, folder.resolve()))
    return path.as_posix()
