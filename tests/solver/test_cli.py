import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial

import pytest

from solver.terminal.arguments import ignored, parse
from solver.terminal.commands import COMMANDS
from tests import helpers
from tests.helpers import FORMAT_1, RELEASE_2, ROOT, run


@pytest.fixture
def solver(english):
    return lambda *args, **options: helpers.solver("--lists", english, *args, **options)


def test_suggest_prints_json_wherever_the_options_stand(solver):
    result = json.loads(
        solver("--top", 2, "suggest", "SALET=.....", "--json", "rigor=.gggg").stdout
    )
    assert (result["remaining"], result["candidates"]) == (1, ["vigor"])
    assert result["suggestions"] == [
        {
            "word": "vigor",
            "candidate": True,
            "chance": 1,
            "expected": 1,
            "risk": 0,
            "greens": ".gggg",
            "familiar": True,
            "best": True,
        }
    ]


def test_no_word_fits_is_exit_1(solver):
    said = solver("suggest", "salet=.....", "rigor=ygggg", status=1).stdout
    assert "tile 1 (R) of RIGOR" in said and "VIGOR" in said


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("suggest crane", "WORD=MARKS"),
        ("suggest cranes=.....", "5 letters"),
        ("suggest crane=gh...", "mixes notations"),
        ("suggest --block 12", "not a set of letters"),
        ("suggest --top 0", "at least 1"),
        ("suggest --pool top:0", "is empty"),
        ("suggest --pool no-such-file", "is not a file"),
        ("suggest --played docs", "docs"),
        ("suggest --lists docs", "has no words.csv"),
        ("suggest --lists README.md", "not a folder"),
        ("suggest --opener ab", "5 letters"),
        ("play qqqqq", "--pool"),
        ("play crane slate", "one for each board"),
        ("play crane --boards 2", "one for each board"),
        ("suggest --rows 0", "from 1 to 100"),
        ("suggest --boards 33", "from 1 to 32"),
        ("suggest --boards=4 --rows=3", "4 rows or more"),
        ("suggest --boards=2 --hard", "hard mode is for one board"),
        ("suggest --boards=2 --daily", "daily game is for one board"),
        ("suggest --boards=2 --strategy=tiered", "tiered is for one board"),
        ("review crane --boards=2", "review is for one board"),
        ("openers --boards=2", "openers is for one board"),
        ("simulate --games 0", "from 1 to 100,000"),
        ("simulate --boards=4 --answers=top:3", "4 answers or more"),
        ("find cr??", "has 4 tiles"),
        ("find cr4?e", "has '4'"),
        ("find crane crate", "quotation marks"),
        ("find cr??e --not e", "both asked for and ruled out"),
        ("openers cranes", "5 letters"),
        ("serve --port 70000", "--port"),
        (f"simulate --answers bottom --lists {FORMAT_1}", "below 12,000"),
    ],
)
def test_bad_input_is_exit_2(solver, monkeypatch, args, message):
    monkeypatch.chdir(ROOT)
    done = solver(*args.split(maxsplit=4), status=2)
    assert message in done.stderr and not done.stdout


def test_simulate_names_unknown_answers_and_leaves_them_out(solver, tmp_path):
    (tmp_path / "days.csv").write_text("date,word\n2025-01-01,CIGAR\n2025-01-02,qqqqq\n")
    done = solver("simulate", "--answers", tmp_path / "days.csv", "--opener", "cigar", "--json")
    expected = {"games": 1, "unknown": 1, "total": 1, "mean": 1, "win6": 1, "worst": 1}
    assert json.loads(done.stdout).items() >= (expected | {"distribution": {"1": 1}}).items()
    assert "QQQQQ" in done.stderr
    assert "Hardest: " in solver("simulate", "--answers", "top:5").stdout


def test_play_and_review(solver):
    assert "[V][I][G][O][R]" in solver("play", "vigor").stdout
    rows = json.loads(solver("review", "slate", "crony", "mound", "--json").stdout)["rows"]
    assert [row["marks"] for row in rows] == [".....", "..yg.", "ggggg"]


def test_a_suggestion_imports_nothing_heavy():
    log = run(sys.executable, "-X", "importtime", "-m", "solver", "play", "tarse").stderr
    imported = {line.split("|")[-1].strip().split(".")[0] for line in log.splitlines()}
    assert "numpy" in imported
    assert not imported & {"pipeline", "duckdb", "pandas", "wordfreq", "typer", "rich", "fastapi"}


def test_the_terminal_game_over_a_pipe(solver):
    typed = "help\nsale\nsalet\nxx\n.....\nrigor=ygggg\nundo\nrigor .gggg\n\nggggg\nreset\nundo\n"
    said = solver(typed=typed, cwd=ROOT).stdout
    story = ["Commands: undo", "5 letters", "has 2 marks", "No word fits", "The answer is VIGOR"]
    for part in [*story, "Marks for VIGOR", "Solved: VIGOR", "New game", "Solved: VIGOR"]:
        assert part in said
        said = said.partition(part)[2]


def test_the_terminal_game_goes_past_six_rows_and_can_play_reset(solver):
    said = solver(
        "--strategy", "tiered", typed="reset=.....\n" + "fuzzy=.....\n" * 6 + "quit\n"
    ).stdout
    assert "RESET ....." in said and " 7   F  U  Z  Z  Y " in said and "\x1b" not in said


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_refused_and_ctrl_c_ends_cleanly(english, no_color, coloured):
    ours, theirs = os.openpty()
    env = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    command = [sys.executable, "-m", "solver", "--lists", english]
    # A shell's background job ignores Ctrl-C, and would pass that on to the game.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=env, cwd=ROOT, preexec_fn=heed
    ) as game:
        os.close(theirs)
        os.write(ours, b"crane=..y.g\n")
        said = b""
        while said.count(b"Your guess") < 2:
            said += os.read(ours, 4096)
        try:
            # A signal that lands between the prompt and the read is seen only once the read ends.
            game.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                game.wait(2)
            with suppress(OSError):
                os.write(ours, b"\n")
            assert game.wait(30) == 0
        finally:
            game.kill()
    os.close(ours)
    assert (b"\x1b[" in said) == coloured and b"(A)" in said


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("find ?a???", "--strategy=tiered --effort=quick --hard --rows=3 --boards=2 --any-word"),
        ("find ?a???", "--guesses=top:1 --block=a --opener=crane --seed=0"),
        *((command, "--top=1") for command in ("play daisy", "review crane daisy", "simulate")),
    ],
)
def test_an_option_that_changes_nothing_gets_a_note(command, options):
    plain = (*command.split(), "--lists", RELEASE_2)
    usual = helpers.solver(*plain)
    assert "no effect" not in usual.stderr
    for option in options.split():
        done = helpers.solver(*plain, option)
        assert done.stdout == usual.stdout
        assert f"{option.partition('=')[0]} has no effect on {plain[0]}" in done.stderr


@pytest.mark.parametrize("command", [None, *COMMANDS, "serve"])
def test_each_help_has_examples_that_parse(command, capsys):
    with pytest.raises(SystemExit):
        parse([command, "--help"] if command else ["--help"])
    _, _, below = capsys.readouterr().out.partition("For example")
    # Two spaces or more separate an example from its explanation.
    examples = [
        parse(line.split()) for line in re.findall(r"(?m)^  wordsieve-solve((?: \S+)*)", below)
    ]
    assert examples and examples[0].command == command
    assert not any(map(ignored, examples))
