"""The strategy for several boards: play the guess with the least estimated cost over all of them.

As in search/estimate.py, a guess splits a board's words into groups, and each word has a price in
guesses that depends on its rank in its group. Prices are lower here, because the guesses that solve
the other boards tell many words apart for free.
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

# A board left with n > 1 words costs _BASE + _SLOPE * ln(n) guesses, beyond the one that solves it.
_BASE, _SLOPE = 0.15, 0.2
_BOARD_WEIGHT = 2**30  # a board's words share this as integers, so all machines agree on sums
# Each round of elimination has two numbers: how many guesses it keeps, and on how many of each
# board's likeliest words it prices them.
_ROUNDS = ((2500, 16), (400, 48), (60, 300))
_MAX_WORDS = 2500  # a board's less likely words are ignored


def rank_all(positions: Sequence[Position], top: int) -> list[Pick]:
    """The best guesses for these unsolved boards. At least one word must fit each."""
    if len(positions) == 1:
        return search.rank(positions[0], top)
    game, boards = positions[0].game, _distinct(positions)
    guesses = _worth_trying(positions)
    subsets = [guesses] if game.preferred is None else [guesses, guesses[game.preferred[guesses]]]
    finalists = np.unique(np.concatenate([_funnel(boards, subset) for subset in subsets]))
    finalists = guesses[np.isin(guesses, finalists)]  # ties go to the likelier word
    costs = (_costs(boards, finalists, _MAX_WORDS) / _BOARD_WEIGHT + 1).tolist()
    priced = [
        Priced(cost, cost, 0, Pick(word, {"price": round(cost, 4)}))
        for word, cost in zip(finalists.tolist(), costs, strict=True)
        if cost < math.inf
    ]
    return arranged(priced, positions, top)


def _distinct(positions: Sequence[Position]) -> list[tuple[Position, int]]:
    """One board for each distinct set of candidates, with the number of boards that share it."""
    alike: dict[bytes, list[Position]] = {}
    for position in positions:
        alike.setdefault(position.candidates.tobytes(), []).append(position)
    return [(same[0], len(same)) for same in alike.values()]


def _worth_trying(positions: Sequence[Position]) -> Indices:
    """The guesses to consider.

    If a board's answer is certain, it is played now: it costs a row anyway, and its marks help the
    other boards. With no row to spare, only the words that may solve a board are considered.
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
    return game.by_chance(allowed)


def _funnel(boards: Sequence[tuple[Position, int]], guesses: Indices) -> Indices:
    for keep, seen in _ROUNDS:
        if len(guesses) > keep:
            guesses = guesses[np.sort(least(_costs(boards, guesses, seen), keep))]
    return guesses


def _costs(boards: Sequence[tuple[Position, int]], guesses: Indices, seen: int) -> Floats:
    """Each guess's cost on each board's `seen` likeliest words; infinite if it reveals nothing."""
    costs, useful = np.zeros(len(guesses)), np.zeros(len(guesses), bool)
    for position, copies in boards if len(guesses) else ():
        game, words = position.game, position.candidates[:seen]
        chances = game.chances[words]
        weights = np.maximum(1, np.round(chances * (_BOARD_WEIGHT / math.fsum(chances.tolist()))))
        placed = places(feedback_among(game.words, guesses, game.words[words]), game.words.length)
        costs += copies * total(_prices(), placed, weights)
        useful |= gets_anywhere(placed)
    return np.where(useful, costs, np.inf)


@cache
def _prices() -> Floats:
    """The guesses that a group's nth word adds to its total, by n. The guess itself has n = 0."""
    totals = [n * (1 + _BASE * (n > 1) + _SLOPE * math.log(n)) for n in range(1, _MAX_WORDS + 1)]
    return np.asarray(np.round(256 * np.diff([0, 0, *totals])) / 256)
