"""Messages as codes: the file of English, and the JSON that carries them."""

import copy
import json
import pickle
import re

from solver import Options, Solver
from solver.analysis.messages import ENGLISH, HINTS, Message, coded
from tests.helpers import ROOT

SOURCE = "".join(
    path.read_text(encoding="utf-8")
    for folder in ("solver", "pipeline/ship")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".py", ".js", ".html")
)


def worded(value):
    if isinstance(value, dict):
        return Message(value["code"], **{name: worded(v) for name, v in value["args"].items()})
    return [*map(worded, value)] if isinstance(value, list) else value


def test_every_code_in_the_source_has_its_english():
    named = re.findall(r'(?:\b[Mm]essage\(|\bsay\(|data-say=|data-label=)"(\w+)"', SOURCE)
    assert len(set(named)) > 70
    assert set(named) <= ENGLISH.keys()


def test_all_the_english_is_used():
    used = {*re.findall(r'"(\w+)(?=")', SOURCE), *re.findall(r"\{(\w+)}", str(ENGLISH))}
    assert [key for key in ENGLISH if key.split(".")[0] not in used] == []


def test_only_hints_speak_of_the_command_line():
    assert not re.search("--|`", json.dumps(ENGLISH)) and HINTS.keys() <= ENGLISH.keys()


def test_the_codes_in_a_reply_give_its_text(lists):
    solver = Solver(lists, Options(hard=True, rows=2))
    rows = [("cecum", "g.y.."), ("qqqqq", "g....")]
    reply = json.loads(json.dumps(solver.suggest(rows).to_json()))
    codes = [message["code"] for message in reply["messages"]]
    assert codes == ["unlisted", "breaks_hard_mode", "rows_used_up"]
    assert [*map(worded, reply["messages"])] == reply["notes"]
    assert reply["notes"][1].endswith("it must have C on tile 1 and C twice")
    assert reply["doubtful"]
    for fault in (reply["conflict"], *reply["doubtful"]):
        assert worded(fault) == fault["message"]


def test_a_message_survives_copying():
    message = Message("board_note", board=2, note=Message("hidden", count=1200))
    assert message.startswith("board 2: 1,200 offensive words that fit are not shown; --allow")
    for twin in (copy.deepcopy(message), pickle.loads(pickle.dumps(message))):
        assert (twin, coded(twin)) == (message, coded(message))
