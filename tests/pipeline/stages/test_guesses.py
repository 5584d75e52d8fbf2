"""Which words are accepted and how they are written, on a tiny language with accents."""

import json
from dataclasses import replace

import pytest

from pipeline.config import job as jobs
from pipeline.editions.building import build
from pipeline.reports import idle
from solver import load_lists
from tests.helpers import PARAMS, contents, lexicon_of, local, pipeline, replace_in, rows_of, solver

COUNTS = {
    "opera": 90,
    "ópera": 30,
    "avião": 50,
    "aviao": 70,
    "órgão": 40,
    "sabia": 9000,
    "sabiá": 2,
}
COUNTS |= dict.fromkeys(
    ["xviii", "sushi", "kebab", "edwin", "heavy", "pablo", "etcet", "bidés"], 20
)
STEMS = "11 ópera operar/V avião órgão sabiá sabiar/V xviii etcet Pablo força forca"
FILES = {
    "words.dic": STEMS.replace(" ", "\n"),
    "words.aff": "SET UTF-8\nSFX V Y 1\nSFX V r 0 r\n",
    "more.txt": "sushi\nheavy\npablo\nnever",
    "counts.csv": "\n".join(f"{word},{count * 10**6}" for word, count in COUNTS.items()),
    "judged.csv": """word,flag,value,reason
kebab,accepted,1,real
kebab,familiar,1,known
bidés,accepted,1,real
heavy,accepted,0,foreign
etcet,accepted,0,abbreviation
forca,written,força,commoner
aviao,accepted,1,idle
orgao,name,0,idle
orgao,written,órgão,idle
""",
}


def tiny_job(folder, overrides=""):
    for name, text in (
        FILES | {"fixes.csv": f"word,action,value,reason,language\n{overrides}"}
    ).items():
        (folder / name).write_text(text, "utf-8")
    job = jobs.custom_job(folder / "out", "pt-BR", None, PARAMS, folder / "fixes.csv")
    sources = {
        "dictionary": local("dictionary", folder / "words.dic", "hunspell"),
        "additions": local("additions", folder / "more.txt"),
        "corpus": local("corpus", folder / "counts.csv", "counts"),
        "recent": local("recent", folder / "counts.csv", "counts"),
    }
    roles = {role: [role] for role in sources}
    language = replace(job.language, sources=roles, judgements=folder / "judged.csv")
    return replace(job, language=language, known_sources=sources)


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    rows = "rizzy,add,,asked,pt-BR\ndoidão,add,,asked,pt-BR\nsushí,add,,again,pt-BR\n"
    job = tiny_job(tmp_path_factory.mktemp("tiny"), rows + "gatto,add,,no,it\nímãos,add,,asked,\n")
    build(job, evaluate=False)
    return job


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("sushi", "An accepted guess: the dictionary lacks it, but a second list has it"),
        ("kebab", "An accepted guess: the language's table of judgements says so (real)."),
        ("xviii", "Not an accepted guess: it is a Roman numeral."),
        ("heavy", "Not an accepted guess: it is a foreign word (judgement: foreign)."),
        ("aviao", "It is written avião."),
    ],
)
def test_it_is_explained(job, word, said):
    assert said in " ".join(pipeline("explain", word, "--lists", job.out).stdout.split())


def test_a_guess_needs_the_dictionary_a_second_list_and_a_count_or_else_a_decision(job):
    accepted = {word for word, row in lexicon_of(job.out).items() if row["accepted"] == "1"}
    assert (
        " ".join(sorted(accepted)) == "aviao bides forca imaos kebab opera orgao rizzy sabia sushi"
    )


