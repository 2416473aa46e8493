"""Reading a file no larger than the limit, and the one way to write a player's file."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from chargeline.core.errors import BadScenario, Fault, TooLarge
from chargeline.core.limits import LIMITS, past_limit

_DRAFT = ".chargeline.{}.tmp"

# Whether a file that holds these bytes may be replaced.
Replaces = Callable[[bytes], bool]


class Occupied(BadScenario):
    """The file holds work that writing it would destroy."""


def anything(_: bytes) -> bool:
    return True


def nothing(_: bytes) -> bool:
    return False


def folder_of(path: Path) -> Path:
    """The folder of the files that a scenario names: the real file's, and not a link's."""
    return Path(os.path.realpath(path)).parent if os.path.islink(path) else path.parent  # noqa: PTH114


def same_file(one: str | Path, other: str | Path) -> bool:
    try:
        return Path(one).samefile(other)
    except (OSError, ValueError):
        return False


def read_bytes(path: Path, limit: str = "file-bytes") -> bytes:
    try:
        with path.open("rb") as stream:
            size = os.fstat(stream.fileno()).st_size
            content = stream.read(LIMITS[limit] + 1) if size <= LIMITS[limit] else b""
            size = max(size, len(content))
    except FileNotFoundError:
        raise BadScenario(Fault("file.not-found", file=str(path))) from None
    except (OSError, ValueError) as error:
        raise _failed("file.cannot-read", path, error) from None
    if fault := past_limit(limit, size):
        raise TooLarge(replace(fault, file=str(path)))
    return content


def write(path: Path, content: str | bytes, replaces: Replaces = nothing) -> None:
    """Write `path` whole or not at all, through any link.

    Raises `Occupied` if it holds something else, unless `replaces` allows that.
    """
    data = content.encode() if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device must be written to, not replaced.
            path.write_bytes(data)
            return
        real = Path(os.path.realpath(path))
        with _locked(real.parent), _draft(real, data) as draft:
            if not _claim(real, draft):
                _check_replaceable(path, data, replaces)
                draft.replace(real)
    except (OSError, ValueError) as error:
        raise _failed("file.cannot-write", path, error) from None


def remove(path: Path, content: bytes) -> None:
    """Delete a file that we wrote, unless it has changed since."""
    with suppress(OSError), _locked(path.parent):
        if path.read_bytes() == content:
            path.unlink()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Keep other chargelines from writing in `folder`, on systems that can lock one."""
    with ExitStack() as closing:
        with suppress(ImportError, OSError):
            import fcntl

            handle = os.open(folder, os.O_RDONLY)
            closing.callback(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield


@contextmanager
def _draft(path: Path, data: bytes) -> Iterator[Path]:
    """A hidden file beside `path` that holds `data`. Any that a killed process left is removed."""
    for stale in path.parent.glob(_DRAFT.format("[0-9a-f]" * 8)):
        with suppress(OSError):
            stale.unlink()
    draft = path.with_name(_DRAFT.format(os.urandom(4).hex()))
    try:
        with draft.open("xb") as stream:
            with suppress(OSError):
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _claim(path: Path, draft: Path) -> bool:
    """Give `draft` the name `path` in one move, unless a file has it."""
    try:
        os.link(draft, path)
    except (OSError, AttributeError):
        if os.path.lexists(path):
            return False
        # Some disks have no hard links.
        draft.rename(path)
    return True


def _check_replaceable(path: Path, data: bytes, replaces: Replaces) -> None:
    if not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise BadScenario(Fault("file.read-only", file=str(path)))
    with path.open("rb") as stream:
        found = stream.read(max(len(data), LIMITS["file-bytes"]) + 1)
    if found not in (b"", data) and not replaces(found):
        raise Occupied(Fault("file.occupied", file=str(path)))


def _failed(code: str, path: Path, error: Exception) -> BadScenario:
    cause = getattr(error, "strerror", None) or str(error)
    return BadScenario(Fault(code, {"cause": cause}, file=str(path)))
