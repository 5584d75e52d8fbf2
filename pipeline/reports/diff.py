"""What changed between two builds, as data, text or Markdown."""

import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pandas as pd

from pipeline.common.files import rewrite
from pipeline.common.scratch import scratch_folder
from pipeline.editions.finished import Build, open_build
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, quote
from solver.format.manifest import MANIFEST
from solver.format.schema import FLAGS, LISTS

Changes = dict[str, Any]

_TABLES = (*LISTS, "difficulty.csv")
_COMPARED = (MANIFEST, *_TABLES, "evaluation.json", "daily.csv", "editor.json")
_FIGURES = ("opener", "games", "mean", "win6", "worst")
_SHOWN = 20
# Correcting one word shifts every likelihood a little, since they sum to 1. That is not news.
_LIKELIHOOD_STEP = 1.1
_DIFFICULTY_STEP = 0.1  # guesses. A new familiar word moves its neighbours by less.


@contextmanager
def open_side(name: str) -> Iterator[Build]:
    """A folder or a zip, or else `build/` as it stood at a git revision."""
    if Path(name).exists():
        with open_build(Path(name)) as build:
            yield build
        return
    with scratch_folder() as scratch:
        for file in _COMPARED:
            command = ["git", "cat-file", "blob", "--end-of-options", f"{name}:build/{file}"]
            try:
                found = subprocess.run(command, capture_output=True, check=True)
            except (subprocess.CalledProcessError, FileNotFoundError):
                continue
            rewrite(Path(scratch, file), found.stdout)
        if not Path(scratch, "words.csv").exists():
            raise InputError(
                f"{quote(name, 200)} is not a folder, nor a git revision with build/words.csv"
            )
        yield Build(scratch, name)


def compare(old: Build, new: Build) -> Changes:
    for build in (old, new):
        build.note_changes("letters.csv", "evaluation.json")
    before, after = old.ranked(), new.ranked()
    both = before.merge(after, left_index=True, right_index=True, suffixes=("_old", "_new"))

    def changed(column: str) -> pd.DataFrame:
        if f"{column}_old" not in both:
            return pd.DataFrame({"word": [], "old": [], "new": []})
        pair = both[[f"{column}_old", f"{column}_new"]].set_axis(["old", "new"], axis=1)
        return pair[pair["old"] != pair["new"]].sort_index().reset_index()

    def largest_first(frame: pd.DataFrame, size: "pd.Series[Any]") -> list[Any]:
        return frame.loc[size.sort_values(ascending=False, kind="stable").index].to_dict("records")

    moves, chances = changed("score"), changed("likelihood")
    for side in ("old", "new"):
        moves[f"{side}_rank"] = moves["word"].map(both[f"rank_{side}"])
    ratio = chances[["old", "new"]].max(axis=1) / chances[["old", "new"]].min(axis=1)
    return {
        "columns": _columns(old, new),
        "added": sorted(after.index.difference(before.index)),
        "removed": sorted(before.index.difference(after.index)),
        "moves": largest_first(moves, (moves["new"] - moves["old"]).abs()),
        "tiers": changed("tier").to_dict("records"),
        "flags": [{**row, "flag": f} for f in FLAGS for row in changed(f).to_dict("records")],
        "spellings": changed("spelling").to_dict("records"),
        "written": changed("written").to_dict("records"),
        "difficulty": _difficulty(old, new),
        "likelihoods": largest_first(chances, ratio[ratio >= _LIKELIHOOD_STEP]),
        "letters": _letters(old, new),
        "days": _differences("date", _days(old), _days(new)),
        "editor": _differences("weight", _editor(old), _editor(new)),
        "solver": _solver(old, new),
    }


def _columns(old: Build, new: Build) -> list[Changes]:
    """The columns of the word tables that only one side has, unless it is a bare words.csv."""
    if not (old.has("lexicon.csv") and new.has("lexicon.csv")):
        return []
    before, after = (
        {f"{n}: {column}": True for n in _TABLES if side.owns(n) for column in side.table(n)}
        for side in (old, new)
    )
    return _differences("column", before, after)


def _difficulty(old: Build, new: Build) -> list[Changes]:
    before, after = old.difficulty(), new.difficulty()
    moved = (w for w in before if w in after and abs(after[w] - before[w]) >= _DIFFICULTY_STEP)
    return [{"word": word, "old": before[word], "new": after[word]} for word in moved]


