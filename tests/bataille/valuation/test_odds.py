"""The odds, held to a plain walk of the referee over every roll and every choice."""

import random
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import chargeline
from chargeline.bataille.referee import State
from chargeline.bataille.valuation import Evaluator, evaluator, search
from chargeline.bataille.valuation.fixed_route import fix_route
from chargeline.bataille.valuation.rules import SearchRules
from chargeline.core.budget import Budget
from chargeline.core.steps import Step
from tests.bataille.positions import battle, unit
from tests.bataille.referee.test_referee import DUEL, one_step
from tests.bataille.sketches import sketch
from tests.effort import scaled

TARGET = "foe-0"
STRAIGHT = "2011 2012 2013 2014"


def harm(unit):
    shares = [
        (unit.state == "surrendered", 1),
        (unit.order == "routed" or unit.state == "off-map", Fraction(1, 2)),
        (unit.order == "disordered" or unit.readiness == "exhausted", Fraction(1, 4)),
        (unit.readiness == "tired", Fraction(1, 8)),
    ]
    share = max((share for applies, share in shares if applies), default=0)
    return unit.worth * (unit.full - unit.increments + share * unit.increments)


def balance(state):
    return sum(harm(one) * (-1 if one.side == "french" else 1) for one in state.position.units)


def walk(start, goal, route):
    """No rolls are grouped, no branch is cut, and only whole equal states share their work."""
    battle = start.battle.copy()
    battle.quiet = True
    if route is not None:
        battle.route = fix_route(battle, route, TARGET).waypoints

    def after(state, step):
        return value((state.decline() if step == "pass" else state.take(Step.read(step))).state)

    @cache
    def value(state):
        awaiting = state.awaiting
        if awaiting is None:
            if melees := [
                step for step in state.next_steps() if step.startswith(("melee", "no-melee"))
            ]:
                return max(after(state, step) for step in melees)
            if goal == "trade":
                return balance(state) - balance(start)
            target = state.unit(TARGET)
            return Fraction(target.order == "routed" or target.state != "in-play")
        if awaiting.kind == "roll":
            rolls = list(product(range(1, 7), repeat=awaiting.dice))
            return sum(value(state.roll(dice).state) for dice in rolls) / len(rolls)
        choices, waypoints = awaiting.choices, state.battle.route
        if awaiting.purpose == "retreat":
            choices = ["pass"]
        elif awaiting.purpose == "form":
            planned = [
                waypoint.manoeuvre.spell(battle.labels)
                for waypoint in waypoints[:1]
                if waypoint.manoeuvre
            ]
            choices = [step for step in planned if step in choices] or ["pass"]
        elif awaiting.purpose == "target":
            stack = {f"target {unit.id}" for unit in state.battle.stack((TARGET,))}
            choices = [step for step in choices if step in stack] or ["pass"]
        values = [after(state, step) for step in choices]
        return max(values) if awaiting.side == "french" else min(values)

    return value(State(battle))


def charges(count, enemies):
    """Games in which `horse` has just set out, each with a route to the target."""
    for seed in range(1000):
        rng = random.Random(f"{enemies} {seed}")
        game = chargeline.loads(sketch(rng, enemies, 0))
        option = next(one for one in game.options("horse") if one.target == TARGET)
        if option.reachable and game.play("charge horse").awaiting:
            found = option.to_json()
            route = (found["bonus-route"] if seed % 2 else None) or found["route"]
            yield rng, game, route["route"]
            if not (count := count - 1):
                return


def check_the_answer(odds):
    assert odds.exact
    assert sum(outcome.chance for outcome in odds.outcomes) == 1
    for side, expected in odds.details["losses"].items():
        assert sum(one.chance * one.details["losses"][side] for one in odds.outcomes) == expected
    if odds.goal == "break":
        broken = {"routed", "off-map", "surrendered", "eliminated"}
        assert (
            sum(one.chance for one in odds.outcomes if one.details["kind"] in broken) == odds.value
        )
    if odds.choices:
        assert odds.choices[0].value == odds.value


@pytest.mark.parametrize("goal", ["break", "trade"])
@pytest.mark.parametrize(("enemies", "count"), [(1, 5), (2, 2)])
def test_a_charge_is_worth_what_a_walk_finds(goal, enemies, count):
    for _, game, route in charges(scaled(count), enemies):
        odds = game.odds(by="horse", leader="chief", target=TARGET, route=route, goal=goal)
        check_the_answer(odds)
        set_out = game.play("charge horse with chief").moment.state
        assert odds.value == walk(set_out, goal, route), (route, game.dumps())


