"""What the page needs to draw a board for some lists."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import Any

from solver.core.lists import Lists
from solver.core.options import Options, dated

MAX_ROWS = 30  # on one board, with one more for each further board
_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def about(lists: Lists, options: Options, daily: bool) -> dict[str, Any]:
    """The reply to /api/game. `daily` says whether the page starts on the daily game."""
    alphabet = lists.alphabet
    one_board = options if options.boards == 1 else Options()  # the page shows only one board
    copied = ("hard", "clone", "strategy", "daily", "any_word", "boards", "row_limit")
    known = runs([*lists.days, *dated(options.history)])
    return {
        "language": lists.language,
        "length": lists.length,
        "rows": min(MAX_ROWS, one_board.row_limit),
        "max_rows": MAX_ROWS,
        "keyboard": list(alphabet.keyboard) or _plain_keyboard(alphabet.letters),
        "folds": alphabet.table,
        "capitals": {letter: alphabet.upper(letter) for letter in alphabet.letters},
        "written": lists.respelt,
        "defaults": {"blocked": options.block, "date": options.date and str(options.date)}
        | {name: getattr(options, name) for name in copied},
        "has_history": bool(lists.days or options.history or options.daily),
        "known_days": [[str(first), str(last)] for first, last in known],
        "starts_daily": daily or options.daily,
    }


def _plain_keyboard(letters: str) -> list[str]:
    """For lists that name no keyboard: QWERTY as far as it goes, then the other letters."""
    others = "".join(letter for letter in letters if letter not in "".join(_QWERTY))
    rows = ["".join(key for key in row if key in letters) for row in _QWERTY]
    return [row for row in (*rows, *(others[n : n + 11] for n in range(0, len(others), 11))) if row]


def runs(days: Collection[date]) -> list[tuple[date, date]]:
    """The first and last day of each stretch that has no gap."""
    known, day = set(days), timedelta(days=1)
    firsts = sorted(first for first in known if first == date.min or first - day not in known)
    lasts = sorted(last for last in known if last == date.max or last + day not in known)
    return [*zip(firsts, lasts, strict=True)]
