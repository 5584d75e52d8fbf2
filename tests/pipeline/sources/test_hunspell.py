import pytest

from pipeline.sources import hunspell
from solver import InputError


@pytest.fixture
def expand(tmp_path):
    """The spellings of a dictionary. Each rule is `KIND flag strip add [condition]`, or a line."""

    def spellings(rules, entries, longest=8, apart=""):
        lines = ["SET UTF-8"]
        for rule in rules:
            if rule.startswith(("PFX", "SFX")):
                lines.append(f"{rule[:5]} {'N' if rule[4] in apart else 'Y'} 1")
            lines.append(rule)
        (tmp_path / "x.aff").write_text("\n".join(lines), "utf-8")
        (tmp_path / "x.dic").write_bytes("\n".join(["9", *entries]).encode())
        return {word for word, *_ in hunspell.expand(tmp_path / "x.dic", longest)}

    return spellings


def test_affixes_follow_hunspells_flags(expand):
    rules = ["NEEDAFFIX h", "FORBIDDENWORD d", "ONLYINCOMPOUND o", "PFX U 0 un ."]
    rules += ["SFX E 0 er/S [^e]", "SFX S 0 s .", "SFX L iness y ."]
    entries = ["do/UE", "be/hES", "undoer/d", "part/oS", "happiness/L"]
    assert expand(rules, entries, 6) == {"do", "undo", "doer", "doers", "bes", "happy"}


def test_a_prefix_may_enable_a_suffix(expand):
    rules = ["PFX U 0 0/S", "PFX K 0 kilo/S", "PFX L 0 l'", "SFX S 0 s"]
    assert expand(rules, ["watt/U", "ohm/KL"]) == {
        *("watt", "watts"),
        *("ohm", "kiloohm", "kiloohms", "l'ohm"),
    }


def test_a_suffix_may_enable_a_prefix(expand):
    rules = ["PFX U 0 un", "SFX A 0 able/U"]
    assert expand(rules, ["do/A"]) == {"do", "doable", "undoable"}


@pytest.mark.parametrize("apart", "US")
def test_both_ends_must_allow_the_other(expand, apart):
    assert expand(["PFX U 0 un", "SFX S 0 s"], ["tie/US"], apart=apart) == {"tie", "untie", "ties"}


def test_an_affix_that_needs_another_takes_it_at_either_end(expand):
    rules = ["NEEDAFFIX h", "PFX P 0 p/h", "SFX A 0 a/hB", "SFX B 0 b", "SFX C 0 c"]
    assert expand(rules, ["x/PAC"]) == {"x", "xc", "xab", "pxc", "pxab"}


def test_a_circumfix_comes_whole(expand):
    rules = ["CIRCUMFIX X", "PFX G 0 ge/X", "PFX U 0 un", "SFX T 0 t/GX", "SFX S 0 e"]
    assert expand(rules, ["sag/TSGU"]) == {"sag", "sage", "unsag", "unsage", "gesagt"}


def test_an_affix_for_compounds_spoils_the_whole_form(expand):
    rules = ["ONLYINCOMPOUND o", "PFX U 0 un", "SFX S 0 s/oE", "SFX E 0 e"]
    assert expand(rules, ["amt/US"]) == {"amt", "unamt"}


def test_two_prefixes(expand):
    rules = ["COMPLEXPREFIXES", "PFX A 0 a/B", "PFX B 0 b", "SFX S 0 s"]
    assert expand(rules, ["x/AS"]) == {"x", "ax", "bax", "xs", "axs", "baxs"}


@pytest.mark.parametrize(
    ("rules", "entry", "word"),
    [
        (["FULLSTRIP", "SFX A andare vado"], "andare/A", "vado"),
        (["SFX A 0 ingly/B", "SFX B ingly s"], "run/A", "runs"),
        (["SFX A ab 0/B", "SFX B cd 0"], "wordcdab/A", "word"),
        (["PFX P meng k"], "mengira/P", "kira"),
        (["PFX P meng k/S", "SFX S 0 a"], "mengir/P", "kira"),
        (["IGNORE ·", "SFX S 0 ·s"], "r·u·n·/S", "runs"),
        (["OCONV 1", "OCONV sss ß"], "fusssy", "fußy"),
    ],
)
def test_what_is_too_long_on_the_way_may_end_up_short(expand, rules, entry, word):
    assert word in expand(rules, [entry], 4)


def test_spellings_are_converted_before_they_are_measured(expand):
    rules = ["OCONV 2", "OCONV ĳ ij", "OCONV Ĳ IJ", "FORBIDDENWORD d", "SFX E 0 e", "SFX S 0 s"]
    entries = ["vrĳ/ES", "vrĳs/d", "blĳft", "Ĳmond", "Ĳzer"]
    assert expand(rules, entries, 5) == {"vrij", "vrije", "IJzer"}


def test_the_forms_of_an_entry(expand):
    entries = ["a/S po:noun", "b\tnote", "c po:verb", "d \r", "e/X/S", "f g", r"h\/i", "\tcomment"]
    assert expand(["SFX S 0 s"], entries) == {"a", "as", "b", "c", "d", "e", "es"}


def test_flags_by_alias(expand):
    rules = ["AF 1", "AF SD", "SFX S 0 s", "SFX D 0 d"]
    assert expand(rules, ["use/1"]) == {"use", "uses", "used"}


def test_case_is_kept_and_told(expand, tmp_path):
    expand(["KEEPCASE k", "SFX S 0 s"], ["ohm/kS", "Rome/k"])
    assert {word: case for word, case, *_ in hunspell.expand(tmp_path / "x.dic", 5)} == {
        "ohm": "lower",
        "ohms": "lower",
        "Rome": "capital",
    }


def test_a_flag_may_head_several_tables(expand):
    assert expand(["SFX S 0 s", "SFX S 0 d"], ["use/S"]) == {"use", "uses", "used"}


@pytest.mark.parametrize(
    ("setting", "encoding"),
    [("SET microsoft-cp1251", "cp1251"), ("SET UTF-8", "utf-8-sig"), ("FLAG UTF-8", "utf-8")],
)
def test_encodings(tmp_path, setting, encoding):
    (tmp_path / "x.aff").write_bytes(f"{setting}\r\nSFX я Y 1\r\nSFX я 0 а .\r\n".encode(encoding))
    (tmp_path / "x.dic").write_bytes("1\r\nдом/я\r\n".encode(encoding))
    assert set(hunspell.expand(tmp_path / "x.dic", 5)) == {
        ("дом", "lower", "дом"),
        ("дома", "lower"),
    }


@pytest.mark.parametrize("rules", ["SET nonsense", "SFX S Y many", "FLAG odd\nNEEDAFFIX h"])
def test_broken_rules_are_bad_input(tmp_path, rules):
    (tmp_path / "x.aff").write_text(rules)
    (tmp_path / "x.dic").write_text("1\nword\n")
    with pytest.raises(InputError, match="not a Hunspell dictionary"):
        list(hunspell.expand(tmp_path / "x.dic", 5))
