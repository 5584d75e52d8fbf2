"""The two lists that a game needs: fair answers, and generous guesses."""

import re
from collections.abc import Sequence
from pathlib import Path

from pipeline.common.console import note
from pipeline.common.files import require_folder
from pipeline.common.install import Target
from pipeline.common.shuffle import shuffled
from pipeline.ship.answers import Selection, choose_answers, choose_guesses, flagged
from pipeline.ship.finished import Build
from pipeline.ship.formats import WRITERS
from pipeline.ship.receiptless import RECEIPT, exported
from solver.base.errors import InputError
from solver.base.text import read_text
from solver.format.hashes import JOURNAL, SUMS, plain, read_sums
from solver.format.manifest import any_manifest, is_ours
from solver.format.schema import LISTS
from solver.userfiles.choice import split_choice
from solver.userfiles.wordfile import read_words

_NAMES = ("NOTICE.md", *(f"{name}.{end}" for name in ("answers", "guesses") for end in WRITERS))


def export(
    build: Build,
    out: Path,
    selection: Selection,
    seed: str | None,
    suffix: str,
    *,
    exclude: Sequence[Path] = (),
    force: bool = False,
) -> str:
    require_own_folder(out, build)
    build.require_unchanged(*LISTS, "record.csv", "metrics.json", "NOTICE.md")
    words = flagged(build)
    if not build.hashes and sorted(words.index) != sorted(build.table("words.csv")["word"]):
        raise InputError(
            f"{build.label}: words.csv and lexicon.csv hold different words; build the lists again"
        )
    excluded = {word for file in exclude for word in _words_in(file, build, out)}
    answers = choose_answers(words, selection, excluded)
    guesses = choose_guesses(words, selection, answers)
    lists = {"answers": answers if seed is None else shuffled(answers, seed), "guesses": guesses}
    files = {f"{name}.{suffix}": WRITERS[suffix](name, lists[name]).encode() for name in lists}
    files["NOTICE.md"] = plain(build.path("NOTICE.md").read_bytes())
    Target(out, _NAMES, RECEIPT, exported, force, keeps_earlier=True).install(files)
    if not build.manifest.get("offensive_words_known"):
        note("no offensive words are known for this language: read the answers before you use them")
    return f"Wrote {len(answers):,} answers and {len(guesses):,} guesses to {out}"


def _words_in(file: Path, build: Build, out: Path) -> list[str]:
    """Words of any length, so that one list of exclusions serves every game."""
    path, choices = split_choice(file)
    if not path.is_file():
        raise InputError(f"{path}: it is not a file; check the path after --exclude")
    if any((out / name).exists() and path.samefile(out / name) for name in _NAMES):
        raise InputError(f"{path} is an input, and would be overwritten; copy it elsewhere first")
    if not re.search(r"(?m)^[^#\w]*\w", read_text(path, lambda _: None)):  # a new game's is empty
        return []
    return read_words(path, build.alphabet, None, note, refuse="none", choices=choices)


def require_own_folder(out: Path, build: Build) -> None:
    require_folder(out)
    is_release = "lexicon.csv" in read_sums(out / SUMS)
    is_build = is_ours(any_manifest(out)) or (out / JOURNAL).is_file()
    if is_release or is_build or (out.exists() and out.samefile(build.folder)):
        raise InputError(f"{out} holds a build or a release; give --out a folder of its own")
