import pytest

from pipeline.sources.wordbands import Speller, wordfreq_bands, wordfreq_code
from solver import InputError
from solver.base.alphabet import Alphabet
from tests.helpers import build, scores_of

LATIN = "abcdefghijklmnopqrstuvwxyz"
SERBIAN = "абвгдђежзијклљмнњопрстћуфхцчџш"


@pytest.mark.parametrize(
    ("code", "counted"),
    {"hr": "sh", "sr-Cyrl": "sh", "sh": "sh", "no": "nb", "nb_NO": "nb", "pt-BR": "pt"}.items(),
)
def test_a_language_is_found_under_its_other_codes(code, counted):
    assert wordfreq_code(code) == counted


@pytest.mark.parametrize("code", ["cy", "kk", "eu", "gl", "af", "lb", "xx", "und", "my game", "-"])
def test_another_language_is_never_taken_instead(code):
    with pytest.raises(InputError, match=f"no counts for the language '{code}': give --corpus"):
        wordfreq_code(code)


@pytest.mark.parametrize(
    ("code", "alphabet", "theirs", "ours"),
    [
        ("de", Alphabet(LATIN + "ß"), "massstab", ["massstab", "maßstab"]),
        ("de", Alphabet(LATIN, {"ß": "s"}), "gross", ["gross", "groß"]),
        ("el", Alphabet("οςσφ", {"ό": "ο"}), "σοφόσ", ["σοφός"]),
        ("ro", Alphabet(LATIN + "şţ"), "știți", ["ştiţi"]),
        ("tr", Alphabet(LATIN + "ıș"), "ışık", ["ıșık"]),
        ("sh", Alphabet(SERBIAN), "ljubav", ["љубав"]),
    ],
)
def test_spellings_are_restored(code, alphabet, theirs, ours):
    assert Speller(code, alphabet).spellings(theirs) == ours


@pytest.mark.parametrize(
    ("code", "alphabet"),
    [
        ("en", Alphabet()),
        ("de", Alphabet(LATIN, {"ß": "ss"})),
        ("el", Alphabet("οσφ", {"ς": "σ"})),
        ("ro", Alphabet(LATIN + "şţ", {"ș": "ş", "ț": "ţ"})),
        ("tr", Alphabet(LATIN + "ış", {"I": "ı", "İ": "i"})),
        ("sh", Alphabet(LATIN + "čćđšž")),
    ],
)
def test_nothing_is_lost_where_the_alphabet_agrees(code, alphabet):
    assert not Speller(code, alphabet).lost


def test_lengths_are_those_of_the_tiles():
    words = "\n".join(band for band, _ in wordfreq_bands("sr", Alphabet(SERBIAN), [5])).split()
    assert "љубав" in words and "људи" not in words


@pytest.mark.slow
def test_sharp_s_as_a_tile(tmp_path):
    profile = f'name = "G"\nalphabet = "{LATIN}äöüß"\n[sources]\ncorpus = ["wordfreq"]\n'
    (tmp_path / "de.toml").write_text(profile, "utf-8")
    (tmp_path / "words.txt").write_text("große\nnicht\nmasse\nzwirn\n", "utf-8")
    out = tmp_path / "de"
    build(out, "--language", tmp_path / "de.toml", "--dictionary", tmp_path / "words.txt")
    words, letters = scores_of(out / "words.csv"), scores_of(out / "letters.csv")
    assert words["nicht"] > words["große"] > words["masse"] > words["zwirn"]
    assert letters["q"] < letters["ß"] < letters["k"]
