import json

import pytest

from tests.helpers import contents, lexicon_of, pipeline


def exported(out, *options):
    pipeline("export", "--out", out, *options)
    return [(out / name).read_text("utf-8").split() for name in ("answers.txt", "guesses.txt")]


def test_answers_are_fair_and_guesses_are_generous(tmp_path, english):
    answers, guesses = exported(tmp_path, "--answers", 3000, "--lists", english)
    lexicon = lexicon_of(english)
    assert len(set(answers)) == 3000 and guesses == sorted(lexicon)
    assert all(
        lexicon[word][flag] == "0" for word in answers for flag in ("plural", "slang", "offensive")
    )
    assert {word for word, row in lexicon.items() if row["answer"] == "1"} < set(answers)
    assert not set(answers) & {"texas", "peter", "japan", "james", "boxes", "naiad"}
    chances = [float(lexicon[word]["likelihood"]) for word in answers]
    assert chances == sorted(chances, reverse=True)
    assert contents(tmp_path)["NOTICE.md"] == (english / "NOTICE.md").read_bytes()


def test_a_shuffle_is_repeatable_in_either_format(tmp_path, mini):
    plain, one, two = (
        exported(tmp_path, "--lists", mini, *seed)[0]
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
