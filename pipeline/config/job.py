"""One build: its settings, the sources that follow from them, and its folders."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from numbers import Integral
from pathlib import Path

from pipeline.common.files import ROOT, download_folder
from pipeline.config.language import RULES, Language, load_language
from pipeline.config.params import Params, load_params
from pipeline.config.roles import MODEL_LENGTH, SourcesByRole, needed_by
from pipeline.config.sources import Source, is_licence, load_sources
from solver.base.alphabet import LENGTHS
from solver.base.errors import InputError
from solver.userfiles.choice import split_choice

SOURCES_FILE = ROOT / "raw" / "sources.toml"
OVERRIDES = ROOT / "raw" / "overrides.csv"
PEOPLE = ROOT / "raw" / "people.csv"  # the mean guesses that people needed, on 180 days of Wordle


@dataclass(frozen=True)
class Job:
    params: Params
    language: Language
    known_sources: Mapping[str, Source]
    downloads: Path
    work: Path
    out: Path
    overrides: Path | None = None
    takes_unlabelled: bool = True  # whether the overrides that name no language are for this build
    # The user's own files by role, as from --corpus. Each replaces the profile's sources for it.
    own: Mapping[str, Path] = field(default_factory=dict)
    columns: Mapping[str, list[str]] = field(default_factory=dict)  # to read in each own file
    until: date | None = None  # daily answers from this day on are ignored
    plays: bool = True  # if false, `evaluate` works out the openers and plays no games
    is_tracked: bool = False  # DVC runs this build, so needs and hashes every output in dvc.yaml
    # By source: the longest words that it was expanded to, and those words. Builds may share it.
    expansions: dict[str, tuple[int, list[tuple[str, ...]]]] = field(default_factory=dict)

    @cached_property
    def roles(self) -> SourcesByRole:
        """The sources that play each role in this build."""
        written = {**self.language.sources, **self.language.lengths.get(self.params.length, {})}
        roles = {role: ids for role, ids in written.items() if ids and self._keeps(role)}
        roles |= {role: [f"own_{role}"] for role in self.own}
        if lacking := [role for role in needed_by("build") if role not in roles]:
            raise InputError(
                f"the {self.language.name} profile has no {lacking[0]}: give --{lacking[0]}"
            )
        return roles

    def _keeps(self, role: str) -> bool:
        """Whether the profile's sources for a role still apply beside the user's own files."""
        if role == "daily":  # the past answers apply only to the official game
            # Under DVC they are kept at any length, since dvc.yaml may still name their table.
            return not self.own and (self.params.length == MODEL_LENGTH or self.is_tracked)
        if "dictionary" in self.own and "corpus" in self.own:
            return False  # so nothing is downloaded
        if "corpus" in self.own:  # the model's weights are valid only for the shipped corpus
            return role not in (*needed_by("model"), "signals")
        # Another dictionary makes another game, to which the original answer list does not apply.
        return not ("dictionary" in self.own and role == "answers")

    @cached_property
    def sources(self) -> list[Source]:
        """Every source that this build reads, the user's own files last."""
        own = (_own_source(r, path, self.columns.get(r, [])) for r, path in self.own.items())
        known = [*self.known_sources.values(), *own]
        used = [source for source in known if self.roles_of(source)]
        tracked = (file for s in used if s.path and not s.is_own for file in self.files_of(s))
        if missing := [file for file in tracked if not file.exists()]:
            raise InputError(
                f"{missing[0]}: there is no such file or folder; check its path in {SOURCES_FILE}"
            )
        return used

    def roles_of(self, source: Source) -> list[str]:
        return [role for role, ids in self.roles.items() if source.id in ids]

    @cached_property
    def rules(self) -> dict[str, bool]:
        """Whether each rule runs: the profile must name it, and its sources must be in use."""
        able = {
            "slang": "slang" in self.roles and "dictionary" not in self.own,
            "floor": "answers" in self.roles,
            "model": all(role in self.roles for role in needed_by("model")),
        }
        return {rule: rule in self.language.rules and able.get(rule, True) for rule in RULES}

    @cached_property
    def corpus(self) -> Source:
        (source,) = (source for source in self.sources if "corpus" in self.roles_of(source))
        return source

    @cached_property
    def history(self) -> Source | None:
        sources = self.sources if self.params.length == MODEL_LENGTH else ()
        return next((source for source in sources if "daily" in self.roles_of(source)), None)

    def gathered_roles(self, source: Source) -> list[str]:
        """A source's roles that the `gather` stage reads: all but `corpus` and `daily`."""
        return [role for role in self.roles_of(source) if role not in ("corpus", "daily")]

    @cached_property
    def parsed(self) -> list[Source]:
        """The sources that `parse` makes a table of. A local corpus may be huge, so is streamed."""
        return [s for s in self.sources if not s.path or self.roles_of(s) != ["corpus"]]

    def files_of(self, source: Source) -> list[Path]:
        if not source.path:
            return [self.downloads / source.id / file.name for file in source.files]
        path = Path(source.path)
        return [path, path.with_suffix(".aff")] if source.format == "hunspell" else [path]

    @property
    def archives(self) -> Path:
        """The cache of releases. Each is named by its hash, so none can be stale."""
        return self.downloads / "releases"

    def table_of(self, source: Source) -> Path:
        return self.work / "sources" / f"{source.id}.parquet"


