"""How often a board with one wrong tile is suspected, and how often a true one is."""

import random
import tempfile
from datetime import date

from benchmarks.measure import PIPELINE, run
from solver import Advice, Options, Row, Solver, load_lists

_SINCE = date(2024, 1, 1)


def _slipped(board: tuple[Row, ...], draw: random.Random) -> tuple[list[Row], tuple[int, int]]:
    row, tile = draw.randrange(len(board)), draw.randrange(len(board[0].word))
    word, marks = board[row]
    marks = marks[:tile] + draw.choice(".yg".replace(marks[tile], "")) + marks[tile + 1 :]
    return [*board[:row], Row(word, marks), *board[row + 1 :]], (row + 1, tile + 1)


def _show(name: str, found: list[bool]) -> None:
    print(f"{name:<58} {sum(found):>5} of {len(found):>5}: {sum(found) / len(found):6.1%}")


def main() -> None:
    answers = [word for day, word in load_lists().days.items() if day >= _SINCE]
    with tempfile.TemporaryDirectory() as out:  # lists that know none of those days
        run((*PIPELINE, "build", "--out", out, "--until", _SINCE))
        lists = load_lists(out)
    familiar = {w for n, w in enumerate(lists.words) if lists.familiar is None or lists.familiar[n]}
    judge, draw = Solver(lists, Options(strategy="tiered")), random.Random(1)
    for opener in (None, "adieu"):
        games = Solver(lists, Options(opener=opener)).simulate(answers).games.values()
        boards = [rows[:played] for rows in games for played in range(1, len(rows))]
        misleading: list[tuple[Advice, tuple[int, int]]] = []
        for slipped, place in (_slipped(board, draw) for board in boards * 2):
            advice = judge.suggest(slipped, 1)
            if advice.remaining and not advice.won and familiar.isdisjoint(advice.candidates):
                misleading.append((advice, place))
        print(f"Opening with {opener or 'its own word'}:")
        _show("true boards that are suspected", [bool(judge.suggest(b, 1).suspect) for b in boards])
        _show(
            "slips that leave only unfamiliar words, suspected",
            [bool(a.suspect) for a, _ in misleading],
        )
        for most in (1, 5):
            named = [
                place in [(d.row, d.tile) for d in a.suspect[:most]] for a, place in misleading
            ]
            _show(f"the same, with the wrong tile among the first {most} named", named)


if __name__ == "__main__":
    main()
