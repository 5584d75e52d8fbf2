import random
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from string import ascii_lowercase

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Options, Row, Solver, word_set
from solver.core.board import hints_of, legal_in_hard_mode
from solver.core.feedback import code_of
from solver.core.game import Game
from solver.strategies.search.estimate import LOSS, prices
from solver.strategies.search.nodes import ChildNode, RootNode
from solver.strategies.search.table import least
from tests.helpers import plain_marks
from tests.solver.strategies.plain import first, sizes, small_lists

CLOSE = st.text("abcd", min_size=2, max_size=2).flatmap(
    lambda start: st.sampled_from(["ill", "ell", "all", "ale"]).map(start.__add__)
)


def brute_force(chances, guesses, rows, hard=False):
    """The least expected guesses, plus LOSS for each lost game, by trying everything."""

    def obeys(word, guess, marks):
        shown = Counter(c for c, m in zip(guess, marks, strict=True) if m != ".")
        greens = all(w == g for w, g, m in zip(word, guess, marks, strict=True) if m == "g")
        return greens and not shown - Counter(word)

    @cache
    def cost(words, allowed, rows):
        weight, totals = sum(chances[word] for word in words), []
        for guess in allowed:
            groups = defaultdict(list)
            for word in words:
                groups[plain_marks(guess, word)].append(word)
            if groups.pop("ggggg", None) or len(groups) > 1:
                later = {
                    m: tuple(w for w in allowed if not hard or obeys(w, guess, m)) for m in groups
                }
                totals.append(sum(cost(tuple(g), later[m], rows - 1) for m, g in groups.items()))
        return weight * (1 + LOSS * (rows == 0)) + min(totals)

    return cost(tuple(chances), tuple(guesses), rows)


@given(
    weights=st.dictionaries(CLOSE, st.sampled_from([1, 2, 4, 16]), min_size=2, max_size=8),
    probes=st.lists(st.text("abcdeil", min_size=5, max_size=5), max_size=5),
    used=st.integers(0, 5),
    hard=st.booleans(),
)
def test_search_is_exact_on_few_words(lists, weights, probes, used, hard):
    chances = {word: weight / sum(weights.values()) for word, weight in weights.items()}
    small = small_lists(lists, chances)
    guesses = sorted({*chances, *probes})
    best = first(small, *["zzzzz=....."] * used, guesses=guesses, hard=hard).figures
    exact = brute_force(chances, guesses, 6 - used, hard)
    assert best["expected"] + LOSS * best["risk"] == pytest.approx(exact, abs=0.005)


def test_search_prefers_not_losing_when_the_last_rows_near(lists):
    fits = np.isin(lists.words, ["hills", "mills", "bills"])
    likelihood = np.where(np.array(lists.words) == "hills", 0.8, 0.1)
    rows = [f"{word}=.gggg" for word in ("zills", "zills", "zills", "zills")]
    skewed = replace(lists, likelihood=np.where(fits, likelihood, 1e-12))
    assert first(skewed, *rows[:1]).word == "hills"
    careful = first(skewed, *rows)
    assert len(sizes(careful.word, ["hills", "mills", "bills"])) == 3
    assert first(skewed, *rows, rows[0]).word == "hills"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "most", "unfamiliar"),
    [({}, 3.455, 0.1), ({"any_word": True}, 3.44, 1), ({"hard": True}, 3.6, 0.1)],
)
def test_search_on_the_original_answers_and_with_less_effort(booked, options, most, unfamiliar):
    lists = booked
    played, quick = (
        Solver(lists, Options(effort=effort, **options)).simulate(word_set("answers", lists))
        for effort in ("normal", "quick")
    )
    result = played.to_json()
    assert result["mean"] <= most and result["win6"] == 1
    lost = sum(len(rows) > 6 for rows in quick.games.values())
    assert result["total"] <= quick.to_json()["total"] + LOSS * lost
    known = [
        lists.familiar[lists.index[row.word]] for rows in played.games.values() for row in rows
    ]
    assert 1 - np.mean(known) <= unfamiliar


