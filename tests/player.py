"""Playing the page in Playwright. Each function takes a page or a frame."""

import re

from playwright.sync_api import expect

from solver import mark

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
WON = "?board=slate-_____.crony-__yg_.mound-ggggg"
SLIP = "?board=salet-_____.rigor-ygggg&blocked=q"
PROMPT = re.compile("colour its tiles", re.I)
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""

expect.set_options(timeout=20_000)


def tiles(page, row):
    return page.locator(".row").nth(row).locator(".tile")


def word_in(page, row):
    return "".join(tiles(page, row).all_text_contents()).lower()


def marks_in(page, row):
    return "".join(tile.get_attribute("data-mark") for tile in tiles(page, row).all())


def key(page, letter):
    return page.locator(f".key[value={letter}]")


def status(page):
    """The status, once the solver has answered."""
    expect(page.locator("#advice")).to_have_attribute("aria-busy", "false")
    return page.locator("#status").text_content()


def play(page, answer):
    """A whole game by Suggest. No step may call a mistake, or announce another answer."""

    def watch():
        said = status(page)
        assert "No word fits" not in said
        expect(page.locator(".alarm, .doubtful, #conflict:visible")).to_have_count(0)
        assert set(re.findall(r"(?:answer is|Solved:) (\w+)", said)) <= {answer.upper()}

    for row in range(6):
        page.locator("#suggest").click()
        expect(tiles(page, row).last).not_to_be_empty()
        watch()
        assert PROMPT.search(status(page)) or status(page).startswith("Solved")
        word = word_in(page, row)
        for tile, wanted in zip(tiles(page, row).all(), mark(word, answer), strict=True):
            assert tile.get_attribute("data-mark") in (".", wanted)  # only sure greens are filled
            while tile.get_attribute("data-mark") != wanted:
                tile.click()
                watch()
        if word == answer:
            break
    assert status(page) == f"Solved: {answer.upper()}!"
    expect(page.locator("#suggest")).to_be_disabled()
    expect(page.locator("#review tbody tr")).to_have_count(row + 1)
