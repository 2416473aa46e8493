"""The steps `attack` and `buy`: an initial melee attack, or a bought one (W7.1, W7.6)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Self

from chargeline.core.errors import Refusal
from chargeline.core.machine import Offer
from chargeline.core.names import fold
from chargeline.core.steps import Step
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.play import (
    activating,
    attacking,
    combat,
    placement,
)
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position


@dataclass(frozen=True, slots=True)
class Melee(Action):
    USAGE = "attack ID TARGET WEAPON [boost]"
    WORD_COUNTS = (3, 4)
    BOUGHT: ClassVar[bool] = False

    model: str
    target: str
    weapon: str
    boost: bool = False

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        by, at, weapon, *boost = step.words
        if boost and fold(boost[0]) != "boost":
            raise step.malformed(cls.USAGE)
        model, target = position.model(by), position.model(at)
        return cls(model.id, target.id, attacking.spelt_weapon(model, weapon), bool(boost))

    def __str__(self) -> str:
        return f"{self.verb()} {self.model} {self.target} {self.weapon}" + " boost" * self.boost

    def not_now(self, play: Play) -> Refusal | None:
        return placement.place_first(play)

    def take(self, play: Play) -> None:
        activating.join(play, play.living(self.model))
        model, target = play.model(self.model), play.model(self.target)
        combat.declare(play, attacking.Order(model, target, self.weapon, self.BOUGHT, self.boost))

    @classmethod
    def offers(cls, play: Play, model: Model) -> Iterator[Self]:
        if activation := activating.joined(play, model):
            for order in attacking.orders_of(play.position, activation, model):
                if order.bought == cls.BOUGHT:
                    yield cls(model.id, order.target.id, order.name, order.boost)

    def describe(self, play: Play) -> Offer:
        code = f"warmachine.offer.{self.verb()}" + "-boosted" * self.boost
        return self.offer(play, code, target=self.target, using=self.weapon, boosted=self.boost)


@dataclass(frozen=True, slots=True)
class Buy(Melee):
    USAGE = "buy ID TARGET WEAPON [boost]"
    BOUGHT = True
