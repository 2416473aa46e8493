"""Real answers fit the published schemas, and mangled requests get errors and never a crash."""

import json
import random

import pytest
from pydantic import TypeAdapter

from chargeline import loads, service
from chargeline.service.wire import exchange
from chargeline.text import examples
from chargeline.web.app import create_app
from chargeline.web.schemas import ANSWERS, Faults, Refused
from tests.effort import scaled

GAP = examples.text("narrow-gap")
SQUARE = loads(examples.text("square-or-stand")).undo(99).dumps()
UNITS = "id,side,arm,at,facing\nhorse,french,cavalry,2010,6\n"
REQUESTS = [
    ("resolve", {"scenario": examples.text("unit-charge")}),
    ("resolve", {"scenario": examples.text("rout-and-recall"), "steps": ["pursue"], "seed": 1}),
    ("options", {"scenario": GAP}),
    ("options", {"scenario": SQUARE, "by": "cuirassiers"}),
    ("odds", {"scenario": GAP, "by": ["raider"], "target": "guard-1", "svg": True}),
    ("odds", {"scenario": SQUARE, "by": "cuirassiers", "target": "musketeers", "effort": 0.01,
              "route": "2011 2012 2013 2014"}),
    ("plan", {"scenario": GAP, "by": "raider", "goal": "damage"}),
    ("threat", {"scenario": SQUARE, "for": "musketeers", "effort": 0.01}),
    ("quick", {"game": "warmachine", "mat": 7, "pow": [17], "def": 13, "arm": 19, "boxes": 9}),
    ("quick", {"game": "bataille", "chart": "austerlitz", "nation": "russian", "morale": 31,
               "formation": "column", "distance": 2, "cavalry": "light"}),
    ("draw", {"scenario": GAP, "by": "raider"}),
    ("check", {"scenario": GAP, "continues": GAP}),
    ("rule", {"query": "square"}),
    ("examples", {"name": "narrow-gap"}),
    ("read", {"scenario": SQUARE}),
    ("save", {"scenario": SQUARE, "steps": ["charge cuirassiers"], "strict": True}),
    ("import", {"what": "units", "content": UNITS}),
    ("export", {"what": "units", "scenario": SQUARE, "format": "tsv"}),
]  # fmt: skip
ODD = [None, True, 0, -1, 10**40, 1e308, "", " ", "\ud800", "\0", "{x}", "ja", [], [[]], [""], {}]


@pytest.fixture(scope="module")
def document():
    return create_app().openapi()


def test_every_command_is_documented_and_tried(document):
    assert {path.removeprefix("/api/") for path in document["paths"]} == {*service.COMMANDS}
    assert {command for command, _ in REQUESTS} == {*service.COMMANDS}


@pytest.mark.parametrize(("command", "asked"), REQUESTS, ids=[command for command, _ in REQUESTS])
def test_a_request_and_its_answer_fit(document, command, asked):
    body = document["paths"][f"/api/{command}"]["post"]["requestBody"]
    schema = body["content"]["application/json"]["schema"]
    assert any(asked.keys() <= one["properties"].keys() for one in schema.get("oneOf", [schema]))
    answer = json.dumps(service.answer(command, asked))
    assert ANSWERS[command].model_validate_json(answer, strict=True).ok


@pytest.mark.parametrize(("command", "asked"), REQUESTS, ids=[command for command, _ in REQUESTS])
def test_a_mangled_request_is_answered(command, asked):
    rng = random.Random(command)
    keys = [*asked, *service.request_model(command).model_json_schema()["properties"]]
    any_answer = TypeAdapter(ANSWERS[command] | Refused | Faults)
    for _ in range(scaled(12)):
        mangled = {**asked, rng.choice(keys): rng.choice(ODD)}
        status, reply = exchange(command, json.dumps(mangled), service.Caller(most_effort=0.01))
        assert status == 200, mangled
        any_answer.validate_python(json.loads(reply))
