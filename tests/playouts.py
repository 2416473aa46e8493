"""Crowded random positions that use every field, and steps that a careless player might try."""

import chargeline
from chargeline.bataille.pieces import ORDERS, READINESS
from chargeline.warmachine.abilities.library import STANDARD
from chargeline.warmachine.position import (
    EFFECTS,
    STATUSES,
    TERRAIN_KINDS,
)

ON_MODELS, ON_WEAPONS = STANDARD.carried(on_weapon=False), STANDARD.carried(on_weapon=True)


def attempt(game, step):
    """The game after `step`, or as it was if the step is refused with a reason."""
    try:
        return game.play(step)
    except (chargeline.Refusal, chargeline.BadScenario) as error:
        assert str(error)
        return game
    except Exception as error:
        error.add_note(step)
        raise


def some(rng, items, chance):
    return [item for item in items if rng.random() < chance]


def warmachine(rng):
    # One thing to a cell, so that no two bases overlap.
    cells = [(2 + 3.3 * i, 2 + 3.3 * j) for i in range(5) for j in range(5)]
    rng.shuffle(cells)
    models = [model(rng, number, cells.pop()) for number in range(rng.randint(3, 12))]
    terrain = [feature(rng, number, cells.pop()) for number in range(rng.randint(0, 5))]
    options = {"charge-attacks": rng.choice(["unit", "model"])}
    return {"game": "warmachine", "table": [18, 18], "options": options, "models": models,
            "terrain": terrain}  # fmt: skip


def model(rng, number, cell):
    side = ["red", "blue"][number % 2]
    base = rng.choice([30, 30, 30, 40, 50, 80])
    room = 1.6 - base / 50.8
    kind = rng.choice(["solo", "warcaster", "warlock", "warjack", "warbeast", *["trooper"] * 5])
    weapons = [
        {
            "id": f"w{i}", "pow": rng.randint(8, 17), "range": rng.choice([0.5, 1, 2]),
            "count": rng.choice([1, 1, 2]), "location": "LR"[i],
            "rules": some(rng, ON_WEAPONS, 1 / len(ON_WEAPONS)), "on-hit": some(rng, EFFECTS, 0.05),
            "on-crit": some(rng, EFFECTS, 0.1), "mods": {"attack-dice": rng.choice([0] * 9 + [-2])},
        }
        for i in range(rng.choice([0, 1, 1, 1, 1, 2, 2]))
    ]  # fmt: skip
    fields = {
        "id": f"m{number}", "side": side, "type": kind, "base": base,
        "at": [round(c + rng.uniform(-room, room), 2) for c in cell],
        "spd": rng.randint(3, 7), "mat": rng.randint(4, 8), "aat": 6, "def": rng.randint(10, 15),
        "arm": rng.randint(12, 18), "boxes": rng.choice([1, 1, 5, 15]), "weapons": weapons,
        "rules": some(rng, ON_MODELS, 1.5 / len(ON_MODELS)), "status": some(rng, STATUSES, 0.03),
        "tokens": rng.choice([0, 0, 0, 1]),
    }  # fmt: skip
    if kind == "trooper":
        fields["unit"] = f"{side}-unit"
    if kind in ("warcaster", "warjack"):
        fields["focus"] = rng.randint(0, 3)
    if kind in ("warlock", "warbeast"):
        fields |= {"fury": rng.randint(0, 2), "max-fury": 3}
    if kind == "warjack":
        del fields["boxes"]
        fields["grid"] = ["x.L", ".L", ".M", ".C", ".R", "..R"]
    if weapons and rng.random() < 0.15:
        fields["specials"] = [{"id": "smite", "weapon": "w0", "mods": {"damage": 3}}]
    if rng.random() < 0.1:
        on = rng.choice(["enemies", "friends"])
        fields["aura"] = {"id": "aura", "range": 4, "on": on, "mods": {"arm": -2, "spd": 1}}
    return fields


def feature(rng, number, cell):
    x, y = cell
    kind = rng.choice(TERRAIN_KINDS)
    size = 1.5 if kind.startswith("obst") else 3
    notched = [[x - size, y - size], [x + size, y - size], [x, y], [x + size, y + size],
               [x - size, y + size]]  # fmt: skip
    shape = rng.choice([
        {"circle": {"at": cell, "diameter": 2 * size}},
        {"rect": {"at": cell, "size": [1.8 * size, 0.5 * size], "angle": rng.randrange(180)}},
        {"polygon": notched},
    ])  # fmt: skip
    height = {"height": rng.choice([1.5, 2, 4])} if kind == "obstruction" else {}
    return {"id": f"t{number}", "kind": kind, **shape, **height}


