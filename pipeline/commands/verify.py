"""Check a build or a release against its hashes, its schemas, its order and the invariants."""

import csv
import io
import math
import re
from collections.abc import Iterator
from itertools import islice, pairwise, zip_longest
from typing import Any

from pipeline.common import db as database
from pipeline.common.files import sha256
from pipeline.outputs.finished import Build
from pipeline.outputs.schema import FILES, Field
from solver.reader.errors import InputError, quote
from solver.reader.folder import MANIFEST

SUMS = "SHA256SUMS"
_PER_CHECK = 5
_NUMBERS = {"integer": r"-?[0-9]{1,30}", "number": r"-?[0-9]+(\.[0-9]+)?(e[-+]?[0-9]+)?"}

Rows = list[dict[str, Any]]  # with each row's `line`


def problems(build: Build) -> list[str]:
    """What is wrong, each with its file and line. A sound build gives nothing."""
    if not build.has(MANIFEST):
        return [f"{MANIFEST}: it is missing"]
    found = list(_hashes(build))
    tables: dict[str, Rows] = {}
    for name, file in FILES.items():
        if file.fields and build.has(name):
            rows: Rows = []
            if faults := list(islice(_read(build, name, rows), _PER_CHECK)):
                found += faults
            else:
                tables[name] = rows
                found += islice(_order(name, rows), _PER_CHECK)
    if {"words.csv", "lexicon.csv", "letters.csv", "removed.csv"} <= tables.keys():
        found += islice(_invariants(build, tables), 2 * _PER_CHECK)
    return found


def _hashes(build: Build) -> Iterator[str]:
    try:
        claimed = {
            r["path"]: r["hash"].removeprefix("sha256:") for r in build.manifest["resources"]
        }
    except (KeyError, TypeError, AttributeError):
        yield f"{MANIFEST}: each resource needs a path and a hash"
        return
    present = {p.name for p in build.folder.iterdir() if p.is_file() and p.name[0] != "."}
    needed = {name for name, file in FILES.items() if not file.optional or name in present}
    claims = [(MANIFEST, claimed, needed)]
    if SUMS in present:
        lines = build.path(SUMS).read_text(encoding="utf-8", errors="replace").splitlines()
        claims.append((SUMS, {line[66:]: line[:64] for line in lines if line}, present - {SUMS}))
    elif "CHANGES.md" in present:
        yield f"{SUMS}: it is missing"
    for index, hashes, covered in claims:
        for name in sorted(covered | hashes.keys(), key=str):
            if name not in present:
                yield f"{name}: it is missing"
            elif name not in hashes:
                yield f"{name}: {index} does not list it"
            elif sha256(build.folder / name) != hashes[name]:
                yield f"{name}: its SHA-256 is not the one in {index}"


def _read(build: Build, name: str, rows: Rows) -> Iterator[str]:
    """Fill `rows`, strictly: a published file gets none of the leeway that a user's does."""
    file, raw = FILES[name], build.path(name).read_bytes()
    text = raw.decode(errors="replace")
    if stray := re.search("[\r\0\ufeff]" if text.encode() == raw else "\ufffd", text):
        line = text.count("\n", 0, stray.start()) + 1
        yield f"{name}, line {line}: it must be UTF-8, with LF line ends and no BOM"
        return
    reader = csv.reader(io.StringIO(text))
    try:
        if next(reader, None) != file.columns:
            yield f"{name}, line 1: the header must be {','.join(file.columns)}"
            return
        for cells in reader:
            try:
                if len(cells) != len(file.fields):
                    raise InputError(f"it has {len(cells)} cells, not {len(file.fields)}")
                row = dict(zip(file.columns, map(_typed, file.fields, cells), strict=True))
                rows.append(row | {"line": reader.line_num})
            except InputError as error:
                yield f"{name}, line {reader.line_num}: {error}"
    except csv.Error as error:
        yield f"{name}, line {reader.line_num}: {error}"


def _typed(field: Field, cell: str) -> object:
    limits, kind = field["constraints"], field["type"]
    if not cell and limits["required"]:
        raise InputError(f"the {field['name']} is missing")
    if not cell or kind == "string":
        return cell
    if not re.fullmatch(_NUMBERS[kind], cell):
        raise InputError(f"the {field['name']} {quote(cell)} is not of type {kind}")
    if not limits["minimum"] <= float(cell) <= limits.get("maximum", math.inf):
        raise InputError(f"the {field['name']} {cell} is out of range")
    return float(cell)


def _order(name: str, rows: Rows) -> Iterator[str]:
    file = FILES[name]

    def place(row: dict[str, Any]) -> list[Any]:
        return [-row[key[1:]] if key[0] == "-" else row[key] for key in file.order]

    for above, row in pairwise(rows):
        entry = quote(row[file.columns[0]])
        if place(above) > place(row):
            yield f"{name}, line {row['line']}: {entry} is out of order with line {above['line']}"
        elif file.key and place(above) == place(row):
            yield f"{name}, line {row['line']}: {entry} is repeated"


def _invariants(build: Build, tables: dict[str, Rows]) -> Iterator[str]:
    lexicon = tables["lexicon.csv"]
    sides = (
        [f"{r['word']},{r['score']:g}" for r in rows] for rows in (tables["words.csv"], lexicon)
    )
    for line, (plain, full) in enumerate(zip_longest(*sides, fillvalue=""), 2):
        if plain != full:
            yield f"words.csv, line {line}: {quote(plain)} is {quote(full)} in lexicon.csv"
            break
    if sorted(row["letter"] for row in tables["letters.csv"]) != sorted(build.alphabet.letters):
        yield "letters.csv: it must hold each letter of the alphabet once"
    for row in lexicon:
        if not row["likelihood"]:
            yield f"lexicon.csv, line {row['line']}: the likelihood of {quote(row['word'])} is 0"
    if abs((total := math.fsum(row["likelihood"] for row in lexicon)) - 1) > 1e-5:
        yield f"lexicon.csv: the likelihoods sum to {total:.6g}, not 1"
    if type(length := build.manifest.get("length")) is not int:
        yield f"{MANIFEST}: the length must be a whole number"
        return
    columns = {"word": "varchar", "score": "int", "accepted": "boolean", "answer": "boolean"}
    with database.connect(length=length) as db:
        db.define_folding(build.alphabet)
        db.put("lexicon", columns, [[row[column] for column in columns] for row in lexicon])
        db.put("removed", {"word": "varchar"}, [[row["word"]] for row in tables["removed.csv"]])
        db.make("invariants")
        lines = {row["word"]: row["line"] for row in lexicon}
        for word, problem in db.rows("from invariants order by all"):
            yield f"lexicon.csv, line {lines[word]}: {quote(word)} {problem}"
