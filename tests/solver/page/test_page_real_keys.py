"""Real key presses on real layouts, since a test that sends ż hides what a keyboard does."""

import os
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.helpers import program, run
from tests.player import status, tiles
from tests.servers import serving

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("screen")]


@pytest.fixture(scope="module")
def screen():
    """The environment of a virtual screen of the tests' own."""
    command = (program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset")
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
