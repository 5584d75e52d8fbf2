import json
import math
import re

import pytest

from pipeline.config.language import load_language
from solver import InputError, Solver, load_lists
from tests.helpers import MINI, build, contents, lexicon_of, pipeline, rows_of, scores_of

SLOW = pytest.mark.slow


def rules_of(folder):
    return {
        rule
        for rule, ran in json.loads((folder / "metrics.json").read_text())["rules"].items()
        if ran
    }


@pytest.mark.parametrize(
    ("word", "rude"), [("null", "fuck"), pytest.param("absolute", "bullshit", marks=SLOW)]
)
def test_other_lengths(built, english, tmp_path, word, rude):
    folder = built("--length", len(word))
    lexicon = lexicon_of(folder)
    assert lexicon[word]["accepted"] == lexicon[rude]["offensive"] == "1"
    assert rules_of(folder) == {"names", "plurals", "slang", "model"}
    shown = {
        word.lower() for word in re.findall("[A-Z]{4,}", contents(folder)["card.html"].decode())
    }
    rows = [lexicon[word] for word in shown & lexicon.keys()]
    assert rows and all(r["offensive"] == r["sensitive"] == r["slang"] == "0" for r in rows)
    assert (folder / "model.json").read_bytes() == (english / "model.json").read_bytes()
    assert Solver(load_lists(folder)).play(word)[-1] == (word, "g" * len(word))
    assert "final score" in pipeline("explain", word, "--lists", folder).stdout
    pipeline("release", "--to", tmp_path, "--lists", folder)


@pytest.mark.parametrize(
    ("code", "size", "typed", "word", "others", "name"),
    [
        ("es", 10000, "NIN\u0303OS", "niños", {"estan", "puedo", "kayak"}, "david"),
        pytest.param("fr", 7000, "CŒUR", "coeur", {"etait", "watts"}, "david", marks=SLOW),
        pytest.param("de", 6800, "Weiß", "weiss", {"würde", "jahre", "stadt"}, "peter", marks=SLOW),
    ],
)
def test_other_languages(built, code, size, typed, word, others, name):
    folder = built("--language", code)
    lexicon = lexicon_of(folder)
    assert len(lexicon) == pytest.approx(size, rel=0.05) and others < lexicon.keys()
    assert name not in lexicon and rules_of(folder) == {"names"}
    assert Solver(load_lists(folder)).suggest([(typed, "ggggg")]).candidates == (word,)
    assert not any(row["count"] for row in rows_of(folder / "record.csv"))
    assert "(, " not in pipeline("explain", *list(lexicon)[:200], "--lists", folder).stdout
    assert "The licence file of the Hunspell" in (folder / "NOTICE.md").read_text("utf-8")
    pipeline("verify", folder)


@pytest.mark.slow
def test_base_forms_are_known_in_an_own_dictionary(tmp_path):
    (tmp_path / "words.txt").write_text("temps\navons\nneige\n")
    build(tmp_path / "fr", "--language", "fr", "--dictionary", tmp_path / "words.txt")
    lexicon = lexicon_of(tmp_path / "fr")
    assert {word for word, row in lexicon.items() if row["fair"] == "1"} == {"temps", "neige"}


def test_a_further_language_needs_no_code(tmp_path):
    files = {
        "el.toml": 'name = "Greek"\nalphabet = "αβγδεζηθικλμνξοπρστυφχψω"\nrules = ["names"]\n'
        '[folds]\n"σ" = "ς"\n"ο" = "ό"\n"α" = "ά"\n',
        "el.aff": "SET UTF-8\nSFX A Y 1\nSFX A ς υ ος\n",
        "el.dic": "2\nλόγος/A\nΆρτα\nΝίκος\nΚόρος\n",
        "counts.csv": "ΛΟΓΟΣ,60\nλόγος,40\nλόγου,10\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    own = ("--dictionary", tmp_path / "el.dic", "--corpus", tmp_path / "counts.csv")
    build(tmp_path / "el", "--language", tmp_path / "el.toml", *own, "--evaluate")
    assert scores_of(tmp_path / "el" / "words.csv") == {"λογοσ": 100, "λογου": 1}
    assert [row["word"] for row in rows_of(tmp_path / "el" / "removed.csv")] == ["κοροσ"]
    assert json.loads((tmp_path / "el" / "evaluation.json").read_text())["search"]["total"] == 3
    notes = pipeline("export", "--out", tmp_path / "game", "--lists", tmp_path / "el").stderr
    assert "no offensive words are known" in notes


@pytest.mark.parametrize(
    ("alphabet", "reason"),
    [
        ("אבג", "right to left"),
        ("水火", "syllable"),
        ("कि", "combining mark"),
        ("a1", "not a letter"),
    ],
)
def test_an_unplayable_script_is_refused_with_the_reason(tmp_path, alphabet, reason):
    (tmp_path / "xx.toml").write_text(f'name = "X"\nalphabet = "{alphabet}"\n', "utf-8")
    with pytest.raises(InputError, match=reason):
        load_language(str(tmp_path / "xx.toml"), {})


def test_own_files_need_no_download_and_likelihood_follows_the_score(tmp_path):
    own = ("--dictionary", MINI / "dictionary.txt", "--corpus", MINI / "corpus.csv")
    cache = {"WORDSIEVE_CACHE": str(tmp_path / "cache")}
    done = build(tmp_path, *own, "--answers", MINI / "answers.txt", env=cache)
    assert "added: 1 (uvula)" in done.stderr and not (tmp_path / "cache").exists()
    lexicon = lexicon_of(tmp_path).values()
    weights = [1 / (1 + math.exp((25 - int(row["score"])) / 4)) for row in lexicon]
    assert [row["likelihood"] for row in lexicon] == [f"{w / sum(weights):.6g}" for w in weights]


def test_an_input_is_never_overwritten(tmp_path):
    (tmp_path / "words.csv").write_text("crane\n")
    done = build(tmp_path, "--dictionary", tmp_path / "words.csv", status=2)
    assert (
        "would be overwritten" in done.stderr and (tmp_path / "words.csv").read_text() == "crane\n"
    )


@pytest.mark.slow
def test_an_own_dictionary_alone_is_the_whole_list(built):
    folder = built("--dictionary", MINI / "dictionary.txt")
    assert lexicon_of(folder).keys() == set((MINI / "dictionary.txt").read_text().split())
    assert rules_of(folder) == {"names", "plurals", "model"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--length", 3), "4 to 8"),
        (("--language", "zh"), "no profile"),
        (("--dictionary", "nowhere.txt"), "nowhere.txt"),
        (("--corpus", "nowhere/*.csv"), "no corpus is there"),
        (("--answers", MINI / "corpus.csv"), "line 2: the word 'the' does not have 5 letters"),
    ],
)
def test_bad_input_is_exit_2(tmp_path, options, message):
    assert message in build(tmp_path / "out", *options, status=2).stderr
    assert not (tmp_path / "out").exists()
