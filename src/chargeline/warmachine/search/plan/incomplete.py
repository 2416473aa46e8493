"""Guns and spells that lack a figure. A whole side's run goes without them, and says so."""

from __future__ import annotations

from dataclasses import replace

from chargeline.warmachine.activations import buffs
from chargeline.warmachine.attack.combat_action import arsenal
from chargeline.warmachine.position import Model, Position, Ranged, Spell
from chargeline.warmachine.referee import State
from chargeline.warmachine.table.measuring import enemies


def incomplete(position: Position, model: Model) -> list[str]:
    """A model's guns and spells that cannot be used, for want of a range or a cost."""
    found = [
        means.name
        for means in arsenal(position, model).means.values()
        if isinstance(arms := means.arms, Ranged)
        and (
            (arms.range is None and arms.spray is None)
            or (isinstance(arms, Spell) and means.is_spell and arms.cost is None)
        )
    ]
    known = buffs.buffs(position, model).values()
    return found + [
        spell.id for spell, use in known if spell.cost is None and not use.held.clause.cost.points
    ]


def without_incomplete(state: State, target: Model) -> State:
    """The state with those taken from the target's enemies."""
    position, changed = state.position, []
    for model in enemies(position, target):
        if (model.guns or model.spells) and (names := incomplete(position, model)):
            guns = tuple(one for one in model.guns if one.id not in names)
            spells = tuple(one for one in model.spells if one.id not in names)
            changed.append(replace(model, guns=guns, spells=spells))
    return state.with_position(position.with_models(*changed)) if changed else state
