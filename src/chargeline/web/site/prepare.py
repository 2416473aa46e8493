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
# Debuggers, consoles, servers and processes: the largest parts that no answer can come to need.
_LEFT_OUT = {
    "_pyrepl", "bdb", "cProfile", "dbm", "doctest", "ftplib", "http", "imaplib",
    "mailbox", "multiprocessing", "optparse", "pdb", "pickletools", "poplib", "profile", "pstats",
    "pydoc", "smtplib", "socketserver", "sqlite3", "tarfile", "trace", "unittest", "webbrowser",
    "wsgiref", "xmlrpc",
}  # fmt: skip


def prepare(*late: str) -> None:
    """The `late` packages are fetched after the rest, so their code stays in their own folders."""
    _import_what_we_use()
    for package in late:
        import_module(package)
    _compile_what_is_imported(late)


def _import_what_we_use() -> None:
    from chargeline.service import browser

    for module in pkgutil.walk_packages(import_module("chargeline").__path__, "chargeline."):
        import_module(module.name)
    # An answer imports what no module imports at its top.
    for _ in browser.warm_up():
        pass


def _compile_what_is_imported(late: tuple[str, ...]) -> None:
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
        name, source = path.relative_to(_PACKAGES), path.read_bytes()
        if name.parts[0] in (*late, "sitecustomize.py"):
            path.with_suffix(".pyc").write_bytes(_HEADER + _compile(source, str(path)))
            path.unlink()
        elif move(str(_PACKAGES), name.as_posix(), source):
            path.unlink()
    with zipfile.ZipFile(_STDLIB) as archive:
        stdlib = {name: archive.read(name) for name in archive.namelist()}
    zipped = next(entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(_STDLIB, "w") as archive:
        for file, content in stdlib.items():
            top = file.partition("/")[0].removesuffix(".py")
            if _module(file) in start.EARLY:
                code = _HEADER + _compile(content, f"{zipped}/{file}")
                archive.writestr(zipfile.ZipInfo(f"{file}c"), code)
            elif not move(zipped, file, content) and top not in _LEFT_OUT:
                archive.writestr(zipfile.ZipInfo(file), content, zipfile.ZIP_DEFLATED)
    index = {}
    with Path(start.CODE).open("wb") as out:
        for key, (origin, code) in compiled.items():
            index[key] = origin, len(code), out.tell()
            out.write(code)
    Path(start.INDEX).write_bytes(marshal.dumps(index))


def _compile(source: str | bytes, path: str) -> bytes:
    # Others' docstrings are left out. `dataclasses` would spend time making up any of ours.
    optimize = 0 if "/chargeline/" in path else 2
    return marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=optimize))


def _module(path: str) -> str:
    """The name of the module that a file holds. It is empty for any other file."""
    name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    return name if path.endswith(".py") else ""
