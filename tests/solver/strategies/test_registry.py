import pkgutil
from importlib import import_module

import pytest

from solver import InputError, Options, Solver, strategies
from solver.core.game import Pick
from solver.core.options import STRATEGIES
from solver.strategies import REGISTRY
from solver.web.models import Switches


def test_every_module_that_ranks_is_registered_under_its_name():
    names = [module.name for module in pkgutil.iter_modules(strategies.__path__)]
    modules = {name: import_module(f"solver.strategies.{name}") for name in names}
    assert {name: m.rank for name, m in modules.items() if hasattr(m, "rank")} == REGISTRY


def test_the_api_offers_the_registered_strategies():
    offered = Switches.model_json_schema()["properties"]["strategy"]["anyOf"][0]["enum"]
    assert offered == list(REGISTRY)


@pytest.mark.parametrize("name", STRATEGIES)
def test_advice_and_play_go_through_the_registry(lists, monkeypatch, name):
    def last(position, top):
        return [Pick(int(position.candidates[-1]), {"top": top})]

    monkeypatch.setitem(REGISTRY, name, last)
    solver = Solver(lists, Options(strategy=name, pool=["sills", "dills", "rills"]))
    (only,) = solver.suggest(top=7).suggestions
    assert only.figures == {"top": 7} and solver.play("dills")[0].word == only.word


@pytest.mark.parametrize(
    ("option", "choices"), [("strategy", ", ".join(REGISTRY)), ("effort", "quick, normal, best")]
)
def test_an_unknown_name_is_refused_with_the_choices(option, choices):
    with pytest.raises(InputError, match=f"^{option} is 'luck'; choose {choices}$"):
        Options(**{option: "luck"})
