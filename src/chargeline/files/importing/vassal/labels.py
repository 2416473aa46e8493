"""Whether a scenario's map labels its hexes as a module does, and which labels would."""

from __future__ import annotations

import math
from dataclasses import asdict
from itertools import product

from chargeline.bataille.labels import Labels
from chargeline.core.errors import BadScenario
from chargeline.core.rulings import Json
from chargeline.files.importing.vassal.grid import Cell, Point
from chargeline.files.importing.vassal.module import Spot

_OPTIONS = {
    "corner": ("top-left", "top-right", "bottom-left", "bottom-right"),
    "letters": ("none", "columns", "rows"),
    "order": ("column-row", "row-column"),
    "shifted": ("even", "odd"),
}
_TOLERANCE = 0.3


def agrees(labels: Labels, spot: Spot, other: Spot | None = None) -> bool:
    """Whether the hexes round `spot`, and those of `other`, lie as their labels say they do."""
    line, place = spot.cells[0]
    around = [(spot, (line + across, place + along)) for across in (0, 1) for along in (0, 1)]
    if other:
        if not (spot.board and other.board and spot.board.window is other.board.window):
            return False
        around += [(other, cell) for cell in other.cells]
    try:
        first, *rest = (_displacement(labels, *each) for each in around)
    except BadScenario:
        return False
    return all(math.dist(first, each) < _TOLERANCE for each in rest)


def fitting_labels(spot: Spot) -> Json | None:
    """A scenario's `map.labels` for this grid, without those that are the default."""
    assert spot.grid
    separator = spot.grid.separator if spot.grid.separator in (".", "-") else ""
    fixed: Json = {"top": "pointy" if spot.grid.sideways else "flat", "separator": separator}
    defaults = asdict(Labels())
    for values in product(*_OPTIONS.values()):
        chosen: Json = dict(zip(_OPTIONS, values, strict=True)) | fixed
        if agrees(Labels(**chosen), spot):
            return {key: value for key, value in chosen.items() if value != defaults[key]}
    return None


def _displacement(labels: Labels, spot: Spot, cell: Cell) -> Point:
    assert spot.grid
    assert spot.board
    x, y = spot.grid.centre(cell, spot.board.corner)
    column, row = labels.centre(labels.read(spot.grid.label(cell)))
    return x - column, y - row
