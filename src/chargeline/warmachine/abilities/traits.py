"""The words that a condition can say of one model, such as `living`, and what each reads."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

from chargeline.warmachine.abilities.effects import Aspect
from chargeline.warmachine.position import STATUSES, TYPES, Gun, Model, Position, Terrain, Weapon
from chargeline.warmachine.table.geometry import EPS, clearance
from chargeline.warmachine.table.measuring import (
    enemies,
    in_melee_range,
    is_in,
    touching,
    unit_mates,
)

_WARRIORS = ("solo", "trooper", "warcaster", "warlock")
# Sight depends on abilities, so the package that works it out puts its test here.
SIGHT: dict[str, Callable[[Position, Model, Model], bool]] = {}


class Context(Protocol):
    """What a test may ask. `model` has the ability."""

    @property
    def position(self) -> Position: ...
    @property
    def model(self) -> Model: ...
    @property
    def other(self) -> Model | None: ...
    @property
    def ability(self) -> str | None: ...
    def is_so(self, fact: str) -> bool: ...
    def party(self, role: str) -> Model | None: ...
    def has(self, model: Model, ability: str) -> bool: ...
    def counts_as(self, model: Model, keyword: str) -> bool: ...
    def weapon_is(self, keyword: str) -> bool: ...
    def controller(self, model: Model) -> Model | None: ...
    def controls(self, controller: Model, model: Model) -> bool: ...
    def leader(self, model: Model) -> Model | None: ...
    def forbids(self, model: Model, what: str) -> bool: ...
    def enemy_spells(self, model: Model) -> list[str]: ...
    def animi(self, model: Model) -> list[str]: ...
    def added_armor(self, model: Model) -> float: ...


class Trait(NamedTuple):
    holds: Callable[[Context, Model], object]
    reads: tuple[Aspect, ...] = ()


def wholly_in(position: Position, model: Model, *kinds: str) -> bool:
    return any(_encloses(one, model) for one in position.terrain if one.kind in kinds)


def _encloses(terrain: Terrain, model: Model) -> bool:
    return clearance(terrain.shape, model.at) <= EPS - model.radius


def _construct(context: Context, model: Model) -> bool:
    return model.type in ("warjack", "structure") or context.counts_as(model, "construct")


def caught(model: str) -> str:
    """The fact that an attack's blast has caught this model."""
    return f"caught {model}"


def _living(context: Context, model: Model) -> bool:
    kinds = ("undead", "not-living")
    return not (_construct(context, model) or any(context.counts_as(model, one) for one in kinds))


def _with_soul(context: Context, model: Model) -> bool:
    souled = _living(context, model) or context.counts_as(model, "soul-vessel")
    return souled and not context.counts_as(model, "soulless")


def _is(model: Model, other: Model | None) -> bool:
    return other is not None and other.id == model.id


def _in_control_range(context: Context, model: Model) -> bool:
    leader = context.leader(model)
    return leader is None or context.controls(leader, model)


def _same_battlegroup(context: Context, model: Model) -> bool:
    leader = context.leader(context.model)
    return leader is not None and (_is(model, leader) or _is(leader, context.controller(model)))


def _in_sight(context: Context, model: Model) -> bool:
    viewer = context.party("source") or context.model
    return _is(model, viewer) or SIGHT["sees"](context.position, viewer, model)


def _sources_ally(context: Context, model: Model) -> bool:
    source = context.party("source") or context.model
    return model.side == source.side and not _is(model, source)


def _leads(context: Context) -> bool:
    return any(context.counts_as(context.model, kind) for kind in ("warcaster", "warlock"))


def _in_battlegroup(context: Context, model: Model) -> bool:
    # Whose a cohort is may be unknown, so that is asked only where it could be this model's.
    if model.side != context.model.side or not (model.battlegroup or _leads(context)):
        return model.id == context.model.id
    attached = model.rules and context.counts_as(model, "attached")
    controller = context.leader(model) if attached else context.controller(model)
    return model.id == context.model.id or (controller and controller.id) == context.model.id


def _under_own_spell(context: Context, model: Model) -> bool:
    return any(spell.id in model.effects for spell in context.model.spells)


def _on_several_weapons(context: Context, model: Model) -> bool:
    carried: tuple[Weapon | Gun, ...] = model.weapons + model.guns
    return sum(one.count for one in carried if context.ability in one.rules) > 1


def _below_strength(context: Context, model: Model) -> bool:
    lost = (one.unit for one in context.position.models if one.destroyed)
    return model.unit is not None and model.unit in lost


