"""Whatever is dropped, pasted or opened."""

from pathlib import Path

from playwright.sync_api import expect

import chargeline
from tests.files.importing import vassal_files
from tests.web.positions import FIELD

SAMPLES = Path(__file__).parents[1] / "files" / "samples"
ARMY = (SAMPLES / "army.txt").read_text("utf-8")


def import_profiles(player, path):
    player.upload("Open a file", path.name, path.read_bytes())
    player.press("Import it")
    expect(player.dialog).to_contain_text("Profiles imported")


def accept_the_usual_answers(player):
    player.press("Import it")
    expect(player.dialog).to_contain_text("Your answers are remembered")
    player.press("Import it")
    expect(player.dialog).to_contain_text("Imported.")


def test_two_armies_are_pasted_with_one_short_form(on_phone):
    import_profiles(on_phone, SAMPLES / "wardice.json")
    on_phone.press("Import an army list")
    on_phone.page.locator("textarea").fill(ARMY)
    on_phone.press("Close", "Paste or import")
    expect(on_phone.page.locator("textarea")).to_have_value(ARMY)
    accept_the_usual_answers(on_phone)
    expect(on_phone.dialog).to_contain_text("Stranger")
    on_phone.press("Done")
    first = on_phone.table["position"]

    on_phone.paste(ARMY)
    on_phone.press("Import it")
    # Only the question that was left open comes again.
    expect(on_phone.dialog.locator("h3")).to_have_text(["Outridder"])
    on_phone.press("Import it", "Done")
    second = on_phone.table["position"]
    red, blue = (
        [one for one in second["models"] if one["side"] == side] for side in ("red", "blue")
    )
    assert [one.get("profile") for one in red] == [one.get("profile") for one in blue]
    assert len(red) >= 6
    names = [one["name"] for one in second["models"] if "profile" in one]
    assert len(set(names)) == len(names)
    assert blue[0]["name"] == red[0]["name"] + " (2)"
    assert ["at" in one for one in blue] == ["at" in one for one in red]
    assert second["profiles"].keys() == first["profiles"].keys()
    chargeline.loads(on_phone.download("Save as a file"))


def test_an_imported_profile_is_added_and_goes_to_the_reserve_and_back(player):
    import_profiles(player, SAMPLES / "wardice.json")
    player.press("Done", "New table", "Blue")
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


def test_an_encoding_is_picked_beside_the_preview(player):
    player.drop(
        "units.csv", "name,side,arm,hex,facing\nLégère,french,infantry,510,6\n".encode("mac-roman")
    )
    preview = player.dialog.locator(".preview")
    expect(preview).not_to_contain_text("Légère")
    mac = player.field("Encoding").locator("option", has_text="mac").first
    player.pick("Encoding", mac.get_attribute("value"))
    expect(preview).to_contain_text("Légère")
    player.press("Import it", "Done")
    assert player.table["position"]["units"][0]["name"] == "Légère"


def test_a_vassal_save_moves_the_units_by_steps_of_the_record(player):
    player.open(FIELD.replace(": 20", ": 05") + "play: [next]\n")
    counters = [vassal_files.counter("dragoons", "0611"), vassal_files.counter("recruits", "0515")]
    player.drop("turn-3.vsav", vassal_files.save(*counters))
    player.upload("Choose its module (.vmod)", "heath.vmod", vassal_files.module())
    player.press("Import it")
    expect(player.dialog.locator(".thinking")).to_have_count(0)
    if player.button("Import it").count():
        player.press("Import it")
    player.press("Done")
    assert player.record[:2] == ["next", "set dragoons at 0611"]