def _own_source(role: str, path: Path, columns: list[str]) -> Source:
    is_hunspell = path.suffix == ".dic" and path.with_suffix(".aff").is_file()
    licence = _licence_beside(path) if role == "dictionary" else None
    return Source(
        id=f"own_{role}",
        title=f"your {role}",
        producer="you",
        licence="Its licence file, quoted in NOTICE.md" if licence else "Your own terms",
        notice=str(licence or ""),
        date="not stated",
        format="counts" if role == "corpus" else "hunspell" if is_hunspell else "words",
        path=str(path),
        columns=columns,
    )


def _licence_beside(path: Path) -> Path | None:
    """The file's own licence, such as it_IT.license, or else its folder's, such as LICENSE.txt."""
    found = sorted(p for p in path.parent.glob("*") if is_licence(p) and p.is_file() and p != path)
    own = (p for p in found if p.name.startswith(f"{path.stem}."))
    general = (p for p in found if is_licence(Path(p.name.partition(".")[0])))
    return next(own, None) or next(general, None)


def checkout_job() -> Job:
    """The build that DVC runs, with the files and folders that dvc.yaml names."""
    job = custom_job(ROOT / "build")
    return replace(job, downloads=ROOT / "raw" / "downloads", is_tracked=True)


def custom_job(
    out: Path,
    language: str = "en",
    length: int | None = None,
    params: Path | None = None,
    overrides: Path | None = None,
    **own: Path | None,
) -> Job:
    """A build from the shipped sources, with any of these settings or files changed."""
    values, known_sources = load_params(params or ROOT / "params.yaml"), load_sources(SOURCES_FILE)
    profile = load_language(str(language), known_sources)
    if length is not None and not (isinstance(length, Integral) and length in LENGTHS):
        raise InputError(f"--length is {length!r}; choose {LENGTHS[0]} to {LENGTHS[-1]}")
    given = {role: split_choice(path) for role, path in own.items() if path}
    # The shipped corrections are for the shipped sources. Those that name no language are for
    # English, at the length in params.yaml.
    is_default = profile.code == "en" and length in (None, values.length)
    return Job(
        params=values.model_copy(update={"length": int(length or values.length)}),
        language=profile,
        known_sources=known_sources,
        downloads=download_folder(),
        work=out / "work",
        out=out,
        overrides=overrides or (None if given else OVERRIDES),
        takes_unlabelled=is_default or overrides is not None,
        own={role: path for role, (path, _) in given.items()},
        columns={role: columns for role, (_, columns) in given.items()},
    )
