import math
import random

import numpy as np
import pytest
import shapely

from chargeline.warmachine.play import charge_declaration
from chargeline.warmachine.position import Circle, Polygon, Position, Terrain
from chargeline.warmachine.sight import Viewpoint, sees, sight
from chargeline.warmachine.sight.cover import cover
from chargeline.warmachine.sight.occluders import occluder_of
from chargeline.warmachine.table.geometry import bounded
from chargeline.warmachine.table.measuring import touching
from tests.effort import scaled
from tests.warmachine import oracles
from tests.warmachine.tables import block, crowded, model, pairs, squared, star, transformed

VIEWER, TARGET = model("viewer", "red", 10, 10), model("target", "blue", 20, 10)
RADIUS = VIEWER.radius


def look(*terrain, viewer=VIEWER, target=TARGET, others=(), declaring=None):
    return sight(Position((viewer, target, *others), terrain), viewer, target, declaring)


@pytest.mark.parametrize("seed", range(scaled(4)))
def test_a_yes_has_a_clear_line_and_shapely_finds_none_for_a_no(seed):
    rng = random.Random(seed)
    position = (
        squared(rng) if seed % 4 == 3 else crowded(rng, models=10, terrain=9, size=16, units=True)
    )
    for viewer, target in pairs(position):
        seen = sight(position, viewer, target)
        if touching(viewer, target):
            assert seen.clear
        elif seen.clear:
            start, end = seen.line
            assert math.dist(start, viewer.at) == pytest.approx(viewer.radius, abs=1e-5)
            assert math.dist(end, target.at) == pytest.approx(target.radius, abs=1e-5)
            ends = np.array([start]), np.array([end])
            assert oracles.clear_lines(position, viewer, target, *ends, -1e-4).all(), (
                viewer,
                target,
            )
        else:
            assert seen.blockers
            ends = oracles.rim_lines(viewer, target, 36)
            assert not oracles.clear_lines(position, viewer, target, *ends, 1e-4).any(), (
                viewer,
                target,
            )


@pytest.mark.parametrize("seed", range(scaled(6)))
def test_sight_survives_turning_and_mirroring_the_table(seed):
    rng = random.Random(seed)
    position = squared(rng) if seed % 2 else crowded(rng, terrain=10)
    c, s = math.cos(angle := rng.uniform(0, 6)), math.sin(angle)
    turned = transformed(position, lambda x, y: (50 + x * c + y * s, 50 + x * s - y * c), (99, 99))
    for before, after in zip(pairs(position), pairs(turned), strict=True):
        assert sees(position, *before) == sees(turned, *after), before


@pytest.mark.parametrize("seed", range(scaled(1)))
def test_one_viewpoint_sees_many_targets_as_each_look_alone_does(seed):
    position = crowded(random.Random(seed), models=200, terrain=30, size=90, units=True)
    for viewer in position.models[:4]:
        viewpoint = Viewpoint(position, viewer)
        for target in (one for one in position.models if one is not viewer):
            assert viewpoint.sight(target).clear == sees(position, viewer, target), target


@pytest.mark.parametrize("seed", range(scaled(6)))
def test_cover_is_an_obstacle_in_the_ground_between_the_bases(seed):
    position = crowded(random.Random(seed), models=8, terrain=12, size=14)
    solid = [t for t in position.terrain if t.kind in ("obstacle", "obstruction")]
    for one, other in pairs(position):
        bases = oracles.base(one) | oracles.base(other)
        between = bases.convex_hull - bases.buffer(1e-4)
        crossed = {t.id for t in solid if between.intersects(oracles.ground(t.shape, -1e-4))}
        touched = {t.id for t in solid if shapely.distance(between, oracles.ground(t.shape)) < 0.01}
        found = cover(position, one, other)
        assert found in touched if crossed else found in {None, *touched}


@pytest.mark.parametrize(("slit", "clear"), [(0.0003, True), (0, True), (-0.0003, False)])
def test_a_slanting_slit_a_hundredth_of_a_degree_wide(slit, clear):
    # Two walls from below and one from above, on the line y = 10 + (x - 15) / 20.
    def tooth(name, x, up, shift=0):
        y = 10 + (x - 15) / 20 + shift
        return Terrain(name, "obstruction", Polygon(((x, y), (x - 0.2, y - up), (x + 0.2, y - up))))

    seen = look(tooth("a", 13, 5), tooth("b", 15, -5, slit), tooth("c", 17, 5))
    assert seen.clear == clear
    assert clear or set(seen.blockers) == {"a", "b", "c"}


@pytest.mark.parametrize("angle", [0, 2, 4.5])
@pytest.mark.parametrize(("depth", "clear"), [(2.9999, True), (3, True), (3.0001, False)])
def test_the_least_depth_of_forest_is_found_off_the_centre_line(angle, depth, clear):
    c, s = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    back = RADIUS + depth - 4
    wood = block("wood", "forest", 20 - back * c, 10 - back * s, 8, 12, angle)
    viewer = model("viewer", "red", 10, 9.5)
    assert look(wood, viewer=viewer).clear == clear


