"""Results as text for a terminal. Colour is an extra: the marks are always written out."""

import textwrap
from collections.abc import Sequence

from solver.analysis.advice import Advice
from solver.analysis.review import Review
from solver.analysis.simulate import Simulation
from solver.core.board import ROWS, Row
from solver.reader.alphabet import Alphabet
from solver.terminal import colour

FEW = 20
_STYLES = {"g": "1;30;42", "y": "1;30;43", ".": "1;97;100"}
_FRAMES = {"g": "[{}]", "y": "({})", ".": " {} "}
_FIGURES = {
    "expected": ("guesses", "{:.2f}"),
    "risk": ("may lose", "{:.1%}"),
    "worth": ("worth", "{:.0f}"),
    "left": ("words left", "{:.2f}"),
    "largest": ("worst case", "{:,}"),
}
_BAR = 40


def plural(count: int, noun: str, ending: str = "s") -> str:
    return f"{count:,} {noun}{ending * (count != 1)}"


def percent(chance: float) -> str:
    """
    >>> percent(0), percent(0.00001), percent(0.25), percent(0.99999), percent(1)
    ('-', '<0.1%', '25.0%', '>99.9%', '100.0%')
    """
    if chance < 0.0005:
        return "<0.1%" if chance else "-"
    return ">99.9%" if 0.9995 <= chance < 1 else f"{chance:.1%}"


def tiles(row: Row, alphabet: Alphabet) -> str:
    """[G]reen tiles are in brackets, and (Y)ellow ones in parentheses."""
    coloured, word = colour.is_shown(), alphabet.upper(row.word)
    framed = ((_FRAMES[m].format(c), m) for c, m in zip(word, row.marks, strict=True))
    return "".join(f"\x1b[{_STYLES[m]}m{tile}\x1b[0m" if coloured else tile for tile, m in framed)


def board(rows: Sequence[Row], alphabet: Alphabet) -> str:
    lines = (
        f"{n:>2}  {tiles(row, alphabet)}  {alphabet.upper(row.word)} {row.marks}"
        for n, row in enumerate(rows, 1)
    )
    return "\n".join(lines)


def columns(table: Sequence[Sequence[str]]) -> str:
    """The first column to the left, and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in table
    )


def advice(advice: Advice, alphabet: Alphabet) -> str:
    upper = alphabet.upper

    def dated(word: str) -> str:
        """Its spaces do not break, until the text has been wrapped."""
        return upper(word) + (
            f"\xa0(played\xa0{advice.played[word]})" if word in advice.played else ""
        )

    if advice.conflict:
        slips = [doubt.message for doubt in advice.conflict.doubtful[:5]]
        fallback = ["No single tile explains it: check each word and its marks."]
        return "\n".join(["No word fits.", advice.conflict.message, *(slips or fallback)])
    if advice.won:
        return f"Solved: {upper(advice.solution or '')}."
    parts = [f"{plural(advice.remaining, 'word')} left."]
    if advice.solution:
        parts = [f"The answer is {dated(advice.solution)}."]
        if others := [upper(word) for word in advice.candidates if word != advice.solution]:
            parts.append(f"Not accepted by the game, but also fitting: {', '.join(others)}.")
        return "\n".join(parts).replace("\xa0", " ")
    if len(advice.candidates) <= FEW:
        words = f"{parts[0][:-1]}: {', '.join(map(dated, advice.candidates))}"
        parts = [textwrap.fill(words, 80, break_on_hyphens=False).replace("\xa0", " ")]
    if advice.suggestions:
        names = [
            n for n in _FIGURES if any(s.figures.get(n, 0) >= 0.0005 for s in advice.suggestions)
        ]
        table = [["guess", "chance", *(_FIGURES[name][0] for name in names)]]
        for s in advice.suggestions:
            figures = (_FIGURES[n][1].format(s.figures[n]) if n in s.figures else "" for n in names)
            table.append([upper(s.word), percent(s.chance), *figures])
        if any(s.word in advice.played for s in advice.suggestions):
            days = ["played", *(str(advice.played.get(s.word, "")) for s in advice.suggestions)]
            table = [[*row, day] for row, day in zip(table, days, strict=True)]
        parts.append(columns(table))
    return "\n".join(parts)


def game(rows: Sequence[Row], alphabet: Alphabet) -> str:
    late = f", which is past the {ROWS} rows" if len(rows) > ROWS else ""
    return f"{board(rows, alphabet)}\nSolved in {plural(len(rows), 'guess', 'es')}{late}."


def review(review: Review, alphabet: Alphabet) -> str:
    upper = alphabet.upper
    table = [["guess", "marks", "before", "after", "solver's", "cost", "luck"]]
    for row in review.rows:
        counts = f"{row.before:,}", f"{row.after:,}"
        verdict = upper(row.best), f"{row.cost:.2f}", f"{row.luck:.0%}"
        table.append([upper(row.word), row.marks, *counts, *verdict])
    outcome = f"found in {len(review.rows)}" if review.won else "not found"
    return (
        f"{columns(table)}\n{upper(review.answer)} was {outcome}. Before and after count the words "
        "left.\nCost is in expected guesses, against the solver's word. Luck is 50% on average."
    )


def simulation(simulation: Simulation, alphabet: Alphabet) -> str:
    upper = alphabet.upper
    result = simulation.to_json()
    lines = [
        f"{plural(result['games'], 'game')}, {plural(result['total'], 'guess', 'es')}: "
        f"mean {result['mean']:.4f}, {result['win6']:.2%} won in six, worst {result['worst']}"
    ]
    if simulation.bits is not None:
        lines.append(f"Surprise: {simulation.bits:.2f} bits an answer; fewer is better.")
    tallest = max(result["distribution"].values())
    for guesses, count in result["distribution"].items():
        lines.append(f"{guesses:>3} {count:>7,} {'#' * -(-_BAR * count // tallest)}".rstrip())
    hardest = ", ".join(f"{upper(word)} ({count})" for word, count in simulation.hardest())
    return "\n".join([*lines, textwrap.fill(f"Hardest: {hardest}", 80)])
