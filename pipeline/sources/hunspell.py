"""The short words of a Hunspell dictionary, with their affixes expanded.

Stems alone miss a fifth of the commonest Spanish and French words. The spylls library parses the
affix rules, and we expand them: that takes seconds, where asking spylls about each word would
take minutes. Compound words are not made.
"""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from solver.base.errors import InputError

Flags = frozenset[str]  # codes on a stem or an affix: which affixes it takes, and how it is used

# The .aff keywords that decide which words exist. The others serve compounds and suggestions.
_SETTINGS = (
    "FLAG|AF|IGNORE|OCONV|COMPLEXPREFIXES|CIRCUMFIX|"
    "NOSUGGEST|NEEDAFFIX|PSEUDOROOT|FORBIDDENWORD|ONLYINCOMPOUND"
)


def case_of(spelling: str) -> str:
    return "lower" if spelling == spelling.lower() else "capital"


def expand(path: Path, longest: int) -> Iterator[tuple[str, ...]]:
    """(word, case) for each word of up to `longest` characters that may stand alone.

    A stem with no affix is its own base form, so it gives (word, case, word). The case is
    "lower marked" for a word that the dictionary never suggests, which may be a slur.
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
            # OCONV converts internal spellings: the Dutch dictionary stores ij as one character.
            spelling = aff.OCONV(form) if aff.OCONV else form
            if 0 < len(spelling) <= longest and form not in forbidden:
                case = case_of(spelling)
                tag = "lower marked" if case == "lower" and aff.NOSUGGEST in flags else case
                yield spelling, tag, *[spelling] * (form == stem)


def _text(path: Path, encoding: str) -> str:
    text = path.read_bytes().removeprefix(BOM_UTF8).decode(encoding, "surrogateescape")
    return text.replace("\r", "\n")


class _Lines:
    """A stand-in for spylls' file reader, with only the lines that start with given keywords."""

    def __init__(self, text: str, keywords: str) -> None:
        lines = re.findall(rf"(?m)^[ \t]*((?:{keywords})\b.*)", text)
        self._lines = enumerate(map(str.strip, lines), 1)

    def __iter__(self) -> Iterator[tuple[int, str]]:
        return self._lines

    def reset_encoding(self, _: str) -> None:
        """spylls may call this, but the text is already decoded."""


def _read_aff(path: Path) -> tuple[Any, Any, str]:
    """The rules, spylls' parser of their flags, and the encoding of both files."""
    from spylls.hunspell.readers import aff as reader  # slow to import

    stated = re.search(r"(?m)^[ \t]*(?:SET|FLAG(?=\s+UTF-8))\s+(\S+)", _text(path, "latin-1"))
    encoding = stated[1].removeprefix("microsoft-") if stated else "Windows-1252"
    text = _text(path, encoding)
    aff, context = reader.read_aff(_Lines(text, _SETTINGS))
    # One flag may have several affix tables. spylls keeps only the last, so we read them here.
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
    least: int  # the fewest characters that it adds, allowing for a second affix; may be negative
    flag: str
    strip: str
    add: str
    flags: Flags
    crosses: bool  # whether the word may have an affix at its other end too
    suits: Callable[[str], object]  # the rule's condition on the text that it attaches to


class _Affixes:
    """All of a dictionary's prefixes, or all of its suffixes. A word takes up to `depth`."""

    def __init__(self, groups: Mapping[str, Sequence[Any]], depth: int, *, is_prefix: bool) -> None:
        self.depth, self.is_prefix = depth, is_prefix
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
        has = text.startswith if self.is_prefix else text.endswith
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
        if self.is_prefix:
            return affix.add + text.removeprefix(affix.strip)
        return text.removesuffix(affix.strip) + affix.add


class _Rules:
    """The rules of an .aff file, which expand a stem into its forms."""

    def __init__(self, aff: Any, longest: int) -> None:
        self.aff = aff
        self.never = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND}
        self.prefixes = _Affixes(aff.PFX, 2 if aff.COMPLEXPREFIXES else 1, is_prefix=True)
        self.suffixes = _Affixes(aff.SFX, 1 if aff.COMPLEXPREFIXES else 2, is_prefix=False)
        # A stem over the limit can still give a short word, since OCONV or an affix may shorten it.
        pairs = aff.OCONV.pairs if aff.OCONV else []
        self.longest = max([longest, *(longest * len(old) // len(new) for old, new in pairs)])
        self.longest_stem = self.longest + self.prefixes.slack + self.suffixes.slack
        self.enabled_by = cache(self._enabled_by)

    def _enabled_by(self, flag: str) -> Flags:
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
            if self._is_word(prefixes, ()):
                yield form
        offered = flags.union(*map(self.enabled_by, flags))
        longest = self.longest + self.prefixes.slack
        for form, suffixes in self.suffixes.added(stem, offered, longest):
            is_own = suffixes[0].flag in flags
            if is_own and self._is_word((), suffixes):
                yield form
            enabled = flags.union(*(suffix.flags for suffix in suffixes))
            for both, prefixes in self.prefixes.added(form, enabled, self.longest):
                is_enabled = suffixes[0].flag in prefixes[0].flags
                if (is_own or is_enabled) and self._is_word(prefixes, suffixes):
                    yield both

    def _is_word(self, prefixes: tuple[_Affix, ...], suffixes: tuple[_Affix, ...]) -> bool:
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
