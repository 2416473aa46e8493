"""Any state of the referee as a fight, even in the middle of an attack.

What the kernel cannot take up is played out on the referee itself, until it can.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from chargeline.core.agenda import Roll, Wait
from chargeline.core.budget import Budget, Exhausted
from chargeline.warmachine.actions import Action
from chargeline.warmachine.attack.dice import rolls
from chargeline.warmachine.attack.state import Stage, under_way
from chargeline.warmachine.attack.taking_damage import Suffer
from chargeline.warmachine.attack.triggers import Triggered
from chargeline.warmachine.kernel.fight import Doubt, Fight, Fork, Line, Run, Start
from chargeline.warmachine.kernel.moves import moves_a_model
from chargeline.warmachine.performers.damage import AmountRoll
from chargeline.warmachine.play import melee_targets
from chargeline.warmachine.play.state import Acting, ActivationStage, Play
from chargeline.warmachine.referee import State

_RESUMABLE = (Stage, Triggered, Suffer, AmountRoll, Acting)
_PER_STEP = 20
# Enough to finish an ordinary attack, however low the effort.
_LEAST_STEPS = 1000


class Moments:
    """Reads states as fights at `target`.

    `then` gives what follows the activation of a state, or follows the state if it has none.
    `moves` gives the whole run from a state whose activation has yet to move or be placed, and is
    None for one whose models stay where they are. Neither is asked in the middle of an attack.
    """

    def __init__(
        self,
        target: str,
        budget: Budget,
        then: Callable[[State], Run],
        moves: Callable[[State], Run] = lambda state: None,
    ) -> None:
        self._target, self._budget, self._then, self._moves = target, budget, then, moves
        # The abilities whose moves were tried only as the referee offers them.
        self.left_out: set[str] = set()
        # Whether an attack at another model has been counted as spent.
        self.spent_elsewhere = False
        self._steps_left = max(_LEAST_STEPS, budget.left // (3 * _PER_STEP))

    def read(self, state: State, earlier: Line | None = None) -> Fight:
        """The fight from a state. It shares the work of an `earlier` line that led here."""
        position, play = state.position, state.play
        if position.model(self._target).destroyed:
            return Start(position, None)
        if not isinstance(play.top, Wait):
            return Start(position, self._then(state))
        if self._is_elsewhere(play) and isinstance(play.top, Roll) and isinstance(play.top, Stage):
            self.spent_elsewhere = True
            return self.read(between_attacks(state), earlier)
        if isinstance(play.top, Acting) and self._is_bound_elsewhere(play):
            return self._played_out(state, self.line(state, earlier))
        if play.is_between_attacks and (run := self._moves(state)):
            return Start(position, run)
        if is_resumable(play) and not self._is_elsewhere(play):
            return Start(position, self.line(state, earlier), play)
        return self._played_out(
            state, earlier if state.activation is None else self.line(state, earlier)
        )

    def line(self, state: State, earlier: Line | None = None) -> Line:
        """The activation under way, with its models where they stand."""
        play = state.play
        casting = play.acting.phase == "fresh" and not isinstance(play.top, Acting)
        shared = earlier if earlier and _same_table(earlier.play, play) else None
        if shared and shared.only_spells and casting:
            return shared
        if play.acting.phase in ("move", "place"):
            return Line(play)
        free = between_attacks(state)
        if casting and (run := self._moves(free)):
            return Line(free.play, run, only_spells=True)
        return shared if shared and not shared.only_spells else Line(free.play, self._then(free))

    def _played_out(self, state: State, line: Line | None) -> Fight:
        if self._steps_left <= 0:
            return Start(state.position, Doubt("chain"))
        task, play = state.play.top, state.play
        assert isinstance(task, Wait) and state.awaiting is not None
        if isinstance(task, Roll):
            weights: Counter[State] = Counter()
            for dice, weight in rolls(task.dice_count(play)):
                self._spend()
                weights[state.roll(dice).state] += weight
            return Fork(
                "chance", tuple(self.read(one, line) for one in weights), tuple(weights.values())
            )
        branches = [self.after(state, step, line) for step in state.awaiting.choices]
        defends = task.side(play) == state.position.model(self._target).side
        if isinstance(task, Triggered) and moves_a_model(task, play):
            if defends:
                branches.append(Start(state.position, Doubt(task.ability)))
            else:
                self.left_out.add(task.ability)
        elif defends and is_interrupting_move(state):
            branches.append(Start(state.position, Doubt("interruption")))
        return Fork(
            "defender" if defends else "attacker",
            tuple(branches),
            steps=tuple(state.awaiting.choices),
        )

    def after(self, state: State, step: str | Action, line: Line | None) -> Fight:
        self._spend()
        return self.read(state.after(step), line)

    def _spend(self) -> None:
        self._steps_left -= 1
        with suppress(Exhausted):
            self._budget.spend(min(_PER_STEP, self._budget.left // 4))

    def _is_elsewhere(self, play: Play) -> bool:
        """Whether the attack under way is one of the attackers', at another model."""
        stage = under_way(play)
        if stage is None or stage.attack.target == self._target:
            return False
        others = (task for task in play.agenda if isinstance(task, Stage) and task is not stage)
        side = play.model(self._target).side
        at_a_defender = play.side_of(stage.attack.target) == side != play.side_of(stage.attack.by)
        return at_a_defender and not any(others) and self._target not in stage.attack.caught

    def _is_bound_elsewhere(self, play: Play) -> bool:
        """W5.4: whether a charger owes its first attack to another model."""
        activation = play.acting
        if activation.charge is None or activation.phase != "fight":
            return False
        charger = play.model(activation.charge.by)
        return melee_targets.bound_target(play.position, activation, charger) not in (
            None,
            self._target,
        )


def is_interrupting_move(state: State) -> bool:
    """Whether a charge that interrupts is to move. Only the headings offered are then tried."""
    return bool(state.activation and state.activation.interrupts and state.window == "move")


def is_resumable(play: Play) -> bool:
    """Whether the kernel knows all that is on the agenda."""
    if play.activation is None or play.acting.phase in ("move", "place"):
        return False
    if isinstance(play.top, Triggered) and moves_a_model(play.top, play):
        return False
    # What is triggered outside an attack may decide how the model then moves.
    outside = (
        play.acting.phase == "fresh" and not isinstance(play.top, Acting) and not under_way(play)
    )
    known = all(isinstance(task, _RESUMABLE) for task in play.agenda)
    return known and not outside


def between_attacks(state: State) -> State:
    """The state as if the attack under way had done nothing more."""
    if state.play.is_between_attacks:
        return state
    play = state.play.copy()
    play.agenda = tuple(task for task in play.agenda if isinstance(task, ActivationStage))
    play.settle()
    return State(play, state.place_auto)


def _same_table(before: Play, now: Play) -> bool:
    """Whether nobody has moved, aimed or been destroyed, and the activation is the same."""
    first, second = before.acting, now.acting
    if (first.members, first.movement, first.charged) != (
        second.members,
        second.movement,
        second.charged,
    ):
        return False
    if first.phase in ("move", "place"):
        return False
    pairs = zip(before.position.models, now.position.models, strict=True)
    return all(a is b or (a.at, a.destroyed) == (b.at, b.destroyed) for a, b in pairs)
