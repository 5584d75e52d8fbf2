"""A quick estimate of a guess's cost, with no look-ahead. `search` starts from this.

A guess splits the candidates into groups. A group's likeliest word takes one more guess, its second
word two, and each later one a little longer. That number is the price of the word's place (its rank
in its group), and a guess costs the sum of the prices, weighted by the words' chances.

Weights are whole numbers and prices are multiples of 1/256, so every sum is exact in a double:
the same on any machine, in any order.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.base.alphabet import MAX_LETTERS
from solver.core.feedback import Codes, Floats, marks_of
from solver.strategies.groups import Places

LOSS = 64  # a lost game costs as much as this many guesses
_WEIGHT_STEPS = 2**20
_TRAP_PLACES = MAX_LETTERS + 1  # a trap, such as ?IGHT, has at most one word for each letter
_PRICED_PLACES = 4096  # later places all have the last one's price


class Curve(NamedTuple):
    """How many guesses the nth word adds to the total for solving a group with good play.

    `python -m benchmarks.prices` refits it.

    >>> [round(CURVE.price(place, 5), 1) for place in (2, 10, 100)]
    [2.0, 2.4, 3.0]
    """

    slope: float
    bend: float
    flattening: float  # longer words give more patterns, so their groups are solved sooner

    def price(self, place: int, length: int) -> float:
        """The price of a place from 2 on, for words of this length."""
        x = math.log(place - 1) * math.pow(5 / length, self.flattening)
        return 2 + self.slope * x + self.bend * x * x


CURVE = Curve(slope=0.17, bend=0.01, flattening=1.5)


def whole_weights(chances: Floats) -> Floats:
    """The chances as whole numbers of at least 1, so that sums of them are exact."""
    return np.asarray(np.maximum(1, np.round(chances / chances.max() * _WEIGHT_STEPS)))


class Prices:
    """The price, in guesses, of each place in a group that has `rows` rows left.

    If `rows` is negative, the game is already lost, so losing adds nothing to a price. A trap is a
    group such as ?IGHT, whose words hard mode can only try one by one. In hard mode each array
    starts with the prices for a trap, and the usual prices follow.
    """

    def __init__(self, rows: int, length: int, hard: bool) -> None:
        trapped = np.arange(_TRAP_PLACES if hard else 0, dtype=float)
        needed: Floats = np.concatenate([trapped, _needed(length)])
        least: Floats = np.concatenate([trapped, np.minimum(_needed(length), 2)])
        lost = _lost(needed, rows)
        self.length, self.hard = length, hard
        self.cost = needed + LOSS * lost  # guesses still needed, plus LOSS for the chance of losing
        self.floor = least + LOSS * _lost(least, rows)  # no play can do better than this
        self.all_three = np.stack([self.cost, self.floor, lost])

    def index(self, placed: Places, codes: Codes) -> Places:
        """Each word's index into the price arrays. Hard mode offsets the places outside traps."""
        return np.asarray(placed + _offsets(self.length).take(codes)) if self.hard else placed


@cache
def prices(rows: int, length: int, hard: bool = False) -> Prices:
    return Prices(rows, length, hard)


@cache
def price_lists(rows: int, length: int) -> list[list[float]]:
    """`Prices.all_three` from place 1 on, as lists: short sums are quicker without NumPy."""
    return [price[1:].tolist() for price in prices(rows, length).all_three]


@cache
def traps(length: int) -> frozenset[int]:
    """The codes with all tiles but one green, as in ?IGHT. Hard mode must try such words singly."""
    return frozenset(c for c in range(3**length) if marks_of(c, length).count("g") == length - 1)


def total(price: Floats, index: Places, weights: Floats) -> Floats:
    """For each guess, the weighted sum of its words' prices."""
    return np.asarray(np.einsum("w,wg->g", weights, price.take(index, mode="clip")))


@cache
def _needed(length: int) -> Floats:
    curve = (CURVE.price(place, length) for place in range(2, _PRICED_PLACES))
    return np.asarray(np.round(256 * np.array([0, 1, *curve])) / 256)


def _lost(needed: Floats, rows: int) -> Floats:
    """The chance of losing within `rows`, for words that take `needed` guesses on average."""
    return np.clip(needed - rows, 0, 1) if rows >= 0 else np.zeros_like(needed)


@cache
def _offsets(length: int) -> NDArray[np.uint8]:
    """For each code, where its prices start in hard mode's arrays: 0 for a trap."""
    return np.array([0 if c in traps(length) else _TRAP_PLACES for c in range(3**length)], np.uint8)
