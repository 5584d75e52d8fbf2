import json

import pytest
from hypothesis import settings

from solver import load_lists
from tests.helpers import MINI_INPUTS, pipeline

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def lists():
    return load_lists()


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Build with these options, once for the whole session. Do not change what it gives."""
    folders = {}

    def build(*options):
        key = json.dumps(options, default=str)
        if key not in folders:
            out = tmp_path_factory.mktemp("lists")
            pipeline("build", "--out", out, *options)
            folders[key] = out
        return folders[key]

    return build


@pytest.fixture(scope="session")
def mini(built):
    return built(*MINI_INPUTS)