@pytest.mark.parametrize(("rows", "used"), [(None, 5), (7, 6), (2, 1)])
def test_the_last_row_goes_to_a_word_that_may_win_and_then_the_game_is_lost(lists, rows, used):
    solver = Solver(lists, Options(rows=rows, pool=["bills", "fills", "hills", "mills"]))
    before, last, after = (solver.suggest(["zills=.gggg"] * n) for n in (used - 1, used, used + 1))
    assert not before.suggestions[0].candidate and before.suggestions[0].figures["risk"] == 0
    assert last.suggestions[0].candidate and last.suggestions[0].figures["risk"] == 0.75
    assert {suggestion.figures["risk"] for suggestion in after.suggestions} == {1}
    assert "--rows" in after.notes[0] and not last.notes


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("shape", [(20, 5000), (190, 900), (250, 1100), (900, 40)])
def test_a_table_costs_the_same_in_blocks_as_one_guess_at_a_time(lists, monkeypatch, hard, shape):
    monkeypatch.setattr("solver.strategies.search.table._CELLS", 99_000 if shape[0] < 900 else 9000)
    board = RootNode(Game(lists, Options(hard=hard)).position([Row("qajaq", ".....")]))
    guesses = board.guesses[: shape[1]]
    table = board.table(guesses, shape[0])
    for column in range(0, len(guesses), 37):
        alone = board.table(guesses[column : column + 1], shape[0]).option(0)
        assert table.costs[column] == table.option(column).cost == alone.cost


def test_a_trap_does_not_make_a_useless_guess_look_best(lists):
    solver = Solver(lists, Options(hard=True, effort="quick"))
    rows = solver.review(["fells", "kraut", "serrs"]).rows
    assert all(1 <= row.expected < 10 for row in rows)


def test_more_effort_plays_no_worse(lists):
    draw = random.Random(0)
    words = sorted({"".join(draw.choices(ascii_lowercase, k=5)) for _ in range(300)})
    small = small_lists(lists, words)
    solvers = (Solver(small, Options(effort=effort)) for effort in ("quick", "normal", "best"))
    quick, normal, best = (solver.simulate(words).to_json()["total"] for solver in solvers)
    assert quick >= normal >= best and quick > best


@pytest.mark.slow
def test_a_clone_wins_on_obscure_words(lists):
    played = Solver(lists, Options(clone=True)).simulate(word_set("bottom", lists)[::8])
    assert played.to_json()["win6"] >= 0.98


@given(st.lists(st.sampled_from([0.0, 1.0, 2.0, np.inf]), min_size=1), st.integers(1, 9))
def test_the_least_costs_keep_their_order_among_equals(costs, count):
    expected = sorted(range(len(costs)), key=costs.__getitem__)[:count]
    assert least(np.array(costs), count).tolist() == expected


def plain_cost(guess, words, weights, rows, hard):
    price, seen, cost = prices(rows - 1, 5).cost, Counter(), 0
    for word, weight in zip(words, weights, strict=True):
        marks = plain_marks(guess, word)
        seen[marks] += word != guess
        place = seen[marks]
        trapped = hard and marks.count("g") == 4
        cost += weight * (place + LOSS * (place >= rows) if trapped else price[place])
    return cost


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_a_later_position_shortlists_the_cheapest_legal_guesses(lists, hard, seed):
    draw = random.Random(seed)
    words = sorted({"".join(draw.choices("abcde", k=5)) for _ in range(300)})
    small = small_lists(lists, {word: draw.random() for word in words})
    position = Game(small, Options(hard=hard)).position(())
    board, ranked = RootNode(position), [small.words[n] for n in position.candidates]
    groups = defaultdict(list)
    for number, word in enumerate(ranked):
        groups[plain_marks("abcde", word)].append(number)
    marks, group = max(groups.items(), key=lambda item: len(item[1]))
    hints = hints_of(bytes(range(5)), code_of(marks)) if hard else frozenset()
    later = ChildNode(board, tuple(group), 4, hints)

    legal = legal_in_hard_mode([Row("abcde", marks)] * hard, board.candidates)
    left = [ranked[n] for n in group]
    costs = {
        n: plain_cost(guess, left, later.weights, 4, hard)
        for n, guess in enumerate(ranked)
        if legal[n] and (guess in left or len(sizes(guess, left)) > 1)
    }
    expected = sorted(costs.items(), key=lambda item: item[1])[:5]
    assert [(option.guess, option.cost) for option in later.shortlist(5)] == expected
