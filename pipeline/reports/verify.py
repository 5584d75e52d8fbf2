"""Check a build or a release against its hashes, its schemas, its order and the invariants."""

import csv
import io
import math
import re
from collections.abc import Iterator
from itertools import islice, pairwise, zip_longest
from typing import Any

from pipeline.common.db import connect
from pipeline.common.files import sha256
from solver.base.errors import quote
from solver.format.cells import typed
from solver.format.folder import ListFolder
from solver.format.hashes import SUMS, read_sums
from solver.format.manifest import MANIFEST
from solver.format.schema import FILES, Column

_PER_CHECK = 5
_PLAIN_NUMBERS = {"integer": r"[0-9]*", "number": r"[0-9]+(\.[0-9]+)?(e[-+]?[0-9]+)?"}
_PLAIN = {"integer": "plain digits", "number": "0.5 or 5e-07"}
_PLAIN |= dict.fromkeys(("word", "letter", "text"), "small letters of the alphabet")

Rows = list[dict[str, Any]]  # with each row's `line`


def problems(build: ListFolder) -> list[str]:
    """What is wrong, each with its file and line. A sound build gives nothing."""
    if build.is_mixed:
        return [str(build.disagreement([])), *(_hashes(build) if build.manifest else ())]
    if not build.manifest:
        state = "not Wordsieve's" if build.has(MANIFEST) else "missing"
        return [f"{MANIFEST}: it is {state}"]
    found = list(_hashes(build))
    tables: dict[str, Rows] = {}
    for name, file in FILES.items():
        if file.columns and build.has(name):
            rows, faults = _read(build, name)
            found += [f"{name}, line {line}: {fault}" for line, fault in faults[:_PER_CHECK]]
            if not faults:
                tables[name] = rows
                found += islice(_order(name, rows), _PER_CHECK)
    if {"words.csv", "lexicon.csv", "letters.csv", "removed.csv"} <= tables.keys():
        found += islice(_invariants(build, tables), 2 * _PER_CHECK)
    return found


def _hashes(build: ListFolder) -> Iterator[str]:
    if not build.hashes:
        yield f"{MANIFEST}: each resource needs a path and a hash"
        return
    present = {p.name for p in build.folder.iterdir() if p.is_file() and p.name[0] != "."}
    always = {name for name, file in FILES.items() if not file.optional and file.since == 1}
    needed = always | (present & FILES.keys())
    claims = [(MANIFEST, build.hashes, needed)]
    if SUMS in present:
        claims.append((SUMS, read_sums(build.path(SUMS)), present - {SUMS}))
    elif "CHANGES.md" in present:
        yield f"{SUMS}: it is missing"
    for index, hashes, covered in claims:
        for name in sorted(covered | hashes.keys()):
            if name not in present:
                yield f"{name}: it is missing"
            elif name not in hashes:
                yield f"{name}: {index} does not list it; if it is your own, move it away"
            elif {sha256(build.folder / name)} != hashes[name]:
                yield f"{name}: its SHA-256 is not the one in {index}"


def _read(build: ListFolder, name: str) -> tuple[Rows, list[tuple[int, str]]]:
    """A table's rows, and its faults by line. It gets none of the leeway of a user's file."""
    file, raw = FILES[name], build.path(name).read_bytes()
    text = raw.decode(errors="replace")
    if stray := re.search("[\r\0\ufeff]" if text.encode() == raw else "\ufffd", text):
        line = text.count("\n", 0, stray.start()) + 1
        return [], [(line, "it must be UTF-8, with LF line ends and no BOM")]
    reader = csv.reader(io.StringIO(text))
    try:
        if (header := next(reader, [])) not in file.headers:
            return [], [(1, f"the header must be {','.join(file.names)}")]
        written = [(reader.line_num, cells) for cells in reader]
    except csv.Error as error:
        return [], [(reader.line_num, str(error))]
    width, lines = len(header), [line for line, _ in written]
    if ragged := [(n, cells) for n, cells in written if len(cells) != width]:
        return [], [(n, f"it has {len(cells)} cells, not {width}") for n, cells in ragged]
    columns = {name: [cells[n] for _, cells in written] for n, name in enumerate(header)}
    table, faults = typed(file, columns, build.alphabet)
    if faults:
        return [], [(lines[row], problem) for row, problem in faults]
    odd = [
        (line, f"the {column.name} {quote(cell)} must be written as {_PLAIN[column.kind]}")
        for column in file.columns[:width]
        for line, cell, value in zip(lines, columns[column.name], table[column.name], strict=True)
        if not _is_plain(column, cell, value)
    ]
    rows = zip(lines, *table.values(), strict=True)
    return [dict(zip(("line", *table), row, strict=True)) for row in rows], odd


def _is_plain(column: Column, cell: str, value: object) -> bool:
    """Whether a valid cell is also spelt as every other program will expect."""
    if column.is_numeric:
        return bool(re.fullmatch(_PLAIN_NUMBERS[column.kind], cell))
    return column.kind not in _PLAIN or cell == value


def _order(name: str, rows: Rows) -> Iterator[str]:
    file = FILES[name]

    def place(row: dict[str, Any]) -> list[Any]:
        return [-row[key[1:]] if key[0] == "-" else row[key] for key in file.order]

    for above, row in pairwise(rows):
        if place(above) > place(row) or (file.key and above[file.key] == row[file.key]):
            entry = quote(row[file.names[0]])
            yield f"{name}, line {row['line']}: {entry} is out of order with line {above['line']}"


def _invariants(build: ListFolder, tables: dict[str, Rows]) -> Iterator[str]:
    lexicon = tables["lexicon.csv"]
    sides = ([f"{r['word']},{r['score']}" for r in rows] for rows in (tables["words.csv"], lexicon))
    for line, (plain, full) in enumerate(zip_longest(*sides, fillvalue=""), 2):
        if plain != full:
            yield f"words.csv, line {line}: {quote(plain)} is {quote(full)} in lexicon.csv"
            break
    for row in lexicon:
        if build.alphabet.fold(written := row.get("written") or row["word"]) != row["word"]:
            yield f"lexicon.csv, line {row['line']}: {quote(written)} does not spell its word"
    if sorted(row["letter"] for row in tables["letters.csv"]) != sorted(build.alphabet.letters):
        yield "letters.csv: it must hold each letter of the alphabet once"
    if abs((total := math.fsum(row["likelihood"] for row in lexicon)) - 1) > 1e-5:
        yield f"lexicon.csv: the likelihoods sum to {total:.6g}, not 1"
    if type(length := build.manifest.get("length")) is not int:
        yield f"{MANIFEST}: the length must be a whole number"
        return
    cells = [(row["word"], row["score"], row["accepted"], row["answer"]) for row in lexicon]
    with connect("verify", length=length) as db:
        db.define_folding(build.alphabet)
        db.put("lexicon", "word, score int, accepted boolean, answer boolean", cells)
        db.put("removed", "word", [[row["word"]] for row in tables["removed.csv"]])
        lines = {row["word"]: row["line"] for row in lexicon}
        for word, problem in db.run("recipe/invariants"):
            yield f"lexicon.csv, line {lines[word]}: {quote(word)} {problem}"
