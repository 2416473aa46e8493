"""A Warmachine table: its models and terrain. A statistic that the file lacks is None."""

# `declare` makes a dataclass field, which ruff cannot know.
# ruff: noqa: RUF009
from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import Any, ClassVar, Literal

from chargeline.core.copying import replace
from chargeline.core.fields import Name, Notation, Number, Record, Several, Word, bad, declare
from chargeline.core.limits import within_limit
from chargeline.core.names import fold, unknown

Point = tuple[float, float]

# W1.1: a base's width in millimetres, and the model's height in inches.
HEIGHTS = {30: 1.75, 40: 2.25, 50: 2.75, 80: 3.25, 120: 5.0}
TYPES = (
    "solo", "trooper", "warcaster", "warlock", "warjack", "warbeast", "monstrosity",
    "battle-engine", "structure",
)  # fmt: skip
STATUSES = (
    "knocked-down", "stationary", "forfeit-action", "forfeit-movement", "activated",
    "must-charge", "cannot-charge", "out-of-control", "no-transfer", "aimed",
)  # fmt: skip
EFFECTS = ("knockdown", "stationary", "extra-die", "armor-piercing", "sustain")
TERRAIN_KINDS = ("rough", "rubble", "water", "forest", "cloud", "obstacle", "obstruction", "hill")
# A template may also be open ground, which does only what its ability says.
TEMPLATE_KINDS = (*TERRAIN_KINDS, "hazard")
# Terrain may lie off the table, but not so far that lengths lose their precision.
FURTHEST = 10_000


def _read_letter(text: str) -> str:
    if not re.fullmatch("[A-Za-z]", text):
        raise bad("file.bad-letter", word=text[:80])
    return text.upper()


def _read_column(text: str) -> str:
    # An editor makes one character of three full stops.
    column = re.sub("[。・]", ".", text.replace("…", "...").replace("‥", "..").replace("×", "x"))
    within_limit("boxes", len(column))
    # A marked `X` system could not be told from a marked plain box.
    if not re.fullmatch("[.A-WYZa-z]*", column):
        raise bad("file.bad-column", word=column[:80])
    return column


def _read_rate_of_fire(text: str) -> int | str:
    rate = re.sub("^1d", "d", text.lower().replace(" ", ""))
    if not re.fullmatch(r"[1-9]\d{0,8}|2?d[36](\+[1-9])?", rate, re.ASCII):
        raise bad("warmachine.file.bad-rof", word=text[:80])
    if not rate.isdigit():
        return rate
    within_limit("weapons", int(rate))
    return int(rate)


POINT = Several(Number(-FURTHEST, FURTHEST, whole=False, unit="inches"), length=2)
RANGE = Number(0, FURTHEST, whole=False, unit="inches")
_ID, _TEXT, _LETTER = Name("id"), Name("text"), Notation(_read_letter)
_STATISTIC, _POINTS, _COUNT = Number(), Number(limit="points"), Number(1, limit="weapons")
_MODIFIER, _DICE = Number(-999), Number(-99, 99, limit="dice")
_BASE = Number(unit="millimetres", among=tuple(HEIGHTS))
_SPEED = Number(whole=False, unit="inches", limit="spd")
_TERMS = Several(Name("term"), unordered=True)


@dataclass(frozen=True, slots=True)
class Mods:
    """Numbers added to a statistic, a roll or its dice."""

    spd: float = declare(Number(-99, 99, whole=False, unit="inches", limit="spd"), 0)
    defense: int = declare(_MODIFIER, 0, key="def")
    arm: int = declare(_MODIFIER, 0)
    attack: int = declare(_MODIFIER, 0)
    damage: int = declare(_MODIFIER, 0)
    attack_dice: int = declare(_DICE, 0)
    damage_dice: int = declare(_DICE, 0)

    def __add__(self, other: Mods) -> Mods:
        return Mods(*(getattr(self, mod.name) + getattr(other, mod.name) for mod in fields(Mods)))


NO_MODS = Mods()


@dataclass(frozen=True, slots=True)
class Arms:
    """What weapons, special attacks, guns and spells have in common."""

    id: str = declare(_ID, fixed=True)
    _: KW_ONLY
    name: str | None = declare(_TEXT, None, fixed=True)
    rules: frozenset[str] = declare(_TERMS, frozenset())
    on_hit: tuple[str, ...] = declare(Several(Word(EFFECTS)), ())
    on_crit: tuple[str, ...] = declare(Several(Word(EFFECTS)), ())
    mods: Mods = declare(Record(Mods, ("attack", "damage", "attack-dice", "damage-dice")), NO_MODS)


@dataclass(frozen=True, slots=True, kw_only=True)
class Weapon(Arms):
    """A melee weapon."""

    range: float = declare(RANGE, 1, "In inches. Default 1.", always=True)
    pow: int | None = declare(_STATISTIC, None)
    mat: int | None = declare(_STATISTIC, None, "In place of the model's.")
    count: int = declare(_COUNT, 1, fixed=True, always=True)
    location: str | None = declare(_LETTER, None, "The system that cripples it.")


