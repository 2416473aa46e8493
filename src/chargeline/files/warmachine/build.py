"""From a clean Warmachine scenario to its position, with all that is wrong with it."""

from __future__ import annotations

from chargeline.core.data import Json
from chargeline.core.fields import from_entry
from chargeline.core.names import closest, fold
from chargeline.files.document import Place
from chargeline.files.inspection import Inspection, entries
from chargeline.files.spellings import meaning, one_slip_from
from chargeline.files.warmachine.abilities import read_library, spell_names
from chargeline.warmachine.abilities.library import STANDARD, Library
from chargeline.warmachine.position import Circle, Model, Polygon, Position, Terrain
from chargeline.warmachine.table.geometry import is_simple, rectangle
from chargeline.warmachine.table.grid import unmarked
from chargeline.warmachine.table.measuring import overlaps

# Players may use any keyword, but a slip in one of these would make a model living.
_KEYWORDS = ("undead", "construct")
_SHAPES = ("polygon", "circle", "rect")


def build(data: Json, inspection: Inspection) -> Position:
    library = read_library(data, inspection)
    spell_names(data, library, inspection)
    models = []
    for place, entry in entries(data, "models"):
        if inspection.claim(entry["id"], place) and inspection.has(entry, place, "side"):
            entry["side"] = inspection.side(entry["side"])
            _check_model(entry, place, inspection)
            if "at" in entry:
                models.append(entry)
            else:
                inspection.reserves[fold(entry["id"])] = entry["id"]
    _check_templates(data, models, library or STANDARD, inspection)
    terrain = _terrain(data, inspection)
    _check_units(data, inspection)
    _check_battlegroups(data, inspection)
    width, depth = data.get("table", (48, 48))
    position = Position(
        tuple(_model(entry) for entry in models),
        terrain,
        (width, depth),
        data.get("options", {}).get("charge-attacks", "unit"),
        library,
    )
    for found in overlaps(position):
        place = (*inspection.places[fold(found.model)], "at")
        code = "position.overlap" if found.other else "position.off-table"
        ids = [found.model, found.other] if found.other else [found.model]
        inspection.report(
            code, place, id=found.model, other=found.other, depth=found.depth, ids=ids
        )
    return position


def _check_model(entry: Json, place: Place, inspection: Inspection) -> None:
    def report(code: str, *at: str | int, **data: object) -> None:
        inspection.report(code, (*place, *at), id=entry["id"], ids=[entry["id"]], **data)

    if "grid" in entry:
        inspection.within("boxes", sum(map(len, entry["grid"])), (*place, "grid"))
        if not (left := unmarked(entry["grid"])):
            report("position.grid-full", "grid")
        elif entry.get("boxes", left) != left:
            report("position.grid-and-boxes", "boxes", left=left)
    if "at" in entry and "base" not in entry and "base" in entry.get("missing", ()):
        report("position.no-base", "base")
    for i, word in enumerate(keywords := entry.get("keywords", [])):
        keywords[i] = meaning(word, _KEYWORDS) or word
        if keywords[i] not in _KEYWORDS and (meant := one_slip_from(word, _KEYWORDS)):
            report("file.misspelt-value", "keywords", i, word=word, guess=meant)
    weapons = entry.get("weapons", ())
    for key in ("weapons", "guns"):
        count = sum(one.get("count", 1) for one in entry.get(key, ()))
        inspection.within("weapons", count, (*place, key))
    taken: set[str] = set()
    for key in ("weapons", "specials", "guns", "spells"):
        for i, attack in enumerate(entry.get(key, ())):
            if fold(attack["id"]) in taken:
                report("position.repeated-weapon", key, i, "id", weapon=attack["id"])
            taken.add(fold(attack["id"]))
    spelt = {fold(weapon["id"]): weapon["id"] for weapon in weapons}
    for i, special in enumerate(entry.get("specials", ())):
        if found := spelt.get(fold(special["weapon"])):
            special["weapon"] = found
        elif not inspection.is_full:
            near = closest(special["weapon"], spelt.values())
            code = "step.misspelt" if near else "step.unknown"
            report(code, "specials", i, "weapon", kind="weapon", word=special["weapon"], guess=near)


def _check_units(data: Json, inspection: Inspection) -> None:
    firsts: dict[str, Json] = {}
    for place, entry in entries(data, "models"):
        if "unit" in entry and "side" in entry:
            first = firsts.setdefault(fold(entry["unit"]), entry)
            entry["unit"] = first["unit"]
            if first is entry and (other := inspection.places.get(fold(entry["unit"]))):
                inspection.repeated(entry["unit"], (*place, "unit"), other)
            if fold(first["side"]) != fold(entry["side"]):
                ids = [entry["id"], first["id"]]
                inspection.report(
                    "position.split-unit", (*place, "side"), unit=first["unit"], ids=ids
                )


