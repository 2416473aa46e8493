"""Which cavalry a plan may use, against which targets, and what a leader would add.

A plan for units that the player has named takes a leader only if he is named too. Otherwise it says
what its route would be worth with him.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from chargeline.bataille import legality
from chargeline.bataille.battle import charges, notation
from chargeline.bataille.pieces import Leader, Unit
from chargeline.bataille.planner import reasons
from chargeline.bataille.planner.budget import Allowance
from chargeline.bataille.planner.matchup import ChargeGroup, Matchup, ValuedRoute
from chargeline.bataille.referee import State
from chargeline.bataille.routes.route import Outset
from chargeline.bataille.routes.start import is_riding, set_out
from chargeline.bataille.stacks import ids
from chargeline.bataille.turn import Ids
from chargeline.bataille.valuation import Evaluator
from chargeline.core.answers import Bounds
from chargeline.core.budget import Budget
from chargeline.core.errors import BadScenario, Refusal
from chargeline.core.rulings import Message

# A tall stack can be split in more ways than could be tried.
_MOST_LED = 60


def group_of(state: State, by: Sequence[str], leader: str | None) -> list[ChargeGroup]:
    """A list of this one group, or empty if it has nowhere to go.

    Raises `Refusal` if it may not charge.
    """
    outset = set_out(state, by, leader)
    return [ChargeGroup(state, outset, leader)] if isinstance(outset, Outset) else []


def named_groups(state: State, by: Sequence[str], leader: str | None) -> list[ChargeGroup]:
    """The groups that `--by` and `--with` mean.

    Units named with a leader ride together. Without one, each is tried alone, and all together if a
    leader in their hex can lead them.
    """
    led = notation.leader(state.battle, leader) if leader else None
    units = list(
        {unit.id: unit for unit in (notation.unit(state.battle, id) for id in by)}.values()
    )
    named = [unit.id for unit in units]
    if state.charge and all(is_riding(state, id) for id in named):
        return group_of(state, state.charge.riders, None)
    if not units and not led:
        return every_group(state)
    if led and not units:
        found = list(_all_cavalry(state, led))
        stacks = dict.fromkeys(followers(one, state.battle.leader(led)) for one in found)
        return found + [one for by in stacks if by[1:] for one in group_of(state, by, led)]
    if led or len(units) == 1:
        return group_of(state, named, led)
    found = [one for id in named for one in group_of(state, [id], None)]
    for able in state.position.leaders:
        if not legality.group_barred(state.position, units, able):
            found += group_of(state, named, able.id)
    return found


def every_group(state: State) -> list[ChargeGroup]:
    found: list[ChargeGroup] = []
    for by, leader in every_riders(state):
        with suppress(Refusal):
            found += group_of(state, by, leader)
    return found


def every_riders(state: State) -> Iterator[tuple[Ids, str | None]]:
    """Each regiment alone and under each leader in its hex, and each stack that he can lead."""
    fit = charges.fit_to_charge(state.battle)
    for riders, leader in islice(charges.groups(state.battle, fit, fit), len(fit) + _MOST_LED):
        yield ids(riders), leader


def matchups(
    group: ChargeGroup, target: Unit | None, goal: str, budget: Budget
) -> Iterator[Matchup]:
    """This group against each enemy stack that may be in reach, or only against the `target`'s."""
    outset = group.outset
    if target and (target.side == outset.ground.side or not target.at):
        data = {"by": group.by[0], "target": target.id}
        raise Refusal("B3.3", "bataille.routes.not-an-enemy", (group.by[0], target.id), data)
    for stack in outset.ground.enemies:
        wanted = target is None or any(unit.id == target.id for unit in stack)
        if wanted and group.move_range.is_near(stack) and not outset.is_closed_to(stack):
            yield Matchup(group, stack, (target or stack[0]).id, goal, budget)


def _all_cavalry(state: State, leader: str | None) -> Iterator[ChargeGroup]:
    for unit in state.position.units:
        if not legality.charge_barred(state.position, unit):
            with suppress(Refusal):
                yield from group_of(state, [unit.id], leader)


@dataclass(frozen=True, slots=True)
class LedWorth(Bounds):
    """A route's worth when these units ride it under this leader."""

    by: tuple[str, ...]
    leader: str = field(metadata={"key": "with"})

    def message(self, code: str, goal: str) -> Message:
        odds = reasons.figure(self, goal)
        return Message(code, {"units": self.by, "leader": self.leader, "odds": odds})


def idle_leaders(groups: Sequence[ChargeGroup]) -> list[str]:
    """The leaders who could ride with one of these groups, and do not."""
    return list(dict.fromkeys(leader.id for group in groups for leader in _idle(group)))


def under_a_leader(valued: ValuedRoute, budget: Budget) -> LedWorth | None:
    """A route's worth under the best leader and the cavalry that he brings, if higher."""
    matchup, route, best = valued.matchup, valued.estimate.route.text(), None
    for by, leader in _reinforced(matchup.group):
        floor = best.low if best else valued.worth.high
        if not budget.left or (matchup.goal != "trade" and floor == 1):
            break
        allowance = Allowance(budget, 1)
        # A slower unit may not last the route, and its statistics may be missing.
        with suppress(Refusal, BadScenario):
            state = matchup.group.state
            evaluator = Evaluator(state, by, matchup.named, matchup.goal, leader, allowance)
            if (worth := evaluator.worth(route, floor)).low > floor:
                best = LedWorth(worth.low, worth.high, by, leader)
    return best


def followers(group: ChargeGroup, leader: Leader) -> tuple[str, ...]:
    """The group, with every other unit in its hex that this leader could take along."""
    position, battle, riders = group.state.position, group.state.battle, group.outset.riders
    return ids(
        unit
        for unit in position.units
        if unit.id in group.by
        or (
            leader.at in unit.at
            and not charges.charge_barred(battle, unit)
            and not legality.group_barred(position, (*riders, unit), leader)
        )
    )


def _reinforced(group: ChargeGroup) -> Iterator[tuple[tuple[str, ...], str]]:
    for leader in _idle(group):
        for by in dict.fromkeys((followers(group, leader), group.by)):
            yield by, leader.id


def _idle(group: ChargeGroup) -> list[Leader]:
    if group.leader or not group.outset.opening:
        return []
    position, riders = group.state.position, group.outset.riders
    return [one for one in position.leaders if not legality.group_barred(position, riders, one)]