@dataclass(frozen=True, slots=True)
class Special(Arms):
    """A special attack. It has its weapon's rules, and may add to them."""

    weapon: str = declare(_ID, fixed=True)


@dataclass(frozen=True, slots=True, kw_only=True)
class Ranged(Arms):
    """What guns and spells have in common."""

    range: float | None = declare(RANGE, None, "In inches.")
    spray: float | None = declare(RANGE, None, "In place of `range`: the length of its spray.")
    pow: int | None = declare(_STATISTIC, None)
    aoe: int | None = declare(Number(1, 12), None)
    blast: int | None = declare(_STATISTIC, None, "The POW of its blast damage.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Gun(Ranged):
    rof: int | str = declare(
        Notation(_read_rate_of_fire, int | str), 1, "Such as 2 or d3+1.", always=True
    )
    rat: int | None = declare(_STATISTIC, None, "In place of the model's.")
    count: int = declare(_COUNT, 1, fixed=True, always=True)
    location: str | None = declare(_LETTER, None, "The system that cripples it.")

    @property
    def rof_dice(self) -> int:
        """How many dice are rolled for its shots."""
        return int(self.rof.partition("d")[0] or 1) if isinstance(self.rof, str) else 0

    def shots(self, dice: tuple[int, ...]) -> int:
        """Its rate of fire, when those dice show these faces."""
        if isinstance(self.rof, int):
            return self.rof
        rolled, _, plus = self.rof.partition("+")
        return sum((die + 1) // 2 if rolled.endswith("3") else die for die in dice) + int(plus or 0)

    @property
    def most_shots(self) -> int:
        return self.shots((6,) * self.rof_dice)


@dataclass(frozen=True, slots=True, kw_only=True)
class Spell(Ranged):
    """One with a `pow` is offensive. Any other gives the ability that its id names."""

    BY_ID_ALONE: ClassVar[bool] = True

    cost: int | None = declare(_POINTS, None)


@dataclass(frozen=True, slots=True)
class Aura:
    id: str = declare(_ID, fixed=True)
    range: float = declare(RANGE)
    on: Literal["enemies", "friends"] = declare(Word(("enemies", "friends")))
    mods: Mods = declare(Record(Mods))


@dataclass(frozen=True, slots=True)
class Dismounted:
    """A dragoon on foot. What is not given stays as it was, but for its `boxes`."""

    base: int | None = declare(_BASE, None)
    spd: float | None = declare(_SPEED, None)
    mat: int | None = declare(_STATISTIC, None)
    rat: int | None = declare(_STATISTIC, None)
    defense: int | None = declare(_STATISTIC, None, key="def")
    arm: int | None = declare(_STATISTIC, None)
    boxes: int | None = declare(Number(1, limit="boxes"), None)
    weapons: tuple[Weapon, ...] = declare(Several(Record(Weapon), limit="weapons"), ())
    guns: tuple[Gun, ...] = declare(Several(Record(Gun), limit="weapons"), ())
    rules: frozenset[str] = declare(_TERMS, frozenset())


@dataclass(frozen=True, slots=True)
class Model:
    """One model, as its card and the game so far have made it.

    With a `grid`, `boxes` is the number of its unmarked boxes.

    `unstated` has the keys that its file leaves to a default, where the default may decide an
    answer: `type`, `base`, `weapons`, `max-fury`, and `range` when a melee weapon has none.
    `memory` has the hits of this activation that its abilities will ask about.
    """

    id: str = declare(_ID, fixed=True)
    side: str = declare(_ID, fixed=True)
    at: Point = declare(POINT, about="x and y, in inches.")
    name: str | None = declare(_TEXT, None, fixed=True)
    type: str = declare(Word(TYPES), "solo", always=True)
    unit: str | None = declare(_ID, None, "The unit that it is a trooper of.", fixed=True)
    battlegroup: str | None = declare(_ID, None, "The id of its warcaster or warlock.")
    keywords: frozenset[str] = declare(_TERMS, frozenset(), "What abilities ask about.")
    base: int = declare(_BASE, 30, always=True)
    spd: float | None = declare(_SPEED, None)
    mat: int | None = declare(_STATISTIC, None)
    rat: int | None = declare(_STATISTIC, None)
    aat: int | None = declare(_STATISTIC, None)
    defense: int | None = declare(_STATISTIC, None, key="def")
    arm: int | None = declare(_STATISTIC, None)
    ctrl: float | None = declare(RANGE, None, "Its control range, in inches.")
    boxes: int | None = declare(
        Number(1, limit="boxes"),
        1,
        "Undamaged boxes. Default 1 for a solo or trooper.",
        always=True,
    )
    max_boxes: int | None = declare(Number(1, limit="boxes"), None, "Its boxes when undamaged.")
    grid: tuple[str, ...] | None = declare(
        Several(Notation(_read_column), length=6, may_double=True),
        None,
        "Six columns, a spiral's six branches, or a colossal's twelve: `.` a box, a capital a"
        " system, `x` or a small letter marked.",
    )
    focus: int = declare(_POINTS, 0, always=True)
    max_focus: int | None = declare(_POINTS, None, "What a warcaster refills to.")
    fury: int = declare(_POINTS, 0, always=True)
    max_fury: int = declare(_POINTS, 0)
    tokens: int = declare(_POINTS, 0, always=True)
    weapons: tuple[Weapon, ...] = declare(Several(Record(Weapon), limit="weapons"), ())
    specials: tuple[Special, ...] = declare(Several(Record(Special)), ())
    guns: tuple[Gun, ...] = declare(Several(Record(Gun), limit="weapons"), ())
    spells: tuple[Spell, ...] = declare(Several(Record(Spell)), ())
    rules: frozenset[str] = declare(_TERMS, frozenset(), "Abilities, by name.", always=True)
    effects: frozenset[str] = declare(_TERMS, frozenset(), "Abilities that are on it for now.")
    used: frozenset[str] = declare(_TERMS, frozenset(), "Abilities whose limited use is spent.")
    mods: Mods = declare(Record(Mods), NO_MODS)
    status: frozenset[str] = declare(
        Several(Word(STATUSES), unordered=True), frozenset(), always=True
    )
    crippled: frozenset[str] = declare(Several(_LETTER, unordered=True), frozenset(), always=True)
    aura: Aura | None = declare(Record(Aura), None)
    dismounted: Dismounted | None = declare(
        Record(Dismounted), None, "What a dragoon becomes when its boxes are all marked."
    )
    unmodelled: tuple[str, ...] = declare(
        Several(_TEXT), (), "Abilities that chargeline does not count.", fixed=True
    )
    unstated: frozenset[str] = field(default=frozenset(), compare=False)
    destroyed: bool = False
    memory: frozenset[tuple[str, ...]] = frozenset()

    @property
    def is_damaged(self) -> bool:
        marked = any(box.islower() for column in self.grid or () for box in column)
        return marked or (self.boxes or 0) < (self.max_boxes or 0)

    @property
    def radius(self) -> float:
        return self.base / 50.8

    @property
    def height(self) -> float:
        return HEIGHTS[self.base]

    def moved_to(self, at: Point) -> Model:
        return replace(self, at=at)


@dataclass(frozen=True, slots=True)
class Circle:
    at: Point
    radius: float


@dataclass(frozen=True, slots=True)
class Polygon:
    """A simple outline, perhaps concave, wound either way. A file's `rect` becomes one."""

    points: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Terrain:
    """A piece of terrain, or the template that a model has put down `by` an `ability` (W13.7)."""

    id: str
    kind: str
    shape: Circle | Polygon
    name: str | None = None
    height: float | None = None
    by: str | None = None
    ability: str | None = None


@dataclass(frozen=True, slots=True)
class Position:
    """Models in the file's order, the destroyed among them. A side or unit has one spelling.

    `abilities` is the scenario's `Library`, if it has abilities of its own. `memo` keeps what has
    been worked out about this very position. `layout_memo` is shared with those that differ from
    it in no base's size or place.
    """

    models: tuple[Model, ...]
    terrain: tuple[Terrain, ...] = ()
    table: Point = (48, 48)
    charge_attacks: Literal["unit", "model"] = "unit"
    abilities: Any = field(default=None, compare=False, repr=False)
    # Whether a template harms those that enter it or stay in it. A search leaves that out.
    hazards: bool = True
    memo: dict[object, Any] = field(default_factory=dict, init=False, compare=False, repr=False)
    layout_memo: dict[object, Any] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )
    # Shared by every later position, since models are never added or reordered.
    _index: Mapping[str, int] = field(default_factory=dict, compare=False, repr=False)

    def __post_init__(self) -> None:
        if len(self._index) != len(self.models):
            index = {fold(model.id): i for i, model in enumerate(self.models)}
            object.__setattr__(self, "_index", index)

    def model(self, name: str) -> Model:
        """The model with this id, however it is typed."""
        i = self._index.get(name)
        if i is None and (i := self._index.get(fold(name))) is None:
            raise unknown(name, (model.id for model in self.models))
        return self.models[i]

    def models_named(self, name: str) -> list[Model]:
        """One model, or a unit's troopers: those in play, unless none is."""
        troopers = [one for one in self.models if one.unit and fold(one.unit) == fold(name)]
        return [one for one in troopers if not one.destroyed] or troopers or [self.model(name)]

    def with_models(self, *changed: Model) -> Position:
        """The position with these in place of their namesakes. If none is new, it is the same."""
        models, index = list(self.models), self._index
        is_new = has_moved = False
        for new in changed:
            old = models[i := index[new.id if new.id in index else fold(new.id)]]
            models[i], is_new = new, is_new or new is not old
            has_moved |= (new.at, new.base, new.destroyed) != (old.at, old.base, old.destroyed)
        if not is_new:
            return self
        rest = self.terrain, self.table, self.charge_attacks, self.abilities, self.hazards, index
        position = Position(tuple(models), *rest)
        if not has_moved:
            object.__setattr__(position, "layout_memo", self.layout_memo)
        return position
