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
from chargeline.core.budget import Share
from chargeline.core.errors import Refusal
from chargeline.warmachine.abilities.record import ACTIVATED
from chargeline.warmachine.attack.state import under_way
from chargeline.warmachine.attack.taking_damage import Injury
from chargeline.warmachine.attack.triggers import Triggered
from chargeline.warmachine.kernel.attackers import attackers
from chargeline.warmachine.kernel.fight import Doubt, Fight, Fork, Later, Line, Run, Start
from chargeline.warmachine.kernel.moments import between_attacks, is_resumable
from chargeline.warmachine.landing.auto_placement import place_auto
from chargeline.warmachine.landing.positioning import closed, triggers_declined
from chargeline.warmachine.play.state import Acting, Play
from chargeline.warmachine.position import Model
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.plan import steps as step_lists
from chargeline.warmachine.search.plan.choices import Choices
from chargeline.warmachine.search.plan.keys import activation_key
from chargeline.warmachine.search.plan.moves import PER_STEP, Move, played
from chargeline.warmachine.search.plan.side_damage import (
    attacked_instead,
    caught_in_passing,
    in_doubt,
    is_dependable,
    without_collisions,
)
from chargeline.warmachine.search.plan.wearing_down import PARTS, is_large, wearing_down

END = ("end",)
# A `plain` tree has only the strongest attack on the target at each point, a `narrow` one the
# likeliest move of any kind, and a `wide` one every move that is proposed.
Breadth = Literal["plain", "narrow", "wide"]
# Of the budget that is left, for the chance to destroy one large blocker.
_FOR_A_BLOCKER = 0.25


@dataclass(frozen=True)
class Option:
    """The steps into one branch of a fork. Any `move` goes from `before` to `after`."""

    steps: tuple[str, ...]
    move: Move | None = field(default=None, compare=False)
    before: State | None = field(default=None, compare=False)
    after: State | None = field(default=None, compare=False)


