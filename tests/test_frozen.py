"""What commits b54a153 and a7e7eb6 wrote works as it did then."""

import json

import pytest

from pipeline.common.files import sha256
from solver import load_lists, word_set
from tests.helpers import (
    FORMAT_1,
    FROZEN,
    MINI_INPUTS,
    RELEASE_2,
    build,
    contents,
    copy_of,
    pipeline,
    replace_in,
    rows_of,
    solver,
)

EXPORT_2, GAME_3 = FROZEN / "export-2", FROZEN / "game-3"
FAIR = "crane daisy jimmy laser rapid vodka qqqqq owned okapi"


def export(out, *options, **how):
    return pipeline("export", "--out", out, "--lists", RELEASE_2, *options, **how)


def test_the_frozen_release_is_the_one_that_was_released():
    digest = sha256(RELEASE_2 / "SHA256SUMS")
    assert digest == "14a7db7d11fa6dc0a38d5b7fa9a279af2f0665dd82e4b08034fd681c6d2c5f06"
    assert "is sound" in pipeline("verify", RELEASE_2).stdout


def test_it_loads_and_plays_with_its_flags_its_days_and_its_book():
    notes = []
    lists = load_lists(RELEASE_2, notes.append)
    assert set(word_set("fair", lists)) == set(FAIR.split()) and lists.book and not notes
    options = ("--json", "--lists", RELEASE_2)
    game = json.loads(solver("play", "daisy", *options).stdout)
    assert [row["word"] for row in game["rows"]] == ["laser", "daisy"]
    advice = json.loads(solver("suggest", "--date", "2026-01-04", *options).stdout)
    assert advice["likeliest"][0] == {"word": "qqqqq", "chance": 0.1917}
    assert advice["played"] == {"crane": "2026-01-01", "okapi": "2026-01-02", "daisy": "2026-01-03"}


@pytest.mark.parametrize(
    ("word", "sentence"),
    [
        ("atlas", "Not a fair answer: an override says so."),
        ("jimmy", "Not mainly a name: an override says so."),
        ("qqqqq", "Familiar: an override added it or raised its likelihood."),
        ("okapi", "Familiar: it has been the daily answer."),
    ],
)
def test_its_flags_are_explained(word, sentence):
    assert sentence in pipeline("explain", word, "--lists", RELEASE_2).stdout


def test_it_is_compared_with_earlier_and_later_lists(mini):
    before = json.loads(pipeline("diff", FORMAT_1, RELEASE_2, "--json").stdout)
    assert {"word": "loris", "old": 1, "new": 0, "flag": "plural"} in before["flags"]
    assert before["days"][0] == {"date": "2026-01-01", "old": None, "new": "crane"}
    after = json.loads(pipeline("diff", RELEASE_2, mini, "--json").stdout)
    assert "qqqqq" in before["added"] and "qqqqq" in after["removed"]


def test_its_export_keeps_its_bytes(tmp_path):
    for form in ("txt", "json"):
        export(tmp_path, "--shuffle", 2027, "--format", form, "--guesses", "all")
    new, old = contents(tmp_path), contents(EXPORT_2)
    assert {n for n in new | old if new[n] != old[n]} == {"NOTICE.md", ".wordsieve-export.sha256"}
    assert new["NOTICE.md"].endswith(old["NOTICE.md"].partition(b"\n")[2])


def test_a_wider_export_picks_the_same_answers(tmp_path):
    export(tmp_path, "--inflected", "--sensitive")
    assert " ".join((tmp_path / "answers.txt").read_text().split()) == (
        "crane daisy jimmy laser organ rapid vodka qqqqq owned boxes darns menus okapi books"
    )
    assert "only 13 usable words" in export(tmp_path, "--answers", 99, status=2).stderr


def test_the_receipt_lets_a_new_export_replace_the_old_unless_it_was_edited(tmp_path):
    out, edited = (copy_of(EXPORT_2, tmp_path / name) for name in ("game", "edited"))
    for form in ("txt", "json"):
        export(out, "--format", form)
    answers = (out / "answers.txt").read_text().split()
    assert answers == json.loads(contents(out)["answers.json"]) == FAIR.split()
    replace_in(edited / "answers.txt", "crane\n", "")  # only the receipt can show this edit
    assert "answers.txt" in export(edited, status=2).stderr


def test_its_parameters_still_build_the_lists(tmp_path, mini):
    build(tmp_path, *MINI_INPUTS, "--params", FROZEN / "settings" / "params-2.yaml")
    assert contents(tmp_path)["words.csv"] == contents(mini)["words.csv"]


def test_a_comparison_with_an_earlier_release_names_the_new_columns(mini):
    report = pipeline("diff", RELEASE_2, mini).stdout
    assert "  lexicon.csv: spelling\n" in report.partition("Columns added")[2]
    assert "Columns removed" in pipeline("diff", mini, RELEASE_2).stdout


@pytest.fixture
def old_game(tmp_path):
    """A game with no settings, on its second day. Gives its folder and its export options."""
    game = copy_of(GAME_3, tmp_path / "game")
    return game, ("--calendar", game / "days.csv", "--format", "ts", "--today", "2026-12-02")


def test_a_calendar_with_no_settings_opens_and_records_its_first_options(old_game):
    game, options = old_game
    days, served = game / "days.csv", rows_of(game / "days.csv")
    export(game / "words", *options, "--exclude", game / "banned.txt")
    pipeline("calendar", "--out", days, "--days", 7, "--today", "2026-12-02")
    assert (
        "run out" in pipeline("calendar", "--out", days, "--days", 8, status=2).stderr
    )  # no VODKA
    pipeline("export", "--calendar", days)
    words = [row["word"] for row in rows_of(days)]
    assert rows_of(days)[:6] == served and words[6] == "crane"
    assert (game / "words" / "answers.ts").read_text().split('"')[1::2] == words


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("2026-12-01,jimmy\n2026-12-02,rapid\n", "", "shift every day"),
        ("rapid", "crane", "2026-12-02 from RAPID to CRANE"),
    ],
)
def test_an_export_with_no_record_of_its_days_is_guarded_too(old_game, old, new, said):
    game, options = old_game
    replace_in(game / "days.csv", old, new)
    assert said in export(game / "words", *options, status=2).stderr
    assert contents(game / "words") == contents(GAME_3 / "words")


@pytest.mark.slow
def test_an_italian_calendar_with_no_settings_is_not_taken_for_english(old_game, built):
    game, _ = old_game
    days = game / "giorni.csv"
    for command in (("calendar", "--out", days), ("export", "--calendar", days, "--out", game)):
        assert "give the game's --language" in pipeline(*command, status=2).stderr
    assert contents(game) == contents(GAME_3)
    pipeline("calendar", "--out", days, "--days", 99, "--lists", built("--language", "it"))
    assert rows_of(days)[:20] == rows_of(GAME_3 / "giorni.csv")
