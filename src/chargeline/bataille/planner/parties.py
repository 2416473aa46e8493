"""Which cavalry a plan may use, and against which targets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from chargeline.bataille import reach
from chargeline.bataille.battle import charges
from chargeline.bataille.pieces import Leader, Unit
from chargeline.bataille.planner.leaders import followers
from chargeline.bataille.planner.pairing import Pairing, Party
from chargeline.bataille.referee import State
from chargeline.bataille.routes.route import Outset
from chargeline.bataille.routes.start import find_unit, is_riding, set_out
from chargeline.bataille.stacks import ids
from chargeline.bataille.turn import Ids
from chargeline.core.budget import Budget
from chargeline.core.errors import Refusal
from chargeline.core.names import fold, unknown

# A tall stack can be split in more ways than could be tried.
_MOST_LED = 60


def party(state: State, by: Sequence[str], leader: str | None) -> list[Party]:
    """The party, unless it has nowhere to go. Raises `Refusal` if it may not charge."""
    outset = set_out(state, by, leader)
    return [Party(state, outset, leader)] if isinstance(outset, Outset) else []


def parties(state: State, by: Sequence[str], leader: str | None) -> list[Party]:
    """Units named with a leader ride together. Otherwise each is tried alone.

    Units named without one are also tried together, if a leader in their hex can lead them.
    """
    led = _find_leader(state, leader).id if leader else None
    units = list({unit.id: unit for unit in (find_unit(state, id) for id in by)}.values())
    named = [unit.id for unit in units]
    if state.charge and all(is_riding(state, id) for id in named):
        return party(state, state.charge.riders, None)
    if not units:
        if not led:
            return every_party(state)
        found = list(_all_cavalry(state, led))
        stacks = {followers(one, _find_leader(state, led)): None for one in found if led}
        return found + [one for by in stacks if by[1:] for one in party(state, by, led)]
    if led or len(units) == 1:
        return party(state, named, led)
    found = [one for id in named for one in party(state, [id], None)]
    for able in state.position.leaders:
        if not reach.party_bar(state.position, units, able):
            found += party(state, named, able.id)
    return found


def every_party(state: State) -> list[Party]:
    found: list[Party] = []
    for by, leader in every_riders(state):
        with suppress(Refusal):
            found += party(state, by, leader)
    return found


def every_riders(state: State) -> Iterator[tuple[Ids, str | None]]:
    """Each regiment alone and under each leader in its hex, and each stack that he can lead."""
    fit = charges.fit_to_charge(state.battle)
    for riders, leader in islice(charges.parties(state.battle, fit, fit), len(fit) + _MOST_LED):
        yield ids(riders), leader


def pairings(party: Party, target: Unit | None, goal: str, budget: Budget) -> Iterator[Pairing]:
    """One for each enemy stack that may be in reach, or only for the `target`'s."""
    outset = party.outset
    if target and (target.side == outset.ground.side or not target.at):
        data = {"by": party.by[0], "target": target.id}
        raise Refusal("B3.3", "bataille.routes.not-an-enemy", (party.by[0], target.id), data)
    for stack in outset.ground.enemies:
        wanted = target is None or any(unit.id == target.id for unit in stack)
        if wanted and party.field.is_near(stack) and not outset.is_closed_to(stack):
            yield Pairing(party, stack, (target or stack[0]).id, goal, budget)


def _all_cavalry(state: State, leader: str | None) -> Iterator[Party]:
    for unit in state.position.units:
        if not reach.charge_bar(state.position, unit):
            with suppress(Refusal):
                yield from party(state, [unit.id], leader)


def _find_leader(state: State, typed: str) -> Leader:
    leaders = state.position.leaders
    for leader in leaders:
        if fold(leader.id) == fold(typed):
            return leader
    raise unknown(typed, [leader.id for leader in leaders], "leader")
