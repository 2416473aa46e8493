"""Plans, safe spots and bounds, each held to seeded play on the referee."""

import itertools
import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from chargeline.core.answers import Question
from chargeline.core.budget import Budget
from chargeline.warmachine.attack.dice import rolls
from chargeline.warmachine.kernel import solving
from chargeline.warmachine.kernel.fight import Line
from chargeline.warmachine.position import Gun
from chargeline.warmachine.search.plan import plan
from chargeline.warmachine.search.threat import threat
from chargeline.warmachine.start import start
from chargeline.warmachine.table.measuring import overlap
from tests.effort import scaled
from tests.warmachine.search.battles import (
    PIECE,
    battle,
    is_attacked,
    moved,
    random_turn,
    with_library_abilities,
)


def best(state):
    """The plan's chance and its steps. Every plan here is small enough to be exact."""
    if state.position.model(PIECE).destroyed:
        return Fraction(1), ()
    found = plan(state, Question(target=PIECE, all_out=True), Budget(1))
    if not found.plans:
        return Fraction(0), ()
    assert found.plans[0].exact
    return found.plans[0].value, found.plans[0].play


def after_each_roll(state):
    """The states that a roll can lead to, with their weights. The dice themselves are forgotten."""
    found, weights = {}, Counter()
    for dice, weight in rolls(state.awaiting.dice):
        after = state.roll(dice).state
        key = after.position, after.play.agenda
        found.setdefault(key, after)
        weights[key] += weight
    return [(found[key], weight) for key, weight in weights.items()]


@pytest.mark.parametrize("seed", range(scaled(8)))
def test_following_a_plan_gives_exactly_its_chance(seed):
    """At every moment of one game, the chance is what the next steps, dice or answers make it."""
    rng = random.Random(seed)
    while True:
        state = start(battle(rng, rng.choice([1, 2, 2])))
        found = plan(state, Question(target=PIECE, all_out=True), Budget(1))
        spreads = any(note.code == "warmachine.plan.spread" for note in found.notes)
        if found.plans and found.plans[0].value and not spreads:
            break
    chance, steps = best(state)
    while chance > 0 and not state.position.model(PIECE).destroyed:
        if steps:
            state = state.after(*steps)
            before, (chance, steps) = chance, best(state)
            assert chance == before
            continue
        awaiting = state.awaiting
        if awaiting.kind == "roll":
            states, weights = zip(*after_each_roll(state), strict=True)
            asked = [best(one) for one in states]
            mean = sum(value * weight for (value, _), weight in zip(asked, weights, strict=True))
            assert chance == mean / sum(weights)
        else:
            assert awaiting.side == "blue"
            states = [state.after(step) for step in awaiting.choices]
            asked = [best(one) for one in states]
            assert chance == min(value for value, _ in asked)
        going_on = [i for i, (value, _) in enumerate(asked) if 0 < value < 1] or range(len(asked))
        i = rng.choice(going_on)
        state, (chance, steps) = states[i], asked[i]


def safe_cells(answer):
    """The centres of the cells that are in no layer, and beside one that is."""
    chart = answer.details["map"]
    layers = zip(
        *(chart[way] for way in ("charged", "troopers", "advanced", "shot", "cast", "collateral")),
        strict=True,
    )
    rows = [
        {x for runs in row for first, last in runs for x in range(first, last)} for row in layers
    ]
    return [
        ((x + 0.5) * chart["cell"], (y + 0.5) * chart["cell"])
        for y in range(1, len(rows) - 1)
        for x in range(len(rows))
        if x not in rows[y] and ({x - 1, x + 1} & rows[y] or x in rows[y - 1] | rows[y + 1])
    ]


@pytest.mark.parametrize("seed", range(scaled(8)))
def test_no_turn_attacks_a_spot_that_is_called_safe(seed):
    """Random turns try the spots at the very edge of the danger, and so does the planner."""
    rng = random.Random(seed)
    position = battle(rng, rng.choice([1, 2, 3]), size=30)
    state = start(with_library_abilities(rng, position) if seed % 2 else position)
    answer = threat(state, Question(target=PIECE, all_out=True, map_only=True), Budget())
    piece = state.position.model(PIECE)
    edge = [at for at in safe_cells(answer) if not overlap(state.position, replace(piece, at=at))]
    for at in (*answer.safe[:2], *rng.sample(edge, min(8, len(edge)))):
        turn = moved(state, at).after("turn red")
        assert not plan(turn, Question(target=PIECE, all_out=True), Budget(0.1)).plans, at
        assert not any(map(is_attacked, random_turn(rng, turn))), at


def test_random_turns_do_attack_spots_that_are_not_safe():
    rng = random.Random(1)
    turns = (start(battle(rng, 2)).after("turn red") for _ in range(10))
    assert sum(any(map(is_attacked, random_turn(rng, turn))) for turn in turns) >= 5


@pytest.mark.parametrize("seed", range(scaled(8)))
def test_no_random_turn_beats_the_upper_bound(seed):
    """Each random turn is played up to its attacks, and those are then made at their best."""
    rng = random.Random(seed)
    while True:
        state = start(battle(rng, rng.choice([1, 1, 2]), plain=seed % 2, answers=False))
        camp = threat(state, Question(target=PIECE, all_out=True), Budget(0.3)).details["camp"]
        if 0 < (high := camp[state.position.model(PIECE).focus].high) < 1:
            break
    assert all(one.low >= other.low for one, other in itertools.pairwise(camp))
    for _ in range(10):
        turn = state.after("turn red")
        placed, run = {}, None
        for moment in random_turn(rng, turn):
            if (
                moment.window in ("fresh", "fight")
                and not moment.activation.combat_action
                and moment.position.model(PIECE) == turn.position.model(PIECE)
            ):
                placed[moment.activation.members] = moment.play
        for play in reversed(placed.values()):
            run = Line(play, run)
        assert solving.worth(turn.position, PIECE, run, "destroy", Budget(0.3)).low <= high


def floor(state):
    """The plan's lower bound and its steps."""
    if state.position.model(PIECE).destroyed:
        return Fraction(1), ()
    found = plan(state, Question(target=PIECE, all_out=True), Budget(1)).plans
    return (found[0].low, found[0].play) if found else (Fraction(0), ())


@pytest.mark.parametrize("seed", range(scaled(3)))
def test_following_a_plan_whose_blast_catches_others_gives_its_lower_bound_at_least(seed):
    rng = random.Random(seed)
    mortar = Gun("gun", range=10, pow=12, aoe=3, blast=12)
    while True:
        position = battle(rng, 2, answers=False)
        gunners = (one for one in position.models if one.guns and not one.unit)
        state = start(position.with_models(*(replace(one, guns=(mortar,)) for one in gunners)))
        if any(one.guns == (mortar,) for one in state.position.models):
            found = plan(state, Question(target=PIECE, all_out=True), Budget(1))
            if any(note.code == "warmachine.plan.spread" for note in found.notes):
                break
    low, steps = floor(state)
    while 0 < low < 1:
        if steps:
            outcomes = [(state.after(*steps), 1)]
        elif state.awaiting.kind == "roll":
            outcomes = after_each_roll(state)
        else:
            answers = (state.after(step) for step in state.awaiting.choices)
            outcomes = [(min(answers, key=floor), 1)]
        asked = [(one, weight, *floor(one)) for one, weight in outcomes]
        assert low <= sum(w * p for _, w, p, _ in asked) / sum(w for _, w in outcomes)
        state, _, low, steps = rng.choice([one for one in asked if one[2] < 1] or asked)
