"""The step `charge`: declaring and paying (W3)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Self

from chargeline.core.machine import Offer
from chargeline.core.steps import Step
from chargeline.warmachine import marks
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.actions.move import ChargeMove
from chargeline.warmachine.moving.course import charge_distance
from chargeline.warmachine.play import (
    activating,
    charge_declaration,
    fees,
)
from chargeline.warmachine.play.activation import Charge
from chargeline.warmachine.play.sighting import explain_sight
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.measuring import (
    distance,
    enemies_near,
    melee_range,
)


@dataclass(frozen=True, slots=True)
class DeclareCharge(Action):
    USAGE = "charge ID TARGET"
    WORD_COUNTS = (2,)

    model: str
    target: str

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        return cls(*(position.model(word).id for word in step.words))

    def __str__(self) -> str:
        return f"charge {self.model} {self.target}"

    def take(self, play: Play) -> None:
        under_way = play.activation
        if under_way and not (under_way.phase == "fresh" and self.model in under_way.members):
            activating.end(play)
        charger, target = play.model(self.model), play.model(self.target)
        if refusal := charge_declaration.refusal(play.position, charger, target):
            raise refusal
        if play.activation is None:
            activating.begin(play, charger)
        pair = {"model": charger.id, "target": target.id}
        play.say("W3.5", "warmachine.charge.declared", **pair)
        if len(play.acting.members) > 1:
            play.say("W6.1", "warmachine.units.leads", model=charger.id, unit=charger.unit)
        gap = distance(charger, target)
        play.say("W1.2", "warmachine.charge.gap", marks.gap(charger, target), **pair, gap=gap)
        if len({weapon.range for weapon in charger.weapons}) > 1:
            reach = melee_range(charger)
            play.say("W1.4", "warmachine.charge.longest", model=charger.id, range=reach)
        explain_sight(play, charger, target)
        fees.pay(play, charger.id, "charge")
        play.say_not_counted(*map(play.model, play.acting.members), target)
        charge = Charge(charger.id, target.id, charger.at)
        play.update(phase="move", movement="charge", mover=charger.id, charge=charge)
        play.push(ChargeMove())

    @classmethod
    def offers(cls, play: Play, model: Model) -> Iterator[Self]:
        """Its legal targets within reach, nearest first, or else the nearest beyond."""
        if play.activation and play.acting.phase != "fresh":
            return
        position, found = play.position, False
        move = 0 if model.spd is None else charge_distance(position, model)
        near = enemies_near(position, model, move + (melee_range(model) or 0))
        for target in charge_declaration.legal_targets(position, model, near):
            found = True
            yield cls(model.id, target.id)
        if not found and (play.activation or not near):
            beyond = islice(charge_declaration.legal_targets(position, model), 1)
            yield from (cls(model.id, target.id) for target in beyond)

    def describe(self, play: Play) -> Offer:
        return self.offer(play, "warmachine.offer.charge", target=self.target)
