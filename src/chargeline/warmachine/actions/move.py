"""The step `move`: the straight move of a charge, and its result (W4.8, W5)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from chargeline.core.machine import Offer
from chargeline.core.names import fold, unknown
from chargeline.core.steps import Step, number, spell
from chargeline.warmachine import marks
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.course import earns_charge_attack
from chargeline.warmachine.moving.movement import charge_move, run_up
from chargeline.warmachine.play import (
    placement,
)
from chargeline.warmachine.play.activation import is_trooper
from chargeline.warmachine.play.assumptions import short_by_default
from chargeline.warmachine.play.spots import set_down
from chargeline.warmachine.play.state import Play, Stage
from chargeline.warmachine.position import Point, Position
from chargeline.warmachine.table.geometry import heading_to
from chargeline.warmachine.table.measuring import distance, in_melee_range, melee_range

_INTERRUPTIONS = ("pushed", "slammed", "thrown", "placed")


@dataclass(frozen=True, slots=True)
class ChargeMove(Stage):
    purpose: ClassVar[str] = "move"

    def waits(self, play: Play) -> bool:
        # W4.2: otherwise no heading is left that would bring the target into melee range.
        charger, target = map(play.model, self.about(play))
        return not target.destroyed and melee_range(charger) is not None

    def run(self, play: Play) -> None:
        charger, target = map(play.model, self.about(play))
        play.update_charge(start=charger.at, end=charger.at, result="failed")
        play.update(failed=True)
        play.say("W5.2", "warmachine.charge.void", model=charger.id, target=target.id)
        placement.after_move(play)

    def about(self, play: Play) -> tuple[str, ...]:
        return play.charge.by, play.charge.target


@dataclass(frozen=True, slots=True)
class Move(Action):
    """With no `heading` it goes directly toward its target, and with no `inches` as far as it may.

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
        charger, target = play.model(play.charge.by), play.model(play.charge.target)
        heading = heading_to(charger.at, target.at) if self.heading is None else self.heading
        interrupted = self.landing is not None
        made = charge_move(play.position, charger, target, heading, self.inches, interrupted)
        play.rulings += made.rulings
        play.update_charge(
            start=charger.at, end=made.end, advanced=made.advanced, contacts=made.contacts
        )
        play.put(replace(charger, at=made.end))
        if self.landing:
            path = {"from": made.end, "to": self.landing, "advanced": made.advanced}
            code = "warmachine.charge.interrupted"
            proof = marks.moved(charger, (made.end, self.landing))
            play.say("W4.8", code, proof, model=charger.id, how=self.interrupted, **path)
            set_down(play, replace(charger, at=self.landing))
        _judge(play)
        placement.after_move(play)

    @classmethod
    def answers(cls, play: Play) -> Iterator[Self]:
        """Straight at the target, after a better lane if that fails or earns no charge attack."""
        if not isinstance(play.top, ChargeMove):
            return
        charger, target = play.model(play.charge.by), play.model(play.charge.target)
        if charger.spd is not None:
            approach = Approach(play.position, charger, target)
            direct = approach.stops(heading_to(charger.at, target.at))
            if not (direct and earns_charge_attack(direct[-1][1])):
                best = approach.best()
                if best and (best.charge_attack or not direct):
                    yield cls.read(Step.read(best.step), play.position)
        yield cls()

    def describe(self, play: Play) -> Offer:
        way = "direct" if self.heading is None else "far" if self.inches is None else "lane"
        data = {"heading": self.heading, "inches": self.inches}
        return self.offer(play, f"warmachine.offer.move-{way}", data, target=play.charge.target)


def _judge(play: Play) -> None:
    charger, target = play.model(play.charge.by), play.model(play.charge.target)
    gap, reach, advanced = distance(charger, target), melee_range(charger), play.charge.advanced
    data = {"model": charger.id, "target": target.id, "gap": gap, "range": reach}
    if not in_melee_range(charger, target):
        play.update_charge(result="failed")
        play.update(failed=True)
        proof = marks.out_of_range(charger, target, reach or 0)
        play.say("W5.2", "warmachine.charge.failed", proof, **data, short=gap - (reach or 0))
        if note := short_by_default(charger, gap - (reach or 0)):
            play.say("W1.4", note.code, **note.data)
        return
    play.update_charge(result="success")
    play.say(
        "W5.1", "warmachine.charge.succeeded", marks.in_range(charger, target, reach or 0), **data
    )
    trooper, earned = is_trooper(charger), earns_charge_attack(advanced)
    proof = run_up(play.charge.start, play.charge.end or charger.at, earned)
    if not earned:
        rule = "W6.5" if trooper else "W5.5"
        play.say(rule, "warmachine.charge.too-short", proof, model=charger.id, advanced=advanced)
    elif trooper:
        charged = placement.charged(play.position, charger)
        play.update(charged=frozenset(charged))
        play.say("W6.5", "warmachine.units.earned", proof, advanced=advanced, others=charged)
    else:
        play.update(charged=frozenset({target.id}))
        code = "warmachine.charge.earned"
        play.say("W5.5", code, proof, model=charger.id, target=target.id, advanced=advanced)