class Tree:
    """The moves of one `breadth`, for at most `horizon` activations that attack the target."""

    def __init__(self, choices: Choices, breadth: Breadth = "wide", horizon: float = inf) -> None:
        self.choices, self.breadth, self.horizon = choices, breadth, horizon
        self._target, self._keys = choices.target, choices.keys
        self.options: dict[Fork, Sequence[Option]] = {}
        # Whether the breadth or the horizon has left anything out.
        self.is_cut = False
        # The defender's abilities whose moves were tried in only some directions.
        self.sampled: set[str] = set()
        # The other models whose damage is not followed into the later moves.
        self.caught: set[str] = set()
        self._fights: dict[Hashable, Fight] = {}
        self._shared: dict[Hashable, Fight] = {}

    def fight(self, state: State) -> Fight:
        """From any state at all."""
        position, target = state.position, state.position.model(self._target)
        if target.destroyed:
            return Start(position, None)
        state = self._without_collisions(state)
        play = state.play
        if play.is_between_attacks or self._kernel_takes(play) or self._worn_down(state):
            return Start(position, self._run(state, self.horizon))
        key = self._key(state), target.boxes, target.grid, target.focus, target.fury
        if key not in self._fights:
            self._fights[key] = self._waiting(state, self.fight)
        return self._fights[key]

    def includes(self, other: Tree) -> bool:
        """Whether it has every step of another tree's."""
        ours, theirs = (
            {one for it in tree.options.values() for one in it} for tree in (self, other)
        )
        return ours >= theirs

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
        state = self._without_collisions(state)
        if (key := (self._key(state), horizon)) not in self._fights:
            self.choices.budget.spend(PER_STEP // 2)
            self._fights[key] = self._lay_out(state, horizon)
        return cast(Run, self._fights[key])

    def _without_collisions(self, state: State) -> State:
        while (found := without_collisions(state, self._target))[1]:
            state, self.caught = found[0], self.caught | found[1]
        return state

    def _worn_down(self, state: State) -> Model | None:
        """The large blocker at which a plain attack is under way, if any."""
        attack = (stage := under_way(state.play)) and stage.attack
        if not attack or not attack.facts.isdisjoint(("power-attack", "blast", "collateral")):
            return None
        is_own = state.activation and attack.by in state.activation.members
        return (
            self._large_blocker(state, attack.target)
            if is_own and "own-activation" in attack.facts
            else None
        )

    def _key(self, state: State) -> Hashable:
        position = state.position
        tables = self._keys.table(position), self._keys.wounds(position)
        return *tables, activation_key(state.activation), state.play.agenda

    def _lay_out(self, state: State, horizon: float) -> Fight:
        play = state.play
        if not play.is_between_attacks:
            if self._kernel_takes(play):
                return self._resumed(state, horizon)
            if blocker := self._worn_down(state):
                [(option, run)] = self._wearing_down(state, blocker, horizon)
                return self.fork("attacker", [(option, run)]) if option.steps else run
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
        if horizon < 2 or self.breadth == "plain":
            self.is_cut = True
            hasty = self.breadth == "plain"
            return self.choices.strongest(state, horizon < 2, hasty) if horizon else []
        moves = self.choices.at(state).moves
        self.is_cut |= self.breadth == "narrow" and len(moves) > 1
        return moves[:1] if self.breadth == "narrow" else moves

    def _free(self, state: State, horizon: float) -> Fight:
        """Between activations, or in one that has not moved."""
        found = list(self._making(state, self._moves(state, horizon), horizon))
        if self.breadth != "plain":
            found += self._casting_first(state, found, horizon)
        if state.activation:
            found += self._others(state, horizon)
            found.append((Option(END), self._following(state, horizon)))
        return self.fork("attacker", found)

    def _moving(self, state: State, horizon: float) -> Fight:
        """The run from a declared move or a placement, which must be finished in any case."""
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
            if self.breadth == "plain" and (found := self._unmoved(state, move, after, horizon)):
                yield Option(steps, move, state, found[0]), found[1]
                continue
            stays = move.way == "stay" and after.play.is_between_attacks and after.activation
            victims = () if move.target == self._target else (after.position.model(move.target),)
            run = self._attacking(after, horizon, victims) if stays else self._run(after, horizon)
            yield Option(steps, move, state, after), run

    def _unmoved(
        self, state: State, move: Move, interrupted: State, horizon: float
    ) -> tuple[State, Line] | None:
        """The state after a move, and its line, if the kernel can count the enemy's answers.

        It can if they move nobody. That saves a new search for landings after each of their rolls.
        """
        if interrupted.play.is_between_attacks or move.way not in ("charge", "advance"):
            return None
        after = step_lists.unanswered(state, move.steps)
        if not after or after.window != "fight" or step_lists.owed(after, self._target):
            return None
        placed = (step.split()[1] for step in move.steps if step.startswith("place "))
        line = self._line(after, horizon, (move.by, *placed))
        return (after, line) if line else None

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
            spells = Line(fresh.play, only_spells=True)
            if caught := set(caught_in_passing(spells, self._target)):
                self.caught |= caught
            elif attackers(spells, self._target):
                own = [(one, run) for one, run in lines if one.move and one.move.by == name]
                own.append((Option(END), self._following(fresh, horizon)))
                line = Line(fresh.play, cast(Run, self.fork("attacker", own)), only_spells=True)
                yield Option(steps, Move(name, "cast", self._target, steps), state, fresh), line

    def _attacking(self, state: State, horizon: float, victims: Sequence[Model]) -> Fight:
        """The activation's models are in place, and nothing is awaited but what they do next."""
        if owed := step_lists.owed(state, self._target):
            charge = state.play.acting.charge if isinstance(state.play.top, Acting) else None
            if blocker := self._large_blocker(state, charge.target if charge else None):
                return self.fork("attacker", list(self._wearing_down(state, blocker, horizon)))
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
        if self.breadth == "plain" and attackers(Line(state.play), self._target):
            self.is_cut = True
            return []
        is_wide = self.breadth == "wide"
        moves = step_lists.strikes(state, self._target, True)
        if not is_wide or self.choices.remaining(state) > 2:
            self.is_cut |= not is_wide and any(one.way == "throw" for one in moves)
            moves = [one for one in moves if one.way != "throw"]
        found: list[tuple[Option, Fight]] = []
        self.is_cut |= horizon < 2
        for victim in self.choices.victims(state) if horizon >= 2 else ():
            if is_large(victim):
                found += self._wearing_down(state, victim, horizon)
            else:
                moves += step_lists.attacks_on(state, victim)
        if state.window == "fight" and state.play.acting.combat_action is None:
            moves += self.choices.buffs_after_moving(state)
        dependable = [one for one in moves if is_dependable(one, state.position, self._target)]
        return [*self._making(state, dependable, horizon), *found]

    def _large_blocker(self, state: State, name: str | None) -> Model | None:
        """The model of this name, if it is in the way and has many boxes."""
        if name in (None, self._target) or not is_large(model := state.position.model(name or "")):
            return None
        blockers = self.choices.victims(between_attacks(state))
        return model if any(one.id == name for one in blockers) else None

    def _wearing_down(
        self, state: State, blocker: Model, horizon: float
    ) -> Iterator[tuple[Option, Fight]]:
        """The rest of the activation goes on a large blocker, which then is gone or unhurt."""
        free, is_free = between_attacks(state), isinstance(state.play.top, Acting)
        won, step = wearing_down(state, blocker, Share(self.choices.budget, _FOR_A_BLOCKER))
        if is_free and not step:
            return
        caught = {blocker.id, *caught_in_passing(Line(free.play), blocker.id)} - {self._target}
        self.caught |= caught
        kept = in_doubt(free, caught - {blocker.id})
        gone = kept.with_position(kept.position.with_models(replace(blocker, destroyed=True)))
        runs: Counter[Fight] = Counter()
        for after, weight in ((kept, PARTS - won), (gone, won)):
            if weight:
                runs[self._following(after, horizon)] += weight
        move = Move(step.split()[1], "clear", blocker.id, (step,)) if step and is_free else None
        yield Option((step,) if step else (), move, state, state), self._chance(runs)

    def _taking(self, state: State, step: str, horizon: float) -> tuple[Option, Fight]:
        self.choices.budget.spend(PER_STEP)
        return Option((step,)), self._run(state.after(step), horizon)

    def _line(self, state: State, horizon: float, arrived: tuple[str, ...] = ()) -> Line | None:
        play = state.play
        self.choices.budget.spend(PER_STEP * len(play.acting.members))
        if not attackers(Line(play), self._target):
            return None
        then = self._following(self._in_passing(state), horizon - 1)
        key = self._keys.table(play.position), activation_key(play.activation), then, arrived
        return cast(Line, self._shared.setdefault(key, Line(play, then, arrived=arrived)))

    def _in_passing(self, state: State) -> State:
        """The state with the others in doubt that the activation may destroy."""
        caught = set(caught_in_passing(Line(state.play), self._target))
        owed = set(attacked_instead(state.play, self._target))
        if (caught or owed) and self.choices.members_left(closed(state)):
            self.caught |= caught | owed
        elif state.play.acting.members[1:]:
            self.caught |= caught
        return in_doubt(state, caught | owed)

    def _resumed(self, state: State, horizon: float) -> Line:
        """The run from the middle of an attack on the target."""
        free = between_attacks(state)
        rest = self._in_passing(free)
        if free.window != "fresh":
            return Line(free.play, self._following(rest, horizon - 1), now=state.play)
        found = self._making(rest, self._moves(rest, horizon), horizon)
        lines: list[tuple[Option, Fight]] = [one for one in found if isinstance(one[1], Line)]
        then = self.fork("attacker", [*lines, (Option(END), self._following(rest, horizon))])
        return Line(free.play, cast(Run, then), only_spells=True, now=state.play)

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

    def _chance(self, weights: Counter[Fight]) -> Fight:
        if len(weights) == 1:
            return next(iter(weights))
        fork = Fork("chance", tuple(weights), tuple(weights.values()))
        return self._shared.setdefault(("chance", *weights.items()), fork)

    def _waiting(self, state: State, go_on: Callable[[State], Fight]) -> Fight:
        """A roll or a window, with each result or answer that is worth telling apart."""
        task, budget = state.play.top, self.choices.budget
        if isinstance(task, Roll):
            weights: Counter[Fight] = Counter()
            for dice, weight in step_lists.distinct_rolls(state.play):
                budget.spend(PER_STEP)
                weights[go_on(state.roll(dice).state)] += weight
            return self._chance(weights)
        assert state.awaiting is not None
        defends = state.awaiting.side == state.position.model(self._target).side
        if defends:
            steps = step_lists.escapes(state, self._target, budget)
            self.sampled.update(step_lists.moving_ability(state.play))
        else:
            steps = step_lists.answers(state, self._target, budget)
        found = []
        for step in steps:
            budget.spend(PER_STEP)
            with suppress(Refusal):
                after, move = state.after(step), None
                if isinstance(task, Triggered) and task.use.moment in ACTIVATED and not defends:
                    move = Move(task.model, "place", self._target, (step,))
                found.append((Option((step,), move, state, after), go_on(after)))
        return self.fork("defender" if defends else "attacker", found)
