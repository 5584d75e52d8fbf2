"""Real key presses on real layouts, since a test that sends ż hides what a keyboard does."""

import os
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from solver import mark
from tests.helpers import program, run
from tests.player import status, tiles
from tests.servers import serving
from tests.solver.page.test_page_looks import OVERFLOWING

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("screen")]


@pytest.fixture(scope="module")
def screen():
    """The environment of a virtual screen of the tests' own."""
    command = (program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-r")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield {"DISPLAY": f":{int(server.stdout.readline())}", "LC_ALL": "C.UTF-8"}
        finally:
            server.terminate()


@pytest.fixture
def desk(screen):
    """Opens a page under a keyboard layout, and gives it with a function that presses keys."""
    with sync_playwright() as playwright:

        def sit(address, *layout):
            run(program("setxkbmap"), *layout, env=screen)
            path, env = program("chromium", "chromium-browser"), os.environ | screen
            browser = playwright.chromium.launch(executable_path=path, headless=False, env=env)
            page = browser.new_page(no_viewport=True)
            page.goto(address)
            status(page)
            run(program("xdotool"), "mousemove", "30", "400", "click", "1", env=screen)
            page.wait_for_function("document.hasFocus()")
            # A change of focus drops a pending accent, and a busy machine is late in making it.
            page.focus("#grid")
            page.wait_for_timeout(1000)
            return page, lambda keys: run("xdotool", "key", "--delay", "50", *keys, env=screen)

        yield sit


@pytest.mark.parametrize(
    ("language", "keys", "word"),
    [
        ("pl", "dead_abovedot z dead_acute z dead_ogonek a z a", "ŻŹĄZA"),
        ("sv", "dead_abovering a dead_diaeresis a dead_acute e dead_diaeresis o a", "ÅÄEÖA"),
    ],
)
def test_each_dead_key_gives_its_own_letter(desk, built, language, keys, word):
    with serving("--lists", built("--language", language)) as address:
        page, press = desk(address, "us", "-variant", "intl")
        press(keys.split())
        expect(tiles(page, 0)).to_have_text([*word])
        expect(tiles(page, 1).first).to_be_empty()


# X's numbers for the keys of the four rows, and what each layout has on them.
KEYS = [49, *range(24, 36), *range(38, 49), *range(52, 61)]
LAYOUTS = {"ru": "ёйцукенгшщзхъфывапролджэячсмитьбю", "tr": '"qwertyuıopğüasdfghjklşizxcvbnmöç'}


@pytest.mark.parametrize(
    ("language", "typed", "shown"),
    [("ru", "слово актёр", "СЛОВО АКТЕР"), ("tr", "kitap ılıca ışıma", "KİTAP ILICA IŞIMA")],
)
def test_a_whole_game_on_the_languages_own_layout(desk, built, language, typed, shown):
    rows, keys = shown.split(), dict(zip(LAYOUTS[language], KEYS, strict=True))
    with serving("--lists", built("--language", language)) as address:
        page, press = desk(address, language)
        expect(page.locator("html")).to_have_attribute("lang", language)
        for row, word in enumerate(typed.split()):
            press([keys[letter] for letter in word])
            expect(tiles(page, row)).to_have_text([*rows[row]])
            for tile, colour in zip(tiles(page, row).all(), mark(rows[row], rows[-1]), strict=True):
                for _ in range(".yg".index(colour)):
                    tile.click()
        expect(page.locator("#review tbody tr > :first-child")).to_have_text(rows)
        expect(page.locator("#status")).to_contain_text(rows[-1])
        page.set_viewport_size({"width": 320, "height": 568})
        assert page.evaluate(OVERFLOWING) == []
