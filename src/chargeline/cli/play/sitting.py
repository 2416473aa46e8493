"""A game being played at the prompt: its steps, its dice and its undo. It prints nothing."""

from __future__ import annotations

import secrets

from chargeline.api import Game, carry_on
from chargeline.core.dice import seeded_dice
from chargeline.core.names import fold
from chargeline.core.record import Manner
from chargeline.service import sides


class Sitting:
    """With a `side`, it is played by email: for that side alone, from the record received."""

    def __init__(self, game: Game, seed: int | None, strict: bool, side: str | None) -> None:
        self.game = self.opening = game
        self.seed = seed
        self.side = None if side is None else sides.side_named(game, side)
        self._manner = Manner(strict=strict)
        self._earlier: list[Game] = []

    @property
    def choices(self) -> tuple[str, ...]:
        steps = self.game.next_steps
        if self.game.awaiting is None and self.game.game == "warmachine":
            # They come nearest first, with the sides mixed. A player looks for his model's name.
            steps = tuple(sorted(steps, key=lambda step: step.split()[1]))
        if self.side is None:
            return steps
        return tuple(step for step in steps if self._is_ours(sides.owner(self.game, step)))

    @property
    def opponent(self) -> str | None:
        """The other side, when nothing can happen until it acts."""
        if self.side is None:
            return None
        if awaiting := self.game.awaiting:
            return None if self._is_ours(awaiting.side) else awaiting.side
        steps = self.game.next_steps
        # Warmachine has no active side, so between activations a player may always go on.
        if self.game.game == "warmachine" or not steps or self.choices:
            return None
        return sides.owner(self.game, steps[0])

    def take(self, step: str) -> None:
        """Play one step, and any seeded rolls that follow. If it is refused, nothing changes."""
        if self.side:
            game = sides.play_as(self.game, step, self.side)
        else:
            game, refusal = carry_on(self.game, [step], self._manner)
            if refusal:
                raise refusal
        self._move_to(self._rolled_on(game))

    def roll_on(self) -> None:
        self._move_to(self._rolled_on(self.game))

    def dice(self) -> str:
        """The awaited dice, rolled for the player. Empty if none are awaited."""
        return self._dice(self.game)

    def undo(self) -> bool:
        """Take back the last step, with the rolls that followed it unasked."""
        if self._earlier:
            self.game = self._earlier.pop()
        elif self.side is None and self.game.record:
            self.game = self.game.undo()
        else:
            return False
        return True

    def _move_to(self, game: Game) -> None:
        if game is not self.game:
            self._earlier.append(self.game)
            self.game = game

    def _rolled_on(self, game: Game) -> Game:
        while self.seed is not None and (dice := self._dice(game)):
            game = game.play(f"roll {dice}")
        return game

    def _dice(self, game: Game) -> str:
        awaiting = game.awaiting
        if awaiting is None or awaiting.kind != "roll" or not self._is_ours(awaiting.side):
            return ""
        if self.seed is None:
            dice = tuple(1 + secrets.randbelow(6) for _ in range(awaiting.dice))
        else:
            dice = seeded_dice(self.seed, game.moment.dice, awaiting.dice)
        return " ".join(map(str, dice))

    def _is_ours(self, side: str | None) -> bool:
        return self.side is None or side is None or fold(side) == fold(self.side)
