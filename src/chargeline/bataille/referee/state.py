"""One moment of a La Bataille game: immutable, hashable, and able to say what it awaits."""

from __future__ import annotations

from collections.abc import Hashable

from chargeline.bataille.actions.retreat import Retreat
from chargeline.bataille.battle import notation
from chargeline.bataille.battle.tasks import Action, Decision, Window
from chargeline.bataille.battle.working_state import Battle, Charge
from chargeline.bataille.pieces import Unit
from chargeline.bataille.position import Position
from chargeline.bataille.referee import log, report, ruling_marks, steps
from chargeline.core.errors import Refusal
from chargeline.core.machine import Awaiting, Offer, Turn
from chargeline.core.record import out_of_turn
from chargeline.core.steps import Step


class State:
    """A `core.machine.Machine` for La Bataille. Two states are equal whatever led to them."""

    __slots__ = ("_awaiting", "battle")

    def __init__(self, battle: Battle) -> None:
        battle.tidy()
        self.battle = battle
        self._awaiting: Awaiting | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    @property
    def position(self) -> Position:
        return self.battle.whole_position

    @property
    def charge(self) -> Charge | None:
        return self.battle.charge

    def unit(self, unit: str) -> Unit:
        return self.battle.unit(unit)

    @property
    def awaiting(self) -> Awaiting | None:
        if self._awaiting is None:
            self._awaiting = self.battle.awaited()
            self.battle.tidy()
        return self._awaiting

    def take(self, step: Step) -> Turn[State]:
        action, battle = steps.parse(self.battle, step), self.battle.copy()
        try:
            taken = action.take(battle)
        except Refusal as refusal:
            ruling_marks.mark_refusal(refusal, battle)
            raise
        if not taken:
            raise out_of_turn(self.awaiting, step)
        battle.settle()
        actor = action.actor(self.battle)
        self.battle.tidy()
        rulings = ruling_marks.with_marks(log.condensed(battle.rulings), battle)
        return Turn(State(battle), rulings, declined=battle.declined, actor=actor)

    def roll(self, dice: tuple[int, ...]) -> Turn[State]:
        battle = self.battle.copy()
        battle.roll(dice)
        return Turn(State(battle), ruling_marks.with_marks(battle.rulings, battle))

    def decline(self) -> Turn[State]:
        battle = self.battle.copy()
        battle.decline()
        return Turn(State(battle), ruling_marks.with_marks(battle.rulings, battle))

    def spell_dice(self, dice: tuple[int, ...]) -> str:
        return "".join(map(str, dice))

    def answers_to(self, name: str) -> bool:
        return isinstance(task := self.battle.top, Window) and task.answers_to(name)

    def by_default(self) -> bool:
        return isinstance(self.battle.top, Retreat)

    def next_steps(self) -> tuple[str, ...]:
        if self.awaiting:
            return tuple(self.awaiting.choices)
        battle = self.battle
        actions = () if battle.agenda else steps.open_actions(battle)
        return tuple([action.spell(battle) for action in actions])

    def describe(self, step: Step) -> Offer:
        return steps.parse(self.battle, step).describe(self.battle)

    def offers(self, by: str) -> tuple[Offer, ...]:
        """All that one unit may do now, its turns in place and its standing orders among them."""
        battle = self.battle
        unit, listed = notation.unit(battle, by), list[Action]()
        if isinstance(battle.top, Decision):
            listed += battle.top.actions(battle)
        elif not battle.agenda:
            listed += steps.open_actions(battle)
        listed = [action for action in listed if unit.id in action.by(battle)]
        return tuple(
            one.describe(battle) for one in (*listed, *steps.further_actions(battle, unit))
        )

    def split(self, step: Step) -> tuple[Step, ...]:
        parts = steps.split(self.battle, step)
        return tuple([Step.read(part.spell(self.battle)) for part in parts]) or (step,)

    def report(self) -> report.Report:
        return report.report(self.battle)

    def _key(self) -> Hashable:
        battle = self.battle
        return battle.units, battle.leaders, battle.progress()
