import json
import math
import shutil
from dataclasses import replace
from datetime import date, timedelta
from itertools import compress, cycle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError, Options, Solver, load_lists
from solver.core.daily import Day
from solver.core.shares import NEW, ORIGINAL, REPEAT, shares_on
from tests.helpers import FORMAT_1, copy_of, pipeline, replace_in, solver

JULY = date(2026, 7, 1)  # the first day that the tests' lists do not know


def after(days, start=JULY):
    return start + timedelta(days)


@pytest.fixture(scope="module")
def known(lists):
    return dict(lists.days)


def chances(lists, day, days):
    return Day(day, days).chances(lists, lists.history.editor)


def unplayed(lists, known, mask):
    played = set(known.values())
    return [word for word in compress(lists.words, mask) if word not in played]


def suggested(*args, **options):
    done = solver("suggest", "--json", "--effort", "quick", *args, **options)
    return json.loads(done.stdout), done.stderr


@given(
    st.lists(st.tuples(st.integers(1, 900), st.integers(0, 2)), max_size=40), st.integers(1, 5000)
)
def test_the_shares_are_a_distribution_with_no_zero(steps, gap):
    kinds, day = [], JULY
    for elapsed, kind in steps:
        kinds.append((day := after(elapsed, day), kind))
    shares = shares_on(after(gap, day), kinds)
    assert min(shares) > 0 and sum(shares) == pytest.approx(1)


def test_the_shares_follow_a_change_within_weeks_and_ignore_one_odd_day():
    steady = [(after(n - 400), NEW if n % 20 == 0 else ORIGINAL) for n in range(400)]
    assert shares_on(JULY, steady)[NEW] == pytest.approx(0.05, abs=0.02)
    assert shares_on(after(1), [*steady, (JULY, REPEAT)])[REPEAT] < 0.1
    changed = [(after(n), kind) for n, kind in zip(range(28), cycle((NEW, ORIGINAL)))]
    assert shares_on(after(28), steady + changed)[NEW] > 0.35


def test_the_editor_likes_old_repeats_and_avoids_what_it_passed_over(lists, known):
    chance = dict(zip(lists.words, chances(lists, JULY, known), strict=True))
    assert min(chance.values()) > 0 and math.fsum(chance.values()) == pytest.approx(1)
    assert chance["reply"] > 5 * chance["gayer"] and chance["reply"] > 5 * chance["sperm"]
    assert chance["sissy"] > 100 * chance[known[after(-1)]] > 0
    assert chance["mixer"] > 100 * chance["xylyl"] and chance["reply"] > chance["mixer"]


@pytest.mark.parametrize("left", [0, 3, 30])
def test_it_stays_sane_as_the_originals_run_out(lists, known, left):
    originals = unplayed(lists, known, lists.answer)
    used = {after(n): word for n, word in enumerate(originals[: len(originals) - left])}
    chance = chances(lists, after(len(used)), known | used)
    assert chance.min() > 0 and chance.sum() == pytest.approx(1) and chance.max() < 0.1
    assert sum(chance[lists.index[word]] for word in originals[len(used) :]) <= min(left / 20, 0.9)


def test_a_day_never_sees_itself_or_any_later_day(lists, known):
    day = date(2025, 1, 7)
    earlier = {then: word for then, word in known.items() if then < day}
    assert (chances(lists, day, known) == chances(lists, day, earlier)).all()
    # ATLAS was that day's new word, and is no likelier than the words like it.
    chance = dict(zip(lists.words, chances(lists, day, known), strict=True))
    assert chance["atlas"] < 2 * chance["mixer"]


def test_a_dated_played_file_counts_only_up_to_the_day(english, tmp_path):
    (tmp_path / "days.csv").write_text("Date;Word\n01.07.2026;REPLY\n02.07.2026;LOGIN\n")
    options = ("--lists", english, "--played", tmp_path / "days.csv", "--date")
    played = [suggested(*options, after(n))[0]["played"] for n in (0, 1, 2)]
    assert [("reply" in p, "login" in p) for p in played] == [(0, 0), (1, 0), (1, 1)]
    assert played[2]["login"] == "2026-07-02"


def test_a_review_is_not_skewed_by_its_own_answer(english, tmp_path, known):
    (tmp_path / "all.txt").write_text("\n".join(known.values()))
    game = (
        "review",
        "slate",
        "atoll",
        "atlas",
        "--json",
        "--lists",
        english,
        "--date",
        "2025-01-07",
    )
    assert solver(*game).stdout == solver(*game, "--played", tmp_path / "all.txt").stdout


def test_a_played_candidate_is_shown_with_its_date(english):
    day = ("--lists", english, "--date", "2021-07-01")
    assert "CIGAR (played 2021-06-19)" in solver("suggest", "cigas=gggg.", *day).stdout
    assert "played" not in solver("suggest", "cigas=gggg.", "--lists", english).stdout


def test_only_the_terminal_game_is_daily_unasked(english):
    def said(*options):
        done = solver("--lists", english, "--effort", "quick", *options, typed="crane=.....\n")
        return done.stdout + done.stderr

    assert f"the daily game of {date.today()}" in said()
    assert said("--date", "2199-01-01").count("pipeline history") == 1
    assert "history" not in said("--date", "2026-07-20")
    for off in (["--no-daily"], ["--clone"], ["--pool", "answers"], ["--lists", FORMAT_1]):
        assert "daily" not in said(*off)
    assert suggested("--lists", english)[0]["played"] == {} and Solver().date is None


