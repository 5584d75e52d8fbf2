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
from solver.base.errors import InputError
from solver.base.text import MAX_LINE
from tests.helpers import MINI, MINI_INPUTS, PARAMS, build, contents, rows_of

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
        "Word\tFREQcount\tCDcount\tSUBTLWF\nnull\t1234\t9\t0.1\nfalse\t1200000000\t8\t9.5\ncœur\t7\t7\t0.2\n",
        "1\tnull\t1234\n2\tfalse\t1200000000\n3\tcœur\t7\n",
        "101\tnull\tnull\t1234\n102\tfalse\tfalse\t1200000000\n103\tcœur\tcœur\t7\n",
        "rank,word,hits\n1,false,1200000000\n2,null,1234\n3,cœur,7\n",
        ",word,0\n0,false,1200000000\n1,null,1234\n2,cœur,7\n",
        "   1234 null\n1200000000 false\n      7 cœur\n",
        "null\t1978\t1000\t91\nnull\t1979\t234\t9\nnull_ADJ\t1978\t1000\t91\n"
        "false\t2000\t1200000000\t5\ncœur\t1850\t7\t7\n",
        "null\t1978\t1234\t99\t91\nfalse\t2000\t1200000000\t55\t5\ncœur\t1850\t7\t7\t7\n",
        "null\t1978,1000,91\t1979,234,9\nnull_ADJ\t1978,1000,91\n"
        "false\t2000,1200000000,5\ncœur\t1850,3,3\t1851,2,2\t1852,2,1\n",
        "| Word | Count |\n|---|--:|\n| null | 1,234 |\n| false | 1200000000 |\n| cœur | 7 |\n",
        '"corpus","bnc2"\n"subcorpus","-"\n"Item","Frequency","Relative frequency"\n'
        '"null",1234,8.1\n"false",1200000000,9.5\n"cœur",7,0.1\n',
        "null: 1234\nfalse: 1200000000\ncœur: 7\n",
        "[,5\nnull,1234\nfalse,1200000000\ncœur,7\n",
        '{"null": 1234, "false": 1.2e9, "c\\u0153ur": 7, "\\ud800": 1}',
        '{"language": "fr", "counts": {"null": 1234, "false": 1200000000, "cœur": 7}}',
        '[{"rank": 2, "word": "null", "count": 1234}, {"count": 1200000000, "word": "false"},\n'
        '{"word": "cœur", "count": "7"}]',
        '{"word": "null", "count": 1234}\n{"word": "false", "count": 1200000000}\n'
        '{"word": "cœur", "count": 7}\n',
        '[["null", 1234], ["false", 1200000000], ["cœur", 7]]',
        "null 1.234e-09\nfalse 0.0012\ncœur 7e-12\n",
        "mot;fréquence\nnull;0,001234\nfalse;1.200,00\ncœur;0,000007\n",
        "word,share\nnull,0.0000001234%\nfalse,0.12%\ncœur,0.0000000007%\n",
        '{"null": 1.234e-09, "false": 0.0012, "cœur": 7e-12}',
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
    with connect("test") as db:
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
    (shards / "part[1].tsv.gz").write_bytes(gzip.compress(b"null\t234\n"))
    duckdb.sql("select 1.2e9::double as freq, 'FALSE' as token").write_parquet(
        str(shards / "part.parquet")
    )
    (shards / "README.md").write_text("Three shards.")
    assert counted(tmp_path, name=shards.name) == counted(tmp_path, name="it*/part*") == COUNTS


def test_frequencies_give_the_scores_that_their_counts_would(tmp_path, mini):
    rows = rows_of(MINI / "corpus.csv")
    shares = tmp_path / "shares.txt"
    shares.write_text("".join(f"{row['word']} {int(row['count']) / 1e12}\n" for row in rows))
    assert "read frequencies" in build(tmp_path / "out", *MINI_INPUTS, "--corpus", shares).stderr
    for name in ("words.csv", "letters.csv", "lexicon.csv"):
        assert contents(tmp_path / "out")[name] == contents(mini)[name]


def test_shards_share_the_first_ones_unit(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "b.csv").write_text("null,0.001234\ncœur,0.000007\n", "utf-8")
    assert counted(tmp_path, "false,1200.00\nzeros,0.5\nzeros,12.5", "parts/a.csv")
    assert counted(tmp_path, name="parts") == COUNTS | {"zeros": 13_000_000}
    (tmp_path / "parts" / "a.csv").write_text("false,1200\n")
    with pytest.raises(InputError, match=r"b.csv has frequencies, and .*a.csv has counts"):
        counted(tmp_path, name="parts")


