"""The command line. Each command imports its module when it runs, to keep start-up short."""

import atexit
import gc
import io
import json
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from pipeline.common import disk, files
from pipeline.common.console import BuildError, note
from pipeline.config.job import checkout_job, custom_job
from pipeline.graph import STAGES, Stage
from solver.base.errors import InputError
from solver.format.cells import parse_date

app = typer.Typer(
    help="Build, explain and ship scored word lists for Wordle-like games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

Lists = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Another build, or a release's folder or zip.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")]
Force = Annotated[
    bool, typer.Option("--force", help="Replace files that are not Wordsieve's, or were edited.")
]


class DiffFormat(StrEnum):
    text = "text"
    markdown = "markdown"
    json = "json"


class ExportFormat(StrEnum):
    txt = "txt"
    text = "text"
    json = "json"


class Guesses(StrEnum):
    all = "all"
    accepted = "accepted"
    clean = "clean"


def _file(summary: str) -> object:
    return typer.Option(metavar="FILE", help=summary)


@app.command()
def build(
    out: Out,
    length: Annotated[
        int | None, typer.Option(metavar="N", help="Letters in a word: 4 to 8.")
    ] = None,
    language: Annotated[
        str, typer.Option(metavar="CODE", help="en, es, fr, de, or a profile's .toml file.")
    ] = "en",
    dictionary: Annotated[Path | None, _file("Your own accepted words.")] = None,
    corpus: Annotated[Path | None, _file("Your own counts: a file, a folder or a glob.")] = None,
    answers: Annotated[Path | None, _file("Your own answer list.")] = None,
    overrides: Annotated[Path | None, _file("Corrections: word,action,value,reason.")] = None,
    params: Annotated[Path | None, _file("A changed copy of params.yaml.")] = None,
    until: Annotated[
        str | None,
        typer.Option(metavar="DATE", help="Know only the daily answers before this day."),
    ] = None,
    evaluate: Annotated[bool, typer.Option("--evaluate", help="Also play the lists.")] = False,
    force: Force = False,
) -> None:
    """Build the lists into a folder, with no DVC and no git."""
    from pipeline.commands.build import build

    own = {"dictionary": dictionary, "corpus": corpus, "answers": answers}
    job = custom_job(out, language, length, params, overrides, **own)
    job = replace(job, until=parse_date(until) if until else None)
    build(job, evaluate=evaluate, force=force, params=params)
    words = json.loads((out / "metrics.json").read_bytes())["words"]
    print(f"Built {words:,} {job.language.name} words of {job.params.length} letters in {out}")


@app.command()
def explain(
    words: Annotated[list[str], typer.Argument(metavar="WORD...")],
    lists: Lists = None,
    as_json: Json = False,
) -> None:
    """Tell how each word came by its score and its likelihood."""
    from pipeline.ship.explain import Explainer
    from pipeline.ship.finished import open_build

    with open_build(lists) as build:
        explainer = Explainer(build)
    stories = [explainer.story(word) for word in words]
    print(json.dumps(stories, indent=2) if as_json else "\n\n".join(map(explainer.text, stories)))


@app.command()
def diff(
    old: Annotated[str, typer.Argument(help="A folder, a zip or a git revision.")],
    new: Annotated[str, typer.Argument(help="The same, for the later side.")],
    form: Annotated[DiffFormat, typer.Option("--format", case_sensitive=False)] = DiffFormat.text,
    as_json: Json = False,
) -> None:
    """Report what changed between two builds."""
    from pipeline.ship.diff import compare, open_side, report

    with open_side(old) as before, open_side(new) as after:
        changes, alphabet = compare(before, after), after.alphabet
    if as_json or form == DiffFormat.json:
        print(json.dumps(changes, indent=2))
    else:
        print(report(changes, alphabet, markdown=form == DiffFormat.markdown))


@app.command()
def export(
    out: Out,
    answers: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="How many answers; every fair word, up to 2,500."),
    ] = None,
    inflected: Annotated[
        bool, typer.Option("--inflected", help="Allow plurals and other inflected forms.")
    ] = False,
    sensitive: Annotated[
        bool, typer.Option("--sensitive", help="Allow words that a family game would not serve.")
    ] = False,
    exclude: Annotated[
        list[Path] | None, _file("Words that must not be answers. It may be given again.")
    ] = None,
    guesses: Annotated[
        Guesses,
        typer.Option(
            case_sensitive=False, help="Every listed word, the accepted ones, or the inoffensive."
        ),
    ] = Guesses.all,
    shuffle: Annotated[
        str | None,
        typer.Option(metavar="SEED", help="Put the answers in a repeatable daily order."),
    ] = None,
    form: Annotated[
        ExportFormat, typer.Option("--format", case_sensitive=False)
    ] = ExportFormat.txt,
    lists: Lists = None,
    force: Force = False,
) -> None:
    """Write the answers and the guesses for a game."""
    from pipeline.ship.answers import Selection
    from pipeline.ship.export import export
    from pipeline.ship.finished import open_build

    suffix = "json" if form == ExportFormat.json else "txt"
    selection = Selection(answers, inflected, sensitive, guesses.value)
    with open_build(lists) as build:
        print(export(build, out, selection, shuffle, suffix, exclude=exclude or (), force=force))


