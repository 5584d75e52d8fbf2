"""Fixtures for the tests that open the page in a browser."""

import pytest

from tests.servers import hosting, serving


@pytest.fixture(scope="module")
def home(english):
    with serving("--lists", english, "--no-daily") as address:
        yield address


@pytest.fixture(scope="module")
def hosted(site):
    with hosting(site) as address:
        yield address


@pytest.fixture
def visit(browser, request):
    """Opens a page, which may raise no error and ask for nothing from elsewhere."""
    from tests.player import status

    pages, faults = [], []

    def open_page(query="", at=None, **device):
        at = at or request.getfixturevalue("home")
        page = browser.new_page(**device)
        pages.append(page)
        page.on("pageerror", faults.append)
        page.context.on("request", lambda asked: asked.url.startswith(at) or faults.append(asked))
        page.goto(at + query)
        status(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not faults
