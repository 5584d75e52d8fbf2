"""A SET on the command line: a named part of the lists, or a file of words."""

import re
from itertools import compress
from pathlib import Path

from solver.base.errors import InputError, quote
from solver.base.text import Notify
from solver.core.lists import Lists
from solver.core.report import silent
from solver.format.days import Played, read_played
from solver.format.schema import MAX_WORDS, TIER_SIZE, TIERS
from solver.userfiles.choice import split_choice
from solver.userfiles.table import Refuse

_BOTTOM = TIER_SIZE * (TIERS - 1)


def word_set(name: str, lists: Lists, notify: Notify = silent, *, strict: bool = True) -> list[str]:
    """The words of `answers`, `accepted`, `familiar`, `fair`, `all`, `top:N`, `bottom` or a file.

    A word in a file that cannot be played is an error if `strict`, and otherwise a note.
    """
    return read_set(name, lists, notify, "all" if strict else "none")


def read_set(name: str, lists: Lists, notify: Notify, refuse: Refuse) -> list[str]:
    if words := _named(name, lists):
        return words
    from solver.userfiles.wordfile import read_words  # most games need no file, and start sooner

    path, choices = _file(name)
    return read_words(
        path, lists.alphabet, lists.length, notify, refuse=refuse, limit=MAX_WORDS, choices=choices
    )


def read_dated_set(name: str, lists: Lists, notify: Notify, refuse: Refuse) -> Played:
    """Like `read_set`, with the dates that a file gives its words."""
    if words := _named(name, lists):
        return Played({}, words)
    path, choices = _file(name)
    return read_played(path, lists.alphabet, lists.length, notify, refuse, choices)


def _named(name: str, lists: Lists) -> list[str] | None:
    named = {
        "all": (lists.words, ""),
        "answers": (tuple(compress(lists.words, lists.answer)), "these lists have no answer list"),
        "accepted": (tuple(compress(lists.words, lists.accepted)), "these lists accept no word"),
        "bottom": (
            lists.words[_BOTTOM:],
            f"it is the words ranked below {_BOTTOM:,}, and these lists have {len(lists.words):,}",
        ),
    }
    for flag, mask in (("familiar", lists.familiar), ("fair", lists.fair)):
        if Path(name).is_file():  # a user's file called `familiar` or `fair` wins over the flag
            break
        if mask is None:
            named[flag] = (), "these lists were built without that flag"
        else:
            named[flag] = tuple(compress(lists.words, mask)), f"no word of these lists is {flag}"
    if top := re.fullmatch(r"top:([0-9]{1,9})", name.lower()):
        named[top[0]] = lists.words[: int(top[1])], "N is 0"
    if name.lower() in named:
        words, reason = named[name.lower()]
        if not words:
            raise InputError(f"the set '{name}' is empty: {reason}; give another set or a file")
        return list(words)
    return None


def _file(name: str) -> tuple[Path, list[str]]:
    path, choices = split_choice(Path(name))
    if not path.exists():
        raise InputError(
            f"{quote(name, 200)} is not a file, nor one of answers, accepted, familiar, fair, all, "
            "top:N and bottom"
        )
    return path, choices
