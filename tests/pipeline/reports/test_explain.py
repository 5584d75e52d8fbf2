import json

import pytest

from tests.helpers import FORMAT_1, pipeline, rows_of

WORDS = ("DAVID", "loris", "exalt", "crnae", "https", "false", "texas", "books")


@pytest.fixture(scope="module")
def stories(english):
    told = json.loads(pipeline("explain", *WORDS, "--json", "--lists", english).stdout)
    return {story["word"]: story for story in told}


def steps(story):
    return [(change["rule"], change["score"]) for change in story["changes"]]


def test_each_rule_shows_with_the_score_that_it_left(stories):
    assert (stories["david"]["status"], steps(stories["david"])) == ("removed", [("names", None)])
    assert (stories["loris"]["first_score"], steps(stories["loris"])) == (28, [("plurals", 0)])
    assert steps(stories["exalt"]) == [("floor", 25)] and not steps(stories["false"])
    assert (stories["texas"]["rank"], stories["texas"]["tier"]) == (99, 1)
    assert stories["texas"]["flags"] == ["accepted", "base", "name"]
    assert stories["books"]["effects"][-1] == {
        **{"feature": "s_form", "band": -3},
        **{"effect": "lowered strongly", "evidence": "being an inflection in -s"},
    }
    evidence = {effect["feature"]: effect["evidence"] for effect in stories["loris"]["effects"]}
    assert evidence["not_s_form"] == "not being an inflection in -s"


def test_words_outside_the_lists(stories):
    assert (stories["crnae"]["status"], stories["crnae"]["near"][0]) == ("unknown", "crane")
    assert [source["id"] for source in stories["https"]["sources"]] == ["corpus", "wordfreq"]


def test_the_story_is_told_in_sentences(english):
    said = " ".join(pipeline("explain", *WORDS, "--lists", english).stdout.split())
    for sentence in (
        "The names rule removed it: it is in the census list of first names",
        "The corpus counts it 299,596 times, which gives it a first score of 28.",
        "Lowered strongly by being an inflection in -s.",
        "Not a fair answer: it is a name and not familiar.",
        "No source holds it. Near spellings: CRANE",
    ):
        assert sentence in said


def test_wordfreq_shows_only_as_a_band(english):
    effects = {
        effect for row in rows_of(english / "record.csv") for effect in row["effects"].split()
    }
    shown = {effect for effect in effects if "recent" in effect}
    assert shown and shown <= {f"recent{sign}{band}" for sign in "+-" for band in "123"}


def test_format_version_1_is_still_explained():
    said = pipeline("explain", "vigor", "--lists", FORMAT_1).stdout
    assert "The floor rule set its score to 25" in said
