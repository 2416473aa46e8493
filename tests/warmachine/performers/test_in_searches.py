"""A search may grow less sure of an ability, but never contradicts what the referee then plays."""

from fractions import Fraction

import pytest
import yaml

import chargeline

PLAIN = "{spd: 6, mat: 6, aat: 6, def: 12, arm: 14, boxes: 10, weapons: [{id: w, pow: 12}]}"
CASTER = "type: warcaster, focus: 4, max-focus: 4, ctrl: 14"
ABILITIES = """
dazed: {shakeable: true, lasts: game, effect: {cannot: advance}}
thorns: {when: turn-end, each: {enemies-within: 20}, damage: 1}
"""


def game(**models):
    listed = [
        {"id": name, "side": "blue" if name == "prey" else "red"}
        | yaml.safe_load(PLAIN)
        | yaml.safe_load(f"{{{keys}}}")
        for name, keys in models.items()
    ]
    data = {"game": "warmachine", "abilities": yaml.safe_load(ABILITIES), "models": listed}
    return chargeline.loads(data)


# Any roll to hit of 6 or more, and then any damage but a double 1.
SURE_ENOUGH = Fraction(26, 36) * Fraction(35, 36)
RUNS = {
    "a caster takes a trooper's place": (
        {
            "mage": f"at: [4, 10], {CASTER}, spells: [sands-of-fate]",
            "pawn": "at: [18.5, 10], type: trooper, unit: u, spd: 0, weapons: []",
            "prey": "at: [20, 10], boxes: 1",
        },
        "cast mage sands-of-fate pawn; use mage sands-of-fate 18.5 10; attack mage prey w;"
        " roll 6 6; roll 6 6",
    ),
    "a model shakes off what holds it": (
        {"mage": f"at: [10, 10], {CASTER}, effects: [dazed]", "prey": "at: [18, 10], boxes: 1"},
        "use mage dazed; charge mage prey; move direct; attack mage prey w; roll 6 6; roll 6 6 6",
    ),
}


@pytest.mark.parametrize("name", RUNS)
def test_a_model_that_the_referee_can_destroy_is_in_danger(name):
    models, steps = RUNS[name]
    table = game(**models).play("turn blue")
    played = table.play("turn red", *steps.split("; "))
    assert played.moment.state.position.model("prey").destroyed
    assert table.threat("prey", effort=0.2).details["camp"][-1].high >= SURE_ENOUGH


def test_harm_as_the_enemys_turn_ends_leaves_no_spot_safe():
    table = game(bush="at: [10, 10], spd: 0, rules: [thorns]", prey="at: [20, 10], boxes: 1")
    assert table.play("turn red", "turn blue").moment.state.position.model("prey").destroyed
    assert not table.threat("prey", map_only=True).safe


def test_a_plans_ceiling_allows_for_a_template_that_lowers_armor():
    models = {
        "mage": f"at: [10, 16], {CASTER}, focus: 3, spd: 0, weapons: [], spells: [feast-of-worms]",
        "brute": "at: [10, 10]",
        "prey": "at: [11.5, 10], arm: 24, boxes: 1",
    }
    steps = ["cast mage feast-of-worms prey", "roll 6 6", "roll 1 1", "end", "attack brute prey w"]
    played = game(**models).play(*steps, "roll 6 6", "roll 6 5")
    assert played.moment.state.position.model("prey").destroyed
    # Without the template no roll gets past ARM 24.
    plans = game(**models).plan(target="prey", effort=0.2)
    assert all(one.details["ceiling"] >= Fraction(26, 36) ** 2 / 12 for one in plans.plans)
    assert plans.plans or not plans.proven


def test_the_odds_are_not_exact_when_an_attacker_may_be_dismounted():
    rider = "at: [10, 10], boxes: 1, tokens: 2, dismounted: {boxes: 5, mat: 1}"
    odds = game(rider=rider, prey="at: [11.5, 10], rules: [retaliatory-strike]").odds(
        by="rider", target="prey"
    )
    assert not odds.exact
