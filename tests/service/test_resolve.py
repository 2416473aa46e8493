"""`resolve` for a game between players: routes, and acting for one side."""

import pytest

from chargeline import loads, service
from tests.cli.play.helpers import DUEL

RIDE = {"steps": ["charge horse", "move 2011 2012"]}


def resolve(*steps, scenario=DUEL, **more):
    return service.answer("resolve", {"scenario": scenario, "steps": list(steps), **more})


def test_a_route_waits_and_is_sent_again():
    first = resolve(route=RIDE)
    assert (first["awaiting"]["side"], first["pending"]["side"]) == ("russian", "french")
    second = resolve(*first["play"], "pass", route=first["pending"])
    assert (second["pieces"]["horse"]["at"], second["pending"]) == (["2012"], None)


def test_a_route_that_has_become_illegal_is_dropped():
    first = resolve(route=RIDE)
    second = resolve(*first["play"], "set foot at 2012", "pass", route=first["pending"])
    assert second["ok"] and second["dropped"]["steps"] == first["pending"]["steps"]
    assert second["dropped"]["why"]["rule"].startswith("B2")


def test_a_new_route_that_is_illegal_changes_nothing():
    answer = resolve(route={"steps": ["charge horse", "move 2030"]})
    assert (service.status(answer), answer["play"]) == (1, [])


@pytest.mark.parametrize(
    ("steps", "code"),
    [(["move 2011 2012"], "step.not-yours-to-decline"),
     (["move 2011", "pass", "square foot"], "step.not-yours")],
)  # fmt: skip
def test_as_holds_the_steps_to_one_side(steps, code):
    assert resolve("charge horse", *steps)["ok"]
    assert resolve("charge horse", *steps, **{"as": "French"})["refusal"]["code"] == code


def test_as_rolls_only_that_sides_dice():
    received = loads(DUEL).play("charge horse", "move 2011", "square foot").dumps()
    assert resolve(scenario=received, seed=1, **{"as": "french"})["awaiting"]["kind"] == "roll"
    assert resolve(scenario=received, seed=1, **{"as": "russian"})["play"][3].startswith("roll")
