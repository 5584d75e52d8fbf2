"""The static site, in browsers, with no server of ours."""

import pytest
from playwright.sync_api import expect
from selenium import webdriver
from selenium.common import NoSuchWindowException
from selenium.webdriver.support.wait import WebDriverWait

from solver import mark
from tests.helpers import FORMAT_1, pipeline, program
from tests.player import PHONE, play, status, word_in
from tests.servers import hosting

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("query", "answer", "device"),
    [("", "baker", {}), ("index.html?hard=1", "uvula", PHONE), ("?strategy=minimax", "mound", {})],
)
def test_a_whole_game(visit, hosted, query, answer, device):
    play(visit(query, at=hosted, **device), answer)


def test_it_says_where_its_history_ends_and_carries_the_credits(visit, hosted):
    page = visit("?board=cigas-gggg_", at=hosted)
    expect(page.locator("#missing")).to_contain_text("suggested: July 1")
    expect(page.locator("#likeliest li").first).to_contain_text("played Feb 2, 2026")
    with page.expect_popup() as opened:
        page.get_by_text("Credits").click()
    expect(opened.value.locator("main")).to_contain_text("wordfreq")


def test_it_plays_and_reloads_when_the_host_is_gone(visit, site):
    with hosting(site) as address:
        page = visit("?board=crane-__y_g", at=address)
        page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    assert "words left" in status(page) and word_in(page, 0) == "crane"
    page.click("#reset")
    play(page, "mound")


def test_lists_that_fail_to_load_are_asked_for_again(browser, hosted):
    with browser.new_page(service_workers="block") as page:
        page.context.route("**/lists.json", lambda route: route.abort(), times=1)
        page.goto(hosted)
        expect(page.locator("#status")).to_contain_text("did not load")
        assert "words left" in status(page)


def test_opened_as_a_file_it_says_what_it_needs(browser, site):
    with browser.new_page() as page:
        page.goto((site / "index.html").as_uri())
        expect(page.locator("#status")).to_contain_text("needs a web server")


def test_other_lists(visit, built, tmp_path):
    for lists, answer in (
        (built("--language", "es", "--length", 6), "mañana"),
        (FORMAT_1, "books"),
    ):
        pipeline("site", "--lists", lists, "--out", out := tmp_path / "games" / "other")
        with hosting(out) as address:
            page = visit("?lang=en", at=address)
            expect(page.locator("#daily")).to_be_hidden()
            play(page, answer)


def test_a_whole_game_in_firefox(hosted):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # it has no need to call home
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as firefox:

        def find(selector):
            return firefox.find_elements("css selector", selector)

        def wait_for(selector):
            # Firefox's driver may report a lost window. If it stays lost, the wait fails.
            wait = WebDriverWait(firefox, 20, 0.05, [NoSuchWindowException])
            return wait.until(lambda _: find(selector))

        firefox.get(hosted)
        for rows in range(1, 7):
            wait_for("#suggest:enabled")[0].click()
            row = wait_for(f".row:nth-child({rows}) .tile[data-mark]")
            word = "".join(tile.text for tile in row).lower()
            for tile, wanted in zip(row, mark(word, "baker"), strict=True):
                while tile.get_attribute("data-mark") != wanted:
                    tile.click()
                    assert wait_for("#advice[aria-busy=false]") and not find(".alarm")
            if word == "baker":
                break
        assert len(wait_for("#review tbody tr")) == rows
        assert find("#status")[0].text == "Solved: BAKER!"
        assert find("body")[0].value_of_css_property("background-color") == "rgb(246, 243, 236)"