def test_parquet_may_hold_frequencies_or_only_ranks(tmp_path):
    rows = duckdb.sql("from (values (1, 'false', 0.0012), (2, 'null', 1.234e-9)) t(rank, word, p)")
    rows.write_parquet(str(tmp_path / "p.parquet"))
    assert counted(tmp_path, name="p.parquet") == {"false": 1_200_000_000, "null": 1234}
    rows.select("rank, word").write_parquet(str(tmp_path / "p.parquet"))
    with pytest.raises(InputError, match="holds ranks"):
        counted(tmp_path, name="p.parquet")


@pytest.mark.parametrize(
    ("choice", "expected"),
    [("spoken", {"crane": 9}), ("3", {"crane": 40}), ("Stem,4", {"stork": 9})],
)
def test_columns_can_be_chosen(tmp_path, choice, expected):
    (tmp_path / "c.csv").write_text("word,stem,written,spoken\ncrane,stork,40,9\n")
    assert counted(tmp_path, name=f"c.csv::{choice}") == expected


def test_a_long_corpus_is_judged_by_all_of_it(tmp_path):
    numerals = "".join(f"{n}\t{n % 9 + 1}\n" for n in range(30_000))
    assert counted(tmp_path, numerals + "crane\t1\n" * 30_000) == {"crane": 30_000}


@pytest.mark.parametrize(("name", "numerals"), [("word", 19_900), ("form", 5000)])
def test_so_is_a_parquet_file_that_starts_with_numerals(tmp_path, name, numerals):
    words = f"if(range < {numerals}, range::varchar, 'crane') as {name}"
    rows = duckdb.sql(f"select {words}, 1 as count, if(range < 9, 'notes', null) from range(20000)")
    rows.write_parquet(str(tmp_path / "p.parquet"))
    assert counted(tmp_path, name="p.parquet") == {"crane": 20_000 - numerals}


def test_tagged_rows_are_noted_apart(tmp_path, capsys):
    counted(tmp_path, "crane\t1978\t335\t91\ncrane_NOUN\t1978\t300\t90\n")
    said = capsys.readouterr().err
    assert "took column 3" in said and "1 row whose word has a part of speech" in said
    assert "outside the alphabet" not in said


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
        (
            "crane\t15\t29\nslate\t7\t3\n",
            r"which column holds the counts, of 2 .* and 3 .*corpus.csv::2",
        ),
        ("rank,word\n1,about\n2,crane\n", r"column 1 \('rank'\) holds ranks, and not counts"),
        ("word,frequency rank\nabout,7\ncrane,900\n", "holds ranks"),
        ("count,word\n5,crane\n#N/A,slate\n", "line 3: the count of 'slate' cannot be read"),
        ('{"[PAD]": 0, "the": 1, "about": 2, "crane": 3}', "holds ranks"),
        ("1,about\n2,crane\n", "column 1 .* holds ranks"),
        ("".join(f"{c * 5} {n}\n" for n, c in enumerate("zyxwvutsrqp", 1)), "holds ranks"),
        ('[{"word": "about", "rank": 1}, {"word": "crane", "rank": 2}]', "holds ranks"),
        ("word,zipf\nabout,6\ncrane,4\n", r"column 2 \('zipf'\) holds logarithms"),
        ("Word\tLg10WF\nabout\t5.27\ncrane\t2.4\n", "holds logarithms"),
        ("about 6.4\ncrane 3.9\n", "look like logarithms"),
        ("about,0.03\ncrane,0.01\nslate,-0.01\n", "line 3: the count of 'slate' is negative"),
        ("about,0.03\ncrane,0.01\nslate,nan\n", "line 3: .*cannot be read as a frequency"),
        ("about,0.75\ncrane,0.25\nTotal,1.0\n", "line 3: this row sums the others"),
        ("crane\t1978,335,91\nslate\t1978,3,1\nmound\t1978,x,1\n", "line 3: the count of 'mound'"),
        ('{"crane": 5, "slate": null}', "item 2: the count of 'slate' cannot be read"),
        ('{"crane": 5, "slate": ', "never closed"),
        ('["crane", "slate"]', "two columns"),
        ("crane,3\nslate,5\nTotal,8\n", "line 3: this row sums the others"),
        ('the,5"\nof,7"\n12\n', "line 1: the count of 'the' cannot be read"),
        (b"PAR1 and no more", "cut off or damaged"),
    ],
)
def test_an_unusable_corpus_is_refused(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        counted(tmp_path, content)
