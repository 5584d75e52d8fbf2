"""Comparing the words of two builds. Each list of changes has its commonest word first."""

from functools import cached_property
from typing import Any

import pandas as pd

from pipeline.editions.finished import Build
from pipeline.reports.diff.rows import Row
from pipeline.reports.grounds import flag_reasons
from solver.format.schema import FLAGS

# Correcting one word shifts every likelihood a little, since they sum to 1. That is not news.
_LIKELIHOOD_STEP = 1.1
_DIFFICULTY_STEP = 0.1  # guesses. A new familiar word moves its neighbours by less.


class _Side:
    def __init__(self, build: Build) -> None:
        self.build, self.words = build, build.ranked()
        self.record = pd.DataFrame(columns=["first_score", "count"])
        if build.owns("record.csv") and build.has("lexicon.csv"):
            read = ("word", "first_score", "count", "grounds", "overridden", "unfair")
            self.record = build.record(*read)

    def commonness(self) -> pd.DataFrame:
        """The corpus's own figures where they are recorded, since a plural's final score is 0."""
        figures = self.record[["first_score", "count"]].reindex(self.words.index).astype("Float64")
        return figures.fillna({"first_score": self.words["score"], "count": 0})

    def having(self, flag: str) -> set[str]:
        return set(self.words.index[self.words[flag] == 1])

    def why_no_answer(self, word: str) -> str:
        if word not in self.words.index:
            why = self._removed.get(word)
            return f"it was removed ({why})" if why else "it is no longer listed"
        if word not in self.record.index or not self.record.at[word, "unfair"]:
            return "these lists record no reason"
        flags, record = (dict(table.loc[word]) for table in (self.words, self.record))
        return str(flag_reasons(flags, record, self.build.alphabet)["fair"]["reason"])

    @cached_property
    def _removed(self) -> dict[str, str]:
        table = self.build.table("removed.csv") if self.build.owns("removed.csv") else {}
        return dict(zip(table.get("word", ()), table.get("reason", ()), strict=True))


def compare_words(old: Build, new: Build) -> dict[str, Any]:
    before, after = _Side(old), _Side(new)
    order = _commonest_first(before, after)
    was, now = set(before.words.index), set(after.words.index)
    kept = pd.Index([word for word in order if word in was and word in now], name="word")
    both = before.words.loc[kept].merge(after.words, on="word", suffixes=("_old", "_new"))

    def changed(column: str) -> pd.DataFrame:
        if f"{column}_old" not in both:
            return pd.DataFrame({"word": [], "old": [], "new": []})
        pair = both[[f"{column}_old", f"{column}_new"]].set_axis(["old", "new"], axis=1)
        return pair[pair["old"] != pair["new"]].reset_index()

    def in_order(words: set[str]) -> list[str]:
        return sorted(words, key=order.__getitem__)

    def gained_and_lost(flag: str) -> dict[str, list[Any]] | None:
        if flag not in before.words or flag not in after.words:
            return None
        had, has = before.having(flag), after.having(flag)
        return {"gained": in_order(has - had), "lost": in_order(had - has)}

    if answers := gained_and_lost("fair"):
        answers["lost"] = [{"word": w, "reason": after.why_no_answer(w)} for w in answers["lost"]]
    moves, chances = changed("score"), changed("likelihood")
    for side in ("old", "new"):
        moves[f"{side}_rank"] = moves["word"].map(both[f"rank_{side}"])
    ratio = chances[["old", "new"]].max(axis=1) / chances[["old", "new"]].min(axis=1)
    flags: list[Any] = [row | {"flag": f} for f in FLAGS for row in changed(f).to_dict("records")]
    return {
        "answers": answers,
        "guesses": gained_and_lost("accepted"),
        "added": in_order(now - was),
        "removed": in_order(was - now),
        "moves": _largest_first(moves, (moves["new"] - moves["old"]).abs()),
        "tiers": changed("tier").to_dict("records"),
        "flags": sorted(flags, key=lambda row: order[row["word"]]),
        "spellings": changed("spelling").to_dict("records"),
        "written": changed("written").to_dict("records"),
        "difficulty": _difficulty(old, new, order),
        "likelihoods": _largest_first(chances, ratio[ratio >= _LIKELIHOOD_STEP]),
    }


def _commonest_first(before: _Side, after: _Side) -> dict[str, int]:
    """Each word's place, by the newer side's corpus if that side lists the word."""
    figures = after.commonness().combine_first(before.commonness()).sort_index()
    ranked = figures.sort_values(["first_score", "count"], ascending=False)
    return {word: place for place, word in enumerate(ranked.index)}


def _largest_first(frame: pd.DataFrame, size: "pd.Series[Any]") -> list[Any]:
    return frame.loc[size.sort_values(ascending=False, kind="stable").index].to_dict("records")


def _difficulty(old: Build, new: Build, order: dict[str, int]) -> list[Row]:
    before, after = old.difficulty(), new.difficulty()
    shared = (word for word in order if word in before and word in after)
    moved = (word for word in shared if abs(after[word] - before[word]) >= _DIFFICULTY_STEP)
    return [{"word": word, "old": before[word], "new": after[word]} for word in moved]
