"""The flags' rules, on a tiny language and with no judgement but the tests' own."""

import gzip
import json
from dataclasses import replace

import pytest

from pipeline.commands import build as command
from pipeline.config.job import custom_job
from tests.helpers import NO_OVERRIDES, PARAMS, lexicon_of, local, pipeline, rows_of

COMMON, RARE = 10**8, 10**5  # Zipf values of 5 and 2
COUNTS = {
    **dict.fromkeys(["atlas", "jimmy", "daisy", "daisies", "tesla", "crane", "rapid"], COMMON),
    **dict.fromkeys(["boxes", "books", "book", "menus", "owned", "bleed", "laser"], COMMON),
    **dict.fromkeys(["organ", "vodka", "darns", "gosh", "goshs", "terry", "loris"], COMMON),
    **dict.fromkeys(["sexed", "bored", "fiber", "fibre", "sabre", "metre", "mould"], COMMON),
    **dict.fromkeys(["alias", "alia", "foxes", "fox"], COMMON),
    **{
        "mufti": 5 * RARE,
        "okapi": RARE,
        "jimmies": RARE,
        "odor": COMMON,
        "mold": COMMON,
        "zaxed": RARE,
    },
}
LEMMAS = """atlas,noun,atlas jimmy,noun,jimmy jimmies,noun,jimmy daisy,noun,daisy
    daisies,noun,daisy rapid,adj,rapid boxes,noun,box books,noun,book books,noun,books
    menus,noun,menu owned,verb,own bleed,verb,bleed darns,verb,darn tesla,noun,tesla
    sexed,verb,sex bored,verb,bore bored,adj,bored alias,noun,alias foxes,noun,fox"""
EVERYDAY = """atlas jimmy Jimmy daisy Daisy Tesla rapid Rapid terry Terry box/E book/S menu/S own/D
    bleed laser mufti okapi organ vodka darn/S alias fox/E Foxes"""
AFFIXES = "SFX S Y 1\nSFX S 0 s .\nSFX E Y 1\nSFX E 0 es .\nSFX D Y 1\nSFX D 0 ed .\n"
NORMS = """Word atlas jimmy daisy rapid box book menu own bleed okapi organ vodka darn fiber mold
    alias fox"""
JUDGEMENTS = """word,flag,value,reason
darn,sensitive,1,crude
gosh,offensive,1,obscenity
vodka,sensitive,0,innocent
bleed,familiar,0,obscure
sex,sensitive,1,sex
bore,sensitive,1,crude
rapid,child,1,known
vodka,child,0,unsuitable
mold,sensitive,1,crude
meter,familiar,1,known
metre,familiar,0,regional
"""
TWINS = "word,spelling,twin\nfibre,uk,fiber\nmould,uk,mold\nsabre,uk,saber\nmetre,uk,meter"


def tiny_job(folder, judgements=JUDGEMENTS, overrides=None, rules=None):
    files = {
        "words.txt": "\n".join(word for word in COUNTS if len(word) == 5),
        "counts.csv": "\n".join(f"{word},{count}" for word, count in COUNTS.items()),
        "answers.txt": "crane",
        "easy.txt": "daisy\nvodka\norgan",
        "twins.csv": TWINS,
        "old.txt": "loris",
        "rude.txt": "organ\nvodka\ncrane\ngoshs",
        "norms.csv": "\n".join(NORMS.split()),
        "everyday.dic": "\n".join(["20", *EVERYDAY.split()]),
        "everyday.aff": AFFIXES,
        "judgements.csv": judgements,
        "overrides.csv": f"word,action,value,reason\n{overrides}",
    }
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    (folder / "lemmas.gz").write_bytes(gzip.compress("\n".join(LEMMAS.split()).encode()))
    sources = {
        "dictionary": ("words.txt", "words"),
        "corpus": ("counts.csv", "counts"),
        "recent": ("counts.csv", "counts"),
        "answers": ("answers.txt", "words"),
        "reference": ("old.txt", "words"),
        "profanity": ("rude.txt", "words"),
        "children": ("easy.txt", "words"),
        "norms": ("norms.csv", "norms"),
        "everyday": ("everyday.dic", "hunspell"),
        "lemmas": ("lemmas.gz", "lemmas"),
    }
    corrections = folder / "overrides.csv" if overrides else NO_OVERRIDES
    job = custom_job(folder / "out", "en", None, PARAMS, corrections)
    language = replace(
        job.language,
        sources={role: [role] for role in sources},
        lengths={},
        rules=rules or ("names", "plurals"),
        offensive=None,
        twins=folder / "twins.csv",
        judgements=folder / "judgements.csv",
    )
    known_sources = {
        role: local(role, folder / name, form) for role, (name, form) in sources.items()
    }
    return replace(job, language=language, known_sources=known_sources)


def tiny(folder, **changes):
    command.build(tiny_job(folder, **changes), evaluate=False)
    return folder / "out"


@pytest.fixture(scope="module")
def lists(tmp_path_factory):
    return tiny(tmp_path_factory.mktemp("tiny"))


