"""The page leads no player astray: rows with no colours, suspect tiles, and finished games."""

import re

import pytest
from playwright.sync_api import expect

from tests.player import PASTE, PHONE, key, marks_in, status, tiles, word_in

pytestmark = pytest.mark.slow


def test_enter_adds_no_word_to_a_row_with_no_colours(visit):
    page = visit()
    for word in ("crane", "moist", "pivot", "bulky", "dwarf"):
        page.keyboard.type(f"{word}\n\n")
        assert f"tiles of {word.upper()} first" in status(page)
        page.click("#suggest")
        page.wait_for_timeout(200)
    expect(page.locator(".tile[data-mark]")).to_have_count(25)
    expect(page.locator(".alarm, #conflict:visible")).to_have_count(0)


def test_suggest_greys_a_row_only_while_likely_words_fit(visit):
    page = visit()
    for _ in range(6):
        page.click("#suggest")
        page.wait_for_timeout(300)
        assert "No word fits" not in status(page)
    expect(page.locator("#status")).to_contain_text("first. If all stay")


def test_enter_on_a_tile_suggests_and_says_which_greens_are_done(visit):
    page = visit("?board=salet-_____.rigor-_gggg")
    tiles(page, 0).first.focus()
    page.keyboard.press("Enter")
    expect(tiles(page, 2)).to_have_text([*"VIGOR"])
    assert marks_in(page, 0) == "....."
    page = visit("?board=crane-_gg_g&hard=1")
    page.click("#suggest")
    expect(tiles(page, 1).last).to_have_attribute("data-mark", "g")
    assert "The sure green ones are done" in status(page)


def test_another_best_guess_replaces_a_row_with_no_colours(visit):
    page = visit("?board=crane-__y_g&rows=2")
    for number in (0, 3):
        page.locator("#best button").nth(number).click()
        assert word_in(page, 1) == page.locator("#best b").nth(number).inner_text().lower()


def test_reset_gives_the_keys_back_to_typing(visit):
    page = visit()
    page.get_by_label("block letters").click()
    page.click("#reset")
    key(page, "a").click()
    assert word_in(page, 0) == "a"


@pytest.mark.parametrize("state", ["", "&open=touched", "&open=new"])
def test_earlier_rows_that_conflict_are_blamed_while_a_later_one_is_open(visit, state):
    page = visit(f"?board=crane-____g.sleep-y_gg_.these-__ggg{state}")
    assert status(page).startswith("No word fits")
    expect(page.locator("#conflict")).to_contain_text("Rows 1 (CRANE) and 2 (SLEEP) conflict")


def test_a_suspect_tile_is_named_and_the_word_that_fits_is_still_offered(visit, hosted):
    page = visit("?daily=0&board=crane-____g.moist-___g_.elder-y____&open=touched", at=hosted)
    expect(page.locator("#suspect")).to_contain_text("tile 4 (E) of ELDER")
    page.click("#settle")
    expect(page.locator("#status.alarm")).to_contain_text("Only unlikely words fit")
    expect(page.locator(".doubtful")).to_have_count(1)
    page.click("#suggest")
    expect(tiles(page, 3)).to_have_text([*"GUYSE"])
    assert status(page).startswith("Only unlikely words fit") and "answer is" not in status(page)


def test_the_list_of_all_words_marks_past_answers_and_scrolls(visit):
    page = visit("?date=2026-07-01")
    page.click("#all summary")
    expect(page.locator("#all p")).to_contain_text("CIGAR*")
    assert page.locator("#all").bounding_box()["height"] < 400
    assert status(page).split()[0] in page.inner_text("#all summary")


