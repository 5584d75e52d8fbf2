"""A game's settings, as a schema. Each key is the name of an option of `calendar` or `export`."""

from datetime import date
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, field_validator

from pipeline.config.validation import Settings
from pipeline.game.calendarfile import FIXED_AHEAD, MAX_DAYS
from pipeline.game.formats import FORMATS
from solver.base.alphabet import LENGTHS
from solver.base.errors import listed, quote

Spelling = Literal["us", "uk", "neutral"]
Guesses = Literal["all", "accepted", "clean"]

_T = TypeVar("_T")
_OneOrMore = Annotated[list[_T], BeforeValidator(lambda v: v if isinstance(v, list) else [v])]
_AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
_Switch = Annotated[bool, Field(description="true or false")]
_Files = Annotated[_OneOrMore[str], Field(description='a list of files, such as ["words.txt"]')]
_Limit = Annotated[
    float | None, Field(allow_inf_nan=False, description="a number of guesses, such as 4.2")
]
_Length = Annotated[int, Field(ge=LENGTHS[0], le=LENGTHS[-1])]


class _Options(Settings):
    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"))


class ExportRules(_Options):
    out: str | None = Field(None, description='a folder, such as "public/words"')
    format: Annotated[str, _AnyCase] = Field("txt", description=f"one of {listed(FORMATS)}")
    guesses: Annotated[Guesses, _AnyCase] = Field(
        "clean", description='"clean", "accepted" or "all"'
    )
    definitions: _Switch = False
    ahead: int = Field(FIXED_AHEAD, ge=0, le=MAX_DAYS, description="a number of days, such as 2")

    @field_validator("format")
    @classmethod
    def _is_format(cls, name: str) -> str:
        if name not in FORMATS:
            raise ValueError(f"export.format is {quote(name)}; set it to one of {listed(FORMATS)}")
        return name


class Rules(_Options):
    language: str | None = Field(None, min_length=1, description='a code, such as "it"')
    length: _OneOrMore[_Length] = Field(
        [], description=f"a number from {LENGTHS[0]} to {LENGTHS[-1]}, or a list of them"
    )
    lists: str | None = Field(None, min_length=1, description="the path of a build or a release")
    start: date | None = Field(None, strict=False, description="a date, such as 2027-01-07")
    seed: str | int | None = Field(None, description="any text, in quotation marks")
    week: _Switch = False
    spelling: Annotated[Spelling | None, _AnyCase] = Field(
        None, description='"us", "uk" or "neutral"'
    )
    children: _Switch = False
    base: _Switch = False
    easier_than: _Limit = None
    harder_than: _Limit = None
    inflected: _Switch = False
    sensitive: _Switch = False
    exclude: _Files = Field([])
    add: _Files = Field([])
    accept: _Files = Field([])
    export: ExportRules = Field(default_factory=lambda: ExportRules.model_validate({}))

    @field_validator("export", mode="before")
    @classmethod
    def _has_only_its_own(cls, table: Any) -> Any:
        """A line that is added at the end of the file lands in this table."""
        for field in cls.model_fields.values():
            if isinstance(table, dict) and field.alias in table:
                raise ValueError(f"{field.alias} is under [export]; move it above that line")
        return table
