"""The browser's engine beside the Python solver, on boards that Python makes."""

import json
import random
from functools import cache
from pathlib import Path

import pytest

from solver import Options, Solver, browser_lists, load_lists, mark, word_set
from solver.analysis.messages import ENGLISH, HINTS
from solver.core.options import STRATEGIES
from tests.helpers import FORMAT_1, copy_of, program, run

DRIVER = Path(__file__).with_name("drive.js")
EXACT = """remaining candidates rare solution won ruled_out conflict doubtful suspect notes messages
played boards"""
# Before the history, within it, on the day after it, and a little and a long way past it.
DATES = ["2021-06-01", "2021-06-25", "2024-02-29", "2026-07-01", "2026-07-20", "2031-01-01"]
published = cache(browser_lists)

pytestmark = pytest.mark.slow


def nearly(entry):
    """Figures are rounded, and may fall on either side of a half."""
    return {k: pytest.approx(v, rel=1e-3) if isinstance(v, float) else v for k, v in entry.items()}


def ask(lists, path, requests):
    asked = {
        "lists": published(lists),
        "english": ENGLISH,
        "hints": {code: hint for code, hint in HINTS.items() if "{" not in hint},
        "questions": [[path, request] for request in requests],
    }
    return json.loads(run(program("node"), DRIVER, typed=json.dumps(asked)).stdout)


def python(lists, request):
    names = {"blocked": "block", "row_limit": "rows"}
    options = {
        names.get(k, k): v for k, v in request.items() if k not in ("rows", "words", "answer")
    }
    return Solver(lists, Options(effort="quick", **options))


def draw_switches(lists, draw):
    kind = draw.choice(["any", "clone", "daily" if lists.days else "any"])
    return {
        "strategy": draw.choice(["tiered", "minimax", "tiered", "minimax", "search"]),
        "hard": draw.random() < 0.4,
        "blocked": "".join(draw.sample(lists.alphabet.letters, draw.choice([0, 0, 1, 3, 12]))),
        "row_limit": draw.choice([6, 6, 6, 1, 3, 9]),
        "clone": kind == "clone",
        "daily": kind == "daily",
        "date": draw.choice(DATES) if kind == "daily" else None,
    }


def draw_board(lists, draw):
    """Common and rare words, with some guesses that are no words, some wins and some slips."""

    def word():
        if draw.random() < 0.03:
            return "".join(draw.choices(lists.alphabet.letters[:8], k=lists.length))
        return draw.choice(lists.words[: draw.choice([1500, 1500, len(lists.words)])])

    answer = word()
    guesses = [word() for _ in range(draw.choice([1, 2, 2, 2, 3, 3, 4, 6]))]
    rows = [
        [guess, mark(guess, answer)] for guess in [*guesses, *[answer] * (draw.random() < 0.05)]
    ]
    for _ in range(draw.choice([0, 0, 0, 1, 1, 2])):
        row, tile = draw.choice(rows), draw.randrange(lists.length)
        row[1] = row[1][:tile] + draw.choice(".yg") + row[1][tile + 1 :]
    return [{"word": guess, "marks": marks} for guess, marks in rows]


def assert_only_known_words(position, suggestions):
    index = position.game.index
    assert all(s["best"] or position.listable[index[s["word"]]] for s in suggestions)


