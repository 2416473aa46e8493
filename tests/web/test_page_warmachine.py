"""Warmachine at the web table."""

import math

import pytest
from playwright.sync_api import expect

import chargeline
from benchmarks.harness import TABLE
from tests.web.positions import ARMED, DUEL, TWO_WEAPONS, UNIT


def test_a_unit_charge_is_built_from_nothing_and_resolved(player):
    player.press("New table", "Unit of 5", "Back to set-up", "Blue", "Model")
    for label, value in {"Name": "Sentry", "DEF": 12, "ARM": 14, "Boxes": 8}.items():
        player.type(label, value)
    player.pick("Measure to", "unit-1-1")
    player.type("Gap, inches", 7)
    mover, sentry = player.entry("unit-1-1")["at"], player.entry("solo-1")["at"]
    assert math.dist(mover, sentry) - 30 / 25.4 == pytest.approx(7, abs=1e-7)

    player.press("Referee")
    player.pick("Piece", "unit-1-1")
    player.choose("charge unit-1-1 solo-1")
    expect(player.page.locator(".lane")).to_have_count(1)
    x, y = mover[0], mover[1] + 6.5
    with player.playing():
        player.drag(player.at_piece("unit-1-1"), player.at_inches(x, y))
    expect(player.prompt).to_contain_text("place the troopers")
    assert player.page.locator(".placing").get_attribute("d")

    player.tap(player.at_inches(x - 5, y))
    expect(player.page.locator(".trouble .rule")).to_have_text("W6.2")
    with player.playing():
        player.tap(player.at_inches(x - 1.4, y + 0.8))
    with player.playing():
        player.drag(player.at_piece("unit-1-3"), player.at_inches(x + 1.4, y + 0.8))
    player.choose("place auto")
    player.choose("attack unit-1-1 solo-1 sword")
    player.roll(3, 4)
    player.roll(2, 2, 3)
    player.tap(player.at_piece("unit-1-3"))
    player.choose("attack unit-1-3 solo-1 sword")
    with player.playing():
        player.page.keyboard.type("66")
    player.roll(4, 4, 4)
    expect(player.piece("solo-1")).to_have_count(0)

    answer = chargeline.loads(player.download("Save as a file")).resolve()
    (charge,) = answer["charges"]
    assert (charge["result"], charge["advanced"]) == ("success", pytest.approx(6.5, abs=0.05))
    assert [(one["charge-attack"], one["damage"]) for one in charge["attacks"]] == [
        (True, 4),
        (True, 9),
    ]
    assert answer["pieces"]["solo-1"]["state"] == "destroyed"

    player.touch(player.log.get_by_role("button", name="W5.1").first)
    expect(player.log.locator(".rule-text")).to_contain_text("melee range")
    player.press("One step back")
    expect(player.piece("solo-1")).to_have_count(1)
    player.press("To the end", "Undo")
    assert player.record == answer["play"][:-1]
    player.press("Redo")
    assert player.record == answer["play"]


def test_lanes_odds_and_reasons_follow_a_drag(player):
    player.open(DUEL)
    odds = chargeline.loads(DUEL).odds(by="knight", target="guard").value
    card = player.page.locator(".card")
    expect(card.locator(".headline strong")).to_have_text(f"{float(odds):.1%}")
    expect(player.page.locator(".sight")).to_have_count(1)

    player.drag(player.at_piece("knight"), player.at_inches(12, 3.5), drop=False)
    expect(card).to_contain_text("Out of reach")
    expect(card).to_contain_text("short")
    expect(player.page.locator(".lane")).to_have_count(0)
    player.page.mouse.move(*player.at_inches(8.3, 7))
    expect(player.page.locator("g.fault")).to_have_count(1)
    player.page.mouse.up()
    expect(player.page.locator(".trouble")).to_contain_text("squire")
    expect(player.page.locator(".fault-ring")).to_have_count(2)
    player.press("Undo")
    expect(player.page.locator(".lane")).to_have_count(1)


def test_a_charge_that_would_fail_waits_to_be_confirmed(player):
    player.open(DUEL.replace("[12, 15]", "[12, 17.5]"))
    player.press("Referee")
    player.tap(player.at_piece("guard"))
    player.choose("charge knight guard")
    player.drag(player.at_piece("knight"), player.at_inches(12, 13))
    with player.playing():
        player.press("Move here, and fail")
    expect(player.log).to_contain_text("W5.2")
    player.press("Other steps")
    with player.playing():
        player.type("Step", "damage guard 5")
    expect(player.piece("guard")).to_have_count(0)


