"""What the manuals of released versions showed, up to commit a7e7eb6: users' programs rely on it.

Anything that no manual showed may change, and has no place here.
"""

import dataclasses
import hashlib
import inspect
import json
import re
from datetime import date
from operator import attrgetter

import pytest
from fastapi.testclient import TestClient

import solver as api
from pipeline.common.files import download_folder
from solver.web.app import create_app
from tests.helpers import (
    FORMAT_1,
    FROZEN,
    MINI,
    MINI_INPUTS,
    NO_OVERRIDES,
    PARAMS,
    RELEASE_2,
    contents,
    copy_checkout,
    pipeline,
    run,
    scores_of,
    set_params,
    solver,
)

SETTINGS = FROZEN / "settings"
MINI_ANSWERS = ("chaos", "crane", "uvula", "vigor")
SUGGEST = """suggestions remaining candidates likeliest solution won ruled_out conflict doubtful
    notes"""
REVIEW = "answer won cost notes rows"
REVIEWED_ROW = "word marks before after best expected best_expected cost luck"
STAGES = """fetch parse corpus gather score letters check flag fit override likelihood publish
    difficulty editor evaluate package"""


def has(found, names):
    return set(names.split()) <= set(found)


def solve(*args, **options):
    return json.loads(solver(*args, "--json", "--lists", FORMAT_1, **options).stdout)


def test_the_frozen_build_is_the_one_that_was_released():
    digest = hashlib.sha256((FORMAT_1 / "datapackage.json").read_bytes()).hexdigest()
    assert digest == "7adeacf76557afb5987fbbe5515bc493950faddf852ca7b675c668e6adba24cc"
    assert "is sound" in pipeline("verify", FORMAT_1).stdout


def test_the_solvers_json_keys():
    advice = solve("suggest", "crane=.y...")
    assert has(advice, SUGGEST) and has(advice["likeliest"][0], "word chance")
    assert has(advice["suggestions"][0], "word candidate chance greens expected risk")
    for strategy, board, figure in [
        ("tiered", "dress=.y...", "worth"),
        ("tiered", "crane=.....", "left"),
        ("minimax", "crane=.....", "largest"),
    ]:
        assert figure in solve("suggest", board, "--strategy", strategy)["suggestions"][0]
    slip = solve("suggest", "rigor=ygggg", status=1)
    assert has(slip["conflict"], "rows message")
    assert has(slip["doubtful"][0], "row tile mark remaining words message")
    game = solve("play", "vigor")
    assert has(game, "answer guesses rows") and game["rows"][-1] == {
        "word": "vigor",
        "marks": "g" * 5,
    }
    review = solve("review", "slate", "crane", "--answer", "vigor")
    assert has(review, REVIEW) and has(review["rows"][0], REVIEWED_ROW)
    assert has(solve("simulate"), "games unknown total mean win6 worst distribution hardest")


def test_the_solvers_options():
    def words(*options):
        return [suggestion["word"] for suggestion in solve("suggest", *options)["suggestions"]]

    assert words("--opener", "dills", "--top", 1) == ["dills"]
    assert not set("".join(words("--block", "s", "--effort", "quick"))) & {"s"}
    assert set(words("--pool", "answers", "--guesses", "top:1")) <= {"about", *MINI_ANSWERS}
    assert all(word[1:] == "ills" for word in words("--hard", "hills=.gggg", "--effort", "best"))
    assert "bitch" in solve("suggest", "--allow-offensive", "--clone")["candidates"]
    assert "bitch" not in solve("suggest", "--strategy", "tiered", "--seed", 3)["candidates"]
    plain, played = (solve("suggest", *more) for more in ([], ["--played", MINI / "answers.txt"]))
    assert played["candidates"].index("crane") > plain["candidates"].index("crane")
    assert solve("simulate", "--answers", "accepted")["games"] == 19
    assert solve("simulate", "--answers", "all")["games"] == 19
    assert has(solver("serve", "--help").stdout.split(), "--host --port")
    assert "Solved: VIGOR" in solver("--lists", FORMAT_1, typed="vigor=ggggg\nquit\n").stdout