@pytest.mark.parametrize("goal", ["break", "trade"])
def test_an_opportunity_is_worth_what_a_walk_finds(goal):
    left = scaled(3)
    for seed in range(1000):
        game = chargeline.loads(sketch(random.Random(seed), 1, 1, "movement"))
        marched = (game.play(step) for step in game.next_steps)
        if game := next((one for one in marched if one.awaiting), None):
            odds = game.odds(target=TARGET, goal=goal)
            check_the_answer(odds)
            assert odds.value == walk(game.moment.state, goal, None), game.dumps()
            if not (left := left - 1):
                return
    pytest.fail("too few opportunities")


@pytest.mark.parametrize("phase", ["charge", "movement"])
def test_there_is_an_answer_at_any_point_of_a_record(phase):
    answered = 0
    for seed in range(scaled(4 if phase == "charge" else 12)):
        rng = random.Random(f"anywhere {seed}")
        game = chargeline.loads(sketch(rng, 2, 1, phase))
        for _ in range(14):
            game = one_step(rng, game, 0)
            if "next" in game.record:
                break
            if not game.awaiting or rng.random() < 0.5:
                continue
            try:
                odds = game.odds(target=TARGET, goal=rng.choice(["break", "trade"]), effort=0.05)
                if odds.outcomes:
                    check_the_answer(odds)
                for choice in odds.choices:
                    game.play(choice.step)
                for message in (*odds.notes, *(outcome.label for outcome in odds.outcomes)):
                    assert game.explain(message) != game.explain(message, "ja")
            except Exception as error:
                error.add_note(game.dumps())
                raise
            answered += 1
    assert answered


@pytest.mark.parametrize("goal", ["break", "trade"])
def test_bounds_hold_the_exact_value_however_small_the_budget(goal):
    bounded = 0
    for _, game, route in charges(scaled(3), 3):
        question = {"by": "horse", "target": TARGET, "route": route, "goal": goal}
        exact = game.odds(**question, effort=10).value
        for effort in (0.00001, 0.0003, 0.002, 0.005):
            odds = game.odds(**question, effort=effort)
            assert odds.low <= exact <= odds.high
            bounded += not odds.exact
    assert bounded > 2


@pytest.mark.parametrize(("goal", "count"), [("break", 8), ("disorder", 3), ("trade", 3)])
def test_the_shortcuts_change_no_value_and_no_outcome(goal, count, monkeypatch):
    def whole_state(*_):
        return lambda battle: State(battle.copy())

    for _, game, route in charges(scaled(count), 4):
        question = {"by": "horse", "target": TARGET, "route": route, "goal": goal, "effort": 20}
        quick = game.odds(**question)
        with monkeypatch.context() as patch:
            patch.setattr(search, "transposition_key", lambda _, battle: State(battle.copy()))
            patch.setattr(evaluator, "BreakKey", whole_state)
            patch.setattr(evaluator, "ChanceRules", SearchRules)
            assert quick.exact
            assert game.odds(**question) == quick, (route, game.dumps())


def test_reactors_that_end_in_many_places_change_no_trade(monkeypatch):
    reactor = unit("uhlans", "1208", 10, "cavalry", side="russian", movement=14, increments=2)
    horse, foot = unit("horse", "0905", 6, "cavalry"), unit(TARGET, "0912", 12, square_fire=9)
    game = chargeline.loads(battle(horse, foot, reactor, map={"size": [14, 20]}))
    question = {"by": "horse", "target": TARGET, "route": "0906 0907 0908 0909 0910 0911"}
    quick = game.odds(**question, goal="trade")
    monkeypatch.setattr(search, "transposition_key", lambda _, battle: State(battle.copy()))
    assert quick.exact and game.odds(**question, goal="trade", effort=20) == quick


