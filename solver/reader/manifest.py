"""datapackage.json, which says what a folder of lists is."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from solver.reader.alphabet import MAX_LETTERS, Alphabet
from solver.reader.errors import InputError
from solver.reader.textfile import read_text

FORMAT_VERSION = 1
MANIFEST = "datapackage.json"
VERSION = re.compile(r"(0|[1-9][0-9]*)\.(0|[1-9][0-9]*)\.(0|[1-9][0-9]*)")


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


def alphabet_of(manifest: Mapping[str, Any], folder: Path, letters: str) -> Alphabet:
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
