"""Several charges in one phase: the plan, the odds in turn, and a whole phase by email."""

import random
from fractions import Fraction
from functools import cache

import pytest

import chargeline
from chargeline import service
from chargeline.bataille.battle.tasks import Roll
from chargeline.bataille.referee import State
from chargeline.bataille.routes.route import Outset
from chargeline.bataille.routes.start import set_out
from chargeline.bataille.valuation.fixed_route import fix_route
from chargeline.core.steps import Step
from tests.bataille.planner.test_planner import every_route
from tests.bataille.positions import battle, unit
from tests.bataille.valuation.test_odds import balance
from tests.effort import scaled


def exhaustive(start, goal, target=None):
    """Every order, target, route, answer and result, on the referee's own states."""
    horse = [one.id for one in start.position.units if one.side == "french"]
    start = start.take(Step.read(f"declare {' '.join(horse)}")).state

    def after(state, step, aim, left):
        turn = state.decline() if step == "pass" else state.take(Step.read(step))
        return value(turn.state, aim, left)

    def charges(state, left):
        for place, by in enumerate(left):
            rest = left[place + 1 :] if target else left[:place] + left[place + 1 :]
            outset = set_out(state, [by])
            for stack in outset.ground.enemies if isinstance(outset, Outset) else ():
                for route in every_route(outset, stack) if target in (None, stack[0].id) else ():
                    held = state.take(Step.read(f"charge {by}")).state.battle.copy()
                    held.route = fix_route(held, route.text(), stack[0].id).waypoints
                    held.settle()
                    yield value(State(held), stack[0].id, rest)

    @cache
    def value(state, aim, left):
        awaiting, task = state.awaiting, state.battle.top
        if awaiting is None:
            free = state.battle.copy()
            free.route = None
            state = State(free)
            fights = [step for step in state.next_steps() if "melee" in step]
            first = [step for step in fights if step.split()[1] == fights[0].split()[1]]
            return max(
                [*(after(state, step, aim, ()) for step in first), *charges(state, left)]
                + ([] if fights else [score(state)])
            )
        if isinstance(task, Roll):
            read, same = task.reader(state.battle), {}
            for roll in task.rolls():
                same.setdefault(read(roll), []).append(tuple(map(int, str(roll))))
            rolled = (
                len(dice) * value(state.roll(dice[0]).state, aim, left) for dice in same.values()
            )
            return sum(rolled) / len(task.rolls())
        choices = awaiting.choices
        if awaiting.purpose in ("retreat", "form", "target"):
            choices = [f"target {aim}" if f"target {aim}" in choices else "pass"]
        values = [after(state, step, aim, left) for step in choices]
        return max(values) if awaiting.side == "french" else min(values)

    def score(state):
        if goal == "trade":
            return balance(state) - balance(start)
        foes = [one for one in state.position.units if one.side != "french"]
        broken = [one.id for one in foes if one.order == "routed" or not one.at]
        return Fraction(target in broken if target else len(broken))

    quiet = start.battle.copy()
    quiet.quiet = True
    return value(State(quiet), None, tuple(horse))


def small_map(seed):
    """Two regiments with 1 MP each, and two enemies that either can reach."""
    rng = random.Random(seed)

    def foe(id, at):
        arm = rng.choice(["infantry", "infantry", "artillery"])
        order = rng.choice(["good", "disordered"])
        return unit(id, at, 12, arm, morale=rng.choice([15, 31, 43]), order=order, increments=3)

    horse = [
        unit(id, at, 6, "cavalry", movement=1, melee=rng.choice([12, 40]))
        for id, at in (("a", "0101"), ("b", "0301"))
    ]
    return battle(
        *(*horse, foe("x", "0103"), foe("y", rng.choice(["0303", "0202"]))),
        chart={"extends": "austerlitz", "charge-mp": 0},
        map={"size": [3, 20], "hexes": {"woods": ["0201"]}},
    )


FOES = {
    "cavalry": {"arm": "cavalry", "movement": 14, "order": "good"},
    "square": {"arm": "infantry", "formation": "square", "order": "good", "square-fire": 6},
    "skirmishers": {"arm": "infantry", "formation": "skirmish", "order": "good"},
    "column": {"arm": "infantry", "formation": "column", "order": "good"},
}


@pytest.mark.parametrize("foe", FOES)
@pytest.mark.parametrize("goal", ["break", "trade"])
def test_on_a_small_map_the_phase_plan_equals_an_exhaustive_search(goal, foe):
    for seed in range(scaled(1)):
        scenario = small_map(seed + [*FOES].index(foe) % 3)
        scenario["units"][2] |= FOES[foe] | {"worth": 4}
        game = chargeline.loads(scenario)
        answer = game.plan(goal=goal, effort=20)
        assert answer.proven
        assert answer.phase.worth.value == exhaustive(game.moment.state, goal), seed


def test_the_odds_of_two_in_turn_equal_an_exhaustive_search():
    scenario = small_map(0)
    scenario["units"][2:] = [unit("x", "0202", 12, increments=3)]
    game = chargeline.loads(scenario)
    odds = game.odds(by="a,b", target="x", effort=20)
    assert odds.value == exhaustive(game.moment.state, "break", "x")
    assert odds.value > game.odds(by="a", target="x").value
    assert sum(outcome.chance for outcome in odds.outcomes) == 1
    assert game.play(*odds.assumes[:2]).awaiting


