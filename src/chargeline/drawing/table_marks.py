"""What is drawn on a Warmachine table: charges made, lanes, plans and threats."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import dist
from typing import TYPE_CHECKING, Any

from chargeline.core.answers import Option, Plans, Threats
from chargeline.core.data import Json
from chargeline.core.record import Moment
from chargeline.core.rulings import Mark
from chargeline.drawing import svg
from chargeline.drawing.captions import PLANS_DRAWN, Shown
from chargeline.drawing.lettering import Lettering
from chargeline.drawing.proof import Proof, draw_marks
from chargeline.drawing.sheet import Frame, area_swatch, stroke_swatch
from chargeline.drawing.svg import Point
from chargeline.text import Translator
from chargeline.warmachine.position import Circle, Position
from chargeline.warmachine.table.measuring import in_melee_range, melee_range

if TYPE_CHECKING:
    from chargeline.warmachine.search.plan.describing import RunMove

_LANE = {"fill": svg.GOOD, "fill_opacity": 0.3, "stroke": svg.GOOD, "stroke_width": 1}
_SHORT_LANE = {**_LANE, "fill": svg.WARN, "stroke": svg.WARN, "stroke_dasharray": "3 2"}
_DANGER = {"fill": svg.BAD, "fill_opacity": 0.27}
_TROOPERS = {"fill": svg.WARN, "fill_opacity": 0.15}
_GHOST = {"fill": "none", "stroke_width": 1.5, "stroke_dasharray": "4 3"}


@dataclass
class Overlay:
    """What is drawn over the table, and the `models` that it is about.

    `made` are the record's charges. `planned` has a plan's charges, and `moves` its other moves,
    each with its number.
    """

    models: set[str] = field(default_factory=set)
    made: list[Json] = field(default_factory=list)
    planned: list[tuple[str, Json]] = field(default_factory=list)
    moves: list[tuple[str, RunMove]] = field(default_factory=list)
    options: Sequence[Option] = ()
    threats: Threats | None = None
    proof: Proof | None = None


def overlay_of(moment: Moment, show: Shown) -> Overlay:
    made = moment.state.report()["charges"]
    overlay = Overlay()
    if show is None:
        overlay.made = made
    elif isinstance(show, Proof):
        overlay.proof, overlay.models = show, show.pieces
        overlay.options = [show.option] if show.option else []
        if not show.marks and not show.option:
            overlay.made = [charge for charge in made[-1:] if charge["by"][0] in show.pieces]
    elif isinstance(show, Plans):
        # A run of several models fills the table by itself.
        plans = show.plans[: 1 if any(len(plan.by) > 1 for plan in show.plans) else PLANS_DRAWN]
        for rank, plan in enumerate(plans, 1):
            overlay.models |= {*plan.by, plan.target}
            charges = {charge["by"][0]: charge for charge in plan.details["charges"]}
            moves = [move for move in plan.details["run"] if move.way != "allocate"]
            for turn, move in enumerate(moves, 1):
                number = f"{rank}-{turn}" if len(moves) > 1 else str(rank)
                overlay.models |= {move.by, move.target, *move.placed}
                if charge := charges.pop(move.by, None) if move.path[1:] or move.placed else None:
                    overlay.planned.append((number, charge))
                else:
                    overlay.moves.append((number, move))
    elif isinstance(show, Threats):
        overlay.threats = show
        overlay.models = {show.piece, *(threat.by for threat in show.threats)}
    else:
        overlay.options = show
        overlay.models = {one.by for one in show} | {one.target for one in show if one.reachable}
    for charge in [*overlay.made, *(charge for _, charge in overlay.planned)]:
        overlay.models |= {*charge["by"], charge["target"], *charge["placed"]}
    return overlay


@dataclass(frozen=True, slots=True)
class Tabletop:
    """Inches to pixels. On the table, y runs up."""

    frame: Frame
    position: Position

    @classmethod
    def around(cls, position: Position, overlay: Overlay) -> Tabletop:
        discs = [(m.at, m.radius) for m in position.models if m.id in overlay.models]
        for charge in [*overlay.made, *(charge for _, charge in overlay.planned)]:
            radius = position.model(charge["by"][0]).radius
            discs += [(at, radius) for at in (charge["from"], charge["to"]) if at]
        discs += [
            (at, 1) for _, move in overlay.moves for at in (*move.path, *move.placed.values())
        ]
        for option in overlay.options:
            discs += [(at, 0) for lane in option.details.get("outlines", ()) for at in lane["far"]]
            if not overlay.proof and not any(other.reachable for other in overlay.options):
                discs.append((position.model(option.by).at, 8))
        for mark in overlay.proof.marks if overlay.proof else ():
            discs += [(at, mark.radius) for at in mark.points]
        if overlay.threats or not discs:
            discs += [((0, 0), -1), (position.table, -1)]
        corners = [(x + r * way, r * way - y) for (x, y), r in discs for way in (-1, 1)]
        return cls(Frame.around(corners, *((1.8, 72) if overlay.proof else (2.4, 52))), position)

    @property
    def scale(self) -> float:
        return self.frame.scale

    def __call__(self, at: Sequence[float]) -> Point:
        return self.frame((at[0], -at[1]))

    def places(self, mark: Mark) -> list[Point]:
        return [self(at) for at in mark.points]

    def regions(self, mark: Mark) -> list[list[Point]]:
        for model in self.position.models:
            if model.id == mark.piece:
                return [svg.ring(self(model.at), model.radius * self.scale + 3)]
        for shape in (piece.shape for piece in self.position.terrain if piece.id == mark.piece):
            if isinstance(shape, Circle):
                return [svg.ring(self(shape.at), shape.radius * self.scale)]
            return [[*map(self, shape.points)]]
        return [self.places(mark)] if mark.points else []


@dataclass
class Marks:
    position: Position
    top: Tabletop
    letters: Lettering
    translator: Translator
    key: dict[str, tuple[str, str]] = field(default_factory=dict)
    _under: list[str] = field(default_factory=list)
    _over: list[str] = field(default_factory=list)

    def draw(self, overlay: Overlay) -> tuple[list[str], list[str]]:
        """What goes under the bases, and what goes over them."""
        if overlay.threats:
            self._threats(overlay.threats)
        for option in overlay.options:
            self._option(option, overlay.proof is not None)
        for charge in overlay.made:
            self._charge(charge)
        for number, charge in reversed(overlay.planned):
            self._charge(charge, number)
        for number, move in overlay.moves:
            self._move(move, number)
        if overlay.proof:
            under, over = draw_marks(overlay.proof.marks, self.top, self.letters)
            return self._under + under, self._over + over
        return self._under, self._over

    def _explain(self, code: str, swatch: str) -> None:
        self.key[code] = swatch, self.translator.say(code)

    def _ghost(self, model: str, at: Sequence[float], colour: str) -> None:
        radius = self.position.model(model).radius * self.top.scale
        self._under.append(svg.circle(self.top(at), radius, stroke=colour, **_GHOST))

    def _charge(self, charge: Json, number: str | None = None) -> None:
        mover = self.position.model(charge["by"][0])
        start = self.top(charge["from"])
        if charge["to"] is None:
            target = self.top(self.position.model(charge["target"]).at)
            self._under.append(svg.line([start, target], svg.MUTED, stroke_dasharray="2 5"))
            return
        end, failed = self.top(charge["to"]), charge["result"] == "failed"
        colour, dashes = (svg.BAD, "7 5") if failed else (svg.GOOD if number else svg.INK, None)
        width = 2 * mover.radius * self.top.scale
        self._under.append(svg.line([start, end], colour, width, stroke_opacity=0.09))
        self._ghost(mover.id, charge["to" if number else "from"], colour)
        self._over.append(svg.arrow([start, end], colour, dashes=dashes))
        self._explain(
            "drawing.failed" if failed else "drawing.charge", stroke_swatch(colour, dashes)
        )
        if number:
            for trooper, at in charge["placed"].items():
                self._ghost(trooper, at, colour)
        elif (reach := melee_range(mover)) is not None and dist(mover.at, charge["to"]) < 1e-5:
            ring: dict[str, Any] = {"fill": "none", "stroke": svg.WARN, "stroke_dasharray": "2 3"}
            self._under.append(svg.circle(end, (mover.radius + reach) * self.top.scale, **ring))
            self._explain("drawing.melee-range", svg.circle((0, 0), 8, **ring))
        self.letters.keep_clear_of_line(start, end)
        words = self.translator.say("drawing.inches", inches=float(charge["advanced"]))
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        words = f"[{number}] {words}" if number else words
        self.letters.write(middle, 5, words, 13, colour, always=True)

    def _move(self, move: RunMove, number: str) -> None:
        path, target = [*map(self.top, move.path)], self.position.model(move.target)
        if path[1:]:
            self._ghost(move.by, move.path[-1], svg.GUIDE)
            self._over.append(svg.arrow(path, svg.GUIDE))
            self._explain("drawing.advance", stroke_swatch(svg.GUIDE))
        for trooper, at in move.placed.items():
            self._ghost(trooper, at, svg.GUIDE)
        line = [path[-1], self.top(target.at)]
        mover = replace(self.position.model(move.by), at=move.path[-1])
        if move.way != "aside" and not in_melee_range(mover, target) and target.id != move.by:
            self._over.append(svg.arrow(line, svg.WARN, 1.5, dashes="2 4"))
            self._explain("drawing.attack-at-range", stroke_swatch(svg.WARN, "2 4"))
        start, end = path[:2] if path[1:] else line
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        self.letters.write(middle, 5, f"[{number}]", 13, svg.GUIDE, always=True)

    def _option(self, option: Option, is_proven: bool) -> None:
        """Draw an option's lanes, and its best move unless a proof already shows that."""
        details, start = option.details, self.top(self.position.model(option.by).at)
        if not option.reachable:
            return
        for lane in details["outlines"]:
            style = _LANE if lane["charge-attack"] else _SHORT_LANE
            near, far = [*map(self.top, lane["near"])], [*map(self.top, lane["far"])]
            self._under.append(svg.polygon([start, *near], fill=style["fill"], fill_opacity=0.1))
            self._under.append(svg.polygon([*near, *reversed(far)], **style))
            code = "drawing.lane" if lane["charge-attack"] else "drawing.short-lane"
            self._explain(code, area_swatch(**style))
        if is_proven:
            return
        self._ghost(option.by, details["to"], svg.INK)
        self._over.append(svg.arrow([start, self.top(details["to"])], svg.INK, 1.5))
        self._explain("drawing.best-lane", stroke_swatch(svg.INK))

    def _threats(self, threats: Threats) -> None:
        chart = threats.details["map"]
        for kind, code, style in (
            ("charged", "drawing.danger", _DANGER),
            ("troopers", "drawing.troopers", _TROOPERS),
            ("advanced", "drawing.advanced", {"fill": svg.BAD, "fill_opacity": 0.14}),
            ("shot", "drawing.shot", {"fill": "#d9b400", "fill_opacity": 0.22}),
            ("cast", "drawing.cast", {"fill": svg.GUIDE, "fill_opacity": 0.18}),
            ("collateral", "drawing.collateral", {"fill": svg.MUTED, "fill_opacity": 0.18}),
        ):
            if any(chart[kind]):
                self._under.append(
                    svg.tag("path", d=self._cells(chart[kind], chart["cell"]), **style)
                )
                self._explain(code, area_swatch(**style))
        piece = self.top(self.position.model(threats.piece).at)
        for threat in threats.threats:
            enemy = self.top(self.position.model(threat.by).at)
            via = [at for at in [self.top(threat.details["to"])] if at != enemy]
            self._over.append(svg.arrow([enemy, *via, piece], svg.BAD, 1.5))
            self._explain("drawing.threat", stroke_swatch(svg.BAD))
        for spot in threats.safe:
            self._over.append(svg.circle(self.top(spot), 3, fill=svg.GOOD, stroke=svg.PAPER))
            self._explain("drawing.safe", svg.circle((0, 0), 4, fill=svg.GOOD))
        for rank, ranked in enumerate(() if threats.safe else threats.details["safest"], 1):
            self._over.append(svg.circle(self.top(ranked.at), 3, fill=svg.WARN, stroke=svg.PAPER))
            self.letters.write(self.top(ranked.at), 4, str(rank), 12, svg.WARN, always=True)
            self._explain("drawing.safest", svg.circle((0, 0), 4, fill=svg.WARN))

    def _cells(self, rows: Sequence[Sequence[tuple[int, int]]], cell: float) -> str:
        side, runs = cell * self.top.scale, []
        for row, spans in enumerate(rows):
            for first, after in spans:
                x, y = self.top((first * cell, row * cell))
                length = (after - first) * side
                runs.append(f"M{x:.2f} {y:.2f}h{length:.2f}v{-side:.2f}h{-length:.2f}z")
        return "".join(runs)
