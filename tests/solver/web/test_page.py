import re
import subprocess
import sys
from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from solver import mark
from tests.helpers import ROOT, program

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
WON = "?board=slate-_____.crony-__yg_.mound-ggggg"
SLIP = "?board=salet-_____.rigor-ygggg&blocked=q"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

pytestmark = pytest.mark.slow
expect.set_options(timeout=20_000)


@contextmanager
def serving(*options):
    command = [sys.executable, "-m", "solver", "serve", "--port", "0", *map(str, options)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, cwd=ROOT) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def browser():
    path = program("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="module")
def home(english):
    with serving("--lists", english, "--no-daily") as address:
        yield address


@pytest.fixture
def visit(browser, home):
    pages, faults = [], []

    def open_page(query="", at=home, **device):
        page = browser.new_page(**device)
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(at) or faults.append(request))
        page.goto(at + query)
        expect(page.locator("#status")).not_to_have_text("Loading…")
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not faults


def tiles(page, row):
    return page.locator(".row").nth(row).locator(".tile")


def word_in(page, row):
    return "".join(tiles(page, row).all_text_contents()).lower()


def key(page, letter):
    return page.locator(f".key[value={letter}]")


def play(page, answer):
    for row in range(6):
        page.click("#suggest")
        expect(tiles(page, row).last).not_to_be_empty()
        for tile, wanted in zip(
            tiles(page, row).all(), mark(word_in(page, row), answer), strict=True
        ):
            assert tile.get_attribute("data-mark") in (".", wanted)  # only sure greens are filled
            while tile.get_attribute("data-mark") != wanted:
                tile.click()
        if word_in(page, row) == answer:
            break
    expect(page.locator("#status")).to_have_text(f"Solved: {answer.upper()}!")
    expect(page.locator("#suggest")).to_be_disabled()
    expect(page.locator("#review tbody tr")).to_have_count(row + 1)


@pytest.mark.parametrize("answer", ["baker", "uvula"])
def test_a_whole_game(visit, answer):
    play(visit(), answer)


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


def test_known_greens_are_filled_in(visit):
    page = visit("?board=salet-_____.rigor-_gggg")
    page.click("#suggest")
    expect(tiles(page, 2)).to_have_text([*"VIGOR"])
    assert [tile.get_attribute("data-mark") for tile in tiles(page, 2).all()] == [*".gggg"]