def _letters(old: Build, new: Build) -> list[Changes]:
    if not (old.has("letters.csv") and new.has("letters.csv")):
        return []
    before, after = (dict(side.frame("letters.csv").to_numpy().tolist()) for side in (old, new))
    return _differences("letter", before, after)


def _differences(name: str, before: dict[str, Any], after: dict[str, Any]) -> list[Changes]:
    return [
        {name: key, "old": before.get(key), "new": after.get(key)}
        for key in sorted(before | after)
        if before.get(key) != after.get(key)
    ]


def _days(build: Build) -> dict[str, str]:
    if not build.owns("daily.csv"):
        return {}
    return dict(zip(*build.table("daily.csv").values(), strict=True))


def _editor(build: Build) -> dict[str, float]:
    """Its weights to two places, as every new day moves the later ones."""
    kinds = build.json("editor.json").get("weights", {}) if build.owns("editor.json") else {}
    try:
        return {f"{k} {name}": round(w, 2) for k in kinds for name, w in kinds[k].items()}
    except (TypeError, AttributeError):
        raise InputError(f"{build.path('editor.json')}: it is damaged; build it again") from None


def _solver(old: Build, new: Build) -> list[Changes] | None:
    """The figures that changed, or None unless both builds were played."""
    if not all(build.owns("evaluation.json") for build in (old, new)):
        return None
    before, after = old.json("evaluation.json"), new.json("evaluation.json")
    return [
        {"run": run, "figure": figure, "old": before[run].get(figure), "new": now.get(figure)}
        for run, now in after.items()
        if isinstance(now, dict) and isinstance(before.get(run), dict)
        for figure in _FIGURES
        if before[run].get(figure) != now.get(figure)
    ]


def _sections(changes: Changes, alphabet: Alphabet) -> Iterator[tuple[str, list[str]]]:
    upper = alphabet.upper

    def steps(key: str, shape: str) -> list[str]:
        rows = changes[key] or ()
        return [
            shape.format(**row, name=upper(row.get("word", row.get("letter", "")))) for row in rows
        ]

    yield "Words added", [*map(upper, changes["added"])]
    yield "Words removed", [*map(upper, changes["removed"])]
    move = "{name}: score {old} to {new}, rank {old_rank:,} to {new_rank:,}"
    yield "Largest moves", steps("moves", move)
    yield "Tier changes", steps("tiers", "{name}: tier {old} to {new}")
    yield "Flag changes", steps("flags", "{name}: {flag} {old} to {new}")
    yield "Spelling changes", steps("spellings", "{name}: {old} to {new}")
    yield "Written forms", steps("written", "{name}: {old} to {new}")
    yield "Difficulty changes", steps("difficulty", "{name}: {old:.2f} to {new:.2f}")
    yield "Likelihood changes", steps("likelihoods", "{name}: {old:.3g} to {new:.3g}")
    yield "Letter scores", steps("letters", "{name}: {old} to {new}")
    days = ((day["date"], filter(None, (day["old"], day["new"] or "-"))) for day in changes["days"])
    yield "Daily answers", [f"{day}: {' to '.join(map(alphabet.upper, w))}" for day, w in days]
    yield "The editor's weights", steps("editor", "{weight}: {old} to {new}")
    yield "Columns added", [row["column"] for row in changes["columns"] if row["new"]]
    yield "Columns removed", [row["column"] for row in changes["columns"] if row["old"]]
    yield "Solver figures", steps("solver", "{run} {figure}: {old} to {new}")


def report(changes: Changes, alphabet: Alphabet, *, markdown: bool) -> str:
    parts = []
    for title, lines in _sections(changes, alphabet):
        if lines:
            more = [f"and {len(lines) - _SHOWN:,} more"] if len(lines) > _SHOWN else []
            shown = [*lines[:_SHOWN], *more]
            heading = f"{title} ({len(lines):,})"
            if markdown:
                plain = (re.sub(r"[\\`*\[\]<>&\n]", r"\\\g<0>", line) for line in shown)
                parts.append("\n".join([f"## {heading}\n", *(f"- {line}" for line in plain)]))
            else:
                parts.append("\n  ".join([heading, *shown]))
    parts = parts or ["No changes."]
    if changes["solver"] is None:
        parts.append("The solver's figures are not compared, as one side was not evaluated.")
    return "\n\n".join(parts)
