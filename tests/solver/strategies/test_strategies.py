from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Options, Solver, word_set
from solver.core.priors import after_history
from solver.strategies.search.estimate import LOSS, places
from tests.helpers import plain_marks

CLOSE = st.text("abcd", min_size=2, max_size=2).flatmap(
    lambda start: st.sampled_from(["ill", "ell", "all", "ale"]).map(start.__add__)
)


def first(lists, *rows, **options):
    return Solver(lists, Options(**options)).suggest(rows).suggestions[0]


def sizes(guess, answers):
    return Counter(plain_marks(guess, answer) for answer in answers).values()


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
    yes, no = np.ones(len(chances), bool), np.zeros(len(chances), bool)
    small = replace(lists, words=(*chances,), likelihood=np.array([*chances.values()]))
    small = replace(small, scores=1.0 * yes, accepted=yes, answer=yes, offensive=no)
    guesses = sorted({*chances, *probes})
    best = first(small, *["zzzzz=....."] * used, guesses=guesses, hard=hard).figures
    exact = brute_force(chances, guesses, 6 - used, hard)
    assert best["expected"] + LOSS * best["risk"] == pytest.approx(exact, abs=0.005)


@given(st.integers(1, 300), st.integers(1, 40), st.integers(0, 99))
def test_places_count_the_earlier_words_of_a_group(words, guesses, seed):
    codes = np.random.default_rng(seed).integers(0, 5, (words, guesses), np.uint8)
    expected = [(codes[: n + 1] == codes[n]).sum(axis=0) for n in range(words)]
    assert np.array_equal(places(codes, 5), expected)


def test_search_prefers_not_losing_when_the_last_rows_near(lists):
    fits = np.isin(lists.words, ["hills", "mills", "bills"])
    likelihood = np.where(np.array(lists.words) == "hills", 0.8, 0.1)
    rows = [f"{word}=.gggg" for word in ("zills", "zills", "zills", "zills")]
    skewed = replace(lists, likelihood=np.where(fits, likelihood, 1e-12))
    assert first(skewed, *rows[:1]).word == "hills"
    careful = first(skewed, *rows)
    assert len(sizes(careful.word, ["hills", "mills", "bills"])) == 3
    assert first(skewed, *rows, rows[0]).word == "hills"


@pytest.mark.parametrize(("hard", "most", "wins"), [(False, 3.45, 1), (True, 3.56, 0.999)])
def test_search_on_the_original_answers(lists, hard, most, wins):
    result = Solver(lists, Options(hard=hard)).simulate(word_set("answers", lists)).to_json()
    assert result["mean"] <= most and result["win6"] >= wins


def test_a_trap_does_not_make_a_useless_guess_look_best(lists):
    solver = Solver(lists, Options(hard=True, effort="quick"))
    rows = solver.review(["fells", "kraut", "serrs"]).rows
    assert all(1 <= row.expected < 10 for row in rows)


def test_more_effort_plays_no_worse(lists):
    pool = word_set("answers", lists)[::4]
    options = (Options(pool=pool, opener="salet", effort=e) for e in ("quick", "normal", "best"))
    quick, normal, best = (Solver(lists, o).simulate(pool).to_json()["total"] for o in options)
    assert quick >= normal >= best


def test_a_clone_wins_on_obscure_words(lists):
    played = Solver(lists, Options(clone=True)).simulate(word_set("bottom", lists)[::8])
    assert played.to_json()["win6"] >= 0.98


def test_tiered_matches_the_independent_calculation(lists):
    solver = Solver(lists, Options(strategy="tiered", clone=True))
    answers, bottom = (solver.simulate(word_set(s, lists)).to_json() for s in ("answers", "bottom"))
    assert solver.suggest().suggestions[0].word == "store"
    assert answers["mean"] == pytest.approx(3.74, abs=0.03)
    assert bottom["win6"] == pytest.approx(0.76, abs=0.03)


def test_tiered_values_the_top_tier_by_its_unknown_letters(lists):
    result = Solver(lists, Options(strategy="tiered")).suggest(["fuzzy=.g..."], 5000)
    for suggestion in result.suggestions:
        number = lists.index[suggestion.word]
        letters = sum(lists.letter_scores[c] for c in set(suggestion.word) - {"u"})
        assert number < 4000 and suggestion.figures["worth"] == lists.scores[number] + letters
    assert len(result.suggestions) > 40


def test_tiered_probes_only_while_two_rows_are_left(lists):
    options = {"strategy": "tiered", "pool": ["sills", "dills", "rills"]}
    probes = {first(lists, seed=seed, **options).word for seed in range(5)}
    assert len(probes) > 1 and all(len(sizes(word, options["pool"])) == 3 for word in probes)
    assert first(lists, seed=3, **options) == first(lists, seed=3, **options)
    assert first(lists, *["zills=.gggg"] * 5, **options).candidate


def test_minimax_openers_and_game(lists):
    solver = Solver(lists, Options(strategy="minimax", pool=word_set("answers", lists)))
    best = [(s.word, s.figures["largest"]) for s in solver.suggest().suggestions]
    assert len(best) == 12
    words = ["arise", "raise", "aesir", "reais", "serai", "seria"]  # SERIA was accepted later
    assert [word for word, size in best if size == 168] == words
    assert solver.suggest(["AESIR=.h.h.", "CLINE=h.hhH", "CHEMO=h.h.."]).candidates == ("wince",)


def test_minimax_prunes_nothing_that_matters(lists):
    pool, guesses = lists.words[:60], lists.words[:2500]
    options = Options(strategy="minimax", pool=pool, guesses=guesses, allow_offensive=True)
    expected = sorted(guesses, key=lambda word: (max(sizes(word, pool)), word not in pool, word))
    assert [s.word for s in Solver(lists, options).suggest().suggestions] == expected[:12]


@pytest.mark.parametrize("count", [1, 500, 1650, 2200, 2314, 2315])
def test_played_answers_keep_a_tenth_at_most(lists, count):
    played = np.zeros_like(lists.answer)
    played[np.flatnonzero(lists.answer)[:count]] = True
    chances = after_history(lists.likelihood, lists.answer, played)
    assert chances.sum() == pytest.approx(1) and chances.min() > 0 and chances.max() < 0.005
    assert chances[played].sum() <= 0.1 + 1e-9
    if count <= 1650:
        assert chances[~lists.answer].sum() == pytest.approx(0.15, abs=1e-4)
    if count < 2315:
        assert chances[played].max() < chances[lists.answer & ~played].min()
