"""`chargeline site`: the web table as static files that work with no server and no network."""

from __future__ import annotations

import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Message
from chargeline.service import answer
from chargeline.service.wire import encode
from chargeline.text import languages
from chargeline.web.site.engine import write_engine

_STATIC = Path(__file__).parents[1] / "static"
_MANIFEST = "manifest.webmanifest"
_WORKER = "service-worker.js"
# A static host sends no policy of ours, so the page carries it. WebAssembly needs its own leave.
_HEAD = f"""\
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; \
script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:; object-src 'none'; \
base-uri 'none'">
<link rel="manifest" href="{_MANIFEST}">
<link rel="apple-touch-icon" href="offline/icon-192.png">
<script type="module" async src="offline/early.js"></script>
"""
# Their answers depend only on the language, so the page reads them while Python starts.
_SAVED = ("abilities", "examples", "vocabulary")
# Lists what a build wrote, so that the next one replaces that and nothing else.
_INVENTORY = "chargeline-site.json"


def build(folder: Path, pyodide: Path | None, tell: Callable[[Message], None]) -> None:
    """Build the site in `folder`, which must be new, empty or an earlier build."""
    try:
        earlier = _earlier_files(folder)
        with tempfile.TemporaryDirectory() as scratch:
            site = Path(scratch, "site")
            _write_page(site)
            _write_answers(site / "answers")
            write_engine(site, pyodide, Path(scratch), tell)
            _write_worker(site)
            _move_in(site, folder, earlier)
    except OSError as error:
        data = {"path": str(error.filename or folder), "cause": error.strerror or str(error)}
        raise BadScenario(Fault("site.cannot-write", data)) from None


def _earlier_files(folder: Path) -> set[str]:
    if (folder / _INVENTORY).is_file():
        try:
            return set(json.loads((folder / _INVENTORY).read_bytes())) & set(_files(folder))
        except (ValueError, TypeError):
            return set()
    # Hidden files, such as a repository that publishes the site, are not in the way.
    if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise BadScenario(Fault("site.not-empty", {"folder": str(folder)}))
    return set()


def _files(folder: Path) -> list[str]:
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


def _write_page(site: Path) -> None:
    shutil.copytree(_STATIC, site)
    index = site / "index.html"
    index.write_text(index.read_text("utf-8").replace("</title>", f"</title>\n{_HEAD}", 1), "utf-8")
    (site / "offline" / "mode.js").write_text("export const OFFLINE = true;\n")
    (site / "opening.json").write_text('{"scenario": null}\n')
    icons = [
        {"src": f"offline/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    manifest = {
        "name": "chargeline",
        "short_name": "chargeline",
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "icons": icons,
    }
    (site / _MANIFEST).write_text(json.dumps(manifest, indent=2))


def _write_answers(folder: Path) -> None:
    folder.mkdir()
    for command in _SAVED:
        for lang in languages():
            saved = encode(answer(command, {"lang": lang}))
            (folder / f"{command}.{lang}.json").write_bytes(saved)


def _write_worker(site: Path) -> None:
    """Write the service worker, with the list of files and a version that any change renews."""
    # It sees only its own folder, so it moves to the top.
    template = site / "offline" / _WORKER
    code = template.read_text("utf-8")
    template.unlink()
    names = _files(site)
    digest = hashlib.sha256()
    for name in names:
        digest.update(name.encode() + (site / name).read_bytes())
    release = json.dumps({"version": digest.hexdigest()[:16], "files": names})
    (site / _WORKER).write_text(f"self.release = {release};\n{code}", "utf-8")


def _move_in(site: Path, folder: Path, earlier: set[str]) -> None:
    names = _files(site)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _INVENTORY).write_text(json.dumps(sorted({*names, *earlier}), indent=0))
    shutil.copytree(site, folder, dirs_exist_ok=True)
    for name in earlier - set(names):
        (folder / name).unlink()
    (folder / _INVENTORY).write_text(json.dumps(names, indent=0))
