"""What a user is told of a write that fails, a word that two rules differ on, and pandas."""

import os
import re
import sys

import pandas as pd
import pytest

from solver.format.schema import FILES
from tests.helpers import MINI_INPUTS, ROOT, pipeline, run


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="the limit is the shell's")
@pytest.mark.parametrize(
    "command",
    [
        ("export", "--out", "out"),
        ("site", "--out", "out"),
        ("plugin", "--out", "out.zip"),
        ("release", "--to", "out"),
        ("calendar", "--days", 900, "--out", "out.csv"),
        ("history", "--add", "2021-06-19=cigar", "--to", "out.csv"),
        ("build", *MINI_INPUTS, "--out", "out"),
    ],
)
def test_a_write_that_is_too_large_names_its_file(english, tmp_path, command):
    lists = ("--lists", english) * (command[0] not in ("history", "build"))
    limited = ("bash", "-c", 'ulimit -f 2; exec "$@"', "-", sys.executable, "-m", "pipeline")
    said = run(*limited, *command[:-1], tmp_path / command[-1], *lists, status=1).stderr
    assert re.search(r"/\S+: File too large; check the", said), said


def test_explain_says_why_a_plural_may_be_a_base_form(english):
    def explained(word):
        return " ".join(pipeline("explain", word, "--lists", english).stdout.split())

    assert "goes by counts alone, took it for a plural" in explained("loris")
    assert "counts alone" not in explained("books") + explained("crane")


def test_the_manuals_call_loads_every_table_with_its_types(english):
    manual = (ROOT / "docs" / "files.md").read_text("utf-8")
    (call,) = re.findall(r'(?s)pd\.read_csv\("build/words.csv"(.*?)\nprint', manual)
    for name, file in FILES.items():
        if name.endswith(".csv") and (english / name).exists():
            table = eval(f"pd.read_csv(path{call}", {"pd": pd, "path": english / name})
            for column in (c for c in file.columns if table[c.name].notna().any()):
                kind = {"integer": "Int64", "number": "Float64"}.get(column.kind, "string")
                assert table[column.name].dtype == kind, (name, column.name)
            assert "word" not in table or not table["word"].isna().any()
