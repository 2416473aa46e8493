"""The step driver, through the public API."""

import hashlib

import pytest

import chargeline
from chargeline.core.dice import seeded_dice, sums
from chargeline.core.steps import number, spell

SQUARE = """
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12,
     melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 6,
     square-fire: 6, melee: 12, morale: 31}
"""


@pytest.fixture
def game():
    return chargeline.loads(SQUARE).play("charge horse")


def test_a_step_declines_windows_and_each_decline_is_ruled(game):
    moved = game.play("move 2011")
    assert moved.record == ("charge horse", "move 2011")
    declined = game.play("pass").rulings[-1]
    assert [one.earlier for one in moved.rulings if one == declined] == [True]
    assert moved.undo().awaiting == game.awaiting


def test_strict_play_leaves_the_other_side_its_decision(game):
    with pytest.raises(chargeline.Refusal) as refused:
        game.play("move 2011", strict=True)
    assert (refused.value.rule, refused.value.step) == (None, 2)
    assert game.play("pass square", "move 2011", strict=True).record[-1] == "move 2011"


@pytest.mark.parametrize("step", ["roll recall 43", "roll 4", "roll 4 3 2", "move 2011", "pass"])
def test_nothing_but_the_awaited_roll_is_taken(game, step):
    trying = game.play("square foot")
    with pytest.raises(chargeline.Refusal):
        trying.play(step)


def test_a_saved_roll_names_its_purpose_and_keeps_its_note(game):
    rolled = game.play("square foot", "ＲＯＬＬ　４ 3 note ACTS: #12")
    assert rolled.record[-1] == "roll square 43 note ACTS: #12"
    assert chargeline.loads(rolled.dumps()).record == rolled.record


@pytest.mark.parametrize("step", ["", "roll 47", "pass a b", "gallop"])
def test_a_malformed_step_is_bad_and_not_illegal(game, step):
    with pytest.raises(chargeline.BadScenario):
        game.play("square foot", step)


def test_a_seed_counts_typed_dice_too(game):
    seeded = game.play(
        "square foot", "roll 11", "move 2011 2012", "target foot", "move 2013", seed=5
    )
    dice = [1 + int(hashlib.sha256(f"5:{k}".encode()).hexdigest(), 16) % 6 for k in (2, 3)]
    assert f"roll fire {dice[0]}{dice[1]}" in seeded.record
    assert list(seeded_dice(5, 2, 2)) == dice


def test_undo_stops_at_the_start(game):
    assert game.play("move 2011").undo().resolve() == game.resolve()
    assert game.undo(9).record == ()


@pytest.mark.parametrize("value", [0.0, 5.0, 1e-7, 123.456789012, -2.5])
def test_a_spelt_number_reads_back(value):
    assert number(spell(value)) == value


@pytest.mark.parametrize("word", ["nan", "inf", "1_0", "1e3", "", "-"])
def test_only_plain_numbers_are_numbers(word):
    with pytest.raises(chargeline.BadScenario):
        number(word)


def test_two_dice():
    assert [weight for _, weight in sums(2)] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
