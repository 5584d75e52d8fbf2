import csv
import io
import json
import random
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from pipeline.reports.audit.entries import entries_of, lengths_of
from solver.base.alphabet import Alphabet
from tests.helpers import FORMAT_1, RELEASE_2, contents, lexicon_of, pipeline

GOOD = ["crane", "slate", "moist", "pivot", "about", "house", "mound", "tiger"]


@pytest.fixture
def file(tmp_path):
    def write(name, content):
        text = content if isinstance(content, str) else "".join(f"{w}\n" for w in content)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def audit(english):
    def run(*args, status=None, form="json"):
        done = pipeline("audit", *args, "--lists", english, "--format", form, status=status)
        return json.loads(done.stdout) if form == "json" else done.stdout

    return run


def found(report):
    return [(f["word"], f["line"], f["level"], f["code"]) for f in report["findings"]]


def test_each_kind_is_found_on_its_line_the_worst_first_and_nothing_changes(audit, file, tmp_path):
    words = str.split(
        "crane boxes colour fibre paris pupal slave crane zzzzq cr4ne bitch david hosue"
    )
    source = "// crane is first\nexport const WORDS = [\n" + "".join(f"  '{w}',\n" for w in words)
    answers = file("wordlist.ts", source + "]\n")
    before = contents(tmp_path)
    report = audit(answers, status=1)
    assert report["words"] == len(words) and contents(tmp_path) == before
    assert found(report) == [
        ("bitch", 13, "error", "offensive"),
        ("colour", 5, "error", "unplayable"),
        ("cr4ne", 12, "error", "unplayable"),
        ("zzzzq", 11, "error", "unknown"),
        ("hosue", 15, "error", "unknown"),
        ("crane", 10, "error", "duplicate"),
        ("slave", 9, "warning", "sensitive"),
        ("paris", 7, "warning", "name"),
        ("david", 14, "warning", "name"),
        ("pupal", 8, "warning", "obscure"),
        ("boxes", 4, "note", "inflected"),
        ("fibre", 6, "note", "spelling"),
    ]


def test_the_reasons_are_those_of_explain(audit, file, english):
    words = str.split("boxes fibre paris pupal slave zzzzq bitch david didnt obama xxiii")
    report = audit(file("a.txt", [*GOOD, *words]))
    assert {finding["word"] for finding in report["findings"]} == {*words}
    for finding in report["findings"]:
        told = " ".join(pipeline("explain", finding["word"], "--lists", english).stdout.split())
        assert all(sentence in told for sentence in finding["reason"].split(". "))


@pytest.mark.parametrize(
    ("word", "fail_on", "status"),
    [
        ("boxes", "warning", 0),
        ("paris", "error", 0),
        ("paris", "warning", 1),
        ("qzqzq", "error", 1),
    ],
)
def test_the_exit_status(audit, file, word, fail_on, status):
    assert found(audit(file("a.txt", [word]), "--fail-on", fail_on, status=status))[0][0] == word


def test_the_original_answers_have_no_error_and_those_that_were_dropped_have_findings(
    audit, file, english
):
    answers = sorted(word for word, row in lexicon_of(english).items() if row["answer"] == "1")
    report = audit(file("a.txt", answers), status=0)
    dropped = {"agora", "pupal", "lynch", "fibre", "slave", "wench", "fetus"}
    assert dropped <= {finding["word"] for finding in report["findings"]}
    assert report["order"] == "alphabetical" and not {*report["replacements"]} & {*answers}
    assert {lexicon_of(english)[word]["fair"] for word in report["replacements"][:3]} == {"1"}


def test_an_answer_that_the_guesses_lack_and_the_everyday_words_that_they_lack(
    audit, file, english
):
    lacking = {"pivot", "years", "which", "laser", "aahed", "bitch", "paris"}
    guesses = file("g.txt", [word for word in lexicon_of(english) if word not in lacking])
    report = audit(file("a.txt", GOOD), "--guesses", guesses, status=1)
    assert found(report) == [("pivot", 4, "error", "unguessable")]
    assert report["missing_guesses"] == ["which", "years", "laser", "pivot"]
    assert report["guesses_joined"] is False and "which" not in report["replacements"]


def test_a_game_that_joins_its_two_files_has_no_unguessable_answer(audit, file, english):
    guesses = file("g.txt", [w for w in lexicon_of(english) if w not in {*GOOD[1:], "laser"}])
    report = audit(file("a.txt", GOOD), "--guesses", guesses, status=0)
    assert (found(report), report["missing_guesses"]) == ([], ["laser"])
    assert "joins the two" in audit(file("a.txt", GOOD), "--guesses", guesses, form="text")


