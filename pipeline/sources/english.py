"""English as a yardstick for another language, whose corpus is full of English words and names.

A native word is far commoner in its own language than in English text. A name such as MIAMI is
about as common in both, and an English word such as HAPPY is commoner in English.
"""

from pipeline.sources.baseforms import base_forms
from pipeline.sources.wordbands import wordfreq_bands
from solver.base.alphabet import Alphabet

_LEAST = 10**4.5  # a Zipf value of 1.5. Rarer words are noise, and most of the list


def english_counts(alphabet: Alphabet, length: int) -> list[tuple[str, int, bool]]:
    """(word, count, whether it is an ordinary English word) for what English text holds."""
    ordinary = {form for form, *_ in base_forms("en", length) if form.islower()}
    return [
        (alphabet.fold(word), count, word in ordinary)
        for words, count in wordfreq_bands("en", alphabet, [length])
        if count >= _LEAST
        for word in words.split()
    ]
