import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError, Options, Solver, mark
from solver.core.options import STRATEGIES
from tests.helpers import plain_marks
from tests.solver.strategies.plain import small_lists

every_strategy = pytest.mark.parametrize("strategy", STRATEGIES)


@pytest.fixture
def few(lists):
    """For tests that name every word that fits."""
    words = ["vigor", "rigor", "salet", "crane", "ditch", "witch", "pitch", "bitch", "botch"]
    return small_lists(lists, words, offensive=["bitch"])


def advice(lists, *rows, top=12, **options):
    return Solver(lists, Options(**options)).suggest(rows, top)


def suggested(result):
    return [suggestion.word for suggestion in result.suggestions]


@every_strategy
@given(data=st.data(), hard=st.booleans(), clone=st.booleans())
def test_any_listed_answer_is_found_by_legal_play(lists, strategy, data, hard, clone):
    answer, opener = (lists.words[data.draw(st.integers(0, len(lists.words) - 1))] for _ in "ao")
    options = Options(strategy=strategy, hard=hard, clone=clone, opener=opener, effort="quick")
    rows = Solver(lists, options).play(answer)
    assert rows[-1].word == answer and len({row.word for row in rows}) == len(rows)
    for earlier, later in zip(rows, rows[1:] if hard else (), strict=False):
        shown = [c for c, m in zip(*earlier, strict=True) if m != "."]
        assert all(later.word.count(c) >= shown.count(c) for c in shown)
        assert all(later.word[i] == earlier.word[i] for i in range(5) if earlier.marks[i] == "g")


def test_remaining_counts_every_fit_and_unaccepted_words_come_last(lists):
    result = advice(lists, "crane=..y.g", allow_offensive=True)
    fits = {word for word in lists.words if plain_marks("crane", word) == "..y.g"}
    assert set(result.candidates) == fits and result.remaining == len(fits)
    order = [
        (~lists.accepted[n], -lists.likelihood[n]) for n in map(lists.index.get, result.candidates)
    ]
    assert order == sorted(order) and order[-1][0]
    assert all(lists.accepted[lists.index[word]] for word in suggested(result))


@every_strategy
def test_blocked_and_played_words_are_never_suggested(lists, strategy):
    words = suggested(advice(lists, "crane=..y.g", strategy=strategy, block="S, t", top=100))
    assert words and "crane" not in words and not set("".join(words)) & set("st")


def test_a_game_ends_even_if_its_answer_is_blocked(few):
    assert Solver(few, Options(block="v")).play("vigor")[-1].word == "vigor"
    blocked = advice(few, "salet=.....", "rigor=.gggg", block="v")
    assert not blocked.suggestions and blocked.candidates == ("vigor",)


def test_an_unlisted_guess_is_used_with_a_note(lists):
    result = advice(lists, "qzxjk=.....")
    assert "QZXJK" in result.notes[0] and not set("".join(result.candidates)) & set("qzxjk")
    assert advice(lists, "qzxjk=ggggg").won


def test_a_slip_is_found(few):
    conflict = advice(few, "salet=.....", "rigor=ygggg").conflict
    first = conflict.doubtful[0]
    assert conflict.rows == (2,)
    assert (first.row, first.tile, first.mark, first.words) == (2, 1, ".", ("vigor",))


def test_only_the_rows_in_conflict_are_named(lists):
    assert advice(lists, "crane=g....", "fuzzy=.....", "moist=g....").conflict.rows == (1, 3)


@every_strategy
def test_offensive_words_are_counted_but_shown_only_when_they_must_be(few, strategy):
    hidden = advice(few, "ditch=.gggg", strategy=strategy, top=200)
    shown = advice(few, "ditch=.gggg", strategy=strategy, allow_offensive=True)
    assert "bitch" not in (*hidden.candidates, *suggested(hidden)) and "bitch" in shown.candidates
    assert hidden.remaining == shown.remaining
    assert "bitch" in advice(few, strategy=strategy, pool=["bitch", "witch"]).candidates
    alone = advice(few, "ditch=.gggg", "botch=g.ggg", strategy=strategy)
    assert suggested(alone) == ["bitch"]


def test_a_pool_accepts_its_words_but_a_clone_still_shows_accepted_ones_first(lists):
    small = small_lists(lists, {"aaaaa": 0.5, "bbbbb": 0.3, "ccccc": 0.2}, unaccepted=["aaaaa"])
    assert advice(small, clone=True).candidates == ("bbbbb", "ccccc", "aaaaa")
    assert advice(small, pool=["aaaaa", "bbbbb", "zzzzz"]).candidates == ("aaaaa", "bbbbb", "zzzzz")


def test_a_pool_adds_its_words_and_makes_them_equal(lists):
    result = advice(lists, pool=["about", "qqqqq"])
    assert dict(result.likeliest) == {"about": 0.5, "qqqqq": 0.5}


@every_strategy
def test_only_the_given_guesses_and_the_pool_are_played(lists, strategy):
    pool, guesses = ["sills", "dills", "rills", "hills"], ["world", "qsdrq"]
    words = suggested(advice(lists, strategy=strategy, pool=pool, guesses=guesses))
    assert words[0] in guesses and set(words) <= {*pool, *guesses}


@every_strategy
def test_a_simulation_plays_what_suggest_puts_first(lists, strategy):
    solver = Solver(lists, Options(strategy=strategy))
    played = solver.simulate([*lists.words[1000::3000][:3], "qqqqq"])
    assert played.unknown == ("qqqqq",)
    for answer, rows in played.games.items():
        for number, row in enumerate(rows):
            assert row == (
                solver.suggest(rows[:number]).suggestions[0].word,
                mark(row.word, answer),
            )


def test_review(lists):
    solver = Solver(lists)
    rows = solver.review(["fuzzy", "crony", "mound"]).rows
    assert [row.before for row in rows] == [len(lists.words), rows[0].after, rows[1].after]
    assert rows[0].cost > 0.4 and rows[0].best == solver.suggest().suggestions[0].word
    assert rows[-1].luck > 0.5 > solver.review(["slate", "mound"]).rows[0].luck
    own = solver.review(row.word for row in solver.play("baker"))
    assert [row.cost for row in own.rows] == [0] * len(own.rows)
    assert not solver.review(["qzxjk"], answer="qqqqq").won
    with pytest.raises(InputError, match="won in row 1"):
        solver.review(["mound", "slate"], answer="mound")
