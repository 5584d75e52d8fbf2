import json

import pytest
from openpyxl import Workbook

from tests.helpers import FORMAT_1, contents, lexicon_of, pipeline, rows_of

SLOW = pytest.mark.slow


def export(out, *options):
    """The answers, the guesses and the notes."""
    notes = pipeline("export", "--out", out, *options).stderr
    return *((out / f"{n}.txt").read_text("utf-8").split() for n in ("answers", "guesses")), notes


def having(lexicon, flag):
    return {word for word, row in lexicon.items() if row[flag] == "1"}


def barred(lexicon):
    """The plurals, which are the -s forms that are no base form, and the flagged words."""
    forms = lexicon.keys() - having(lexicon, "base") - having(lexicon, "answer")
    flagged = (having(lexicon, flag) for flag in ("slang", "name", "offensive", "sensitive"))
    return {word for word in forms if word.endswith("s")}.union(*flagged)


def servable(lexicon):
    return {word for word in having(lexicon, "fair") if lexicon[word]["spelling"] != "uk"}


def test_answers_are_the_likeliest_fair_words_and_guesses_are_generous(tmp_path, english):
    answers, guesses, notes = export(tmp_path, "--lists", english)
    lexicon = lexicon_of(english)
    assert len(set(answers)) == 2500 and not notes
    assert guesses == sorted(having(lexicon, "accepted") - having(lexicon, "offensive"))
    chances = sorted(float(lexicon[word]["likelihood"]) for word in servable(lexicon))
    assert [float(lexicon[word]["likelihood"]) for word in answers] == chances[::-1][:2500]
    assert {"atlas", "oasis", "crane"} < set(answers) <= having(lexicon, "fair")
    title, _, rest = (english / "NOTICE.md").read_bytes().partition(b"\n")
    notice = contents(tmp_path)["NOTICE.md"]
    assert (
        notice.startswith(title)
        and notice.endswith(rest)
        and "written.json" not in contents(tmp_path)
    )


@pytest.mark.parametrize(
    ("options", "good", "poor"),
    [
        ((), "organ vodka", "gypsy gipsy slave lynch jihad semen mufti lisle noddy jimmy japan"),
        ((), "crane", "smith harry trump abort fetus obese"),
        (("--length", 4), "rich east null", "rape nazi emus"),
        (("--language", "es"), "nieve dedal bruja", "tengo veais pedro james zorra puton"),
        pytest.param(
            ("--length", 6),
            "summer forest detail insect exceed chance golden",
            "racist cassia dative citing cities insane cannot",
            marks=SLOW,
        ),
        pytest.param(
            ("--language", "fr"), "temps faire", "avons merde negre paris relou lycra", marks=SLOW
        ),
        pytest.param(
            ("--language", "de"), "stück blatt", "einen ihrem xetra neger russe kasko", marks=SLOW
        ),
    ],
)
def test_a_default_export_can_be_shipped_unread(built, tmp_path, options, good, poor):
    answers, _, notes = export(tmp_path, "--lists", built(*options))
    lexicon = lexicon_of(built(*options))
    assert not notes and set(good.split()) <= set(answers) and set(answers).isdisjoint(poor.split())
    needed = ("accepted", "familiar", *["base"] * ("--language" in options))
    fair = set.intersection(*(having(lexicon, flag) for flag in needed))
    record = rows_of(built(*options) / "record.csv")
    new = {
        r["word"]
        for r in record
        if "accepted:" in r["grounds"] and "familiar:judged" not in r["grounds"]
    }
    assert having(lexicon, "fair") == fair - barred(lexicon) - new
    assert len(answers) == min(2500, len(servable(lexicon)))


def test_more_than_there_are_is_made_up_with_a_note(tmp_path, english):
    answers, _, notes = export(tmp_path, "--answers", 3000, "--lists", english)
    lexicon = lexicon_of(english)
    padding = set(answers) - having(lexicon, "fair")
    assert len(set(answers)) == 3000 == len(padding) + len(servable(lexicon))
    assert f"{len(padding)} of these answers are words that many players will not know" in notes
    assert padding.isdisjoint(barred(lexicon))
    assert not padding & {"boxes", "taxes", "wives"}


@pytest.mark.parametrize(
    ("options", "flag", "gained", "never"),
    [
        (("--length", 4), "--inflected", {"cats", "emus"}, {"nazi", "tits"}),
        (("--length", 4), "--sensitive", {"rape"}, {"cats", "fuck"}),
        (("--language", "es"), "--inflected", {"tengo", "casas"}, {"pedro", "putas"}),
    ],
)
def test_an_option_widens_the_answers(built, tmp_path, options, flag, gained, never):
    plain, wide = (
        export(tmp_path, "--lists", built(*options), *more)
        for more in ((), (flag, *("--answers", 2800) * ("es" in options)))
    )
    assert gained <= set(wide[0]) - set(plain[0]) and never.isdisjoint(wide[0]) and not wide[2]


