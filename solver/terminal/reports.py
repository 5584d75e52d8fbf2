"""Finished games as text: one game, its review, many games, and openers compared."""

import math
import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING

from solver.analysis.messages import Message
from solver.analysis.review import Review
from solver.analysis.simulate import Simulation, answers_of
from solver.base.alphabet import Alphabet
from solver.base.errors import plural
from solver.core.board import ROWS, Row
from solver.core.lists import Lists
from solver.terminal.text import WIDTH, board, columns

if TYPE_CHECKING:
    from solver.analysis.openers import Opener

_BAR = 40


def game(rows: Sequence[Row], limit: int, lists: Lists) -> str:
    respelt = [lists.named(word) for word in answers_of(rows) if word in lists.respelt]
    named = f": {', '.join(respelt)}" if respelt else ""
    late = f", which is past the {plural(limit, 'row')}" if len(rows) > limit else ""
    return (
        f"{board(rows, lists.alphabet)}\nSolved in {plural(len(rows), 'guess', 'es')}{late}{named}."
    )


def review(review: Review, lists: Lists) -> str:
    upper = lists.alphabet.upper
    table = [["guess", "marks", "before", "after", "solver's", "cost", "luck"]]
    for row in review.rows:
        counts = f"{row.before:,}", f"{row.after:,}"
        verdict = upper(row.best), f"{row.cost:.2f}", f"{row.luck_guesses:+z.2f}"
        table.append([upper(row.word), row.marks, *counts, *verdict])
    outcome = f"found in {len(review.rows)}" if review.won else "not found"
    key = textwrap.fill(f"Before and after count the words left. {Message('review_help')}", WIDTH)
    lines = [
        f"{lists.named(review.answer)} was {outcome}.",
        *review.verdict,
        textwrap.fill(review.account, WIDTH),
        "",
        columns(table),
        "",
        key,
    ]
    return "\n".join(lines)


def simulation(simulation: Simulation, alphabet: Alphabet) -> str:
    upper = alphabet.upper
    result = simulation.to_json()
    lines = [
        f"{plural(result['games'], 'game')}, {plural(result['total'], 'guess', 'es')}: "
        f"mean {result['mean']:.4f}, {result['won']:.2%} {_won_in(simulation.rows)}, "
        f"worst {result['worst']}"
    ]
    if simulation.bits is not None:
        lines.append(f"Surprise: {simulation.bits:.2f} bits an answer; fewer is better.")
    tallest = max(result["distribution"].values())
    for guesses, count in result["distribution"].items():
        lines.append(f"{guesses:>3} {count:>7,} {'#' * math.ceil(_BAR * count / tallest)}".rstrip())
    games = ((word.replace(",", "+"), count) for word, count in simulation.hardest())
    hardest = ", ".join(f"{upper(word)} ({count})" for word, count in games)
    return "\n".join([*lines, textwrap.fill(f"Hardest: {hardest}", WIDTH, break_long_words=False)])


def openers(openers: Sequence["Opener"], rows: int, alphabet: Alphabet) -> str:
    table = [["opener", "mean", _won_in(rows), "worst"]]
    table += (
        [alphabet.upper(o.word), f"{o.mean:.4f}", f"{o.won:.2%}", str(o.worst)] for o in openers
    )
    return f"{columns(table)}\nEach was played on {plural(openers[0].games, 'answer')}."


def _won_in(rows: int) -> str:
    return f"won in {'six' if rows == ROWS else rows}"
