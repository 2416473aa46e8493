"""Rulings, refusals and options carry the geometry that proves them."""

import pytest

import chargeline
from tests.bataille.positions import battle, unit

GAME = chargeline.loads(
    battle(
        unit("horse", "2010", 6, "cavalry", movement=1),
        unit("foot", "2015", 12),
        unit("hidden", "2213", 12),
        unit("far", "2019", 12),
        unit("riders", "1612", 12, "cavalry", side="russian"),
        map={"hexes": {"woods": ["2112"]}},
    )
)


def labelled(marks):
    return {GAME.explain(mark.label): mark for mark in marks if mark.label}


@pytest.mark.parametrize(
    ("step", "label", "hexes"),
    [
        ("move 2010", "front", ("1912", "2012", "2112")),
        ("square hidden", "blocks sight", ("2112",)),
        ("target foot", "4 hexes", ("2011", "2015")),
        ("react riders", "4 hexes", ("2011", "1612")),
    ],
)
def test_a_refusal_shows_why(step, label, hexes):
    with pytest.raises(chargeline.Refusal) as refused:
        GAME.play("charge horse", "move 2011", step)
    assert labelled(refused.value.marks)[label].hexes == hexes


def test_a_ride_shows_its_mp_and_a_retreat_its_path():
    steps = "charge horse", "move 2011 2012 2013", "target foot", "move 2014", "roll 11", "pass"
    marks = labelled(mark for ruling in GAME.play(steps).rulings for mark in ruling.marks)
    assert [marks[mp].hexes for mp in "5432"] == [("2011",), ("2012",), ("2013",), ("2014",)]
    assert marks["retreat, 10 hexes"].hexes[::10] == ("2015", "2025")


def test_an_option_that_falls_short_shows_where():
    option = next(one for one in GAME.options("horse") if one.target == "far")
    assert option.ruling.rule == "B2.10"
    route = labelled(option.marks)[f"{option.details['short']} MP short"]
    assert len(route.hexes) - 1 == 6 + option.details["short"]
