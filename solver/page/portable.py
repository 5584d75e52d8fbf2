"""All that the engine in a browser plays from. static/engine/lists.js describes each key."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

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

_OPENERS = 24


def browser_lists(lists: Lists) -> dict[str, Any]:
    """The lists as JSON, with the prices, the openers and the daily chances worked out.

    The daily game is that of the day after the history's end, so the clock plays no part.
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
        "about": about(lists, Options(), bool(end)) | {"history_end": end and str(end)},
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
        "needed": (256 * prices(-1, lists.length).cost).astype(int).tolist(),
        "constants": {"loss": LOSS, "margin": MARGIN, "risk": RISK}
        | {"tier_size": TIER_SIZE, "tiers": TIERS},
        "openers": {
            kind: {mode: _openers(lists, replace(options, hard=mode == "hard")) for mode in MODES}
            for kind, options in kinds.items()
        },
    }


def _digits(flag: Mask) -> str:
    return "".join(map(str, flag.astype(int).tolist()))


def _openers(lists: Lists, options: Options) -> list[tuple[str, float, float]]:
    best = Solver(lists, options).suggest(top=_OPENERS).suggestions
    return [(s.word, s.figures["expected"], s.figures["risk"]) for s in best]