def test_one_regiment_forces_a_square_so_that_another_can_ride_past():
    horse = unit("first", "0103", 6, "cavalry"), unit("second", "0101", 6, "cavalry")
    foes = unit("foot", "0107", 12, morale=43), unit("guns", "0110", 12, "artillery", worth=9)
    game = chargeline.loads(battle(*horse, *foes, map={"size": [1, 30]}))
    assert not any(one.reachable for one in game.options() if one.target == "guns")
    first, second = game.plan(goal="trade").plans
    assert (first.target, second.target, second.details["waits"]) == ("foot", "guns", True)


def test_a_phase_too_large_to_search_together_still_sees_a_square_open_the_way():
    horse = unit("first", "0103", 6, "cavalry"), unit("second", "0101", 6, "cavalry")
    foes = unit("foot", "0107", 12, morale=43), unit("guns", "0110", 12, "artillery")
    others = [unit(f"horse-{i}", f"{i}101", 6, "cavalry", movement=1) for i in (3, 5)]
    others += [unit(f"guns-{i}", f"{i}104", 12, "artillery") for i in (3, 5)]
    lane = {"size": [60, 30], "hexes": {"woods": [f"02{row:02d}" for row in range(1, 31)]}}
    answer = chargeline.loads(battle(*horse, *foes, *others, map=lane)).plan()
    assert answer.phase.worth is None
    assert [(one.target, one.details["waits"]) for one in answer.plans[-2:]] == [
        ("foot", False),
        ("guns", True),
    ]


def test_a_regiment_that_is_hemmed_in_charges_once_the_way_is_open():
    horse = unit("first", "0102", 6, "cavalry"), unit("second", "0101", 6, "cavalry")
    foes = unit("foot", "0103", 12, morale=43), unit("guns", "0106", 12, "artillery", worth=9)
    game = chargeline.loads(battle(*horse, *foes, map={"size": [1, 30]}))
    answer = game.plan(goal="trade")
    assert answer.plans[0].play[0] == "declare first second"
    assert answer.phase.worth.low > game.odds(by="first", target="foot", goal="trade").value


def test_far_regiments_neither_stop_the_joint_search_nor_let_it_claim_proof():
    scenario = small_map("break 0")
    near = chargeline.loads(scenario).plan(effort=20)
    scenario["units"] += [unit(f"far-{i}", f"0{i}20", 12, "cavalry", movement=1) for i in (1, 3)]
    answer = chargeline.loads(scenario).plan(effort=20)
    assert (near.proven, answer.proven) == (True, False)
    assert answer.phase.worth == near.phase.worth


def line_of_battle():
    horse = [unit(f"horse-{i}", f"{10 * i + 5:02d}10", 6, "cavalry", movement=9) for i in range(3)]
    foot = [unit(f"foot-{i}", f"{10 * i + 5:02d}15", 12, fire=6, square_fire=8) for i in range(3)]
    return horse, foot


def test_the_regiments_are_shared_among_the_targets_with_their_leader():
    horse, foot = line_of_battle()
    guns = unit("guns", "1014", 12, "artillery", morale=45), unit("more", "2014", 12, "artillery")
    leader = {"id": "murat", "side": "french", "at": "2510", "melee": 6, "cavalry": 1}
    game = chargeline.loads(battle(*horse, *foot, *guns, leaders=[leader]))
    answer = game.plan(effort=0.5)
    assert len({plan.target for plan in answer.plans}) == len(answer.plans) == 3
    assert [plan.details["with"] for plan in answer.plans if plan.by == ("horse-2",)] == ["murat"]
    for plan in answer.plans:
        assert plan.play[0] == "declare horse-0 horse-1 horse-2"
        assert game.play(*plan.play).awaiting
        charge = {"by": plan.by, "leader": plan.details["with"], "route": plan.details["route"]}
        assert plan.low <= game.odds(target=plan.target, **charge).value <= plan.high


def test_three_regiments_charge_by_email_in_one_exchange():
    horse, foot = line_of_battle()
    game = chargeline.loads(battle(*horse, *foot))
    suggested = game.threat("russian", effort=0.3).details["orders"]
    assert [order.unit for order in suggested] == ["foot-0", "foot-1", "foot-2"]
    sent = game.play(order.step for order in suggested)
    reply = sent.play("declare horse-0 horse-1 horse-2")
    for i in range(3):
        reply = reply.play(f"charge horse-{i}", seed=7, strict=True)
        while reply.awaiting:
            assert reply.awaiting.side == "french"
            step = next(
                s
                for s in ("halt", f"target foot-{i}", "pass", reply.next_steps[0])
                if s in reply.next_steps
            )
            reply = reply.play(step, seed=7, strict=True)
    ordered = {f"square {one.unit}" for one in suggested if "never" not in one.step}
    assert {step for step in reply.record if step.startswith("square")} == ordered != set()
    request = {"scenario": reply.dumps(), "continues": sent.dumps(), "from": "french"}
    assert service.answer("check", request)["ok"]
    changed = sent.play("standing foot-0 square never").dumps()
    assert not service.answer("check", {**request, "scenario": changed})["ok"]
