"""params.yaml, checked: every parameter is there, and holds a value that makes sense."""

import difflib
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from pipeline.common.console import note
from solver.reader.alphabet import LENGTHS
from solver.reader.errors import InputError
from solver.reader.textfile import read_text

Params = Mapping[str, Any]  # by dotted name, such as "floor.score"
Rule = tuple[Callable[[Any], bool], str]

VERSION = re.compile(r"(0|[1-9][0-9]*)\.(0|[1-9][0-9]*)\.(0|[1-9][0-9]*)")


class _Loader(yaml.SafeLoader):
    """Reads `1e-3` as a number, as DVC does and PyYAML does not."""


_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"^[-+]?[0-9.]+[eE][-+]?[0-9]+$"), list("-+0123456789.")
)


def _whole(low: int, high: int) -> Rule:
    return lambda v: type(v) is int and low <= v <= high, f"a whole number from {low} to {high:,}"


def _number(low: float, high: float) -> Rule:
    return lambda v: type(v) in (int, float) and low <= v <= high, f"a number from {low} to {high}"


_SCORE = _whole(0, 100)
_RULES: dict[str, Rule] = {
    "version": (lambda v: bool(VERSION.fullmatch(str(v))), "three numbers, such as 1.2.0"),
    "length": _whole(LENGTHS[0], LENGTHS[-1]),
    "fetch.prefer": (lambda v: v in ("release", "publisher"), "release or publisher"),
    "fetch.timeout": _number(0.1, 3600),
    "fetch.retries": _whole(0, 20),
    "fetch.backoff": _number(0, 60),
    "corpus.memory_mb": _whole(128, 10**7),
    "score.lowest": _SCORE,
    "score.highest": _SCORE,
    "score.missing": _SCORE,
    "plurals.min_stem_count": _whole(1, 10**18),
    "plurals.score": _SCORE,
    "slang.score": _SCORE,
    "floor.score": _SCORE,
    "letters.lowest": _SCORE,
    "letters.highest": _SCORE,
    "checks.max_answer_rank": (
        lambda v: v is None or v is False or (type(v) is int and v >= 0),
        "a rank, or null to turn the check off",
    ),
    "model.ridge": _number(0.001, 10**6),
    "likelihood.answer_share": _number(0.001, 0.999),
    "likelihood.temper": _number(0.01, 1),
    "likelihood.unlikely_factor": _number(1e-9, 1),
    "likelihood.familiar_zipf": _number(0, 8),
    "evaluate.seed": _whole(0, 2**32 - 1),
    "evaluate.games": _whole(1, 10**6),
    "evaluate.clone_games": _whole(1, 10**6),
}


def load_params(path: Path) -> Params:
    try:
        params = dict(_flatten(yaml.load(read_text(path, note), _Loader)))
    except (yaml.YAMLError, ValueError) as error:
        if isinstance(error, InputError):
            raise
        mark = getattr(error, "problem_mark", None)
        place = f"{path}, line {mark.line + 1}" if mark else path
        raise InputError(
            f"{place}: not valid YAML; write `name: value`, indented by spaces"
        ) from None
    for name in sorted(params.keys() - _RULES.keys() - {""}):
        near = difflib.get_close_matches(name, _RULES, n=1)
        fix = f"did you mean {near[0]}?" if near else "remove it"
        raise InputError(f"{path}: {name} is not a parameter; {fix}")
    for name, (holds, wanted) in _RULES.items():
        if name not in params:
            raise InputError(f"{path}: {name} is missing; set it to {wanted}")
        if not holds(params[name]):
            raise InputError(f"{path}: {name} is {params[name]!r}; set it to {wanted}")
    for scale in ("score", "letters"):
        if params[f"{scale}.lowest"] >= params[f"{scale}.highest"]:
            raise InputError(f"{path}: set {scale}.lowest below {scale}.highest")
    return params


def _flatten(tree: object, name: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(tree, dict) and name not in _RULES:
        for key, value in tree.items():
            yield from _flatten(value, f"{name}.{key}".lstrip("."))
    else:
        yield name, tree
