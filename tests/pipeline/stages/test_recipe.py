"""The SQL against a plain-Python recipe, on the real sources and on a miniature."""

import json
import math
import pickle
from collections import Counter

import pytest

from pipeline.common.files import download_folder
from tests.helpers import (
    MINI,
    MINI_INPUTS,
    PARAMS,
    build,
    contents,
    lexicon_of,
    rows_of,
    scores_of,
    set_params,
)


def recipe(counts, accepted, answers, webster=(), slang=(), names=()):
    def five(words):
        return {w for w in map(str.lower, words) if len(w) == 5 and w.isascii() and w.isalpha()}

    accepted = five(accepted) | five(answers)
    listed = accepted | (five(webster) & counts.keys())
    words = (listed | five(slang)) - (five(names) - accepted)
    least, most = (extreme(counts[w] for w in words if w in counts) for extreme in (min, max))
    scores = {}
    for word in words:
        place = math.log(counts.get(word, least) / least) / math.log(most / least)
        score = math.floor(1 + 99 * place + 0.5)
        plural = word[-1] == "s" and word[-2] not in "su" and counts.get(word[:-1], 0) >= 300_000
        if word in answers:
            score = max(score, 25)
        elif plural or word not in listed:
            score = 0
        scores[word] = score
    return sorted(scores.items(), key=lambda item: (-item[1], item[0]))


def letter_recipe(counts):
    totals = Counter(dict.fromkeys("abcdefghijklmnopqrstuvwxyz", 0))
    for word, count in counts.items():
        for letter in word:
            totals[letter] += count
    least, most = min(totals.values()), max(totals.values())
    return {c: math.floor(1 + 99 * (n - least) / (most - least) + 0.5) for c, n in totals.items()}


def source_lines(*names):
    files = (path for name in names for path in (download_folder() / name).iterdir())
    return [line.strip() for path in files for line in path.read_text("utf-8").splitlines()]


def test_the_real_build_follows_the_recipe(english):
    counts = {word: int(count) for word, count in map(str.split, source_lines("corpus"))}
    expected = recipe(
        counts,
        accepted=source_lines("guesses"),
        answers=set(source_lines("answers")),
        webster=pickle.loads((download_folder() / "webster" / "web2.pickle").read_bytes()),
        slang=source_lines("profanity", "safetext"),
        names=[line.split()[0] for line in source_lines("census")],
    )
    assert list(scores_of(english / "words.csv").items()) == expected
    assert scores_of(english / "letters.csv") == letter_recipe(counts)


def test_the_miniature_follows_the_recipe_and_matches_its_reference(mini):
    counts = Counter()
    for row in rows_of(MINI / "corpus.csv"):
        counts[row["word"]] += int(row["count"])
    words, answers = (
        (MINI / name).read_text().split() for name in ("dictionary.txt", "answers.txt")
    )
    assert list(scores_of(mini / "words.csv").items()) == recipe(counts, words, answers)
    assert scores_of(mini / "letters.csv") == letter_recipe(counts)
    assert contents(MINI / "expected").items() < contents(mini).items()


def test_the_figures_match_the_independent_calculation(english):
    metrics = json.loads((english / "metrics.json").read_text())
    expected = {"words": 15689, "names_removed": 563, "plurals": 1949, "slang": 34}
    assert (
        metrics.items() >= (expected | {"lifted_to_floor": 248, "lowest_answer_rank": 3889}).items()
    )
    letters = scores_of(english / "letters.csv")
    assert [letters[letter] for letter in "etasqz"] == [100, 71, 70, 59, 1, 1]
    removed = {row["word"] for row in rows_of(english / "removed.csv")}
    assert removed & {"david", "groff", "peter", "jenny"} == {"david", "groff"}


def test_the_likelihood_is_shared_as_promised(english):
    lexicon = lexicon_of(english)
    chance = {word: float(row["likelihood"]) for word, row in lexicon.items()}

    def mass(flag, value):
        return sum(chance[word] for word, row in lexicon.items() if row[flag] == value)

    assert min(chance.values()) > 0 and sum(chance.values()) == pytest.approx(1, abs=1e-5)
    played = {row["word"] for row in rows_of(english / "daily.csv")}
    favoured = played | {word for word, row in lexicon.items() if row["answer"] == "1"}
    assert len({chance[word] for word in favoured if lexicon[word]["offensive"] == "0"}) == 1
    assert mass("answer", "1") / sum(chance[w] for w in chance.keys() - favoured) > 0.85 / 0.15
    assert mass("accepted", "0") + mass("offensive", "1") < 1e-4
    assert chance["about"] == max(chance.values()) > chance["mixer"] > chance["texas"]
    assert chance["grift"] > chance["books"]
    outside = sorted(chance.keys() - favoured, key=lambda w: -chance[w])
    assert {"kudos", "alias"} < set(outside[:100])
    assert all(lexicon[word]["name"] == "0" for word in outside[:500])


@pytest.mark.slow
def test_a_low_answer_fails_the_real_build_and_only_warns_on_own_files(tmp_path):
    def limited(rank):
        return "--params", set_params(tmp_path / "p.yaml", {"checks.max_answer_rank": rank}, PARAMS)

    out = tmp_path / "out"
    assert "checks.max_answer_rank to null" in build(out, *limited(3), status=1).stderr
    assert not out.exists()
    assert "warning: 4 of the answers rank below 3" in build(out, *limited(3), *MINI_INPUTS).stderr
    for off in (None, False):
        assert "warning" not in build(out, *limited(off), *MINI_INPUTS).stderr
