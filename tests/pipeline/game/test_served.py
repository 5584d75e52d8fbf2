"""An export never damages a live game, and --format days gives no later answer away."""

import json

import pytest

from pipeline.game.formats import words_in
from pipeline.game.served import RECORD
from tests.helpers import RELEASE_2, contents, copy_of, killed, pipeline, replace_in

WORDS = ["crane", "daisy", "zzzzz", "laser", "rapid", "vodka", "okapi"]


def export(game, *options, today="2087-01-02", **how):
    return pipeline("export", "--calendar", game / "days.csv", "--today", today, *options, **how)


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def days_of(game):
    return [json.loads(path.read_bytes()) for path in sorted(game.glob("out/days/*"))]


@pytest.fixture
def game(tmp_path):
    rows = (f"2087-01-0{number},{word}\n" for number, word in enumerate(WORDS, 1))
    (tmp_path / "days.csv").write_text("date,word\n" + "".join(rows))
    (tmp_path / "days.toml").write_text(f"lists = '{RELEASE_2}'\n[export]\nout = 'out'\n")
    return tmp_path


def test_a_day_gets_its_file_when_it_is_due(game):
    assert "no day yet" in export(game, "--format", "days", today="2086-12-29").stdout
    assert "zzzzz" not in words_in(game / "out" / "guesses.json")  # it would stand out there
    export(game)
    assert "zzzzz" in words_in(game / "out" / "guesses.json")
    assert days_of(game)[1] == {
        "date": "2087-01-02",
        "number": 2,
        "word": "daisy",
        "written": "daisy",
    }
    for options, due in (((), 4), (("--ahead", 4), 6), ((), 6), (("--ahead", 0), 2)):
        export(game, *options)
        assert [day["word"] for day in days_of(game)] == WORDS[:due]


def test_the_days_replace_a_list_that_gave_every_answer_away(game):
    export(game, "--format", "js")
    assert "deleted" in export(game, "--format", "days").stderr
    public = files_of(game / "out")
    assert [path.stem for path, content in public.items() if b"okapi" in content] == ["guesses"] * 2
    export(game, "--format", "ts", "--out", game / "server")
    assert "gives every answer away" in export(game, "--out", game / "out", status=2).stderr
    assert files_of(game / "out") == public
    said = export(game, "--out", game / "out", "--force").stderr
    assert "deleted the files of 2087-01-01 to 2087-01-04" in said and not days_of(game)


def test_the_files_for_single_days_are_their_own_record(game):
    export(game, "--format", "days")
    (game / "out" / RECORD).unlink()
    replace_in(game / "days.csv", "crane", "organ")
    assert "from CRANE to ORGAN" in export(game, status=2).stderr


def test_a_day_that_was_really_played_keeps_its_file(game):
    (game / "days.csv").write_text("date,word\n2022-01-01,crane\n2022-01-02,zzzzz\n")
    export(game, "--format", "days")
    (game / "out" / "days" / "2022-01-01.json").unlink()
    export(game, today="2021-12-01")
    assert [day["word"] for day in days_of(game)] == ["zzzzz"]
    assert "zzzzz" in words_in(game / "out" / "guesses.json")


def test_a_gap_stops_the_single_days_only_once_it_is_due(game):
    replace_in(game / "days.csv", "rapid", "")
    export(game, "--format", "days")
    assert "no word for 2087-01-05" in export(game, today="2087-01-03", status=2).stderr


def test_a_calendars_export_with_no_record_is_known_by_its_order(tmp_path, english):
    days, out = tmp_path / "days.csv", tmp_path / "out"
    pipeline("calendar", "--out", days, "--days", 60, "--seed", 1, "--lists", english)
    pipeline("export", "--calendar", days, "--out", out)
    (out / RECORD).unlink()  # as version 1 left it
    unordered = ("export", "--out", out, "--lists", english)
    for options in ((), ("--shuffle", 2)):
        assert "Give --calendar" in pipeline(*unordered, *options, status=2).stderr
    pipeline(*unordered, "--shuffle", 2, "--force")
    pipeline(*unordered, "--shuffle", 2, "--answers", 99)


