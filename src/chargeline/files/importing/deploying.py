"""An army list's cards as models, set out along one edge of the table."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from chargeline.core.limits import within_limit
from chargeline.core.names import fold
from chargeline.core.rulings import Json, Message
from chargeline.files.importing.army_list import ArmyList, Card
from chargeline.files.importing.ids import make_id
from chargeline.files.profiles import Profiles
from chargeline.files.scenario import Scenario
from chargeline.files.spellings import squash
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.measuring import overlap

_GAP = 0.5
_MARGIN = 1.0


def deploy(
    army: ArmyList, profiles: Profiles, table: Scenario, side: str, edge: str | None
) -> tuple[Json, list[Message]]:
    """`table` with the army on it. With no `edge`, the army takes the emptier one."""
    data = table.to_json()
    muster = _Muster(army, profiles, data, side)
    for card in army.cards:
        muster.add(card)
    position: Position = table.position
    if edge is None:
        low = sum(model.at[1] < position.table[1] / 2 for model in position.models)
        edge = "top" if low * 2 > len(position.models) else "bottom"
    notes = sorted(army.notes, key=lambda note: note.data["line"]) + muster.notes
    placeable = [[m for m in group if muster.base(m)] for group in muster.groups]
    for model, base, x, y in _rows(placeable, muster, position.table[0]):
        for inward in range(int(position.table[1])):
            at = (
                round(x, 2),
                round(y + inward if edge == "bottom" else position.table[1] - y - inward, 2),
            )
            standing = Model(model["id"], side, at, base=base)
            if overlap(position, standing, slack=0) is None:
                model["at"] = list(at)
                position = replace(position, models=(*position.models, standing))
                break
    models = [model for group in muster.groups for model in group]
    if waiting := [model["id"] for model in models if "at" not in model]:
        notes.append(Message("import.reserves", {"ids": waiting}))
    data["models"] = [*data.get("models", ()), *models]
    if army.title:
        data.setdefault("title", army.title)
    return data, notes


class _Muster:
    """Models in groups that stand together: a unit with its attachments, or one model."""

    def __init__(self, army: ArmyList, profiles: Profiles, data: Json, side: str) -> None:
        self._army, self._profiles, self._side = army, profiles, side
        self._used: Json = data.setdefault("profiles", {})
        present = [*data.get("models", ()), *data.get("terrain", ())]
        self._taken = {
            fold(entry[key]) for entry in present for key in ("id", "unit") if key in entry
        }
        self._count = len(data.get("models", ()))
        self._keys: dict[str, str] = {}
        self._units: list[tuple[str, str, list[Json]]] = []
        self.groups: list[list[Json]] = []
        self.notes: list[Message] = []

    def base(self, model: Json) -> int | None:
        profile = self._used[model["profile"]]
        base: int | None = profile.get("base", None if "base" in profile.get("missing", ()) else 30)
        return base

    def add(self, card: Card) -> None:
        if card.profile is None:
            for line, slot, name in card.options:
                self._army.note("import.unmatched", line, name=f"{slot} - {name}")
            return
        profile = self._profiles.profiles[card.profile]
        members = [self._profiles.key(name) for name in profile.get("members", ())]
        for name in [
            n for n, key in zip(profile.get("members", ()), members, strict=True) if not key
        ]:
            self._army.note("import.unmatched", card.line, name=name)
        sizes = [
            (k, self._profiles.profiles[k].get("size", 1)) for k in [card.profile, *members] if k
        ]
        total = sum(size for _, size in sizes)
        self._count += total
        within_limit("pieces", self._count)
        unit, group = self._group(card, profile, total)
        stem = unit if unit and "joins" not in profile else card.name
        keys = [key for key, size in sizes for _ in range(size)]
        for number, key in enumerate(keys, 1):
            name = make_id(f"{stem} {number}" if total > 1 or stem == unit else stem, self._taken)
            model = {"id": name, "side": self._side, "profile": self._use(key)}
            if total == 1 and name == make_id(card.name, set()):
                # A second copy keeps to its id, so that rulings tell the two apart.
                model["name"] = card.name
            group.append({**model, "unit": unit} if unit else model)
        self._fit(group[-len(keys)], card, profile)

    def _group(self, card: Card, profile: Json, total: int) -> tuple[str | None, list[Json]]:
        if "joins" in profile:
            for key, unit, group in reversed(self._units):
                if squash(profile["joins"]) in squash(key):
                    return unit, group
            self._army.note("import.no-unit", card.line, name=card.name)
        self.groups.append([])
        if "joins" in profile or (total == 1 and profile.get("type") != "trooper"):
            return None, self.groups[-1]
        if total == 1 and "size" not in profile:
            self._army.note("import.no-size", card.line, name=card.name)
        unit = make_id(card.name, self._taken)
        self._units.append((f"{card.profile} {card.name}", unit, self.groups[-1]))
        return unit, self.groups[-1]

    def _use(self, key: str) -> str:
        """The profile's key in the scenario, which may have another of that name already."""
        if key not in self._keys:
            listed = self._profiles.profiles[key]
            profile = {k: v for k, v in listed.items() if k not in ("options", "members", "joins")}
            clash = self._used.get(key, profile) != profile
            self._keys[key] = make_id(key, set(map(fold, self._used))) if clash else key
            self._used[self._keys[key]] = profile
            about = {"profile": key, "name": profile.get("name", key)}
            unknown = [k for k in ("spd", "def", "arm") if k not in profile]
            if gaps := [*(k for k in profile.get("missing", ()) if k not in profile), *unknown]:
                self.notes.append(Message("import.gaps", {**about, "statistics": gaps}))
            if abilities := profile.get("unmodelled"):
                self.notes.append(Message("import.unmodelled", {**about, "abilities": abilities}))
        return self._keys[key]

    def _fit(self, model: Json, card: Card, profile: Json) -> None:
        """Give a warjack its options. One that is not known is named on the model."""
        offered = profile.get("options", ())
        slots = {squash(one["slot"]): one["slot"] for one in offered if "slot" in one}
        for line, slot, name in card.options:
            alike = [one for one in offered if squash(one["name"]) == squash(name)]
            fitting = [one for one in alike if squash(one.get("slot", slot)) == squash(slot)]
            if not (chosen := fitting or (alike if len(alike) == 1 else [])):
                self._army.note("import.unmatched-option", line, name=name, card=card.name)
            option: Json = chosen[0] if chosen else {"unmodelled": [name]}
            slots.pop(squash(option.get("slot", slot)), None)
            for key in ("weapons", "rules", "unmodelled"):
                if key in option:
                    model[key] = {**profile, **model}.get(key, []) + option[key]
        if "weapons" in model:
            taken: set[str] = set()
            model["weapons"] = [
                {**one, "id": make_id(one["id"], taken)} for one in model["weapons"]
            ]
        if slots:
            self._army.note(
                "import.empty-slots", card.line, name=card.name, slots=list(slots.values())
            )


def _rows(
    groups: list[list[Json]], muster: _Muster, width: float
) -> Iterator[tuple[Json, int, float, float]]:
    """Each model with its base, its x, and its distance from the edge. Rows are centred."""
    rows: list[list[tuple[Json, int]]] = [[]]

    def span(row: list[tuple[Json, int]]) -> float:
        return sum(base / 25.4 + _GAP for _, base in row)

    for group in groups:
        based = [(model, muster.base(model) or 30) for model in group]
        for i, model in enumerate(based):
            # A unit starts a new row rather than be split.
            if rows[-1] and span(rows[-1] + (based if i == 0 else [model])) > width - 2 * _MARGIN:
                rows.append([])
            rows[-1].append(model)
    y = _MARGIN
    for row in filter(None, rows):
        x, depth = (width - span(row) + _GAP) / 2, max(base for _, base in row) / 25.4
        for entry, base in row:
            yield entry, base, x + base / 50.8, y + depth / 2
            x += base / 25.4 + _GAP
        y += depth + _GAP
