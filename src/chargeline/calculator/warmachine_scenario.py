"""The position behind `quick warmachine`, with its record up to the first attack."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from math import ceil, dist, sqrt
from typing import Any

from chargeline import files
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Json
from chargeline.core.steps import spell
from chargeline.warmachine.attack.shelter import OBSTRUCTED as COVER
from chargeline.warmachine.position import Point

ATTACKER, DEFENDER = "attacker", "defender"
ATTACKER_RULES = ("cavalry", "gang")
WEAPON_RULES = (
    "weapon-master", "powerful-charge", "brutal-charge", "armor-piercing", "chain-weapon",
    "take-down", "grievous-wounds", "magical",
)  # fmt: skip
DEFENDER_RULES = ("tough", "steady", "unyielding", "shield-wall", "set-defense", "incorporeal")
GUARDS = ("shield", "buckler")
STATUSES = ("knocked-down", "stationary")
# Each flag, and the key of `mods` that it sets.
MODS = {
    "attack-bonus": "attack",
    "damage-bonus": "damage",
    "attack-dice": "attack-dice",
    "damage-dice": "damage-dice",
}
MOST_ATTACKERS = 20

Flags = Mapping[str, Any]

_CENTRE = (30, 24)
_RUN_UP = 3.5
_SPD = 6
_PLACED_WITHIN = 2
_POINTS = ("focus", "fury", "max-fury")


def scenario(flags: Flags) -> Json:
    attacker, defender = _attacker(flags), _defender(flags)
    spots = _formation(flags["unit"], _radius(attacker), _radius(defender))
    furthest = max(dist(spot, _CENTRE) for spot in spots) - _radius(attacker) - _radius(defender)
    for weapon in attacker["weapons"]:
        if furthest > weapon.get("range", 1):
            weapon["range"] = ceil(furthest)

    names = [f"{ATTACKER}-{i + 1}" for i in range(len(spots))] if len(spots) > 1 else [ATTACKER]
    if len(spots) > 1:
        attacker["unit"] = "attackers"
    if flags["no-charge"]:
        _add(attacker, "status", ["cannot-charge"])
        starts, play = spots, [f"activate {names[0]}"]
    else:
        starts = _line_up(spots[0], len(spots), _radius(attacker))
        play = [f"charge {names[0]} {DEFENDER}", "move direct"]
        for name, (x, y) in zip(names[1:], spots[1:], strict=True):
            play.append(f"place {name} {spell(x)} {spell(y)}")

    models = [
        {"id": name, "side": "red", "at": list(at), **attacker}
        for name, at in zip(names, starts, strict=True)
    ]
    models.append({"id": DEFENDER, "side": "blue", "at": list(_CENTRE), **defender})
    if flags["shield-wall"]:
        models[-1]["unit"] = "wall"
        behind = [_CENTRE[0] + round(_radius(defender) + _radius({}) - 0.001, 4), _CENTRE[1]]
        models.append({"id": "unit-mate", "side": "blue", "at": behind, "unit": "wall"})
    ask = f"odds --by {names[0]} --target {DEFENDER} --goal {flags['goal']}"
    return {"game": "warmachine", "models": models, "play": play, "ask": ask}


def _attacker(flags: Flags) -> Json:
    model = _profile(flags, ATTACKER)
    if flags["pow"]:
        counts = Counter[int](flags["pow"])
        model.pop("specials", None)
        model["weapons"] = [
            {"id": f"pow-{power}", "pow": power, **({"count": count} if count > 1 else {})}
            for power, count in counts.items()
        ]
    if not model.get("weapons"):
        raise BadScenario(Fault("request.missing", {"key": "pow"}))
    model["weapons"] = [_weapon(dict(weapon), flags) for weapon in model["weapons"]]
    _override(model, flags, "mat")
    _add(model, "rules", _switched(flags, ATTACKER_RULES))
    if mods := {key: flags[flag] for flag, key in MODS.items() if flags[flag] is not None}:
        model["mods"] = {**model.get("mods", {}), **mods}
    if flags["focus"] is not None or not any(model.get(key) for key in _POINTS):
        # Tokens are spent like any points, and leave no charge to pay for.
        for key in ("type", *_POINTS):
            model.pop(key, None)
        if flags["focus"] is not None:
            model["tokens"] = flags["focus"]
    if not flags["no-charge"]:
        # The charge is taken to arrive, so any SPD that covers the run-up gives the same odds.
        model["spd"] = max(model.get("spd", 0), _SPD)
    return model


def _weapon(weapon: Json, flags: Flags) -> Json:
    if flags["mat"] is not None:
        weapon.pop("mat", None)
    _add(weapon, "rules", _switched(flags, WEAPON_RULES))
    for key in ("on-hit", "on-crit"):
        _add(weapon, key, flags[key])
    return weapon


def _defender(flags: Flags) -> Json:
    model = _profile(flags, DEFENDER)
    for one, other in (("boxes", "grid"), ("defender-focus", "defender-fury")):
        if flags[one] is not None and flags[other] is not None:
            raise BadScenario(Fault("warmachine.quick.either", {"one": one, "other": other}))
    if flags["boxes"] is not None or flags["grid"] is not None:
        for key in ("boxes", "grid", "missing"):
            model.pop(key, None)
    _override(model, flags, "def", "arm", "boxes", "grid")
    if flags["defender-focus"] is not None:
        model |= {"type": "warcaster", "focus": flags["defender-focus"]}
    if flags["defender-fury"] is not None:
        model |= {"type": "warlock", "fury": flags["defender-fury"]}
    _add(model, "rules", _switched(flags, DEFENDER_RULES))
    _add(model, "status", _switched(flags, STATUSES))
    weapons = list(model.get("weapons", ()))
    for guard in _switched(flags, GUARDS):
        if not any(guard in weapon.get("rules", ()) for weapon in weapons):
            weapons.append({"id": f"its-{guard}", "rules": [guard]})
            model["weapons"] = weapons
    if flags["cover"]:
        mods = model.get("mods", {})
        model["mods"] = {**mods, "def": mods.get("def", 0) + COVER}
    return model


def _profile(flags: Flags, role: str) -> Json:
    if not flags[role]:
        return {}
    if flags["profiles"] is None:
        raise BadScenario(Fault("request.missing", {"key": "profiles"}))
    model = dict(files.read_profiles(flags["profiles"], "warmachine").fields(flags[role]))
    model.pop("side", None)
    # With no board, a base that is not known changes nothing.
    if missing := [key for key in model.pop("missing", ()) if key != "base"]:
        model["missing"] = missing
    return model


def _formation(count: int, radius: float, defender: float) -> list[Point]:
    """A spot for each attacker: the first touches the defender, and the rest crowd round it."""
    if not 1 <= count <= MOST_ATTACKERS:
        raise BadScenario(Fault("warmachine.quick.unit", {"most": MOST_ATTACKERS}, "unit"))
    lead = (round(_CENTRE[0] - radius - defender, 4), _CENTRE[1])
    pitch = 2 * radius + 0.01
    honeycomb = [
        (
            round(lead[0] + pitch * (i + j / 2), 3),
            round(lead[1] + pitch * j * sqrt(3) / 2, 3),
        )
        for i in range(-4, 5)
        for j in range(-3, 4)
        if i or j
    ]
    # The far side is left clear, so that each sees the first, and for a shield wall.
    free = [
        spot
        for spot in honeycomb
        if dist(spot, lead) < 2 * radius + _PLACED_WITHIN
        and dist(spot, _CENTRE) > radius + defender
        and (spot[0] < _CENTRE[0] or abs(spot[1] - _CENTRE[1]) > radius + defender)
    ]
    if count > len(free) + 1:
        raise BadScenario(Fault("warmachine.quick.unit", {"most": len(free) + 1}, "unit"))
    return [lead, *sorted(free, key=lambda spot: dist(spot, _CENTRE))[: count - 1]]


def _line_up(lead: Point, count: int, radius: float) -> list[Point]:
    """Where they start: the first a run-up away, and the others in ranks of five behind it."""
    pitch = round(2 * radius + 0.1, 1)
    x, y = round(lead[0] - _RUN_UP, 1), lead[1]
    others = ((x - pitch * (1 + i // 5), y + pitch * (i % 5 - 2)) for i in range(count - 1))
    return [(x, y), *((round(x, 1), round(y, 1)) for x, y in others)]


def _radius(model: Json) -> float:
    return float(model.get("base", 30)) / 50.8


def _switched(flags: Flags, names: Iterable[str]) -> list[str]:
    return [name for name in names if flags[name]]


def _override(model: Json, flags: Flags, *keys: str) -> None:
    model.update({key: flags[key] for key in keys if flags[key] is not None})


def _add(entry: Json, key: str, words: list[str]) -> None:
    if words:
        entry[key] = list(dict.fromkeys((*entry.get(key, ()), *words)))
