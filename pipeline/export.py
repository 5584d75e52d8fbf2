"""The two lists that a game needs: fair answers, and generous guesses."""

import shutil
import tempfile
from pathlib import Path

from pipeline.common.console import note
from pipeline.common.files import install, json_text, require_folder
from pipeline.common.shuffle import shuffled
from pipeline.published import Build
from solver.reader.errors import InputError
from solver.reader.package import MANIFEST

DEFAULT_ANSWERS = 2500


def fair_words(build: Build) -> list[str]:
    """The words that a player could not complain of, likeliest first."""
    build.path("lexicon.csv")
    words = build.ranked().join(build.table("record.csv").set_index("word")["name"])
    unfair = words[["plural", "offensive", "slang", "name"]].fillna(0).any(axis=1)
    fair = words[(words["accepted"] == 1) & ~unfair]
    return list(fair.sort_values(["likelihood", "rank"], ascending=[False, True]).index)


def export(build: Build, out: Path, count: int | None, seed: str | None, suffix: str) -> str:
    require_folder(out)
    if (out / MANIFEST).exists():
        raise InputError(f"{out} holds a build or a release; give --out a folder of its own")
    fair = fair_words(build)
    if len(fair) < (count or 1):
        raise InputError(f"these lists have only {len(fair):,} fair words; lower --answers")
    answers = fair[: count or DEFAULT_ANSWERS]
    lists = {
        "answers": answers if seed is None else shuffled(answers, seed),
        "guesses": sorted(build.table("words.csv")["word"]),
    }
    with tempfile.TemporaryDirectory(prefix="wordsieve-") as scratch:
        for name, words in lists.items():
            text = json_text(words) if suffix == "json" else "\n".join(words) + "\n"
            Path(scratch, f"{name}.{suffix}").write_bytes(text.encode())
        shutil.copyfile(build.path("NOTICE.md"), Path(scratch, "NOTICE.md"))
        install(Path(scratch), out)
    if not build.manifest.get("offensive_words_known"):
        note("no offensive words are known for this language: read the answers before you use them")
    return f"Wrote {len(answers):,} answers and {len(lists['guesses']):,} guesses to {out}"
