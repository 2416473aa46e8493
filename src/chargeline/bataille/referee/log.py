"""Saying each thing once: the rulings of a step through several hexes."""

from __future__ import annotations

from dataclasses import replace

from chargeline.core.rulings import Message, Ruling

_ENTERS, _MARCHES = "bataille.move.enters", "bataille.opportunity.marches"
_DECLINES = frozenset(
    {
        *("bataille.move.keeps-formation", "bataille.square.declined", "bataille.turn.by-order"),
        *("bataille.reaction.declined", "bataille.opportunity.declined"),
    }
)


def condensed(rulings: tuple[Ruling, ...]) -> tuple[Ruling, ...]:
    """These rulings, with `folded` set on those that a log should leave out.

    One ruling tells a whole run of plain hexes. A window declined on the way does not end the run.
    """
    told: list[Ruling] = []
    run: list[int] = []
    for ruling in rulings:
        if ruling.code in _DECLINES:
            told.append(ruling)
            continue
        run = [*run, len(told)] if ruling.code in (_ENTERS, _MARCHES) else []
        told.append(ruling)
        if run[1:] and ruling.code == _ENTERS:
            # The first tells it, so that the ride comes before what was declined on the way.
            told[run[0]], told[-1] = _extended(told[run[0]], ruling, len(run)), _folded(ruling)
        elif run[1:]:
            told[run[-2]] = _folded(told[run[-2]])
    return tuple(told)


def _extended(first: Ruling, last: Ruling, hexes: int) -> Ruling:
    """The first ruling of a ride, with a `ride` that tells it as far as the last."""
    path = [*first.data["ride"].data["path"], last.data["path"][-1]]
    whole = {**last.data["ride"].data, "cost": hexes, "hexes": hexes, "path": path}
    return replace(first, data={**first.data, "ride": Message("bataille.move.rides", whole)})


def _folded(ruling: Ruling) -> Ruling:
    return replace(ruling, data={**ruling.data, "folded": True})
