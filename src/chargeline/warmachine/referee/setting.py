"""The step `set ID FIELD VALUE`, with the file's field names."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from string import ascii_uppercase
from typing import Any

from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import within_limit
from chargeline.core.names import fold, unknown
from chargeline.core.steps import Step, number, whole
from chargeline.warmachine.melee import grid
from chargeline.warmachine.position import (
    EFFECTS,
    HEIGHTS,
    MODEL_RULES,
    STATUSES,
    TYPES,
    WEAPON_RULES,
    Model,
    Point,
)
from chargeline.warmachine.referee.desk import Desk
from chargeline.warmachine.referee.placing import set_down

Reader = Callable[[str], Any]
# The fields whose values are words of the catalogue.
_TERMS = ("type", "rules", "status", "on-hit", "on-crit")


def _bad(value: str, wanted: str) -> BadScenario:
    return BadScenario(Fault("warmachine.outside.bad-value", {"value": value, "wanted": wanted}))


def _count(limit: str | None, least: int, text: str) -> int:
    value = whole(text)
    if value < least:
        raise _bad(text, "positive" if least else "not-negative")
    if limit:
        within_limit(limit, value)
    return value


def _length(limit: str, text: str) -> float:
    value = number(text)
    if value < 0:
        raise _bad(text, "not-negative")
    within_limit(limit, value)
    return value


def _mod(limit: str, read: Reader, text: str) -> Any:
    within_limit(limit, abs(read(text)))
    return read(text)


def _items(text: str) -> list[str]:
    """A list as `[a, b]`, `a,b` or `a b`. `[]` and `none` are empty."""
    return [] if fold(text) == "none" else re.findall(r"""[^\s,、\[\]"']+""", text)


def _one_of(known: Collection[str], text: str) -> str:
    for word in known:
        if fold(word) == fold(text).replace("_", "-").replace(" ", "-"):
            return word
    raise unknown(text, known, "value")


def _some_of(known: Collection[str], text: str) -> frozenset[str]:
    return frozenset(_one_of(known, item) for item in _items(text))


def _effects(text: str) -> tuple[str, ...]:
    return tuple(effect for effect in EFFECTS if effect in _some_of(EFFECTS, text))


def _point(text: str) -> Point:
    if len(_items(text)) != 2:
        raise _bad(text, "point")
    x, y = map(number, _items(text))
    return x, y


def _base(text: str) -> int:
    return int(_one_of([str(base) for base in HEIGHTS], fold(text).removesuffix("mm").strip()))


def _grid(text: str) -> tuple[str, ...]:
    columns = tuple(_items(text))
    if len(columns) != grid.COLUMNS or not all(map(grid.is_column, columns)):
        raise _bad(text, "columns")
    if not grid.unmarked(columns):
        raise _bad(text, "unmarked-box")
    within_limit("boxes", sum(map(len, columns)))
    return columns


_STATISTIC = partial(_count, None, 0)
_POINTS = partial(_count, "points", 0)
_ROLL_MODS: dict[str, Reader] = {
    "mods.attack": whole,
    "mods.damage": whole,
    "mods.attack-dice": partial(_mod, "dice", whole),
    "mods.damage-dice": partial(_mod, "dice", whole),
}
_MODEL_FIELDS: dict[str, Reader] = {
    "type": partial(_one_of, TYPES),
    "at": _point,
    "base": _base,
    "spd": partial(_length, "spd"),
    "mat": _STATISTIC,
    "def": _STATISTIC,
    "arm": _STATISTIC,
    "boxes": partial(_count, "boxes", 1),
    "grid": _grid,
    "focus": _POINTS,
    "fury": _POINTS,
    "max-fury": _POINTS,
    "tokens": _POINTS,
    "rules": partial(_some_of, MODEL_RULES),
    "status": partial(_some_of, STATUSES),
    "crippled": partial(_some_of, tuple(ascii_uppercase)),
    "mods.spd": partial(_mod, "spd", number),
    "mods.def": whole,
    "mods.arm": whole,
    **_ROLL_MODS,
}
_WEAPON_FIELDS: dict[str, Reader] = {
    "range": partial(_length, "table"),
    "pow": _STATISTIC,
    "mat": _STATISTIC,
    "location": partial(_one_of, tuple(ascii_uppercase)),
    "rules": partial(_some_of, WEAPON_RULES),
    "on-hit": _effects,
    "on-crit": _effects,
    **_ROLL_MODS,
}


def set_field(desk: Desk, step: Step) -> None:
    model = desk.living(step.words[0])
    fields = _fields(model)
    field = next((name for name in fields if fold(name) == fold(step.words[1])), None)
    if field is None:
        raise unknown(step.words[1], fields, "field")
    value = fields[field](" ".join(step.words[2:]))
    changed = _changed(model, field, value)
    code = "warmachine.outside.set"
    if value in (frozenset(), ()):
        code = "warmachine.outside.cleared"
    elif field.endswith(_TERMS):
        code = "warmachine.outside.set-terms"
    desk.say(None, code, model=model.id, field=field, value=value)
    if field in ("at", "base"):
        set_down(desk, changed)
    else:
        desk.put(changed)


def _fields(model: Model) -> dict[str, Reader]:
    fields = dict(_MODEL_FIELDS)
    for weapon in model.weapons:
        fields |= {f"weapons.{weapon.id}.{name}": read for name, read in _WEAPON_FIELDS.items()}
    if model.aura:
        fields["aura.range"] = partial(_length, "table")
        fields |= {f"aura.{key}": read for key, read in _MODEL_FIELDS.items() if "mods." in key}
    return fields


def _changed(model: Model, field: str, value: Any) -> Model:
    if field == "grid":
        return replace(model, grid=value, boxes=grid.unmarked(value))
    if field == "boxes" and model.grid:
        raise BadScenario(Fault("warmachine.outside.has-grid", {"model": model.id}))
    for i, weapon in enumerate(model.weapons):
        name = field.removeprefix(f"weapons.{weapon.id}.")
        if name != field and name in _WEAPON_FIELDS:
            weapons = (*model.weapons[:i], _with(weapon, name, value), *model.weapons[i + 1 :])
            return replace(model, weapons=weapons)
    changed: Model = _with(model, field, value)
    return changed


def _with(holder: Any, path: str, value: Any) -> Any:
    """A copy of a dataclass, with the value at a dotted path of the file's field names."""
    key, _, rest = path.partition(".")
    name = "defense" if key == "def" else key.replace("-", "_")
    return replace(holder, **{name: _with(getattr(holder, name), rest, value) if rest else value})
