"""Random games that are thick with moves, shots, power attacks and the abilities that interrupt."""

import random
from collections import Counter

import pytest

import chargeline
from chargeline.warmachine.abilities.library import STANDARD
from chargeline.warmachine.table.measuring import overlaps
from tests import playouts
from tests.effort import scaled

MOVING = [
    ability
    for ability in STANDARD
    if any(
        "place" in clause.changes or "enemy-ends-move" in clause.when
        for clause in (*ability.clauses, *ability.effect)
    )
]
POWER = ["slam-power-attack", "headbutt-power-attack", "trample-power-attack"]
GUNS = [
    {"id": "mortar", "range": 10, "pow": 13, "aoe": 2, "blast": 9, "rof": "d3"},
    {"id": "flamer", "spray": 8, "pow": 11},
]


def table(rng):
    scenario = playouts.warmachine(rng)
    for model in scenario["models"]:
        some = rng.sample(MOVING, 3)
        model["rules"] = [one.id for one in some if not (one.on_weapon or one.is_spell)]
        model["rules"] += playouts.some(rng, [*POWER, "reposition-3", "ghostly"], 0.4)
        model["rules"] += playouts.some(rng, ["arc-node", "dual-attack", "shield-guard"], 0.3)
        model["effects"] = [one.id for one in some if one.effect]
        for weapon in model["weapons"]:
            weapon["rules"] = [one.id for one in some if one.on_weapon] + ["throw-power-attack"]
        model |= {"rat": 6, "ctrl": 8, "guns": playouts.some(rng, GUNS, 0.2)}
        if model["type"] in ("warcaster", "warlock", "warbeast"):
            model["spells"] = [{"id": "bolt", "cost": 1, "range": 8, "pow": 12}, {"id": "fury"}]
        model |= {"max-focus": 3} | ({} if "grid" in model else {"boxes": rng.choice([5, 30])})
    return scenario


def careless(rng, pieces):
    one, other = rng.choice(list(pieces)), rng.choice(list(pieces))
    x, y = (round(c + rng.uniform(-3, 3), 2) for c in pieces[one]["at"])
    ability = rng.choice([*pieces[one]["rules"], "dodge"])
    return rng.choice([
        f"advance {one} {x} {y}", f"advance {one} {x} {y} {x + 1} {y}", f"run {one} {x} {y}",
        f"slam {one} {other}", f"trample {one} {rng.randrange(360)}", f"trample {one} 90 3",
        f"attack {one} {other} {rng.choice(['headbutt', 'throw', 'slam', 'trample boost'])}",
        f"aim {one}", f"stand {one} action", f"shake {one}", "turn", f"use {one} {ability} {x} {y}",
        f"use {one} {ability} {other}", playouts.careless_warmachine(rng, pieces),
    ])  # fmt: skip


def one_step(game, rng):
    state, awaiting = game.moment.state, game.awaiting
    if rng.random() < 0.25:
        return playouts.attempt(game, careless(rng, game.pieces))
    if awaiting and awaiting.kind == "roll":
        return game.play("roll " + " ".join(str(rng.randint(2, 6)) for _ in range(awaiting.dice)))
    steps = [offer.step for offer in game.offers]
    assert steps or awaiting is None, "a dead end"
    offers = state.offers(rng.choice(state.position.models).id)
    steps += [offer.step for offer in offers if not offer.needs]
    # Each verb is as likely as another, however many steps it has.
    verbs = list({step.split()[0]: None for step in steps})
    picked = [
        rng.choice([step for step in steps if step.split()[0] == verb])
        for verb in rng.sample(verbs, min(len(verbs), 3))
    ]
    tried = [game.play(step) for step in picked]
    return tried[0] if tried else game


@pytest.mark.parametrize("batch", range(2))
def test_no_crash_dead_end_or_refused_offer_and_every_record_replays(batch):
    cited = Counter()
    for seed in range(batch, 2 * scaled(12), 2):
        rng = random.Random(seed)
        game = chargeline.loads(table(rng))
        for _ in range(100):
            try:
                game = one_step(game, rng)
                placing = game.moment.state.play.unplaced
                assert placing or not overlaps(game.moment.state.position)
            except BaseException as error:
                error.add_note(f"seed {seed}\n{game.dumps()}")
                raise
        assert chargeline.loads(game.dumps()).resolve("ja") == game.resolve("ja"), seed
        assert game.resolve()["ok"]
        cited.update(ruling.rule for ruling in game.rulings)
    assert all(
        cited[rule] for rule in ("W9.1", "W9.6", "W10.4", "W10.5", "W11.3", "W11.5", "W11.6")
    )
