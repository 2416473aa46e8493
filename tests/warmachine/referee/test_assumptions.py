"""What the referee cannot know, or does not tell apart, is said in its answers."""

import pytest

import chargeline
from tests.warmachine.abilities.small_table import CASTER, game


def notes(models):
    return [note.code for note in game(models).odds(by="a", target="b").notes]


def test_a_mercenary_is_named_only_where_a_friend_of_another_faction_could_help_it():
    hired, code = {"a": "keywords: [mercenary]"}, "warmachine.file.mercenaries"
    assert code in notes(hired | {"f": f"{CASTER}, spells: [fury]"})
    assert code not in notes(hired | {"f": ""})


def test_a_new_turn_says_which_upkeep_it_has_not_charged():
    played = game({"a": CASTER, "f": "effects: [arcane-shield]"}, "turn red")
    said = {one.code: one.data for one in played.rulings}
    assert list(said["warmachine.turn.upkeep"]["abilities"]) == ["arcane-shield"]


def test_a_charge_whose_move_needs_a_missing_battlegroup_is_not_declared():
    escort = f"{CASTER}, effects: [escort]"
    models = {"a": "type: warjack, focus: 1", "b": "at: [16, 10]", "f": escort, "g": CASTER}
    assert "charge a b" not in game(models).moment.state.next_steps()
    with pytest.raises(chargeline.BadScenario, match="battlegroup"):
        game(models, "charge a b")


def test_an_aura_of_speed_is_said_to_be_measured_where_the_move_begins():
    code = "warmachine.file.speed-auras"
    assert code in notes({"a": "type: warjack", "f": f"{CASTER}, effects: [escort]"})
    assert code not in notes({"a": "type: warjack", "f": CASTER})


def test_a_model_that_takes_souls_and_corpses_is_named_once_it_holds_tokens():
    taker, code = "rules: [soul-taker-cull-soul, carrion-feast]", "warmachine.file.tokens"
    assert code in notes({"a": f"{taker}, tokens: 1"})
    assert code not in notes({"a": taker})
