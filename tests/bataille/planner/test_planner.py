import pytest

import chargeline
from chargeline.bataille import legality
from chargeline.bataille.planner.all_routes import AllRoutes
from chargeline.bataille.routes.hazards import HazardMap
from chargeline.bataille.routes.move_range import Approach, MoveRange
from chargeline.bataille.routes.route import Route, legs
from chargeline.bataille.routes.start import set_out
from chargeline.bataille.stacks import hexes_of
from chargeline.bataille.valuation import Evaluator
from chargeline.core.budget import Budget
from tests.bataille.positions import battle, legal_moves, outsets, state_of, unit
from tests.effort import scaled

HORSE = unit("horse", "2010", 6, "cavalry")


def every_route(outset, target):
    """With nothing merged and nothing pruned."""
    ground, theirs = outset.ground, hexes_of(target)
    todo = [((), outset.pose, outset.mp)]
    while todo:
        way, pose, mp = todo.pop()
        legal = legal_moves(ground, pose, mp)
        onward = [leg for leg in legs(ground, pose, not way) if leg.cost <= mp]
        if (way and not way[-1].empty) or legality.target_barred(ground, pose, legal, target):
            todo += [((*way, leg), leg.pose, mp - leg.cost) for leg in onward]
        elif legality.in_contact(ground, pose, theirs):
            yield Route(outset, target, way, len(way))
        else:
            closing = legality.closing(ground, legal, theirs)
            for leg in onward:
                if leg.step in closing and not leg.manoeuvre:
                    yield Route(outset, target, (*way, leg), len(way))


@pytest.mark.parametrize("goal", ["break", "trade"])
def test_the_best_plan_equals_an_exhaustive_search(goal):
    compared = 0
    for scenario, outset in outsets(scaled(4), size=8, movement=(3, 4), others=3):
        game, state = chargeline.loads(scenario), state_of(scenario)
        for target in outset.ground.enemies:
            id = target[0].id
            evaluator = Evaluator(state, ("horse",), id, goal, None, Budget(100))
            values = [evaluator.worth(route.text()).value for route in every_route(outset, target)]
            answer = game.plan(by="horse", target=id, goal=goal, effort=10)
            assert answer.proven
            assert [plan.value for plan in answer.plans[:1]] == sorted(values)[-1:]
            compared += len(set(values)) > 1
    assert compared


def test_every_plan_replays_to_the_enemys_turn_and_carries_the_odds_of_its_route():
    checked = 0
    for scenario, _ in outsets(scaled(4), movement=(6, 10), others=4):
        game = chargeline.loads(scenario)
        answer = game.plan(by="horse", effort=0.2)
        lows = [plan.low for plan in answer.plans]
        assert lows == sorted(lows, reverse=True)
        for plan in answer.plans[:3]:
            after = game.play(*plan.play, strict=True)
            assert game.explain(plan.why, "ja") != game.explain(plan.why)
            assert not after.awaiting or after.awaiting.purpose not in ("move", "target")
            odds = game.odds(by=plan.by, target=plan.target, route=plan.details["route"])
            assert plan.low <= odds.value <= plan.high
            checked += 1
    assert checked


def best(*units, play=(), goal=None, **more):
    game = chargeline.loads(battle(*units, **more)).play(*play)
    answer = game.plan(by="horse", target="foot", goal=goal, effort=0.3)
    return game, answer, answer.plans[0]


def test_it_rides_round_to_a_flank_and_says_why():
    game, _, plan = best(HORSE, unit("foot", "2016", 12, order="disordered", melee=40))
    assert (plan.details["side"], plan.details["bonus"]) == ("flank", True)
    assert "It beats the next plan" in game.explain(plan.why)


def test_it_comes_up_behind_cover_to_deny_a_square():
    woods = {"hexes": {"woods": ["2215", "2214", "2216"]}}
    game, _, plan = best(HORSE, unit("foot", "2016", 12), map=woods)
    straight = game.odds(by="horse", target="foot", route="2011 2012 2013 2014 2015")
    assert plan.value > 2 * straight.value


def test_it_keeps_out_of_a_reaction_zone():
    riders = unit("riders", "1712", 4, "cavalry", side="russian")
    game, _, plan = best(HORSE, riders, unit("foot", "2018", 12, order="disordered"))
    assert game.options("horse")[1].details["route"]["reactors"] == ["riders"]
    assert plan.details["reactors"] == []


def test_odds_with_no_route_are_those_of_the_best_plan():
    game, answer, plan = best(HORSE, unit("foot", "2016", 12))
    assert game.odds(by="horse", target="foot", effort=0.3).value == plan.value
    assert not answer.proven


def test_it_plans_the_rest_of_a_charge_under_way():
    game, _, plan = best(HORSE, unit("foot", "2017", 12), play=["charge horse", "move 2011 2012"])
    assert plan.details["hexes"][0] == "2012"
    assert game.odds(target="foot", route=plan.details["route"]).value == plan.value