@pytest.mark.parametrize("form", ["txt", "ts", "days"])
@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("crane", "organ", "2087-01-01 from CRANE to ORGAN"),
        ("laser", "organ", "2087-01-04 from LASER to ORGAN"),
        ("2087-01-01,crane\n", "", "shift"),
        ("word\n", "word\n2086-12-31,organ\n", "shift"),
    ],
)
def test_a_served_day_changes_only_by_force(game, form, old, new, said):
    export(game, "--format", form)
    replace_in(game / "days.csv", old, new)
    before = files_of(game)
    assert said in export(game, status=2).stderr and files_of(game) == before
    (game / "days.toml").unlink()  # the folder knows what it served, whatever the settings say
    again = ("--lists", RELEASE_2, "--out", game / "out", "--format", "json")
    assert said in export(game, *again, status=2).stderr
    export(game, *again, "--force")
    export(game)


def test_a_day_that_nobody_has_seen_may_change(game):
    export(game, "--format", "days", "--ahead", 9)
    replace_in(game / "days.csv", "rapid", "organ")
    export(game)
    assert days_of(game)[4]["word"] == "organ"


def test_a_calendar_gives_way_to_an_unordered_list_only_by_force(game):
    unordered = ("export", "--out", game / "out", "--lists", RELEASE_2, "--shuffle", 1)
    pipeline(*unordered)
    export(game)
    assert "Give --calendar" in pipeline(*unordered, status=2).stderr
    pipeline(*unordered, "--force")
    pipeline(*unordered)


def test_one_language_replaces_another_only_by_force(tmp_path, built, mini):
    pipeline("export", "--out", tmp_path, "--lists", built("--language", "es"))
    before, english = contents(tmp_path), ("export", "--out", tmp_path, "--lists", mini)
    assert "its Spanish words with English ones" in pipeline(*english, status=2).stderr
    assert contents(tmp_path) == before
    pipeline(*english, "--force")


def test_nor_does_a_game_lose_a_length(tmp_path, built, mini):
    pipeline("export", "--out", tmp_path, "--lists", built("--length", 4))
    said = pipeline("export", "--out", tmp_path, "--lists", mini, status=2).stderr
    assert "drop its words of 4 letters" in said


def test_an_excluded_word_is_not_served_while_its_day_can_change(game):
    (game / "banned.txt").write_text("okapi\nlaser\n")
    ban = ("--exclude", game / "banned.txt")
    assert "still has OKAPI on 2087-01-07, which" in export(game, *ban, status=2).stderr
    assert "LASER on 2087-01-04 (excluded)" in export(game, *ban, "--format", "days").stderr


@pytest.mark.parametrize("options", [("--format", "days"), ("--ahead", 3)])
def test_an_option_for_single_days_needs_them(tmp_path, options):
    done = pipeline("export", "--out", tmp_path, "--lists", RELEASE_2, *options, status=2)
    assert options[0] in done.stderr and not contents(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(("form", "renames"), [("txt", 8), ("days", 7)])
def test_wherever_an_export_is_killed_each_answer_can_be_guessed(
    game, tmp_path_factory, form, renames
):
    export(game, "--format", "json" if form == "days" else form, today="2086-12-01")
    replace_in(game / "days.csv", "zzzzz", "yyyyy")
    for rename in range(1, renames + 1):
        copy = copy_of(game, tmp_path_factory.mktemp("killed") / "game")
        options = ("--lists", RELEASE_2, "--format", form, "--today", "2086-12-29", "--ahead", 9)
        options = options if form == "days" else options[:-2]
        killed(copy / "out", rename, "export", "--calendar", copy / "days.csv", *options)
        answers = [word for path in copy.glob("out/answers.*") for word in words_in(path)]
        answers += [day["word"] for day in days_of(copy)]
        assert answers and set(answers) <= set(words_in(next(copy.glob("out/guesses.*"))))
        export(copy, *options)
        assert "zzzzz" not in words_in(next(copy.glob("out/guesses.*")))
