import io
import json
import os
import subprocess
import sys
from dataclasses import dataclass

import pytest
from rich.cells import cell_len

from chargeline import cli
from chargeline.text import examples


@dataclass
class Done:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def codes(self):
        return [error["code"] for error in self.json["errors"]]

    @property
    def words(self):
        """Everything printed, without its wrapping."""
        return " ".join(f"{self.out} {self.err}".split())

    @property
    def width(self):
        return max(map(cell_len, f"{self.out}\n{self.err}".splitlines()))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An English terminal of 80 columns, in a folder that holds the examples."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("CHARGELINE_SETTINGS", str(tmp_path / "settings"))
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    for name in examples.names():
        (tmp_path / f"{name}.yaml").write_text(examples.text(name), "utf-8")
    return tmp_path


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command line in this process. `typed` is its standard input."""

    def run(line, *more, typed=""):
        content = typed.encode() if isinstance(typed, str) else typed
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content), "utf-8"))
        status = cli.run([*line.split(), *more])
        return Done(status, *capsys.readouterr())

    return run


@pytest.fixture
def start():
    """Starts the real program, for what only a process can show."""
    started = []

    def start(line, env=(), **streams):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
        command = [sys.executable, "-m", "chargeline", *line.split()]
        started.append(subprocess.Popen(command, env=os.environ | dict(env), **pipes))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()
