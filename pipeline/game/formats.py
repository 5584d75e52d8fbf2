"""The formats of an export. A new one is a line of this table."""

from collections.abc import Callable

from pipeline.common.files import json_text

_CONSTANTS = {"answers": "WORDS", "guesses": "VALID_GUESSES"}  # as the React clones import them


def _module(name: str, words: list[str], annotation: str = "") -> str:
    return f"export const {_CONSTANTS[name]}{annotation} = {json_text(words).rstrip()};\n"


# By the file's suffix. A writer gets the list's name, "answers" or "guesses", and its words.
WRITERS: dict[str, Callable[[str, list[str]], str]] = {
    "txt": lambda _, words: "\n".join(words) + "\n",
    "json": lambda _, words: json_text(words),
    "js": _module,
    "ts": lambda name, words: _module(name, words, ": string[]"),
}
ALIASES = {"text": "txt"}
