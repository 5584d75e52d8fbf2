"""The two routes to a source's file: out of a PyPI release, or from its publisher."""

import tarfile
import zipfile
from pathlib import Path

import requests

from pipeline.common.console import BuildError, note
from pipeline.common.files import locked, replacing, sha256
from pipeline.config.sources import Source, SourceFile
from pipeline.fetch.download import UnavailableError, checked, download, redacted
from pipeline.fetch.pypi import archive_of
from pipeline.step import Step


def content_of(step: Step, source: Source, file: SourceFile, path: Path) -> bytes:
    """The file's bytes, checked by their hash. `path` is where they are wanted."""
    routes = [(source.release, _from_release), (file.url, _from_publisher)]
    if step.params.fetch.prefer == "publisher":
        routes.reverse()
    failures = []
    for location, route in routes:
        if location:
            note(f"fetching {source.id}: {file.name} from {redacted(location)}")
            try:
                return route(step, source, file)
            except UnavailableError as error:
                failures.append(f"\n  {redacted(location)}: {error}")
    raise BuildError(
        f"cannot fetch the source '{source.id}':{''.join(failures)}\n"
        "Check the network, and pip's index or proxy, then run again. If a hash is wrong, check "
        f"[{source.id}] in raw/sources.toml. You may also put the file at {path}"
    )


def _from_release(step: Step, source: Source, file: SourceFile) -> bytes:
    archive = step.archives / source.release_sha256
    with locked(archive.parent):
        if not (archive.is_file() and sha256(archive) == source.release_sha256):
            content = archive_of(source.release, source.release_sha256, step.params.fetch)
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


def _from_publisher(step: Step, source: Source, file: SourceFile) -> bytes:
    with requests.Session() as session:
        content = download(file.url, file.name, step.params.fetch, session).content
    return checked(content, file.url_sha256 or file.sha256)
