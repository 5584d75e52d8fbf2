"""The short words of a Hunspell dictionary, with their affixes expanded.

Stems alone miss a fifth of the commonest Spanish and French words. spylls reads the rules;
expanding them takes seconds, where asking it about each word would take minutes.
Compounds are not made.
"""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from solver.base.errors import InputError

Flags = frozenset[str]  # they say what may be added to a stem or an affix, and how it may be used

# What decides which words there are. The rest of an .aff is for compounds and suggestions.
_SETTINGS = (
    "FLAG|AF|IGNORE|OCONV|COMPLEXPREFIXES|CIRCUMFIX|"
    "NEEDAFFIX|PSEUDOROOT|FORBIDDENWORD|ONLYINCOMPOUND"
)


def case_of(spelling: str) -> str:
    return "lower" if spelling == spelling.lower() else "capital"


def expand(path: Path, longest: int) -> Iterator[tuple[str, ...]]:
    """Each spelling of up to `longest` characters that may stand alone, with its case.

    One that took no affix also has itself, as its base form.
    """
    try:
        aff, context, encoding = _read_aff(path.with_suffix(".aff"))
        rules = _Rules(aff, longest)
        flags_of = cache(lambda written: frozenset(context.parse_flags(written)))
        entries = _entries(_text(path, encoding), rules.longest_stem, aff.IGNORE)
        stems = [(stem, flags_of(written)) for stem, written in entries]
    except (ValueError, LookupError, TypeError, re.error) as error:
        raise InputError(f"{path}: not a Hunspell dictionary ({error}); check its .aff") from None
    forbidden = {stem for stem, flags in stems if aff.FORBIDDENWORD in flags}
    for stem, flags in stems:
        for form in rules.forms(stem, flags):
            # A dictionary may have a spelling of its own: the Dutch one keeps ij as one character.
            spelling = aff.OCONV(form) if aff.OCONV else form
            if 0 < len(spelling) <= longest and form not in forbidden:
                yield spelling, case_of(spelling), *[spelling] * (form == stem)


def _text(path: Path, encoding: str) -> str:
    text = path.read_bytes().removeprefix(BOM_UTF8).decode(encoding, "surrogateescape")
    return text.replace("\r", "\n")


class _Lines:
    """The lines of a text that start with some keywords, in the shape that spylls reads."""

    def __init__(self, text: str, keywords: str) -> None:
        lines = re.findall(rf"(?m)^[ \t]*((?:{keywords})\b.*)", text)
        self._lines = enumerate(map(str.strip, lines), 1)

    def __iter__(self) -> Iterator[tuple[int, str]]:
        return self._lines

    def reset_encoding(self, _: str) -> None:
        """The text is decoded already."""


def _read_aff(path: Path) -> tuple[Any, Any, str]:
    """The rules, spylls' parser of their flags, and the encoding of both files."""
    from spylls.hunspell.readers import aff as reader  # slow to import

    stated = re.search(r"(?m)^[ \t]*(?:SET|FLAG(?=\s+UTF-8))\s+(\S+)", _text(path, "latin-1"))
    encoding = stated[1].removeprefix("microsoft-") if stated else "Windows-1252"
    text = _text(path, encoding)
    aff, context = reader.read_aff(_Lines(text, _SETTINGS))
    # A flag may head several tables, of which spylls on its own would keep only the last.
    for kind, groups in (("PFX", aff.PFX), ("SFX", aff.SFX)):
        lines = _Lines(text, kind)
        for _, heading in lines:
            for affix in reader.read_directive(lines, heading, context=context)[1]:
                groups.setdefault(affix.flag, []).append(affix)
    return aff, context, encoding


def _entries(text: str, longest: int, ignored: Any) -> list[tuple[str, str]]:
    """The short stems of a .dic file, each with its flags as they are written.

    A line is `stem/flags`, and perhaps notes such as `po:noun`. Phrases are left out.
    """
    text = re.sub(r"\A\s*[0-9]+\s", "", text)  # the number of entries
    stem = rf"[^/\\\t\n ]{{1,{'' if ignored else longest}}}+"
    entries = re.findall(rf"\n *+({stem})(?:/([^\t\n ]*)|(?= *[\t\n]| +\w\w:))", f"\n{text}\n")
    if ignored:
        bare = ((stem.translate(ignored.tr), flags) for stem, flags in entries)
        return [(stem, flags) for stem, flags in bare if len(stem) <= longest]
    return entries


class _Affix(NamedTuple):
    least: int  # the least that it can lengthen a form by, with a second affix if one may follow
    flag: str
    strip: str
    add: str
    flags: Flags
    crosses: bool  # whether the word may have an affix at its other end too
    suits: Callable[[str], object]


