"""Stage: describe the published files with credits, a data card and a Frictionless manifest."""

from pathlib import Path
from typing import Any

from pipeline.common.files import json_text, sha256, write_text
from pipeline.config.job import Job
from pipeline.config.sources import Source
from pipeline.outputs import card
from pipeline.outputs.schema import FILES
from pipeline.outputs.templating import render
from solver.reader.folder import FORMAT_VERSION, MANIFEST

_SHARE_ALIKE = {
    "name": "CC-BY-SA-4.0",
    "title": "Creative Commons Attribution-ShareAlike 4.0, for whatever derives from wordfreq",
    "path": "https://creativecommons.org/licenses/by-sa/4.0/",
}
_MIT = {"name": "MIT", "title": "MIT, for the rest", "path": "https://opensource.org/license/mit"}


def run(job: Job) -> None:
    title = f"Wordsieve: {job.language.name} words of {job.length} letters"
    write_text(job.out / "NOTICE.md", _notice(job, title))
    card.write(job, title)
    alphabet = job.language.alphabet
    manifest = {
        "$schema": "https://datapackage.org/profiles/1.0/datapackage.json",
        "name": "wordsieve",
        "title": title,
        "version": str(job.params["version"]),
        "format_version": FORMAT_VERSION,
        "language": job.language.code,
        "length": job.length,
        "alphabet": alphabet.letters,
        "folds": dict(alphabet.folds),
        "keyboard": list(alphabet.keyboard),
        "offensive_words_known": job.language.offensive is not None,
        "licenses": _licences(job),
        "sources": [_source(source) for source in job.sources],
        "resources": [_resource(job.out / name) for name in FILES if (job.out / name).is_file()],
    }
    write_text(job.out / MANIFEST, json_text(manifest))


def _binding(job: Job) -> list[Source]:
    """The dictionaries whose own licence the lists carry."""
    return [source for source in job.sources if source.format in ("hunspell", "dictionary")]


def _uses_wordfreq(job: Job) -> bool:
    return any(source.format == "wordfreq" for source in job.sources)


def _licences(job: Job) -> list[dict[str, str]]:
    carried = [{"title": f"{s.licence}, for {s.title}", "path": "NOTICE.md"} for s in _binding(job)]
    return [*[_SHARE_ALIKE] * _uses_wordfreq(job), *(carried or [_MIT])]


def _notice(job: Job, title: str) -> str:
    texts = {}
    for source in job.sources:
        for file in source.files:
            if file.name.endswith(".license"):
                raw = (job.downloads / source.id / file.name).read_bytes()
                try:
                    texts[source.title] = raw.decode()
                except UnicodeDecodeError:
                    texts[source.title] = raw.decode("latin-1")
    return render(
        "NOTICE.md",
        title=title,
        sources=job.sources,
        binding=_binding(job),
        wordfreq=_uses_wordfreq(job),
        model=job.rules["model"],
        licence_texts={name: text.splitlines() for name, text in texts.items()},
    )


def _source(source: Source) -> dict[str, Any]:
    described = {
        "id": source.id,
        "title": source.title,
        "path": source.homepage,
        "producer": source.producer,
        "licence": source.licence,
        "date": source.date,
        "release": source.release or source.library,
        "sha256": {file.name: file.sha256 for file in source.files},
    }
    return {key: value for key, value in described.items() if value}


def _resource(path: Path) -> dict[str, Any]:
    file = FILES[path.name]
    resource: dict[str, Any] = {
        "name": path.name.lower().removesuffix(".csv").replace(".", "-"),
        "path": path.name,
        "description": file.description,
        "format": path.suffix[1:],
        "encoding": "utf-8",
        "bytes": path.stat().st_size,
        "hash": f"sha256:{sha256(path)}",
    }
    if file.fields:
        key = {"primaryKey": [file.key]} if file.key else {}
        resource |= {"dialect": {"delimiter": ","}, "schema": {"fields": file.fields, **key}}
    return resource
