"""Which words a game gets as its answers and as its guesses."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import pandas as pd

from pipeline.common.console import note
from pipeline.common.edition import DEFAULT_ANSWERS
from pipeline.editions.finished import Build
from pipeline.game.rules import Guesses, Spelling
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError
from solver.format.schema import FLAGS, LISTS


@dataclass(frozen=True)
class Selection:
    """The options of `export` and `calendar` that choose answers."""

    inflected: bool = False
    sensitive: bool = False
    spelling: Spelling | None = None  # None means us, except among the user's own answers
    children: bool = False
    base: bool = False
    easier_than: float | None = None
    harder_than: float | None = None
    excluded: frozenset[str] = frozenset()
    added: frozenset[str] = frozenset()  # the answers of --add, which the lists need not have

    def __post_init__(self) -> None:
        if self.base and self.inflected:
            raise InputError("--base leaves out the forms that --inflected adds; give one of them")
        if self.easier_than and self.harder_than and self.easier_than <= self.harder_than:
            raise InputError("no word can be both; set --easier-than above --harder-than")

    @property
    def narrows(self) -> bool:
        limits = (self.easier_than, self.harder_than)
        return bool(self.spelling or self.children or self.base) or limits != (None, None)


def flagged(build: Build) -> pd.DataFrame:
    """The words, likeliest first, with their published flags and the reasons they are `unfair`."""
    build.require_unchanged(*LISTS, "record.csv", "metrics.json", "difficulty.csv", "NOTICE.md")
    build.path("lexicon.csv")
    words = build.ranked().sort_values(["likelihood", "rank"], ascending=[False, True])
    if not build.hashes and sorted(words.index) != sorted(build.table("words.csv")["word"]):
        raise InputError(
            f"{build.label}: words.csv and lexicon.csv hold different words; build the lists again"
        )
    if not build.manifest.get("offensive_words_known"):
        note("no offensive words are known for this language: read the answers before you use them")
    elif not build.manifest.get("answers_read", True):
        note("the answers of this language and length are unread: read them before you use them")
    if "fair" not in words:
        note(f"{build.label} has no flags for sensitive or inflected words; build the lists again")
    flags = pd.DataFrame({"base": 1, "sensitive": 0, **words.filter([*FLAGS])}).astype(bool)
    unfair = build.record("word", "unfair")["unfair"].reindex(words.index, fill_value="")
    has_own = any(source["id"] == "own_answers" for source in build.manifest.get("sources", ()))
    return flags.join(words.filter(["spelling"])).assign(
        written=words.get("written", words.index),
        unfair=unfair,
        own=flags["answer"] & ~unfair.str.contains("override") & has_own,
        difficulty=pd.Series(build.difficulty(), dtype=float),
    )


def fair_but_for(words: pd.DataFrame, *excused: str) -> "pd.Series[bool]":
    """Whether each word is fair, or is unfair only for these reasons."""
    unfair = words["unfair"]
    return unfair.isin([reasons for reasons in unfair.unique() if {*reasons.split()} <= {*excused}])


def unfit(words: pd.DataFrame, selection: Selection) -> dict[str, str]:
    """The words that must not be served, each with the reason. They need not be listed."""
    sensitive = words.index[words["sensitive"] & (not selection.sensitive)]
    reasons = dict.fromkeys(sensitive, "sensitive") | dict.fromkeys(selection.excluded, "excluded")
    return reasons | dict.fromkeys(words.index[words["offensive"]], "offensive")


def candidates(words: pd.DataFrame, selection: Selection) -> tuple[list[str], list[str]]:
    """The words to serve, and those that may make up a number. Both are likeliest first."""
    excused = ["plural", "inflected"] if selection.inflected else []
    excused += ["sensitive"] if selection.sensitive else []
    wanted = fair_but_for(words, *excused)
    usable = fair_but_for(words, *excused, "unfamiliar", "inflected")
    if not wanted.any():  # in a dictionary of jargon nothing is familiar, and any word will do
        wanted = usable
    kept = _passes(words, selection) & ~words.index.isin(selection.excluded)
    groups = [wanted, usable & ~wanted]
    if (own := words["own"]).any():
        fit = ~words.index.isin(unfit(words, selection))
        groups = [own & fit, *(group & ~own for group in groups)]
    first, *spare = (words.index[group & kept].tolist() for group in groups)
    return first, [word for group in spare for word in group]


def pool_of(words: pd.DataFrame, selection: Selection) -> list[str]:
    """What a calendar draws from: the user's own answers, or else all the fair base forms."""
    if not (selection.inflected or words["own"].any()):
        selection = replace(selection, base=True)
    return candidates(words, selection)[0]


