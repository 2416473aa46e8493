"""Activations against one target, in a given order, that land out of each other's way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from chargeline.core.budget import Budget, Exhausted
from chargeline.warmachine.activations import activating
from chargeline.warmachine.landing.positioning import Positioning, PositioningSearch, closed
from chargeline.warmachine.landing.stopping import Corridor
from chargeline.warmachine.position import Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.table.measuring import enemies, within

# In a budget's states, for each unit of effort. They do not depend on what is left of the budget,
# so that `odds` and `plan`, which divide it differently, find the same landings.
_FOR_ALL_TARGETS = 70_000
_FOR_REARRANGING = 40_000
_LIKELY_REACH = 13
_OTHER_LANDINGS = 6
_MOST_SEQUENCES = 12


@dataclass(frozen=True, slots=True, eq=False)
class ChargeSequence:
    """The positionings of several activations, in order.

    Each one's state has the earlier ones standing where they landed, with no attack made. A
    sequence of one is `proven` if no charge at all beats the best sequence given with it.
    """

    positionings: tuple[Positioning, ...]
    proven: bool = False

    @property
    def damage(self) -> float:
        return sum(positioning.damage for positioning in self.positionings)


def charge_sequences(
    state: State, by: Sequence[str], target: str, budget: Budget
) -> list[ChargeSequence]:
    """The sequences worth valuing: the activation under way, and then each of `by`."""
    return _SequenceSearch(state, target, budget).sequences(by)


def landing_allowance(position: Position, name: str, effort: float) -> float:
    """The states that one search may use. `plan` makes a search for each enemy in reach."""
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


class _SequenceSearch:
    """Finds sequences against one target. It remembers each activation's search."""

    def __init__(self, state: State, target: str, budget: Budget) -> None:
        self.state, self.target, self.budget = state, target, budget
        self._searches: dict[tuple[object, ...], PositioningSearch] = {}
        self._alone: dict[str, PositioningSearch] = {}
        self._used: set[PositioningSearch] = set()
        self._reported = 0.0

    @property
    def work(self) -> float:
        return sum(search.work for search in (*self._searches.values(), *self._alone.values()))

    def sequences(self, by: Sequence[str]) -> list[ChargeSequence]:
        order = activations(self.state, by)
        self._used = set()
        if not order:
            return [ChargeSequence((Positioning(self.target, (), self.state),))]
        found = list(islice(self._expand(order, ()), _MOST_SEQUENCES))
        proven = len(order) == 1 and self._next(order, ()).proven
        self._report_work()
        return [ChargeSequence(positionings, proven) for positionings in found]

    def alone(self, name: str) -> PositioningSearch:
        """What one activation could do if it went first."""
        if name not in self._alone:
            self._alone[name] = self._search(self._free_for(name), name, ())
        return self._alone[name]

    def _best_alone(self, name: str, order: Sequence[str]) -> Positioning:
        """What it could do first, or if that is nothing, once the others have moved off."""
        if (positioning := self.alone(name).best[0]).damage:
            return positioning
        if (key := (name, frozenset(order))) not in self._searches:
            state = self._free_for(name)
            position = state.position
            others = [
                replace(member, destroyed=True)
                for other in order
                if other != name and self.alone(other).best[0].corridors
                for member in activating.members(position, position.model(other))
            ]
            if not others:
                return positioning
            emptier = state.with_position(position.with_models(*others))
            self._searches[key] = self._search(emptier, name, ())
        return self._searches[key].best[0]

    def _expand(
        self, order: Sequence[str], earlier: tuple[Positioning, ...]
    ) -> Iterator[tuple[Positioning, ...]]:
        if len(earlier) == len(order):
            yield earlier
            return
        options = self._next(order, earlier)
        first = self._least_in_the_way(order, earlier, options)
        others = [
            positioning for positioning in options.best if positioning.benefits != first.benefits
        ]
        for positioning in (first, *others):
            yield from self._expand(order, (*earlier, positioning))
            if self._is_spent():
                break

    def _least_in_the_way(
        self,
        order: Sequence[str],
        earlier: tuple[Positioning, ...],
        options: PositioningSearch,
    ) -> Positioning:
        """The positioning after which this and the later activations together hit hardest."""
        best = options.best[0]
        later = order[len(earlier) + 1 :]
        if not later:
            return best

        def total(positioning: Positioning) -> float:
            return sum(
                one.damage for one in self._greedy(order, (*earlier, positioning))[len(earlier) :]
            )

        at_best = best.damage + sum(self._best_alone(name, order).damage for name in later)
        most = total(best)
        others = options.elsewhere(_OTHER_LANDINGS)
        while (
            most < at_best - 1e-9 and not self._is_spent() and (positioning := next(others, None))
        ):
            if (found := total(positioning)) > most + 1e-9:
                best, most = positioning, found
        return best

    def _greedy(
        self, order: Sequence[str], earlier: tuple[Positioning, ...]
    ) -> tuple[Positioning, ...]:
        while len(earlier) < len(order):
            earlier = (*earlier, self._next(order, earlier).best[0])
        return earlier

    def _next(self, order: Sequence[str], earlier: tuple[Positioning, ...]) -> PositioningSearch:
        name, *later = order[len(earlier) :]
        if not earlier and not later:
            return self.alone(name)
        key = (
            name,
            frozenset(order),
            frozenset(later),
            *(positioning.play for positioning in earlier if positioning.play),
        )
        if key not in self._searches:
            state = closed(earlier[-1].state) if earlier else self.state
            wanted = [way for other in later for way in self._best_alone(other, order).corridors]
            self._searches[key] = self._search(state, name, wanted)
        self._used.add(self._searches[key])
        return self._searches[key]

    def _free_for(self, name: str) -> State:
        under_way = self.state.activation
        return closed(self.state) if under_way and name not in under_way.members else self.state

    def _search(self, state: State, name: str, keep_clear: Sequence[Corridor]) -> PositioningSearch:
        allowance = landing_allowance(state.position, name, self.budget.effort)
        if self.budget.states == 0:
            allowance = 0
        self._report_work()
        return PositioningSearch(state, name, self.target, allowance, keep_clear)

    def _is_spent(self) -> bool:
        used = sum(search.work for search in self._used)
        return self.budget.states == 0 or used > _FOR_REARRANGING * self.budget.effort

    def _report_work(self) -> None:
        """Tell the budget, which shows progress and hears Ctrl-C. The dice get most of it."""
        work = self.work
        with suppress(Exhausted):
            self.budget.spend(min(int(work - self._reported), self.budget.left // 4))
        self._reported = work
