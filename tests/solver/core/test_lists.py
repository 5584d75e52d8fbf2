import math
import shutil

import numpy as np
import pytest

from solver import InputError, Solver, load_lists, word_set
from solver.format.schema import MAX_WORDS
from tests.helpers import FORMAT_1, copy_of, lexicon_of, replace_in


@pytest.fixture
def plugin_files(tmp_path, english):
    for name in ("words.csv", "letters.csv"):
        shutil.copy(english / name, tmp_path)
    return tmp_path


def test_the_two_plugin_files_are_enough(plugin_files, lists):
    bare = load_lists(plugin_files)
    assert bare.words == lists.words and bare.accepted.all()
    weights = np.array([1 / (1 + math.exp((25 - score) / 4)) for score in bare.scores])
    assert bare.likelihood == pytest.approx(weights / weights.sum())
    assert Solver(bare).play("false")[-1].word == "false"
    with pytest.raises(InputError, match="no answer list"):
        word_set("answers", bare)


def test_lists_saved_by_a_spreadsheet_load_the_same(plugin_files, lists):
    path = plugin_files / "words.csv"
    header, *rows = path.read_text().upper().replace(",", ";").splitlines()
    path.write_bytes("\r\n".join(["My words", header, "", *sorted(rows)]).encode("utf-8-sig"))
    assert load_lists(plugin_files).words == lists.words


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("about,high", "line 2: the score 'high'"),
        ("total,272", "line 2: the score '272' must be a number from 0 to 100"),
        ("ab0ut,100", "line 2: the word 'ab0ut' has a character outside"),
        ("abut,100", "line 2: the word 'abut' does not have 5 letters"),
        ("other,100", "line 3: the word 'other' is listed twice"),
        ("about,1\n" * MAX_WORDS, "over the limit"),
    ],
    ids=range(6),
)
def test_a_bad_row_is_named(plugin_files, row, message):
    replace_in(plugin_files / "words.csv", "about,100", row)
    with pytest.raises(InputError, match=message):
        load_lists(plugin_files)


def test_format_version_1_keeps_opening():
    old = load_lists(FORMAT_1)
    assert len(old.words) == 19 and word_set("answers", old) == ["chaos", "crane", "uvula", "vigor"]


def test_a_newer_format_is_refused_by_name(tmp_path):
    newer = copy_of(FORMAT_1, tmp_path / "newer")
    replace_in(newer / "datapackage.json", '"format_version": 1', '"format_version": 2')
    with pytest.raises(InputError, match=r"format version 2.*upgrade"):
        load_lists(newer)


def test_named_sets(lists):
    sizes = {
        name: len(word_set(name, lists)) for name in ("answers", "accepted", "top:7", "bottom")
    }
    assert sizes == {"answers": 2315, "accepted": 14855, "top:7": 7, "bottom": 3689}


def test_familiar_and_fair_are_sets(english, lists, tmp_path, monkeypatch):
    for flag in ("familiar", "fair"):
        flagged = [word for word, row in lexicon_of(english).items() if row[flag] == "1"]
        assert word_set(flag.upper(), lists) == flagged
        with pytest.raises(InputError, match="built without that flag"):
            word_set(flag, load_lists(FORMAT_1))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fair").write_text("crane")
    assert word_set("fair", lists) == ["crane"]
