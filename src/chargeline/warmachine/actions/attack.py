"""The steps `attack`, `shoot` and `buy`: an initial attack or shot, or a bought one (W7, W10)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Self

from chargeline.core.errors import Refusal
from chargeline.core.machine import Offer
from chargeline.core.names import fold, unknown
from chargeline.core.steps import Step
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.activations import activating, placement
from chargeline.warmachine.attack import declaring
from chargeline.warmachine.attack.combat_action import arsenal
from chargeline.warmachine.attack.declaring import Order
from chargeline.warmachine.play.state import AbilityWindow, Play
from chargeline.warmachine.position import Model, Position


@dataclass(frozen=True, slots=True)
class Melee(Action):
    """An initial melee attack. `helpers` are the troopers that join in a combined one (W13.6)."""

    USAGE = "attack ID TARGET WEAPON [boost] [with ID…]"
    WORD_COUNTS = range(3, 505)
    KINDS: ClassVar[tuple[str, ...]] = ("melee",)
    BOUGHT: ClassVar[bool] = False

    model: str
    target: str
    weapon: str
    boost: bool = False
    helpers: tuple[str, ...] = ()

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        by, at, weapon, *rest = step.words
        others = [word for word in rest if fold(word) != "boost"]
        if len(rest) > len(others) + 1 or (
            others and (fold(others[0]) != "with" or not others[1:])
        ):
            raise step.malformed(cls.USAGE)
        model, target = position.model(by), position.model(at)
        names = [
            one.name for one in arsenal(position, model).means.values() if one.kind in cls.KINDS
        ]
        if (name := next((one for one in names if fold(one) == fold(weapon)), None)) is None:
            raise unknown(weapon, names, "weapon")
        helpers = dict.fromkeys(position.model(word).id for word in others[1:])
        return cls(model.id, target.id, name, len(others) < len(rest), tuple(helpers))

    def __str__(self) -> str:
        helpers = ("with", *self.helpers) if self.helpers else ()
        words = (self.model, self.target, self.weapon, *["boost"] * self.boost, *helpers)
        return " ".join((self.verb(), *words))

    def is_open(self, play: Play) -> bool:
        return play.is_free or self._interrupts(play)

    def not_now(self, play: Play) -> Refusal | None:
        return placement.place_first(play)

    def _interrupts(self, play: Play) -> bool:
        """Whether it is an attack that an ability offers in the other side's turn."""
        window = play.top
        return (
            isinstance(window, AbilityWindow)
            and window.model == self.model
            and play.side_of(self.model) != play.turn
            and not (self.BOUGHT or self.helpers)
            and (self.target, self.weapon) in window.options(play)
        )

    def take(self, play: Play) -> None:
        if isinstance(window := play.top, AbilityWindow):
            play.pop()
            window.take(play, (self.target, self.weapon, *["boost"] * self.boost))
            return
        activating.join(play, play.living(self.model))
        order = Order(self.model, self.target, self.weapon, self.BOUGHT, self.boost, self.helpers)
        declaring.declare(play, order)

    @classmethod
    def offers(cls, play: Play, model: Model) -> Iterator[Self]:
        if cls.BOUGHT and not (play.activation and play.acting.has_attacked(model.id)):
            return
        if activation := activating.joined(play, model):
            for kind in cls.KINDS:
                for order in declaring.orders(play.position, activation, model, kind):
                    if order.bought == cls.BOUGHT:
                        yield cls(model.id, order.target, order.name, order.boost, order.helpers)

    def describe(self, play: Play) -> Offer:
        code = f"warmachine.offer.{'combined' if self.helpers else self.verb()}"
        return self.offer(
            play,
            code + "-boosted" * self.boost,
            {"others": self.helpers},
            target=self.target,
            using=self.weapon,
            boosted=self.boost,
        )


@dataclass(frozen=True, slots=True)
class Shoot(Melee):
    USAGE = "shoot ID TARGET GUN [boost] [with ID…]"
    KINDS = ("ranged",)


@dataclass(frozen=True, slots=True)
class Buy(Melee):
    USAGE = "buy ID TARGET WEAPON [boost]"
    WORD_COUNTS = range(3, 5)
    KINDS = ("melee", "ranged")
    BOUGHT = True
