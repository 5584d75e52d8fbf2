"""The API's requests and replies. None of them can name a file."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from solver.analysis.diagnose import Doubt
from solver.analysis.review import ReviewedRow
from solver.core.options import MAX_BOARDS, MAX_ROW_LIMIT, Strategy
from solver.page.about import MAX_ROWS

Short = Annotated[str, Field(max_length=64)]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class BoardRow(_Request):
    word: Short = Field(examples=["crane"])
    marks: str = Field(
        max_length=64 * MAX_BOARDS,
        examples=["..y.g"],
        description="g green, y yellow, . grey. Commas separate the marks of several boards",
    )


class Switches(_Request):
    """A key that is left out keeps the value that the server was started with."""

    blocked: Annotated[str, Field(max_length=256)] | None = None
    hard: bool | None = None
    clone: bool | None = None
    strategy: Strategy | None = None
    daily: bool | None = None
    date: Short | None = Field(
        default=None, description="YYYY-MM-DD, which implies daily; the server's today by default"
    )
    any_word: bool | None = Field(default=None, description="No preference for familiar words")
    boards: int | None = Field(default=None, ge=1, le=MAX_BOARDS)
    row_limit: int | None = Field(
        default=None,
        ge=1,
        le=MAX_ROW_LIMIT,
        description="The rows that the game allows. A number given as `rows` means the same",
    )

    @model_validator(mode="before")
    @classmethod
    def _rows_as_a_number(cls, body: Any) -> Any:
        """Take a number in `rows` for `row_limit`, as the command line calls that `--rows`."""
        if isinstance(body, dict) and type(body.get("rows")) is int and "row_limit" not in body:
            return {"row_limit" if key == "rows" else key: value for key, value in body.items()}
        return body


class SuggestRequest(Switches):
    rows: list[BoardRow] = Field(default=[], max_length=MAX_ROWS + MAX_BOARDS - 1)


class ReviewRequest(Switches):
    words: list[Short] = Field(min_length=1, max_length=MAX_ROWS, examples=[["slate", "mound"]])
    answer: Short | None = Field(default=None, description="By default the day's, or the last word")


class Chance(BaseModel):
    word: str
    chance: float


class SuggestedWord(Chance):
    """Also has its strategy's figures: expected and risk, worth or left, largest, or price."""

    model_config = ConfigDict(extra="allow")

    candidate: bool
    greens: str
    familiar: bool | None
    best: bool = Field(description="Of all words; a familiar one may stand before it")


class Coded(BaseModel):
    """A message for the client to word. static/messages/en.json has each code's English."""

    code: str
    args: dict[str, Any]


class ConflictReply(Coded):
    rows: list[int]
    message: str


@dataclass(frozen=True)
class DoubtReply(Doubt):
    code: str
    args: dict[str, Any]


class SuggestReply(BaseModel):
    suggestions: list[SuggestedWord]
    remaining: int
    candidates: list[str]
    likeliest: list[Chance]
    rare: int = Field(description="How many candidates are too rare for `likeliest`")
    solution: str | None
    won: bool
    ruled_out: str
    conflict: ConflictReply | None
    doubtful: list[DoubtReply]
    suspect: list[DoubtReply] = Field(description="The same, if only unlikely words fit")
    notes: list[str]
    messages: list[Coded]
    played: dict[str, str] = Field(description="In the daily game, when each was last played")
    boards: list["SuggestReply"] = Field(description="Each of several, with no suggestions")


class ReviewReply(BaseModel):
    answer: str
    won: bool
    rows: list[ReviewedRow]
    cost: float
    luck_guesses: float = Field(description="The guesses that luck saved; bad luck is negative")
    left: float = Field(description="The guesses still expected, if the game was not won")
    account: Coded = Field(description="The sentence that adds these up")
    verdict: list[Coded] = Field(description="On skill, and on luck")
    notes: list[str]
    messages: list[Coded]


class GameReply(BaseModel):
    """What the page needs to draw a board for these lists."""

    language: str
    length: int
    rows: int
    max_rows: int
    keyboard: list[str]
    folds: dict[str, str] = Field(description="Each character that may be typed, with its letters")
    capitals: dict[str, str]
    written: dict[str, str] = Field(description="Each word that is written with other letters")
    defaults: Switches
    has_history: bool = Field(description="Whether any past answers are known")
    known_days: list[tuple[str, str]] = Field(description="Each stretch of days with known answers")
    starts_daily: bool = Field(description="Whether the page starts on the daily game")
