"""Runs inside Pyodide as the site is built, and turns the modules that we use into bytecode."""

import marshal
import pkgutil
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# Where `prepare.mjs` mounts them.
_PACKAGES = Path("/packages")
_STDLIB = Path("/runtime/python_stdlib.zip")
# A header with no date and no hash: there is no source left to check it against.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def import_what_we_use() -> None:
    from chargeline.service import browser

    for module in pkgutil.walk_packages(import_module("chargeline").__path__, "chargeline."):
        import_module(module.name)
    # An answer imports what no module imports at its top.
    for _ in browser.warm_up():
        pass
    for lazy in ("chardet", "openpyxl"):
        import_module(lazy)


def compile_what_is_imported() -> None:
    """Move each imported module's code, and each dataclass's, to where `sitecustomize` looks."""
    start = import_module("sitecustomize")
    compiled = {text: ("", _compile(text, "<string>")) for text in sorted(start.METHODS)}

    def move(folder: str, name: str, source: bytes) -> bool:
        module, path = _module(name), f"{folder}/{name}"
        if module not in sys.modules or module in start.EARLY:
            return False
        compiled[module] = path, _compile(source, path)
        return True

    for path in sorted(_PACKAGES.rglob("*.py")):
        if move(str(_PACKAGES), path.relative_to(_PACKAGES).as_posix(), path.read_bytes()):
            path.unlink()
    with zipfile.ZipFile(_STDLIB) as archive:
        stdlib = {name: archive.read(name) for name in archive.namelist()}
    zipped = next(entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(_STDLIB, "w") as archive:
        for name, content in stdlib.items():
            if _module(name) in start.EARLY:
                code = _HEADER + _compile(content, f"{zipped}/{name}")
                archive.writestr(zipfile.ZipInfo(f"{name}c"), code)
            elif not move(zipped, name, content):
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    index = {}
    with Path(start.CODE).open("wb") as file:
        for key, (source, code) in compiled.items():
            index[key] = source, len(code), file.tell()
            file.write(code)
    Path(start.INDEX).write_bytes(marshal.dumps(index))


def _compile(source: str | bytes, path: str) -> bytes:
    return marshal.dumps(compile(source, path, "exec", dont_inherit=True))


def _module(path: str) -> str:
    """The name of the module that a file holds. It is empty for any other file."""
    name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    return name if path.endswith(".py") else ""


if __name__ == "__main__":
    import_what_we_use()
    compile_what_is_imported()
