"""Real answers fit the published schemas, and mangled requests get errors and never a crash."""

import json
import random

import pytest
from jsonschema import Draft202012Validator

from chargeline import loads, service
from chargeline.service.wire import exchange
from chargeline.text import examples
from chargeline.web import openapi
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
    ("respond", {"scenario": SQUARE, "side": "coalition", "seed": 1, "effort": 0.01,
                 "route": {"steps": ["charge cuirassiers", "move 2011 2012"]}}),
    ("review", {"scenario": examples.text("boost-or-buy"), "effort": 0.01}),
    ("read", {"scenario": SQUARE}),
    ("save", {"scenario": SQUARE, "steps": ["charge cuirassiers"], "strict": True}),
    ("import", {"what": "units", "content": UNITS}),
    ("export", {"what": "units", "scenario": SQUARE, "format": "tsv"}),
]  # fmt: skip
ODD = [None, True, 0, -1, 10**40, 1e308, "", " ", "\ud800", "\0", "{x}", "ja", [], [[]], [""], {}]


@pytest.fixture(scope="module")
def document():
    return openapi.document()


def validator(document, holder):
    schema = holder["content"]["application/json"]["schema"]
    return Draft202012Validator({**schema, "components": document["components"]})


def test_every_command_is_documented_and_tried(document):
    assert {path.removeprefix("/api/") for path in document["paths"]} == {*service.COMMANDS}
    assert {command for command, _ in REQUESTS} == {*service.COMMANDS}


@pytest.mark.parametrize(("command", "asked"), REQUESTS, ids=[command for command, _ in REQUESTS])
def test_a_request_and_its_answer_fit(document, command, asked):
    operation = document["paths"][f"/api/{command}"]["post"]
    validator(document, operation["requestBody"]).validate(asked)
    answer = json.loads(json.dumps(service.answer(command, asked)))
    assert answer["ok"]
    validator(document, operation["responses"]["200"]).validate(answer)


def test_a_renamed_key_does_not_fit(document):
    answer = service.answer("odds", REQUESTS[4][1])
    answer["result"] = answer.pop("value")
    fits = validator(document, document["paths"]["/api/odds"]["post"]["responses"]["200"])
    assert not fits.is_valid(answer)


def test_a_whole_number_may_be_written_with_a_point():
    quick = '{"game": "warmachine", "mat": 7.0, "pow": [17.0], "def": 13, "arm": 19, "boxes": 9}'
    seeded = json.dumps({"scenario": GAP, "seed": 5.0})
    for command, body in (("quick", quick), ("resolve", seeded)):
        assert json.loads(exchange(command, body, service.Caller())[1])["ok"]


@pytest.mark.parametrize(("command", "asked"), REQUESTS, ids=[command for command, _ in REQUESTS])
def test_a_mangled_request_is_answered(document, command, asked):
    rng = random.Random(command)
    keys = [*asked, *service.request_model(command).model_json_schema()["properties"]]
    any_answer = validator(
        document, document["paths"][f"/api/{command}"]["post"]["responses"]["200"]
    )
    for _ in range(scaled(12)):
        mangled = {**asked, rng.choice(keys): rng.choice(ODD)}
        status, reply = exchange(command, json.dumps(mangled), service.Caller(most_effort=0.01))
        assert status == 200, mangled
        any_answer.validate(json.loads(reply))
