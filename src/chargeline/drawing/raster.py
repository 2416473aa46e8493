"""SVG as PNG, through the optional `png` extra."""

import re
from functools import cache

from chargeline.core.errors import BadScenario, Fault
from chargeline.drawing import svg

_JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
# Unicode has no character here.
_IN_NO_FONT = "\u3097"


def png(picture: str) -> bytes:
    # The renderer says nothing when it lacks a font, and draws empty boxes or no text at all.
    sample, font = ("あ", "Noto Sans CJK JP") if _JAPANESE.search(picture) else ("A", "DejaVu Sans")
    if _specimen(sample) == _specimen(_IN_NO_FONT):
        raise BadScenario(Fault("drawing.no-font", {"font": font}))
    return _render(picture)


@cache
def _specimen(character: str) -> bytes:
    return _render(svg.document(20, 20, svg.text((2, 16), character)))


def _render(picture: str) -> bytes:
    try:
        from resvg_py import svg_to_bytes
    except ImportError:
        raise BadScenario(Fault("drawing.no-png")) from None
    return bytes(svg_to_bytes(svg_string=picture, zoom=2))
