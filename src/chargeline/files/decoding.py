"""From a file's bytes to its text."""

from __future__ import annotations

from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import within_limit
from chargeline.core.rulings import Message
from chargeline.text.catalogue import ENGLISH, template

# What the page's picker offers. `--encoding` takes any that Python knows.
USUAL_ENCODINGS = (
    "utf-8", "utf-16", "cp932", "euc-jp", "cp1252", "mac-roman", "cp850", "cp1250", "cp1251",
    "gb18030", "big5", "cp949",
)  # fmt: skip
_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"


def decode(
    source: str | bytes, encoding: str | None = None, lang: str = ENGLISH
) -> tuple[str, str]:
    """The text and its codec: `encoding`, or else Unicode or one that the language lists."""
    within_limit("file-bytes", len(source))
    if isinstance(source, str):
        within_limit("file-bytes", len(source.encode(errors="replace")))
        return source, "utf-8-sig" if source.startswith("\ufeff") else "utf-8"
    codec = encoding or _detect(source, lang)
    try:
        return source.decode(codec), "utf-8" if codec == "ascii" else codec
    except UnicodeError as error:
        line = source.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise BadScenario(Fault("file.encoding", {"encoding": codec}, line=line)) from None
    except (LookupError, ValueError):
        data = {"word": codec[:80], "known": USUAL_ENCODINGS}
        raise BadScenario(Fault("file.unknown-encoding", data)) from None


def encoding_notes(codec: str, named: str | None) -> list[Message]:
    """An encoding that is neither Unicode nor `named` by the player is only the likeliest."""
    is_sure = named or codec.startswith("utf")
    return [] if is_sure else [Message("file.detected-encoding", {"encoding": codec})]


def _detect(content: bytes, lang: str) -> str:
    import chardet

    found = chardet.detect(
        content,
        include_encodings=f"{_UNICODE} {template(lang, 'file.encodings')}".split(),
        max_bytes=len(content) + 1,
        compat_names=False,
        no_match_encoding=None,
    )
    if found["encoding"] is None:
        raise BadScenario(Fault("file.not-text"))
    return found["encoding"]
