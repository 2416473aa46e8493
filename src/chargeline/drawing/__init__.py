"""SVG of a position and its record, of an answer laid over it, and of an outcome chart."""

from __future__ import annotations

from collections.abc import Sequence

from chargeline.core.answers import Odds, Option, Plans, Threats
from chargeline.core.errors import Refusal
from chargeline.core.record import Moment
from chargeline.core.rulings import Ruling
from chargeline.drawing import captions, chart, hexmap, sheet, table
from chargeline.drawing.proof import Proof
from chargeline.drawing.raster import png
from chargeline.text import Translator

__all__ = ["Subject", "draw", "png"]

Subject = Sequence[Option] | Sequence[Ruling] | Option | Ruling | Refusal | Odds | Plans | Threats


def draw(
    game: str, moment: Moment, translator: Translator, title: str | None, subject: Subject | None
) -> str:
    if isinstance(subject, Odds):
        return chart.outcome_chart(subject, translator, title)
    show = _shown(subject)
    board = (table if game == "warmachine" else hexmap).board(moment, translator, show)
    verdict = None
    if isinstance(show, Proof) and show.verdict:
        verdict = translator.explain(show.verdict), show.is_yes
    return sheet.sheet(
        title, board, captions.captions(moment, translator, show), translator.lang, verdict
    )


def _shown(subject: Subject | None) -> captions.Shown:
    if isinstance(subject, Option | Ruling | Refusal):
        return Proof.of(subject)
    if isinstance(subject, Sequence):
        rulings = [one for one in subject if isinstance(one, Ruling)]
        return Proof.of(rulings) if rulings else [one for one in subject if isinstance(one, Option)]
    assert not isinstance(subject, Odds)
    return subject