def test_the_pipelines_commands_options_and_json_keys(tmp_path):
    out, old = tmp_path / "out", ("--lists", FORMAT_1)
    pipeline(
        *("build", "--out", out, *MINI_INPUTS, "--length", 5, "--evaluate"),
        *("--language", SETTINGS / "en.toml", "--params", SETTINGS / "params.yaml"),
        *("--overrides", SETTINGS / "overrides.csv"),
    )
    assert scores_of(out / "words.csv").items() > {"loris": 28, "qqqqq": 40}.items()
    for name, before in contents(FORMAT_1).items():
        now = (out / name).read_bytes()
        if name.endswith(".csv"):
            assert now.startswith(before.partition(b"\n")[0])
        if name.endswith(".json"):
            assert json.loads(before).keys() <= json.loads(now).keys()
    played = json.loads((out / "evaluation.json").read_text())
    assert has(played, "seed search search_hard tiered minimax search_clone")
    assert has(played["search"], "answers opener games total mean win6 worst distribution")

    listed, unknown = json.loads(pipeline("explain", "vigor", "vigro", "--json", *old).stdout)
    assert has(unknown, "word status sources count first_score changes fault near")
    assert has(listed, "score rank tier likelihood flags category likelihood_rank likelihood_from")
    assert has(listed["sources"][0], "id title entry") and listed["effects"] == []
    assert has(listed["changes"][0], "rule score reason")

    for form in (["--json"], ["--format", "json"]):
        changes = json.loads(pipeline("diff", FORMAT_1, out, *form).stdout)
        assert has(changes, "added removed moves tiers flags likelihoods letters solver")
        assert has(changes["moves"][0], "word old new old_rank new_rank")
    for form, heading in (("text", "\nWords added"), ("markdown", "\n## Words added")):
        assert heading in pipeline("diff", FORMAT_1, out, "--format", form).stdout

    for form in ("txt", "json"):
        game = tmp_path / form
        pipeline("export", "--out", game, "--answers", 3, "--shuffle", "a", "--format", form, *old)
        assert has(contents(game), f"answers.{form} guesses.{form} NOTICE.md")
    pipeline("release", "--to", tmp_path / "releases", "--version", "2.0.1", *old)
    for name in ("wordsieve-2.0.1", "wordsieve-2.0.1.zip"):
        assert "is sound" in pipeline("verify", tmp_path / "releases" / name).stdout


@pytest.mark.slow
def test_the_stage_commands_build_the_lists(tmp_path, english):
    clone = copy_checkout(tmp_path)
    run("git", "init", cwd=clone)
    (clone / "raw" / "downloads").symlink_to(download_folder())
    set_params(clone / "params.yaml", {"evaluate.games": 9, "evaluate.clone_games": 9}, PARAMS)
    (clone / "raw" / "overrides.csv").write_bytes(NO_OVERRIDES.read_bytes())
    (clone / "build" / "words.csv").unlink()
    for command in ("fetch corpus", "parse corpus"):
        pipeline(*command.split(), cwd=clone)
    assert [*contents(clone / "build" / "work" / "sources")] == ["corpus.parquet"]
    assert "choose a source" in pipeline("parse", "nothing", cwd=clone, status=2).stderr
    for stage in STAGES.split():
        pipeline(stage, cwd=clone)
    assert contents(clone / "build")["words.csv"] == contents(english)["words.csv"]
    assert "Run `make`" in pipeline("status", cwd=clone, status=1).stderr


def test_the_routes():
    switches = {"blocked": "q", "hard": True, "clone": True, "strategy": "minimax"}
    with TestClient(create_app(api.Solver(api.load_lists(FORMAT_1)))) as client:
        rows = [{"word": "crane", "marks": ".y..."}]
        assert has(client.post("/api/suggest", json={"rows": rows, **switches}).json(), SUGGEST)
        game = {"words": ["slate", "crane"], "answer": "vigor", **switches}
        review = client.post("/api/review", json=game).json()
        assert has(review, REVIEW) and has(review["rows"][0], REVIEWED_ROW)
        about = client.get("/api/game").json()
        assert has(about, "length rows max_rows keyboard folds capitals defaults")
        assert has(about["defaults"], " ".join(switches))
        assert client.get("/healthz").json() == {"status": "ok"}
        assert "paths" in client.get("/openapi.json").json()
        assert "Wordsieve" in client.get("/?embed=1").text and client.head("/").is_success
        assert has(client.post("/api/review", json={}).json()["detail"][0], "loc msg type")


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("load_lists", "path notify"),
        ("word_set", "name lists notify strict"),
        ("mark", "guess answer"),
        ("Row", "word marks"),
        ("Simulation.hardest", "self count"),
        ("Solver", "lists options"),
        ("Solver.word", "self text"),
        ("Solver.row", "self row"),
        ("Solver.suggest", "self rows top report"),
        ("Solver.play", "self answer"),
        ("Solver.simulate", "self answers report"),
        ("Solver.review", "self guesses answer report"),
        # Commit b54a153 added these.
        ("browser_lists", "lists"),
        ("user_history", ""),
        ("Advice.to_json", "self"),
        ("Review.to_json", "self"),
        ("Simulation.to_json", "self"),
        ("Solver.find", "self pattern has without"),
        ("Solver.simulate", "self answers report games"),
        ("Solver.openers", "self words top report"),
        ("Solver.book", "self"),
    ],
)
def test_a_python_call_keeps_its_parameters_and_needs_no_new_one(name, parameters):
    assert name.partition(".")[0] in api.__all__
    now, before = inspect.signature(attrgetter(name)(api)).parameters, parameters.split()
    assert [*now][: len(before)] == before
    assert all(p.default is not p.empty for p in [*now.values()][len(before) :])


