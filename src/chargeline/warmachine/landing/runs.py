"""Activations against one target, in a given order, that land out of each other's way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from chargeline.core.budget import Budget, Exhausted
from chargeline.warmachine.activations import activating
from chargeline.warmachine.landing.legs import Leg, Legs, closed
from chargeline.warmachine.landing.stops import Corridor
from chargeline.warmachine.position import Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.table.measuring import enemies, within

__all__ = ["Leg", "Run", "runs"]

# In a budget's states, for each unit of effort. They do not depend on what is left of the budget,
# so that `odds` and `plan`, which divide it differently, find the same landings.
_FOR_ALL_TARGETS = 70_000
_FOR_REARRANGING = 40_000
_LIKELY_REACH = 13
_OTHER_LANDINGS = 6
_MOST_RUNS = 12


@dataclass(frozen=True, slots=True, eq=False)
class Run:
    """Each leg's state has the earlier legs standing where they landed, with no attack made.

    A run of one leg is `proven` if no charge at all does better than the best run given with it.
    """

    legs: tuple[Leg, ...]
    proven: bool = False

    @property
    def punch(self) -> float:
        return sum(leg.punch for leg in self.legs)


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
    """Arranges runs against one target. It remembers its legs, so further orders cost less."""

    def __init__(self, state: State, target: str, budget: Budget) -> None:
        self.state, self.target, self.budget = state, target, budget
        self._legs: dict[tuple[object, ...], Legs] = {}
        self._alone: dict[str, Legs] = {}
        self._used: set[Legs] = set()
        self._told = 0.0

    @property
    def work(self) -> float:
        return sum(legs.work for legs in (*self._legs.values(), *self._alone.values()))

    def runs(self, by: Sequence[str]) -> list[Run]:
        order = activations(self.state, by)
        self._used = set()
        if not order:
            return [Run((Leg(self.target, (), self.state),))]
        found = list(islice(self._expand(order, ()), _MOST_RUNS))
        proven = len(order) == 1 and self._next(order, ()).proven
        self._account()
        return [Run(legs, proven) for legs in found]

    def alone(self, name: str) -> Legs:
        """What one activation could do if it went first."""
        if name not in self._alone:
            self._alone[name] = self._search(self._free_for(name), name, ())
        return self._alone[name]

    def _hope(self, name: str, order: Sequence[str]) -> Leg:
        """What it could do first, or if that is nothing, once the others have moved off."""
        if (leg := self.alone(name).best[0]).punch:
            return leg
        if (key := (name, frozenset(order))) not in self._legs:
            state = self._free_for(name)
            position = state.position
            others = [
                replace(member, destroyed=True)
                for other in order
                if other != name and self.alone(other).best[0].corridors
                for member in activating.members(position, position.model(other))
            ]
            if not others:
                return leg
            emptier = state.with_position(position.with_models(*others))
            self._legs[key] = self._search(emptier, name, ())
        return self._legs[key].best[0]

    def _expand(self, order: Sequence[str], legs: tuple[Leg, ...]) -> Iterator[tuple[Leg, ...]]:
        if len(legs) == len(order):
            yield legs
            return
        options = self._next(order, legs)
        first = self._least_in_the_way(order, legs, options)
        others = [leg for leg in options.best if leg.stances != first.stances]
        for leg in (first, *others):
            yield from self._expand(order, (*legs, leg))
            if self._is_spent():
                break

    def _least_in_the_way(self, order: Sequence[str], legs: tuple[Leg, ...], options: Legs) -> Leg:
        """The landing after which this and the later legs together hit hardest."""
        best = options.best[0]
        later = order[len(legs) + 1 :]
        if not later:
            return best

        def total(leg: Leg) -> float:
            return sum(one.punch for one in self._greedy(order, (*legs, leg))[len(legs) :])

        hoped = best.punch + sum(self._hope(name, order).punch for name in later)
        most = total(best)
        others = options.elsewhere(_OTHER_LANDINGS)
        while most < hoped - 1e-9 and not self._is_spent() and (leg := next(others, None)):
            if (found := total(leg)) > most + 1e-9:
                best, most = leg, found
        return best

    def _greedy(self, order: Sequence[str], legs: tuple[Leg, ...]) -> tuple[Leg, ...]:
        while len(legs) < len(order):
            legs = (*legs, self._next(order, legs).best[0])
        return legs

    def _next(self, order: Sequence[str], legs: tuple[Leg, ...]) -> Legs:
        name, *later = order[len(legs) :]
        if not legs and not later:
            return self.alone(name)
        key = name, frozenset(order), frozenset(later), *(leg.play for leg in legs if leg.play)
        if key not in self._legs:
            state = closed(legs[-1].state) if legs else self.state
            wanted = [way for other in later for way in self._hope(other, order).corridors]
            self._legs[key] = self._search(state, name, wanted)
        self._used.add(self._legs[key])
        return self._legs[key]

    def _free_for(self, name: str) -> State:
        under_way = self.state.activation
        return closed(self.state) if under_way and name not in under_way.members else self.state

    def _search(self, state: State, name: str, keep_clear: Sequence[Corridor]) -> Legs:
        allowance = landing_allowance(state.position, name, self.budget.effort)
        if self.budget.states == 0:
            allowance = 0
        self._account()
        return Legs(state, name, self.target, allowance, keep_clear)

    def _is_spent(self) -> bool:
        used = sum(legs.work for legs in self._used)
        return self.budget.states == 0 or used > _FOR_REARRANGING * self.budget.effort

    def _account(self) -> None:
        """Tell the budget, which shows progress and hears Ctrl-C. The dice get most of it."""
        work = self.work
        with suppress(Exhausted):
            self.budget.spend(min(int(work - self._told), self.budget.left // 4))
        self._told = work
