"""Boards and advice as text. Colour is an extra: the marks are always written out."""

import textwrap
from collections.abc import Sequence

from solver.analysis.advice import Advice, Suggestion, rounded
from solver.analysis.messages import Message
from solver.base.alphabet import Alphabet
from solver.base.errors import plural
from solver.core.board import Row
from solver.core.lists import Lists
from solver.strategies.familiar import MARGIN, OPENER_MARGIN
from solver.terminal import colour

WIDTH = 80
FEW, _LIKELIEST = 20, 10
_FEW_EACH = 6  # words shown for each of several boards
REPEATS = """\
A repeated letter is coloured only as often as the answer has it: greens first,
then yellows from the left. If the answer is CRANE, EERIE gets ..y.g: the last E
is green, and the other two are grey. If it is ABIDE, SPEED gets ..y.y: only the
first E is yellow. So a grey tile can mean "no more of this letter"."""
_STYLES = {"g": "1;30;42", "y": "1;30;43", ".": "1;97;100"}
_FRAMES = {"g": "[{}]", "y": "({})", ".": " {} "}
_FIGURES = {
    "expected": ("guesses", "{:.2f}"),
    "risk": ("may lose", "{:.2%}"),
    "worth": ("worth", "{:.0f}"),
    "left": ("words left", "{:.2f}"),
    "largest": ("worst case", "{:,}"),
    "price": ("price", "{:.2f}"),
}


def percent(chance: float) -> str:
    """A chance as a percentage, never rounded to look impossible or certain.

    >>> percent(0), percent(0.00001), percent(0.25), percent(0.9999), percent(1)
    ('-', '<0.1%', '25.0%', '>99.9%', '100.0%')
    """
    chance = rounded(chance)  # as in a suggestion, so one word never shows two percentages
    if chance < 0.0005:
        return "<0.1%" if chance else "-"
    return ">99.9%" if 0.9995 <= chance < 1 else f"{chance:.1%}"


def tiles(row: Row, alphabet: Alphabet) -> str:
    coloured, word = colour.is_shown(), alphabet.upper(row.word)
    framed = ((_FRAMES[m].format(c), m) for c, m in zip(word, row.marks, strict=True))
    return "".join(f"\x1b[{_STYLES[m]}m{tile}\x1b[0m" if coloured else tile for tile, m in framed)


def board(rows: Sequence[Row], alphabet: Alphabet) -> str:
    """The rows as text. Several boards stand side by side, wrapping at the screen's width."""
    if "," not in rows[0].marks:
        return "\n".join(
            f"{n:>2}  {tiles(row, alphabet)}  {alphabet.upper(row.word)} {row.marks}"
            for n, row in enumerate(rows, 1)
        )
    boards = [*enumerate(zip(*(row.marks.split(",") for row in rows), strict=True), 1)]
    width = 3 * len(rows[0].word)
    across, bands = (WIDTH - 2) // (width + 2), []
    for band in (boards[start : start + across] for start in range(0, len(boards), across)):
        lines = [["  ", *(f" Board {number}".ljust(width) for number, _ in band)]]
        for n, (word, _) in enumerate(rows):
            if any(marks[n] for _, marks in band):
                cells = (marks[n] and tiles(Row(word, marks[n]), alphabet) for _, marks in band)
                lines.append([f"{n + 1:>2}", *(cell.ljust(width) for cell in cells)])
        bands.append("\n".join("  ".join(line).rstrip() for line in lines))
    return "\n\n".join(bands)


def columns(table: Sequence[Sequence[str]]) -> str:
    """A table as text, with the first column aligned left and the others right."""
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in table
    )


def word_list(words: Sequence[tuple[str, float]], alphabet: Alphabet) -> str:
    """Words with their chances, in rows that are read across."""
    cells = [f"{alphabet.upper(word)} {percent(chance):>6}" for word, chance in words]
    across = (WIDTH + 3) // (len(cells[0]) + 3)
    return "\n".join("   ".join(cells[n : n + across]) for n in range(0, len(cells), across))


