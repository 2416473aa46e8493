"""Reading a valued tree: the next steps, each choice's fight, and the run if all goes as hoped."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple, cast

from chargeline.core.agenda import Roll
from chargeline.core.answers import Bounds
from chargeline.core.budget import Budget, Exhausted
from chargeline.core.errors import Refusal
from chargeline.warmachine.actions import Action
from chargeline.warmachine.actions.attack import Melee
from chargeline.warmachine.actions.cast import Cast
from chargeline.warmachine.attack.combat_action import arsenal
from chargeline.warmachine.kernel.attackers import attackers
from chargeline.warmachine.kernel.fight import Fight, Fork, Later, Line, Run, Start
from chargeline.warmachine.kernel.moments import Moments
from chargeline.warmachine.play.state import Acting
from chargeline.warmachine.position import Position
from chargeline.warmachine.referee import State, offers
from chargeline.warmachine.search.plan.search import Valued
from chargeline.warmachine.search.plan.tree import END, Option

# In a budget's states. Ranking reuses the search's work, so this is seldom reached.
_FOR_RANKING = Budget.STATES // 4


class Planned(NamedTuple):
    """One move of a run, and what the run is worth `otherwise`: if that move's rolls all fail."""

    option: Option
    otherwise: Bounds | None = None


class Policy:
    """The play that gives a tree its lower bound, against one variant of the target."""

    def __init__(self, state: State, valued: Valued, variant: int = 0) -> None:
        self._state, self._valued, self._tree = state, valued, valued.tree
        self.root = valued.fights[variant]
        self._target = valued.tree.choices.target
        self._side = state.position.model(self._target).side
        valued.budget.stretch(_FOR_RANKING)
        valued.tree.choices.budget = valued.budget

    def first_choices(self) -> list[tuple[Option, Fight]]:
        """The branches of the attacker's first choice, best first, each as a fight of its own."""
        position = self._start()
        fight = self.root.run if isinstance(self.root, Start) else self.root
        if not (isinstance(fight, Fork) and fight.by == "attacker"):
            return []
        branches = [_started(one, position) for one in fight.branches]
        found = list(zip(self._tree.options[fight], branches, strict=True))
        return sorted(found, key=lambda one: -self._rank(one[1]))

    def next_steps(self, first: tuple[Option, Fight] | None = None) -> tuple[str, ...]:
        """Up to the first roll or enemy decision, by way of any `first` choice."""
        state, fight, steps = self._state, self.root, list[str]()
        if first:
            steps += first[0].steps
            state, fight = state.after(*steps), first[1]
        while not self._must_wait(state):
            if isinstance(fight, Start | Later):
                fight = fight.run if isinstance(fight, Start) else fight.usual
                continue
            if isinstance(fight, Fork) and fight.by == "attacker":
                option, fight = self._best(state, fight)
                more = option.steps
            elif isinstance(fight, Line):
                more, fight = self._in_line(state, fight)
            else:
                break
            if more == END:
                more = self._ending(state)
            steps += more
            state = state.after(*more)
        return tuple(steps)

    def ranked_choices(self) -> dict[str, Fight]:
        """The fight after each step that was weighed for the awaited decision, best first."""
        found = list(self._by_step(self.root, self._start()))
        sign = -1 if self._must_wait(self._state) else 1
        found.sort(key=lambda one: (-sign * self._rank(one[1]), one[0] not in ("pass", "end")))
        best: dict[str, Fight] = {}
        for step, fight in found:
            best.setdefault(step, fight)
        return best

    def _by_step(self, fight: Fight, position: Position) -> Iterator[tuple[str, Fight]]:
        if isinstance(fight, Start):
            yield from self._by_step(fight.run, fight.position)
        elif isinstance(fight, Line):
            yield from self._in_place(self._state, fight).items()
            if (
                isinstance(self._state.play.top, Acting)
                and not fight.only_spells
                and self._may_end(self._state)
            ):
                yield END[0], Start(position, fight.then)
        elif isinstance(fight, Fork) and fight.by != "chance":
            for option, branch in zip(self._tree.options[fight], fight.branches, strict=True):
                if not option.steps:
                    yield from self._by_step(branch, position)
                elif option.steps != END or self._may_end(self._state):
                    yield option.steps[0], _started(branch, position)

    def _in_place(self, state: State, line: Line, every: bool = True) -> dict[str, Fight]:
        """The fight after each step that bears on the target, in an activation that is in place.

        Unless `every` step is wanted, one trooper stands for all those of its kind.
        """
        assert state.awaiting is not None
        moments = Moments(self._target, self._valued.budget, lambda _: line.then)
        if not isinstance(state.play.top, Acting):
            return {step: moments.after(state, step, line) for step in state.awaiting.choices}
        found = [one for one in offers.answers(state.play) if self._attacks(state, line, one)]
        steps, activation = list(map(str, found)), state.play.acting
        if not every and activation.members[1:] and activation.combat_action is None:
            able = attackers(Line(state.play), self._target)
            alike = {
                one.id for one in {it.kind: it.model for it in reversed(able.values())}.values()
            }
            steps = [one for one in steps if (name := one.split()[1]) in alike or name not in able]
        return {step: moments.after(state, step, line) for step in steps}

    def run(self, first: tuple[Option, Fight] | None = None) -> list[Planned]:
        """Every move, if each roll that clears a way or moves the target comes up at its best."""
        found: list[Planned] = []
        fight, attacked = self.root, False
        if first:
            found, fight = list(_planned(first[0])), first[1]
        while fight is not None:
            if isinstance(fight, Line):
                fight, attacked = fight.then, True
            elif isinstance(fight, Start | Later):
                fight = fight.run if isinstance(fight, Start) else fight.usual
            elif not isinstance(fight, Fork):
                break
            elif fight.by == "chance":
                if found and not attacked and found[-1].otherwise is None:
                    found[-1] = found[-1]._replace(otherwise=self._failing(fight))
                fight = max(reversed(fight.branches), key=self._rank_from_the_start)
            else:
                option, fight = self._best(self._state, fight)
                found += _planned(option)
        return found

    def _failing(self, fight: Fight) -> Bounds | None:
        """What is left once every roll of that activation has come up at its worst."""
        while isinstance(fight, Fork):
            if fight.by == "chance":
                fight = min(fight.branches, key=self._rank_from_the_start)
                continue
            option, fight = self._best(self._state, fight)
            if option.steps == END:
                break
        solver = self._valued.solver
        if not solver.is_solved(self.root):
            return None
        return solver.worth(_started(fight, self._start()))

    def _start(self) -> Position:
        return self.root.position if isinstance(self.root, Start) else self._state.position

    def _attacks(self, state: State, line: Line, action: Action) -> bool:
        """Whether a step is one of the line's attacks on the target."""
        if isinstance(action, Cast):
            means = arsenal(state.position, state.position.model(action.model)).means
            return action.words == (self._target,) and action.spell in means
        return isinstance(action, Melee) and action.target == self._target and not line.only_spells

    def _must_wait(self, state: State) -> bool:
        if state.position.model(self._target).destroyed or isinstance(state.play.top, Roll):
            return True
        return bool(state.awaiting and state.awaiting.side == self._side)

    def _best(self, state: State, fork: Fork) -> tuple[Option, Fight]:
        found = list(zip(self._tree.options[fork], fork.branches, strict=True))
        if len(found) == 1:
            return found[0]
        position = self._start() if state is self._state else state.position
        sign = 1 if fork.by == "attacker" else -1
        return max(found, key=lambda one: sign * self._rank(_started(one[1], position)))

    def _in_line(self, state: State, line: Line) -> tuple[tuple[str, ...], Fight]:
        """The best attack or answer, and what follows it."""
        found = list(self._in_place(state, line, every=False).items())
        found.sort(key=lambda one: one[0] != "pass")
        if isinstance(state.play.top, Acting) and (
            line.only_spells or not found or self._may_end(state)
        ):
            found.insert(
                0 if line.only_spells else len(found), ("", Start(state.position, line.then))
            )
        step, fight = max(found, key=lambda one: self._rank(one[1])) if found[1:] else found[0]
        if not step:
            return () if line.only_spells else END, line.then
        return (step,), _line_of(fight) or line

    def _may_end(self, state: State) -> bool:
        with suppress(Refusal):
            state.after(*END)
            return True
        return False

    def _ending(self, state: State) -> tuple[str, ...]:
        """The steps that end the activation and pass what that offers, or else an owed attack."""
        assert state.awaiting is not None
        if not self._may_end(state):
            return tuple(state.awaiting.choices[:1])
        steps, state = [*END], state.after(*END)
        while state.awaiting and state.awaiting.optional and not self._must_wait(state):
            steps.append("pass")
            state = state.after("pass")
        return tuple(steps)

    def _rank_from_the_start(self, fight: Fight) -> Fraction:
        return self._rank(_started(fight, self._start()))

    def _rank(self, fight: Fight) -> Fraction:
        with suppress(Exhausted):
            return self._valued.solver.rank(fight, self.root)
        return Fraction(-1)


def _has_start(fight: Fight) -> bool:
    while isinstance(fight, Fork):
        fight = fight.branches[0]
    return isinstance(fight, Start)


def _started(fight: Fight, position: Position) -> Fight:
    """A branch as a fight of its own, with the target as it is in `position`."""
    return fight if _has_start(fight) else Start(position, cast(Run, fight))


def _line_of(fight: Fight) -> Run:
    return fight.run if isinstance(fight, Start) and isinstance(fight.run, Line) else None


def _planned(option: Option) -> Iterator[Planned]:
    if option.move:
        yield Planned(option)
