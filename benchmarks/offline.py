"""From opening the offline site to its first odds, by the page's clock, in Chromium and WebKit.

CHARGELINE_PEER_SITE names another build of the site to time by turns with ours, such as the last
release's. CHARGELINE_SITE names a build of ours, to save building one. WebKit is Debian's
webkit2gtk-driver, under Xvfb, and is left out where that is not installed. It needs Linux.
"""

import os
import queue
import signal
import statistics
import subprocess
import tempfile
from collections import defaultdict
from contextlib import ExitStack, suppress
from pathlib import Path

from benchmarks.harness import Row
from chargeline.web import site
from tests.web.browsers import webkit_environment
from tests.web.hosting import Files, hosted
from tests.web.serving import CHROMIUM, QUIET

RUNS = int(os.environ.get("CHARGELINE_RUNS", "3"))
WEBKIT = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
QUICK_FORM, EXAMPLE = ".game .primary", '[data-example="narrow-gap"]'
FIRST, LATER, TABLE = "first visit", "later visit", "first visit, an example's table"
# A visit starts from this page, once the browser has finished starting or leaving the last one.
LOBBY = """<script>
sessionStorage.clear();
setTimeout(() => fetch("/clock/0").then(() => location.replace("/")), 2500);
</script>"""
# Presses the button as soon as it is there, and tells the page's clock when odds are shown.
PROBE = """{
  let button;
  const look = async () => {
    if (!button) (button = document.querySelector(`%s`))?.click();
    if (!document.querySelector(".headline")) return setTimeout(look, 10);
    await fetch(`/clock/${performance.now()}`);
    await navigator.serviceWorker.ready;
    location.replace("/lobby");
  };
  look();
}"""


class Probed(Files):
    """Serves the site with the probe in its page. A driver would slow every download."""

    def do_GET(self):
        if self.path == "/":
            page = Path(self.directory, "index.html").read_text("utf-8")
            self.give(page.replace("<title>", '<script src="probe.js"></script><title>'))
        elif self.path == "/probe.js":
            self.give(PROBE % self.server.button, "javascript")
        elif self.path == "/lobby":
            self.give(LOBBY)
        elif self.path.startswith("/clock/"):
            self.server.clocks.put((float(Path(self.path).name) / 1000, cpu_of(os.getpid())))
            self.give("")
        else:
            super().do_GET()

    def give(self, text, kind="html"):
        self.send_response(200)
        self.send_header("Content-Type", f"text/{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())


def chromium(home):
    flags = ["--headless", "--no-sandbox", "--force-prefers-reduced-motion", *QUIET]
    # With no port to listen on, it would leave as soon as the page had loaded.
    flags += ["--window-size=1280,900", "--remote-debugging-port=0", f"--user-data-dir={home}"]
    return [CHROMIUM, *flags], None


def webkit(home):
    return ["xvfb-run", "-a", WEBKIT, "--geometry=1280x900"], webkit_environment(home)


def cpu_of(pid):
    """The CPU seconds so far of all that a process has started."""
    seconds = 0
    with suppress(OSError):
        for listed in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listed.read_text().split():
                ticks = Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split()[11:15]
                seconds += sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") + cpu_of(child)
    return seconds


def visits(browser, folder, button, count=1):
    """Each visit's seconds to first odds, and the whole browser's CPU seconds, in a new browser."""
    with (
        hosted(folder, Probed) as host,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
    ):
        host.button, host.clocks = button, queue.Queue()
        command, env = browser(home)
        silent = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(
            [*command, f"{host.url}lobby"], env=env, start_new_session=True, **silent
        ) as process:
            try:
                clocks = [host.clocks.get(timeout=60) for _ in range(2 * count)]
            finally:
                os.killpg(process.pid, signal.SIGTERM)
    pairs = zip(clocks[::2], clocks[1::2], strict=True)
    return [(seconds, after - before) for (_, before), (seconds, after) in pairs]


def measure(sites):
    """The median of each kind of visit."""
    runs = defaultdict(list)
    for _ in range(RUNS):
        for name, folder in sites.items():
            first, later = visits(chromium, folder, QUICK_FORM, 2)
            runs[name, FIRST].append(first)
            runs[name, LATER].append(later)
            runs[name, TABLE] += visits(chromium, folder, EXAMPLE)
        if WEBKIT:
            runs["webkit", FIRST] += visits(webkit, sites["ours"], QUICK_FORM)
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
        found = measure({name: folder for name, folder in folders.items() if folder})
    for kind, most in ((FIRST, 0.5), (LATER, 0.5), (TABLE, None)):
        theirs = found.get(("peer", kind))
        yield row(f"Chromium, {kind}", found["ours", kind], "Other build", theirs, most)
    if WEBKIT:
        yield row(f"WebKit, {FIRST}", found["webkit", FIRST], "Chromium", found["ours", FIRST], 2)
