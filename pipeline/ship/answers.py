"""Which words a game gets as its answers and as its guesses."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

import pandas as pd

from pipeline.common.console import note
from pipeline.ship.finished import Build
from solver.base.errors import InputError
from solver.format.schema import FLAGS

DEFAULT_ANSWERS = 2500
Guesses = Literal["all", "accepted", "clean"]


@dataclass(frozen=True)
class Selection:
    """The options of `export` that choose words."""

    count: int | None = None
    inflected: bool = False
    sensitive: bool = False
    guesses: Guesses = "all"


def flagged(build: Build) -> pd.DataFrame:
    """The words, likeliest first, with every flag as true or false."""
    build.path("lexicon.csv")
    words = build.ranked().sort_values(["likelihood", "rank"], ascending=[False, True])
    record = build.record().reindex(words.index)
    if "fair" not in words:
        note(f"{build.label} has no flags for sensitive or inflected words; build the lists again")
        words = words.join(record[["name", "familiar"]]).fillna({"name": 0, "familiar": 1})
        words = words.assign(base=1, sensitive=0)
    flags = words[[flag for flag in FLAGS if flag in words]].astype(bool)
    if build.needs_base:
        flags["inflected"] = ~flags["base"]
    else:  # the plurals that the plural rule missed are plurals all the same
        flags["plural"] |= flags.index.str.endswith("s") & ~(flags["base"] | flags["answer"])
        flags["familiar"] |= record["missed_plural"].fillna(0).astype(bool)
        flags["inflected"] = flags["plural"]
    # No option makes an answer of a word that is not eligible.
    flags["eligible"] = flags["accepted"] & ~flags[["slang", "name", "offensive"]].any(axis=1)
    flags["fair"] = flags.get("fair", flags["eligible"] & flags["familiar"] & ~flags["inflected"])
    is_set = ["fair" in cell.split() for cell in record["overridden"].fillna("")]
    flags.loc[~flags["fair"] & pd.Series(is_set, flags.index), "eligible"] = False
    return flags


def choose_answers(
    words: pd.DataFrame, selection: Selection, excluded: Collection[str]
) -> list[str]:
    """The likeliest fair words. Others only make up a number that was asked for."""
    usable = words["eligible"] & (~words["sensitive"] | selection.sensitive)
    usable &= ~words["plural"] | selection.inflected
    unwanted = words["inflected"] & (not selection.inflected)
    wanted = words["fair"] | (usable & words["familiar"] & ~unwanted)
    kept = ~words.index.isin(excluded)
    first, spare = words.index[wanted & kept], words.index[usable & ~wanted & kept]
    # In a dictionary of jargon nothing is familiar, and then any word will do.
    count = selection.count or min(DEFAULT_ANSWERS, len(first if wanted.any() else spare))
    left = " beside the excluded ones" if excluded else ""
    if not count:
        raise InputError(f"these lists have no fair word{left}; give --answers N to take others")
    if count > (most := len(first) + len(spare)):
        raise InputError(f"these lists have only {most:,} usable words{left}; lower --answers")
    padding = spare[: max(count - len(first), 0)]
    if len(padding):
        forms = ", or inflected forms" if unwanted[padding].any() else ""
        note(f"{len(padding):,} of these answers are words that many players will not know{forms}")
    return list(words.index[words.index.isin([*first[:count], *padding])])


def choose_guesses(
    words: pd.DataFrame, selection: Selection, answers: Collection[str]
) -> list[str]:
    allowed = words["accepted"] | (selection.guesses == "all")
    allowed &= ~words["offensive"] | (selection.guesses != "clean")
    return sorted({*words.index[allowed], *answers})
