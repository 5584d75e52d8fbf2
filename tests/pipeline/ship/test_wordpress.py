"""The plugin in a real WordPress on MariaDB, as its owner and its visitors meet it."""

import base64
import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.helpers import pipeline
from tests.pipeline.ship.wordpress import wordpress
from tests.player import PHONE, play, status, word_in

THEMES = ["twentytwentythree", "twentytwentyone"]  # one of blocks, and one classic
TRACES = """
echo implode(' ', $wpdb->get_col('SHOW TABLES')), "\\n";
$columns = ['options' => 'option_name', 'postmeta' => 'meta_key', 'usermeta' => 'meta_key'];
foreach ($columns as $t => $c)
  echo implode(' ', $wpdb->get_col("SELECT $c FROM wp_$t WHERE $c LIKE '%wordsieve%'"));
"""

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("wordpress")]


@pytest.fixture(scope="module")
def wp(tmp_path_factory):
    with wordpress(tmp_path_factory.mktemp("wordpress")) as site:
        yield site
        logged = site.log.read_text().splitlines() if site.log.exists() else []
        assert not [line for line in logged if "wordsieve" in line.lower()]


@contextmanager
def tab(browser, wp, **device):
    faults = []
    with browser.new_context(**device) as context:
        context.route(lambda url: not url.startswith(wp.home), lambda route: route.abort())
        page = context.new_page()
        page.on("pageerror", lambda error: "wordsieve" in error.stack and faults.append(error))
        page.on("dialog", lambda dialog: dialog.accept())
        yield page
    assert not faults


@pytest.fixture(scope="module")
def owner(browser, wp):
    with tab(browser, wp) as page:
        page.goto(f"{wp.home}/wp-login.php")
        expect(page.locator("#user_login")).to_be_focused()
        page.fill("#user_login", "owner")
        page.fill("#user_pass", "secret")
        page.click("#wp-submit")
        page.wait_for_url("**/wp-admin/")
        yield page


@pytest.fixture(scope="module")
def archive(english, tmp_path_factory):
    out = tmp_path_factory.mktemp("plugin") / "wordsieve.zip"
    pipeline("plugin", "--lists", english, "--out", out)
    return out


def upload(owner, wp, archive):
    owner.goto(f"{wp.home}/wp-admin/plugin-install.php?tab=upload")
    owner.set_input_files("#pluginzip", archive)
    owner.click("#install-plugin-submit")
    owner.get_by_role("link", name="Activate Plugin").click()
    expect(owner.locator("#message")).to_contain_text("Plugin activated")


@pytest.fixture(scope="module", autouse=True)
def before_it(owner, wp, archive):
    """Installs the plugin, and gives what the database held before that."""
    traces = wp.php(TRACES)
    upload(owner, wp, archive)
    return traces


def publish(wp, content, theme=THEMES[0], kind="page"):
    text = f"wp_slash(base64_decode('{base64.b64encode(content.encode()).decode()}'))"
    fields = f"'post_type' => '{kind}', 'post_status' => 'publish', 'post_title' => 'My title'"
    insert = f"wp_insert_post([{fields}, 'post_content' => {text}])"
    return wp.php(f"switch_theme('{theme}'); kses_remove_filters(); echo get_permalink({insert});")


def solver_in(page, number=0):
    frame = page.locator(".wordsieve iframe").nth(number).element_handle().content_frame()
    status(frame)
    return frame


def assert_no_scroll_bar(page, frame):
    frame.wait_for_function("() => Math.abs(document.body.offsetHeight - innerHeight) <= 1")
    assert frame.evaluate("document.documentElement.scrollHeight <= innerHeight")
    for document in (page, frame):
        root = "document.documentElement"
        assert document.evaluate(f"{root}.scrollWidth <= {root}.clientWidth")


def test_the_owner_publishes_a_page_and_a_visitor_plays_on_it(browser, wp, owner):
    owner.goto(f"{wp.home}/wp-admin/post-new.php?post_type=page")
    owner.get_by_role("dialog").get_by_role("button", name="Close").click()
    owner.get_by_role("textbox", name="Add title").fill("Solver")
    owner.keyboard.press("Enter")
    owner.keyboard.type("[wordsieve]")
    owner.get_by_role("button", name="Publish", exact=True).click()
    panel = owner.get_by_role("region", name="Editor publish")
    panel.get_by_role("button", name="Publish", exact=True).click()
    address = panel.get_by_role("link", name="View Page").get_attribute("href")
    with tab(browser, wp) as page:
        page.goto(address)
        expect(page.get_by_role("heading", name="Solver")).to_be_visible()
        frame = solver_in(page)
        expect(frame.locator("#band")).to_have_count(0)
        play(frame, "baker")
        assert_no_scroll_bar(page, frame)
        page.reload()
        assert status(solver_in(page)) == "Solved: BAKER!"


