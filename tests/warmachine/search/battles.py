"""Small seeded battles with guns, spells and abilities, and random legal turns in them."""

import math
from contextlib import suppress
from dataclasses import replace

from chargeline.core.errors import Refusal
from chargeline.warmachine.abilities.library import STANDARD
from chargeline.warmachine.activations import advancing
from chargeline.warmachine.attack.modifiers import Numbers
from chargeline.warmachine.attack.state import under_way
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.position import Aura, Gun, Mods, Position, Spell, Weapon
from chargeline.warmachine.table.geometry import along, heading_to
from chargeline.warmachine.table.measuring import overlap
from tests.warmachine.skirmishes import fighter
from tests.warmachine.tables import feature

PIECE = "caster"
MOVING = ("pathfinder", "flight", "unstoppable", "boundless-charge", "side-step", "overtake",
          "bulldoze", "apparition", "reposition-3", "fleet", "eyeless-sight")  # fmt: skip
POWER = ("slam-power-attack", "headbutt-power-attack", "trample-power-attack")
ANSWERS = ("tough", "countercharge", "defensive-strike", "set-defense", "shield-guard")


def attackers(rng, count, plain):
    """With `plain`, none has a buff, a power attack or an ability that moves."""

    def extra(names):
        return [] if plain else rng.sample(names, rng.choice([0, 1, 1]))

    def jack():
        fist = Weapon(
            "fist", pow=14, range=rng.choice([1, 2]), on_crit=("knockdown",) * rng.randint(0, 1)
        )
        rules = extra(POWER) + extra((*MOVING, "arc-node"))
        return [
            {
                "type": "warjack",
                "base": 50,
                "spd": 5,
                "boxes": 12,
                "focus": rng.randint(0, 2),
                "weapons": (fist,),
                "rules": rules,
            }
        ]

    def gunner():
        gun = Gun(
            "gun", range=rng.choice([6, 10]), pow=12, **rng.choice([{}, {}, {"aoe": 2, "blast": 8}])
        )
        return [{"rat": 6, "guns": (gun,), "weapons": (), "rules": extra(MOVING)}]

    def swordsman():
        return [{"rules": extra(MOVING), "status": rng.choice([(), (), (), ("knocked-down",)])}]

    def warcaster():
        spells = [Spell("bolt", cost=2, range=8, pow=12)]
        spells += [Spell(name, cost=1, range=6) for name in extra(("fury", "ghost-walk"))]
        return [
            {
                "type": "warcaster",
                "aat": 7,
                "ctrl": 10,
                "focus": 2,
                "max_focus": 3,
                "boxes": 12,
                "spells": tuple(spells),
            }
        ]

    def unit():
        guns = rng.choice([(), (Gun("bow", range=8, pow=11),)])
        return [{"unit": "squad", "rat": 5, "guns": guns, "rules": extra(MOVING[:4])}] * 2

    kinds = rng.sample([jack, gunner, swordsman, warcaster, unit, jack], count)
    return [fields for kind in kinds for fields in kind()]


