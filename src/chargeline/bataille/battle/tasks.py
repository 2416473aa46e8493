"""The base classes of this game's steps, and of the tasks, rolls and decisions on its agenda."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from chargeline.bataille.battle import notation
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.charts.dice import ROLLS, Mod, modified, reading, total
from chargeline.bataille.hexes import Hex
from chargeline.bataille.turn import Ids
from chargeline.core import agenda
from chargeline.core.data import Json
from chargeline.core.machine import Offer
from chargeline.core.rulings import Message
from chargeline.core.steps import Step

FACES = (1, 2, 3, 4, 5, 6)


class Action:
    """A step as a value. Subclasses are frozen dataclasses of ids and hexes."""

    __slots__ = ()
    verb: ClassVar[str]

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        """Read a step. Raises `BadScenario` if it is malformed, or names something unknown."""
        if step.words:
            raise step.malformed(cls.verb)
        return cls()

    def words(self, battle: Battle) -> Iterable[str]:
        return ()

    def spell(self, battle: Battle) -> str:
        return " ".join((self.verb, *self.words(battle)))

    def take(self, battle: Battle) -> bool:
        """Play the step. False if it breaks no rule, but this is not the moment for it."""
        raise NotImplementedError

    def by(self, battle: Battle) -> Ids:
        """The pieces that act. By default, those whose decision is awaited."""
        return top.about(battle) if isinstance(top := battle.top, agenda.Wait) else ()

    def actor(self, battle: Battle) -> str:
        """The side whose step it is."""
        return battle.side_of(by[0]) if (by := self.by(battle)) else battle.active

    def describe(self, battle: Battle) -> Offer:
        return self.offer(battle)

    def offer(
        self,
        battle: Battle,
        label: str = "",
        *,
        target: str | None = None,
        leader: str | None = None,
        hexes: Sequence[Hex] = (),
        facing: int | None = None,
        **more: Any,
    ) -> Offer:
        """This step as an `Offer`. Its `label` in the catalogue is by default the verb."""
        by, labels = self.by(battle), tuple(map(battle.labels.write, hexes))
        hour = facing and battle.labels.write_facing(facing)
        data = {"units": by, "enemy": target, "leader": leader, "hex": labels[-1:], "facing": hour}
        code = f"bataille.offer.{label or self.verb}{'-led' * bool(leader)}"
        return Offer(
            *(self.spell(battle), self.verb, self.actor(battle), Message(code, data | more)),
            by=by,
            target=target,
            using=leader,
            hexes=labels,
            facing=hour,
        )


@dataclass(frozen=True, slots=True)
class UnitAction(Action):
    """A step written `VERB ID`."""

    unit: str

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        return cls(notation.unit(battle, notation.only_word(step, f"{cls.verb} ID")).id)

    def words(self, battle: Battle) -> Ids:
        return (self.unit,)

    def by(self, battle: Battle) -> Ids:
        return (self.unit,)


class Task(agenda.Task[Battle]):
    __slots__ = ()


class Wait(Task, agenda.Wait[Battle]):
    __slots__ = ()

    def target(self, battle: Battle) -> str | None:
        """The declared target, or else the enemy of the charger that this task is about."""
        if battle.charge is None:
            return None
        ours = battle.side_of(battle.charge.riders[0])
        enemies = (one for one in self.about(battle) if battle.side_of(one) != ours)
        return next(iter(battle.charge.target), None) or next(enemies, None)


class Roll(Wait, agenda.Roll[Battle]):
    """A roll is read, announced and applied. A search applies one roll of each meaning."""

    __slots__ = ()
    dice: ClassVar[int] = 2

    def dice_count(self, battle: Battle) -> int:
        return self.dice

    def rolled(self, battle: Battle, dice: tuple[int, ...]) -> None:
        roll = reading(dice) if self.dice == 2 else dice[0]
        meaning = self.reader(battle)(roll)
        self.announce(battle, roll)
        self.apply(battle, roll, meaning)

    def under_orders(self, battle: Battle) -> bool:
        side = self.side(battle)
        own = [one for one in self.about(battle) if battle.side_of(one) == side]
        return battle.is_under_orders(tuple(own))

    def rolls(self) -> Sequence[int]:
        """Every roll that is not rolled again, each as likely as the next."""
        return ROLLS if self.dice == 2 else FACES

    def reader(self, battle: Battle) -> Callable[[int], Hashable]:
        """A function from an unmodified roll to its meaning, such as passed or failed."""
        raise NotImplementedError

    def announce(self, battle: Battle, roll: int) -> None:
        """Leave the rulings that show the roll's arithmetic."""

    def apply(self, battle: Battle, roll: int, meaning: Any, /) -> None:
        raise NotImplementedError

    def leaders_hit(self, battle: Battle, roll: int) -> Ids:
        """The leaders that this roll hits, whatever else it means (B10.5)."""
        return ()


