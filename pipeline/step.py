"""One run of one stage. The stage sees the job only through this, and only what it declared."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, cast

from pipeline import graph
from pipeline.common.console import BuildError, UndeclaredError
from pipeline.common.db import Database, connect
from pipeline.common.files import TEMPLATES
from pipeline.config.job import PEOPLE, SOURCES_FILE, Job
from pipeline.config.params import Params
from pipeline.config.sources import Source, is_licence


class Step:
    def __init__(self, stage: graph.Stage, job: Job, only: str | None = None) -> None:
        """`only` is the id of one source, to run the stage on that source alone."""
        self._stage, self._job, self._only = stage, job, only
        self._inputs = set(graph.paths(job, stage.inputs))
        self._outputs = set(graph.paths(job, stage.outputs))
        self._values = {
            name: value
            for name, value in job.params.dotted().items()
            if {name, name.partition(".")[0]} & {"length", *stage.params}
        }
        self.params = cast(Params, _Declared(stage.name, self._values))
        self.length, self.language = job.params.length, job.language
        # These follow from the profile and the length, on which every stage depends.
        self.rules, self.own, self.history, self.until = job.rules, job.own, job.history, job.until
        self.roles, self.roles_of, self.gathered_roles = job.roles, job.roles_of, job.gathered_roles
        self.archives, self.plays, self.expansions = job.archives, job.plays, job.expansions
        self.takes_unlabelled = job.takes_unlabelled
        self.publishes_history = bool(job.history) or job.is_tracked

    def run(self) -> None:
        import_module(f"pipeline.stages.{self._stage.name}").run(self)

    def input(self, name: str) -> Path:
        return self._reading(graph.path(self._job, name))

    def output(self, name: str) -> Path:
        return self._declared(graph.path(self._job, name), self._outputs)

    def published(self, name: str) -> Path:
        """A published file, whether an earlier stage writes it or this one. It may be missing."""
        return self._declared(self._job.out / name, self._inputs | self._outputs)

    @property
    def sources(self) -> list[Source]:
        self._declared(SOURCES_FILE, self._inputs)
        return [source for source in self._job.sources if self._only in (None, source.id)]

    @property
    def corpus(self) -> Source:
        self._declared(SOURCES_FILE, self._inputs)
        return self._job.corpus

    def files_of(self, source: Source) -> list[Path]:
        return [*map(self._reading, self._job.files_of(source))]

    def licence_texts_of(self, source: Source) -> list[Path]:
        """The source's own licence files."""
        shipped = filter(is_licence, self._job.files_of(source) if source.files else ())
        return [*map(self._reading, [*[Path(source.notice)] * bool(source.notice), *shipped])]

    @property
    def standard_texts(self) -> list[Path]:
        """The full text of each well-known licence that one of the sources is under."""
        texts = {path for source in self.sources for path in source.standard_texts}
        return [*map(self._reading, sorted(texts))]

    def table_of(self, source: Source) -> Path:
        return self._reading(self._job.table_of(source))

    def download_path(self, source: Source, name: str) -> Path:
        return self._declared(self._job.downloads / source.id / name, self._outputs)

    def tables_to_make(self) -> list[tuple[Source, Path]]:
        wanted = (source for source in self.sources if source in self._job.parsed)
        return [(s, self._declared(self._job.table_of(s), self._outputs)) for s in wanted]

    @property
    def overrides(self) -> Path | None:
        return self._job.overrides and self._reading(self._job.overrides)

    @property
    def judgements(self) -> tuple[Path | None, Path | None]:
        """The language's table of offensive words and its table of judgements, if it has them."""
        offensive, judged = self.language.offensive, self.language.judgements
        return offensive and self._reading(offensive), judged and self._reading(judged)

    @property
    def twins(self) -> Path | None:
        return self.language.twins and self._reading(self.language.twins)

    @property
    def people(self) -> Path:
        return self._reading(PEOPLE)

    def template(self, name: str) -> Path:
        return self._reading(TEMPLATES / name)

    @contextmanager
    def database(self, **values: object) -> Iterator[Database]:
        """A database with the declared tables and parameters, and `values` for any script."""
        values |= {name.replace(".", "_"): value for name, value in self._values.items()}
        values |= {f"rule_{rule}": runs for rule, runs in self.rules.items()}
        with connect(self._stage.name, **values) as db:
            db.run("recipe/endings")
            for name in self._stage.inputs:
                if isinstance(name, str) and graph.path(self._job, name).suffix == ".parquet":
                    db.load(name, self.input(name))
            if graph.history in self._stage.inputs and self.history:
                db.load("days", self.table_of(self.history))
            elif graph.history in self._stage.inputs:
                db.put("days", "date date, word", [])
            yield db

    def save(self, db: Database, *tables: str) -> None:
        for table in tables:
            self.save_as(db, table, self.output(table))

    def save_as(self, db: Database, table: str, path: Path) -> None:
        (db.save if self._job.is_tracked else db.stash)(table, self._declared(path, self._outputs))

    def _reading(self, path: Path) -> Path:
        self._declared(path, self._inputs)
        made = (self._job.work, self._job.out, self._job.downloads)
        if any(map(path.is_relative_to, made)) and not path.exists():
            raise BuildError(f"{path} is missing: run `dvc repro` for the earlier stages")
        return path

    def _declared(self, path: Path, declared: set[Path]) -> Path:
        if path not in declared:
            raise UndeclaredError(self._stage.name, f"the file {path.name}")
        return path


class _Declared:
    """Acts as Params or one of its sections, but raises on a parameter that is not declared."""

    def __init__(self, stage: str, values: Mapping[str, Any], section: str = "") -> None:
        self._stage, self._values, self._section = stage, values, section

    def __getattr__(self, key: str) -> Any:
        name = self._section + key
        if name in self._values:
            return self._values[name]
        if any(known.startswith(f"{name}.") for known in self._values):
            return _Declared(self._stage, self._values, f"{name}.")
        raise UndeclaredError(self._stage, f"the parameter {name}")
