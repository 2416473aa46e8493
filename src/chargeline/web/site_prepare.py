"""Runs inside Pyodide as the site is built, to do once what each visit would otherwise do twice.

It turns the modules that we use into bytecode, and imports them for a snapshot of the memory.
"""

import gc
import marshal
import pkgutil
import site
import sys
import zipfile
from contextlib import suppress
from importlib import import_module, invalidate_caches
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# A header with no date and no hash: there is no source left to check it against.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_PACKAGES = Path(site.getsitepackages()[0])


def modules_for_first_answers() -> str:
    """The modules that the page's commands need, without those of the importers."""
    from chargeline import games
    from chargeline.service.dispatch import COMMANDS, PAGE_COMMANDS, answer, request_model

    for command in {*COMMANDS, *PAGE_COMMANDS} - {"check", "import", "identify", "export"}:
        request_model(command)
    for game in games.GAMES:
        for search in (games.start, games.options, games.odds, games.plan, games.threat):
            search(game)
        answer("read", {"scenario": f"game: {game}"})
    answer("vocabulary", {})
    return " ".join(sys.modules)


def compile_what_is_imported(stdlib: str) -> None:
    for module in pkgutil.walk_packages(import_module("chargeline").__path__, "chargeline."):
        import_module(module.name)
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


def import_for_snapshot(modules: str) -> None:
    """A snapshot cannot hold a native library, so whatever needs pydantic's core is left out."""
    sys.modules["pydantic_core"] = None  # type: ignore[assignment]
    for name in modules.split():
        if not name.startswith(("pydantic", "pyodide", "js")):
            with suppress(ImportError):
                import_module(name)
    for name in [name for name in sys.modules if name.startswith("pydantic")]:
        del sys.modules[name]
    # A package that could not be imported is imported again later, and its parts with it.
    for name in sorted(sys.modules):
        if name.startswith("chargeline.") and name.rpartition(".")[0] not in sys.modules:
            del sys.modules[name]
    _read_data()
    invalidate_caches()
    gc.collect()
    gc.freeze()


def _read_data() -> None:
    from chargeline.text import catalogue
    from chargeline.warmachine.abilities.library import STANDARD

    list(STANDARD)
    for lang in catalogue.languages():
        for path in (catalogue.FOLDER / lang).rglob("*.toml"):
            parts = path.relative_to(catalogue.FOLDER / lang).with_suffix("").parts
            catalogue.topic(lang, ".".join(parts))
