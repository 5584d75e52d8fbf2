"""The page as a WordPress plugin."""

import os
import zipfile
from pathlib import Path

from pipeline.common.files import locked, require_folder
from pipeline.config.params import VERSION
from pipeline.editions.finished import Build
from pipeline.ship.webfiles import filled, fingerprint, page_files, web_file
from pipeline.ship.zips import write_zip
from solver import page_languages
from solver.base.errors import InputError
from solver.format.hashes import sums_of, sums_text

_FOLDER, _RECEIPT = "wordsieve", "files.sha256"
_OWN = ("wordsieve.php", "host.css", "host.js", "readme.txt")
_MAX_UNPACKED = 64 * 2**20  # no plugin of ours comes near it


def plugin(build: Build, out: Path, history_url: str | None = None, *, force: bool = False) -> str:
    if out.suffix.lower() != ".zip" or out.is_dir():
        raise InputError(f"--out is {out}; name a file that ends in .zip, such as wordsieve.zip")
    require_folder(out.parent)
    files = _files(build, history_url, _unpacked(out).get("index.html", b""))
    with locked(out.parent):
        if os.path.lexists(out) and not force and not _is_ours(out):
            raise InputError(
                f"{out} is not a plugin that Wordsieve wrote, or it was edited since, so nothing "
                "was changed. Move it away or choose another --out, or give --force to replace it"
            )
        write_zip(out, _FOLDER, files | {_RECEIPT: sums_text(sums_of(files)).encode()})
    return (
        f"Wrote {out}. In WordPress, upload it under Plugins > Add New, activate it, "
        "and put [wordsieve] on a page"
    )


def _files(build: Build, history_url: str | None, earlier: bytes) -> dict[str, bytes]:
    _, files = page_files(build, history_url, earlier, {})
    files |= {name: web_file("wordpress", name) for name in _OWN}
    php, version = "wordsieve.php", str(build.manifest.get("version", ""))
    files[php] = filled(files[php], "LANGUAGES = ''", f"LANGUAGES = '{' '.join(page_languages())}'")
    files[php] = filled(files[php], "FINGERPRINT = ''", f"FINGERPRINT = '{fingerprint(files)}'")
    if VERSION.fullmatch(version):  # nothing else from the lists may reach the PHP
        files |= {name: filled(files[name], "0.0.0", version) for name in (php, "readme.txt")}
    return files


def _unpacked(archive: Path) -> dict[str, bytes]:
    """The files of an earlier plugin, or none if the archive cannot be one."""
    if not archive.is_file():
        return {}
    try:
        with zipfile.ZipFile(archive) as zipped:
            if sum(member.file_size for member in zipped.infolist()) > _MAX_UNPACKED:
                return {}
            return {n.removeprefix(f"{_FOLDER}/"): zipped.read(n) for n in zipped.namelist()}
    except Exception:  # each way of packing or locking a zip has errors of its own
        return {}


def _is_ours(archive: Path) -> bool:
    files = {} if archive.is_symlink() else _unpacked(archive)
    return files.pop(_RECEIPT, None) == sums_text(sums_of(files)).encode()
