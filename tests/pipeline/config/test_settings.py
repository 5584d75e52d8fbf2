"""Parameters, profiles and sources: each fault is named with its place and its fix."""

import re
import shutil
from typing import get_args

import pytest

from pipeline.config.job import SOURCES_FILE
from pipeline.config.language import load_language
from pipeline.config.params import load_params
from pipeline.config.roles import ROLES
from pipeline.config.sources import WordFormat, load_sources
from pipeline.sources.formats import entries
from solver import InputError
from tests.helpers import FROZEN, MINI, PARAMS, ROOT, build, replace_in

ENTRY = (
    '[mine]\ntitle = "Mine"\nproducer = "me"\nlicence = "MIT"\ndate = "2026"\nformat = "words"\n'
)
LOCAL = 'path = "mine.txt"\n'
FILE = f'[[mine.files]]\nmember = "mine.txt"\nsha256 = "{"0" * 64}"\n'


def edited(original, folder, old, new):
    path = shutil.copy(original, folder / original.name)
    replace_in(path, old, new)
    return path


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("score: 25", "score: high", "floor.score is 'high'; set it to a whole number from 0 to"),
        ("score: 25", "score: 25.5", "floor.score is 25.5; set it to a whole number"),
        ("score: 25", "score: yes", "floor.score is True; set it to a whole number"),
        ("floor:\n  score: 25", "", "floor.score is missing; set it to a whole number"),
        ("floor:\n  score: 25", "floor:", "floor.score is missing"),
        ("floor:\n  score: 25", "floor: 25", "floor is 25; set it to a section with floor.score"),
        ("floor:", "flor:", "flor is not a parameter; did you mean floor?"),
        ("length: 5", "length: 9", "length is 9; set it to a whole number from 4 to 8"),
        ("length: 5", "length: 5\n7: 7", "7 is not a parameter; use version, length"),
        ("min_stem_count", "min_stem", "did you mean plurals.min_stem_count?"),
        ("  ridge: 1.0", "  ridge: [", "line 40: not valid YAML"),
        ("  ridge: 1.0", "  ridge: .nan", "model.ridge is nan; set it to a number from"),
        ("rank: 4000", "rank: -1", "checks.max_answer_rank is -1; set it to a rank, or null"),
        ("rank: 4000", "rank: low", "checks.max_answer_rank is 'low'; set it to a rank, or null"),
        ("prefer: release", "prefer: pypi", "fetch.prefer is 'pypi'; set it to release or"),
        ("highest: 100", "highest: 1", "set score.lowest below score.highest"),
        ("version: 1.0.0", "", "version is missing; set it to three numbers"),
        ("version: 1.0.0", "version: 1.1", "version is 1.1; set it to three numbers"),
    ],
)
def test_a_bad_parameter_is_named_with_its_fix(tmp_path, old, new, message):
    path = edited(PARAMS, tmp_path, old, new)
    said = build(tmp_path / "out", "--params", path, status=2).stderr
    assert message in said and str(path) in said


@pytest.mark.parametrize(
    ("old", "new"),
    [("floor:\n  score: 25", "floor.score: 25"), ("0.001", "1e-3"), ("ridge: 1.0", "ridge: 1")],
)
def test_a_parameter_may_be_written_in_other_ways(tmp_path, old, new):
    assert load_params(edited(PARAMS, tmp_path, old, new)) == load_params(PARAMS)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("lemmas =", "lemma =", "sources.lemma is not a role; did you mean sources.lemmas?"),
        ("lemmas =", "xyz =", "sources.xyz is not a role; use dictionary, additions"),
        ('["corpus"]', '["corpus", "wordfreq"]', "sources.corpus takes one source, and has 2"),
        ('["wordfreq"]', '["corpus", "wordfreq"]', "sources.recent takes one source, and has 2"),
        ('["corpus"]', '["webster"]', "takes a source of counts, and webster holds words"),
        ('["webster"]', '["corpus"]', "takes a source of words, and corpus holds counts"),
        ('["corpus"]', '"corpus"', "sources.corpus is 'corpus'; set it to a list of sources"),
        ('["census"]', '["censis"]', "sources.names names the source censis; add it to"),
        ("[lengths.5]", "[lengths.five]", "lengths.five is not a length; use 4 to 8"),
        ('\nanswers = ["', '\nanswer = ["', "lengths.5.answer is not a role"),
        ('"floor"', '"flour"', "rules[4] is 'flour'; set it to a list out of names, plurals"),
        ("keyboard =", "keybord =", "keybord is not a setting; did you mean keyboard?"),
        ('name = "English"', "", "name is missing; set it to the language's name"),
        ('name = "English"', "name = English", "not valid TOML"),
    ],
)
def test_a_bad_profile_is_named_with_its_fix(tmp_path, old, new, message):
    path = edited(FROZEN / "settings" / "en.toml", tmp_path, old, new)
    with pytest.raises(InputError, match=f"en.toml: .*{re.escape(message)}"):
        load_language(str(path), load_sources(SOURCES_FILE))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ENTRY, "give either a path to a local file, or files to download"),
        (ENTRY + LOCAL + FILE, "give either a path"),
        (ENTRY + FILE, "give a release that holds the files, or a url for each"),
        (ENTRY + 'release = "a==1"\n' + FILE, "release_sha256 is missing"),
        (ENTRY + FILE.replace("000", "", 1), "files[1].sha256 is '0000"),
        (ENTRY + FILE + 'uri = ""', "files[1].uri is not a setting; did you mean files[1].url?"),
        (ENTRY.replace("licence", "license") + LOCAL, "did you mean licence?"),
        (ENTRY.replace('"2026"', "2026") + LOCAL, "date is 2026; set it to when it was made, in"),
        (ENTRY.replace('"words"', '"csv"') + LOCAL, "format is 'csv'; set it to one of words,"),
        (ENTRY.replace("mine", '"../mine"') + LOCAL, "'../mine' is not a source"),
        ("mine = 1", "'mine' is not a source"),
    ],
)
def test_a_bad_source_is_named_with_its_fix(tmp_path, text, message):
    (tmp_path / "sources.toml").write_text(text)
    with pytest.raises(InputError, match=f"sources.toml.*{re.escape(message)}"):
        load_sources(tmp_path / "sources.toml")


def test_a_local_path_starts_beside_the_file_of_sources(tmp_path):
    (tmp_path / "sources.toml").write_text(ENTRY + LOCAL)
    assert load_sources(tmp_path / "sources.toml")["mine"].path == str(tmp_path / "mine.txt")


@pytest.mark.parametrize(
    "form", sorted({*get_args(WordFormat)} - {"hunspell", "words", "stems", "simplemma"})
)
def test_a_file_in_another_format_is_refused(form):
    with pytest.raises(InputError, match=f"dictionary.txt: it is not in the format '{form}'"):
        list(entries(MINI / "dictionary.txt", form))


def test_the_manual_explains_every_parameter_and_role():
    pages = {page.stem: page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md")}
    recipe, guide = pages["recipe"] + pages["flags"] + pages["daily"], pages["developing"]
    assert not [name for name in load_params(PARAMS).dotted() if f"`{name}`" not in recipe]
    for name, role in ROLES.items():
        assert f"| `{name}` | {role.meaning} | {'one' if role.single else 'any'} |" in guide