def compare(lists, count, **always):
    draw, requests, solvers, seen = random.Random(count), [], {}, set()
    for switches in (draw_switches(lists, draw) for _ in range(count // 20)):
        requests += [switches | always | {"rows": draw_board(lists, draw)} for _ in range(20)]
    requests += [{"strategy": name, "rows": []} for name in ("tiered", "minimax", "search")]
    for request, theirs in zip(requests, ask(lists, "suggest", requests), strict=True):
        key = repr({**request, "rows": None})
        if key not in solvers:
            solvers = {key: python(lists, request)}
        rows = [(row["word"], row["marks"]) for row in request["rows"]]
        ours = json.loads(json.dumps(solvers[key].suggest(rows).to_json()))
        assert theirs.keys() == ours.keys(), (request, theirs)
        ours["notes"] = [note.partition("; for better guesses")[0] for note in ours["notes"]]
        for noted in ours["messages"]:
            noted["args"].pop("fix", None)  # a command, which a browser has no use for
        for name in EXACT.split():
            assert theirs[name] == ours[name], (name, request)
        is_ported = request["strategy"] != "search"
        for name in ("likeliest", "suggestions")[: 1 + is_ported]:
            assert theirs[name] == [*map(nearly, ours[name])], (name, request)
        if not is_ported:
            position = solvers[key]._game.position([*map(solvers[key].row, rows)])
            assert bool(theirs["suggestions"]) == bool(ours["suggestions"]), request
            assert all(position.may_suggest[lists.index[s["word"]]] for s in theirs["suggestions"])
            assert_only_known_words(position, theirs["suggestions"])
        seen |= {name for name in ours if ours[name]}
    assert seen >= {
        "won",
        "doubtful",
        "solution",
        "suggestions",
        *["suspect", "rare"] * (count > 1000),
    }


def test_lists_of_the_first_format():
    compare(load_lists(FORMAT_1), 200)


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ((), 2000),
        (("--length", 4), 400),
        (("--length", 8), 300),
        (("--language", "es"), 500),
        (("--language", "es", "--length", 6), 300),
    ],
)
def test_it_answers_as_python_does(built, options, count):
    compare(load_lists(built(*options)), count)


@pytest.mark.parametrize("has_editor", [True, False])
def test_it_agrees_on_a_history_with_gaps(english, tmp_path, has_editor):
    history = copy_of(english, tmp_path / "lists") / "daily.csv"
    rows = history.read_text().splitlines(True)
    history.write_text("".join(rows[:-200] + rows[-130:-20:2] + rows[-3:]))
    if not has_editor:
        history.with_name("editor.csv").write_text("word,unplayed,repeat\n")
    for day in DATES[3:]:
        compare(load_lists(history.parent), 100, clone=False, daily=True, date=day)


@pytest.mark.parametrize(("hard", "within"), [(False, 0.005), (True, 0.01)])
def test_its_search_plays_nearly_as_well(booked, hard, within):
    lists = booked
    answers = word_set("answers", lists)
    (games,) = ask(lists, "play", [{"answers": answers, "hard": hard}])
    ours = Solver(lists, Options(hard=hard)).simulate(answers).to_json()
    assert sorted(game[-1] for game in games) == sorted(answers)
    assert sum(map(len, games)) / len(games) <= ours["mean"] + within
    assert [game for game in games if len(game) > 6] == []
    known = [lists.familiar[lists.index[word]] for game in games for word in game]
    assert sum(known) / len(known) >= 0.88


def test_it_weighs_a_word_as_it_ranks_it_in_hard_mode(lists):
    words = ["crane", "pudgy", "qqqqq"]
    rows = [{"word": word, "marks": mark(word, "mound")} for word in ("stale", "irony")]
    requests = [
        {"hard": True, "rows": rows[:played], "row_limit": limit, "words": words}
        for played, limit in [(1, 6), (2, 6), (1, 4), (2, 3), (2, 2)]
    ]
    backwards = [request | {"words": words[::-1]} for request in requests]
    replies = [ask(lists, "weigh", some) for some in (requests, backwards)]
    for request, reply, other in zip(requests, *replies, strict=True):
        assert reply == other
        assert reply["ranked"]
        for word, figures in reply["ranked"].items():
            assert reply["weighed"][word] == pytest.approx(figures, abs=1e-4)
        is_lost = request["row_limit"] == len(request["rows"])
        for word in words:
            figures = reply["weighed"][word]
            assert figures["expected"] >= 1 and is_lost <= figures["risk"] <= 1


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_on_the_last_row_it_offers_only_words_that_can_win(lists, strategy):
    trap = {"strategy": strategy, "rows": [{"word": "catch", "marks": ".gggg"}], "row_limit": 2}
    requests = [trap, trap | {"hard": True}, trap | {"blocked": "m"}]
    requests += [{"strategy": strategy, "row_limit": 1}, trap | {"blocked": "t"}]
    *replies, all_blocked = ask(lists, "suggest", requests)
    for reply in replies:
        assert reply["suggestions"] and all(s["candidate"] for s in reply["suggestions"])
    assert not all_blocked["suggestions"]


