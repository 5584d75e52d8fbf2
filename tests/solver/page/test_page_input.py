"""Where the page's keys and clicks land."""

import re

import pytest
from playwright.sync_api import expect

from tests.player import PHONE, key, status, tiles, word_in

pytestmark = pytest.mark.slow


def test_typing_erasing_and_colouring(visit):
    page = visit()
    expect(page.locator(".tile")).to_have_count(30)
    page.keyboard.type("Cr4anexy")
    page.keyboard.press("Backspace")
    assert (word_in(page, 0), word_in(page, 1)) == ("crane", "x")
    for expected in "yg.yg":
        tiles(page, 0).last.click()
        expect(tiles(page, 0).last).to_have_attribute("data-mark", expected)
    expect(page.locator(".key.ruled-out")).to_have_text(["R", "A", "C", "N"])
    page.click("#reset")
    expect(page.locator(".tile[data-mark], .key.ruled-out")).to_have_count(0)


def test_a_phone_can_both_type_and_block(visit):
    page = visit(**PHONE)
    for letter in "abc":
        key(page, letter).tap()
    page.get_by_role("button", name="Backspace").tap()
    page.get_by_label("block letters").tap()
    key(page, "z").tap()
    assert word_in(page, 0) == "ab"
    expect(page.locator(".key.blocked")).to_have_text(["Z"])


def test_the_keys_type_on_a_desktop(visit):
    page = visit()
    key(page, "a").click()
    assert word_in(page, 0) == "a"


@pytest.mark.parametrize("control", ["#suggest", "#best button >> nth=1"])
@pytest.mark.parametrize("device", [{}, {"viewport": PHONE["viewport"]}])
def test_a_double_click_plays_one_row(visit, control, device):
    page = visit(**device)
    page.dblclick(control, delay=120)
    expect(tiles(page, 0).last).not_to_be_empty()
    status(page)
    assert re.fullmatch(r".*\?board=\w{5}-_____&open=new&suggested=true", page.url)


def test_a_held_enter_plays_one_row(visit):
    page = visit()
    for _ in range(3):
        page.keyboard.down("Enter")
        expect(tiles(page, 0).last).not_to_be_empty()
        status(page)
    assert word_in(page, 1) == ""


@pytest.mark.parametrize(
    "control", [".tile >> nth=0", "#reset", "#hard", "#add-row", "#all summary"]
)
@pytest.mark.parametrize("reach", ["click", "focus"])
def test_enter_and_space_leave_an_old_control_alone(visit, control, reach):
    page = visit("?board=fuzzy-_____")
    getattr(page.locator(control), reach)()
    page.keyboard.type("whomp")
    before = page.url
    page.keyboard.press("Space")
    assert page.url == before
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_contain_text("Colour the tiles of WHOMP first")
    assert page.url == before


def test_space_does_not_undo_a_click_on_hard_mode(visit):
    page = visit()
    page.get_by_text("Hard mode").click()
    page.keyboard.press("Space")
    expect(page.locator("#hard")).to_be_checked()


def test_a_menu_keeps_its_letters(visit):
    page = visit()
    page.locator("#palette").press("d")
    expect(page.locator("html")).to_have_attribute("data-palette", "dark")
    assert word_in(page, 0) == ""


@pytest.mark.parametrize(
    ("control", "leave"), [("#strategy", "Escape"), ("#strategy", "Enter"), ("#rows", "Enter")]
)
def test_a_setting_that_was_clicked_and_left_takes_no_letters(visit, control, leave):
    page = visit()
    page.click(control)
    page.keyboard.press(leave)
    expect(page.locator("select:open")).to_have_count(0)
    page.keyboard.type("train")
    expect(page).to_have_url(re.compile(r"\?board=train-_____&open=new$"))


def test_the_focus_stays_among_the_best_guesses_when_they_are_redrawn(visit):
    page = visit("?board=crane-__y_g")
    second = page.locator("#best button").nth(1)
    before = second.inner_text()
    second.focus()
    page.locator("#hard").dispatch_event("click")
    expect(second).not_to_have_text(before, use_inner_text=True)
    expect(second).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#grid")).to_be_focused()


def test_the_keyboard_alone_is_enough(visit):
    page = visit("?board=crane-__y_g")
    page.keyboard.press("Enter")
    expect(tiles(page, 1).last).not_to_be_empty()
    for press in ("Tab", "ArrowRight", "Space", "Space"):
        page.keyboard.press(press)
    expect(tiles(page, 1).nth(1)).to_have_accessible_name(re.compile("green"))
    page.get_by_label("type", exact=True).press("ArrowRight")
    for press in ("Tab", "ArrowDown", "Space"):
        page.keyboard.press(press)
    expect(key(page, "a")).to_have_accessible_name(re.compile("blocked"))


def test_enter_in_rows_leaves_the_focus_in_sight(visit):
    page = visit(viewport=PHONE["viewport"])
    page.fill("#rows", "5")
    page.keyboard.press("Enter")
    expect(page.locator(":focus")).to_be_in_viewport(ratio=0.9)


def test_a_frame_says_to_type_only_while_it_has_the_keys(browser, hosted):
    with browser.new_page() as page:
        page.goto(f"{hosted}../")  # a page of the same host, which has no policy against frames
        page.set_content(f'<input autofocus><iframe src="{hosted}?frame=1" height="700"></iframe>')
        page.focus("input")
        frame = page.frame_locator("iframe")
        expect(frame.locator("#status")).to_contain_text("Select the board to type")
        frame.locator(".tile").first.click()
        expect(frame.locator("#status")).to_contain_text("Type a guess")
