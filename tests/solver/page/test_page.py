"""Games on the page: what it says at each step, and what it asks the solver."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from solver import Solver, mark
from tests.player import PROMPT, SLIP, WON, key, play, status, tiles, word_in
from tests.servers import serving

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("answer", ["baker", "uvula"])
def test_a_whole_game(visit, answer):
    play(visit(), answer)


def test_blocking_and_picking(visit):
    page = visit()
    page.get_by_label("block letters").check()
    key(page, "e").click()
    expect(key(page, "e")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#best b", has_text="E")).to_have_count(0)
    status(page)
    second = page.locator("#best b").nth(1)
    word = second.text_content().lower()
    second.click()
    assert word_in(page, 0) == word


def test_the_switches_reach_the_solver_and_survive_a_reload(visit):
    page = visit("?board=crane-__y_g.sl")
    page.get_by_label("block letters").check()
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


def test_the_url_is_never_markup(visit):
    page = visit("?board=<hr>-<hr>&blocked=<hr>&strategy=<hr>&rows=1e9")
    assert status(page) == "Row 1 of this link cannot be read. Enter it again."
    expect(page.locator("hr")).to_have_count(0)


def test_the_page_follows_the_lists_length_and_alphabet(visit, built):
    with serving("--lists", built("--language", "es", "--length", 6)) as address:
        page = visit("?lang=en", at=address)
        expect(page.locator(".tile")).to_have_count(36)
        expect(key(page, "ñ")).to_be_visible()
        play(page, "mañana")


def test_the_page_starts_on_the_daily_game_of_the_visitors_own_date(browser, english):
    with serving("--lists", english) as address, browser.new_page(timezone_id="Asia/Tokyo") as page:
        page.clock.set_fixed_time("2026-03-01T20:00:00Z")
        page.goto(f"{address}?board=cigas-gggg_")
        expect(page.locator("#day")).to_have_text("For the daily game of March 2, 2026.")
        expect(page.locator("#likeliest li").first).to_contain_text("played Feb 2, 2026")
        page.check("#clone")
        expect(page.locator("#daily")).not_to_be_checked()
        expect(page.locator("#likeliest li").first).not_to_contain_text("played")
        page.check("#daily")
        expect(page.locator("#clone")).not_to_be_checked()
        page.check("#any")
        page.reload()
        expect(page.locator("#likeliest li").first).to_be_visible()
        expect(page.locator("#day")).to_be_hidden()
        page.goto(f"{address}?date=2027-01-01")
        expect(page.locator("#missing")).to_contain_text("184 recent days are not known")
        expect(page.locator("#missing")).to_contain_text(re.compile(r"July 1\W+December 31, 2026"))
        expect(page.locator("#advice")).not_to_contain_text("`")
        play(page, "reply")


def test_its_own_suggestion_is_no_mistake(visit):
    page = visit("?board=salet-_____.rigor-_gggg")
    page.click("#suggest")
    expect(tiles(page, 2)).to_have_text([*"VIGOR"])
    for _ in ("as it stands", "after a reload"):
        assert [tile.get_attribute("data-mark") for tile in tiles(page, 2).all()] == [*".gggg"]
        assert status(page) == "The answer is VIGOR. Colour its tiles to finish."
        expect(page.locator(".alarm, .doubtful")).to_have_count(0)
        page.reload()
        status(page)


@pytest.mark.parametrize("move_on", ["#settle", "#suggest", ".key[value=a]"])
def test_a_typed_row_is_grey_only_once_the_player_moves_on(visit, move_on):
    page = visit()
    page.keyboard.type("crane")
    assert PROMPT.search(status(page))
    expect(page.locator(".ruled-out, .row.complete")).to_have_count(0)
    page.click(move_on)
    expect(page.locator(".key.ruled-out")).to_have_text([*"ERACN"])


def test_a_slip_is_named_when_the_player_moves_on(visit):
    page = visit("?board=salet-_____.rigor-_gggg&open=touched")
    assert "answer is" not in status(page)
    tiles(page, 1).first.click()
    assert status(page).startswith("Finish colouring row 2")
    page.click("#suggest")
    expect(page.locator("#status.alarm")).to_contain_text("No word fits. Check the tile with")
    assert word_in(page, 2) == ""


def test_one_of_many_doubtful_tiles_is_not_stated_as_certain(visit):
    page = visit("?board=crane-g____.climb-_____")
    assert re.search(r"Any of \d+ tiles may be wrong", status(page))


def test_rows_can_be_set_at_any_time_and_the_solver_is_told(visit):
    page = visit("?board=crane-__y_g")
    for act, rows in (
        (lambda: page.click("#add-row"), 7),
        (lambda: page.fill("#rows", "2"), 2),
    ):
        with page.expect_request("**/api/suggest") as asked:
            act()
        assert asked.value.post_data_json["row_limit"] == rows
    page.reload()
    expect(page.locator(".row")).to_have_count(2)
    status(page)
    first = page.locator("#best b").first.inner_text()
    assert mark("crane", first.lower()) == "..y.g"  # on the last row, a word that can win
    page.fill("#rows", "99")
    page.keyboard.press("Tab")
    expect(page.locator("#rows")).to_have_value("30")


def test_a_full_board_mentions_add_row(visit):
    page = visit("?board=" + ".".join(["fuzzy"] * 6))
    assert "add a row" in status(page)
    expect(page.locator("#notes")).not_to_contain_text("--")
    page.click("#add-row")
    page.click("#suggest")
    expect(tiles(page, 6).last).not_to_be_empty()
    page.reload()
    status(page)
    page.click("#reset")
    expect(page.locator(".row")).to_have_count(6)


def test_reset_keeps_the_settings_and_can_be_undone(visit):
    page = visit(f"{SLIP}&hard=true")
    for _ in range(2):
        page.click("#reset")
    expect(page.locator(".tile[data-mark], .key.blocked")).to_have_count(0)
    expect(page.locator("#hard")).to_be_checked()
    page.check("#clone")
    page.click("#undo")
    assert page.url.endswith(f"hard=true&clone=true&{SLIP[1:]}")
    expect(page.locator("#undo")).to_be_hidden()


def test_a_win_ends_the_typing_and_its_review_ignores_blocks(visit):
    page = visit()
    with page.expect_request("**/api/review") as asked:
        page.goto(f"{page.url}{WON}&blocked=st")
    assert asked.value.post_data_json["blocked"] == ""
    page.keyboard.type("crane")
    assert (status(page), word_in(page, 3)) == ("Solved: MOUND!", "")
    expect(page.locator("#review tbody tr")).to_have_count(3)


def test_old_advice_does_not_pass_for_new(visit):
    page, held = visit("?board=crane-__y_g"), []
    page.route("**/api/suggest", lambda route: held.append(route))
    tiles(page, 0).first.click()
    expect(page.locator("#status")).to_have_text("Thinking…")
    expect(page.locator("#advice")).to_have_css("opacity", "0.35")
    page.locator("#best button").first.press("Enter")
    page.click("#suggest")
    page.click("#suggest")
    assert word_in(page, 1) == ""
    held.pop().continue_()
    expect(tiles(page, 1).last).not_to_be_empty()
    assert PROMPT.search(status(page)) and word_in(page, 2) == ""


def test_it_keeps_the_board_while_the_server_is_gone_and_sees_it_come_back(visit, english):
    with serving("--lists", english) as address:
        page = visit("?board=crane-__y_g", at=address)
    tiles(page, 0).first.click()
    expect(page.locator("#status")).to_contain_text("cannot be reached")
    expect(page.locator("#best")).to_be_hidden()
    with serving("--lists", english, port=urlsplit(address).port):
        expect(page.locator("#status")).to_contain_text("words left")
    assert word_in(page, 0) == "crane"


def test_it_asks_again_after_a_proxys_refusal(visit):
    page = visit("?board=crane-__y_g")
    page.route("**/api/suggest", lambda route: route.fulfill(status=503, json={}), times=1)
    tiles(page, 0).first.click()
    expect(page.locator("#status")).to_contain_text("cannot be reached")
    expect(page.locator("#status")).to_contain_text("words left")


def test_a_hidden_word_makes_no_sure_win_and_names_no_flag(visit):
    page = visit("?board=shore-_gggg.chore-_gggg")
    assert "offensive" in status(page)
    expect(page.locator("#best small").first).to_have_text(re.compile(r"^0\.\d% chance$"))
    expect(page.locator("#notes")).to_have_text("1 offensive word that fits is not shown.")


def test_all_the_words_left_are_listed(visit, lists):
    page = visit("?board=crane-__y_g")
    page.click("#all summary")
    for marks in ("..y.g", "y.y.g"):
        left = Solver(lists).suggest([("crane", marks)]).candidates
        expect(page.locator("#all p")).to_have_text(" ".join(left).upper())
        tiles(page, 0).first.click()


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("crane-..y.g", "crane-__y_g"),
        ("CRANE-__Y_G.Sl", "crane-__y_g.sl-__"),
        ("crane-......moist-y....", "crane-_____.moist-y____"),
        ("crane=00102,moist=⬛️⬛🟨🟩⬛", "crane-__y_g.moist-__yg_"),
        ("crane-__y.gybed", "crane-__y__.gybed-_____"),
        ("crane.moist-g", "crane-_____.moist-g____"),
    ],
)
def test_a_link_is_read_as_people_type_it(visit, typed, read):
    page = visit(f"?board={typed}")
    assert page.url.endswith(f"?board={read}") and "link" not in status(page)


@pytest.mark.parametrize("row", ["moist-__q__", "moistly-_____", "moist-_______"])
def test_a_row_that_cannot_be_read_is_named(visit, row):
    assert status(visit(f"?board=crane-__y_g.{row}")).startswith("Row 2 of this link")
