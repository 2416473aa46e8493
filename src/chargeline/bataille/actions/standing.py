"""`standing ID|SIDE WINDOW ANSWER` and `standing ID|SIDE none`: standing orders (B9.7)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.bataille.battle.tasks import Action, Roll
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.ground import Barred
from chargeline.bataille.pieces import Unit
from chargeline.bataille.turn import ANSWERS, Ids, Order
from chargeline.core.machine import Offer
from chargeline.core.names import fold, unknown
from chargeline.core.rulings import Message
from chargeline.core.steps import Step

_USAGE = (
    "standing ID|SIDE square N|never | standing ID|SIDE react|opportunity|retire always|never"
    " | standing ID|SIDE none"
)
# The arm that can answer each window.
ARMS = {"square": "infantry", "retire": "infantry", "react": "cavalry", "opportunity": "cavalry"}


@dataclass(frozen=True, slots=True)
class Standing(Action):
    """Give a standing order. With no `window`, take back all of the holder's orders."""

    verb = "standing"

    holder: str
    window: str = ""
    answer: str = ""

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        words = tuple(map(fold, step.words[1:]))
        if words != ("none",) and (len(words) != 2 or words[1] not in ANSWERS.get(words[0], ())):
            raise step.malformed(_USAGE)
        known = {fold(name): name for name in (*battle.position.sides, *battle.setup.places)}
        if (holder := known.get(fold(step.words[0]))) is None:
            raise unknown(step.words[0], known.values())
        return cls(holder, *words) if words[1:] else cls(holder)

    def words(self, battle: Battle) -> Ids:
        return (self.holder, self.window, self.answer) if self.window else (self.holder, "none")

    def by(self, battle: Battle) -> Ids:
        return (self.holder,) if self.holder in battle.setup.places else ()

    def actor(self, battle: Battle) -> str:
        return battle.side_of(self.holder) if self.by(battle) else self.holder

    def describe(self, battle: Battle) -> Offer:
        return self.offer(battle, order=self.message())

    def message(self) -> Message:
        if self.answer.isdigit():
            return Message("bataille.orders.square-at", {"distance": int(self.answer)})
        key = f"{self.window}-{self.answer}" if self.window else "none"
        return Message(f"bataille.orders.{key}")

    def take(self, battle: Battle) -> bool:
        if isinstance(battle.top, Roll):
            return False
        for unit in map(battle.unit, self.by(battle)):
            if self.window and unit.arm != ARMS[self.window]:
                barred = Barred("B9.7", "bataille.orders.wrong-arm")
                raise battle.refusal(barred, unit, needs=ARMS[self.window])
        kept = [
            order
            for order in battle.orders
            if order.holder != self.holder or self.window not in ("", order.window)
        ]
        given = [Order(self.holder, self.window, self.answer)] if self.window else []
        battle.orders = tuple(sorted((*kept, *given)))
        data = {"holder": self.holder, "order": self.message()}
        units = self.by(battle)
        code = "bataille.orders.given" if units else "bataille.orders.given-to-side"
        battle.rule("B9.7", code, units, **data)
        return True


def orders_for(unit: Unit) -> Iterator[Standing]:
    """Every order that this unit can be given."""
    for window, answers in ANSWERS.items():
        if unit.arm == ARMS[window]:
            yield from (Standing(unit.id, window, answer) for answer in answers)
