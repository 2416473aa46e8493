"""The steps `advance` and `run`: a move by any path (W9.1, W9.2, W9.4)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Self

from chargeline.core.machine import Offer
from chargeline.core.steps import Step
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.activations import activating, advancing
from chargeline.warmachine.moving.speed import Doing, move_distance
from chargeline.warmachine.play import paying
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Point, Position


@dataclass(frozen=True, slots=True)
class Advance(Action):
    """A move by any path. With no `points` it is only an offer, for the player to complete."""

    USAGE = "advance ID X Y [X Y…]"
    WORD_COUNTS = range(3, 200, 2)
    DOING: ClassVar[Doing] = "advancing"

    model: str
    points: tuple[Point, ...] = ()

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        return cls(position.model(step.words[0]).id, advancing.read_points(step.words[1:]))

    def __str__(self) -> str:
        return " ".join((self.verb(), self.model, *advancing.spell_points(self.points)))

    def is_open(self, play: Play) -> bool:
        return play.is_free or self.rest(play) is not None

    def take(self, play: Play) -> None:
        if rest := self.rest(play):
            play.pop()
            advancing.normal_movement(play, self.points, self.DOING, rest)
            return
        activating.start_movement(play, self.model, self.verb())
        if self.DOING == "running":
            paying.pay_fee(play, self.model, "run")
        advancing.normal_movement(play, self.points, self.DOING)

    @classmethod
    def prompts(cls, play: Play, model: Model) -> Iterator[Offer]:
        action = cls(model.id)
        if rest := action.rest(play):
            yield action.prompt(play, rest.left)
        elif model.spd is not None and activating.may_move(play, model, cls.verb()):
            yield action.prompt(play, move_distance(play.position, model, cls.DOING))

    @classmethod
    def answers(cls, play: Play) -> Iterator[Self]:
        if isinstance(rest := play.top, advancing.RestOfAdvance) and rest.doing == cls.DOING:
            yield from (cls(play.mover.id, points) for points in rest.ways(play))

    def describe(self, play: Play) -> Offer:
        code = f"warmachine.offer.{self.verb()}-to"
        return self.offer(play, code, {"to": self.points[-1]}, points=self.points)

    def prompt(self, play: Play, inches: float) -> Offer:
        return self.offer(play, f"warmachine.offer.{self.verb()}", needs="points", inches=inches)

    def rest(self, play: Play) -> advancing.RestOfAdvance | None:
        if not isinstance(rest := play.top, advancing.RestOfAdvance):
            return None
        return rest if (play.mover.id, rest.doing) == (self.model, self.DOING) else None


@dataclass(frozen=True, slots=True)
class Run(Advance):
    USAGE = "run ID X Y [X Y…]"
    DOING = "running"
