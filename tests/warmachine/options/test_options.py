import math
import random
import re
from dataclasses import replace

import pytest
import shapely

from chargeline.core.data import plain
from chargeline.core.errors import BadScenario, Refusal
from chargeline.core.steps import spell
from chargeline.text import Translator
from chargeline.warmachine.moving.movement import charge_path
from chargeline.warmachine.options import options
from chargeline.warmachine.position import Position
from chargeline.warmachine.start import start
from chargeline.warmachine.table.geometry import heading_to
from tests.effort import scaled
from tests.warmachine.tables import block, crowded, model, squared

KNIGHT = model("knight", "red", 10, 10)
BASE = 2 * KNIGHT.radius


def option(needs, *things, knight=KNIGHT):
    """The knight's charge at a guard that a straight move of `needs` brings into range."""
    guard = model("guard", "blue", 10 + needs + BASE + 1, 10)
    others = [thing for thing in things if hasattr(thing, "side")]
    terrain = tuple(thing for thing in things if thing not in others)
    return options(start(Position((knight, guard, *others), terrain)), "knight")[0]


def why(found, lang="en"):
    return Translator(lang).say(found.why.code, found.why.data)


def posts(gap):
    return [
        model(f"post-{i}", "red", 13, 10 + side * (gap + BASE) / 2) for i, side in ((1, 1), (2, -1))
    ]


@pytest.mark.parametrize("seed", range(scaled(6)))
def test_the_referee_agrees_with_every_entry(seed):
    rng = random.Random(seed)
    position = squared(rng) if seed % 3 == 2 else crowded(rng, units=True)
    state = start(position)
    for found in options(state):
        assert why(found) != why(found, "ja")
        assert any(
            mark.tone == ("allowed" if found.reachable else "barred") for mark in found.marks
        )
        declare = f"charge {found.by} {found.target}"
        if not found.legal:
            with pytest.raises(Refusal) as refusal:
                state.after(declare)
            assert refusal.value.rule == found.rule
        elif found.reachable:
            (charge,) = state.after(*found.play).charges
            assert charge.result == "success"
            assert charge.end == pytest.approx(found.details["to"])
            assert (charge.advanced >= 3 - 1e-6) == found.details["charge-attack"]
            assert found.details["must"] - 1e-6 <= charge.advanced <= found.details["may"] + 1e-6
            heading, *printed = re.findall(r"[\d.]+", why(found).partition("On heading")[2])[:3]
            in_json = [spell(found.to_json()[key]) for key in ("must", "may")]
            for inches in (*printed[: 1 if "already" in why(found) else 2], *in_json):
                moved = state.after(declare, f"move {heading} {inches.rstrip('.')}")
                assert moved.charges[0].result == "success"
        else:
            assert state.after(declare, "move direct").charges[0].result == "failed"


@pytest.mark.parametrize("seed", range(scaled(4)))
def test_no_move_ends_nearer_than_the_shortfall_says(seed):
    rng = random.Random(seed)
    position = crowded(rng)
    for found in options(start(position)):
        if found.legal and not found.reachable:
            charger, target = position.model(found.by), position.model(found.target)
            direct = heading_to(charger.at, target.at)
            paths = [charge_path(position, charger, target, direct + a) for a in range(-40, 41, 2)]
            nearest = min(path.advance().short for path in paths if path)
            assert 0 < found.why.data["short"] <= nearest + 0.01, found


@pytest.mark.parametrize(
    ("found", "text"),
    [
        (option(9.25), '0.25 inches short: it takes a move of 9.25", and knight has 9".'),
        (option(7.31, block("wood", "rough", 13, 10, 1, 9)), "0.31 inches short, because of wood."),
        (
            option(6, *posts(BASE - 0.12)),
            "The gap between post-1 and post-2 is 0.12 inches too narrow.",
        ),
        (
            option(
                6,
                *(block(f"w{i}", "obstacle", 13, 10 + i * (BASE + 3.8) / 2, 1, 4) for i in (1, -1)),
            ),
            "The gap between w1 and w-1 is 0.2 inches too narrow.",
        ),
        (
            option(6, *posts(BASE)),
            "The gap between post-1 and post-2 is exactly one base wide, "
            "and a graze stops a charge.",
        ),
        (
            option(6, block("wall", "obstacle", 15.5 + BASE / 2, 10, 1, 9)),
            "Every lane is closed by wall. The best move ends 1 inch short.",
        ),
    ],
)
def test_a_no_says_why_and_by_how_much(found, text):
    assert (found.legal, found.reachable, why(found)) == (True, False, text)


def test_a_pathfinder_with_nowhere_to_land_is_told_so():
    scout = replace(KNIGHT, rules=frozenset({"pathfinder"}))
    found = option(8.5, block("hedge", "obstacle", 19, 10, 1, 9), knight=scout)
    assert (found.why.code, found.why.data["things"]) == ("warmachine.options.no-room", ("hedge",))


def test_the_best_lane_is_measured_and_drawn():
    found = option(5)
    details = plain(found.details)
    assert found.play == ("charge knight guard", "move 0 5.5")
    assert (details["must"], details["may"]) == pytest.approx((5, 6), abs=1e-5)
    assert details["width"] == pytest.approx(
        2 * math.degrees(math.asin((BASE + 1) / (BASE + 6))), abs=1e-3
    )
    (outline,) = details["outlines"]
    ground = shapely.Polygon([*outline["near"], *outline["far"][::-1]]).buffer(0)
    assert ground.contains(shapely.Point(details["to"]))
    assert shapely.Point(16 + BASE, 10).buffer(BASE + 1.02).contains(ground)


def test_spd_is_needed_only_for_a_legal_charge():
    with pytest.raises(BadScenario):
        option(5, knight=replace(KNIGHT, spd=None))
    assert (
        option(5, knight=replace(KNIGHT, spd=None, status=frozenset({"activated"}))).rule == "W3.2"
    )


def test_a_declared_charge_offers_its_move_and_a_unit_offers_its_troopers():
    pikes = [model(f"pike-{i}", "red", 10, 10 + 2 * i, unit="Pikes") for i in (0, 1)]
    state = start(Position((*pikes, model("guard", "blue", 17, 10)))).after("charge pike-0 guard")
    first, second = options(state, "pikes")
    assert state.after(*first.play).charges[0].result == "success"
    assert (second.by, second.rule) == ("pike-1", "W3.2")
