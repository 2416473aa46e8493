"""The search is a faster form of the referee, so it must give what walking the referee gives."""

import random
from itertools import product

import pytest

from chargeline.core.budget import Budget
from chargeline.warmachine import attacks, grid
from chargeline.warmachine.odds.condition import Conditions, status_flags
from chargeline.warmachine.odds.graph import Bound
from chargeline.warmachine.odds.reading import Reader
from chargeline.warmachine.odds.search import Search
from chargeline.warmachine.odds.swings import chances
from chargeline.warmachine.position import Model
from chargeline.warmachine.wounds import survive, wound
from tests.effort import scaled
from tests.warmachine.odds.brute import Walk, a_fight, a_little_later, state_of


def asked(seed, attacks):
    rng = random.Random(seed)
    game, then = a_fight(rng, attacks)
    return a_little_later(rng, game), then, rng.choice(("destroy", "damage"))


def mean(odds):
    key = "destroyed" if odds.goal == "destroy" else "damage"
    return sum(outcome.chance * outcome.details[key] for outcome in odds.outcomes)


@pytest.mark.parametrize("seed", range(scaled(30)))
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


@pytest.mark.parametrize("seed", range(scaled(60)))
def test_outcomes_sum_to_one_and_give_the_value(seed):
    game, then, goal = asked(seed, attacks=6)
    odds = game.odds(target="foe", by="b" if then else (), goal=goal)
    assert sum(outcome.chance for outcome in odds.outcomes) == 1
    assert mean(odds) == odds.value


@pytest.mark.parametrize("seed", range(scaled(60)))
def test_every_bound_holds(seed):
    game, then, goal = asked(seed, attacks=6)
    state = state_of(game)
    foe = state.position.model("foe")
    fight, _ = Reader("foe", ("b",) if then else (), Budget()).read(state)
    exact = Search(foe, [fight], goal, Budget()).value(fight)
    for upper, (rough, tracked) in product((False, True), ((True, 0), (False, 0), (False, 2))):
        search = Search(foe, [fight], goal, Budget(), bound=Bound(upper, rough), tracked=tracked)
        found = search.value(fight)
        assert found >= exact if upper else found <= exact, (upper, rough, tracked)


@pytest.mark.parametrize("dice", range(6))
def test_the_chances_to_hit_count_every_roll(dice):
    rolls = list(product(range(1, 7), repeat=dice))
    for needed in (-1, dice, dice + 1, 3 * dice + 1, 6 * dice, 6 * dice + 1):
        hits = [roll for roll in rolls if attacks.is_hit(attacks.verdict(roll, needed))]
        critical = sum(map(attacks.is_critical, hits))
        assert chances(dice, needed) == (len(rolls) - len(hits), len(hits) - critical, critical)


def test_a_condition_marks_a_grid_as_the_referee_does():
    rng = random.Random(1)
    for _ in range(scaled(50)):
        columns = ["".join(rng.choices(".xMmL", k=rng.randint(0, 4))) for _ in range(5)]
        columns.insert(rng.randrange(6), ".M")
        boxes = grid.unmarked(columns)
        model = Model("foe", "blue", (0, 0), grid=tuple(columns), boxes=boxes)
        conditions = Conditions(model)
        start = conditions.of(model)
        marked = conditions.markings(start, boxes - 1)
        for damage, column in product(range(boxes), range(1, 7)):
            assert marked[damage][column - 1] == conditions.of(wound(model, damage, column))
        saved = survive(model, closed_ranks=False)
        assert conditions.last_box(start) | status_flags(saved) == conditions.of(saved)
