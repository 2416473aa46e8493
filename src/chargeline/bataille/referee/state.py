"""One moment of a La Bataille game: immutable, hashable, and able to say what it awaits."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import islice

from chargeline.bataille import hexes
from chargeline.bataille.charts.dice import reading
from chargeline.bataille.ground import Bar, Ground
from chargeline.bataille.position import Position, Unit
from chargeline.bataille.referee import march, outset, procedure, report, steps
from chargeline.bataille.referee.charge import Attack, Charge
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.retreat import Retreat
from chargeline.bataille.referee.tasks import Decision, Roll, Wait, Window
from chargeline.bataille.stacks import ids
from chargeline.core.limits import LIMITS
from chargeline.core.machine import Awaiting, Turn
from chargeline.core.record import out_of_turn
from chargeline.core.rulings import Json
from chargeline.core.steps import Step

# A tall stack can be split in more ways than anyone would read. Each may still be typed.
MOST_CHOICES = 200


class State:
    """It satisfies `core.machine.Machine`. Two states of one game are equal whatever their past."""

    __slots__ = ("_awaiting", "desk")

    def __init__(self, desk: Desk) -> None:
        desk.tidy()
        self.desk = desk
        self._awaiting: Awaiting | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    @property
    def position(self) -> Position:
        return self.desk.position

    @property
    def charge(self) -> Charge | None:
        return self.desk.charge

    @property
    def melees(self) -> tuple[Attack, ...]:
        return self.desk.melees

    @property
    def named(self) -> frozenset[str] | None:
        """The units that may charge by B3.1, or None while any may."""
        return self.desk.named

    @property
    def mp_left(self) -> int:
        return self.desk.mp_left

    def ground(self) -> Ground:
        return self.desk.ground

    def unit(self, unit: str) -> Unit:
        return self.desk.unit(unit)

    def has_melee(self, unit: str) -> bool:
        return self.desk.has_melee(unit)

    @property
    def awaiting(self) -> Awaiting | None:
        if self._awaiting is None and isinstance(task := self.desk.top, Wait):
            about = task.about(self.desk)
            side = self.desk.unit(about[0]).side
            if isinstance(task, Roll):
                self._awaiting = Awaiting(side, "roll", task.purpose, task.dice, about=about)
            elif isinstance(task, Decision):
                optional = isinstance(task, Window)
                choices = (*islice(task.choices(self.desk), MOST_CHOICES), *["pass"] * optional)
                self._awaiting = Awaiting(
                    side, "decision", task.purpose, 0, optional, choices, about
                )
            self.desk.tidy()
        return self._awaiting

    def take(self, step: Step) -> Turn[State]:
        desk = self.desk.copy()
        if not steps.take(desk, step):
            raise out_of_turn(self.awaiting, step)
        procedure.settle(desk)
        return Turn(State(desk), desk.rulings, declined=desk.declined, actor=self._actor(step))

    def roll(self, dice: tuple[int, ...]) -> Turn[State]:
        desk, task = self.desk.copy(), self.desk.top
        assert isinstance(task, Roll)
        desk.pop()
        task.apply(desk, reading(dice) if task.dice == 2 else dice[0])
        procedure.settle(desk)
        return Turn(State(desk), desk.rulings)

    def decline(self) -> Turn[State]:
        desk = self.desk.copy()
        procedure.decline(desk)
        return Turn(State(desk), desk.rulings)

    def spell_dice(self, dice: tuple[int, ...]) -> str:
        return "".join(map(str, dice))

    def answers_to(self, name: str) -> bool:
        task = self.desk.top
        return isinstance(task, Window) and task.purpose == ("form" if name == "wheel" else name)

    def by_default(self) -> bool:
        return isinstance(self.desk.top, Retreat)

    def next_steps(self) -> tuple[str, ...]:
        if self.desk.agenda:
            return ()
        return (*self._melees(), *self._charges(), *self._marches())

    def report(self) -> Json:
        return {"charges": report.charges(self.desk), "pieces": report.pieces(self.desk)}

    def _actor(self, step: Step) -> str | None:
        """Whose step it is, when nothing was awaited."""
        desk = self.desk
        if desk.agenda:
            return None
        if step.verb in ("melee", "no-melee"):
            return desk.unit(steps.attack_named(desk, step).attackers[0]).side
        return self.position.active if step.verb in ("declare", "charge", "march") else None

    def _melees(self) -> Iterator[str]:
        for attack in self.melees:
            first = self.desk.living(attack.attackers)[0].id
            yield f"melee {first}"
            if attack.optional:
                yield f"no-melee {first}"

    def _charges(self) -> Iterator[str]:
        desk = self.desk
        fit = tuple(
            unit
            for unit in desk.units
            if unit.movement is not None and not outset.charge_bar(desk, unit)
        )
        for riders, leader in islice(outset.parties(desk, fit, fit), len(fit) + MOST_CHOICES):
            yield outset.spell_party("charge", ids(riders), leader)
        if len(fit) > 1 and desk.named is None:
            text = " ".join(("declare", *ids(fit)))
            if len(text) <= LIMITS["step-length"]:
                yield text

    def _marches(self) -> Iterator[str]:
        desk = self.desk
        for unit in desk.units:
            if not march.marcher_bar(desk, unit):
                for to in hexes.neighbours(unit.at[0]):
                    if not isinstance(march.marched(desk, unit, to, unit.facing), Bar):
                        yield f"march {unit.id} {desk.setup.labels.write(to)}"

    def _key(self) -> Hashable:
        desk = self.desk
        return desk.units, desk.leaders, desk.progress()
