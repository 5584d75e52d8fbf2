"""All that the engine in a browser plays from. static/engine/lists.js describes each key."""

from dataclasses import replace
from datetime import timedelta
from itertools import pairwise
from typing import Any

import numpy as np

from solver.analysis.messages import ENGLISH
from solver.core.book import MODES
from solver.core.feedback import Mask
from solver.core.game import Game
from solver.core.lists import Lists
from solver.core.options import Options
from solver.engine import Solver
from solver.format.schema import TIER_SIZE, TIERS
from solver.page.about import about
from solver.strategies.familiar import MARGIN, RISK
from solver.strategies.search.estimate import LOSS, prices
from solver.strategies.search.opening import corrections

_OPENERS = 24


def browser_lists(lists: Lists) -> dict[str, Any]:
    """The lists as JSON, with the prices and the openers worked out. The clock plays no part.

    `daily`, `played` and the daily openers are for the day after the history's end. They serve
    other programs: the engine works any day out from `history`.
    """
    end = max(lists.days, default=None)
    kinds = {"any": Options(), "clone": Options(clone=True)}
    daily, played = None, {}
    if end:
        kinds["daily"] = Options(date=end + timedelta(days=1))
        chances = Game(lists, kinds["daily"]).chances
        daily = [float(f"{weight:.8g}") for weight in (chances / chances.max()).tolist()]
        played = {word: str(day) for day, word in sorted(lists.days.items())}
    return {
        "about": about(lists, Options(), bool(end)),
        "messages": ENGLISH,
        "letters": lists.alphabet.letters,
        "letter_scores": [lists.letter_scores.get(letter, 0) for letter in lists.alphabet.letters],
        "words": "".join(lists.words),
        "scores": [int(score) if score.is_integer() else score for score in lists.scores.tolist()],
        "flags": {
            "accepted": _digits(lists.accepted),
            "offensive": _digits(lists.offensive),
            "familiar": None if lists.familiar is None else _digits(lists.familiar),
        },
        "likelihood": lists.likelihood.tolist(),
        "daily": daily,
        "played": played,
        "history": _history(lists) if end else None,
        "needed": (256 * prices(-1, lists.length).cost).astype(int).tolist(),
        "constants": {"loss": LOSS, "margin": MARGIN, "risk": RISK}
        | {"tier_size": TIER_SIZE, "tiers": TIERS},
        "openers": {
            kind: {mode: _openers(lists, replace(options, hard=mode == "hard")) for mode in MODES}
            for kind, options in kinds.items()
        },
    }


def _history(lists: Lists) -> dict[str, Any]:
    days, editor = sorted(lists.days.items()), lists.history and lists.history.editor
    starts = [n for n in range(len(days)) if not n or (days[n][0] - days[n - 1][0]).days > 1]
    openings = {mode: Game(lists, Options(hard=mode == "hard")).position(()) for mode in MODES}
    return {
        "runs": {
            str(days[start][0]): "".join(word for _, word in days[start:stop])
            for start, stop in pairwise([*starts, len(days)])
        },
        "answer": _digits(lists.answer),
        "editor": editor and {k: np.asarray(v).tolist() for k, v in editor._asdict().items()},
        "corrections": {
            mode: [[word, *fix] for word, fix in corrections(position)[0].items()]
            for mode, position in openings.items()
        },
    }


def _digits(flag: Mask) -> str:
    return "".join(map(str, flag.astype(int).tolist()))


def _openers(lists: Lists, options: Options) -> list[tuple[str, float, float]]:
    best = Solver(lists, options).suggest(top=_OPENERS).suggestions
    return [(s.word, s.figures["expected"], s.figures["risk"]) for s in best]
