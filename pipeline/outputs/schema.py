"""The published files: what each is, and the columns and order of each table."""

from dataclasses import dataclass, field
from typing import Any

Field = dict[str, Any]  # as Frictionless Table Schema has it

FLAGS = ("accepted", "answer", "plural", "slang", "offensive")


@dataclass(frozen=True)
class Published:
    description: str
    fields: list[Field] = field(default_factory=list)
    order: tuple[str, ...] = ()  # a leading minus means descending
    key: str | None = None
    optional: bool = False  # written only when the lists are played

    @property
    def columns(self) -> list[str]:
        return [column["name"] for column in self.fields]


def _field(name: str, kind: str = "string", *, required: bool = True, **limits: int) -> Field:
    return {"name": name, "type": kind, "constraints": {"required": required, **limits}}


def _score(name: str = "score", *, required: bool = True) -> Field:
    return _field(name, "integer", required=required, minimum=0, maximum=100)


_WORD = _field("word")

FILES = {
    "words.csv": Published(
        "Every word and its score", [_WORD, _score()], ("-score", "word"), "word"
    ),
    "letters.csv": Published(
        "Every letter and its score", [_field("letter"), _score()], ("-score", "letter"), "letter"
    ),
    "lexicon.csv": Published(
        "Every word with its score, its chance of being an answer, and its flags",
        [
            *(_WORD, _score(), _field("likelihood", "number", minimum=0, maximum=1)),
            *(_field(flag, "integer", minimum=0, maximum=1) for flag in FLAGS),
        ],
        ("-score", "word"),
        "word",
    ),
    "removed.csv": Published(
        "The removed words, and why", [_WORD, _field("reason")], ("word",), "word"
    ),
    "record.csv": Published(
        "What the build knew about each word",
        [
            _WORD,
            _field("sources", required=False),
            _field("count", "integer", required=False, minimum=1),
            _score("first_score", required=False),
            _field("name", "integer", required=False, minimum=0, maximum=1),
            _field("familiar", "integer", required=False, minimum=0, maximum=1),
            _field("category", required=False),
            _field("effects", required=False),
        ],
        ("word",),
        "word",
    ),
    "changes.csv": Published(
        "Each rule and override that touched a word, in turn",
        [_WORD, _field("rule"), _score(required=False), _field("reason")],
        ("word",),
    ),
    "metrics.json": Published("How many words each rule touched"),
    "model.json": Published("The likelihood model's weights"),
    "evaluation.json": Published("How the solver plays on these lists", optional=True),
    "distribution.csv": Published("Per cent of games by guesses needed", optional=True),
    "distribution.svg": Published("A plot of the guesses needed", optional=True),
    "card.html": Published("The data card"),
    "NOTICE.md": Published("Credits and licences"),
}
