"""Marks as people type or paste them."""

import re

from solver.base.errors import InputError, quote

FORMS = (
    "g y . (green, yellow, grey), H h . (H green, h yellow), 2 1 0, or shared squares "
    "(🟩🟨⬛, 🟩🟨⬜ or 🟧🟦⬛); b, x, - and _ are also grey"
)

_GREYS = ".bBxX-_0⬛⬜"
# (green, yellow) in each notation. A row may not mix them, or a typo could pass for a mark.
_NOTATIONS = (("gG", "yY"), ("H", "h"), ("2", "1"), ("🟩", "🟨"), ("🟧", "🟦"))
# Slack writes a square as :large_green_square: or :black_large_square:, Discord as :green_square:.
_NAMED = re.compile(r":(?:large_)?(green|yellow|orange|blue|black|white)(?:_large)?_square:")
_SQUARES = {
    "green": "🟩",
    "yellow": "🟨",
    "orange": "🟧",
    "blue": "🟦",
    "black": "⬛",
    "white": "⬜",
}


def parse_marks(text: str, length: int) -> str:
    """Marks in any notation, rewritten as `g`, `y` and `.`.

    >>> parse_marks("Hh-_x", 5), parse_marks("🟧🟦⬜️⬜️⬜️", 5), parse_marks("2 1 0 0 0", 5)
    ('gy...', 'gy...', 'gy...')
    >>> parse_marks(":large_green_square::black_large_square: :yellow_square:", 3)
    'g.y'
    """
    tiles = _NAMED.sub(lambda name: _SQUARES[name[1]], text)
    tiles = re.sub(r"[\s,\ufe0e\ufe0f\u200b]", "", tiles).replace("…", "...")
    for greens, yellows in _NOTATIONS:
        if not tiles.strip(greens + yellows + _GREYS):
            if len(tiles) != length:
                raise InputError(f"{quote(text)} has {len(tiles)} marks, not {length}. Use {FORMS}")
            return "".join("g" if t in greens else "y" if t in yellows else "." for t in tiles)
    stray = tiles.strip(_GREYS + "".join(green + yellow for green, yellow in _NOTATIONS))
    problem = f"has {quote(stray[0])}, which is not a mark" if stray else "mixes notations"
    raise InputError(f"{quote(text)} {problem}. Use one of: {FORMS}")