@pytest.mark.parametrize(
    ("query", "answer", "outcome", "marks"),
    [
        ("", "", "Solved: SLOTH!", "ggggg"),
        ("", "Moist", "The answer was MOIST.", "y.yy."),
        ("?date=2026-06-30", "", "The answer was PUPPY.", "....."),
    ],
)
def test_a_finished_game_needs_only_its_words(visit, hosted, query, answer, outcome, marks):
    for page in (visit(query), visit(query or "?daily=0", at=hosted)):
        page.keyboard.type("cranesloth")
        page.click("#finish summary")
        page.click("#answer")
        page.keyboard.type(f"{answer}\n")
        for _ in range(2):
            expect(page.locator("#status")).to_have_text(outcome)
            expect(page.locator("#verdict li")).to_have_text(
                [re.compile("^Skill"), re.compile("^Luck")]
            )
            assert (marks_in(page, 1), word_in(page, 2)) == (marks, "")
            page.reload()
        status(page)
        page.keyboard.press("Backspace")
        expect(page.locator("#review")).to_be_hidden()


def test_a_lost_game_is_asked_for_its_answer(visit):
    page = visit("?board=crane-_____.moist-_g___&rows=2")
    for typed, fault in (("", "Give the answer"), ("ab", "5 letters"), ("crane", "won in row 1")):
        page.fill("#answer", typed)
        page.click("#finish button")
        expect(page.locator("#finish [role=alert]")).to_contain_text(fault)
    page.fill("#answer", "hobby")
    page.click("#finish button")
    expect(page.locator("#review tbody tr")).to_have_count(2)
    page.click("#finish summary")
    page.fill("#answer", "fully")
    page.click("#finish button")
    expect(page.locator("#status")).to_have_text(re.compile("does not fit the colours of row 2"))
    page.focus("#grid")
    page.keyboard.press("Backspace")
    assert tiles(page, 1).nth(1).get_attribute("data-mark") == "g"


@pytest.mark.parametrize(
    ("share", "words", "outcome"),
    [
        ("1,837 2/6\n\n⬜️🟧⬜️⬜️🟧\n🟧🟧🟧🟧🟧", "mushypuppy", "Solved: PUPPY!"),
        ("1.837 X/6\n\n" + "⬛⬛⬛⬛⬛\n" * 6, "crane" * 6, "The answer was PUPPY."),
        (
            "2,837 X/6\n\n" + "⬛⬛⬛⬛⬛\n" * 6,
            "crane" * 6,
            "Give the answer, to have this game reviewed.",
        ),
    ],
)
def test_a_pasted_grid_asks_for_its_words(visit, share, words, outcome):
    page = visit("?board=fuzzy")
    page.evaluate(PASTE, f"Wordle {share}")
    assert "Type the word of row 1" in status(page)
    page.keyboard.type(words)
    expect(page.locator("#status")).to_have_text(outcome)
    expect(page.locator("#review" if "PUPPY" in outcome else "#answer")).to_be_visible()
    if "PUPPY" not in outcome:
        page.click("#finish button")
        expect(page.locator("#finish [role=alert]")).to_have_text(outcome)


def test_the_focus_and_the_typed_row_stay_in_sight_in_one_column(visit):
    page = visit("?board=crane-__y_g", viewport=PHONE["viewport"])
    for control in ("#more", "#hard", "#any"):
        page.locator(control).scroll_into_view_if_needed()
        page.wait_for_timeout(100)
        page.click(control)
        expect(page.locator(":focus")).to_be_in_viewport()
        page.keyboard.type("a")
        expect(tiles(page, 1).first).to_be_in_viewport(ratio=0.98)
        expect(page.locator("#grid")).to_have_css("outline-style", "solid")
        page.keyboard.press("Backspace")
        status(page)


def test_at_twice_the_text_size_the_keys_and_the_typed_row_are_seen_together(visit):
    page = visit("?board=fuzzy.fuzzy.fuzzy.fuzzy", **PHONE)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    key(page, "z").tap()
    for part in (key(page, "z"), tiles(page, 4).first):
        expect(part).to_be_in_viewport(ratio=0.95)


def test_hard_mode_and_how_to_colour_are_above_the_fold(visit):
    page = visit("?date=2027-01-01", viewport={"width": 1280, "height": 800})
    for part in ("#hard", "#help", "#other-day"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
