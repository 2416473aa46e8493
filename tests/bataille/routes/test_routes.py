"""The bitmap search is held to the referee, by walking every step that the referee allows."""

import pytest

from chargeline.bataille import movement, reach
from chargeline.bataille.routes.approach import Approach
from chargeline.bataille.routes.field import Field
from chargeline.bataille.routes.route import Outset, strides
from chargeline.bataille.routes.start import set_out
from chargeline.bataille.routes.sweep import Sweep
from chargeline.bataille.stacks import hexes_of
from chargeline.core.record import Moment, play
from tests.bataille.fields import harmless, outsets, skirmish, state_of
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
        legal = movement.legal_moves(ground, pose, outset.mp - cost)
        if not empty or reach.target_bar(ground, pose, legal, target):
            for stride in strides(ground, pose, first_hex=cost == 0):
                after = (stride.pose, cost + stride.cost, stride.run_after(run), stride.empty)
                if after[1] <= outset.mp and after not in seen:
                    seen.add(after)
                    todo.append(after)
        elif reach.in_contact(ground, pose, theirs):
            arrive(cost, pose, run)
        else:
            for move in reach.closing(ground, legal, theirs):
                arrive(cost + move.cost, move.pose, movement.run_after(run, move))
    return found


def test_every_ending_is_that_of_an_exhaustive_walk():
    bonuses = manoeuvres = 0
    for _, outset in outsets(scaled(20), movement=(4, 11)):
        field = Field(outset)
        for target in outset.ground.enemies[:2]:
            sweep = Sweep(Approach(field, target))
            endings = list(sweep.endings())
            poses = {(e.cost, field.hops.pose(e.shape, e.bit)): e for e in endings}
            assert {key: e.bonus for key, e in poses.items()} == contacts(outset, target)
            for (cost, pose), ending in poses.items():
                route = sweep.route(ending)
                assert (route.cost - outset.toll, route.end) == (cost, pose)
                assert route.bonus == ending.bonus
                bonuses += route.bonus
                manoeuvres += any(stride.manoeuvre for stride in route.strides)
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
            sweep = Sweep(Approach(Field(outset), target))
            endings = () if outset.is_closed_to(target) else sweep.endings()
            left = {outset.mp - ending.cost for ending in endings}
            assert left == mp_at_contact(moment.state, target[0].id), (seed, target[0].id)
            compared += len(left)
    assert compared
