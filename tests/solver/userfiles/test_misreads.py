"""Small files that are easy to misread, each with what it really holds."""

import json
from datetime import date, datetime

import pytest
from openpyxl import Workbook

from solver.base.alphabet import Alphabet
from solver.base.errors import InputError
from solver.format.days import read_played
from solver.userfiles.wordfile import WordFile, read_words
from tests.helpers import build, lexicon_of, pipeline, scores_of

POLISH = Alphabet("aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż")
SLOWA = ["żółty", "świat", "kotek", "miłoś", "wąski", "pięść", "rzeka", "źrebę"]
JULY = [("crane", date(2026, 7, 1)), ("slate", date(2026, 7, 2))]


def read(folder, content, *choices, alphabet=None, **options):
    path, notes = folder / "words.txt", []
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    reader = WordFile(path, alphabet or Alphabet(), 5, notes.append, choices=choices, **options)
    return [entry[:2] for entry in reader.entries()], "\n".join(notes)


def words(*args, **options):
    entries, notes = read(*args, **options)
    return [word for word, _ in entries], notes


def workbook(path, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize("first", ["GUESS", "WORDS", "ENTRY", "COUNT"])
@pytest.mark.parametrize("title", ["", "My answers so far\n"])
@pytest.mark.parametrize(
    "line",
    ["Wordle #1{} (April {}): {}", "Day {} (April {}, 2025) - {}", "Week {}.{},{}", "No. {}{}\t{}"],
)
def test_a_line_with_the_shape_of_the_rest_is_a_row(tmp_path, line, title, first):
    text = title + "\n".join(line.format(n, n, word) for n, word in ((2, first), (3, "SLATE")))
    found, notes = words(tmp_path, text)
    assert found == [first.lower(), "slate"] and "header" not in notes


@pytest.mark.parametrize(
    "text",
    [
        "Wordle 1838 CRANE\nWordle 1839 SLATE",
        "Wordle 1,838 CRANE\nWordle 1,839 SLATE",
        "Wordle #1838: crane\nWordle #1839: slate",
        "Wordle #1838 (July 1): CRANE\nWordle #1839 (July 2): SLATE",
        "Wordle 1838 3/6 CRANE\nWordle 1839 X/6 SLATE",
        "Puzzle,Answer\n1838,crane\n1839,slate",
        "Wordle #;Word\n1.838;crane\n1.839;slate",
        "Wordle #,Date,Word\n1,2026-07-01,crane\n2,2026-07-02,slate",
        "Date,Word,Solution\n2026-07-01,adieu,crane\n2026-07-02,audio,slate",
        "Date,Word,Today's answer\n2026-07-01,adieu,crane\n2026-07-02,slate,slate",
        "Date,Word,Answer\n2026-07-01,crane,false\n2026-07-02,slate,false",
        "<h1>Past words</h1><table>\n<tr>\n<td>July 1, 2026</td>\n<td>CRANE</td>\n</tr>\n<tr>\n"
        "<td>July 2, 2026</td>\n<td><b>S</b>LATE</td>\n</tr>\n</table>\n<footer>About</footer>",
        "<table><tr><th>Date<th>Word<tr><td>July&nbsp;1, 2026<td>crane<tr><td>July 2, 2026<td>slate"
        "</table><script>const other = ['mound', 'vigor']</script>",
        "\n".join(
            json.dumps({"solution": word, "print_date": str(day), "editor": editor})
            for (word, day), editor in zip(JULY, ("Tracy Stone", "Robin"), strict=True)
        ),
    ],
)
def test_the_right_words_on_the_right_days(tmp_path, text):
    entries, notes = read(tmp_path, text, is_history=True)
    assert entries == JULY and not notes


@pytest.mark.parametrize(
    "text", ["1 crane\n2 slate", "Wordle #12 (April 2): CRANE\nWordle #13 (April 3): SLATE"]
)
def test_a_doubtful_number_gives_no_date(tmp_path, text):
    assert read(tmp_path, text)[0] == [("crane", None), ("slate", None)]


@pytest.mark.parametrize(
    "header",
    ["Date,Word,Correct", "Date,My answer,Correct", "Date,Word,Solution", "Date,My guess,Tries"],
)
def test_a_history_takes_no_column_that_may_be_guesses(tmp_path, header):
    days = tmp_path / "days.csv"
    cells = ("crane", "slate") if "Correct" in header else (3, 4) if "Tries" in header else ("", "")
    days.write_text(f"{header}\n2021-06-19,adieu,{cells[0]}\n2021-06-20,audio,{cells[1]}\n")
    (kept := tmp_path / "kept.csv").write_text("date,word\n")
    assert "days.csv::" in pipeline("history", "--from", days, "--to", kept, status=2).stderr
    assert kept.read_text() == "date,word\n"
    assert "Added 2" in pipeline("history", "--from", f"{days}::2", "--to", kept).stdout


def test_a_language_has_its_own_code_page(tmp_path):
    found, notes = words(tmp_path, "\n".join(SLOWA).encode("cp1250"), alphabet=POLISH)
    assert found == SLOWA and "Windows-1250" in notes


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(SLOWA).encode("iso8859_2"),
        "\n".join(SLOWA).encode("cp1250").decode("cp1252").encode(),
        "\n".join(SLOWA).encode().decode("cp1252").encode(),
    ],
)
def test_many_wrongly_decoded_rows_are_refused(tmp_path, content):
    with pytest.raises(InputError, match="save it as UTF-8"):
        read(tmp_path, content, alphabet=POLISH)


