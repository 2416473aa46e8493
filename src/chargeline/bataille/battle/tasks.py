"""The base classes of this game's steps, and of the tasks, rolls and decisions on its agenda."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from chargeline.bataille.battle.state import Battle
from chargeline.bataille.charts.dice import ROLLS, reading
from chargeline.bataille.hexes import Hex
from chargeline.bataille.turn import Ids
from chargeline.core import agenda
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
        """Raises `BadScenario` if the step is malformed, or names something unknown."""
        if step.words:
            raise step.malformed(cls.verb)
        return cls()

    def words(self, battle: Battle) -> Iterable[str]:
        return ()

    def spell(self, battle: Battle) -> str:
        return " ".join((self.verb, *self.words(battle)))

    def take(self, battle: Battle) -> bool:
        """Rule on it. False if it breaks no rule, but this is not the moment for it."""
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
        """`label` is a key of the catalogue's `offer`: by default the verb, or `VERB-led`."""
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


class Task(agenda.Task[Battle]):
    __slots__ = ()


class Wait(Task, agenda.Wait[Battle]):
    __slots__ = ()

    def target(self, battle: Battle) -> str | None:
        """The enemy declared, or else the one of the charger's enemies that this concerns."""
        if battle.charge is None:
            return None
        ours = battle.side_of(battle.charge.riders[0])
        enemies = (one for one in self.about(battle) if battle.side_of(one) != ours)
        return next(iter(battle.charge.target), None) or next(enemies, None)


class Roll(Wait, agenda.Roll[Battle]):
    __slots__ = ()
    dice: ClassVar[int] = 2

    def dice_count(self, battle: Battle) -> int:
        return self.dice

    def rolled(self, battle: Battle, dice: tuple[int, ...]) -> None:
        self.apply(battle, reading(dice) if self.dice == 2 else dice[0])

    def under_orders(self, battle: Battle) -> bool:
        side = self.side(battle)
        own = [one for one in self.about(battle) if battle.side_of(one) == side]
        return battle.is_under_orders(tuple(own))

    def apply(self, battle: Battle, roll: int) -> None:
        raise NotImplementedError

    # For the searches, which follow only one of the rolls that lead to the same state.

    def rolls(self) -> Sequence[int]:
        """Every roll that stands, each as likely as the next."""
        return ROLLS if self.dice == 2 else FACES

    def reader(self, battle: Battle) -> Callable[[int], Hashable]:
        """What each roll would mean."""
        raise NotImplementedError

    def leaders_hit(self, battle: Battle, roll: int) -> Ids:
        """Those whom this roll hits, besides what it means (B10.5)."""
        return ()

    def apply_as_read(self, battle: Battle, roll: int, meaning: Any) -> None:
        """As `apply`, when the roll has been read already and no rulings are wanted."""
        self.apply(battle, roll)


class Decision(Wait, agenda.Decision[Battle]):
    __slots__ = ()

    def actions(self, battle: Battle) -> Iterator[Action]:
        """Every step that it accepts, other than `pass`."""
        raise NotImplementedError

    def choices(self, battle: Battle) -> Iterator[str]:
        return (action.spell(battle) for action in self.actions(battle))


class Mover(Decision):
    """Cavalry must step: the charger, or a reactor."""

    __slots__ = ()
    purpose = "move"
    reacts: ClassVar[bool] = False

    def step(self, battle: Battle, to: Hex, facing: int | None) -> None:
        raise NotImplementedError


class Window(Decision, agenda.Window[Battle]):
    """To decline it is to leave the ruling `declined`, and `run`."""

    __slots__ = ()
    rule: ClassVar[str]
    declined: ClassVar[str]

    def decline(self, battle: Battle) -> None:
        if not battle.quiet:
            units, by_order = self.about(battle), self.ordered(battle) == PASS
            # An order that declines at every hex is told once in each charge.
            is_old = by_order and not battle.is_news((self.purpose, units, battle.charges))
            more = {"folded": True} if is_old else {}
            battle.rule(self.rule, self.declined, units, **more)
            if by_order:
                battle.rule("B9.7", "bataille.turn.by-order", units, **more)
        self.run(battle)

    def ordered(self, battle: Battle) -> Action | None:
        """The answer of standing orders (B9.7). None while a unit that has none may answer."""
        answers = list(self.orders(battle)) if battle.orders else []
        taken = next((action for action in answers if action and action != PASS), None)
        return taken or (PASS if answers and all(answers) else None)

    def orders(self, battle: Battle) -> Iterator[Action | None]:
        """For each unit that may answer, in the file's order: what its orders say, if any."""
        return iter(())

    def order(self, battle: Battle) -> str | None:
        return action.spell(battle) if (action := self.ordered(battle)) else None

    def note_order(self, battle: Battle, action: Action) -> None:
        if not battle.quiet and self.ordered(battle) == action:
            battle.rule("B9.7", "bataille.turn.by-order", action.by(battle))


@dataclass(frozen=True, slots=True)
class Pass(Action):
    """For orders and searches. In a record, `core.record` reads `pass`."""

    verb = "pass"

    def take(self, battle: Battle) -> bool:
        window = battle.top
        assert isinstance(window, Window)
        battle.pop()
        window.decline(battle)
        return True


PASS = Pass()
