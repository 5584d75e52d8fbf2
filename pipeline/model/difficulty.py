"""What makes a word hard for people: simulated players' guesses, repeated letters and rare ones.

A simulated player opens with a word of common letters, and then always plays a word that fits the
colours so far. Each has a random order of preference among the words, and plays the first that
fits. So one player's games form one tree, which plays every answer at once.
"""

import hashlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pipeline.model.regression import Floats

FEATURES = ("simulated", "repeats", "rarity")  # each has a weight in params.yaml
LOST = 7  # a lost game counts as this many guesses

# How a word's traits change the logarithm of its chance of coming to mind.
_LOG_RANK = -0.25  # its rank by frequency
_RARITY = -4.0
_REPEAT = -1.0
_PLURAL = -2.0
_COVERAGE = 30.0  # for an opener: the share of all letters that it tries
_BATCH = 2**16  # games that are played together; more would not fit in the processor's cache

Ints = NDArray[np.int64]
Letters = NDArray[np.uint8]  # a row for each position, and a column for each word


def features(words: Sequence[str], plural: Sequence[bool], players: int) -> Floats:
    """A row of FEATURES for each word. `words` are all that the players know, commonest first.

    `repeats` and `rarity` are measured from the list's mean, so that one set of weights serves
    every length and alphabet.
    """
    characters = np.array(words).view(np.uint32).reshape(len(words), -1).T
    _, numbers, counts = np.unique(characters, return_inverse=True, return_counts=True)
    letters, shares = numbers.astype(np.uint8), (counts / counts.sum())[numbers]
    is_repeat = np.array([(letters[:n] == row).any(axis=0) for n, row in enumerate(letters)])
    repeats, rarity = is_repeat.sum(axis=0), -np.log(shares).mean(axis=0)

    known = _LOG_RANK * np.log(np.arange(len(words)) + 1) + _PLURAL * np.array(plural)
    as_opener = np.exp(known + _COVERAGE * (shares * ~is_repeat).sum(axis=0))
    as_guess = np.exp(known + _RARITY * rarity + _REPEAT * repeats)
    digests = b"".join(hashlib.sha256(word.encode()).digest()[:8] for word in words)
    seeds, total = np.frombuffer(digests, "<u8"), np.zeros(len(words), np.int64)
    batch = max(1, _BATCH // len(words))
    for first in range(0, players, batch):
        # Each word comes to mind after a random wait, which is shorter the more it weighs.
        team = np.arange(first, min(first + batch, players), dtype=np.uint64)
        orders = (_waits(seeds, 2 * team) / as_guess).argsort(axis=1)
        openers = (_waits(seeds, 2 * team + 1) / as_opener).argmin(axis=1)
        total += total_guesses(letters, openers, orders)
    return np.column_stack([total / players, repeats - repeats.mean(), rarity - rarity.mean()])


def _waits(seeds: NDArray[np.uint64], draws: NDArray[np.uint64]) -> Floats:
    """An exponential random number for each draw and word, by SplitMix64.

    It depends on nothing else, so a new word or a new NumPy leaves the other words' luck as it is.
    """
    bits = seeds + draws[:, None] * 0x9E3779B97F4A7C15
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB
    return np.asarray(-np.log(((bits >> 12) + 0.5) / 2**52))


def total_guesses(letters: Letters, openers: Ints, orders: Ints) -> Ints:
    """Each answer's guesses, summed over the players. Each has an opener and a row of `orders`."""
    length, count = letters.shape
    preferred = orders.ravel()  # a game is a place in this: one player, and one answer
    games, total = np.arange(len(preferred)), np.zeros(count, np.int64)
    board, guesses = games // count, openers.repeat(count)  # a board's games look alike so far
    for _ in range(LOST):
        answers = preferred[games]
        total += np.bincount(answers, minlength=count)
        colours = _colours(letters.take(guesses, axis=1), letters.take(answers, axis=1))
        keys = ((board * 3**length + colours) << 24 | games)[guesses != answers]
        keys.sort()  # by the new boards, and within each by preference
        games = keys & (2**24 - 1)
        is_first = np.diff(keys >> 24, prepend=-1) > 0
        board = is_first.cumsum() - 1
        guesses = preferred[games[is_first]][board]
    return total


def _colours(guesses: Letters, answers: Letters) -> NDArray[np.int16]:
    """The row of colours that each guess gets from its answer, as a number in base 3."""
    missed = guesses != answers
    code = np.zeros(guesses.shape[1], np.int16)
    for n, letter in enumerate(guesses):
        spare = ((answers == letter) & missed).sum(axis=0, dtype=np.int8)
        claimed = ((guesses[:n] == letter) & missed[:n]).sum(axis=0, dtype=np.int8)
        code = 3 * code + np.where(missed[n], spare > claimed, np.int16(2))
    return code
