"""A column, an export format and a language are each added in one place, in a copy of the code."""

import re
import sys

import pytest

from pipeline.common.files import download_folder
from tests.helpers import (
    FORMAT_1,
    MINI_INPUTS,
    RELEASE_2,
    build,
    contents,
    copy_checkout,
    lexicon_of,
    pipeline,
    replace_in,
    run,
    solver,
)


@pytest.fixture
def clone(tmp_path):
    return copy_checkout(tmp_path / "clone")


@pytest.mark.slow
def test_every_release_verifies_and_plays_after_the_lexicon_gains_a_column(clone, tmp_path, mini):
    pipeline("release", "--to", tmp_path, "--version", "1.0.0", "--lists", mini)
    manual = (clone / "docs" / "developing.md").read_text("utf-8").partition("## Add a lexicon")[2]
    schema, query = re.findall(r"`((?:solver|pipeline)/\S+)`", manual)[:2]
    column, rule = re.findall(r"```\w+\n(.*)\n *```", manual)[:2]
    replace_in(clone / schema, "\n)\n_RECORD = ", f"\n{column}\n)\n_RECORD = ")
    replace_in(clone / query, "        flags.twin,\n", f"        flags.twin,\n{rule}\n")
    later = tmp_path / "later"
    build(later, *MINI_INPUTS, cwd=clone, env={"WORDSIEVE_CACHE": str(download_folder())})
    assert [lexicon_of(later)[word]["double"] for word in ("dress", "vigor")] == ["1", "0"]
    ask = "import solver, sys; print(*(solver.load_lists(p).double is None for p in sys.argv[1:]))"
    assert run(sys.executable, "-c", ask, later, RELEASE_2, cwd=clone).stdout == "False True\n"
    for lists in (FORMAT_1, RELEASE_2, tmp_path / "wordsieve-1.0.0.zip", later):
        assert "is sound" in pipeline("verify", lists, cwd=clone).stdout
        play = ("play", "crane", "--json", "--lists", lists)
        game = solver(*play, cwd=clone)
        assert '"ggggg"' in game.stdout and not game.stderr


def test_an_export_format_is_one_writer(clone, tmp_path):
    writer = """    "py": lambda name, words: f"{name} = {words}","""
    replace_in(clone / "pipeline/game/formats.py", '    "txt": ', f'{writer}\n    "txt": ')
    out = tmp_path / "game"
    export = ("export", "--out", out, "--lists", RELEASE_2, "--format", "py")
    for count in (1, 2):  # the second run must know the first one's files as its own
        pipeline(*export, "--answers", count, cwd=clone)
    assert contents(out)["answers.py"] == b"answers = ['crane', 'daisy']"
    assert contents(out)["guesses.py"].startswith(b"guesses = ['atlas', ")


def test_a_new_profile_is_offered_in_the_help(clone):
    (clone / "raw/languages/tlh.toml").write_text('name = "Klingon"\nalphabet = "ab"\n')
    assert "tlh," in pipeline("build", "--help", cwd=clone).stdout.split()