def test_a_new_guess_is_no_answer_until_it_is_flagged_familiar(job, tmp_path):
    unfair = {row["word"]: row["unfair"] for row in rows_of(job.out / "record.csv")}
    assert [unfair[word] for word in ("kebab", "sushi", "rizzy")] == [
        "",
        "unread",
        "unfamiliar unread",
    ]
    pipeline("export", "--lists", job.out, "--out", tmp_path, "--inflected", "--sensitive")
    assert (
        "only 6 usable"
        in pipeline(
            "export", "--lists", job.out, "--out", tmp_path, "--answers", 7, status=2
        ).stderr
    )
    assert not {"sushi", "bides", "rizzy"} & {*(tmp_path / "answers.txt").read_text().split()}


def test_each_word_is_written_as_the_dictionary_or_a_decision_spells_it(job):
    lists = load_lists(job.out)
    assert {"ópera", "avião", "órgão", "força", "bidés", "ímãos", "kebab", "sushi"} < {
        *lists.written
    }
    assert [*map(lists.alphabet.fold, lists.written)] == [*lists.words]
    assert "is sound" in pipeline("verify", job.out).stdout


@pytest.mark.parametrize("command", ["suggest avião=ggggg", "play aviao", "review opera aviao"])
def test_the_terminal_names_the_answer_as_it_is_written(job, command):
    assert "AVIAO (avião)" in solver(*command.split(), "--lists", job.out).stdout


def test_an_export_has_the_written_forms_and_the_owners_spelling_wins(job, tmp_path):
    days, out = tmp_path / "days.csv", tmp_path / "game"
    days.write_text("date,word\n2027-01-01,AVIAO\n2027-01-02,Bujão\n2027-01-03,forçá\n", "utf-8")
    export = (
        "export",
        "--calendar",
        days,
        "--out",
        out,
        "--lists",
        job.out,
        "--today",
        "2027-01-01",
    )
    pipeline(*export)
    forms = {"aviao": "avião", "bujao": "bujão", "forca": "forçá"}
    assert json.loads(contents(out)["written.json"]) == forms
    pipeline(*export, "--format", "days")
    each = [json.loads(content) for content in contents(out / "days").values()]
    assert {day["word"]: day["written"] for day in each} == forms
    assert "written.json" not in contents(out)  # it would give every answer away


def test_own_answers_keep_their_accents_and_other_formats_keep_their_forms(job, tmp_path):
    days, out, ours = tmp_path / "days.csv", tmp_path / "game", tmp_path / "ours.txt"
    ours.write_text("sábia", "utf-8")
    pipeline("calendar", "--out", days, "--days", 1, "--add", ours, "--lists", job.out)
    assert rows_of(days)[0]["word"] == "sábia"
    pipeline("export", "--out", out, "--lists", job.out, "--format", "json")
    pipeline("export", "--out", out, "--lists", job.out, "--answers", 1)
    files = contents(out)
    assert json.loads(files["written.json"]).keys() == {*json.loads(files["answers.json"])}


def test_a_diff_shows_a_new_written_form(job, tmp_path):
    build(tiny_job(tmp_path, "ímaos,add,,asked,"), evaluate=False)
    assert "IMAOS: ímãos to ímaos" in pipeline("diff", job.out, tmp_path / "out").stdout


def test_verify_names_a_written_form_that_is_not_its_words(job, tmp_path):
    build(replace(job, out=tmp_path), evaluate=False)
    replace_in(tmp_path / "lexicon.csv", "avião", "órgão")
    assert "'órgão' does not spell" in pipeline("verify", tmp_path, status=1).stderr


def test_the_card_counts_what_an_export_gives(job, tmp_path):
    said = pipeline("export", "--lists", job.out, "--out", tmp_path).stdout
    card = (job.out / "card.html").read_text("utf-8")
    assert said.removeprefix("Wrote ").partition(" to ")[0] in card and "--evaluate" not in card


def test_rows_that_change_no_edition_are_named(job, monkeypatch):
    monkeypatch.setattr(idle, "OVERRIDES", job.overrides)
    judged, *overrides = idle.idle_rows([job])
    assert judged.endswith("aviao (accepted), orgao (name) and orgao (written)")
    assert [message.split(", line ")[1][0] for message in overrides] == ["3", "4"]
