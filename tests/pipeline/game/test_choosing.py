"""The options that choose a game's answers, and the forms in which it gets them."""

import json

import pytest

from solver import load_lists
from tests.helpers import MINI, RELEASE_2, ROOT, lexicon_of, pipeline, program, rows_of, run
from tests.pipeline.game.test_export import SLOW, export, having

PRETTIER = str(ROOT / "node_modules" / ".bin" / "prettier")


@pytest.mark.parametrize(
    ("length", "us", "uk", "both"),
    [
        (5, "fiber liter color", "fibre litre metre", "check meter"),
        pytest.param(6, "center flavor", "colour centre favour honour humour", "", marks=SLOW),
    ],
)
def test_a_game_gets_one_spelling_and_may_guess_both(built, tmp_path, length, us, uk, both):
    lists = built(*("--length", length) * (length != 5))
    every = {*us.split(), *uk.split(), *both.split()}
    for spelling, own in (((), us), (("--spelling", "UK"), uk), (("--spelling", "neutral"), "")):
        answers, guesses, _ = export(tmp_path, "--lists", lists, *spelling)
        assert every.intersection(answers) == {*own.split(), *both.split()}
        assert every < set(guesses)


@pytest.mark.parametrize(
    ("length", "good", "poor"),
    [
        (4, "frog kite taco", "beer kill hell"),
        (5, "panda pizza apple", "abuse poker drunk"),
        pytest.param(6, "planet rabbit dragon", "casino pistol murder", marks=SLOW),
    ],
)
def test_children_get_words_that_they_know(built, tmp_path, length, good, poor):
    lists = built(*("--length", length) * (length != 5))
    answers, _, _ = export(tmp_path, "--lists", lists, "--children")
    assert len(answers) >= 600 and set(answers) <= having(lexicon_of(lists), "child")
    assert set(good.split()) < set(answers) and set(answers).isdisjoint(poor.split())


def test_base_forms_and_difficulty_narrow_the_answers(tmp_path, english):
    hardness = {row["word"]: float(row["guesses"]) for row in rows_of(english / "difficulty.csv")}
    everything, *_ = export(tmp_path, "--lists", english)
    base, *_ = export(tmp_path, "--lists", english, "--base")
    assert {"asked", "moved"} < set(everything) - set(base)
    assert set(base) <= having(lexicon_of(english), "base")
    limits = ("--harder-than", 4, "--easier-than", 4.2)
    middling, *_ = export(tmp_path, "--lists", english, "--base", *limits)
    assert middling == [word for word in base if 4 < hardness[word] < 4.2] != []


@pytest.mark.slow
def test_your_own_answers_are_served_as_they_are(built, tmp_path):
    own = tmp_path / "ours.txt"
    own.write_text("crane fibre books jimmy zoril slave bitch".replace(" ", "\n"))
    lists, kept = built("--answers", own), {"crane", "fibre", "books", "jimmy", "zoril"}
    answers, _, notes = export(tmp_path / "game", "--lists", lists)
    assert set(answers) == kept and "offensive: BITCH" in notes and "sensitive: SLAVE" in notes
    answers, _, notes = export(tmp_path / "game", "--lists", lists, "--answers", 9, "--sensitive")
    assert kept | {"slave"} < set(answers) and "3 of these answers are not your own" in notes
    answers, *_ = export(tmp_path / "game", "--lists", lists, "--spelling", "us")
    assert set(answers) == kept - {"fibre"}
    pipeline("calendar", "--out", tmp_path / "days.csv", "--days", 5, "--lists", lists)
    assert {row["word"] for row in rows_of(tmp_path / "days.csv")} == kept


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--spelling", "uk"), "do not mark spellings"),
        (("--children",), "no words for children"),
        (("--easier-than", 4), "give no word a difficulty"),
        (("--easier-than", 4, "--harder-than", 5), "no word can be both"),
        (("--base", "--inflected"), "give one of them"),
        (("--calendar", MINI / "answers.txt", "--shuffle", 1), "drop --shuffle"),
    ],
)
def test_an_option_that_cannot_be_met_is_refused(tmp_path, options, said):
    done = pipeline("export", "--out", tmp_path, "--lists", RELEASE_2, *options, status=2)
    assert said in done.stderr and not [*tmp_path.iterdir()]


@SLOW
def test_node_loads_the_modules_and_tsc_accepts_them(tmp_path, mini):
    answers, guesses, _ = export(tmp_path, "--lists", mini)
    imports = 'import { WORDS } from "./answers.js"; import { VALID_GUESSES } from "./guesses.js";'
    pipeline("export", "--out", tmp_path, "--lists", mini, "--format", "js")
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "game.js").write_text(
        f"{imports} console.log(JSON.stringify([WORDS, VALID_GUESSES]))"
    )
    assert json.loads(run(program("node"), tmp_path / "game.js").stdout) == [answers, guesses]
    typed, tsc = tmp_path / "typed", program(str(ROOT / "node_modules" / ".bin" / "tsc"))
    pipeline("export", "--out", typed, "--lists", mini, "--format", "ts")
    for kind, passes in (("string", True), ("number", False)):
        (typed / "game.ts").write_text(f"{imports} let all: {kind}[] = WORDS.concat(VALID_GUESSES)")
        done = run(tsc, "--strict", "--noEmit", "game.ts", cwd=typed, status=None)
        assert (done.returncode == 0) == passes, done.stdout


@SLOW
@pytest.mark.parametrize("style", [(), ("--single-quote", "--use-tabs", "--print-width", 40)])
def test_prettier_leaves_the_modules_as_they_are(tmp_path, mini, style):
    for form in ("js", "ts"):
        pipeline("export", "--out", tmp_path, "--lists", mini, "--format", form)
    run(program(PRETTIER), "--check", *style, *tmp_path.glob("*.[jt]s"), cwd=tmp_path)


@SLOW
def test_an_export_goes_on_after_prettier_has_been_over_its_folder(tmp_path, english):
    again = ("export", "--out", tmp_path, "--lists", english, "--format", "ts", "--answers")
    pipeline(*again, 3)
    run(program(PRETTIER), "--write", "--no-semi", "--single-quote", ".", cwd=tmp_path)
    pipeline(*again, 4)
    assert (tmp_path / "answers.ts").read_text().count('"') == 8
    run(program(PRETTIER), "--check", "--no-semi", "--single-quote", ".", cwd=tmp_path)


def test_python_offers_every_published_flag(english, lists):
    lexicon = lexicon_of(english)
    for column in [*lexicon["crane"]][3:]:
        published = [lexicon[word][column] for word in lists.words]
        offered = getattr(lists, column)
        assert published == [cell if isinstance(cell, str) else str(int(cell)) for cell in offered]
    older = load_lists(RELEASE_2)
    assert older.child is older.spelling is older.written is None and older.name.any()
