"""A Warmachine table: its models and terrain. A statistic that the file lacks is None."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Literal

from chargeline.core.names import fold, unknown
from chargeline.warmachine.special_rules import ON_MODELS, ON_WEAPONS

Point = tuple[float, float]

# W1.1: a base's width in millimetres, and the model's height in inches.
HEIGHTS = {30: 1.75, 40: 2.25, 50: 2.75, 80: 3.25, 120: 5.0}
TYPES = (
    "solo", "trooper", "warcaster", "warlock", "warjack", "warbeast", "monstrosity",
    "battle-engine", "structure",
)  # fmt: skip
STATUSES = (
    "knocked-down", "stationary", "forfeit-action", "forfeit-movement", "activated",
    "must-charge", "cannot-charge", "out-of-control", "no-transfer",
)  # fmt: skip
MODEL_RULES = tuple(ON_MODELS)
WEAPON_RULES = tuple(ON_WEAPONS)
EFFECTS = ("knockdown", "stationary", "extra-die", "armor-piercing", "sustain")
TERRAIN_KINDS = ("rough", "rubble", "water", "forest", "cloud", "obstacle", "obstruction")


@dataclass(frozen=True, slots=True)
class Mods:
    """Numbers added to a statistic, a roll or its dice."""

    spd: float = 0
    defense: int = 0
    arm: int = 0
    attack: int = 0
    damage: int = 0
    attack_dice: int = 0
    damage_dice: int = 0

    def __add__(self, other: Mods) -> Mods:
        return Mods(*(getattr(self, mod.name) + getattr(other, mod.name) for mod in fields(Mods)))


NO_MODS = Mods()


@dataclass(frozen=True, slots=True)
class Weapon:
    id: str
    name: str | None = None
    range: float = 1
    pow: int | None = None
    mat: int | None = None
    count: int = 1
    location: str | None = None
    rules: frozenset[str] = frozenset()
    on_hit: tuple[str, ...] = ()
    on_crit: tuple[str, ...] = ()
    mods: Mods = NO_MODS


@dataclass(frozen=True, slots=True)
class Special:
    """A special attack. It has its weapon's rules, and may add to them."""

    id: str
    weapon: str
    name: str | None = None
    rules: frozenset[str] = frozenset()
    on_hit: tuple[str, ...] = ()
    on_crit: tuple[str, ...] = ()
    mods: Mods = NO_MODS


@dataclass(frozen=True, slots=True)
class Aura:
    id: str
    range: float
    on: Literal["enemies", "friends"]
    mods: Mods


@dataclass(frozen=True, slots=True)
class Model:
    """With a `grid`, `boxes` is the number of its unmarked boxes.

    `unmodelled` names abilities that the model has and chargeline does not count.
    """

    id: str
    side: str
    at: Point
    name: str | None = None
    type: str = "solo"
    unit: str | None = None
    base: int = 30
    spd: float | None = None
    mat: int | None = None
    defense: int | None = None
    arm: int | None = None
    boxes: int | None = 1
    grid: tuple[str, ...] | None = None
    focus: int = 0
    fury: int = 0
    max_fury: int = 0
    tokens: int = 0
    weapons: tuple[Weapon, ...] = ()
    specials: tuple[Special, ...] = ()
    rules: frozenset[str] = frozenset()
    mods: Mods = NO_MODS
    status: frozenset[str] = frozenset()
    crippled: frozenset[str] = frozenset()
    aura: Aura | None = None
    unmodelled: tuple[str, ...] = ()
    destroyed: bool = False

    @property
    def radius(self) -> float:
        return self.base / 50.8

    @property
    def height(self) -> float:
        return HEIGHTS[self.base]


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
    id: str
    kind: str
    shape: Circle | Polygon
    name: str | None = None
    height: float | None = None


@dataclass(frozen=True, slots=True)
class Position:
    """Models in the file's order, the destroyed among them. A side or unit has one spelling."""

    models: tuple[Model, ...]
    terrain: tuple[Terrain, ...] = ()
    table: Point = (48, 48)
    charge_attacks: Literal["unit", "model"] = "unit"
    # Shared by every later position, since models are never added or reordered.
    _index: Mapping[str, int] = field(default_factory=dict, compare=False, repr=False)

    def __post_init__(self) -> None:
        if len(self._index) != len(self.models):
            index = {fold(model.id): i for i, model in enumerate(self.models)}
            object.__setattr__(self, "_index", index)

    def model(self, name: str) -> Model:
        """The model with this id, however it is typed."""
        i = self._index.get(fold(name))
        if i is None:
            raise unknown(name, (model.id for model in self.models))
        return self.models[i]

    def models_named(self, name: str) -> list[Model]:
        """One model, or a unit's troopers: those in play, unless none is."""
        troopers = [one for one in self.models if one.unit and fold(one.unit) == fold(name)]
        return [one for one in troopers if not one.destroyed] or troopers or [self.model(name)]

    def with_models(self, *changed: Model) -> Position:
        models = list(self.models)
        for model in changed:
            models[self._index[fold(model.id)]] = model
        return replace(self, models=tuple(models))
