"""The lists and objects in JSON, JSON lines or source code, as Python values. Nothing is run.

Numbers stay as the text that they were written in.
"""

import json
import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from solver.base.errors import InputError
from solver.userfiles.table import BLANKS, content_lines

_MAX_DEPTH = 50
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_COMMENT = r"//[^\n]*+|\#[^\n]*+|/\*.*?(?:\*/|\Z)|```[^\n]*+|(?<![\w)\]])--(?![\w$])[^\n]*+"
_TOKEN = re.compile(
    rf"""(?P<skip>\s+|{_COMMENT})
    | (?:\"\"\"|''')(?P<long>.*?)(?:\"\"\"|'''|\Z)
    | (?P<text>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*+`|“[^”\n]*+”|‘[^’\n]*+’)
    | (?P<unclosed>["'][^\n]*+)
    | (?P<number>[-+]?\.?[0-9][\w.+-]*+)
    | (?P<name>\.?[\w$]++)
    | (?P<mark>=>|.)""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.DOTALL)
# How JSON starts: a bracket, then a quote, a bracket, a comment, `key:`, `word,` or nothing more.
_DATA = re.compile(r"""\s*[\[{]\s*(["'`“‘\[\]{}]|//|/\*|\w+\s*[,:]|[0-9.]*\]?\s*$)""")
_CODE = re.compile(
    r"""(?m)^[ \t]*+(?:(?:[\w$.:|? ]|<[^<>\n]*+>|\[[^\[\]\n]*+\]|\{[^{}=]{0,200}+\}){1,200}+=
    |export[ ]default|return)
    [ \t]*+(?:[\w$.:<> !]{0,60}+(?:\[\])?[ ]?[\[({]|\"\"\"|'''|["'`][^"'`]*+["'`]\.split)""",
    re.VERBOSE,
)
# An opening bracket and two quoted strings, with no tab or quotation mark earlier in the line.
_STRINGS = re.compile(r"""(?m)^[^"'\t\n#]{0,200}[\[({]\s*+(["'`])[^"'`\n]*+\1\)?\s*+,\s*+\(?\1""")
# Words with no quotes, as YAML, Ruby and shells list them.
_BARE_LIST = re.compile(
    r"(?m)^([\w$. ]+[:=] *)(?:%w)?[\[(]((?:[\s,]*+[^\W\d_]++){2,}+)[\s,]*+[\])]"
)


class Variables(dict[str, object]):
    """The variables of source code, by name. Unlike an object's keys, the names are never words."""


def is_data(text: str) -> bool:
    """Whether a text starts as JSON does."""
    return bool(_DATA.match(next(content_lines(text), "")) or re.fullmatch(r"\s*\[\w+\]\s*", text))


def is_code(text: str) -> bool:
    """Whether a text gives a list a name, as `const WORDS = [` does."""
    could_be = any(sign in text for sign in ("[", "(", "{", ".split"))
    return could_be and any(form.search(text) for form in (_CODE, _STRINGS, _BARE_LIST))


def value_in(text: str, path: Path) -> object:
    try:
        return json.loads(text, parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        if '"' not in text and "'" not in text:
            text = _BARE_LIST.sub(_quoted, text)
        return _parsed(text, path)


def _quoted(bare: re.Match[str]) -> str:
    words = re.sub(r"\w+", r'"\g<0>"', bare[2])
    return f"{bare[1]}[{words}]"


@dataclass
class _OpenBracket:
    """A bracket that is not closed yet, with the item that is being read in it."""

    bracket: str
    start: int
    items: list[tuple[str | None, object]] = field(default_factory=list)
    key: str | None = None
    is_typed: bool = False  # a colon followed the key, as in `words: list[str] = [...]`
    value: object = None
    name: str | None = None  # a bare name, which is a key if `:` or `=` comes next

    def take(self, value: object) -> None:
        if self.value is not None:
            self.end_item()
        self.value, self.name = value, None

    def take_name(self, name: str) -> None:
        if name == ".split" and isinstance(self.value, str):
            self.value = re.findall(r"[^\s,;|]+", self.value)
            return
        if self.value is not None:
            self.end_item()
        self.name = name

    def take_key(self, mark: str) -> None:
        key = self.value if isinstance(self.value, str) else self.name
        if not (mark == "=" and self.is_typed):
            self.key = key
        self.is_typed, self.value, self.name = mark == ":", None, None

    def end_item(self, *, bare_words: bool = False) -> None:
        if bare_words and self.name not in (None, "true", "false", "null"):
            self.value = self.name
        is_gap = self.name in ("true", "false", "null") and self.bracket == "["
        if self.key is not None or self.value is not None or is_gap:
            self.items.append((self.key, self.value))
        self.key, self.is_typed, self.value, self.name = None, False, None, None

    def closed(self) -> object:
        values = [value for _, value in self.items]
        if any(key is not None for key, _ in self.items):
            named = dict[str, object]() if self.bracket else Variables()
            for number, (key, value) in enumerate(self.items, 1):
                is_taken = self.bracket == "" and key in named
                named[f"list{number}" if key is None or is_taken else key] = value
            return named
        if len(values) == 1 and self.bracket in ("", "("):  # as in `new Set([...])`
            return values[0]
        return values or None


def _parsed(text: str, path: Path) -> object:
    """Parse only brackets, strings, numbers and keys, so that one parser serves many languages."""

    def refused(at: int, problem: str) -> InputError:
        line = text.count("\n", 0, at) + 1
        return InputError(f"{path}, line {line}: not valid JSON or code, as {problem}")

    stack, bare_words = [_OpenBracket("", 0)], is_data(text)
    for token in _TOKEN.finditer(text):
        kind, inside = token.lastgroup, stack[-1]
        if kind == "text":
            inside.take(_ESCAPE.sub(_unescaped, token[0][1:-1]))
        elif kind in ("long", "number"):
            inside.take(token[kind])
        elif kind == "name":
            inside.take_name(token[0])
        elif kind == "unclosed" and inside.bracket == "[":
            raise refused(token.start(), "a quotation mark is never closed; close it")
        elif kind != "mark":
            continue
        elif token[0] in _CLOSERS:
            if len(stack) > _MAX_DEPTH:
                raise refused(token.start(), "it is nested too deeply; give one array of words")
            stack.append(_OpenBracket(token[0], token.start()))
        elif token[0] in _CLOSERS.values():
            if token[0] != _CLOSERS.get(inside.bracket):
                raise refused(token.start(), f"this {token[0]} closes nothing; remove it")
            inside.end_item(bare_words=bare_words)
            if (value := stack.pop().closed()) is not None:
                stack[-1].take(value)
        elif token[0] in (":", "=", "=>"):
            inside.take_key(token[0])
        elif token[0] in (",", ";"):
            inside.end_item(bare_words=bare_words)
    if len(stack) > 1:
        raise refused(stack[-1].start, f"this {stack[-1].bracket} is never closed; is it cut off?")
    stack[0].end_item()
    return stack[0].closed()


class Places:
    """Where each string stands in JSON or code, since the parsed values do not say.

    >>> text = 'old = ["crane"]\\nnew = [  // no "slate"\\n "slate", "crane",\\n "slate"]'
    >>> [*Places(text).lines_of(["slate", "crane", "slate"], "new")]
    [3, 3, 4]
    """

    def __init__(self, text: str) -> None:
        self._breaks = [found.start() for found in re.finditer("\n", text)]
        self._whole, self._within = (
            defaultdict[str, list[int]](list),
            defaultdict[str, list[int]](list),
        )
        for token in _TOKEN.finditer(text):
            if token.lastgroup in ("text", "long", "name", "number"):
                value = _ESCAPE.sub(_unescaped, token[0][1:-1]) if token["text"] else token[0]
                self._whole[value.strip(BLANKS)].append(token.start())
                if not value.isalpha():  # it may be a list in one string
                    for part in re.finditer(r"""[^\s,;|"'`]+""", token[0]):
                        self._within[part[0]].append(token.start() + part.start())

    def lines_of(self, cells: Iterable[str], name: str) -> Iterator[int]:
        """The line of each cell of the list that has this name, or this path of keys."""
        at = -1
        for key in name.split("."):
            at = self._next(self._whole.get(key), at)
        for cell in cells:
            places = self._whole.get(cell) or self._within.get(cell)
            at = self._next(places or self._whole.get(cell.strip("<>")), at)  # null is <null>
            yield bisect(self._breaks, at) + 1

    @staticmethod
    def _next(places: list[int] | None, after: int) -> int:
        return places[bisect(places, after) % len(places)] if places else after


def _unescaped(escape: re.Match[str]) -> str:
    if code := escape[1] or escape[2]:
        return chr(int(code, 16))
    return {"n": "\n", "t": "\t"}.get(escape[3], escape[3])
