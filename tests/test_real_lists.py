"""Checks of the real lists. They hold for any version, parameters and overrides."""

import json

import pytest

from solver import Options, Solver, load_lists, word_set
from tests.helpers import ROOT, TRACKED, contents, lexicon_of, pipeline, rows_of, run, scores_of

PLAYED = {"evaluation.json", "distribution.csv", "distribution.svg"}


@pytest.mark.slow
def test_a_plain_build_gives_the_tracked_lists(tmp_path):
    pipeline("build", "--out", tmp_path)
    fresh, tracked = contents(tmp_path), contents(TRACKED)
    differing = {name for name in tracked if fresh.get(name) != tracked[name]}
    assert differing == PLAYED | {"card.html", "datapackage.json"}


def test_they_are_sound_and_the_default():
    assert "is sound" in pipeline("verify", TRACKED).stdout
    assert [*load_lists().words] == [*scores_of(TRACKED / "words.csv")]
    assert "final score" in pipeline("explain", load_lists().words[0]).stdout


@pytest.mark.slow
def test_they_are_a_valid_frictionless_package():
    run("frictionless", "validate", "datapackage.json", cwd=TRACKED)


def test_they_win_their_games():
    played = json.loads((TRACKED / "evaluation.json").read_text())
    assert played["search"]["win6"] == 1 and played["search_hard"]["win6"] >= 0.999
    assert played["search_clone"]["win6"] >= 0.99
    assert Solver().suggest().suggestions[0].word == played["search"]["opener"]


@pytest.mark.slow
@pytest.mark.parametrize(("hard", "mean", "won"), [(False, 3.455, 1), (True, 3.6, 0.999)])
def test_the_solver_plays_well_on_lists_with_a_fixed_history(booked, hard, mean, won):
    """The tracked lists drift, as each new daily word draws chance from the original answers."""
    played = Solver(booked, Options(hard=hard)).simulate(word_set("answers", booked)).to_json()
    assert played["mean"] <= mean and played["win6"] >= won


def test_only_words_with_no_everyday_sense_are_flagged():
    lexicon, curated = lexicon_of(TRACKED), rows_of(ROOT / "raw" / "offensive.csv")
    corrected = {r["word"] for r in rows_of(TRACKED / "changes.csv") if r["rule"] == "override"}
    flagged = {word for word, row in lexicon.items() if row["offensive"] == "1"} - corrected
    assert flagged >= {row["word"] for row in curated} & (lexicon.keys() - corrected)
    assert not flagged & {"organ", "slope", "vodka"}
    assert all(lexicon[word]["answer"] == "0" for word in flagged)
    assert {len(row["word"]) for row in curated} == {4, 5, 6, 7, 8}


def test_the_card_stands_alone_and_the_notice_credits_every_source():
    card, notice = ((TRACKED / name).read_text("utf-8") for name in ("card.html", "NOTICE.md"))
    plurals = json.loads((TRACKED / "metrics.json").read_text())["plurals"]
    assert card.count("<svg") == 3 + 2 * bool(load_lists().days) and f">{plurals:,}<" in card
    assert not any(tag in card for tag in ("<script", "<link", "src="))
    for source in json.loads((TRACKED / "datapackage.json").read_text("utf-8"))["sources"]:
        assert source["producer"] in notice
    assert all(name in notice for name in ("LDC", "Rooter's", "not affiliated", "CC BY-SA 4.0"))
