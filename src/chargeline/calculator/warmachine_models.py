"""The attackers and the defender of `quick warmachine`, as a file's entries, from their flags."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from chargeline import files
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.names import fold
from chargeline.warmachine.abilities.events import Sustain
from chargeline.warmachine.abilities.library import STANDARD
from chargeline.warmachine.abilities.record import Ability
from chargeline.warmachine.abilities.standing import Gain
from chargeline.warmachine.attack.defense_bonuses import OBSTRUCTED

ATTACKER_RULES = ("cavalry", "gang")
WEAPON_RULES = (
    "weapon-master", "powerful-charge", "brutal-charge", "armor-piercing", "chain-weapon",
    "take-down", "grievous-wounds", "magical",
)  # fmt: skip
DEFENDER_RULES = (
    "tough", "steady", "unyielding", "shield-wall", "set-defense", "incorporeal", "concealment",
)  # fmt: skip
GUARDS = ("shield", "buckler")
STATUSES = ("knocked-down", "stationary")
# Each flag, and the key of `mods` that it sets.
MODS = {
    "attack-bonus": "attack",
    "damage-bonus": "damage",
    "attack-dice": "attack-dice",
    "damage-dice": "damage-dice",
}
# A wall, for a table that has none: W7.3 in melee, and W10.3 against shots and spells.
WALL = {"behind-a-wall": {"does": [{"if": "melee", "add": {"def": OBSTRUCTED}}, {"gain": "cover"}]}}

Flags = Mapping[str, Any]

_POINTS = ("focus", "fury", "max-fury")
_ANY_RANGE = 99
# With no board, a base that is not known changes nothing.
_BASE = 30


def attacker(flags: Flags, profiles: Any) -> Json:
    model = _profile(flags["attacker"], profiles)
    abilities = _abilities(flags, "rule")
    on_weapons = [one.id for one in abilities if one.on_weapon] + _switched(flags, WEAPON_RULES)
    if flags["pow"]:
        model.pop("specials", None)
        model["weapons"] = _by_power("pow", flags["pow"], apart=_sustains(flags, abilities))
    if flags["gun"]:
        guns = _by_power("gun", flags["gun"], apart=_sustains(flags, abilities))
        model["guns"] = [gun | {"range": _ANY_RANGE} for gun in guns]
    if flags["spell"]:
        model["spells"] = list({one["id"]: one for one in map(_spell, flags["spell"])}.values())
    if not (model.get("weapons") or model.get("guns") or model.get("spells")):
        raise BadScenario(Fault("request.missing", {"key": "pow"}))
    for key, statistic in (("weapons", "mat"), ("guns", "rat")):
        if key in model:
            model[key] = [_arms(dict(one), statistic, on_weapons, flags) for one in model[key]]
    _override(model, flags, "name", "mat", "rat", "aat")
    _add(model, "rules", [one.id for one in abilities if not one.on_weapon])
    _add(model, "rules", _switched(flags, ATTACKER_RULES))
    _add(model, "effects", [one.id for one in _abilities(flags, "buff")])
    if mods := {key: flags[flag] for flag, key in MODS.items() if flags[flag] is not None}:
        model["mods"] = {**model.get("mods", {}), **mods}
    if flags["focus"] is not None or not any(model.get(key) for key in _POINTS):
        _give_points(model, flags["focus"] or 0, [*abilities, *_abilities(flags, "buff")])
    return model


def is_at_range(flags: Flags, model: Json) -> bool:
    """Whether it shoots or casts from a distance, and makes no melee attack."""
    given = (flags["gun"] or flags["spell"]) and not flags["pow"]
    return bool(flags["distance"] is not None or given or not model.get("weapons"))


def defender(flags: Flags) -> Json:
    model = _profile(flags["defender"], flags["profiles"])
    for one, other in (("boxes", "grid"), ("defender-focus", "defender-fury")):
        if flags[one] is not None and flags[other] is not None:
            raise BadScenario(Fault("warmachine.quick.either", {"one": one, "other": other}))
    if flags["boxes"] is not None or flags["grid"] is not None:
        for key in ("boxes", "grid", "missing"):
            model.pop(key, None)
    _override(model, flags, "def", "arm", "boxes", "grid")
    for flag, kind, key in (
        ("defender-focus", "warcaster", "focus"),
        ("defender-fury", "warlock", "fury"),
    ):
        if flags[flag] is not None:
            one_box = "grid" not in model and "type" not in model and "missing" not in model
            model = {**({"boxes": 1} if one_box else {}), **model, "type": kind, key: flags[flag]}
            model.setdefault("base", _BASE)
    if flags["beast"] and not model.get("fury"):
        raise BadScenario(Fault("request.missing", {"key": "defender-fury"}))
    _add(model, "rules", [one.id for one in _abilities(flags, "defender-rule")])
    _add(model, "rules", _switched(flags, DEFENDER_RULES) + list(WALL) * flags["cover"])
    _add(model, "effects", [one.id for one in _abilities(flags, "defender-buff")])
    _add(model, "status", _switched(flags, STATUSES))
    weapons = list(model.get("weapons", ()))
    for guard in _switched(flags, GUARDS):
        if not any(guard in weapon.get("rules", ()) for weapon in weapons):
            weapons.append({"id": f"its-{guard}", "rules": [guard]})
            model["weapons"] = weapons
    return model


def _by_power(word: str, powers: list[int], apart: bool) -> list[Json]:
    """Weapons of one POW are one entry with a `count`, which a search is quicker over."""
    found: list[Json] = []
    for power, count in Counter(powers).items():
        if apart or count == 1:
            names = [f"{word}-{power}", *(f"{word}-{power}-{i + 1}" for i in range(1, count))]
            found += ({"id": name, "pow": power} for name in names)
        else:
            found.append({"id": f"{word}-{power}", "pow": power, "count": count})
    return found


def _sustains(flags: Flags, abilities: Iterable[Ability]) -> bool:
    """Weapons under one id would share a sustained attack."""
    named = [*abilities, *(STANDARD[name] for name in (*flags["on-hit"], *flags["on-crit"]))]
    effects = (effect for one in named for clause in one.clauses for effect in clause.effects)
    return any(isinstance(effect, Sustain | Gain) for effect in effects)


def _spell(text: str) -> Json:
    """Read `COST:POW`, `COST:POW:NAME` or `COST:NAME`. A name brings that spell's record."""
    found = re.fullmatch(r"(\d{1,3})(?::(\d{1,3}))?(?::(\D.*))?", fold(text))
    if not found or not (found[2] or found[3]):
        raise BadScenario(Fault("warmachine.quick.bad-spell", {"word": text[:80]}, "spell"))
    cost, power, name = found.groups()
    spell = {"id": STANDARD[name].id if name else f"spell-{cost}-{power}", "cost": int(cost)}
    return spell | {"range": _ANY_RANGE} | ({"pow": int(power)} if power else {})