class _End:
    """The prefixes or the suffixes. A word takes up to `depth` of them."""

    def __init__(self, groups: Mapping[str, Sequence[Any]], depth: int, *, is_front: bool) -> None:
        self.depth, self.is_front = depth, is_front
        growth = {f: min(len(a.add) - len(a.strip) for a in group) for f, group in groups.items()}

        def affix(rule: Any) -> _Affix:
            second = min([0, *(growth.get(flag, 0) for flag in rule.flags if depth > 1)])
            least = len(rule.add) - len(rule.strip) + second
            flags, suits = frozenset(rule.flags), rule.cond_regexp.search
            return _Affix(least, rule.flag, rule.strip, rule.add, flags, rule.crossproduct, suits)

        self.groups = {
            flag: sorted(map(affix, group), key=lambda a: a.least) for flag, group in groups.items()
        }
        self.slack = -min([0, *(group[0].least for group in self.groups.values())])

    def added(
        self, text: str, flags: Iterable[str], longest: int, inner: tuple[_Affix, ...] = ()
    ) -> Iterator[tuple[str, tuple[_Affix, ...]]]:
        """Each form that is short enough, with the affixes that made it, the innermost first."""
        room = longest - len(text)
        has = text.startswith if self.is_front else text.endswith
        for flag in flags:
            for affix in self.groups.get(flag, ()):
                if affix.least > room:
                    break
                if has(affix.strip) and affix.suits(text):
                    form, used = self._attach(affix, text), (*inner, affix)
                    if len(form) <= longest:
                        yield form, used
                    if affix.flags and len(used) < self.depth:
                        yield from self.added(form, affix.flags, longest, used)

    def _attach(self, affix: _Affix, text: str) -> str:
        if self.is_front:
            return affix.add + text.removeprefix(affix.strip)
        return text.removesuffix(affix.strip) + affix.add


class _Rules:
    """What an .aff file makes of a stem."""

    def __init__(self, aff: Any, longest: int) -> None:
        self.aff = aff
        self.never = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND}
        self.prefixes = _End(aff.PFX, 2 if aff.COMPLEXPREFIXES else 1, is_front=True)
        self.suffixes = _End(aff.SFX, 1 if aff.COMPLEXPREFIXES else 2, is_front=False)
        # What is too long can still give a word: OCONV may shorten it, and so may an affix.
        pairs = aff.OCONV.pairs if aff.OCONV else []
        self.longest = max([longest, *(longest * len(old) // len(new) for old, new in pairs)])
        self.longest_stem = self.longest + self.prefixes.slack + self.suffixes.slack
        self.lent_by = cache(self._lent_by)

    def _lent_by(self, flag: str) -> Flags:
        """The suffixes that a flag's prefixes enable, as kilo- enables the s of kilowatts."""
        prefixes = self.prefixes.groups.get(flag, ())
        return frozenset(f for prefix in prefixes for f in prefix.flags if f in self.aff.SFX)

    def forms(self, stem: str, flags: Flags) -> Iterator[str]:
        if not self.never.isdisjoint(flags):
            return
        if self.aff.NEEDAFFIX not in flags:
            yield stem
        if not flags:
            return
        for form, prefixes in self.prefixes.added(stem, flags, self.longest):
            if self._stands(prefixes, ()):
                yield form
        offered = flags.union(*map(self.lent_by, flags))
        longest = self.longest + self.prefixes.slack
        for form, suffixes in self.suffixes.added(stem, offered, longest):
            is_own = suffixes[0].flag in flags
            if is_own and self._stands((), suffixes):
                yield form
            enabled = flags.union(*(suffix.flags for suffix in suffixes))
            for both, prefixes in self.prefixes.added(form, enabled, self.longest):
                is_lent = suffixes[0].flag in prefixes[0].flags
                if (is_own or is_lent) and self._stands(prefixes, suffixes):
                    yield both

    def _stands(self, prefixes: tuple[_Affix, ...], suffixes: tuple[_Affix, ...]) -> bool:
        """Whether these affixes make a whole word of a stem."""
        affixes = prefixes + suffixes
        if prefixes and suffixes and not all(affix.crosses for affix in affixes):
            return False
        if not any(affix.flags for affix in affixes):
            return True
        opens = any(self.aff.CIRCUMFIX in prefix.flags for prefix in prefixes)
        closes = any(self.aff.CIRCUMFIX in suffix.flags for suffix in suffixes)
        return (
            opens == closes
            and all(self.never.isdisjoint(affix.flags) for affix in affixes)
            and not all(self.aff.NEEDAFFIX in affix.flags for affix in affixes)
        )
