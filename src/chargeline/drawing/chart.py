"""How it can end, as a bar chart."""

from __future__ import annotations

from chargeline.core.answers import Odds
from chargeline.drawing import svg
from chargeline.drawing.sheet import ROOM, Board, sheet
from chargeline.text import Translator
from chargeline.text.render import percent
from chargeline.text.summaries import worth

_BAR = "#2c5fa8"
_FIGURES = 60


def outcome_chart(odds: Odds, translator: Translator, title: str | None) -> str:
    marks = [svg.text((0, 18), translator.explain(worth(odds, odds.goal)), 17, font_weight="bold")]
    names = [translator.explain(one.label) for one in odds.outcomes]
    left = min(max((svg.width_of(name, 13) for name in names), default=0) + 12, ROOM * 0.55)
    likeliest = max((outcome.chance for outcome in odds.outcomes), default=1)
    y = 38.0
    for outcome, name in zip(odds.outcomes, names, strict=True):
        lines = svg.wrapped(name, 13, left - 8)
        middle = y + 8 * len(lines)
        length = max(1, (ROOM - left - _FIGURES) * float(outcome.chance / likeliest))
        for line in lines:
            y += 16
            marks.append(svg.text((left - 8, y - 3), line, text_anchor="end"))
        marks.append(
            svg.tag("rect", x=left, y=middle - 8, width=length, height=16, rx=2, fill=_BAR)
        )
        marks.append(svg.text((left + length + 6, middle + 5), percent(outcome.chance)))
        y += 6
    captions = [
        ("", f"{one.step} — {translator.explain(worth(one, odds.goal))}")
        for one in odds.choices[:8]
    ]
    captions += [("", translator.explain(note)) for note in odds.notes]
    return sheet(title, Board(marks, y), captions, translator.lang)
