"""The data for the browser's engine. static/engine/lists.js describes each key."""

from dataclasses import replace
from typing import Any

import numpy as np

from solver.core.book import MODES
from solver.core.feedback import Mask
from solver.core.game import PLAUSIBLE, Game
from solver.core.lists import Lists
from solver.core.options import Options
from solver.engine import Solver
from solver.format.schema import TIER_SIZE, TIERS
from solver.page.about import about, runs
from solver.strategies.familiar import MARGIN, OPENER_MARGIN, RISK
from solver.strategies.search.estimate import LOSS, prices
from solver.strategies.search.opening import corrections

_OPENERS = 24


def browser_lists(lists: Lists) -> dict[str, Any]:
    """The lists as JSON, with the search's prices and openers. It never depends on today's date."""
    everyday = Game(lists, Options()).everyday
    kinds = {"any": Options(), "clone": Options(clone=True)}
    return {
        "about": about(lists, Options(), daily=bool(lists.days)),
        "letters": lists.alphabet.letters,
        "letter_scores": [lists.letter_scores.get(letter, 0) for letter in lists.alphabet.letters],
        "words": "".join(lists.words),
        "scores": [int(score) if score.is_integer() else score for score in lists.scores.tolist()],
        "flags": {
            "accepted": _digits(lists.accepted),
            "offensive": _digits(lists.offensive),
            "familiar": None if lists.familiar is None else _digits(lists.familiar),
            "everyday": None if everyday is None else _digits(everyday),
        },
        "likelihood": lists.likelihood.tolist(),
        "history": _history(lists) if lists.days else None,
        "needed": (256 * prices(-1, lists.length).cost).astype(int).tolist(),
        "constants": {"loss": LOSS, "margin": MARGIN, "risk": RISK}
        | {"tier_size": TIER_SIZE, "tiers": TIERS}
        | {"opener_margin": OPENER_MARGIN, "plausible": PLAUSIBLE},
        "openers": {
            kind: {mode: _openers(lists, replace(options, hard=mode == "hard")) for mode in MODES}
            for kind, options in kinds.items()
        },
    }


def _history(lists: Lists) -> dict[str, Any]:
    days, editor = sorted(lists.days.items()), lists.history and lists.history.editor
    openings = {mode: Game(lists, Options(hard=mode == "hard")).position(()) for mode in MODES}
    return {
        "runs": {
            str(first): "".join(word for day, word in days if first <= day <= last)
            for first, last in runs(lists.days)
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
    best: dict[str, tuple[str, float, float]] = {}
    for any_word in (False, True):  # the engine gives a tie to the earlier word
        solver = Solver(lists, replace(options, any_word=any_word))
        for s in solver.suggest(top=_OPENERS).suggestions:
            best.setdefault(s.word, (s.word, s.figures["expected"], s.figures["risk"]))
    return [*best.values()]
