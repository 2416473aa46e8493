"""The step `attack` with a power attack in place of a weapon (W11)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.core.errors import Refusal
from chargeline.core.machine import Offer
from chargeline.core.names import fold
from chargeline.core.steps import Step
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.activations import activating, placement, power_attacks
from chargeline.warmachine.attack.combat_action import arsenal
from chargeline.warmachine.attack.state import Attack
from chargeline.warmachine.play import paying, points
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Model, Position


@dataclass(frozen=True, slots=True)
class PowerAttack(Action):
    """A headbutt, a throw, or the attack that a slam has earned."""

    USAGE = "attack ID TARGET headbutt|throw|slam [boost]"
    WORD_COUNTS = (3, 4)

    model: str
    target: str
    kind: str
    boost: bool = False

    @classmethod
    def claims(cls, step: Step, position: Position) -> bool:
        if len(step.words) < 3 or (word := fold(step.words[2])) not in power_attacks.KINDS:
            return False
        return word not in map(fold, arsenal(position, position.model(step.words[0])).means)

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        model, target, kind, *boost = step.words
        if boost and fold(boost[0]) != "boost":
            raise step.malformed(cls.USAGE)
        return cls(position.model(model).id, position.model(target).id, fold(kind), bool(boost))

    def __str__(self) -> str:
        return f"attack {self.model} {self.target} {self.kind}" + " boost" * self.boost

    def is_open(self, play: Play) -> bool:
        owed = _owed(play)
        named = self.model, self.target, self.kind
        return (owed.by, owed.target, owed.arms.id) == named if owed else play.is_free

    def not_now(self, play: Play) -> Refusal | None:
        return placement.place_first(play)

    def take(self, play: Play) -> None:
        if owed := _owed(play):
            play.pop()
            power_attacks.strike(play, owed, self.boost)
            return
        activating.join(play, play.living(self.model))
        if self.kind in ("slam", "trample"):
            rule = "W11.3" if self.kind == "slam" else "W11.5"
            raise refuse(rule, "warmachine.power.move-first", model=self.model, doing=self.kind)
        model, target = play.model(self.model), play.model(self.target)
        if refusal := power_attacks.refusal(play.position, play.acting, model, target, self.kind):
            raise refusal
        paying.pay_fee(play, self.model, self.kind, target)
        power_attacks.strike(
            play, power_attacks.attack_of(play.position, model, target, self.kind), self.boost
        )

    @classmethod
    def offers(cls, play: Play, model: Model) -> Iterator[Self]:
        if activation := activating.joined(play, model):
            for target, kind in power_attacks.open_strikes(play.position, activation, model):
                yield cls(model.id, target.id, kind)
                fee = paying.fee_due(play.position, model, kind, target)
                paid = play.position.with_models(points.pay(model, fee) if fee else model)
                if power_attacks.may_boost(
                    paid, power_attacks.attack_of(paid, model, target, kind)
                ):
                    yield cls(model.id, target.id, kind, True)

    @classmethod
    def answers(cls, play: Play) -> Iterator[Self]:
        if owed := _owed(play):
            yield cls(owed.by, owed.target, owed.arms.id)
            if power_attacks.may_boost(play.position, owed):
                yield cls(owed.by, owed.target, owed.arms.id, True)

    def describe(self, play: Play) -> Offer:
        code = "warmachine.offer.power" + "-boosted" * self.boost
        return self.offer(play, code, target=self.target, using=self.kind, boosted=self.boost)


def _owed(play: Play) -> Attack | None:
    task = play.top
    return task.attack(play) if isinstance(task, power_attacks.SlamAttack) else None
