"""Moving a scenario's pieces to where a saved game has their counters."""

from __future__ import annotations

import collections
from copy import deepcopy

from chargeline.bataille.labels import Labels
from chargeline.bataille.pieces import FORMATIONS_OF
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Message
from chargeline.files.document import raise_faults
from chargeline.files.importing.questions import CounterRead, Question, answered
from chargeline.files.importing.vassal import matching
from chargeline.files.importing.vassal.labels import agrees, continues, fitting_labels
from chargeline.files.importing.vassal.matching import NONE, Located
from chargeline.files.importing.vassal.module import Module, Spot
from chargeline.files.importing.vassal.save import Save
from chargeline.files.reading import read_draft
from chargeline.files.writing import one_line

_LISTS = ("units", "leaders")
_SHOWN = ("at", "facing", "formation", "order", "readiness", "increments")
_MOST_NAMED = 30


def import_vassal(
    save: Save, module: Module, into: Json, fill: Json
) -> tuple[Json, list[Message], list[Question], list[CounterRead]]:
    """The clean scenario `into`, brought up to date with the save."""
    data, answers = deepcopy(into), fill.get(module.name, {})
    pieces = [piece for key in _LISTS for piece in data.get(key, ())]
    chosen, layers = answers.get("counters", {}), answers.get("layers", {})
    try:
        counters = matching.located(save.counters, module.spots(save))
        matches = matching.match(pieces, counters, chosen)
        taken = {one.name for one in matches.values()}
        spare = [one for one in counters if one.spot.cells and one.name not in taken]
        labels = {one.name: one.spot.labels for one in counters}
    except (ValueError, ArithmeticError) as error:
        raise BadScenario(Fault("import.vassal.bad-grid", {"cause": str(error)[:200]})) from None
    unmatched = [piece for piece in pieces if piece["id"] not in matches]
    asked = [piece for piece in unmatched if chosen.get(piece["id"]) != NONE]
    units = [matches[one["id"]].counter for one in data.get("units", ()) if one["id"] in matches]
    questions = matching.counter_questions(module.name, asked, spare)
    questions += matching.layer_questions(module.name, units, layers)

    notes: list[Message] = []
    _move(data, matches, answers, notes)
    _reserve_the_misplaced(data, notes)
    before = {piece["id"]: piece for key in _LISTS for piece in into.get(key, ())}
    changes = [note for piece in pieces if (note := _change(before[piece["id"]], piece))]
    if unmatched:
        names = [piece.get("name", piece["id"]) for piece in unmatched]
        notes.append(Message("import.vassal.unmatched", {"names": names}))
    if spare:
        listed = [f"{one.name} ({' '.join(labels[one.name])})" for one in spare[:_MOST_NAMED]]
        notes.append(Message("import.vassal.spare", {"count": len(spare), "names": listed}))
    notes += _assumed(data, matches, answers)
    summary = Message("import.vassal.summary", {"matched": len(matches), "changed": len(changes)})
    owners = {one.name: name for name, one in matches.items()}
    read = [
        CounterRead(
            one.name, owners.get(one.name), one.spot.area, labels[one.name], _hour(one, answers)
        )
        for one in counters
    ]
    return data, [*changes, *notes, summary], questions, read


def _assumed(data: Json, matches: dict[str, Located], answers: Json) -> list[Message]:
    """What the result rests on that is not in the save: the player's answers, and defaults."""
    chosen = answers.get("counters", {})
    ids = [piece["id"] for key in _LISTS for piece in data.get(key, ())]
    decided = (one for one in ids if one in chosen and (one in matches or chosen[one] == NONE))
    used: Json = {
        "counters": {one: matches[one].name if one in matches else NONE for one in decided}
    }
    turns, fixed = False, []
    for unit in data.get("units", ()):
        if (one := matches.get(unit["id"])) is None or not one.spot.cells:
            continue
        turns |= one.counter.angle is not None
        fixed += [unit.get("name", unit["id"])] * (one.counter.angle is None)
        for layer, level in one.counter.layers.items():
            if level and (effect := matching.effect_of(answers.get("layers", {}), layer, level)):
                used.setdefault(f"layers.{layer}", {})[level] = effect
    notes = [Message("import.vassal.no-facing", {"names": fixed})] if fixed else []
    if turns and "front" in answers:
        used["front"] = [answers["front"]]
    elif turns:
        notes.append(Message("import.vassal.front"))
    return notes + answered(used)


def _move(data: Json, matches: dict[str, Located], answers: Json, notes: list[Message]) -> None:
    spots = [one.spot for one in matches.values() if one.spot.cells]
    uses = collections.Counter(id(spot.grid) for spot in spots)
    main = max(spots, key=lambda spot: uses[id(spot.grid)], default=None)
    labels = _labels(data, main, spots, notes) if main else Labels()
    for key in _LISTS:
        for piece in data.get(key, ()):
            if (one := matches.get(piece["id"])) is None:
                continue
            about = {"name": piece.get("name", piece["id"]), "hexes": one.spot.labels}
            if not (main and one.spot.cells):
                if piece.pop("at", None):
                    notes.append(Message("import.vassal.off-map", about | {"area": one.spot.area}))
            elif not continues(labels, main, one.spot):
                piece.pop("at", None)
                notes.append(Message("import.vassal.other-grid", about))
            else:
                hexes = [labels.write(labels.read(label)) for label in one.spot.labels]
                if key == "units":
                    hexes = _update_unit(piece, one, hexes, answers, notes)
                piece["at"] = hexes
                if not hexes:
                    del piece["at"]


