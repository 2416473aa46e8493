"""A file's cards as profiles: one for each kind of model on a card."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from chargeline.core.data import Json
from chargeline.core.fields import declared
from chargeline.core.rulings import Message
from chargeline.files.spellings import make_id, meaning, slug
from chargeline.files.warmachine.schema import Adds, Profile
from chargeline.files.warmachine.wardice.equipment import NO_DAMAGE, Equipment
from chargeline.files.warmachine.wardice.raw import as_id, items, keyed, name_of, readable, values
from chargeline.warmachine.position import TYPES, Dismounted

_STATISTICS = {
    "spd": "speed", "mat": "meleeattack", "rat": "rangedattack", "aat": "arcaneattack",
    "def": "defense", "arm": "armour", "ctrl": "controlrange",
}  # fmt: skip
_RULE_LISTS = ("advantages", "abilities", "spells", "animus", "feat", "feats")
# The army's own rules, which its leaders' cards do not repeat.
_ELDRITCH_LEADER = ("hunger", "shadowShift3")
_STATES = ("mounted", "dismounted")
_ON_FOOT = [one.key for one in declared(Dismounted)]
# An option's figure up to this is added to a statistic. A larger one takes its place.
_LARGEST_ADJUSTMENT = 4
_MOST_PARTS = 20


@dataclass
class Cards:
    """Clean profiles by key, and what the player should know about each.

    `spells` are the entries of wardice's file of spells, by id.
    """

    spells: Json = field(default_factory=dict)
    profiles: Json = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)
    _taken: set[str] = field(default_factory=set)
    _seen: set[str] = field(default_factory=set)

    def read(self, tree: Json, wanted: Callable[[str, Json], bool] | None = None) -> None:
        for key, raw in tree.items():
            if not isinstance(raw, dict):
                self.notes.append(Message("import.not-an-entry", {"name": key[:80]}))
            elif wanted is None or wanted(key, raw):
                entry = keyed(raw)
                # Each army's file repeats the mercenaries that it may take.
                same = repr({**entry, "faction": None, "armies": None})
                if same not in self._seen:
                    self._seen.add(same)
                    self._add_card(
                        slug(re.sub(r"(?<=[a-z\d])(?=[A-Z])", " ", key[:200].split("__")[0])), entry
                    )

    def _add_card(self, stem: str, entry: Json) -> None:
        name = name_of(entry, stem)
        (label, first), *others = _parts(entry)
        key = self._add(stem, name, first, label)
        card = self.profiles[key]
        if (points := readable(Profile, "points", entry.get("points"))) is not None:
            card["points"] = points
        for label, part in others:
            member = self._add(f"{key}-{label}", f"{name} ({name_of(part, label)})", part, label)
            if "dismounted" in label:
                on_foot = self.profiles[member]
                card["dismounted"] = deepcopy({k: on_foot[k] for k in _ON_FOOT if k in on_foot})
                if left := [*card.get("unmodelled", ()), *on_foot.get("unmodelled", ())]:
                    card["unmodelled"] = list(dict.fromkeys(left))
            else:
                card.setdefault("members", []).append(member)
        options = [self._option(key, entry, keyed(one)) for one in values(entry, "options")]
        if options and "defense" not in card.get("keywords", ()):
            card["options"] = options[:200]
            if not card["weapons"]:
                # Until its options are chosen, its weapons are unknown rather than none.
                del card["weapons"]
        if card.get("unmodelled"):
            about = {"profile": key, "name": name, "abilities": card["unmodelled"]}
            self.notes.append(Message("import.unmodelled", about))

    def _add(self, stem: str, name: str, part: Json, label: str) -> str:
        key = make_id(stem, self._taken)

        def note(code: str, **data: Any) -> None:
            self.notes.append(Message(code, {"profile": key, "name": name, **data}))

        self.profiles[key] = _profile(name, part, label, self.spells, note)
        return key

    def _option(self, key: str, card: Json, entry: Json) -> Json:
        profile, name = self.profiles[key], name_of(entry, "?")
        fitted = Equipment(self.spells, *map(profile.get, ("mat", "rat", "ctrl")))
        fitted.read(entry)
        option = {"slot": str(entry.get("slot") or ""), "name": name, **fitted.fields()}
        for source, figure in keyed(entry.get("statadjustments")).items():
            statistic = next((k for k, v in _STATISTICS.items() if v == source), "")
            figure = readable(Adds, statistic, figure) if statistic in profile else None
            if figure is not None:
                replaces = figure > _LARGEST_ADJUSTMENT
                added = figure - int(profile[statistic]) * replaces
                option.setdefault("adds", {})[statistic] = added
            elif source != "threshold":
                option["unmodelled"].append(f"{name}: {source}")
        if "defense" not in profile.get("keywords", ()):
            for model in list(map(keyed, values(entry, "models")))[:_MOST_PARTS]:
                part = _card_fields(card) | model | {"size": 1}
                title = f"{profile['name']} ({name_of(model, name)})"
                option.setdefault("members", []).append(self._add(f"{key}-{name}", title, part, ""))
        option["points"] = readable(Profile, "points", entry.get("cost"))
        return {key: value for key, value in option.items() if value or value == 0}


def _card_fields(entry: Json) -> Json:
    return {key: entry[key] for key in ("type", "keywords", "basesize") if key in entry}


def _parts(entry: Json) -> list[tuple[str, Json]]:
    """Each model of a card, or each state of a dragoon, as a whole entry. The first is the card."""
    statistics = keyed(entry.get("statistics"))
    if statistics.keys() & set(_STATES):
        weapons = keyed(entry.get("weapons"))
        if weapons.keys() & set(_STATES):
            entry = {**entry, "weapons": None}
        states = {s: {"statistics": statistics.get(s), "weapons": weapons.get(s)} for s in _STATES}
        entry, statistics = {**entry, "profiles": states}, {}
    listed = [pair for key in ("profiles", "models", "grunts") for pair in items(entry.get(key))]
    parts = [(as_id(k or keyed(part).get("name")), keyed(part)) for k, part in listed[:_MOST_PARTS]]
    parts = [(label, part) for label, part in parts if part]
    if not statistics:
        parts.sort(key=lambda pair: "officer" not in pair[0])
    counts = (entry.get("grunts"), entry.get("models"), *keyed(entry.get("grunts")).values())
    size = next(filter(None, (readable(Profile, "size", count) for count in counts)), None)
    is_unit = as_id(entry.get("type")) == "unit"
    if not parts:
        return [("", {**entry, "size": size if is_unit or size else 1})]
    wholes = []
    for i, (label, part) in enumerate(parts):
        whole = _card_fields(entry) | part
        for key in _RULE_LISTS:
            shared = list(values(entry, key))
            if statistics:
                # The card repeats its first model, and only what no model has is common to all.
                shared = [a for a in shared if not any(a in values(one, key) for _, one in parts)]
            whole[key] = [*shared, *values(part, key)]
        inherits = not statistics or (i == 0 and "weapons" not in part)
        whole["weapons"] = [
            *(values(entry, "weapons") if inherits else ()),
            *values(part, "weapons"),
        ]
        common = {key: value for key, value in statistics.items() if i == 0 or key != "health"}
        whole["statistics"] = keyed(part.get("statistics")) or common
        if i == 0:
            whole["statistics"] = common | whole["statistics"]
        if "dismounted" in label and "basesize" not in part:
            whole.pop("basesize", None)
        several = is_unit and _may_be_several(entry, parts, i)
        whole["size"] = part.get("quantity", part.get("count", size if several else 1))
        wholes.append((label, whole))
    return sorted(wholes, key=lambda pair: ("dismounted" in pair[0], pair[1]["size"] is None))


def _may_be_several(entry: Json, parts: list[tuple[str, Json]], i: int) -> bool:
    """Whether a unit may have more than one of a model. The data never says how many."""
    label = parts[i][0]
    if "grunt" in label:
        return True
    if label.endswith("-1") or "standard" in label:
        return False
    is_character = str(entry.get("fieldallowance", "c")).lower().endswith("c")
    numbered = any(other.endswith("-1") for other, _ in parts)
    return numbered or (not is_character and i == len(parts) - 1)


def _profile(name: str, part: Json, label: str, spells: Json, note: Callable[..., None]) -> Json:
    statistics, kind = keyed(part.get("statistics")), as_id(part.get("type"))
    known = "trooper" if kind == "unit" or kind.endswith("attachment") else meaning(kind, TYPES)
    keywords = [word for one in values(part, "keywords") if (word := slug(str(one)[:200]))]
    if kind == "defense":
        return {"name": name, "type": "structure", "keywords": ["defense"], "missing": ["base"]}
    given = {
        "name": name,
        "type": known or "solo",
        "keywords": keywords,
        "base": part.get("basesize"),
        **{key: statistics.get(source) for key, source in _STATISTICS.items()},
        "size": part["size"] if known == "trooper" else None,
    }
    profile = {key: readable(Profile, key, value) for key, value in given.items()}
    carried = Equipment(spells, profile["mat"], profile["rat"], profile["ctrl"])
    # The older files have these among a card's keywords, and not among its advantages.
    implied = [word for word in keywords if word in ("cavalry", "construct", "undead")]
    implied += ["cavalry"] * (label == "mounted")
    if "dismounted" in label:
        implied = [word for word in implied if word != "cavalry"]
    if "eldritch" in keywords and known in ("warcaster", "warlock"):
        implied += _ELDRITCH_LEADER
    carried.read({**part, "advantages": [*values(part, "advantages"), *implied]})
    if not known:
        note("import.unknown-type", type=kind or "?")
        carried.unmodelled += [kind] if kind else []
    profile |= _points(known, statistics, [*carried.rules, *carried.unmodelled])
    profile |= _health(statistics.get("health"), known, carried.unmodelled, note)
    profile |= carried.fields()
    if idle := [gun["name"] for gun in profile["guns"] if NO_DAMAGE in gun.get("rules", ())]:
        note("import.no-damage", weapons=idle)
    if kind.endswith("attachment"):
        profile["joins"] = carried.joins
    profile = {k: v for k, v in profile.items() if v not in (None, []) or k == "weapons"}
    needed = ["base", "spd", "def", "arm", "grid" if "grid" in profile else "boxes"]
    needed += ["mat"] * any("mat" not in weapon for weapon in profile["weapons"])
    needed += ["size"] * (known == "trooper")
    if gaps := [*(key for key in needed if key not in profile), *carried.gaps]:
        note("import.gaps", statistics=gaps)
    if missing := [key for key in ("base", "boxes") if key in gaps]:
        profile["missing"] = missing
    return profile


def _points(kind: str | None, statistics: Json, abilities: list[str]) -> Json:
    arcana = statistics.get("arcana") or statistics.get("focus") or statistics.get("fury")
    if kind == "warcaster" or any(name.startswith("journeyman") for name in abilities):
        return {"max-focus": readable(Profile, "max-focus", arcana)}
    if kind in ("warlock", "warbeast") or "lesser-warlock" in abilities:
        return {"max-fury": readable(Profile, "max-fury", arcana)}
    return {}


def _health(
    health: Any, kind: str | None, unmodelled: list[str], note: Callable[..., None]
) -> Json:
    if not isinstance(health, dict):
        return {"boxes": readable(Profile, "boxes", health)}
    total = readable(Profile, "boxes", keyed(health).get("total"))
    grid = keyed(keyed(health).get("grid"))
    halves = [grid] if "columns" in grid else list(map(keyed, grid.values()))
    columns = [keyed(column) for half in halves for column in values(half, "columns")]
    heights = [readable(Profile, "boxes", column.get("boxes")) or 0 for column in columns]
    counted = sum(heights) if all(heights) else 0
    if counted and total and counted != total:
        note("import.grid-total", counted=counted, total=total)
    drawn = readable(Profile, "grid", list(_columns(columns, heights)) if counted <= 300 else None)
    if not (counted and drawn):
        # A web, or a grid that cannot be read: the boxes count, and what they cripple does not.
        unmodelled.append("damage-grid")
        return {"boxes": readable(Profile, "boxes", counted or total)}
    if kind != "warbeast" and not "".join(drawn).strip("."):
        note("import.no-systems")
        unmodelled.append("damage-grid")
    return {"grid": drawn}


def _columns(columns: list[Json], heights: list[int]) -> Iterator[str]:
    """Each from the top. One that names a box which it lacks is unreadable."""
    for column, height in zip(columns[:12], heights, strict=False):
        systems = {key: str(letter).upper() for key, letter in items(column.get("systems"))}
        boxes = [systems.pop(str(row), ".") for row in range(1, height + 1)]
        yield "?" if systems or any(len(box) != 1 for box in boxes) else "".join(boxes)
