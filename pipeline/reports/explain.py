"""Why a word has its score, flags and likelihood, from the build's records. No rule runs here."""

import difflib
import textwrap
from collections.abc import Iterator
from typing import Any

import pandas as pd

from pipeline.editions.finished import Build
from pipeline.reports import grounds
from pipeline.reports.grounds import EXPLAINED
from solver import load_lists
from solver.base.errors import listed as in_a_row
from solver.format.cells import Effect
from solver.format.schema import FLAGS

Story = dict[str, Any]  # what `explain --json` prints for one word

_BANDS = {1: "a little", 2: "clearly", 3: "strongly"}
# Each signal in words. Any other is named by its source's title.
_EVIDENCE = {
    "corpus": "how often the corpus has it",
    "recent": "how often recent text has it",
    "s_form": "being an inflection in -s",
    "verb_form": "being a verb's -ed or -ing form",
    "base_form": "being a base form in the lemma table",
    "scrabble": "being a Scrabble word",
    "webster": "being in Webster's",
    # A bar comes before the words for lacking the signal, where "not" alone would read badly.
    "ends_er": "its -er ending|not ending in -er",
    "ends_y": "its -y ending|not ending in -y",
    "inflection": "being in the lemma table, as an inflection|not being an inflection",
    "everyday": "its entry in the everyday dictionary|having no entry in the everyday dictionary",
    "norms": "being a word that most people know|not being in the list of well-known words",
    "capitalised": "its capitalised dictionary entry|having no capitalised entry",
    "first_name": "being a first name in the census|not being a first name",
    "surname": "being a surname in the census|not being a surname",
    "slang": "being on a slang list|being on no slang list",
    # The first lists' model went by endings alone.
    "ends_s": "its -s ending|not ending in a plural's -s",
    "ends_ed": "its -ed ending|not ending in -ed",
}
_AT_ONCE = ("accepted", "offensive", "name")  # these are named first, and again with any reason


