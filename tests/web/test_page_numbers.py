"""A number on the page is the number of the button beside it, and a stale one is dimmed."""

import json
import random

import pytest
from playwright.sync_api import expect

import chargeline
from tests.effort import scaled
from tests.web.positions import DUEL, FIELD, TWO_WEAPONS, UNIT, random_map, random_table


def shown(odds):
    return {0: "0%", 1: "100%"}.get(odds.value) or f"{odds.approx:.1%}"


def worth_as_played(player, position, target):
    """The odds of what the page has played, with the rest of the route that it has waiting."""
    game = chargeline.loads(position).play(player.record)
    waiting = player.place["waiting"]
    if not waiting:
        return shown(game.odds(target=target))
    moves = [step.partition(" by ")[0] for step in waiting["steps"] if "target" not in step]
    return shown(game.odds(target=target, route=" ".join(moves).replace("move ", "")))


@pytest.mark.parametrize("make", [random_table, random_map])
def test_every_cards_number_is_the_odds_of_what_its_button_plays(player, make):
    checked = 0
    for seed in range(scaled(3)):
        position = make(random.Random(seed))
        player.open(json.dumps(position))
        player.wait()
        cards = player.page.locator(".card.yes")
        for target in cards.evaluate_all("(all) => all.map((card) => card.dataset.target)"):
            player.touch(player.page.locator(f'[data-target="{target}"] .card-head'))
            number = player.card.locator(".headline strong").inner_text()
            expect(player.card.locator(".card-head b")).to_have_text(number)
            with player.playing():
                player.touch(player.card.locator(".primary"))
            assert worth_as_played(player, position, target) == number, (seed, target)
            expect(player.plan.locator("strong")).to_have_text(number)
            player.press("Undo", "Can I?")
            checked += 1
    assert checked >= 4


@pytest.mark.parametrize(("position", "target"), [(TWO_WEAPONS, "guard"), (FIELD, "recruits")])
def test_charging_this_way_keeps_the_cards_odds(anyone, position, target):
    anyone.open(position)
    number = anyone.card.locator(".headline strong").inner_text()
    with anyone.playing():
        anyone.press("Charge this way")
    assert worth_as_played(anyone, position, target) == number


def test_a_plan_places_the_troopers_as_its_number_assumes(on_phone):
    on_phone.open(UNIT)
    number = on_phone.card.locator(".headline strong").inner_text()
    with on_phone.playing():
        on_phone.press("Declare only")
    expect(on_phone.plan.locator("strong")).to_have_text(number)
    with on_phone.playing():
        on_phone.touch(on_phone.plan.locator(".primary"))
    assert sum(step.startswith("place ") for step in on_phone.record) == 2
    assert worth_as_played(on_phone, UNIT, "guard") == number


def test_a_plan_follows_the_dice_and_ends_when_the_record_leaves_it(anyone):
    anyone.open(DUEL)
    anyone.press("Plans", "Assassinate")
    anyone.pick("Target", "guard")
    anyone.wait()
    number = anyone.card.locator(".card-head b").inner_text()
    with anyone.playing():
        anyone.press("Play it")
    expect(anyone.plan.locator("strong")).to_have_text(number)
    second = chargeline.loads(DUEL).plan(target="guard").plans[0].by[1]
    while not any(second in step for step in anyone.record):
        anyone.wait()
        game = chargeline.loads(DUEL).play(anyone.record)
        best = game.plan(target="guard").plans[0]
        expect(anyone.plan.locator("strong")).to_have_text(shown(best))
        if game.awaiting and game.awaiting.kind == "roll":
            anyone.roll(*[1] * game.awaiting.dice)
        else:
            with anyone.playing():
                anyone.touch(anyone.plan.locator(".primary"))
    assert "roll attack 1 1" in anyone.record

    while anyone.record:
        anyone.press("Undo")
    anyone.page.reload()
    anyone.pick("Piece", "squire")
    anyone.choose("charge squire guard")
    anyone.press("Show the odds")
    alone = chargeline.loads(DUEL).odds(by="squire", target="guard")
    expect(anyone.page.locator(".headline strong")).to_have_text(shown(alone))
    expect(anyone.plan).to_have_count(0)


def test_a_plan_can_be_dropped(player):
    player.open(DUEL)
    with player.playing():
        player.press("Declare only")
    player.press("Drop the plan")
    expect(player.plan).to_have_count(0)


def test_quick_odds_dim_at_the_first_key_and_typing_replaces_the_old_value(anyone):
    anyone.press("Boost or buy?")
    anyone.wait()
    held = []
    anyone.page.route("**/api/quick", lambda call: held.append(call))
    anyone.touch(anyone.field("Boxes"))
    anyone.page.keyboard.type("30")
    expect(anyone.field("Boxes")).to_have_value("30")
    expect(anyone.page.locator(".answer")).to_have_attribute("aria-busy", "true")
    expect(anyone.button("Open on the board")).to_be_disabled()
    assert held[-1].request.post_data_json["boxes"] in (3, 30)
    anyone.page.unroute_all(behavior="ignoreErrors")


def test_lanes_and_verdicts_dim_while_the_referee_is_not_answering(anyone):
    anyone.open(DUEL)
    anyone.wait()
    anyone.page.route("**/api/*", lambda call: call.abort())
    anyone.drag(anyone.at_piece("knight"), anyone.at_inches(12, 4))
    expect(anyone.page.locator(".lanes")).to_have_attribute("aria-busy", "true")
    expect(anyone.page.locator("[aria-busy=true] .card")).to_have_count(1)
    expect(anyone.page.locator(".tag.odds, .headline")).to_have_count(0)
    anyone.errors[:] = [error for error in anyone.errors if "net::ERR_" not in error]


def test_drawing_sends_no_request(player):
    player.open(DUEL)
    player.wait()
    player.page.wait_for_load_state("networkidle")
    calls = []
    player.page.on("request", lambda call: calls.append(call.url))
    player.press("Zoom in", "Dark theme")
    player.drag(player.at_inches(16, 10), player.at_inches(17, 12))
    assert calls == []


def test_a_cards_sentence_is_about_the_move_that_its_button_plays(anyone):
    position = json.dumps(random_table(random.Random(1)))
    anyone.open(position)
    anyone.wait()
    sentences = anyone.card.locator(".cited > p").all_inner_texts()
    with anyone.playing():
        anyone.press("Charge this way")
    moved = anyone.log.locator("li", has=anyone.page.locator('.entry[title^="move"]'))
    assert sentences
    expect(moved.locator(".cited > p")).to_have_text(sentences)


def test_a_new_plan_is_shown_as_on_its_way_after_one_that_was_over(player):
    player.open(DUEL)
    with player.playing():
        player.press("Charge this way")
    player.choose("attack knight guard sword")
    player.roll(1, 1)
    player.choose("end")
    expect(player.plan).to_have_count(0)
    player.press("Can I?")
    player.pick("Charger", "squire")
    player.wait()
    player.page.route("**/api/advice", lambda call: None)
    player.press("Declare only")
    expect(player.plan.locator("[aria-busy=true]")).to_have_count(1)
