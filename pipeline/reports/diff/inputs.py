"""Comparing what two builds were made from: parameters, sources, judgements and overrides."""

from typing import Any

from pipeline.editions.finished import Build
from pipeline.reports.diff.rows import Row, differences
from solver.base.errors import InputError
from solver.format.manifest import MANIFEST

# What the manifest says of a source that can change the lists. Its credits cannot.
_OF_A_SOURCE = ("release", "sha256", "words_sha256", "roles")


def compare_inputs(old: Build, new: Build) -> dict[str, list[Row] | None]:
    """A kind of input is None unless both builds recorded it."""
    return {
        "parameters": _parameters(old, new),
        "sources": _sources(old, new),
        "judgements": _recorded(old, new, "judgements", "table"),
        "overrides": _overrides(old, new),
    }


def _recorded(old: Build, new: Build, key: str, name: str) -> list[Row] | None:
    before, after = old.manifest.get(key), new.manifest.get(key)
    if isinstance(before, dict) and isinstance(after, dict):
        return differences(name, before, after)
    return None


def _parameters(old: Build, new: Build) -> list[Row] | None:
    """Those of params.yaml, after the settings that come from the language's profile."""
    if (numbers := _recorded(old, new, "parameters", "parameter")) is None:
        return None
    shared = {"language", "alphabet", "rules"} & old.manifest.keys() & new.manifest.keys()
    before, after = ({key: side.manifest[key] for key in shared} for side in (old, new))
    return differences("parameter", before, after) + numbers


def _sources(old: Build, new: Build) -> list[Row] | None:
    before, after = _sources_of(old), _sources_of(new)
    if not (before and after):
        return None
    rows = []
    for name, source in (before | after).items():
        was, now = before.get(name), after.get(name)
        if was and now:  # an earlier release recorded less, which is no change
            keys = [key for key in _OF_A_SOURCE if key in was and key in now]
            was, now = ({key: side[key] for key in keys} for side in (was, now))
        else:
            was, now = (s and {key: s[key] for key in _OF_A_SOURCE if key in s} for s in (was, now))
        if was != now:
            rows.append(
                {"source": name, "title": source.get("title", name), "old": was, "new": now}
            )
    return rows


def _sources_of(build: Build) -> dict[str, dict[str, Any]]:
    try:
        return {source["id"]: source for source in build.manifest.get("sources", ())}
    except (TypeError, KeyError):
        raise InputError(f"{build.label}: {MANIFEST} is damaged; build it again") from None


def _overrides(old: Build, new: Build) -> list[Row] | None:
    """The rows that only one side applied. A row that was edited is removed and then added."""
    if not (old.owns("changes.csv") and new.owns("changes.csv")):
        return None
    before, after = _overrides_of(old), _overrides_of(new)
    rows = [row | {"change": "removed"} for key, row in before.items() if key not in after]
    rows += [row | {"change": "added"} for key, row in after.items() if key not in before]
    return sorted(rows, key=lambda row: row["word"])


def _overrides_of(build: Build) -> dict[tuple[object, ...], Row]:
    table = build.table("changes.csv")
    return {
        (word, score, reason): {"word": word, "score": score, "reason": reason}
        for word, rule, score, reason in zip(*table.values(), strict=True)
        if rule == "override"
    }
