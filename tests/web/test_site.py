"""The offline site: built, served from a sub-folder, then used with the network off."""

import json
import os
import subprocess
import sys
from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chargeline import BadScenario, quick, service
from chargeline.web import site
from tests.web import browsers
from tests.web.hosting import hosted
from tests.web.player import KEPT

EXAMPLES = Path(__file__).parents[2] / "examples"
TABLE = "club/table/"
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


@pytest.fixture(scope="module")
def www(tmp_path_factory):
    """A host's folder, with the site built under `TABLE`. Parallel workers share one build."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    folder, fcntl = shared / "www", pytest.importorskip("fcntl")
    with (shared / "www.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / TABLE).exists():
            built = chargeline("site", str(folder / TABLE))
            assert built["ok"], built
    return folder


def test_the_site_answers_as_the_command_line_does_with_the_network_off(browser, www):
    licences = www / TABLE / "licences"
    listed = (licences / "README.txt").read_text().rpartition("\n\n")[2].splitlines()
    assert {"chargeline", "pydantic_core", "PyYAML"} <= {line.split()[0] for line in listed}
    assert [line for line in listed if not (licences / line.split()[0]).is_dir()] == []

    with browser.new_context() as context:
        page, errors = context.new_page(), []
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.set_default_timeout(120_000)
        with hosted(www) as host:
            host.failing = ("pyodide.asm.wasm", "icon-512.png")
            page.goto(host.url + TABLE)
            for warning in ("not answering", "could not be saved"):
                expect(page.locator(".notice.bad")).to_contain_text(warning, timeout=60_000)
                host.failing = host.failing[1:]
                page.get_by_role("button", name="Try again").click()
            expect(page.locator(".readiness")).to_have_text("Ready to use with no signal")
            errors.clear()
            manifest = context.new_cdp_session(page).send("Page.getAppManifest")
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
        for saved in ("vocabulary", "examples", "abilities"):
            answer = json.loads(json.dumps(service.answer(saved, {"lang": "ja"})))
            assert page.evaluate(ASK, [saved, {"lang": "ja"}]) == answer
    assert errors == manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        assert (www / TABLE / icon["src"]).is_file()


@pytest.mark.parametrize("name", ["webkit", "firefox"])
def test_another_browser_plays_a_charge_keeps_it_and_gives_odds_with_the_host_gone(name, www):
    if not getattr(browsers, name.upper()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    raider = '.surface [data-id="raider"] .body'
    with getattr(browsers, name)() as window:
        with hosted(www) as host:
            window.goto(host.url + TABLE)
            window.click('[data-example="narrow-gap"]')
            window.text(".headline")
            x, y = window.middle(raider)
            window.drag((x, y), (x + 40, y), (x + 120, y - 40))
            window.until(f"() => {KEPT}.position.models[0].at[0] > 13")
            window.click(".card.open .primary")
            window.click('[data-step="attack raider guard-2 sword"]')
            for _ in range(5):
                window.click('[aria-label="Rolled 5"]')
            window.middle('[data-step="end"]')
            record = window.evaluate(f"{KEPT}.play")
            assert record[-2:] == ["roll attack 5 5", "roll damage 5 5 5"]
            window.evaluate("navigator.serviceWorker.ready.then(() => true)")
        window.reload()
        window.middle('[data-step="end"]')
        assert window.evaluate(f"{KEPT}.play") == record
        window.click(".brand")
        window.click(".game .primary")
        duel = quick("warmachine", mat=7, pow=[17], focus=2, def_=13, arm=18, boxes=16)
        assert window.text(".answer .headline strong") == f"{float(duel.odds.value):.1%}"


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BadScenario, match=r"site\.not-empty"):
        site.build(tmp_path, None, print)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_folder_that_is_not_pyodide_builds_nothing(tmp_path):
    answer = chargeline("site", str(tmp_path / "out"), "--pyodide", str(tmp_path))
    assert answer["errors"][0]["code"] == "site.not-pyodide"
    assert list(tmp_path.iterdir()) == []
