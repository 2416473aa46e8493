"""Fire values, defences and modifiers."""

import pytest

from chargeline.bataille.fire import volley
from tests.bataille.positions import itemised, pieces, unit


@pytest.mark.parametrize(
    ("horse", "foot", "value", "defence", "crowd"),
    [
        ({}, {"fire": 17}, 17, 6, 0),
        ({}, {"fire": 18, "order": "disordered", "full": 9}, 6, 6, 0),
        ({"increments": 12}, {"square_fire": 8, "formation": "square"}, 8, 6, 3),
        (
            {"increments": 21, "formation": "line", "facing": 5, "at": ["2013", "2113"]},
            {"fire": 9},
            9,
            9,
            1,
        ),
    ],
)
def test_fire(horse, foot, value, defence, crowd):
    position, horse, foot = pieces(horse, foot)
    fire = volley(position, [foot], [horse])
    assert (fire.value, fire.defence, itemised(fire.mods).get("crowded", 0)) == (
        value,
        defence,
        crowd,
    )


def test_guns_in_a_square_add_their_own_fire_unless_limbered():
    for formation, value in (("unlimbered", 18), ("limbered", 8)):
        guns = unit("guns", "2014", 12, "artillery", fire=10, formation=formation)
        position, horse, *square = pieces({}, {"formation": "square", "square_fire": 8}, guns)
        assert volley(position, square, [horse]).value == value
