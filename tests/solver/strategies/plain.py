"""Plain oracles, and small lists that no correction to the shipped ones can change."""

from collections import Counter
from dataclasses import replace

import numpy as np

from solver import Options, Solver
from tests.helpers import plain_marks


def first(lists, *rows, **options):
    return Solver(lists, Options(**options)).suggest(rows).suggestions[0]


def sizes(guess, answers):
    return Counter(plain_marks(guess, answer) for answer in answers).values()


def small_lists(lists, chances, offensive=(), unaccepted=(), familiar=None):
    """Lists of just these words: a dict with their likelihoods, or equally likely ones."""
    if not isinstance(chances, dict):
        chances = dict.fromkeys(chances, 1 / len(chances))
    words = (*chances,)
    accepted = np.array([word not in unaccepted for word in words])
    return replace(
        lists,
        words=words,
        scores=np.ones(len(words)),
        likelihood=np.array([*chances.values()]),
        accepted=accepted,
        answer=accepted,
        offensive=np.array([word in offensive for word in words]),
        familiar=None if familiar is None else np.array([word in familiar for word in words]),
        fair=None,
        book=None,
    )
