from datetime import date

import pandas as pd
import pytest

import wordsieve
from solver.format.schema import FILES, FLAGS
from tests.helpers import TRACKED, rows_of


def test_the_lexicon_has_its_words_as_text_and_its_flags_as_booleans(capsys):
    words = wordsieve.load()
    assert wordsieve.folder() == TRACKED and capsys.readouterr() == ("", "")
    assert words["word"].tolist() == [row["word"] for row in rows_of(TRACKED / "lexicon.csv")]
    assert "false" in {*words["word"]} and words["word"].dtype == "str"
    assert {*words[[*FLAGS]].dtypes.astype(str)} == {"bool"}
    assert (words["score"].dtype, words["likelihood"].dtype) == ("int64", "float64")


@pytest.mark.parametrize("name", [name for name in FILES if name.endswith(".csv")])
def test_every_published_table_loads_whole(name):
    table, rows = wordsieve.load(table=name.removesuffix(".csv")), rows_of(TRACKED / name)
    assert (len(table), [*table]) == (len(rows), [*rows[0]])
    assert table.isna().sum().sum() == sum(not cell for row in rows for cell in row.values())
    assert "object" not in {*table.dtypes.astype(str)}


def test_audit_takes_words_a_column_or_a_file_and_prints_nothing(tmp_path, capsys):
    (path := tmp_path / "a.txt").write_text("My list of words\ncrane\nparis\nfalse\n")
    for words, line in ((["crane", "paris"], 2), (pd.Series(["PARIS"]), 1), (str(path), 3)):
        table = wordsieve.audit(words)
        assert table.iloc[:, :4].values.tolist() == [["paris", line, "warning", "name"]]
    assert "for a title" in table.attrs["notes"][0] and capsys.readouterr() == ("", "")
    clean = wordsieve.audit(["crane", "paris"], accept=["paris"], guesses=["crane", "paris"])
    assert clean.empty and [*clean] == ["word", "line", "level", "code", "reason"]
    assert clean.attrs["missing_guesses"][0] == "about"
    dated = wordsieve.audit(["crane", "paris"], start=date(2027, 1, 1), today=date(2027, 1, 2))
    assert dated["date"].tolist() == [pd.Timestamp("2027-01-02")] and dated.attrs["days_left"] == 1


@pytest.mark.parametrize(
    "call",
    [
        lambda: wordsieve.load("xx"),
        lambda: wordsieve.load(5),
        lambda: wordsieve.load("en", 9),
        lambda: wordsieve.load("en", "5"),
        lambda: wordsieve.load("en", 5.0),
        lambda: wordsieve.load(table="../words"),
        lambda: wordsieve.audit([]),
        lambda: wordsieve.audit("crane"),
        lambda: wordsieve.audit(["crane", False]),
        lambda: wordsieve.audit(["crane"], length=3),
        lambda: wordsieve.audit(["crane"], start="soon"),
        lambda: wordsieve.audit(wordsieve.load(table="letters")),
        lambda: wordsieve.audit(None),
    ],
)
def test_bad_input_raises_input_error(call):
    with pytest.raises(wordsieve.InputError):
        call()
