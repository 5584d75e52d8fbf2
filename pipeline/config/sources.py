"""raw/sources.toml: what each source is, and where its bytes are."""

import tomllib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from pipeline.common.console import note
from solver.reader.errors import InputError
from solver.reader.textfile import read_text


@dataclass(frozen=True)
class SourceFile:
    member: str  # its path inside the release
    sha256: str
    url: str = ""
    url_sha256: str = ""

    @property
    def name(self) -> str:
        return PurePosixPath(self.member).name


@dataclass(frozen=True)
class Source:
    id: str
    title: str
    producer: str
    licence: str
    date: str
    format: str
    homepage: str = ""
    credit: str = ""
    library: str = ""
    release: str = ""
    release_sha256: str = ""
    files: tuple[SourceFile, ...] = ()


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path, note))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: not valid TOML: {error}") from None


def load_sources(path: Path) -> dict[str, Source]:
    sources = {}
    for name, entry in read_toml(path).items():
        try:
            files = tuple(SourceFile(**file) for file in entry.get("files", ()))
            sources[name] = Source(**{**entry, "id": name, "files": files})
        except (TypeError, AttributeError) as error:
            problem = str(error).partition("() ")[2] or "not a table"
            raise InputError(
                f"{path}, [{name}]: {problem}; follow another source's entry"
            ) from None
    return sources
