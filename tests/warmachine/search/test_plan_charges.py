"""Plans replay, carry the odds that `odds` gives them, and are not beaten by random charges."""

import random
from dataclasses import replace

import pytest

from chargeline.core.answers import Question
from chargeline.core.budget import Budget, Exhausted
from chargeline.core.data import plain
from chargeline.core.errors import BadScenario, Refusal
from chargeline.text import Translator
from chargeline.warmachine.kernel import solving
from chargeline.warmachine.kernel.attackers import attackers
from chargeline.warmachine.kernel.fight import Line
from chargeline.warmachine.landing.positioning import closed
from chargeline.warmachine.odds import odds
from chargeline.warmachine.play import charge_declaration
from chargeline.warmachine.position import Aura, Mods, Position, Weapon
from chargeline.warmachine.search.plan import plan
from chargeline.warmachine.sight.cover import cover
from chargeline.warmachine.start import start
from chargeline.warmachine.table.geometry import along
from tests.effort import scaled
from tests.warmachine.skirmishes import fighter, random_charges, skirmish
from tests.warmachine.tables import block

KNIGHT = fighter("knight", "red", (10, 10))
GUARD = fighter("guard", "blue", (16, 10), boxes=8)


def table(*models, terrain=()):
    return start(Position(models, tuple(terrain)))


def planned(state, *by, target=None, goal=None, budget=None):
    """The plans, each held to the referee, to `odds` and to both catalogues."""
    found = plan(state, Question(by, target, goal), budget or Budget())
    for one in found.plans:
        after = state.after(*one.play)
        assert after.awaiting.kind == "roll" or after.window == "defend"
        worth = odds(after, Question(one.by[1:], one.target, goal), Budget())
        assert one.low <= worth.high and worth.low <= one.high
        for later in one.details["then"]:
            after = closed(after).after(*later["play"])
            assert attackers(Line(after.play), one.target)
    for lang in ("en", "ja"):
        Translator(lang).with_text(plain(found))
    return found


def pikes(*places, **fields):
    return [
        fighter(f"pike-{i}", "red", at, unit="pikes", **fields) for i, at in enumerate(places, 1)
    ]


@pytest.mark.parametrize("troopers", [1, 2, 3])
@pytest.mark.parametrize("seed", range(scaled(4)))
def test_no_random_charge_beats_the_plan(seed, troopers):
    """Each position gets 200 random charges, and 10,000 from a scale of 50 up."""
    rng = random.Random(seed)
    while True:
        state = start(skirmish(rng, troopers))
        reds = [model for model in state.position.models if model.id.startswith("red-")]
        if any(one.activation for one in random_charges(rng, state, reds, 20)):
            break
    best = {one.target: one.high for one in planned(state, "red-1", goal="damage").plans}
    seen = set()
    for after in random_charges(rng, state, reds, min(scaled(200), 10_000)):
        blues = [model.id for model in state.position.models if model.side == "blue"]
        for target in blues if troopers > 1 else [after.charges[-1].target]:
            able = tuple(
                (name, one.kind) for name, one in attackers(Line(after.play), target).items()
            )
            if able and (target, able) not in seen:
                seen.add((target, able))
                worth = solving.worth(after.position, target, Line(after.play), "damage", Budget())
                assert worth.low <= best.get(target, 0), after.charges
    assert seen


def test_an_open_charge_is_proven_and_worth_what_odds_says():
    state = table(KNIGHT, GUARD)
    found = planned(state, "knight")
    [best] = found.plans
    assert found.proven and best.details["room"] >= 0.1
    assert best.value == odds(state, Question(("knight",), "guard"), Budget()).value > 0


def test_nothing_is_proven_where_a_hit_can_cost_a_later_critical():
    flail = Weapon("flail", pow=12, count=2, on_hit=("knockdown",), on_crit=("extra-die",))
    state = table(fighter("knight", "red", (10, 10), weapons=(flail,)), GUARD)
    assert not planned(state, "knight").proven


