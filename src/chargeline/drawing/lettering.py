"""Finding each name a place where it covers nothing."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import dist

from chargeline.drawing import svg
from chargeline.drawing.sheet import ROOM
from chargeline.drawing.svg import Point

Box = tuple[float, float, float, float]
_AROUND = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.7, 0.8), (-0.7, 0.8), (0.7, -0.8), (-0.7, -0.8))


@dataclass
class Lettering:
    height: float
    marks: list[str] = field(default_factory=list)
    _taken: list[Box] = field(default_factory=list)

    def keep_clear(self, at: Point, radius: float) -> None:
        self._taken.append((*at, radius, radius))

    def keep_clear_of_line(self, start: Point, end: Point) -> None:
        steps = int(dist(start, end) / 10) + 1
        for i in range(steps):
            x, y = (a + (b - a) * i / steps for a, b in zip(start, end, strict=True))
            self.keep_clear((x, y), 3)

    def write(
        self, at: Point, radius: float, words: str, size: float, colour: str, *, always: bool
    ) -> None:
        """Write beside a thing of this `radius`. With no clear place, write only if `always`."""
        words = svg.clipped(words, size, 190)
        wide, tall = svg.width_of(words, size) / 2 + 1, size / 2 + 1
        boxes = [
            (at[0] + dx * (radius + wide + 2), at[1] + dy * (radius + tall + 2), wide, tall)
            for dx, dy in (_AROUND if radius else ((0, 0), *_AROUND))
        ]
        best = min(boxes, key=self._covered)
        if always or not self._covered(best):
            self._taken.append(best)
            self.marks.append(svg.label(best[:2], words, size, colour))

    def _covered(self, box: Box) -> float:
        x, y, wide, tall = box
        outside = max(0, wide - x, x + wide - ROOM, tall - y, y + tall - self.height)
        return 100 * outside + sum(
            max(0, wide + w - abs(x - u)) * max(0, tall + h - abs(y - v))
            for u, v, w, h in self._taken
        )
