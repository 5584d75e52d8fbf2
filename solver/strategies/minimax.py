"""The cautious strategy: make the largest group of words that could be left as small as can be."""

from typing import NamedTuple

import numpy as np

from solver.core.feedback import Indices, Words, feedback_among, feedback_blocks, group_sizes
from solver.core.game import Pick, Position
from solver.strategies.groups import places

_BATCH = 1024
_FEW_WORDS = 64


class _Entry(NamedTuple):
    """A guess. The fields are in the order in which they rank it, so entries sort as tuples."""

    largest: int
    cannot_win: bool
    text: str
    word: int


def rank(position: Position, top: int) -> list[Pick]:
    """Best first. Among equals, candidates come first, and then the alphabet decides."""
    answers = position.game.words[position.candidates]
    if position.rows_left == 1:  # no split can help now, so the likeliest words go first
        likeliest = position.winning_guesses[:top]
        sizes = {entry.word: entry.largest for entry in _best_of(position, likeliest, answers, top)}
        return [Pick(word, {"largest": sizes[word]}) for word in likeliest.tolist()]
    among = _among_few if len(answers) <= _FEW_WORDS else _among_many
    return [Pick(entry.word, {"largest": entry.largest}) for entry in among(position, answers, top)]


def _among_few(position: Position, answers: Words, top: int) -> list[_Entry]:
    """Try candidates first, since one that tells all the words apart cannot be beaten."""
    best = _best_of(position, position.winning_guesses, answers, top)
    if len(best) == top and best[-1].largest == 1:
        return best
    return _best_of(position, position.guesses, answers, top)


def _among_many(position: Position, answers: Words, top: int) -> list[_Entry]:
    """Skip each guess whose all-grey group, which is cheap to count, is already too large."""
    if len(position.guesses) <= _BATCH:
        return _best_of(position, position.guesses, answers, top)
    floors = _all_grey(position)
    order = np.argsort(floors, kind="stable")
    best: list[_Entry] = []
    for start in range(0, len(order), _BATCH):
        bound = best[-1].largest if len(best) == top else len(answers)
        batch = order[start : start + _BATCH]
        guesses = position.guesses[batch[floors[batch] <= bound]]
        if not len(guesses):
            break
        best = sorted(best + _best_of(position, guesses, answers, top))[:top]
        position.report(start / len(order))
    return best


def _best_of(position: Position, guesses: Indices, answers: Words, top: int) -> list[_Entry]:
    """The `top` best of these guesses, leaving out those that reveal nothing."""
    if not len(guesses):
        return []
    game, candidates = position.game, set(position.candidates.tolist())
    largest = _largest_groups(game.words, guesses, answers)
    close = largest <= np.sort(largest, kind="stable")[:top][-1]
    entries = sorted(
        (size, word not in candidates, game.text[word], word)
        for size, word in zip(largest[close].tolist(), guesses[close].tolist(), strict=True)
        if size < len(candidates) or word in candidates
    )
    return [_Entry(*entry) for entry in entries[:top]]


def _largest_groups(words: Words, guesses: Indices, answers: Words) -> Indices:
    if len(answers) <= _FEW_WORDS:  # comparing their codes is quicker than counting every pattern
        placed = places(feedback_among(words, guesses, answers), answers.length)
        return np.asarray(placed.max(axis=0, initial=1))
    blocks = feedback_blocks(words[guesses], answers)
    return np.hstack([group_sizes(block, answers.length).max(axis=1) for block in blocks])


def _all_grey(position: Position) -> Indices:
    """For each guess, how many candidates share no letter with it."""
    words = position.game.words
    lacks = np.packbits(words.places[:, position.candidates] == 0, axis=1)  # a bit for each word
    counts = np.zeros(len(position.guesses), np.intp)
    for start in range(0, len(counts), _BATCH):
        letters = words.letters[position.guesses[start : start + _BATCH]]
        grey = np.bitwise_and.reduce(lacks.take(letters.T, 0), axis=0)
        counts[start : start + _BATCH] = np.bitwise_count(grey).sum(axis=1)
    return counts
