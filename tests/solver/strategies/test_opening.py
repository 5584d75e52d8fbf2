import json
import shutil
from dataclasses import replace

import pytest

from solver import Options, Solver, load_lists
from solver.core.book import Line
from solver.format.schema import BOOK, LISTS
from tests.helpers import TRACKED


@pytest.fixture
def folder(tmp_path):
    for name in (*LISTS, BOOK):
        shutil.copy(TRACKED / name, tmp_path)
    return tmp_path


def opening(lists, top=12, **options):
    return Solver(lists, Options(**options)).suggest(top=top).suggestions


def with_book(lists, normal, hard):
    return replace(lists, book={"normal": normal, "hard": hard})


@pytest.mark.slow
def test_lists_without_the_book_can_make_it_and_open_nearly_as_well(folder):
    published = load_lists(folder)
    assert Solver(replace(published, book=None)).book() == json.loads((folder / BOOK).read_text())
    for options in ({}, {"hard": True}, {"block": "s"}):
        guesses = {s.word: s.figures["expected"] for s in opening(published, 40, **options)}
        quick = opening(replace(published, book=None), **options)[0].word
        assert guesses[quick] < min(guesses.values()) + 0.06


def test_the_book_corrects_the_estimates_and_yields_to_the_players_limits(lists):
    lines = {"vigor": Line(2, 0, 4), "raise": Line(3.5, 0, 3.5)}
    booked = with_book(lists, lines, lines)
    assert opening(booked)[0].word == opening(booked, played=["cigar"])[0].word == "vigor"
    assert "v" not in opening(booked, block="v")[0].word
    assert opening(booked, clone=True)[0].word != "vigor"
    assert opening(booked, opener="adieu")[0].word == "adieu"


def test_a_risk_in_the_book_counts_only_with_six_rows_or_fewer(lists):
    normal = {"slate": Line(3.4, 0, 3.5), "crane": Line(3.4, 0, 3.5), "fuzzy": Line(4, 0, 4)}
    booked = with_book(lists, normal, normal | {"slate": Line(3.4, 0.01, 3.5)})
    assert opening(booked)[0].word == opening(booked, hard=True, rows=9)[0].word == "slate"
    assert opening(booked, hard=True)[0].word == "crane"


def test_a_longer_list_starts_the_same(booked):
    many = opening(booked, 100)
    assert len(many) == 100 and many[:2] == opening(booked, 2) and many[:1] == opening(booked, 1)


@pytest.mark.parametrize(
    "text",
    ["", "[]", '{"normal": {}}', '{"normal": {"a": 1}, "hard": {}}']
    + [
        json.dumps({"normal": {"slate": {"expected": e, "risk": 0, "estimate": 3}}, "hard": {}})
        for e in ("3", float("nan"), -1)
    ],
)
def test_a_damaged_book_is_passed_over_with_a_note(folder, text):
    (folder / BOOK).write_text(text)
    notes = []
    assert load_lists(folder, notes.append).book is None and BOOK in notes[0]