def test_terrain_is_drawn_reshaped_and_removed(player):
    player.open(DUEL)
    player.press("Set up", "Back to set-up", "Forest")
    for corner in [(14, 9), (18, 9), (17, 13), (14, 9)]:
        player.tap(player.at_inches(*corner))
    player.drag(player.at_inches(16, 9), player.at_inches(16, 7))
    player.drag(player.at_inches(17, 13), player.at_inches(15, 13))
    corners = [round(at) for corner in player.entry("forest-1")["polygon"] for at in corner]
    assert corners == [14, 9, 16, 7, 18, 9, 15, 13]

    player.press("Back to set-up", "Obstruction")
    player.drag(player.at_inches(9, 10), player.at_inches(14, 11))
    assert player.entry("obstruction-1")["rect"]["size"] == pytest.approx([5, 1], abs=0.05)
    player.press("Can I?")
    player.pick("Charger", "knight")
    expect(player.page.locator(".card .rule")).to_have_text("W3.5")
    player.press("Set up")
    player.tap(player.at_inches(10, 10.5))
    player.press("Duplicate", "Delete")
    assert [one["id"] for one in player.table["position"]["terrain"]] == [
        "forest-1",
        "obstruction-1",
    ]


def test_the_threat_map_and_the_camp_follow_a_model_that_is_moved(anyone):
    anyone.open(
        DUEL.replace("[12, 6], spd: 6,", "[12, 6], spd: 6, type: warcaster, boxes: 4, focus: 2,")
    )
    anyone.press("Plans", "Threats")
    expect(anyone.page.locator(".threats .card")).to_contain_text("guard")
    assert anyone.page.locator("path.danger").first.get_attribute("d")
    camp = anyone.page.locator(".camp b").first
    expect(camp).not_to_have_text("0%")

    anyone.drag(anyone.at_piece("knight"), anyone.at_inches(16, 3), drop=False)
    expect(anyone.panel).to_contain_text("Nobody can")
    anyone.let_go()
    anyone.wait()
    x, y = anyone.centre(anyone.page.locator("circle.safe").last)
    before = anyone.entry("knight")["at"]
    anyone.tap((x, y))
    assert anyone.entry("knight")["at"] != before
    expect(anyone.page.locator("circle.safe").first).to_be_visible()


def test_a_model_advances_by_tapped_points_and_the_next_turn_begins(anyone):
    anyone.open(DUEL)
    anyone.press("Referee")
    anyone.touch(anyone.page.locator('[data-step="advance knight"]'))
    anyone.tap(anyone.at_inches(12, 9))
    anyone.tap(anyone.at_inches(17, 9))
    expect(anyone.page.locator(".trouble .rule")).to_have_text("W9.1")
    anyone.drag(anyone.at_inches(17, 9), anyone.at_inches(14, 9))
    with anyone.playing():
        anyone.press("Go this way")
    anyone.choose("end")
    with anyone.playing():
        anyone.touch(anyone.page.locator(".track [data-step]"))
    expect(anyone.page.locator(".track")).to_contain_text("Blue's turn")
    knight = chargeline.loads(DUEL).play(anyone.record).pieces["knight"]
    assert (knight["at"], knight["status"]) == (pytest.approx([14, 9], abs=0.15), [])


def test_a_tapped_ruling_and_a_charge_out_of_reach_are_proved_on_the_board(anyone):
    anyone.open(DUEL.replace("[12, 15]", "[12, 19]"))
    anyone.tap(anyone.at_piece("guard"))
    expect(anyone.page.locator(".mark.barred").first).to_be_attached()
    anyone.open(DUEL + "play: [charge knight guard, move direct]\n")
    anyone.wait()
    expect(anyone.page.locator(".mark")).to_have_count(0)
    anyone.touch(anyone.button("Show it on the board", anyone.page.locator(".latest")).last)
    expect(anyone.page.locator(".mark").first).to_be_attached()


def test_a_card_has_its_abilities_in_words_and_a_buff_is_a_switch(on_phone):
    on_phone.open(TWO_WEAPONS.replace("focus: 3,", "focus: 1, rules: [pathfinder],"))
    expect(on_phone.page.locator(".inset")).to_contain_text("Focus 1")
    number = on_phone.card.locator(".headline strong")
    plain = number.inner_text()
    on_phone.unfold("jack: card")
    expect(on_phone.panel).to_contain_text("Rough terrain")
    on_phone.unfold("Buffs and debuffs")
    on_phone.field("Find: Effects").fill("fury")
    on_phone.press("Fury")
    assert on_phone.entry("jack")["effects"] == ["fury"]
    expect(number).not_to_have_text(plain)


