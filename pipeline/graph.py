"""The stages, each declared once. dvc.yaml, `build` and the stage commands all follow from this.

A stage's code is `run(step)` in the module of its name under stages/, and the step shows it only
what is declared here. Every stage also sees the language's profile and `length`, which together
say what game the lists are for. Its modules and SQL scripts need no declaring: dvcfile.py finds
them in its code. After a change, `make` writes dvc.yaml again.

An input or an output is one of:
    "scores"            a table, kept in build/work as Parquet
    "work/model.json"   another file there
    "words.csv"         a published file
    a function          files that depend on the job
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from pipeline.common.files import TEMPLATES
from pipeline.config.job import PEOPLE, SOURCES_FILE, Job
from pipeline.config.sources import is_licence
from solver.format.schema import BOOK, DAILY, LISTS

Files = str | Callable[[Job], list[Path]]


@dataclass(frozen=True)
class Stage:
    name: str
    summary: str
    inputs: tuple[Files, ...]
    outputs: tuple[Files, ...]
    params: tuple[str, ...] = ()  # a section, such as "floor", or one parameter: "floor.score"
    per_source: bool = False  # its command may name one source
    pinned: bool = False  # its outputs have known hashes, so no code or library can change them


def paths(job: Job, declared: Iterable[Files]) -> list[Path]:
    return [
        p for files in declared for p in (files(job) if callable(files) else [path(job, files)])
    ]


def path(job: Job, name: str) -> Path:
    if "." not in name:
        return job.work / f"{name}.parquet"
    if name.startswith("work/"):
        return job.work / name.removeprefix("work/")
    return job.out / name


def sources_file(job: Job) -> list[Path]:
    return [SOURCES_FILE]


def downloads(job: Job) -> list[Path]:
    return [file for source in job.sources if not source.path for file in job.files_of(source)]


def licence_texts(job: Job) -> list[Path]:
    tracked = [Path(source.notice) for source in job.sources if source.notice]
    standard = (path for source in job.sources for path in source.standard_texts)
    return [*tracked, *dict.fromkeys(standard), *filter(is_licence, downloads(job))]


def local_files(job: Job) -> list[Path]:
    return [file for source in job.sources if source.path for file in job.files_of(source)]


def history(job: Job) -> list[Path]:
    return [job.table_of(job.history)] if job.history else []


def parsed(job: Job) -> list[Path]:
    return [*map(job.table_of, job.parsed)]


def corpus_source(job: Job) -> list[Path]:
    return parsed_corpus(job) or job.files_of(job.corpus)


def parsed_corpus(job: Job) -> list[Path]:
    return [] if job.corpus.path else [job.table_of(job.corpus)]


def other_sources(job: Job) -> list[Path]:
    return [job.table_of(source) for source in job.sources if job.gathered_roles(source)]


def judgements(job: Job) -> list[Path]:
    return [*filter(None, (job.language.offensive, job.language.judgements))]


def twins(job: Job) -> list[Path]:
    return [job.language.twins] if job.language.twins else []


def people(job: Job) -> list[Path]:
    return [PEOPLE]


def overrides(job: Job) -> list[Path]:
    return [job.overrides] if job.overrides else []


def templates(job: Job) -> list[Path]:
    return [TEMPLATES / name for name in ("NOTICE.md", "card.html", "bars.svg", "dots.svg")]


_RECORDS = ("removed.csv", "record.csv", "changes.csv", "model.json", "metrics.json")
_DAILY_DRAFTS = tuple(f"work/{name}" for name in DAILY)
_PLAY = ("evaluation.json", "distribution.csv", BOOK)

# The sections of params.yaml that shape the published files. The manifest records their values.
SHAPING = (
    *("score", "plurals", "slang", "floor", "letters", "flags"),
    *("model", "likelihood", "difficulty", "editor", "evaluate"),
)
METRICS = ("metrics.json", "evaluation.json")
# What `dvc artifacts get` can fetch by version.
ARTIFACTS = {
    "words": ("words.csv", "Every word and its score"),
    "letters": ("letters.csv", "Every letter and its score"),
    "lexicon": ("lexicon.csv", "Every word with its likelihood and flags; keep the notice with it"),
    "notice": ("NOTICE.md", "Credits and licences"),
}

# Each stage comes after those whose outputs it reads.
STAGES = (
    Stage(
        "fetch",
        "Download the sources, unless their bytes are already here",
        inputs=(sources_file,),
        params=("fetch",),
        outputs=(downloads,),
        per_source=True,
        pinned=True,
    ),
    Stage(
        "parse",
        "Make a tidy table of each source",
        inputs=(sources_file, downloads, local_files, twins),
        outputs=(parsed,),
        per_source=True,
    ),
    Stage(
        "corpus",
        "Count words and letters",
        inputs=(sources_file, corpus_source),
        params=("corpus",),
        outputs=("counts", "letter_counts"),
    ),
    Stage(
        "gather",
        "Note which source holds which word, and how it is written",
        inputs=(sources_file, other_sources, parsed_corpus, twins),
        params=("flags.own_word_ratio",),
        outputs=("listings", "frequencies", "forms", "written"),
    ),
    Stage(
        "score",
        "Choose the words, and score them",
        inputs=("listings", "counts", "frequencies", judgements, sources_file),
        params=("score", "plurals", "slang", "floor"),
        outputs=("guesses", "zipf_values", "names", "scale", "scores", "rule_changes"),
    ),
    Stage(
        "letters",
        "Score the letters",
        inputs=("letter_counts",),
        params=("letters",),
        outputs=("letters",),
    ),
    Stage(
        "flag",
        "Flag the words by rule and by judgement",
        inputs=(
            *("listings", "forms", "counts", "zipf_values", "guesses", "written"),
            *(judgements, twins, sources_file),
        ),
        params=("flags", "likelihood.familiar_zipf"),
        outputs=("flags",),
    ),
    Stage(
        "fit",
        "Fit the likelihood model",
        inputs=("listings", "counts", "frequencies", "flags"),
        params=("model",),
        outputs=("work/model.json",),
    ),
    Stage(
        "check",
        "Check the invariants and the answers' ranks",
        inputs=("scores", "names"),
        params=("checks",),
        outputs=("work/checks.json",),
    ),
    Stage(
        "override",
        "Apply the corrections",
        inputs=("guesses", "scores", "scale", "flags", "names", "rule_changes", overrides, history),
        params=("score.missing",),
        outputs=("corrected", "changes", "removed"),
    ),
    Stage(
        "likelihood",
        "Give each word its chance of being an answer",
        inputs=("corrected", "listings", "counts", "frequencies", "work/model.json"),
        params=(
            *("likelihood.answer_share", "likelihood.temper"),
            *("likelihood.unlikely_factor", "likelihood.unfair_factor"),
        ),
        outputs=("likelihoods", "effects", "traits"),
    ),
    Stage(
        "publish",
        "Write the lists, once the checks have passed",
        inputs=(
            *("corrected", "changes", "removed", "letters", "listings", "scale", "names"),
            *("flags", "likelihoods", "effects", "work/model.json", "work/checks.json"),
            *("guesses", "zipf_values", sources_file),
        ),
        params=("flags.everyday_zipf",),
        outputs=(*LISTS, *_RECORDS),
    ),
    Stage(
        "difficulty",
        "Estimate how many guesses people need for each familiar word",
        inputs=("corrected", "work/checks.json"),
        params=("difficulty",),
        outputs=("difficulty.csv",),
    ),
    Stage(
        "editor",
        "Learn which words the daily game's editor picks",
        inputs=("traits", history),
        params=("editor",),
        outputs=("kinds", *_DAILY_DRAFTS),
    ),
    Stage(
        "evaluate",
        "Work out the openers, and play the lists",
        inputs=LISTS,
        params=("evaluate",),
        outputs=_PLAY,
    ),
    Stage(
        "package",
        "Write the daily game's files, the notice, the data card and the manifest",
        inputs=(
            *("corrected", "letters", "changes", "scale", "flags", *LISTS, *_RECORDS, *_PLAY),
            *("kinds", *_DAILY_DRAFTS, "difficulty.csv", "listings"),
            *(sources_file, licence_texts, local_files, templates, people, judgements, twins),
        ),
        params=("version", *SHAPING),
        outputs=("datapackage.json", "NOTICE.md", "card.html", "distribution.svg", *DAILY),
    ),
)
STAGE = {stage.name: stage for stage in STAGES}
