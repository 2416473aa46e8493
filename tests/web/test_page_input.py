"""Nothing that is typed is lost, no tap counts twice, and an edit never rewrites the past."""

import pytest
from playwright.sync_api import expect

import chargeline
from tests.web.positions import DUEL, FIELD

CHARGED = DUEL + "play: [charge knight guard, move direct]\n"
WOUNDED = (
    DUEL + "play: [charge knight guard, move direct, attack knight guard sword,"
    " roll attack 4 4, roll damage 2 2 2]\n"
)


def retype(player, label, text):
    """Type in a field, and leave the keyboard there."""
    player.touch(player.field(label))
    player.page.keyboard.type(str(text))


def test_typed_text_counts_before_the_tap_that_follows_it(anyone):
    anyone.open(DUEL)
    anyone.press("Set up")
    retype(anyone, "POW", 19)
    anyone.press("Add a weapon")
    assert [weapon.get("pow") for weapon in anyone.entry("knight")["weapons"]] == [19, None]
    retype(anyone, "MAT", 9)
    anyone.tap(anyone.at_piece("guard"))
    retype(anyone, "ARM", 20)
    anyone.page.reload()
    assert (anyone.entry("knight")["mat"], anyone.entry("guard")["arm"]) == (9, 20)


def test_the_distance_that_was_typed_is_the_one_that_is_played(anyone):
    anyone.open(DUEL + "play: [charge knight guard]\n")
    anyone.tap(anyone.at_inches(12, 13.7))
    anyone.wait()
    retype(anyone, "Inches", 7.1)
    with anyone.playing():
        anyone.press("Move here")
    assert anyone.record[-1].endswith(" 7.1")


@pytest.mark.parametrize(
    ("position", "step"),
    [
        (CHARGED, "attack knight guard sword"),
        (FIELD + "play: [charge dragoons]\n", "move 2011"),
        (FIELD + "play: [charge dragoons, move 2011, pass form]\n", "square recruits"),
    ],
    ids=["attack", "move", "square"],
)
def test_a_double_tap_does_not_answer_the_next_prompt(anyone, position, step):
    anyone.open(position)
    before = anyone.record
    anyone.wait()
    button = anyone.page.locator(f'[data-step="{step}"]')
    with anyone.playing():
        anyone.double_tap(anyone.at_hex("2011") if "move" in step else anyone.centre(button))
    anyone.wait()
    assert anyone.record == [*before, step]
    assert anyone.place["dice"] == []


def test_dice_entered_ahead_of_a_slow_referee_are_all_played(anyone):
    anyone.open(CHARGED.replace("direct]", "direct, attack knight guard sword]"))
    anyone.press("Rolled 4")
    anyone.page.reload()
    anyone.wait()
    held = []
    anyone.page.route("**/api/scene", lambda call: held.append(call), times=1)
    anyone.press("Rolled 4", "Rolled 2", "Rolled 2", "Rolled 3")
    with anyone.playing():
        held[0].continue_()
    expect(anyone.log).to_contain_text("2 2 3")
    assert anyone.record[-2:] == ["roll attack 4 4", "roll damage 2 2 3"]


def test_a_half_typed_step_survives_a_reload(player):
    player.open(CHARGED)
    player.press("Other steps")
    retype(player, "Step", "damage guard")
    player.page.reload()
    expect(player.field("Step")).to_have_value("damage guard")


def test_an_edit_in_the_middle_of_a_game_is_a_step(anyone):
    anyone.open(WOUNDED)
    before = anyone.table
    anyone.press("Set up")
    anyone.tap(anyone.at_piece("guard"))
    with anyone.playing():
        anyone.type("ARM", 12)
    with anyone.playing():
        anyone.type("POW", 14)
    with anyone.playing():
        anyone.drag(anyone.at_piece("guard"), anyone.at_inches(14, 16))
    arm, power, shift = anyone.record[len(before["play"]) :]
    assert (arm, power) == ("set guard arm 12", "set guard weapons.pike.pow 14")
    assert shift.startswith("shift guard 1")
    assert anyone.table["position"] == before["position"]
    assert chargeline.loads(anyone.download("Save as a file")).pieces["guard"]["boxes"] == 3

    anyone.type("Name", "Sentry")
    expect(anyone.page.locator(".heading h2")).to_have_text("Sentry")
    assert len(anyone.record) == len(before["play"]) + 3


def test_an_edit_that_would_change_a_ruling_goes_on_in_a_new_record(player):
    player.open(WOUNDED)
    before = player.table
    player.press("Set up")
    player.tap(player.at_piece("guard"))
    player.unfold("ID, profile and reserve")
    player.type("ID", "sentry")
    expect(player.dialog).to_contain_text("would change the past")
    assert player.table == before
    player.press("Go on in a new record")
    expect(player.piece("sentry")).to_have_count(1)
    assert (player.record, player.entry("sentry")["boxes"]) == ([], 3)
    player.press("Start")
    expect(player.page.locator(".recent")).to_have_count(2)


def test_a_map_is_not_shrunk_from_under_its_pieces_or_its_record(player):
    player.open(FIELD + "play: [charge dragoons, move 2011]\n")
    player.press("Set up")
    player.unfold("Map and hex labels")
    player.type("Rows", 12)
    expect(player.dialog).to_contain_text("leave recruits off the map")
    player.press("Close")
    player.pick("Letters for", "columns")
    expect(player.page.locator('[data-hex="T11"]')).to_have_count(1)
    assert player.record == ["charge dragoons", "move T11"]


def test_a_faulty_chart_keeps_its_form_with_the_cell_marked(on_phone):
    on_phone.open(FIELD)
    on_phone.press("Set up", "Back to set-up")
    on_phone.unfold("Charts")
    on_phone.press("Type in a printed chart")
    on_phone.unfold("Melee", on_phone.dialog)
    on_phone.type("11, 1:2", "AR AD AD AD - - - 2/1 3/2")
    on_phone.page.reload()
    on_phone.unfold("Charts")
    on_phone.press("Type in a printed chart")
    on_phone.unfold("Melee", on_phone.dialog)
    expect(on_phone.field("11, 5:1")).to_have_attribute("aria-invalid", "true")
    on_phone.type("11, 5:1", "DD")
    expect(on_phone.dialog.locator(".trouble")).to_have_count(0)

    on_phone.pick("Nation", "austrian")
    cell = "Square from Column at 4"
    on_phone.type(cell, "65 62")
    expect(on_phone.field(cell)).to_have_attribute("aria-invalid", "true")
    on_phone.type(cell, "")
    expect(on_phone.field(cell)).to_have_value("")
    on_phone.press("Close")
    typed = on_phone.table["position"]["chart"]
    assert typed["square"]["rows"]["austrian"]["column"]["4"] == "none"

    on_phone.pick("Charts", "wagram")
    on_phone.touch(on_phone.button("My own"))
    assert on_phone.table["position"]["chart"] == typed
