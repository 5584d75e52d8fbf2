"""The two lists that a game needs: fair answers, and generous guesses."""

import shutil
import tempfile
from pathlib import Path

from pipeline.common.console import note
from pipeline.common.files import install, json_text, require_folder
from pipeline.common.shuffle import shuffled
from pipeline.outputs.finished import Build
from solver.reader.errors import InputError
from solver.reader.manifest import MANIFEST

DEFAULT_ANSWERS = 2500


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


def export(build: Build, out: Path, count: int | None, seed: str | None, suffix: str) -> str:
    require_folder(out)
    if (out / MANIFEST).exists():
        raise InputError(f"{out} holds a build or a release; give --out a folder of its own")
    answers = choose_answers(build, count)
    lists = {
        "answers": answers if seed is None else shuffled(answers, seed),
        "guesses": sorted(build.frame("words.csv")["word"]),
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
