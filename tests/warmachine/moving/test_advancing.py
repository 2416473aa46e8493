"""W9.1's paths and W11.6's landings, against shapely."""

import math
import random
from contextlib import suppress
from dataclasses import replace

import pytest
import shapely

from chargeline.core.errors import Refusal
from chargeline.warmachine.actions.advance import Advance
from chargeline.warmachine.activations.advancing import routes
from chargeline.warmachine.moving.displacement import displace
from chargeline.warmachine.position import Position
from chargeline.warmachine.start import start
from chargeline.warmachine.table.measuring import distance, overlap
from tests.effort import scaled
from tests.warmachine import oracles
from tests.warmachine.tables import block, crowded, model, pairs


def walkers(seed):
    """A crowded table on which nobody has an ability, and three of its models."""
    rng = random.Random(seed)
    position = crowded(rng, models=12, terrain=6, size=18)
    plain = (replace(one, rules=frozenset(), status=frozenset()) for one in position.models)
    position = position.with_models(*plain)
    return rng, position, position.models[:3]


def random_path(rng, walker):
    points = [walker.at]
    for _ in range(legs := rng.randint(1, 3)):
        angle, inches = rng.uniform(0, math.tau), rng.uniform(0, 1.3 * walker.spd / legs)
        x, y = points[-1]
        points.append((x + inches * math.cos(angle), y + inches * math.sin(angle)))
    return points


def is_legal(position, walker, points, slack):
    path, room = shapely.LineString(points), walker.radius - slack
    end = shapely.Point(points[-1])
    kinds = {"model": [oracles.base(one) for one in position.models if one.id != walker.id]}
    for terrain in position.terrain:
        kinds.setdefault(terrain.kind, []).append(oracles.ground(terrain.shape))

    def touches(shape, inches, *names):
        return any(
            shape.distance(thing) < inches for name in names for thing in kinds.get(name, ())
        )

    rough = touches(path, walker.radius - 1e-4, "rough", "rubble", "water", "forest")
    return (
        path.length <= (max(1, walker.spd - 2) if rough else walker.spd)
        and not touches(path, room, "model", "obstruction")
        and not touches(end, room, "obstacle")
        and all(room <= length <= 18 - room for point in points for length in point)
    )


@pytest.mark.parametrize("seed", range(scaled(4)))
def test_shapely_agrees_on_which_paths_are_legal(seed):
    rng, position, models = walkers(seed)
    state, verdicts = start(position), set()
    for walker in models:
        for points in (random_path(rng, walker) for _ in range(25)):
            accepted = False
            with suppress(Refusal):
                accepted = bool(state.after(Advance(walker.id, tuple(points[1:]))))
            assert is_legal(position, walker, points, 0.051 if accepted else 0.049) == accepted
            verdicts.add(accepted)
    assert verdicts == {True, False}


@pytest.mark.parametrize("seed", range(scaled(4)))
def test_a_route_is_found_wherever_a_clear_path_ends_and_is_no_longer(seed):
    rng, position, models = walkers(seed)
    for walker in models:
        found = routes(position, walker)
        for points in (random_path(rng, walker) for _ in range(40)):
            inches = shapely.LineString(points).length
            if is_legal(position, replace(walker, spd=walker.spd - 0.1), points, -0.01):
                assert found.to(points[-1]).inches <= inches + 0.05


@pytest.mark.parametrize("seed", range(scaled(3)))
def test_every_route_plays_as_it_is_written(seed):
    _, position, models = walkers(seed)
    state = start(position)
    for walker in models:
        found = routes(position, walker)
        near = min(
            (one for one in position.models if one != walker), key=lambda o: distance(walker, o)
        )
        closing = found.within(near, 1)
        for made in (*found.spots(2.5), *closing[::6]):
            moved = state.after(str(Advance(walker.id, made.points[1:]))).position.model(walker.id)
            assert moved.at == made.points[-1]
            assert made not in closing or distance(moved, near) <= 1


def test_a_route_goes_around_a_building_by_its_shorter_side():
    walker = model("walker", "red", 10, 10, spd=9)
    position = Position((walker,), (block("inn", "obstruction", 9, 12.5, 4, 2),))
    made = routes(position, walker).to((10, 15))
    assert max(x for x, _ in made.points) == pytest.approx(11 + walker.radius, abs=0.01)
    assert routes(position, replace(walker, spd=6)).to((10, 15)) is None


@pytest.mark.parametrize("seed", range(scaled(4)))
def test_nothing_is_left_under_a_thrown_model(seed):
    rng, position, _ = walkers(seed)
    for source, victim in pairs(position):
        made = displace(position, victim, source, rng.randint(1, 6), "thrown")
        after = position.with_models(replace(victim, at=made.end), *made.cleared)
        assert not any(overlap(after, one) for one in after.models)
        assert {one.id for one in made.cleared} - {source.id} <= set(made.collateral)
