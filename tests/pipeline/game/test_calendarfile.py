"""A calendar as its owner saves it: nothing of theirs is lost, and a bad file is left alone."""

from datetime import date

import pytest

from pipeline.game.calendarfile import CalendarFile
from solver.base.alphabet import Alphabet
from tests.helpers import RELEASE_2, contents, copy_of, killed, pipeline, rows_of

DAYS = {date(2027, 1, 12): "march", date(2027, 1, 13): "false"}
OPTIONS = ("--lists", RELEASE_2, "--today", "2027-01-01", "--days", 3)


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbfDate,Word\r\n1/12/2027,MARCH\r\n\r\n1/13/2027,FALSE\r\n,\r\n",
        b"Our days\n\nword;date\nfalse;13.01.27\n March ;12.01.27",
        "date\tword\n12 Jan 2027\tmarch\n13 Jan 2027\tfalse\n".encode("utf-16"),
        b'sep=,\n"date","word"\n# winter\n"2027-01-12 00:00:00","march"\n2027/1/13,false\n',
    ],
)
def test_a_spreadsheets_file_gives_the_same_days(tmp_path, saved):
    (tmp_path / "days.csv").write_bytes(saved)
    file = CalendarFile(tmp_path / "days.csv", Alphabet(), 5)
    assert [*file.days.items()] == [*DAYS.items()]
    file.save(file.days)
    assert CalendarFile(tmp_path / "days.csv", Alphabet(), 5).days == DAYS


def test_the_owners_title_columns_and_remarks_stay(tmp_path):
    path, link = tmp_path / "days.csv", tmp_path / "link.csv"
    top = "\ufeffOur game\ndate;word;hint;=SUM(A1)\n"
    first = '2027-01-12;march;"café; ""two""\n\n# lines"; 007 ;more\n;;a remark;\n'
    path.write_bytes(f"{top}13.01.2027;FALSE\n{first}".encode())
    path.chmod(0o600)
    link.symlink_to(path)
    file = CalendarFile(link, Alphabet(), 5)
    file.save(file.days | {date(2027, 1, 14): "crane"})
    assert path.read_bytes().decode() == f"{top}{first}2027-01-13;false;;\n2027-01-14;crane;;\n"
    assert link.is_symlink() and path.stat().st_mode & 0o777 in (
        0o600,
        0o666,
    )  # the last on Windows


@pytest.mark.parametrize("encoding", ["cp1250", "cp1251", "shift_jis", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_the_owners_rows_keep_their_bytes(tmp_path, encoding, end):
    note = {"cp1251": "Праздник", "shift_jis": "お正月"}.get(encoding, "Święto Łodzi, ťuk")
    rows = ["date,word,note", "# announce on 2027-01-25", f'"2027-01-12","march","{note}"', ""]
    rows += [f'2027-01-13,false,"{note}"', "party on 2027-01-30,,"]
    path, text = tmp_path / "days.csv", end.join([*rows, ""])
    path.write_bytes(text.encode(encoding))
    file = CalendarFile(path, Alphabet(), 5)
    assert file.days == DAYS
    file.save(DAYS | {date(2027, 1, 14): "crane"})
    assert path.read_bytes() == f"{text}2027-01-14,crane,{end}".encode(encoding)


def test_a_word_keeps_the_accents_that_its_owner_typed(tmp_path):
    path = tmp_path / "days.csv"
    path.write_bytes("date,word\n2027-01-12,BUJÃO\n2027-01-13,Aviao\n".encode("cp1252"))
    file = CalendarFile(path, Alphabet(folds={"ã": "a"}), 5)
    assert [*file.days.values()] == ["bujao", "aviao"]
    file.save(file.days)
    assert path.read_bytes() == "date,word\n2027-01-12,bujão\n2027-01-13,aviao\n".encode("cp1252")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("My diary\n", "is not a calendar"),
        ("date,word\n1/2/2027,crane\n", "line 2: '1/2/2027' is not a date, or its day and month"),
        ("date,word\n\n46400,crane\n", "line 3: '46400' is not a date"),
        ("date,word\n2027-01-02 (launch party),crane\n", "line 2: '2027-01-02 (launch party)' is"),
        ("date,word\n2027-01-02 14:03,crane\n", "line 2: '2027-01-02 14:03' is not a date"),
        ("date,word\n27-01-01,crane\n27-01-02,daisy\n", "line 2: '27-01-01' is not a date"),
        ("date,word\n27/01/01,crane\n27/01/25,daisy\n", "line 2: '27/01/01' is not a date"),
        ("date,word\n2027-01-12,señal\n", "or give the game's --language"),
        ("#,date,word\n#2,2027-02-02 (party),slate\n", "line 2: '2027-02-02 (party)' is not"),
        ("date,word\n,crane\n", "line 2: '' is not a date"),
        ("Title\ndate,word\n2027-01-12,cranes\n", "line 3: 'cranes'"),
        ("date,word\n2027-01-12,crane\n2027-01-12,daisy\n", "line 3: 2027-01-12 has an earlier"),
        ('date,word,note\n2027-01-12,crane,"oops\n2027-01-13,daisy,\n', "line 2: a quotation"),
        ("date,word\n2027-01-12,crane\n9027-01-13,daisy\n", "limit of a hundred years"),
    ],
)
def test_a_bad_file_is_named_and_left_alone(tmp_path, text, said):
    (tmp_path / "days.csv").write_text(text)
    before = contents(tmp_path)
    assert said in pipeline("calendar", "--out", tmp_path / "days.csv", *OPTIONS, status=2).stderr
    assert contents(tmp_path) == before


def test_a_file_that_needs_no_change_keeps_its_bytes(tmp_path):
    saved = b"DATE,WORD\r\n1/12/2027,MARCH\r\n1/13/2027,FALSE\r\n1/14/2027,CRANE"
    (tmp_path / "days.csv").write_bytes(saved)
    pipeline("calendar", "--out", tmp_path / "days.csv", *OPTIONS)
    assert (tmp_path / "days.csv").read_bytes() == saved


@pytest.mark.parametrize("renames", [1, 2])
def test_a_kill_loses_nothing(tmp_path, renames):
    path = tmp_path / "days.csv"
    path.write_text("date,word,note\n2027-01-12,march,ours\n")
    killed(tmp_path, renames, "calendar", "--out", path, *OPTIONS)
    assert path.read_text() == "date,word,note\n2027-01-12,march,ours\n"
    pipeline("calendar", "--out", path, *OPTIONS)
    assert sorted(contents(tmp_path)) == ["days.csv", "days.toml"]
    assert [row["note"] for row in rows_of(path)] == ["ours", "", ""]


def test_a_releases_own_history_is_not_taken_for_a_calendar(tmp_path):
    release = copy_of(RELEASE_2, tmp_path / "release")
    done = pipeline("calendar", "--out", release / "daily.csv", *OPTIONS, status=2)
    assert "in a build or a release" in done.stderr and contents(release) == contents(RELEASE_2)
