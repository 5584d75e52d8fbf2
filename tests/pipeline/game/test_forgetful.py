"""Years of a game whose maker gives each option once, and afterwards only when they remember."""

import json
import tempfile
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import copy_of, lexicon_of, pipeline, replace_in, rows_of

START = date(2027, 1, 1)
# Each option, with the test that a word's row of the lexicon must pass.
RULES = {
    ("--children",): lambda row: row["child"] == "1",
    ("--spelling", "uk"): lambda row: row["spelling"] != "us",
    ("--week",): lambda row: True,
}
EVENTS = ["ban", "ban in a new file", "edit", "extend", "export", "export"]


@pytest.fixture(scope="module")
def few(english, tmp_path_factory):
    """The real lists, cut to a few hundred words so that they are quick to open."""
    folder = copy_of(english, tmp_path_factory.mktemp("few") / "lists")
    lexicon = lexicon_of(english)
    words = {"word", *[*lexicon][:1500:5], *(w for w in lexicon if lexicon[w]["spelling"] != "any")}
    for name in ("words.csv", "lexicon.csv", "record.csv", "difficulty.csv"):
        lines = (folder / name).read_text().splitlines(keepends=True)
        (folder / name).write_text("".join(row for row in lines if row.split(",")[0] in words))
    (folder / "datapackage.json").unlink()  # whose hashes are those of the whole lists
    return folder


def served_by(out):
    if (out / "days").is_dir() or not (out / "answers.txt").exists():
        return [json.loads(path.read_bytes())["word"] for path in sorted(out.glob("days/*"))]
    return (out / "answers.txt").read_text().split()


@settings(max_examples=12)
@given(
    st.randoms(use_true_random=True),
    st.sets(st.sampled_from([*RULES])),
    st.sampled_from(["txt", "days"]),
    st.lists(st.sampled_from(EVENTS), min_size=5, max_size=9),
)
def test_no_served_day_changes_and_no_rule_is_forgotten(few, random, rules, form, events):
    with tempfile.TemporaryDirectory() as scratch:
        game, lexicon = Path(scratch), lexicon_of(few)
        days, out, ban = game / "days.csv", game / "out", game / "banned.txt"
        ban.touch()
        shared = [*sorted(rules - {("--week",)}), ("--exclude", ban), ("--lists", few)]
        own = {
            "calendar": [*shared, ("--start", START), ("--seed", random.random()), *rules],
            "export": [*shared, ("--out", out), ("--format", form)],
        }
        today, length, words, served, banned = START, 12, [], [], set()

        def run(command, *more, remembers=0.3, status=0):
            options = (o for option in own[command] if random.random() < remembers for o in option)
            calendar = ("--out" if command == "calendar" else "--calendar", days)
            return pipeline(command, *calendar, "--today", today, *more, *options, status=status)

        def fixed():
            return (today - START).days + 3

        def keep(*more, **how):
            run("calendar", *more, **how)
            after = [row["word"] for row in rows_of(days)]
            assert after[: min(fixed(), len(words))] == words[: fixed()]
            assert banned.isdisjoint(after[fixed() :])
            for word in set(after) - set(words):
                assert word not in banned and lexicon[word]["fair"] == "1"
                assert all(RULES[rule](lexicon[word]) for rule in rules)
            words[:] = after

        keep("--days", length, remembers=1)
        run("export", remembers=1)
        for number, event in enumerate(events):
            served = served_by(out)
            today += timedelta(random.randrange(3))
            if event == "extend":
                keep("--days", length := length + random.randrange(6))
            elif event == "edit":  # of any day, even one that players have seen
                day, typed = random.randrange(len(words)), f"zzzz{'abcdefghi'[number]}"
                replace_in(days, f",{words[day]}", f",{typed}")
                if day < min(fixed(), len(served)):
                    run("export", status=2)
                    replace_in(days, f",{typed}", f",{words[day]}")
                else:
                    words[day] = typed
                    run("export")
            elif event == "export":
                run("export")
            else:
                banned.add(word := random.choice(words))
                file = ban if event == "ban" else game / f"{number}.txt"
                with file.open("a") as lines:
                    lines.write(f"{word}\n")
                keep(*["--exclude", file] * (file != ban))
                run("export")
            assert served_by(out)[: min(fixed(), len(served))] == served[: fixed()]
