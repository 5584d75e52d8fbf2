"""Refit the price curve of `search` from seeded play, and show it beside the shipped one.

A random guess splits the likeliest words into groups, and the solver plays some of these out,
with every word equally likely. The prices of a group's places should add up to the guesses that
all its games took, so that each is the rise in that total as a word is added.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from solver import InputError, Lists, Options, Solver, load_lists
from solver.core.feedback import Floats, Words, codes_for
from solver.strategies.search.estimate import CURVE, Curve

_WORDS = 4000  # the likeliest, from which guesses and groups are drawn
_SIZES = [range(2**n + 1, 2 ** (n + 1) + 1) for n in range(1, 8)]  # 3 to 4, ..., 129 to 256
_FLATTENINGS = [n / 20 for n in range(121)]
_SHOWN_PLACES = (3, 5, 10, 30, 100, 250)


class Played(NamedTuple):
    """A group, played out."""

    length: int
    words: int
    total: float  # guesses, over all its games


def groups(lists: Lists, rounds: int, seed: int) -> Iterator[list[str]]:
    """For each of so many random guesses, one of its groups in each range of sizes."""
    draw = random.Random(seed)
    words = [lists.words[n] for n in np.argsort(-lists.likelihood, kind="stable")[:_WORDS]]
    spelled = Words.spell(words, lists.alphabet.letters)
    for guess in draw.choices(words, k=rounds):
        by_code = defaultdict(list)
        for word, code in zip(words, codes_for(guess, spelled).tolist(), strict=True):
            by_code[code].append(word)
        for sizes in _SIZES:
            if fitting := [group for group in by_code.values() if len(group) in sizes]:
                yield draw.choice(fitting)


def play(lists: Lists, group: Sequence[str]) -> Played:
    games = Solver(lists, Options(pool=group)).simulate(group).games
    return Played(lists.length, len(group), sum(map(len, games.values())))


def modelled(curve: Curve, played: Sequence[Played]) -> Floats:
    """The guesses that the curve expects for a game in each group."""
    places = range(2, max(group.words for group in played) + 1)
    totals = {
        length: np.cumsum([0, 1, *(curve.price(place, length) for place in places)])
        for length in {group.length for group in played}
    }
    return np.array([totals[group.length][group.words] / group.words for group in played])


def misses(curve: Curve, played: Sequence[Played]) -> Floats:
    """How many more guesses a game took in each group than the curve expects."""
    taken: Floats = np.array([group.total / group.words for group in played])
    return taken - modelled(curve, played)


def error(curve: Curve, played: Sequence[Played]) -> float:
    return float(np.sqrt(np.mean(misses(curve, played) ** 2)))


def fit(played: Sequence[Played]) -> Curve:
    """The curve with the least error. One length cannot tell the flattening, which then stays."""
    several = len({group.length for group in played}) > 1
    curves = [_fit_at(f, played) for f in (_FLATTENINGS if several else [CURVE.flattening])]
    return min(curves, key=lambda curve: error(curve, played))


def _fit_at(flattening: float, played: Sequence[Played]) -> Curve:
    """With the flattening fixed, prices are linear in the slope and the bend."""
    flat = Curve(0, 0, flattening)
    units = flat._replace(slope=1), flat._replace(bend=1)
    terms = np.column_stack([modelled(unit, played) - modelled(flat, played) for unit in units])
    slope, bend = np.linalg.lstsq(terms, misses(flat, played))[0].tolist()
    return Curve(slope, bend, flattening)


def _show(played: Sequence[Played]) -> None:
    curves = {"shipped": CURVE, "refit": fit(played)}
    lengths = sorted({group.length for group in played})
    print(f"{len(played):,} groups, {sum(group.words for group in played):,} games\n")
    print(f"{'':<8}{'slope':>8}{'bend':>8}{'flattening':>12}{'error per game':>16}")
    for name, curve in curves.items():
        print(
            f"{name:<8}{curve.slope:8.3f}{curve.bend:8.4f}{curve.flattening:12.2f}"
            f"{error(curve, played):16.3f}"
        )
    if len(lengths) == 1:
        print("The flattening was not refitted: give --lists of another length.")
    print(f"\n{'price at place':<20}" + "".join(f"{place:7}" for place in _SHOWN_PLACES))
    for length in lengths:
        for name, curve in curves.items():
            prices = "".join(f"{curve.price(place, length):7.2f}" for place in _SHOWN_PLACES)
            print(f"{length} letters, {name:<9}{prices}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    option = parser.add_argument
    option(
        "--lists",
        metavar="DIR",
        type=Path,
        action="append",
        default=[],
        help="more lists, of another length; may be repeated",
    )
    option("--rounds", metavar="N", type=int, default=100, help="guesses drawn for each list")
    option("--seed", metavar="N", type=int, default=0)
    args = parser.parse_args()
    try:
        every = [load_lists(), *map(load_lists, args.lists)]
    except InputError as problem:
        parser.error(str(problem))
    played = [
        play(lists, group) for lists in every for group in groups(lists, args.rounds, args.seed)
    ]
    if not played:
        parser.error("no group was drawn; give --rounds of 1 or more")
    _show(played)


if __name__ == "__main__":
    main()
