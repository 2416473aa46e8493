"""The La Bataille referee. `steps` reads a step into one of the `actions`, which puts tasks on the
agenda of a `Battle`. `procedure` gives the order of a charge, and a `State` is a battle at rest.
"""

from __future__ import annotations

from chargeline.bataille.battle.working_state import Battle, Setup
from chargeline.bataille.position import Position
from chargeline.bataille.referee.procedure import next_tasks
from chargeline.bataille.referee.state import State

__all__ = ["State", "start"]


def start(position: Position) -> State:
    return State(Battle(Setup(position, next_tasks)))
