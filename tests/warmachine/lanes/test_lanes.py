import math
import random
from dataclasses import replace

import pytest

from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.movement import charge_move, charge_path
from chargeline.warmachine.position import Position
from chargeline.warmachine.table.geometry import heading_to
from tests.effort import scaled
from tests.warmachine.tables import block, crowded, model, pairs, squared, transformed

KNIGHT = model("knight", "red", 10, 10)
BASE = 2 * KNIGHT.radius


def holds(lanes, heading):
    return any((heading - low) % 360 <= high - low for low, high in lanes)


def approaches(position):
    standing = [pair for pair in pairs(position) if not pair[0].status]
    return [Approach(position, *pair) for pair in standing]


def table(seed):
    rng = random.Random(seed)
    if seed % 3 == 2:
        return rng, squared(rng)
    position = crowded(rng, size=rng.choice([14, 20]))
    if seed % 2:
        # Moving through things makes the hardest lanes, so half the tables are full of it.
        rules = [
            frozenset({rng.choice(["flight", "pathfinder", "acrobatics"])}) for _ in position.models
        ]
        position = position.with_models(
            *(replace(m, rules=r) for m, r in zip(position.models, rules, strict=True))
        )
    return rng, position


@pytest.mark.parametrize("seed", range(scaled(6)))
def test_a_heading_succeeds_exactly_when_it_is_in_a_lane(seed):
    rng, position = table(seed)
    for approach in approaches(position):
        charger, target = approach.charger, approach.target
        lanes, bonus = approach.lanes, approach.bonus_lanes
        assert approach.reachable == bool(lanes)
        assert all(0 <= low < 360 and low <= high <= low + 360 for low, high in lanes + bonus)
        direct, spread = heading_to(charger.at, target.at), math.degrees(approach.spread)
        headings = [direct + rng.uniform(-1.05, 1.05) * spread for _ in range(40)]
        headings += [end + hair for lane in lanes + bonus for end in lane for hair in (-1e-3, 1e-3)]
        for heading in headings:
            path = charge_path(position, charger, target, heading, approach.whole_area)
            moved = path.advance() if path else None
            succeeds = bool(moved and moved.in_range)
            case = charger.id, target.id, heading
            assert succeeds == holds(lanes, heading) == bool(approach.stopping_ranges(heading)), (
                case
            )
            assert (succeeds and moved.advanced >= 3 - 1e-6) == holds(bonus, heading), case


@pytest.mark.parametrize("seed", range(scaled(4)))
def test_every_landing_replays(seed):
    _, position = table(seed)
    for approach in approaches(position):
        best = approach.best()
        assert bool(best) == bool(approach.lanes)
        if best:
            assert best.charge_attack == bool(approach.bonus_lanes)
            for heading, inches in ((best.heading, best.inches), *approach.landings(25)):
                moved = charge_move(position, approach.charger, approach.target, heading, inches)
                assert moved.in_range
                assert moved.advanced == pytest.approx(inches, abs=1e-6)


@pytest.mark.parametrize("seed", range(scaled(6)))
def test_lanes_survive_turning_mirroring_and_shifting(seed):
    rng, position = table(seed)
    size, turn = position.table[0], rng.uniform(0, 360)
    c, s = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    away = transformed(position, lambda x, y: (x + 50, y + 50), (120, 120))
    changes = [
        (position, lambda x, y: (size - y, x), lambda h: h + 90),
        (position, lambda x, y: (size - x, y), lambda h: 180 - h),
        (away, lambda x, y: (x + 7.3, y - 11), lambda h: h),
        (
            away,
            lambda x, y: (60 + (x - 60) * c - (y - 60) * s, 60 + (x - 60) * s + (y - 60) * c),
            lambda h: h + turn,
        ),
    ]
    for before, point, heading in changes:
        after = transformed(before, point, before.table)
        for old, new in zip(approaches(before), approaches(after), strict=True):
            for were, are in ((old.lanes, new.lanes), (old.bonus_lanes, new.bonus_lanes)):
                widths = [sum(high - low for low, high in lanes) for lanes in (were, are)]
                assert widths[0] == pytest.approx(widths[1], abs=1e-3)
                assert all(
                    holds(are, heading((low + high) / 2)) for low, high in were if high - low > 1e-3
                )


def gate(gap, x=14):
    posts = [model(f"post{i}", "red", x, 10 + i * (gap + BASE) / 2) for i in (1, -1)]
    guard = model("guard", "blue", 19, 10)
    return Approach(Position((KNIGHT, guard, *posts)), KNIGHT, guard)


def test_a_lane_a_hundredth_of_a_degree_wide_is_found():
    ((low, high),) = gate(BASE + 0.0007).lanes
    assert high - low == pytest.approx(0.01, abs=0.001)
    assert gate(BASE).lanes == ()


@pytest.mark.parametrize("wall", [False, True])
def test_a_charge_that_ends_exactly_in_range_has_a_lane(wall):
    far = 5 if wall else 9
    guard = model("guard", "blue", 10 + far + BASE + 1, 10)
    terrain = (block("wall", "obstacle", 10 + far + BASE / 2 + 0.25, 10, 0.5, 9),) * wall
    approach = Approach(Position((KNIGHT, guard), terrain), KNIGHT, guard)
    assert (approach.best().heading, approach.best().inches) == (0, pytest.approx(far))


def test_a_corridor_exactly_as_wide_as_the_base_that_starts_in_it():
    walls = tuple(block(f"wall{i}", "obstacle", 10, 10 + i * (BASE + 1) / 2, 4, 1) for i in (1, -1))
    guard = model("guard", "blue", 18, 10.5)
    assert Approach(Position((KNIGHT, guard), walls), KNIGHT, guard).best().heading == 0
