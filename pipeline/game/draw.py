"""Drawing a word for each open day of a calendar. A day that has a word is never touched."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import pairwise

from pipeline.common.shuffle import shuffled
from solver.format.days import Days

WEEK = 7


def decks_of(
    pool: Sequence[str], seed: str, difficulty: Mapping[str, float] | None
) -> list[list[str]]:
    """The words in the order of drawing: one deck or, given difficulties, one for each weekday.

    Monday's holds the easiest seventh of the words, and Sunday's the hardest.
    """
    if difficulty is None:
        return [shuffled(pool, seed)]
    ranked = sorted(pool, key=lambda word: (difficulty[word], word))
    cuts = [len(ranked) * day // WEEK for day in range(WEEK + 1)]
    return [shuffled(ranked[start:end], seed) for start, end in pairwise(cuts)]


def draw(days: Mapping[date, str], wanted: Iterable[date], decks: list[list[str]]) -> Days:
    """Words for the wanted days, up to the first day for which no word is left.

    A word is drawn once at most, and never within a week of one that differs by one letter. When
    a weekday's deck has no such word, the nearest deck lends one.
    """
    taken = {day.toordinal(): word for day, word in days.items()}
    used = set(days.values())
    decks, drawn = [[word for word in deck if word not in used] for deck in decks], {}
    for day in sorted(wanted):
        number = day.toordinal()
        near = [word for n in range(number - WEEK, number + WEEK + 1) if (word := taken.get(n))]
        nearest = sorted(range(len(decks)), key=lambda deck: abs(deck - day.weekday()))
        offers = ((decks[deck], word) for deck in nearest for word in decks[deck])
        found = next((o for o in offers if not any(are_alike(o[1], word) for word in near)), None)
        if not found:
            break
        found[0].remove(found[1])
        drawn[day] = taken[number] = found[1]
    return drawn


def are_alike(word: str, other: str) -> bool:
    """
    >>> are_alike("watch", "match"), are_alike("watch", "march")
    (True, False)
    """
    return sum(a != b for a, b in zip(word, other, strict=True)) <= 1
