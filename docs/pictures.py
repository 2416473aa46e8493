"""Takes the README's pictures of the web table. From the top folder: `python -m docs.pictures`."""

from pathlib import Path

from playwright.sync_api import expect

from tests.web.player import seated
from tests.web.serving import chromium, serving

FOLDER = Path(__file__).parent / "images"
WIDE = {"viewport": {"width": 1240, "height": 810}}


def take(player, name):
    expect(player.page.locator(".thinking, [aria-busy=true], .toast p")).to_have_count(0)
    player.page.mouse.move(0, 0)
    player.page.screenshot(path=FOLDER / f"{name}.png", animations="disabled")


def lanes(player):
    player.example("assassination")
    player.tap(player.at_piece("marshal"))
    expect(player.page.locator(".tag.odds")).to_have_count(3)


def square_or_stand(player):
    player.example("square-or-stand")
    expect(player.page.locator(".headline")).to_be_visible()
    with player.playing():
        player.press("この進路で実行")
    expect(player.plan).to_contain_text("%")


def quick(player):
    player.press("Boost or buy?")
    expect(player.page.locator(".brief strong")).to_be_visible()


PICTURES = {
    "table-en": (lanes, WIDE),
    "table-ja": (square_or_stand, {**WIDE, "locale": "ja"}),
    "phone": (quick, {"phone": True, "device_scale_factor": 1.5}),
}

if __name__ == "__main__":
    with serving() as server, chromium() as browser:
        for name, (stage, settings) in PICTURES.items():
            with seated(browser, server.url, **settings) as player:
                stage(player)
                take(player, name)
