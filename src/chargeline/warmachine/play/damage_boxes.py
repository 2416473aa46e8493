"""What damage does to a model's boxes: W7.4 and W7.8."""

from __future__ import annotations

from chargeline.core.copying import replace
from chargeline.core.errors import need
from chargeline.warmachine.position import Model
from chargeline.warmachine.table.grid import heal, mark


def boxes_left(model: Model) -> int:
    return need(model.boxes, model.id, "boxes")


def disables(model: Model, damage: int) -> bool:
    """W7.4: whether the damage marks its last box."""
    return damage > 0 and damage >= boxes_left(model)


def needs_column(model: Model, damage: int) -> bool:
    """W7.8: a column is rolled only when the damage marks a box and leaves one."""
    return model.grid is not None and 0 < damage < boxes_left(model)


def wound(model: Model, damage: int, column: int = 1) -> Model:
    """The model with `damage` marked. Left with no box, it is disabled but not yet destroyed."""
    if damage <= 0:
        return model
    boxes = boxes_left(model)
    if model.grid:
        return replace(model, boxes=max(0, boxes - damage), grid=mark(model.grid, column, damage))
    return replace(model, boxes=max(0, boxes - damage), max_boxes=model.max_boxes or boxes)


def healed(model: Model, points: int) -> Model:
    """The model with so many of its marked boxes cleared."""
    if model.grid:
        most = sum(map(len, model.grid))
        model = replace(model, grid=heal(model.grid, points))
    else:
        most = max(model.max_boxes or 0, boxes_left(model))
    return replace(model, boxes=min(most, boxes_left(model) + points))


def destroy(model: Model) -> Model:
    """The model with every box marked, and out of play."""
    return replace(wound(model, model.boxes or 0), boxes=0, destroyed=True)
