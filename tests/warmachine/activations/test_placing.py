"""W6.2: the search for a spot, the legal area and `place auto` are held to the referee."""

import random
from dataclasses import replace

import pytest

from chargeline.core.record import Moment, play
from chargeline.warmachine.play import spots
from chargeline.warmachine.play.activation import may_act
from chargeline.warmachine.play.melee_targets import targets
from chargeline.warmachine.position import Model, Position, Terrain
from chargeline.warmachine.start import start
from chargeline.warmachine.table.free_space import FreeSpace, Outlines
from chargeline.warmachine.table.geometry import along, heading_to
from chargeline.warmachine.table.measuring import overlap
from tests.effort import scaled
from tests.warmachine.skirmishes import fighter, random_charges, random_placement, skirmish
from tests.warmachine.tables import block, crowded, star

UNPLACED = ("trooper",)


def is_legal(position, mover, trooper, point):
    placed = replace(trooper, at=point)
    refused = spots.refusal(position, mover, placed, UNPLACED)
    return not refused and not overlap(position, placed, UNPLACED, slack=0)


def test_a_spot_is_found_whenever_a_random_point_is_legal():
    verdicts = set()
    for seed in range(scaled(12)):
        rng = random.Random(seed)
        position = crowded(rng, models=22, terrain=8, size=13)
        for mover in position.models[:6]:
            trooper = Model("trooper", mover.side, (0, 0), base=rng.choice([40, 50, 80]))
            spot = spots.spot(position, mover, trooper, UNPLACED)
            verdicts.add(spot is None)
            if spot:
                assert is_legal(position, mover, trooper, spot), seed
                continue
            for _ in range(150):
                apart = (
                    mover.radius + trooper.radius + rng.uniform(0, spots.radius(position, mover))
                )
                point = along(mover.at, rng.uniform(0, 360), apart)
                assert not is_legal(position, mover, trooper, point), seed
    assert verdicts == {True, False}


@pytest.mark.parametrize(("spare", "fits"), [(0.0, True), (-0.001, False)])
def test_a_gap_of_exactly_one_base_is_a_spot(spare, fits):
    mover, trooper = fighter("mover", "red", (10, 10)), fighter("trooper", "red", (0, 0), base=40)
    side = trooper.radius + spare / 2 + 2
    walls = [block(f"wall{s}", "obstacle", 10, 10 + s * side, 12, 4) for s in (1, -1)]
    position = Position((mover, trooper), tuple(walls))
    assert (spots.spot(position, mover, trooper, UNPLACED) is not None) == fits


def test_free_ground_out_of_sight_is_no_spot():
    mover, trooper = fighter("mover", "red", (10, 10)), fighter("trooper", "red", (0, 0))

    def boxed_in(kind):
        sides = [block(f"x{s}", kind, 10 + s * 0.8, 10, 0.3, 1.9) for s in (1, -1)]
        sides += [block(f"y{s}", kind, 10, 10 + s * 0.8, 1.9, 0.3) for s in (1, -1)]
        return Position((mover, trooper), tuple(sides))

    assert spots.spot(boxed_in("obstacle"), mover, trooper, UNPLACED)
    assert not spots.spot(boxed_in("obstruction"), mover, trooper, UNPLACED)


def test_forests_add_no_work_when_no_ground_is_free(monkeypatch):
    mover, trooper = fighter("mover", "red", (10, 10)), fighter("trooper", "red", (0, 0))
    sides = [block(f"x{s}", "obstacle", 10 + s * 3, 10, 4.6, 10) for s in (1, -1)]
    sides += [block(f"y{s}", "obstacle", 10, 10 + s * 3, 10, 4.6) for s in (1, -1)]
    rng = random.Random(0)
    woods = [Terrain(f"wood{i}", "forest", star(rng, 10, 10, 5, 60)) for i in range(4)]
    tried, is_free = [], FreeSpace.is_free
    monkeypatch.setattr(FreeSpace, "is_free", lambda *args: tried.append(args) or is_free(*args))

    def points_tried(terrain):
        tried.clear()
        assert not spots.spot(Position((mover,), tuple(terrain)), mover, trooper, UNPLACED)
        return len(tried)

    assert points_tried(sides + woods) == points_tried(sides) > 0


def test_outlines_meet_where_they_cross_each_other_and_not_themselves():
    ours = Outlines([((0, 0), 5)], [((-9, 3), (9, 3))])
    theirs = Outlines([((8, 0), 5)], [((0, -9), (0, 9))])
    found = sorted((round(x, 6), round(y, 6)) for x, y in ours.meeting(theirs))
    assert found == [(0, -5), (0, 3), (0, 5), (4, -3), (4, 3), (4, 3)]


def moved_units(seed):
    """A state that awaits three placements."""
    rng = random.Random(seed)
    while True:
        state = start(skirmish(rng, 4))
        for after in random_charges(rng, state, state.position.models[:4], 5):
            charge = after.charges[-1]
            if charge.result == "success":
                heading = heading_to(charge.start, charge.end)
                steps = (
                    f"charge {charge.by} {charge.target}",
                    f"move {heading:.9f} {charge.advanced:.9f}",
                )
                return rng, state.after(*steps)


@pytest.mark.parametrize("seed", range(scaled(3)))
def test_the_legal_area_is_where_the_referee_accepts_a_trooper(seed):
    rng, state = moved_units(seed)
    shown, position, unplaced = state.report()["placing"], state.position, state.activation.unplaced
    mover, trooper = position.model(shown["mover"]), position.model(unplaced[0])
    wrong = inside = 0
    for _ in range(300):
        x, y = (round(centre + rng.uniform(-4.5, 4.5), 1) for centre in mover.at)
        drawn = any(y == row and low <= x <= high for row, low, high in shown["areas"][trooper.id])
        placed = replace(trooper, at=(x, y))
        legal = not spots.refusal(position, mover, placed, unplaced)
        wrong += drawn != (legal and not overlap(position, placed, unplaced, slack=0))
        inside += drawn
    assert inside and not wrong


def merit(state, troopers):
    position, activation = state.position, state.activation
    models = [position.model(name) for name in troopers]
    able = {one.id: targets(position, one) for one in models if may_act(activation, one)}
    charging = [any(activation.is_charge_attack(one, e.id) for e in able[one]) for one in able]
    return -sum(one.destroyed for one in models), sum(charging), sum(map(bool, able.values()))


@pytest.mark.parametrize("seed", range(scaled(8)))
def test_no_random_placement_beats_place_auto(seed):
    rng, state = moved_units(seed)
    troopers = state.activation.unplaced
    moment = play(Moment(state), "place auto")
    assert all(one.entry.split()[1] in troopers for one in moment.history())
    for _ in range(60):
        for after in random_placement(rng, state):
            assert merit(after, troopers) <= merit(moment.state, troopers)
