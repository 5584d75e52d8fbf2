"""The official game's puzzle numbers, one for each day."""

import re
from datetime import date, timedelta

from solver.base.errors import InputError, quote

FIRST_DAY = date(2021, 6, 19)  # of puzzle 0
NUMBER = r"\d{1,2}[,.'\u00a0\u202f ]\d{3}|\d{1,5}"  # such as 284, 1,837 or 1.837


def puzzle_date(number: str) -> date:
    """The day on which the puzzle with this number was played.

    >>> str(puzzle_date("284")), str(puzzle_date("#1,837"))
    ('2022-03-30', '2026-06-30')
    """
    if not re.fullmatch(rf"#?({NUMBER})", number.strip()):
        raise InputError(f"{quote(number)} is not a puzzle's number; 0 was {FIRST_DAY}")
    return FIRST_DAY + timedelta(int(re.sub(r"\D", "", number)))
