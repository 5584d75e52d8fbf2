"""Every reader notices a folder that disagrees with its manifest."""

import shutil

import pytest

from solver import Options, Solver, load_lists
from solver.format.hashes import JOURNAL
from tests.helpers import (
    FORMAT_1,
    NO_OVERRIDES,
    PARAMS,
    build,
    contents,
    copy_of,
    killed,
    pipeline,
    replace_in,
    solver,
)

TABLES = ("letters.csv", "lexicon.csv", "record.csv", "words.csv")


@pytest.fixture
def folder(tmp_path):
    return copy_of(FORMAT_1, tmp_path / "lists")


@pytest.fixture(scope="module")
def spanish(tmp_path_factory):
    """Options for a build of another length and another alphabet, and that build."""
    home = tmp_path_factory.mktemp("spanish")
    (home / "words.txt").write_text("mañana\nciudad\ntiempo\n", "utf-8")
    (home / "counts.csv").write_text("mañana,900\nciudad,50\ntiempo,7\n", "utf-8")
    options = ("--language", "es", "--length", 6, "--params", PARAMS, "--overrides", NO_OVERRIDES)
    options += ("--dictionary", home / "words.txt", "--corpus", home / "counts.csv")
    build(home / "lists", *options)
    return options, home / "lists"


def loaded(folder):
    notes = []
    return load_lists(folder, notes.append), "\n".join(notes)


def refusal(folder):
    out = folder.with_name("out")
    pipeline("release", "--to", out, "--lists", folder, status=1)
    said = pipeline("export", "--out", out, "--lists", folder, "--force", status=2).stderr
    assert not out.exists()
    return said


def test_an_edited_words_file_is_played_and_never_exported(folder):
    replace_in(folder / "words.csv", "crane,34", "zebra,100")
    replace_in(folder / "words.csv", "about,100", "about,1")
    (lists, said), before = loaded(folder), load_lists(FORMAT_1)
    assert "words.csv does not match datapackage.json; using the words and scores of" in said
    assert lists.words[0] == "zebra" and "crane" not in lists.words
    assert lists.accepted[0] and lists.scores[lists.index["about"]] == 1
    assert lists.answer[lists.index["vigor"]] and lists.offensive[lists.index["bitch"]]
    assert lists.likelihood.sum() == pytest.approx(1)
    scale = [
        lists.likelihood[lists.index[w]] / before.likelihood[before.index[w]]
        for w in ("about", "vigor")
    ]
    assert scale[0] == pytest.approx(scale[1])
    assert said in solver("suggest", "--lists", folder).stderr
    assert "lexicon.csv, not words.csv" in pipeline("explain", "crane", "--lists", folder).stderr
    assert "words.csv does not match" in pipeline("diff", FORMAT_1, folder).stderr
    assert "words.csv does not match" in refusal(folder)


def test_an_edit_shows_with_no_manifest_too(folder):
    (folder / "datapackage.json").unlink()
    assert loaded(folder)[1] == ""
    replace_in(folder / "words.csv", "crane,34", "zebra,100")
    lists, said = loaded(folder)
    assert "zebra" in lists.words and "words.csv does not match lexicon.csv" in said
    assert "different words" in refusal(folder)


def test_an_edited_lexicon_is_played_and_a_zip_goes_by_its_name(folder):
    replace_in(folder / "lexicon.csv", "crane,34", "crane,35")
    archive = shutil.make_archive(folder, "zip", folder)
    lists, said = loaded(archive)
    assert lists.scores[lists.index["crane"]] == 35
    assert said.startswith(f"{archive}: lexicon.csv does not match")


def test_line_ends_and_a_bom_change_nothing(folder, tmp_path):
    for name, content in contents(folder).items():
        (folder / name).write_bytes(b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"))
    assert loaded(folder)[1] == pipeline("diff", FORMAT_1, folder).stderr == ""
    for lists, out in ((folder, "one"), (FORMAT_1, "two")):
        pipeline("export", "--out", tmp_path / out, "--lists", lists)
    assert contents(tmp_path / "one") == contents(tmp_path / "two")


@pytest.mark.parametrize(
    "text", ["{", '{"format_version": 9, "resources": [{"path": "words.csv"}]}']
)
def test_another_projects_manifest_is_ignored(tmp_path, text):
    for name in ("words.csv", "letters.csv"):
        shutil.copy(FORMAT_1 / name, tmp_path)
    (tmp_path / "datapackage.json").write_text(text)
    lists, said = loaded(tmp_path)
    assert len(lists.words) == 19 and said == ""
    assert "not Wordsieve's" in pipeline("verify", tmp_path, status=1).stderr


def check_mixed(folder, *wholes):
    lists, said = loaded(folder)
    assert "interrupted" in said and "using lexicon.csv" in said
    (whole,) = (whole for whole in map(load_lists, wholes) if whole.words == lists.words)
    assert set(lists.letter_scores) == set(lists.alphabet.letters) <= set(whole.alphabet.letters)
    assert Solver(lists, Options(strategy="tiered")).play(lists.words[1])[-1].won
    assert "interrupted" in pipeline("explain", "crane", "--lists", folder).stderr
    assert "interrupted" in pipeline("diff", FORMAT_1, folder).stderr
    assert "interrupted" in refusal(folder)


@pytest.mark.parametrize("moved", range(1, len(TABLES) + 1))
def test_a_mixed_folder_never_mixes_lengths_or_alphabets(folder, spanish, moved):
    for name in TABLES[:moved]:
        shutil.copy(spanish[1] / name, folder)
    (folder / JOURNAL).touch()
    check_mixed(folder, FORMAT_1, spanish[1])


def test_a_killed_build_is_noticed_until_the_next(folder, spanish):
    options, whole = spanish
    killed(folder, 7, "build", "--out", folder, *options)
    check_mixed(folder, FORMAT_1, whole)
    build(folder, *options)
    assert contents(folder) == contents(whole) and loaded(folder)[1] == ""
