"""The manifest: the schema of solver/format/schema.py as a Frictionless package, with hashes."""

import hashlib
import re
from pathlib import Path
from typing import Any

from pipeline.common.edition import Edition
from pipeline.common.files import sha256
from pipeline.config.params import Params
from pipeline.config.sources import Source
from pipeline.graph import SHAPING
from pipeline.publish.credits import described, licences
from pipeline.step import Step
from solver.format.hashes import plain
from solver.format.manifest import FORMAT_VERSION
from solver.format.schema import FILES, Column

_DIALECT = {"delimiter": ",", "doubleQuote": True, "lineTerminator": "\n"}
# The profile's `path` is an address with no two dots in a row.
_ADDRESS = re.compile(r"https?://(?!.*\.\.)\S+")


def manifest(step: Step, title: str) -> dict[str, Any]:
    alphabet = step.language.alphabet
    files = [step.published(name) for name in FILES]
    with step.database() as db:
        own_words = dict(db.run("publish/own_words"))
    return {
        "$schema": "https://datapackage.org/profiles/1.0/datapackage.json",
        "name": "wordsieve",
        "title": title,
        "version": step.params.version,
        "format_version": FORMAT_VERSION,
        "language": step.language.code,
        "length": step.length,
        "edition": str(Edition(step.language.code, step.length)),
        "alphabet": alphabet.letters,
        "folds": dict(alphabet.folds),
        "keyboard": list(alphabet.keyboard),
        "offensive_words_known": step.language.is_curated,
        "answers_read": step.language.is_curated and step.length in step.language.read,
        "rules": [rule for rule, runs in step.rules.items() if runs],
        "parameters": _parameters(step.params),
        "judgements": _judgements(step),
        "licenses": licences(step),
        "sources": [_source(step, source, own_words.get(source.id)) for source in step.sources],
        "resources": [_resource(f) for f in files if f.is_file() or not FILES[f.name].optional],
    }


def _parameters(params: Params) -> dict[str, float]:
    """The parameters that shape the lists, by their full names, such as `floor.score`."""
    values: dict[str, float] = {"length": params.length}
    for section in SHAPING:
        schema: Any = Params.model_fields[section].annotation
        for key in schema.model_fields:
            values[f"{section}.{key}"] = plain_number(getattr(getattr(params, section), key))
    return values


def plain_number(value: float) -> float:
    """730 and 730.0 are one setting, so they must be written in one way."""
    return int(value) if value % 1 == 0 else value


def _judgements(step: Step) -> dict[str, str]:
    """The SHA-256 of each of the language's tables, whatever its line ends."""
    offensive, judgements = step.judgements
    tables = {"judgements": judgements, "offensive": offensive, "twins": step.twins}
    held = {name: plain(path.read_bytes()) for name, path in tables.items() if path}
    return {name: hashlib.sha256(content).hexdigest() for name, content in held.items()}


def _source(step: Step, source: Source, words_hash: str | None) -> dict[str, Any]:
    hashes = {file.name: file.sha256 for file in source.files}
    if source.path and not source.is_own:
        hashes = {file.name: sha256(file) for file in step.files_of(source) if file.is_file()}
    carried = described(source.carrier_licence, source.carrier) if source.carrier_licence else []
    entry = {
        "id": source.id,
        "title": source.title or source.id,
        "path" if _ADDRESS.fullmatch(source.homepage) else "homepage": source.homepage,
        "producer": source.producer,
        "licence": source.licence,
        "carrier": source.carrier,
        "carrier_licence": source.carrier_licence,
        "licenses": described(source.licence, source.title) + carried,
        "roles": step.roles_of(source),
        "date": source.date,
        "release": source.release or source.library,
        "sha256": hashes,
        "words_sha256": words_hash,
    }
    return {key: value for key, value in entry.items() if value}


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
    if file.columns:
        schema = {"fields": [*map(_field, file.columns)]}
        key = {"primaryKey": [file.key]} if file.key else {}
        resource |= {"dialect": _DIALECT, "schema": schema | key}
    return resource


def _field(column: Column) -> dict[str, Any]:
    constraints: dict[str, object] = {"required": column.required}
    if column.choices:
        constraints["enum"] = column.choices
    if column.is_numeric:
        constraints["minimum"] = column.minimum
    if column.maximum is not None:
        constraints["maximum"] = column.maximum
    kind = column.kind if column.is_numeric or column.kind == "date" else "string"
    about = {"name": column.name, "description": column.description}
    return about | {"type": kind, "constraints": constraints}
