"""Drawing a word for each open day of a calendar. A day that has a word is never touched."""

from collections.abc import Mapping, Sequence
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


def draw(
    days: Mapping[date, str],
    wanted: Mapping[date, int],
    own: Sequence[str],
    decks: Mapping[int, list[list[str]]],
) -> Days:
    """Words for the wanted days, each of its own length, up to the first for which none is left.

    The maker's `own` words come before those of the `decks`, which are by length. A word is drawn
    once at most, and never within a week of one that differs by one letter. When a weekday's deck
    has no such word, the nearest deck lends one.
    """
    taken = {day.toordinal(): word for day, word in days.items()}
    used, drawn = set(days.values()), {}
    first = {
        size: [word for word in own if len(word) == size and word not in used] for size in decks
    }
    used.update(own)
    left = {size: [[w for w in deck if w not in used] for deck in decks[size]] for size in decks}
    for day, size in sorted(wanted.items()):
        number = day.toordinal()
        near = [word for n in range(number - WEEK, number + WEEK + 1) if (word := taken.get(n))]
        nearest = sorted(enumerate(left[size]), key=lambda deck: abs(deck[0] - day.weekday()))
        in_turn = [first[size], *(deck for _, deck in nearest)]
        offers = ((deck, word) for deck in in_turn for word in deck)
        found = next((o for o in offers if not any(are_alike(o[1], word) for word in near)), None)
        if not found:
            break
        found[0].remove(found[1])
        drawn[day] = taken[number] = found[1]
    return drawn


def are_alike(word: str, other: str) -> bool:
    """
    >>> are_alike("watch", "match"), are_alike("watch", "march"), are_alike("watch", "watchy")
    (True, False, False)
    """
    return len(word) == len(other) and sum(a != b for a, b in zip(word, other, strict=True)) <= 1
