"""A La Bataille map: its hexes, its counters, and the paths taken or offered."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import cos, radians, sin

from chargeline.bataille.hexes import Hex, distance
from chargeline.bataille.pieces import Unit
from chargeline.bataille.position import Position
from chargeline.core.record import Moment
from chargeline.core.rulings import Mark
from chargeline.drawing import svg
from chargeline.drawing.captions import Shown
from chargeline.drawing.counters import arm_symbol, counter, leader_star
from chargeline.drawing.hex_paths import opportunity_hexes, paths_of
from chargeline.drawing.lettering import Lettering
from chargeline.drawing.proof import Proof, draw_marks, label_marks
from chargeline.drawing.sheet import ROOM, Board, Frame, area_swatch, stroke_swatch
from chargeline.drawing.svg import Point
from chargeline.text import Translator

_WORDS = "bataille.words"
_HEXES = {
    "woods": ("#b4d0a3", "♣"),
    "village": ("#e0c3a3", "⌂"),
    "impassable": ("#a39e94", "×"),
    "vineyard": ("#d3c4de", "≡"),
    "marsh": ("#b7d5d3", "≈"),
    "road": ("#ece2c4", "="),
}
_HEXSIDES = {
    "stream": ("#3f88c5", None),
    "slope": ("#8a5a2b", "1 6"),
    "bridge": ("#b08a3e", "6 3"),
    "wall": ("#555555", None),
    "river": ("#16477a", None),
    "ridge": ("#5c3a18", "10 4"),
}
# For the kinds that a player's own chart adds.
_OTHER_HEX, _OTHER_HEXSIDE = ("#d8d2bd", "◇"), ("#7a5c8f", "4 4")
_RISK = {"fill": svg.BAD, "fill_opacity": 0.18, "stroke": svg.BAD, "stroke_dasharray": "3 3"}
_CORNER = 3**-0.5
# Up to this many units, a picture that is no proof frames them all.
_FEW = 12
_NEAR_HEXES = 6


@dataclass(frozen=True, slots=True)
class _Sheet:
    position: Position
    frame: Frame

    @property
    def scale(self) -> float:
        return self.frame.scale

    def at(self, hexes: Iterable[Hex]) -> Point:
        """The middle of some hexes, in pixels."""
        return self.frame(svg.middle([*map(self.position.map.labels.centre, hexes)]))

    def places(self, mark: Mark) -> list[Point]:
        hexes = _marked(mark, self.position)
        points = [self.at([one]) for one in hexes]
        is_arrow = mark.kind == "arrow" and len(points) > 1
        if is_arrow and any(hexes[0] in unit.at for unit in self.position.units):
            # An arrow is drawn over the counters, so it starts at the edge of one.
            points[0] = _toward(points[0], points[1])
        return points

    def regions(self, mark: Mark) -> list[list[Point]]:
        return [self.outline(one, 0.94) for one in _marked(mark, self.position)]

    def outline(self, one: Hex, size: float = 1) -> list[Point]:
        (x, y), radius = self.at([one]), _CORNER * self.frame.scale * size
        first = 0 if self.position.map.labels.top == "flat" else 30
        angles = map(radians, range(first, 360, 60))
        return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]

    def placed(self, markup: str, at: Point) -> str:
        move = f"translate({at[0]:.1f} {at[1]:.1f}) scale({self.frame.scale / 100:.3f})"
        return svg.tag("g", markup, transform=move)


def _marked(mark: Mark, position: Position) -> list[Hex]:
    hexes = [one for unit in position.units if unit.id == mark.piece for one in unit.at]
    return [*hexes, *map(position.map.labels.read, mark.hexes)]


def board(moment: Moment, translator: Translator, show: Shown) -> Board:
    position: Position = moment.state.position
    labels = position.map.labels
    paths, about = paths_of(moment, show)
    risky = opportunity_hexes(position, show)
    units = [unit for unit in position.units if unit.at]
    proof = show.marks if isinstance(show, Proof) else []
    subjects = [unit for unit in units if unit.id in about]
    if not subjects or (len(units) <= _FEW and not proof):
        subjects = units
    elif proof and len(subjects) == 1:
        subjects += _nearest_enemy(subjects[0], units)
    hexes = [one for path in paths for step in path.hexes for one in step]
    hexes += [*risky, *(one for unit in subjects for one in unit.at)]
    hexes += [one for mark in proof for one in _marked(mark, position)]
    centres = [labels.centre(one) for one in hexes or [labels.hex_at(1, 1)]]
    sheet = _Sheet(position, Frame.around(centres, 1.7, 72))
    scale = sheet.frame.scale
    units = [unit for unit in units if sheet.frame.shows(sheet.at(unit.at))]
    colours = svg.side_colours(
        [u.side for u in position.units] + [x.side for x in position.leaders]
    )
    first = next(iter(colours), None)
    legend = []
    for side, colour in colours.items():
        fill = colour if side == first else svg.PAPER
        swatch = area_swatch(fill=fill, stroke=colour, stroke_width=2)
        legend.append((swatch, translator.side(side)))
    for arm in dict.fromkeys(unit.arm for unit in units):
        symbol = svg.tag("g", arm_symbol(arm, svg.INK), transform="scale(0.75)")
        legend.append((symbol, translator.word(arm, _WORDS)))
    marks = list(_ground(sheet, translator, legend))
    marks += [svg.polygon(sheet.outline(one, 0.92), **_RISK) for one in risky]
    if risky:
        legend.append((area_swatch(**_RISK), translator.say("drawing.opportunity")))
    letters = Lettering(sheet.frame.height)
    for one in {one for unit in units for one in unit.at}:
        letters.keep_clear(sheet.at([one]), scale * 0.42)
    for path in paths:
        points = _short_of_counters([sheet.at(step) for step in path.hexes], sheet, units)
        marks.append(svg.arrow(points, path.colour, max(1.5, scale / 22), path.dashes))
        legend.append((stroke_swatch(path.colour, path.dashes), translator.say(path.meaning)))
        for start, end in pairwise(points):
            letters.keep_clear_of_line(start, end)
        if path.label:
            letters.write(points[-1], 4, path.label, 13, path.colour, always=True)
    under, over = draw_marks(proof, sheet, letters)
    pieces = _pieces(sheet, units, colours, letters, translator, {unit.id for unit in subjects})
    marks += [*under, *pieces, *over]
    label_marks(proof, sheet, letters, translator)
    return Board([*marks, *letters.marks], sheet.frame.height, list(dict.fromkeys(legend)))


def _nearest_enemy(unit: Unit, units: list[Unit]) -> list[Unit]:
    """The nearest enemy, if one is near. A ruling on one unit is hard to read without it."""
    gaps = {other.id: distance(unit.at[0], other.at[0]) for other in units}
    near = [other for other in units if other.side != unit.side and gaps[other.id] <= _NEAR_HEXES]
    return sorted(near, key=lambda other: gaps[other.id])[:1]


def _ground(sheet: _Sheet, translator: Translator, legend: list[tuple[str, str]]) -> Iterator[str]:
    ground, scale = sheet.position.map, sheet.frame.scale
    yield svg.tag("rect", width=ROOM, height=sheet.frame.height, fill="#d9d5cb")
    for one in ground.labels.hexes(ground.size):
        x, y = sheet.at([one])
        if not sheet.frame.shows((x, y), scale):
            continue
        fill, sign = (
            _HEXES.get(ground.hexes[one], _OTHER_HEX) if one in ground.hexes else ("#f4f0e3", "")
        )
        yield svg.polygon(sheet.outline(one), fill=fill, stroke="#cdc6b2")
        if scale > 34:
            number = ground.labels.write(one)
            yield svg.text(
                (x, y - scale * 0.3), number, max(8, scale / 7), "#8f8875", text_anchor="middle"
            )
        if sign:
            yield svg.text(
                (x, y + scale * 0.17), sign, scale * 0.4, svg.MUTED, text_anchor="middle"
            )
            name = translator.word(ground.hexes[one], _WORDS)
            legend.append((area_swatch(fill=fill) + svg.label((0, 0), sign, 11), name))
    for (one, other), kinds in ground.hexsides.items():
        (x, y), (u, v) = sheet.at([one]), sheet.at([other])
        middle = (x + u) / 2, (y + v) / 2
        if one > other or not sheet.frame.shows(middle):
            continue
        dx, dy = (v - y) * _CORNER / 2, (x - u) * _CORNER / 2
        ends = [(middle[0] - dx, middle[1] - dy), (middle[0] + dx, middle[1] + dy)]
        for kind in sorted(kinds, reverse=True):
            colour, dashes = _HEXSIDES.get(kind, _OTHER_HEXSIDE)
            yield svg.line(ends, colour, max(2.5, scale / 14), stroke_dasharray=dashes)
            swatch = svg.line([(-9, 0), (9, 0)], colour, 4, stroke_dasharray=dashes)
            legend.append((swatch, translator.word(kind, _WORDS)))


def _short_of_counters(points: list[Point], sheet: _Sheet, units: list[Unit]) -> list[Point]:
    """The path, cut at the edge of any counter that it ends under, to show the arrowhead."""
    if len(points) < 2 or all(sheet.at(unit.at) != points[-1] for unit in units):
        return points
    return [*points[:-1], _toward(points[-1], points[-2])]


def _toward(counter: Point, next_hex: Point) -> Point:
    """The point on the edge of a counter that faces the next hex."""
    (x, y), (u, v) = counter, next_hex
    return x + (u - x) * 0.34, y + (v - y) * 0.34


def _pieces(
    sheet: _Sheet,
    units: list[Unit],
    colours: dict[str, str],
    letters: Lettering,
    translator: Translator,
    subjects: set[str],
) -> Iterator[str]:
    scale, first = sheet.frame.scale, next(iter(colours), None)
    size = 13 if scale > 40 else 10
    stacked = Counter(unit.at for unit in units)
    # The first of a stack gives its facing and formation, so it lies on top.
    for unit in reversed(units):
        stacked[unit.at] -= 1
        (x, y), nudge = sheet.at(unit.at), min(stacked[unit.at], 3) * scale * 0.12
        degrees = 30 * sheet.position.map.labels.write_facing(unit.facing)
        face = counter(unit, colours[unit.side], unit.side != first, degrees)
        yield sheet.placed(svg.tooltip(unit.name or unit.id) + face, (x + nudge, y + nudge))
    for unit in sorted(units, key=lambda unit: unit.id not in subjects):
        name = svg.clipped(unit.name or unit.id, size, 110)
        states = [state for state in (unit.order, unit.readiness) if state not in ("good", "fresh")]
        if states:
            name = translator.say(
                "drawing.in-state", name=name, state=translator.word(states[0], _WORDS)
            )
        always = unit.id in subjects and len(subjects) <= _FEW
        letters.write(
            sheet.at(unit.at), scale * 0.42, name, size, colours[unit.side], always=always
        )
    for leader in sheet.position.leaders:
        if leader.at and sheet.frame.shows(centre := sheet.at([leader.at])):
            at = centre[0] + scale * 0.3, centre[1] - scale * 0.3
            yield sheet.placed(leader_star(colours[leader.side]), at)
            letters.write(at, scale * 0.13, leader.name or leader.id, 10, svg.MUTED, always=False)
