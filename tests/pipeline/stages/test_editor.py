import json
from dataclasses import replace

import numpy as np
import pytest

from pipeline.commands import build as command
from pipeline.config.job import custom_job
from pipeline.model.choices import ChoiceSet, preferences
from solver.format.schema import DAILY
from tests.helpers import (
    MINI,
    NO_OVERRIDES,
    PARAMS,
    ROOT,
    build,
    contents,
    copy_of,
    lexicon_of,
    local,
    pipeline,
    solver,
)


def test_preferences_are_recovered_from_choices():
    random, taste = np.random.default_rng(0), np.array([1.5, -0.7])
    offers = []
    for _ in range(40):
        features, offsets = random.normal(size=(30, 2)), random.normal(size=30)
        appeal = np.exp(features @ taste + offsets)
        offers.append(ChoiceSet(features, offsets, random.multinomial(100, appeal / appeal.sum())))
    assert preferences(offers, np.zeros(2), 1) == pytest.approx(taste, abs=0.1)
    assert preferences([], taste, 1) == pytest.approx(taste)


def test_the_history_is_published_and_a_past_answer_is_an_answers_equal(english):
    assert (ROOT / "raw" / "daily.csv").read_bytes().startswith(contents(english)["daily.csv"])
    assert contents(english)["daily.csv"].endswith(b"\n2026-06-30,puppy\n")
    lexicon = lexicon_of(english)
    assert (lexicon["gofer"]["familiar"], lexicon["gofer"]["answer"]) == ("1", "0")
    assert lexicon["gofer"]["likelihood"] == lexicon["crane"]["likelihood"]
    said = " ".join(pipeline("explain", "cigar", "gofer", "--lists", english).stdout.split())
    assert "It was the daily answer on 2021-06-19 and 2026-02-02" in said
    assert "Familiar: it has been the daily answer." in said
    assert "Daily answers by kind" in (english / "card.html").read_text("utf-8")


@pytest.mark.slow
def test_a_build_until_a_day_is_that_of_a_history_that_ends_there(built, english, tmp_path):
    rows = (ROOT / "raw" / "daily.csv").read_text().splitlines()
    (tmp_path / "days.csv").write_text("\n".join(row for row in rows[1:] if row < "2025"))
    job = custom_job(tmp_path / "out", "en", None, PARAMS, NO_OVERRIDES)
    known_sources = {**job.known_sources, "daily": local("daily", tmp_path / "days.csv")}
    command.build(replace(job, known_sources=known_sources), evaluate=False)
    short, until = contents(tmp_path / "out"), contents(built("--until", "2025-01-01"))
    for name in (*DAILY, "lexicon.csv", "record.csv"):
        assert short[name] == until[name] != contents(english)[name]
    assert until["words.csv"] == contents(english)["words.csv"]
    assert json.loads(until["editor.json"])["weights"]["repeat"]["log_years"] == 1
    said = pipeline("diff", tmp_path / "out", english).stdout
    assert "Daily answers (546)\n  2025-01-01: NERVE\n" in said and "The editor's weights" in said


@pytest.mark.parametrize("options", [("--length", 4), ("--answers", MINI / "answers.txt")])
@pytest.mark.slow
def test_another_game_has_no_history_even_in_a_folder_that_had_one(english, tmp_path, options):
    folder = copy_of(english, tmp_path / "lists")
    build(folder, *options)
    assert contents(folder).keys().isdisjoint(DAILY)
    pipeline("verify", folder)


@pytest.mark.slow
def test_a_users_own_daily_file_is_left_alone(tmp_path):
    (tmp_path / "daily.csv").write_text("date,word\n2026-01-01,crane\n")
    assert "daily.csv" in build(tmp_path, status=2).stderr
    build(tmp_path, "--length", 4)
    assert (tmp_path / "daily.csv").read_text() == "date,word\n2026-01-01,crane\n"


@pytest.mark.slow
def test_before_the_first_day_the_answer_list_has_just_its_share(built):
    lexicon = lexicon_of(built("--until", "2021-06-19")).values()
    share = sum(float(row["likelihood"]) for row in lexicon if row["answer"] == "1")
    assert share == pytest.approx(0.85, abs=1e-5)


@pytest.mark.slow
def test_a_users_own_daily_file_is_not_taken_for_the_history(built, tmp_path):
    folder = copy_of(built("--length", 4), tmp_path / "lists")
    (folder / "daily.csv").write_text("date,word\n2026-01-01,crane\n")
    assert "daily game" not in solver("--lists", folder, "--effort", "quick").stdout
    assert "final score" in pipeline("explain", "word", "--lists", folder).stdout
