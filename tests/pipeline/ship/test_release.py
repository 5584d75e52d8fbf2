import json

import frictionless
import pytest

from solver import load_lists
from tests.helpers import FORMAT_1, MINI_INPUTS, build, contents, copy_of, pipeline, replace_in


@pytest.fixture(scope="module")
def release(tmp_path_factory, english):
    folder = tmp_path_factory.mktemp("releases")
    pipeline("release", "--to", folder, "--lists", english, "--version", "1.2.3")
    return folder / "wordsieve-1.2.3"


@pytest.mark.slow
def test_a_release_is_whole_valid_and_playable(release, english, lists):
    archive = release.with_name("wordsieve-1.2.3.zip")
    assert contents(release).keys() == contents(english).keys() | {"SHA256SUMS", "CHANGES.md"}
    assert json.loads((release / "datapackage.json").read_text("utf-8"))["version"] == "1.2.3"
    assert frictionless.validate(release / "datapackage.json").valid
    for path in (release, archive):
        pipeline("verify", path)
        assert load_lists(path).words == lists.words
    assert "census" in pipeline("explain", "david", "--lists", archive).stdout


def test_a_release_is_reproducible_and_never_overwritten(tmp_path, mini, built):
    here, there = tmp_path / "here", tmp_path / "there"
    for folder in (here, there, here):
        pipeline("release", "--to", folder, "--lists", mini)
    assert contents(here) == contents(there)

    (tmp_path / "fix.csv").write_text("loris,score,28,A primate\n")
    changed = ("--lists", built(*MINI_INPUTS, "--overrides", tmp_path / "fix.csv"))
    assert "never overwritten" in pipeline("release", "--to", here, *changed, status=1).stderr
    assert "never overwritten" in build(here / "wordsieve-1.0.0", status=2).stderr
    assert contents(here / "wordsieve-1.0.0") == contents(there / "wordsieve-1.0.0")

    pipeline("release", "--to", here, "--lists", mini, "--version", "1.9.0")
    pipeline("release", "--to", here, *changed, "--version", "1.10.0")
    changes = (here / "wordsieve-1.10.0" / "CHANGES.md").read_text("utf-8")
    assert "since 1.9.0" in changes and "LORIS: score 0 to 28" in changes


def test_an_interrupted_release_is_finished(tmp_path, mini):
    pipeline("release", "--to", tmp_path, "--lists", mini)
    whole = contents(tmp_path)
    (tmp_path / "wordsieve-1.0.0.zip").rename(tmp_path / ".wordsieve-1.0.0.zip.1.wordsieve-part")
    pipeline("release", "--to", tmp_path, "--lists", mini)
    assert contents(tmp_path) == whole


def test_only_our_own_leftovers_are_cleared(tmp_path, mini):
    for name in (".wordsieve-0.9.0.7.wordsieve-part", ".film.part"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "words.csv").touch()
    pipeline("release", "--to", tmp_path, "--lists", mini)
    assert [*tmp_path.glob(".*/*")] == [tmp_path / ".film.part" / "words.csv"]


def test_another_version_than_the_tracked_one_is_noted(tmp_path, mini):
    release = ("release", "--to", tmp_path, "--lists", mini, "--version")
    assert pipeline(*release, "1.0.0").stderr == ""
    assert "1.1.0 differs from the tracked version, 1.0.0" in pipeline(*release, "1.1.0").stderr


def test_only_the_tracked_lists_are_tagged(tmp_path, mini):
    done = pipeline("release", "--to", tmp_path / "to", "--lists", mini, "--tag", status=2)
    assert "leave out --lists" in done.stderr and not (tmp_path / "to").exists()


def test_a_bad_version_is_refused(tmp_path, mini):
    done = pipeline("release", "--to", tmp_path, "--lists", mini, "--version", "../1", status=2)
    assert "three numbers" in done.stderr


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("words.csv", "about,100", "about,1", "words.csv, line 3: 'false' is out of order"),
        (
            "words.csv",
            "about,100",
            "about,101",
            "words.csv, line 2: the score '101' must be a number",
        ),
        ("words.csv", "about,100", "about,99", "words.csv, line 2: 'about,99' is 'about,100' in"),
        ("words.csv", "about,100", "about,100,1", "words.csv, line 2: it has 3 cells"),
        (
            "letters.csv",
            "letter,score\n",
            "letter,score\r\n",
            "letters.csv, line 1: it must be UTF-8",
        ),
        (
            "lexicon.csv",
            "about,",
            "ab0ut,",
            "lexicon.csv, line 2: the word 'ab0ut' has a character",
        ),
        ("lexicon.csv", "word,", "name,", "lexicon.csv, line 1: the header must be"),
        (
            "removed.csv",
            "reason\n",
            "reason\nabout,why\n",
            "line 2: 'about' is both listed and removed",
        ),
        (
            "words.csv",
            "about,100",
            "About,100",
            "line 2: the word 'About' must be written as small",
        ),
        (
            "words.csv",
            "about,100",
            "about,100.0",
            "line 2: the score '100.0' must be written as plain",
        ),
        ("datapackage.json", '"length": 5', '"length": 6', "'about' is not 6 letters"),
        ("card.html", "Sources", "Origins", "card.html: its SHA-256 is not the one"),
    ],
)
def test_damage_is_placed_and_cannot_be_released(tmp_path, mini, name, old, new, message):
    damaged = copy_of(mini, tmp_path / "damaged")
    replace_in(damaged / name, old, new)
    assert message in pipeline("verify", damaged, status=1).stderr
    pipeline("release", "--to", tmp_path / "releases", "--lists", damaged, status=1)
    assert not (tmp_path / "releases").exists()


def test_the_sums_cover_the_manifest_and_allow_no_stranger(tmp_path, release):
    damaged = copy_of(release, tmp_path / "damaged")
    replace_in(damaged / "datapackage.json", "1.2.3", "1.2.4")
    (damaged / "NOTICE.md").rename(damaged / "OTHER.md")
    said = pipeline("verify", damaged, status=1).stderr
    for fault in (
        "datapackage.json: its SHA-256",
        "NOTICE.md: it is missing",
        "OTHER.md: SHA256SUMS",
    ):
        assert fault in said


def test_format_version_1_still_verifies():
    assert "is sound" in pipeline("verify", FORMAT_1).stdout
