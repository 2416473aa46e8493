"""Effects that last, and uses that are limited: putting them on a model, and when they end."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.record import Ability
from chargeline.warmachine.position import Model, Position, Terrain


def switched_on(position: Position, effects: Iterable[tuple[str, str]]) -> Position:
    """The position with each ability under the `effects` of the model or unit that it names."""
    for name, typed in effects:
        ability = library_of(position)[typed]
        models = position.models_named(name)
        position = position.with_models(*(with_effect(model, ability) for model in models))
    return position


def with_effect(model: Model, ability: Ability) -> Model:
    return replace(model, effects=model.effects | {ability.id})


def end_activation(position: Position) -> Position:
    return _ended(position, lambda model, given_by_enemy: ("activation",))


def new_turn(position: Position, side: str) -> Position:
    """W9.6: what lasts a turn ends, and so does what `side` made to last a round."""

    def over(model: Model, given_by_enemy: bool) -> tuple[str, ...]:
        ours = (model.side == side) != given_by_enemy
        return ("activation", "turn", *(["round"] if ours else []))

    def is_over(template: Terrain) -> bool:
        assert template.by and template.ability
        maker, lasts = position.model(template.by), library_of(position)[template.ability].lasts
        return (lasts or "round") in over(maker, False)

    return _ended(without_templates(position, is_over), over)


def kept_up(position: Position, side: str) -> list[str]:
    """The upkeep spells that a side has in play."""
    library = library_of(position)
    ours = {
        name
        for model in position.models
        for name in model.effects
        if not model.destroyed and (model.side == side) != library[name].hostile
    }
    ours.update(
        one.ability or ""
        for one in position.terrain
        if one.by and position.model(one.by).side == side
    )
    return sorted(name for name in ours if library[name].lasts == "upkeep")


def without_templates(position: Position, is_over: Callable[[Terrain], bool]) -> Position:
    left = tuple(one for one in position.terrain if not (one.ability and is_over(one)))
    return position if len(left) == len(position.terrain) else replace(position, terrain=left)


def without_upkeep_of(position: Position, maker: str) -> Position:
    """The position without the templates that a model keeps up."""
    library = library_of(position)
    return without_templates(
        position, lambda one: one.by == maker and library[one.ability or ""].lasts == "upkeep"
    )


def _ended(position: Position, over: Callable[[Model, bool], tuple[str, ...]]) -> Position:
    library = library_of(position)

    def is_renewed(model: Model, ability: Ability) -> bool:
        limits = {clause.limit for clause in (*ability.clauses, *ability.effect)}
        return not limits.isdisjoint(over(model, False))

    def lasts(model: Model, ability: Ability) -> str | None:
        """One that was chosen lasts as long as the ability that chose it says."""
        choosers = (one for one in map(library.__getitem__, model.rules) if one.chooses)
        return next((one.lasts for one in choosers if one.offers(ability.id)), ability.lasts)

    changed = []
    for model in position.models:
        if model.effects or model.used or model.memory:
            given = map(library.__getitem__, model.effects)
            kept = frozenset(
                one.id for one in given if lasts(model, one) not in over(model, one.hostile)
            )
            used = frozenset(name for name in model.used if not is_renewed(model, library[name]))
            changed.append(replace(model, effects=kept, used=used, memory=frozenset()))
    return position.with_models(*changed) if changed else position
