"""The formats of an export. A new one is a line of this table."""

from collections.abc import Callable

from pipeline.common.files import json_text

# By the file's suffix. A writer gets the list's name, "answers" or "guesses", and its words.
WRITERS: dict[str, Callable[[str, list[str]], str]] = {
    "txt": lambda _, words: "\n".join(words) + "\n",
    "json": lambda _, words: json_text(words),
}
ALIASES = {"text": "txt"}
