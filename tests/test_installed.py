"""A built wheel runs away from the checkout, with its charts, examples and page."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


def test_the_wheel_is_whole(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    home = tmp_path / "site-packages"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(home)

    def python(*words, stdin=None):
        command = [sys.executable, *words]
        return subprocess.run(
            command, cwd=home, input=stdin, capture_output=True, check=True
        ).stdout

    assert str(home) in python("-c", "import chargeline; print(chargeline.__file__)").decode()
    example = python("-m", "chargeline", "examples", "square-or-stand")
    answer = json.loads(python("-m", "chargeline", "resolve", "-", "--json", stdin=example))
    assert "B3.5" in {ruling["rule"] for ruling in answer["rulings"]}
    for name in ("py.typed", "web/static/index.html", "web/static/offline/icon-512.png"):
        assert (home / "chargeline" / name).is_file()
