"""`diff` opens with what was changed, and then with what a game would notice."""

import json
from dataclasses import replace

import pytest

from pipeline.commands import build as command
from pipeline.config.job import custom_job
from tests.helpers import (
    FORMAT_1,
    GIT,
    MINI,
    MINI_INPUTS,
    NO_OVERRIDES,
    PARAMS,
    RELEASE_2,
    build,
    contents,
    copy_of,
    pipeline,
    replace_in,
    run,
    set_params,
)

OVERRIDES = """word,action,value,reason
crane,remove,,Our <b>*mascot*</b> | [x](y)
world,flag,name,A newspaper
qqqqq,add,40,Ours
qqqqq,flag,familiar,Ours
"""


def changes_of(*sides, **process):
    return json.loads(pipeline("diff", *sides, "--json", **process).stdout)


def manifest_of(folder):
    return json.loads((folder / "datapackage.json").read_bytes())


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("changed")
    numbers = {"floor.score": 30, "plurals.min_stem_count": 250_000}
    (folder / "overrides.csv").write_text(OVERRIDES)
    params = set_params(folder / "params.yaml", numbers, PARAMS)
    build(folder / "out", *MINI_INPUTS, "--params", params, "--overrides", folder / "overrides.csv")
    return folder / "out"


def test_the_report_opens_with_the_causes_and_then_the_answers_and_guesses(mini, changed):
    assert pipeline("diff", mini, changed).stdout.startswith("""\
Parameters changed (2)
  floor.score: 25 to 30
  plurals.min_stem_count: 300,000 to 250,000

Overrides added (4)
  CRANE: removed: Our <b>*mascot*</b> | [x](y)
  QQQQQ: added as an accepted guess: Ours (score 40)
  QQQQQ: flagged familiar: Ours
  WORLD: flagged name: A newspaper

Answers gained (1)
  QQQQQ

Answers lost (3)
  WORLD: it is a name
  CRANE: it was removed (override: our <b>*mascot*</b> | [x](y))
  NULLS: it is a plural

Guesses gained (1)
  QQQQQ

Guesses lost (1)
  CRANE
""")


def test_the_json_has_each_change(mini, changed):
    changes = changes_of(changed, mini)
    assert changes["parameters"][0] == {"parameter": "floor.score", "old": 30, "new": 25}
    assert changes["sources"] == changes["judgements"] == []
    row = {"word": "world", "score": None, "reason": "flagged name: A newspaper"}
    assert changes["overrides"][3] == row | {"change": "removed"}
    assert changes["answers"] == {
        "gained": ["world", "crane", "nulls"],
        "lost": [{"word": "qqqqq", "reason": "it is no longer listed"}],
    }
    assert changes["guesses"] == {"gained": ["crane"], "lost": ["qqqqq"]}
    assert [*dict.fromkeys(row["word"] for row in changes["flags"])] == ["world", "nulls"]
    removed = changes_of(mini, RELEASE_2)["removed"]
    assert removed[:3] == ["about", "false", "world"] and removed[-1] == "zzzzz"


def test_a_word_that_scores_0_still_comes_first_if_it_is_commonest(mini, tmp_path):
    (tmp_path / "fix.csv").write_text("vigor,remove,,No\nbooks,remove,,No\nslate,remove,,No\n")
    build(tmp_path / "out", *MINI_INPUTS, "--overrides", tmp_path / "fix.csv")
    assert changes_of(mini, tmp_path / "out")["guesses"]["lost"] == ["books", "slate", "vigor"]


def test_a_reason_stays_text_in_markdown(mini, changed):
    said = pipeline("diff", mini, changed, "--format", "markdown").stdout
    assert r"- CRANE: removed: Our &lt;b>\*mascot\*&lt;/b> \| \[x\](y)" in said.splitlines()