def test_the_keepers_decisions_silence_findings_and_are_counted(audit, file):
    answers = file("a.txt", [*GOOD, "zzzzq", "paris", "bitch", "slave"])
    accept, exclude = file("ok.txt", ["ZZZZQ", "paris"]), file("no.txt", ["bitch", "other"])
    report = audit(answers, "--accept", accept, "--exclude", exclude, status=0)
    assert found(report) == [("slave", 12, "warning", "sensitive")] and report["silenced"] == 3
    assert "other" in audit(answers)["replacements"] and "other" not in report["replacements"]


def test_order_is_told_only_where_there_is_one(audit, file, english):
    by_score = [word for word, row in lexicon_of(english).items() if row["fair"] == "1"][::9]
    mixed = random.Random(0).sample(by_score, len(by_score))
    orders = [by_score, sorted(by_score, reverse=True), [*sorted(mixed[5:]), *mixed[:5]], mixed]
    told = [audit(file("a.txt", words))["order"] for words in [*orders, sorted(GOOD)]]
    assert told == ["frequency", "alphabetical", "alphabetical", None, None]


def days(*words, first=date(2027, 1, 1)):
    return "date,word\n" + "".join(f"{first + timedelta(n)},{w}\n" for n, w in enumerate(words))


def test_days_to_come_are_first_and_only_they_can_fail(audit, file):
    calendar = file("days.csv", days("bitch", "crane", "", "paris", "slate"))
    report = audit(calendar, "--today", "2027-01-02", status=0)
    assert [(f["word"], f["date"]) for f in report["findings"]] == [
        ("paris", "2027-01-04"),
        ("bitch", "2027-01-01"),
    ]
    assert report["days_left"] == 3 and "There is no word for 2027-01-03." in report["remarks"]
    assert audit(calendar, "--today", "2027-01-01", status=1)["days_left"] == 4
    assert audit(calendar, "--today", "2028-01-01", status=1)["days_left"] == 0


def test_a_banned_word_to_come_and_a_day_with_two_words_are_named(audit, file):
    calendar = file("days.csv", days("bitch", "crane") + "2027-01-02,slate\n")
    report = audit(calendar, "--exclude", file("no.txt", ["bitch"]), "--today", "2027-01-01")
    assert report["remarks"][1:] == [
        "There are several words for 2027-01-02.",
        "Words that you have banned are still to come: BITCH on 2027-01-01.",
    ]


def test_an_empty_item_cannot_be_played(audit, file):
    report = audit(
        file("a.js", "const WORDS = [\n'crane',\nnull,\n'',\n'slate', 'moist']"), status=1
    )
    assert [(line, code) for _, line, _, code in found(report)] == [
        (3, "unplayable"),
        (4, "unplayable"),
    ]


def test_a_list_in_order_gets_its_days_from_its_start(audit, file):
    listed = file("a.json", json.dumps(["zzzzq", *GOOD]))
    said = audit(listed, "--start", "2027-01-01", "--today", "2027-01-03", form="text", status=0)
    assert "7 days of words are left: the last is for 2027-01-09." in said


def test_a_calendars_settings_silence_what_they_allow_but_its_guesses_excuse_no_answer(
    file, english
):
    file("ours.txt", ["zorbs", "jimmy"]), file("guesses.txt", ["qzqzq", "paris", "bitch"])
    file("banned.txt", ["pupal"])
    words = str.split("zorbs jimmy qzqzq paris bitch pupal slave boxes fibre fiber")
    calendar = file("days.csv", days(*words))
    file(
        "days.toml",
        f"lists = {json.dumps(str(english))}\nsensitive = true\ninflected = true\nspelling = 'uk'\n"
        "add = 'ours.txt'\naccept = 'guesses.txt'\nexclude = 'banned.txt'\n",
    )
    before = contents(calendar.parent)
    done = pipeline("audit", calendar, "--format", "json", "--today", "2027-01-01", status=1)
    assert [f["word"] for f in json.loads(done.stdout)["findings"]] == ["bitch", "paris", "fiber"]
    assert contents(calendar.parent) == before


def test_a_list_in_another_language_gets_one_message(file):
    words = str.split("perro nieve hueso señal mujer noche queso fuego crane")
    done = pipeline("audit", file("a.txt", words), status=2)
    assert "the language is probably wrong" in done.stderr and not done.stdout


