"""datapackage.json, which says what a folder of lists is."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from solver.base.alphabet import MAX_LETTERS, Alphabet
from solver.base.errors import InputError
from solver.base.text import read_text
from solver.format.hashes import Hashes, content_of

FORMAT_VERSION = 1
MANIFEST = "datapackage.json"


def read_json(path: Path) -> dict[str, Any]:
    try:
        value = json.loads(read_text(path, lambda _: None))
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(f"{path}: not valid JSON ({error}); build or fetch it again") from None
    if not isinstance(value, dict):
        raise InputError(f"{path}: not a JSON object; build or fetch it again")
    return value


def is_ours(manifest: Mapping[str, Any]) -> bool:
    """Whether Wordsieve wrote this manifest. Other projects also have a datapackage.json."""
    return manifest.get("name") == "wordsieve" and "format_version" in manifest


def any_manifest(folder: Path) -> dict[str, Any]:
    """The folder's datapackage.json, whoever wrote it, or {} if none can be read."""
    try:
        return read_json(folder / MANIFEST) if (folder / MANIFEST).is_file() else {}
    except InputError:
        return {}


def listed_hashes(manifest: Mapping[str, Any]) -> Hashes:
    """The hash of each file that a manifest lists, if the manifest is Wordsieve's."""
    resources = manifest.get("resources") if is_ours(manifest) else None
    return {
        str(resource.get("path")): {str(resource.get("hash")).removeprefix("sha256:")}
        for resource in (resources if isinstance(resources, list) else ())
        if isinstance(resource, dict)
    }


def read_manifest(folder: Path) -> dict[str, Any]:
    """The folder's manifest, or {} if it has none or another project's.

    One that was made by hand to state an alphabet counts. A newer format is refused.
    """
    path, manifest = folder / MANIFEST, any_manifest(folder)
    if not manifest and b'"name": "wordsieve"' in (content_of(path) or b""):
        # It is ours but damaged, so this raises an error that says where.
        manifest = read_json(path)
    if not (is_ours(manifest) or isinstance(manifest.get("alphabet"), str)):
        return {}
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
