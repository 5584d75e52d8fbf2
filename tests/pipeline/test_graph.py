"""The graph is the whole truth: what a stage does not declare, it cannot use."""

import json
import shutil
from dataclasses import replace

import pytest
import yaml

from pipeline import graph
from pipeline.commands import build as command
from pipeline.common.console import BuildError, UndeclaredError
from pipeline.common.files import PACKAGE, sql_file
from pipeline.config.job import checkout_job, custom_job
from pipeline.editions.building import run_stages
from pipeline.graph import STAGE, STAGES, paths
from pipeline.publish.dvcfile import DVC_FILE, WHOLE_FOLDERS, code_behind, dvc_yaml
from pipeline.step import Step
from solver import InputError
from tests.helpers import MINI, NO_OVERRIDES, PARAMS, ROOT, contents, local, pipeline, replace_in

# These serve other kinds of source than the ones below.
UNTRIED = {graph.downloads, graph.licence_texts, graph.parsed_corpus}


def small_job(folder, **roles):
    """Every rule and the model, on tracked local files."""
    job = custom_job(folder, "en", None, PARAMS, NO_OVERRIDES)
    sources = [
        local("words", MINI / "dictionary.txt"),
        local("answers", MINI / "answers.txt"),
        local("counts", MINI / "corpus.csv", "counts"),
        local("days", MINI / "days.csv"),
        local("newer", MINI / "corpus.csv", "counts"),
    ]
    roles = {
        **{role: ["words"] for role in ("dictionary", "scrabble", "known_guesses")},
        **{"answers": ["answers"], "known_answers": ["answers"], "daily": ["days"]},
        **{"corpus": ["counts"], "recent": ["newer"], **roles},
    }
    language = replace(job.language, sources=roles, lengths={})
    return replace(job, language=language, known_sources={source.id: source for source in sources})


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    job = small_job(tmp_path_factory.mktemp("finished"))
    for stage in STAGES:
        Step(stage, job).run()
    return job


def test_dvc_yaml_is_not_behind():
    assert DVC_FILE.read_text("utf-8") == dvc_yaml(checkout_job()), "run `make`"


def test_dvc_is_told_all_that_a_stage_declares():
    job = checkout_job()
    written = yaml.safe_load(dvc_yaml(job))["stages"]
    assert [*written] == [*STAGE]
    for stage in STAGES:
        entry = written[stage.name]
        made = {ROOT / name for out in entry["outs"] + entry.get("metrics", []) for name in out}
        read = {*paths(job, stage.inputs), job.language.path}
        assert {path.resolve() for path in read} <= {ROOT / name for name in entry["deps"]}
        assert made == set(paths(job, stage.outputs))
        assert entry["params"] == ["length", *stage.params]


def test_code_is_found_through_imports():
    behind = {p.relative_to(ROOT).as_posix() for p in code_behind(PACKAGE / "stages/evaluate.py")}
    assert {"solver/strategies/tiered.py", "solver/core/feedback.py", "pipeline/step.py"} < behind
    assert not behind & {"solver/cli.py", "solver/base/errors.py", "pipeline/stages/fit.py"}


def test_a_folder_counts_whole_only_where_a_stage_needs_all_its_modules_or_none():
    for stage in STAGES:
        behind = code_behind(PACKAGE / "stages" / f"{stage.name}.py")
        for folder in WHOLE_FOLDERS:
            modules = set((ROOT / folder).rglob("[!_.]*.py"))
            assert modules <= behind or modules.isdisjoint(behind)


def test_every_stage_module_script_and_parameter_is_declared():
    assert {path.stem for path in PACKAGE.glob("stages/[!_.]*.py")} == STAGE.keys()
    used = {path for module in PACKAGE.glob("stages/*.py") for path in code_behind(module)}
    assert {path for path in used if path.suffix == ".sql"} == set(PACKAGE.glob("sql/*/[!.]*.sql"))
    declared = {"length", *(name for stage in STAGES for name in stage.params)}
    for name in custom_job(ROOT, params=PARAMS).params.dotted():
        assert {name, name.partition(".")[0]} & declared


@pytest.mark.parametrize("own", [{}, {"dictionary": MINI, "corpus": MINI / "corpus.csv"}])
def test_a_stage_starts_after_all_that_it_reads_is_made(tmp_path, monkeypatch, own):
    job = custom_job(tmp_path, params=PARAMS, **own)
    made, outputs = set(), {path for stage in STAGES for path in paths(job, stage.outputs)}

    def run(step):
        assert outputs.intersection(paths(job, step._stage.inputs)) <= made
        made.update(paths(job, step._stage.outputs))

    monkeypatch.setattr(Step, "run", run)
    run_stages(job, STAGES)
    assert made == outputs


@pytest.mark.parametrize("failing", ["fetch", "corpus", "letters", "package"])
def test_a_failed_stage_stops_the_build(tmp_path, monkeypatch, failing):
    def run(step):
        started.append(step._stage.name)
        if step._stage.name == failing:
            raise BuildError(failing)

    started = []
    monkeypatch.setattr(Step, "run", run)
    with pytest.raises(BuildError, match=failing):
        run_stages(custom_job(tmp_path, params=PARAMS), STAGES)
    assert ("publish" in started) == (failing == "package")


