"""The command line's arguments. It uses argparse, as importing typer would slow every start."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial

from solver.base.alphabet import LENGTHS
from solver.base.version import installed_version
from solver.core.options import EFFORTS, MAX_BOARDS, STRATEGIES
from solver.engine import GAMES, TOP
from solver.terminal.text import REPEATS

_ABOUT = """\
Suggest guesses for Wordle and games like it. With no command, it plays along
with you in the terminal.

For example:
  wordsieve-solve                       play along with today's game
  wordsieve-solve suggest crane=..y.g  # get the next guess after CRANE"""
_SETS = """\
A SET is a file of words, or one of these names:
  answers    the game's answer list
  accepted   every word that the game accepts as a guess
  familiar   the words that most adults know
  fair       the words that a game may use as answers
  all        every listed word
  top:N      the N words with the best scores
  bottom     the words after the first 12,000
To read one column or list of a file, write FILE::COLUMN."""

# What each command does. The first line is also its summary in the list of commands.
_COMMANDS = {
    "suggest": """\
Show the best next guesses, and the words that still fit.

For example, if CRANE got a yellow A and a green E:
  wordsieve-solve suggest crane=..y.g
  wordsieve-solve suggest crane=..y.g slate=..y.g --hard  # after a second row""",
    "find": """\
List the words that match a pattern, likeliest first.

For example:
  wordsieve-solve find cr..e                   # CRANE, CRIME and so on
  wordsieve-solve find ....e --has a --not st  # with an A, but no S or T""",
    "play": """\
Show how the solver would find an answer that you name.

For example:
  wordsieve-solve play vigor
  wordsieve-solve play vigor mound --boards 2  # a game on two boards""",
    "review": """\
Judge the skill and the luck of each guess in a finished game.

For example:
  wordsieve-solve review slate crony mound           # a game that MOUND won
  wordsieve-solve review slate crony --answer mound  # one that never found it""",
    "simulate": """\
Let the solver play many games, and count the guesses that it needs.

For example:
  wordsieve-solve simulate --games 100               # 100 random answers
  wordsieve-solve simulate --answers top:500 --hard  # 500 common words""",
    "openers": """\
Compare first guesses, by playing every answer with each of them.

For example:
  wordsieve-solve openers crane slate adieu
  wordsieve-solve openers --top 3  # the solver's own three best first guesses""",
    "serve": """\
Run the solver as a web page, with an HTTP API.

For example:
  wordsieve-solve serve                     # then open http://127.0.0.1:8000/
  wordsieve-solve serve --port 8080 --hard  # the page starts in hard mode""",
}

# Every command takes every shared option. This table names those that a command ignores.
_IGNORED = {
    None: "json",
    "find": "strategy effort hard rows boards any_word guesses block opener seed",
    "play": "top",
    "review": "top",
    "simulate": "top",
    "serve": "top json",
}


