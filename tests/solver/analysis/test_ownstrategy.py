import pytest

from solver import InputError, Options, Solver

ANSWERS = ["crane", "pivot", "watch", "mummy"]


def likeliest(rows, candidates):
    return candidates[0]


@pytest.mark.parametrize("options", [Options(), Options(hard=True)])
def test_a_function_that_asks_the_solver_gets_the_solvers_own_report(lists, options):
    solver = Solver(lists, options)

    def same(rows, candidates):
        return solver.suggest(rows, 1).suggestions[0].word.upper()

    assert solver.simulate(ANSWERS, strategy=same) == solver.simulate(ANSWERS)


def test_it_gets_the_rows_and_the_words_that_fit_and_may_change_them(lists):
    seen = []

    def spoiling(rows, candidates):
        seen.append((rows, [*candidates]))
        return candidates.pop() if rows else "crane"

    solver = Solver(lists, Options(pool=["crane", "crate", "craze", "pivot"]))
    played = solver.simulate(["crate", "crane"], strategy=spoiling)
    assert seen[0][0] == () and sorted(seen[0][1]) == ["crane", "crate", "craze", "pivot"]
    assert seen[1][0] == (("crane", "ggg.g"),) and sorted(seen[1][1]) == ["crate", "craze"]
    assert played.games["crate"][-1].won and len(played.games["crane"]) == 1


def test_dated_answers_and_an_opener(lists):
    solver = Solver(lists, Options(opener="slate"))
    played = solver.simulate({"2026-01-05": "crane"}, strategy=likeliest)
    assert played.games["2026-01-05"][0].word == "slate" and played.bits


@pytest.mark.parametrize(
    ("options", "second", "fault"),
    [
        ({}, "zzzzz", "after crane=..yy.: ZZZZZ is not an accepted guess"),
        ({}, "didnt", "DIDNT is not an accepted guess"),
        ({}, "cat", "'cat' does not have 5 letters"),
        ({}, None, "it returned a NoneType"),
        ({"hard": True}, "pivot", "PIVOT in row 2 breaks the rule of hard mode"),
        ({"block": "p"}, "pivot", "do not allow PIVOT"),
        ({}, "crane", "has not won the game whose answer is NASAL in 100 guesses"),
    ],
)
def test_an_illegal_guess_or_an_endless_game_is_an_error_that_names_it(
    lists, options, second, fault
):
    solver = Solver(lists, Options(**options))
    with pytest.raises(InputError, match="the game whose answer is NASAL") as raised:
        solver.simulate(["crane", "nasal"], strategy=lambda rows, _: second if rows else "crane")
    assert fault in str(raised.value)


def test_its_own_exception_comes_through_with_the_games_name(lists):
    with pytest.raises(IndexError) as raised:
        Solver(lists).simulate(["pivot"], strategy=lambda rows, _: rows[0])
    assert "guess 1 of the game whose answer is PIVOT" in raised.value.__notes__[0]


@pytest.mark.parametrize(("boards", "strategy"), [(1, "minimax"), (2, likeliest)])
def test_what_cannot_be_played_is_refused(lists, boards, strategy):
    with pytest.raises(InputError, match="strategy"):
        Solver(lists, Options(boards=boards)).simulate(ANSWERS, strategy=strategy)