def careless_warmachine(rng, pieces):
    one, other = rng.choice(list(pieces)), rng.choice(list(pieces))
    x, y = (round(c + rng.uniform(-3, 3), 2) for c in pieces[one]["at"])
    heading = rng.choice(["direct", rng.randrange(360)])
    return rng.choice([
        f"charge {one} {other}", f"activate {one}", f"move {heading}", f"move {heading} 3",
        f"move {heading} 1 pushed {x} {y}", f"place {other} {x} {y}", f"shift {one} {x} {y}",
        f"attack {one} {other} w0", f"buy {one} {other} w0 boost", f"push {one} away {other} 2",
        f"damage {one} {rng.randint(1, 9)}", f"remove {one}", f"set {one} mods.arm 2", "boost",
        f"set {one} status knocked-down", f"set {one} focus 0", "field", "transfer", "end", "pass",
    ])  # fmt: skip


def label(column, row):
    return f"{column:02}{row:02}"


def bataille(rng):
    hexes = [(column, row) for column in range(11, 17) for row in range(11, 18, 2)]
    rng.shuffle(hexes)
    units, leaders = [], []
    for number in range(rng.randint(3, 9)):
        units.append(unit(rng, number, hexes.pop()))
        first = units[-1]
        if rng.random() < 0.15:
            units.append({**first, "id": f"u{number}b", "increments": 3})
            if first["arm"] == "cavalry":
                units[-1]["movement"] = 10
        if rng.random() < 0.3:
            leaders.append({"id": f"l{number}", "side": first["side"], "at": first["at"][0],
                            "morale": 2, "melee": 3, "cavalry": rng.randint(0, 2)})  # fmt: skip
    sides = [[label(c, r), label(c, r + 1)] for c in range(10, 18) for r in range(10, 18)]
    kinds = ("woods", "village", "impassable")
    return {
        "game": "bataille", "chart": "austerlitz", "active": "french",
        "phase": rng.choice(["charge"] * 4 + ["movement"]),
        "options": {"guns": rng.choice(["disordered", "eliminated"]),
                    "trample": rng.choice(["after-chase", "first-contact"])},
        "map": {
            "size": rng.choice([[30, 30], [18, 19]]),
            "hexes": {kind: [label(*hexes.pop())] for kind in some(rng, kinds, 0.5)},
            "hexsides": {"stream": some(rng, sides, 0.06), "slope": some(rng, sides, 0.04)},
        },
        "units": units, "leaders": leaders,
    }  # fmt: skip


def unit(rng, number, at):
    arm = "cavalry" if number == 0 else rng.choice(["cavalry", "infantry"] * 3 + ["artillery"])
    formation = rng.choice({
        "cavalry": ["column"] * 6 + ["line"] * 3 + ["skirmish"],
        "infantry": ["column", "line"] * 3 + ["square", "square", "skirmish", "general"],
        "artillery": ["limbered", "unlimbered"],
    }[arm])  # fmt: skip
    fields = {
        "id": f"u{number}", "side": ["french", "russian"][number % 2], "arm": arm,
        "formation": formation, "at": [label(*at)], "increments": rng.randint(1, 10), "full": 10,
        "facing": rng.randrange(1, 13, 2) + (formation != "line"),
        "movement": rng.choice([6, 12, 14]),
        "fire": rng.randint(0, 24), "square-fire": rng.randint(0, 18), "melee": rng.randint(4, 30),
        "morale": rng.choice([13, 22, 31, 43, 55]),
    }  # fmt: skip
    if formation == "line" and rng.random() < 0.5:
        fields |= {"at": [label(*at), label(at[0], at[1] + 1)], "facing": rng.choice([3, 9])}
    if arm == "cavalry":
        fields |= {
            "readiness": rng.choice([*READINESS, *["fresh"] * 6]),
            "lance": rng.choice([0, 4]),
        }
    elif formation == "column":
        fields["order"] = rng.choice([*ORDERS, "good", "good"])
    return fields


def careless_bataille(rng, pieces):
    one, other = rng.choice(list(pieces)), rng.choice(list(pieces))
    at = (pieces[one]["at"] or ["1212"])[0]
    near = label(max(1, int(at[:2]) + rng.randint(-1, 1)), max(1, int(at[2:]) + rng.randint(-1, 1)))
    hour = rng.randint(1, 12)
    return rng.choice([
        f"charge {one}", f"charge {one} with {other}", f"declare {one} {other}", f"move {near}",
        f"move {near}/{hour}", "move ahead 2", "wheel left", f"form line {hour}", f"target {one}",
        f"square {one}", f"react {one}", f"opportunity {one}", f"retire {one} {near}", "halt",
        f"retreat {one} {near}", "pursue", f"pursue {near}", f"march {one} {near}", "melee",
        f"no-melee {one}", f"damage {one} 2", f"remove {one}", f"set {one} order routed", "pass",
    ])  # fmt: skip
