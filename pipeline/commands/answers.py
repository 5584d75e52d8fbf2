"""Which words a game gets as its answers and as its guesses."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

import pandas as pd

from pipeline.common.console import note
from pipeline.outputs.finished import Build
from solver.reader.errors import InputError

DEFAULT_ANSWERS = 2500


@dataclass(frozen=True)
class Wishes:
    count: int | None = None
    inflected: bool = False
    sensitive: bool = False
    guesses: Literal["all", "accepted", "clean"] = "all"


def flagged(build: Build) -> pd.DataFrame:
    """The words, likeliest first, with every flag as true or false."""
    build.path("lexicon.csv")
    words = build.ranked().sort_values(["likelihood", "rank"], ascending=[False, True])
    if "fair" not in words:
        note(f"{build.label} has no flags for sensitive or inflected words; build the lists again")
        record = build.frame("record.csv").set_index("word")[["name", "familiar"]]
        words = words.join(record).fillna({"name": 0, "familiar": 1}).assign(base=1, sensitive=0)
    flags = words.drop(columns=["score", "likelihood", "rank", "tier"]).astype(bool)
    flags["inflected"] = flags["plural"] | (~flags["base"] & build.needs_base)
    flags["decent"] = flags["accepted"] & ~flags[["slang", "name", "offensive"]].any(axis=1)
    by_rule = flags["decent"] & flags["familiar"] & ~(flags["inflected"] | flags["sensitive"])
    flags["fair"] = flags.get("fair", by_rule)
    # No option brings back a word that an override has called unfair.
    flags["decent"] &= flags["fair"] | ~by_rule
    return flags


def choose_answers(words: pd.DataFrame, wishes: Wishes, excluded: Collection[str]) -> list[str]:
    """The likeliest fair words. Others only make up a number that was asked for."""
    words = words[~words.index.isin(excluded)]
    usable = words["decent"] & (~words["sensitive"] | wishes.sensitive)
    usable &= ~words["plural"] | wishes.inflected
    unwanted = words["inflected"] & (not wishes.inflected)
    wanted = words["fair"] | (usable & words["familiar"] & ~unwanted)
    spare = usable & ~wanted
    if (most := int((wanted | spare).sum())) < (wishes.count or 1):
        fix = "lower --answers" if most else "no word is left to be an answer"
        left = " beside the excluded ones" if excluded else ""
        raise InputError(f"these lists have only {most:,} fair or passable words{left}; {fix}")
    count = wishes.count or min(DEFAULT_ANSWERS, int(wanted.sum()) or most)
    padding = words.index[spare][: max(count - int(wanted.sum()), 0)]
    if len(padding):
        forms = ", or inflected forms" if unwanted[padding].any() else ""
        note(f"{len(padding):,} of these answers are words that many players will not know{forms}")
    return list(words.index[words.index.isin([*words.index[wanted][:count], *padding])])


def choose_guesses(words: pd.DataFrame, wishes: Wishes, answers: Collection[str]) -> list[str]:
    allowed = words["accepted"] | (wishes.guesses == "all")
    allowed &= ~words["offensive"] | (wishes.guesses != "clean")
    return sorted({*words.index[allowed], *answers})