def battle(rng, count, size=20, plain=False, answers=True):
    """Red to move against `caster`, who has a friend or two, among some terrain."""
    terrain = tuple(feature(rng, f"ground-{i}", size) for i in range(rng.randint(1, size // 4)))
    caster = {
        "type": "warcaster",
        "boxes": rng.randint(3, 6),
        "focus": rng.randint(0, 1),
        "max_focus": 2,
    }
    if rng.random() < 0.2:
        caster["aura"] = Aura("mire", rng.choice([5, 12]), "enemies", Mods(spd=rng.choice([-2, 2])))
    wanted = [("red", f"red-{i}", 1, 6, one) for i, one in enumerate(attackers(rng, count, plain))]
    wanted.append(("blue", PIECE, 9, 14, caster))
    for i in range(rng.randint(0, 3)):
        rules = rng.sample(ANSWERS, rng.choice([0, 0, 1])) if answers else ()
        wanted.append(
            ("blue", f"blue-{i}", 4, 11, {"arm": 12, "rules": rules, "base": rng.choice([30, 40])})
        )
    position = Position((), terrain, (size, size))
    for side, name, left, right, fields in wanted:
        while True:
            at = (
                round(rng.uniform(left, right), 2),
                round(rng.uniform(size / 2 - 4, size / 2 + 4), 2),
            )
            if not overlap(position, model := fighter(name, side, at, **fields), slack=0):
                break
            left, right = max(1, left - 0.05), min(size - 1, right + 0.05)
        position = Position((*position.models, model), terrain, position.table)
    return position


def with_library_abilities(rng, position):
    """Each red model gains any two abilities that change movement, places, sight or attacks."""
    aspects = {"movement", "place", "sight", "attacks", "boxes"}
    pool = [
        one.id
        for one in STANDARD
        if not (one.is_spell or one.on_weapon)
        and any(clause.changes & aspects for clause in (*one.clauses, *one.effect))
    ]
    reds = (one for one in position.models if one.side == "red")
    return position.with_models(
        *(replace(one, aat=6, rat=6, rules=one.rules.union(rng.sample(pool, 2))) for one in reds)
    )


def random_turn(rng, state):
    """Each state of a legal turn of red's, which leans towards the piece. Blue only passes."""
    for _ in range(120):
        yield state
        awaiting = state.awaiting
        if awaiting and awaiting.kind == "roll":
            steps = ["roll " + " ".join(rng.choice("456") for _ in range(awaiting.dice))]
        elif awaiting and awaiting.side != "red":
            steps = ["pass" if awaiting.optional else awaiting.choices[0]]
        else:
            steps = _some_steps(rng, state)
        for step in steps:
            with suppress(Refusal):
                state = state.after(step)
                break
        else:
            return


def is_attacked(state):
    """Whether an attack that is in range, or a damage roll, is under way at the piece."""
    stage = under_way(state.play)
    if stage is None or stage.attack.target != PIECE:
        return False
    indirect = not stage.attack.facts.isdisjoint(("blast", "collateral"))
    return indirect or Numbers(state.position, stage.attack).in_range()


def _some_steps(rng, state):
    position, piece = state.position, state.position.model(PIECE)
    offered = list(state.awaiting.choices if state.awaiting else state.next_steps())
    offered = [
        one
        for one in offered
        if not one.startswith("turn") and position.model(_actor(one, state)).side == "red"
    ]
    rng.shuffle(offered)
    at_the_piece = [
        one
        for one in offered
        if one.split()[0] in ("attack", "shoot", "cast", "buy") and PIECE in one.split()
    ]
    moves = []
    if state.window == "move" and state.activation.charge:
        mover, target = state.play.mover, position.model(state.activation.charge.target)
        landings = [
            f"move {heading} {inches}"
            for heading, inches in Approach(position, mover, target).landings(15)
        ]
        moves = rng.sample(landings, min(3, len(landings)))
    elif state.window == "place":
        trooper, mover = position.model(state.play.unplaced[0]), state.play.mover
        for _ in range(5):
            x, y = along(
                mover.at,
                heading_to(mover.at, piece.at) + rng.gauss(0, 25),
                mover.radius + trooper.radius + 1.99,
            )
            moves.append(f"place {trooper.id} {x:.3f} {y:.3f}")
    elif state.window in (None, "fresh") and rng.random() < 0.5:
        ready = [
            one
            for one in position.models
            if one.side == "red" and not one.destroyed and "activated" not in one.status
        ]
        for model in rng.sample(ready, min(1, len(ready))):
            verb, doing = rng.choice([("advance", "advancing")] * 4 + [("run", "running")])
            found = sorted(
                advancing.routes(position, model, doing).spots(1),
                key=lambda one: math.dist(one.points[-1], piece.at),
            )
            for made in found[int(rng.expovariate(0.2)) :][:1]:
                moves.append(
                    f"{verb} {model.id} " + " ".join(f"{x} {y}" for x, y in made.points[1:])
                )
    return [
        *at_the_piece,
        *moves,
        *sorted(offered, key=lambda one: one in ("end", "pass") and rng.random() < 0.8),
    ]


def _actor(step, state):
    words = step.split()
    named = len(words) > 1 and any(one.id == words[1] for one in state.position.models)
    return words[1] if named else "red-0"


def moved(state, at):
    return state.with_position(
        state.position.with_models(replace(state.position.model(PIECE), at=at))
    )
