import random
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Options, Solver, load_lists, mark, word_set
from solver.core.game import Pick
from solver.strategies.familiar import MARGIN, RISK, Priced, arranged
from tests.helpers import FORMAT_1
from tests.solver.strategies.plain import first, small_lists


def order(entries, known, top=9, everyday=(), board=()):
    priced = [Priced(g + 64 * risk, g, risk, Pick(n)) for n, (g, risk) in enumerate(entries)]
    preferred, everyday = (np.isin(range(len(entries)), words) for words in (known, everyday))
    game = SimpleNamespace(preferred=preferred, everyday=everyday & preferred)
    picks = arranged(priced, [SimpleNamespace(game=game, board=board, listable=preferred)], top)
    return [pick.word for pick in picks], [pick.word for pick in picks if pick.best]


@pytest.mark.parametrize(
    ("familiar", "first_word"), [((3.04, 0), 1), ((3.06, 0), 0), ((3.0, 0.002), 0), ((3.0, 0), 1)]
)
def test_a_familiar_word_leads_within_the_margin_and_with_no_more_risk(familiar, first_word):
    assert order([(3.0, 0), familiar], [1]) == ([first_word, 1 - first_word], [0])


def test_the_best_of_all_is_the_only_other_word():
    assert order([(3.0, 0), (3.01, 0), (3.02, 0), (3.03, 0), (3.5, 0)], [3, 4])[0] == [3, 0, 4]


@pytest.mark.parametrize(
    ("base", "board", "words"),
    [(3.049, (), [2, 0, 1]), (3.051, (), [1, 0, 2]), (3.04, "a", [1, 0, 2])],
)
def test_a_base_form_opens_if_it_is_nearly_as_good(base, board, words):
    assert order([(3.0, 0), (3.03, 0), (base, 0)], [1, 2], everyday=[2], board=board)[0] == words


@pytest.mark.parametrize("game", [{}, {"date": "2026-07-01"}, {"date": "2026-12-29"}])
def test_the_opener_is_an_everyday_base_form(booked, game):
    opener = booked.index[Solver(booked, Options(**game)).suggest().suggestions[0].word]
    assert booked.familiar[opener] and booked.base[opener] and not booked.name[opener]


@pytest.mark.parametrize("game", [{}, {"hard": True}, {"rows": 3}, {"date": "2026-07-01"}])
def test_the_list_is_of_known_words_and_its_figures_explain_its_order(lists, game):
    draw, answers, solver = (
        random.Random(1),
        word_set("answers", lists),
        Solver(lists, Options(**game)),
    )
    for guess, answer in (draw.sample(answers, 2) for _ in range(15)):
        shown = solver.suggest([(guess, mark(guess, answer))]).suggestions
        assert all(s.familiar or s.best or s.chance >= 0.01 for s in shown)
        figures = [s.figures for s in shown[not shown[0].best :]]
        for above, below in combinations(figures, 2):
            assert above["expected"] <= below["expected"] or above["risk"] < below["risk"]


@given(st.lists(st.floats(2, 2.2), min_size=1, max_size=9), st.lists(st.integers(0, 8)))
def test_the_first_word_does_not_depend_on_how_many_are_asked_for(costs, known):
    entries = [(cost, 0) for cost in costs]
    words, (best,) = order(entries, known)
    assert (
        {*words} == {best, *known} & {*range(len(costs))}
        and best in words[:2]
        and costs[best] == min(costs)
    )
    assert order(entries, known, 1)[0] == words[:1]


@pytest.mark.parametrize(("chance", "word"), [(0.52, "mills"), (0.53, "hills")])
def test_an_obscure_answer_goes_first_once_it_is_clearly_likelier(lists, chance, word):
    small = small_lists(lists, {"hills": chance, "mills": 1 - chance}, familiar=["mills"])
    assert first(small).word == word


@pytest.mark.parametrize(
    "off", [{"any_word": True}, {"effort": "best"}, {"guesses": ["hills", "mills"]}]
)
def test_what_turns_the_preference_off(lists, off):
    small = small_lists(lists, {"hills": 0.52, "mills": 0.48}, familiar=["mills"])
    assert first(small, **off).word == "hills" and first(small, **off).best


def test_lists_without_the_flag_have_no_preference():
    for suggestion in Solver(load_lists(FORMAT_1)).suggest().suggestions:
        assert suggestion.familiar is None


@pytest.mark.parametrize("hard", [False, True])
def test_on_real_boards_the_best_word_is_shown_and_a_close_familiar_one_leads(lists, hard):
    draw, answers, leads = random.Random(0), word_set("answers", lists), 0
    usual, strict = (Solver(lists, Options(hard=hard, any_word=a)) for a in (False, True))
    for guess, answer in (draw.sample(answers, 2) for _ in range(10)):
        board = [(guess, mark(guess, answer))]
        shown, (best_of_all,) = (
            usual.suggest(board).suggestions,
            strict.suggest(board, 1).suggestions,
        )
        (best,) = (s for s in shown if s.best)
        assert best_of_all.word in [s.word for s in shown]
        assert usual.suggest(board, 1).suggestions[0] == shown[0]
        if shown[0] != best:
            leads += 1
            assert shown[0].familiar and not best.familiar
            assert shown[0].figures["expected"] <= best.figures["expected"] + MARGIN + 1e-4
            assert shown[0].figures["risk"] <= best.figures["risk"] + RISK + 1e-4
    assert leads


def test_a_review_names_an_obscure_word_only_if_it_could_have_won(lists):
    draw, answers, solver = random.Random(1), word_set("answers", lists), Solver(lists)
    replaced = 0
    for game in (draw.sample(answers, 3) for _ in range(14)):
        rows = solver.review(game).rows
        for number, row in enumerate(rows[1:], 1):
            advice = solver.suggest([(r.word, r.marks) for r in rows[:number]], 1)
            assert lists.familiar[lists.index[row.best]] or row.best in advice.candidates
            replaced += row.best != advice.suggestions[0].word
    assert replaced
