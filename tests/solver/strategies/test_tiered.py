import random

import pytest

from solver import Options, Solver, word_set
from tests.solver.strategies.plain import first, sizes


def test_tiered_matches_the_independent_calculation(lists):
    solver = Solver(lists, Options(strategy="tiered", clone=True))
    answers, bottom = (solver.simulate(word_set(s, lists)).to_json() for s in ("answers", "bottom"))
    worth = {
        word: score + sum(lists.letter_scores[c] for c in set(word))
        for word, score in zip(lists.words[:4000], lists.scores, strict=False)
    }
    assert worth[solver.suggest().suggestions[0].word] == max(worth.values())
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


@pytest.mark.parametrize("count", [3, 17, 40, 60])
def test_tiered_probes_leave_the_fewest_words_on_average(lists, count):
    draw = random.Random(count)
    guesses = draw.sample([word for word in lists.words if "e" not in word], 150)
    pool = draw.sample([word for word in lists.words if "e" in word], count)
    block = "e" * (count > 40)  # it probes so many words only if it may play none of them
    options = Options(
        strategy="tiered", pool=pool, guesses=guesses, block=block, allow_offensive=True
    )
    expected = {
        word: round((sum(n * n for n in sizes(word, pool)) - (word in pool)) / count, 4)
        for word in (guesses if block else guesses + pool)
    }
    best = Solver(lists, options).suggest(top=30).suggestions
    assert [s.figures["left"] for s in best] == sorted(expected.values())[:30]
    assert all(s.figures["left"] == expected[s.word] for s in best)
