"""Marching under a stacking limit, and firing from a stack."""

import pytest

import chargeline
from chargeline.core.steps import Step
from tests.bataille.positions import battle, unit


def crowded(*more, **options):
    foot = [
        unit(id, at, 6, side="french", increments=10) for id, at in (("a", "1010"), ("b", "1012"))
    ]
    return chargeline.loads(battle(*foot, *more, phase="movement", options=options))


def parts(game, step):
    return [str(part) for part in game.moment.state.split(Step.read(step))]


def test_a_march_into_a_full_hex_leaves_a_note_or_is_refused():
    assert "B10.6" in [ruling.rule for ruling in crowded().play("march a 1011 1012").rulings]
    with pytest.raises(chargeline.Refusal) as refused:
        crowded(stacking=True).play("march a 1011 1012")
    assert refused.value.rule == "B10.6"


def test_under_a_stacking_limit_a_march_still_waits_for_each_opportunity():
    march = "march a 1011 1012 1013"
    assert parts(crowded(stacking=True), march) == ["march a 1011", "march a 1012 1013"]
    game = crowded(unit("horse", "1212", 10, "cavalry", side="russian"), stacking=True)
    assert parts(game, march) == ["march a 1011", "march a 1012", "march a 1013"]
    assert game.play("march a 1011", "march a 1012").awaiting.purpose == "opportunity"


def test_a_stack_fires_as_one_unless_a_value_is_given():
    stack = unit("foot", "1012", 12, fire=6), unit("guns", "1012", 12, "artillery", fire=12)
    game = chargeline.loads(battle(unit("horse", "1011", 6, "cavalry"), *stack, phase="fire"))

    def values(*steps):
        rulings = game.play(*(one for step in steps for one in (step, "roll fire 11"))).rulings
        return [ruling.data["value"] for ruling in rulings if ruling.rule == "B8.1"]

    assert values("fire guns horse") == [18]
    assert values("fire guns horse 9", "fire foot horse") == [9, 6]
    with pytest.raises(chargeline.Refusal):
        values("fire guns horse", "fire foot horse")


def test_the_fire_phase_names_the_defenders_who_could_fire():
    units = unit("horse", "1011", 6, "cavalry"), unit("near", "1012", 12), unit("far", "1014", 12)
    rulings = chargeline.loads(battle(*units)).play("next", "next").rulings
    assert [ruling.about for ruling in rulings if ruling.rule == "B9.3"] == [("near",)]
