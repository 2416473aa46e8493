"""Profiles from wardice's public JSON. What is missing or not modelled is named, never guessed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Json, Message
from chargeline.files.document import Document
from chargeline.files.forms import Form
from chargeline.files.importing.ids import make_id
from chargeline.files.profiles import is_wardice
from chargeline.files.spellings import meaning, slug, squash
from chargeline.files.warmachine.form import PROFILE, WEAPON
from chargeline.warmachine.position import TYPES
from chargeline.warmachine.special_rules import ON_MODELS, ON_WEAPONS

_STATISTICS = {"spd": "speed", "mat": "meleeAttack", "def": "defense", "arm": "armour"}
_TROOPERS = ("unit", "command-attachment", "weapon-attachment", "attachment")
# The data names abilities and does not describe them, so only a name that says it all is mapped.
_EFFECTS = {
    "knockdown": ("on-hit", "knockdown"),
    "sustained-attack": ("on-hit", "sustain"),
    "critical-knockdown": ("on-crit", "knockdown"),
    "critical-armor-piercing": ("on-crit", "armor-piercing"),
    "critical-sustained-attack": ("on-crit", "sustain"),
}
_JOINS = re.compile(r"(?:command-|weapon-)?attachment-(.+)")


def read_wardice(document: Document) -> tuple[Json, list[Message]]:
    """Clean profiles by id, and what the player should know about each."""
    if not is_wardice(document.tree):
        raise BadScenario(Fault("import.not-profiles", file=document.file))
    profiles: Json = {}
    notes: list[Message] = []
    taken: set[str] = set()
    for key, entry in document.tree.items():
        if not isinstance(entry, dict):
            notes.append(Message("import.not-an-entry", {"name": key[:80]}))
            continue
        for draft in _drafts(key, _keyed(entry), taken):
            profiles[draft.key] = draft.finish()
            notes += draft.notes
    return profiles, notes


def _keyed(value: Any) -> Json:
    """A mapping whose keys can be looked up by `_get`. Anything else is an empty one."""
    return {squash(key): item for key, item in value.items()} if isinstance(value, dict) else {}


def _get(entry: Json, key: str) -> Any:
    return entry.get(key.lower())


def _kebab(name: Any) -> str:
    """`soulTaker__3fa1` as `soul-taker`."""
    return slug(re.sub(r"(?<=[a-z\d])(?=[A-Z])", " ", str(name)[:200].split("__")[0]))


def _named(value: Any) -> list[tuple[str, Any]]:
    """The entries of a mapping or of a list."""
    if isinstance(value, dict):
        return list(value.items())
    return [("", item) for item in value] if isinstance(value, list) else []


def _readable(form: Form, key: str, value: Any) -> Any:
    """The value as the form's `key` reads it, or None if it cannot."""
    return None if value is None else form.fields[key].attempt(value)[0]


def _drafts(key: str, entry: Json, taken: set[str]) -> list[_Draft]:
    """An entry's own profile, and then one for each further model or state that it has."""
    name = " ".join(str(_get(entry, "name") or _kebab(key)).split())
    parts = [(_kebab(k), _keyed(part)) for k, part in _named(_get(entry, "profiles"))[:20]]
    parts.sort(key=lambda part: part[0] == "dismounted")
    lead = parts.pop(0)[1] if parts and not _get(entry, "statistics") else {}
    first = _Draft(make_id(_kebab(key), taken), name, _merged(entry, lead))
    drafts = [first]
    for label, part in parts:
        shared = {k: v for k, v in entry.items() if k not in ("grunts", "models", "options")}
        title = f"{name} ({_get(part, 'name') or label})"
        drafts.append(_Draft(make_id(f"{first.key}-{label}", taken), title, _merged(shared, part)))
        if label == "dismounted":
            first.unmodelled.append("dragoon")
        else:
            first.profile.setdefault("members", []).append(drafts[-1].key)
    return drafts


def _merged(entry: Json, part: Json) -> Json:
    merged = {**entry, **part}
    for key in ("abilities", "advantages", "weapons"):
        both = [*_named(entry.get(key)), *_named(part.get(key))]
        merged[key] = [item for _, item in both]
    merged["statistics"] = _keyed(entry.get("statistics")) | _keyed(part.get("statistics"))
    return merged


