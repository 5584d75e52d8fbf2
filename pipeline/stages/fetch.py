"""Stage: download the sources' files, unless the cache already has their exact bytes."""

from pipeline.fetch.cache import fetch
from pipeline.step import Step


def run(step: Step) -> None:
    for source in step.sources:
        for file in source.files:
            path = step.download_path(source, file.name)
            fetch(source, file, path, step.params.fetch, step.archives)
