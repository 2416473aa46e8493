"""A game being played at the prompt: its steps, its dice and its undo. It prints nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from chargeline.api import Game, locating_errors, play_steps
from chargeline.core import record, routes
from chargeline.core.budget import Progress
from chargeline.core.errors import BadScenario, Fault, InputError, Refusal
from chargeline.core.machine import ANYONE, Offer
from chargeline.core.record import PASS, PlayMode
from chargeline.core.resolution import offers
from chargeline.core.routes import Route
from chargeline.core.steps import Step
from chargeline.opponent.analysis import CONVENTIONS
from chargeline.opponent.player import Move, active_side

_MOST_PIECES = 60
# Gives the progress callback of one search.
ProgressSource = Callable[[], AbstractContextManager[Progress | None]]


@dataclass(frozen=True, slots=True)
class Settings:
    """The flags of `play`.

    With a `side`, the game is by email. With `against`, chargeline plays that side. `rolled_in` is
    an earlier reply in which `side` has already rolled from this position.
    """

    seed: int | None = None
    strict: bool = False
    side: str | None = None
    against: str | None = None
    goal: str | None = None
    effort: float = 1
    rolled_in: Path | None = None


class Dropped(NamedTuple):
    """What was left of a route, and why it could not go on."""

    route: Route
    error: Refusal | InputError


class Session:
    """The game at the prompt.

    `pending` is the rest of a typed route, which waits for a roll or for the other side.
    """

    def __init__(self, game: Game, settings: Settings) -> None:
        self.game, self.settings = game, settings
        self.pending: Route | None = None
        self._mode = PlayMode(None, settings.strict or bool(settings.against), settings.side)
        self._earlier: list[tuple[Game, Route | None]] = []
        self._has_rolled = False
        self._left_by_opponent: Game | None = None
        self._pieces = len(game.pieces)
        self._offered: tuple[Game, tuple[Offer, ...]] | None = None

    @property
    def offers(self) -> tuple[Offer, ...]:
        """The steps that the player may take, in the order in which they are numbered."""
        if not self._offered or self._offered[0] is not self.game:
            self._offer(() if self.is_crowded else self.game.offers)
        assert self._offered
        return self._offered[1]

    @property
    def is_crowded(self) -> bool:
        """Whether there are too many pieces to list every step that could start a charge."""
        return self.game.awaiting is None and self._pieces > _MOST_PIECES

    def list_offers(self, piece: str | None) -> None:
        """Number every step of one piece, or of all, until the next is played."""
        with locating_errors(self.game.scenario):
            self._offer(offers(self.game.moment.state, piece))

    @property
    def waits_for(self) -> str | None:
        """The other side, if the game is by email and cannot go on until that side acts."""
        side, awaiting = self.settings.side, self.game.awaiting
        if side is None or self.may_roll:
            return None
        if awaiting:
            return None if awaiting.side == side else awaiting.side
        # Between activations, either Warmachine player may go on.
        sides = {one.side for one in self.game.offers} if self.game.game == "bataille" else {side}
        return None if side in sides else min(sides - {ANYONE}, default=None)

    @property
    def opponent_is_done(self) -> bool:
        """Whether the opponent has looked at this very position, and has no step to take."""
        return self._left_by_opponent is self.game

    @property
    def may_roll(self) -> bool:
        awaiting = self.game.awaiting
        is_roll = awaiting is not None and awaiting.kind == "roll"
        return bool(is_roll and awaiting and record.may_roll(awaiting, self.settings.side))

    def take(self, route: Route) -> None:
        """Play what was typed, as far as it can go. If it is refused, nothing changes."""
        game, pending = self._followed(route)
        played = game.moment.history(self.game.moment.length)
        given_up = self.pending and any(
            one.actor == self.pending.side and Step.read(one.entry or "").verb != "roll"
            for one in played[:1]
        )
        self._earlier.append((self.game, self.pending))
        self.game, self.pending = game, pending or (None if given_up else self.pending)

    def roll(self, step: str) -> None:
        """Roll the awaited dice for the player, whose `step` gave none."""
        if not self.may_roll:
            raise BadScenario(Fault("cli.play.nothing-to-roll"))
        if reply := self.settings.rolled_in:
            raise BadScenario(Fault("cli.play.rolled-already", {"file": str(reply)}))
        self.take(Route((record.with_dice(self.game.moment, step, self.settings.seed),)))
        self._commit_to_roll()

    def play_automatic(
        self, watch: ProgressSource = nullcontext
    ) -> Iterator[Move | Dropped | None]:
        """Play what needs no typing: the opponent's moves, seeded rolls, a route that waited."""
        seed, against = self.settings.seed, self.settings.against
        while True:
            if against and (move := self._opponents_move(against, watch)):
                self.game = self.game.play(move.step)
                yield move
            elif seed is not None and self.may_roll:
                self.game = self.game.play(record.rolled(self.game.moment, seed))
                self._commit_to_roll()
                yield None
            elif route := self.pending:
                before = self.game.moment
                try:
                    self.game, self.pending = self.game.follow(route, self._mode)
                except (Refusal, InputError) as error:
                    self.pending = None
                    yield Dropped(route, error)
                if self.game.moment is before:
                    return
                yield None
            else:
                return

    def undo(self, lines: int = 1) -> None:
        """Take back typed lines, with the steps that followed them automatically."""
        by_email = self.settings.side is not None
        if by_email and lines > len(self._earlier) and self.game.moment.length:
            code = "cli.play.undo-rolled" if self._has_rolled else "cli.play.undo-received"
            raise BadScenario(Fault(code))
        if not (self._earlier or self.game.moment.length):
            raise BadScenario(Fault("cli.play.undo-nothing"))
        for _ in range(min(lines, len(self._earlier) + self.game.moment.length)):
            if self._earlier:
                self.game, self.pending = self._earlier.pop()
                continue
            self.game = self.game.undo()
            while self.game.moment.length and (awaiting := self.game.awaiting) and awaiting.order:
                self.game = self.game.undo()

    def _offer(self, offered: Sequence[Offer]) -> None:
        own = [one for one in offered if self._is_players(one) and not one.needs]
        if self.game.awaiting is None and self.game.game == "warmachine" and own:
            active = active_side(self.game.moment)
            own.sort(key=lambda one: one.side != active)
        self._offered = self.game, tuple(own)

    def _followed(self, route: Route) -> tuple[Game, Route | None]:
        start, awaiting = self.game, self.game.awaiting
        game, pending = start.follow(route, self._mode)
        if pending and not route.steps[1:] and game.awaiting and game.awaiting.kind != "roll":
            # A step that breaks a rule even if nobody answers is not worth waiting for.
            _, refusal = play_steps(game, pending.steps[:1])
            if isinstance(refusal, Refusal) and refusal.rule and _only_passed(start, game):
                raise refusal
        if game.moment is not start.moment or not (pending and awaiting):
            return game, pending
        step, *more = pending.steps
        if more or routes.parts(start.moment.state, step)[1:]:
            return game, pending
        # One step, typed in answer to the window on the screen, declines that window alone.
        if awaiting.optional and not (self._mode.strict or self._mode.side):
            declined = start.play(f"{PASS} {awaiting.purpose}")
            game, pending = declined.follow(replace(route, side=pending.side), self._mode)
            if pending:
                return game, pending
        game, refusal = play_steps(start, route.steps, self._mode)
        if refusal:
            raise refusal
        return game, None

    def _opponents_move(self, side: str, watch: ProgressSource) -> Move | None:
        seed, goal, effort = self.settings.seed, self.settings.goal, self.settings.effort
        with watch() as progress:
            move = self.game.decide(side, seed=seed, goal=goal, effort=effort, progress=progress)
        self._left_by_opponent = None if move else self.game
        return move

    def _commit_to_roll(self) -> None:
        """Forbid undoing past this roll by email, or a player could roll until he won."""
        if self.settings.side:
            self._earlier.clear()
            self._has_rolled = True

    def _is_players(self, offer: Offer) -> bool:
        if self.settings.side:
            return offer.side in (self.settings.side, ANYONE)
        is_opening = (
            self.game.awaiting is None and offer.kind in CONVENTIONS[self.game.game].openings
        )
        return not (is_opening and offer.side == self.settings.against)


def _only_passed(start: Game, game: Game) -> bool:
    played = game.moment.history(start.moment.length)
    return all(Step.read(one.entry or PASS).verb == PASS for one in played)