@app.command()
def site(out: Out, lists: Lists = None, force: Force = False) -> None:
    """Write the page as a folder for any static host."""
    from pipeline.ship.finished import open_build
    from pipeline.ship.site import site

    with open_build(lists) as build:
        print(site(build, out, force=force))


@app.command()
def plugin(
    out: Annotated[Path, typer.Option(metavar="FILE.zip", help="The file to write.")],
    lists: Lists = None,
    force: Force = False,
) -> None:
    """Write the page as a WordPress plugin."""
    from pipeline.ship.finished import open_build
    from pipeline.ship.plugin import plugin

    with open_build(lists) as build:
        print(plugin(build, out, force=force))


@app.command()
def release(
    to: Annotated[Path, typer.Option(metavar="DIR", help="The folder that holds the releases.")],
    version: Annotated[
        str | None, typer.Option(metavar="X.Y.Z", help="In place of the one in params.yaml.")
    ] = None,
    lists: Lists = None,
    tag: Annotated[bool, typer.Option("--tag", help="Also make the artifacts' git tags.")] = False,
) -> None:
    """Write a versioned folder and its zip."""
    from pipeline.ship.finished import open_build
    from pipeline.ship.release import release

    with open_build(lists) as build:
        print(release(build, to, version, tag=tag))


@app.command()
def verify(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Check hashes, schemas, order and invariants."""
    from pipeline.ship.finished import open_build
    from pipeline.ship.verify import problems

    with open_build(folder) as build:
        if found := problems(build):
            raise BuildError(
                "\n  ".join([f"{folder} is not sound; build or fetch it again:", *found])
            )
    print(f"{folder} is sound")


@app.command()
def history(
    add: Annotated[
        list[str] | None,
        typer.Option(metavar="DATE=WORD", help="One day's answer. It may be given again."),
    ] = None,
    source: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="FILE|URL", help="A dated list, or a mirror's URL with {date} in it."
        ),
    ] = None,
    to: Annotated[Path | None, _file("Another history to add to.")] = None,
) -> None:
    """Add the missing daily answers, up to yesterday's, from the publisher."""
    from pipeline.history.update import update

    raise typer.Exit(update(add or (), source, to))


@app.command()
def status() -> None:
    """Fail if the checkout's build/ or dvc.lock is behind the code."""
    from pipeline.publish.status import require_current

    require_current()
    print("build/ and dvc.lock are up to date")


def graph() -> None:
    """Write dvc.yaml from pipeline/graph.py."""
    from pipeline.publish import dvcfile

    dvcfile.write(checkout_job())


def _add_stage(stage: Stage) -> None:
    def on_one(
        source: Annotated[str | None, typer.Argument(help="All by default.")] = None,
    ) -> None:
        from pipeline.commands.stage import run_stage

        run_stage(stage, checkout_job(), source)

    def on_all() -> None:
        on_one()

    summary = f"DVC stage: {stage.summary[0].lower()}{stage.summary[1:]}."
    app.command(stage.name, help=summary)(on_one if stage.per_source else on_all)


if files.IN_CHECKOUT:
    app.command()(graph)
    for _stage in STAGES:
        _add_stage(_stage)


def main(argv: Sequence[str] | None = None) -> None:
    # Word lists make many small objects and no cycles, so hunting for those only costs time.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    # The model's matrices are small, and on a busy machine BLAS's threads only wait for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a narrow locale must not cause a crash
        sys.stdout.reconfigure(errors="replace")
    try:
        app(argv, prog_name="wordsieve")
    except (InputError, BuildError) as error:
        note(f"error: {error}")
        sys.exit(2 if isinstance(error, InputError) else 1)
    except OSError as error:
        problem = f"{error.filename or 'a file'}: {error.strerror}; check the path and the disk"
        if disk.is_full(error):
            problem = disk.full_message(error, argv or sys.argv[1:])
        note(f"error: {problem}")
        sys.exit(1)