@pytest.mark.parametrize(
    ("word", "flag", "value", "ground"),
    [
        ("atlas", "base", "1", "headword"),
        ("bleed", "base", "1", "headword"),
        ("loris", "base", "1", "reference"),
        ("laser", "base", "1", "assumed"),
        ("owned", "base", "0", "inflected"),
        ("books", "base", "0", "inflected"),
        ("zaxed", "base", "0", "ending"),
        ("crane", "familiar", "1", "answer"),
        ("atlas", "familiar", "1", "norms"),
        ("owned", "familiar", "1", "form"),
        ("books", "familiar", "1", "form"),
        ("laser", "familiar", "1", "everyday"),
        ("mufti", "familiar", "0", "rare"),
        ("okapi", "familiar", "0", "rare"),
        ("loris", "familiar", "0", "unlisted"),
        ("boxes", "familiar", "1", "form"),
        ("menus", "familiar", "1", "form"),
        ("foxes", "name", "0", "kin"),
        ("bleed", "familiar", "0", "judged:obscure"),
        ("tesla", "name", "1", "only"),
        ("terry", "name", "1", "unknown"),
        ("jimmy", "name", "1", "no_kin"),
        ("daisy", "name", "0", "kin"),
        ("rapid", "name", "0", "ordinary"),
        ("organ", "sensitive", "1", "profanity"),
        ("vodka", "sensitive", "0", "judged:innocent"),
        ("darns", "sensitive", "1", "form:darn"),
        ("goshs", "offensive", "1", "form:gosh"),
        ("goshs", "sensitive", "0", "profanity"),
        ("fibre", "familiar", "1", "twin:fiber"),
        ("mould", "sensitive", "1", "twin:mold"),
        ("sabre", "familiar", "0", "unlisted"),
        ("metre", "familiar", "0", "judged:regional"),
        ("daisy", "child", "1", "listed"),
        ("organ", "child", "0", "listed"),
        ("rapid", "child", "1", "judged:known"),
        ("vodka", "child", "0", "judged:unsuitable"),
    ],
)
def test_each_ground_gives_its_flag_and_is_explained(lists, word, flag, value, ground):
    (record,) = (row for row in rows_of(lists / "record.csv") if row["word"] == word)
    assert lexicon_of(lists)[word][flag] == value
    assert f"{flag}:{ground}" in record["grounds"].split()
    (story,) = json.loads(pipeline("explain", word, "--json", "--lists", lists).stdout)
    account = story["grounds"][flag]
    assert account["value"] == (value == "1")
    assert (word, flag) == ("goshs", "sensitive") or " " in account["reason"]


def test_a_form_of_a_taboo_word_is_spared_if_it_is_a_word_in_its_own_right(lists):
    words = lexicon_of(lists)
    assert (words["sexed"]["sensitive"], words["bored"]["sensitive"]) == ("1", "0")


def fair_in(lists):
    return {word for word, row in lexicon_of(lists).items() if row["fair"] == "1"}


def test_an_inflection_is_fair_only_where_a_rule_finds_the_plurals(lists, tmp_path):
    assert fair_in(lists) == {
        "alias",
        "atlas",
        "crane",
        "daisy",
        "laser",
        "fiber",
        "fibre",
        "owned",
        "rapid",
        "vodka",
    }
    other = tiny(tmp_path, rules=("names",))
    assert fair_in(other) == {"alias", "atlas", "books", "daisy", "rapid"}
    chance = {word: float(row["likelihood"]) for word, row in lexicon_of(other).items()}
    for word, factor in (("owned", 0.1), ("jimmy", 0.1), ("tesla", 0.01), ("goshs", 1e-5)):
        assert chance[word] == pytest.approx(factor * chance["atlas"], rel=1e-4)


def test_fairness_goes_by_what_a_word_is_and_not_by_the_plural_rule(lists):
    words, record = lexicon_of(lists), {r["word"]: r for r in rows_of(lists / "record.csv")}
    found = {w: (words[w]["plural"], record[w]["unfair"]) for w in ("alias", "boxes", "books")}
    assert found == {"alias": ("1", ""), "boxes": ("0", "plural"), "books": ("1", "plural")}
    assert words["alias"]["score"] == "0" and record["goshs"]["unfair"].split() == [
        *("plural", "offensive", "unfamiliar")
    ]
    assert all((row["fair"] == "1") == (not record[w]["unfair"]) for w, row in words.items())
    assert (
        "Not a fair answer: it is a plural."
        in pipeline("explain", "boxes", "--lists", lists).stdout
    )


def test_unflagging_a_plural_that_the_rule_missed_makes_it_fair(tmp_path, capsys):
    assert "menus" in fair_in(tiny(tmp_path, overrides="menus,unflag,plural,We serve it"))
    assert "no longer changes" not in capsys.readouterr().err


def test_overrides_change_every_flag_and_fairness_follows(tmp_path):
    rows = ["jimmy,unflag,name", "mufti,flag,familiar", "organ,unflag,sensitive", "boxes,flag,base"]
    rows += ["atlas,unflag,fair", "tesla,flag,fair", "daisy,flag,sensitive", "okapi,likelihood,2"]
    rows += ["books,unflag,fair", "qqqqq,add,", "zzzzz,add,", "zzzzz,flag,familiar"]
    out = tiny(tmp_path, overrides="".join(f"{row},Our players\n" for row in rows))
    assert fair_in(out) == {
        *("alias", "crane", "laser", "fiber", "fibre", "owned", "rapid", "vodka"),
        *("jimmy", "mufti", "organ", "boxes", "tesla", "okapi", "zzzzz"),
    }
    record = {row["word"]: row for row in rows_of(out / "record.csv")}
    assert (record["qqqqq"]["unfair"], record["atlas"]["overridden"]) == (
        "unfamiliar unread",
        "fair",
    )
    assert lexicon_of(out)["qqqqq"]["score"] == "1"
    said = " ".join(pipeline("explain", "atlas", "daisy", "okapi", "--lists", out).stdout.split())
    assert "Not a fair answer: an override says so." in said
    assert "Sensitive: an override says so. Not a fair answer: it is sensitive." in said
    assert "Familiar: an override added it or raised its likelihood." in said
    pipeline("export", "--out", tmp_path / "game", "--lists", out, "--inflected", "--sensitive")
    answers = (tmp_path / "game" / "answers.txt").read_text().split()
    assert not {"atlas", "books"} & set(answers) and {"tesla", "daisy", "menus"} < set(answers)