def test_units_in_one_hex_are_also_tried_together_under_their_leader():
    second = {**HORSE, "id": "second", "movement": 9}
    leader = {"id": "murat", "side": "french", "at": "2010", "cavalry": 1}
    riders = unit("riders", "2015", 12, "cavalry", side="russian", melee=40, reacted=True)
    game = chargeline.loads(battle(HORSE, second, riders, leaders=[leader]))
    plan = game.plan(by="horse,second").plans[0]
    assert plan.play[0] == "charge horse second with murat"
    odds = game.odds(by=plan.by, leader="murat", target="riders", route=plan.details["route"])
    assert odds.value == plan.value


def led_stack():
    leader = {"id": "murat", "side": "french", "at": "2010", "cavalry": 1, "melee": 3}
    riders = unit("riders", "2015", 12, "cavalry", side="russian", melee=40, reacted=True)
    corridor = {"size": [20, 30], "hexes": {"woods": [f"19{row}" for row in range(10, 17)]}}
    units = HORSE, {**HORSE, "id": "second"}, riders
    return chargeline.loads(battle(*units, leaders=[leader], map=corridor))


def test_a_leader_stays_unless_named_and_it_says_what_he_would_add():
    game = led_stack()
    answer = game.plan(by="horse", effort=0.2)
    plan, note = answer.plans[0], answer.notes[-1]
    question = {"target": "riders", "route": plan.details["route"]}
    led = game.odds(by="horse,second", leader="murat", **question)
    assert (plan.details["with"], answer.proven, note.code) == (None, False, "bataille.plan.led")
    assert note.data["odds"].data["low"] == led.value > plan.value
    assert game.plan(leader="murat", effort=0.2).plans[0].by == ("horse", "second")


def test_a_threat_says_what_a_leader_would_make_of_it():
    game = led_stack()
    threat = game.threat("riders", effort=0.3).threats[0].to_json()
    led = game.odds(by="horse,second", leader="murat", target="riders", route=threat["route"])
    assert (threat["led"]["by"], threat["led"]["value"]) == (["horse", "second"], str(led.value))


def test_the_mp_left_count_against_infantry_that_has_already_failed_to_form_square():
    horse = unit("horse", "0101", 6, "cavalry", movement=1)
    scenario = battle(horse, unit("foot", "0104", 12, increments=2), map={"size": [3, 5]})
    game = chargeline.loads(scenario).play("charge horse", "square foot", "roll 51")
    state = game.moment.state
    outset = set_out(state, ["horse"])
    approach = Approach(MoveRange(outset), outset.ground.enemies[0])

    def kinds(routes):
        return {(route.end, route.bonus, route.mp_left // 3) for route in routes}

    listing = AllRoutes(approach, HazardMap(outset), "break", Budget())
    assert kinds(listing.routes()) == kinds(every_route(outset, approach.target))


def test_a_tiny_budget_gives_bounds_and_claims_no_proof():
    game = chargeline.loads(battle(HORSE, unit("foot", "2016", 12)))
    answer = game.plan(by="horse", effort=0.0001)
    plan = answer.plans[0]
    exact = game.odds(by="horse", target="foot", route=plan.details["route"]).value
    assert not answer.proven
    assert plan.low <= exact <= plan.high


@pytest.mark.parametrize(
    ("horse", "target", "rule"), [({"readiness": "tired"}, "foot", "B2.1"), ({}, "horse", "B3.3")]
)
def test_an_illegal_request_is_refused(horse, target, rule):
    game = chargeline.loads(battle({**HORSE, **horse}, unit("foot", "2016", 12)))
    with pytest.raises(chargeline.Refusal) as refused:
        game.plan(by="horse", target=target)
    assert refused.value.rule == rule


def test_a_missing_chart_row_spoils_only_the_charges_that_need_it():
    austrians = unit("austrians", "2514", 12, nation="austrian")
    foot = unit("foot", "2016", 12, order="disordered", melee=40)
    game = chargeline.loads(battle(HORSE, austrians, foot, chart="wagram"))
    answer = game.plan(by="horse", effort=0.2)
    assert {plan.target for plan in answer.plans} == {"foot"}
    assert not answer.proven
    assert "square.rows.austrian" in game.explain(answer.notes[-1])
    for ask in (lambda: game.plan(target="austrians"), lambda: game.threat("austrians")):
        with pytest.raises(chargeline.BadScenario, match=r"square\.rows\.austrian"):
            ask()


def test_it_says_why_there_is_no_plan_while_a_roll_is_awaited():
    game = chargeline.loads(battle(HORSE, unit("foot", "2014", 12)))
    answer = game.play("charge horse", "square foot").plan()
    assert [note.code for note in answer.notes] == ["bataille.routes.busy"]