def test_settings_that_shape_no_list_change_no_byte(mini, tmp_path):
    idle = {"fetch.retries": 9, "corpus.memory_mb": 256, "catalogue": {"es": [4]}}
    params = set_params(tmp_path / "params.yaml", idle | {"editor": {"half_life": 730.0}}, PARAMS)
    build(tmp_path / "out", *MINI_INPUTS, "--params", params)
    assert contents(tmp_path / "out") == contents(mini)
    assert manifest_of(mini)["parameters"]["plurals.min_stem_count"] == 300_000


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("corpus.csv", "rigor,100", "rigor,101"), ("answers.txt", "uvula", "slate")],
)
def test_a_change_to_a_file_of_your_own_is_named(mini, tmp_path, name, old, new):
    own, role = copy_of(MINI, tmp_path / "own") / name, name.partition(".")[0]
    replace_in(own, old, new)
    build(tmp_path / "out", *MINI_INPUTS, f"--{role}", own)
    said = pipeline("diff", mini, tmp_path / "out").stdout
    assert said.startswith(f"Sources changed (1)\n  your {role}: its contents changed\n\n")


def test_a_changed_judgement_is_named_but_new_line_ends_are_not(mini, tmp_path):
    own = {"dictionary": MINI_INPUTS[1], "corpus": MINI_INPUTS[3], "answers": MINI_INPUTS[5]}
    job = custom_job(tmp_path / "out", "en", None, PARAMS, NO_OVERRIDES, **own)
    table, copy = job.language.judgements.read_bytes(), tmp_path / "judged.csv"

    def report(content):
        copy.write_bytes(content)
        command.build(replace(job, language=replace(job.language, judgements=copy)), evaluate=False)
        return pipeline("diff", mini, job.out).stdout

    assert report(table.replace(b"\n", b"\r\n")).startswith("No changes.")
    assert report(table + b"rills,sensitive,1,crude\n").startswith(
        "Sources changed (1)\n  the language's judgements: its contents changed\n\n"
        "Answers lost (1)\n  RILLS: it is sensitive\n"
    )


def test_older_lists_say_what_was_not_compared(mini):
    said = pipeline("diff", RELEASE_2, mini).stdout
    assert "The parameters and judgements are not compared, as one side does not record" in said
    changes = changes_of(FORMAT_1, mini)
    assert changes["parameters"] is changes["answers"] is None and changes["sources"] == []


def test_a_revision_whose_manifest_has_no_parameters_gives_its_params_file(mini, changed, tmp_path):
    older = {key: value for key, value in manifest_of(mini).items() if key != "parameters"}
    (copy_of(mini, tmp_path / "build") / "datapackage.json").write_text(json.dumps(older))
    recorded = manifest_of(mini)["parameters"]
    written = "".join(f"{name}: {value}\n" for name, value in recorded.items())
    run("git", "init", cwd=tmp_path)
    for text in ("[", f"{written}retired: {{size: 1}}\nfetch.retries: 9\n"):
        (tmp_path / "params.yaml").write_text(text)
        run("git", "add", ".", cwd=tmp_path)
        run(*GIT, "commit", "--message", "Lists", cwd=tmp_path)
    assert changes_of("HEAD", changed, cwd=tmp_path) == changes_of(mini, changed)
    assert changes_of("HEAD~", changed, cwd=tmp_path)["parameters"] is None


def test_a_folder_wins_over_the_edition_of_its_name(mini, tmp_path):
    copy_of(mini, tmp_path / "es-5")
    assert pipeline("diff", "es-5", mini, cwd=tmp_path).stdout.startswith("No changes.")
    assert "or an edition such as es-5" in pipeline("diff", "es-9", mini, status=2).stderr


@pytest.mark.slow
def test_an_edition_is_built_on_first_use(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSIEVE_DATA", str(tmp_path))
    done = pipeline("diff", "it-4", "IT-4")
    assert done.stderr.count("Building Italian") == 1 and done.stdout.startswith("No changes.")
