"""The guesses that the look-ahead may play, with their codes computed once for the whole search."""

from collections.abc import Collection

import numpy as np

from solver.core.board import Hint, obeying
from solver.core.feedback import Codes, Indices, Mask, Words, feedback_among


class Pool:
    """The answers come first among the guesses, so each has the same number in both roles."""

    def __init__(self, words: Words, answers: Indices, guesses: Indices) -> None:
        is_other = np.ones(len(words), bool)
        is_other[answers] = False
        guesses = np.concatenate([answers, guesses[is_other.take(guesses)]])
        self.spelled = words[guesses]
        self._codes = feedback_among(words, guesses, words[answers])
        self._every = np.arange(len(self.spelled))
        self._obeying: dict[Hint, Mask] = {}

    def legal(self, hints: Collection[Hint]) -> Indices:
        """The guesses that hard mode allows after these hints."""
        if not hints:
            return self._every
        for hint in hints:
            if hint not in self._obeying:
                self._obeying[hint] = obeying([hint], self.spelled)
        legal: Mask = np.logical_and.reduce([self._obeying[hint] for hint in hints])
        return legal.nonzero()[0]

    def codes(self, guesses: Indices, words: Indices) -> Codes:
        """A row for each word and a column for each guess. `guesses` must be in rising order."""
        rows = self._codes.take(words, 0)
        return rows if len(guesses) == len(self._every) else rows.take(guesses, 1)