def advice(advice: Advice, lists: Lists) -> str:
    if advice.boards:
        left = [_words_left(board, lists, _FEW_EACH, _FEW_EACH) for board in advice.boards]
        lines = [f"Board {number}: {words}" for number, words in enumerate(left, 1)]
        is_alike = all(board == advice.boards[0] for board in advice.boards)
        parts = [
            _wrapped(line, "  ") for line in ([f"Each board: {left[0]}"] if is_alike else lines)
        ]
        if advice.won:
            parts.append("Every board is solved.")
    else:
        parts = [_wrapped(_words_left(advice, lists, FEW, _LIKELIEST))]
    if advice.suggestions and not advice.solution:
        parts.append(_guesses(advice, lists.alphabet))
    return "\n".join(parts)


def _wrapped(text: str, indent: str = "") -> str:
    """Wrap lines that have no-break spaces, which keep each word beside its chance."""
    lines = (
        textwrap.fill(line, WIDTH, subsequent_indent=indent, break_on_hyphens=False)
        if "\xa0" in line
        else line
        for line in text.replace("\n", f"\n{indent}").split("\n")
    )
    return "\n".join(lines).replace("\xa0", " ")


def _words_left(advice: Advice, lists: Lists, few: int, likeliest: int) -> str:
    """The status of one board. It lists all the words left if they are few, else the likeliest."""
    upper = lists.alphabet.upper

    def played(word: str) -> str:
        return f"\xa0(played\xa0{advice.played[word]})" if word in advice.played else ""

    if advice.conflict:
        slips = [doubt.message for doubt in advice.conflict.doubtful[:5]]
        fallback = ["No single tile explains it: check each word and its marks."]
        return "\n".join(["No word fits.", advice.conflict.message, *(slips or fallback)])
    if advice.won:
        return f"Solved: {lists.named(advice.solution or '')}."
    if advice.solution and not advice.suspect:
        parts = [f"The answer is {lists.named(advice.solution)}{played(advice.solution)}."]
        if others := [upper(word) for word in advice.candidates if word != advice.solution]:
            parts.append(f"Not accepted by the game, but also fitting: {', '.join(others)}.")
        return "\n".join(parts)
    rare = set(advice.rare)
    common = [
        pair for pair in zip(advice.candidates, advice.chances, strict=True) if pair[0] not in rare
    ]
    is_all = len(common) <= few
    shown = common if is_all else common[:likeliest]
    words = ", ".join(f"{upper(word)}\xa0{percent(chance)}{played(word)}" for word, chance in shown)
    if is_all and rare:
        words += f", and\xa0{plural(len(rare), 'rare word')}"
    left = f"{plural(advice.remaining, 'word')} left{':' if is_all else '. Likeliest:'} {words}"
    slips = [doubt.message for doubt in advice.suspect[:5]]
    return "\n".join([Message("suspect"), *slips, left]) if slips else left


def _leads_as_known(first: Suggestion, second: Suggestion | None = None) -> bool:
    """Whether the first word leads because it is familiar, and not because --opener named it."""
    if not (second and second.best and first.familiar):
        return False
    behind = first.figures.get("expected", 0) - second.figures.get("expected", 0)
    return behind <= MARGIN + OPENER_MARGIN


def _guesses(advice: Advice, alphabet: Alphabet) -> str:
    suggestions = advice.suggestions
    names = [n for n in _FIGURES if any(s.figures.get(n) for s in suggestions)]
    table = [["guess", "chance", *(_FIGURES[name][0] for name in names)]]
    for s in suggestions:
        figures = (_FIGURES[n][1].format(s.figures[n]) if n in s.figures else "" for n in names)
        table.append([alphabet.upper(s.word), percent(s.chance), *figures])
    if any(s.word in advice.played for s in suggestions):
        days = ["played", *(str(advice.played.get(s.word, "")) for s in suggestions)]
        table = [[*row, day] for row, day in zip(table, days, strict=True)]
    lines = columns(table).split("\n")
    for number, s in enumerate(suggestions, 1):
        remark = "best" if s.best and number > 1 else ""
        if number == 1 and _leads_as_known(*suggestions[:2]):
            remark = "better known"
        if s.familiar is False:
            remark = "best, but less known" if s.best else "less known"
        if remark:
            lines[number] = f"{lines[number]:<{len(lines[0])}}  <- {remark}"
    return "\n".join(lines)
