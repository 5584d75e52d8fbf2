from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Exit, Option

from pipeline.common.options import Language, Lists, file_option
from pipeline.game import options
from pipeline.reports.audit.checks import Request, audit
from pipeline.reports.audit.forms import FORMS
from solver.format.cells import parse_date


def run(
    answers: Annotated[Path, Argument(help="The game's file of answers, or its calendar.")],
    guesses: Annotated[Path | None, file_option("The words that the game lets one guess.")] = None,
    language: Language = None,
    length: options.Lengths = None,
    lists: Lists = None,
    exclude: Annotated[
        list[Path] | None, file_option("Words that you have banned: never report or offer them.")
    ] = None,
    accept: Annotated[
        list[Path] | None, file_option("Words that you have decided to keep: report nothing.")
    ] = None,
    start: Annotated[
        str | None,
        Option(metavar="DATE", help="The day of the first word, if the game serves them in turn."),
    ] = None,
    today: options.Today = None,
    form: Annotated[
        Literal["text", "markdown", "csv", "json"], Option("--format", case_sensitive=False)
    ] = "text",
    fail_on: Annotated[
        Literal["error", "warning"],
        Option(case_sensitive=False, help="The level of finding that makes the exit status 1."),
    ] = "error",
) -> None:
    """Report what is wrong with your game's own list of words.

    It finds obscenities, names, rare words and answers that cannot be typed, and changes nothing.

    \b
    For example:
      wordsieve audit src/wordlist.ts --guesses src/validGuesses.ts
      wordsieve audit parole.txt --language it --format csv
    """
    days = parse_date(start) if start else None, options.today_is(today)
    files = exclude or (), accept or ()
    result = audit(Request(answers, guesses, language, length or (), lists, *files, *days))
    print(FORMS[form](result))
    if result.fails(fail_on):
        raise Exit(1)
