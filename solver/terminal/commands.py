"""The commands that print one result."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from solver.analysis.advice import rounded
from solver.analysis.messages import Message
from solver.analysis.simulate import answers_of
from solver.base.errors import InputError
from solver.core.sets import read_dated_set, word_set
from solver.engine import GAMES, TOP, Solver
from solver.format.days import Days
from solver.terminal import reports, text
from solver.terminal.progress import note, progress


class Result(NamedTuple):
    data: dict[str, Any]  # for --json
    shown: str
    notes: Sequence[str]
    status: int = 0


def top_of(args: Namespace, default: int = TOP) -> int:
    if args.top is not None and args.top < 1:
        raise InputError(f"top is {args.top}; ask for at least 1 suggestion")
    return int(args.top or default)


def _suggest(solver: Solver, args: Namespace) -> Result:
    with progress("thinking") as report:
        advice = solver.suggest(args.words, top_of(args), report)
    shown = text.advice(advice, solver.lists)
    return Result(advice.to_json(), shown, advice.notes, 1 if advice.conflict else 0)


def _find(solver: Solver, args: Namespace) -> Result:
    if len(args.words) > 1:
        raise InputError(
            f"find takes one pattern, not {len(args.words)}; if the shell took its ? for file "
            "names, put it in quotation marks or write . for ?"
        )
    asked = "".join(args.words), "".join(args.has), "".join(args.without)
    found = solver.find(*asked)
    every = Solver(solver.lists, replace(solver.options, allow_offensive=True)).find(*asked)
    notes = list(solver.notes)
    if hidden := len(every) - len(found):
        notes.append(Message("hidden", count=hidden))
    listed = [*found.items()][: top_of(args, len(found))]
    data = {"words": [word for word, _ in listed], "chances": [rounded(c) for _, c in listed]}
    if not found:
        return Result(data, "No word matches.", notes, 1)
    heading = f"{len(found):,} words match" if len(found) > 1 else "1 word matches"
    heading += f"; the likeliest {len(listed):,}:" if len(listed) < len(found) else ":"
    return Result(data, f"{heading}\n{text.word_list(listed, solver.lists.alphabet)}", notes)


def _play(solver: Solver, args: Namespace) -> Result:
    rows = solver.play(" ".join(args.words))
    data = {
        "answer": ",".join(answers_of(rows)),
        "guesses": len(rows),
        "rows": [row._asdict() for row in rows],
    }
    shown = reports.game(rows, solver.options.row_limit, solver.lists)
    return Result(data, shown, solver.notes)


def _review(solver: Solver, args: Namespace) -> Result:
    with progress("reviewing", len(args.words), "rows") as report:
        review = solver.review(args.words, args.answer, report)
    return Result(review.to_json(), reports.review(review, solver.lists), review.notes)


def _simulate(solver: Solver, args: Namespace) -> Result:
    answers, alphabet = _answers(args.answers, solver), solver.lists.alphabet
    most = len(set(answers))
    count = (args.games or GAMES) if solver.options.boards > 1 else min(args.games or most, most)
    with progress("playing", count, "games") as report:
        played = solver.simulate(answers, report, args.games)
    where = "the pool lacks" if solver.options.pool else "the lists lack"
    lacking = f"{where} these answers: {', '.join(map(alphabet.upper, played.unknown))}"
    if not played.games:
        raise InputError(f"there is no game to play, as {lacking}; add them with --pool")
    notes = list(played.notes)
    if played.unknown:
        notes.append(lacking)
    if len(played.games) < (args.games or 0):
        notes.append(f"there are only {len(played.games):,} games to draw, so each is played once")
    return Result(played.to_json(), reports.simulation(played, alphabet), notes)


def _answers(name: str, solver: Solver) -> list[str] | Days:
    """The answers to simulate. In the daily game they keep their dates, if the file has them."""
    if not solver.date:
        return word_set(name, solver.lists, note)
    days, undated, doubt = read_dated_set(name, solver.lists, note, "all")
    if doubt or (days and undated):
        raise InputError(doubt or f"{name}: only some words have a date; give one to each")
    if not (days or undated):
        raise InputError(f"{name}: it holds no answer; add rows such as 2025-01-07,atlas")
    if undated:
        note(f"{name} has no dates, so each word is played as the answer of {solver.date}")
    return days or undated


def _openers(solver: Solver, args: Namespace) -> Result:
    with progress("playing", len(set(args.words)) or top_of(args), "openers") as report:
        openers = solver.openers(args.words, top_of(args), report)
    if not openers:
        raise InputError("no guess is allowed; unblock a letter, or name the words to compare")
    upper = solver.lists.alphabet.upper
    unlisted = (opener.word for opener in openers if opener.word not in solver.lists.index)
    notes = [f"{upper(word)} is not in the lists; it is played all the same" for word in unlisted]
    data = {"openers": [*map(asdict, openers)], "rows": solver.options.row_limit}
    shown = reports.openers(openers, solver.options.row_limit, solver.lists.alphabet)
    return Result(data, shown, [*solver.notes, *notes])


COMMANDS: dict[str, Callable[[Solver, Namespace], Result]] = {
    "suggest": _suggest,
    "find": _find,
    "play": _play,
    "review": _review,
    "simulate": _simulate,
    "openers": _openers,
}
