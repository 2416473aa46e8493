"""Runs inside Pyodide as the site is built, and turns the modules that we use into bytecode.

Otherwise each of a phone's two workers would compile them all again on every visit.
"""

import marshal
import pkgutil
import sys
import tempfile
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# A header with no date and no hash: there is no source left to check it against.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _import_everything() -> None:
    folder = tempfile.mkdtemp()
    with zipfile.ZipFile("packages.zip") as archive:
        archive.extractall(folder)
    sys.path.insert(0, folder)
    for module in pkgutil.walk_packages(import_module("chargeline").__path__, "chargeline."):
        import_module(module.name)


def _compile_imported(path: str) -> None:
    with zipfile.ZipFile(path) as archive:
        contents = {name: archive.read(name) for name in archive.namelist()}
    Path(path).unlink()
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in contents.items():
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if name.endswith(".py") and module in sys.modules:
                code = compile(content, name, "exec", dont_inherit=True)
                name, content = f"{name}c", _HEADER + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    _import_everything()
    _compile_imported("packages.zip")
    _compile_imported("python_stdlib.zip")
