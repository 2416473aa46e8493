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
SAMPLES = HERE.parent / "files" / "samples"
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
FILL_THE_STORE = """() => {
  for (let size = 1 << 22; size; size >>= 1)
    try { localStorage.setItem(size, "x".repeat(size)); } catch {}
}"""


@pytest.fixture
def player(browser, server):
    with seated(browser, server) as seat:
        yield seat


def test_a_reload_loses_nothing(player):
    player.open(GAME)
    player.choose("move direct", "attack knight guard sword")
    player.press("Set up")
    player.tap(player.at_piece("guard"))
    player.type("ARM", 19)
    player.press("Referee", "One step back", "Dark theme", "日本語")
    before = player.table
    player.page.reload()
    expect(player.page.locator(".stepper")).to_contain_text("2 / 3")
    expect(player.prompt).to_contain_text("アタックを選択")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert player.table == before
    assert player.entry("guard")["arm"] == 19
    player.press("元に戻す", "元に戻す")
    player.page.reload()
    assert (player.entry("guard")["arm"], player.record[-1]) == (16, "move direct")
    player.press("やり直す", "やり直す")
    assert (player.entry("guard")["arm"], player.record) == (19, before["play"])


def test_two_tabs_follow_one_table_and_keep_two_apart(player, server):
    player.open(GAME)
    other = Player(player.page.context.new_page(), phone=False)
    other.page.goto(server)
    other.choose("move direct")
    player.page.bring_to_front()
    expect(player.prompt).to_contain_text("choose an attack")
    player.choose("attack knight guard sword")
    other.page.bring_to_front()
    expect(other.prompt).to_contain_text("roll")

    other.press("Start", "New table", "Warjack")
    player.page.bring_to_front()
    player.roll(3, 4)
    player.page.reload()
    expect(player.log).to_contain_text("Attack roll: 3 4")
    other.page.bring_to_front()
    other.page.reload()
    expect(other.piece("warjack-1")).to_be_visible()
    assert other.errors == []


def test_work_is_kept_until_the_player_deletes_it(player, server):
    player.open(GAME)
    player.choose("move direct")
    player.page.goto(server + VERSION_1["link"])
    expect(player.page.locator(".toast")).to_contain_text("kept on the start screen")
    for number in range(5):
        player.paste(f"title: Look {number}\n{GAME}".replace("[12, 6]", f"[{number + 8}, 6]"))
        expect(player.page.locator(".title")).to_have_text(f"Look {number}")
    player.press("Start")
    player.page.reload()
    titles = player.page.locator(".recent strong")
    expect(titles).to_have_text(["Look 4", "Look 3", "Look 2", "Look 1", "Warmachine table"])
    player.touch(titles.last)
    assert player.record == ["charge knight guard", "move direct"]
    player.press("Start", "Delete “Warmachine table”", "Delete")
    player.page.reload()
    expect(titles).to_have_text(["Look 4", "Look 3", "Look 2"])


def test_a_full_store_is_reported_until_an_old_table_makes_room(player):
    player.open("# Old" + "." * 20_000 + f"\ntitle: Old\n{GAME}")
    player.press("Start", "New table")
    player.page.evaluate(FILL_THE_STORE)
    player.press("Unit of 5")
    expect(player.page.locator(".notice")).to_contain_text("could not autosave")
    player.press("Start", "Delete “Old”")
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
        assert rescued.resolve()["pieces"]["guard"]["at"] == pytest.approx([12, 14], abs=0.05)

        with serving(str(file), port=first.url.rstrip("/").rpartition(":")[2]):
            player.press("Try again")
            expect(player.page.locator(".notice")).to_have_count(0)
            # The file that is served again does not replace the work done on it.
            player.page.reload()
            player.press("Referee")
            expect(player.prompt).to_contain_text("choose an attack")
            assert player.record == list(rescued.record)
            player.errors[:] = [error for error in player.errors if "net::ERR_" not in error]


def test_a_link_holds_the_table(browser, server, player):
    player.open(GAME)
    player.choose("move direct")
    player.press("Menu")
    player.touch(player.button("Share a link", player.dialog))
    link = player.field("Link").input_value()
    with seated(browser, link) as friend:
        expect(friend.prompt).to_contain_text("choose an attack")
        assert (friend.table["position"], friend.record) == (
            player.table["position"],
            player.record,
        )
        friend.page.goto(link[:-30])
        expect(friend.page.locator(".toast")).to_contain_text("damaged")
        assert friend.record == player.record
        friend.press("Start", "New map")
        friend.paste(link.replace(server, "https://club.example/table/"))
        expect(friend.prompt).to_contain_text("choose an attack")


def test_version_1_of_saved_data_and_links_still_opens(browser, server):
    stored = [
        {"name": key, "value": json.dumps(value)} for key, value in VERSION_1["storage"].items()
    ]
    state = {"origins": [{"origin": server.rstrip("/"), "localStorage": stored}]}
    with seated(browser, server, storage_state=state) as player:
        expect(player.prompt).to_contain_text("try for square?")
        expect(player.page.locator(".underlay")).to_have_count(1)
        player.page.goto(server + VERSION_1["link"])
        expect(player.log).to_contain_text("騎士")
        player.press("Start")
        expect(player.page.locator(".recent strong")).to_have_text(["Shared", "Saved", "Earlier"])
        player.press("Boost or buy?", "Slayer")
        expect(player.field("POW")).to_have_value("19")


