import pytest

from pipeline.config.job import custom_job
from pipeline.sources.judgements import Judgement, read_judgements
from solver import InputError
from solver.base.alphabet import Alphabet
from tests.helpers import PARAMS, ROOT, rows_of

SPANISH = Alphabet("abcdefghijklmnñopqrstuvwxyz", {"ó": "o"})


def read(folder, text, offensive="word,category\n"):
    for name, content in (("judged.csv", text), ("offensive.csv", offensive)):
        (folder / name).write_bytes(content.encode())
    return read_judgements(folder / "offensive.csv", folder / "judged.csv", SPANISH)


def test_both_tables_are_read_as_a_spreadsheet_saves_them(tmp_path):
    text = (
        "\ufeffOur words\r\nWord;Flag;Value;Reason\r\n\r\nRAMÓN;Name;TRUE;Person\r\nramon;name;1;x"
    )
    assert read(tmp_path, text, "word,category\ncoño,obscenity") == [
        Judgement("coño", "offensive", True, "obscenity", "coño"),
        Judgement("ramon", "name", True, "person", "ramón"),
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("ram0n,name,1,person", "line 2: 'ram0n' needs to be a word"),
        ("ramon,name,1,=a+b", "line 2: .* one-word reason"),
        ("ramon,fair,1,person", "line 2: 'fair' is not a flag that is judged"),
        ("ramon,name,2,person", "line 2: '2' is not a flag's value"),
        ("ramon,written,jamón,noun", "line 2: 'jamón' is not a way to write 'ramon'"),
        ("papa,written,papa,a\npapa,written,Papa,b", "line 3: written for 'papa' conflicts"),
        ("ramón,name,1,a\nramon,name,0,b", "line 3: name for 'ramon' conflicts with .*line 2"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, f"word,flag,value,reason\n{row}")


@pytest.mark.parametrize("code", ["en", "es", "fr", "de"])
def test_the_shipped_tables_cover_every_length_and_say_who_made_them(code):
    language = custom_job(ROOT, code, params=PARAMS).language
    judged = read_judgements(language.offensive, language.judgements, language.alphabet)
    for flag in ("offensive", "sensitive"):
        assert {len(j.word) for j in judged if j.flag == flag and j.value} >= {4, 5, 6, 7, 8}
    assert all(row["labelling"] for row in rows_of(language.judgements))
