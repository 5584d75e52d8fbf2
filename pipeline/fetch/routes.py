"""The two routes to a source's file: out of a PyPI release, or from its publisher."""

import tarfile
import zipfile
from collections.abc import Callable
from pathlib import Path

import requests

from pipeline.common.console import BuildError, note
from pipeline.common.files import locked, replacing, sha256
from pipeline.config.params import Fetch
from pipeline.config.sources import Source, SourceFile
from pipeline.fetch.download import UnavailableError, checked, download, redacted
from pipeline.fetch.pypi import archive_of


def content_of(
    source: Source, file: SourceFile, path: Path, params: Fetch, archives: Path
) -> bytes:
    """The file's bytes, checked by their hash. `path` is where they are wanted."""
    routes: list[tuple[str, Callable[[], bytes]]] = [
        (source.release, lambda: _from_release(source, file, params, archives)),
        (file.url, lambda: _from_publisher(file, params)),
    ]
    if params.prefer == "publisher":
        routes.reverse()
    failures = []
    for location, route in routes:
        if location:
            note(f"fetching {source.id}: {file.name} from {redacted(location)}")
            try:
                return route()
            except UnavailableError as error:
                failures.append(f"\n  {redacted(location)}: {error}")
    raise BuildError(
        f"cannot fetch the source '{source.id}':{''.join(failures)}\n"
        "Check the network, and pip's index or proxy, then run again. If a hash is wrong, check "
        f"[{source.id}] in raw/sources.toml. You may also put the file at {path}"
    )


def _from_release(source: Source, file: SourceFile, params: Fetch, archives: Path) -> bytes:
    archive = archives / source.release_sha256
    with locked(archive.parent):
        if not (archive.is_file() and sha256(archive) == source.release_sha256):
            content = archive_of(source.release, source.release_sha256, params)
            with replacing(archive) as scratch:
                scratch.write_bytes(content)
    try:
        if zipfile.is_zipfile(archive):
            with zipfile.ZipFile(archive) as zipped:
                return checked(zipped.read(file.member), file.sha256)
        with tarfile.open(archive) as tar:
            member = tar.extractfile(file.member)
            return checked(member.read() if member else b"", file.sha256)
    except KeyError:
        raise UnavailableError(f"it holds no file {file.member}") from None


def _from_publisher(file: SourceFile, params: Fetch) -> bytes:
    with requests.Session() as session:
        content = download(file.url, file.name, params, session).content
    return checked(content, file.url_sha256 or file.sha256)
