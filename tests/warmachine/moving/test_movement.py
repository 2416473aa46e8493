import random
from dataclasses import replace

import pytest

from chargeline.core.errors import Refusal
from chargeline.warmachine.moving.displacement import displace
from chargeline.warmachine.moving.movement import charge_move, charge_path
from chargeline.warmachine.position import Polygon, Position, Terrain
from chargeline.warmachine.table.geometry import along, heading_to
from chargeline.warmachine.table.measuring import overlap
from tests.effort import scaled
from tests.warmachine import oracles
from tests.warmachine.tables import block, crowded, model, pairs

KNIGHT, GUARD = model("knight", "red", 10, 10), model("guard", "blue", 20.5, 10)
RADIUS = KNIGHT.radius


def move(*terrain, knight=KNIGHT, guard=GUARD, heading=0, inches=None, **more):
    position = Position((knight, guard), terrain)
    return charge_move(position, knight, guard, heading, inches, **more)


def cited(moved):
    return [ruling.rule for ruling in moved.rulings]


@pytest.mark.parametrize("seed", range(scaled(5)))
def test_shapely_agrees_on_the_limit(seed):
    rng = random.Random(seed)
    position = crowded(rng, models=12, terrain=9)
    movers = {one.id: oracles.Mover(position, one) for one in position.models}
    for charger, target in pairs(position):
        for _ in range(0 if movers[charger.id].touches else 4):
            heading = heading_to(charger.at, target.at) + rng.uniform(-18, 18)
            path = charge_path(position, charger, target, heading)
            expected = movers[charger.id].limit(target, heading)
            assert (path is None) == (expected is None)
            if path:
                assert path.limit == pytest.approx(expected[0], abs=0.002), (charger, heading)


@pytest.mark.parametrize("seed", range(scaled(8)))
def test_no_move_or_push_ends_deeper_in_anything_than_it_began(seed):
    rng = random.Random(seed)
    position = crowded(rng)
    for charger, target in pairs(position):
        path = charge_path(
            position, charger, target, heading_to(charger.at, target.at) + rng.gauss(0, 9)
        )
        pushed = displace(position, charger, target, 6, toward=rng.random() < 0.5)
        before = overlap(position, charger, slack=0)
        for end in (pushed.end, *([path.advance().end] if path else [])):
            slack = before.depth + 0.001 if before else 1e-6
            assert overlap(position, replace(charger, at=end), slack=slack) is None


@pytest.mark.parametrize("overlap", [0, 0.04])
def test_it_slides_along_a_wall_that_it_starts_against_and_past_its_corner(overlap):
    wall = block("wall", "obstacle", 10, 10 + RADIUS + 0.5 - overlap, 4, 1)
    assert (move(wall).advanced, move(wall).contacts) == (9, ())
    assert (move(wall, heading=0.01).advanced, move(wall, heading=0.01).contacts) == (0, ("wall",))


def test_another_arm_of_the_wall_that_it_starts_against_stops_it():
    top = 10 + RADIUS
    outline = ((8, top), (14, top), (14, 8), (15, 8), (15, 12), (8, 12))
    moved = move(Terrain("wall", "obstruction", Polygon(outline)))
    assert moved.advanced == pytest.approx(4 - RADIUS)
    assert moved.contacts == ("wall",)


def test_grazing_a_corner_is_contact():
    moved = move(block("wall", "obstacle", 15, 10 + RADIUS + 0.5, 2, 1))
    assert moved.advanced == pytest.approx(4, abs=0.002)


def test_it_cannot_end_deep_inside_a_building_that_it_flies_over():
    bird = replace(KNIGHT, rules=frozenset({"flight"}))
    moved = move(block("hall", "obstruction", 16, 10, 7, 7), knight=bird)
    assert moved.advanced == pytest.approx(2.5 - RADIUS)
    assert (moved.contacts, cited(moved)) == (("hall",), ["W4.7"])


def test_a_tie_with_a_limit_that_ends_the_move_is_not_refused():
    wall = block("wall", "obstacle", 19 + RADIUS + 0.05, 10, 0.1, 4)
    assert move(wall, guard=replace(GUARD, at=(21, 10)), inches=12).advanced == pytest.approx(9)
    with pytest.raises(Refusal) as refusal:
        move(inches=12)
    assert refusal.value.rule == "W4.1"


def test_only_an_interrupted_move_may_stop_out_of_range():
    assert move(inches=2, interrupted=True).advanced == 2
    with pytest.raises(Refusal) as refusal:
        move(inches=2)
    assert refusal.value.rule == "W4.3"


@pytest.mark.parametrize(
    ("rule", "kind", "advanced", "rules"),
    [
        ("amphibious", "water", 9, ["W8.amphibious", "W4.1"]),
        ("amphibious", "rubble", 7, ["W4.6", "W4.6"]),
        ("relentless-charge", "obstacle", 9, ["W8.relentless-charge", "W4.7", "W4.1"]),
        ("pathfinder", "cloud", 9, ["W4.1"]),
        ("acrobatics", "obstacle", 2.5 - RADIUS, ["W4.5"]),
    ],
)
def test_a_special_rule_is_cited_when_it_mattered(rule, kind, advanced, rules):
    moved = move(block("it", kind, 13, 10, 1, 4), knight=replace(KNIGHT, rules=frozenset({rule})))
    assert (moved.advanced, cited(moved)) == (pytest.approx(advanced), rules)


def test_a_push_stops_a_ghost():
    ghost = replace(KNIGHT, rules=frozenset({"ghostly"}))
    position = Position((ghost, GUARD), (block("wall", "obstacle", 13, 10, 1, 4),))
    pushed = displace(position, ghost, GUARD, 8, toward=True)
    assert pushed.end == pytest.approx(along(ghost.at, 0, 2.5 - RADIUS))
    assert (pushed.stopped_by, pushed.edge) == (("wall",), False)


def test_a_push_stops_at_a_friend_that_would_let_a_charge_through():
    friend = model("friend", KNIGHT.side, 13, 10, rules=["coordinated-movement"])
    pushed = displace(Position((KNIGHT, GUARD, friend)), KNIGHT, GUARD, 3, toward=True)
    assert pushed.end == pytest.approx((13 - 2 * RADIUS, 10))
    assert pushed.stopped_by == ("friend",)
