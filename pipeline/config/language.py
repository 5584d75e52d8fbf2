"""A language's profile: its alphabet, folds, keyboard, rules and sources."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pipeline.common.files import ROOT
from pipeline.config.sources import read_toml
from solver.reader.alphabet import MAX_LETTERS, Alphabet
from solver.reader.errors import InputError, quote

PROFILES = ROOT / "raw" / "languages"
RULES = ("names", "plurals", "slang", "floor", "model")

Roles = Mapping[str, list[str]]  # the sources that play each part


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    alphabet: Alphabet
    rules: tuple[str, ...]
    offensive: Path | None
    sources: Roles
    lengths: Mapping[str, Roles]  # sources that differ at one length


def load_language(choice: str) -> Language:
    """The profile for a code such as `es`, or the one in a `.toml` file named for its code."""
    path = Path(choice)
    if path.suffix != ".toml":
        known = sorted(profile.stem for profile in PROFILES.glob("*.toml"))
        if choice.lower() not in known:
            raise InputError(
                f"--language {quote(choice)} has no profile: choose {', '.join(known)}, or give "
                "a profile's .toml file (docs/other-games.md). A script can be played if it has "
                f"at most {MAX_LETTERS} letters, one to a tile, written left to right"
            )
        path = PROFILES / f"{choice.lower()}.toml"
    profile = read_toml(path)
    _check_shape(profile, path)
    offensive = profile.get("offensive")
    return Language(
        code=path.stem,
        name=profile["name"],
        alphabet=_alphabet(profile, path),
        rules=tuple(profile.get("rules", ())),
        offensive=path.parent / offensive if offensive else None,
        sources=profile.get("sources", {}),
        lengths=profile.get("lengths", {}),
    )


def _check_shape(profile: dict[str, Any], path: Path) -> None:
    def texts(value: object) -> bool:
        return isinstance(value, list) and all(isinstance(item, str) for item in value)

    def roles(value: object) -> bool:
        return isinstance(value, dict) and all(map(texts, value.values()))

    folds, rules, lengths = (profile.get(key, {}) for key in ("folds", "rules", "lengths"))
    shapes = {
        "name": (isinstance(profile.get("name"), str), "the language's name, in quotes"),
        "alphabet": (isinstance(profile.get("alphabet"), str), "its letters, in quotes"),
        "keyboard": (texts(profile.get("keyboard", [])), "a list of rows of letters"),
        "rules": (
            not rules or (texts(rules) and set(rules) <= set(RULES)),
            f"a list out of {', '.join(RULES)}",
        ),
        "offensive": (isinstance(profile.get("offensive", ""), str), "a file's path, in quotes"),
        "folds": (isinstance(folds, dict) and texts([*folds.values()]), 'a table such as a = "áà"'),
        "sources": (roles(profile.get("sources", {})), 'a table such as corpus = ["wordfreq"]'),
        "lengths": (
            isinstance(lengths, dict) and all(map(roles, lengths.values())),
            "a table of sources for each length",
        ),
    }
    for key in sorted(profile.keys() - shapes.keys()):
        raise InputError(f"{path}: {key} is not a setting; use {', '.join(shapes)}")
    for key, (holds, wanted) in shapes.items():
        if not holds:
            raise InputError(f"{path}: set {key} to {wanted}")


def _alphabet(profile: dict[str, Any], path: Path) -> Alphabet:
    def composed(text: str) -> str:
        return unicodedata.normalize("NFC", text)

    letters = composed(profile["alphabet"])
    if not 2 <= len(set(letters)) == len(letters) <= MAX_LETTERS:
        raise InputError(f"{path}: an alphabet has 2 to {MAX_LETTERS} letters, each written once")
    for letter in letters:
        if reason := _unplayable(letter):
            raise InputError(f"{path}: this alphabet cannot be played: {quote(letter)} {reason}")
    folds = {
        written: composed(played)
        for played, forms in profile.get("folds", {}).items()
        for written in composed(forms)
    }
    for written, played in folds.items():
        if written in letters or not played or played.strip(letters):
            raise InputError(
                f"{path}: {quote(written)} cannot fold to {quote(played)}; a fold takes a "
                "character outside the alphabet to letters inside it"
            )
    keyboard = tuple(map(composed, profile.get("keyboard", ())))
    if keyboard and sorted("".join(keyboard)) != sorted(letters):
        raise InputError(f"{path}: the keyboard must hold each letter of the alphabet once")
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
