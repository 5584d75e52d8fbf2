import json

import pytest

from pipeline.game.definitions import MAX_CHARACTERS, shortened
from tests.helpers import contents, lexicon_of, pipeline


@pytest.mark.parametrize(
    ("gloss", "short"),
    [
        ('a wading bird; "a crane flew by"', "a wading bird"),
        (
            f"a disc (of tin; or of gold); money; {'old ' * 30}",
            "a disc (of tin; or of gold); money",
        ),
        (f"a game ({'very ' * 30}old) for two", "a game for two"),
        ("long " * 30, "long " * 23 + "long…"),
    ],
)
def test_a_gloss_is_cut_to_the_clauses_that_fit(gloss, short):
    assert shortened(gloss) == short


@pytest.mark.slow
def test_each_answer_gets_its_senses_and_the_notice_gets_the_licence(tmp_path, english):
    export = ("export", "--out", tmp_path, "--lists", english)
    notes = pipeline(*export, "--definitions").stderr
    first, senses = contents(tmp_path), json.loads((tmp_path / "definitions.json").read_bytes())
    assert [*senses] == sorted((tmp_path / "answers.txt").read_text().split())
    assert f"{sum(not found for found in senses.values())} of the 2,500 answers have no" in notes
    base = [
        word for word, row in lexicon_of(english).items() if word in senses and int(row["base"])
    ]
    assert sum(bool(senses[word]) for word in base) > 0.93 * len(base)
    assert all(len(found) <= 3 for found in senses.values())
    assert max(len(s["definition"]) for f in senses.values() for s in f) <= MAX_CHARACTERS
    assert senses["asked"][0] == {"pos": "verb", "definition": "inquire about", "base": "ask"}
    assert "card game" in senses["rummy"][0]["definition"]
    for word, barred in (("china", "nation"), ("fairy", "homosexual"), ("chick", "woman")):
        assert senses[word] and barred not in str(senses[word])
    assert "housework" not in str(senses["woman"]) and not senses["idiot"]

    assert "from an earlier export" in pipeline(*export).stderr
    assert contents(tmp_path) == first and b"Copyright 2006 by Princeton" in first["NOTICE.md"]


def test_other_languages_have_no_definitions(tmp_path, built):
    lists = built("--language", "es")
    done = pipeline("export", "--out", tmp_path, "--lists", lists, "--definitions", status=2)
    assert "only for English" in done.stderr and not contents(tmp_path)