@pytest.mark.parametrize("goal", ["break", "trade"])
def test_a_route_is_dismissed_only_if_it_cannot_beat_the_mark(goal):
    def worth(game, route, to_beat=None):
        valuer = Evaluator(game.moment.state, ["horse"], TARGET, goal, None, Budget(10))
        return valuer.worth(route, to_beat)

    dismissed = 0
    for _, game, route in charges(scaled(4), 3):
        exact = worth(game, route).value
        assert worth(game, route, exact - Fraction(1, 1000)).value == exact
        for mark in (exact, exact + Fraction(1, 5)):
            found = worth(game, route, mark)
            assert found.low <= exact <= found.high <= mark
            dismissed += not found.exact
    assert dismissed


def test_bounds_on_a_trade_count_only_the_units_that_are_in_it():
    units = [unit("horse", "2010", 6, "cavalry"), unit("foot", "2015", 12)]
    far = [unit("reserve", "0101", 6, "cavalry"), unit("garrison", "3939", 12)]
    game = chargeline.loads(battle(*units, *far))
    odds = game.odds(by="horse", target="foot", route=STRAIGHT, goal="trade", effort=0.00001)
    assert (odds.low, odds.high) == (-8, 6)


def test_between_charges_it_says_that_nothing_is_left_to_roll():
    over = chargeline.loads(DUEL).play(
        "charge horse", "move 2011", "square foot", "roll 66", "roll 6"
    )
    odds = over.play("halt").odds(target="foot")
    assert (odds.value, odds.notes[0].code) == (1, "bataille.odds.all-over")


def test_the_steps_assumed_can_be_played():
    game = chargeline.loads(DUEL)
    odds = game.odds(by="horse", target="foot", route="2011 form line 5 2111 2012 2013 2014")
    assert "form line 5 2111" in odds.assumes
    assert game.play(*odds.assumes, "pass square").awaiting.purpose == "stand"


@pytest.mark.parametrize(("distance", "chance"), [(0, 16), (4, 7), (3, 16), (2, 24), (1, 28)])
def test_a_square_can_be_fixed_at_one_distance_with_no_strengths(distance, chance):
    bare = {"side": "russian", "arm": "infantry", "at": "2015", "facing": 12, "morale": 31}
    horse = {"side": "french", "arm": "cavalry", "at": "2010", "facing": 6, "movement": 12}
    units = [{"id": "horse", **horse}, {"id": "foot", **bare}]
    game = chargeline.loads(
        {"game": "bataille", "chart": "austerlitz", "active": "french", "units": units}
    )
    valuer = Evaluator(game.moment.state, ["horse"], "foot", "disorder", None, Budget())
    assert valuer.odds_of_square(STRAIGHT, distance).value == Fraction(chance, 36)


def test_a_missing_recall_row_spoils_the_losses_but_not_the_chance_of_breaking():
    whole = chargeline.loads(DUEL).odds(by="horse", target="foot", route=STRAIGHT)
    game = chargeline.loads(DUEL.replace("side: french,", "side: french, nation: swiss,"))
    odds = game.odds(by="horse", target="foot", route=STRAIGHT)
    assert odds.value == whole.value
    assert "no recall row for swiss cavalry" in game.explain(odds.notes[0])
    with pytest.raises(chargeline.BadScenario):
        game.odds(by="horse", target="foot", route=STRAIGHT, goal="trade")


def test_every_choice_of_the_charger_is_valued_by_its_own_best_route():
    game = chargeline.loads(DUEL).play("charge horse")
    for step in ("move 2011", "move 2012 2013", None):
        odds = game.odds(target="foot", effort=0.5)
        assert {choice.step for choice in odds.choices} == set(game.next_steps)
        assert odds.choices[0].value == odds.value
        game = game.play(step) if step else game
    assert {choice.step: choice.value for choice in odds.choices}["pass"] == 0


def test_the_planners_route_says_whether_it_is_proven():
    odds = chargeline.loads(DUEL).odds(by="horse", target="foot", effort=0.2)
    assert (odds.details["proven"], odds.notes[0].code) == (False, "bataille.odds.unproven")
    assert (odds.details["hexes"][0], odds.details["mp"] >= 4) == ("2010", True)


def test_a_unit_is_held_to_its_standing_order():
    game = chargeline.loads(DUEL)
    valuer = Evaluator(game.moment.state, ["horse"], "foot", "break", None, Budget())
    for order, distance in (("never", 0), ("2", 2)):
        ordered = game.play(f"standing foot square {order}")
        odds = ordered.odds(by="horse", target="foot", route=STRAIGHT)
        assert odds.value == valuer.odds_of_square(STRAIGHT, distance).value
