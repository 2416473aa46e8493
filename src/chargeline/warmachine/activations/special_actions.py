"""Special actions, and the other abilities that a player uses between a model's actions."""

from __future__ import annotations

from collections.abc import Iterator

from chargeline.core.errors import Refusal
from chargeline.warmachine.abilities.in_force import Situation
from chargeline.warmachine.abilities.queries import cannot
from chargeline.warmachine.attack import declaring
from chargeline.warmachine.attack.triggers import Triggered, Use, Words, unaffordable
from chargeline.warmachine.play.activation import Activation, is_trooper
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.measuring import HELPLESS

_CHOSEN = ("action", "any-time")


def abilities(position: Position, model: Model) -> list[Use]:
    """A model's special actions and the like, whether or not it can use them now."""
    situation = Situation(position, model)
    return [
        Use(held, moment, model.id, model.id)
        for held in situation.held
        for moment in held.clause.when
        if moment in _CHOSEN and held.source in (None, model.id)
    ]


def use_ability(play: Play, use: Use, words: Words) -> None:
    """The step `use`, between the actions of its model's activation."""
    if refused := _unusable(play.position, play.acting, use):
        raise refused
    if use.moment == "action":
        kind = "special" if use.held.ability.is_attack else "action"
        declaring.use_action(play, play.model(use.model), kind)
    Triggered(use).take(play, words)


def ability_options(play: Play, activation: Activation, use: Use) -> Iterator[Words]:
    if not _unusable(play.position, activation, use):
        yield from Triggered(use).options(play)


def _unusable(position: Position, activation: Activation, use: Use) -> Refusal | None:
    model = position.model(use.model)
    data = {"model": model.id, "ability": use.ability}
    if use.moment == "action":
        if refused := declaring.no_action(activation, model):
            return refused
        ban = "special-attack" if use.held.ability.is_attack else "special-action"
        if why := cannot(position, model, ban):
            code = "warmachine.attack.forbidden"
            return refuse(f"W8.{why}", code, model=model.id, weapon=use.ability, why=why)
        if activation.has_attacked(model.id):
            return refuse("W7.1", "warmachine.ability.action-late", **data)
        if activation.charge:
            rule = "W6.4" if is_trooper(model) else "W5.3"
            return refuse(rule, "warmachine.attack.charged", model=model.id)
    elif declaring.owes_melee(position, activation, model):
        return refuse("W5.3", "warmachine.attack.charged", model=model.id)
    return not_now(position, use)


def not_now(position: Position, use: Use) -> Refusal | None:
    model = position.model(use.model)
    data = {"model": model.id, "ability": use.ability}
    if status := min(HELPLESS & model.status, default=None):
        return refuse(use.rule, "warmachine.ability.down", **data, status=status)
    if not use.situation(position).applies(use.held):
        spent = use.ability in model.used
        code = "warmachine.ability.spent" if spent else "warmachine.ability.not-now"
        return refuse(use.rule, code, **data)
    return unaffordable(position, use)
