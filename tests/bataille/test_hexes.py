"""The grid against plane geometry, and sight against shapely."""

import math

import pytest
from shapely import LineString, Polygon

from chargeline.bataille import hexes, sight
from chargeline.bataille.labels import Labels

centre = Labels().centre
MIDDLES = [(20, 20), (21, 20), (-3, 0)]


@pytest.mark.parametrize("middle", MIDDLES)
def test_a_step_is_one_unit_toward_its_clock_hour(middle):
    x, y = centre(middle)
    for hour, neighbour in zip(hexes.SIDES, hexes.neighbours(middle), strict=True):
        angle = math.radians(30 * hour)
        assert hexes.step(middle, hour) == neighbour
        assert hexes.direction(middle, neighbour) == hour
        assert centre(neighbour) == pytest.approx((x + math.sin(angle), y - math.cos(angle)))


@pytest.mark.parametrize("middle", MIDDLES)
def test_distance_counts_steps_and_span_is_the_straight_line(middle):
    reached = {middle}
    for steps in range(1, 7):
        ring = {near for at in reached for near in hexes.neighbours(at)} - reached
        reached |= ring
        assert {hexes.distance(middle, at) for at in ring} == {steps}
        assert set(hexes.within(middle, steps)) == reached
    for at in reached:
        straight = math.dist(centre(middle), centre(at))
        assert hexes.span(middle, at) == pytest.approx(4 * straight**2)


@pytest.mark.parametrize(
    ("at", "facing", "counts"),
    [
        (((20, 10),), 6, (3, 2, 1)),
        (((20, 10),), 5, (2, 2, 2)),
        (((20, 10), (21, 10)), 5, (3, 2, 3)),
        (((20, 10), (20, 12), (20, 11)), 3, (4, 2, 4)),
    ],
)
def test_front_flank_and_rear(at, facing, counts):
    arcs = hexes.arcs(at, facing)
    assert tuple([*arcs.values()].count(arc) for arc in ("front", "flank", "rear")) == counts
    assert hexes.front(at, facing) == {one for one, arc in arcs.items() if arc == "front"}


def outline(at, grown):
    x, y = centre(at)
    radius = 3**-0.5 + grown
    corners = [math.radians(60 * corner) for corner in range(6)]
    return Polygon([(x + radius * math.cos(a), y + radius * math.sin(a)) for a in corners])


@pytest.mark.parametrize("middle", MIDDLES)
def test_sight_meets_the_hexes_that_shapely_finds(middle):
    around = list(hexes.within(middle, 5))
    shrunk = {at: outline(at, -1e-6) for at in around}
    grown = {at: outline(at, 1e-6) for at in around}
    for end in around:
        line = LineString([centre(middle), centre(end)])
        others = [at for at in around if at not in (middle, end)]
        crossed = {at for at in others if line.intersects(shrunk[at])}
        beside = {at for at in others if line.intersection(grown[at]).length > 0.5} - crossed
        groups = sight.between(middle, end)
        assert {group[0] for group in groups if len(group) == 1} == crossed
        assert {at for group in groups if len(group) == 2 for at in group} == beside


def test_along_a_hexside_both_hexes_must_block():
    assert not sight.obstacle((20, 12), (21, 14), {(20, 13)}.__contains__)
    assert sight.obstacle((20, 12), (21, 14), {(20, 13), (21, 13)}.__contains__)
