"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from pipeline.common.files import PROFILES

LANGUAGES = ", ".join(sorted(profile.stem for profile in PROFILES.glob("[!.]*.toml")))

Language = Annotated[
    str | None, Option(metavar="CODE", help=f"{LANGUAGES}. Its lists are built on first use.")
]
Length = Annotated[int | None, Option(metavar="N", help="Letters in a word: 4 to 8.")]
Lists = Annotated[
    Path | None, Option(metavar="DIR", help="Another build, or a release's folder or zip.")
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Out = Annotated[Path, Option(metavar="DIR", help="The folder to write to.")]
Force = Annotated[
    bool, Option("--force", help="Replace files that are not Wordsieve's, or were edited.")
]

# The options that choose a game's answers.
Spelling = Literal["us", "uk", "neutral"]
SpellingOption = Annotated[
    Spelling | None,
    Option(
        case_sensitive=False, help="Serve COLOR (the default), COLOUR, or neither of such twins."
    ),
]
Children = Annotated[bool, Option("--children", help="Only words that suit nine-year-olds.")]
Base = Annotated[bool, Option("--base", help="Only base forms: no ASKED or MOVED.")]
Inflected = Annotated[bool, Option("--inflected", help="Allow plurals and other inflected forms.")]
Sensitive = Annotated[
    bool, Option("--sensitive", help="Allow words that a family game would not serve.")
]
EasierThan = Annotated[
    float | None, Option(metavar="X", help="Only words that take people fewer guesses, such as 4.")
]
HarderThan = Annotated[float | None, Option(metavar="X", help="Only words that take them more.")]
Exclude = Annotated[
    list[Path] | None,
    Option(metavar="FILE", help="Words that must not be answers. It may be given again."),
]


def file_option(summary: str) -> object:
    return Option(metavar="FILE", help=summary)


HistoryUrl = Annotated[
    str | None, Option(metavar="URL", help="A date,word file from which the page reads later days.")
]
DaySource = Annotated[
    str | None,
    Option("--from", metavar="FILE|URL", help="A dated list, or a mirror's URL with {date} in it."),
]
