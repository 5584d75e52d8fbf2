"""The solver, the commands that read a build, and `verify` agree on what is valid."""

import json
import re

import pytest

from solver import InputError, load_lists
from solver.format.schema import FILES
from tests.helpers import FORMAT_1, ROOT, copy_of, pipeline, replace_in, rows_of

COLUMNS = {
    name: [(column.name, column.description) for column in file.columns]
    for name, file in FILES.items()
    if file.columns
}


@pytest.mark.parametrize(
    ("column", "cell", "problem"),
    [
        ("score", "101", "must be a number from 0 to 100"),
        ("score", "-1", "must be a number from 0 to 100"),
        ("score", "inf", "must be a number from 0 to 100"),
        ("score", "", "is missing"),
        ("likelihood", "0", "must be a number above 0, up to 1"),
        ("likelihood", "nan", "must be a number above 0, up to 1"),
        ("accepted", "2", "must be a whole number from 0 to 1"),
        ("answer", "0.5", "must be a whole number from 0 to 1"),
        ("plural", "yes", "must be a whole number from 0 to 1"),
        ("word", "abouñ", "has a character outside the alphabet"),
        ("word", "abut", "does not have 5 letters"),
        ("word", "about", "is listed twice"),
    ],
)
def test_every_reader_refuses_the_same_cell(tmp_path, column, cell, problem):
    folder = copy_of(FORMAT_1, tmp_path / "lists")
    rows = rows_of(folder / "lexicon.csv")
    rows[1][column] = cell
    lines = (",".join(cells) for cells in [rows[0], *(row.values() for row in rows)])
    (folder / "lexicon.csv").write_bytes("\n".join([*lines, ""]).encode())
    message = f"lexicon.csv, line 3: the {column} {f'{cell!r} ' if cell else ''}{problem}"
    with pytest.raises(InputError, match=message):
        load_lists(folder)
    assert message in pipeline("explain", "crane", "--lists", folder, status=2).stderr
    assert message in pipeline("diff", FORMAT_1, folder, status=2).stderr
    assert message in pipeline("verify", folder, status=1).stderr


def test_a_damaged_effect_is_refused_with_its_line(tmp_path):
    folder = copy_of(FORMAT_1, tmp_path / "lists")
    replace_in(folder / "record.csv", ",\n", ",recent+9\n")
    said = pipeline("explain", "crane", "--lists", folder, status=2).stderr
    assert "record.csv, line 2: the effects 'recent+9' must be like" in said


def test_a_list_made_by_hand_may_have_fractions(tmp_path):
    (tmp_path / "letters.csv").write_bytes((FORMAT_1 / "letters.csv").read_bytes())
    (tmp_path / "words.csv").write_text("word,score\nslate,27\ncrane,27.5\n")
    assert load_lists(tmp_path).scores.tolist() == [27.5, 27]
    assert "CRANE: score 34 to 27.5" in pipeline("diff", FORMAT_1, tmp_path).stdout


def test_a_lone_words_file_can_be_compared(tmp_path):
    (tmp_path / "words.csv").write_text("Word;Score\nSEÑAL;7,0\n", "utf-8")
    assert "Words added (1)\n  SEÑAL" in pipeline("diff", FORMAT_1, tmp_path).stdout


def test_the_manifest_describes_every_field_as_the_schema_does(english):
    resources = json.loads((english / "datapackage.json").read_bytes())["resources"]
    fields = {
        resource["path"]: [(f["name"], f["description"]) for f in resource["schema"]["fields"]]
        for resource in resources
        if "schema" in resource
    }
    assert fields == COLUMNS
    assert all(description.strip() for table in fields.values() for _, description in table)


@pytest.mark.parametrize("name", COLUMNS)
def test_the_manual_describes_every_column_as_the_schema_does(name):
    """Below a heading with the file's name in backticks, each column has a row of a table."""
    sections = re.split(r"(?m)^#+ ", (ROOT / "docs" / "files.md").read_text("utf-8"))
    text = "".join(part for part in sections if f"`{name}`" in part.partition("\n")[0])
    assert re.findall(r"(?m)^\| `(\w+)` \| (.*) \|$", text) == COLUMNS[name]
