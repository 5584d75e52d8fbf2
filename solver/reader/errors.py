"""The one error that a user can put right by changing what they gave us."""


class InputError(ValueError):
    """Bad input. The message names the place and the fix; commands exit with 2."""


def quote(text: str, limit: int = 40) -> str:
    r"""Show a user's text in a message: short, and with control characters made visible.

    >>> print(quote("a\x1b[2J"))
    'a\x1b[2J'
    """
    return repr(text if len(text) <= limit else text[:limit] + "…")
