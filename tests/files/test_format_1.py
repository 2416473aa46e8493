"""Files of format 1, which every later release must open and read the same."""

from dataclasses import fields
from fractions import Fraction

import pytest

from chargeline import files, service
from chargeline.warmachine.position import Aura, Circle, Mods, Special, Weapon
from tests.files.helpers import FORMAT_1, ask


@pytest.mark.parametrize("name", ["warmachine.yaml", "bataille.yaml"])
def test_each_gets_the_answer_that_it_expects(name):
    request = {"scenario": (FORMAT_1 / name).read_bytes()}
    answer = service.answer("check", request, service.Caller(name, FORMAT_1))
    assert (answer.get("expected"), answer.get("reserves")) == (True, ["late"]), answer


def test_warmachine_fields_keep_their_meaning():
    position = files.open_scenario(FORMAT_1 / "warmachine.yaml").position
    jack, beast, guard, _, scout = position.models
    assert (position.table, position.charge_attacks) == ((48, 36), "model")
    assert (jack.boxes, jack.defense, jack.tokens, jack.crippled) == (29, 10, 1, {"A"})
    assert jack.weapons[1] == Weapon(
        "fist", pow=14, mat=6, count=2, on_hit=("sustain",), mods=Mods(0, 0, 0, 1, -1, 1, 1)
    )
    assert jack.specials == (
        Special(
            "smite",
            "axe",
            name="Smite",
            rules={"magical"},
            on_hit=("stationary",),
            on_crit=("extra-die",),
            mods=Mods(damage=4),
        ),
    )
    assert (jack.aura, jack.mods) == (Aura("shroud", 2, "enemies", Mods(arm=-2)), Mods(2, 1, 1))
    assert (beast.fury, beast.max_fury, beast.status) == (1, 3, {"out-of-control"})
    assert (guard.type, guard.unit, guard.base, guard.arm) == ("trooper", "guards", 30, 15)
    assert (scout.boxes, scout.type) == (None, "solo")
    assert (position.terrain[1].shape, position.terrain[2].height) == (Circle((30, 10), 1.5), 4)


def test_bataille_fields_keep_their_meaning():
    position = files.open_scenario(FORMAT_1 / "bataille.yaml").position
    horse, uhlans, foot, guns = position.units
    assert (position.options.guns, position.options.trample, position.allies) == (
        "eliminated",
        "first-contact",
        {"saxon"},
    )
    assert (horse.nation, horse.full, horse.worth, horse.fire) == ("french", 8, 2, None)
    assert (uhlans.at, uhlans.melee, uhlans.lance, uhlans.reacted) == (
        ((3, 5),),
        Fraction(7, 3),
        2,
        True,
    )
    assert (foot.at, foot.square_fire, foot.morale_level) == (((19, 15), (20, 14)), 8, 1)
    assert [getattr(foot.mods, field.name) for field in fields(foot.mods)] == [1, 2, 3, 0, -1, -2]
    assert (guns.formation, guns.melee) == ("unlimbered", Fraction(3, 2))
    assert position.map.hexes == {(12, 12): "woods", (5, 10): "village", (1, 1): "impassable"}
    assert position.map.hexsides[(10, 11), (10, 10)] == {"stream", "slope"}
    assert (position.chart.charge_mp, position.chart.recall_on(uhlans, position.allies)) == (4, 2)


def test_the_table_of_units_imports():
    answer = ask("import", what="units", content=(FORMAT_1 / "units.csv").read_bytes())
    assert [unit["at"] for unit in answer["scenario"]["units"]] == [
        ["0510"],
        ["0610"],
        ["1915", "2014"],
    ]
