import json

import pytest

from solver import Options, Solver, word_set
from solver.analysis.openers import usual_games
from solver.core.game import Game
from tests.helpers import solver


@pytest.mark.parametrize("options", [{}, {"hard": True}, {"rows": 3}, {"strategy": "minimax"}])
def test_each_opener_has_the_figures_of_its_simulation(lists, options):
    pool = word_set("answers", lists)[:120]
    compared = Solver(lists, Options(pool=pool, **options)).openers(["FUZZY", "slate", "fuzzy"])
    assert [opener.word for opener in compared] == ["slate", "fuzzy"]
    for opener in compared:
        playing = Solver(lists, Options(pool=pool, opener=opener.word, **options))
        result = playing.simulate(pool).to_json()
        assert all(getattr(opener, key) == result[key] for key in ("mean", "won", "worst", "games"))


def test_with_no_words_it_plays_those_that_look_best_and_reports_its_progress(lists):
    playing, shares = Solver(lists, Options(pool=word_set("top:60", lists))), []
    ranked = playing.openers(top=3, report=shares.append)
    assert {o.word for o in ranked} == {s.word for s in playing.suggest(top=3).suggestions}
    assert [o.mean for o in ranked] == sorted(o.mean for o in ranked)
    assert shares == sorted(shares) and shares[-1] == 1


def test_a_daily_game_counts_each_word_as_often_as_it_would_come_up(lists):
    game = Game(lists, Options(date="2026-06-01"))
    games = usual_games(game)
    for word in lists.words[:3000]:
        assert abs(games[word] - game.chances[game.index[word]] * games.total()) <= 1
    assert usual_games(Game(lists, Options())).keys() == {*word_set("answers", lists)}


def test_the_command(english):
    args = ("openers", "crane", "qqqqq", "--pool", "top:40", "--lists", english)
    done = solver(*args)
    assert "won in six" in done.stdout and done.stderr.startswith("note: QQQQQ is not in the lists")
    assert [o["word"] for o in json.loads(solver(*args, "--json").stdout)["openers"]] == [
        *args[1:3]
    ]
