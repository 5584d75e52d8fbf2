import json

import pytest

from pipeline.sources.overridefile import read_overrides
from solver.base.errors import InputError
from tests.helpers import (
    MINI_INPUTS,
    build,
    contents,
    copy_of,
    language,
    lexicon_of,
    pipeline,
    rows_of,
)

HEADER = "word,action,value,reason\n"
EVERY_ACTION = """\
loris,score,28,A primate
loris,unflag,plural,A primate
david,add,,=HYPERLINK("x")
qqqqq,add,40,Our own word
texas,remove,,@A place
uvula,likelihood,2,Editors like it
organ,flag,,Not for us
bitch,unflag,,For vets
about,score,100,As it is
zzzzq,remove,,Never there
"""


@pytest.fixture(scope="module")
def corrected(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corrected")
    (folder / "overrides.csv").write_text(HEADER + EVERY_ACTION)
    done = build(folder / "out", "--overrides", folder / "overrides.csv")
    return folder / "out", done.stderr


@pytest.mark.slow
def test_every_action(corrected, english):
    before, after = lexicon_of(english), lexicon_of(corrected[0])

    def odds(lexicon, word):
        return float(lexicon[word]["likelihood"]) / float(lexicon["kazoo"]["likelihood"])

    assert after.keys() ^ before.keys() == {"david", "qqqqq", "texas"}
    assert [after[word]["score"] for word in ("loris", "david", "qqqqq")] == ["28", "79", "40"]
    assert after["loris"]["plural"] == after["bitch"]["offensive"] == "0"
    assert after["david"]["accepted"] == after["organ"]["offensive"] == "1"
    assert odds(after, "uvula") == pytest.approx(2 * odds(before, "uvula"), rel=1e-4)
    assert odds(after, "organ") < odds(before, "organ") / 100
    removed = {row["word"]: row["reason"] for row in rows_of(corrected[0] / "removed.csv")}
    assert removed["texas"] == "override: @a place" and "david" not in removed
    pipeline("verify", corrected[0])


@pytest.mark.slow
def test_idle_rows_are_reported(corrected):
    idle = [line for line in corrected[1].splitlines() if "no longer changes anything" in line]
    assert len(idle) == 2 and "line 10" in idle[0] and "line 11" in idle[1]


@pytest.mark.slow
def test_a_reason_shows_in_explain_and_cannot_start_a_formula(corrected):
    said = " ".join(pipeline("explain", "david", "texas", "--lists", corrected[0]).stdout.split())
    assert 'accepted guess: =HYPERLINK("x")' in said and "removed: @A place" in said
    for name in ("removed.csv", "changes.csv", "record.csv"):
        cells = (cell for row in rows_of(corrected[0] / name) for cell in row.values())
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)


@pytest.mark.slow
def test_diff_reports_each_kind_of_change(corrected, english):
    changes = json.loads(pipeline("diff", english, corrected[0], "--format", "json").stdout)
    assert (changes["added"], changes["removed"]) == (["david", "qqqqq"], ["texas"])
    assert [(m["word"], m["old"], m["new"]) for m in changes["moves"]] == [("loris", 0, 28)]
    assert {"word": "loris", "old": 4, "new": 1} in changes["tiers"]
    assert {"word": "organ", "flag": "offensive", "old": 0, "new": 1} in changes["flags"]
    assert (
        "## Words added (2)\n\n- DAVID"
        in pipeline("diff", english, corrected[0], "--format", "markdown").stdout
    )
    assert pipeline("diff", english, english).stdout.startswith("No changes.\n")


def read(tmp_path, text, encoding="utf-8", code="en", unlabelled=True):
    (tmp_path / "overrides.csv").write_bytes(text.encode(encoding))
    found = read_overrides(tmp_path / "overrides.csv", language(code), unlabelled)
    return [(row.word, row.action, row.number, row.reason) for row in found]


@pytest.mark.parametrize(
    "text",
    [
        HEADER + 'false,likelihood,0.5,"Rare, café talk"\n',
        "false,likelihood,0.5,Rare, café talk",
        "Fixes\r\nWord;Action;Value;Reason\r\nFALSE;Likelihood;0,5;Rare, café talk\r\n;;;\r\n",
        'reason\tword\tvalue\taction\n"Rare,\ncafé talk"\tfalse\t5E-01\tlikelihood\n',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_file_is_read_as_it_is_saved(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == [("false", "likelihood", 0.5, "Rare, café talk")]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("crane,score,50,", "a reason is required"),
        ("crane,boost,50,why", "not an action"),
        ("crane,score,101,why", "not a score"),
        ("crane,likelihood,0,why", "not a factor"),
        ("crane,likelihood,nan,why", "not a factor"),
        ("crane,flag,rude,why", "not a flag"),
        ("crane,remove,1,why", "takes no value"),
        ("=cmd,add,,why", "not a word"),
        ("loris,score,30,why", "conflicts with 'score' on line 2"),
        ("loris,remove,,why", "conflicts with 'score' on line 2"),
    ],
)
def test_a_bad_row_fails_with_its_line(tmp_path, row, message):
    with pytest.raises(InputError, match=f"line 4: .*{message}"):
        read(tmp_path, f"{HEADER}loris,score,28,why\n\n{row}\n")


def test_a_row_may_name_its_language(tmp_path, capsys):
    text = "word,action,value,reason,Language\ncrane,remove,,a\nbidè,add,,b,IT\nação,add,,c,pt_br\n"

    def words(*build):
        return [word for word, *_ in read(tmp_path, text, "utf-8", *build)]

    assert words("en") == ["crane"] and words("it") == ["crane", "bide"]
    assert words("it", False) == ["bide"] and words("pt-BR", False) == ["acao"]
    with pytest.raises(InputError, match=r"line 5: 'ita' is not a language; use cs, da, de, en"):
        read(tmp_path, text + "kebab,add,,d,ita")
    assert read(tmp_path, HEADER + "crane,remove,,we hate,it") == [
        ("crane", "remove", None, "we hate, it")
    ]
    assert "line 2: to name a language, add `language` to the header" in capsys.readouterr().err


def test_a_failed_build_leaves_the_last_one_whole(tmp_path, mini):
    out = copy_of(mini, tmp_path / "out")
    (tmp_path / "bad.csv").write_text(HEADER + "cranes,remove,,why\n")
    done = build(out, *MINI_INPUTS, "--overrides", tmp_path / "bad.csv", status=2)
    assert "line 2" in done.stderr and contents(out) == contents(mini)
