"""A picture under the board, and a position from a photo."""

import math
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from tests.web.positions import DUEL

# A camera at the table's near right corner: inches to the photo's pixels, as a 3 × 3 matrix.
CAMERA = ((30, 14, 100), (1.5, -9, 520), (0.002, 0.028, 1))
BASES = {"knight": (12, 6), "squire": (4, 8), "guard": (12, 17)}
PHOTO = """(bases) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 600 });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, 900, 600);
  pen.fillStyle = "#000";
  for (const [x, y] of bases) pen.fillRect(x - 6, y - 3, 12, 6);
  return canvas.toDataURL();
}"""
BRIGHTNESS = """async (node, [x, y]) => {
  const image = Object.assign(new Image(), { src: node.getAttribute("href") });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const toPixels = node.transform.baseVal.consolidate().matrix.inverse();
  const at = new DOMPoint(x, -y).matrixTransform(toPixels);
  return pen.getImageData(at.x, at.y, 1, 1).data[0];
}"""


def seen(x, y):
    across, down, depth = (a * x + b * y + c for a, b, c in CAMERA)
    return across / depth, down / depth


def lay_photo(player):
    url = player.page.evaluate(PHOTO, [seen(*at) for at in BASES.values()])
    player.press("Set up", "Back to set-up")
    player.unfold("Photo or map underneath")
    player.upload("Choose a picture", "table.png", b64decode(url.partition(",")[2]), "image/png")
    expect(player.page.locator(".underlay")).to_be_visible()
    player.settle()


def test_a_slanted_photo_is_straightened_and_its_bases_are_tapped_in(anyone):
    anyone.open(DUEL)
    lay_photo(anyone)
    picture = anyone.page.locator(".underlay")
    expect(anyone.button("Straighten by four points")).to_be_in_viewport()
    anyone.press("Straighten by four points")
    box = picture.bounding_box()
    for corner in [(24, 24), (0, 0), (0, 24), (24, 0)]:
        x, y = (pixels * box["width"] / 900 for pixels in seen(*corner))
        anyone.tap((box["x"] + x, box["y"] + y))
    anyone.press("Apply", "Place Red from the photo")
    for at in BASES.values():
        assert picture.evaluate(BRIGHTNESS, at) < 80
    assert picture.evaluate(BRIGHTNESS, (18, 12)) > 200

    expect(anyone.panel).to_contain_text("Tap the base of knight")
    anyone.tap(anyone.at_inches(*BASES["knight"]))
    anyone.tap(anyone.at_inches(*BASES["squire"]))
    anyone.press("Blue")
    anyone.tap(anyone.at_inches(*BASES["guard"]))
    anyone.press("Done")
    for name, at in BASES.items():
        assert math.dist(anyone.entry(name)["at"], at) < anyone.entry(name)["x-error"]
    # The far side of a slanted photo is the less sure.
    assert anyone.entry("guard")["x-error"] > anyone.entry("knight")["x-error"]
    expect(anyone.page.locator(".leeway")).to_have_count(3)

    anyone.press("Can I?")
    anyone.pick("Charger", "knight")
    anyone.touch(anyone.page.locator(".card-head"))
    expect(anyone.card).to_contain_text("Too close to call")
    expect(anyone.card.locator(".note")).to_be_in_viewport()


def test_a_picture_is_scaled_by_two_points_and_its_removal_can_be_undone(player):
    player.open(DUEL)
    lay_photo(player)
    player.press("Scale by two points")
    picture = player.page.locator(".underlay")
    width = picture.bounding_box()["width"]
    player.tap(player.at_inches(10, 10))
    player.tap(player.at_inches(14, 10))
    player.type("Inches between them", 6)
    assert picture.bounding_box()["width"] == pytest.approx(width * 1.5, rel=0.02)
    player.press("Remove it")
    expect(picture).to_have_count(0)
    player.page.reload()
    player.press("Undo")
    expect(picture).to_have_count(1)
