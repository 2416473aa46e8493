"""A run as a fight for the kernel: the attacker's choices, the dice and the defender's answers.

The kernel counts the attacks on the target. Whatever moves a model or attacks another is played
out here on the referee, one roll at a time, until the kernel can take over.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from math import inf
from typing import Literal, cast

from chargeline.core.agenda import Roll
from chargeline.core.errors import Refusal
from chargeline.warmachine.attack.state import under_way
from chargeline.warmachine.attack.taking_damage import Injury
from chargeline.warmachine.kernel.attackers import attackers
from chargeline.warmachine.kernel.fight import Doubt, Fight, Fork, Later, Line, Run, Start
from chargeline.warmachine.kernel.moments import between_attacks, is_resumable
from chargeline.warmachine.landing.auto_placement import place_auto
from chargeline.warmachine.landing.positioning import closed, triggers_declined
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.plan import steps as step_lists
from chargeline.warmachine.search.plan.bystanders import caught_in_passing
from chargeline.warmachine.search.plan.choices import Choices
from chargeline.warmachine.search.plan.keys import activation_key
from chargeline.warmachine.search.plan.moves import PER_STEP, Move, played

END = ("end",)


@dataclass(frozen=True)
class Option:
    """The steps into one branch of a fork. Any `move` goes from `before` to `after`."""

    steps: tuple[str, ...]
    move: Move | None = field(default=None, compare=False)
    before: State | None = field(default=None, compare=False)
    after: State | None = field(default=None, compare=False)


class Tree:
    """A `narrow` tree tries only the likeliest move. At most `horizon` activations attack."""

    def __init__(self, choices: Choices, narrow: bool = False, horizon: float = inf) -> None:
        self.choices, self.narrow, self.horizon = choices, narrow, horizon
        self._target, self._keys = choices.target, choices.keys
        self.options: dict[Fork, Sequence[Option]] = {}
        # Whether being narrow, or the horizon, has left anything out.
        self.is_cut = False
        # The defender's abilities whose moves were tried only as the referee offers them.
        self.sampled: set[str] = set()
        # The other models whose loss to an attack in passing would change what follows.
        self.caught: set[str] = set()
        self._fights: dict[Hashable, Fight] = {}
        self._shared: dict[Hashable, Fight] = {}

    def fight(self, state: State) -> Fight:
        """From any state at all."""
        position, target = state.position, state.position.model(self._target)
        if target.destroyed:
            return Start(position, None)
        play = state.play
        if play.is_between_attacks or self._kernel_takes(play):
            return Start(position, self._run(state, self.horizon))
        key = self._key(state), target.boxes, target.grid, target.focus, target.fury
        if key not in self._fights:
            self._fights[key] = self._waiting(state, self.fight)
        return self._fights[key]

    def fork(
        self,
        by: Literal["attacker", "defender"],
        found: Sequence[tuple[Option, Fight]],
    ) -> Fight:
        if not found:
            return None
        options, branches = tuple(one for one, _ in found), tuple(one for _, one in found)
        fork = self._shared.setdefault((by, options, branches), Fork(by, branches))
        self.options[cast(Fork, fork)] = options
        return fork

    def _run(self, state: State, horizon: float) -> Run:
        if (key := (self._key(state), horizon)) not in self._fights:
            self.choices.budget.spend(PER_STEP // 2)
            self._fights[key] = self._lay_out(state, horizon)
        return cast(Run, self._fights[key])

    def _key(self, state: State) -> Hashable:
        position = state.position
        tables = self._keys.table(position), self._keys.wounds(position)
        return *tables, activation_key(state.activation), state.play.agenda

    def _lay_out(self, state: State, horizon: float) -> Fight:
        play = state.play
        if not play.is_between_attacks:
            if self._kernel_takes(play):
                return self._resumed(state, horizon)
            if isinstance(play.top, Injury) and play.top.wound.target == self._target:
                return Doubt("movement")
            return self._waiting(state, partial(self._run, horizon=horizon))
        if state.awaiting and state.awaiting.side == play.side_of(self._target):
            return self._waiting(state, partial(self._run, horizon=horizon))
        if state.activation is None or state.window == "fresh":
            return self._free(state, horizon)
        if state.window in ("move", "place"):
            return self._moving(state, horizon)
        return self._attacking(state, horizon, ())

    def _moves(self, state: State, horizon: float) -> list[Move]:
        if horizon < 1:
            self.is_cut = True
            return []
        moves = self.choices.at(state).moves if horizon >= 2 or state.activation else None
        if moves is None or (horizon < 2 and any(move.target != self._target for move in moves)):
            self.is_cut = True
            moves = self.choices.strongest(state)
        self.is_cut |= self.narrow and len(moves) > 1
        return moves[:1] if self.narrow else moves

    def _free(self, state: State, horizon: float) -> Fight:
        """Between activations, or in one that has not moved."""
        found = list(self._making(state, self._moves(state, horizon), horizon))
        found += self._casting_first(state, found, horizon)
        if state.activation:
            found += self._others(state, horizon)
            found.append((Option(END), self._following(state, horizon)))
        return self.fork("attacker", found)

    def _moving(self, state: State, horizon: float) -> Fight:
        """A move that is declared must be made, and a unit placed, even to no purpose."""
        if found := list(self._making(state, self._moves(state, max(horizon, 1)), horizon)):
            return self.fork("attacker", found)
        steps, after = played(
            state, ("move direct",) if state.window == "move" else place_auto(state)
        )
        return self.fork("attacker", [(Option(steps), self._run(after, horizon))])

    def _making(
        self, state: State, moves: Sequence[Move], horizon: float
    ) -> Iterator[tuple[Option, Fight]]:
        for move in moves:
            self.choices.budget.spend(PER_STEP * len(move.steps))
            try:
                steps, after = played(state, move.steps)
            except Refusal:
                continue
            stays = move.way == "stay" and after.play.is_between_attacks and after.activation
            victims = () if move.target == self._target else (after.position.model(move.target),)
            run = self._attacking(after, horizon, victims) if stays else self._run(after, horizon)
            yield Option(steps, move, state, after), run

    def _casting_first(
        self, state: State, found: Sequence[tuple[Option, Fight]], horizon: float
    ) -> Iterator[tuple[Option, Fight]]:
        """W10.4: a model may cast its spells from where it stands, and then move."""
        lines: list[tuple[Option, Fight]] = [
            (option, run) for option, run in found if option.move and isinstance(run, Line)
        ]
        for name in dict.fromkeys(
            one.move.by for one, _ in lines if one.move and one.move.way != "stay"
        ):
            model = state.position.model(name)
            if model.unit or not (model.spells or model.fury):
                continue
            steps = () if state.activation else (f"activate {name}",)
            fresh = triggers_declined(state.after(*steps))
            if attackers(Line(fresh.play, only_spells=True), self._target):
                own = [(one, run) for one, run in lines if one.move and one.move.by == name]
                own.append((Option(END), self._following(fresh, horizon)))
                line = Line(fresh.play, cast(Run, self.fork("attacker", own)), only_spells=True)
                self.caught.update(caught_in_passing(line, self._target))
                yield Option(steps, Move(name, "cast", self._target, steps), state, fresh), line

    def _attacking(self, state: State, horizon: float, victims: Sequence[Model]) -> Fight:
        """The activation's models are in place, and nothing is awaited but what they do next."""
        if owed := step_lists.owed(state, self._target):
            return self.fork("attacker", [self._taking(state, one, horizon) for one in owed])
        line = self._line(state, horizon) if not victims else None
        begun = state.play.acting.combat_action is not None
        found = [] if line and begun else self._others(state, horizon)
        if line and not found:
            return line
        if line:
            return self.fork("attacker", [(Option(()), line), *found])
        if not victims or not found:
            found.append((Option(END), self._following(state, horizon)))
        return self.fork("attacker", found)

    def _others(self, state: State, horizon: float) -> list[tuple[Option, Fight]]:
        """Power attacks on the target, attacks on what is in the way, and buffs."""
        if not self.choices.all_out:
            return []
        small = not self.narrow and self.choices.remaining(state) <= 2
        self.is_cut |= self.narrow and any(
            one.way == "throw" for one in step_lists.strikes(state, self._target, True)
        )
        moves = step_lists.strikes(state, self._target, small)
        for victim in self.choices.victims(state):
            self.is_cut |= horizon < 2
            moves += step_lists.attacks_on(state, victim) if horizon >= 2 else []
        found = list(self._making(state, moves, horizon))
        if state.window == "fight" and state.play.acting.combat_action is None:
            found += self._making(state, self.choices.buffs_after_moving(state), horizon)
        return found

    def _taking(self, state: State, step: str, horizon: float) -> tuple[Option, Fight]:
        self.choices.budget.spend(PER_STEP)
        return Option((step,)), self._run(state.after(step), horizon)

    def _line(self, state: State, horizon: float) -> Line | None:
        play = state.play
        self.choices.budget.spend(PER_STEP * len(play.acting.members))
        if not attackers(Line(play), self._target):
            return None
        then = self._following(state, horizon - 1)
        key = self._keys.table(play.position), activation_key(play.activation), then
        if key not in self._shared:
            self._shared[key] = line = Line(play, then)
            self.caught.update(caught_in_passing(line, self._target))
        return cast(Line, self._shared[key])

    def _resumed(self, state: State, horizon: float) -> Line:
        """In the middle of an attack on the target."""
        free = between_attacks(state)
        if free.window != "fresh":
            line = Line(free.play, self._following(free, horizon - 1), now=state.play)
        else:
            found = self._making(free, self._moves(free, horizon), horizon)
            lines: list[tuple[Option, Fight]] = [one for one in found if isinstance(one[1], Line)]
            then = self.fork("attacker", [*lines, (Option(END), self._following(free, horizon))])
            line = Line(free.play, cast(Run, then), only_spells=True, now=state.play)
        self.caught.update(caught_in_passing(line, self._target))
        return line

    def _following(self, state: State, horizon: float) -> Run:
        """The later activations, which are chosen again if the target gains a status or effect."""
        over = closed(state)
        ready = tuple(self.choices.members_left(over))
        if not ready:
            return None
        usual = self._run(over, horizon)
        if horizon < 1:
            return usual
        key = "later", self._keys.table(over.position), usual
        return cast(
            Run,
            self._shared.setdefault(key, Later(usual, partial(self._given, over, horizon), ready)),
        )

    def _given(self, over: State, horizon: float, changed: Model) -> Run:
        target = over.position.model(self._target)
        status, effects = target.status | changed.status, target.effects | changed.effects
        position = over.position.with_models(replace(target, status=status, effects=effects))
        return self._run(over.with_position(position), horizon)

    def _kernel_takes(self, play: Play) -> bool:
        """Whether an attack on the target is under way, and will move nobody."""
        stage = under_way(play)
        if stage is None or stage.attack.target != self._target or not is_resumable(play):
            return False
        return not stage.attack.on_hit

    def _waiting(self, state: State, go_on: Callable[[State], Fight]) -> Fight:
        """A roll or a window, with each result or answer that is worth telling apart."""
        task, budget = state.play.top, self.choices.budget
        if isinstance(task, Roll):
            weights: Counter[Fight] = Counter()
            for dice, weight in step_lists.distinct_rolls(state.play):
                budget.spend(PER_STEP)
                weights[go_on(state.roll(dice).state)] += weight
            if len(weights) == 1:
                return next(iter(weights))
            key = "chance", *weights.items()
            return self._shared.setdefault(
                key, Fork("chance", tuple(weights), tuple(weights.values()))
            )
        assert state.awaiting is not None
        defends = state.awaiting.side == state.position.model(self._target).side
        if defends:
            steps = list(state.awaiting.choices)
            self.sampled.update(step_lists.moving_ability(state.play))
        else:
            steps = step_lists.answers(state, self._target, budget)
        found = []
        for step in steps:
            budget.spend(PER_STEP)
            with suppress(Refusal):
                found.append((Option((step,)), go_on(state.after(step))))
        return self.fork("defender" if defends else "attacker", found)