def test_nothing_is_proven_where_a_hidden_model_stands_beside_one_that_can_be_charged():
    knight = fighter("knight", "red", (10, 10), reach=2, tokens=1)
    hidden = fighter("hidden", "blue", (16, 12))
    state = table(knight, GUARD, hidden, terrain=[block("smoke", "cloud", 14.5, 11.9, 1, 2.4)])
    assert charge_declaration.refusal(state.position, knight, hidden).rule == "W3.5"
    after = state.after("charge knight guard", "move 10 4.7")
    assert odds(after, Question((), "hidden"), Budget()).value > 0
    assert not planned(state, "knight").proven


def test_a_run_counts_that_an_incorporeal_model_blocks_sight_once_it_attacks():
    ghost = fighter("ghost", "red", (13.5, 10), base=50, rules=["incorporeal"])
    ghost = replace(ghost, status=frozenset({"cannot-charge"}))
    state = table(KNIGHT, ghost, replace(GUARD, at=(15.5, 10)))
    both = odds(state, Question(("ghost", "knight"), "guard"), Budget())
    assert both.value == odds(state, Question(("ghost",), "guard"), Budget()).value


def test_targets_are_ranked_by_the_goal():
    weak = fighter("scout", "blue", (10, 16), boxes=1)
    state = table(KNIGHT, GUARD, weak)
    assert [one.target for one in planned(state, "knight").plans] == ["scout", "guard"]
    assert planned(state, "knight", goal="damage").plans[0].target == "guard"


def test_it_goes_round_the_target_to_earn_the_charge_attack():
    state = table(KNIGHT, fighter("guard", "blue", (13, 10), boxes=8))
    after = state.after(*planned(state, "knight").plans[0].play)
    assert "charge-attack" in after.play.top.attack.facts


def test_it_lands_where_the_wall_gives_no_cover():
    wall = block("wall", "obstacle", 15.15, 9, 0.3, 2.2)
    state = table(KNIGHT, GUARD, terrain=[wall])
    direct = state.after("charge knight guard", "move direct").position
    assert cover(direct, direct.model("knight"), GUARD)
    found = planned(state, "knight")
    position = state.after(*found.plans[0].play).position
    assert found.proven and not cover(position, position.model("knight"), GUARD)


def test_cover_that_cannot_be_avoided_is_told_and_not_called_proven():
    state = table(KNIGHT, GUARD, terrain=[block("wall", "obstacle", 15.15, 10, 0.3, 12)])
    found = planned(state, "knight")
    assert not found.proven
    assert "+2 DEF" in Translator().say(found.plans[0].why.code, found.plans[0].why.data)


def test_a_warjack_in_range_keeps_its_focus_when_a_charge_gains_nothing():
    jack = fighter("jack", "red", (10, 10), type="warjack", focus=1, spd=0, base=50, reach=0.5)
    guard = fighter("guard", "blue", (11.6, 10), boxes=8, weapons=())
    assert planned(table(jack, guard), "jack").plans[0].play[0] == "activate jack"


def test_a_unit_is_led_by_the_trooper_that_earns_the_charge_attacks():
    # The nearest is too near to advance 3 inches down the lane.
    walls = [block(f"wall-{y}", "obstacle", 14, y, 2, 0.2) for y in (9.2, 10.8)]
    state = table(*pikes((13.6, 10), (16, 16)), GUARD, terrain=walls)
    best = planned(state, "pikes").plans[0]
    assert best.by == ("pike-2",)
    assert "charge-attack" in state.after(*best.play).play.top.attack.facts


def test_a_unit_stops_short_of_a_charge_attack_where_set_defense_makes_that_better():
    places = (7.9, 11.6), (7.5, 8.7), (6.2, 10.2), (3.3, 3.2), (5.8, 12.6)
    ward = Aura("ward", 2, "enemies", Mods(attack=-2))
    wall = fighter("wall", "blue", (7.8, 4.6), base=50, boxes=20, rules=["set-defense"], aura=ward)
    others = fighter("b1", "blue", (11.2, 9), base=50), fighter("b2", "blue", (11.7, 7.3))
    state = table(*pikes(*places, reach=2, rules=["flight"]), wall, *others)
    [best] = planned(state, "pikes", target="wall", goal="damage").plans
    assert state.after(*best.play).charges[0].advanced < 3


