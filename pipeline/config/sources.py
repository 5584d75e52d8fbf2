"""raw/sources.toml: what each source is, and where its bytes are."""

import re
from pathlib import Path, PurePosixPath
from typing import Any, Literal, Self, get_args

from pydantic import Field, model_validator

from pipeline.config.licences import UNKNOWN, full_texts
from pipeline.config.validation import Settings, read_toml, validated
from solver.base.errors import InputError, quote

# The readers of these formats are in pipeline/sources; stages/parse.py chooses among them.
WordFormat = Literal[
    "words", "hunspell", "stems", "census", "pickle", "lemmas", "nouns", "norms", "simplemma"
]
CountFormat = Literal["counts", "wordfreq"]
SenseFormat = Literal["wordnet"]
_FORMATS = (*get_args(WordFormat), *get_args(CountFormat), *get_args(SenseFormat))


def _text(what: str, default: Any = ...) -> Any:
    return Field(default, description=f"{what}, in quotes")


def _hash(default: Any = ...) -> Any:
    return Field(default, pattern="^[0-9a-f]{64}$", description="a SHA-256: 64 of 0-9 and a-f")


class SourceFile(Settings):
    member: str = _text("the file's path inside the release")
    sha256: str = _hash()
    url: str = _text("the address of the publisher's copy", "")
    url_sha256: str = _hash("")

    @property
    def name(self) -> str:
        return PurePosixPath(self.member).name


class Source(Settings):
    id: str
    title: str = _text("what the source is called")
    producer: str = _text("who made it")
    licence: str = _text(f"the terms that its maker gave, or {UNKNOWN}")
    carrier: str = _text("the package or the site that our copy comes from", "")
    carrier_licence: str = _text("the carrier's own licence", "")
    date: str = _text("when it was made")
    format: Literal[WordFormat, CountFormat, SenseFormat] = Field(
        description=f"one of {', '.join(_FORMATS)}"
    )
    homepage: str = _text("its address", "")
    credit: str = _text("what NOTICE.md should say of it", "")
    notice: str = _text("the path, from the folder of sources.toml, of a text for NOTICE.md", "")
    # Its bytes are in one of three places: a local file, a library, or files to download.
    path: str = _text("a file's path from the folder of sources.toml", "")
    columns: list[str] = Field(default=[], description='what to read in that file, as in ["2"]')
    library: str = _text("a pinned library, such as wordfreq==3.1.1", "")
    release: str = _text("a PyPI release, such as names==0.3.0", "")
    release_sha256: str = _hash("")
    files: list[SourceFile] = Field(
        default=[], description="[[NAME.files]] tables, with member and sha256"
    )

    @model_validator(mode="after")
    def _can_be_found(self) -> Self:
        if sum(map(bool, (self.path, self.library, self.files))) != 1:
            raise ValueError("give either a path to a local file, or files to download")
        if bool(self.library) != (self.format in ("wordfreq", "simplemma")):
            raise ValueError("library goes with the formats wordfreq and simplemma, and no other")
        if self.release and not self.release_sha256:
            raise ValueError("release_sha256 is missing; set it to the SHA-256 of the release")
        if not all(self.release or file.url for file in self.files):
            raise ValueError("give a release that holds the files, or a url for each")
        return self

    @property
    def standard_texts(self) -> list[Path]:
        return full_texts(self.all_licences)

    @property
    def all_licences(self) -> str:
        return f"{self.licence}; {self.carrier_licence}"

    @property
    def is_own(self) -> bool:
        """Whether the user gave it for one build, as with --dictionary."""
        return self.id.startswith("own_")

    @property
    def holds(self) -> Literal["words", "counts", "senses"]:
        if self.format in get_args(SenseFormat):
            return "senses"
        return "counts" if self.format in get_args(CountFormat) else "words"


def is_licence(path: Path) -> bool:
    """
    >>> [is_licence(Path(name)) for name in ("es.license", "LICENCE.md", "COPYING", "es.dic")]
    [True, True, True, False]
    """
    return bool(re.fullmatch(r"(?i)(.*\.)?(licen[cs]e|copying)(\.txt|\.md)?", path.name))


def load_sources(path: Path) -> dict[str, Source]:
    sources = {}
    for name, entry in read_toml(path).items():
        if not re.fullmatch(r"(?!own_)[A-Za-z0-9_]+", name) or not isinstance(entry, dict):
            raise InputError(
                f"{path}: {quote(name)} is not a source; start its entry with [name], in letters, "
                "digits and _, and not starting with own_"
            )
        source = validated(Source, entry | {"id": name}, f"{path}, [{name}]")
        if source.notice and not (path.parent / source.notice).is_file():
            raise InputError(
                f"{path}, [{name}]: notice is {quote(source.notice)}, and there is no such file; "
                "give its path from the folder of sources.toml"
            )
        local = {"path": source.path, "notice": source.notice}
        sources[name] = source.model_copy(
            update={key: str(path.parent / file) for key, file in local.items() if file}
        )
    return sources
