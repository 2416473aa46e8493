"""Positions for tests: plain units, and seeded maps on which every rule of movement counts."""

import random

from chargeline import files
from chargeline.bataille import hexes, movement, referee
from chargeline.bataille.routes.route import Outset
from chargeline.bataille.routes.start import set_out


def label(at):
    return f"{at[0]:02d}{at[1]:02d}"


def skirmish(seed, size=9, movement=(3, 9), others=7, chart="austerlitz", rough=0.08):
    """A scenario in which `horse` may charge, among friends and enemies of every kind."""
    dice = random.Random(seed)
    cells = [(column, row) for column in range(1, size + 1) for row in range(1, size + 1)]
    free = set(cells)

    def place(formation, near=None):
        spots = sorted(at for at in free if near is None or hexes.distance(at, near) <= 1)
        at = [dice.choice(spots)]
        vertex = formation in ("line", "skirmish")
        facing = dice.randrange(1 if vertex else 2, 13, 2)
        second = hexes.step(at[0], hexes.turned(facing, dice.choice((-3, 3)) + (not vertex)))
        if formation == "line" and second in free and dice.random() < 0.6:
            at.append(second)
        free.difference_update(at)
        return {"formation": formation, "at": [label(one) for one in at], "facing": facing}

    def statistics():
        return {
            "increments": dice.randint(4, 9),
            "melee": dice.randint(8, 26),
            "morale": dice.choice((15, 22, 26, 31, 35)),
        }

    horse = {"id": "horse", "side": "french", "arm": "cavalry", **statistics()}
    horse |= place(dice.choice(("column", "column", "line")), ((size + 1) // 2,) * 2)
    units = [{**horse, "movement": dice.randint(*movement)}]
    for number in range(others):
        side = "french" if number % 4 == 3 else "russian"
        unit = {"id": f"u{number}", "side": side, **statistics()}
        arm = dice.choice(("infantry",) * 4 + ("cavalry", "cavalry", "artillery"))
        if arm == "infantry":
            unit |= place(dice.choice(("column", "column", "line", "square", "square", "skirmish")))
            unit |= {"fire": dice.randint(0, 12), "square-fire": dice.randint(0, 9)}
        elif arm == "cavalry":
            unit |= place(dice.choice(("column", "line"))) | {"movement": dice.choice((11, 14))}
        else:
            unit |= place(dice.choice(("limbered", "unlimbered"))) | {"fire": 10}
        units.append({**unit, "arm": arm})
    woods = [label(at) for at in sorted(free) if dice.random() < rough]
    sides = [
        [label(a), label(b)] for a in cells for b in hexes.neighbours(a) if b in cells and a < b
    ]
    hexsides = {
        kind: [side for side in sides if dice.random() < rough] for kind in ("stream", "slope")
    }
    return {
        "game": "bataille",
        "chart": {"extends": chart, "charge-mp": 0},
        "active": "french",
        "map": {"size": [size, size], "hexes": {"woods": woods}, "hexsides": hexsides},
        "units": units,
    }


def harmless(scenario):
    """The same, with no fire, so that a route needs no dice."""
    units = [{**unit, "fire": 0, "square-fire": 0} for unit in scenario["units"]]
    return {**scenario, "units": units}


def state_of(scenario):
    return referee.start(files.read_scenario(scenario).position)


def outsets(count, **terms):
    """Seeded scenarios in which `horse` has somewhere to go, each with its outset."""
    for seed in range(count):
        scenario = skirmish(seed, **terms)
        outset = set_out(state_of(scenario), ["horse"])
        if isinstance(outset, Outset):
            yield scenario, outset


def unit(id, at, facing, arm="infantry", **fields):
    """A plain unit: cavalry is French, and the rest Russian."""
    horse = {"side": "french", "increments": 8, "movement": 12, "melee": 24, "morale": 22}
    foot = {
        "side": "russian",
        "increments": 6,
        "fire": 0,
        "square-fire": 0,
        "melee": 12,
        "morale": 31,
    }
    own = {name.replace("_", "-"): value for name, value in fields.items()}
    plain = horse if arm == "cavalry" else foot
    return {"id": id, "arm": arm, "at": at, "facing": facing, **plain, **own}


def battle(*units, **more):
    return {
        "game": "bataille",
        "chart": "austerlitz",
        "active": "french",
        "units": [*units],
        **more,
    }


def legal_moves(ground, pose, mp):
    moves = movement.moves(ground, pose)
    return [move for move in moves if not movement.unaffordable(ground, move, mp)]


def pieces(horse=None, foot=None, *others, **more):
    units = (
        unit(**{"id": "horse", "at": "2013", "facing": 6, "arm": "cavalry", **(horse or {})}),
        unit(**{"id": "foot", "at": "2014", "facing": 12, **(foot or {})}),
    )
    position = files.read_scenario(battle(*units, *others, **more)).position
    return position, *position.units


def itemised(mods):
    return {mod.why: mod.value for mod in mods}
