"""The routes. They keep nothing about a visitor: each request carries its whole board."""

import json
import mimetypes
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import Any, TypeVar

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from solver import InputError, Options, Row, Solver
from solver.core.boards import parse_wide_marks, split_boards
from solver.core.notation import parse_marks
from solver.format.cells import parse_date
from solver.page.about import MAX_ROWS, about
from solver.page.index import STATIC, page_html
from solver.web import models
from solver.web.guard import Guard
from solver.web.lane import Lane, for_at_most, while_wanted

T = TypeVar("T")

_SAME_AS_OPTIONS = {"hard", "clone", "strategy", "any_word", "boards"}
_CACHED_SOLVERS, _CACHED_REPLIES = 16, 128
# Searches take turns on this many threads, which bounds their memory. A review is many searches,
# so reviews have a lane of their own, and a limit on the time that each may take.
_SUGGESTING, _REVIEWING = 4, 4
REVIEW_SECONDS = 10


def create_app(base: Solver, daily: bool = False) -> FastAPI:
    """Make the app. `daily` starts the page on the daily game, and does not affect the API."""
    # The interactive docs are off, because they load from another site.
    app = FastAPI(title="Wordsieve", version="1", docs_url=None, redoc_url=None)
    app.add_middleware(Guard)
    app.add_exception_handler(RequestValidationError, _refuse)
    app.add_exception_handler(400, _refuse)
    # Windows takes this type from its registry, which may say text/plain, so no script would run.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=STATIC))
    suggesting, reviewing = Lane(_SUGGESTING), Lane(_REVIEWING)
    lists = base.lists
    index = page_html(lists.language)

    @lru_cache(_CACHED_SOLVERS)
    def solver_for(options: Options) -> Solver:
        return Solver(lists, options)

    @lru_cache(_CACHED_REPLIES)
    def advice_for(options: Options, board: tuple[Row, ...]) -> str:
        return json.dumps(solver_for(options).suggest(board, report=while_wanted).to_json())

    def options_of(asked: models.Switches) -> Options:
        changes = asked.model_dump(include=_SAME_AS_OPTIONS, exclude_none=True)
        if asked.row_limit or asked.boards not in (None, base.options.boards):
            changes["rows"] = asked.row_limit  # the server's --rows applies only to its --boards
        if asked.blocked is not None:
            changes["block"] = _field(["blocked"], lists.alphabet.some_letters, asked.blocked)
        changes |= day_of(asked)
        return _field(["boards"], lambda: replace(base.options, **changes))

    def day_of(asked: models.Switches) -> dict[str, Any]:
        """The options for the day. They always name the date, so no cached reply goes stale."""
        day = None if asked.date is None else _field(["date"], _daily_date, asked)
        is_usual = base.options.daily and asked.boards in (None, 1)
        is_daily = is_usual or bool(day) if asked.daily is None else asked.daily
        if not is_daily:
            return {"daily": False, "date": None}
        return {"date": day or base.options.date or date.today()}

    def board_of(asked: models.SuggestRequest, boards: int) -> tuple[Row, ...]:
        read_marks = parse_marks if boards == 1 else parse_wide_marks
        board = tuple(
            Row(
                _field(["rows", number, "word"], base.word, row.word),
                _field(["rows", number, "marks"], read_marks, row.marks, lists.length),
            )
            for number, row in enumerate(asked.rows)
        )
        _field(["rows"], _check_rows, board, boards)
        return board

    @app.post("/api/suggest", response_model=models.SuggestReply)
    async def suggest(request: Request, asked: models.SuggestRequest | None = None) -> Response:
        """The best next guesses, as `suggest --json` prints them."""
        asked = asked or models.SuggestRequest()
        options = options_of(asked)
        board = board_of(asked, options.boards)
        return await suggesting.reply(request, lambda: advice_for(options, board))

    @app.post("/api/review", response_model=models.ReviewReply)
    async def review(request: Request, asked: models.ReviewRequest) -> Response:
        """A finished game, judged row by row, as `review --json` prints it."""
        words = [_field(["words", n], base.word, word) for n, word in enumerate(asked.words)]
        answer = None if asked.answer is None else _field(["answer"], base.word, asked.answer)
        options = options_of(asked)

        def judge() -> str:
            place: list[str | int] = ["words" if options.boards == 1 else "boards"]
            report = for_at_most(REVIEW_SECONDS, "review fewer rows, or by another strategy")
            done = _field(place, solver_for(options).review, words, answer, report)
            return json.dumps(done.to_json())

        return await reviewing.reply(request, judge)

    @app.get("/api/game")
    async def game() -> models.GameReply:
        return models.GameReply.model_validate(about(lists, base.options, daily))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> HTMLResponse:
        return HTMLResponse(index)

    return app


def _check_rows(board: tuple[Row, ...], boards: int) -> None:
    if len(board) > (most := MAX_ROWS + boards - 1):
        raise InputError(f"there are {len(board)} rows; give at most {most}")
    split_boards(board, boards)


def _daily_date(asked: models.Switches) -> date:
    if asked.daily is False:
        raise InputError("a date asks for a daily game, and daily is false; keep one")
    return parse_date(asked.date or "")


def _field(place: list[str | int], read: Callable[..., T], *values: object) -> T:
    """Return `read(*values)`. If that raises InputError, reply with a 422 that names `place`."""
    try:
        return read(*values)
    except InputError as error:
        fault = {"loc": ["body", *place], "msg": str(error), "type": "value_error"}
        raise RequestValidationError([fault]) from None


async def _refuse(_: Request, error: Exception) -> Response:
    """A 422 that names the field, and does not echo what was sent."""
    faults = [{"loc": ["body"], "msg": "the body must be JSON, in UTF-8", "type": "json_invalid"}]
    if isinstance(error, RequestValidationError):
        faults = [{key: fault[key] for key in faults[0]} for fault in error.errors()]
    return Response(json.dumps({"detail": faults}), 422, media_type="application/json")
