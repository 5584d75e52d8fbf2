"""The static site as time passes: later days, a new version, and a host that fails."""

import re
import shutil
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.helpers import FORMAT_1, pipeline
from tests.player import play, status, word_in
from tests.servers import hosting, serving

pytestmark = pytest.mark.slow
LATER = "date,word\n2026-07-01,batch\n2026-07-02,mound\n"
RENEWED = """async ([old]) => {
  for (let n = 0; await caches.has(old); n++) {
    if (n > 300) throw new Error("the copy was not renewed");
    await new Promise((resume) => setTimeout(resume, 100));
  }
}"""
BOARD = "?date=2026-07-03&board=pound-_gggg"


@pytest.fixture
def copied(site, tmp_path):
    return shutil.copytree(site, tmp_path / "games" / "solver")


def returning(visit, address):
    page = visit("?board=crane-__y_g", at=address)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


def test_it_plays_the_visitors_own_day(browser, hosted):
    for zone, missing in (("America/Los_Angeles", ""), ("Asia/Tokyo", "July 1, 2026")):
        with browser.new_page(timezone_id=zone) as page:
            page.clock.set_fixed_time(datetime.fromisoformat("2026-07-01T20:00:00+00:00"))
            page.goto(hosted)
            status(page)
            expect(page.locator("#missing")).to_have_text(re.compile(missing or "^$"))


def test_missing_days_are_told_beside_the_advice_with_no_command(visit, hosted, english):
    with serving("--lists", english) as served:
        for address in (hosted, served):
            for day, count in (("2026-07-06", 5), ("2028-07-01", 731)):
                page = visit(f"?date={day}", at=address)
                expect(page.locator("#missing")).to_be_in_viewport()
                expect(page.locator("#missing")).to_contain_text(f"{count} recent days")
                assert not re.search("`|--|wordsieve history", page.inner_text("body"))
                page.check("#any")
                expect(page.locator("#missing")).to_be_hidden()


def test_a_gap_before_the_last_known_day_is_told_too(visit, english, tmp_path):
    pipeline("site", "--lists", english, "--out", out := tmp_path / "a" / "b", "--history-url", "d")
    (out / "d").write_text("date,word\n2026-07-03,mound\n2026-07-09,batch\n")
    with hosting(out) as address:
        page = visit("?date=2026-07-04", at=address)
        expect(page.locator("#missing")).to_have_text(re.compile("2 recent days.*July 1.*2, 2026"))


def test_a_link_cannot_choose_the_history(visit, copied):
    (copied / "daily.csv").write_text(LATER)
    with hosting(copied) as address:
        page = visit(f"{BOARD}&history={address}daily.csv", at=address)
        expect(page.locator("#missing")).to_contain_text("2 recent days")


def test_the_first_return_after_an_update_gets_it_whole_and_keeps_it(visit, copied):
    with hosting(copied, faults := {}) as address:
        page = returning(visit, address)
        page.goto(address)
        old = page.evaluate("caches.keys()")
        pipeline("site", "--lists", FORMAT_1, "--out", copied)
        page.goto("about:blank")
        for _ in range(2):
            page.goto(address)
            status(page)
            expect(page.locator("#daily")).to_be_hidden()
            loaded = page.evaluate("performance.getEntriesByType('resource').map((e) => e.name)")
            (folder,) = (path.name for path in copied.iterdir() if path.is_dir())
            loaded = [name for name in loaded if not name.endswith((f"?{folder}", "/offline.js"))]
            assert loaded and all(f"/{folder}/" in name for name in loaded)
            page.evaluate(RENEWED, old)
            faults["/"] = 503


@pytest.mark.parametrize("fault", [503, "hang"])
def test_it_plays_from_its_copy_when_the_host_fails(visit, site, fault):
    with hosting(site, faults := {}) as address:
        page = returning(visit, address)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        faults["/"] = fault
        page.reload()
        assert "words left" in status(page) and word_in(page, 0) == "crane"
        page.click("#reset")
        play(page, "mound")


@pytest.mark.parametrize("options", [("--length", 4), ("--language", "es"), None])
def test_a_kept_board_is_dropped_only_under_other_lists(visit, built, copied, options):
    with hosting(copied) as address:
        page = visit("?frame=1&board=crane-__y_g", at=address)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        pipeline("site", "--lists", built(*options) if options else FORMAT_1, "--out", copied)
        page.goto(f"{address}?frame=1&lang=en")
        if options:
            expect(page.locator("#status")).to_contain_text("your last board was cleared")
        else:
            status(page)
        assert word_in(page, 0) == ("" if options else "crane")
