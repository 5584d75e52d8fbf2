"""The two plugin files, imported into a real MariaDB with the SQL that the docs give."""

import re

import pytest

from tests.helpers import ROOT, TRACKED, program, run
from tests.servers import mariadb

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("mariadb")]
(SCRIPT,) = re.findall(r"```sql\n(.*?)```", (ROOT / "docs" / "files.md").read_text("utf-8"), re.S)
PLUGINS_TABLES = """
    CREATE TABLE wp_rws_words (id INT AUTO_INCREMENT PRIMARY KEY, word VARCHAR(5) UNIQUE, score INT)
      ENGINE {engine};
    CREATE TABLE wp_rws_letters (letter CHAR(1) PRIMARY KEY, score INT) ENGINE {engine};
    INSERT INTO wp_rws_words (word, score) VALUES ('older', 1);
    INSERT INTO wp_rws_letters VALUES ('o', 2);
"""
STATE = "SELECT word, score FROM wp_rws_words; SELECT * FROM wp_rws_letters; SHOW TABLES"
TABLES = "wp_rws_letters\nwp_rws_words\n"


@pytest.fixture(scope="module")
def client():
    with mariadb() as socket:
        yield (program("mariadb"), "--no-defaults", f"--socket={socket}", "--local-infile", "-N")


@pytest.fixture
def sql(client):
    fresh = "DROP DATABASE IF EXISTS plugin; CREATE DATABASE plugin; SET GLOBAL local_infile = 1"
    run(*client, typed=fresh)
    return lambda text, *options, **how: run(*client, *options, "plugin", typed=text, **how).stdout


@pytest.fixture
def files(tmp_path):
    folder = tmp_path / "build"
    folder.mkdir()
    (folder / "words.csv").write_bytes(b"word,score\r\ncrane,34\r\n")
    (folder / "letters.csv").write_bytes(b"letter,score\nc,9\n")
    return folder


def test_every_row_arrives_intact_and_in_order(sql):
    assert sql(SCRIPT * 2, "--show-warnings") == ""
    for table, column in (("words", "word"), ("letters", "letter")):
        found = sql(f"SELECT {column}, score FROM wp_rws_{table} ORDER BY score DESC, {column} ASC")
        expected = (TRACKED / f"{table}.csv").read_text().splitlines()[1:]
        assert found.replace("\t", ",").splitlines() == expected
    assert sql("SELECT word FROM wp_rws_words WHERE word = 'false'") == "false\n"


def test_the_plugins_own_tables_keep_their_columns(sql, files):
    sql(PLUGINS_TABLES.format(engine="MyISAM") + SCRIPT, cwd=files.parent)
    assert sql(STATE) == f"crane\t34\nc\t9\n{TABLES}"
    assert sql("SELECT id FROM wp_rws_words") == "1\n"


@pytest.mark.parametrize("engine", ["InnoDB", "MyISAM"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("words.csv", None),
        ("letters.csv", None),
        ("words.csv", "word,score\n"),
        ("letters.csv", ""),
        ("words.csv", "word,score\ncrane,34\nsla"),
        ("words.csv", "word,score\nplanet,34\n"),
        ("letters.csv", "letter,score\nc,high\n"),
    ],
)
def test_a_bad_file_leaves_the_old_rows(sql, files, engine, name, text):
    (files / name).unlink()
    if text is not None:
        (files / name).write_text(text)
    sql(PLUGINS_TABLES.format(engine=engine))
    assert "old rows are kept" in sql(SCRIPT, "--force", cwd=files.parent, status=None)
    assert sql(STATE) == f"older\t1\no\t2\n{TABLES}"


@pytest.mark.parametrize(
    ("setting", "option"), [("SET GLOBAL local_infile = 0", "-N"), ("", "--local-infile=0")]
)
def test_a_refused_load_leaves_the_old_rows(sql, setting, option):
    sql(PLUGINS_TABLES.format(engine="InnoDB") + setting)
    sql(SCRIPT, option, status=1)
    assert "old rows are kept" in sql(SCRIPT, option, "--force", status=None)
    assert sql(STATE) == f"older\t1\no\t2\n{TABLES}"
