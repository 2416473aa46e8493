"""WebKit and Firefox as Debian builds them, which Playwright cannot drive, by WebDriver."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.web.player import PATIENCE

WEBKIT = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
# Each command's name for Firefox, and its path for WebKit.
PATHS = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "SetTimeouts": "timeouts",
    "SetWindowRect": "window/rect",
}
UNTIL = """return new Promise((done) => {
  const look = () => {
    const found = (%s)(...arguments);
    if (found) done(found);
    else setTimeout(look, 20);
  };
  look();
})"""
# The middle of the first such thing, once nothing on the page is waiting for an answer.
MIDDLE = """(selector) => {
  const node = document.querySelector(selector);
  if (!node || node.disabled || document.querySelector(".thinking, [aria-busy=true]")) return;
  if (!node.closest("svg")) node.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = node.getBoundingClientRect();
  return width && [x + width / 2, y + height / 2];
}"""
DOUBLE_CLICK_MS = 450
# Longer than a script may take, so that a script's own timeout is what is reported.
SECONDS = 2.5 * PATIENCE / 1000


class Window:
    """A browser's one window. `send` takes a command's name and its parameters."""

    def __init__(self, send):
        self.send = send
        send("SetTimeouts", script=2 * PATIENCE)
        send("SetWindowRect", width=1280, height=900)

    def goto(self, url):
        self.send("Navigate", url=url)

    def reload(self):
        # WebDriver's own command is a hard reload in Firefox, which passes the service worker by.
        url = self.evaluate("location.href")
        self.goto("about:blank")
        self.goto(url)

    def evaluate(self, expression):
        return self.send("ExecuteScript", script=f"return {expression}", args=[])

    def until(self, function, *arguments):
        """What the page's function returns, once that is truthy."""
        return self.send("ExecuteScript", script=UNTIL % function, args=arguments)

    def text(self, selector):
        self.middle(selector)
        return self.until("(selector) => document.querySelector(selector)?.textContent", selector)

    def middle(self, selector):
        return self.until(MIDDLE, selector)

    def click(self, selector):
        self.drag(self.middle(selector))

    def drag(self, start, *points):
        def to(point):
            return {"type": "pointerMove", "x": round(point[0]), "y": round(point[1])}

        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        rest = {"type": "pause", "duration": DOUBLE_CLICK_MS}
        moves = [to(start), down, *map(to, points), up, rest]
        self.send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": moves}])


@contextmanager
def _running(*command, **more):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, text=True, **more) as process:
        try:
            yield process
        finally:
            process.terminate()


def _connected(port):
    """A connection to a program that is starting."""
    deadline = time.monotonic() + PATIENCE / 1000
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), timeout=SECONDS)
        time.sleep(0.1)
    raise TimeoutError(f"nothing listens on port {port}")


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def webkit_environment(home):
    """Gives WebKit a home with no GPU and no animation, as the tests' Chromium has."""
    settings = Path(home, ".config", "gtk-3.0", "settings.ini")
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=0\n")
    return {"PATH": os.environ["PATH"], "HOME": home, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}


@contextmanager
def webkit():
    """WebKitGTK on a screen of its own."""
    screen = ("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp")
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        _running(*screen, stdout=subprocess.PIPE) as display,
    ):
        env = {**webkit_environment(home), "DISPLAY": f":{display.stdout.readline().strip()}"}
        port = _free_port()
        with (
            _running("WebKitWebDriver", f"--port={port}", env=env),
            httpx.Client(
                base_url=f"http://127.0.0.1:{port}", timeout=SECONDS, trust_env=False
            ) as driver,
        ):
            _connected(port).close()
            session = driver.post("session", json={"capabilities": {}}).json()["value"]["sessionId"]

            def send(command, **parameters):
                reply = driver.post(f"session/{session}/{PATHS[command]}", json=parameters)
                assert reply.is_success, (reply.text, parameters)
                return reply.json()["value"]

            try:
                yield Window(send)
            finally:
                driver.delete(f"session/{session}")


@contextmanager
def firefox():
    """Firefox with no screen. Its own protocol, Marionette, carries WebDriver's commands."""
    port = _free_port()
    preferences = {"marionette.port": port, "ui.prefersReducedMotion": 1}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        lines = (f'user_pref("{name}", {value});\n' for name, value in preferences.items())
        Path(home, "user.js").write_text("".join(lines))
        command = (FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", home)
        with (
            _running(
                *command, env={"PATH": os.environ["PATH"], "HOME": home}, stdout=subprocess.DEVNULL
            ),
            _connected(port) as connection,
            connection.makefile("rb") as replies,
        ):

            def receive():
                """A message is its length, a colon and JSON."""
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                return json.loads(replies.read(int(length)))

            def send(command, **parameters):
                message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
                connection.sendall(b"%d:%s" % (len(message), message))
                _, _, error, result = receive()
                assert not error, (error["message"], parameters)
                return result.get("value")

            receive()
            send("NewSession")
            yield Window(send)
