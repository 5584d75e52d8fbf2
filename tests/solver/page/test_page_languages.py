"""The page in each language of the catalogue."""

import json
import re

import pytest
from playwright.sync_api import expect

from solver import mark
from solver.analysis.messages import ENGLISH
from tests.helpers import ROOT, pipeline
from tests.player import PHONE, SLIP, WON, status, tiles, word_in
from tests.servers import hosting, serving
from tests.solver.page.test_page_looks import OVERFLOWING

STATIC = ROOT / "solver" / "page" / "static"
FILES = {path.stem: json.loads(path.read_bytes()) for path in STATIC.glob("messages/*.json")}
slow = pytest.mark.slow


def names_in(text):
    return set(re.findall(r"\{(\w+)}", str(text if isinstance(text, str) else [*text.values()])))


def test_every_language_has_a_file():
    assert FILES.keys() == {path.stem for path in ROOT.glob("raw/languages/*.toml")}


@pytest.mark.parametrize("code", sorted(FILES))
def test_a_file_has_every_key_with_its_arguments_and_plural_forms(code):
    messages, is_slavic = FILES[code], code in ("pl", "cs", "ru", "uk")
    assert messages.keys() == ENGLISH.keys()
    for key, text in messages.items():
        assert names_in(text) == names_in(ENGLISH[key]), key
        if isinstance(text, dict) or isinstance(ENGLISH[key], dict):
            assert text.keys() >= {"one", "other", *["few", "many"] * is_slavic}, key


@pytest.mark.parametrize("code", sorted(FILES))
def test_the_example_of_a_repeated_letter_is_true(code):
    answer, guess = filter(str.isupper, re.findall(r"\b\w{5}\b", FILES[code]["help_repeats"]))
    marks = zip(guess, mark(guess, answer), strict=True)
    assert [m for c, m in marks if guess.count(c) == 2 and c in answer] == [*"y."]


@pytest.fixture
def spanish_pages(built, tmp_path):
    """The addresses of the Spanish page, served by the solver and hosted as a static site."""
    spanish = built("--language", "es")
    pipeline("site", "--lists", spanish, "--out", out := tmp_path / "games" / "es")
    with serving("--lists", spanish) as served, hosting(out) as hosted:
        yield served, hosted


@slow
def test_the_page_speaks_its_lists_language_unless_the_link_chooses(visit, spanish_pages):
    for address in spanish_pages:
        for query, code in (("", "es"), ("?lang=PT", "pt-BR"), ("?lang=../x", "es")):
            page = visit(query, at=address)
            expect(page.locator("html")).to_have_attribute("lang", code)
            expect(page.locator("#suggest")).to_have_text(FILES[code]["suggest"])
            expect(page.locator("#help-daily")).to_be_hidden()


@slow
def test_the_page_names_the_answer_as_it_is_written(visit, spanish_pages):
    for address in spanish_pages:
        for board in ("arbol-ggggg", "nieve&answer=arbol"):
            page = visit(f"?lang=en&board={board}", at=address)
            expect(page.locator("#status")).to_contain_text("ARBOL (árbol)")


@slow
def test_numbers_plurals_and_dates_are_the_languages_own(visit):
    page = visit("?lang=pl&board=salet-_____.minor-_g_gg&date=2026-07-01")
    assert status(page).startswith(FILES["pl"]["left"]["few"].format(count=3))
    expect(page.locator("#other-day")).to_contain_text("1 lipca 2026")
    expect(page.locator("#best li").first).to_contain_text(re.compile(r"1,\d\d"))


@slow
@pytest.mark.parametrize("code", sorted(FILES))
def test_every_language_fits_a_small_phone(visit, code):
    for query in ("?board=crane-__y_g.sloth&open=new", SLIP, WON):
        page = visit(f"{query}&lang={code}", viewport={"width": 320, "height": 568})
        expect(page.locator("#reviewing")).to_be_hidden()
        assert page.evaluate(OVERFLOWING) == [] and "{" not in page.inner_text("body")


@slow
@pytest.mark.parametrize(
    ("width", "size"), [(375, 100), (360, 100), (360, 130), (320, 100), (1280, 100)]
)
def test_a_review_of_eight_letters_fits(visit, built, width, size):
    with serving("--lists", built("--length", 8)) as address:
        for more in ("", "&frame=1&embed=1", "&lang=de"):
            query = f"?board=woodwork.mammoths.commando&answer={more}"
            page = visit(query, at=address, viewport={"width": width, "height": 640})
            page.evaluate(f"document.documentElement.style.fontSize = '{size}%'")
            expect(page.locator("#review")).to_be_visible()
            assert page.evaluate(OVERFLOWING) == []


@slow
@pytest.mark.parametrize(
    ("language", "presses", "word"),
    [
        ("es", "s u e ~ n o", "sueño"),
        ("es", "s u e Dead Shift N o", "sueño"),
        ("es", "s u e Dead ñ o", "sueño"),
        ("es", "Dead a r b o l", "arbol"),
        ("es", "~ Backspace n u b e s", "nubes"),
        ("de", "g l ¨ u c k", "glück"),
        ("de", "g l Dead u c k", "glück"),
    ],
)
def test_a_dead_key_keeps_its_accent(visit, built, language, presses, word):
    with serving("--lists", built("--language", language)) as address:
        page = visit(at=address)
        keyboard = page.context.new_cdp_session(page)
        for press in presses.split():
            for kind in ("keyDown", "keyUp"):
                keyboard.send("Input.dispatchKeyEvent", {"type": kind, "key": press})
        assert word_in(page, 0) == word


@slow
@pytest.mark.parametrize("code", sorted(FILES))
def test_the_grid_holds_still_while_a_row_is_coloured(visit, code):
    for width, more in ((320, ""), (390, "&frame=1&embed=1")):
        device = PHONE | {"viewport": {"width": width, "height": 640}}
        page = visit(f"?board=crane-__y_g&lang={code}{more}", **device)
        page.tap("#suggest")
        expect(tiles(page, 1).last).not_to_be_empty()
        places = []
        for tile in (0, 0, 1, 1, 2, 3, 3, 4, 4, 4):
            status(page)
            places.append(page.locator("#grid").bounding_box())
            tiles(page, 1).nth(tile).tap()
        assert places == [places[0]] * len(places)


@slow
@pytest.mark.parametrize("letter", "łŻ")
def test_a_letter_may_come_with_alt_but_a_shortcut_types_none(visit, built, letter):
    with serving("--lists", built("--language", "pl")) as address:
        page = visit(at=address)
        keyboard = page.context.new_cdp_session(page)
        for press in ("Alt", letter, "d"):
            keyboard.send(
                "Input.dispatchKeyEvent", {"type": "keyDown", "key": press, "modifiers": 1}
            )
        assert word_in(page, 0) == letter.lower()