def _arms(arms: Json, statistic: str, rules: list[str], flags: Flags) -> Json:
    if flags[statistic] is not None:
        arms.pop(statistic, None)
    _add(arms, "rules", rules)
    for key in ("on-hit", "on-crit"):
        _add(arms, key, flags[key])
    return arms


def _give_points(model: Json, points: int, abilities: Iterable[Ability]) -> None:
    """Neither tokens nor a warcaster's focus leave a charge to pay for."""
    is_cohort = model.get("type") in ("warjack", "warbeast", "monstrosity")
    named = [*abilities, *filter(None, map(STANDARD.get, _rule_names(model)))]
    clauses = (clause for one in named for clause in (*one.clauses, *one.effect))
    own = model.get("spells") or any(clause.cost.points for clause in clauses)
    kind = model.pop("type", None)
    for key in (*_POINTS, "battlegroup"):
        model.pop(key, None)
    if points and (own or is_cohort or kind in ("warcaster", "warlock")):
        model |= {"type": "warcaster", "focus": points, "base": model.get("base", _BASE)}
    elif points:
        model["tokens"] = points
    if kind:
        _add(model, "keywords", [kind, *["construct"] * (kind == "warjack")] * is_cohort)


def _rule_names(model: Json) -> list[str]:
    holders = (model, *model.get("weapons", ()), *model.get("guns", ()))
    return [name for holder in holders for name in holder.get("rules", ())]


def _abilities(flags: Flags, key: str) -> list[Ability]:
    try:
        return [STANDARD[name] for name in flags[key]]
    except BadScenario as error:
        raise BadScenario(*(replace(fault, path=key) for fault in error.faults)) from None


def _profile(name: str | None, profiles: Any) -> Json:
    if not name:
        return {}
    if profiles is None:
        raise BadScenario(Fault("request.missing", {"key": "profiles"}))
    model = dict(files.read_profiles(profiles, "warmachine").fields(name))
    for key in ("side", "battlegroup"):
        model.pop(key, None)
    model.setdefault("base", _BASE)
    if missing := [key for key in model.pop("missing", ()) if key != "base"]:
        model["missing"] = missing
    return model


def _switched(flags: Flags, names: Iterable[str]) -> list[str]:
    return [name for name in names if flags[name]]


def _override(model: Json, flags: Flags, *keys: str) -> None:
    model.update({key: flags[key] for key in keys if flags[key] is not None})


def _add(entry: Json, key: str, words: list[str]) -> None:
    if words:
        entry[key] = list(dict.fromkeys((*entry.get(key, ()), *words)))