@pytest.mark.parametrize("day", ["0{}/02/2027", "4638{}"])
def test_dates_that_cannot_be_read_for_sure_are_refused(file, day):
    listed = file("a.csv", ["date,word", *(f"{day.format(n)},{GOOD[n]}" for n in (1, 2, 3))])
    assert "line 2: no date can be read" in pipeline("audit", listed, status=2).stderr


HOSTILE = ["=1+1", "@user", "<b>x</b>", "a`b|c", "[x](y)", "a;=2+2", "\x1b[2Jx"]


def test_the_users_words_stay_text(audit, file):
    answers = file("_a_.json", json.dumps([*GOOD, "slant", "trace", "crate", "stare", *HOSTILE]))
    page = MarkdownIt("commonmark").render(audit(answers, form="markdown"))
    assert "<code>'&lt;b&gt;x&lt;/b&gt;'</code>" in page and "<code>'a`b|c'</code>" in page
    assert not any(tag in page for tag in ("<b>", "<a ", "<em>"))
    assert "\x1b" not in audit(answers, form="text")
    rows = [*csv.DictReader(io.StringIO(audit(answers, form="csv")))]
    assert {"'=1+1", "'@user", "a;'=2+2", "<b>x</b>"} <= {row["word"] for row in rows}
    assert [*rows[0]] == ["word", "line", "level", "code", "reason"]


@pytest.mark.parametrize("lists", [FORMAT_1, RELEASE_2])
def test_the_lists_of_earlier_releases_serve(file, lists):
    words = [*lexicon_of(lists)]
    answers = file("a.txt", [*words, "qzqzq"])
    done = pipeline("audit", answers, "--lists", lists, "--format", "json", status=1)
    assert ("qzqzq", len(words) + 1, "error", "unknown") in found(json.loads(done.stdout))


def test_explain_sends_a_file_to_audit(file):
    assert "wordsieve audit" in pipeline("explain", file("wordlist.ts", GOOD), status=2).stderr


@pytest.mark.parametrize(
    ("counts", "lengths"),
    [({5: 99, 6: 2}, [5]), ({5: 999, 6: 11}, [5, 6]), ({4: 2, 8: 1}, [4, 8]), ({5: 1, 3: 1}, [5])],
)
def test_a_few_words_of_another_length_are_slips(counts, lengths):
    assert lengths_of("a" * size for size in counts for _ in range(counts[size])) == lengths


@given(
    st.lists(st.lists(st.sampled_from(GOOD), max_size=3), min_size=2, max_size=8).filter(
        lambda rows: sum(map(len, rows)) > 1
    ),
    st.sampled_from(["const answers = [", '{"answers": [', "answers = ("]),
)
def test_every_entry_of_code_has_its_own_line(tmp_path_factory, rows, opening):
    """Another list of the same words, and a comment, stand before it."""
    is_json = opening.startswith("{")
    other = json.dumps(GOOD)
    top = f'{{"old": {other},\n{opening[1:]}' if is_json else f"old = {other} // 'crane'\n{opening}"
    body = "\n".join("".join(f'"{word}", ' for word in row) for row in rows)
    path = tmp_path_factory.getbasetemp() / "lines.txt"
    path.write_text(f"{top}\n{body}\n{']}' if is_json else ']' if '[' in opening else ')'}")
    entries = entries_of(path.with_name("lines.txt::answers"), Alphabet(), [5])
    assert [(e.word, e.line) for e in entries] == [
        (word, line) for line, row in enumerate(rows, 3) for word in row
    ]


@pytest.mark.slow
def test_another_language_at_two_lengths(file):
    words = ["avión", "señal", "camión", "papa", "papá", "messi", "tengo", "señal", "puerta"]
    args = ("--language", "es", "--format", "json")
    report = json.loads(pipeline("audit", file("a.txt", words), *args, status=1).stdout)
    assert report["lengths"] == [4, 5, 6] and "PAPA (lines 4 and 5)" in report["remarks"][0]
    assert [(f["word"], f["code"]) for f in report["findings"]] == [
        ("señal", "duplicate"),
        ("messi", "name"),
        ("tengo", "inflected"),
    ]


@pytest.mark.slow
def test_a_russian_list_in_windows_1251(built, tmp_path):
    text = "СЛОВО\r\nАктёр\r\nгенри\r\nЧелси\r\n"
    (answers := tmp_path / "slova.txt").write_bytes(text.encode("cp1251"))
    done = pipeline("audit", answers, "--lists", built("--language", "ru"), "--format", "json")
    names = [("генри", 3, "warning", "name"), ("челси", 4, "warning", "name")]
    assert sorted(found(json.loads(done.stdout))) == names
