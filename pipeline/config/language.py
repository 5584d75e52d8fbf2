"""A language's profile: its alphabet, keyboard, rules, sources and folds (é is played as e)."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from pydantic import Field

from pipeline.common.files import CODES, PROFILES
from pipeline.config.roles import SourcesByRole, check_roles
from pipeline.config.sources import Source
from pipeline.config.validation import Settings, read_toml, validated
from solver.base.alphabet import LENGTHS, MAX_LETTERS, Alphabet
from solver.base.errors import InputError, quote

Rule = Literal["names", "plurals", "slang", "floor", "model"]
RULES: tuple[Rule, ...] = get_args(Rule)

_ROLES = 'a list of sources for each role, as in corpus = ["wordfreq"]'
_NO_DIGRAPHS = (
    "A letter of two or more characters, such as ll, ij or nj, is not supported: leave it out, "
    'and write each single character once, as in "abc". It is played on a tile for each character'
)


class _Profile(Settings):
    """The schema of a profile's .toml file."""

    name: str = Field(description="the language's name, in quotes")
    alphabet: str = Field(description=f"its letters, in quotes. {_NO_DIGRAPHS}")
    keyboard: list[str] = Field([], description=f"a list of rows of letters. {_NO_DIGRAPHS}")
    rules: list[Rule] = Field([], description=f"a list out of {', '.join(RULES)}")
    offensive: str = Field("", description="a file's path, in quotes")
    judgements: str = Field("", description="a file's path, in quotes")
    twins: str = Field("", description="a file's path, in quotes")
    read: list[int] = Field([*LENGTHS], description="a list of lengths, such as [4, 5, 6]")
    folds: dict[str, str] = Field({}, description=f'a table such as a = "áà". {_NO_DIGRAPHS}')
    sources: dict[str, list[str]] = Field({}, description=_ROLES)
    lengths: dict[str, dict[str, list[str]]] = Field({}, description=f"[lengths.N], with {_ROLES}")


@dataclass(frozen=True)
class Language:
    path: Path
    name: str
    alphabet: Alphabet
    rules: tuple[Rule, ...]
    offensive: Path | None
    judgements: Path | None
    twins: Path | None
    read: tuple[int, ...]  # the lengths that its judgements cover
    sources: SourcesByRole
    lengths: Mapping[int, SourcesByRole]  # by word length, the roles that replace those above

    @property
    def code(self) -> str:
        return self.path.stem

    @property
    def is_curated(self) -> bool:
        """Whether someone has listed its offensive words."""
        return bool(self.offensive or self.judgements)


def load_language(choice: str, known_sources: Mapping[str, Source]) -> Language:
    """The profile for a code such as `es`, or the one in a `.toml` file named for its code."""
    path = Path(choice) if Path(choice).suffix == ".toml" else _shipped(choice)
    profile = validated(_Profile, read_toml(path), path)
    check_roles(profile.sources, known_sources, path, "sources")
    for length, roles in profile.lengths.items():
        if length not in map(str, LENGTHS):
            raise InputError(
                f"{path}: lengths.{length} is not a length; use {LENGTHS[0]} to {LENGTHS[-1]}"
            )
        check_roles(roles, known_sources, path, f"lengths.{length}")
    return Language(
        path=path,
        name=profile.name,
        alphabet=_alphabet(profile, path),
        rules=tuple(profile.rules),
        offensive=path.parent / profile.offensive if profile.offensive else None,
        judgements=path.parent / profile.judgements if profile.judgements else None,
        twins=path.parent / profile.twins if profile.twins else None,
        read=tuple(profile.read),
        sources=profile.sources,
        lengths={int(length): roles for length, roles in profile.lengths.items()},
    )


def _shipped(code: str) -> Path:
    known = {shipped.lower(): PROFILES / f"{shipped}.toml" for shipped in CODES}
    if code.lower() not in known:
        raise InputError(
            f"--language {quote(code)} has no profile: choose {', '.join(CODES)}, or give "
            "a profile's .toml file (docs/other-games.md). A script can be played if it has "
            f"at most {MAX_LETTERS} letters, one to a tile, written left to right"
        )
    return known[code.lower()]


def _alphabet(profile: _Profile, path: Path) -> Alphabet:
    def composed(text: str) -> str:
        return unicodedata.normalize("NFC", text)

    letters = composed(profile.alphabet)
    if not 2 <= len(set(letters)) == len(letters) <= MAX_LETTERS:
        rule = f"an alphabet has 2 to {MAX_LETTERS} letters, each written once"
        raise InputError(f"{path}: {rule}. {_NO_DIGRAPHS}")
    for letter in letters:
        if reason := _unplayable(letter):
            raise InputError(f"{path}: this alphabet cannot be played: {quote(letter)} {reason}")
    folds = {
        written: composed(played)
        for played, forms in profile.folds.items()
        for written in composed(forms)
    }
    for written, played in folds.items():
        if written in letters or not played or played.strip(letters):
            raise InputError(
                f"{path}: {quote(written)} cannot fold to {quote(played)}; a fold takes a "
                f"character outside the alphabet to letters inside it. {_NO_DIGRAPHS}"
            )
    keyboard = tuple(map(composed, profile.keyboard))
    if keyboard and sorted("".join(keyboard)) != sorted(letters):
        raise InputError(f"{path}: the keyboard must hold each letter once. {_NO_DIGRAPHS}")
    return Alphabet(letters, folds, keyboard)


def _unplayable(letter: str) -> str | None:
    if unicodedata.category(letter).startswith("M"):
        return "is a combining mark, and a tile holds one whole character"
    if not letter.isalpha():
        return "is not a letter"
    if unicodedata.bidirectional(letter) != "L":
        return "is written right to left, and the board runs left to right"
    if unicodedata.east_asian_width(letter) == "W":
        return "stands for a syllable or a word, and a tile holds one letter"
    if letter != letter.lower():
        return "is a capital; write the alphabet in lower case"
    return None
