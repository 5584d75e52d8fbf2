import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import mark
from solver.base.alphabet import Alphabet

# Letters whose capitals are shared, missing or longer than they are, and then any others.
LETTERS = st.sampled_from("iıjsſßσςμµθϑkǆŉΐвᲀ") | st.characters(categories=["Ll"]).filter(
    lambda letter: unicodedata.is_normalized("NFC", letter)
)


@given(st.lists(LETTERS, min_size=1, unique=True), st.data())
def test_capitals_fold_back_in_every_alphabet(letters, data):
    others = (LETTERS | st.sampled_from("IİΣS")).filter(lambda other: other not in letters)
    folds = data.draw(st.dictionaries(others, st.text(letters, min_size=1, max_size=2), max_size=4))
    alphabet, word = Alphabet("".join(letters), folds), "".join(letters)
    assert alphabet.fold(alphabet.upper(word)) == word
    assert len(alphabet.upper(word)) == len(word)


@pytest.mark.parametrize(
    ("alphabet", "word", "shown"),
    [
        (Alphabet(), "iris", "IRIS"),
        (Alphabet("ikrı"), "kırik", "KIRİK"),
        (Alphabet("ikrı", {"İ": "i", "I": "ı"}), "kırik", "KIRİK"),
        (Alphabet("ikr", {"ı": "i"}), "kirik", "KIRIK"),
        (Alphabet("οςσφ"), "σοφος", "ΣΟΦΟς"),
        (Alphabet("οσφ", {"ς": "σ"}), "σοφοσ", "ΣΟΦΟΣ"),
        (Alphabet(), "año 1", "AÑO 1"),
    ],
)
def test_capitals(alphabet, word, shown):
    assert alphabet.upper(word) == shown


def test_a_dotted_capital_folds_however_it_is_written():
    assert Alphabet("ikı").fold("I\u0307KİI") == "ikiı"
    assert Alphabet("ik", {"ı": "i"}).fold("İKIı") == "ikii"


def test_marks_for_turkish_capitals():
    assert mark("KİTAP", "kitap") == "ggggg"
    assert mark("KIRIK", "KİRİŞ") == "g.g.."