@pytest.mark.parametrize(
    "text",
    [
        '[["crane","slate"],["arbre","fleur"]]',
        "w = [['crane', 'slate'], ['arbre', 'fleur', 'eau']]",
    ],
)
def test_the_advice_selects_one_array(tmp_path, text):
    found, notes = words(tmp_path, text)
    assert found == ["crane", "slate", "arbre", "fleur"]
    assert words(tmp_path, text, "2")[0] == ["arbre", "fleur"]
    assert words(tmp_path, text, notes.split("::")[1].split()[0])[0] == ["crane", "slate"]


@pytest.mark.parametrize(
    "kind",
    ["{ [key: string]: boolean }", "{\n  [key: string]: boolean;\n}", "Record<string, boolean>"],
)
def test_a_type_is_no_title(tmp_path, kind):
    text = f"const ok: {kind} = {{\n  crane: true,\n  slate: true\n}}\n"
    assert words(tmp_path, text) == (["crane", "slate"], "")


def test_a_web_pages_list_is_read_without_its_footer(tmp_path):
    page = "<nav>Games</nav>\n<ul>\n<li>crane</li>\n<li>slate</li>\n</ul>\n<footer>About</footer>"
    assert words(tmp_path, page) == (["crane", "slate"], "")


def test_an_exclusion_of_any_length_gets_no_false_note(tmp_path):
    for text in (
        "Wordle 284 STOVE\nWordle 285 LOWLY",
        "Date,Answer\n2022-03-30,stove\n2022-03-31,lowly",
    ):
        (path := tmp_path / "old.txt").write_text(text)
        assert read_words(path, Alphabet(), None, pytest.fail) == ["stove", "lowly"]


def test_a_workbook_gives_its_first_sheet_or_the_one_that_is_named(tmp_path):
    days = [
        ["My answers"],
        [],
        ["Date", "Word"],
        *([datetime(*d.timetuple()[:3]), w] for w, d in JULY),
    ]
    path = workbook(tmp_path / "words.txt", Days=days, Spare=[["mound", "a"], [False, "vigor"]])
    entries, notes = read(tmp_path, None)
    assert entries == JULY and "Days and Spare" in notes
    assert words(tmp_path, None, "spare", "1")[0] == ["mound", "false"]
    assert read_played(path, Alphabet(), 5, print).days == {day: word for word, day in JULY}
    with pytest.raises(InputError, match="not a sound"):
        read(tmp_path, path.read_bytes()[:900])


def test_a_workbook_is_never_written_over(tmp_path):
    book = workbook(tmp_path / "days.xlsx", Days=[["date", "word"], ["2021-06-19", "cigar"]])
    before = book.read_bytes()
    pipeline("history", "--add", "2021-06-20=rebut", "--to", book, status=2)
    pipeline("calendar", "--out", book, "--days", 3, status=2)
    assert book.read_bytes() == before


@pytest.mark.slow
@pytest.mark.parametrize("form", ["xlsx", "cp1250"])
def test_every_input_of_a_build_is_read_alike(tmp_path, form):
    tables = {
        "dictionary": [[word] for word in SLOWA],
        "corpus": [[word, 10**n] for n, word in enumerate(SLOWA)],
        "overrides": [
            ["word", "action", "value", "reason"],
            ["świat", "score", 77, "ważne, bo tak"],
        ],
    }
    for kind in (form, "utf-8"):
        for name, rows in tables.items():
            if kind == "xlsx":
                workbook(tmp_path / name, Sheet=rows)
            else:
                (tmp_path / name).write_text(
                    "".join(";".join(map(str, r)) + "\n" for r in rows), kind
                )
        build(tmp_path / kind, "--language", "pl", *(f"--{n}={tmp_path / n}" for n in tables))
    assert lexicon_of(tmp_path / form) == lexicon_of(tmp_path / "utf-8")
    assert scores_of(tmp_path / form / "words.csv")["świat"] == 77