@pytest.mark.parametrize(
    "game",
    [
        {},
        {"hard": True},
        {"clone": True},
        *({"date": day, "hard": hard} for day in DATES[2:] for hard in (False, True)),
    ],
)
def test_it_opens_as_python_does(booked, game):
    lists = booked
    theirs, blocked = ask(lists, "suggest", [game, game | {"blocked": "aest"}])
    options = python(lists, game).options
    ours = Solver(lists, Options(**{**vars(options), "effort": "normal"})).suggest()
    assert theirs["suggestions"][0]["word"] == ours.suggestions[0].word
    expected = pytest.approx(ours.suggestions[0].figures["expected"], abs=2e-4)
    assert theirs["suggestions"][0]["expected"] == expected
    assert len(blocked["suggestions"]) == 12
    assert not {*"aest"} & {letter for s in blocked["suggestions"] for letter in s["word"]}


def test_its_review_counts_the_same_and_costs_about_the_same(lists):
    draw, answers = random.Random(0), word_set("answers", lists)
    requests = [
        {"words": draw.sample(answers, 3), "hard": n % 2 == 0, "strategy": strategy}
        for n, strategy in enumerate(["search", "search", "tiered", "minimax"] * 2)
    ]
    requests += [{"words": ["crane", "qqqqq"]}, {"words": ["slate"], "answer": "vigor"}]
    requests += [{"words": ["crane", "moist", "value"], "row_limit": 2, "strategy": "tiered"}]
    requests += [
        {"words": ["crane", "sloth"], "date": "2026-06-30"},
        {"words": ["salet", "rigor", "vigor"]},
    ]
    requests += [{"words": ["crane", "sloth"], "answer": "sloth", "date": "2026-06-30"}]
    for request, theirs in zip(requests, ask(lists, "review", requests), strict=True):
        ours = python(lists, request).review(request["words"], request.get("answer")).to_json()
        assert all(theirs[name] == ours[name] for name in ("answer", "won", "notes"))
        taken = theirs["rows"][0]["best_expected"] + theirs["cost"] - theirs["luck_guesses"]
        assert taken == pytest.approx(len(request["words"]) + theirs["left"], abs=1e-3)
        assert theirs["account"]["code"] == ours["account"]["code"]
        assert request.get("hard") or abs(theirs["luck_guesses"] - ours["luck_guesses"]) < 0.3
        same = ["word", "marks", "before", "after", "luck", "certain"]
        same += ["best"] * (request.get("strategy", "search") != "search")
        for their_row, row in zip(theirs["rows"], ours["rows"], strict=True):
            assert {k: their_row[k] for k in same} == pytest.approx(
                {k: row[k] for k in same}, abs=2e-4
            )
            assert request.get("hard") or their_row["cost"] == pytest.approx(row["cost"], abs=0.15)


def test_bad_questions_get_a_message(lists):
    rows = [[{"word": "cran3", "marks": "....."}], [{"word": "crane", "marks": "gg"}]]
    word, marks = ask(lists, "suggest", [{"rows": board} for board in rows])
    (late,) = ask(lists, "review", [{"words": ["crane", "crane"]}])
    assert "5 letters" in word["error"] and "5 tiles" in marks["error"] and "row 1" in late["error"]