def test_excluded_words_are_no_answers_but_are_still_guesses(tmp_path, english):
    first, _, _ = export(tmp_path / "a", "--lists", english)
    files = {"played.csv": "\ufeffDate;Word\r\n2026-01-01;CRANE\r\n", "ours.txt": "about\nelephant"}
    for name, text in (files := files | {"new.txt": "# none yet\n"}).items():
        (tmp_path / name).write_bytes(text.encode())
    Workbook().save(tmp_path / "new.xlsx")
    options = [part for name in [*files, "new.xlsx"] for part in ("--exclude", tmp_path / name)]
    answers, guesses, _ = export(tmp_path / "b", "--lists", english, *options)
    assert set(first) - set(answers) == {"crane", "about"} < set(guesses) and len(answers) == 2500


def test_used_up_answers_are_not_replaced_unasked(tmp_path, built):
    options = ("--lists", built("--length", 4))
    export(tmp_path / "a", *options)
    options += ("--out", tmp_path / "b", "--exclude", tmp_path / "a" / "answers.txt")
    assert "no fair word" in pipeline("export", *options, status=2).stderr
    assert "9 of these answers" in pipeline("export", *options, "--answers", 9).stderr


def test_a_bad_exclusion_changes_nothing(tmp_path, mini):
    export(tmp_path / "game", "--lists", mini)
    before = contents(tmp_path / "game")
    (tmp_path / "all.txt").write_text("\n".join(lexicon_of(mini)))
    (tmp_path / "numbers.txt").write_text("# Banned\n12345\n")
    book = Workbook()
    book.active["A1"] = 2027
    book.create_sheet("Banned")["A1"] = "crane"
    book.save(tmp_path / "book.xlsx")
    for name, message in (
        ("numbers.txt", "it holds no word"),
        ("book.xlsx", "it holds no word"),
        ("game/answers.txt", "would be overwritten"),
        ("nowhere.txt", "it is not a file"),
        ("all.txt", "no fair word beside the excluded"),
    ):
        options = ("--out", tmp_path / "game", "--lists", mini, "--exclude", tmp_path / name)
        assert message in pipeline("export", *options, status=2).stderr
    assert contents(tmp_path / "game") == before


def test_guesses_can_be_narrowed_and_always_hold_the_answers(tmp_path, english):
    lexicon = lexicon_of(english)
    assert export(tmp_path, "--lists", english, "--guesses", "all")[1] == sorted(lexicon)
    _, accepted, _ = export(tmp_path, "--lists", english, "--guesses", "accepted")
    assert len(lexicon) - len(accepted) == 834 and "didnt" in lexicon.keys() - accepted
    answers, clean, _ = export(tmp_path, "--lists", english, "--guesses", "clean")
    assert set(answers) < set(clean) == set(accepted) - having(lexicon, "offensive")
    _, mild, _ = export(tmp_path, "--lists", english, "--children")
    assert set(mild) == set(clean) - having(lexicon, "sensitive") and "slave" in clean


def test_an_accepted_word_is_a_guess_and_no_answer(tmp_path, mini):
    (tmp_path / "asked.txt").write_text("RIZZY\nrizz\n")
    answers, guesses, notes = export(tmp_path, "--lists", mini, "--accept", tmp_path / "asked.txt")
    assert "rizzy" in set(guesses) - set(answers) and "rizz" not in guesses
    assert "skipped 1 word of other lengths" in notes


def test_lists_without_the_later_flags_are_still_exported(tmp_path):
    answers, guesses, notes = export(tmp_path, "--lists", FORMAT_1, "--guesses", "all")
    lexicon = lexicon_of(FORMAT_1)
    assert "build the lists again" in notes and guesses == sorted(lexicon)
    assert having(lexicon, "answer") == set(answers)  # they were built with their own answers
    answers, *_ = export(tmp_path, "--lists", FORMAT_1, "--answers", len(answers) + 3)
    assert set(answers).isdisjoint(having(lexicon, "plural"))


def test_a_shuffle_is_repeatable_in_either_format(tmp_path, mini):
    plain, one, two = (
        export(tmp_path, "--lists", mini, *seed)[0]
        for seed in ([], ["--shuffle", 1], ["--shuffle", 2])
    )
    assert plain != one != two and sorted(plain) == sorted(one)
    pipeline("export", "--out", tmp_path, "--lists", mini, "--shuffle", 1, "--format", "json")
    assert json.loads((tmp_path / "answers.json").read_text()) == one


@pytest.mark.parametrize("count", [0, 99_999])
def test_an_impossible_count_is_refused(tmp_path, mini, count):
    done = pipeline("export", "--out", tmp_path, "--answers", count, "--lists", mini, status=2)
    assert "--answers" in done.stderr
    assert not contents(tmp_path)
