"""The bitmap search is held to the referee, by walking every step that the referee allows."""

import pytest

from chargeline.bataille import legality, movement
from chargeline.bataille.routes.move_range import Approach, MoveRange
from chargeline.bataille.routes.route import Outset, legs
from chargeline.bataille.routes.search import RouteSearch
from chargeline.bataille.routes.start import set_out
from chargeline.bataille.stacks import hexes_of
from chargeline.core.record import Moment, play
from tests.bataille.positions import harmless, legal_moves, outsets, skirmish, state_of
from tests.effort import scaled

ON_THE_WAY = ("move", "form", "react", "target", "square")


def contacts(outset, target):
    """The cost, pose and bonus of every contact, by the referee's rules of movement."""
    ground, theirs = outset.ground, hexes_of(target)
    todo = [(outset.pose, 0, 0, True)]
    seen, found = set(todo), {}

    def arrive(cost, pose, run):
        found[cost, pose] = found.get((cost, pose)) or movement.earns_bonus(pose, run, theirs)

    while todo:
        pose, cost, run, empty = todo.pop()
        legal = legal_moves(ground, pose, outset.mp - cost)
        if not empty or legality.target_barred(ground, pose, legal, target):
            for leg in legs(ground, pose, first_hex=cost == 0):
                after = (leg.pose, cost + leg.cost, leg.run_after(run), leg.empty)
                if after[1] <= outset.mp and after not in seen:
                    seen.add(after)
                    todo.append(after)
        elif legality.in_contact(ground, pose, theirs):
            arrive(cost, pose, run)
        else:
            for move in legality.closing(ground, legal, theirs):
                arrive(cost + move.cost, move.pose, movement.run_after(run, move))
    return found


def test_every_ending_is_that_of_an_exhaustive_walk():
    bonuses = manoeuvres = 0
    for _, outset in outsets(scaled(20), movement=(4, 11)):
        move_range = MoveRange(outset)
        for target in outset.ground.enemies[:2]:
            search = RouteSearch(Approach(move_range, target))
            arrivals = list(search.arrivals())
            poses = {(e.cost, move_range.bit_moves.pose(e.shape, e.bit)): e for e in arrivals}
            assert {key: e.bonus for key, e in poses.items()} == contacts(outset, target)
            for (cost, pose), arrival in poses.items():
                route = search.route(arrival)
                assert (route.cost - outset.start_cost, route.end) == (cost, pose)
                assert route.bonus == arrival.bonus
                bonuses += route.bonus
                manoeuvres += any(leg.manoeuvre for leg in route.legs)
    assert bonuses and manoeuvres


def mp_at_contact(state, target):
    """The MP left at every contact that the state machine's own choices lead to, unanswered."""
    found, seen, todo = set(), set(), [state]
    while todo:
        state = todo.pop()
        charge, awaiting = state.charge, state.awaiting
        key = (
            state.unit("horse"),
            charge.spent,
            charge.target,
            awaiting.purpose,
            charge.entered < 2,
        )
        if key in seen:
            continue
        seen.add(key)
        choices = awaiting.choices
        if awaiting.purpose not in ("move", "form"):
            choices = [f"target {target}" if f"target {target}" in choices else "pass"]
        for choice in choices:
            after = play(Moment(state), choice).state
            riding = after.charge and after.charge.recalled is None
            if riding and after.awaiting.purpose in ON_THE_WAY:
                todo.append(after)
            elif charge.target or choice.startswith("target"):
                found.add(after.report()["charges"][0]["mp-left"])
    return found


@pytest.mark.parametrize("opening", [0, 1, 2])
def test_the_machine_makes_contact_at_the_same_costs_from_any_point_of_a_charge(opening):
    compared = 0
    for seed in range(scaled(4)):
        start = state_of(harmless(skirmish(seed, size=7, movement=(4, 5), others=6)))
        moment = play(Moment(start), "charge horse")
        for _ in range(opening):
            if awaiting := moment.state.awaiting:
                steps = [step for step in awaiting.choices if step.startswith(("move", "pass"))]
                moment = play(moment, steps[seed % len(steps)])
        outset = moment.state.charge and set_out(moment.state, ["horse"])
        for target in outset.ground.enemies[:2] if isinstance(outset, Outset) else ():
            search = RouteSearch(Approach(MoveRange(outset), target))
            arrivals = () if outset.is_closed_to(target) else search.arrivals()
            left = {outset.mp - arrival.cost for arrival in arrivals}
            assert left == mp_at_contact(moment.state, target[0].id), (seed, target[0].id)
            compared += len(left)
    assert compared
