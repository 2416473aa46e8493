"""The step `trample`: a straight move through small bases, and an attack at each (W11.5)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from chargeline.core.machine import Offer
from chargeline.core.steps import Step, number, spell
from chargeline.warmachine import marks
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.activations import activating, placement, power_attacks
from chargeline.warmachine.attack import declaring
from chargeline.warmachine.moving.speed import move_distance
from chargeline.warmachine.moving.trample import Trampling, trampling, tramplings
from chargeline.warmachine.play import charge_declaration, paying
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position


@dataclass(frozen=True, slots=True)
class Trample(Action):
    """A trample, by default as far as it can go. With no `heading` it is only an offer."""

    USAGE = "trample ID HEADING [INCHES]"
    WORD_COUNTS = (2, 3)

    model: str
    heading: float | None = None
    inches: float | None = None

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        model, heading, *inches = step.words
        if inches and number(inches[0]) < 0:
            raise step.malformed(cls.USAGE)
        return cls(position.model(model).id, number(heading) % 360, *map(number, inches))

    def __str__(self) -> str:
        numbers = (spell(one) for one in (self.heading, self.inches) if one is not None)
        return " ".join(("trample", self.model, *numbers))

    def take(self, play: Play) -> None:
        assert self.heading is not None
        activating.start_movement(play, self.model, "trample")
        paying.pay_fee(play, self.model, "trample")
        model = play.mover
        made = trampling(play.position, model, self.heading, self.inches)
        if made.rough:
            data = {"model": model.id, "things": (made.rough,), "limit": made.allowance}
            play.say(
                "W4.6", "warmachine.advance.rough", marks.pieces([made.rough], "barred"), **data
            )
        way = {"from": model.at, "to": made.end, "advanced": made.inches, "heading": made.heading}
        proof = marks.moved(model, (model.at, made.end), made.stopped_by)
        code = (
            "warmachine.power.trample-stopped" if made.stopped_by else "warmachine.power.tramples"
        )
        play.say("W11.5", code, proof, model=model.id, things=made.stopped_by, **way)
        code = "warmachine.power.trampled" if made.victims else "warmachine.power.nobody-trampled"
        play.say(
            "W11.5",
            code,
            marks.pieces(made.victims, "allowed"),
            model=model.id,
            others=made.victims,
        )
        play.put(replace(model, at=made.end))
        if not made.victims:
            declaring.use_action(play, model, "power")
        play.push(*(power_attacks.TrampleAttack(model.id, name) for name in made.victims))
        placement.after_move(play, (model.at, made.end))

    @classmethod
    def offers(cls, play: Play, model: Model) -> Iterator[Self]:
        if _may_trample(play, model):
            yield from (cls(model.id, made.heading) for made in open_tramples(play.position, model))

    @classmethod
    def prompts(cls, play: Play, model: Model) -> Iterator[Offer]:
        if _may_trample(play, model):
            inches = move_distance(play.position, model, "trampling")
            yield cls(model.id).offer(
                play, "warmachine.offer.trample", needs="heading", inches=inches
            )

    def describe(self, play: Play) -> Offer:
        return self.offer(play, "warmachine.offer.trample-on", {"heading": self.heading})


def open_tramples(position: Position, model: Model) -> list[Trampling]:
    """Tramples of different sets of enemies, each as far as it can go, the largest set first."""
    barred = charge_declaration.charger_refusal(position, model, "trample")
    return [] if barred else tramplings(position, model)


def _may_trample(play: Play, model: Model) -> bool:
    able = not charge_declaration.no_power_attack(play.position, model, "trample")
    return able and activating.may_move(play, model, "trample")