@pytest.mark.parametrize(
    ("name", "attributes"),
    [
        ("Lists", "alphabet words scores likelihood accepted answer offensive letter_scores"),
        ("Lists", "familiar fair history book"),
        ("Suggestion", "word candidate chance greens figures familiar best"),
        ("Advice", "suggestions remaining candidates likeliest solution won ruled_out conflict"),
        ("Advice", "notes played chances boards"),
        ("Review", "answer rows notes"),
        ("Simulation", "games unknown bits notes rows"),
        ("Opener", "word mean won worst games"),
    ],
)
def test_a_result_keeps_its_attributes(name, attributes):
    kind = getattr(api, name)
    assert name in api.__all__ and has(
        [*inspect.signature(kind).parameters, *dir(kind)], attributes
    )


def test_a_program_written_for_the_python_api():
    lists = api.load_lists(FORMAT_1, notify=print)
    answers = api.word_set("answers", lists, strict=True)
    assert (lists.length, lists.words[lists.index["vigor"]], *answers) == (
        5,
        "vigor",
        *MINI_ANSWERS,
    )
    options = api.Options(
        **{"strategy": "search", "effort": "best", "hard": True, "clone": False, "seed": 1},
        **{"allow_offensive": True, "block": "z", "opener": "slate", "played": ["chaos"]},
        **{"pool": answers, "guesses": lists.words},
    )
    assert hash(options) == hash(dataclasses.replace(options))
    playing, shares = api.Solver(lists, options), []
    assert (playing.lists, playing.options) == (lists, options)
    advice = playing.suggest([("slate", api.mark("slate", "vigor"))], top=1, report=shares.append)
    assert (
        isinstance(advice, api.Advice) and advice.solution == advice.suggestions[0].word == "vigor"
    )
    assert has(advice.to_json(), SUGGEST)
    assert playing.play("vigor") == (api.Row("slate", "....."), playing.row("VIGOR=22222"))
    assert playing.play("vigor")[-1].won and playing.review(["slate", "vigor"]).won
    played = playing.simulate([*answers, "qqqqq"], shares.append)
    assert played.unknown == ("qqqqq",) and played.hardest(1)[0][1] == 2 and shares[-1] == 1
    with pytest.raises(api.InputError):
        api.Options(strategy="luck")
    assert issubclass(api.InputError, ValueError)


# The rest is what commits b54a153 and a7e7eb6 added.

SUGGEST_2 = f"{SUGGEST} played boards"
SUGGESTED_2 = "word candidate chance greens expected risk familiar best"
SIMULATE_2 = "games unknown total mean win6 rows won worst distribution hardest"
SOLVER_FLAGS = """--strategy --effort --lists --daily --no-daily --date --clone --hard --rows
    --boards --any-word --pool --guesses --played --block --opener --allow-offensive --top --seed
    --json"""


CHOOSING = "--spelling --children --base --easier-than --harder-than --inflected --exclude"


def flags_in(done):
    """The options that a help text lists, without those that it only mentions."""
    lines = re.findall(r"(?m)^  (-\S+(?: \S+)*)", done.stdout)
    return re.findall(r"--[\w-]+", " ".join(lines))


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        *((command, "") for command in ("", "suggest", "play", "openers")),
        ("find", "--has --not"),
        ("review", "--answer"),
        ("simulate", "--answers --games"),
        ("serve", "--host --port"),
    ],
)
def test_a_command_of_the_solver_keeps_its_options(command, flags):
    assert has(flags_in(solver(*command.split(), "--help")), f"{SOLVER_FLAGS} {flags}")


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("build", "--out --length --language --dictionary --corpus --answers --overrides"),
        ("build", "--params --until --evaluate --force"),
        ("explain", "--lists --json"),
        ("diff", "--format --json"),
        ("export", "--out --answers --inflected --sensitive --exclude --guesses --shuffle"),
        ("export", "--format --lists --force"),
        ("export", "--calendar --definitions --language --length"),
        *((command, CHOOSING) for command in ("export", "calendar")),
        ("calendar", "--out --start --days --seed --week --today --from --lists --language"),
        ("site", "--out --lists --force"),
        ("plugin", "--out --lists --force"),
        ("release", "--to --version --lists --tag"),
        ("history", "--add --from --to"),
        *((command, "--help") for command in f"verify status graph {STAGES}".split()),
    ],
)
def test_a_command_of_the_pipeline_keeps_its_options(command, flags):
    assert has(flags_in(pipeline(command, "--help")), flags)


