import json

import pytest
from fastapi.testclient import TestClient

from solver import Solver
from solver.web.app import create_app
from solver.web.models import SuggestReply
from tests.helpers import solver

ROW = {"word": "crane", "marks": "..y.g"}


@pytest.fixture(scope="module")
def client(lists):
    with TestClient(create_app(Solver(lists))) as client:
        yield client


@pytest.mark.parametrize(
    ("body", "args"),
    [
        ({}, ""),
        ({"rows": [ROW], "blocked": "st", "hard": True}, "crane=..y.g --block st --hard"),
        (
            {"rows": [ROW], "clone": True, "strategy": "tiered"},
            "crane=..y.g --clone --strategy tiered",
        ),
        ({"rows": [ROW, ROW | {"marks": "..y.."}]}, "crane=..y.g crane=..y.."),
        ({"rows": [ROW], "any_word": True, "row_limit": 3}, "crane=..y.g --any-word --rows 3"),
        ({"rows": 2, "clone": True}, "--rows 2 --clone"),
        (
            {"rows": [ROW | {"marks": "..y.g,ggggg,ggggy"}], "boards": 3},
            "crane=..y.g,ggggg,ggggy --boards 3",
        ),
    ],
)
def test_the_reply_is_what_the_command_prints_and_what_openapi_says(client, english, body, args):
    reply = client.post("/api/suggest", json=body)
    assert reply.status_code == 200
    assert reply.json() == json.loads(
        solver("suggest", "--json", "--lists", english, *args.split(), status=None).stdout
    )
    assert SuggestReply.model_validate(reply.json()).model_dump(mode="json") == reply.json()


def test_review_health_and_openapi(client, english):
    reply = client.post("/api/review", json={"words": ["slate", "mound"]})
    assert reply.json() == json.loads(
        solver("review", "slate", "mound", "--json", "--lists", english).stdout
    )
    assert client.get("/healthz").json() == {"status": "ok"}
    assert {"/api/suggest", "/api/review"} <= client.get("/openapi.json").json()["paths"].keys()


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("suggest", {"rows": [ROW, ROW | {"word": "<b>"}]}, ["rows", 1, "word"]),
        ("suggest", {"rows": [ROW | {"word": "\ud800abcd"}]}, ["rows", 0, "word"]),
        ("suggest", {"rows": [ROW | {"marks": "gg"}]}, ["rows", 0, "marks"]),
        ("suggest", {"rows": [ROW] * 31}, ["rows"]),
        ("suggest", {"rows": [ROW], "boards": 2}, ["rows"]),
        ("suggest", {"rows": [ROW | {"marks": "gg,....."}], "boards": 2}, ["rows", 0, "marks"]),
        ("suggest", {"boards": 33}, ["boards"]),
        ("suggest", {"boards": 2, "hard": True}, ["boards"]),
        ("suggest", {"row_limit": 0}, ["row_limit"]),
        ("review", {"words": ["mound"], "boards": 2}, ["boards"]),
        ("suggest", {"blocked": "1"}, ["blocked"]),
        ("suggest", {"hard": "yes"}, ["hard"]),
        ("suggest", {"strategy": "luck"}, ["strategy"]),
        ("suggest", {"pool": "words.txt"}, ["pool"]),
        ("review", {"words": []}, ["words"]),
        ("review", {"words": ["mound", "mound"]}, ["words"]),
        ("review", {"words": ["mound"], "answer": "x"}, ["answer"]),
        ("suggest", b'{"blocked": "\xff"}', []),
    ],
)
def test_bad_input_names_its_field(client, path, body, field):
    content = body if isinstance(body, bytes) else json.dumps(body)
    reply = client.post(
        f"/api/{path}", content=content, headers={"Content-Type": "application/json"}
    )
    assert reply.status_code == 422 and reply.json()["detail"][0]["loc"] == ["body", *field]


def test_a_large_body_is_refused_with_or_without_a_length(client):
    for content in (b" " * 16385, iter([b" " * 9000] * 2)):
        assert client.post("/api/suggest", content=content).status_code == 413


def test_every_reply_has_the_security_policy(client):
    for path in ("/", "/static/main.js", "/nowhere"):
        assert "default-src 'none'" in client.get(path).headers["Content-Security-Policy"]


def test_the_daily_game_is_asked_for_by_a_key_even_where_the_page_starts_on_it(lists, english):
    with TestClient(create_app(Solver(lists), daily=True)) as client:

        def reply(**keys):
            return client.post("/api/suggest", json={"rows": [ROW], **keys})

        game = client.get("/api/game").json()
        assert game["starts_daily"] and not game["defaults"]["daily"]
        assert reply().json()["played"] == {} != reply(daily=True).json()["played"]
        args = ("crane=..y.g", "--json", "--lists", english, "--date", "2025-01-07")
        assert reply(date="2025-01-07").json() == json.loads(solver("suggest", *args).stdout)
        for bad in (reply(date="7 Jan"), reply(date="2025-01-07", daily=False)):
            assert bad.status_code == 422 and bad.json()["detail"][0]["loc"] == ["body", "date"]
