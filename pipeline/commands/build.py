"""All the stages in one process, with no DVC and no git."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from pipeline.common.options import LANGUAGES, Force, Length, Out, file_option
from pipeline.config.job import custom_job
from pipeline.editions.building import build
from solver.format.cells import parse_date

_Path = Path | None


def run(
    out: Out,
    length: Length = None,
    language: Annotated[
        str, Option(metavar="CODE", help=f"{LANGUAGES}, or a profile's .toml file.")
    ] = "en",
    dictionary: Annotated[_Path, file_option("Your own accepted words.")] = None,
    corpus: Annotated[_Path, file_option("Your own counts: a file, a folder or a glob.")] = None,
    answers: Annotated[_Path, file_option("Your own answer list.")] = None,
    overrides: Annotated[_Path, file_option("Corrections: word,action,value,reason.")] = None,
    params: Annotated[_Path, file_option("A changed copy of params.yaml.")] = None,
    until: Annotated[
        str | None, Option(metavar="DATE", help="Use only the daily answers before this day.")
    ] = None,
    evaluate: Annotated[
        bool, Option("--evaluate", help="Also measure how well the solver plays.")
    ] = False,
    openers: Annotated[
        bool, Option(help="Work out the solver's best first guesses, which --evaluate always does.")
    ] = True,
    force: Force = False,
) -> None:
    """Build lists in any language or length into a folder of your choice.

    \b
    For example:
      wordsieve build --out lists/es --language es
      wordsieve build --out lists/mine --dictionary words.txt --answers answers.csv
    """
    own = {"dictionary": dictionary, "corpus": corpus, "answers": answers}
    job = custom_job(out, language, length, params, overrides, **own)
    job = replace(job, until=parse_date(until) if until else None, plays=evaluate)
    build(job, evaluate=evaluate or openers, force=force, params=params)
    words = json.loads((out / "metrics.json").read_bytes())["words"]
    print(f"Built {words:,} {job.language.name} words of {job.params.length} letters in {out}")
