"""The referee's working copy of a state, for the length of one step."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from chargeline.core.errors import Refusal
from chargeline.core.rulings import Ruling
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee.state import Activation, Attack, Charge, Log, Wound

# The keys of a ruling's data that name the pieces it is about.
_PIECES = ("model", "target", "mover", "other", "others")


@dataclass(slots=True)
class Desk:
    """A step changes its desk freely. If the step is refused, the desk is thrown away."""

    position: Position
    activation: Activation | None
    attack: Attack | None
    wound: Wound | None
    past: Log[Charge] | None
    rulings: list[Ruling] = field(default_factory=list)

    def model(self, name: str) -> Model:
        return self.position.model(name)

    def living(self, name: str) -> Model:
        """The model that a step names, which must be in play."""
        model = self.model(name)
        if model.destroyed:
            raise refuse(None, "warmachine.activation.destroyed", model=model.id)
        return model

    def put(self, *models: Model) -> None:
        self.position = self.position.with_models(*models)

    def say(self, rule: str | None, code: str, /, **data: Any) -> None:
        self.rulings.append(Ruling(rule, code, tuple(_about(data)), data))

    @property
    def acting(self) -> Activation:
        assert self.activation is not None
        return self.activation

    @property
    def charge(self) -> Charge:
        assert self.acting.charge is not None
        return self.acting.charge

    @property
    def unplaced(self) -> tuple[str, ...]:
        return self.activation.unplaced if self.activation else ()

    def update(self, **changes: Any) -> None:
        """Change the activation under way."""
        self.activation = replace(self.acting, **changes)

    def update_charge(self, **changes: Any) -> None:
        self.update(charge=replace(self.charge, **changes))

    def update_listing(self, **changes: Any) -> None:
        """Fill in the latest attack, if it belongs to a charge."""
        if self.acting.charge and (attacks := self.charge.attacks):
            self.update_charge(attacks=Log(replace(attacks.last, **changes), attacks.before))

    def say_not_counted(self, *models: Model) -> None:
        for model in models:
            if model.unmodelled:
                code = "warmachine.activation.not-counted"
                self.say(None, code, model=model.id, abilities=model.unmodelled)


def refuse(rule: str | None, code: str, /, **data: Any) -> Refusal:
    return Refusal(rule, code, _about(data), data)


def with_status(model: Model, *statuses: str) -> Model:
    return replace(model, status=model.status.union(statuses))


def _about(data: dict[str, Any]) -> Iterable[str]:
    for key in _PIECES:
        if pieces := data.get(key):
            yield from (pieces,) if isinstance(pieces, str) else pieces
