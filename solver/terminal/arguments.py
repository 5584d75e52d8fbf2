"""The command line's arguments, in argparse: importing typer takes longer than a suggestion."""

import argparse
from collections.abc import Sequence
from functools import partial

from solver.base.alphabet import LENGTHS
from solver.base.version import installed_version
from solver.core.options import EFFORTS, MAX_BOARDS, STRATEGIES
from solver.engine import GAMES, TOP
from solver.terminal.text import REPEATS

_SETS = """\
A SET is a file of words, or answers, accepted, familiar, fair, all, top:N or
bottom. FILE::COLUMN picks one column or list in a file."""

# Every command takes every shared option. These are the ones that each has no use for.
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


def _parser() -> argparse.ArgumentParser:
    # Options may come before or after the command, whose defaults would overwrite the earlier ones.
    shared = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    option = shared.add_argument
    number, choice = partial(option, type=int, metavar="N"), partial(option, type=str.lower)
    choice("--strategy", choices=STRATEGIES, help="default: search")
    choice("--effort", choices=EFFORTS, help="how far search looks; default: normal")
    option("--lists", metavar="DIR", help="another build, or a release's folder or zip")
    option("--language", metavar="CODE", help="such as es or pt-BR; `wordsieve edition` builds it")
    option("--length", type=int, choices=LENGTHS, metavar="N", help="letters in a word: 4 to 8")
    option(
        "--daily",
        action=argparse.BooleanOptionalAction,
        help="today's official game, in the light of the answers before it; the default in the "
        "terminal game and on the page",
    )
    option("--date", metavar="YYYY-MM-DD", help="that day's game; it implies --daily")
    option("--puzzle", metavar="N", help="the game of that number; 0 was 2021-06-19")
    option("--clone", action="store_true", help="a fan-made game, where obscure words count")
    option("--hard", action="store_true", help="reuse every hint, as hard mode demands")
    number("--rows", help="the rows that the game allows; default: 6")
    several = f"2 to {MAX_BOARDS} boards at once, with N + 5 rows; write WORD=MARKS,MARKS,..."
    number("--boards", help=several)
    option("--any-word", action="store_true", help="no preference for familiar words")
    option("--pool", metavar="SET", help="the answer is one of these, all equally likely")
    option("--guesses", metavar="SET", help="only these and the pool's words may be played")
    option("--played", metavar="FILE", help="past daily answers, which seldom come again")
    option("--block", metavar="LETTERS", help="suggest no word with these letters")
    option("--opener", metavar="WORD", help="the first guess")
    option("--allow-offensive", action="store_true", help="show flagged words too")
    number("--top", help=f"how many suggestions; default: {TOP}")
    number("--seed", help="draws --games, and breaks tiered's ties; default: 0")
    option("--json", action="store_true", help="print the result as JSON")

    parser = argparse.ArgumentParser(
        prog="wordsieve-solve",
        description="A Wordle solver. With no command, it plays along with you.",
        epilog=f"{REPEATS}\n\n{_SETS}",
        parents=[shared],
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=parser.epilog if name in ("suggest", "review") else _SETS,
            parents=[shared],
            formatter_class=parser.formatter_class,
        )

    def words(parser: argparse.ArgumentParser, name: str, meaning: str, count: str = "*") -> None:
        parser.add_argument("words", nargs=count, metavar=name, help=meaning)

    suggest = command("suggest", "the best next guesses")
    words(suggest, "WORD=MARKS", "as in crane=..y.g: g green, y yellow, . grey")
    find = command("find", "the words that match, likeliest first")
    words(find, "PATTERN", "as in cr??e: ? . or _ is any letter")
    letters = partial(find.add_argument, action="append", default=[], metavar="LETTERS")
    letters("--has", help="letters that the word has; one given twice comes twice")
    letters("--not", dest="without", help="letters that it lacks")
    words(command("play", "show the solver's own game"), "ANSWER", "one for each board", "+")
    review = command("review", "judge a finished game")
    review.add_argument("words", nargs="+", metavar="WORD")
    review.add_argument(
        "--answer",
        metavar="WORD",
        help="default: the day's answer if that is known, or the last word",
    )
    simulate = command("simulate", "play a game for each answer")
    simulate.add_argument("--answers", metavar="SET", default="answers", help="default: answers")
    sample = f"draw this many by --seed; default: all, or {GAMES:,} on several boards"
    simulate.add_argument("--games", type=int, metavar="N", help=sample)
    openers = command("openers", "rank first words by playing them out")
    words(openers, "WORD", "default: the --top that look best")
    serve = command("serve", "play in the browser")
    serve.add_argument("--host", default="127.0.0.1", metavar="H", help="default: 127.0.0.1")
    serve.add_argument("--port", type=int, default=8000, metavar="N", help="default: 8000")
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
    """The options that were given, and that the command has no use for."""
    values = {name: vars(args).get(name) for name in _IGNORED.get(args.command, "").split()}
    given = (name for name, value in values.items() if value is not None and value is not False)
    return [f"--{name.replace('_', '-')}" for name in given]
