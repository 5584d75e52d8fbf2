"""Several boards at once: the guess whose prices, added up over the open boards, are least.

As in `search`, a guess splits each board's words into groups, and a word has a price by its place
in its group. The prices are lower here, because the guesses that solve the other boards will tell
much of a group apart for nothing.
"""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from solver.core.feedback import Floats, Indices, Mask, feedback_among
from solver.core.game import Pick, Position
from solver.strategies import search
from solver.strategies.familiar import Priced, arranged
from solver.strategies.groups import gets_anywhere, places
from solver.strategies.search.estimate import total
from solver.strategies.search.table import least

# Beyond the guess that solves it, a board left with n words costs _DOUBT + _SLOPE * ln(n) guesses.
_DOUBT, _SLOPE = 0.15, 0.2
_WEIGHT = 2**30  # of each board, in whole numbers, so that sums are the same on any machine
# A funnel: so many guesses go on, after they are priced on so many of each board's likeliest words.
_ROUNDS = ((2500, 16), (400, 48), (60, 300))
_WORDS = 2500  # the most that count on a board


def rank_all(positions: Sequence[Position], top: int) -> list[Pick]:
    """The best guesses for some open boards, on each of which a word still fits."""
    if len(positions) == 1:
        return search.rank(positions[0], top)
    game, boards = positions[0].game, _distinct(positions)
    guesses = _worth_trying(positions)
    fields = [guesses] if game.preferred is None else [guesses, guesses[game.preferred[guesses]]]
    finalists = np.unique(np.concatenate([_funnel(boards, field) for field in fields]))
    finalists = guesses[np.isin(guesses, finalists)]  # ties go to the likelier word
    costs = (_costs(boards, finalists, _WORDS) / _WEIGHT + 1).tolist()
    priced = [
        Priced(cost, cost, 0, Pick(word, {"price": round(cost, 4)}))
        for word, cost in zip(finalists.tolist(), costs, strict=True)
        if cost < math.inf
    ]
    return arranged(priced, game.preferred, top)


def _distinct(positions: Sequence[Position]) -> list[tuple[Position, int]]:
    """Each board that differs from the others, and how many there are of it."""
    alike: dict[bytes, list[Position]] = {}
    for position in positions:
        alike.setdefault(position.candidates.tobytes(), []).append(position)
    return [(same[0], len(same)) for same in alike.values()]


def _worth_trying(positions: Sequence[Position]) -> Indices:
    """A certain answer has to be played some time, and tells most if it is played at once.

    With no row to spare, only a word that may solve a board can still win.
    """
    game = positions[0].game
    winning = [p.winning_guesses for p in positions if len(p.candidates) == 1]
    if not any(map(len, winning)) and positions[0].rows_left == len(positions):
        winning = [position.winning_guesses for position in positions]
    allowed: Mask = np.zeros(len(game.text), bool)
    if any(map(len, winning)):
        allowed[np.concatenate(winning)] = True
    else:
        allowed = np.logical_or.reduce([position.may_suggest for position in positions])
    return game.likeliest_first[allowed[game.likeliest_first]]


def _funnel(boards: Sequence[tuple[Position, int]], guesses: Indices) -> Indices:
    for keep, seen in _ROUNDS:
        if len(guesses) > keep:
            guesses = guesses[np.sort(least(_costs(boards, guesses, seen), keep))]
    return guesses


def _costs(boards: Sequence[tuple[Position, int]], guesses: Indices, seen: int) -> Floats:
    """Each guess's sum, on the likeliest words. It is infinite for one that gets nowhere."""
    costs, useful = np.zeros(len(guesses)), np.zeros(len(guesses), bool)
    for position, copies in boards if len(guesses) else ():
        game, words = position.game, position.candidates[:seen]
        chances = game.chances[words]
        weights = np.maximum(1, np.round(chances * (_WEIGHT / math.fsum(chances.tolist()))))
        placed = places(feedback_among(game.words, guesses, game.words[words]), game.words.length)
        costs += copies * total(_prices(), placed, weights)
        useful |= gets_anywhere(placed)
    return np.where(useful, costs, np.inf)


@cache
def _prices() -> Floats:
    """By place: what each word adds to its group's total. The guess itself has place 0."""
    totals = [n * (1 + _DOUBT * (n > 1) + _SLOPE * math.log(n)) for n in range(1, _WORDS + 1)]
    return np.asarray(np.round(256 * np.diff([0, 0, *totals])) / 256)
