import gzip
from collections import Counter
from pathlib import Path

import duckdb
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.common.db import connect, exact
from pipeline.config.job import custom_job
from pipeline.graph import STAGE, path
from pipeline.step import Step
from solver.reader.errors import InputError
from solver.reader.textfile import MAX_LINE
from tests.helpers import PARAMS

COUNTS = {"null": 1234, "false": 1_200_000_000, "coeur": 7}


def counted(folder, content=None, name="corpus.csv"):
    if content is not None:
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    job = custom_job(folder / ".out", "fr", params=PARAMS, corpus=folder / name)
    Step(STAGE["corpus"], job).run()
    return dict(duckdb.read_parquet(exact(path(job, "counts"))).fetchall())


@pytest.mark.parametrize(
    "text",
    [
        "null,1234\nfalse,1200000000\ncœur,7",
        'word,count\nNULL,"1,234"\nFALSE,1.2E+09\nCŒUR,3\ncoeur,4\n',
        "word,count\nnull,1,234\nfalse,1,200,000,000\ncœur,7,\n",
        "Counts for 2026\n\nWord;Count\n null ; 1 234 \n;\n# later\nfalse;1,2E+09\ncœur;7,0\n",
        "count\tword\tyear\n1234\tnull\t1999\n1200000000\tfalse\t1999\n7\tcœur\t2000\n",
        "null,1234\n   \nfalse,1200000000\n\t\ncœur,7\n",
        "null 1,234\nfalse   1200000000\ncœur 7\n",
        '"word","count"\n"null","1234.0"\n"false","1.200.000.000"\n"cœur","7"\n"a,b","1"\n',
        'null\t1234\n"\t99\nfalse\t1200000000\nc#\t5\ncœur\t7\nzeros\t0\n',
        "Vocable,Total vu\nnull,1234\nfalse,1200000000\ncœur,7\n",
        "word,count\nnull,1234\nword,count\nfalse,1200000000\ncœur,7\n",
    ],
)
def test_every_usual_layout_gives_the_same_counts(tmp_path, text):
    assert counted(tmp_path, text) == COUNTS


@settings(max_examples=30)
@given(
    rows=st.lists(
        st.tuples(st.text("aeé", min_size=5, max_size=5), st.integers(1, 10**12)), min_size=1
    ),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    newline=st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    shape=st.sampled_from(["{},{}", '{},"{:,}"', "{};{:,}", " {} \t{}"]),
    packed=st.booleans(),
)
def test_saving_changes_nothing(tmp_path_factory, rows, encoding, newline, shape, packed):
    expected = Counter()
    for word, count in rows:
        expected[word.replace("é", "e")] += count
    raw = newline.join(shape.format(word.title(), count) for word, count in rows).encode(encoding)
    assert (
        counted(tmp_path_factory.mktemp("saved"), gzip.compress(raw) if packed else raw) == expected
    )


@given(
    st.sampled_from(["en", "es", "fr", "de"]), st.text("aIİıßẞñÑäÄœŒé\u0301\u0303K-", min_size=1)
)
def test_sql_folds_as_python_does(language, text):
    alphabet = custom_job(Path(), language, params=PARAMS).language.alphabet
    with connect("test", ["ingest/folding"]) as db:
        db.define_folding(alphabet)
        asked = db.connection.execute("select fold($1), playable(fold($1))", [text])
        folded, playable = asked.fetchone()
    word = alphabet.fold(text)
    assert playable == (alphabet.fault(word, len(word)) is None)
    assert folded == word or not playable


def test_shards_of_any_kind_are_summed_and_their_names_stay_names(tmp_path):
    shards = tmp_path / "it's [2026]"
    shards.mkdir()
    (shards / "part'); drop table corpus; --.csv").write_text(
        "word,count\nnull,1000\ncœur,7\n", "utf-8"
    )
    (shards / "part*.tsv.gz").write_bytes(gzip.compress(b"null\t234\n"))
    duckdb.sql("select 1.2e9::double as freq, 'FALSE' as token").write_parquet(
        str(shards / "part.parquet")
    )
    (shards / "README.md").write_text("Three shards.")
    assert counted(tmp_path, name=shards.name) == counted(tmp_path, name="it*/part*") == COUNTS


def test_skipped_rows_are_counted_and_placed(tmp_path, capsys):
    counted(tmp_path, "word,count\n\nfalse,5\n# note\nl'eau,3\n" + "x1,1\n" * 9)
    said = capsys.readouterr().err
    assert "skipped 10 rows" in said and "line 5 \"l'eau\", line 6 'x1'" in said


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("slate,-3", "line 4: the count of 'slate' is negative"),
        ("slate,many", "line 4: the count of 'slate' cannot be read"),
        ("slate,1.234", "line 4: .*'1.234'"),
        ("slate,2.5", "line 4: .*whole number"),
        ("slate,1,2", "line 4: .*whole number"),
        ("slate", "line 4: the count of 'slate' is missing"),
        ("slate,1e30", "line 4"),
        ("slate,9e18\nslate,9e18", "scale them down"),
        ("a" * (MAX_LINE + 1), "line 4: over the limit"),
    ],
    ids=range(9),
)
def test_a_bad_count_names_its_line(tmp_path, row, message):
    with pytest.raises(InputError, match=message):
        counted(tmp_path, f"word,count\ncrane,5\n\n{row}\n")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no word with a count"),
        ("word,count\n", "no word with a count"),
        ("crane\nslate\n", "two columns"),
        ("crane,many\nslate,5\n", "line 1: the count of 'crane'"),
        ("crane\t1999\t5\t2\nslate\t1999\t7\t3\n", "which column holds the counts"),
        ("crane,3\nslate,5\nTotal,8\n", "line 3: this row sums the others"),
        ('the,5"\nof,7"\n12\n', "line 1: the count of 'the' cannot be read"),
        (b"PAR1 and no more", "cut off or damaged"),
    ],
)
def test_an_unusable_corpus_is_refused(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        counted(tmp_path, content)
