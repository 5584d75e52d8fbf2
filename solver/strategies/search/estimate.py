"""What a guess is worth at a glance, with no looking ahead. `search` starts from this.

A guess splits the candidates into groups. The likeliest word of a group will take one more
guess, the second two, and each later one a little longer. So every word has a price by its place
in its group, and a guess costs the weighted sum of those prices.

Weights are whole numbers and prices are multiples of 1/256, so every sum is exact in a double:
the same on any machine, in any order.
"""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from solver.core.feedback import Codes, Floats, Indices, Mask, all_green, marks_of
from solver.reader.alphabet import MAX_LETTERS

LOSS = 64  # a lost game costs as much as this many guesses
_WEIGHT_STEPS = 2**20
_TRAP_PLACES = MAX_LETTERS + 1
_PLACES = 4096  # later places all have the last one's price


def whole_weights(chances: Floats) -> Floats:
    return np.asarray(np.maximum(1, np.round(chances / chances.max() * _WEIGHT_STEPS)))


class Prices(NamedTuple):
    """By place in a group, from 1. Place 0 is the guess itself, which needs nothing more."""

    cost: Floats  # guesses still needed, plus LOSS for the chance of losing
    floor: Floats  # no play can do better than this
    lost: Floats  # the chance of losing


@cache
def prices(rows: int, length: int, hard: bool = False) -> Prices:
    """For a group that has this many rows to be solved in. Below 0, losing no longer counts.

    The curve is the rise in total guesses as a word is added to a well-played group: about 2.4
    for the tenth and 3 for the hundredth. Longer words give more patterns, which flattens it.
    """
    logs = [math.log(ahead) * (5 / length) ** 1.5 for ahead in range(1, _PLACES - 1)]
    needed = np.round([0, 256, *(256 * (2 + 0.17 * x + 0.01 * x * x) for x in logs)]) / 256
    least = np.minimum(needed, 2)
    if hard:  # a trap's words can only be tried one by one; their prices come first
        needed, least = (np.concatenate([np.arange(_TRAP_PLACES), n]) for n in (needed, least))
    lost, surely_lost = (np.clip(n - rows, 0, 1) * (rows >= 0) for n in (needed, least))
    return Prices(needed + LOSS * lost, least + LOSS * surely_lost, lost)


@cache
def price_lists(rows: int, length: int) -> list[list[float]]:
    """The same prices from place 1 on, for sums too short to be worth NumPy's overhead."""
    return [price[1:].tolist() for price in prices(rows, length)]


def places(codes: Codes, length: int) -> Indices:
    """Each word's place in its group under each guess, given rows in order of likelihood."""
    words, guesses = codes.shape
    unsolved = codes != all_green(length)
    if words <= 8 or (words < 255 and guesses >= 4 * words):
        found = unsolved.view(np.uint8)
        for gap in range(1, words):
            found[gap:] += (codes[gap:] == codes[:-gap]).view(np.uint8)
        return np.asarray(found, np.intp)
    across = np.ascontiguousarray(codes.T)
    order = np.argsort(across, axis=1, kind="stable") + np.arange(guesses)[:, None] * words
    grouped, steps = across.take(order), np.arange(words)
    starts = np.zeros_like(order)
    np.multiply(grouped[:, 1:] != grouped[:, :-1], steps[1:], out=starts[:, 1:])
    ahead = np.empty(across.size, np.intp)
    ahead[order] = steps - np.maximum.accumulate(starts, axis=1)
    return np.asarray(ahead.reshape(across.shape).T + unsolved)


@cache
def traps(length: int) -> Mask:
    """The codes that leave one tile open. In hard mode, no guess can then test two words."""
    return np.array([marks_of(code, length).count("g") == length - 1 for code in range(3**length)])


def hard_places(codes: Codes, length: int) -> Indices:
    """Places in hard mode's prices."""
    return np.asarray(places(codes, length) + ~traps(length).take(codes) * np.uint8(_TRAP_PLACES))


def total(price: Floats, placed: Indices, weights: Floats) -> Floats:
    """The weighted sum of a price, for each guess."""
    return np.asarray(np.einsum("w,wg->g", weights, price.take(placed, mode="clip")))


def least(costs: Floats, count: int) -> Indices:
    """Where the lowest costs are, lowest first. Ties go to the earlier."""
    close = np.arange(len(costs))
    if count < len(costs):
        close = np.flatnonzero(costs <= np.partition(costs, count - 1)[count - 1])
    return close[np.argsort(costs[close], kind="stable")[:count]]


def splits(codes: Codes, length: int) -> Mask:
    """Which guesses get anywhere: they tell some of the words apart, or may be the answer."""
    return np.asarray((codes != codes[0]).any(axis=0) | (codes[0] == all_green(length)))


def funnel(
    costs_of: Callable[[int, Indices], Floats], guesses: Indices, words: int, keep: int, pairs: int
) -> list[tuple[Indices, Floats]]:
    """Narrow down the guesses in rounds: all on the likeliest few words, then fewer on more.

    `costs_of(n, guesses)` prices them on the first n words. A round compares about `pairs` pairs
    of codes. Gives each round's guesses and costs; the last round has seen every word.
    """
    rounds = []
    while True:
        seen = words if len(guesses) <= keep else math.isqrt(2 * pairs // len(guesses))
        seen = min(max(seen, 8), words)
        costs = costs_of(seen, guesses)
        rounds.append((guesses, costs))
        if seen == words:
            return rounds
        guesses = guesses[np.sort(least(costs, max(keep, len(guesses) // 6)))]
