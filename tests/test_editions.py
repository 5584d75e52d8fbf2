"""The catalogue's editions, built from the real sources and checked against catalogue/dvc.lock."""

import json
import re

import pytest
import yaml

from pipeline.common.edition import DEFAULT, Edition
from pipeline.common.files import CODES
from pipeline.editions import store
from pipeline.ship import matrix
from pipeline.sources import hunspell
from solver import Solver, edition_folder, load_lists
from solver.format.manifest import MANIFEST, any_manifest, listed_hashes
from tests.helpers import ROOT, contents, lexicon_of, pipeline, solver

AGAIN = "run `make catalogue`, and commit catalogue/"
# For each language: words that must be answers, words that must not, and an offensive one.
SAMPLES = {
    "en-6": ("planet", "insane", "wanker"),
    "es-5": ("nieve", "tengo pedro", "putas"),
    "fr-5": ("temps", "avons relou", "merde"),
    "de-8": ("netzwerk", "deutsche", "scheisse"),
    "it-5": ("porta torta zebra", "sound della sulla", "cazzo"),
    "pt-BR-5": ("ajuda bruxa mundo", "paulo miami jorge nesse", "porra"),
    "nl-5": ("fiets kaart rijst aarde boven", "nepal happy crazy", "neger"),
    "pl-5": ("świat", "marek empik glock women movie żebym", "kurwa"),
    "sv-5": ("björn", "black jävla", "neger"),
    "fi-5": ("kello koira reisi", "paula facto lasit", "vittu"),
    "da-5": ("hveps gevir tudse", "søger løber vejle", "fisse"),
    "nb-5": ("fjord bjørk sykle", "svein hytta hagen", "fitte"),
    "cs-5": ("strom holub palma", "zeman knihy facto", "kurva"),
    "tr-5": ("kitap çiçek kalem", "kemal cemal söndü", "kahpe"),
    "ru-5": ("гайка томат актер", "марко могли начал факто", "блядь"),
    "uk-5": ("вишня шишка весло", "кучма далай могли", "курва"),
}


# Words that must be guesses, as they are written, and tokens that must not.
GUESSES = {
    "en-6": ("selfie texted", "xxxiii london"),
    "es-5": ("koala tarot sushi kayak samba pádel árbol", "keith"),
    "fr-5": ("école cœur", "night"),
    "de-8": ("Netzwerk Fußball", "hamilton"),
    "it-5": ("bidet kebab joker emoji città", "cccii edwin heavy"),
    "pt-BR-5": ("avião órgão ópera faraó", "keith"),
    "nl-5": ("Duits Frans Deens", "keith"),
    "pl-5": ("świat", "keith"),
    "sv-5": ("padel", "shall"),
    "fi-5": ("jooko mersu", "black"),
    "da-5": ("sankt isvin", "https"),
    "nb-5": ("poeng appen", "black"),
    "cs-5": ("párty tukan", "mmmmm"),
    "tr-5": ("zombi kâğıt", "smith"),
    "ru-5": ("селфи тренд актёр", "сирия"),
    "uk-5": ("чіпси скрін", "очень"),
}


# One edition of every language, even of one that has no words above.
BUILT = [next((n for n in SAMPLES if n[:-2] == code), f"{code}-5") for code in CODES]


def assert_locked(edition, folder):
    assert matrix.is_locked(edition, folder, matrix.LOCK_FILE.read_bytes()), AGAIN
    names = {name for name in contents(folder) if name[0] != "."}
    assert names == {MANIFEST, *listed_hashes(any_manifest(folder))}


def test_the_matrix_and_its_lock_have_every_edition():
    assert matrix.DVC_FILE.read_text("utf-8") == matrix.dvc_yaml(), "run `make`"
    (stage,) = yaml.safe_load(matrix.LOCK_FILE.read_bytes())["stages"].values()
    others = [edition for edition in matrix.editions() if edition != DEFAULT]
    assert {out["path"].split("/")[1] for out in stage["outs"]} == {*map(str, others)}, AGAIN
    assert {edition.language for edition in others} == {*CODES}


