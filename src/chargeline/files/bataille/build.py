"""From a clean La Bataille scenario to its position, with all that is wrong with it."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from chargeline.bataille.facing import ALL_FRONT, SPREAD_OUT, faces_rightly, is_abreast
from chargeline.bataille.hexes import Hex, neighbours, step, turned
from chargeline.bataille.pieces import EXACT, FORMATIONS_OF, Leader, Unit
from chargeline.bataille.position import Options, Position
from chargeline.bataille.terrain import Map
from chargeline.core.data import Json
from chargeline.core.fields import declared, from_entry
from chargeline.core.names import fold
from chargeline.files.bataille.active import active_side
from chargeline.files.bataille.chart import chart_of
from chargeline.files.bataille.ground import map_of, read_hexes
from chargeline.files.bataille.tags import separated, with_slips
from chargeline.files.bataille.turn import with_turn
from chargeline.files.document import Place
from chargeline.files.inspection import Inspection, entries
from chargeline.files.spellings import term


def build(data: Json, inspection: Inspection) -> Position:
    chart = chart_of(data, inspection)
    ground = map_of(data, chart, inspection)
    inspection.within(
        "pieces", len(data.get("units", ())) + len(data.get("leaders", ())), ("units",)
    )
    if "allies" in data:
        data["allies"] = separated(data["allies"], chart)
    for _, entry in entries(data, "units"):
        if "tags" in entry:
            entry["tags"] = separated(entry["tags"], chart)
    units = tuple(
        unit
        for place, entry, at in _deployed(data, "units", ground, inspection)
        if (unit := _unit(entry, at, ground, place, inspection))
    )
    leaders = tuple(
        leader
        for place, entry, at in _deployed(data, "leaders", ground, inspection)
        if (leader := _leader(entry, at, place, inspection))
    )
    options = {**chart.data.get("options", {}), **data.get("options", {})}
    position = Position(
        units,
        leaders,
        ground,
        chart,
        active_side(data, inspection),
        data.get("phase", "charge"),
        frozenset(data.get("allies", ())),
        from_entry(Options, options, stated=frozenset(options)),
    )
    position = with_turn(with_slips(position), data, inspection)
    _check_stacks(position, inspection)
    return position


def _deployed(
    data: Json, key: str, ground: Map, inspection: Inspection
) -> Iterator[tuple[Place, Json, tuple[Hex, ...]]]:
    required = ("side", "arm") if key == "units" else ("side",)
    for place, entry in entries(data, key):
        free = inspection.claim(entry["id"], place)
        if not inspection.has(entry, place, *required):
            continue
        entry["side"] = inspection.side(entry["side"])
        at = read_hexes(entry.get("at", []), ground, (*place, "at"), inspection, [entry["id"]])
        if at == ():
            inspection.reserves[fold(entry["id"])] = entry["id"]
        elif at and free:
            yield place, entry, at


def _unit(
    entry: Json, at: tuple[Hex, ...], ground: Map, place: Place, inspection: Inspection
) -> Unit | None:
    formation = entry.get("formation", FORMATIONS_OF[entry["arm"]][0])
    faces = formation not in ALL_FRONT and entry.get("order") != "routed"
    if faces and not inspection.has(entry, place, "facing"):
        return None
    exact: Json = {
        field.name: Fraction(str(entry[field.key]))
        for field in declared(Unit)
        if field.kind is EXACT and field.key in entry
    }
    unit = from_entry(
        Unit,
        entry,
        nation=entry.get("nation") or term(entry["side"]),
        at=at,
        facing=ground.labels.read_facing(entry["facing"]) if "facing" in entry else 12,
        full=entry.get("full", entry.get("increments")),
        formation=formation,
        **exact,
    )
    for code, key, data in _unit_faults(unit, ground):
        inspection.report(code, (*place, key), id=unit.id, ids=[unit.id], **data)
    return unit


def _unit_faults(unit: Unit, ground: Map) -> Iterator[tuple[str, str, Json]]:
    formation, labels = unit.formation, ground.labels
    if formation not in FORMATIONS_OF[unit.arm]:
        known = FORMATIONS_OF[unit.arm]
        yield "position.bad-formation", "formation", {"formation": formation, "known": known}
        return
    if unit.increments and unit.full and unit.increments > unit.full:
        yield "position.over-strength", "increments", {"full": unit.full}
    # Routing in place changes no facing (B0.3), so a routed unit may face any way.
    if unit.order != "routed" and not faces_rightly(formation, unit.facing):
        hours = [labels.write_facing(turned(unit.facing, hours)) for hours in (-1, 1)]
        code = "position.needs-vertex" if formation == "line" else "position.needs-hexside"
        yield code, "facing", {"formation": formation, "left": hours[0], "right": hours[1]}
    elif len(unit.at) > 1:
        if formation not in SPREAD_OUT:
            yield "position.one-hex", "at", {"formation": formation}
        elif formation == "line" and unit.facing % 2 and not is_abreast(unit.at, unit.facing):
            beside = [labels.write(step(unit.at[0], turned(unit.facing, h))) for h in (-3, 3)]
            data = {"hex": labels.write(unit.at[0]), "left": beside[0], "right": beside[1]}
            yield "position.bent-line", "at", data
        elif not _joined(unit.at):
            yield "position.scattered", "at", {}


def _joined(hexes: tuple[Hex, ...]) -> bool:
    left, reached = set(hexes[1:]) - {hexes[0]}, [hexes[0]]
    for at in reached:
        near = left.intersection(neighbours(at))
        reached += near
        left -= near
    return len(reached) == len(hexes)


def _leader(
    entry: Json, at: tuple[Hex, ...], place: Place, inspection: Inspection
) -> Leader | None:
    if len(at) > 1:
        inspection.report("position.leader-hex", (*place, "at"), id=entry["id"], ids=[entry["id"]])
        return None
    if not isinstance(entry.get("melee", 0), int):
        inspection.report("file.not-whole", (*place, "melee"), word=str(entry["melee"]))
        return None
    nation, unstated = entry.get("nation") or term(entry["side"]), {"morale", "melee"} - set(entry)
    return from_entry(Leader, entry, nation=nation, at=at[0], unstated=frozenset(unstated))


def _check_stacks(position: Position, inspection: Inspection) -> None:
    """Enemies share a hex only while cavalry in a square's hex waits for its melee (B3.6)."""
    inside = {unit for attack in position.melees if attack.came_from for unit in attack.attackers}
    firsts: dict[Hex, Unit] = {}
    for unit in position.units:
        for at in unit.at if unit.id not in inside else ():
            if (first := firsts.setdefault(at, unit)).side != unit.side:
                place = (*inspection.places[fold(unit.id)], "at")
                data = {"id": unit.id, "other": first.id, "hex": position.map.labels.write(at)}
                inspection.report("position.enemy-hex", place, **data, ids=[unit.id, first.id])
