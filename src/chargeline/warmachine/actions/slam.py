"""The step `slam`: declaring a slam, which `move` and `attack` then make (W11.3)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.core.machine import Offer
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.activations import activating, charge_move, power_attacks
from chargeline.warmachine.moving.speed import move_distance
from chargeline.warmachine.play import charge_declaration, paying
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.geometry import Span, heading_to
from chargeline.warmachine.table.measuring import enemies_near


@dataclass(frozen=True, slots=True)
class DeclareSlam(Action):
    USAGE = "slam ID TARGET"
    WORD_COUNTS = (2,)

    model: str
    target: str

    def take(self, play: Play) -> None:
        activating.switch_to(play, self.model)
        model, target = play.model(self.model), play.model(self.target)
        if refusal := charge_declaration.refusal(play.position, model, target, "slam"):
            raise refusal
        activating.start_movement(play, self.model, "slam")
        charge_move.declared(play, model, target)
        paying.pay_fee(play, self.model, "slam", target)

    @classmethod
    def offers(cls, play: Play, model: Model) -> Iterator[Self]:
        able = not charge_declaration.no_power_attack(play.position, model, "slam")
        if able and activating.may_move(play, model, "slam"):
            yield from (cls(model.id, target.id) for target, _ in open_slams(play.position, model))

    def describe(self, play: Play) -> Offer:
        return self.offer(play, "warmachine.offer.slam", target=self.target)


def open_slams(position: Position, model: Model) -> Iterator[tuple[Model, list[Span]]]:
    """Each enemy that its slam would reach, nearest first, with the distances to stop at."""
    if charge_declaration.charger_refusal(position, model, "slam"):
        return
    inches = move_distance(position, model, "slamming") + power_attacks.reach_of(model)
    near = enemies_near(position, model, inches)
    for target in charge_declaration.legal_targets(position, model, near, "slam"):
        approach = charge_move.slam_approach(position, model, target)
        if stops := approach.stopping_ranges(heading_to(model.at, target.at)):
            yield target, stops