def _check_battlegroups(data: Json, inspection: Inspection) -> None:
    listed = [(place, entry) for place, entry in entries(data, "models") if "side" in entry]
    models = {fold(entry["id"]): entry for _, entry in listed}
    for place, entry in listed:
        if "battlegroup" not in entry or inspection.is_full:
            continue
        word, at = entry["battlegroup"], (*place, "battlegroup")
        if (controller := models.get(fold(word))) is None:
            near = closest(word, (one["id"] for one in models.values()))
            code = "step.misspelt" if near else "step.unknown"
            inspection.report(code, at, kind="id", word=word, guess=near, ids=[entry["id"]])
        elif controller is entry or fold(controller["side"]) != fold(entry["side"]):
            code = "warmachine.file.bad-battlegroup"
            inspection.report(code, at, id=entry["id"], other=word, ids=[entry["id"]])
        else:
            entry["battlegroup"] = controller["id"]


def _check_templates(
    data: Json, models: list[Json], library: Library, inspection: Inspection
) -> None:
    """A template names both a model on the table and an ability, which are given their ids."""
    ids = {fold(model["id"]): model["id"] for model in models}
    for place, entry in entries(data, "terrain"):
        if not (entry.keys() & {"by", "ability"} or entry.get("kind") == "hazard"):
            continue
        if not (inspection.has(entry, place, "by") and inspection.has(entry, place, "ability")):
            continue
        record = library.find(entry["ability"])
        for key, kind, found, known in (
            ("by", "id", ids.get(fold(entry["by"])), list(ids.values())),
            ("ability", "ability", record and record.id, library.ids),
        ):
            if found:
                entry[key] = found
            else:
                near = closest(entry[key], known)
                code = "step.misspelt" if near else "step.unknown"
                inspection.report(code, (*place, key), kind=kind, word=entry[key], guess=near)


def _model(entry: Json) -> Model:
    kind = entry.get("type", "solo")
    one_box = kind in ("solo", "trooper") and "boxes" not in entry.get("missing", ())
    unstated = {key for key in ("type", "base", "weapons", "max-fury") if key not in entry}
    if any("range" not in weapon for weapon in entry.get("weapons", ())):
        unstated.add("range")
    boxes = entry.get("boxes", 1 if one_box else None)
    return from_entry(
        Model,
        entry,
        at=(float(entry["at"][0]), float(entry["at"][1])),
        type="trooper" if kind == "solo" and "unit" in entry else kind,
        boxes=unmarked(entry["grid"]) if "grid" in entry else boxes,
        rules=frozenset([*entry.get("rules", ()), *["dragoon"] * ("dismounted" in entry)]),
        unstated=frozenset(unstated),
    )


def _terrain(data: Json, inspection: Inspection) -> tuple[Terrain, ...]:
    listed = list(entries(data, "terrain"))
    vertices = sum(len(entry.get("polygon", ())) + 4 * ("rect" in entry) for _, entry in listed)
    if not inspection.within("all-vertices", vertices, ("terrain",)):
        return ()
    pieces = []
    for place, entry in listed:
        free = inspection.claim(entry["id"], place)
        if (shape := _shape(entry, place, inspection)) and free:
            given = {key: entry[key] for key in ("name", "height", "by", "ability") if key in entry}
            pieces.append(Terrain(entry["id"], entry["kind"], shape, **given))
    return tuple(pieces)


def _shape(entry: Json, place: Place, inspection: Inspection) -> Circle | Polygon | None:
    about = {"id": entry["id"], "ids": [entry["id"]]}
    if sum(key in entry for key in _SHAPES) != 1:
        inspection.report("position.one-shape", place, **about)
        return None
    if circle := entry.get("circle"):
        return Circle(tuple(circle["at"]), circle["diameter"] / 2)
    if rect := entry.get("rect"):
        return rectangle(tuple(rect["at"]), tuple(rect["size"]), rect.get("angle", 0))
    given = [(float(x), float(y)) for x, y in entry["polygon"]]
    # People often close an outline by repeating its first point.
    points = tuple(point for i, point in enumerate(given) if point != given[(i + 1) % len(given)])
    if not is_simple(points):
        inspection.report("position.bad-polygon", (*place, "polygon"), **about)
        return None
    return Polygon(points)
