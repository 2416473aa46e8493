"""What a La Bataille position may hold, but the player may not have meant."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice

from chargeline.bataille.assumptions import about_units
from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import Unit
from chargeline.bataille.position import Position
from chargeline.bataille.stacks import ids, is_overfull
from chargeline.core.errors import Fault
from chargeline.core.rulings import Message
from chargeline.files.document import MOST_FAULTS


def deferred_faults(position: Position) -> list[Fault]:
    """The faults that let a file open, and stop only an answer that needs the value."""
    typos = (typo.fault(unit.id) for unit in position.units for typo in unit.typos)
    return list(islice(chain(typos, position.chart.reversed_cells()), MOST_FAULTS))


def notes(position: Position) -> Iterator[Message]:
    units = [unit for unit in position.units if unit.at]
    yield from (Message(fault.code, fault.data) for fault in deferred_faults(position))
    yield from about_units(position, units)
    for unit in units:
        if unit.arm == "cavalry" and unit.order == "disordered":
            yield Message("check.disordered-cavalry", {"id": unit.id})
        if (unit.arm, unit.order) == ("infantry", "disordered") and unit.formation != "column":
            data = {"units": (unit.id,), "formation": unit.formation}
            yield Message("bataille.file.disordered-formation", data)
        if any(at in position.map.impassable for at in unit.at):
            yield Message("check.impassable", {"id": unit.id})
    yield from _overfull(position)


def _overfull(position: Position) -> Iterator[Message]:
    held: dict[tuple[Hex, str], list[Unit]] = {}
    for unit in position.units:
        for at in unit.at:
            held.setdefault((at, unit.side), []).append(unit)
    for (at, _), units in held.items():
        if is_overfull(units):
            data = {"hex": position.map.labels.write(at), "units": ids(units)}
            yield Message("bataille.file.overfull", data)
