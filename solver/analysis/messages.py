"""What the solver says, as a code with arguments. docs/developing.md gives the file's format."""

import json
import re
from pathlib import Path
from typing import Any, Self

from solver.base.errors import listed

_FILE = Path(__file__).parents[1] / "page" / "static" / "messages" / "en.json"
ENGLISH: dict[str, str | dict[str, str]] = json.loads(_FILE.read_bytes())
# What a user of the command line can do about a message. The page has no use for these.
HINTS = dict.fromkeys(
    ("rows_used_up", "rows_too_few"), "if it has more, give their number as --rows"
) | {
    "lost": "if it has more rows, give their number as --rows",
    "hidden": "--allow-offensive shows all",
    "no_history": "give --played",
    "days_missing": "for better guesses, {fix}",
}


class Message(str):
    """English text that keeps its code and arguments, so that the page can translate it.

    >>> Message("lost", row=6)
    'the game was lost at row 6; if it has more rows, give their number as --rows'
    """

    code: str
    args: dict[str, Any]

    def __new__(cls, code: str, /, **args: Any) -> Self:
        templates = filter(None, (ENGLISH[code], HINTS.get(code)))
        message = super().__new__(cls, "; ".join(_filled(text, args) for text in templates))
        message.code, message.args = code, args
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return str.__new__, (Message, str(self)), vars(self)


def coded(value: Any) -> Any:
    """A message as JSON, with any messages among its arguments in the same form.

    >>> coded(Message("lost", row=6))
    {'code': 'lost', 'args': {'row': 6}}
    """
    if isinstance(value, Message):
        return {"code": value.code, "args": {k: coded(v) for k, v in value.args.items()}}
    return [*map(coded, value)] if isinstance(value, list | tuple) else value


def _filled(template: str | dict[str, str], args: dict[str, Any]) -> str:
    if isinstance(template, dict):
        count = args["count"]
        template = template.get(str(count)) or template["one" if count == 1 else "other"]
    return re.sub(r"\{(\w+)\}", lambda name: _text(args[name[1]]), template)


def _text(value: float | str | list[str]) -> str:
    if isinstance(value, list):
        return listed(value, len(value))
    return value if isinstance(value, str) else f"{value:,g}"
