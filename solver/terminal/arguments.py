"""The command line's arguments, in argparse: importing typer takes longer than a suggestion."""

import argparse
from collections.abc import Sequence

from solver.core.options import EFFORTS, MAX_BOARDS, STRATEGIES
from solver.engine import GAMES, TOP
from solver.terminal.text import REPEATS

_SETS = """\
A SET is a file of words, or answers, accepted, familiar, fair, all, top:N or
bottom. FILE::COLUMN picks one column or list in a file."""


def _parser() -> argparse.ArgumentParser:
    # Options may come before or after the command, whose defaults would overwrite the earlier ones.
    shared = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    option = shared.add_argument
    option("--strategy", choices=STRATEGIES, type=str.lower, help="default: search")
    option(
        "--effort", choices=EFFORTS, type=str.lower, help="how far search looks; default: normal"
    )
    option("--lists", metavar="DIR", help="another build, or a release's folder or zip")
    option(
        "--daily",
        action=argparse.BooleanOptionalAction,
        help="today's official game, in the light of the answers before it; the default in the "
        "terminal game and on the page",
    )
    option("--date", metavar="YYYY-MM-DD", help="that day's game; it implies --daily")
    option("--clone", action="store_true", help="a fan-made game, where obscure words count")
    option("--hard", action="store_true", help="reuse every hint, as hard mode demands")
    option("--rows", type=int, metavar="N", help="the rows that the game allows; default: 6")
    option(
        "--boards",
        type=int,
        metavar="N",
        help=f"2 to {MAX_BOARDS} boards at once, with N + 5 rows; write WORD=MARKS,MARKS,...",
    )
    option("--any-word", action="store_true", help="no preference for familiar words")
    option("--pool", metavar="SET", help="the answer is one of these, all equally likely")
    option("--guesses", metavar="SET", help="only these and the pool's words may be played")
    option("--played", metavar="FILE", help="past daily answers, which seldom come again")
    option("--block", metavar="LETTERS", help="suggest no word with these letters")
    option("--opener", metavar="WORD", help="the first guess")
    option("--allow-offensive", action="store_true", help="show flagged words too")
    option("--top", type=int, metavar="N", help=f"how many suggestions; default: {TOP}")
    option(
        "--seed", type=int, metavar="N", help="draws --games, and breaks tiered's ties; default: 0"
    )
    option("--json", action="store_true", help="print the result as JSON")

    parser = argparse.ArgumentParser(
        prog="wordsieve-solve",
        description="A Wordle solver. With no command, it plays along with you.",
        epilog=f"{REPEATS}\n\n{_SETS}",
        parents=[shared],
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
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

    command("suggest", "the best next guesses").add_argument(
        "words",
        nargs="*",
        metavar="WORD=MARKS",
        help="as in crane=..y.g: g green, y yellow, . grey",
    )
    find = command("find", "the words that match, likeliest first")
    find.add_argument(
        "words", nargs="*", metavar="PATTERN", help="as in cr??e: ? . or _ is any letter"
    )
    for flag, name, meaning in (
        ("--has", "has", "letters that the word has; one given twice comes twice"),
        ("--not", "without", "letters that it lacks"),
    ):
        find.add_argument(
            flag, dest=name, action="append", default=[], metavar="LETTERS", help=meaning
        )
    command("play", "show the solver's own game").add_argument(
        "words", nargs="+", metavar="ANSWER", help="one for each board"
    )
    review = command("review", "judge a finished game")
    review.add_argument("words", nargs="+", metavar="WORD")
    review.add_argument("--answer", metavar="WORD", help="default: the last word")
    simulate = command("simulate", "play a game for each answer")
    simulate.add_argument("--answers", metavar="SET", default="answers", help="default: answers")
    simulate.add_argument(
        "--games",
        type=int,
        metavar="N",
        help=f"draw this many by --seed; default: all, or {GAMES:,} on several boards",
    )
    command("openers", "rank first words by playing them out").add_argument(
        "words", nargs="*", metavar="WORD", help="default: the --top that look best"
    )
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
