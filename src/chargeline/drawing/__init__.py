"""SVG of a position and its record, of an answer laid over it, and of an outcome chart."""

from __future__ import annotations

from collections.abc import Sequence

from chargeline.core.answers import Odds, Option, Plans, Threats
from chargeline.core.record import Moment
from chargeline.drawing.raster import png
from chargeline.text import Voice

__all__ = ["draw", "png"]


def draw(
    game: str,
    moment: Moment,
    voice: Voice,
    title: str | None,
    show: Sequence[Option] | Odds | Plans | Threats | None = None,
) -> str:
    from chargeline.drawing import captions, chart, hexmap, sheet, table

    if isinstance(show, Odds):
        return chart.outcome_chart(show, voice, title)
    board = (table if game == "warmachine" else hexmap).board(moment, voice, show)
    return sheet.sheet(title, board, captions.captions(moment, voice, show), voice.lang)
