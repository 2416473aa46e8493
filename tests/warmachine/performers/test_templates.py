"""Templates and hazards (W13.7): on the referee, in files, and in the searches."""

import pytest
import yaml

import chargeline
from chargeline.warmachine.abilities.queries import bonuses

ABILITIES = """
flames:
  spell: {cost: 1}
  when: spell
  template: {kind: hazard, wall: true, within: ctrl, clear: true}
  lasts: upkeep
  effect:
    - {who: {is: in-template}, when: [enters, activation-end], roll-damage: {pow: 12, to: self}}
rot:
  when: action
  template: {kind: cloud, within: 8}
  effect:
    - {who: {is: [in-template, enemy]}, add: {arm: -2}}
mire: {who: enemies, rough-within: 3}
leap: {when: action, target: friends, place-near: {inches: 2}}
"""
TABLE = """
game: warmachine
models:
  - {id: mage, side: blue, type: warcaster, at: [20, 10], spd: 6, mat: 6, def: 12, arm: 14,
     boxes: 10, focus: 2, max-focus: 2, ctrl: 10, spells: [flames], rules: [rot, leap],
     weapons: [{id: staff, pow: 10}]}
  - {id: page, side: blue, at: [30, 30], def: 12, arm: 12}
  - {id: knight, side: red, at: [12, 10], spd: 6, mat: 6, def: 12, arm: 14, boxes: 10,
     weapons: [{id: sword, pow: 12}]}
"""
WALL = "cast mage flames 16 10; turn red; "


def game(steps="", **more):
    data = yaml.safe_load(TABLE) | {"abilities": yaml.safe_load(ABILITIES)}
    for model in data["models"]:
        model |= more.pop(model["id"], {})
    return chargeline.loads(data | more).play(*filter(None, map(str.strip, steps.split(";"))))


def position(steps="", **more):
    return game(steps, **more).moment.state.position


@pytest.mark.parametrize(
    ("steps", "boxes"),
    [
        # 3 + 3 + 12 - 14 = 4.
        ("charge knight mage; move direct; roll 3 3", 6),
        ("advance knight 15.5 10; roll 3 3; end; roll 3 3", 2),
        ("advance knight 15 10; end", 10),
        ("advance knight 13 12.7 16 12.7; end", 10),
        ("remove mage-flames; charge knight mage; move direct", 10),
        ("remove mage; advance knight 17.5 10; end", 10),
    ],
)
def test_a_hazard_harms_a_model_that_enters_it_or_stays_in_it(steps, boxes):
    played = game(WALL + steps)
    assert played.moment.state.position.model("knight").boxes == boxes
    assert not played.awaiting or played.awaiting.kind != "roll"


def test_leaving_a_hazard_is_not_entering_it():
    steps = WALL + "shift knight 16 10; advance knight 13 10; end"
    assert game(steps).awaiting is None


def test_a_model_that_is_slammed_through_a_hazard_enters_it():
    slammer = {"at": [10, 10], "rules": ["slam-power-attack"]}
    steps = "shift mage 14.5 10; slam knight mage; move direct; attack knight mage slam"
    played = game(WALL + steps + "; roll 6 6; roll 4; roll 2 2; pass", knight=slammer)
    assert played.moment.state.position.model("mage").boxes == 8


@pytest.mark.parametrize("words", ["9.5 10", "12 11"])
def test_a_template_must_be_in_range_and_may_have_to_be_clear_of_bases(words):
    with pytest.raises(chargeline.Refusal):
        game(f"cast mage flames {words}")


def test_an_upkeep_template_stays_and_is_moved_by_casting_it_again():
    [wall] = position(WALL + "turn blue; cast mage flames 20 15 0").terrain
    assert {y for _, y in wall.shape.points} == {14.625, 15.375}


def test_a_template_of_a_round_outlasts_its_maker_until_that_sides_next_turn():
    def armor(steps):
        table = position(f"use mage rot 13.5 10; {steps}")
        return bonuses(table, table.model("knight"), "arm")

    assert (armor("remove mage; turn red"), armor("turn red; turn blue")) == ([("rot", -2)], [])


def test_a_template_is_reported_and_a_file_may_have_it():
    played = game(WALL)
    [template] = played.moment.state.report()["templates"]
    written = position("advance knight 17.5 10; roll 3 3", terrain=[template])
    assert written.model("knight").boxes == 6


@pytest.mark.parametrize("keys", [{}, {"by": "mag", "ability": "flames"}, {"by": "mage"}])
def test_a_hazard_in_a_file_names_its_maker_and_its_ability(keys):
    with pytest.raises(chargeline.BadScenario):
        game(
            terrain=[{"id": "t", "kind": "hazard", "circle": {"at": [5, 5], "diameter": 3}} | keys]
        )


def test_the_searches_name_the_hazard_that_they_leave_out():
    played, plain = game(WALL), game("cast mage flames 16 10; remove mage-flames; turn red")
    odds = played.odds(by="knight", target="mage")
    assert odds.value == plain.odds(by="knight", target="mage").value
    for answer in (odds, played.plan(target="mage"), played.threat("mage", map_only=True)):
        assert "warmachine.file.hazards" in [note.code for note in answer.notes]


def test_the_odds_count_what_a_template_does_to_those_in_it():
    near = {"at": [18.5, 10], "boxes": 3}
    inside = game("use mage rot 18.5 10; turn red; turn blue; shift page 40 40", knight=near)
    template = game("use mage rot 18.5 10", knight=near).moment.state.report()["templates"]
    odds = game(knight=near, terrain=template).odds(by="mage", target="knight")
    weaker = game(knight=near | {"arm": 12}).odds(by="mage", target="knight")
    assert odds.value == weaker.value > inside.odds(by="mage", target="knight").value


def test_ground_is_rough_only_for_the_enemies_that_come_near():
    mire = {"rules": ["mire"], "at": [19, 10]}
    assert position("advance knight 12 16", mage=mire).model("knight").at == (12, 16)
    with pytest.raises(chargeline.Refusal):
        game("advance knight 17 10", mage=mire)


def test_a_model_is_placed_completely_within_range_of_another():
    assert position("use mage leap page 30 32").model("mage").at == (30, 32)
    with pytest.raises(chargeline.Refusal):
        game("use mage leap page 30 32.1")


def test_a_player_may_point_at_the_table_for_a_spell_or_an_action():
    offers = game().moment.state.offers("mage")
    prompts = {offer.step: offer.inches for offer in offers if offer.needs == "point"}
    assert (prompts["cast mage flames"], prompts["use mage rot"]) == (10, 8)
    [sample] = [one for one in offers if one.using == "flames" and not one.needs]
    assert len(sample.points) == 1
