"""Every module imports with only the libraries that `pip install ".[web]"` brings."""

import sys
import tomllib
from importlib.metadata import packages_distributions, requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.helpers import ROOT, run

IMPORT_ALL = """
import importlib, pkgutil, sys

sys.modules.update(dict.fromkeys(sys.argv[1:]))  # so that importing one of these fails
for name in ("pipeline", "solver"):
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
        if not module.name.endswith("__main__"):
            print(importlib.import_module(module.name).__name__)
"""


def installed_with(requirements, extras=(), found=None):
    found = set() if found is None else found
    for needed in map(Requirement, requirements):
        key = (canonicalize_name(needed.name), *sorted(needed.extras))
        marker = needed.marker
        if key not in found and any(
            not marker or marker.evaluate({"extra": e}) for e in ("", *extras)
        ):
            found.add(key)
            installed_with(requires(needed.name) or (), needed.extras, found)
    return {name for name, *_ in found}


@pytest.mark.slow
def test_every_module_needs_only_the_declared_libraries():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = installed_with([*project["dependencies"], *project["optional-dependencies"]["web"]])
    absent = [
        module
        for module, names in packages_distributions().items()
        if {*declared, "wordsieve"}.isdisjoint(map(canonicalize_name, names))
        and module not in sys.stdlib_module_names
    ]
    assert {"dvc", "pytest", "openpyxl"} < set(absent)
    imported = run(sys.executable, "-c", IMPORT_ALL, *absent).stdout.split()
    assert {"pipeline.upkeep.checkout", "solver.web.server"} < set(imported)
