"""params.yaml, checked: every parameter is there, and holds a value that makes sense."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import Field, model_validator

from pipeline.common.console import note
from pipeline.config.validation import Settings, is_section, validated
from solver.base.alphabet import LENGTHS
from solver.base.errors import InputError
from solver.base.text import read_text

VERSION = re.compile(r"(0|[1-9][0-9]*)\.(0|[1-9][0-9]*)\.(0|[1-9][0-9]*)")


def _whole(low: int, high: int) -> Any:
    return Field(ge=low, le=high, description=f"a whole number from {low} to {high:,}")


def _number(low: float, high: float, default: Any = ...) -> Any:
    return Field(default, ge=low, le=high, description=f"a number from {low} to {high}")


class Fetch(Settings):
    prefer: Literal["release", "publisher"] = Field(description="release or publisher")
    timeout: float = _number(0.1, 3600)
    retries: int = _whole(0, 20)
    backoff: float = _number(0, 60)


class Corpus(Settings):
    memory_mb: int = _whole(128, 10**7)


class Scale(Settings):
    lowest: int = _whole(0, 100)
    highest: int = _whole(0, 100)


class WordScale(Scale):
    missing: int = _whole(0, 100)


class Rule(Settings):
    score: int = _whole(0, 100)


class Plurals(Rule):
    min_stem_count: int = _whole(1, 10**18)


class Checks(Settings):
    # YAML reads `off` and `no` as false.
    max_answer_rank: int | Literal[False] | None = Field(
        ge=0, description="a rank, or null to turn the check off"
    )


class Flags(Settings):
    everyday_zipf: float = _number(0, 8, 3.0)
    counts_zipf: float = _number(0, 8, 2.7)
    kin_share: float = _number(0, 1, 0.02)
    noise_zipf: float = _number(0, 8, 1.5)
    abroad_zipf: float = _number(0, 8, 2.5)
    native_lead: float = _number(-8, 8, 2.2)
    english_lead: float = _number(-8, 8, -0.8)
    own_word_ratio: float = _number(1, 10**6, 100)
    grammar_zipf: float = _number(0, 8, 5.3)
    uninflected_zipf: float = _number(0, 8, 4.7)


class Model(Settings):
    ridge: float = _number(0.001, 10**6)


class Likelihood(Settings):
    answer_share: float = _number(0.001, 0.999)
    temper: float = _number(0.01, 1)
    unlikely_factor: float = _number(1e-9, 1)
    unfair_factor: float = _number(1e-3, 1, 0.1)
    familiar_zipf: float = _number(0, 8)


class Difficulty(Settings):
    players: int = Field(200, ge=1, le=10_000, description="a whole number from 1 to 10,000")
    intercept: float = _number(-10, 10, 2.0)
    simulated: float = _number(-10, 10, 0.57)
    repeats: float = _number(-10, 10, 0.24)
    rarity: float = _number(-10, 10, 0.22)


class Editor(Settings):
    ridge: float = _number(0.1, 10**6, 8.0)
    half_life: float = _number(30, 10**6, 730)


class Evaluate(Settings):
    seed: int = _whole(0, 2**32 - 1)
    games: int = _whole(1, 10**6)
    clone_games: int = _whole(1, 10**6)


class Params(Settings):
    version: str = Field(pattern=f"^{VERSION.pattern}$", description="three numbers, such as 1.2.0")
    length: int = _whole(LENGTHS[0], LENGTHS[-1])
    fetch: Fetch
    corpus: Corpus
    score: WordScale
    plurals: Plurals
    slang: Rule
    floor: Rule
    letters: Scale
    checks: Checks
    flags: Flags
    model: Model
    likelihood: Likelihood
    difficulty: Difficulty
    editor: Editor
    evaluate: Evaluate
    catalogue: dict[str, list[Annotated[int, Field(ge=LENGTHS[0], le=LENGTHS[-1])]]] = Field(
        {}, description="the lengths for each language, as in `es: [4, 5]`"
    )

    @model_validator(mode="after")
    def _scales_rise(self) -> Self:
        for name, scale in (("score", self.score), ("letters", self.letters)):
            if scale.lowest >= scale.highest:
                raise ValueError(f"set {name}.lowest below {name}.highest")
        return self

    def dotted(self) -> dict[str, Any]:
        """Every parameter by its full name, such as `floor.score`."""
        return dict(_leaves(self.model_dump()))


class _Loader(yaml.SafeLoader):
    """Reads `1e-3` as a number, as DVC does and PyYAML does not."""


_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"^[-+]?[0-9.]+[eE][-+]?[0-9]+$"), list("-+0123456789.")
)


def load_params(path: Path) -> Params:
    text = read_text(path, note)
    try:
        written = yaml.load(text, _Loader)
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}, line {mark.line + 1}" if mark else path
        raise InputError(
            f"{place}: not valid YAML; write `name: value`, indented by spaces"
        ) from None
    return validated(Params, _in_sections(written), path, "parameter")


def _in_sections(written: object) -> dict[str, Any]:
    """The parameters by section, even if written `floor.score: 25`. A missing section is empty."""
    tree: dict[str, Any] = {
        name: {} for name, field in Params.model_fields.items() if is_section(field.annotation)
    }
    for name, value in _leaves(written if isinstance(written, dict) else {}):
        section, dot, key = name.partition(".")
        if dot and isinstance(tree.setdefault(section, {}), dict):
            tree[section][key] = value
        elif value is not None or name not in tree:
            tree[name] = value
    return tree


def _leaves(tree: dict[Any, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict) and not prefix:
            yield from _leaves(value, f"{key}.")
        else:
            yield f"{prefix}{key}", value
