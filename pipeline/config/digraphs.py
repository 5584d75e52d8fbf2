"""Refusing a profile with a digraph, such as the Welsh ll, since a tile holds one character."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from solver.base.errors import InputError, quote

_ADVICE = (
    "A letter of two or more characters, such as ll, ij or nj, is not supported: a tile holds one. "
    "Leave it out of the alphabet, the keyboard and the folds, and write each single character "
    'once, as in "abc". It is then played on a tile for each character'
)
_SEPARATORS = re.compile(r"""[\s,;|/.+()\[\]{}<>"-]+""")


def refuse_digraphs(profile: Mapping[str, object], path: Path) -> None:
    """Call this before validation, which would refuse ["l", "ll"] only for being a list."""
    if fault := next(_faults(profile), None):
        raise InputError(f"{path}: {fault}. {_ADVICE}")


def _faults(profile: Mapping[str, object]) -> Iterator[str]:
    alphabet, keyboard, folds = (profile.get(key) for key in ("alphabet", "keyboard", "folds"))
    letters = _characters(alphabet)
    rows = keyboard if isinstance(keyboard, list) else [keyboard]
    for name, parts in (("alphabet", [alphabet]), ("keyboard", rows)):
        for part in parts:
            yield from (f"the {name} has {quote(letter)}" for letter in _digraphs_in(part))
        # In a plain string such as "klllm", a digraph shows only as a repeated character.
        for letter, times in Counter(_characters(parts)).items():
            if times > 1:
                yield f"the {name} must hold each letter once, and it repeats {quote(letter)}"
    for played, forms in folds.items() if isinstance(folds, dict) else ():
        for form in _texts(forms):
            for piece in _SEPARATORS.split(form):
                if len(piece) > 1 and all(c in letters for c in piece):
                    yield f"{quote(piece)} cannot fold to {quote(played)}"


def _texts(value: object) -> list[str]:
    if isinstance(value, list):
        return [text for item in value for text in _texts(item)]
    return [unicodedata.normalize("NFC", value)] if isinstance(value, str) else []


def _characters(value: object) -> list[str]:
    return [c for text in _texts(value) for c in text if c.isalpha()]


def _digraphs_in(value: object) -> list[str]:
    """The digraphs in a list of letters, or among letters separated by spaces or punctuation.

    >>> _digraphs_in("a, b, ch"), _digraphs_in(["l", "ll"]), _digraphs_in("ab")
    (['ch'], ['ll'], [])
    """
    pieces = [piece for text in _texts(value) for piece in _SEPARATORS.split(text) if piece]
    pieces.sort(key=len)
    short = [p for p in pieces if 2 <= len(p) <= 3 and p.replace("'", "").isalpha()]
    # Trigraphs are rare, so "abc def" is only a string with a space in it.
    is_list = any(len(piece) == 1 for piece in pieces)
    return [piece for piece in short if len(pieces) > 1 and (is_list or len(piece) == 2)]
