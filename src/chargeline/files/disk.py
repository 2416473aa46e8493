"""Reading a file no larger than the limit, and writing one whole or not at all."""

from __future__ import annotations

import os
import stat
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from chargeline.core.errors import BadScenario, Fault, TooLarge
from chargeline.core.limits import LIMITS, past_limit


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            content = stream.read(LIMITS["file-bytes"] + 1)
            size = max(len(content), os.fstat(stream.fileno()).st_size)
    except FileNotFoundError:
        raise BadScenario(Fault("file.not-found", file=str(path))) from None
    except (OSError, ValueError) as error:
        raise _failed("file.cannot-read", path, error) from None
    if fault := past_limit("file-bytes", size):
        raise TooLarge(replace(fault, file=str(path)))
    return content


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Replace `path` in one move, so that a crash leaves the old file or the new one."""
    path = Path(path)
    data = content.encode() if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device must be written to, not replaced.
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise _failed("file.cannot-write", path, error) from None


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            with suppress(OSError):
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _failed(code: str, path: Path, error: Exception) -> BadScenario:
    cause = getattr(error, "strerror", None) or str(error)
    return BadScenario(Fault(code, {"cause": cause}, file=str(path)))
