"""Turkish has i and İ, and ı and I. Whatever is shown must be what can be typed."""

import pandas as pd
import pytest
from fastapi.testclient import TestClient

from pipeline.game.written import Spellings
from solver import Solver, load_lists
from solver.web.app import create_app
from tests.helpers import build, language, pipeline, scores_of, solver

FILES = {
    "tr.toml": 'name = "Turkish"\nalphabet = "abcçdefgğhıijklmnoöprsştuüvyz"\n',
    "words.txt": "KİTAP\nKIRIK\nılıca\nİKLİM\n",
    "fewer.txt": "kırık\nılıca\n",
    "counts.csv": "KİTAP,900\nKIRIK,90\nkirik,5000\nILICA,9\niklim,1\n",
    "overrides.csv": "word,action,value,reason\nİKLİM,add,,it is there\n",
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("turkish")
    for name, text in FILES.items():
        (home / name).write_text(text, "utf-8")
    own = ("--language", home / "tr.toml", "--corpus", home / "counts.csv", "--dictionary")
    build(home / "old", *own, home / "fewer.txt")
    corrected = ("--overrides", home / "overrides.csv", "--evaluate")
    assert "İKLİM is already" in build(home / "new", *own, home / "words.txt", *corrected).stderr
    return home


def test_files_in_capitals(home):
    assert [*scores_of(home / "new" / "words.csv")] == ["kitap", "kırık", "ılıca", "iklim"]


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        (["suggest"], "ILICA 30.6%, İKLİM"),
        (["suggest", "KIRIK=g...."], "KİTAP"),
        (["suggest", "KİTAP=gggg.", "--json"], "K\\u0130TAP"),
        (["suggest", "BİLGİ=.g..."], "BİLGİ is not in the lists"),
        (["play", "İKLİM"], "[İ][K][L][İ][M]  İKLİM"),
        (["play", "bilgi"], "BİLGİ is not in the lists"),
        (["review", "KIRIK", "KİTAP"], "KİTAP was found"),
        (["simulate", "--answers", "all"], "İKLİM ("),
        ([], "Marks for İKLİM"),
    ],
)
def test_the_terminal(home, command, shown):
    done = solver(*command, "--lists", home / "new", status=None, typed="İKLİM\n")
    assert shown in done.stdout + done.stderr


def test_the_page_is_told_the_capitals(home):
    app = create_app(Solver(load_lists(home / "new")))
    game = TestClient(app, base_url="http://localhost").get("/api/game").json()
    assert [game["capitals"][letter] for letter in "iı"] == ["İ", "I"]
    assert [game["folds"][key] for key in "İI"] == ["i", "ı"]


def test_explain_diff_and_the_card(home):
    assert pipeline("explain", "İKLİM", "--lists", home / "new").stdout.startswith("İKLİM\n")
    assert "KİTAP" in pipeline("diff", home / "old", home / "new").stdout
    card = (home / "new" / "card.html").read_text("utf-8")
    assert ">İ<" in card and "KITAP" not in card and "IKLIM" not in card


@pytest.mark.parametrize(
    ("typed", "written"), [("Işık", "ışık"), ("İmkân", "imkân"), ("KÂĞIT", "kâğıt")]
)
def test_a_word_that_an_owner_typed_with_capitals_keeps_its_dots(typed, written):
    alphabet = language("tr").alphabet
    word = alphabet.fold(typed)
    spellings = Spellings(pd.DataFrame({"written": [word]}, [word]))
    assert spellings.of(word, alphabet.tidied(typed)) == written
