import numpy as np
import pytest

from solver import Options, Solver, word_set
from solver.core.feedback import Words, feedback
from solver.strategies import minimax
from tests.solver.strategies.plain import sizes, small_lists


def plain_ranking(guesses, pool):
    """Every guess that gets anywhere, best first, with its largest group."""
    largest = {word: max(sizes(word, pool)) for word in {*guesses, *pool}}
    useful = [word for word, size in largest.items() if size < len(pool) or word in pool]
    return [(w, largest[w]) for w in sorted(useful, key=lambda w: (largest[w], w not in pool, w))]


def ranking(lists, top=12, **options):
    solver = Solver(lists, Options(strategy="minimax", allow_offensive=True, **options))
    return [(s.word, s.figures["largest"]) for s in solver.suggest(top=top).suggestions]


def test_minimax_openers_are_the_best_of_every_accepted_word(lists):
    pool = word_set("answers", lists)
    guesses = sorted({*pool, *word_set("accepted", lists)})
    codes = feedback(*(Words.spell(words, lists.alphabet.letters) for words in (guesses, pool)))
    largest = [np.bincount(column).max() for column in codes.T]
    answers = set(pool)
    expected = sorted(zip(guesses, largest, strict=True), key=lambda e: (e[1], e[0] not in answers))
    assert ranking(lists, pool=pool) == expected[:12]
    assert dict(expected[:12])["raise"] == pytest.approx(168, abs=3)  # the published figure


def test_minimax_follows_a_published_game(lists):
    small = small_lists(lists, ["wince", "mince", "niece", "hence", "since", "twice"])
    rows = ["AESIR=.h.h.", "CLINE=h.hhH", "CHEMO=h.h.."]
    assert Solver(small, Options(strategy="minimax")).suggest(rows).candidates == ("wince",)


@pytest.mark.parametrize(
    ("words", "guesses"), [(1, 50), (2, 50), (3, 300), (6, 300), (60, 2500), (80, 300), (80, 2500)]
)
def test_minimax_prunes_nothing_that_matters(lists, words, guesses):
    pool, guesses = lists.words[:words], lists.words[:guesses]
    expected = plain_ranking(guesses, pool)
    for top in (1, 2, 12):
        assert ranking(lists, top, pool=pool, guesses=guesses) == expected[:top]


def test_minimax_looks_past_candidates_that_leave_a_pair(lists):
    pool, guesses = ["sills", "dills", "rills"], ["world", "fuzzy"]
    assert ranking(lists, 1, pool=pool, guesses=guesses) == [("world", 1)]


def test_minimax_counts_no_floors_that_could_prune_nothing(lists, monkeypatch):
    monkeypatch.delattr(minimax, "_all_grey")
    assert ranking(lists, pool=lists.words[:80], guesses=lists.words[:300])


def test_on_the_last_row_the_likeliest_word_goes_first(lists):
    advice = Solver(lists, Options(strategy="minimax", rows=2)).suggest(["batch=.gggg"])
    chances = [suggestion.chance for suggestion in advice.suggestions]
    assert chances == sorted(chances, reverse=True) and chances[0] > 100 * chances[-1] > 0
