"""A `.vmod` file, or its `buildFile`: where on its boards a saved game's counters stand."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, partial
from xml.etree.ElementTree import Element

from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import within_limit
from chargeline.files import archives
from chargeline.files.importing.vassal.grid import Cell, Grid, Point
from chargeline.files.importing.vassal.save import ChosenBoard, Counter, Save

BUILD_FILES = ("buildFile.xml", "buildFile")
_IMAGE_HEADER = 1 << 20


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a counter stands: in `cells` of a numbered grid, or else in the map or zone `area`."""

    area: str
    board: Board | None = None
    grid: Grid | None = None
    cells: tuple[Cell, ...] = ()

    @property
    def labels(self) -> list[str]:
        return [self.grid.label(cell) for cell in self.cells] if self.grid else []


class Module:
    def __init__(self, content: bytes) -> None:
        within_limit("vassal-module-bytes", len(content))
        self._content = build = content
        if content.startswith(archives.ZIP_SIGNATURE):
            with archives.opened(content) as archive:
                if not (names := [name for name in BUILD_FILES if name in archive.namelist()]):
                    raise BadScenario(Fault("import.vassal.not-a-module"))
                build = archives.unpack(archive, names[0], "vassal-xml-bytes")
        within_limit("vassal-xml-bytes", len(build))
        self._root = archives.parse_xml(build)
        if not self._root.tag.startswith("VASSAL."):
            raise BadScenario(Fault("import.vassal.not-a-module"))
        grids = (one for one in self._root.iter() if one.tag.endswith("HexGrid"))
        if not any("Numbering" in child.tag for grid in grids for child in grid):
            raise BadScenario(Fault("import.vassal.no-grid"))
        self.name = self._root.get("name") or "module"

    def spots(self, save: Save) -> list[Spot]:
        """The spot of each of the save's counters."""
        maps = [one for one in self._root.iter() if _children(one, "BoardPicker")]
        by_name = {f"Map{i}": one for i, one in enumerate(maps)}
        by_name |= {one.get("mapName", ""): one for one in reversed(maps)}
        if not by_name.keys() & {counter.map for counter in save.counters}:
            data = {"saved": save.module or "?", "module": self.name}
            raise BadScenario(Fault("import.vassal.other-module", data))

        @cache
        def boards(name: str) -> list[Board]:
            return self._boards(by_name[name], save.boards.get(name)) if name in by_name else []

        return [_spot(counter, boards(counter.map)) for counter in save.counters]

    def _boards(self, window: Element, chosen: list[ChosenBoard] | None) -> list[Board]:
        picker = _children(window, "BoardPicker")[0]
        known = {board.get("name", ""): board for board in _children(picker, "Board")}
        boards: list[Board] = []
        for choice in (chosen or [ChosenBoard(name) for name in list(known)[:1]])[:100]:
            if choice.name not in known:
                raise BadScenario(Fault("import.vassal.no-board", {"name": choice.name[:80]}))
            boards.append(Board(self, window, known[choice.name], choice, boards))
        return boards

    def image_size(self, name: str) -> Point:
        import imagesize  # type: ignore[import-untyped]

        if self._content.startswith(archives.ZIP_SIGNATURE):
            with archives.opened(self._content) as archive:
                for part in (f"images/{name}", f"images/{name}.gif"):
                    if part in archive.namelist():
                        width, height = imagesize.get(
                            io.BytesIO(archive.open(part).read(_IMAGE_HEADER))
                        )
                        if width > 0:
                            return width, height
        raise BadScenario(Fault("import.vassal.no-image", {"name": name[:80]}))


@dataclass(eq=False)
class Board:
    """One of the boards of a map `window`. Its picture is read only if its size is needed."""

    module: Module
    window: Element
    element: Element
    choice: ChosenBoard
    neighbours: list[Board]

    @property
    def zoom(self) -> float:
        return float(self.element.get("magnification", 1))

    @cached_property
    def size(self) -> Point:
        if image := self.element.get("image"):
            width, height = self.module.image_size(image)
            return round(width * self.zoom), round(height * self.zoom)
        return float(self.element.get("width", 500)), float(self.element.get("height", 500))

    @cached_property
    def corner(self) -> Point:
        """A board's top left on the map: past the map's margin, and the boards before it."""
        column, row = self.choice.column, self.choice.row
        others = [(board.choice, board) for board in self.neighbours]
        left = sum(one.size[0] for at, one in others if at.row == row and at.column < column)
        top = sum(one.size[1] for at, one in others if at.column == column and at.row < row)
        margin = [float(self.window.get(key, 0)) for key in ("edgeWidth", "edgeHeight")]
        return left + margin[0], top + margin[1]

    @cached_property
    def areas(self) -> list[tuple[str, list[Point], Grid | None]]:
        """Each zone's name, outline and grid. The last is the whole board, with no outline."""
        holder = next(iter(_children(self.element, "ZonedGrid")), self.element)
        background = next(_grids(holder, lambda: self.size), None)
        areas = []
        for zone in _children(holder, "Zone"):
            corners = (corner.split(",") for corner in zone.get("path", "").split(";") if corner)
            if outline := [(float(x), float(y)) for x, y in corners]:
                width, height = (max(axis) - min(axis) for axis in zip(*outline, strict=True))
                own = next(_grids(zone, partial(tuple, (width, height))), None)
                shares = zone.get("useParentGrid") == "true"
                areas.append((zone.get("name", ""), outline, background if shares else own))
        return [*areas, (self.window.get("mapName", ""), [], background)]


def _children(element: Element, kind: str) -> list[Element]:
    return [child for child in element if child.tag.rpartition(".")[2] == kind]


def _grids(holder: Element, size: Callable[[], Point]) -> Iterator[Grid]:
    for grid in holder:
        if grid.tag.endswith("HexGrid"):
            yield from (Grid(grid, one, size) for one in grid if "Numbering" in one.tag)


def _spot(counter: Counter, boards: list[Board]) -> Spot:
    if not any(grid for board in boards for _, _, grid in board.areas):
        return Spot(counter.map)
    before = [one for one in boards if counter.x >= one.corner[0] and counter.y >= one.corner[1]]
    if not before:
        return Spot(counter.map)
    board = max(before, key=lambda one: one.corner[::-1])
    x, y = counter.x - board.corner[0], counter.y - board.corner[1]
    if board.choice.reversed:
        x, y = board.size[0] - x, board.size[1] - y
    point = x / board.zoom, y / board.zoom
    name, _, grid = next(area for area in board.areas if not area[1] or _holds(area[1], point))
    return Spot(name, board, grid, tuple(grid.cells(point))) if grid else Spot(name)


def _holds(outline: list[Point], point: Point) -> bool:
    x, y = point
    edges = zip(outline, [*outline[1:], outline[0]], strict=True)
    crossed = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in edges
    )
    return crossed % 2 == 1
