"""Models other than the target that the attacks may harm, and the clauses that this sets off."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from chargeline.warmachine.abilities import events
from chargeline.warmachine.abilities.effects import Effect
from chargeline.warmachine.abilities.held import Held
from chargeline.warmachine.abilities.in_force import held_by
from chargeline.warmachine.abilities.record import TARGET_TRIGGERS, ForEach
from chargeline.warmachine.attack import taking_damage
from chargeline.warmachine.attack.triggers import Triggered
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.measuring import in_play

_WHEN_HARMED = frozenset({*TARGET_TRIGGERS, "is-disabled", "is-destroyed"})


def set_off_by_harm(position: Position, caught: Collection[str]) -> Iterator[tuple[Held, Model]]:
    """The clauses that an attack on any of these models might trigger, each with its holder."""
    for model in in_play(position):
        for held in held_by(position, model):
            when = held.clause.when
            if "model-destroyed" in when or (model.id in caught and _WHEN_HARMED & {*when}):
                yield held, model


def set_off_by_transfer(position: Position, beast: Model) -> Iterator[tuple[Held, Model]]:
    """The clauses that are triggered if a transfer destroys this beast, each with its holder."""
    play = Play(position)
    taking_damage.destroy(play, beast, None)
    for task in (*taking_damage.last_chances(position, beast, None), *play.agenda):
        if isinstance(task, Triggered):
            yield task.use.held, position.model(task.use.holder)


def reaches(position: Position, held: Held, holder: Model, others: Collection[str]) -> bool:
    """Whether a triggered clause may do something to any of these models."""
    clause = held.clause
    if holder.id in others or clause.target or clause.by or "attacks" in clause.changes:
        return True
    units = {position.model(name).unit for name in others} - {None}
    return any(_leaves_holder(effect, holder.unit in units) for effect in clause.effects)


def _leaves_holder(effect: Effect, unit_counts: bool) -> bool:
    to = getattr(effect, "to", "self")
    if isinstance(effect, events.Return):
        # It brings back a model that takes no part in the fight.
        return False
    return isinstance(effect, ForEach) or (unit_counts if to == "unit" else to != "self")
