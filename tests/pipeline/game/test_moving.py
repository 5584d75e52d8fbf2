"""A game that already runs moves in from its own list, and each of its days keeps its word."""

import json
from datetime import date, timedelta

import pytest

from pipeline.game.moving import days_in
from solver import InputError
from solver.base.alphabet import Alphabet
from tests.helpers import FROZEN, pipeline, rows_of

START = date(2022, 1, 1)


def read(tmp_path, name, text, start=START, most=None, lengths=(5,)):
    (tmp_path / name).write_text(text)
    days = days_in(tmp_path / name, Alphabet(), lengths, start, most)
    return {day: word.lower() for day, word in days.items()}


def dated(*words):
    return {START + timedelta(number): word for number, word in enumerate(words)}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("w.ts", "// since 2021-06-19\nexport const WORDS = ['which', 'false', 'which', 'March']"),
        ("w.txt", "WHICH\nFALSE\n\nWHICH\nMARCH\n"),
        ("w.txt", "Our list so far\nwhich\nfalse\nwhich\nmarch\n"),
        ("w.txt", "1. which\n2. false\n3. which\n4. march\n"),
        ("w.txt", "Wordle 284 WHICH\nWordle 285 FALSE\nWordle 286 WHICH\nWordle 287 MARCH\n"),
        ("w.csv", "Puzzle,Word\n1,which\n2,false\n3,which\n4,march\n"),
        ("w.csv", "Word;#\nmarch;3\nwhich;2\nfalse;1\nwhich;0\n"),
        ("w.csv", "word,score\nwhich,2\nfalse,4\nwhich,1\nmarch,3\n"),
        ("w.csv", "id,word\na3f9,which\n07bc,false\nc1d2,which\n9e44,march\n"),
        ("w.csv", "word,players\nwhich,12\nfalse,15\nwhich,31\nmarch,40\n"),
        ("w.json", '{"2": "false", "1": "which", "3": "which", "4": "march"}'),
        (
            "w.json",
            '[{"id": 7, "word": "which"}, {"id": 8, "word": "false"}, '
            '{"id": 10, "word": "march"}, {"id": 9, "word": "which"}]',
        ),
    ],
)
def test_a_list_with_no_dates_begins_on_the_first_day(tmp_path, name, text):
    assert read(tmp_path, name, text) == dated("which", "false", "which", "march")
    assert read(tmp_path, name, text, most=2) == dated("which", "false")
    with pytest.raises(InputError, match="give --start"):
        read(tmp_path, name, text, start=None)


@pytest.mark.parametrize(
    "text",
    [
        "crane\nplanet\nslate\nmound\nelephant\n",
        '["crane", "", "slate", "mound"]',
        "crane\nserve (birthday)\nslate\nmound\n",
        "Puzzle,Word\n1.0,crane\n3.0,slate\n4.0,mound\n",
        "Puzzle,Word\n1,crane\n3,slate\n4,mound\n",
        "date,word\n2022-01-01,crane\n2022-01-02,planet\n2022-01-03,slate\n2022-01-04,mound\n",
    ],
)
def test_a_word_that_is_left_out_moves_no_other(tmp_path, text):
    assert read(tmp_path, "w.txt", text) == dated("crane", "", "slate", "mound")


def test_a_game_may_have_several_lengths(tmp_path, capsys):
    days = read(tmp_path, "w.txt", "frog\ncrane\nplanet\nelephant\n", lengths=(4, 5, 6))
    assert days == dated("frog", "crane", "planet")
    assert "skipped 1 row whose word does not have 4 or 5 or 6 letters" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Date,Word\n44562,crane\n44563,slate\n", "line 2: no date can be read for sure"),
        ("Puzzle,Date,Word\n1,1/2/2022,crane\n2,1/3/2022,slate\n", "from '1/2/2022'"),
        ("Jan 1 crane\nJan 2 slate\n", "line 1: no date can be read"),
        ("27-01-01,crane\n27-01-02,slate\n", "from '27-01-01'"),
        ("date,word\n2022-01-01,crane\nsoon,slate\n2022-01-03,mound\n", "line 3: no date"),
        ("Puzzle,Word\n1,crane\n1,slate\n", "the number 1 has two words"),
        ("Puzzle,Word\n1,crane\n2,slate\n,mound\n", "line 4: '' is not a puzzle's number"),
        ("Puzzle,Word\n1.0E+00,crane\n3.0E+00,slate\n", "line 2: '1.0E.00' is not a puzzle's"),
        ("Folge,Word\n3,mound\n2,slate\n1,crane\n", "counts down"),
        ("crane\nsl4te\nmound\n", "line 2: the word 'sl4te'"),
    ],
)
def test_a_list_whose_days_are_in_doubt_is_refused(tmp_path, text, said):
    with pytest.raises(InputError, match=said):
        read(tmp_path, "w.csv", text)


def test_every_past_day_keeps_its_word(tmp_path, english):
    (tmp_path / "words.js").write_text(
        'const WORDS = ["bitch", "zzzzz", "crane", "slave", "lynch"]'
    )
    days, today = tmp_path / "days.csv", ("--today", "2022-01-02")
    moving = ("--from", tmp_path / "words.js", "--start", START, "--lists", english, "--days", 7)
    said = pipeline("calendar", "--out", days, *moving, *today).stderr
    words = [row["word"] for row in rows_of(days)]
    assert words[:4] == ["bitch", "zzzzz", "crane", "slave"] and len(words) == 7
    assert "today's word is ZZZZZ" in said and "since LYNCH is sensitive" in said
    pipeline("export", "--calendar", days, "--out", tmp_path / "game", *today)
    assert set(words) < set((tmp_path / "game" / "guesses.txt").read_text().split())


def test_a_word_keeps_its_accents(tmp_path, built):
    (tmp_path / "old.json").write_text('["ÁRBOL", "Nieve", "señal"]', encoding="utf-8")
    days, spanish = tmp_path / "days.csv", ("--lists", built("--language", "es"))
    pipeline("calendar", "--out", days, "--from", tmp_path / "old.json", "--start", START, *spanish)
    assert [row["word"] for row in rows_of(days)] == ["árbol", "nieve", "señal"]
    pipeline("export", "--calendar", days, "--out", tmp_path / "game", "--format", "days")
    first = json.loads((tmp_path / "game" / "days" / "2022-01-01.json").read_bytes())
    assert (first["word"], first["written"]) == ("arbol", "árbol")


def test_a_list_in_another_language_needs_that_language(tmp_path):
    moving = ("--out", tmp_path / "days.csv", "--from", FROZEN / "game-3" / "giorni.csv")
    moving += ("--accept", moving[-1])
    assert "give the game's --language" in pipeline("calendar", *moving, status=2).stderr
    assert not [*tmp_path.iterdir()]
