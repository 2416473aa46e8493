"""Autosave, links, files and imports."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import chargeline
from chargeline import service
from tests.web.player import Player, seated
from tests.web.serving import serving

HERE = Path(__file__).parent
VERSION_1 = json.loads((HERE / "version-1.json").read_text("utf-8"))
GAME = """\
# 水曜日の対戦
game: warmachine
models:
  - {id: knight, name: 騎士, side: red, at: [12, 6], spd: 6, mat: 7,
     weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [12, 15], def: 13, arm: 16}   # on the hill
play:
  - charge knight guard
"""
DEAF = """for (const type of ["storage", "visibilitychange"])
  addEventListener(type, (event) => event.stopImmediatePropagation(), true)"""
FILL_THE_STORE = """() => {
  for (let size = 1 << 22; size; size >>= 1)
    try { localStorage.setItem(size, "x".repeat(size)); } catch {}
}"""


def test_a_reload_loses_nothing(player):
    player.open(GAME)
    player.choose("move direct", "attack knight guard sword")
    player.press("One step back", "Dark theme", "日本語")
    before = player.table
    player.page.reload()
    expect(player.page.locator(".stepper")).to_contain_text("2 / 3")
    expect(player.prompt).to_contain_text("次の行動を選択")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert player.table == before
    player.press("元に戻す", "元に戻す")
    player.page.reload()
    assert player.record == ["charge knight guard"]
    player.press("やり直す", "やり直す")
    assert player.record == before["play"]


def test_a_tab_that_missed_anothers_change_overwrites_nothing(player, page_server):
    # A frozen tab hears no event.
    player.page.add_init_script(DEAF)
    player.page.reload()
    player.open(GAME)
    other = Player(player.page.context.new_page(), phone=False)
    other.page.goto(page_server)
    other.choose("move direct")
    player.page.bring_to_front()
    player.press("Other steps")
    with player.playing():
        player.type("Step", "move direct 7")
    expect(player.page.locator(".toast")).to_contain_text("Another tab")
    assert (player.record[-1], other.record[-1]) == ("move direct 7", "move direct")


def test_two_tabs_follow_one_table_and_keep_two_apart(player, page_server):
    player.open(GAME)
    other = Player(player.page.context.new_page(), phone=False)
    other.page.goto(page_server)
    other.choose("move direct")
    player.page.bring_to_front()
    expect(player.prompt).to_contain_text("choose what to do")
    player.choose("attack knight guard sword")
    other.page.bring_to_front()
    expect(other.prompt).to_contain_text("roll")

    other.press("Start", "New table", "Warjack")
    player.page.bring_to_front()
    player.roll(3, 4)
    player.page.reload()
    expect(player.log).to_contain_text("3 4")
    other.page.bring_to_front()
    other.page.reload()
    expect(other.piece("warjack-1")).to_be_visible()
    assert other.errors == []


def test_every_table_is_kept_until_it_is_deleted_and_that_can_be_undone(on_phone, page_server):
    on_phone.page.goto(page_server + VERSION_1["link"])
    expect(on_phone.log).to_contain_text("騎士")
    for number in range(4):
        on_phone.open(f"title: Look {number}\n{GAME}")
    on_phone.press("Start")
    on_phone.page.reload()
    titles = on_phone.page.locator(".recent strong")
    expect(titles).to_have_text(["Look 3", "Look 2", "Look 1", "Look 0", "Shared"])
    on_phone.press("Delete “Look 3”", "Undo", "Delete “Look 3”", "Delete “Look 2”")
    on_phone.page.reload()
    on_phone.unfold("Bin")
    on_phone.press("Restore “Look 2”", "Empty the bin", "Delete")
    on_phone.page.reload()
    expect(titles).to_have_text(["Look 2", "Look 1", "Look 0", "Shared"])
    expect(on_phone.page.locator("summary", has_text="Bin")).to_have_count(0)


def test_a_backup_carries_everything_to_another_browser(browser, page_server):
    with seated(browser, page_server, storage_state=version_1(page_server)) as player:
        expect(player.page.locator(".underlay")).to_have_count(1)
        backup = player.download("Back up everything")
    with seated(browser, page_server, phone=True) as player:
        player.open(GAME)
        player.press("Start")
        for _ in range(2):
            player.upload("Open a file", "backup.json", backup)
        expect(player.page.locator(".toast")).to_contain_text("Tables: 0.")
        expect(player.page.locator(".recent")).to_have_count(3)
        player.press("Boost or buy?", "Slayer", "Start")
        player.touch(player.page.locator(".recent strong", has_text="Saved"))
        expect(player.page.locator(".underlay")).to_have_count(1)


def test_the_browser_is_asked_to_keep_the_data_once_there_is_work_to_keep(player):
    player.page.evaluate("() => { navigator.storage.persist = async () => true; }")
    expect(player.page.locator("main")).to_contain_text("The browser may clear this site")
    player.press("New table", "Model", "Start")
    expect(player.page.locator("main")).to_contain_text("Kept until you delete it")


def test_back_closes_a_dialog_and_then_leaves_the_table(on_phone):
    on_phone.open(GAME)
    on_phone.press("Menu")
    on_phone.page.go_back()
    expect(on_phone.dialog).to_have_count(0)
    expect(on_phone.prompt).to_be_visible()
    on_phone.page.go_back()
    expect(on_phone.page.locator(".recent")).to_have_count(1)


def test_a_full_store_is_reported_until_an_old_table_makes_room(player):
    player.open("# Old" + "." * 20_000 + f"\ntitle: Old\n{GAME}")
    player.press("Start", "New table")
    player.page.evaluate(FILL_THE_STORE)
    player.press("Unit of 5")
    expect(player.page.locator(".notice")).to_contain_text("could not autosave")
    player.press("Start", "Delete “Old”")
    player.unfold("Bin")
    player.press("Empty the bin", "Delete")
    expect(player.page.locator(".notice")).to_have_count(0)
    player.page.reload()
    assert len(player.table["position"]["models"]) == 5


def test_a_stopped_server_loses_nothing(browser, tmp_path):
    file = tmp_path / "wednesday.yaml"
    file.write_text(GAME, "utf-8")
    with serving(str(file)) as first, seated(browser, first.url) as player:
        player.choose("move direct")
        first.process.terminate()
        first.process.wait()
        player.press("Set up")
        player.drag(player.at_piece("guard"), player.at_inches(12, 14))
        expect(player.page.locator(".notice")).to_contain_text("not answering")
        rescued = chargeline.loads(player.download("Save as a file"))
        assert rescued.record == ("charge knight guard", "move direct")

        with serving(str(file), port=first.url.rstrip("/").rpartition(":")[2]):
            player.press("Try again")
            expect(player.page.locator(".notice")).to_have_count(0)
            # The file that is served again does not replace the work done on it.
            player.page.reload()
            player.press("Referee")
            expect(player.prompt).to_contain_text("choose what to do")
            assert player.record == list(rescued.record)
            player.errors[:] = [error for error in player.errors if "net::ERR_" not in error]


def test_a_link_holds_the_table(browser, page_server, player):
    player.open(GAME)
    player.choose("move direct")
    player.press("Menu")
    player.touch(player.button("Share a link", player.dialog))
    link = player.field("Link").input_value()
    with seated(browser, link, phone=True) as friend:
        expect(friend.prompt).to_contain_text("choose what to do")
        assert (friend.table["position"], friend.record) == (
            player.table["position"],
            player.record,
        )
        friend.page.goto(link[:-30])
        expect(friend.page.locator(".toast")).to_contain_text("damaged")
        assert friend.record == player.record
        friend.press("Start", "New map")
        friend.press("Menu", "Paste or import")
        friend.page.locator("textarea").fill(
            link.replace(page_server, "https://club.example/table/")
        )
        friend.press("Import it")
        expect(friend.prompt).to_contain_text("choose what to do")


def version_1(page_server):
    stored = [
        {"name": key, "value": json.dumps(value)} for key, value in VERSION_1["storage"].items()
    ]
    return {"origins": [{"origin": page_server.rstrip("/"), "localStorage": stored}]}


def test_version_1_of_saved_data_and_links_still_opens(browser, page_server):
    with seated(browser, page_server, storage_state=version_1(page_server)) as player:
        expect(player.prompt).to_contain_text("try for square?")
        player.page.reload()
        player.choose("pass")
        assert "move 2011" in player.record
        expect(player.page.locator(".underlay")).to_have_count(1)
        player.page.goto(page_server + VERSION_1["link"])
        expect(player.log).to_contain_text("騎士")
        player.press("Start")
        expect(player.page.locator(".recent strong")).to_have_text(["Shared", "Saved", "Earlier"])
        player.press("Boost or buy?", "Slayer")
        expect(player.field("POW")).to_have_value("19")


def test_a_file_keeps_its_comments(player):
    player.upload("Open a file", "wednesday.yaml", GAME.encode("cp932"))
    player.choose("move direct")
    sent = player.download("Save as a file").decode()
    assert sent == GAME + "  - move direct\n"
    assert player.download("Picture (PNG)").startswith(b"\x89PNG")

    player.press("Set up")
    player.tap(player.at_piece("guard"))
    player.type("Name", "Sentry")
    expect(player.page.locator(".heading h2")).to_have_text("Sentry")
    edited = player.download("Save as a file").decode()
    expect(player.page.locator(".toast")).to_contain_text("comments at the top")
    assert edited.startswith("# 水曜日の対戦\n# on the hill\n")
    assert service.answer("read", {"scenario": edited})["scenario"]["models"][1]["name"] == "Sentry"


def test_a_bad_file_is_explained_and_changes_nothing(player):
    player.open(GAME)
    before = player.table
    player.drop("bad.yaml", GAME.replace("spd: 6", "sped: 6").encode())
    expect(player.dialog).to_contain_text("Line 4:")
    expect(player.dialog).to_contain_text("spd")
    assert player.table == before


def test_two_fingers_pinch_and_pan(on_phone):
    on_phone.open(GAME)
    before = on_phone.table
    (x, y), (_, top) = on_phone.at_piece("knight"), on_phone.at_piece("guard")
    fingers = on_phone.page.context.new_cdp_session(on_phone.page)
    for kind, spread in [("touchStart", 30), ("touchMove", 45), ("touchMove", 60)]:
        points = [{"x": x, "y": y, "id": 0}, {"x": x + spread, "y": y, "id": 1}]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        on_phone.settle()
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    apart = on_phone.at_piece("knight")[1] - on_phone.at_piece("guard")[1]
    assert apart == pytest.approx(2 * (y - top), rel=0.02)
    assert on_phone.table == before


def test_on_a_phone_a_notice_hides_neither_the_board_nor_the_panel(on_phone):
    on_phone.open(GAME)
    on_phone.choose("move direct")
    on_phone.open(f"title: Another\n{GAME}")
    notice, side = (on_phone.page.locator(one).bounding_box() for one in (".toast p", ".side"))
    assert notice["y"] >= side["y"] + side["height"] - 0.5
    expect(on_phone.page.locator(".toast p")).to_be_in_viewport(ratio=0.99)