def test_the_manual_lists_each_language_with_its_lengths():
    page = (ROOT / "docs" / "catalogue.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| [^|]+ \| `([\w-]+)` \| (\d) (?:to|and) (\d) \|", page)
    listed = {Edition(code, n) for code, a, b in rows for n in range(int(a), int(b) + 1)}
    assert listed == {*matrix.editions()}


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT)
def test_an_edition_is_built_on_first_use_with_the_locked_bytes(name, tmp_path):
    (edition,) = matrix.editions([name])
    chosen = ("--language", edition.language, "--length", edition.length)
    pipeline("export", "--out", tmp_path, *chosen)
    folder, (good, poor, rude) = edition_folder(*edition), SAMPLES.get(name, ("", "", ""))
    assert_locked(edition, folder)

    answers = set((tmp_path / "answers.txt").read_text("utf-8").split())
    assert len(answers) >= 1000 and set(good.split()) < answers and answers.isdisjoint(poor.split())
    lexicon, (real, unreal) = lexicon_of(folder), GUESSES.get(name, ("", ""))
    guesses = (tmp_path / "guesses.txt").read_text("utf-8").split()
    assert {lexicon[word]["written"] for word in guesses} > {*real.split()}
    assert {*unreal.split()}.isdisjoint(guesses)
    assert all(lexicon[word]["offensive"] == "1" for word in rude.split())
    card = (folder / "card.html").read_text("utf-8")
    assert f"{len(answers):,} answers and {len(guesses):,} guesses" in card
    assert not pipeline("export", "--out", tmp_path, *chosen).stderr  # it is not built again
    lists = load_lists(folder)
    assert lists.book and Edition.of(json.loads(contents(folder)["datapackage.json"])) == edition
    first = json.loads(solver("suggest", "--json", *chosen).stdout)["suggestions"][0]["word"]
    assert first == Solver(lists).suggest().suggestions[0].word

    notice = (tmp_path / "NOTICE.md").read_text("utf-8")
    if edition.language in ("es", "de", "it", "pt-BR", "sv"):
        assert "GNU GENERAL PUBLIC LICENSE" in notice and "END OF TERMS AND CONDITIONS" in notice
    for source in store.edition_job(*edition).sources:
        assert all(text.stem in notice for text in source.standard_texts)
    assert ("Alexander I. Lebedev may not be used" in notice) == (edition.language == "ru")
    assert ("Polish Academy of Sciences" in notice) == (edition.language == "pl")


def test_an_edition_follows_all_the_code_that_dvcs_stages_follow():
    stages = yaml.safe_load((ROOT / "dvc.yaml").read_bytes())["stages"].values()
    named = {ROOT / name for stage in stages for name in stage["deps"]}
    code = {path for path in named if path.suffix in (".py", ".sql")}
    code |= {module for path in named for module in path.glob("**/[!_]*.py")}
    inputs = set(store.inputs_of(store.edition_job("es", 5)))
    assert ROOT / "solver" / "engine.py" in code and code <= inputs
    judged = {path.name for path in inputs if path.parent.name in ("judgements", "languages")}
    assert judged == {"es.csv", "es.toml"}


def test_the_lock_holds_nothing_but_the_editions_hashes():
    """So a change that alters no edition's bytes leaves it as it is."""
    (stage,) = yaml.safe_load(matrix.LOCK_FILE.read_bytes())["stages"].values()
    assert stage.keys() == {"cmd", "outs"}


@pytest.mark.slow
def test_a_languages_editions_share_one_expansion_and_keep_their_bytes(monkeypatch, tmp_path):
    expanded, expand = [], hunspell.expand
    monkeypatch.setattr(hunspell, "expand", lambda *args: expanded.append(args) or expand(*args))
    monkeypatch.setattr(matrix, "MATRIX", tmp_path)
    editions = matrix.editions(["it-4", "it-6"])
    matrix._build_language(editions)
    assert len(expanded) == 1
    for edition in editions:
        assert_locked(edition, matrix.lists_of(edition))


@pytest.mark.slow
def test_a_damaged_edition_names_its_repair_and_a_new_library_renews_it(monkeypatch, tmp_path):
    monkeypatch.setenv("WORDSIEVE_DATA", str(tmp_path))
    chosen, folder = ("--language", "it", "--length", 4), edition_folder("it", 4)
    repair = "wordsieve edition --language it --length 4 --force"
    pipeline("edition", *chosen)
    whole = contents(folder)
    for name in ("lexicon.csv", "datapackage.json"):
        (folder / name).write_bytes(whole[name][:500])
        assert not matrix.is_locked(Edition("it", 4), folder, matrix.LOCK_FILE.read_bytes())
        assert repair in solver("suggest", *chosen, status=None).stderr
        for command in (("edition",), ("export", "--out", tmp_path / "game")):
            assert repair in pipeline(*command, *chosen, status=2).stderr
    pipeline(*repair.split()[1:])
    assert contents(folder) == whole and store.is_current(job := store.edition_job("it", 4), folder)
    newer = [re.sub(r"^duckdb .*", "duckdb 99", line) for line in store._libraries()]
    monkeypatch.setattr(store, "_libraries", lambda: newer)
    assert not store.is_current(job, folder)
