"""Setting out: from a moment of the game to the `Outset` that the route search starts at."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from chargeline.bataille.referee import State
from chargeline.bataille.routes.route import Outset
from chargeline.core import record
from chargeline.core.rulings import Message

# The windows of one hex, in order (B3).
_WINDOWS = ("form", "react", "target", "square", "move")


def is_riding(state: State, id: str) -> bool:
    return state.charge is not None and id in state.charge.riders


def set_out(state: State, by: Sequence[str], leader: str | None = None) -> Outset | Message:
    """Where these units start from, or why they have nowhere to go.

    It is where they are now if their charge is under way. Raises `Refusal` if they may not charge.
    """
    opening: tuple[str, ...] = ()
    if not all(is_riding(state, id) for id in by):
        opening = (" ".join(("charge", *by, *(("with", leader) if leader else ()))),)
        state = cast(State, record.play(record.Moment(state), opening[0]).state)
    charge, awaiting = state.charge, state.awaiting
    if charge is None or awaiting is None:
        return Message("bataille.routes.stuck")
    if charge.exchange or charge.kind != "charge":
        purpose = "react" if charge.exchange else "opportunity"
        return Message("bataille.routes.busy", {"purpose": purpose})
    if awaiting.kind == "roll" or awaiting.purpose not in _WINDOWS:
        return Message("bataille.routes.busy", {"purpose": awaiting.purpose})
    ground = state.battle.ground
    return Outset(
        ground,
        tuple([state.unit(id) for id in charge.riders]),
        state.battle.mp_left,
        start_cost=charge.spent if opening else 0,
        opening=opening,
        entered=charge.entered,
        run=charge.run,
        still_open=_WINDOWS[_WINDOWS.index(awaiting.purpose) :],
        passed=charge.passed,
        declared=charge.target,
        busy=charge.tried.union(
            unit.id for unit in ground.others if state.battle.has_melee(unit.id)
        ),
    )
