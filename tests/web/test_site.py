"""The offline site: built, served from a sub-folder, then used with the network off."""

import functools
import http.server
import json
import subprocess
import sys
import threading
from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chargeline import BadScenario
from chargeline.web import site

EXAMPLES = Path(__file__).parents[2] / "examples"
CASES = [
    ("resolve", "unit-charge", {"lang": "ja"}),
    ("resolve", "rout-and-recall", {}),
    ("options", "narrow-gap", {}),
    ("odds", "square-or-stand", {"by": "cuirassiers", "target": "musketeers"}),
    ("plan", "narrow-gap", {"by": "raider"}),
    ("export", "rout-and-recall", {"what": "units"}),
]
ASK = """async ([command, request]) => {
  window.engine ??= (await import("./engine/engine.js")).startEngine(() => {});
  return engine(command, request);
}"""


def chargeline(*words):
    done = subprocess.run(
        [sys.executable, "-m", "chargeline", *words, "--json"], capture_output=True
    )
    return json.loads(done.stdout)


def from_the_command_line(command, name, flags):
    flags = {"lang": "en", **flags}
    what = [flags.pop("what")] if "what" in flags else []
    words = [word for key, value in flags.items() for word in (f"--{key}", value)]
    return chargeline(command, *what, str(EXAMPLES / f"{name}.yaml"), *words)


class Quiet(http.server.SimpleHTTPRequestHandler):
    missing = ""

    def log_message(self, *_):
        pass

    def send_head(self):
        if self.missing and self.path.endswith(self.missing):
            return self.send_error(503)
        return super().send_head()


def test_the_site_answers_as_the_command_line_does_with_the_network_off(
    browser, tmp_path, monkeypatch
):
    built = chargeline("site", str(tmp_path / "club" / "table"))
    assert built["ok"], built
    licences = tmp_path / "club" / "table" / "licences"
    listed = (licences / "README.txt").read_text().rpartition("\n\n")[2].splitlines()
    assert {"chargeline", "pydantic_core", "PyYAML"} <= {line.split()[0] for line in listed}
    assert [line for line in listed if not (licences / line.split()[0]).is_dir()] == []

    monkeypatch.setattr(Quiet, "missing", "icon-512.png")
    handler = functools.partial(Quiet, directory=tmp_path)
    with browser.new_context() as context:
        page, errors = context.new_page(), []
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.set_default_timeout(120_000)
        with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
            threading.Thread(target=host.serve_forever, daemon=True).start()
            page.goto(f"http://127.0.0.1:{host.server_port}/club/table/")
            expect(page.locator(".notice.bad")).to_contain_text(
                "could not be saved", timeout=60_000
            )
            monkeypatch.setattr(Quiet, "missing", "")
            page.get_by_role("button", name="Try again").click()
            expect(page.locator(".readiness")).to_have_text("Ready to use with no signal")
            errors.clear()
            manifest = context.new_cdp_session(page).send("Page.getAppManifest")
            host.shutdown()
        context.set_offline(True)
        page.reload()
        for command, name, flags in CASES:
            text = page.evaluate(ASK, ["examples", {"name": name}])["text"]
            answer = page.evaluate(ASK, [command, {"scenario": text, **flags}])
            assert answer["ok"]
            assert answer == from_the_command_line(command, name, flags)
        workbook = {"scenario": text, "what": "units", "format": "xlsx"}
        content = page.evaluate(ASK, ["export", workbook])["base64"]
        assert page.evaluate(ASK, ["import", {"what": "units", "base64": content}])["ok"]
        japanese = b64encode("game: bataille\ntitle: 騎兵突撃\n".encode("cp932")).decode()
        read = page.evaluate(ASK, ["read", {"base64": japanese, "lang": "ja"}])
        assert read["scenario"]["title"] == "騎兵突撃"
        assert page.evaluate(ASK, ["check", {"scenario": text}])["ok"]
    assert errors == manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        assert (tmp_path / "club" / "table" / icon["src"]).is_file()


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BadScenario, match=r"site\.not-empty"):
        site.build(tmp_path, None, print)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_folder_that_is_not_pyodide_builds_nothing(tmp_path):
    answer = chargeline("site", str(tmp_path / "out"), "--pyodide", str(tmp_path))
    assert answer["errors"][0]["code"] == "site.not-pyodide"
    assert list(tmp_path.iterdir()) == []