def shown_roll(battle: Battle, roll: int, mods: tuple[Mod, ...]) -> Json:
    """The data of a ruling on two dice. A roll modified past 11 or 66 gets a ruling too."""
    shift, result = total(mods), modified(roll, total(mods))
    if ROLLS.index(result) != ROLLS.index(roll) + shift:
        battle.rule("B0.1", "bataille.check.stops", (), roll=roll, shift=shift, modified=result)
    return shown_sum(roll, mods, result)


def shown_sum(roll: int, mods: tuple[Mod, ...], result: int) -> Json:
    """The data of a ruling on a roll. `sum` reads `43`, or `43, +3 for light cavalry, is 46`."""
    numbers = {"roll": roll, "mods": mods, "modified": result}
    code = "bataille.check.modified" if mods else "bataille.check.plain"
    return {**numbers, "sum": {"code": code, "data": numbers}}


class Decision(Wait, agenda.Decision[Battle]):
    __slots__ = ()

    def actions(self, battle: Battle) -> Iterator[Action]:
        """Every step that it accepts, other than `pass`."""
        raise NotImplementedError

    def choices(self, battle: Battle) -> Iterator[str]:
        return (action.spell(battle) for action in self.actions(battle))


class Mover(Decision):
    """The decision of where to step next, for the charger or for a reactor."""

    __slots__ = ()
    purpose = "move"
    reacts: ClassVar[bool] = False

    def step(self, battle: Battle, to: Hex, facing: int | None) -> None:
        raise NotImplementedError


class Window(Decision, agenda.Window[Battle]):
    """An optional decision. Declining it leaves the ruling `declined`, and then does `run`."""

    __slots__ = ()
    rule: ClassVar[str]
    declined: ClassVar[str]

    def decline(self, battle: Battle) -> None:
        if not battle.quiet:
            units, by_order = self.about(battle), self.ordered(battle) == PASS
            # A unit may decline at every hex of a charge or a march, and the log says so once.
            occasion = self.purpose, by_order, battle.turn, battle.charges, battle.marcher
            new = [unit for unit in units if battle.is_first_mention((unit, occasion))]
            more = {} if new else {"folded": True}
            battle.rule(self.rule, self.declined, units, **more)
            if by_order:
                battle.rule("B9.7", "bataille.turn.by-order", units, **more)
        self.run(battle)

    def ordered(self, battle: Battle) -> Action | None:
        """The answer that standing orders give (B9.7). None while a unit without any may answer."""
        answers = list(self.orders(battle)) if battle.orders else []
        taken = next((action for action in answers if action and action != PASS), None)
        return taken or (PASS if answers and all(answers) else None)

    def orders(self, battle: Battle) -> Iterator[Action | None]:
        """What the orders of each unit that may answer say, or None, in the file's order."""
        return iter(())

    def order(self, battle: Battle) -> str | None:
        return action.spell(battle) if (action := self.ordered(battle)) else None

    def note_order(self, battle: Battle, action: Action) -> None:
        if not battle.quiet and self.ordered(battle) == action:
            battle.rule("B9.7", "bataille.turn.by-order", action.by(battle))


@dataclass(frozen=True, slots=True)
class Pass(Action):
    """Decline a window, for standing orders and searches. A typed `pass` is `core.record`'s."""

    verb = "pass"

    def take(self, battle: Battle) -> bool:
        window = battle.top
        assert isinstance(window, Window)
        battle.pop()
        window.decline(battle)
        return True


PASS = Pass()
