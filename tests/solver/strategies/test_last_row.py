"""On the last row, every strategy offers only words that can win."""

import pytest

from solver import Options, Solver, mark
from solver.analysis.advice import NO_GUESS
from solver.core.options import STRATEGIES

TRAP = [("catch", ".gggg")]
every_strategy = pytest.mark.parametrize("strategy", STRATEGIES)


def offered(lists, rows, /, **options):
    return Solver(lists, Options(**options)).suggest(rows, top=12).suggestions


@every_strategy
@pytest.mark.parametrize("options", [{}, {"hard": True}, {"block": "m"}, {"any_word": True}])
def test_every_suggestion_can_win(lists, strategy, options):
    suggestions = offered(lists, TRAP, strategy=strategy, rows=2, **options)
    assert suggestions and all(s.candidate for s in suggestions)


@every_strategy
def test_the_only_row_is_the_last(lists, strategy):
    pool = ["batch", "hatch", "latch", "match"]
    assert {s.word for s in offered(lists, [], strategy=strategy, rows=1, pool=pool)} == {*pool}


@every_strategy
def test_an_earlier_row_may_still_probe(lists, strategy):
    assert not offered(lists, TRAP, strategy=strategy, rows=3)[0].candidate


def test_a_lost_game_may_probe_again(lists):
    pool = ["batch", "hatch", "latch", "match", "patch", "watch"]
    assert not offered(lists, TRAP, rows=1, pool=pool)[0].candidate
    # The figures on the last row count on that: a miss, then a probe, and then the answer.
    assert offered(lists, TRAP, rows=2, pool=pool)[0].figures["expected"] < 3


@every_strategy
def test_nothing_is_offered_if_every_word_that_can_win_is_blocked(lists, strategy):
    advice = Solver(lists, Options(strategy=strategy, rows=2, block="t")).suggest(TRAP)
    assert not advice.suggestions and NO_GUESS in advice.notes


@every_strategy
@pytest.mark.parametrize("rows", [1, 2])
def test_a_game_ends_although_its_answer_is_blocked(lists, strategy, rows):
    pool = ["batch", "hatch", "latch", "match"]
    solver = Solver(lists, Options(strategy=strategy, rows=rows, block="t", pool=pool))
    assert [game[-1].word for game in solver.simulate(pool).games.values()] == pool


@pytest.mark.parametrize("answers", [("match", "catch"), ("match", "latch")])
def test_on_several_boards_every_suggestion_can_solve_one(lists, answers):
    rows = [("catch", ",".join(mark("catch", answer) for answer in answers))]
    suggestions = offered(lists, rows, boards=2, rows=2)
    assert suggestions and all(s.candidate for s in suggestions)
