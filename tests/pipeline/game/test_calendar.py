"""The calendar's rules: as properties on a made-up language, and through the command."""

from datetime import date, timedelta
from itertools import pairwise, product

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.game import calendar as keeping
from pipeline.game.answers import Selection
from solver import InputError
from solver.base.alphabet import Alphabet
from tests.helpers import RELEASE_2, contents, lexicon_of, pipeline, rows_of

START = date(2027, 1, 4)  # a Monday
WORDS = ["".join(letters) for letters in product("abcd", repeat=4)]


def updated(before, words, selection, today, days, seed="ours", week=False):
    plan = keeping.Plan(today, START, days, seed, week, lengths=[4])
    return keeping.updated(before, words, selection, plan, Alphabet())


def release(random):
    """What `flagged` gives for some lists: a few words are gone, and others' flags are new."""
    words = pd.DataFrame(index=pd.Index(random.sample(WORDS, 240)))
    for flag, share in {"offensive": 0.03, "sensitive": 0.05, "familiar": 0.9, "base": 0.9}.items():
        words[flag] = [random.random() < share for _ in words.index]
    faults = words[["offensive", "sensitive"]].assign(unfamiliar=~words["familiar"])
    return words.assign(
        own=False,
        fair=~faults.any(axis=1),
        unfair=[" ".join(faults.columns[row]) for row in faults.to_numpy()],
        difficulty=[random.uniform(3, 6) for _ in words.index],
    )


def differences(word, other):
    return sum(a != b for a, b in zip(word, other, strict=True))


@given(
    st.randoms(use_true_random=True),
    st.lists(st.sampled_from(["exclude", "release", "edit", "blank", "extend"]), max_size=8),
)
def test_only_an_unfit_day_beyond_the_next_two_ever_changes(random, events):
    words, excluded, days, today, length = release(random), set(), {}, START - timedelta(5), 20
    for event in ["extend", *events]:
        today += timedelta(random.randrange(5))
        if event == "exclude":
            excluded.update(random.sample([*days.values()], 4))
        elif event == "release":
            words = release(random)
        elif event == "extend":
            length += random.randrange(-5, 10)
        else:
            days[random.choice([*days])] = random.choice([*WORDS, "zzzz"]) * (event == "edit")
        selection = Selection(sensitive=random.random() < 0.2, excluded=frozenset(excluded))
        plan = (today, max(length, 5), str(random.random()), random.random() < 0.5)
        before, days = days, updated(days, words, selection, *plan)

        unfit = {*excluded, *words.index[words["offensive"]]}
        unfit |= set() if selection.sensitive else {*words.index[words["sensitive"]]}
        assert [*days] == [START + timedelta(n) for n in range(max(plan[1], len(before)))]
        for day, word in days.items():
            is_open = before.get(day) in {"", *unfit} and day > today + timedelta(2)
            if day in before and not is_open:
                assert word == before[day]
                continue
            assert word not in unfit and words["familiar"][word] and words["base"][word]
            assert word not in before.values() and [*days.values()].count(word) == 1
            near = (w for other, w in days.items() if w and 0 < abs((other - day).days) <= 7)
            assert all(differences(word, other) > 1 for other in near)
        assert updated(days, words, selection, *plan) == days