def _abilities(entry: Json, *keys: str) -> Iterator[tuple[str, bool]]:
    """Each ability, and whether it always holds. A nested list is a choice, or has a condition."""
    for key in keys:
        for _, item in _named(_get(entry, key)):
            for name in item if isinstance(item, list) else [item]:
                if word := _kebab(name):
                    yield word, not isinstance(item, list)


@dataclass
class _Draft:
    key: str
    name: str
    entry: Json
    profile: Json = field(default_factory=dict)
    gaps: list[str] = field(default_factory=list)
    unmodelled: list[str] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    def finish(self) -> Json:
        entry, profile = self.entry, self.profile
        statistics = entry["statistics"]
        self._type(_kebab(_get(entry, "type") or ""))
        self._take("base", _get(entry, "baseSize"))
        weapons = self._weapons(
            entry, self.unmodelled, _readable(PROFILE, "mat", _get(statistics, "meleeAttack"))
        )
        for key, source in _STATISTICS.items():
            self._take(
                key,
                _get(statistics, source),
                needed=key != "mat" or any("mat" not in w for w in weapons),
            )
        if profile["type"] == "warbeast":
            self._take("max-fury", _get(statistics, "fury"))
        self._health(_get(statistics, "health"))
        profile["weapons"] = weapons
        profile["rules"] = self._rules(entry, self.unmodelled, profile)
        profile["options"] = [
            self._option(_keyed(one)) for _, one in _named(_get(entry, "options"))
        ]
        profile["missing"] = [gap for gap in self.gaps if gap in ("base", "boxes")]
        profile["unmodelled"] = list(dict.fromkeys(self.unmodelled))
        if self.gaps:
            self._note("import.gaps", statistics=self.gaps)
        if self.unmodelled:
            self._note("import.unmodelled", abilities=profile["unmodelled"])
        given = {"name": self.name, **{key: value for key, value in profile.items() if value != []}}
        clean: Json = PROFILE.attempt(given)[0]
        return clean

    def _note(self, code: str, **data: Any) -> None:
        self.notes.append(Message(code, {"profile": self.key, "name": self.name, **data}))

    def _take(self, key: str, value: Any, needed: bool = True) -> None:
        if (clean := _readable(PROFILE, key, value)) is not None:
            self.profile[key] = clean
        elif needed:
            self.gaps.append(key)

    def _type(self, kind: str) -> None:
        known = "trooper" if kind in _TROOPERS else meaning(kind, TYPES)
        self.profile["type"] = known or "solo"
        if not known:
            self._note("import.unknown-type", type=kind or "?")
        if kind.endswith("attachment"):
            self.profile["joins"] = ""
        size = _get(self.entry, "grunts") or _get(self.entry, "models")
        if isinstance(size, dict):
            size = next(filter(None, map(_keyed(size).get, ("count", "quantity", "max"))), None)
        self._take("size", size, needed=kind == "unit" and not _get(self.entry, "profiles"))

    def _health(self, health: Any) -> None:
        if not isinstance(health, dict):
            self._take("boxes", health)
            return
        total = _readable(PROFILE, "boxes", _get(_keyed(health), "total"))
        grid = _keyed(_get(_keyed(health), "grid"))
        halves = [grid] if "columns" in grid else [_keyed(half) for half in grid.values()]
        columns = [_keyed(column) for half in halves for _, column in _named(half.get("columns"))]
        heights = [_readable(PROFILE, "boxes", column.get("boxes")) or 0 for column in columns]
        counted = sum(heights) if all(heights) else 0
        drawn = list(map(_column, columns, heights)) if 0 < counted <= 300 else []
        if clean := _readable(PROFILE, "grid", drawn):
            self.profile["grid"] = clean
        else:
            # Two grids, a spiral or a web: the boxes count, and what they cripple does not.
            self._take("boxes", counted or total)
            self.unmodelled.append("damage-grid")
        if counted and total and counted != total:
            self._note("import.grid-total", counted=counted, total=total)

    def _rules(self, entry: Json, unmodelled: list[str], profile: Json) -> list[str]:
        rules = []
        for ability, always in _abilities(entry, "advantages", "abilities"):
            if always and (rule := meaning(ability, tuple(ON_MODELS))):
                rules.append(rule)
            elif (joins := _JOINS.fullmatch(ability)) and "joins" in profile:
                profile["joins"] = joins[1]
            else:
                unmodelled.append(ability)
        return list(dict.fromkeys(rules))

    def _weapons(self, entry: Json, unmodelled: list[str], mat: int | None) -> list[Json]:
        weapons: list[Json] = []
        taken: set[str] = set()
        for _, raw in _named(_get(entry, "weapons")):
            source = _keyed(raw)
            if _kebab(_get(source, "type")) == "ranged":
                # A gun plays no part in a charge, unless it carries a shield.
                guards = ("shield", "buckler")
                unmodelled += [
                    a for a, _ in _abilities(source, "abilities", "qualities") if a in guards
                ]
                continue
            name = " ".join(str(_get(source, "name") or "weapon").split())
            weapon = self._weapon(source, name, unmodelled, mat)
            copies = _placed(weapon, str(_get(source, "location") or "").upper()) if weapon else []
            if copies and sum(one.get("count", 1) for one in [*weapons, *copies]) <= 12:
                suffixes = [one["location"] if len(copies) > 1 else "" for one in copies]
                for one, suffix in zip(copies, suffixes, strict=True):
                    weapons.append({"id": make_id(f"{name} {suffix}", taken), **one})
            else:
                unmodelled.append(slug(name) or "weapon")
        return weapons

    def _weapon(
        self, source: Json, name: str, unmodelled: list[str], mat: int | None
    ) -> Json | None:
        statistics = _keyed(_get(source, "statistics"))
        weapon = {
            "name": name,
            "range": _readable(WEAPON, "range", statistics.get("range")),
            "pow": _readable(WEAPON, "pow", statistics.get("power")),
            "mat": _readable(WEAPON, "mat", _get(statistics, "meleeAttack")),
            "count": _readable(WEAPON, "count", source.get("quantity", 1)),
        }
        self.gaps += [f"{name}: {key}" for key in ("range", "pow", "count") if weapon[key] is None]
        # Left out, these two would take their defaults.
        if weapon["range"] is None or weapon["count"] is None:
            return None
        for ability, always in _abilities(source, "abilities", "qualities"):
            rule = meaning(ability.removeprefix("damage-type-"), tuple(ON_WEAPONS))
            key, word = (
                ("rules", rule)
                if rule
                else _EFFECTS.get(ability.replace("armour", "armor"), ("", None))
            )
            if always and word:
                weapon[key] = [*weapon.get(key, ()), word]
            else:
                unmodelled.append(ability)
        usual = {"mat": mat, "count": 1}
        return {key: value for key, value in weapon.items() if value not in (None, usual.get(key))}

    def _option(self, entry: Json) -> Json:
        unmodelled: list[str] = []
        option = {
            "slot": str(entry.get("slot") or ""),
            "name": str(entry.get("name") or "?"),
            "weapons": self._weapons(entry, unmodelled, self.profile.get("mat")),
            "rules": self._rules(entry, unmodelled, {}),
            "unmodelled": list(dict.fromkeys(unmodelled)),
        }
        return {key: value for key, value in option.items() if value}


def _column(column: Json, height: int) -> str:
    """A column from the top. One that names a box which it lacks is unreadable."""
    systems = {key: str(letter).upper() for key, letter in _named(column.get("systems"))}
    boxes = [systems.pop(str(row), ".") for row in range(1, height + 1)]
    return "?" if systems or any(len(box) != 1 for box in boxes) else "".join(boxes)


def _placed(weapon: Json, location: str) -> list[Json]:
    """A pair at `LR` is two weapons, since each is crippled by itself."""
    if not re.fullmatch("[A-Z]+", location, re.ASCII):
        return [weapon]
    if len(location) == 1:
        return [{**weapon, "location": location}]
    if weapon.get("count") != len(location):
        return [weapon]
    single = {key: value for key, value in weapon.items() if key != "count"}
    return [{**single, "location": letter} for letter in location]
