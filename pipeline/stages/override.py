"""Stage: apply the maintainer's corrections, last of all the rules."""

from collections.abc import Mapping
from typing import Any

from pipeline.common.console import note
from pipeline.common.db import Database
from pipeline.sources.overridefile import Override, read_overrides
from pipeline.step import Step
from solver.base.errors import InputError

_FIRST_STEP = 100  # after the recipe's own rules

State = Mapping[str, Any] | None  # a word's row, or None if it is not listed


def run(step: Step) -> None:
    path, upper = step.overrides, step.language.alphabet.upper
    rows = read_overrides(path, step.language, step.takes_unlabelled) if path else []
    # A row that names its language is for the edition of its word's length.
    overrides = [row for row in rows if not row.language or len(row.word) == step.length]
    if misfit := next((row for row in overrides if len(row.word) != step.length), None):
        raise InputError(
            f"{path}, line {misfit.line}: {upper(misfit.word)} does not have {step.length} "
            "letters; correct it, remove the row, or name its language in a column `language`"
        )
    with step.database() as db:
        _, before = _apply(db, [], overrides) if overrides else (0, {})
        listed, after = _apply(db, overrides, overrides)
        if not listed:
            raise InputError(f"{path}: it removes every word; keep at least one")
        changes = []
        for row in overrides:
            if why := _no_effect(row, upper(row.word), before.get(row.word), after.get(row.word)):
                note(f"{path}, line {row.line}: this row no longer changes anything: {why}")
            else:
                changes.append(_change(row, after.get(row.word)))
        db.put("override_changes", "word, step int, rule, score int, reason, flag", changes)
        db.make("recipe/changes")
        db.make("recipe/removed")
        step.save(db, "corrected", "changes", "removed")


def _apply(
    db: Database, applied: list[Override], watched: list[Override]
) -> tuple[int, dict[str, State]]:
    """Make the corrected table. Gives its size, and its rows for the watched words."""
    cells = [
        (row.word, row.action, row.number, row.flag, row.reason, row.spelling) for row in applied
    ]
    db.put("overrides", "word, action, number double, flag, reason, spelling", cells)
    db.make("recipe/corrected")
    ((listed, rows),) = db.run("recipe/overridden", words=[row.word for row in watched])
    return listed, {row["word"]: row for row in rows or ()}


def _no_effect(row: Override, word: str, before: State, after: State) -> str | None:
    """Why an override changes nothing, or None if it changes something."""
    if before is None and after is None:
        return f"{word} is not listed"
    if before is None or after is None:
        return None
    if row.flag in ("fair", "plural", "familiar") and before["unfair"] != after["unfair"]:
        return None  # these can change which exports take the word, and yet keep their value
    if row.flag and before[row.flag] == after[row.flag]:
        return f"{word} is already {'' if after[row.flag] else 'not '}flagged {row.flag}"
    if row.action == "score" and before["score"] == after["score"]:
        return f"{word} already scores {after['score']}"
    if row.action == "add" and before["accepted"] and row.number in (None, before["score"]):
        return f"{word} is already listed and accepted"
    if row.action == "likelihood" and row.number == 1:
        return "its factor is 1"
    return None


def _change(row: Override, after: State) -> tuple[object, ...]:
    """The row for the record. Our words lead the reason, so it cannot start a formula."""
    done = {
        "add": "added as an accepted guess",
        "remove": "removed",
        "score": "score set",
        "likelihood": f"likelihood multiplied by {row.number or 1:g}",
        "flag": f"flagged {row.flag}",
        "unflag": f"no longer flagged {row.flag}",
    }[row.action]
    score = after["score"] if after and row.action in ("add", "score") else None
    turn = _FIRST_STEP + (row.action != "add")
    return row.word, turn, "override", score, f"{done}: {row.reason}", row.flag