def _labels(data: Json, main: Spot, spots: list[Spot], notes: list[Message]) -> Labels:
    """Take the module's hex labels if the scenario gives none. Otherwise the two must agree."""
    ground = data.get("map", {})
    if not agrees(labels := _read_labels(ground), main):
        if (fitting := fitting_labels(main)) is None:
            raise BadScenario(Fault("import.vassal.odd-labels", {"hexes": main.labels}))
        if ground.keys() - {"size"}:
            raise BadScenario(Fault("import.vassal.other-labels", {"labels": one_line(fitting)}))
        ground = data["map"] = {**ground, "labels": fitting}
        notes.append(Message("import.vassal.labels", {"labels": one_line(fitting)}))
        labels = _read_labels(ground)
    if "size" not in ground:
        fitting_spots = (spot for spot in spots if continues(labels, main, spot))
        hexes = [labels.read(label) for spot in fitting_spots for label in spot.labels]
        sides = [n for n in range(40, 100) if all(labels.on_map(at, (n, n)) for at in hexes)]
        if sides and sides[0] > 40:
            data["map"] = {**ground, "size": [sides[0], sides[0]]}
    return labels


def _read_labels(ground: Json) -> Labels:
    blank = {"game": "bataille", "active": "none", "map": {"labels": ground.get("labels", {})}}
    labels: Labels = read_draft(blank)[0].position.map.labels
    return labels


def _hour(one: Located, answers: Json) -> int | None:
    """The hour that a counter faces, unless it cannot turn or lies between two."""
    if one.counter.angle is None:
        return None
    upside_down = bool(one.spot.board and one.spot.board.choice.reversed)
    hours: float = one.counter.angle / 30 + answers.get("front", 12) + 6 * upside_down
    return (round(hours) - 1) % 12 + 1 if abs((hours + 0.5) % 1 - 0.5) < 0.2 else None


def _update_unit(
    unit: Json, one: Located, hexes: list[str], answers: Json, notes: list[Message]
) -> list[str]:
    """Give a unit its counter's facing and layers. Returns its hexes."""
    name, faced = unit.get("name", unit["id"]), unit.get("facing")
    if turns := one.counter.angle is not None:
        if (hour := _hour(one, answers)) is None:
            notes.append(Message("import.vassal.askew", {"name": name}))
            return []
        unit["facing"] = hour
    fields = matching.layer_fields(one.counter, answers.get("layers", {}))
    if not _update_strength(unit, fields, notes):
        return []
    defaults = {"formation": FORMATIONS_OF[unit["arm"]][0], "order": "good", "readiness": "fresh"}
    for key in fields.keys() & defaults.keys():
        if (value := fields[key] or defaults[key]) != unit.get(key, defaults[key]):
            unit[key] = value
    formation = unit.get("formation", defaults["formation"])
    if turns and not fields.get("formation") and formation in ("column", "line"):
        # Only a line faces a vertex, and only a column a hexside.
        pointy = bool(one.spot.grid and one.spot.grid.sideways)
        by_facing = "line" if unit["facing"] % 2 != pointy else "column"
        if by_facing != formation and unit.get("order") != "routed":
            formation = unit["formation"] = by_facing
    held: list[str] = unit.get("at", [])
    unmoved = set(hexes) <= set(held) and unit.get("facing") == faced
    if unmoved and formation != "column":
        return held
    if len(held) > len(hexes) and formation in ("line", "skirmish"):
        notes.append(Message("import.vassal.one-hex", {"name": name, "count": len(held)}))
    return hexes


def _update_strength(unit: Json, fields: Json, notes: list[Message]) -> bool:
    """Whether the unit has any increments left."""
    full, left = unit.get("full", unit.get("increments")), fields.get("increments")
    if (
        not fields.keys() & {"losses", "increments"}
        or (left, full, fields.get("losses")) == (None,) * 3
    ):
        return True
    if left is None:
        if full is None:
            raise BadScenario(
                Fault("step.missing-statistic", {"piece": unit["id"], "statistic": "full"})
            )
        left = full - (fields.get("losses") or 0)
    if left < 1:
        notes.append(Message("import.vassal.eliminated", {"name": unit.get("name", unit["id"])}))
    elif left != unit.get("increments"):
        unit |= {"increments": left, "full": full or left}
    return bool(left > 0)


def _reserve_the_misplaced(data: Json, notes: list[Message]) -> None:
    """Put in reserve, with the reason, each piece that cannot stand where its counter does."""
    pieces = {piece["id"]: piece for key in _LISTS for piece in data.get(key, ())}
    while faults := read_draft(data)[1]:
        misplaced = [
            (pieces[name], fault)
            for fault in faults
            for name in fault.data.get("ids", ())[:1]
            if name in pieces and "at" in pieces[name]
        ]
        if not misplaced:
            raise_faults(faults)
        for piece, fault in misplaced:
            if hexes := piece.pop("at", None):
                why = Message(fault.code, fault.data)
                about = {"name": piece.get("name", piece["id"]), "hexes": hexes, "why": why}
                notes.append(Message("import.vassal.misplaced", about))


def _change(before: Json, after: Json) -> Message | None:
    changes = [
        Message(f"bataille.vassal.{key}", {"old": before.get(key), "new": after[key]})
        for key in _SHOWN
        if key in after and after[key] != before.get(key)
    ]
    if "at" in after and not before.get("at"):
        changes[0] = Message("bataille.vassal.placed", changes[0].data)
    about = {"id": after["id"], "name": after.get("name", after["id"]), "changes": changes}
    return Message("import.vassal.changed", about) if changes and "at" in after else None
