"""Recognising an export of Wordsieve 1.0, which left no receipt (list of hashes), by content."""

import json
from pathlib import Path

from pipeline.game.formats import WRITERS
from solver.format.hashes import Hashes, content_of, hashes_of, plain, read_sums

RECEIPT = ".wordsieve-export.sha256"
NOTICE_START = "# Notice for Wordsieve"


def exported(folder: Path) -> Hashes:
    """The hashes of the folder's files that are exactly as such an export would write them."""
    notice = _text(folder / "NOTICE.md")
    if read_sums(folder / RECEIPT) or not notice.startswith(NOTICE_START):
        return {}
    # Ours ends in an indented licence, so any other end is the user's addition.
    notices = ["NOTICE.md"] if notice.rstrip().splitlines()[-1].startswith("    ") else []
    names = []
    for suffix in ("txt", "json"):  # every later format comes with a receipt
        answers, guesses = (folder / f"{name}.{suffix}" for name in ("answers", "guesses"))
        listed = _words(guesses)
        if listed and listed == sorted(listed) and answers.exists():
            names += [*notices, guesses.name]
            if (chosen := _words(answers)) and set(chosen) <= set(listed):
                names.append(answers.name)
    return {name: hashes_of(folder / name) for name in names}


def _text(path: Path) -> str:
    return plain(content_of(path) or b"").decode(errors="replace")


def _words(path: Path) -> list[str]:
    """A file's words if an export could have written it, and otherwise none."""
    text, suffix = _text(path), path.suffix[1:]
    try:
        words = json.loads(text) if suffix == "json" else text.split()
    except (ValueError, RecursionError):
        return []
    is_ours = (
        isinstance(words, list)
        and all(isinstance(word, str) and word.isalpha() and word == word.lower() for word in words)
        and len(set(map(len, words))) == 1
        and len(set(words)) == len(words)
        and text == WRITERS[suffix](path.stem, words)
    )
    return words if is_ours else []
