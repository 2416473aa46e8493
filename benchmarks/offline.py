"""From opening the offline site to its first odds, in Chromium and in WebKit.

CHARGELINE_PEER_SITE names another build of the site to time beside it, such as the last release's.
WebKit is Debian's webkit2gtk-driver, under Xvfb, and is left out where that is not installed.
"""

import functools
import http.server
import json
import os
import shutil
import socket
import statistics
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import Request, urlopen

from benchmarks.harness import Row
from chargeline.web import site
from tests.web.serving import chromium

RUNS = 3
# Opens the quick form as soon as its button is there, and gives the page's clock at the odds.
FIRST_ODDS = """new Promise((done) => {
  const look = () => {
    document.querySelector(".game .primary")?.click();
    if (document.querySelector(".answer .headline")) done(performance.now());
    else setTimeout(look, 10);
  };
  look();
})"""
KEPT = "navigator.serviceWorker.ready.then(() => true)"


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    handler = functools.partial(Quiet, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/"
        host.shutdown()


def in_chromium(browser, url):
    """The seconds of a first visit, and of a later one."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url, wait_until="commit")
        first = page.evaluate(FIRST_ODDS)
        page.evaluate(KEPT)
        page.goto("about:blank")
        page.goto(url, wait_until="commit")
        return first / 1000, page.evaluate(FIRST_ODDS) / 1000


@contextmanager
def webkit():
    """A function that sends a WebDriver command to a new WebKit."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def send(path, body=None, method="POST"):
        data = json.dumps(body or {}).encode()
        request = Request(f"http://127.0.0.1:{port}/session{path}", data, method=method)
        with urlopen(request, timeout=90) as reply:
            return json.load(reply)["value"]

    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display:
        env = {**os.environ, "DISPLAY": f":{display.stdout.readline().strip()}"}
        with subprocess.Popen(["WebKitWebDriver", f"--port={port}"], env=env) as driver:
            try:
                time.sleep(1)
                session = "/" + send("", {"capabilities": {}})["sessionId"]
                send(f"{session}/timeouts", {"script": 80_000})
                try:
                    yield lambda path, *more: send(session + path, *more)
                finally:
                    send(session, method="DELETE")
            finally:
                driver.terminate()
                display.terminate()


def in_webkit(url):
    with webkit() as send:
        send("/url", {"url": url})
        return send("/execute/sync", {"script": f"return {FIRST_ODDS}", "args": []}) / 1000


def rows():
    peer = os.environ.get("CHARGELINE_PEER_SITE")
    with tempfile.TemporaryDirectory() as folder:
        site.build(Path(folder), None, lambda _: None)
        with hosted(folder) as url, hosted(peer or folder) as other, chromium() as browser:
            runs = [
                [in_chromium(browser, one) for one in (url, other)[: 1 + bool(peer)]]
                for _ in range(RUNS)
            ]
            ours, *theirs = (
                [statistics.median(visit) for visit in zip(*one, strict=True)]
                for one in zip(*runs, strict=True)
            )
            for i, visit in enumerate(("first visit", "later visit")):
                work = f"Offline site to first odds, Chromium, {visit}"
                if theirs:
                    yield Row(
                        work,
                        ours[i],
                        "2×",
                        2 * ours[i] <= theirs[0][i],
                        "Other build",
                        theirs[0][i],
                    )
                else:
                    yield Row(work, ours[i])
            if shutil.which("WebKitWebDriver") and shutil.which("Xvfb"):
                seconds = statistics.median(in_webkit(url) for _ in range(RUNS))
                work = "Offline site to first odds, WebKit, first visit"
                yield Row(work, seconds, "0.5×", seconds <= 2 * ours[0], "Chromium", ours[0])
