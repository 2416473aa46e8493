"""A real server and a real browser, on loopback."""

import json
import shutil
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

from playwright.sync_api import sync_playwright

# The headless shell opens a page for a fraction of what the whole browser spends.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
QUIET = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
]  # fmt: skip
CACHING = """
import runpy
from chargeline.web import guard
guard._HEADERS["Cache-Control"] = "max-age=3600"
runpy.run_module("chargeline", run_name="__main__")
"""


@contextmanager
def serving(*flags, port=0, cached=False):
    """`chargeline serve`. If `cached`, a browser may keep the page's files without asking again."""
    program = ["-c", CACHING] if cached else ["-m", "chargeline"]
    command = [sys.executable, *program, "serve", "--no-browser", "--json"]
    with subprocess.Popen(
        [*command, "--port", str(port), *flags], stdout=subprocess.PIPE
    ) as process:
        try:
            yield SimpleNamespace(process=process, **json.loads(process.stdout.readline()))
        finally:
            process.terminate()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        try:
            yield browser
        finally:
            browser.close()
