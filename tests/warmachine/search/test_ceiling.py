"""The ceiling on every run: never below a run that can be played, and close on a plain table."""

import random
from dataclasses import replace
from fractions import Fraction
from math import dist

import pytest

from chargeline.core.answers import Question
from chargeline.core.budget import Budget
from chargeline.warmachine.abilities.library import STANDARD
from chargeline.warmachine.position import Position, Spell, Weapon
from chargeline.warmachine.search.ceiling import ceilings
from chargeline.warmachine.search.plan import plan
from chargeline.warmachine.search.reach.grid import Grid, grid_for
from chargeline.warmachine.search.reach.zones import Reach
from chargeline.warmachine.search.threat import threat
from chargeline.warmachine.start import start
from chargeline.warmachine.table.geometry import along, heading_to
from tests.effort import scaled
from tests.warmachine.search.battles import PIECE, battle
from tests.warmachine.search.test_all_out import CASTER, GUNNER, JACK, WITCH, planned, table
from tests.warmachine.skirmishes import fighter

IN_AN_ATTACK = [
    one
    for one in STANDARD
    if any(clause.changes & {"attack", "attacks", "status", "points"} for clause in one.clauses)
]


def ceiling(position, goal="destroy"):
    """With no budget for the bare table, it is the bound that serves any army."""
    target = position.model(PIECE)
    reach = Reach(position, target, grid_for(position), Budget(), False)
    return ceilings(reach, [target], reach.units, goal, Budget(0))[0].most


def with_any_abilities(rng, model):
    found = rng.sample(IN_AN_ATTACK, 2)
    on_weapon = {one.id for one in found if one.on_weapon}
    spells = [Spell(one.id, cost=1, range=8) for one in found if one.is_spell]
    return replace(
        model,
        aat=6,
        rat=6,
        rules=model.rules | {one.id for one in found if not (one.on_weapon or one.is_spell)},
        weapons=tuple(replace(one, rules=one.rules | on_weapon) for one in model.weapons),
        guns=tuple(replace(one, rules=one.rules | on_weapon) for one in model.guns),
        spells=(*model.spells, *spells),
    )


@pytest.mark.parametrize("seed", range(scaled(12)))
def test_no_plan_beats_the_ceiling_whatever_the_abilities(seed):
    rng = random.Random(seed)
    goal = rng.choice(["destroy", "damage"])
    while True:
        position = battle(rng, rng.choice([1, 2, 3]), answers=False)
        piece = replace(position.model(PIECE), boxes=rng.randint(5, 14), focus=rng.randint(0, 3))
        position = position.with_models(piece)
        position = position.with_models(*(with_any_abilities(rng, one) for one in position.models))
        if 0 < (most := ceiling(position, goal)) < (1 if goal == "destroy" else piece.boxes):
            break
    found = plan(start(position), Question(target=PIECE, goal=goal, all_out=True), Budget(0.1))
    assert all(one.low <= most for one in found.plans)


@pytest.mark.parametrize("focus", [0, 2, 7])
def test_the_ceiling_of_many_gunners_is_close_to_their_best_run(focus):
    gunners = [replace(GUNNER, id=f"gunner-{x}", at=(x, 12)) for x in range(15, 27, 2)]
    state = table(*gunners, replace(CASTER, defense=13, arm=14, boxes=10, focus=focus))
    best = planned(state).plans[0]
    assert 0 < best.low <= best.details["ceiling"] < best.low + Fraction(1, 5)


def test_the_focus_is_shared_out_once():
    witch = replace(WITCH, at=(20, 2), max_focus=2)
    jacks = [replace(JACK, id=f"jack-{x}", at=(x, 13)) for x in (18, 22)]
    state = table(witch, *jacks, replace(CASTER, defense=16, arm=19, max_focus=0))
    [row] = threat(state, Question(target=PIECE, all_out=True), Budget()).details["camp"]
    assert 0 < row.low == row.high


def test_a_slam_sends_a_friend_only_directly_away():
    jack = replace(JACK, weapons=(), rules=frozenset({"slam-power-attack"}))
    friend = fighter("friend", "blue", (20, 19), base=40, boxes=5)

    def at(x, y):
        return ceiling(Position((jack, friend, replace(CASTER, at=(x, y), boxes=3))))

    assert at(20, 24) > 0 and at(25, 21) == 0


def test_an_attack_that_can_earn_itself_again_leaves_no_ceiling():
    shredder = replace(JACK, weapons=(Weapon("saw", pow=8, rules=frozenset({"critical-shred"})),))
    assert ceiling(Position((shredder, CASTER))) == 1
    berserk = replace(JACK, weapons=(Weapon("saw", pow=8),), rules=frozenset({"berserk"}))
    assert 0 < ceiling(Position((berserk, CASTER))) < Fraction(1, 100)


@pytest.mark.parametrize("cell", [0.25, 0.5])
def test_a_sweep_holds_every_point_that_is_sent_directly_away(cell):
    rng, grid = random.Random(1), Grid((24, 24), cell)
    for _ in range(scaled(40)):
        origin, at = ((rng.uniform(0.6, 23.4), rng.uniform(0.6, 23.4)) for _ in range(2))
        swept = grid.swept(grid.cell_of(at), origin, 8)
        ends = (along(at, heading_to(origin, at), tenth / 10) for tenth in range(81))
        assert all(grid.has(swept, end) for end in ends if min(end) > 0 and max(end) < 24)
        # A cell beside the origin lies in many directions from it.
        assert dist(origin, at) < 4 or len(grid.cells(swept)) * cell**2 < 80


@pytest.mark.parametrize(("effects", "attacks"), [((), 1), (("vengeance",), 2)])
def test_the_ceiling_counts_an_attack_as_the_turn_starts_only_once_it_is_earned(effects, attacks):
    """Each blow hits on 7 or more, and then destroys."""
    maul = Weapon("maul", pow=30)
    rules = ("vengeance", "righteous-vengeance")
    avenger = fighter("avenger", "red", (20, 17.5), mat=8, weapons=(maul,), rules=rules)
    state = table(replace(avenger, effects=frozenset(effects)), replace(CASTER, max_focus=0))
    [row] = threat(state, Question(target=PIECE, all_out=True), Budget()).details["camp"]
    assert row.low <= row.high == pytest.approx(1 - (15 / 36) ** attacks, abs=1e-5)