def test_a_file_keeps_its_comments_and_a_reply_is_checked(player):
    player.upload("Open a file", "wednesday.yaml", GAME.encode("cp932"))
    player.choose("move direct")
    sent = player.download("Save as a file").decode()
    assert sent == GAME + "  - move direct\n"
    assert player.download("Picture (PNG)").startswith(b"\x89PNG")

    reply = sent + "  - attack knight guard sword\n"
    player.press("Menu", "Check a received file")
    player.upload("Choose a file", "reply.yaml", reply.replace("def: 13", "def: 9").encode())
    expect(player.dialog.locator(".trouble")).to_be_visible()
    player.upload("Choose a file", "reply.yaml", reply.encode())
    expect(player.dialog).to_contain_text("Steps added: 1.")
    player.press("Open it and play on")
    expect(player.prompt).to_contain_text("roll")

    player.press("Set up")
    player.tap(player.at_piece("guard"))
    player.type("ARM", 19)
    edited = player.download("Save as a file").decode()
    expect(player.page.locator(".toast")).to_contain_text("comments at the top")
    assert edited.startswith("# 水曜日の対戦\n# on the hill\n")
    assert service.answer("read", {"scenario": edited})["scenario"]["models"][1]["arm"] == 19


def test_a_bad_file_is_explained_and_changes_nothing(player):
    player.open(GAME)
    before = player.table
    player.drop("bad.yaml", GAME.replace("spd: 6", "rules: [pathfindr]").encode())
    expect(player.dialog).to_contain_text("Line 4:")
    expect(player.dialog).to_contain_text("pathfinder")
    assert player.table == before


def test_an_army_is_imported_by_drop_and_paste(player):
    player.drop("army.json", (SAMPLES / "wardice.json").read_bytes())
    player.press("Import it")
    expect(player.dialog).to_contain_text("Profiles imported")
    player.press("Done")
    player.paste((SAMPLES / "army.txt").read_text("utf-8"))
    player.press("Import it")
    expect(player.dialog.locator(".notes")).to_contain_text("Stranger")
    player.press("Done", "Blue")
    deployed = player.page.locator(".surface .piece").count()
    assert deployed >= 6
    player.unfold("Profiles and imports")
    player.touch(player.page.locator(".item-row .item", has_text="Pikemen"))
    expect(player.page.locator(".piece.side-1")).to_have_count(3)
    expect(player.field("POW")).to_have_value("12")
    player.unfold("ID, profile and reserve")
    player.press("Send to reserve", "Back to set-up")
    expect(player.page.locator(".piece.side-1")).to_have_count(2)
    player.unfold("In reserve")
    player.touch(player.page.locator("details", has_text="In reserve").locator(".item").last)
    expect(player.page.locator(".piece.side-1")).to_have_count(3)
    chargeline.loads(player.download("Save as a file"))


def test_an_order_of_battle_comes_from_cells_and_goes_back_to_a_spreadsheet(player):
    cells = (
        "名前\t陣営\t兵科\tHEX\t向き\t戦力\n"
        "=胸甲騎兵\tfrench\t騎兵\t510\t6\t8\n"
        "歩兵連隊\tcoalition\t歩兵\t514\t12\t6\n"
    )
    player.paste(cells)
    player.press("Import it", "Done")
    expect(player.page.locator(".counter .strength")).to_have_text(["8", "6"])
    assert "'=胸甲騎兵" in player.download("Units (CSV)").decode()
    workbook = player.download("Units (xlsx)")
    player.press("Start")
    player.drop("next-turn.xlsx", workbook)
    player.press("Import it", "Done")
    assert [unit["at"] for unit in player.table["position"]["units"]] == [["0510"], ["0514"]]

    player.drop("mine.yaml", b"extends: austerlitz\nrecall: {rows: {french: 4}}\n")
    player.press("Import it", "Done")
    assert player.table["position"]["chart"]["recall"] == {"rows": {"french": 4}}


def test_a_picture_is_laid_underneath_and_scaled_by_two_points(player):
    player.open(GAME)
    player.press("Set up")
    player.unfold("Picture underneath")
    player.upload("Choose a picture", "table.png", player.page.screenshot(), "image/png")
    player.press("Scale by two points")
    picture = player.page.locator(".underlay")
    width = picture.bounding_box()["width"]
    player.tap(player.at_inches(10, 10))
    player.tap(player.at_inches(14, 10))
    player.type("Inches between them", 6)
    assert picture.bounding_box()["width"] == pytest.approx(width * 1.5, rel=0.01)
    player.press("Start", "New map")
    expect(picture).to_have_count(0)
    player.press("Start")
    player.touch(player.page.locator(".recent strong", has_text="Warmachine table"))
    expect(picture).to_have_count(1)


def test_two_fingers_pinch_and_pan(browser, server):
    with seated(browser, server, phone=True) as player:
        player.open(GAME)
        before = player.table
        (x, y), (_, top) = player.at_piece("knight"), player.at_piece("guard")
        fingers = player.page.context.new_cdp_session(player.page)
        for kind, spread in [("touchStart", 30), ("touchMove", 45), ("touchMove", 60)]:
            points = [{"x": x, "y": y, "id": 0}, {"x": x + spread, "y": y, "id": 1}]
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            player.settle()
        fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        apart = player.at_piece("knight")[1] - player.at_piece("guard")[1]
        assert apart == pytest.approx(2 * (y - top), rel=0.02)
        assert player.table == before
