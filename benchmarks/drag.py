"""Lanes following a drag on the 100-model table, in Chromium against a real server."""

import statistics

from benchmarks.harness import TABLE, Row
from tests.web.player import seated
from tests.web.serving import chromium, serving

TARGET = 0.05
# One of the most crowded places on the table: it has lanes at several enemies.
CHARGER = "pikes-4"
MOVES = 60

# From when the page gets the pointer's event to the end of the frame that draws the new lanes.
WATCH = """() => {
  let moved = 0;
  addEventListener("pointermove", () => (moved = performance.now()), true);
  const from = () => document.querySelector(".lanes")?.dataset.from;
  window.nextLanes = () => {
    const before = from();
    window.drawn = new Promise((done) => {
      const watcher = new MutationObserver(() => {
        if (!from() || from() === before) return;
        watcher.disconnect();
        setTimeout(() => done(performance.now() - moved));
      });
      watcher.observe(document.querySelector(".under"), { subtree: true, attributes: true });
    });
  };
}"""


def delays(player):
    page = player.page
    player.pick("Charger", CHARGER)
    page.wait_for_function("() => document.querySelector('.lanes')?.dataset.from")
    x, y = player.entry(CHARGER)["at"]
    spots = [player.at_inches(x - 0.5 - i % 12 / 15, y + 0.5 + i % 7 / 10) for i in range(MOVES)]
    page.evaluate(WATCH)
    page.mouse.move(*player.at_piece(CHARGER))
    page.mouse.down()
    for spot in spots:
        page.evaluate("() => nextLanes()")
        page.mouse.move(*spot)
        yield page.evaluate("() => drawn") / 1000


def rows():
    with (
        serving(str(TABLE)) as server,
        chromium() as browser,
        seated(browser, server.url) as player,
    ):
        seconds = list(delays(player))
        lanes = player.page.locator(".lane").count()
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=10)[-1]
    note = f"{MOVES} moves, {lanes} enemies in reach; nine in ten within {slow * 1000:.0f} ms"
    yield Row("Lanes follow a drag, 100-model table", median, "50 ms", median <= TARGET, note=note)
