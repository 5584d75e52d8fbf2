"""A game's options are given once, and its settings file remembers them."""

import tomllib
from datetime import date

import pytest

from tests.helpers import RELEASE_2, contents, copy_of, lexicon_of, pipeline, replace_in, rows_of


@pytest.fixture
def game(tmp_path, monkeypatch):
    """A launched game, whose folder is the current one."""
    folder = copy_of(RELEASE_2, tmp_path / "game" / "lists").parent
    monkeypatch.chdir(folder)
    (folder / "banned.txt").write_text("vodka\n")
    keep("--days", 3, "--lists", "lists", "--exclude", "banned.txt")
    return folder


def keep(*options, **how):
    return pipeline("calendar", "--out", "days.csv", "--today", "2027-01-01", *options, **how)


def settings_of(folder):
    return tomllib.loads((folder / "days.toml").read_text())


def test_a_colleague_needs_only_the_repository(game, tmp_path, monkeypatch):
    pipeline("export", "--calendar", "days.csv", "--out", "src/words", "--format", "JSON")
    assert settings_of(game) == {
        **{"language": "en", "length": 5, "start": date(2027, 1, 1), "lists": "lists"},
        **{"exclude": ["banned.txt"], "export": {"out": "src/words", "format": "json"}},
    }
    monkeypatch.chdir(tmp_path)
    clone = game.rename(tmp_path / "clone")
    done = pipeline("calendar", "--out", "clone/days.csv", "--days", 7)
    assert "days.toml" not in done.stderr and "vodka" not in (clone / "days.csv").read_text()
    assert "7 answers" in pipeline("export", "--calendar", "clone/days.csv").stdout
    assert (clone / "src" / "words" / "answers.json").read_text().count('"') == 14


@pytest.mark.parametrize(
    ("options", "column", "allowed"),
    [(("--children",), "child", {"1"}), (("--spelling", "uk"), "spelling", {"any", "uk"})],
)
def test_a_second_year_keeps_the_rules_of_the_first(tmp_path, english, options, column, allowed):
    days, lexicon = tmp_path / "days.csv", lexicon_of(english)
    pipeline("calendar", "--out", days, "--days", 10, "--lists", english, *options)
    pipeline("calendar", "--out", days, "--days", 730 if column == "child" else 2000)
    assert {lexicon[row["word"]][column] for row in rows_of(days)} <= allowed


def test_an_option_changes_the_record_and_the_owners_comments_stay(game):
    replace_in(game / "days.toml", 'exclude = ["banned.txt"]', 'exclude = "banned.txt" # Ours\n')
    (game / "more.txt").write_text("daisy\n")
    pipeline("export", "--calendar", "days.csv", "--out", "words", "--force")
    said = keep("--sensitive", "--exclude", game / "more.txt", "--exclude", "./banned.txt").stderr
    assert 'exclude is now ["banned.txt", "more.txt"], and was "banned.txt"' in said
    assert "sensitive is now false, and was true" in keep("--no-sensitive").stderr
    assert "# Ours" in (game / "days.toml").read_text()
    assert settings_of(game)["sensitive"] is False and settings_of(game)["export"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("length = 5", "childern = true", "childern is not a setting; did you mean children?"),
        ("length = 5", "easier_than = 4", "did you mean easier-than?"),
        ("length = 5", 'easier-than = "four"', "easier-than is 'four'; set it to a number"),
        ("length = 5", 'children = "yes"', "children is 'yes'; set it to true or false"),
        ("length = 5", "length = [5, 9]", "length[2] is 9; set it to a number from 4 to 8"),
        ('"en"', '""', "language is ''; set it to a code"),
        ("length = 5", "length = ", "not valid TOML"),
        ("2027-01-01", '"soon"', "start is 'soon'; set it to a date"),
        ("2027-01-01", "2026-12-29", "so every day would shift"),
        ('"json"', '"xml"', "export.format is 'xml'"),
        ('"json"', '"json"\nweek = true', "week is under [export]; move it above"),
        ('"banned.txt"', '"gone.txt"', "gone.txt is missing, and days.toml names it"),
        ('"lists"', '"gone"', "gone is missing, and days.toml names it under `lists`"),
    ],
)
def test_a_bad_setting_is_named_and_nothing_changes(game, old, new, said):
    export = ("export", "--calendar", "days.csv")
    pipeline(*export, "--out", "words", "--format", "json")
    replace_in(game / "days.toml", old, new)
    before = contents(game)
    assert said in keep("--days", 5, status=2).stderr and said in pipeline(*export, status=2).stderr
    assert contents(game) == before


def test_a_comment_keeps_its_bytes(game):
    path = game / "days.toml"
    saved = "# Święto Łodzi\r\n".encode("cp1250") + path.read_bytes().replace(b"\n", b"\r\n")
    path.write_bytes(saved)
    keep("--sensitive")
    assert path.read_bytes() == saved + b"sensitive = true\r\n"


def test_another_language_is_refused(game, built):
    before = contents(game)
    for options in (("--language", "it"), ("--lists", built("--language", "es"))):
        assert "this game's language is 'en'" in keep(*options, status=2).stderr
    keep("--language", "EN")
    assert contents(game) == before


def test_a_lost_calendar_is_not_drawn_again_in_silence(game):
    (game / "days.csv").unlink()
    said = keep("--days", 5, "--today", "2027-01-02", status=2).stderr
    assert "put the calendar back" in said and not (game / "days.csv").exists()


def test_another_programs_file_is_left_alone(tmp_path):
    (tmp_path / "netlify.toml").write_text('[build]\npublish = "public"\n')
    before = contents(tmp_path)
    for name in ("netlify.csv", "netlify.toml"):
        pipeline("calendar", "--out", tmp_path / name, "--days", 3, "--lists", RELEASE_2, status=2)
    assert contents(tmp_path) == before
