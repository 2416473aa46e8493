"""La Bataille at the web table."""

import re

from playwright.sync_api import expect

import chargeline
from tests.web.positions import FIELD, HUSSARS, LANCERS


def saved(player):
    return chargeline.loads(player.download("Save as a file")).resolve()


def test_a_charge_goes_through_a_square_attempt_rout_recall_and_melee(player):
    player.open(FIELD)
    player.press("Referee")
    player.choose("charge dragoons")
    player.ride("2011")
    # Riding on stops for the other side's answer, and goes on once it is given.
    player.ride("2012")
    expect(player.prompt).to_contain_text("Coalition: try for square?")
    player.press("Show the odds")
    player.pick("Odds against", "recruits")
    expect(player.page.locator(".choice b")).to_have_count(2)
    player.press("Show the odds")
    player.choose("pass")
    assert player.record[-1].startswith("move 2012")
    player.choose("square recruits")
    player.roll(6, 6)
    expect(player.piece("recruits").locator(".badge")).to_have_text("R")
    player.choose("pass")
    expect(player.prompt).to_contain_text("recall")
    player.roll(5)
    player.choose("pursue", "melee dragoons")
    player.roll(4, 4)

    answer = saved(player)
    (charge,) = answer["charges"]
    assert (charge["result"], charge["recalled"]) == ("broke", True)
    assert charge["melee"]["result"] is not None
    for rule in ("B3.5", "B4.1", "B4.2", "B8.6"):
        expect(player.log).to_contain_text(rule)
    expect(player.piece("dragoons").locator(".badge")).to_have_text("X")


def test_a_reaction_charge_is_played_by_touch(on_phone):
    on_phone.open(FIELD.partition("  - {id: recruits")[0] + HUSSARS)
    on_phone.press("Referee")
    on_phone.choose("charge dragoons")
    on_phone.ride("2011", "2012")
    expect(on_phone.prompt).to_contain_text("reaction charge?")
    on_phone.choose("react hussars")
    on_phone.roll(4, 5)
    on_phone.choose("move 2015", "move 2014")
    expect(on_phone.prompt).to_contain_text("French")
    on_phone.ride("2013")
    on_phone.choose("melee dragoons")
    on_phone.roll(5, 3)
    answer = saved(on_phone)
    assert answer["charges"][0]["result"] == "contact"
    assert answer["pieces"]["hussars"]["reacted"]
    expect(on_phone.log).to_contain_text("B6.5")


def test_a_turn_and_a_retreat_of_ones_own_are_tapped_out(player):
    player.open(FIELD.replace("active", "map: {size: [21, 16]}\nactive").replace("2015", "2114"))
    player.press("Referee")
    player.choose("charge dragoons")
    player.choose("pass")
    player.ride("2011")
    player.choose("move 2011/4")
    assert player.record[-1] == "move 2011/4"
    player.choose("pass", "square recruits")
    player.roll(6, 6)
    player.tap(player.at_hex("2115"))
    expect(player.page.locator(".trouble .rule")).to_have_text("B4.1")


def test_a_map_is_built_painted_and_labelled_as_the_players_own(player):
    held = []
    player.page.route("**/api/grid", lambda call: held.append(call), times=1)
    with player.page.expect_request("**/api/grid"):
        player.press("New map")
    expect(player.button("Cavalry")).to_have_count(0)
    held[0].continue_()
    player.press("Cavalry")
    player.type("Hex", "2022")
    player.press("Back to set-up", "Coalition", "Infantry")
    player.drag(player.at_piece("infantry-1"), player.at_hex("2018"))
    player.pick("Formation", "line")
    expect(player.field("Facing")).to_have_value("7")
    player.type("Hexes long", 2)
    player.press("Turn left")
    line = player.entry("infantry-1")
    assert (line["at"], line["facing"]) == (["2018", "1919"], 5)

    player.press("Back to set-up", "Woods")
    player.drag(player.at_hex("1819"), player.at_hex("1821"))
    player.tap(player.at_hex("1820"))
    player.press("Stream")
    (ax, ay), (bx, by) = player.at_hex("2019"), player.at_hex("2020")
    player.tap(((ax + bx) / 2, (ay + by) / 2))
    ground = player.table["position"]["map"]
    assert ground["hexes"] == {"woods": ["1819", "1821"]}
    assert sorted(*ground["hexsides"]["stream"]) == ["2019", "2020"]

    player.unfold("Map and hex labels")
    player.pick("Letters for", "columns")
    expect(player.page.locator('[data-hex="T18"]')).to_have_count(1)
    assert player.entry("cavalry-1")["at"] == ["T22"]
    player.press("Can I?")
    player.pick("Charger", "cavalry-1")
    expect(player.page.locator(".card.yes")).to_have_count(1)
    expect(player.page.locator(".card .headline")).to_be_visible()


