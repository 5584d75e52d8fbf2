"""Where the project's files are, and how to write so that a killed build breaks nothing."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from solver.base.errors import InputError

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries params.yaml and raw/ inside the package; a checkout has them beside it.
IN_CHECKOUT = not (PACKAGE / "data").is_dir()
ROOT = PACKAGE.parent if IN_CHECKOUT else PACKAGE / "data"
DEFAULT_LISTS = ROOT / "build" if IN_CHECKOUT else PACKAGE.parent / "solver" / "data"
PROFILES = ROOT / "raw" / "languages"
CODES = sorted(profile.stem for profile in PROFILES.glob("[!.]*.toml"))
LICENCES = ROOT / "raw" / "licences"
LOCK = ROOT / "requirements.lock"
TEMPLATES = PACKAGE / "publish" / "templates"
# No other program uses this suffix, so a leftover file with it is safe to delete.
_SCRATCH = ".wordsieve-part"


def download_folder() -> Path:
    if chosen := os.environ.get("WORDSIEVE_CACHE"):
        return Path(chosen)
    if IN_CHECKOUT:
        return ROOT / "raw" / "downloads"
    from platformdirs import user_cache_path

    return user_cache_path("wordsieve")


def sql_file(script: str) -> Path:
    return PACKAGE / "sql" / f"{script}.sql"


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def scratch_for(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}{_SCRATCH}")


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """A write to an open file that fails names no file, so give its error this one."""
    try:
        yield
    except OSError as error:
        error.filename = error.filename or str(path)
        raise


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path to write to, and rename it to `path` atomically on success."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = scratch_for(path)
    try:
        with naming(path):
            yield scratch
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(text.encode())


def rewrite(path: Path, content: bytes) -> None:
    """Replace a user's file in one step. A link stays a link, and the file keeps its mode."""
    real = Path(os.path.realpath(path))
    with replacing(real) as scratch:
        scratch.write_bytes(content)
        if real.exists():
            shutil.copymode(real, scratch)


def json_text(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"


def require_folder(path: Path) -> None:
    """Refuse an output folder that cannot be made, before the work and not after it."""
    nearest = next(folder for folder in (path, *path.absolute().parents) if folder.exists())
    if not nearest.is_dir():
        raise InputError(f"{nearest} is a file; name a folder to write to")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Lock a folder against other writers, and delete the scratch files of any that was killed."""
    from filelock import FileLock  # slow to import, and most stages write only scratch tables

    folder.mkdir(parents=True, exist_ok=True)
    # The lock lives elsewhere, so that a published folder holds nothing but its files.
    key = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:24]
    lock = Path(tempfile.gettempdir()) / f"wordsieve-{key}.lock"
    with FileLock(lock, mode=0o666, is_singleton=True):  # so that its holder may take it again
        for leftover in folder.glob(f".*{_SCRATCH}"):
            if leftover.is_dir() and not leftover.is_symlink():
                shutil.rmtree(leftover)
            else:
                leftover.unlink()
        yield
