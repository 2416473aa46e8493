"""A fight with the table taken away: who can still strike the target, with what, in what order."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from chargeline.warmachine.melee.blow import Blow, Scene
from chargeline.warmachine.position import Model, Weapon


class Hand(NamedTuple):
    """What a model has left. `initials` counts the initial attacks of each of its weapons.

    While `fresh` it has made no attack. Its first may be a `charge` attack, and `compulsory`.
    """

    initials: tuple[int, ...]
    points: int
    fresh: bool = False
    charge: bool = False
    compulsory: bool = False
    sustained: frozenset[str] = frozenset()

    @property
    def attacks(self) -> int:
        """The most that it can still make."""
        return sum(self.initials) + self.points


@dataclass(frozen=True, slots=True)
class Striker:
    """A model where it fights, with only the weapons and special attacks that reach the target.

    To weigh one use of its points against the other, it may be told `never` to boost, or to buy.
    """

    model: Model
    scene: Scene
    weapons: tuple[Weapon, ...]
    specials: tuple[Weapon, ...]
    hand: Hand
    never: Literal["boost", "buy"] | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """One way to play an activation, and then the ways to play the next, chosen after its dice.

    One that `needs` a status is open only if the target has gained it by then.
    """

    strikers: tuple[Striker, ...] = ()
    steps: tuple[str, ...] = ()
    then: tuple[Line, ...] = ()
    needs: str | None = None


@dataclass(frozen=True, slots=True)
class Swinging:
    """An attack whose roll is awaited. Before its `damage` roll, the blow has landed."""

    blow: Blow
    roll: Literal["attack", "damage"]
    boosted: bool


@dataclass(frozen=True, slots=True, eq=False)
class Start:
    """The target as it is now, and what is to come. The line's first striker is `swinging`."""

    target: Model
    line: Line
    swinging: Swinging | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Fork:
    """One side's decision, or a die whose faces are the `branches`."""

    by: Literal["attacker", "defender", "die"]
    branches: tuple[Fight, ...]


Fight = Start | Fork


def starts(fight: Fight) -> Iterator[Start]:
    if isinstance(fight, Start):
        yield fight
    else:
        for branch in fight.branches:
            yield from starts(branch)


def lines(*fights: Fight) -> list[Line]:
    """Every line of these fights once, each after all that follow it."""
    found = [start.line for fight in fights for start in starts(fight)]
    for line in found:
        found.extend(line.then)
    return list(dict.fromkeys(reversed(found)))
