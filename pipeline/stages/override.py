"""Stage: apply the maintainer's corrections, last of all the rules."""

from collections.abc import Mapping
from typing import Any

from pipeline.common import db as database
from pipeline.common.console import note
from pipeline.common.db import Database
from pipeline.config.job import Job
from pipeline.inputs.overridefile import Override, read_overrides
from solver.reader.errors import InputError

_COLUMNS = {"word": "varchar", "action": "varchar", "number": "double", "flag": "varchar"}
_CHANGES = {
    "word": "varchar",
    "step": "int",
    "rule": "varchar",
    "score": "int",
    "reason": "varchar",
}
_FIRST_STEP = 100  # after the recipe's own rules

State = Mapping[str, Any] | None  # a word's row, or None if it is not listed


def run(job: Job) -> None:
    path = job.overrides
    overrides = read_overrides(path, job.language.alphabet) if path else []
    for row in overrides:
        if len(row.word) != job.length:
            raise InputError(
                f"{path}, line {row.line}: {row.word.upper()} does not have {job.length} letters; "
                "correct it or remove the row"
            )
    with database.stage(job, "scores", "scale", "flags", "rule_changes") as db:
        before = _apply(db, [], overrides) if overrides else {}
        after = _apply(db, overrides, overrides)
        if not db.rows("from corrected limit 1"):
            raise InputError(f"{path}: it removes every word; keep at least one")
        changes = []
        for row in overrides:
            if idle := _why_idle(row, before.get(row.word), after.get(row.word)):
                note(f"{path}, line {row.line}: this row no longer changes anything: {idle}")
            else:
                changes.append(_change(row, after.get(row.word)))
        db.put("override_changes", _CHANGES, changes)
        db.run("create table changes as from rule_changes union all from override_changes")
        db.save("corrected", job.table("corrected"))
        db.save("changes", job.table("changes"))


def _apply(db: Database, applied: list[Override], watched: list[Override]) -> dict[str, State]:
    """Make the corrected table, and give its rows for the words that the overrides name."""
    db.put("overrides", _COLUMNS, [(o.word, o.action, o.number, o.flag) for o in applied])
    db.make("corrected")
    named = "select corrected from corrected where list_contains($words::varchar[], word)"
    return {row["word"]: row for (row,) in db.rows(named, words=[o.word for o in watched])}


def _why_idle(row: Override, before: State, after: State) -> str | None:
    word = row.word.upper()
    if before is None and after is None:
        return f"{word} is not listed"
    if before is None or after is None:
        return None
    if row.flag and before[row.flag] == after[row.flag]:
        return f"{word} is already {'' if after[row.flag] else 'not '}flagged {row.flag}"
    if row.action == "score" and before["score"] == after["score"]:
        return f"{word} already scores {after['score']}"
    if row.action == "add" and before["accepted"] and row.number in (None, before["score"]):
        return f"{word} is already listed and accepted"
    if row.action == "likelihood" and row.number == 1:
        return "its factor is 1"
    return None


def _change(row: Override, after: State) -> tuple[str, int, str, int | None, str]:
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
    step = _FIRST_STEP + (row.action != "add")
    return row.word, step, "override", score, f"{done}: {row.reason}"
