"""A versioned folder and its zip, written once and never again."""

import glob
import os
import shutil
from pathlib import Path

from pipeline.common.console import BuildError, note
from pipeline.common.edition import DEFAULT, Edition
from pipeline.common.files import (
    IN_CHECKOUT,
    json_text,
    locked,
    naming,
    require_folder,
    scratch_for,
)
from pipeline.config.params import VERSION
from pipeline.editions.finished import Build, open_build
from pipeline.publish.status import require_fresh
from pipeline.reports import diff, verify
from pipeline.ship import tags
from pipeline.ship.zips import write_zip
from solver.base.errors import InputError, quote
from solver.format.hashes import SUMS, sums_of, sums_text
from solver.format.manifest import MANIFEST
from solver.format.schema import FILES


def release(build: Build, to: Path, version: str | None, *, tag: bool = False) -> str:
    require_folder(to)
    tracked = str(build.manifest.get("version", ""))
    version = version or tracked
    _require_sound(build)
    if not VERSION.fullmatch(version):
        raise InputError(f"the version {quote(version)} must be three numbers, such as 1.2.0")
    planned = tags.plan(build, version) if tag else None
    if version != tracked:
        note(
            f"--version {version} differs from the tracked version, {tracked}, which "
            f"{build.label} keeps; to make them agree, set `version` in params.yaml and build again"
        )
    written = _write(build, to, version)
    return f"{written}\n{planned.make()}" if planned else written


def _write(build: Build, to: Path, version: str) -> str:
    files = {name: build.path(name).read_bytes() for name in FILES if build.has(name)}
    files[MANIFEST] = json_text(build.manifest | {"version": version}).encode()
    folder = to / f"{Edition.of(build.manifest).prefix}{version}"
    archive = to / f"{folder.name}.zip"
    with locked(to):
        existing = [path for path in (folder, archive) if os.path.lexists(path)]
        for path in existing:
            _require_same(path, files, version)
        if len(existing) == 2:
            return f"{folder} is already released, with the same bytes"
        if not folder.exists():
            if existing:  # only the zip was kept, and the folder must agree with it
                with open_build(archive) as kept:
                    files["CHANGES.md"] = kept.path("CHANGES.md").read_bytes()
            else:
                files["CHANGES.md"] = _changes(build, to, version).encode()
            _write_folder(folder, files)
        if not archive.exists():
            held = {p.name: p.read_bytes() for p in folder.iterdir() if p.name[0] != "."}
            write_zip(archive, folder.name, held)
    return f"Released {folder} and {archive}"


def _require_sound(build: Build) -> None:
    root = build.folder.resolve().parent
    if build.folder.resolve().name == "build" and (root / "dvc.yaml").is_file() and IN_CHECKOUT:
        require_fresh(root)
    if found := verify.problems(build):
        raise BuildError("\n  ".join(["this build cannot be released; build it again:", *found]))


def _require_same(path: Path, files: dict[str, bytes], version: str) -> None:
    with open_build(path) as old:
        for name in (*FILES, MANIFEST):
            if (old.path(name).read_bytes() if old.has(name) else None) != files.get(name):
                raise BuildError(
                    f"{path} exists with another {name}, and a release is never overwritten; "
                    f"set a version above {version}, in params.yaml or with --version"
                )


def numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))


def _changes(build: Build, to: Path, version: str) -> str:
    edition = Edition.of(build.manifest)
    title = f"# Changes in {version}" if edition == DEFAULT else f"# Changes in {edition} {version}"
    releases = to.glob(f"{glob.escape(edition.prefix)}*")
    named = {p.name.removeprefix(edition.prefix).removesuffix(".zip"): p for p in releases}
    earlier = [v for v in named if VERSION.fullmatch(v) and numbers(v) < numbers(version)]
    if not earlier:
        return f"{title}\n\nThis is the first release.\n"
    previous = max(earlier, key=numbers)
    try:
        with open_build(named[previous]) as old:
            changes = diff.report(diff.compare(old, build), build.alphabet, markdown=True)
    except InputError as error:
        raise InputError(
            f"{named[previous]} was taken for the previous release, and cannot be read; "
            f"move it away or choose another --to ({error})"
        ) from None
    return f"{title} since {previous}\n\n{changes}\n"


def _write_folder(folder: Path, files: dict[str, bytes]) -> None:
    part = scratch_for(folder)
    part.mkdir()
    try:
        for name, content in (files | {SUMS: sums_text(sums_of(files)).encode()}).items():
            with naming(folder / name):
                (part / name).write_bytes(content)
        part.rename(folder)
    finally:
        shutil.rmtree(part, ignore_errors=True)
