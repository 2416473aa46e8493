"""A fight: activations against one target, each with its models in place, and what decides them.

Whatever the attacks change is carried from each activation into the next: the target's boxes,
points, statuses and effects, its warbeasts, and limited abilities on either side.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from chargeline.core.names import fold, unknown
from chargeline.warmachine.attack.declaring import Order
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position

GOALS = ("destroy", "damage")


@dataclass(eq=False, repr=False)
class Line:
    """One way to play an activation, and `then` what follows it.

    In `play` the activation is under way, and nothing is awaited but its attacks. `steps` led
    there. The enemy may first answer the moves of those that have `arrived`. A model that is yet
    to move makes `only_spells`. To weigh one use of its points against the other, it may be told
    `never` to boost, or to buy. With `now`, it starts in the middle of an attack.
    """

    play: Play
    then: Run = None
    steps: tuple[str, ...] = ()
    arrived: tuple[str, ...] = ()
    only_spells: bool = False
    never: Literal["boost", "buy"] | None = None
    now: Play | None = None
    # What has been worked out about this very line.
    memo: dict[object, Any] = field(default_factory=dict, init=False)


@dataclass(eq=False, repr=False)
class Fork:
    """One side's choice, made once the earlier dice are known, or chance, by whole `weights`.

    `steps` name the first branches, where those are choices that the referee offers.
    """

    by: Literal["attacker", "defender", "chance"]
    branches: tuple[Fight, ...]
    weights: tuple[int, ...] = ()
    steps: tuple[str, ...] = ()


@dataclass(eq=False, repr=False)
class Doubt:
    """What follows an `ability` cannot be counted, so the value has only bounds."""

    ability: str


@dataclass(eq=False, repr=False)
class Later:
    """What follows is `usual`, unless the target has gained a status or an effect by then.

    Only if it has is `given` asked, with that target. `attackers` are all who may then act.
    """

    usual: Run
    given: Callable[[Model], Run]
    attackers: tuple[str, ...]


@dataclass(eq=False, repr=False)
class Start:
    """A run, with the target and all else that is carried as they are in `position`.

    `now` is a later moment of the run's first `Line`, at which nobody has moved. It may be in the
    middle of an attack, or else about to declare the attack `order`.
    """

    position: Position
    run: Run
    now: Play | None = None
    order: Order | None = None


# None is the end of the attacks. Only a `Fork` that no activation comes before may hold a `Start`.
Run = Line | Fork | Later | Doubt | None
Fight = Run | Start


def best_of(*runs: Run) -> Run:
    """The attacker's choice. Among equals, the first is taken."""
    return Fork("attacker", runs) if len(runs) > 1 else runs[0] if runs else None


def parts(*fights: Fight) -> Iterator[Fight]:
    """All that these fights are known to hold, each once."""
    found = [fight for fight in dict.fromkeys(fights) if fight]
    seen = set(found)
    for part in found:
        yield part
        for following in followers(part):
            if following and following not in seen:
                seen.add(following)
                found.append(following)


def followers(part: Fight) -> tuple[Fight, ...]:
    if isinstance(part, Fork):
        return part.branches
    if isinstance(part, Start):
        return (part.run,)
    if isinstance(part, Line):
        return (part.then,)
    return (part.usual,) if isinstance(part, Later) else ()


def read_goal(goal: str | None) -> str:
    if goal is not None and fold(goal) not in GOALS:
        raise unknown(goal, GOALS, "goal")
    return GOALS[0] if goal is None else fold(goal)
