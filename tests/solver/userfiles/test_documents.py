"""Web pages and workbooks, each with what it really holds."""

from datetime import date

import pytest
from openpyxl import Workbook, load_workbook
from openpyxl.chart import BarChart
from openpyxl.styles import Font

from pipeline.sources.overridefile import read_overrides
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError
from solver.format.days import read_played
from solver.userfiles import wordfile
from tests.helpers import language, pipeline
from tests.solver.userfiles.test_misreads import read, words, workbook

MENU = '<table><tr><td><a href="/">Home</a><td><a href="/in">Login</a></table>'
LIST = "<ul><li>crane</li><li>slate</li></ul>"


@pytest.mark.parametrize(
    "page",
    [
        "<tr><th>Level<th>Word<th>Hint"
        "<tr><td rowspan=2>easy<td>crane<td>hoist<tr><td>slate<td>stone",
        "<table><tr><th colspan=2>My words<tr><th>No<th>Word<tr><td>1<td>crane<tr><td>2<td>slate",
        "<ul>\n<li>crane&nbsp;</li>\n<li>sl&#97;te<sup>[2]</sup></li>\n</ul>",
        "<table><tr><td>crane<sup>[1]</sup><tr><td><style>b {}</style>slate<!-- mound --></table>",
        "<table><tr><td>Login<td><table><tr><td>crane<tr><td>slate</table></table>",
        "<ul><li><a>Login</a><li><a href>About</a></ul><table><tr><td>crane<tr><td>slate</table>",
        "<table><td>crane<a href=#f>[1]</a></td></tr><td>slate [2]</td></tr></table>",
        "<p>Which words could these lines offer?<table><tr><th>Word<tr><td>crane<tr><td>slate",
        f"<video><track src=a></video>{LIST}",
        LIST,
    ],
)
def test_a_page_gives_its_words(tmp_path, page):
    assert words(tmp_path, page)[0] == ["crane", "slate"]


@pytest.mark.parametrize(
    "page",
    [
        MENU + LIST,
        MENU.replace("</table>", f"<tr><td>{LIST}</table>"),
        f"<table><tr><td>Home<td>Login<td>Contact<td>Help</table>{LIST}",
    ],
)
def test_a_menu_is_not_taken_for_the_words(tmp_path, page):
    with pytest.raises(InputError, match=r"only a menu.*words\.txt::list"):
        read(tmp_path, page)
    assert words(tmp_path, page, "list")[0] == ["crane", "slate"]
    assert words(tmp_path, page, "tables")[0] == ["login"]


@pytest.mark.parametrize("text", ["<p>crane slate</p>", "<li>1 May: <b>crane</b><li>2 May: slate"])
def test_nor_is_it_beside_words_that_do_not_stand_alone(tmp_path, text):
    with pytest.raises(InputError, match="only a menu"):
        read(tmp_path, MENU + text)


def test_a_fault_in_a_page_is_named(tmp_path):
    with pytest.raises(InputError, match="HTML is damaged"):
        read(tmp_path, "<table><tr><td>crane<tr><td><![ slate</td></table>")
    page = "<html>\n<table>\n<tr>\n<td>crane\n<tr\nclass=odd>\n<td>sl4te\n<tr><td>slate\n</table>"
    assert "line 5 'sl4te'" in words(tmp_path, page)[1]


def test_the_first_sheet_that_shows_content_is_read_unless_all_are_asked_for(tmp_path):
    sheets = {"Old": [["vigor"]], "Blank": [], "Now": [["Word"], ["crane"]]}
    path = workbook(tmp_path / "book.xlsx", **sheets, Next=[["No", "Words"], [1, "slate"]])
    (book := load_workbook(path))["Old"].sheet_state = "hidden"
    book.create_chartsheet("Chart").add_chart(BarChart())
    book.save(tmp_path / "words.txt")
    found, notes = words(tmp_path, None)
    assert found == ["crane"] and "only the sheet Now, of Old, Now and Next" in notes
    assert words(tmp_path, None, "all")[0] == ["vigor", "crane", "slate"]
    assert words(tmp_path, None, "old", "next")[0] == ["vigor", "slate"]


@pytest.mark.parametrize(
    ("cell", "said"), [('="sensitive"', "sheet Fixes, cell C2: its formula"), ("#N/A", "'#N/A'")]
)
def test_a_cell_with_no_value_is_not_taken_for_an_empty_one(tmp_path, cell, said):
    rows = [["word", "action", "value", "reason"], ["crane", "flag", cell, "rude"]]
    path = workbook(tmp_path / "fixes.xlsx", Fixes=rows, Unread=[["=1+1"]])
    with pytest.raises(InputError, match=f"(?i){said}"):
        [*read_overrides(path, language("en"))]


def test_formatted_empty_cells_are_not_read(tmp_path):
    sheet = (book := Workbook()).active
    for row in range(1, 400):
        sheet.cell(row, 1, "crane")
        sheet.cell(row, 16384).font = Font(bold=True)
    book.save(tmp_path / "words.txt")
    reader = wordfile.WordFile(tmp_path / "words.txt", Alphabet(), 5, pytest.fail)
    assert len(reader.entries()) == 399 and reader.texts == ["crane\n" * 399]
    sheet["XFD400"] = "stray"
    book.save(tmp_path / "words.txt")
    with pytest.raises(InputError, match="sheet Sheet: over the limit of 5,000,000 cells"):
        read(tmp_path, None)


def test_an_array_is_chosen_although_another_has_an_odd_word(tmp_path):
    text = """[["crane","slate","mound"],["acqua","anch'","bello"]]"""
    assert words(tmp_path, text, "1")[0] == ["crane", "slate", "mound"]


@pytest.mark.parametrize("label", ["No. ", "No.", "no ", "Number ", "Puzzle #"])
def test_a_puzzles_number_gives_its_date_however_it_is_labelled(tmp_path, label):
    text = f"Wordle {label}283 - SHALL\nWordle {label}284 - STOVE\n"
    for lines in (1, 2):
        entries, _ = read(tmp_path, "".join(text.splitlines(True)[:lines]), is_history=True)
        assert entries == [("shall", date(2022, 3, 29)), ("stove", date(2022, 3, 30))][:lines]


def test_a_file_is_parsed_once(tmp_path, monkeypatch, mini):
    path, calls, parse = workbook(tmp_path / "old.xlsx", Old=[["crane"]]), [], wordfile.texts_in
    monkeypatch.setattr(wordfile, "texts_in", lambda *args: calls.append(1) or parse(*args))
    assert read_played(path, Alphabet(), 5, print).undated == ["crane"]
    pipeline("export", "--out", tmp_path / "game", "--lists", mini, "--exclude", path)
    assert len(calls) == 2
