"""Warmachine at the web table."""

import math

import pytest
from playwright.sync_api import expect

import chargeline
from tests.web.player import seated

DUEL = """
game: warmachine
table: [24, 24]
models:
  - {id: knight, side: red, at: [12, 6], spd: 6, mat: 7, def: 13, arm: 15,
     weapons: [{id: sword, pow: 12}]}
  - {id: squire, side: red, at: [8, 7], spd: 6, mat: 5, def: 13, arm: 12,
     weapons: [{id: club, pow: 9}]}
  - {id: guard, side: blue, at: [12, 15], spd: 5, mat: 6, def: 13, arm: 16, boxes: 5,
     weapons: [{id: pike, pow: 10}]}
"""


@pytest.fixture
def player(browser, server):
    with seated(browser, server) as seat:
        yield seat


def test_a_unit_charge_is_built_from_nothing_and_resolved(player):
    player.press("New table", "Unit of 5", "Back to set-up", "Blue", "Model")
    for label, value in {"Name": "Sentry", "DEF": 12, "ARM": 14, "Boxes": 8}.items():
        player.type(label, value)
    player.pick("Measure to", "unit-1-1")
    player.type("Gap, inches", 7)
    mover, sentry = player.entry("unit-1-1")["at"], player.entry("solo-1")["at"]
    assert math.dist(mover, sentry) - 30 / 25.4 == pytest.approx(7, abs=1e-7)

    player.press("Referee")
    player.pick("Charger", "unit-1-1")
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
    player.press("unit-1-1")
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


def test_a_run_is_previewed_and_played_and_the_threat_map_is_drawn(player):
    player.open(DUEL)
    player.press("Plans", "Threats")
    expect(player.page.locator(".card")).to_contain_text("guard")
    threat = chargeline.loads(DUEL).threat("knight").threats[0].to_json()
    expect(player.page.locator(".card-head b")).to_have_text(f"{threat['approx']:.1%}")
    expect(player.panel).to_contain_text("chance to destroy knight")
    expect(player.page.locator("circle.safe").first).to_be_visible()
    assert player.page.locator("path.danger").get_attribute("d")

    player.press("Assassinate")
    player.pick("Target", "guard")
    expect(player.page.locator(".arrow.planned")).to_have_count(2)
    best = chargeline.loads(DUEL).plan(target="guard").plans[0]
    with player.playing():
        player.press("Play it")
    assert player.record == list(best.play)
    player.unfold("Add a note")
    player.field("Note, such as a dice server's reference").fill("dice.example #12")
    player.roll(1, 1)
    assert player.record[-1] == "roll attack 1 1 note dice.example #12"
    with player.playing():
        player.touch(player.page.get_by_role("button", name="Next in the plan"))
    assert f"charge {best.by[1]} guard" in player.record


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
    expect(player.page.locator(".card .cited")).to_contain_text(name)
    with player.playing():
        player.press("Charge this way")
    expect(player.log).to_contain_text(name)
    assert player.page.locator("main img").count() == 0
    assert b"&lt;img" in player.download("Picture (SVG)")
