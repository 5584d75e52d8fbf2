"""One build: its settings, the sources that follow from them, and its folders."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from pipeline.common.files import ROOT, download_folder
from pipeline.config.language import RULES, Language, Roles, load_language
from pipeline.config.params import Params, load_params
from pipeline.config.sources import Source, load_sources
from solver.reader.alphabet import LENGTHS
from solver.reader.errors import InputError

MODEL_LENGTH = 5  # the original game's, from which the model learns

_MODEL_ROLES = ("scrabble", "recent", "known_guesses", "known_answers")


@dataclass(frozen=True)
class Job:
    params: Params
    language: Language
    catalogue: dict[str, Source]
    downloads: Path
    work: Path
    out: Path
    overrides: Path | None = None
    # The user's own files. Each takes the place of the profile's source for that role.
    dictionary: Path | None = None
    corpus: Path | None = None
    answers: Path | None = None

    @property
    def length(self) -> int:
        return int(self.params["length"])

    @property
    def own(self) -> dict[str, Path]:
        files = {"dictionary": self.dictionary, "corpus": self.corpus, "answers": self.answers}
        return {role: path for role, path in files.items() if path}

    @cached_property
    def roles(self) -> Roles:
        """The sources that play each part in this build."""
        roles = {**self.language.sources, **self.language.lengths.get(str(self.length), {})}
        if self.dictionary:  # another game, so the original's answers say nothing about it
            roles.pop("answers", None)
        if self.corpus:
            roles = {} if self.dictionary else {r: roles[r] for r in roles if r not in _MODEL_ROLES}
        roles |= {role: [f"own_{role}"] for role in self.own}
        for role in ("dictionary", "corpus"):
            if not roles.get(role):
                raise InputError(f"the {self.language.name} profile has no {role}: give --{role}")
        return roles

    @cached_property
    def sources(self) -> list[Source]:
        """Every source that this build reads, the user's own files included."""
        own = {
            f"own_{role}": Source(
                f"own_{role}", f"your {role}", "you", "Your own terms", "not stated", role
            )
            for role in self.own
        }
        known = self.catalogue | own
        used = {name for names in self.roles.values() for name in names}
        for name in sorted(used - known.keys()):
            raise InputError(
                f"the {self.language.name} profile names the source {name}: add it to sources.toml"
            )
        return [source for name, source in known.items() if name in used]

    @cached_property
    def rules(self) -> dict[str, bool]:
        """Which rules run: those of the language that have what they need."""
        able = {
            "slang": "slang" in self.roles and not self.dictionary,
            "floor": "answers" in self.roles,
            "model": all(role in self.roles for role in _MODEL_ROLES),
        }
        return {rule: rule in self.language.rules and able.get(rule, True) for rule in RULES}

    def table(self, name: str) -> Path:
        return self.work / f"{name}.parquet"

    def source_table(self, source: str) -> Path:
        return self.work / "sources" / f"{source}.parquet"


def checkout_job() -> Job:
    """The build that DVC runs, with the files and folders that dvc.yaml names."""
    return replace(custom_job(ROOT / "build"), downloads=ROOT / "raw" / "downloads")


def custom_job(
    out: Path, language: str = "en", length: int | None = None, params: Path | None = None
) -> Job:
    """A build from the shipped sources, with any of these settings changed."""
    values, profile = dict(load_params(params or ROOT / "params.yaml")), load_language(language)
    if length is not None and length not in LENGTHS:
        raise InputError(f"--length is {length}; choose {LENGTHS[0]} to {LENGTHS[-1]}")
    # The shipped corrections are for English, at the length in params.yaml.
    is_shipped = profile.code == "en" and length in (None, values["length"])
    return Job(
        params=values | {"length": length or values["length"]},
        language=profile,
        catalogue=load_sources(ROOT / "raw" / "sources.toml"),
        downloads=download_folder(),
        work=out / "work",
        out=out,
        overrides=ROOT / "raw" / "overrides.csv" if is_shipped else None,
    )