def test_an_ability_of_ones_own_changes_the_odds(player):
    player.open(DUEL)
    player.press("Set up", "Back to set-up")
    player.unfold("Your own abilities")
    player.press("An ability of your own")
    player.type("Name", "Grudge")
    player.pick("When", "melee")
    player.type("Damage", 4)
    player.press("Save")
    player.tap(player.at_piece("knight"))
    player.touch(
        player.page.locator(".inspector > .folds > details > summary", has_text="Special rules")
    )
    player.field("Find: Special rules").fill("grud")
    player.press("Grudge", "Can I?")
    odds = chargeline.loads(DUEL.replace("pow: 12", "pow: 16")).odds(by="knight", target="guard")
    expect(player.card.locator(".headline strong")).to_have_text(f"{odds.approx:.1%}")


def test_a_unit_is_named_moved_and_deleted_as_one(anyone):
    anyone.open(UNIT)
    anyone.press("Set up")
    anyone.type("The unit's name", "Pikeman")
    anyone.press("Drag it as one")
    anyone.drag(anyone.at_piece("pike-1"), anyone.at_inches(12, 9))
    last = anyone.entry("pike-3")
    assert (last["name"], last["at"]) == ("Pikeman 3", pytest.approx([10.5, 9], abs=0.15))
    anyone.press("Delete the unit")
    expect(anyone.page.locator(".surface .piece")).to_have_count(1)


def test_a_new_piece_keeps_off_a_wall_and_a_warjack_turned_warbeast_can_charge(player):
    wall = "terrain: [{id: wall, kind: obstruction, rect: {at: [12, 6], size: [9, 5]}}]"
    player.open(
        f"{DUEL.partition('  - {id: knight')[0]}  - {{id: a, side: blue, at: [12, 11]}}\n{wall}"
    )
    player.press("Set up", "Red", "Warjack")
    player.wait()
    expect(player.page.locator(".trouble")).to_have_count(0)
    player.open(TWO_WEAPONS)
    player.press("Set up")
    player.pick("Type", "warbeast")
    player.press("Can I?")
    expect(player.card.locator(".headline")).to_be_visible()


def test_with_an_army_in_view_labels_differ_and_a_tap_offers_the_bases_near_it(on_phone):
    on_phone.open(TABLE.read_text("utf-8"))
    for side in (0, 1):
        labels = on_phone.page.locator(f".base.side-{side} > text").all_text_contents()
        assert len(set(labels)) == len(labels) == 50
    on_phone.press("Set up", "Back to set-up")
    on_phone.tap(on_phone.at_piece("pikes-4"))
    on_phone.touch(on_phone.page.locator(".chooser .item", has_text="pikes-4"))
    expect(on_phone.page.locator(".heading h2")).to_have_text("pikes-4")


def test_a_model_is_offered_its_own_steps_however_many_others_are_in_contact(anyone):
    ranks = [
        f"  - {{id: {side}-{i}, unit: {side}s, side: {side}, at: [{2 + 1.3 * i}, {y}], spd: 6,"
        " weapons: [{id: sword, pow: 10}]}\n"
        for side, y in (("red", 21), ("blue", 22.2))
        for i in range(10)
    ]
    anyone.open(TWO_WEAPONS.replace("[12, 15]", "[12, 8]") + "".join(ranks))
    anyone.press("Referee")
    expect(anyone.page.locator('[data-step="attack jack guard axe"]')).to_be_visible()
    expect(anyone.page.locator('[data-step*="blue-"], [data-step*="red-"]')).to_have_count(0)


