"""Activations against one target, in a given order, that land out of each other's way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from chargeline.core.budget import Budget, Exhausted
from chargeline.warmachine.activations import activating
from chargeline.warmachine.landing.setups import Setup, Setups, closed
from chargeline.warmachine.landing.stops import Corridor
from chargeline.warmachine.position import Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.table.measuring import enemies, within

__all__ = ["Run", "Setup", "runs"]

# In a budget's states, for each unit of effort. They do not depend on what is left of the budget,
# so that `odds` and `plan`, which divide it differently, find the same landings.
_FOR_ALL_TARGETS = 70_000
_FOR_REARRANGING = 40_000
_LIKELY_REACH = 13
_OTHER_LANDINGS = 6
_MOST_RUNS = 12


@dataclass(frozen=True, slots=True, eq=False)
class Run:
    """Each setup's state has the earlier setups standing where they landed, with no attack made.

    A run of one setup is `proven` if no charge at all does better than the best run given with it.
    """

    setups: tuple[Setup, ...]
    proven: bool = False

    @property
    def damage(self) -> float:
        return sum(setup.damage for setup in self.setups)


def runs(state: State, by: Sequence[str], target: str, budget: Budget) -> list[Run]:
    """The runs worth valuing: the activation under way, and then each of `by` with its unit."""
    return Arranger(state, target, budget).runs(by)


def landing_allowance(position: Position, name: str, effort: float) -> float:
    """For one search. `plan` makes one for each enemy in reach, so each gets its share."""
    model = position.model(name)
    near = sum(within(model, one, _LIKELY_REACH) for one in enemies(position, model))
    return _FOR_ALL_TARGETS * effort / max(near, 2)


def activations(state: State, by: Sequence[str]) -> list[str]:
    """One model of each activation, starting with any that is under way."""
    position, under_way = state.position, state.activation
    first = under_way.members[:1] if under_way else ()
    named: dict[str, str] = {}
    for model in map(position.model, (*first, *by)):
        named.setdefault(model.unit or model.id, model.id)
    return list(named.values())


class Arranger:
    """Arranges runs against one target. It remembers its setups, so further orders cost less."""

    def __init__(self, state: State, target: str, budget: Budget) -> None:
        self.state, self.target, self.budget = state, target, budget
        self._setups: dict[tuple[object, ...], Setups] = {}
        self._alone: dict[str, Setups] = {}
        self._used: set[Setups] = set()
        self._told = 0.0

    @property
    def work(self) -> float:
        return sum(setups.work for setups in (*self._setups.values(), *self._alone.values()))

    def runs(self, by: Sequence[str]) -> list[Run]:
        order = activations(self.state, by)
        self._used = set()
        if not order:
            return [Run((Setup(self.target, (), self.state),))]
        found = list(islice(self._expand(order, ()), _MOST_RUNS))
        proven = len(order) == 1 and self._next(order, ()).proven
        self._account()
        return [Run(setups, proven) for setups in found]

    def alone(self, name: str) -> Setups:
        """What one activation could do if it went first."""
        if name not in self._alone:
            self._alone[name] = self._search(self._free_for(name), name, ())
        return self._alone[name]

    def _hope(self, name: str, order: Sequence[str]) -> Setup:
        """What it could do first, or if that is nothing, once the others have moved off."""
        if (setup := self.alone(name).best[0]).damage:
            return setup
        if (key := (name, frozenset(order))) not in self._setups:
            state = self._free_for(name)
            position = state.position
            others = [
                replace(member, destroyed=True)
                for other in order
                if other != name and self.alone(other).best[0].corridors
                for member in activating.members(position, position.model(other))
            ]
            if not others:
                return setup
            emptier = state.with_position(position.with_models(*others))
            self._setups[key] = self._search(emptier, name, ())
        return self._setups[key].best[0]

    def _expand(
        self, order: Sequence[str], setups: tuple[Setup, ...]
    ) -> Iterator[tuple[Setup, ...]]:
        if len(setups) == len(order):
            yield setups
            return
        options = self._next(order, setups)
        first = self._least_in_the_way(order, setups, options)
        others = [setup for setup in options.best if setup.stances != first.stances]
        for setup in (first, *others):
            yield from self._expand(order, (*setups, setup))
            if self._is_spent():
                break

    def _least_in_the_way(
        self, order: Sequence[str], setups: tuple[Setup, ...], options: Setups
    ) -> Setup:
        """The landing after which this and the later setups together hit hardest."""
        best = options.best[0]
        later = order[len(setups) + 1 :]
        if not later:
            return best

        def total(setup: Setup) -> float:
            return sum(one.damage for one in self._greedy(order, (*setups, setup))[len(setups) :])

        hoped = best.damage + sum(self._hope(name, order).damage for name in later)
        most = total(best)
        others = options.elsewhere(_OTHER_LANDINGS)
        while most < hoped - 1e-9 and not self._is_spent() and (setup := next(others, None)):
            if (found := total(setup)) > most + 1e-9:
                best, most = setup, found
        return best

    def _greedy(self, order: Sequence[str], setups: tuple[Setup, ...]) -> tuple[Setup, ...]:
        while len(setups) < len(order):
            setups = (*setups, self._next(order, setups).best[0])
        return setups

    def _next(self, order: Sequence[str], setups: tuple[Setup, ...]) -> Setups:
        name, *later = order[len(setups) :]
        if not setups and not later:
            return self.alone(name)
        key = (
            name,
            frozenset(order),
            frozenset(later),
            *(setup.play for setup in setups if setup.play),
        )
        if key not in self._setups:
            state = closed(setups[-1].state) if setups else self.state
            wanted = [way for other in later for way in self._hope(other, order).corridors]
            self._setups[key] = self._search(state, name, wanted)
        self._used.add(self._setups[key])
        return self._setups[key]

    def _free_for(self, name: str) -> State:
        under_way = self.state.activation
        return closed(self.state) if under_way and name not in under_way.members else self.state

    def _search(self, state: State, name: str, keep_clear: Sequence[Corridor]) -> Setups:
        allowance = landing_allowance(state.position, name, self.budget.effort)
        if self.budget.states == 0:
            allowance = 0
        self._account()
        return Setups(state, name, self.target, allowance, keep_clear)

    def _is_spent(self) -> bool:
        used = sum(setups.work for setups in self._used)
        return self.budget.states == 0 or used > _FOR_REARRANGING * self.budget.effort

    def _account(self) -> None:
        """Tell the budget, which shows progress and hears Ctrl-C. The dice get most of it."""
        work = self.work
        with suppress(Exhausted):
            self.budget.spend(min(int(work - self._told), self.budget.left // 4))
        self._told = work