def _passes(words: pd.DataFrame, selection: Selection) -> "pd.Series[bool]":
    """Whether each word passes the options that narrow the choice."""
    passes = words["base"] | (not selection.base)
    if "spelling" in words:
        passes &= words["spelling"].isin(["any", selection.spelling or "us"]) | (
            words["own"] & (selection.spelling is None)
        )
    elif selection.spelling in ("uk", "neutral"):
        raise InputError("these lists do not mark spellings; build them again, or drop --spelling")
    if selection.children:
        if "child" not in words or not words["child"].any():
            raise InputError(
                "these lists have no words for children; build English ones, or drop --children"
            )
        passes &= words["child"]
    if selection.easier_than is not None:
        passes &= difficulty_of(words) < selection.easier_than
    if selection.harder_than is not None:
        passes &= difficulty_of(words) > selection.harder_than
    return passes


def difficulty_of(words: pd.DataFrame) -> "pd.Series[float]":
    if words["difficulty"].isna().all():
        raise InputError("these lists give no word a difficulty; build them again")
    return words["difficulty"]


def note_own_left_out(words: pd.DataFrame, selection: Selection, alphabet: Alphabet) -> None:
    reasons, mine = unfit(words, selection), selection.added.union(words.index[words["own"]])
    for reason, fix in (("offensive", ""), ("sensitive", "; --sensitive keeps them")):
        if own := sorted(w for w in mine if reasons.get(w) == reason):
            named = ", ".join(map(alphabet.upper, own))
            note(f"left out of your own answers as {reason}: {named}{fix}")


def choose_answers(words: pd.DataFrame, selection: Selection, count: int | None) -> list[str]:
    """The user's own answers, or else the likeliest fair words. Others only make up a `count`."""
    first, spare = candidates(words, selection)
    if not (count or words["own"].any()):
        of_length = pd.Series(first, dtype=object).groupby([*map(len, first)])
        first, every = of_length.head(DEFAULT_ANSWERS).tolist(), len(first)
        if every > len(first) and (selection.inflected or selection.sensitive):
            note(f"took the likeliest of {every:,} such words; for all, give --answers {every}")
    count = count or len(first)
    left = " beside the excluded ones" if selection.excluded else ""
    left += " with these options" if selection.narrows else ""
    if not count:
        fix = "give --answers N to take others" if spare else "allow more"
        raise InputError(f"these lists have no fair word{left}; {fix}")
    if count > (most := len(first) + len(spare)):
        raise InputError(f"these lists have only {most:,} usable words{left}; lower --answers")
    chosen = words[words.index.isin([*first, *spare][:count])]
    added = chosen[~chosen.index.isin(first)]
    if len(added) and words["own"].any():
        note(f"{len(added):,} of these answers are not your own")
    is_form = added["unfair"].str.contains("plural|inflected") & (not selection.inflected)
    if poor := (is_form | added["unfair"].str.contains("unfamiliar")).sum():
        forms = ", or inflected forms" if is_form.any() else ""
        note(f"{poor:,} of these answers are words that many players will not know{forms}")
    return list(chosen.index)


def choose_guesses(
    words: pd.DataFrame, guesses: Guesses, also: Collection[str], *, children: bool = False
) -> list[str]:
    """`also` holds the words that the game must accept in any case, such as its answers."""
    allowed = words["accepted"] | (guesses == "all")
    if guesses == "clean":
        allowed &= ~words["offensive"] & ~(words["sensitive"] & children)
    return sorted({*words.index[allowed], *also})
