"""Positions that the page's tests share."""

DUEL = """
game: warmachine
table: [24, 24]
models:
  - {id: knight, side: red, at: [12, 6], spd: 6, mat: 7, def: 13, arm: 15,
     weapons: [{id: sword, pow: 12}]}
  - {id: squire, side: red, at: [8, 7], spd: 6, mat: 5, def: 13, arm: 12,
     weapons: [{id: club, pow: 9}]}
  - {id: guard, side: blue, at: [12, 15], spd: 5, mat: 6, def: 13, arm: 16, boxes: 5,
     weapons: [{id: pike, pow: 10}]}
"""
# The shortest charge brings only the longer weapon to bear.
TWO_WEAPONS = """
game: warmachine
table: [24, 24]
models:
  - {id: jack, side: red, type: warjack, base: 50, at: [12, 6], spd: 5, mat: 6, def: 11, arm: 18,
     boxes: 30, focus: 3, weapons: [{id: axe, pow: 17, range: 2}, {id: fist, pow: 16}]}
  - {id: guard, side: blue, at: [12, 15], def: 14, arm: 15, boxes: 16}
"""
ARMED = """
game: warmachine
table: [24, 24]
models:
  - {id: witch, side: red, type: warcaster, at: [9, 8], spd: 6, rat: 6, aat: 7, focus: 3, ctrl: 12,
     guns: [{id: pistol, range: 10, pow: 10}], spells: [{id: bolt, cost: 3, range: 10, pow: 11}]}
  - {id: jack, side: red, type: warjack, base: 50, at: [12, 6], spd: 5, mat: 6, boxes: 30, focus: 1,
     rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: guard, side: blue, base: 50, at: [12, 13], def: 12, arm: 18, boxes: 20}
"""
UNIT = """
game: warmachine
table: [24, 24]
profiles:
  pike: {spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: pike, pow: 11}]}
models:
  - {id: pike-1, unit: pikes, profile: pike, side: red, at: [12, 6]}
  - {id: pike-2, unit: pikes, profile: pike, side: red, at: [13.5, 6]}
  - {id: pike-3, unit: pikes, profile: pike, side: red, at: [10.5, 6]}
  - {id: guard, side: blue, at: [12, 15], def: 13, arm: 15, boxes: 8}
"""
FIELD = """
game: bataille
chart: austerlitz
active: french
units:
  - {id: dragoons, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 6, movement: 12, melee: 16, morale: 24}
  - {id: recruits, side: coalition, nation: austrian, arm: infantry, at: 2015, facing: 12,
     increments: 9, fire: 4, square-fire: 6, melee: 10, morale: 36}
"""
LANCERS = """\
  - {id: lancers, side: french, arm: cavalry, at: 2210, facing: 6,
     increments: 5, movement: 12, melee: 14, morale: 24}
"""
HUSSARS = """\
  - {id: hussars, side: coalition, nation: austrian, arm: cavalry, at: 2016, facing: 12,
     increments: 8, movement: 14, melee: 20, morale: 24}
"""


def random_table(rng):
    """A warjack or a unit, with weapons of two ranges, against two models by a wall."""
    weapons = [
        {"id": "spear", "pow": rng.randint(11, 16), "range": 2},
        {"id": "fist", "pow": rng.randint(11, 16)},
    ]
    own = {"side": "red", "spd": 6, "mat": 6, "def": 12, "arm": 16, "weapons": weapons}
    if rng.random() < 0.5:
        red = [{**own, "id": "jack", "type": "warjack", "boxes": 30, "focus": 3, "at": [12, 6]}]
    else:
        red = [{**own, "id": f"pike-{i}", "unit": "pikes", "at": [12 + 2 * i, 6]} for i in range(2)]
    blue = [
        {
            "id": name,
            "side": "blue",
            "at": [x + rng.uniform(-1, 1), rng.uniform(11, 15)],
            "def": rng.randint(12, 15),
            "arm": rng.randint(14, 17),
            "boxes": rng.randint(8, 16),
        }
        for name, x in (("left", 9.5), ("right", 14.5))
    ]
    wall = {
        "id": "wall",
        "kind": "obstacle",
        "rect": {"at": [rng.uniform(6, 9), 9], "size": [3, 1]},
    }
    return {"game": "warmachine", "table": [24, 24], "models": [*red, *blue], "terrain": [wall]}


def random_map(rng):
    """A regiment against infantry and guns, which it may take in front or flank."""
    horse = {"id": "horse", "side": "french", "arm": "cavalry", "at": "0803", "facing": 6}
    horse |= {"increments": 6, "movement": rng.randint(6, 9), "melee": 18, "morale": 24}
    values = {"side": "coalition", "nation": "austrian", "fire": 10, "morale": 31}
    enemies = [
        {"id": "foot", "arm": "infantry", "increments": 8, "square-fire": 8, "melee": 14},
        {"id": "guns", "arm": "artillery", "increments": 2, "melee": 4},
    ]
    for enemy, column in zip(enemies, rng.sample([6, 8, 10], 2), strict=True):
        at = f"{column:02}{rng.randint(7, 9):02}"
        enemy |= {**values, "at": at, "facing": rng.choice([10, 12, 2])}
    return {
        "game": "bataille",
        "chart": "austerlitz",
        "active": "french",
        "map": {"size": [16, 14]},
        "units": [horse, *enemies],
    }
