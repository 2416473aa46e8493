"""The La Bataille referee.

`steps` reads what the players say, and `procedure` gives the order of a charge. Each rule puts
`tasks` on the agenda of the `desk`, and a `State` is a desk at rest.
"""

from __future__ import annotations

from chargeline.bataille.position import Position
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.state import State

__all__ = ["State", "start"]


def start(position: Position) -> State:
    return State(Desk(position))
