"""Playing against chargeline, and by email."""

from playwright.sync_api import expect

import chargeline
from tests.web.positions import FIELD


def test_the_opponent_decides_rolls_and_says_why(on_phone):
    on_phone.open(FIELD)
    on_phone.press("Menu", "Opponent or email", "Against chargeline", "French", "Done")
    with on_phone.playing():
        on_phone.press("Charge this way")
    expect(on_phone.page.locator(".note.good")).to_contain_text("chargeline's move")
    on_phone.wait()
    expect(on_phone.prompt).to_be_in_viewport()
    said = on_phone.page.locator(".note.good p").all_inner_texts()
    assert len(set(said)) == len(said)
    game = chargeline.loads(FIELD).play(on_phone.record)
    assert "coalition" in game.resolve()["actors"]
    assert not game.awaiting or game.awaiting.side == "french"
    on_phone.press("Undo")
    assert on_phone.record == []


def test_an_exchange_by_email_holds_each_player_to_his_own_side(anyone):
    anyone.open(FIELD)
    anyone.press("Menu", "Opponent or email", "By email", "French", "Close", "Referee")
    anyone.choose("charge dragoons")
    anyone.ride("2011", "2012")
    expect(anyone.page.locator(".prompt")).to_contain_text("for Coalition to answer")
    expect(anyone.page.locator(".choice")).to_have_count(0)
    with anyone.page.expect_download() as coming:
        anyone.press("Save the file to send")
    assert coming.value.suggested_filename == f"bataille-{len(anyone.record)}-steps.yaml"
    sent = chargeline.loads(coming.value.path().read_bytes())

    overstepped = sent.play("pass square", "move 2012").dumps().encode()
    anyone.upload("Check a received file", "reply.yaml", overstepped)
    expect(anyone.dialog.locator(".trouble")).to_contain_text("move 2012")
    anyone.upload("Choose a file", "other.yaml", b"game: warmachine\nmodels: []\n")
    expect(anyone.dialog.locator(".trouble")).not_to_contain_text("move 2012")
    expect(anyone.dialog).not_to_contain_text("{")
    expect(anyone.button("Open it as another game")).to_be_visible()
    honest = sent.play("square recruits", "roll 6 6", "pass").dumps().encode()
    anyone.upload("Choose a file", "reply.yaml", honest)
    expect(anyone.dialog).to_contain_text("Steps added: 3.")
    expect(anyone.dialog.locator(".note:not(.good)")).to_have_count(0)
    anyone.press("Open it and play on")

    with anyone.playing():
        anyone.press("Roll for me")
    expect(anyone.button("Undo")).to_be_disabled()
    rolled = anyone.record
    since = next(i for i, step in enumerate(reversed(rolled), 1) if step.startswith("roll"))
    anyone.press(*["One step back"] * since)
    other = int(rolled[-since][-1]) % 6 + 1
    anyone.press(f"Rolled {other}")
    anyone.wait()
    expect(anyone.page.locator(".toast")).to_contain_text("cannot be taken back")
    assert anyone.record == rolled


def test_standing_orders_answer_for_a_unit(on_phone):
    on_phone.open(FIELD)
    on_phone.press("Referee")
    on_phone.pick("Piece", "recruits")
    on_phone.unfold("Standing orders")
    with on_phone.playing():
        on_phone.pick("Try for square", "3")
    on_phone.pick("Piece", "dragoons")
    on_phone.choose("charge dragoons")
    on_phone.ride("2011", "2012")
    assert on_phone.record[0] == "standing recruits square 3"
    assert on_phone.record[-1] == "square recruits"
