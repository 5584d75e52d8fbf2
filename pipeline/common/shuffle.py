"""A shuffle that no version of Python or NumPy can change."""

import hashlib
from collections.abc import Iterable


def shuffled(words: Iterable[str], seed: int | str) -> list[str]:
    """
    >>> shuffled("abcd", 1) == shuffled("dcba", 1) != shuffled("abcd", 2)
    True
    """
    return sorted(words, key=lambda word: hashlib.sha256(f"{seed}:{word}".encode()).digest())