class Explainer:
    def __init__(self, build: Build) -> None:
        build.note_changes("record.csv", "changes.csv", "model.json", "daily.csv", "difficulty.csv")
        self.build, self.alphabet = build, build.alphabet
        self.words = build.ranked()
        self.record = build.record()
        self.changes = build.frame("changes.csv")
        self.difficulty = build.difficulty()
        has_history = build.owns("daily.csv")
        self.built_on = set(build.table("daily.csv")["word"] if has_history else ())
        self.days = load_lists(build.folder).days if has_history else {}  # with the user's own
        model = build.json("model.json")
        self.weights = model.get("weights", {})
        self.by_flags = model.get("method") == "score and flags"
        self.sources = {source["id"]: source for source in build.manifest.get("sources", ())}
        build.path("lexicon.csv")

    def story(self, typed: str) -> Story:
        word = self.alphabet.fold(typed)
        record = _row(self.record, word)
        changes = self.changes[self.changes["word"] == word].drop(columns="word")
        story: Story = {
            "word": word,
            "status": "removed" if len(changes) else "unlisted" if record else "unknown",
            "sources": grounds.sources_of(record, self.sources),
            "count": record.get("count"),
            "first_score": record.get("first_score"),
            "changes": changes.to_dict("records"),
            "played": sorted(str(day) for day, answer in self.days.items() if answer == word),
        }
        if not (listed := _row(self.words, word)):
            length = len(self.words.index[0])
            near = difflib.get_close_matches(word[: 2 * length], self.words.index, n=40, cutoff=0.6)
            near.sort(key=lambda other: (-_likeness(word, other), self.words["rank"][other]))
            story["refused"] = grounds.refusal(record, self.alphabet)
            return story | {"fault": self.alphabet.fault(word, length), "near": near[:5]}
        chances, effects = self.words["likelihood"], map(self._effect, record.get("effects", ()))
        if "fair" not in listed:  # the first lists have one more flag, in the record
            listed["name"] = record.get("name")
        return story | {
            "status": "listed",
            **{key: listed[key] for key in ("score", "rank", "tier", "likelihood")},
            "flags": [flag for flag in FLAGS if listed.get(flag)],
            "grounds": grounds.flag_reasons(listed, record, self.alphabet),
            "category": record.get("category") or None,
            "spelling": listed.get("spelling"),
            "written": listed.get("written", word),
            "difficulty": self.difficulty.get(word),
            "likelihood_rank": int((chances > listed["likelihood"]).sum()) + 1,
            "likelihood_from": self._basis(listed, word in self.built_on),
            "effects": sorted(effects, key=lambda effect: -effect["band"]),
        }

    def _effect(self, effect: Effect) -> Story:
        title = self.sources.get(effect.feature, {}).get("title", effect.feature)
        being = "its figure" if f"{effect.feature}_squared" in self.weights else "being"
        present, _, absent = _EVIDENCE.get(effect.feature, f"{being} in {title}").partition("|")
        if effect.feature == "recent" and "wordfreq" in self.sources:
            present += ", according to wordfreq"
        return {
            "feature": "not_" * effect.lacking + effect.feature,
            "band": effect.band,
            "effect": f"{'raised' if effect.band > 0 else 'lowered'} {_BANDS[abs(effect.band)]}",
            "evidence": (absent or f"not {present}") if effect.lacking else present,
        }

    def _basis(self, listed: Story, played: bool) -> str:
        if not self.weights:
            return "score and flags" if self.by_flags else "score"
        if played and not (listed["answer"] or listed["offensive"]):
            return "past answer"
        if listed["offensive"] or not listed["accepted"]:
            return "model, cut down"
        if listed["answer"]:
            return "answer list"
        return "model, as a name" if listed["name"] and "fair" in listed else "model"

    def text(self, story: Story) -> str:
        lines = (
            textwrap.fill(s, 88, initial_indent="  ", subsequent_indent="    ")
            for s in self._sentences(story)
        )
        name = self.alphabet.upper(story["word"])
        return "\n".join([name if name.isprintable() else repr(name), *lines])

    def _sentences(self, story: Story) -> Iterator[str]:
        if story.get("written", story["word"]) != story["word"]:
            yield f"It is written {story['written']}."
        if story.get("fault"):
            yield grounds.said_of_fault(story["fault"])
        yield grounds.said_of_sources(story["sources"])
        if story["played"]:
            yield f"It was the daily answer on {in_a_row(story['played'])}."
        if story["status"] == "unlisted":
            yield grounds.UNLISTED
        if story.get("refused"):
            yield grounds.said_of_flag("accepted", {"value": False, "reason": story["refused"]})
        if story["status"] == "listed":
            yield f"{self._count(story)}, which gives it a first score of {story['first_score']}."
        elif story["count"]:
            yield f"{self._count(story)}."
        for change in story["changes"]:
            yield grounds.said_of_change(change)
        if story["status"] == "listed":
            yield from self._rank_and_flags(story)
        elif story["status"] != "removed" and story["near"]:
            yield f"Near spellings: {', '.join(map(self.alphabet.upper, story['near']))}."

    def _count(self, story: Story) -> str:
        if story["count"]:
            return f"The corpus counts it {story['count']:,} times"
        if any(source["id"] == "wordfreq" for source in story["sources"]):
            return "It has an unpublished count from wordfreq"
        return "The corpus lacks it"

    def _rank_and_flags(self, story: Story) -> Iterator[str]:
        yield (
            f"Its final score is {story['score']}: rank {story['rank']:,} of "
            f"{len(self.words):,}, in tier {story['tier']}."
        )
        flags = [FLAGS[f].label for f in story["flags"] if f not in EXPLAINED or f in _AT_ONCE]
        if {"plural", "fair"} <= {*story["flags"]}:  # the rule was wrong, as its reason will say
            flags.remove(FLAGS["plural"].label)
        if "accepted" not in story["flags"]:
            flags.insert(0, "not an accepted guess")
        if story["category"] and "offensive" in story["flags"]:
            flags[flags.index("offensive")] += f" (category: {story['category']})"
        yield f"It is {' and '.join(flags)}."
        for flag, ground in story["grounds"].items():
            if ground["reason"]:
                yield grounds.said_of_flag(flag, ground)
        if story["spelling"] in grounds.SPELLINGS:
            yield grounds.SPELLINGS[story["spelling"]]
        if guesses := story["difficulty"]:
            easier = sum(other < guesses for other in self.difficulty.values())
            yield (
                f"Difficulty: people need an estimated {guesses:.2f} guesses, more than for "
                f"{easier * 100 // len(self.difficulty)}% of the familiar words."
            )
        basis = {
            "score": "It is derived from the score.",
            "score and flags": (
                "It is derived from the score, and is lower for a word that is inflected, "
                "unfamiliar, a name, offensive or not accepted. The very commonest words, which "
                "are mostly grammar, are held back a little."
            ),
            "answer list": "Every word on the answer list has the same chance.",
            "past answer": "A past answer is as likely as a word on the answer list.",
            "model": "A statistical model of the original answers gives that chance.",
            "model, cut down": "It is cut to a tiny share, as it is offensive or not accepted.",
            "model, as a name": "It comes from the model, and is cut down, as the word is a name.",
        }[story["likelihood_from"]]
        equals = int((self.words["likelihood"] == story["likelihood"]).sum())
        yield (
            f"Its chance of being a day's answer is 1 in {1 / story['likelihood']:,.0f} "
            f"(rank {story['likelihood_rank']:,}{', in a tie' * (equals > 1)}). {basis}"
        )
        for effect in story["effects"] if story["likelihood_from"].startswith("model") else ():
            yield f"{effect['effect'].capitalize()} by {effect['evidence']}."


def _row(frame: pd.DataFrame, word: str) -> Story:
    rows = frame.loc[[word]].to_dict("records") if word in frame.index else [{}]
    return {str(column): value for column, value in rows[0].items()}


def _likeness(word: str, other: str) -> float:
    return difflib.SequenceMatcher(None, word, other).ratio() + (sorted(word) == sorted(other))
