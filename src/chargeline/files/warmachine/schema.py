"""The keys of a Warmachine scenario."""

# pydantic copies a mutable default, which ruff cannot know.
# ruff: noqa: RUF012
from typing import Annotated, Any

from pydantic import Field

from chargeline.core.fields import Record
from chargeline.files.common import GameRecord, Heading, ProfileName, ProfilesOf
from chargeline.files.validation import Entry, Lazy, entry, listed
from chargeline.files.values import (
    BETWEEN_NUMBERS,
    COMMAS,
    DEGREES,
    INCHES,
    Id,
    Modifier,
    Text,
    choice,
    declared_types,
    number,
    type_of,
    whole,
)
from chargeline.files.warmachine.abilities import Abilities
from chargeline.warmachine import position

_FURTHEST = position.FURTHEST
_Length = Annotated[float, number(0.0001, _FURTHEST, unit=INCHES)]
_PAIR = listed(BETWEEN_NUMBERS, length=2)
_Point = Annotated[list[Annotated[float, number(-_FURTHEST, _FURTHEST, unit=INCHES)]], _PAIR]
_Members = Annotated[list[ProfileName], listed(), Field(description="Its other models' profiles.")]
_MODEL = declared_types(position.Model) | {
    "missing": Annotated[
        list[Annotated[str, choice("base", "boxes")]],
        listed(COMMAS),
        Field(description="Statistics that are unknown, and take no default."),
    ]
}
_FITTED = ("name", "weapons", "specials", "guns", "spells", "rules", "unmodelled")
_ADDED_TO = ("spd", "mat", "rat", "aat", "def", "arm", "ctrl")

Weapon, Gun, Spell = (
    type_of(Record(one)) for one in (position.Weapon, position.Gun, position.Spell)
)
Model: Any = entry("Model", {**_MODEL, "profile": ProfileName}, "id")
Adds: Any = entry("Adds", dict.fromkeys(_ADDED_TO, Modifier))
_Option: Any = entry(
    "Option",
    {
        "slot": Text,
        **{key: _MODEL[key] for key in _FITTED},
        "adds": Adds,
        "members": _Members,
        "points": Annotated[int, whole()],
    },
    "name",
)
_FOR_ARMY_LISTS = {
    "size": Annotated[int, whole(1, limit="pieces"), Field(description="How many models it has.")],
    "members": _Members,
    "points": Annotated[int, whole(), Field(description="Tells it from a card of the same name.")],
    "joins": Annotated[Text, Field(description="The unit that it is attached to.")],
    "options": Annotated[list[_Option], listed(), Field(description="What it may be fitted with.")],
}
Profile: Any = entry(
    "Profile",
    {key: kind for key, kind in _MODEL.items() if key not in ("id", "unit", "at")}
    | _FOR_ARMY_LISTS,
)


class Circle(Entry):
    at: _Point
    diameter: _Length


class Rectangle(Entry):
    at: _Point
    size: Annotated[list[_Length], _PAIR]
    angle: Annotated[float, number(-3600, 3600, unit=DEGREES)] = 0


class Terrain(Entry):
    id: Id
    name: Text = ""
    kind: Annotated[str, choice(*position.TEMPLATE_KINDS)]
    by: Id | None = Field(None, description="For a template: the model that put it down.")
    ability: Id | None = Field(None, description="For a template: the ability that made it.")
    height: Annotated[float, number(0, _FURTHEST, unit=INCHES)] | None = None
    polygon: Annotated[list[_Point], listed(limit="vertices")] | None = None
    circle: Circle | None = None
    rect: Rectangle | None = None


class TableOptions(Entry):
    charge_attacks: Annotated[str, choice("unit", "model")] = "unit"


class _Table(Entry):
    profiles: ProfilesOf[Lazy[Profile]] = Field(
        {}, description="Statistics that pieces share, by name."
    )
    table: Annotated[list[Annotated[float, number(1, 240, unit=INCHES, limit="table")]], _PAIR] = [
        48,
        48,
    ]
    options: TableOptions | None = None
    abilities: Abilities = Field({}, description="The players' own, by name. Under `file`, more.")
    models: Annotated[list[Model | None], listed(limit="pieces")] = []
    terrain: Annotated[list[Lazy[Terrain] | None], listed(limit="terrain")] = []


class Scenario(GameRecord, _Table, Heading):
    """A Warmachine scenario."""


PIECES: dict[str, Any] = {"models": Model}
