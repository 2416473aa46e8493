"""What a file leaves to a default, or says to no effect, where that bears on an answer."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from chargeline.bataille import hexes
from chargeline.bataille.charts.dice import ROLLS
from chargeline.bataille.hexes import Hex
from chargeline.bataille.modifiers import leaders_with
from chargeline.bataille.pieces import Unit
from chargeline.bataille.position import Position
from chargeline.bataille.stacks import ids, stack_of
from chargeline.core.rulings import Message

# Each kind of note lists no more units than this.
_MOST = 20


def about_units(position: Position, units: Collection[Unit]) -> Iterator[Message]:
    """The notes for any answer that these units take part in."""
    yield from _idle_tags(position, units)
    for unit in [unit for unit in units if unit.morale and unit.morale not in ROLLS][:_MOST]:
        passes = next(roll for roll in ROLLS if roll > (unit.morale or 0))
        data = {"units": (unit.id,), "morale": unit.morale, "passes": passes}
        yield Message("bataille.file.odd-morale", data)
    if others := [unit for unit in units if position.chart.takes_other(unit, position.allies)]:
        nations = sorted({unit.nation for unit in others})[:_MOST]
        yield Message("bataille.file.other-row", {"units": ids(others[:_MOST]), "nations": nations})


def about_charges(
    position: Position, riders: Iterable[str], enemies: Iterable[str], goal: str = ""
) -> list[Message]:
    """The notes for the value of charges by these `riders`, in which these `enemies` may act."""
    ours, theirs = _stacks(position, riders, False), _stacks(position, enemies, True)
    notes = [*about_units(position, [*ours, *theirs]), *assumed_terrain(position, ours)]
    chart, options = position.chart, position.options
    if "stand" not in chart.data and any(unit.arm != "cavalry" for unit in theirs):
        notes.append(Message("bataille.file.no-stand-table", {"chart": chart.title}))
    present = {one.id: one for unit in (*ours, *theirs) for one in leaders_with(position, unit)}
    for bonus in ("morale", "melee"):
        if plain := [one.id for one in present.values() if bonus in one.unstated]:
            notes.append(Message(f"bataille.file.no-{bonus}-bonus", {"leaders": plain}))
    if "guns" not in options.stated and any(unit.formation == "unlimbered" for unit in theirs):
        notes.append(Message("bataille.file.default-guns"))
    if "trample" not in options.stated and goal == "trade":
        notes.append(Message("bataille.file.default-trample"))
    if any(position.orders and _is_ordered(position, unit) for unit in theirs):
        notes.append(Message("bataille.file.under-orders"))
    return notes


def assumed_terrain(position: Position, riders: Iterable[Unit]) -> list[Message]:
    """A note if these charges may cross a stream or slope whose cost no chart has given."""
    chart, ground = position.chart, position.map
    if not ground.extra_mp or chart.basis("terrain")["confidence"] != "assumed":
        return []
    reaches = [(unit.at, (unit.movement or 0) + chart.charge_mp) for unit in riders if unit.at]

    def is_near(at: Hex) -> bool:
        return any(hexes.gap((at,), start) < mp for start, mp in reaches)

    near = {kind for side, kinds in ground.hexsides.items() if is_near(side[0]) for kind in kinds}
    return [
        Message("bataille.file.assumed-cost", {"kind": kind, "mp": chart.crossing(kind)})
        for kind in ("stream", "slope")
        if kind in near
    ]


def _stacks(position: Position, named: Iterable[str], whole: bool) -> list[Unit]:
    wanted = set(named)
    units = [unit for unit in position.units if unit.id in wanted and unit.at]
    if whole:
        units = [member for unit in units for member in stack_of(unit, position.units)]
    return list({unit.id: unit for unit in units}.values())


def _is_ordered(position: Position, unit: Unit) -> bool:
    return any(order.holder in (unit.id, unit.side) for order in position.orders)


def _idle_tags(position: Position, units: Iterable[Unit]) -> Iterator[Message]:
    groups: dict[tuple[str, ...], dict[str, list[str]]] = {}
    for unit in units:
        if not unit.tags:
            continue
        useful = position.chart.tags_for(unit, position.allies)
        if position.options.cossacks and unit.arm == "cavalry":
            useful = sorted({*useful, "cossack"})
        misspelt = [typo.word for typo in unit.typos]
        if idle := [tag for tag in unit.tags if tag not in (*useful, *misspelt)]:
            groups.setdefault(tuple(useful), {})[unit.id] = idle
    for listed, by_unit in list(groups.items())[:_MOST]:
        tags = list(dict.fromkeys(tag for idle in by_unit.values() for tag in idle))[:_MOST]
        code = "bataille.file.idle-tags" if listed else "bataille.file.no-tags"
        yield Message(code, {"units": list(by_unit)[:_MOST], "tags": tags, "useful": listed})
