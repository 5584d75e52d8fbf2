"""The two plugin files, imported into a real MariaDB with the SQL that the docs give."""

import getpass
import re
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from tests.helpers import ROOT, TRACKED, program, run


@pytest.fixture
def sql():
    server, client, install = map(program, ("mariadbd", "mariadb", "mariadb-install-db"))
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        socket = Path(folder, "socket")
        private = ("--no-defaults", f"--datadir={folder}/data", f"--user={getpass.getuser()}")
        run(install, *private, "--skip-test-db")
        command = [
            server,
            *private,
            f"--socket={socket}",
            "--skip-networking",
            "--skip-grant-tables",
        ]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as running:
            try:
                deadline = time.monotonic() + 60
                while not socket.exists():
                    assert running.poll() is None and time.monotonic() < deadline
                    time.sleep(0.1)
                connect = (client, "--no-defaults", f"--socket={socket}", "--local-infile", "-N")
                run(*connect, typed="create database plugin")
                yield lambda text: run(*connect, "--show-warnings", "plugin", typed=text).stdout
            finally:
                running.terminate()


@pytest.mark.slow
def test_every_row_arrives_intact_and_in_order(sql):
    (script,) = re.findall(
        r"```sql\n(.*?)```", (ROOT / "docs" / "files.md").read_text("utf-8"), re.S
    )
    assert sql(script) == ""
    for table, column in (("words", "word"), ("letters", "letter")):
        found = sql(f"SELECT {column}, score FROM {table} ORDER BY score DESC, {column} ASC")
        expected = (TRACKED / f"{table}.csv").read_text().splitlines()[1:]
        assert found.replace("\t", ",").splitlines() == expected
    assert sql("SELECT word FROM words WHERE word = 'false'") == "false\n"
