import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.base.alphabet import Alphabet
from solver.base.errors import InputError
from solver.base.text import MAX_BYTES, MAX_LINE, read_text
from solver.userfiles.wordfile import read_words

SPANISH = Alphabet("abcdefghijklmnñopqrstuvwxyz", {"á": "a", "é": "e", "í": "i"})
WORDS = ["false", "crane", "señal"]


def read(folder, content, name="words.txt", length=5, **options):
    path, notes = folder / name, []
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_words(path, SPANISH, length, notes.append, **options), "\n".join(notes)


@pytest.mark.parametrize(
    "text",
    [
        "false\ncrane\nseñal",
        "FALSE\r\n Crane \r\n\r\nSEÑAL\r\n",
        "false\rcrane\rsen\u0303al\r",
        "# mine\nfalse  # a daily answer\ncráne\nseñal\nfalse\n",
        "word\nfalse\ncrane\nseñal\n",
        "My list, 2026\n\nWord;Note\nfalse;x\ncrane;y\n;\nseñal;z\n",
        "Wordlist\nword\nfalse\ncrane\nseñal\n",
        "Words\nword\nfalse\ncrane\nseñal\n",
        "Answers\ndate,word\n2025-01-01,false\n2025-01-02,crane\n2025-01-03,señal\n",
        "My word list\nfalse\ncrane\nseñal\n",
        "sep=;\ndate;answer\n2025-01-01;false\n2025-01-02;crane\n2025-01-03;señal\n",
        "Datum\tLösung\n1.1.25\tfalse\n2.1.25\tcrane\n3.1.25\tseñal\n",
        "2025-01-01,false\n2025-01-02,crane\n2025-01-03,señal\n",
        '"word","note"\n"false","a, b"\n"crane","two\nlines"\n"señal",""\n',
        "false, crane, señal\n",
        "false crane señal\n",
        "false,\ncrane,\nseñal,\n",
        '["false", "Crane", "se\\u00f1al"]',
        '// mine\n["false",\n# soon\n"crane", "señal"]',
        '{"words": [{"word": "false"}, {"word": "crane"}, {"word": "señal"}]}',
    ],
)
def test_every_usual_layout_gives_the_same_words(tmp_path, text):
    assert read(tmp_path, text, refuse="all")[0] == WORDS


@given(
    words=st.lists(st.text("abcnñ", min_size=5, max_size=5), min_size=1, max_size=8, unique=True),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]),
    newline=st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    shape=st.sampled_from(["{}", " {} ", '"{}"', "{},12", "12;{}", "{}\t12"]),
    case=st.sampled_from([str.lower, str.upper, str.title]),
    packed=st.booleans(),
)
def test_saving_changes_nothing(tmp_path_factory, words, encoding, newline, shape, case, packed):
    raw = newline.join(shape.format(case(word)) for word in words).encode(encoding)
    found, _ = read(tmp_path_factory.mktemp("saved"), gzip.compress(raw) if packed else raw)
    assert found == words


@given(st.binary(max_size=60) | st.text('ab,;"\n\t[]{}# 1', max_size=60).map(str.encode))
def test_any_bytes_give_words_or_a_message_that_names_the_file(tmp_path_factory, raw):
    try:
        found, _ = read(tmp_path_factory.mktemp("any"), raw)
    except InputError as error:
        assert "words.txt" in str(error)
    else:
        assert all(SPANISH.fault(word, 5) is None for word in found)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32", "utf-8-sig", "cp1250"])
@pytest.mark.parametrize("text", ["żółty\nbadać\n", "badać\r\nciało", "ŁADNY\nCIAŁO\n"])
def test_a_short_file_is_decoded_whatever_its_first_letter(tmp_path, text, encoding):
    (path := tmp_path / "words.txt").write_bytes(text.encode(encoding))
    assert read_text(path, print, Alphabet("ćłóż")).split() == text.split()


def test_windows_1252_is_noted(tmp_path):
    assert "Windows-1252" in read(tmp_path, "señal".encode("cp1252"))[1]


def test_words_that_look_like_missing_values_stay(tmp_path):
    assert read(tmp_path, "null\nnone\ntrue\n", length=4)[0] == ["null", "none", "true"]


def test_a_first_line_that_could_be_a_word_or_a_header_is_noted(tmp_path):
    words, notes = read(tmp_path, "words\nwards\n")
    assert words == ["words", "wards"] and "for a word" in notes
    words, notes = read(tmp_path, "words\nwards\n", "list.csv")
    assert words == ["wards"] and "for a header" in notes
    assert read(tmp_path, "wards\nwords\nguess\n", "list.csv") == (["wards", "words", "guess"], "")


def test_skipped_rows_are_counted_and_placed(tmp_path):
    words, notes = read(tmp_path, "crane\n\ncat\nx-ray\nhorses\n")
    assert words == ["crane"]
    assert "2 rows whose word does not have 5 letters: line 3 'cat', line 5 'horses'" in notes
    assert "1 row whose word has a character outside the alphabet: line 4 'x-ray'" in notes


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("crane\ncat\n", "line 2: the word 'cat' does not have 5 letters"),
        ("", "holds no word"),
        ("a,b\ncrane,slate\nvigor,rigor\n", "columns 1 and 2 both hold words"),
        ('word,note\ncrane,"open\nslate,x\n', "line 2: a quotation mark is never closed"),
        ('["crane", false]', "item 2"),
        ('["crane",', "not valid JSON"),
        ("[" * 100_000, "one array of words"),
        (b"PK\x03\x04rest", "save it as CSV"),
        (gzip.compress(b"crane\n" * 99)[:-9], "cut off"),
        ("señal\n".encode() + "niñas\n".encode("cp1252"), "line 2: the text is damaged or mixes"),
        ("crane\n" + "a" * (MAX_LINE + 1), "line 2: over the limit"),
        (gzip.compress(b"\n" * (MAX_BYTES + 1), 1), "over the limit of 64 MB"),
    ],
    ids=range(12),
)
def test_bad_files_are_refused_with_their_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content, refuse="all")


def test_a_stray_entry_on_a_line_of_words_hides_none_of_them(tmp_path):
    words, notes = read(tmp_path, "false, cat, crane, señal\n")
    assert words == WORDS and "'cat'" in notes


def test_a_list_past_the_limit_is_refused(tmp_path):
    with pytest.raises(InputError, match="limit of 2 words"):
        read(tmp_path, json.dumps(WORDS), limit=2)
