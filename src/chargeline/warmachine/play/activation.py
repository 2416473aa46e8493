"""What a game remembers besides its position: the activation under way, and its charge."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, TypeVar

from chargeline.warmachine.position import Model, Point

T = TypeVar("T")


@dataclass(frozen=True, slots=True, eq=False)
class Log(Generic[T]):
    """A list that shares its past, so that a long record costs no more for each step."""

    last: T
    before: Log[T] | None = field(default=None, repr=False)

    def __iter__(self) -> Iterator[T]:
        items = []
        log: Log[T] | None = self
        while log is not None:
            items.append(log.last)
            log = log.before
        return reversed(items)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(self.last)


@dataclass(frozen=True, slots=True)
class Listing:
    """An attack as its charge lists it. `hit` and `damage` are None until known."""

    by: str
    target: str
    weapon: str
    charge_attack: bool
    hit: bool | None = None
    damage: int | None = None


@dataclass(frozen=True, slots=True)
class Charge:
    """One declared charge. It advanced from `start` to `end`, which is None until it has moved.

    `forfeits` pairs each trooper that forfeited with the rule that made it.
    """

    by: str
    target: str
    start: Point
    end: Point | None = None
    result: Literal["success", "failed"] | None = None
    advanced: float = 0
    contacts: tuple[str, ...] = ()
    placed: tuple[tuple[str, Point], ...] = ()
    forfeits: tuple[tuple[str, str], ...] = ()
    attacks: Log[Listing] | None = None


class CombatAction(NamedTuple):
    """What is left of the Combat Action that the model `id` has begun.

    `initials` has a weapon's or a gun's id for each initial attack left, and `shots` a gun's for
    each that its rate of fire has rolled. `made` has the kinds of attack that it has made.
    """

    id: str
    initials: tuple[str, ...]
    made: frozenset[str] = frozenset()
    shots: tuple[str, ...] = ()
    # The shots that it has bought, by gun, and how many free attacks it has made.
    reloads: tuple[str, ...] = ()
    extra: int = 0

    def with_shots(self, gun: str, count: int) -> CombatAction:
        return self._replace(shots=tuple(sorted((*self.shots, *[gun] * count))))


@dataclass(frozen=True, slots=True)
class Activation:
    """A model's activation, or a whole unit's, with its `members` in the file's order.

    The `phase` is `fresh` until it moves or attacks, then `move`, `place` and `fight`. `movement`
    is the verb of the Normal Movement that its `mover` makes, which has `failed` if it is a charge
    or a slam that fell short. `forfeits` pairs each model that forfeited with its rule.
    A first attack is a charge attack if it is at one of `charged` (W5.5, W6.5), and not by a
    trooper in `engaged`, which pairs each with its engagers as the move ended (W6.7).
    """

    side: str
    members: tuple[str, ...]
    phase: Literal["fresh", "move", "place", "fight"] = "fresh"
    movement: str | None = None
    mover: str | None = None
    failed: bool = False
    forfeits: tuple[tuple[str, str], ...] = ()
    charge: Charge | None = None
    slam: Charge | None = None
    # W13.4: whether it is a charge that interrupts, and the charges that have interrupted it.
    interrupts: bool = False
    interruptions: tuple[Charge, ...] = ()
    unplaced: tuple[str, ...] = ()
    charged: frozenset[str] = frozenset()
    engaged: tuple[tuple[str, tuple[str, ...]], ...] = ()
    combat_action: CombatAction | None = None
    finished: frozenset[str] = frozenset()

    @property
    def charges(self) -> tuple[Charge, ...]:
        return (self.charge, *self.interruptions) if self.charge else self.interruptions

    def has_attacked(self, model: str) -> bool:
        return model in self.finished or (
            self.combat_action is not None and self.combat_action.id == model
        )

    def is_charge_attack(self, by: str, target: str) -> bool:
        """Whether the next attack by `by` would be a charge attack, if made at `target`."""
        return (
            target in self.charged
            and not self.has_attacked(by)
            and all(trooper != by for trooper, _ in self.engaged)
        )


def is_trooper(model: Model) -> bool:
    return model.unit is not None or model.type == "trooper"


def has_action(model: Model) -> bool:
    """Whether it still has its Combat Action this turn."""
    return not model.destroyed and model.status.isdisjoint(("forfeit-action", "activated"))


def may_act(activation: Activation, model: Model) -> bool:
    """Whether it can use its Combat Action in this activation."""
    return (
        model.id in activation.members and model.id not in activation.finished and has_action(model)
    )
