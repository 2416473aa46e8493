"""Two grids, dragoons and generators, on the referee and in the odds."""

from fractions import Fraction

import pytest

from chargeline.warmachine.table.grid import crippled
from tests.warmachine.abilities.small_table import HIT, game

TWO_GRIDS = "type: warjack, boxes: null, grid: [., ., ., ., ., M, M, ., ., ., ., ..]"
DRAGOON = "base: 40, boxes: 3, rules: [tough, cavalry], dismounted: {base: 30, arm: 12, boxes: 5}"
GENERATOR = "type: warjack, focus: 1, rules: [generator]"


def model(models, steps, name="b"):
    return game(models, steps).moment.state.position.model(name)


@pytest.mark.parametrize(
    ("steps", "grid"),
    [
        ("roll 3 4; use a colossal right; roll 6", ".....M|m....xx"),
        ("roll 3 4; use a colossal left; roll 6", "xx...m|M......"),
        ("roll 3 4; roll 6", "xx...m|M......"),
        # 8 damage fills the left grid, and goes on in the right one's second column.
        ("roll 6 6; use a colossal left; roll 2", "xxxxxm|Mxx...."),
    ],
)
def test_damage_wraps_in_the_grid_that_is_named(steps, grid):
    marked = model({"b": TWO_GRIDS}, HIT + steps).grid
    assert f"{''.join(marked[:6])}|{''.join(marked[6:])}" == grid


def test_a_system_is_crippled_only_when_both_grids_have_lost_it():
    one = model({"b": TWO_GRIDS}, "damage b 1; use b colossal left; roll 6")
    both = model({"b": TWO_GRIDS}, "damage b 7; use b colossal left; roll 1")
    assert (crippled(one), crippled(both)) == (set(), {"M"})


def test_the_odds_against_two_grids_hold_the_referees_value():
    attacker = "weapons: [{id: w, pow: 15, count: 2}]"
    plain = game({"a": attacker, "b": "boxes: 13"}).odds(by="a", target="b").value
    odds = game({"a": attacker, "b": TWO_GRIDS}).odds(by="a", target="b")
    # A first hit of 7 or more cripples Movement, so the second is likelier than with no grid.
    assert odds.low == plain < odds.high < 1


def test_a_dragoon_is_dismounted_with_no_tough_roll_and_loses_the_rest():
    rider = model({"b": DRAGOON}, HIT + "roll 6 6")
    assert (rider.boxes, rider.arm, rider.base, rider.rules) == (5, 12, 30, {"tough"})
    assert not (rider.destroyed or rider.dismounted or rider.is_damaged)


def test_on_foot_it_is_disabled_like_any_model():
    assert model({"b": DRAGOON}, "damage b 3; damage b 5; roll 1").destroyed


def test_the_odds_never_take_a_dismounted_dragoon_for_destroyed():
    odds = game({"b": DRAGOON}).odds(by="a", target="b")
    assert (odds.low, odds.exact) == (0, False)


def test_a_generator_takes_5_off_while_its_systems_are_whole():
    assert model({"b": GENERATOR}, HIT + "roll 6 6; field").boxes == 7
    assert model({"b": f"{GENERATOR}, crippled: [G]"}, HIT + "roll 6 6").boxes == 2


def test_the_odds_count_a_generator():
    # A hit needs 6 (26 in 36). Then 2 damage past the field needs 11 (3 in 36).
    odds = game({"b": f"{GENERATOR}, boxes: 2"}).odds(by="a", target="b")
    assert (odds.value, odds.exact) == (Fraction(26, 36) * Fraction(3, 36), True)


def test_a_rate_of_fire_of_2d3_gives_two_to_six_shots():
    models = {"a": "weapons: [], guns: [{id: gun, range: 10, pow: 20, rof: 2d3}]"}
    models["b"] = "at: [15, 10], boxes: 1"
    shot = game(models, "shoot a b gun; roll 1 5")
    assert len(shot.moment.state.activation.combat_action.shots) == 3
    miss = Fraction(10, 36)
    spared = sum(Fraction(ways, 9) * miss**shots for shots, ways in enumerate((1, 2, 3, 2, 1), 2))
    odds = game(models, "advance a 10 10.1").odds(target="b")
    assert (odds.value, odds.exact) == (1 - spared, True)
