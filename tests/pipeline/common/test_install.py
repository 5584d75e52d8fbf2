"""`build` and `export` replace or delete only what Wordsieve wrote."""

import shutil

import pytest

from pipeline.editions import building
from pipeline.game.exportfolder import RECEIPT
from tests.helpers import (
    FORMAT_1,
    FROZEN,
    MINI,
    MINI_INPUTS,
    OWN_SETTINGS,
    PARAMS,
    build,
    contents,
    copy_of,
    killed,
    pipeline,
    replace_in,
)

EXPORT_1 = FROZEN / "export-1"


def export(out, *options, **how):
    return pipeline("export", "--out", out, "--lists", FORMAT_1, *options, **how)


def rebuild(out, *options, **how):
    return build(out, *MINI_INPUTS, *options, **how)


def in_the_way(write, out, *options):
    """The files that a refusal names. It must change nothing."""
    before = contents(out)
    said = write(out, *options, status=2).stderr
    assert contents(out) == before and "--force" in said
    return {line.removeprefix(f"  {out}")[1:] for line in said.splitlines() if line[:2] == "  "}


@pytest.mark.parametrize(
    ("write", "names"),
    [
        (rebuild, {"words.csv", "NOTICE.md", "metrics.json"}),
        (export, {"answers.txt", "guesses.txt", "NOTICE.md"}),
    ],
)
def test_a_users_files_are_all_named_and_go_only_by_force(tmp_path, write, names):
    bystanders = {"notes.txt", ".film.part", ".words.csv.part", "evaluation.json", "answers.json"}
    for name in names | bystanders:
        (tmp_path / name).write_text("crane\n")
    (tmp_path / ".album.part").mkdir()
    assert in_the_way(write, tmp_path) == names
    write(tmp_path, "--force")
    assert {name for name, kept in contents(tmp_path).items() if kept == b"crane\n"} == bystanders
    assert (tmp_path / ".album.part").is_dir()
    write(tmp_path)


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"name": "wordsieve"}', '{"name": "birds", "format_version": 7}']
)
def test_another_projects_manifest_is_not_ours(tmp_path, monkeypatch, text):
    (tmp_path / "datapackage.json").write_text(text)
    monkeypatch.delattr(building, "run_stages")  # the refusal comes before the work
    assert in_the_way(rebuild, tmp_path) == {"datapackage.json"}
    export(tmp_path)
    assert (tmp_path / "datapackage.json").read_text() == text


def test_an_edit_is_the_users_work_and_a_line_end_is_not(tmp_path, mini):
    out = copy_of(FORMAT_1, tmp_path / "out")
    for name, content in contents(out).items():
        (out / name).write_bytes(b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"))
    rebuild(out)
    assert contents(out) == contents(mini)
    replace_in(out / "words.csv", "about,100", "about,99")
    assert in_the_way(rebuild, out) == {"words.csv"}


def test_a_file_with_the_very_bytes_is_not_in_the_way(tmp_path, mini):
    shutil.copy(mini / "words.csv", tmp_path)
    (tmp_path / "letters.csv").symlink_to(mini / "letters.csv")
    rebuild(tmp_path)
    assert contents(tmp_path) == contents(mini) and (tmp_path / "letters.csv").is_symlink()


def test_an_outdated_file_goes_only_if_it_is_unedited(tmp_path, mini):
    rebuild(tmp_path, "--evaluate")
    (tmp_path / "evaluation.json").write_text("mine")
    assert "evaluation.json is no part of this build" in rebuild(tmp_path, "--force").stderr
    assert contents(tmp_path) == contents(mini) | {"evaluation.json": b"mine"}


def test_force_spares_a_folder_and_the_target_of_a_link(tmp_path):
    out, mine = tmp_path / "out", tmp_path / "mine.txt"
    (out / "NOTICE.md").mkdir(parents=True)
    mine.write_text("mine")
    (out / "answers.txt").symlink_to(mine)
    (out / "guesses.txt").symlink_to(tmp_path / "gone")
    assert "NOTICE.md" in in_the_way(export, out, "--force")
    (out / "NOTICE.md").rmdir()
    assert in_the_way(export, out) == {"answers.txt", "guesses.txt"}
    export(out, "--force")
    assert contents(tmp_path) == {"mine.txt": b"mine"}


@pytest.mark.parametrize(
    ("option", "original", "name", "given"),
    [
        ("--corpus", MINI / "corpus.csv", "words.csv", "*.csv"),
        ("--corpus", MINI / "corpus.csv", "words.csv", "."),
        ("--answers", MINI / "answers.txt", "datapackage.json", "datapackage.json"),
        ("--params", PARAMS, "model.json", "model.json"),
    ],
)
def test_force_spares_an_input(tmp_path, option, original, name, given):
    shutil.copy(original, tmp_path / name)
    assert "is an input" in rebuild(tmp_path, option, tmp_path / given, "--force", status=2).stderr


def test_force_spares_a_release(tmp_path):
    pipeline("release", "--to", tmp_path, "--lists", FORMAT_1)
    for write in (rebuild, export):
        assert "release" in write(tmp_path / "wordsieve-1.0.0", "--force", status=2).stderr


def test_the_receipt_shows_an_edit_in_either_format(tmp_path):
    one, two = tmp_path / "one", tmp_path / "two"
    export(one, "--answers", 2)
    for out in (one, two):
        export(out)
        export(out, "--format", "json")
    assert contents(one) == contents(two) and "answers.txt" in contents(one)
    replace_in(one / "answers.txt", "crane\n", "")
    export(one, "--format", "json", "--answers", 2)
    assert in_the_way(export, one) == {"answers.txt"}


def test_an_export_with_no_receipt_needs_force_once(tmp_path, english):
    out = copy_of(EXPORT_1, tmp_path / "game")
    replace_in(out / "answers.txt", "focus\n", "")  # as its owner may have banned a word
    assert in_the_way(export, out, "--lists", english) == {
        "answers.txt",
        "guesses.txt",
        "NOTICE.md",
    }
    export(out, "--lists", english, "--force")
    export(out)
    assert contents(out).keys() == contents(EXPORT_1).keys() | {RECEIPT}


def test_a_killed_first_build_gives_way_to_another(tmp_path, mini):
    killed(tmp_path, 7, "build", "--out", tmp_path, *OWN_SETTINGS, *MINI_INPUTS[:4], "--evaluate")
    assert "interrupted" in pipeline("verify", tmp_path, status=1).stderr
    rebuild(tmp_path)
    assert contents(tmp_path) == contents(mini)
