"""Whether a scenario's map labels its hexes as a module does, and which labels would."""

from __future__ import annotations

import math
from dataclasses import asdict
from itertools import product

from chargeline.bataille.labels import Labels
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario
from chargeline.files.importing.vassal.grid import Cell, Point
from chargeline.files.importing.vassal.module import Spot

_OPTIONS = {
    "corner": ("top-left", "top-right", "bottom-left", "bottom-right"),
    "oblique": ("none", "down-right", "down-left"),
    "letters": ("none", "columns", "rows"),
    "order": ("column-row", "row-column"),
    "shifted": ("even", "odd"),
}
_TOLERANCE = 0.3


def agrees(labels: Labels, spot: Spot) -> bool:
    """Whether the hexes round `spot` lie as their labels say they do."""
    line, place = spot.cells[0]
    own = _displacement(labels, spot, (line, place))
    around = product(range(line - 2, line + 3), range(place - 1, place + 2))
    # A hex past the edge of the map may have a label that no scenario can read.
    others = list(filter(None, (_displacement(labels, spot, cell) for cell in around)))
    return len(others) >= 6 and all(_are_alike(own, one) for one in others)


def continues(labels: Labels, spot: Spot, other: Spot) -> bool:
    """Whether `other` lies as far from `spot`, and in the direction, that their labels say."""
    if not (spot.board and other.board and spot.board.window is other.board.window):
        return False
    own = _displacement(labels, spot, spot.cells[0])
    return all(_are_alike(own, _displacement(labels, other, cell)) for cell in other.cells)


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


def _displacement(labels: Labels, spot: Spot, cell: Cell) -> Point | None:
    """From where a hex's label puts it to where the module has it."""
    assert spot.grid
    assert spot.board
    try:
        column, row = labels.centre(labels.read(spot.grid.label(cell)))
    except BadScenario:
        return None
    x, y = spot.grid.centre(cell, spot.board.corner)
    return x - column, y - row


def _are_alike(one: Point | None, other: Point | None) -> bool:
    return one is not None and other is not None and math.dist(one, other) < _TOLERANCE