def test_each_row_of_a_table_is_played_on_its_own_date(lists, english, tmp_path):
    table = {date(2199, 1, day): word for day, word in enumerate(("xylyl", "xylyl", "qqqqq"), 1)}
    rows = "".join(f"{day},{word}\n" for day, word in reversed(table.items()))
    (tmp_path / "days.csv").write_text(rows)
    options = (
        "--lists",
        english,
        "--effort",
        "quick",
        "--answers",
        tmp_path / "days.csv",
        "--json",
    )
    result = json.loads(solver("simulate", "--daily", *options).stdout)
    assert (result["games"], result["unknown"]) == (2, 1)
    given = [chances(lists, day, {**lists.days, **table})[lists.index["xylyl"]] for day in table]
    assert result["bits"] == pytest.approx(-math.log2(given[0] * given[1]) / 2, abs=1e-3)
    assert "bits" not in json.loads(solver("simulate", *options).stdout)


def test_the_users_own_days_need_no_rebuild(english, tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSIEVE_DATA", str(tmp_path))
    (tmp_path / "daily.csv").write_text("date,word\n2021-06-19,crane\n2199-01-01,xylyl\n")
    advice, notes = suggested("--lists", english, "--date", "2199-01-02")
    assert advice["played"]["xylyl"] == "2199-01-01" and "364 recent days" in notes
    assert "2021-06-19 is CIGAR, not CRANE" in notes
    assert "on 2199-01-01" in pipeline("explain", "xylyl", "--lists", english).stdout
    (tmp_path / "daily.csv").write_text("date,word\n2199-01-01,xyl\n")
    assert "daily.csv, line 2" in solver("suggest", "--daily", "--lists", english, status=2).stderr
    suggested("--lists", english)


def test_a_zip_plays_the_same_day(english, tmp_path):
    archive = shutil.make_archive(tmp_path / "lists", "zip", english)
    day = ("crane=..y.g", "--date", "2026-01-01")
    assert suggested(*day, "--lists", archive) == suggested(*day, "--lists", english)


def test_lists_with_no_history_go_by_the_days_that_they_are_given():
    lists = load_lists(FORMAT_1)
    assert "no past answers are known" in Solver(lists, Options(daily=True)).suggest().notes[0]
    options = Options(date="2026-01-02", history={"2026-01-01": "CRANE", "2026-01-02": "slate"})
    plain = replace(options, daily=False, date=None, history=(), played=["crane"])
    daily, played = (Solver(lists, given).suggest() for given in (options, plain))
    assert daily.likeliest == played.likeliest and [*daily.played] == ["crane"]


def test_damaged_weights_are_named(english, tmp_path):
    folder = copy_of(english, tmp_path / "lists")
    replace_in(folder / "editor.json", "log_years", "years2")
    with pytest.raises(InputError, match=r"editor\.json: it lacks"):
        Solver(load_lists(folder), Options(daily=True))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--date", "1/2/2026"), "write it as YYYY-MM-DD"),
        (("--date", "2026-02-30"), "is not a date"),
        (("--date", "2026-01-01", "--no-daily"), "keep one"),
    ],
)
def test_a_bad_date_is_refused(english, options, message):
    assert message in solver("suggest", "--lists", english, *options, status=2).stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2026-01-01,crane\n2026-01-01,slate\n", "has both CRANE and SLATE"),
        ("date,word\n2026-01-01,crane\n,slate\n", "no date can be read for SLATE"),
        ("date,word\n01/02/2026,crane\n02/02/2026,slate\n", "no date can be read for CRANE"),
        ("date,word\n", "it holds no answer"),
    ],
)
def test_a_table_with_unclear_days_is_refused(english, tmp_path, text, message):
    (tmp_path / "days.csv").write_text(text)
    options = ("--daily", "--lists", english, "--answers", tmp_path / "days.csv")
    assert message in solver("simulate", *options, status=2).stderr


def test_words_without_dates_are_not_placed_in_silence(english, tmp_path):
    day, path = ("--lists", english, "--date", "2026-02-01"), tmp_path / "days.csv"
    path.write_text("xylyl\ncrane\n")
    assert "no date is known for XYLYL," in suggested(*day, "--played", path)[1]
    done = solver("simulate", "--effort", "quick", *day, "--answers", path)
    assert "has no dates" in done.stderr and "2 games" in done.stdout
    for unread in ("1/2/2026,xylyl\n3/2/2026,crane\n", "46204,xylyl\n46205,crane\n"):
        path.write_text(unread)
        for command in (("suggest", "--played"), ("simulate", "--answers")):
            assert "no date can be read" in solver(*command, path, *day, status=2).stderr
        suggested("--lists", english, "--played", path)


def test_one_recent_day_neither_hides_a_gap_nor_swings_the_shares(lists, known):
    day, late = after(178), {after(177): "fight"}
    assert (Day(day, known).missing, Day(day, known | late).missing) == (178, 177)
    new = [chances(lists, day, days)[~lists.answer].sum() for days in (known, known | late)]
    assert new[1] == pytest.approx(new[0], rel=0.1)


def test_a_strategy_that_ignores_the_day_says_so(english):
    assert "tiered ignores" in suggested("--lists", english, "--daily", "--strategy", "tiered")[1]
