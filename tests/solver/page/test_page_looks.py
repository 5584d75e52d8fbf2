"""The page and the data card on small screens, in large text and in each palette."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.helpers import ROOT, TRACKED
from tests.player import PHONE, SLIP, WON, tiles
from tests.servers import serving

# The elements whose content is wider than they are.
OVERFLOWING = """[...document.querySelectorAll("html, body *")]
  .filter((e) => e.clientWidth > 1 && e.scrollWidth > e.clientWidth + 1)
  .filter((e) => !e.matches(".row, .tile, svg *"))
  .map((e) => e.id || e.tagName)"""

pytestmark = pytest.mark.slow


def assert_fits(page):
    for part in ("#grid", "#keyboard"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.999)
    assert page.evaluate(OVERFLOWING) == []


@pytest.mark.parametrize(
    ("width", "height", "rows"),
    [(360, 510, 6), (360, 640, 7), (640, 360, 7), (768, 1024, 7), (1440, 800, 7)],
)
def test_grid_and_keyboard_fit_one_screen(visit, width, height, rows):
    assert_fits(visit(f"?rows={rows}", viewport={"width": width, "height": height}))


def test_eight_letters_fit_a_small_phone_either_way_up(visit, built):
    with serving("--lists", built("--length", 8)) as address:
        for width, height in ((568, 320), (320, 568)):
            assert_fits(visit(at=address, viewport={"width": width, "height": height}))


@pytest.mark.parametrize("query", ["?board=crane-__y_g", SLIP, WON])
def test_text_at_twice_its_size_does_not_overflow(visit, query):
    page = visit(query, viewport=PHONE["viewport"])
    expect(page.locator("#reviewing")).to_be_hidden()
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect(page.locator("#status")).to_have_css("font-size", "30.4px")
    # The link to the best guesses keeps to one line, so that the tiles above it hold still.
    expect(page.locator("#more")).to_have_css("text-overflow", "ellipsis")
    assert {*page.evaluate(OVERFLOWING)} <= {"more"}
    assert (
        page.locator("#keyboard").bounding_box()["y"] < page.locator("#panel").bounding_box()["y"]
    )


def test_a_sign_keeps_clear_of_its_letter(visit):
    page = visit("?board=crane-__y_g", viewport={"width": 360, "height": 510})
    room = tiles(page, 0).last.evaluate("""(tile) => {
      const [letter, sign] = [getComputedStyle(tile), getComputedStyle(tile, "::after")];
      const content = tile.clientHeight - parseFloat(letter.paddingBottom);
      return parseFloat(sign.top) - (content + parseFloat(letter.fontSize)) / 2;
    }""")
    assert room > 0


def test_a_phone_is_led_to_the_best_guesses_and_back_to_the_row(visit):
    page = visit("?board=crane-__y_g", **PHONE)
    expect(page.locator("#more")).to_be_in_viewport()
    expect(page.locator("#more")).to_contain_text(page.locator("#best b").first.inner_text())
    page.tap("#more")
    expect(page.locator("#best")).to_be_in_viewport(ratio=0.99)
    page.locator("#best button").last.tap()
    for part in (tiles(page, 1).last, page.locator("#status")):
        expect(part).to_be_in_viewport(ratio=0.98)


def test_the_keys_hold_still_under_a_finger(visit):
    page = visit(**PHONE)
    page.evaluate("scrollTo(0, 200)")
    page.tap(".key[value=a]")
    assert (tiles(page, 0).first.inner_text(), page.evaluate("scrollY")) == ("A", 200)


def test_a_new_row_is_scrolled_into_view(visit):
    page = visit("?rows=20", **PHONE)
    page.tap("#add-row")
    expect(tiles(page, 20).last).to_be_in_viewport(ratio=0.99)


def test_the_colour_blind_palette_has_its_own_names(visit):
    page = visit(SLIP.replace("ygggg", "_gggy"))
    assert "green" in page.inner_text("#conflict")
    page.select_option("#palette", "colour-blind")
    said = page.inner_text("body") + page.locator("#grid").aria_snapshot()
    assert "orange" in said and "blue" in said and "green" not in said and "yellow" not in said


def test_the_palettes_follow_the_device_with_no_need_of_light_dark(visit):
    page = visit(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 25, 29)")
    page.select_option("#palette", "light")
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 243, 236)")
    sheets = (ROOT / "solver" / "page" / "static").glob("*.css")
    assert not [sheet for sheet in sheets if ": light-dark(" in sheet.read_text("utf-8")]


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


def test_the_data_card_can_be_read_on_a_phone(browser):
    with browser.new_page(**PHONE) as page:
        page.goto((TRACKED / "card.html").as_uri())
        assert page.evaluate(OVERFLOWING) == []
        boxes = page.locator("svg text").evaluate_all(
            "(texts) => texts.map((text) => text.getBoundingClientRect().toJSON())"
        )
    assert min(box["height"] for box in boxes) >= 12
    assert all(box["left"] >= 0 and box["right"] <= 360 for box in boxes)


def test_a_phone_is_told_how_to_colour_and_its_review_has_labels(visit):
    device = PHONE | {"viewport": {"width": 320, "height": 568}}
    page = visit("?board=crane&open=new", **device)
    expect(page.locator("#status")).to_contain_text("Tap a tile once for yellow")
    assert "Click" not in page.inner_text("body")
    cells = visit(WON, **device).locator("#review tbody tr").first.locator("td")
    expect(cells).to_have_count(5)
    labels = cells.evaluate_all(
        "(all) => all.map((td) => getComputedStyle(td, '::before').content)"
    )
    assert labels == ['"Guess"', '"Words left"', '"Solver\'s"', '"Cost"', '"Luck"']