def test_a_unit_charges_a_near_model_to_place_troopers_on_a_far_one():
    occluder = fighter("screen", "blue", (19, 11.5))
    caster = fighter("caster", "blue", (22.5, 10), boxes=6)
    state = table(*pikes((10, 10), (9, 12), (9, 8)), occluder, caster)
    [best] = planned(state, "pike-1", target="caster").plans
    assert best.play[0] == "charge pike-1 screen" and best.value > 0


def test_a_run_lands_the_first_out_of_the_second_ones_way():
    rider = fighter("rider", "red", (8.5, 10.1), spd=7)
    walls = [block(f"wall-{y}", "obstacle", 11.5, y, 0.4, 2) for y in (7.9, 12.1)]
    state = table(KNIGHT, rider, GUARD, terrain=walls)
    alone = planned(state, "knight").plans[0]
    best = planned(state, target="guard").plans[0]
    assert best.by == ("knight", "rider") and best.value > alone.value
    assert best.value == odds(state, Question(best.by, "guard"), Budget()).value


def test_a_run_keeps_a_lane_for_a_model_that_is_blocked_until_a_friend_moves():
    places = {"front": (1.76, 10.48), "behind": (1.26, 12.46), "left": (1.64, 6.41)}
    reds = [fighter(name, "red", at, base=40) for name, at in places.items()]
    others = fighter("right", "red", (8.5, 12.18)), fighter("screen", "blue", (7.97, 3.49))
    state = table(*reds, *others, fighter("guard", "blue", (8.9, 4.77), base=50, boxes=25, reach=2))
    assert not planned(state, "behind", target="guard").plans
    assert len(planned(state, target="guard", goal="damage").plans[0].by) == 4


def test_a_run_starts_with_the_model_that_knocks_the_target_down():
    maul = Weapon("maul", pow=8, on_hit=("knockdown",))
    ogre = fighter("ogre", "red", (22, 10), weapons=(maul,))
    idle = fighter("idle", "red", (40, 40))
    found = planned(table(KNIGHT, ogre, idle, GUARD), "knight", "ogre", "idle", target="guard")
    assert found.plans[0].by == ("ogre", "knight") and not found.proven
    assert found.notes[-1].data == {"models": ["idle"]}


@pytest.mark.parametrize("steps", range(1, 5))
def test_it_takes_up_an_activation_at_any_point(steps):
    record = ("activate pike-1", "charge pike-1 guard", "move direct", "place pike-2 15.5 11.5")
    state = table(*pikes((10, 10), (9, 12), (9, 8)), GUARD)
    assert (
        planned(state.after(*record[:steps])).plans[0].value
        == planned(state, "pikes").plans[0].value
    )


def test_it_ends_an_activation_that_is_used_up():
    state = table(KNIGHT, fighter("rider", "red", (22, 10)), GUARD)
    state = state.after(
        "charge knight guard", "move direct", "attack knight guard blade", "roll 1 2"
    )
    assert planned(state, target="guard").plans[0].play[:2] == ("end", "charge rider guard")


def test_out_of_reach_is_an_answer_and_an_illegal_charge_is_a_refusal():
    far = fighter("guard", "blue", (30, 10))
    found = planned(table(KNIGHT, far), "knight")
    assert found.proven and not found.plans
    with pytest.raises(Refusal) as caught:
        planned(table(fighter("knight", "red", (10, 10), weapons=()), far), "knight")
    assert caught.value.rule == "W3.1"
    with pytest.raises(BadScenario):
        planned(table(KNIGHT, far))


def crowd():
    places = [(4 + 1.3 * (i % 4), 7 + 1.3 * (i // 4)) for i in range(20)]
    blues = [fighter(f"blue-{i}", "blue", along((17, 10), 40 * i - 120, 3.4)) for i in range(7)]
    return table(*pikes(*places, reach=2), fighter("guard", "blue", (15, 10), boxes=40), *blues)


def test_twenty_troopers_in_a_crowd_stay_within_the_budget():
    budget = Budget(0.25)
    [best] = planned(crowd(), "pikes", target="guard", budget=budget).plans
    assert budget.used <= budget.states
    assert len(attackers(Line(crowd().after(*best.play).play), "guard")) >= 8


def test_an_interrupted_search_still_answers():
    def interrupt(share):
        raise Exhausted

    found = planned(crowd(), "pikes", target="guard", budget=Budget(0.25, interrupt))
    assert found.plans and not found.proven
