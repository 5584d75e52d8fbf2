import hashlib
import os
from dataclasses import replace

# As the commands set it for themselves. It must come before NumPy is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from filelock import FileLock
from hypothesis import settings

from solver import load_lists
from solver.strategies.search.opening import full_book
from tests.helpers import MINI_INPUTS, build, pipeline, program

pytest_plugins = ["tests.pages"]

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def no_own_days(tmp_path_factory):
    """Whoever runs the tests may have a history of their own."""
    os.environ["WORDSIEVE_DATA"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Build with these options, once for all the workers. Do not change what it gives."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared

    def folder_of(*options):
        out = shared / f"lists-{hashlib.sha256(repr(options).encode()).hexdigest()[:12]}"
        with FileLock(out.with_suffix(".lock")):
            if not out.exists():
                build(out, *options)
        return out

    return folder_of


@pytest.fixture(scope="session")
def english(built):
    """The real sources, under the tests' own parameters and with no overrides."""
    return built()


@pytest.fixture(scope="session")
def lists(english):
    return load_lists(english)


@pytest.fixture(scope="session")
def booked(lists):
    """The same lists with the full opening book, as a build that is evaluated publishes it."""
    return replace(lists, book=full_book(lists))


@pytest.fixture(scope="session")
def mini(built):
    return built(*MINI_INPUTS)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright  # slow to import, and only slow tests need it

    # The first opens a page in much less time than the whole browser does.
    path = program("chromium-headless-shell", "chromium", "chromium-browser")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=quiet)


@pytest.fixture(scope="session")
def site(english, tmp_path_factory):
    """The static site, in a folder of the folder that a host would serve."""
    out = tmp_path_factory.mktemp("host") / "games" / "my solver"
    pipeline("site", "--lists", english, "--out", out)
    return out
