import pytest

from pipeline.config import language
from solver import InputError


def load(folder, text):
    (folder / "xx.toml").write_text(f'name = "X"\n{text}\n', "utf-8")
    return language.load_language(str(folder / "xx.toml"), {})


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('alphabet = ["a", "l", "ll"]', "alphabet is ['a', 'l', 'll']"),
        ('alphabet = "a b c ch d"', "each written once"),
        ('alphabet = "a,d,dzs"', "each written once"),
        ('alphabet = "abcd, dž"', "each written once"),
        ('alphabet = "abc(ch)d"', "each written once"),
        ('alphabet = "abcchdh"', "each written once"),
        ('alphabet = "aij"\nkeyboard = ["a i j ij"]', "the keyboard must hold"),
        ('alphabet = "aij"\nkeyboard = [["a", "i"], ["j", "ij"]]', "keyboard[1] is"),
        ('alphabet = "aij"\nkeyboard = ["aij", "ij"]', "the keyboard must hold"),
        ('alphabet = "ijĳ"\n[folds]\n"ĳ" = "ij"', "'i' cannot fold to 'ĳ'"),
        ('alphabet = "njñ"\n[folds]\n"ñ" = ["nj"]', "folds.ñ is ['nj']"),
    ],
)
def test_a_letter_of_two_characters_is_refused_with_advice(tmp_path, text, fault):
    with pytest.raises(InputError, match=r"not supported.*a tile for each character") as error:
        load(tmp_path, text)
    assert fault in str(error.value)


def test_a_character_may_still_fold_to_two_tiles(tmp_path):
    profile = load(tmp_path, 'alphabet = "ijn\u0303"\nkeyboard = ["ij", "ñ"]\n[folds]\nij = "ĳ"')
    assert profile.alphabet.fold("Ĳ") == "ij"


def test_a_shipped_profile_may_name_a_region(tmp_path, monkeypatch):
    (tmp_path / "pt-BR.toml").write_text('name = "X"\nalphabet = "ab"\n')
    monkeypatch.setattr(language, "PROFILES", tmp_path)
    assert language.load_language("pt-br", {}).code == "pt-BR"
