"""Small, crowded La Bataille positions, drawn at random, in which a charge meets everything."""

from chargeline.bataille import hexes
from chargeline.bataille.labels import Labels

write = Labels().write


def _unit(rng, name, side, arm, at, towards):
    formations = {
        "cavalry": ["column", "column", "column", "line"],
        "infantry": ["column", "column", "line", "line", "square", "skirmish"],
        "artillery": ["unlimbered", "unlimbered", "limbered"],
    }
    formation = rng.choice(formations[arm])
    turn = rng.choice([-1, 1] if formation == "line" else [0, 0, 0, -2, 2])
    facing = hexes.turned(towards, turn)
    held = [at]
    if formation == "line" and rng.random() < 0.5:
        held.append(hexes.step(at, hexes.turned(facing, 3)))
    unit = {
        "id": name,
        "side": side,
        "arm": arm,
        "formation": formation,
        "facing": facing,
        "increments": rng.randint(1, 7),
        "morale": rng.choice([14, 22, 31, 43]),
        "melee": rng.choice([6, 12, 24]),
        "worth": rng.choice([1, 1, 2]),
    }
    if arm == "cavalry":
        unit |= {"movement": rng.choice([3, 10, 12, 14]), "lance": rng.choice([0, 0, 4])}
    else:
        unit |= {"fire": rng.choice([0, 6, 18]), "square-fire": rng.choice([0, 9, 30])}
        unit["order"] = rng.choice(["good"] * 6 + ["disordered"])
    return unit, held


def sketch(rng, enemies=3, friends=1, phase="charge"):
    """`horse` faces south from 1008, and `foe-0` stands a few hexes before it."""
    units, sides = [], {}

    def add(name, side, arm, spots, towards):
        while True:
            unit, held = _unit(rng, name, side, arm, rng.choice(spots), towards)
            if all(sides.get(at, side) == side for at in held):
                sides.update(dict.fromkeys(held, side))
                units.append({**unit, "at": [write(at) for at in held]})
                return

    arms = ["infantry", "infantry", "infantry", "cavalry", "cavalry", "artillery"]
    add("horse", "french", "cavalry", [(10, 8)], 6)
    for number in range(friends):
        spots = [(10, 8)] * 4 + list(hexes.within((10, 9), 2))
        add(f"friend-{number}", "french", rng.choice(["cavalry", *arms]), spots, 6)
    for number in range(enemies):
        spots = list(hexes.within((10, 12), 2 if number else 1))
        add(f"foe-{number}", "russian", rng.choice(arms), spots, rng.choice([12, 12, 12, 4]))
    free = [at for at in hexes.within((10, 12), 4) if at not in sides]
    rough = rng.sample(free, 7)
    banks = [(at, hexes.step(at, 6)) for at in rng.sample(free, 4)]
    return {
        "game": "bataille",
        "chart": "austerlitz",
        "phase": phase,
        "active": "french" if phase == "charge" else "russian",
        "options": {
            "trample": rng.choice(["after-chase", "first-contact"]),
            "guns": rng.choice(["disordered", "eliminated"]),
        },
        "map": {
            "size": [22, rng.choice([17, 30])],
            "hexes": {"woods": [*map(write, rough[:3])], "impassable": [*map(write, rough[3:])]},
            "hexsides": {
                "stream": [[write(one), write(other)] for one, other in banks[:3] if other[1] < 17]
            },
        },
        "units": units,
        "leaders": [
            {"id": "chief", "side": "french", "at": "1008", "morale": 2, "melee": 3, "cavalry": 1},
            {"id": "count", "side": "russian", "at": units[-1]["at"][0], "morale": 3, "cavalry": 0},
        ],
    }
