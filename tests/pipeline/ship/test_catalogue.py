"""Editions by name: on demand, in one folder of releases, and as a static catalogue."""

import json
from hashlib import sha256
from zipfile import Path as InZip

import pandas as pd
import pytest

from pipeline.common.files import PROFILES
from solver import edition_folder
from tests.helpers import MINI, build, contents, copy_checkout, pipeline, replace_in, run, solver
from tests.servers import hosting


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSIEVE_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


def test_editions_share_a_folder_of_releases(built, mini, tmp_path):
    editions = {"": mini, "es-5-": built("--language", "es"), "en-4-": built("--length", 4)}
    for lists in editions.values():
        pipeline("release", "--to", tmp_path, "--lists", lists)
    assert {zip.name for zip in tmp_path.glob("*.zip")} == {
        f"wordsieve-{e}1.0.0.zip" for e in editions
    }
    pipeline("release", "--to", tmp_path, "--lists", editions["en-4-"], "--version", "1.0.1")
    changes = (tmp_path / "wordsieve-en-4-1.0.1" / "CHANGES.md").read_text()
    assert changes.startswith("# Changes in en-4 1.0.1 since 1.0.0\n\nNo changes.")
    assert "is sound" in pipeline("verify", tmp_path / "wordsieve-es-5-1.0.0.zip").stdout


def test_the_solver_names_the_command_that_builds_an_edition(data):
    said = solver("suggest", "--language", "it", status=2).stderr
    assert "`wordsieve edition --language it --length 5`" in said and not data.exists()
    assert solver("suggest", "--language", "EN").stdout == solver("suggest").stdout
    assert "not a language's code" in solver("suggest", "--language", "../x", status=2).stderr


@pytest.mark.parametrize("command", [pipeline, solver])
def test_lists_and_a_language_do_not_go_together(command, mini):
    action = ("explain", "crane") if command is pipeline else ("suggest",)
    assert "drop --language" in command(*action, "--lists", mini, "--length", 6, status=2).stderr


@pytest.mark.slow
def test_an_edition_is_built_again_when_a_judgement_changes_or_a_file_is_lost(data, tmp_path):
    profile, judged = tmp_path / "it.toml", tmp_path / "judged.csv"
    profile.write_bytes((PROFILES / "it.toml").read_bytes())
    replace_in(profile, "../judgements/it.csv", judged.name)
    export = ("export", "--out", tmp_path / "game", "--language", profile, "--length", 7)

    def answers():
        return (tmp_path / "game" / "answers.txt").read_text().split()

    judged.write_text("word,flag,value,reason\n")
    notes = pipeline(*export).stderr
    assert "Building Italian" in notes and "unread" in notes and "cavallo" in answers()
    judged.write_text("word,flag,value,reason\ncavallo,name,1,place\n")
    assert "Building" in pipeline(*export).stderr and "cavallo" not in answers()
    assert "Building" not in pipeline(*export).stderr
    (edition_folder("it", 7) / "record.csv").unlink()
    assert "Building" in pipeline(*export).stderr


@pytest.mark.slow
def test_the_catalogue_is_whole_repeatable_and_fits_a_phone(tmp_path, browser):
    out, chosen = tmp_path / "public", ("--edition", "en-5", "--edition", "IT-5")
    pipeline("catalogue", "--out", out, *chosen)
    english, italian = json.loads((out / "index.json").read_bytes())["editions"]
    assert english["zip"] == f"en-5/wordsieve-{english['version']}.zip"
    assert (italian["edition"], italian["language"], italian["length"]) == ("it-5", "it", 5)
    assert "GPL-3.0" in italian["licence"]
    for entry in (english, italian):
        assert sha256((out / entry["zip"]).read_bytes()).hexdigest() == entry["sha256"]
        answers = (out / entry["edition"] / "answers.txt").read_text("utf-8").split()
        assert len(answers) == entry["answers"]
    before = contents(out / "it-5")
    pipeline("catalogue", "--out", out, *chosen)
    assert contents(out / "it-5") == before

    page, asked = browser.new_page(viewport={"width": 320, "height": 640}), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto((out / "index.html").as_uri())
    assert asked == [page.url] and page.evaluate("document.documentElement.scrollWidth") <= 320
    links = page.eval_on_selector_all("main a", "all => all.map(a => a.getAttribute('href'))")
    assert len(links) > 16 and all((out / link).is_file() for link in links)


@pytest.mark.slow
def test_pandas_reads_the_tables_from_the_addresses_in_the_index(tmp_path):
    out = tmp_path / "host" / "public"
    pipeline("catalogue", "--out", out, "--edition", "it-5")
    (entry,) = json.loads((out / "index.json").read_bytes())["editions"]
    assert entry["tables"] == {n: f"it-5/{n}.csv" for n in ("words", "letters", "lexicon")}
    with hosting(out) as address:
        words, letters, lexicon = (
            pd.read_csv(address + path, keep_default_na=False) for path in entry["tables"].values()
        )
    assert [*words] == ["word", "score"] and len(letters) == 26
    assert words.equals(lexicon[["word", "score"]])
    assert lexicon.set_index("word").at["pausa", "fair"] == 1

    (released,) = InZip(out / entry["zip"]).iterdir()
    terms, _, whole = (out / "it-5" / "NOTICE.md").read_text("utf-8").partition("\n## ")
    assert whole.startswith("Licence of these lists")
    page = (out / "index.html").read_text("utf-8")
    for name, path in entry["tables"].items():
        assert (out / path).read_bytes() == (released / f"{name}.csv").read_bytes()
        assert f"`{name}.csv`" in terms
        assert f'href="{path}"' in page and f"<dt>{name}.csv</dt>" in page


def test_the_catalogue_replaces_no_file_of_the_users(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    pipeline("catalogue", "--out", tmp_path, "--edition", "en-5", status=2)
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]
    said = pipeline("catalogue", "--out", tmp_path, "--edition", "it-8", status=2).stderr
    assert "not in the catalogue" in said and "it-6" in said


@pytest.mark.slow
def test_an_edition_is_tagged_only_where_the_committed_lock_has_its_bytes(tmp_path):
    clone, lists = copy_checkout(tmp_path / "clone"), tmp_path / "lists"
    pipeline("edition", "--language", "it", "--out", lists)
    lock = (clone / "catalogue" / "dvc.lock").read_bytes()
    for command in ("init", "config user.name Test", "config user.email test@example.invalid"):
        run("git", *command.split(), cwd=clone)
    release = ("release", "--lists", lists, "--to", tmp_path / "releases", "--tag")
    for content, status, said in ((b"", 1, "`make catalogue`"), (lock, 0, "HEAD it-5@v")):
        (clone / "catalogue" / "dvc.lock").write_bytes(content)
        run("git", "add", "--all", cwd=clone)
        run("git", "commit", "--message", "Lock", cwd=clone)
        done = pipeline(*release, cwd=clone, status=status)
        assert said in done.stdout + done.stderr
    assert run("git", "tag", cwd=clone).stdout.startswith("it-5@v")


def test_a_licence_file_beside_your_dictionary_is_quoted(tmp_path):
    (tmp_path / "ours.txt").write_bytes((MINI / "dictionary.txt").read_bytes())
    for name in ("LICENSE", "other.license", "ours.license"):
        (tmp_path / name).write_text(f"The terms in {name}")
    build(tmp_path / "out", "--dictionary", tmp_path / "ours.txt", "--corpus", MINI / "corpus.csv")
    notice = (tmp_path / "out" / "NOTICE.md").read_text("utf-8")
    assert notice.count("The terms in") == 1 and "    The terms in ours.license" in notice