def test_on_a_phone_a_ruling_and_the_next_prompt_are_in_sight_together(on_phone):
    on_phone.open(DUEL + "play: [charge knight guard, move direct, attack knight guard sword]\n")
    on_phone.roll(4, 4)
    expect(on_phone.page.locator(".latest")).to_contain_text("hit")
    for part in (".latest", ".prompt h2", ".faces"):
        expect(on_phone.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_keyboard_alone_moves_a_model_and_plays_a_charge(player):
    player.open(DUEL)
    keys = player.page.keyboard
    player.button("Menu").press("Enter")
    player.button("Close").press("Enter")
    expect(player.button("Menu")).to_be_focused()
    for key in ("n", "Shift+ArrowUp", "ArrowRight"):
        keys.press(key)
    assert player.entry("squire")["at"] == [8.1, 8]
    player.button("Declare only").focus()
    with player.playing():
        keys.press("Enter")
    player.button("Type a heading and distance").press("Enter")
    player.type("Heading, degrees", 60)
    player.type("Inches", 6.25)
    expect(player.page.locator(".prompt")).to_contain_text("6.25")
    with player.playing():
        player.button("Move here").press("Enter")
    player.wait()
    with player.playing():
        keys.press("Enter")
    with player.playing():
        keys.press("r")
    assert player.record[:3] == ["charge squire guard", "move 60 6.25", "attack squire guard club"]
    assert player.record[3].startswith("roll attack ")


def test_a_name_that_looks_like_markup_stays_text(player):
    name = "<img src=x onerror=alert(1)>"
    player.page.on("dialog", lambda _: player.errors.append("a script ran"))
    player.open(DUEL)
    player.press("Set up")
    player.type("Name", name)
    expect(player.page.locator(".heading h2")).to_have_text(name)
    expect(player.piece("knight").locator("title")).to_have_text(name)
    player.press("Can I?")
    expect(player.card.locator(".cited").first).to_contain_text(name)
    with player.playing():
        player.press("Charge this way")
    expect(player.log).to_contain_text(name)
    assert player.page.locator("main img").count() == 0
    assert b"&lt;img" in player.download("Picture (SVG)")


def test_a_turn_is_begun_an_ability_is_aimed_by_a_tap_and_the_next_model_is_picked(anyone):
    anyone.open(DUEL.replace("[8, 7],", "[8, 7], rules: [apparition],"))
    anyone.press("Referee")
    anyone.choose("turn red")
    # The squire is asked, while the knight is selected.
    anyone.touch(anyone.page.locator('[data-step="use squire apparition"]'))
    anyone.tap(anyone.at_inches(8, 8.5))
    with anyone.playing():
        anyone.press("Go this way")
    anyone.touch(anyone.page.locator('[data-step="run knight"]'))
    anyone.tap(anyone.at_inches(15, 6))
    with anyone.playing():
        anyone.press("Go this way")
    expect(anyone.page.locator(".picks .chip")).to_have_text(["squire"])
    anyone.press("squire")
    expect(anyone.page.locator('[data-step="advance squire"]')).to_be_visible()
    at = chargeline.loads(anyone.download("Save as a file")).pieces["squire"]["at"]
    assert at == pytest.approx([8, 8.5], abs=0.15)


def test_a_spell_a_shot_and_a_slam_are_played_by_touch(on_phone):
    on_phone.open(ARMED)
    on_phone.press("Referee")
    on_phone.pick("Piece", "witch")
    on_phone.tap(on_phone.at_piece("guard"))
    for step in ("cast witch bolt guard", "shoot witch guard pistol"):
        on_phone.choose(step)
        expect(on_phone.page.locator(".inset")).to_contain_text("guard")
        on_phone.roll(1, 1)
    on_phone.choose("end")
    on_phone.press("jack")
    on_phone.tap(on_phone.at_piece("guard"))
    on_phone.choose("slam jack guard")
    expect(on_phone.page.locator(".surface")).to_contain_text("✓ 5.03″")
    on_phone.choose("move direct", "attack jack guard slam")
    expect(on_phone.page.locator(".needs")).to_have_text("6+ to hit")
    on_phone.roll(5, 4)
    on_phone.roll(3)
    guard = chargeline.loads(ARMED).play(on_phone.record).pieces["guard"]
    assert guard["at"] == pytest.approx([12, 16])


def test_the_inset_keeps_off_the_selected_model(on_phone):
    on_phone.open(TWO_WEAPONS)
    on_phone.wait()
    (x, y), board = on_phone.at_piece("jack"), on_phone.page.locator(".surface").bounding_box()
    on_phone.drag((x + 120, y - 20), (board["x"] + 160, board["y"] + 15))
    (x, y), inset = on_phone.at_piece("jack"), on_phone.page.locator(".inset").bounding_box()
    assert max(x - board["x"], y - board["y"]) < 60
    assert inset["x"] > x or inset["y"] > y


def test_can_i_says_who_is_in_reserve_and_gives_a_shared_reason_once(player):
    more = "  - {id: late, side: blue}\n  - {id: other, side: blue, at: [15, 15]}\n"
    player.open(TWO_WEAPONS.replace("focus: 3", "focus: 0") + more)
    expect(player.page.locator(".card.no")).to_have_count(2)
    expect(player.page.locator(".card .cited")).to_have_count(1)
    expect(player.page.locator(".hint", has_text="reserve")).to_contain_text("late")


def test_a_spells_template_is_drawn_until_it_is_taken_off(on_phone):
    steps = "play: [cast witch rift guard, roll attack 6 5, roll damage 1 1]\n"
    on_phone.open(ARMED.replace("{id: bolt,", "{id: rift,") + steps)
    expect(on_phone.page.locator(".terrain .rough")).to_have_count(1)
    on_phone.tap(on_phone.at_piece("witch"))
    on_phone.unfold("Buffs and debuffs")
    with on_phone.playing():
        on_phone.press("Take off Rift")
    expect(on_phone.page.locator(".terrain .rough")).to_have_count(0)
