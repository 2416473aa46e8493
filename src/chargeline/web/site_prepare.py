"""Runs inside Pyodide as the site is built, and turns the modules that we use into bytecode."""

import json
import marshal
import os
import pkgutil
import sys
import zipfile
from importlib import import_module, invalidate_caches
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# A header with no date and no hash: there is no source left to check it against.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_PACKAGES = Path(os.environ["PYTHONPATH"])


def _ask_for_odds() -> None:
    """An answer imports what no module imports at its top."""
    from chargeline.service import browser

    duel = {"game": "warmachine", "mat": 7, "pow": [17], "def": 13, "arm": 18, "boxes": 16}
    assert json.loads(browser.reply("quick", json.dumps(duel)))["ok"]


def compile_what_is_imported(stdlib: str) -> None:
    invalidate_caches()
    for module in pkgutil.walk_packages(import_module("chargeline").__path__, "chargeline."):
        import_module(module.name)
    _ask_for_odds()
    for lazy in ("chardet", "openpyxl"):
        import_module(lazy)
    for path in _PACKAGES.rglob("*.py"):
        if code := _bytecode(path.relative_to(_PACKAGES).as_posix(), path.read_bytes()):
            path.with_suffix(".pyc").write_bytes(code)
            path.unlink()
    with zipfile.ZipFile(stdlib) as archive:
        contents = {name: archive.read(name) for name in archive.namelist()}
    Path(stdlib).unlink()
    with zipfile.ZipFile(stdlib, "w") as archive:
        for name, content in contents.items():
            code = _bytecode(name, content)
            entry = zipfile.ZipInfo(f"{name}c" if code else name)
            archive.writestr(entry, code or content, zipfile.ZIP_DEFLATED)


def _bytecode(name: str, source: bytes) -> bytes | None:
    module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    if not (name.endswith(".py") and module in sys.modules):
        return None
    return _HEADER + marshal.dumps(compile(source, name, "exec", dont_inherit=True))
