"""The step `move`: the straight move of a charge or a slam (W4, W11.3)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.core.machine import Offer
from chargeline.core.names import fold, unknown
from chargeline.core.steps import Step, number, spell
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.activations import charge_move
from chargeline.warmachine.activations.charge_move import ChargeMove
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.move_area import earns_charge_attack
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Point, Position
from chargeline.warmachine.table.geometry import heading_to

_INTERRUPTIONS = ("pushed", "slammed", "thrown", "placed")


@dataclass(frozen=True, slots=True)
class Move(Action):
    """The straight move of a charge or a slam.

    With no `heading` it goes directly toward its target, and with no `inches` as far as it may.

    One that is `interrupted` is then moved to `landing` (W4.8).
    """

    USAGE = "move HEADING|direct [INCHES [pushed|slammed|thrown|placed X Y]]"
    WORD_COUNTS = (1, 2, 5)

    heading: float | None = None
    inches: float | None = None
    interrupted: str | None = None
    landing: Point | None = None

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        words = step.words
        heading = None if fold(words[0]) == "direct" else number(words[0]) % 360
        inches = number(words[1]) if len(words) > 1 else None
        if inches is not None and inches < 0:
            raise step.malformed(cls.USAGE)
        if len(words) < 5:
            return cls(heading, inches)
        if fold(words[2]) not in _INTERRUPTIONS:
            raise unknown(words[2], _INTERRUPTIONS, "value")
        return cls(heading, inches, fold(words[2]), (number(words[3]), number(words[4])))

    def __str__(self) -> str:
        words = ["move", "direct" if self.heading is None else spell(self.heading)]
        if self.inches is not None:
            words.append(spell(self.inches))
        if self.interrupted and self.landing:
            words += [self.interrupted, *map(spell, self.landing)]
        return " ".join(words)

    def is_open(self, play: Play) -> bool:
        return isinstance(play.top, ChargeMove)

    def take(self, play: Play) -> None:
        play.pop()
        charge_move.move(play, self.heading, self.inches, self.interrupted, self.landing)

    @classmethod
    def answers(cls, play: Play) -> Iterator[Self]:
        """Straight at the target, after a better lane if that fails or earns no charge attack."""
        if not isinstance(play.top, ChargeMove):
            return
        charger, target = play.model(play.charge.by), play.model(play.charge.target)
        if charger.spd is not None and not play.acting.slam:
            approach = Approach(play.position, charger, target)
            direct = approach.stopping_ranges(heading_to(charger.at, target.at))
            if not (direct and earns_charge_attack(direct[-1][1])):
                best = approach.best()
                if best and (best.charge_attack or not direct):
                    yield cls.read(Step.read(best.step), play.position)
        yield cls()

    def describe(self, play: Play) -> Offer:
        way = "direct" if self.heading is None else "far" if self.inches is None else "lane"
        data = {"heading": self.heading, "inches": self.inches}
        return self.offer(play, f"warmachine.offer.move-{way}", data, target=play.charge.target)
