"""The step `charge`: declaring and paying (W3)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Self

from chargeline.core.machine import Offer
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.activations import activating, charge_move
from chargeline.warmachine.moving.move_area import charge_area, charge_distance
from chargeline.warmachine.play import charge_declaration, paying
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model
from chargeline.warmachine.table.measuring import (
    enemies_near,
    melee_range,
)


@dataclass(frozen=True, slots=True)
class DeclareCharge(Action):
    USAGE = "charge ID TARGET"
    WORD_COUNTS = (2,)

    model: str
    target: str

    def take(self, play: Play) -> None:
        under_way = play.activation
        if under_way and not (under_way.phase == "fresh" and self.model in under_way.members):
            activating.end_implied(play)
        if play.activation is None and not play.model(self.model).destroyed:
            activating.begin_implied(play, play.model(self.model))
        charger, target = play.model(self.model), play.model(self.target)
        if refusal := charge_declaration.refusal(play.position, charger, target):
            raise refusal
        if charger.spd is not None:
            # A statistic that its move needs is named now, while another step can still be taken.
            charge_area(play.position, charger, target=target)
        play.update(movement="charge", mover=charger.id)
        charge_move.declared(play, charger, target)
        paying.pay_fee(play, charger.id, "charge", target)
        play.say_not_counted(*map(play.model, play.acting.members), target)

    @classmethod
    def offers(cls, play: Play, model: Model) -> Iterator[Self]:
        """Charges at the legal targets within reach, nearest first, or at the nearest beyond."""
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