@pytest.mark.parametrize("name", [name for name in STAGE if name != "fetch"])
def test_a_stage_fails_without_any_one_thing_that_it_declares(finished, tmp_path, name):
    shutil.copytree(finished.out, tmp_path / "out")
    job, stage = (
        replace(finished, out=tmp_path / "out", work=tmp_path / "out" / "work"),
        STAGE[name],
    )
    for kind in ("inputs", "params", "outputs"):
        declared = getattr(stage, kind)
        for item in set(declared) - UNTRIED:
            less = replace(stage, **{kind: tuple(other for other in declared if other != item)})
            with pytest.raises(UndeclaredError, match=f"'{name}' uses .*graph.py"):
                Step(less, job).run()
                pytest.fail(f"{name} ran without {item}")


@pytest.mark.parametrize("name", [name for name in STAGE if name != "fetch"])
def test_dvc_knows_every_script_that_a_stage_runs(finished, tmp_path, monkeypatch, name):
    shutil.copytree(finished.out, tmp_path / "out")
    ran = set()
    monkeypatch.setattr("pipeline.common.db.sql_file", lambda s: ran.add(s) or sql_file(s))
    Step(STAGE[name], replace(finished, out=tmp_path / "out", work=tmp_path / "out/work")).run()
    deps = yaml.safe_load(DVC_FILE.read_text("utf-8"))["stages"][name]["deps"]
    assert {f"pipeline/sql/{script}.sql" for script in ran} <= set(deps)
    assert ran or name == "evaluate"


def test_a_missing_table_asks_for_the_earlier_stages(tmp_path):
    with pytest.raises(BuildError, match=r"letter_counts.parquet is missing: run `dvc repro`"):
        Step(STAGE["letters"], small_job(tmp_path)).run()


def test_local_sources_give_what_the_same_files_give_as_options(finished, mini):
    for name in ("words.csv", "letters.csv"):
        assert contents(finished.out)[name] == contents(mini)[name]
    manifest = (finished.out / "datapackage.json").read_text("utf-8")
    assert '"dictionary.txt": "' in manifest and str(MINI) not in manifest
    pipeline("verify", finished.out)


def build_with_signals(folder, monkeypatch, lines, **roles):
    scripts = shutil.copytree(PACKAGE / "sql", folder / "sql")
    replace_in(scripts / "likelihood" / "features.sql", "as slang,\n", f"as slang,\n{lines}\n")
    monkeypatch.setattr("pipeline.common.db.sql_file", lambda script: scripts / f"{script}.sql")
    command.build(small_job(folder / "out", **roles), evaluate=False)
    return folder / "out"


def test_a_signal_needs_only_its_line_of_sql_and_is_explained_by_its_title(
    tmp_path, monkeypatch, capsys
):
    lines = """
        count(*) filter (source = 'answers') > 0 as answers,
        3 * log10(sum(count) filter (source = 'newer' and role = 'signals')) as newer,
        count(*) filter (source = 'misspelt') > 0 as misspelt,
    """
    out = build_with_signals(tmp_path, monkeypatch, lines, signals=["newer", "words"])
    notes = capsys.readouterr().err
    assert "the signal misspelt is the same for every word" in notes
    assert "no column of features.sql is named words" in notes and "named newer" not in notes
    said = pipeline("explain", "crane", "about", "--json", "--lists", out).stdout
    evidence = {effect["evidence"] for story in json.loads(said) for effect in story["effects"]}
    assert {"being in the answers", "its figure in the newer"} <= evidence


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("count(*) > 1,", "needs a name"),
        ('count(*) > 1 as "our birds",', "needs a name"),
        ("count(*) > 1 as slang,", "repeats an earlier"),
        ("max(tag) as birds,", "must be true or false, or a number"),
        ("log10(count(*) filter (source = 'none')) as birds,", "is infinite"),
    ],
)
def test_a_slip_in_a_signal_is_named(tmp_path, monkeypatch, line, problem):
    with pytest.raises(InputError, match=f"features.sql: the column .* {problem}"):
        build_with_signals(tmp_path, monkeypatch, line)


def test_a_second_role_does_not_change_what_a_corpus_gives(finished, tmp_path):
    command.build(small_job(tmp_path, recent=["counts"]), evaluate=False)
    for name in ("words.csv", "letters.csv", "lexicon.csv"):
        assert contents(tmp_path)[name] == contents(finished.out)[name]


def test_a_model_that_lacks_a_role_is_not_dropped_in_silence(tmp_path, capsys):
    command.build(small_job(tmp_path, recent=[]), evaluate=False)
    assert "the model is off, as no source has the role recent" in capsys.readouterr().err


def test_a_local_hunspell_source_needs_its_affixes_and_depends_on_them(tmp_path):
    def job():
        small = small_job(tmp_path, dictionary=["x"])
        x = local("x", tmp_path / "x.dic", "hunspell")
        return replace(small, known_sources={**small.known_sources, "x": x})

    (tmp_path / "x.dic").touch()
    with pytest.raises(InputError, match=r"x.aff: there is no such file"):
        paths(job(), STAGE["parse"].inputs)
    (tmp_path / "x.aff").touch()
    assert tmp_path / "x.aff" in paths(job(), STAGE["parse"].inputs)