@given(st.randoms(use_true_random=True), st.booleans())
def test_when_the_words_run_out_the_stated_number_of_days_can_be_filled(random, week):
    words = release(random)
    with pytest.raises(InputError, match="with --sensitive") as error:
        updated({}, words, Selection(), START, 300, week=week)
    most = int(str(error.value).split("only ")[1].split()[0])
    whole = updated({}, words, Selection(), START, most, week=week)
    half = updated({}, words, Selection(), START, most // 2, week=week)
    assert updated(half, words, Selection(), START, most, week=week) == whole
    with pytest.raises(InputError, match="run out"):
        updated(whole, words, Selection(), START, most + 1, week=week)


@pytest.fixture
def calendar(tmp_path, english):
    """Runs the command on days.csv. Gives the file's words by date, and what was said."""

    def run(*options, today="2027-01-10", status=0):
        out = tmp_path / "days.csv"
        common = ("--out", out, "--lists", english, "--today", today)
        done = pipeline("calendar", *common, *options, status=status)
        rows = rows_of(out) if out.exists() else []
        return {row["date"]: row["word"] for row in rows}, done.stdout + done.stderr

    return run


def test_two_years_are_drawn_from_all_the_fair_base_forms(calendar, english, tmp_path):
    days, said = calendar("--start", "2027-01-01", "--days", 730, "--seed", "ours")
    assert "730 days, from 2027-01-01 to 2028-12-30: 730 added, 0 changed" in said
    rows = map(lexicon_of(english).get, days.values())
    assert all(row["fair"] == row["base"] == "1" for row in rows) and len({*days.values()}) == 730
    ranks = {row["word"]: n for n, row in enumerate(rows_of(english / "words.csv"))}
    assert sum(ranks[word] > 2000 for word in days.values()) > 200
    for seed, same in (("ours", True), ("theirs", False)):
        (tmp_path / "days.csv").unlink()
        again, _ = calendar("--start", "2027-01-01", "--days", 730, "--seed", seed)
        assert (again == days) == same


def test_with_no_seed_nobody_can_draw_the_same_days(calendar, tmp_path):
    drawn = []
    for _ in range(2):
        drawn.append(calendar("--start", "2027-01-01", "--days", 30)[0])
        assert "seed" not in (tmp_path / "days.toml").read_text()
        (tmp_path / "days.csv").unlink()
    assert drawn[0].keys() == drawn[1].keys() and drawn[0] != drawn[1]


def test_your_own_words_are_drawn_first_and_only_once(calendar, tmp_path):
    ours = tmp_path / "ours.txt"
    ours.write_text("zorbs\nCRANE\nbooks\nelephant\nbitch\n")
    days, said = calendar("--days", 2, "--add", ours, "--week")
    assert "skipped 1 word of other lengths: ELEPHANT" in said and "offensive: BITCH" in said
    assert "no day was open for 1 word" in said
    words = [*calendar("--days", 900)[0].values()]
    assert set(words[:3]) == {"zorbs", "crane", "books"} and words[:2] == [*days.values()]
    assert len(set(words)) == 900 and "bitch" not in words


def test_the_error_names_a_word_that_cannot_be_replaced(tmp_path):
    days, banned = tmp_path / "days.csv", tmp_path / "banned.txt"
    options = ("--out", days, "--lists", RELEASE_2, "--today", "2027-01-01")
    pipeline("calendar", *options, "--days", 8)
    banned.write_text(word := rows_of(days)[5]["word"])
    before = contents(tmp_path)
    said = pipeline("calendar", *options, "--exclude", banned, status=2).stderr
    assert f"run out on 2027-01-06, where {word.upper()} is excluded" in said
    assert contents(tmp_path) == before


@pytest.mark.slow
def test_the_days_take_the_lengths_in_turn_and_the_guesses_cover_each(tmp_path):
    days, banned, game = tmp_path / "days.csv", tmp_path / "banned.txt", tmp_path / "game"
    keep = ("calendar", "--out", days, "--today", "2027-01-01")
    pipeline(*keep, "--days", 5, "--length", 5, "--length", 4)
    banned.write_text(rows_of(days)[3]["word"])
    assert "1 changed" in pipeline(*keep, "--days", 8, "--exclude", banned).stdout
    assert [len(row["word"]) for row in rows_of(days)] == [5, 4] * 4
    assert "give --length for each length" in pipeline(*keep, "--length", 5, status=2).stderr
    pipeline("export", "--calendar", days, "--out", game)
    assert {"crane", "frog"} < set((game / "guesses.txt").read_text().split())
    pipeline("export", "--out", tmp_path / "any", "--length", 5, "--length", 4, "--answers", 4)
    assert [*map(len, (tmp_path / "any" / "answers.txt").read_text().split())] == [5, 4] * 2


def test_a_ban_changes_one_day_and_says_so(calendar, tmp_path):
    days, _ = calendar("--start", "2027-01-01", "--days", 60)
    near, later = days["2027-01-12"], days["2027-01-13"]
    (tmp_path / "banned.txt").write_text(f"{near}\n{later}\n")
    after, said = calendar("--exclude", tmp_path / "banned.txt", "--days", 5, "--seed", 9)
    assert [day for day in days if days[day] != after[day]] == ["2027-01-13"]
    assert f"2027-01-13 is now {after['2027-01-13'].upper()}, since {later.upper()} is excl" in said
    assert f"2027-01-12 stays {near.upper()}, which is excluded" in said


def test_each_week_rises_from_monday(calendar, english):
    days, _ = calendar("--start", START, "--days", 700, "--week")
    hardness = {row["word"]: float(row["guesses"]) for row in rows_of(english / "difficulty.csv")}
    steps = [b - a for a, b in pairwise(hardness[word] for word in days.values())]
    assert all(step < 0 if n % 7 == 6 else step >= 0 for n, step in enumerate(steps))


def test_a_running_game_keeps_its_days(calendar, tmp_path):
    theirs = "No.;Date;Answer\n1;09.01.2027;SLAVE\n2;10.01.2027;BOOKS\n3;13.01.2027;ZZZZZ\n"
    (tmp_path / "old.csv").write_text(theirs + "4;14.01.2027;LYNCH\n5;16.01.2027;BOOKS\n")
    days, said = calendar("--from", tmp_path / "old.csv", "--days", 10, "--start", "2027-02-01")
    kept = {"2027-01-09": "slave", "2027-01-13": "zzzzz", "2027-01-16": "books"}
    assert kept.items() < days.items() and max(days) == "2027-01-18"
    for remark in (
        "--start 2027-02-01 was ignored",
        "2027-01-13 stays ZZZZZ, although it is not in the lists",
        "since LYNCH is sensitive",
        "2027-01-15 had no word",
        "2027-01-16 stays BOOKS, although it is not a fair answer",
        "no word for 2027-01-11 and 2027-01-12",
    ):
        assert remark in said
    again, said = calendar("--from", tmp_path / "old.csv", "--days", 10)
    assert again == days and "was not read" in said


def test_a_calendar_that_lost_its_first_or_last_rows_is_noticed(calendar):
    days, _ = calendar("--start", "2027-01-05", "--days", 3)
    kept, said = calendar("--start", "2027-01-01", "--days", 30, status=2)
    assert kept == days and "If rows were deleted" in said
    assert "3 days up to today got new words, from 2027-01-08" in calendar("--days", 30)[1]


def test_narrower_options_leave_the_days_with_a_note(calendar):
    days, _ = calendar("--days", 30)
    kept, said = calendar("--children")
    assert kept == days and "these options would not draw the words of" in said


def test_too_few_words_write_nothing_and_name_the_options_that_give_more(calendar):
    days, said = calendar("--days", 730, "--children", "--easier-than", 4, status=2)
    assert not days and "days can be filled" in said
    assert "without --children" in said and "without --easier-than" in said
    assert "--harder-than" not in said


def test_an_export_follows_the_calendar_and_accepts_its_words(tmp_path):
    days, game = tmp_path / "days.csv", tmp_path / "game"
    export = ("export", "--calendar", days, "--out", game, "--lists", RELEASE_2)
    days.write_text("date,word\n2027-01-02,zzzzz\n2027-01-01,DAISY\n2027-01-03,daisy\n")
    assert "3 answers, for 2027-01-01 to 2027-01-03" in pipeline(*export).stdout
    assert (game / "answers.txt").read_text() == "daisy\nzzzzz\ndaisy\n"
    assert {"zzzzz", "crane"} < set((game / "guesses.txt").read_text().split())
    days.write_text("date,word\n2027-01-01,daisy\n2027-01-03,crane\n")
    assert "no word for 2027-01-02" in pipeline(*export, status=2).stderr
