"""From a file's bytes to its text."""

from __future__ import annotations

import re
from contextlib import suppress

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

# An accent and the next letter also spell a kanji, but nobody writes `J臠er`.
_MIXED_SCRIPTS = re.compile("[\u3000-\uffff][a-z]|[a-z][\u3000-\uffff]")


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


def other_readings(content: bytes, codec: str, lang: str) -> list[Message]:
    """What else the bytes would say, in each of the language's encodings that also fits them."""
    found = []
    for other in () if codec.startswith("utf") else template(lang, "file.encodings").split():
        with suppress(UnicodeError):
            read, instead = (_first_word(content.decode(one)) for one in (codec, other))
            if read != instead and not _MIXED_SCRIPTS.search(instead):
                data = {"encoding": codec, "word": read, "other": other, "instead": instead}
                found.append(Message("file.other-reading", data))
    return found


def _first_word(text: str) -> str:
    found = re.search(r"[A-Za-z]{0,20}[^\x00-\x7f][^\x00-\x2f:\]}]{0,20}", text)
    return "".join(filter(str.isprintable, found[0])) if found else ""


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
