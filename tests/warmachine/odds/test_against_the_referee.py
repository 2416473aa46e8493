"""The search is a faster form of the referee, so it must give what walking the referee gives."""

import random
from fractions import Fraction
from itertools import product

import pytest

import chargeline
from chargeline.core.budget import Budget
from chargeline.warmachine.attack import dice as rules
from chargeline.warmachine.attack.dice import Pool, chances
from chargeline.warmachine.kernel.activation import Bound
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.kernel.condition import GRID, KEY, Conditions
from chargeline.warmachine.kernel.grids import Grids
from chargeline.warmachine.kernel.search import Search
from chargeline.warmachine.odds.reading import Reader
from chargeline.warmachine.play.damage_boxes import wound
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table import grid
from tests.effort import scaled
from tests.warmachine.odds.brute import Walk, a_fight, a_little_later, state_of


def asked(seed, attacks):
    rng = random.Random(seed)
    game, then = a_fight(rng, attacks)
    return a_little_later(rng, game), then, rng.choice(("destroy", "damage"))


def mean(odds):
    key = "destroyed" if odds.goal == "destroy" else "damage"
    return sum(outcome.chance * outcome.details[key] for outcome in odds.outcomes)


@pytest.mark.parametrize("seed", range(scaled(12)))
def test_the_value_and_every_choice_equal_a_walk_of_the_referee(seed):
    game, then, goal = asked(seed, attacks=3)
    odds = game.odds(target="foe", by="b" if then else (), goal=goal)
    state = state_of(game)
    walk = Walk(state, goal, then=then)
    if then and not odds.details["proven"]:
        # The second charge may find a better landing than the walk's, which goes straight in.
        assert odds.value >= walk.value(state)
        return
    assert odds.value == walk.value(state)
    assert bool(odds.choices) == (game.awaiting.kind == "decision")
    for choice in odds.choices:
        assert choice.value == walk.value(state.after(choice.step)), choice.step


@pytest.mark.parametrize("seed", range(scaled(30)))
def test_outcomes_sum_to_one_and_give_the_value(seed):
    game, then, goal = asked(seed, attacks=6)
    odds = game.odds(target="foe", by="b" if then else (), goal=goal)
    assert sum(outcome.chance for outcome in odds.outcomes) == 1
    assert mean(odds) == odds.value


@pytest.mark.parametrize("seed", range(scaled(30)))
def test_every_bound_holds(seed):
    game, then, goal = asked(seed, attacks=6)
    state = state_of(game)
    foe = state.position.model("foe")
    fight, _ = Reader("foe", ("b",) if then else (), Budget()).read(state)
    search = Search(Bearing(state.position, foe, [fight]), goal, Budget())
    exact = search.value(fight)
    kinds = [(True, 0, None), (False, 0, None), (False, 2, None)]
    kinds += [(False, 0, 5), (False, 1, 2)] * search.may_pack
    for upper, kind in product((False, True), kinds):
        found = Search(
            Bearing(state.position, foe, [fight]), goal, Budget(), bound=Bound(upper, *kind)
        ).value(fight)
        assert found >= exact if upper else found <= exact, (upper, kind)


@pytest.mark.parametrize("seed", range(scaled(6)))
def test_packing_a_grid_bounds_the_value(seed):
    rng = random.Random(seed)
    columns = ["." * rng.randint(0, 2) for _ in range(6)]
    for system in rng.choice(("M", "ML", "MM", "LC")):
        columns[rng.randrange(6)] += system + "." * rng.randint(0, 1)
    shield = {"id": "targe", "location": "L", "rules": ["shield"]}
    foe = {"id": "foe", "side": "blue", "at": [16, 10], "def": 15, "arm": 16, "grid": columns}
    foe |= {"weapons": [shield], "type": "warcaster", "focus": rng.randint(0, 1)}
    attacker = {"id": "a", "side": "red", "at": [14.5, 10], "mat": 7, "tokens": 2}
    attacker["weapons"] = [{"id": "w", "pow": rng.randint(10, 14), "count": 3}]
    state = state_of(chargeline.loads({"game": "warmachine", "models": [attacker, foe]}))
    fight, _ = Reader("foe", ("a",), Budget()).read(state)

    def value(bound):
        foe = state.position.model("foe")
        return Search(Bearing(state.position, foe, [fight]), "damage", Budget(), bound=bound).value(
            fight
        )

    for width in (2, 5):
        assert (
            value(Bound(False, False, 0, width))
            <= value(None)
            <= value(Bound(True, False, 0, width))
        )


def test_an_upper_bound_does_not_force_a_boost_where_only_all_sixes_hit():
    foe = {"id": "foe", "side": "blue", "at": [16, 10], "def": 20, "arm": 10}
    attacker = {"id": "a", "side": "red", "at": [14.5, 10], "spd": 6, "mat": 1, "tokens": 3}
    attacker["weapons"] = [{"id": "w", "pow": 20}]
    state = state_of(chargeline.loads({"game": "warmachine", "models": [attacker, foe]}))
    fight, _ = Reader("foe", ("a",), Budget()).read(state)
    foe = state.position.model("foe")
    upper = Search(
        Bearing(state.position, foe, [fight]),
        "destroy",
        Budget(),
        bound=Bound(upper=True, rough=True),
    )
    assert upper.value(fight) >= 1 - Fraction(35, 36) ** 4


@pytest.mark.parametrize("dice", range(6))
def test_the_chances_to_hit_count_every_roll(dice):
    rolls = list(product(range(1, 7), repeat=dice))
    for needed in (-1, dice, dice + 1, 3 * dice + 1, 6 * dice, 6 * dice + 1):
        hits = [roll for roll in rolls if rules.hits(roll, needed)]
        critical = sum(map(rules.is_critical, hits))
        assert chances(Pool(dice), needed) == (
            len(rolls) - len(hits),
            len(hits) - critical,
            critical,
        )


def test_a_condition_marks_a_grid_as_the_referee_does():
    rng = random.Random(1)
    for _ in range(scaled(50)):
        columns = ["".join(rng.choices(".xMmL", k=rng.randint(0, 4))) for _ in range(5)]
        columns.insert(rng.randrange(6), ".M")
        boxes = grid.unmarked(columns)
        model = Model("foe", "blue", (0, 0), grid=tuple(columns), boxes=boxes)
        conditions = Conditions(Position((model,)), model, "ML")
        grids = Grids(conditions)

        def of(model, conditions=conditions):
            return conditions.flagged(conditions.of(Position((model,))))

        start = of(model)
        marked, [profile] = grids.markings([start], boxes - 1), grids.profiles([start])
        for damage, column in product(range(1, boxes), range(6)):
            left = of(wound(model, damage, column + 1))
            assert grids.conditions[marked[damage - 1][column][0]] == left
            assert grids.left_by(profile[column], start & KEY)[damage] == left & ~GRID
        assert conditions.last_box(start) == of(wound(model, boxes - 1))


@pytest.mark.parametrize("seed", range(scaled(30)))
def test_a_small_budget_gives_bounds_that_hold_for_every_choice(seed):
    game, _, goal = asked(seed, attacks=6)
    exact = game.odds(target="foe", goal=goal)
    values = {choice.step: choice.value for choice in exact.choices}
    for effort in (0.0005, 0.002, 0.006):
        found = game.odds(target="foe", goal=goal, effort=effort)
        assert found.low <= exact.value <= found.high
        assert all(one.low <= values[one.step] <= one.high for one in found.choices)