def test_two_new_counters_have_odds_and_a_missing_value_is_one_tap_away(player):
    player.press("New map", "Cavalry", "Back to set-up", "Coalition", "Infantry", "Can I?")
    player.pick("Charger", "cavalry-1")
    expect(player.page.locator(".card .headline")).to_be_visible()
    player.press("Set up")
    player.tap(player.at_piece("infantry-1"))
    player.type("Morale", "")
    player.press("Can I?")
    player.pick("Charger", "cavalry-1")
    player.press("Edit infantry-1")
    expect(player.field("Morale")).to_have_value("")


def test_a_printed_chart_is_typed_in_and_used(player):
    player.open(FIELD.replace("nation: austrian", "nation: ruritanian"))
    expect(player.page.locator(".card .trouble")).to_contain_text("square.rows.ruritanian")
    player.press("Set up", "Back to set-up")
    player.unfold("Charts")
    player.press("Type in a printed chart")
    player.type("Another nation", "Ruritanian")
    for distance, rolls in {4: "55 64", 3: "4256", 2: "２６ ４６", 1: "22/52"}.items():
        player.type(f"Square from Column at {distance}", rolls)
    player.press("Close", "Can I?")
    player.pick("Charger", "dragoons")
    rows = {"4": [55, 64], "3": [42, 56], "2": [26, 46], "1": [22, 52]}
    chart = {"extends": "austerlitz", "square": {"rows": {"ruritanian": {"column": rows}}}}
    assert player.table["position"]["chart"] == chart
    expect(player.page.locator(".card .headline")).to_be_visible()


def test_the_first_charge_names_the_others_so_that_they_may_follow(anyone):
    anyone.open(FIELD + LANCERS)
    with anyone.playing():
        anyone.press("Declare only")
    assert anyone.record[:2] == ["declare dragoons lancers", "charge dragoons"]
    anyone.press("Undo", "Can I?")
    anyone.unfold("Named to charge")
    anyone.press("lancers")
    with anyone.playing():
        anyone.press("Declare only")
    assert anyone.record[0] == "declare dragoons"


def test_a_turn_is_played_through_its_phases(anyone):
    anyone.open(
        FIELD.replace("at: 2015", "at: 2012, order: disordered").replace(
            "active: french", "active: coalition"
        )
    )
    anyone.press("Referee")
    anyone.choose("next")
    expect(anyone.page.locator('.phases [aria-current="step"]')).to_have_text("Move")
    anyone.pick("Piece", "recruits")
    expect(anyone.page.locator(".shade.next")).to_have_attribute("d", re.compile("(Z.*){6}"))
    anyone.choose("march recruits 2012/2")
    anyone.ride("2011")
    while anyone.page.locator('[data-step="pass"]').count():
        anyone.choose("pass")
    anyone.choose("next", "fire recruits dragoons")
    expect(anyone.prompt).to_contain_text("recruits")
    anyone.roll(1, 1)
    anyone.choose("next", "next", "rally recruits")
    anyone.roll(6, 6)
    anyone.choose("next")
    expect(anyone.page.locator(".track")).to_contain_text("French")
    recruits = saved(anyone)["pieces"]["recruits"]
    assert (recruits["at"], recruits["order"]) == (["2011"], "good")


def test_a_stack_opens_and_a_leader_joins_the_unit_last_selected(anyone):
    anyone.open(FIELD + LANCERS.replace("2210", "2010").replace("lancers", "lancers, name: IR 23"))
    anyone.press("Set up", "Back to set-up", "Leader", "Back to set-up")
    anyone.tap(anyone.at_hex("2010"))
    stack = anyone.page.locator(".chooser .item")
    expect(stack).to_have_count(3)
    anyone.touch(stack.last)
    expect(anyone.field("Cavalry bonus")).to_have_value("2")
    anyone.tap(anyone.at_hex("2010"))
    anyone.touch(stack.nth(1))
    anyone.press("Put it on top of dragoons", "Duplicate")
    names = [unit.get("name", unit["id"]) for unit in anyone.table["position"]["units"]]
    assert names == ["IR 23", "dragoons", "recruits", "IR 24"]


