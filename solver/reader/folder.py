"""A build or a release, as a folder or as a zip, and the manifest that describes it."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any

from solver.reader.alphabet import MAX_LETTERS, Alphabet
from solver.reader.errors import InputError
from solver.reader.textfile import MAX_BYTES, read_text

FORMAT_VERSION = 1
MANIFEST = "datapackage.json"
MAX_WORDS = 200_000
# Words in the order of words.csv fall into three tiers of this size, and then the rest.
TIER_SIZE = 4000
TIERS = 4


def tier_of(rank: int) -> int:
    """
    >>> tier_of(4000), tier_of(4001), tier_of(15689)
    (1, 2, 4)
    """
    return min((rank - 1) // TIER_SIZE + 1, TIERS)


@contextmanager
def opened(path: Path) -> Iterator[Path]:
    """The folder that holds the lists. A zip is unpacked for as long as it is needed."""
    if path.is_dir():
        yield path
        return
    import tempfile  # these are slow to import, and only a zip needs them
    import zipfile
    import zlib

    if not zipfile.is_zipfile(path):
        raise InputError(f"{path}: not a folder of lists, nor a whole zip of one; check the path")
    with tempfile.TemporaryDirectory(prefix="wordsieve-") as scratch:
        folder = Path(scratch, path.name)
        folder.mkdir()
        try:
            with zipfile.ZipFile(path) as archive:
                members = [member for member in archive.infolist() if not member.is_dir()]
                if sum(member.file_size for member in members) > 4 * MAX_BYTES:
                    raise InputError(f"{path}: it unpacks to over {4 * MAX_BYTES >> 20} MB")
                names = {PurePosixPath(member.filename): member for member in members}
                homes = {name.parent for name in names if name.name == "words.csv"}
                if len(homes) != 1:
                    raise InputError(f"{path}: give a zip that holds one words.csv")
                for name, member in names.items():
                    if name.parent in homes and "\\" not in name.name and name.name != "..":
                        (folder / name.name).write_bytes(archive.read(member))
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise InputError(f"{path}: the zip is damaged ({error}); fetch it again") from None
        try:
            yield folder
        except InputError as error:
            raise InputError(str(error).replace(str(folder), str(path))) from None


def read_json(path: Path) -> dict[str, Any]:
    try:
        value = json.loads(read_text(path, lambda _: None))
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(f"{path}: not valid JSON ({error}); build or fetch it again") from None
    if not isinstance(value, dict):
        raise InputError(f"{path}: not a JSON object; build or fetch it again")
    return value


def read_manifest(folder: Path) -> dict[str, Any]:
    """The folder's datapackage.json, or {} if it has none. A newer format is refused."""
    path = folder / MANIFEST
    manifest = read_json(path) if path.exists() else {}
    version = manifest.get("format_version", FORMAT_VERSION)
    if version not in range(1, FORMAT_VERSION + 1):
        raise InputError(
            f"{path}: these lists have format version {version}, and this Wordsieve reads up to "
            f"format version {FORMAT_VERSION}; upgrade Wordsieve"
        )
    return manifest


def alphabet_of(manifest: Mapping[str, Any], folder: Path, letters: str = "") -> Alphabet:
    """The manifest's alphabet, or else one made of the given letters."""
    letters = manifest.get("alphabet", letters)
    folds, keyboard = manifest.get("folds", {}), manifest.get("keyboard", [])
    sound = (
        isinstance(folds, dict)
        and isinstance(keyboard, list)
        and all(isinstance(text, str) for text in (letters, *keyboard, *folds.values()))
        and all(len(written) == 1 for written in folds)
        and letters.isalpha()
        and len(set(letters)) == len(letters) <= MAX_LETTERS
    )
    if not sound:
        raise InputError(
            f"{folder}: the alphabet must be up to {MAX_LETTERS} distinct letters; "
            f"check {MANIFEST} and letters.csv"
        )
    return Alphabet(letters, folds, tuple(keyboard))
