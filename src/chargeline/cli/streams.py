"""Standard output that survives any encoding, a closed pipe, and text that users wrote."""

from __future__ import annotations

import codecs
import io
import os
import re
import sys
from contextlib import suppress
from typing import Any

from chargeline.core.data import json_text

# Control codes, the marks that reorder text, and the surrogates that undecodable names become.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_PLAINER = dict(zip("“”‘’″−–—×°·█≥≤", '""\'\'"---xo-#><', strict=True)) | {
    "…": "...", "→": "->", "½": "1/2", "⅓": "1/3", "¼": "1/4", "⅛": "1/8",
}  # fmt: skip


def prepare() -> None:
    """Make a character that the terminal lacks come out as a plainer one, not as an error."""
    codecs.register_error("plainer", _plainer)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainer")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_PLAINER.get(character, "?") for character in lacking), error.end


def abandon() -> None:
    """Point standard output at nothing once its reader has gone, or Python complains at exit."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def is_unicode() -> bool:
    return (getattr(sys.stdout, "encoding", None) or "utf-8").lower().startswith("utf")


def printable(text: str) -> str:
    """One line of text that cannot drive a terminal."""
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def print_json(answer: Any) -> None:
    for part in json_text(answer, ensure_ascii=not is_unicode()):
        print(_UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", part), end="")
    print(flush=True)


def print_document(content: str | bytes) -> None:
    """Print a file's content exactly, in UTF-8. On a terminal, control codes are removed."""
    if isinstance(content, str) and sys.stdout.isatty():
        print("\n".join(map(printable, content.splitlines())))
        return
    sys.stdout.flush()
    sys.stdout.buffer.write(content.encode() if isinstance(content, str) else content)
