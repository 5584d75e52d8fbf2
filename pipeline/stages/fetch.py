"""Stage: download the sources' files, unless the cache already has their exact bytes."""

from pipeline.common.files import locked, replacing, sha256
from pipeline.step import Step


def run(step: Step) -> None:
    for source in step.sources:
        for file in source.files:
            path = step.download_path(source, file.name)
            if not (path.is_file() and sha256(path) in (file.sha256, file.url_sha256)):
                # Slow to import, and most builds download nothing.
                from pipeline.fetch.routes import content_of

                content = content_of(step, source, file, path)
                with locked(path.parent), replacing(path) as scratch:
                    scratch.write_bytes(content)