def test_the_retreat_on_offer_is_in_sight(on_phone):
    steps = "play: [charge dragoons, move 2011, square recruits, roll square 6 6]\n"
    on_phone.open(FIELD + steps)
    on_phone.wait()
    board = on_phone.page.locator(".surface").bounding_box()
    head = on_phone.page.locator(".arrow.barred .arrowhead").bounding_box()
    assert board["y"] < head["y"] < board["y"] + board["height"] - head["height"]


def test_an_opportunity_charge_has_its_odds(on_phone):
    on_phone.example("opportunity-charge")
    on_phone.press("One step on")
    expect(on_phone.prompt).to_contain_text("opportunity charge?")
    on_phone.press("Show the odds")
    expect(on_phone.field("Odds against")).not_to_have_value("")
    expect(on_phone.page.locator(".choice b")).to_have_count(2)


def test_the_plan_for_the_phase_is_followed_charge_by_charge(on_phone):
    on_phone.open(FIELD + LANCERS)
    on_phone.press("Plans", "Whole phase")
    on_phone.wait()
    first = chargeline.loads(FIELD + LANCERS).plan().plans[0]
    expect(on_phone.card.locator(".card-head b")).to_have_text(f"{first.approx:.1%}")
    with on_phone.playing():
        on_phone.press("Play it")
    assert on_phone.record[:2] == ["declare dragoons lancers", f"charge {first.by[0]}"]
    expect(on_phone.plan).to_contain_text("recruits")


def test_every_hex_that_draws_an_opportunity_charge_is_shaded(anyone):
    field = FIELD.replace("active: french", "active: coalition\nphase: movement")
    anyone.open(field)
    anyone.press("Plans", "Threats")
    anyone.pick("Who is threatened", "recruits")
    risky = chargeline.loads(field).threat("recruits").to_json()["opportunity"]
    assert len(risky) >= 7
    shaded = re.compile(f"^([^Z]*Z){{{len(risky)}}}$")
    expect(anyone.page.locator(".shade.watched")).to_have_attribute("d", shaded)


def test_a_suggested_opportunity_order_is_given_with_a_tap(anyone):
    anyone.open(FIELD)
    anyone.press("Plans", "Threats")
    (order,) = chargeline.loads(FIELD).threat("dragoons").to_json()["opportunity-orders"]
    anyone.unfold("Opportunity charge")
    anyone.choose(order["step"])
    assert anyone.record == [order["step"]]


def test_a_plan_goes_on_to_its_melee(player):
    player.open(FIELD)
    expect(player.page.locator(".legend")).to_contain_text("movement points")
    with player.playing():
        player.press("Charge this way")
    for _ in range(20):
        player.wait()
        awaiting = chargeline.loads(FIELD).play(player.record).awaiting
        if awaiting and awaiting.dice:
            player.roll(*[1] * awaiting.dice)
        elif awaiting and awaiting.side == "coalition":
            player.choose("pass")
        else:
            with player.playing():
                player.touch(player.plan.locator(".primary"))
        if player.record[-1].startswith("melee"):
            break
    assert player.record[-1] == "melee dragoons"


def test_a_led_stack_plans_and_plays_a_joint_charge(on_phone):
    leader = "leaders: [{id: murat, side: french, at: 2010, cavalry: 3, morale: 3, melee: 3}]\n"
    on_phone.open(FIELD.replace("at: 2015", "at: 2012") + LANCERS.replace("2210", "2010") + leader)
    on_phone.press("Plans")
    on_phone.pick("Charger", "dragoons")
    on_phone.pick("Leader", "murat")
    on_phone.press("lancers")
    expect(on_phone.card.locator(".name")).to_contain_text("dragoons, lancers")
    on_phone.wait()
    chance = on_phone.card.locator(".card-head b").inner_text()
    with on_phone.playing():
        on_phone.press("Play it")
    assert "charge dragoons lancers with murat" in on_phone.record
    expect(on_phone.plan.locator("strong")).to_have_text(chance)


def test_a_squares_fire_is_aimed_at_the_cavalry(player):
    steps = "play: [charge dragoons, move 2011, target recruits, move 2012]\n"
    player.open(FIELD.replace("at: 2015", "at: 2013, formation: square") + steps)
    player.press("Referee")
    expect(player.prompt).to_contain_text("recruits → dragoons")
    expect(player.page.locator(".needs")).to_contain_text("11–")
