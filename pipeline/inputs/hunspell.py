"""The short words of a Hunspell dictionary, with their affixes expanded.

Stems alone miss a fifth of the commonest Spanish and French words. spylls reads the files;
expanding its rules takes seconds, where asking it about each word would take minutes.
"""

import re
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from solver.reader.errors import InputError

Form = tuple[str, set[str]]  # a spelling, and the flags that say what may be added to it


def case_of(spelling: str) -> str:
    return "lower" if spelling == spelling.lower() else "capital"


def expand(path: Path, longest: int) -> Iterator[tuple[str, str]]:
    """Each spelling of up to `longest` characters that may stand alone, with its case."""
    from spylls.hunspell import Dictionary  # slow to import, and English does not need it

    try:
        with warnings.catch_warnings(action="ignore"):  # spylls leaves its files open
            dictionary = Dictionary.from_files(str(path.with_suffix("")))
    except (ValueError, LookupError, TypeError, re.error) as error:
        raise InputError(f"{path}: not a Hunspell dictionary ({error}); check its .aff") from None
    rules = dictionary.aff
    never = {rules.FORBIDDENWORD, rules.ONLYINCOMPOUND}
    not_alone = never | {rules.NEEDAFFIX}
    forbidden = {word.stem for word in dictionary.dic.words if rules.FORBIDDENWORD in word.flags}
    # A suffix may strip more than it adds, so a stem that is too long can still give a word.
    slack = max([0, *(len(s.strip) - len(s.add) for group in rules.SFX.values() for s in group)])
    for word in dictionary.dic.words:
        if len(word.stem) <= longest + slack and never.isdisjoint(word.flags):
            for spelling, flags in _forms(rules, (word.stem, word.flags), longest):
                if not_alone.isdisjoint(flags) and spelling not in forbidden:
                    yield spelling, case_of(spelling)


def _forms(rules: Any, stem: Form, longest: int) -> Iterator[Form]:
    """A stem, then with up to two suffixes, and each of those with a prefix."""
    text, flags = stem
    if len(text) <= longest:
        yield stem
    yield from _prefixed(rules, text, flags, longest)
    for once, first in _suffixed(rules, text, flags, longest):
        twice = _suffixed(rules, once, first.flags, longest)
        for form, suffix in [(once, first), *twice]:
            if rules.CIRCUMFIX not in suffix.flags:
                yield form, suffix.flags
            if suffix.crossproduct:
                yield from _prefixed(rules, form, flags | suffix.flags, longest, crossing=True)


def _suffixed(
    rules: Any, text: str, flags: Iterable[str], longest: int
) -> Iterator[tuple[str, Any]]:
    for flag in flags:
        for suffix in rules.SFX.get(flag, ()):
            kept = len(text) - len(suffix.strip)
            fits = kept + len(suffix.add) <= longest and text.endswith(suffix.strip)
            if fits and suffix.cond_regexp.search(text):
                yield text[:kept] + suffix.add, suffix


def _prefixed(
    rules: Any, text: str, flags: Iterable[str], longest: int, *, crossing: bool = False
) -> Iterator[Form]:
    for flag in flags:
        for prefix in rules.PFX.get(flag, ()):
            form = prefix.add + text[len(prefix.strip) :]
            fits = len(form) <= longest and text.startswith(prefix.strip)
            if fits and (prefix.crossproduct or not crossing) and prefix.cond_regexp.search(text):
                yield form, prefix.flags
