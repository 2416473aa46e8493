"""The offline site's Python: Pyodide from npm, and our packages as one archive."""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterator
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Message

PYODIDE = "pyodide@314"
_LARGE = ("pyodide.asm.wasm", "pyodide.asm.mjs", "python_stdlib.zip")
_RUNTIME = (*_LARGE, "pyodide.mjs", "pyodide-lock.json")
# Only the pure Python of these is taken, from where they are installed.
_COPIED = ("chargeline", "yaml", "openpyxl", "et_xmlfile")
_LEFT_OUT = (
    "chargeline/web/", "chargeline/cli/", "chargeline/__main__", "yaml/_yaml", "bin/",
    "pydantic/v1/", "pydantic/mypy",
)  # fmt: skip
_COMPILER = Path(__file__).with_name("site_compile.mjs")


def write_engine(
    engine: Path, pyodide: Path | None, scratch: Path, tell: Callable[[Message], None]
) -> None:
    if pyodide is None:
        tell(Message("site.fetching-pyodide"))
        pyodide = _fetch_pyodide(scratch)
    python, platform = _platform(pyodide)
    engine.mkdir()
    for name in _RUNTIME:
        shutil.copyfile(pyodide / name, engine / name)
    tell(Message("site.fetching-pydantic"))
    wheels = scratch / "wheels"
    _run(
        "pip",
        [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile"],
        ["--only-binary", ":all:", "--python-version", python, "--platform", platform],
        ["--target", str(wheels), f"pydantic=={version('pydantic')}"],
    )
    with zipfile.ZipFile(engine / "packages.zip", "w") as archive:
        for name, path in sorted(_packages(wheels)):
            # With no date, so that the same sources give the same site.
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    if node := shutil.which("node"):
        tell(Message("site.compiling"))
        _run("node", [node, str(_COMPILER), str(engine), str(_COMPILER.with_suffix(".py"))])
    else:
        tell(Message("site.no-node"))
    sizes = {f"engine/{name}": (engine / name).stat().st_size for name in ("packages.zip", *_LARGE)}
    (engine / "sizes.json").write_text(json.dumps(sizes))


def _fetch_pyodide(scratch: Path) -> Path:
    npm = shutil.which("npm")
    if npm is None:
        raise BadScenario(Fault("site.no-npm", {"package": PYODIDE}))
    flags = ["--no-audit", "--no-fund", "--ignore-scripts", "--prefix", str(scratch)]
    _run("npm", [npm, "install", PYODIDE], flags)
    return scratch / "node_modules" / "pyodide"


def _platform(pyodide: Path) -> tuple[str, str]:
    """The Python version and the wheel tag of this Pyodide."""
    missing = next((name for name in _RUNTIME if not (pyodide / name).is_file()), None)
    if missing is None:
        try:
            info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
            return info["python"], f"pyemscripten_{info['abi_version']}_{info['arch']}"
        except (ValueError, KeyError, TypeError):
            missing = "pyodide-lock.json"
    data = {"folder": str(pyodide), "name": missing, "package": PYODIDE}
    raise BadScenario(Fault("site.not-pyodide", data))


def _run(tool: str, *parts: list[str]) -> None:
    command = [word for part in parts for word in part]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        cause = " ".join(done.stderr.strip().splitlines()[-3:])
        raise BadScenario(Fault("site.tool-failed", {"tool": tool, "cause": cause}))


def _packages(wheels: Path) -> Iterator[tuple[str, Path]]:
    from chargeline.text.examples import FOLDER as EXAMPLES

    roots = {"": wheels, "chargeline/examples/": EXAMPLES}
    for package in _COPIED:
        spec = find_spec(package)
        assert spec is not None and spec.origin is not None
        roots[f"{package}/"] = Path(spec.origin).parent
    found = {
        prefix + path.relative_to(root).as_posix(): path
        for prefix, root in roots.items()
        for path in root.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    return ((name, path) for name, path in found.items() if not name.startswith(_LEFT_OUT))
