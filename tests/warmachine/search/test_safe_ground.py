"""Attacks from further than they look. The referee plays each, and the map must hold it."""

import math
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from chargeline.core.errors import Refusal
from chargeline.warmachine.position import Circle, Gun, Spell, Terrain, Weapon
from chargeline.warmachine.table.geometry import along, heading_to
from tests.effort import scaled
from tests.warmachine.search.test_all_out import (
    CASTER,
    JACK,
    WITCH,
    codes,
    layer,
    table,
    threatened,
)
from tests.warmachine.skirmishes import fighter


def having(model, *rules, **fields):
    return replace(model, rules=frozenset(rules), **fields)


BEAST = fighter("beast", "red", (20, 5), type="warbeast", base=50, max_fury=3, boxes=20)
WARLOCK = replace(WITCH, type="warlock", focus=0, max_focus=None, fury=5, max_fury=5, at=(17, 5))
HOUND = fighter("hound", "red", (20, 5))
ARCHER = fighter(
    "archer", "red", (24, 5), spd=0, rat=6, weapons=(), guns=(Gun("bow", range=8, pow=1),)
)
DECOY = fighter("decoy", "blue", (23, 13), arm=30, weapons=())
BOLT = Spell("bolt", cost=2, range=10, pow=1)
RIFLEMAN = replace(
    ARCHER, id="rifleman", side="blue", at=(14, 18), spd=6, guns=(Gun("gun", range=20, pow=9),)
)

