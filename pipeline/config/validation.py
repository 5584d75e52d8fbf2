"""Validating a settings file with pydantic, with errors that say how to fix it."""

import difflib
import tomllib
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError

from pipeline.common.console import note
from solver.base.errors import InputError
from solver.base.text import read_text

_MAX_SHOWN = 60  # characters of a wrong value that a message quotes


class Settings(BaseModel):
    """A schema. Error messages quote a field's description, or a validator's ValueError."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)


S = TypeVar("S", bound=Settings)


def is_section(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, Settings)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path, note))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: not valid TOML: {error}") from None


def validated(model: type[S], written: object, place: object, noun: str = "setting") -> S:
    try:
        return model.model_validate(written)
    except ValidationError as error:
        # A misspelt name gives two errors, one unknown and one missing. Report the unknown one.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    name, wanted, known = _look_up(model, fault["loc"])
    if fault["type"] == "extra_forbidden":
        problem = unknown(name, known, noun)
    elif fault["type"] == "value_error":
        problem = str(fault["ctx"]["error"])
    elif fault["type"] == "missing":
        problem = f"{name} is missing; set it to {wanted}"
    else:
        value = repr(fault["input"])
        value = value if len(value) <= _MAX_SHOWN else value[:_MAX_SHOWN] + "…"
        problem = f"{name or 'it'} is {value}; set it to {wanted}"
    raise InputError(f"{place}: {problem}")


def unknown(name: str, known: Collection[str], noun: str) -> str:
    """
    >>> unknown("sources.lemma", ["corpus", "lemmas"], "role")
    'sources.lemma is not a role; did you mean sources.lemmas?'
    """
    table, dot, key = name.rpartition(".")
    near = difflib.get_close_matches(key.lower(), known, n=1)
    fix = f"did you mean {table}{dot}{near[0]}?" if near else f"use {', '.join(known)}"
    return f"{name} is not a {noun}; {fix}"


def _look_up(model: type[Settings], location: Sequence[str | int]) -> tuple[str, str, list[str]]:
    """For an error's location: its dotted name, the value it needs, and its section's keys."""
    kind: Any = model
    name, wanted, known = "", "", list[str]()
    for part in location:
        if is_section(kind):
            fields = {field.alias or key: field for key, field in kind.model_fields.items()}
            name, known = f"{name}.{part}", [*fields]
            field = fields.get(part)
            kind, wanted = (field.annotation, field.description or "") if field else (None, "")
        elif getattr(kind, "__origin__", None) in (list, dict):
            name += f"[{part + 1}]" if isinstance(part, int) else f".{part}"
            kind = get_args(kind)[-1]
    if is_section(kind) and not wanted:
        wanted = f"a section with {', '.join(f'{name}.{key}'[1:] for key in kind.model_fields)}"
    return name[1:], wanted, known
