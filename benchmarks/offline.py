"""From opening the offline site to its first odds, by the page's clock, in Chromium and WebKit.

CHARGELINE_PEER_SITE names another build of the site to time by turns with ours, such as the last
release's. CHARGELINE_SITE names a build of ours, to save building one. WebKit is Debian's
webkit2gtk-driver, under Xvfb, and is left out where that is not installed. It needs Linux.
"""

import os
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from benchmarks.harness import Row
from chargeline.web import site
from tests.web.browsers import WEBKIT, webkit
from tests.web.hosting import hosted
from tests.web.serving import chromium

RUNS = int(os.environ.get("CHARGELINE_RUNS", "3"))
QUICK_FORM, EXAMPLE = ".game .primary", '[data-example="narrow-gap"]'
# Presses the button as soon as it is there, and gives the page's clock when odds are shown.
FIRST_ODDS = """new Promise((done) => {
  let button;
  const look = () => {
    if (!button) (button = document.querySelector(`%s`))?.click();
    if (document.querySelector(".headline")) done(performance.now());
    else setTimeout(look, 10);
  };
  look();
})"""
KEPT = "navigator.serviceWorker.ready.then(() => true)"
# A browser that has just started, or just left a page, is still busy.
SETTLING = 1.5
FIRST, LATER, TABLE = "first visit", "later visit", "first visit, an example's table"


@contextmanager
def in_chromium():
    with chromium() as browser:
        yield browser.new_page(reduced_motion="reduce")


def cpu_of(pid):
    """The CPU seconds so far of all that a process has started."""
    seconds = 0
    with suppress(OSError):
        for listed in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listed.read_text().split():
                ticks = Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split()[11:15]
                seconds += sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") + cpu_of(child)
    return seconds


def visit(window, url, button):
    """The seconds to the first odds, and the whole browser's CPU seconds in that time."""
    window.goto("about:blank")
    time.sleep(SETTLING)
    before = cpu_of(os.getpid())
    window.goto(url)
    return window.evaluate(FIRST_ODDS % button) / 1000, cpu_of(os.getpid()) - before


def measure(sites):
    """Each visit's median seconds and CPU seconds. Each first visit has a new browser."""
    runs = defaultdict(list)
    for _ in range(RUNS):
        for name, url in sites.items():
            with in_chromium() as window:
                runs[name, FIRST].append(visit(window, url, QUICK_FORM))
                window.evaluate(KEPT)
                runs[name, LATER].append(visit(window, url, QUICK_FORM))
            with in_chromium() as window:
                runs[name, TABLE].append(visit(window, url, EXAMPLE))
        if WEBKIT:
            with webkit() as window:
                runs["webkit", FIRST].append(visit(window, sites["ours"], QUICK_FORM))
    return {
        key: [statistics.median(one) for one in zip(*found, strict=True)]
        for key, found in runs.items()
    }


def row(work, ours, peer, theirs, most):
    work = f"Offline site to first odds, {work}"
    if not theirs:
        return Row(work, ours[0], note=f"CPU {ours[1]:.1f} s")
    target, met = (f"{1 / most:g}×", ours[0] <= most * theirs[0]) if most else ("", None)
    note = f"CPU {ours[1]:.1f} s against {theirs[1]:.1f} s"
    return Row(work, ours[0], target, met, peer, theirs[0], note)


def rows():
    with ExitStack() as stack:
        if not (ours := os.environ.get("CHARGELINE_SITE")):
            ours = stack.enter_context(tempfile.TemporaryDirectory())
            site.build(Path(ours), None, lambda _: None)
        folders = {"ours": ours, "peer": os.environ.get("CHARGELINE_PEER_SITE")}
        found = measure(
            {name: stack.enter_context(hosted(one)).url for name, one in folders.items() if one}
        )
    for kind, most in ((FIRST, 0.5), (LATER, 0.5), (TABLE, None)):
        theirs = found.get(("peer", kind))
        yield row(f"Chromium, {kind}", found["ours", kind], "Other build", theirs, most)
    if WEBKIT:
        yield row(f"WebKit, {FIRST}", found["webkit", FIRST], "Chromium", found["ours", FIRST], 2)
