"""The formats of an export. A new one that holds every answer is a line of `WRITERS`."""

import re
from collections.abc import Callable
from pathlib import Path

from pipeline.common.files import json_text
from solver.format.hashes import content_of, plain

_CONSTANTS = {"answers": "WORDS", "guesses": "VALID_GUESSES"}  # as the React clones import them
_WORD = re.compile(r"""(?m)(?:^|["'])([^\W\d_]+)(?:["']|$)""")  # alone on its line, or in quotes


def _module(name: str, words: list[str], annotation: str = "") -> str:
    array = json_text(words).rstrip()
    return f"// prettier-ignore\nexport const {_CONSTANTS[name]}{annotation} = {array};\n"


# By the file's suffix. A writer gets the list's name, "answers" or "guesses", and its words.
WRITERS: dict[str, Callable[[str, list[str]], str]] = {
    "txt": lambda _, words: "\n".join(words) + "\n",
    "json": lambda _, words: json_text(words),
    "js": _module,
    "ts": lambda name, words: _module(name, words, ": string[]"),
}
DAYS = "days"  # a JSON file for each day that is due, in a folder of this name
FORMATS = (*WRITERS, DAYS)


def text_of(path: Path) -> str:
    """A file of an earlier export, or nothing if it is not there."""
    return plain(content_of(path) or b"").decode(errors="replace")


def words_in(path: Path) -> list[str]:
    """The words of a list that any of the writers wrote, in order."""
    return _WORD.findall(text_of(path))