FAR_ATTACKS = {
    "a run, and then an attack as the turn ends": (
        [BEAST, having(WARLOCK, "dragon-storm", ctrl=20)],
        (20, 23),
        "use witch dragon-storm; end; run beast 20 15.9; turn blue; use witch dragon-storm 20 21.2",
    ),
    "a run, and then an attack that a feat gives": (
        [BEAST, having(WARLOCK, "monster-mayhem", ctrl=20)],
        (20, 21),
        "run beast 20 15.9; use witch monster-mayhem; use witch monster-mayhem 20 18.8",
    ),
    "a charge that a friend's hit sets off, and then its own": (
        [having(HOUND, "sic-em"), ARCHER, DECOY],
        (20, 24),
        "shoot archer decoy bow; roll 6 6; roll 1 1; use hound sic-em; move 80 8.5;"
        "use hound sic-em decoy blade; roll 1 1 1; end; charge hound caster; move 98 9;"
        "attack hound caster blade",
    ),
    "a placing after a spell at a model behind, and then an advance": (
        [having(WITCH, "shadow-walk", at=(20, 14), spells=(BOLT,)),
         replace(DECOY, at=(20, 3))],
        (20, 35.5),
        "cast witch bolt decoy; roll 6 6; roll 1 1; use witch shadow-walk 20 18.9;"
        "advance witch 20 24.8; cast witch bolt caster",
    ),
    "a shot by a friend that the enemy controls": (
        [replace(WITCH, spells=(Spell("dark-seduction", cost=3, range=8),)), RIFLEMAN],
        (14, 44),
        "advance witch 14 12; cast witch dark-seduction rifleman; roll 6 6;"
        "use witch dark-seduction 14 23.9; use witch dark-seduction caster gun",
    ),
    "friends that explode, one after another": (
        [ARCHER, having(DECOY, "fiery-blast", at=(24, 14), arm=1, boxes=1),
         having(DECOY, "fiery-blast", id="second", at=(24, 17), arm=1, boxes=1)],
        (24, 20),
        "shoot archer decoy bow; roll 6 6; roll 6 6; roll 6 6",
    ),
    "an enemy that runs up, and is destroyed by its own side": (
        [having(HOUND, "fiery-blast", boxes=1), replace(DECOY, at=(21.5, 15)),
         replace(ARCHER, at=(24, 8), guns=(Gun("bow", range=8, pow=1, aoe=1, blast=20),))],
        (20, 18.8),
        "run hound 20 15.8; shoot archer decoy bow; roll 6 6; roll 1 1; roll 6 6; roll 1 1",
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", FAR_ATTACKS)
def test_the_map_holds_an_attack_that_abilities_bring_from_afar(name):
    models, at, steps = FAR_ATTACKS[name]
    state = table(*models, replace(CASTER, at=at, max_focus=6))
    played = state.after("turn red", *steps.split(";"))
    assert played.awaiting.target == "caster" or any(
        "caster" in it for it in played.awaiting.choices
    )
    assert layer(threatened(state, map_only=True), *at)


FRAIL = replace(DECOY, arm=1, boxes=1)
BOUND_TO_A_FRIEND = {
    "it dies in the friend's stead": (
        replace(FRAIL, keywords=frozenset({"goreshade"}), at=(24, 14)),
        having(CASTER, "dark-restoration", at=(24, 20), max_focus=6),
    ),
    "it leaves play with its unit's leader": (
        having(FRAIL, "focal-point", unit="choir"),
        replace(CASTER, unit="choir", at=(24, 30), max_focus=6),
    ),
}


@pytest.mark.parametrize("name", BOUND_TO_A_FRIEND)
def test_a_piece_that_dies_with_a_friend_is_not_safe(name):
    friend, piece = BOUND_TO_A_FRIEND[name]
    state = table(ARCHER, friend, piece)
    played = state.after("turn red", "shoot archer decoy bow", "roll 6 6", "roll 6 6")
    assert played.position.model("caster").destroyed
    assert layer(threatened(state, map_only=True), *piece.at)
    unbound = (replace(one, rules=frozenset()) for one in (friend, piece))
    assert not layer(threatened(table(ARCHER, *unbound), map_only=True), *piece.at)


def test_the_map_holds_a_friend_that_a_blast_catches_and_throws():
    gun = Gun("bow", range=8, pow=1, aoe=12, blast=1, rules=frozenset({"critical-devastation"}))
    models = replace(ARCHER, guns=(gun,)), replace(DECOY, at=(24, 14))
    second, at = replace(DECOY, id="second", at=(24, 27)), (24, 33.9)
    state = table(*models, second, replace(CASTER, at=at, max_focus=6))
    played = state.after("turn red", "shoot archer decoy bow", "roll 6 6")
    while (awaiting := played.awaiting) and awaiting.kind == "roll":
        played = played.after("roll" + " 6" * awaiting.dice)
    assert "knocked-down" in played.position.model("caster").status
    assert layer(threatened(state, map_only=True), *at)


def sent_flying(rng, state, jack):
    """The state after a slam or a throw at a friend of the piece, and that friend."""
    model = state.position.model(jack)
    victims = [one for one in state.position.models if one.id.startswith("friend")]
    victim, die = rng.choice(victims), rng.choice("16666")
    if "slam-power-attack" in model.rules:
        steps = [f"slam {jack} {victim.id}", "move direct", f"attack {jack} {victim.id} slam"]
    else:
        gap = model.radius + victim.radius + rng.choice([0.01, 0.99])
        x, y = along(victim.at, heading_to(victim.at, model.at) + rng.uniform(-120, 120), gap)
        steps = [f"advance {jack} {x:.3f} {y:.3f}", f"attack {jack} {victim.id} throw"]
    state = state.after(*steps, "roll 6 6", f"roll {die}")
    while awaiting := state.awaiting:
        declined = "pass" if awaiting.optional else "end"
        state = state.after("roll" + " 1" * awaiting.dice if awaiting.kind == "roll" else declined)
    return state, victim.id


def brawl(rng):
    """Two warjacks that can slam or throw, near two of the piece's friends."""
    fist = Weapon("fist", pow=1, rules=frozenset({"throw-power-attack"}))
    slammer = having(JACK, "slam-power-attack")
    kinds = [slammer, replace(slammer, base=120), replace(JACK, weapons=(fist,))]
    friends = [replace(DECOY, base=base) for base in (30, 40, 50)]
    models = [replace(CASTER, at=(2, 2))]
    for name in ("jack-1", "jack-2", "friend-1", "friend-2"):
        model = replace(rng.choice(friends if name.startswith("friend") else kinds), id=name)
        while True:
            model = replace(model, at=(rng.uniform(18, 30), rng.uniform(18, 30)))
            if all(math.dist(model.at, one.at) > model.radius + one.radius + 1 for one in models):
                break
        models.append(model)
    return table(*models)


def landings(rng, start):
    """Where friends land in random turns, in which one may be sent flying twice."""
    for _ in range(30):
        state = start
        for jack in rng.sample(["jack-1", "jack-2"], 2):
            with suppress(Refusal):
                state, name = sent_flying(rng, state, jack)
                yield state.position.model(name)


@pytest.mark.parametrize("seed", range(scaled(12)))
def test_the_map_holds_all_the_ground_that_slams_and_throws_can_strike(seed):
    """A base that touches a model where it lands takes collateral damage."""
    rng, found = random.Random(seed), set()
    while not found:
        found = set(landings(rng, state := brawl(rng)))
    answer = threatened(state, map_only=True)
    for missile in found:
        for heading in range(0, 360, 15):
            # The map is of the cells' centres, which are up to 0.18" away.
            x, y = along(missile.at, heading, missile.radius + CASTER.radius - 0.18)
            assert layer(answer, x, y), (x, y)


def test_a_cloud_that_a_friend_keeps_up_hides_nobody_once_he_is_shot():
    cloud = Terrain(
        "gloom", "cloud", Circle((24, 17), 3), by="decoy", ability="artifice-of-deviation"
    )
    models = ARCHER, replace(ARCHER, id="sniper", at=(24, 3), guns=(Gun("gun", range=30, pow=9),))
    others = replace(DECOY, at=(30, 8)), replace(CASTER, at=(24, 22))
    assert layer(threatened(table(*models, *others, cloud), map_only=True), 24, 22) == "shot"
    lasting = replace(cloud, by=None, ability=None)
    assert layer(threatened(table(*models, *others, lasting), map_only=True), 24, 22) is None


def test_a_move_with_no_known_limit_leaves_nowhere_safe_and_is_named():
    witch = replace(WITCH, weapons=JACK.weapons, spells=(Spell("sands-of-fate", cost=2),))
    answer = threatened(table(witch, HOUND, replace(CASTER, at=(40, 44))), map_only=True)
    assert not answer.safe and "any-move" in codes(answer)
