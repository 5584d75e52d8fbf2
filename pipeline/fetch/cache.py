"""The folder of downloads, in which a file with the right hash is never fetched again."""

from pathlib import Path

from pipeline.common.files import locked, replacing, sha256
from pipeline.config.params import Fetch
from pipeline.config.sources import Source, SourceFile


def fetch(source: Source, file: SourceFile, path: Path, params: Fetch, archives: Path) -> Path:
    """Put a source's file at `path`, unless it is there. `archives` keeps whole releases."""
    if not (path.is_file() and sha256(path) in (file.sha256, file.url_sha256)):
        # Slow to import, and most builds download nothing.
        from pipeline.fetch.routes import content_of

        content = content_of(source, file, path, params, archives)
        with locked(path.parent), replacing(path) as scratch:
            scratch.write_bytes(content)
    return path
