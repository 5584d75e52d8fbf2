"""The two lists that a game needs: fair answers, and generous guesses."""

import tempfile
from pathlib import Path

from pipeline.commands.verify import SUMS
from pipeline.common.console import note
from pipeline.common.files import require_folder
from pipeline.common.install import Target
from pipeline.common.shuffle import shuffled
from pipeline.outputs.finished import Build
from pipeline.outputs.receiptless import SUFFIXES, exported, list_text
from solver.reader.errors import InputError
from solver.reader.hashes import JOURNAL, Hashes, plain, read_sums
from solver.reader.manifest import any_manifest, is_ours
from solver.reader.schema import LISTS

DEFAULT_ANSWERS = 2500
RECEIPT = ".wordsieve-export.sha256"
_NAMES = ("NOTICE.md", *(f"{name}.{end}" for name in ("answers", "guesses") for end in SUFFIXES))


def choose_answers(build: Build, count: int | None) -> list[str]:
    """The likeliest fair words, likeliest first. Unfamiliar ones only make up the number."""
    build.path("lexicon.csv")
    words = build.ranked().join(build.frame("record.csv").set_index("word")[["name", "familiar"]])
    unfair = words[["plural", "offensive", "slang", "name"]].fillna(0).any(axis=1)
    fair = words[(words["accepted"] == 1) & ~unfair]
    if len(fair) < (count or 1):
        raise InputError(f"these lists have only {len(fair):,} fair words; lower --answers")
    fair = fair.sort_values(["likelihood", "rank"], ascending=[False, True])
    familiar = fair["familiar"].fillna(1) == 1
    count = count or min(DEFAULT_ANSWERS, int(familiar.sum()) or len(fair))
    if (short := count - int(familiar.sum())) > 0:
        note(f"{short:,} of these answers are words that many players will not know")
    chosen = familiar.sort_values(ascending=False, kind="stable").index[:count]
    return list(fair.index[fair.index.isin(chosen)])


def export(
    build: Build,
    out: Path,
    count: int | None,
    seed: str | None,
    suffix: str,
    *,
    force: bool = False,
) -> str:
    require_folder(out)
    if _holds_lists(out) or (out.exists() and out.samefile(build.folder)):
        raise InputError(f"{out} holds a build or a release; give --out a folder of its own")
    build.require_unchanged(*LISTS, "record.csv", "NOTICE.md")
    answers, guesses = choose_answers(build, count), sorted(build.frame("words.csv")["word"])
    if not build.hashes and guesses != sorted(build.table("lexicon.csv")["word"]):
        raise InputError(
            f"{build.label}: words.csv and lexicon.csv hold different words; build the lists again"
        )
    lists = {"answers": answers if seed is None else shuffled(answers, seed), "guesses": guesses}
    with tempfile.TemporaryDirectory(prefix="wordsieve-") as scratch:
        for name, words in lists.items():
            Path(scratch, f"{name}.{suffix}").write_bytes(list_text(words, suffix).encode())
        Path(scratch, "NOTICE.md").write_bytes(plain(build.path("NOTICE.md").read_bytes()))
        Target(out, _NAMES, RECEIPT, _vouched, force, adds_up=True).install(Path(scratch))
    if not build.manifest.get("offensive_words_known"):
        note("no offensive words are known for this language: read the answers before you use them")
    return f"Wrote {len(answers):,} answers and {len(guesses):,} guesses to {out}"


def _holds_lists(folder: Path) -> bool:
    is_release = "lexicon.csv" in read_sums(folder / SUMS)
    return is_release or is_ours(any_manifest(folder)) or (folder / JOURNAL).is_file()


def _vouched(folder: Path) -> Hashes:
    """A receipt has the last word, since an edited list may keep our form."""
    return {} if read_sums(folder / RECEIPT) else exported(folder)
