"""The start of a game: the referee, joined to the search that `place auto` needs."""

from __future__ import annotations

from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Position
from chargeline.warmachine.referee import State


def start(position: Position) -> State:
    return State(Play(position), _place_auto)


def _place_auto(state: State) -> tuple[str, ...]:
    # Few records need it, and it is slow to import.
    from chargeline.warmachine.landing.auto_placement import place_auto

    return place_auto(state)
