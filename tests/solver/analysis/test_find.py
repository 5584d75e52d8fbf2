import json
from collections import Counter

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from solver import Options, Solver
from tests.helpers import solver


@pytest.fixture(scope="module")
def every_word(lists):
    return Solver(lists, Options(allow_offensive=True))


@given(
    pattern=st.text("aes????", min_size=5, max_size=5),
    has=st.text("aelt", max_size=3),
    without=st.text("inot", max_size=2),
)
def test_it_finds_what_a_plain_filter_does(lists, every_word, pattern, has, without):
    assume(not set(has) & set(without))
    wanted = Counter(has)
    expected = {
        word
        for word in lists.words
        if all(tile in ("?", letter) for tile, letter in zip(pattern, word, strict=True))
        and not set(without) & set(word)
        and not wanted - Counter(word)
    }
    found = every_word.find(pattern, has, without)
    assert found.keys() == expected and sum(found.values()) == pytest.approx(1 if expected else 0)


def test_its_order_and_chances_are_those_of_the_words_left(lists):
    advice = Solver(lists).suggest(["zills=.gggg"])
    found = Solver(lists).find("_ILLS", without="Z")
    assert (*found,) == advice.candidates and (*found.values(),) == pytest.approx(advice.chances)


def test_offensive_words_stay_hidden(lists, every_word):
    assert "bitch" in every_word.find(".itch").keys() - Solver(lists).find(".itch").keys()


def test_the_command(english):
    def find(*args, **options):
        return solver("find", *args, "--lists", english, **options).stdout

    words = json.loads(find("cr??e", "--has", "a", "--not", "s", "--not", "t", "--json"))["words"]
    assert words[0] == "crane" and not {"crate", "crime"} & {*words} and len(words) > 3
    assert len(json.loads(find("--has", "zz", "--top", 2, "--json"))["words"]) == 2
    assert "CRANE 100.0%" in find("crane") and "No word" in find("qq???", status=1)


def test_the_command_says_that_it_hides_words(english):
    assert "1 offensive word" in solver("find", ".itch", "--lists", english).stderr
    assert not solver("find", ".itch", "--allow-offensive", "--lists", english).stderr
