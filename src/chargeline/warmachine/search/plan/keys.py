"""Keys that are equal for positions which a run need not tell apart."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace

from chargeline.warmachine.abilities.in_force import held_by
from chargeline.warmachine.play.activation import Activation
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.grid import crippled
from chargeline.warmachine.table.measuring import in_play

_SPENT = frozenset({"aimed", "forfeit-action", "forfeit-movement"})


class Keys:
    """Keys for the positions that follow from `start`. Each has only what differs from it."""

    def __init__(self, start: Position, target: str) -> None:
        self._start, self._target = start, start.model(target)
        self._answers = [
            (model.id, held.ability.id)
            for model in in_play(start)
            if model.side == self._target.side
            for held in held_by(start, model)
            if held.clause.triggered and not held.clause.changes.isdisjoint(("attacks", "boxes"))
        ]

    def table(self, position: Position) -> Hashable:
        """All that moves and attacks depend on. It has nobody's boxes, nor the target's points."""
        return tuple(
            key
            for model, first in zip(position.models, self._start.models, strict=True)
            if model is not first and (key := self._model(model)) != self._model(first)
        )

    def wounds(self, position: Position) -> Hashable:
        """The boxes of the models other than the target, where more damage may yet come to them."""
        defenders = ((position.model(name), ability) for name, ability in self._answers)
        answered = any(not one.destroyed and ability not in one.used for one, ability in defenders)
        return tuple(
            (model.id, model.boxes, model.grid)
            for model, first in zip(position.models, self._start.models, strict=True)
            if (model.boxes, model.grid) != (first.boxes, first.grid)
            and not model.destroyed
            and model.id != self._target.id
            and (model.side == self._target.side or (answered and "activated" not in model.status))
        )

    def _model(self, model: Model) -> Hashable:
        if model.destroyed:
            return model.id
        status, systems, more = model.status, frozenset(crippled(model)), ()
        if "activated" in status and model.side != self._target.side:
            status, systems = status - _SPENT, frozenset()
        elif model.id != self._target.id:
            more = model.focus, model.fury, model.memory  # type: ignore[assignment]
        abilities = model.rules, model.effects, model.used, model.tokens
        return model.id, model.at, status, systems, *abilities, *more


def activation_key(activation: Activation | None) -> Hashable:
    """An activation as a key, without the list of the attacks that it has made."""
    if activation and activation.charge and activation.charge.attacks:
        return replace(activation, charge=replace(activation.charge, attacks=None))
    return activation
