"""A game as `calendar` and `export` both see it: its settings, its lists and its own word files."""

import re
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pandas as pd

from pipeline.common.console import note
from pipeline.common.edition import DEFAULT, Edition
from pipeline.editions.chosen import open_chosen
from pipeline.editions.finished import Build
from pipeline.game.answers import Selection, flagged
from pipeline.game.notice import Notice
from pipeline.game.settings import SettingsFile
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, listed, plural
from solver.base.text import is_workbook, read_text
from solver.format.days import Days
from solver.userfiles.choice import split_choice
from solver.userfiles.documents import texts_in
from solver.userfiles.wordfile import WordFile

_FEW = 3  # so few unknown words say nothing about a calendar's language
_CONTENT = re.compile(r'(?m)^[\s,;"]*+(?!#|//|\[\s*\]\s*$)\S')  # not a comment or an empty array


class Game:
    """`options` are those of the command line, by name, with None for each that was not given."""

    def __init__(
        self,
        calendar: Path | None,
        options: Mapping[str, Any],
        examine: Callable[[Build], None] = lambda _: None,
    ) -> None:
        """`examine` is called with the lists of each length, while they are open."""
        self.settings, self.options = SettingsFile(calendar), options
        self._take(options)
        with ExitStack() as opened:
            builds = self._open(opened)
            for build in builds:
                examine(build)
            self.words = _joined([flagged(build) for build in builds])
            self.notice = Notice(builds)
        self.folders = [build.folder for build in builds]
        self.alphabet = builds[0].alphabet
        self.language = Edition.of(builds[0].manifest).language
        self._record_edition()
        self.rules = rules = self.settings.rules
        self.own_spellings = self._words_of("add")
        self.selection = Selection(
            *(rules.inflected, rules.sensitive, rules.spelling, rules.children, rules.base),
            *(rules.easier_than, rules.harder_than),
            excluded=frozenset(self._words_of("exclude")),
            added=frozenset(self.own_spellings),
        )
        self.accepted = frozenset(self._words_of("accept"))

    def require_language(self, days: Days, label: object) -> None:
        """Refuse days whose language nothing records, if they seem to be in another one."""
        if self.settings.recorded.language:
            return
        words = set(days.values()) - {""}
        unknown = words.difference(self.words.index, self.selection.added)
        if len(unknown) > max(_FEW, len(words) / 2):
            raise InputError(
                f"{label}: {len(unknown):,} of its {len(words):,} words are not in the lists for "
                f"'{self.language}'; give the game's --language, or its --lists. If the words are "
                "your game's own, give --add a file that holds them"
            )

    def record_start(self, days: Days, label: object, *, may_move: bool) -> None:
        """A game counts its days from the first, so that day moves only if the owner says so."""
        recorded, first = self.settings.recorded.start, min(days)
        if recorded not in (None, first) and not may_move:
            raise InputError(
                f"{label} starts on {first}, but {self.settings.path} says that the game starts "
                f"on {recorded}, so every day would shift. If rows were deleted, put them back; "
                "if the game has a new first day, change `start` in the settings"
            )
        self.settings.change({"start": first})

    def save_settings(self, *, has_days: bool) -> None:
        self.settings.save()
        if has_days and self.settings.is_new:
            note("if the calendar was drawn with other options, such as --exclude, give each once")

    def _take(self, options: Mapping[str, Any]) -> None:
        language = options["language"]
        if options["lists"] and (language or options["length"]):
            raise InputError(
                "--lists has its own language and length; drop --language and --length"
            )
        if language:  # before any lists are built for it
            self._require_recorded(_code_of(language), f"--language is '{language}'")
        # A code is recorded as the lists spell it, and a profile by its path.
        self.settings.change({**options, "language": _profile(language)})

    def _require_recorded(self, code: str, instead: str) -> None:
        recorded = self.settings.recorded.language
        if recorded and _code_of(recorded) != code.lower():
            raise InputError(
                f"{self.settings.path} says that this game's language is '{recorded}', but "
                f"{instead}; a game in another language needs a calendar of its own"
            )

    def _open(self, opened: ExitStack) -> list[Build]:
        """The lists for each of the game's lengths."""
        rules = self.settings.rules
        if rules.lists:
            lists = self.settings.existing("lists", rules.lists)
            return [opened.enter_context(open_chosen(lists, None, None))]
        language = rules.language or self.options["language"]
        if rules.language and _profile(rules.language):
            language = str(self.settings.existing("language", rules.language))
        if language == DEFAULT.language and rules.length == [DEFAULT.length]:
            return [opened.enter_context(open_chosen(None, None, None))]  # which is quicker
        lengths: list[int | None] = [*dict.fromkeys(rules.length)] or [None]
        return [opened.enter_context(open_chosen(None, language, length)) for length in lengths]

    def _record_edition(self) -> None:
        rules, found = self.settings.rules, sorted({*map(len, self.words.index)})
        lists = f"{rules.lists or 'the lists'}"
        self._require_recorded(self.language, f"the language of {lists} is '{self.language}'")
        if rules.length and sorted({*rules.length}) != found:
            raise InputError(
                f"the game's length is {listed(rules.length)}, but the words of {lists} have "
                f"{listed(found)} letters; give other --lists, or take `lists` out of the settings"
            )
        self.settings.change(
            {"language": rules.language or self.language, "length": rules.length or found}
        )

    def _words_of(self, option: str) -> dict[str, str]:
        """The words in an option's files, each as it was typed. Bans may have any length."""
        found: dict[str, str] = {}
        for path in self.settings.files(option):
            words = words_in(path, self.alphabet)
            others = {w for w in words if option != "exclude" and len(w) not in self.rules.length}
            if others:
                shown = listed([*map(self.alphabet.upper, sorted(others))], 3)
                note(f"{path}: skipped {plural(len(others), 'word')} of other lengths: {shown}")
            found |= {word: typed for word, typed in words.items() if word not in others}
        return found


def words_in(source: Path, alphabet: Alphabet) -> dict[str, str]:
    """The words of any length in one of a game's own files, each with the way it was typed."""
    path, choices = split_choice(source)
    try:
        file = WordFile(path, alphabet, None, note, choices=choices, verbatim=True)
        return {alphabet.fold(entry.word): entry.word for entry in file.entries() if entry.word}
    except InputError:
        if _has_content(path):
            raise
        return {}  # a new game's file is empty, or holds only comments


def _has_content(path: Path) -> bool:
    if is_workbook(path):
        return any(map(_CONTENT.search, texts_in(path, lambda _: None, None, ["all"], None)[0]))
    return bool(_CONTENT.search(read_text(path, lambda _: None)))


def _profile(language: str | None) -> Path | None:
    return Path(language) if language and language.endswith(".toml") else None


def _code_of(language: str) -> str:
    """
    >>> _code_of("pt-BR"), _code_of("profiles/da.toml")
    ('pt-br', 'da')
    """
    return Path(language).name.removesuffix(".toml").lower()


def _joined(frames: list[pd.DataFrame]) -> pd.DataFrame:
    """The words of several lengths in one table: the likeliest of each, then the next of each."""
    places = pd.Series([place for frame in frames for place in range(len(frame))])
    return pd.concat(frames).iloc[places.argsort(kind="stable")]
