"""The step `place`: one trooper, around the one that moved for its unit (W6.2)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.core.copying import replace
from chargeline.core.machine import Offer
from chargeline.core.names import fold
from chargeline.core.steps import Step, number, spell
from chargeline.warmachine import marks
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.activations import placement
from chargeline.warmachine.play import spots
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Point, Position
from chargeline.warmachine.table.measuring import distance


@dataclass(frozen=True, slots=True)
class Place(Action):
    """Placing one trooper. With no `model` it is `place auto`, which becomes a step for each."""

    USAGE = "place ID X Y | place auto"
    WORD_COUNTS = (1, 3)

    model: str | None = None
    at: Point = (0, 0)

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        name, *at = step.words
        if at:
            return cls(position.model(name).id, (number(at[0]), number(at[1])))
        if fold(name) != "auto":
            raise step.malformed(cls.USAGE)
        return cls()

    def __str__(self) -> str:
        x, y = map(spell, self.at)
        return f"place {self.model} {x} {y}" if self.model else "place auto"

    def is_open(self, play: Play) -> bool:
        return isinstance(play.top, placement.Placement)

    def take(self, play: Play) -> None:
        assert self.model is not None
        trooper, mover = play.living(self.model), play.mover
        if trooper.id not in play.unplaced:
            code = "warmachine.units.not-to-place"
            raise refuse("W6.2", code, model=trooper.id, others=play.unplaced)
        placed = replace(trooper, at=self.at)
        if refusal := spots.refusal(play.position, mover, placed, play.unplaced):
            raise refusal
        way = {"from": trooper.at, "to": self.at, "gap": distance(placed, mover)}
        proof = marks.joined(marks.moved(trooper, (trooper.at, self.at)), marks.gap(mover, placed))
        play.say("W6.2", "warmachine.units.placed", proof, model=trooper.id, mover=mover.id, **way)
        for ability in spots.widened_by(play.position, mover, placed):
            data = {"mover": mover.id, "within": spots.radius(play.position, mover), "why": ability}
            play.say(f"W8.{ability}", "warmachine.units.further", **data)
        spots.set_down(play, placed)
        if play.acting.charge:
            play.update_charge(placed=(*play.charge.placed, (trooper.id, self.at)))
        play.update(unplaced=tuple(other for other in play.unplaced if other != trooper.id))

    @classmethod
    def answers(cls, play: Play) -> Iterator[Self]:
        if cls().is_open(play):
            yield cls()

    def describe(self, play: Play) -> Offer:
        if self.model is None:
            return self.offer(play, "warmachine.offer.place-auto")
        return self.offer(play, "warmachine.offer.place", {"to": self.at}, points=(self.at,))
