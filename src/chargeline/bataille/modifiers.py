"""The modifiers of a morale check (B0.2), of standing (B3.4) and of forming square (B3.5)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from chargeline.bataille.charts import HEXSIDE_CONDITIONS
from chargeline.bataille.charts.dice import Mod
from chargeline.bataille.facing import side_of
from chargeline.bataille.pieces import Leader, Unit, half_lost, is_light
from chargeline.bataille.position import Position

_EVERY_CHECK = {"disordered": -3, "routed": -6, "half-strength": -6, "morale-level": -3}


def leaders_with(position: Position, unit: Unit) -> list[Leader]:
    return [one for one in position.leaders if one.at in unit.at and one.side == unit.side]


def morale_modifiers(position: Position, unit: Unit) -> tuple[Mod, ...]:
    figures = _morale_figures(position, unit)
    return _itemised(position, unit, None, figures, unit.mods.morale)


def stand_modifiers(position: Position, unit: Unit, charger: Unit) -> tuple[Mod, ...]:
    """The modifiers for standing. The chart's figure for a condition replaces B0.2's."""
    charted = position.chart.modifiers("stand", unit, position.allies)
    figures = {**_morale_figures(position, unit), **charted}
    return _itemised(position, unit, charger, figures, unit.mods.stand)


def square_modifiers(position: Position, unit: Unit, charger: Unit) -> tuple[Mod, ...]:
    figures = position.chart.modifiers("square", unit, position.allies)
    return _itemised(position, unit, charger, figures, unit.mods.square)


def counted(mods: Iterable[Mod]) -> tuple[Mod, ...]:
    """The modifiers that are not 0."""
    return tuple([mod for mod in mods if mod.value])


def _morale_figures(position: Position, unit: Unit) -> dict[str, int]:
    best = max([leader.morale for leader in leaders_with(position, unit)], default=0)
    return {"leader": best, **_EVERY_CHECK}


def _itemised(
    position: Position, unit: Unit, charger: Unit | None, figures: Mapping[str, Any], own: int
) -> tuple[Mod, ...]:
    mods = [
        Mod(condition, figure * times)
        for condition, figure in figures.items()
        if condition != "tags" and figure and (times := _times(condition, position, unit, charger))
    ]
    tags = figures.get("tags", {})
    mods += [Mod(tag, tags[tag], tag=True) for tag in dict.fromkeys(unit.tags) if tag in tags]
    return counted((*mods, Mod("mods", own)))


def _times(condition: str, position: Position, unit: Unit, charger: Unit | None) -> int:
    """How many times a condition applies."""
    if condition in ("always", unit.formation, unit.order):
        return 1
    if condition == "leader":
        return bool(leaders_with(position, unit))
    if condition == "half-strength":
        return half_lost(unit)
    if condition == "morale-level":
        return unit.morale_level
    if charger is None:
        return 0
    if condition in ("vs-light", "vs-heavy"):
        return is_light(charger) == (condition == "vs-light")
    if condition == "vs-lancers":
        return charger.lance > 0
    if condition in ("flank", "rear"):
        return side_of(unit, charger.at) == condition
    if condition in HEXSIDE_CONDITIONS:
        return position.map.is_across(condition, unit.at, charger.at)
    return 0
