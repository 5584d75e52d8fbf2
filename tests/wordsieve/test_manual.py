"""The examples of docs/python.md and docs/audit.md, run as they stand."""

import re
import shlex

import pytest

from tests.helpers import ROOT, TRACKED, installed, lexicon_of, pipeline, run
from tests.servers import hosting


def blocks(page, kind):
    return re.findall(rf"(?s)```{kind}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"))


def without_figures(text):
    """A correction to the lists may move a decimal."""
    return re.sub(r"\d\.\d+|\d+%", "#", text)


@pytest.mark.slow
def test_the_python_examples_run_from_an_installed_wheel(tmp_path):
    site, away = installed(tmp_path)
    away["env"]["WORDSIEVE_DATA"] = str(tmp_path / "data")
    assert (site / "wordsieve" / "py.typed").is_file()
    public = tmp_path / "host" / "my" / "words"
    run(site / "bin" / "wordsieve", "catalogue", "--out", public, "--edition", "en-5", **away)
    with hosting(public) as address:
        script = re.sub(
            r'"https://OWNER.*"', repr(address), "\n".join(blocks("python.md", "python"))
        )
        (tmp_path / "examples.py").write_text(f"{script}\nprint(wordsieve.__file__)", "utf-8")
        done = run("python", "examples.py", **away)
    shown = "".join(blocks("python.md", "text")) + f"{site / 'wordsieve' / '__init__.py'}\n"
    assert without_figures(done.stdout) == without_figures(shown)
    assert re.fullmatch("Building Italian words of 5 letters in .*\n", done.stderr)


def test_the_audit_prints_what_the_manual_shows(tmp_path, monkeypatch):
    answers = ["crane", "slate", "paris", "pivot", "boxes", "moist", "tiger", "crane"]
    guesses = sorted(lexicon_of(TRACKED).keys() - {"years", "laser", "pivot"})
    (tmp_path / "src").mkdir()
    for name, words in (("wordlist", answers), ("validGuesses", guesses)):
        lines = "".join(f"  '{word}',\n" for word in words)
        (tmp_path / "src" / f"{name}.ts").write_text(f"export const WORDS = [\n{lines}]\n")
    monkeypatch.chdir(tmp_path)
    command, _, shown = blocks("audit.md", "console")[0].partition("\n")
    said = pipeline(*shlex.split(command)[2:], status=1).stdout.replace("\\", "/")
    assert said.startswith(shown.removesuffix("  …\n"))
