"""The offline site's Python: Pyodide from npm, our packages as two archives, and their licences."""

from __future__ import annotations

import gzip
import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterable
from importlib.metadata import Distribution, distribution, distributions, version
from importlib.util import find_spec
from pathlib import Path

from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Message
from chargeline.text import examples

PYODIDE = "pyodide@314"
_FETCHED = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_RUNTIME = (*_FETCHED, "pyodide.mjs", "pyodide.asm.mjs")
# Only the pure Python of these is taken, from where they are installed. Each has its distribution.
_COPIED = {
    "chargeline": "chargeline",
    "chardet": "chardet",
    "click": "click",
    "defusedxml": "defusedxml",
    "et_xmlfile": "et_xmlfile",
    "imagesize": "imagesize",
    "openpyxl": "openpyxl",
    "yaml": "PyYAML",
}
_LEFT_OUT = ("chargeline/web", "chargeline/cli", "bin", "pydantic/v1", "*.dist-info")
# Only a file's bytes need these, so the page fetches them when it first has some.
_FOR_FILES = ("chardet", "et_xmlfile", "openpyxl")
_HERE = Path(__file__).parent
_NOTICE = """\
This site is made of chargeline and the software below. Each folder here has one part's licence.

Pyodide {version} is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
It is unchanged, except that part of its standard library is compiled, moved or left out. Its
source, with the licences of CPython, Emscripten and the libraries that are built into it, is at
https://github.com/pyodide/pyodide

CPython is under the PSF License: https://docs.python.org/3/license.html

"""


def write_engine(
    site: Path, pyodide: Path | None, scratch: Path, tell: Callable[[Message], None]
) -> None:
    if pyodide is None:
        tell(Message("site.fetching-pyodide"))
        pyodide = _fetch_pyodide(scratch)
    python, platform = _platform(pyodide)
    runtime, packages = site / "python", scratch / "packages"
    runtime.mkdir()
    for name in _RUNTIME:
        shutil.copyfile(pyodide / name, runtime / name)
    tell(Message("site.fetching-pydantic"))
    _run(
        "pip",
        [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile"],
        ["--only-binary", ":all:", "--python-version", python, "--platform", platform],
        ["--target", str(packages), f"pydantic=={version('pydantic')}"],
    )
    shipped = [*distributions(path=[str(packages)]), *map(distribution, _COPIED.values())]
    _write_licences(site / "licences", shipped, PYODIDE.partition("@")[2])
    _copy_packages(packages)
    if node := shutil.which("node"):
        tell(Message("site.compiling"))
        _run("node", [node, str(_HERE / "prepare.mjs"), str(runtime), str(packages), *_FOR_FILES])
    else:
        tell(Message("site.no-node"))
    _write_archives(runtime, packages)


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


def _copy_packages(packages: Path) -> None:
    native = shutil.ignore_patterns("__pycache__", "__main__.py", "*.so", "*.pyd")
    for package in _COPIED:
        spec = find_spec(package)
        assert spec is not None and spec.origin is not None
        shutil.copytree(Path(spec.origin).parent, packages / package, ignore=native)
    shutil.copytree(examples.FOLDER, packages / "chargeline" / "examples", dirs_exist_ok=True)
    shutil.copy(_HERE / "sitecustomize.py", packages)
    for folder in [found for pattern in _LEFT_OUT for found in packages.glob(pattern)]:
        shutil.rmtree(folder)


def _write_licences(folder: Path, shipped: Iterable[Distribution], pyodide: str) -> None:
    lines = []
    texts = {"CPython": list(Path(sysconfig.get_path("stdlib")).glob("LICENSE*"))}
    for one in shipped:
        paths = (Path(str(file.locate())) for file in one.files or ())
        texts[one.name] = [path for path in paths if re.match("LICEN[CS]E|COPYING", path.name)]
        lines.append(f"{one.name} {one.version}\n")
    for name, found in texts.items():
        for path in found:
            (folder / name).mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / name / path.name)
    (folder / "README.txt").write_text(_NOTICE.format(version=pyodide) + "".join(sorted(lines)))


def _write_archives(runtime: Path, packages: Path) -> None:
    """Write each archive's files one after another, and an index for a worker to lay them out."""
    archives: dict[str, dict[str, bytes]] = {"packages.bin": {}, "files.bin": {}}
    for path in filter(Path.is_file, sorted(packages.rglob("*"))):
        name = path.relative_to(packages)
        archive = "files.bin" if name.parts[0] in _FOR_FILES else "packages.bin"
        archives[archive][name.as_posix()] = path.read_bytes()
    index = {}
    for archive, files in archives.items():
        # With no date, so that the same sources give the same archive. A name ending in `.gz`
        # would have some hosts unpack it on the way.
        (runtime / archive).write_bytes(gzip.compress(b"".join(files.values()), 6, mtime=0))
        index[archive] = [[file, len(content)] for file, content in files.items()]
    size = sum((runtime / one).stat().st_size for one in ("packages.bin", *_FETCHED))
    (runtime / "contents.json").write_text(json.dumps({"bytes": size, "archives": index}))
