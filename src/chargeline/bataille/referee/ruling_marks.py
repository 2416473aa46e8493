"""Which marks prove each ruling and refusal. They are worked out only when someone reads them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from chargeline.bataille import legality
from chargeline.bataille.actions.retire import refuges
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.ground import Ground
from chargeline.bataille.hexes import Hex
from chargeline.bataille.marks import Marker
from chargeline.bataille.pieces import Unit
from chargeline.bataille.stacks import hexes_of
from chargeline.core.data import LazyTuple
from chargeline.core.errors import BadScenario, Refusal
from chargeline.core.rulings import Mark, Ruling

# By the end of a code. Rulings of the first kind have a `path`, and these are its labels.
_PATHS = {
    "move.enters": "",
    "move.crosses": "",
    "reaction.moves": "",
    "opportunity.marches": "",
    "contact.retire": "retires",
    "melee.goes-back": "",
    "rout.retreats": "retreat",
    "rout.leaves-map": "retreat",
    "pursuit.catches": "pursuit",
    "pursuit.falls-short": "pursuit",
}
_DECLARATIONS = ("target.declared", "square.declared", "reaction.declared", "opportunity.declared")
_IN_CONTACT = ("contact.made", "contact.side")


def with_marks(rulings: tuple[Ruling, ...], battle: Battle) -> tuple[Ruling, ...]:
    """These rulings with their marks. `battle` is as the step left it, and must not change."""
    return tuple(
        replace(one, marks=LazyTuple(partial(_of_ruling, battle, code, one.data)))
        if (code := one.code.removeprefix("bataille.")) in (*_PATHS, *_DECLARATIONS, *_IN_CONTACT)
        else one
        for one in rulings
    )


def mark_refusal(refusal: Refusal, battle: Battle) -> None:
    """Give a refusal its marks. `battle` is as it stood when the step was refused."""
    if refusal.code.startswith("bataille.") and refusal.about:
        code = refusal.code.removeprefix("bataille.")
        refusal.marks = LazyTuple(
            partial(_of_refusal, battle, code, refusal.about[0], refusal.data)
        )


def _of_ruling(battle: Battle, code: str, data: Mapping[str, Any]) -> Iterator[Mark]:
    marker, own = Marker(battle.position), battle.in_play(data["units"])
    if code in _PATHS:
        data = data["ride"].data if "ride" in data else data
        path = [battle.labels.read(label) for label in data["path"]]
        yield from marker.arrow(path, "guide", _PATHS[code], hexes=len(path) - 1)
        if code.startswith("move."):
            # A ride of several hexes is always at 1 MP each.
            for still_to_go, at in enumerate(reversed(path[1:])):
                yield from marker.mp_left((at,), data["mp"] + still_to_go)
        return
    enemy = battle.in_play(data.get("enemy", ()))
    if own and code != "square.declared":
        yield from (
            marker.reaction_zone(own[0]) if code == "reaction.declared" else marker.front(own[0])
        )
    if own and enemy and code in _DECLARATIONS:
        yield from marker.sight(Ground.under(battle.position, own), own[0].at, enemy)


def _of_refusal(battle: Battle, code: str, named: str, data: Mapping[str, Any]) -> Iterator[Mark]:
    marker, unit = Marker(battle.position), battle.unit(named)
    if not unit.at:
        return
    yield Mark("piece", "barred", piece=unit.id)
    topic = code.partition(".")[0]
    if to := _hexes(battle, data, "hex"):
        yield from marker.area(to, "barred", "cost" if data.get("cost") else "", **_price(data))
        yield from marker.arrow([*(_hexes(battle, data, "start") or unit.at[:1]), *to], "barred")
    if topic == "move" or (topic == "reaction" and to):
        yield from marker.front(unit, "allowed" if code == "move.not-in-front" else "guide")
    if threat := _hexes(battle, data, "threat"):
        yield from marker.area(threat, "guide", "retreats-from")
    if code == "contact.no-refuge":
        yield from marker.area(refuges(battle), "allowed", "refuge")
    if topic == "opportunity" and battle.marcher and not to and unit.arm == "cavalry":
        yield from _of_opportunity(battle, marker, unit)
    elif topic in ("target", "square", "reaction") and battle.charge and battle.pose.at and not to:
        yield from _of_answer(battle, marker, code, unit)


def _of_answer(battle: Battle, marker: Marker, code: str, unit: Unit) -> Iterator[Mark]:
    """The marks that show why an enemy cannot be the target, or cannot answer the charger."""
    if unit.id in battle.charging.riders:
        return
    stack, at = battle.ground.stack(unit), battle.pose.at
    if code == "reaction.outside-zone":
        yield from marker.reaction_zone(unit)
    if code.endswith(("too-far", "outside-zone")):
        yield from marker.distance(at, hexes_of(stack), "barred")
    elif code.endswith("unseen"):
        yield from marker.sight(battle.ground, at, stack)
    elif code == "target.out-of-reach":
        yield from marker.front(battle.riders[0])
    elif code in ("square.not-in-front", "target.cossacks"):
        yield from marker.front(unit)


def _of_opportunity(battle: Battle, marker: Marker, cavalry: Unit) -> Iterator[Mark]:
    mover = battle.unit(battle.marcher or "")
    if not mover.at or mover.side == cavalry.side:
        return
    # Its movement may be missing.
    with suppress(BadScenario):
        chances = legality.opportunity_hexes(
            battle.position, cavalry, mover, battle.position.map.holds
        )
        yield from marker.area(chances, "guide", "opportunity")
    yield from marker.sight(Ground.under(battle.position, (cavalry,)), cavalry.at, (mover,))


def _hexes(battle: Battle, data: Mapping[str, Any], key: str) -> list[Hex]:
    return [battle.labels.read(data[key])] if isinstance(data.get(key), str) else []


def _price(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: data.get(key) for key in ("cost", "mp")}
