"""wordfreq's counts for a language, spelt as the game's alphabet spells them."""

import re
from collections.abc import Collection
from itertools import islice, product

from solver.base.alphabet import Alphabet
from solver.base.errors import InputError

_SCALE = 12  # wordfreq's frequencies become counts in a text of 10**12 words
# Languages that wordfreq files under another code. We avoid its search for the nearest language,
# which gives English for Welsh and Russian for Kazakh.
_COUNTED_AS = {"bs": "sh", "hr": "sh", "sr": "sh", "no": "nb"}
_MOST_SPELLINGS = 16  # per word. Only noise such as "psssssssst" has more


def base_code(code: str) -> str:
    """The standard code of the language alone, without a region or a script.

    >>> [base_code(code) for code in ("pt-BR", "nl_NL", "deu", "hr", "Klingon")]
    ['pt', 'nl', 'de', 'hr', 'klingon']
    """
    from langcodes import Language  # slow to import

    first = re.split("[-_]", code.lower())[0]
    try:
        return Language.get(first).language or first
    except ValueError:
        return first


def wordfreq_code(code: str) -> str:
    """The code under which wordfreq counts a language."""
    import wordfreq  # slow to import, and only this source needs it

    base = base_code(code)
    counted = _COUNTED_AS.get(base, base)
    if counted not in wordfreq.available_languages():
        raise InputError(
            f"wordfreq has no counts for the language '{code}': give --corpus, "
            "or check that the profile is named for its language's code"
        )
    return counted


def wordfreq_bands(
    language: str, alphabet: Alphabet, lengths: Collection[int] | None, also: Collection[str] = ()
) -> list[tuple[str, int]]:
    """(words, count) for each band of equally frequent words. The words are joined by newlines.

    Given `lengths`, it keeps only the words of those lengths, and those in `also`.
    """
    import wordfreq

    code = wordfreq_code(language)
    speller = Speller(code, alphabet)
    # Band n holds the words whose frequency is 10 ** (-n / 100).
    bands = []
    for band, words in enumerate(wordfreq.get_frequency_list(code)):
        if speller.lost:
            words = [spelling for word in words for spelling in speller.spellings(word)]
        if lengths:  # a word that is not ASCII may change its length as it folds
            words = [
                w
                for w in words
                if len(w if w.isascii() else alphabet.fold(w)) in lengths or w in also
            ]
        bands.append(("\n".join(words), round(10 ** (_SCALE - band / 100))))
    return bands


class Speller:
    """Restores the letters that wordfreq normalises away but the game's alphabet keeps.

    wordfreq writes ß as ss, ς as σ, Romanian ş as ș and Serbian in Latin letters. Where it cannot
    be known which was meant, each spelling gets the count, as it does when wordfreq is asked.

    >>> Speller("de", Alphabet("aemsß")).spellings("masse")
    ['masse', 'maße']
    >>> Speller("el", Alphabet("οςσφ")).spellings("σοφοσ")
    ['σοφος']
    """

    def __init__(self, code: str, alphabet: Alphabet) -> None:
        from langcodes import Language
        from wordfreq.preprocess import preprocess_text

        language = Language.get("sr" if code == "sh" else code)
        self.lost: dict[str, str] = {}  # from wordfreq's spelling to ours, as in {"ss": "ß"}
        for ours in (*alphabet.letters, *alphabet.folds):
            theirs = preprocess_text(ours, language)
            if theirs and ours.islower() and alphabet.fold(theirs) != alphabet.fold(ours):
                self.lost.setdefault(theirs, ours)
        # The longest first, since the Serbian lj is one letter.
        parts = sorted(self.lost, key=len, reverse=True)
        self._parts = re.compile(f"({'|'.join(map(re.escape, parts))})")
        self._choices = {
            theirs: (theirs, ours) if alphabet.plays(theirs) else (ours,)
            for theirs, ours in self.lost.items()
        }
        self._has_final_sigma = self.lost.get("σ") == "ς"
        if self._has_final_sigma:
            self._choices["σ"] = ("σ",)

    def spellings(self, word: str) -> list[str]:
        if self._has_final_sigma and word.endswith("σ"):
            word = f"{word[:-1]}ς"
        choices = [self._choices.get(part, (part,)) for part in self._parts.split(word)]
        return [*map("".join, islice(product(*choices), _MOST_SPELLINGS))]