class _Version(argparse.Action):
    """Unlike argparse's own action, this looks the version up only when it is asked for."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(f"{parser.prog} {installed_version()}")
        parser.exit()


def _shared_options() -> argparse.ArgumentParser:
    # An option may come before or after the command. It has no default here, because the command's
    # default would overwrite a value that was given before the command.
    shared = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    option = shared.add_argument
    number, choice = partial(option, type=int, metavar="N"), partial(option, type=str.lower)
    switch = partial(option, action="store_true")
    choice("--strategy", choices=STRATEGIES, help="how to choose a guess; default: search")
    choice("--effort", choices=EFFORTS, help="how far search looks ahead; default: normal")
    option("--lists", metavar="DIR", help="use the word lists in this folder or zip")
    option("--language", metavar="CODE", help="such as es; first run `wordsieve edition` for it")
    number("--length", choices=LENGTHS, help="the letters in a word, 4 to 8; default: 5")
    option(
        "--daily",
        action=argparse.BooleanOptionalAction,
        help="play today's official game, where past answers are unlikely; this is the default "
        "for serve and with no command",
    )
    option("--date", metavar="YYYY-MM-DD", help="play the official game of that day")
    option("--puzzle", metavar="N", help="play the official game of that number; 0 was 2021-06-19")
    switch("--clone", help="play a fan-made game, where rare words are likelier")
    switch("--hard", help="hard mode: each guess reuses all green and yellow letters")
    number("--rows", help="how many guesses the game allows; default: 6")
    number("--boards", help=f"play 2 to {MAX_BOARDS} boards at once, as in Quordle, in N + 5 rows")
    switch("--any-word", help="put the best guess first, even if few people know it")
    option("--pool", metavar="SET", help="the answer is one of these words, all equally likely")
    option("--guesses", metavar="SET", help="guess only these words, and those of --pool")
    option("--played", metavar="FILE", help="a file of past answers, which seldom come again")
    option("--block", metavar="LETTERS", help="suggest no word that has any of these letters")
    option("--opener", metavar="WORD", help="use this word as the first guess")
    switch("--allow-offensive", help="show offensive words too")
    number("--top", help=f"how many words to show; default: {TOP}, or all for find")
    number("--seed", help="the random seed for --games, and for ties in tiered; default: 0")
    switch("--json", help="print the result as JSON")
    return shared


def _parser() -> argparse.ArgumentParser:
    shared = _shared_options()
    parser = argparse.ArgumentParser(
        prog="wordsieve-solve",
        description=_ABOUT,
        epilog=f"{REPEATS}\n\n{_SETS}",
        parents=[shared],
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str) -> Callable[..., object]:
        """Add a command, and return the function that adds its own arguments."""
        return commands.add_parser(
            name,
            help=_COMMANDS[name].partition("\n")[0],
            description=_COMMANDS[name],
            epilog=parser.epilog if name in ("suggest", "review") else _SETS,
            parents=[shared],
            formatter_class=parser.formatter_class,
        ).add_argument

    command("suggest")(
        "words",
        nargs="*",
        metavar="WORD=MARKS",
        help="a guess and its colours: g for green, y for yellow and . for grey. With --boards, "
        "write WORD=MARKS,MARKS,...",
    )
    find = command("find")
    find("words", nargs="*", metavar="PATTERN", help="such as cr..e, where . ? or _ is any letter")
    letters = partial(find, action="append", default=[], metavar="LETTERS")
    letters("--has", help="letters that the word must have; ee asks for two Es")
    letters("--not", dest="without", help="letters that the word must not have")
    command("play")("words", nargs="+", metavar="ANSWER", help="the word to find, one per board")
    review = command("review")
    review("words", nargs="+", metavar="WORD", help="your guesses, in the order that you made them")
    review("--answer", metavar="WORD", help="default: that day's answer if known, or the last WORD")
    simulate = command("simulate")
    simulate("--answers", metavar="SET", default="answers", help="words to find; default: answers")
    sample = f"play only N random games; default: all, or {GAMES:,} with --boards"
    simulate("--games", type=int, metavar="N", help=sample)
    openers = command("openers")
    openers("words", nargs="*", metavar="WORD", help="first guesses; default: the solver's best")
    serve = command("serve")
    serve("--host", default="127.0.0.1", metavar="H", help="where to listen; default: 127.0.0.1")
    serve("--port", type=int, default=8000, metavar="N", help="0 takes a free one; default: 8000")
    return parser


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    args, rest = parser.parse_known_args(argv)
    if rest and ("words" not in args or any(word.startswith("-") for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    args.words = [*getattr(args, "words", ()), *rest]  # words may follow an option
    defaults = {"lists": None, "top": None, "json": False}
    return argparse.Namespace(**defaults | vars(args))


def ignored(args: argparse.Namespace) -> list[str]:
    """The options that the user gave and that the command ignores."""
    values = {name: vars(args).get(name) for name in _IGNORED.get(args.command, "").split()}
    given = (name for name, value in values.items() if value is not None and value is not False)
    return [f"--{name.replace('_', '-')}" for name in given]
