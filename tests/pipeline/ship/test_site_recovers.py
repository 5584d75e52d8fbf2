"""Files that do not arrive, updates that are half done, and hosts that redirect."""

import shutil
import zipfile

import pytest
from playwright.sync_api import Error, expect

from tests.helpers import FORMAT_1, ROOT, pipeline
from tests.pipeline.ship.test_site_lasts import RENEWED
from tests.player import status, word_in
from tests.servers import hosting

pytestmark = pytest.mark.slow
BOARD = "?board=crane-__y_g"
PARTS = ["/grid.js", "/board.css", "/en.json"]


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture(scope="module")
def plugin(english, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wordpress")
    pipeline("plugin", "--lists", english, "--out", folder / "plugin.zip")
    with zipfile.ZipFile(folder / "plugin.zip") as zipped:
        zipped.extractall(folder / "plugins")
    return folder / "plugins" / "wordsieve"


@pytest.fixture(scope="module")
def newer(tmp_path_factory):
    pipeline("site", "--lists", FORMAT_1, "--out", out := tmp_path_factory.mktemp("newer"))
    return out


@pytest.fixture
def copied(site, tmp_path):
    return shutil.copytree(site, tmp_path / "games" / "solver")


def version_in(site):
    (folder,) = (path for path in site.iterdir() if path.is_dir())
    return folder


def works(page):
    expect(page.locator("#unloaded")).to_have_count(0, timeout=40_000)
    expect(page.locator("#status")).to_contain_text("words left")
    assert word_in(page, 0) == "crane"


def complains(page, text="did not load"):
    expect(page.locator("#unloaded")).to_contain_text(text)
    expect(page.locator("#unloaded")).to_be_in_viewport()


def install(page, address):
    page.goto(address + BOARD)
    works(page)
    page.wait_for_function("() => navigator.serviceWorker.controller")


def clear_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


@pytest.mark.parametrize("part", PARTS)
def test_under_serve_it_says_that_a_file_failed_and_tries_again(page, home, part):
    page.route(f"**{part}", lambda route: route.fulfill(status=404, json={"detail": "Not Found"}))
    page.goto(home + BOARD)
    complains(page)
    page.unroute(f"**{part}")
    works(page)


@pytest.mark.parametrize(
    ("kind", "part", "fault"),
    [
        *(("site", part, 404) for part in [*PARTS, "/static/"]),
        *(("site", part, "hang") for part in ("/grid.js", "/board.css")),
        *(("plugin", part, 404) for part in ("/main.js", "/tiered.js", "/lists.json", "/static/")),
    ],
)
def test_on_a_host_it_says_so_and_gets_past_a_cached_failure(page, request, kind, part, fault):
    with hosting(request.getfixturevalue(kind), faults := {part: fault}) as address:
        page.goto(f"{address}index.html{BOARD}", wait_until="commit")
        complains(page)
        faults.clear()
        works(page)


@pytest.mark.parametrize("part", ["/boot.js", "wordsieve-boot.js", "boot.js"])
def test_it_needs_no_boot_script_to_work(page, site, part):
    with hosting(site, {part: 404}) as address:
        page.goto(address + BOARD)
        works(page)


def test_it_complains_in_each_language(page, plugin):
    said = set()
    languages = [path.stem for path in (ROOT / "solver/page/static/messages").iterdir()]
    with hosting(plugin, {"/messages/": 404}) as address:
        for language in languages:
            page.goto(f"{address}?lang={language}")
            said.add(page.inner_text("#unloaded"))
    assert len(said) == len(languages)


def test_it_pauses_longer_each_time_and_stays_while_the_host_is_away(page, plugin):
    times = []
    with hosting(plugin, faults := {"/grid.js": 503}) as address:
        page.goto(address + BOARD)
        for _ in range(2):
            with page.expect_event("load"):
                pass
            times.append(page.evaluate("performance.timeOrigin"))
        assert times[1] - times[0] > 6000
        complains(page)
        faults["/"] = 503
        with page.expect_response(address + BOARD):
            pass
        page.wait_for_timeout(500)
        assert page.evaluate("performance.timeOrigin") == times[1]


def test_a_cached_page_whose_files_were_removed_finds_the_new_version(page, plugin, tmp_path):
    out = shutil.copytree(plugin, tmp_path / "plugins" / "wordsieve")
    with hosting(out) as address:
        page.goto(f"{address}readme.txt")
        page.evaluate("(url) => fetch(url).then((reply) => reply.text())", address + BOARD)
        old = version_in(out)
        old.rename(out / "0123456789ab")
        index = out / "index.html"
        index.write_bytes(index.read_bytes().replace(old.name.encode(), b"0123456789ab"))
        page.goto(address + BOARD)
        complains(page)
        works(page)


def test_at_each_step_of_an_update_a_returning_visitor_gets_a_whole_version(page, copied, newer):
    old, new = version_in(copied), copied / version_in(newer).name
    index, html = copied / "index.html", (newer / "index.html").read_bytes()
    last = ("tiered.js",)
    steps = [
        lambda: shutil.rmtree(old),
        index.unlink,
        index.touch,
        lambda: index.write_bytes(html[:1500]),
        lambda: index.write_bytes(html),
        lambda: shutil.copytree(version_in(newer), new, ignore=lambda *_: last),
        (new / "static" / "engine" / "tiered.js").touch,
        lambda: shutil.copytree(newer, copied, dirs_exist_ok=True),
    ]
    with hosting(copied) as address:
        install(page, address)
        for step in steps:
            step()
            clear_cache(page)
            page.goto(address + BOARD)
            assert page.is_hidden("#unloaded") and status(page) and word_in(page, 0) == "crane"
            assert (old.name in page.content()) or step is steps[-1]
        page.evaluate(RENEWED, [f"wordsieve {address} {old.name}"])
        page.reload()
        assert status(page) and new.name in page.content()


def test_a_file_that_was_kept_half_uploaded_is_replaced(page, copied):
    script = version_in(copied) / "static" / "grid.js"
    whole = script.read_bytes()
    script.write_bytes(whole[:400])
    with hosting(copied) as address:
        page.goto(address + BOARD)
        complains(page)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        script.write_bytes(whole)
        works(page)


@pytest.mark.parametrize("fault", [404, None])
def test_the_copy_gives_way_an_hour_after_the_site_is_removed_or_replaced(page, copied, fault):
    with hosting(copied, faults := {}) as address:
        install(page, address)
        (copied / "index.html").write_text("<p>We have moved")
        faults["/"] = fault
        page.reload()
        works(page)
        page.evaluate(
            """async () => {
              const cache = await caches.open((await caches.keys())[0]);
              await cache.put("missing-since", new Response(String(Date.now() - 3700000)));
            }"""
        )
        page.reload()
        assert str(fault or "We have moved") in page.inner_text("body")


def test_the_credits_open_on_a_host_that_drops_html_and_without_that_host(page, site):
    def open_credits():
        with page.expect_popup() as opened:
            page.get_by_text("Credits").click()
        expect(opened.value.locator("main")).to_contain_text("wordfreq")

    with hosting(site, drops_html=True) as address:
        install(page, f"{address}index.html")
        open_credits()
    clear_cache(page)
    page.goto(f"{address}index.html{BOARD}")
    works(page)
    open_credits()
    page.goto(f"{address}{version_in(site).name}/credits")
    expect(page.locator("main")).to_contain_text("wordfreq")


def test_with_no_last_slash_it_opens_while_the_browser_has_the_redirect(page, site):
    with hosting(site) as address:
        install(page, address[:-1])
    page.goto(address[:-1] + BOARD)
    works(page)
    clear_cache(page)
    with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
        page.goto(address[:-1])


def test_with_no_last_slash_it_always_opens_if_the_host_allows_a_worker_there(page, copied):
    with hosting(copied, headers={"Service-Worker-Allowed": "/games/solver"}) as address:
        install(page, address)
        page.evaluate(
            """async (url) => {
              while (!(await navigator.serviceWorker.getRegistration(url))?.active)
                await new Promise((resume) => setTimeout(resume, 100));
            }""",
            address[:-1],
        )
    clear_cache(page)
    page.goto(address[:-1] + BOARD)
    works(page)
