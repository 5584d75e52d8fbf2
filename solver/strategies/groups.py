"""A guess splits words into groups, one per feedback code. A word's place is its rank in its group.

Places count from 1, in the order of the words. The guess itself, if it is a word here, has place 0.
"""

import numpy as np
from numpy.typing import NDArray

from solver.base.alphabet import MAX_LETTERS
from solver.core.feedback import Codes, Mask, all_green

Places = NDArray[np.uint8 | np.uint16 | np.int32]

_FEW_WORDS = 24
# A place must still fit a byte after `Prices.index` adds to it.
_BYTE_WORDS = 255 - (MAX_LETTERS + 1)
_FEW_PAIRS = 2**15  # up to this many, one comparison of all pairs of codes beats a loop
_EARLIER = np.tri(_FEW_WORDS, k=-1, dtype=bool)[:, :, None]


def places(codes: Codes, length: int) -> Places:
    """Each word's place under each guess, given a row of codes for each word.

    >>> places(np.array([[7], [0], [242], [7]], np.uint8), 5).ravel().tolist()
    [1, 1, 0, 2]
    """
    words, guesses = codes.shape
    if words <= _FEW_WORDS and words * codes.size <= _FEW_PAIRS:
        ahead = _ahead_at_once(codes)
    elif words <= _BYTE_WORDS and guesses >= 4 * words:
        ahead = _ahead_by_gaps(codes)
    else:
        ahead = _ahead_by_sorting(codes)
    ahead += (codes != all_green(length)).view(np.uint8)
    return ahead


def gets_anywhere(placed: Places) -> Mask:
    """Which guesses may win or tell some words apart. The others leave every word in one group."""
    return np.asarray(placed[-1] != len(placed))


# Three ways to count the earlier words with the same code. The table's shape decides the quickest.


def _ahead_at_once(codes: Codes) -> Places:
    same = codes[:, None] == codes
    same &= _EARLIER[: len(codes), : len(codes)]
    ahead: Places = np.add.reduce(same.view(np.uint8), axis=1, dtype=np.uint8)
    return ahead


def _ahead_by_gaps(codes: Codes) -> Places:
    ahead, same = np.zeros(codes.shape, np.uint8), np.empty(codes.shape, bool)
    counted = same.view(np.uint8)
    for gap in range(1, len(codes)):
        np.equal(codes[gap:], codes[:-gap], out=same[gap:])
        ahead[gap:] += counted[gap:]
    return ahead


def _ahead_by_sorting(codes: Codes) -> Places:
    words, guesses = codes.shape
    across = np.ascontiguousarray(codes.T)
    order = across.argsort(axis=1, kind="stable") + np.arange(guesses)[:, None] * words
    grouped, steps = across.take(order), np.arange(words, dtype=np.int32)
    starts = np.zeros(order.shape, np.int32)
    np.multiply(grouped[:, 1:] != grouped[:, :-1], steps[1:], out=starts[:, 1:])
    ahead = np.empty(across.size, np.int32)
    ahead[order] = steps - np.maximum.accumulate(starts, axis=1)
    return ahead.reshape(across.shape).T
