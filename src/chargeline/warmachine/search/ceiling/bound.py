"""The ceiling itself: the lower of two bounds, over every way to allocate the focus."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache, reduce
from math import ceil
from typing import NamedTuple

from chargeline.core.budget import Budget, Exhausted
from chargeline.core.errors import InputError, need
from chargeline.warmachine.attack import taking_damage
from chargeline.warmachine.attack.taking_damage import FIELD
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.search.allocation import allocations
from chargeline.warmachine.search.ceiling import bare_table, tails
from chargeline.warmachine.search.ceiling.best_case import Attacker, Unbounded, Victim
from chargeline.warmachine.search.ceiling.in_reach import InReach
from chargeline.warmachine.search.ceiling.tails import Action, Count, Defence, Tail
from chargeline.warmachine.search.reach.zones import Reach

# Past these the bound would take long, and be near certainty.
_MOST_POINTS = 12
_MOST_INITIALS = 8
_MOST_DAMAGE = 160
# Tails are floats, and are rounded up to this many parts.
_PARTS = 10**6
# The least damage of a roll that a warlock is taken to transfer.
_TRANSFERRED = (1, 6)


class Ceiling(NamedTuple):
    """The `most` that any run is worth, and the most of one that leaves the target `unmoved`."""

    most: Fraction
    unmoved: Fraction


def ceilings(
    reach: Reach,
    variants: Sequence[Model],
    allowed: Collection[str],
    goal: str,
    budget: Budget,
    unallocated: Position | None = None,
) -> list[Ceiling]:
    """The ceiling for each variant of the target. They differ only in their points.

    As a turn starts, `reach` gives every model the most focus, and `unallocated` has the real.
    """
    target = variants[0]
    most = unmoved = [Fraction(1 if goal == "destroy" else target.boxes or 1)] * len(variants)

    def bounds(in_reach: InReach, for_a_proof: bool) -> list[Fraction]:
        found = most if in_reach.ways else [Fraction(0)] * len(variants)
        if not in_reach.ways or in_reach.has_no_bound:
            return found
        names = [one.model.id for one, _ in in_reach.models]
        shares = allocations(unallocated, names) if unallocated else [{}]
        with suppress(InputError, Unbounded):
            found = _Totals(in_reach, shares, variants).worths(goal)
        with suppress(InputError):
            if for_a_proof and (
                closer := bare_table.worths(in_reach, shares, variants, goal, budget)
            ):
                found = list(map(min, found, closer))
        return found

    with suppress(Exhausted):
        anywhere = InReach(reach, target, allowed)
        most = unmoved = bounds(anywhere, for_a_proof=True)
        if anywhere.driven:
            unmoved = bounds(InReach(reach, target, allowed, may_move=False), for_a_proof=False)
    return [Ceiling(one, min(one, other)) for one, other in zip(most, unmoved, strict=True)]


class _Plan(NamedTuple):
    """A way to spend points, which runs out only after so many `rolls`, and `saves` so much."""

    defence: Defence
    saves: int
    rolls: int


class _Totals:
    """The damage of all the attackers together, each at its best.

    The target follows a fixed plan: it spends a point on each large roll while it has any. To
    destroy it, either the damage is enough even with no end of points, or its points run out. That
    takes more large rolls than it has points, and damage beyond its boxes by all that they saved.
    """

    def __init__(
        self, in_reach: InReach, shares: Sequence[dict[str, int]], variants: Sequence[Model]
    ) -> None:
        self._in_reach, self._shares, self._variants = in_reach, shares, variants
        self._victim = victim = Victim(in_reach)
        self._boxes = need(victim.model.boxes, victim.model.id, "boxes")
        self._actions = {
            one.model.id: Attacker(one, ways, victim).actions() for one, ways in in_reach.models
        }
        every = (action for actions in self._actions.values() for action in actions)
        if self._boxes > _MOST_DAMAGE or any(one.initials[_MOST_INITIALS:] for one in every):
            raise Unbounded

    def worths(self, goal: str) -> list[Fraction]:
        boxes, plans = self._boxes, [list(self._plans(one)) for one in self._variants]
        every = [plan for own in plans for plan in own]
        size = min(_MOST_DAMAGE, boxes + max((one.saves for one in every), default=0))
        most_rolls = max((one.rolls for one in every), default=0)
        total = cache(self._total)

        def chance(damage: int, plan: _Plan) -> float:
            runs_out = min(
                total(size, None)[min(size, damage + plan.saves)],
                total(most_rolls, Count(plan.defence.least))[plan.rolls],
            )
            return runs_out + total(boxes, plan.defence)[damage]

        found = []
        for own in plans:
            chances = [
                min([total(size, None)[damage], *(chance(damage, plan) for plan in own)])
                for damage in (range(1, boxes + 1) if goal == "damage" else [boxes])
            ]
            parts = min(len(chances) * _PARTS, ceil(sum(chances) * _PARTS * (1 + 1e-9)))
            found.append(Fraction(parts, _PARTS))
        return found

    def _plans(self, variant: Model) -> Iterator[_Plan]:
        """W7.7: some plans for the points that it holds."""
        position = self._in_reach.position.with_models(variant)
        # A model with a grid may lose the system that lets it spend.
        can_spend = self._victim.keeps_its_points and variant.grid is None
        how = can_spend and taking_damage.defence(position, variant)
        if how == "field":
            for least in (1, FIELD):
                yield _Plan(Defence(least, FIELD), least * variant.focus, variant.focus + 1)
        elif how == "transfer" and bare_table.has_its_beasts(self._in_reach):
            beasts, fury = taking_damage.beasts(position, variant), variant.fury
            if taking_damage.is_sketch(position, variant):
                yield from (
                    _Plan(Defence(n, tails.LETHAL), n * fury, fury + 1) for n in _TRANSFERRED
                )
            elif room := max((one.boxes or 0 for one in beasts), default=0):
                # One roll may fill the beast.
                yield from (
                    _Plan(Defence(n, tails.LETHAL), min(room, n * fury), 1) for n in _TRANSFERRED
                )

    def _total(self, size: int, scoring: Defence | Count | None) -> Tail:
        def of_model(actions: Sequence[Action], points: int) -> Tail:
            if points > _MOST_POINTS and any(one.bought for one in actions):
                raise Unbounded
            points = min(points, 2 * _MOST_INITIALS)
            return tails.highest(tails.of_action(one, points, size, scoring) for one in actions)

        def of_models(names: Collection[str], focus: dict[str, int], others: Tail) -> Tail:
            found = (
                of_model(self._actions[one.model.id], one.points_with(focus.get(one.model.id)))
                for one, _ in self._in_reach.models
                if one.model.id in names
            )
            return reduce(tails.added, found, others)

        sharing = self._shares[0].keys()
        others = of_models(self._actions.keys() - sharing, {}, tails.nothing(size))
        return tails.highest(of_models(sharing, one, others) for one in self._shares)