def _in(*kinds: str) -> Trait:
    return Trait(lambda context, model: wholly_in(context.position, model, *kinds), ("place",))


def _templates(context: Context) -> Iterator[Terrain]:
    """The templates that the model has put down by this ability."""
    made = context.model.id, context.ability
    return (one for one in context.position.terrain if (one.by, one.ability) == made)


def _one_of(attribute: str, *values: object) -> Trait:
    return Trait(lambda _, model: getattr(model, attribute) in values)


def _with_status(status: str) -> Trait:
    return Trait(lambda _, model: status in model.status, ("status",))


TRAITS = {
    "living": Trait(_living),
    "with-soul": Trait(_with_soul),
    "undead": Trait(lambda context, model: context.counts_as(model, "undead")),
    "construct": Trait(_construct),
    "warrior": _one_of("type", *_WARRIORS),
    "cohort": _one_of("type", "warjack", "warbeast", "monstrosity"),
    "leader": _one_of("type", "warcaster", "warlock"),
    **{kind: _one_of("type", kind) for kind in TYPES},
    "small-base": _one_of("base", 30),
    "medium-base": _one_of("base", 40),
    "large-base": _one_of("base", 50),
    "extra-large-base": _one_of("base", 80),
    "huge-base": _one_of("base", 120),
    "larger": Trait(lambda context, model: model.base > context.model.base),
    "smaller": Trait(lambda context, model: model.base < context.model.base),
    "friend": Trait(lambda context, model: model.side == context.model.side),
    "enemy": Trait(lambda context, model: model.side != context.model.side),
    "another": Trait(lambda context, model: model.id != context.model.id),
    "unit-mate": Trait(lambda c, model: model.unit is not None and model.unit == c.model.unit),
    "in-battlegroup": Trait(_in_battlegroup),
    "same-battlegroup": Trait(_same_battlegroup),
    "own-leader": Trait(lambda context, model: _is(model, context.leader(context.model))),
    "sources-ally": Trait(_sources_ally),
    "the-target": Trait(lambda context, model: _is(model, context.party("target"))),
    "among-hit": Trait(lambda c, one: _is(one, c.party("target")) or c.is_so(caught(one.id))),
    "unaffected": Trait(lambda context, model: context.ability not in model.effects, ("status",)),
    "used": Trait(lambda context, model: context.ability in model.used, ("status",)),
    "on-several-weapons": Trait(_on_several_weapons),
    "under-enemy-spell": Trait(lambda context, model: context.enemy_spells(model), ("status",)),
    "under-animus": Trait(lambda context, model: context.animi(model), ("status",)),
    "under-own-spell": Trait(_under_own_spell, ("status",)),
    "above-base-arm": Trait(lambda c, model: c.added_armor(model) > 0, ("status", "place")),
    "silenced": Trait(lambda context, model: context.forbids(model, "cast"), ("status",)),
    "with-points": Trait(lambda _, model: model.focus or model.fury, ("points",)),
    "in-sight": Trait(_in_sight, ("place",)),
    **{status: _with_status(status) for status in STATUSES},
    "in-play": Trait(lambda _, model: not model.destroyed, ("boxes",)),
    "damaged": Trait(lambda _, model: model.is_damaged, ("boxes",)),
    "below-strength": Trait(_below_strength, ("boxes",)),
    "with-grid": Trait(lambda _, model: model.grid),
    "with-tokens": Trait(lambda _, model: model.tokens, ("points",)),
    "in-forest": _in("forest"),
    "in-water": _in("water"),
    "in-cloud": _in("cloud"),
    "in-template": Trait(lambda c, model: any(is_in(model, t) for t in _templates(c)), ("place",)),
    "wholly-in-template": Trait(
        lambda c, model: any(_encloses(one, model) for one in _templates(c)), ("place",)
    ),
    "concealed": Trait(
        lambda c, model: (
            wholly_in(c.position, model, "forest", "cloud") or c.counts_as(model, "concealed")
        ),
        ("place", "status"),
    ),
    "in-control-range": Trait(_in_control_range, ("place",)),
    "in-melee-range": Trait(lambda c, model: in_melee_range(c.model, model), ("place", "status")),
    "in-melee": Trait(
        lambda c, model: in_melee_range(c.model, model) or in_melee_range(model, c.model),
        ("place", "status"),
    ),
    "engaged": Trait(
        lambda c, model: any(in_melee_range(one, model) for one in enemies(c.position, model)),
        ("place", "status"),
    ),
    "touching-unit-mate": Trait(
        lambda c, model: any(touching(model, mate) for mate in unit_mates(c.position, model)),
        ("place",),
    ),
}
