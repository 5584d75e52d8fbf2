from types import SimpleNamespace

import pytest

from solver.terminal import colour


@pytest.mark.parametrize("can_be_enabled", [True, False])
def test_a_windows_console_gets_colour_only_once_it_is_enabled(monkeypatch, can_be_enabled):
    console = SimpleNamespace(isatty=lambda: True, fileno=lambda: 1)
    monkeypatch.setattr(colour, "sys", SimpleNamespace(platform="win32", stdout=console))
    monkeypatch.setattr("colorama.winterm.enable_vt_processing", lambda _: can_be_enabled)
    monkeypatch.setenv("NO_COLOR", "")
    monkeypatch.setenv("TERM", "")
    assert colour.is_shown() == can_be_enabled