def test_blocking_and_picking(visit):
    page = visit()
    key(page, "e").click()
    expect(key(page, "e")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#best b", has_text="E")).to_have_count(0)
    second = page.locator("#best b").nth(1)
    word = second.text_content().lower()
    second.click()
    assert word_in(page, 0) == word


def test_add_row_only_when_all_are_used(visit):
    page = visit()
    expect(page.locator("#add-row")).to_be_disabled()
    page.keyboard.type("fuzzy" * 6)
    page.click("#add-row")
    page.click("#suggest")
    expect(tiles(page, 6).last).not_to_be_empty()


def test_the_switches_reach_the_solver_and_survive_a_reload(visit):
    page = visit("?board=crane-__y_g.sl")
    key(page, "q").click()
    page.check("#hard")
    page.check("#clone")
    page.select_option("#strategy", "minimax")
    with page.expect_request("**/api/suggest") as asked:
        page.reload()
    assert asked.value.post_data_json == {
        "rows": [{"word": "crane", "marks": "..y.g"}],
        **{"blocked": "q", "hard": True, "clone": True, "strategy": "minimax"},
        **{"daily": False, "date": None, "any_word": False, "boards": 1, "row_limit": 6},
    }
    expect(page.locator("#best small").first).to_contain_text("at worst")
    assert word_in(page, 1) == "sl"


def test_the_doubtful_tile_is_marked(visit):
    page = visit(SLIP)
    expect(page.locator(".tile.doubtful")).to_have_accessible_name(re.compile("Row 2, tile 1"))
    expect(page.locator("#conflict")).to_contain_text("VIGOR")


def test_the_keyboard_alone_is_enough(visit):
    page = visit()
    page.keyboard.press("Enter")
    expect(tiles(page, 0).last).not_to_be_empty()
    for press in ("Tab", "ArrowRight", "Space", "Enter"):
        page.keyboard.press(press)
    expect(tiles(page, 0).nth(1)).to_have_accessible_name(re.compile("green"))
    for press in ("Tab", "Tab", "Tab", "Tab", "ArrowDown", "Space"):
        page.keyboard.press(press)
    expect(key(page, "a")).to_have_accessible_name(re.compile("blocked"))


def test_a_phone_can_both_type_and_block(visit):
    page = visit(**PHONE)
    for letter in "abc":
        key(page, letter).tap()
    page.get_by_role("button", name="Backspace").tap()
    page.get_by_label("block letters").tap()
    key(page, "z").tap()
    assert word_in(page, 0) == "ab"
    expect(page.locator(".key.blocked")).to_have_text(["Z"])


@pytest.mark.parametrize(("width", "height"), [(360, 640), (640, 360), (768, 1024), (1440, 800)])
def test_grid_and_keyboard_fit_one_screen(visit, width, height):
    page = visit("?rows=7", viewport={"width": width, "height": height})
    for part in ("#grid", "#keyboard"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.999)
    assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("query", ["?board=crane-__y_g&embed=1", SLIP, WON])
def test_axe_finds_nothing_serious_in_any_palette(visit, query):
    page, looks = visit(query), set()
    for palette in ("light", "dark", "colour-blind"):
        page.select_option("#palette", palette)
        found = Axe().run(page).response["violations"]
        assert not [fault for fault in found if fault["impact"] in ("serious", "critical")]
        looks.add(page.locator("#grid").screenshot())
    assert len(looks) == 3


def test_embedding_drops_the_band(visit):
    expect(visit().locator("#band")).to_contain_text("Wordsieve")
    page = visit("?embed=1")
    page.click("#reset")
    expect(page.locator("#band")).to_have_count(0)
    assert "embed=1" in page.url


def test_the_url_is_never_markup(visit):
    page = visit("?board=<hr>-<hr>&blocked=<hr>&strategy=<hr>&rows=1e9")
    expect(page.locator("#status")).to_contain_text("words left")
    expect(page.locator("hr")).to_have_count(0)


def test_the_board_is_kept_when_the_server_is_gone(visit, english):
    with serving("--lists", english) as address:
        page = visit("?board=crane-__y_g", at=address)
    page.keyboard.type("slate")
    expect(page.locator("#status")).to_contain_text("cannot be reached")
    assert (word_in(page, 0), word_in(page, 1)) == ("crane", "slate")


def test_the_page_follows_the_lists_length_and_alphabet(visit, built):
    with serving("--lists", built("--language", "es", "--length", 6)) as address:
        page = visit(at=address)
        expect(page.locator(".tile")).to_have_count(36)
        expect(key(page, "ñ")).to_be_visible()
        play(page, "mañana")


def test_the_page_starts_on_the_daily_game_of_the_visitors_own_date(browser, english):
    with serving("--lists", english) as address, browser.new_page(timezone_id="Asia/Tokyo") as page:
        page.clock.set_fixed_time("2026-03-01T20:00:00Z")
        page.goto(f"{address}?board=cigas-gggg_")
        expect(page.locator("#day")).to_have_text("For the daily game of 2026-03-02.")
        expect(page.locator("#likeliest li").first).to_contain_text("played 2026-02-02")
        page.check("#clone")
        expect(page.locator("#daily")).not_to_be_checked()
        expect(page.locator("#likeliest li").first).not_to_contain_text("played")
        page.check("#daily")
        expect(page.locator("#clone")).not_to_be_checked()
        page.uncheck("#daily")
        page.reload()
        expect(page.locator("#likeliest li").first).to_be_visible()
        expect(page.locator("#day")).to_be_hidden()
        page.goto(f"{address}?date=2027-01-01")
        expect(page.locator("#notes")).to_contain_text("184 recent days are not known")
        play(page, "reply")
