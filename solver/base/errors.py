"""The error for input that the user can correct, and helpers for wording messages."""

from collections.abc import Sequence


class InputError(ValueError):
    """Bad input. The message names the place and the fix; commands exit with 2."""


def quote(text: str, limit: int = 40) -> str:
    r"""Show a user's text in a message: short, and with control characters made visible.

    >>> print(quote("a\x1b[2J"))
    'a\x1b[2J'
    """
    return repr(text if len(text) <= limit else text[:limit] + "…")


def plural(count: int, noun: str, ending: str = "s") -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}{ending}"


def listed(things: Sequence[object], most: int = 6) -> str:
    """Name up to `most` things in a phrase, and count the rest.

    >>> listed("abc"), listed("abc", 2)
    ('a, b and c', 'a, b and 1 more')
    """
    shown = [*map(str, things[:most])] or ["none"]
    if len(things) > most:
        shown.append(f"{len(things) - most:,} more")
    return f"{', '.join(shown[:-1])} and {shown[-1]}" if len(shown) > 1 else shown[0]
