import math
import random
from dataclasses import replace

import pytest
import shapely

from chargeline.core.errors import BadScenario
from chargeline.warmachine.abilities.queries import bonuses
from chargeline.warmachine.moving.speed import speed
from chargeline.warmachine.position import Aura, Mods, Position
from chargeline.warmachine.search.reach.grid import Grid
from chargeline.warmachine.sight.engagement import engagers
from chargeline.warmachine.table.geometry import (
    circles_cross,
    clearance,
    heading_to,
    is_simple,
    segment_crosses_circle,
    segments_cross,
)
from chargeline.warmachine.table.measuring import Overlap, is_in, overlaps
from tests.effort import scaled
from tests.warmachine.tables import block, model, star

KNIGHT = model("knight", "red", 10, 10)
RADIUS = KNIGHT.radius


def test_shapely_agrees_on_which_outlines_are_simple():
    rng = random.Random(0)
    for _ in range(scaled(1500)):
        # A small lattice is full of corners that touch edges, and edges that double back.
        points = rng.sample([(x, y) for x in range(4) for y in range(4)], rng.randint(3, 6))
        assert is_simple(points) == shapely.Polygon(points).is_valid, points


def test_shapely_agrees_on_clearance():
    rng = random.Random(0)
    for _ in range(scaled(200)):
        shape, at = star(rng, 0, 0, 4, 9), (rng.uniform(-4, 4), rng.uniform(-4, 4))
        polygon, point = shapely.Polygon(shape.points), shapely.Point(at)
        expected = polygon.exterior.distance(point) * (-1 if polygon.contains(point) else 1)
        assert clearance(shape, at) == pytest.approx(expected)


def test_a_heading_just_below_the_x_axis_is_not_360():
    assert heading_to((0, 0), (1, -1e-20)) == 0


def test_every_overlap_names_both_things_and_its_depth():
    models = (
        KNIGHT,
        model("squire", "red", 10 + 2 * RADIUS - 0.2, 10),
        model("page", "red", 10, 10 + 2 * RADIUS - 0.05),
        model("ghost", "red", 10, 10, destroyed=True),
        model("hermit", "red", 30, 30),
        model("scout", "red", 47.8, 5),
    )
    terrain = block("hut", "obstruction", 30, 30, 4, 4), block("mud", "rough", 10, 10, 4, 4)
    assert overlaps(Position(models, terrain)) == [
        Overlap("squire", "knight", pytest.approx(0.2)),
        Overlap("hermit", "hut", pytest.approx(2 + RADIUS)),
        Overlap("scout", None, pytest.approx(RADIUS - 0.2)),
    ]


def test_touching_an_area_is_not_being_in_it():
    assert not is_in(KNIGHT, block("wood", "forest", 11 + RADIUS, 10, 2, 2))
    assert is_in(KNIGHT, block("wood", "forest", 10.999 + RADIUS, 10, 2, 2))


def test_of_auras_with_one_id_only_the_first_that_reaches_counts():
    def bearer(name, side, x, aura, on, spd):
        return model(name, side, x, 10, aura=Aura(aura, 3, on, Mods(spd=spd)))

    knight = replace(KNIGHT, mods=Mods(spd=1), aura=Aura("zeal", 0, "friends", Mods(attack=2)))
    others = (
        bearer("far", "red", 20, "haste", "friends", 9),
        bearer("near", "red", 13 + 2 * RADIUS, "haste", "friends", 2),
        bearer("second", "red", 12, "Haste", "friends", 5),
        bearer("witch", "blue", 8, "mire", "enemies", -4),
        bearer("captain", "blue", 6.5, "drill", "friends", 7),
    )
    position = Position((knight, *others))
    assert bonuses(position, knight, "spd") == [("haste", 2), ("mire", -4)]
    assert bonuses(position, away := replace(knight, at=(40, 40)), "spd") == []
    assert bonuses(position, away, "attack") == [("zeal", 2)]


def test_speed_never_falls_below_zero_and_is_never_guessed():
    slow = model("slow", "red", 5, 5, mods=Mods(spd=-7), rules=["boundless-charge"])
    position = Position((slow,))
    assert (speed(position, slow), speed(position, slow, "charging")) == (0, 1)
    with pytest.raises(BadScenario):
        speed(position, replace(slow, spd=None))


def test_a_knocked_down_model_is_never_engaged():
    brute = model("brute", "blue", 11.5, 10)
    down = replace(KNIGHT, status=frozenset({"knocked-down"}))
    assert engagers(Position((KNIGHT, brute)), KNIGHT) == [brute]
    assert engagers(Position((down, brute)), down) == []


def test_a_grown_cell_is_a_disc_that_does_not_wrap_round_the_table():
    grid = Grid((6, 5), 0.5)
    cell = grid.index(5.3, 0.9)
    x, y = grid.centre(cell)
    disc = [
        other
        for other in grid.cells(grid.whole)
        if abs(complex(*grid.centre(other)) - complex(x, y)) <= 2.1
    ]
    assert grid.cells(grid.grown(grid.bitmap([cell]), 2.1)) == disc
    assert grid.runs(grid.bitmap([cell]))[:3] == [[], [(10, 11)], []]


def test_crossings_lie_on_both_outlines():
    crossings = circles_cross((1, 2), 5, (7, 10), 7)
    assert len(set(crossings)) == 2
    for point in crossings:
        assert (math.dist(point, (1, 2)), math.dist(point, (7, 10))) == pytest.approx((5, 7))
    through, short = (segment_crosses_circle((-5, -6), end, (1, 2), 5) for end in ((7, 10), (1, 2)))
    assert through == [pytest.approx((-2, -2)), pytest.approx((4, 6))]
    assert short == [pytest.approx((-2, -2))]
    assert segments_cross((1, 2), (7, 5), (2, 7), (4, -1)) == (pytest.approx((3, 3)),)
    assert segments_cross((1, 2), (2, 2.5), (2, 7), (4, -1)) == ()