def test_a_forest_crossed_twice_counts_in_all():
    def horseshoe(arm):
        outline = [
            (12, 5),
            (12 + arm, 5),
            (12 + arm, 14),
            (18, 14),
            (18, 5),
            (22, 5),
            (22, 15),
            (12, 15),
        ]
        return Terrain("wood", "forest", Polygon(tuple(outline)))

    assert look(horseshoe(1 + RADIUS - 0.01)).clear
    assert look(horseshoe(1 + RADIUS + 0.01)).blockers == ("wood",)


@pytest.mark.parametrize(("x", "clear"), [(12, False), (14, False), (15.9, True), (17, True)])
def test_a_wall_between_two_heights_hides_only_the_low_end(x, clear):
    giant = model("target", "blue", 20, 10, base=50)
    wall = block("wall", "obstruction", x, 10, 0.02, 8, tall=2.25)
    assert look(wall, target=giant).clear == clear
    assert look(wall, viewer=giant, target=VIEWER).clear == clear


def test_level_with_the_top_of_a_wall_is_not_above_it():
    assert not look(block("wall", "obstruction", 15, 10, 1, 8, tall=1.75)).clear


def test_flight_sees_past_models_only_to_declare():
    bird, ogre = (
        model("viewer", "red", 10, 10, rules=["flight"]),
        model("ogre", "red", 15, 10, base=50),
    )
    assert look(viewer=bird, others=[ogre]).blockers == ("ogre",)
    assert look(viewer=bird, others=[ogre], declaring="charging").clear
    assert not look(
        Terrain("fog", "cloud", Circle((15, 10), 2)), viewer=bird, declaring="charging"
    ).clear


def test_a_wall_behind_or_flush_alongside_is_no_cover():
    behind = block("behind", "obstacle", 20 + RADIUS + 0.46, 10, 1, 8)
    alongside = block("alongside", "obstacle", 15, 10 + RADIUS + 0.5, 20, 1)
    post = Terrain("post", "obstacle", Circle((15, 10.3), 0.1))
    assert cover(Position((VIEWER, TARGET), (behind, alongside)), VIEWER, TARGET) is None
    assert cover(Position((VIEWER, TARGET), (behind, post)), VIEWER, TARGET) == "post"


def test_a_no_that_the_search_could_not_settle_says_so():
    def refused(arm):
        outline = (8, 5), (9.5, 5), (9.5, 14), (12, 14), (12, 5), (12 + arm, 5), (12 + arm, 15)
        wood = Terrain("wood", "forest", Polygon((*outline, (8, 15))))
        target = model("target", "blue", 20, 10.7)
        return charge_declaration.refusal(Position((VIEWER, target), (wood,)), VIEWER, target)

    assert refused(3) is None
    assert refused(3.00001).code == "warmachine.sighting.too-fine"
    assert refused(3.01).code == "warmachine.declaring.unseen"


@pytest.mark.parametrize("seed", range(scaled(20)))
def test_trimming_an_outline_changes_no_line_inside_the_box(seed):
    rng = random.Random(seed)
    shape = bounded(star(rng, rng.uniform(0, 6), rng.uniform(-3, 3), 7, 60))
    whole, trimmed = (occluder_of("wood", shape, (0, 0), 1, 0) for _ in range(2))
    trimmed.trim(-1, 7, 1)
    assert len(trimmed.points) < len(whole.points)
    for _ in range(10):
        angle = rng.uniform(-0.07, 0.07)
        stretch = (math.cos(angle), math.sin(angle), rng.uniform(-0.5, 0.5)), 0, 6, 1e-6
        assert trimmed.excess(*stretch) == pytest.approx(whole.excess(*stretch))


@pytest.mark.parametrize("seed", range(scaled(12)))
def test_a_wall_between_two_heights_blocks_from_where_shapely_says(seed):
    rng = random.Random(seed)
    pair = rng.sample([VIEWER, model("target", "blue", 20, 10, base=rng.choice([50, 80]))], 2)
    angle, tall = rng.uniform(-45, 45), rng.uniform(2.1, 2.5)

    def wall(x):
        return block("wall", "obstruction", x, 10, 0.1, 9, angle, tall)

    blocked, clear = 11, 18
    for _ in range(12):
        middle = (blocked + clear) / 2
        seen = look(wall(middle), viewer=pair[0], target=pair[1]).clear
        blocked, clear = (blocked, middle) if seen else (middle, clear)
    ends = oracles.rim_lines(*pair, 48)
    for x, expected in ((blocked - 0.01, False), (clear + 0.15, True)):
        position = Position(tuple(pair), (wall(x),))
        assert oracles.clear_lines(position, *pair, *ends, 0).any() == expected


@pytest.mark.parametrize(("radius", "clear"), [(3.2, True), (3.5, False)])
def test_the_shortest_chord_of_a_round_forest_is_found(radius, clear):
    wood = Terrain("wood", "forest", Circle((12.5, 12.3), radius))
    ends = oracles.rim_lines(VIEWER, TARGET, 48)
    position = Position((VIEWER, TARGET), (wood,))
    assert oracles.clear_lines(position, VIEWER, TARGET, *ends, 0).any() == clear
    assert look(wood).clear == clear
