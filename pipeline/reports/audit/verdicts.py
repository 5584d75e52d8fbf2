"""What our lists have against a word, from the build's records. No rule runs here."""

from collections.abc import Collection, Iterator
from typing import Any

import pandas as pd

from pipeline.editions.finished import Build
from pipeline.reports import grounds
from solver.format.schema import FLAGS

Row = dict[Any, Any]
Verdict = tuple[str, str]  # the code of a finding, and its reason

_RECORDED = ("word", "sources", "count", "first_score", "grounds", "overridden", "unfair")
_REFUSALS = {"accepted:token": "name", "accepted:offensive": "offensive"}
_COUNTED = {"corpus", "recent", "signals"}  # the roles of sources that hold typos too


class Verdicts:
    """The records of a game's lists, which `take` gathers one length at a time."""

    def __init__(self) -> None:
        self._records: list[pd.DataFrame] = []
        self._removals: dict[str, Row] = {}
        self._sources: dict[str, Any] = {}

    def take(self, build: Build) -> None:
        build.require_unchanged("record.csv", "changes.csv", "removed.csv")
        self._alphabet = build.alphabet
        self._records.append(build.record(*_RECORDED).filter(_RECORDED))
        self._sources |= {source["id"]: source for source in build.manifest.get("sources", ())}
        removed = build.table("removed.csv", ["word"])["word"]
        changes = build.frame("changes.csv")
        removals = changes[changes["word"].isin(removed)].to_dict("records")
        self._removals |= {change["word"]: change for change in removals}

    def commonness(self) -> "pd.Series[float]":
        """The listed words, commonest first. A final score would put every plural last."""
        record = pd.concat(self._records).dropna(subset="first_score")
        record = record.sort_values(
            ["first_score", "count", "word"], ascending=[False, False, True]
        )
        return record["first_score"].astype(float)

    def on(self, words: Collection[str], listed: pd.DataFrame) -> dict[str, list[Verdict]]:
        """The verdicts on each of the words. `listed` has the flags of the listed ones."""
        records, flags = (
            {row["word"]: row for row in _rows(frame[frame.index.isin(words)].reset_index())}
            for frame in (pd.concat(self._records), listed.filter([*FLAGS, "spelling"]))
        )
        return {
            word: [*self._listed(flags[word], records[word])]
            if word in flags
            else [self._unlisted(word, records.get(word, {}))]
            for word in words
        }

    def _listed(self, word: Row, record: Row) -> Iterator[Verdict]:
        unfair = record["unfair"].split()
        if unfair or not word["base"] or word["offensive"] or word["sensitive"]:
            reasons = grounds.flag_reasons(word, record, self._alphabet)
            for code, flag in _faults(word, unfair):
                ground = reasons.get(flag, {"value": word.get(flag), "reason": None})
                yield code, grounds.said_of_flag(flag, ground)
        if word.get("spelling") in grounds.SPELLINGS:
            yield "spelling", grounds.SPELLINGS[word["spelling"]]

    def _unlisted(self, word: str, record: Row) -> Verdict:
        if change := self._removals.get(word):
            code = "name" if change["rule"] == "names" else "unknown"
            return code, grounds.said_of_change(change)
        sources = grounds.sources_of(record, self._sources)
        roles = {role for s in sources for role in self._sources.get(s["id"], {}).get("roles", ())}
        if "profanity" in roles:
            return "offensive", grounds.said_of_sources(sources)
        if refusal := grounds.refusal(record, self._alphabet):
            code = _REFUSALS.get(record["grounds"], "unknown")
            return code, grounds.said_of_flag("accepted", {"value": False, "reason": refusal})
        reason = grounds.said_of_sources(sources)
        if sources:
            reason = f"{grounds.UNLISTED} {reason}"
        if "names" in roles or any(s["entry"] in ("capital", "name") for s in sources):
            return "name", reason
        return "obscure" if roles - _COUNTED else "unknown", reason


def _faults(word: Row, unfair: list[str]) -> Iterator[tuple[str, str]]:
    """The code of each finding on a listed word, with the flag whose reason explains it."""
    for flag in ("offensive", "sensitive"):
        if word[flag]:
            yield flag, flag
    if "name" in unfair:
        yield "name", "name"
    if "name" in unfair or word["offensive"]:  # it would not help to know more
        return
    if "unaccepted" in unfair and word["familiar"] and "slang" not in unfair:
        yield "name", "accepted"  # common in text, yet in no dictionary
    elif {"unfamiliar", "unaccepted", "slang", "unread", "override"}.intersection(unfair):
        is_only_rare = "unfamiliar" in unfair and word["accepted"] and "slang" not in unfair
        yield "obscure", "familiar" if is_only_rare else "fair"
    if not word["base"]:
        yield "inflected", "base"
    elif "plural" in unfair:
        yield "inflected", "fair"


def _rows(frame: pd.DataFrame) -> list[Row]:
    """As `to_dict("records")` gives them, which is several times slower."""
    columns = {name: frame[name].tolist() for name in frame}
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