@pytest.mark.parametrize(
    ("command", "keys", "inner", "inner_keys"),
    [
        ("suggest --date 2026-01-04 --any-word --rows 4", SUGGEST_2, "suggestions", SUGGESTED_2),
        ("suggest --boards 2 --no-daily crane=ggggg,.....", SUGGEST_2, "boards", SUGGEST_2),
        ("find ?a??? --has s --not z", "words chances", None, ""),
        ("play daisy vodka --boards 2", "answer guesses", "rows", "word marks"),
        ("simulate --answers familiar --games 3", SIMULATE_2, None, ""),
        ("simulate --answers fair --daily", f"{SIMULATE_2} bits", None, ""),
        ("openers crane", "rows", "openers", "word mean won worst games"),
    ],
)
def test_the_solvers_later_json_keys(command, keys, inner, inner_keys):
    found = json.loads(solver(*command.split(), "--json", "--lists", RELEASE_2).stdout)
    assert has(found, keys) and (not inner or has(found[inner][0], inner_keys))


def test_the_pipelines_later_choices_and_json_keys(tmp_path):
    old = ("--lists", RELEASE_2)
    (story,) = json.loads(pipeline("explain", "okapi", "--json", *old).stdout)
    assert has(story["grounds"], "base familiar name offensive sensitive fair")
    assert has(story["grounds"]["fair"], "value reason") and story["played"] == ["2026-01-02"]
    changes = json.loads(pipeline("diff", FORMAT_1, RELEASE_2, "--json").stdout)
    assert has(changes["days"][0], "date old new") and has(changes["editor"][0], "weight old new")
    for guesses, count in (("all", 22), ("accepted", 22), ("clean", 21)):
        said = pipeline("export", "--out", tmp_path, "--guesses", guesses, *old).stdout
        assert f"{count} guesses" in said


def test_todays_files_keep_the_later_columns_and_keys(english):
    for name, before in contents(RELEASE_2).items():
        if name.endswith(".csv") and name != "distribution.csv":
            assert (english / name).read_bytes().startswith(before.partition(b"\n")[0])
        if name in ("datapackage.json", "metrics.json", "editor.json"):
            assert json.loads(before).keys() <= json.loads((english / name).read_bytes()).keys()


def test_the_routes_later_keys():
    switches = {"daily": True, "date": "2026-01-04", "any_word": True, "boards": 1, "row_limit": 4}
    with TestClient(create_app(api.Solver(api.load_lists(RELEASE_2)), daily=True)) as client:
        advice = client.post("/api/suggest", json=switches).json()
        assert has(advice, SUGGEST_2) and has(advice["suggestions"][0], SUGGESTED_2)
        assert advice["played"]["okapi"] == "2026-01-02"
        two = {"boards": 2, "rows": [{"word": "crane", "marks": "ggggg,....."}]}
        assert has(client.post("/api/suggest", json=two).json()["boards"][1], SUGGEST_2)
        assert client.post("/api/suggest", json={"rows": 4}).is_success
        assert has(client.post("/api/review", json={"words": ["daisy"], **switches}).json(), REVIEW)
        about = client.get("/api/game").json()
        assert about["has_history"] and about["starts_daily"]
        assert has(about["defaults"], " ".join(switches))


def test_a_program_written_for_the_later_python_api():
    lists, day = api.load_lists(RELEASE_2), date(2026, 1, 4)
    options = api.Options(daily=True, date=day, history=(), any_word=True, rows=4, boards=1)
    playing = api.Solver(lists, options)
    assert (playing.date, options.row_limit, len(lists.days)) == (day, 4, 3) and not playing.notes
    found = playing.find("?a???", has="s", without="z")
    assert [*found] == ["laser", "daisy", "darns"]
    (opener,) = playing.openers(["crane"])
    assert isinstance(opener, api.Opener) and opener.word == "crane"
    assert has(playing.simulate(["daisy", "vodka"], games=1).to_json(), SIMULATE_2)
    assert has(playing.review(["crane", "daisy"]).to_json(), REVIEW)
    assert has(api.Solver(lists).book(), "normal hard")
    assert json.dumps(api.browser_lists(lists)) and api.user_history().name == "daily.csv"