@pytest.mark.parametrize("theme", THEMES)
def test_the_frame_grows_and_shrinks_on_a_phone(browser, wp, theme):
    with tab(browser, wp, **PHONE) as page:
        page.goto(publish(wp, "[wordsieve]", theme))
        frame, heights = solver_in(page), []
        for control in ("#key-mode legend", "#add-row", "#reset"):
            frame.locator(control).tap()
            status(frame)
            assert_no_scroll_bar(page, frame)
            heights.append(frame.evaluate("innerHeight"))
        assert heights[0] == heights[2] < heights[1]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("shortcode", ['[wordsieve layout="page"]', "[rooter_wordle_solver]"])
def test_the_page_layout_puts_our_band_in_place_of_the_header(browser, wp, theme, shortcode):
    with tab(browser, wp) as page:
        page.goto(publish(wp, f"{shortcode}\n\nSome words below.", theme))
        frame = solver_in(page)
        expect(page.locator("header:visible, h1:visible")).to_have_count(0)
        expect(page.get_by_text("Some words below")).to_be_visible()
        page.keyboard.type("crane")
        assert word_in(frame, 0) == "crane"
        for width in (1280, 700):
            page.set_viewport_size({"width": width, "height": 720})
            frame.wait_for_function("(width) => innerWidth === width", arg=width)
            band = frame.locator("#band").bounding_box()
            assert (round(band["x"]), round(band["y"]), band["width"]) == (0, 0, width)
            assert_no_scroll_bar(page, frame)


def test_attributes_set_the_game_and_each_frame_keeps_its_own_board(browser, wp):
    content = (
        '[wordsieve strategy="Minimax" game=“fan-made” hard]\n\n[wordsieve game="any" lang="pt-BR"]'
    )
    with tab(browser, wp) as page:
        page.goto(publish(wp, content))
        solver_in(page).locator(".key[value=q]").click()
        page.reload()
        first, second = solver_in(page), solver_in(page, 1)
        expect(first.locator("#strategy")).to_have_value("minimax")
        expect(first.locator("#clone:checked, #hard:checked")).to_have_count(2)
        expect(second.locator("#any")).to_be_checked()
        expect(second.locator("html")).to_have_attribute("lang", "pt-BR")
        assert (word_in(first, 0), word_in(second, 0)) == ("q", "")


def test_the_history_attribute_brings_later_days(browser, wp, owner):
    (wp.folder / "Days.csv").write_text("date,word\n2026-07-01,mound\n")
    content = f'[wordsieve history=“{wp.home}/Days.csv?a=1&amp;b=2”] [wordsieve history="data:,"]'
    with tab(browser, wp) as page:
        page.goto(address := publish(wp, content))
        for number, last in enumerate(("July 2", "July 1")):
            expect(solver_in(page, number).locator("#missing")).to_contain_text(last)
    owner.goto(address)
    expect(owner.get_by_text("Wordsieve left out history")).to_have_count(1)


def test_a_bad_attribute_stays_text_and_only_editors_are_told(browser, wp, owner):
    address = publish(wp, '[wordsieve strategy="&quot;&gt;&lt;hr id=x&gt;" gaem="any"]')
    owner.goto(address)
    expect(owner.get_by_text("Wordsieve left out")).to_have_text(
        [re.compile("<hr id=x>.*search, tiered, minimax"), re.compile("gaem.*strategy, game")]
    )
    expect(owner.locator("#x")).to_have_count(0)
    with tab(browser, wp) as page:
        page.goto(address)
        assert "words left" in status(solver_in(page))
        assert not re.search("id=x|left out", page.content())


def test_it_takes_no_other_plugins_shortcode(wp):
    other = wp.folder / "wp-content" / "mu-plugins" / "other.php"
    add = "fn() => add_shortcode('rooter_wordle_solver', fn() => 'theirs')"
    other.write_text(f"<?php add_action('init', {add}, 99);")
    try:
        assert wp.php("echo do_shortcode('[rooter_wordle_solver]');") == "theirs"
    finally:
        other.unlink()


@pytest.mark.parametrize("theme", THEMES)
def test_other_pages_load_nothing_and_keep_their_header(browser, wp, theme):
    publish(wp, '[wordsieve layout="page"]', theme, "post")
    with tab(browser, wp) as page:
        page.goto(publish(wp, "No solver here.", theme))
        assert "wordsieve" not in page.content().lower()
        page.goto(wp.home)
        expect(page.locator("header").first).to_be_visible()


def test_deleting_it_leaves_nothing(owner, wp, archive, before_it):
    owner.goto(f"{wp.home}/wp-admin/plugins.php")
    owner.get_by_role("link", name="Deactivate Wordsieve").click()
    expect(owner.locator("#message")).to_contain_text("Plugin deactivated")
    owner.wait_for_load_state()
    owner.get_by_role("link", name="Delete Wordsieve").click()
    expect(owner.locator("body")).to_contain_text("was successfully deleted")
    assert wp.php(TRACES) == before_it
    assert not [*wp.folder.rglob("*wordsieve*")]
    upload(owner, wp, archive)
