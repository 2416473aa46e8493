"""An email reply may only add to the file that was sent, and only its sender's own steps."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from chargeline.api import Game, play_steps
from chargeline.core.errors import Refusal
from chargeline.core.machine import ANYONE
from chargeline.core.record import PlayMode
from chargeline.core.rulings import Message


def sender(sent: Game, reply: Game) -> str | None:
    """Who replied, to judge by the records: the side that was to act.

    A roll under standing orders may be either player's, so then the steps after it tell.
    """
    awaiting = sent.awaiting
    if awaiting and not awaiting.under_orders:
        return awaiting.side
    added = reply.moment.history(sent.moment.length)
    actors = dict.fromkeys(one.actor for one in added if one.actor != ANYONE)
    entries = [one.entry or "" for one in added]
    honest = (side for side in actors if not any(islice(forbidden_steps(sent, entries, side), 1)))
    return next(honest, next(iter(actors), None))


def forbidden_steps(game: Game, added: Sequence[str], side: str) -> Iterator[Message]:
    """List the steps of `added` that `side` had no right to play by email."""
    for number, step in enumerate(added, game.moment.length + 1):
        after, refusal = play_steps(game, [step], PlayMode(side=side))
        if isinstance(refusal, Refusal):
            code = "check.not-theirs" if refusal.code == "step.not-yours" else "check.skips"
            yield Message(code, {"step": number, "entry": step, "side": refusal.data["side"]})
        game = game.play(step) if refusal else after


def unchecked_steps(sent: Game, reply: Game) -> Iterator[Message]:
    """The added steps that no rule checks, such as `set`."""
    for moment in reply.moment.history(sent.moment.length):
        if moment.actor == ANYONE:
            yield Message("check.own-word", {"step": moment.length, "entry": moment.entry})
