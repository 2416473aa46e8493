"""From a file's bytes to its text, however it was saved."""

from __future__ import annotations

import codecs
import re

from chargeline.core.errors import BadScenario, Fault

# The codecs keep the mark as U+FEFF, so that text encoded again gets it back.
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf")
# An apostrophe or a dash within a word, or a quotation that ends at a bracket.
_WESTERN = re.compile(
    rb"(?<![\x80-\xff].)(?<=\w)[\x85\x92\x96\x97]\w|[\x91\x93][ -~]{1,80}[\x92\x94][]}]"
)


def decode(content: bytes) -> tuple[str, str]:
    """The text and the name of its codec."""
    if content.startswith(_NOT_TEXT):
        raise BadScenario(Fault("file.not-text"))
    marked = next((codec for mark, codec in _MARKS if content.startswith(mark)), None)
    codec = marked or _unmarked_utf16(content) or "utf-8"
    try:
        return content.decode(codec), codec
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(codec, "replace").count("\n") + 1
    if not marked and codec == "utf-8" and (legacy := _legacy(content)):
        return legacy
    raise BadScenario(Fault("file.encoding", line=line))


def _unmarked_utf16(content: bytes) -> str | None:
    even, odd = content[0::2].count(0), content[1::2].count(0)
    if max(even, odd) * 20 <= len(content):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _legacy(content: bytes) -> tuple[str, str] | None:
    """Japanese or Western Windows. Many files decode as both, so the likelier text wins."""
    if (text := _try(content, "euc_jp")) and re.search("[ぁ-ヶ]{2}", text):
        return text, "euc_jp"
    japanese = _try(content, "cp932")
    if japanese and _looks_japanese(content):
        return japanese, "cp932"
    # Western text has few accents in a row, and none that spell a character of damaged UTF-8.
    unlikely = re.search(rb"[\x80-\x9f\xa1-\xff]{4}|[\xc2\xc3][\x80-\xbf]|\xe3[\x80-\x83]", content)
    if not unlikely and (text := _try(content, "cp1252")):
        return text, "cp1252"
    return (japanese, "cp932") if japanese else None


def _looks_japanese(content: bytes) -> bool:
    """An accent or a curly quote before a letter is a kanji too, so those prove nothing."""
    unexplained = _WESTERN.sub(b"", content)
    return bool(re.search(rb"[\x81-\x9f]|[\xa6-\xdf]{3}", unexplained))


def _try(content: bytes, codec: str) -> str | None:
    try:
        return content.decode(codec)
    except UnicodeDecodeError:
        return None
