"""Small seeded positions with full statistics, and random legal charges on them."""

import math
from contextlib import suppress
from dataclasses import replace

from chargeline.core.errors import Refusal
from chargeline.warmachine.moving.movement import charge_path
from chargeline.warmachine.play import charge_declaration, spots
from chargeline.warmachine.position import Aura, Model, Mods, Position, Weapon
from chargeline.warmachine.table.geometry import along, heading_to
from chargeline.warmachine.table.measuring import overlap
from tests.warmachine.tables import feature

STATISTICS = {"spd": 6, "mat": 6, "defense": 13, "arm": 15}
SIZE = 16


def fighter(name, side, at, reach=1, **fields):
    fields = {**STATISTICS, "weapons": (Weapon("blade", range=reach, pow=12),), **fields}
    for key in ("rules", "status"):
        fields[key] = frozenset(fields.get(key, ()))
    return Model(name, side, at, **fields)


def skirmish(rng, troopers):
    """`red-1`, alone or in a unit, against a few blue models among some terrain."""
    terrain = tuple(feature(rng, f"ground-{i}", SIZE) for i in range(rng.randint(1, 4)))
    weapons = rng.choice([
        (Weapon("blade", pow=12),),
        (Weapon("pike", range=2, pow=12),),
        (Weapon("pike", range=2, pow=10), Weapon("dirk", range=0.5, pow=13)),
    ])  # fmt: skip
    red = {
        "weapons": weapons,
        "base": rng.choice([30, 30, 40, 50]),
        "rules": rng.choice([(), (), ("pathfinder",), ("flight",), ("gang",)]),
        "unit": "reds" if troopers > 1 else None,
    }
    if troopers == 1 and rng.random() < 0.3:
        red |= {"type": "warjack", "focus": 2}
    wanted = [("red", f"red-{i + 1}", 1, 7, red) for i in range(troopers)]
    wanted.append(("red", "friend", 3, 12, {}))
    for i in range(rng.randint(1, 4)):
        blue = {
            "base": rng.choice([30, 30, 40, 50]),
            "boxes": rng.randint(4, 14),
            "unit": rng.choice([None, "blues"]),
            "rules": rng.choice([(), (), (), ("set-defense",)]),
            "aura": Aura("ward", 2, "friends", Mods(arm=2)) if rng.random() < 0.1 else None,
        }
        wanted.append(("blue", f"blue-{i + 1}", 6, 14, blue))
    position = Position((), terrain, (SIZE, SIZE))
    for side, name, left, right, fields in wanted:
        while True:
            at = round(rng.uniform(left, right), 2), round(rng.uniform(2, SIZE - 2), 2)
            if not overlap(position, model := fighter(name, side, at, **fields), slack=0):
                break
        position = Position((*position.models, model), terrain, position.table)
    return position


def random_charges(rng, state, movers, count):
    """States after random legal charges and placements, in which no base overlaps another."""
    position = state.position
    declared = [
        (mover, target, state.after(f"charge {mover.id} {target.id}"))
        for mover in movers
        for target in charge_declaration.legal_targets(position, mover)
    ]
    for _ in range(count if declared else 0):
        mover, target, charging = rng.choice(declared)
        reach = mover.radius + target.radius + max(weapon.range for weapon in mover.weapons)
        apart = math.dist(mover.at, target.at)
        spread = math.degrees(math.asin(reach / apart)) if reach < apart else 180
        heading = heading_to(mover.at, target.at) + rng.uniform(-spread, spread)
        path = charge_path(position, mover, target, heading)
        if path is None or path.limit < path.enters:
            continue
        inches = rng.choice([path.limit, rng.uniform(path.enters, path.limit)])
        with suppress(Refusal):
            moved = charging.after(f"move {heading:.9f} {inches:.9f}")
            if not overlap(moved.position, moved.position.model(mover.id), slack=0):
                yield from random_placement(rng, moved)


def random_placement(rng, state):
    """The state once every trooper is placed at random, unless that is taking too long."""
    for _ in range(200):
        if state.window != "place":
            yield state
            return
        position, unplaced = state.position, state.activation.unplaced
        mover, trooper = map(position.model, (state.activation.charge.by, rng.choice(unplaced)))
        apart = mover.radius + trooper.radius + rng.uniform(0, spots.radius(position, mover))
        placed = replace(trooper, at=along(mover.at, rng.uniform(0, 360), apart))
        if not overlap(position, placed, unplaced, slack=0):
            with suppress(Refusal):
                state = state.after(f"place {trooper.id} {placed.at[0]:.9f} {placed.at[1]:.9f}")
