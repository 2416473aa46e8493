"""The step `set ID FIELD VALUE`, with the file's field names."""

from __future__ import annotations

from dataclasses import replace

from chargeline.core.fields import Name, Several, Word, bad, read_typed, setting
from chargeline.core.limits import within_limit
from chargeline.core.steps import Step
from chargeline.warmachine.melee import grid
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee.desk import Desk
from chargeline.warmachine.referee.placing import set_down


def set_field(desk: Desk, step: Step) -> None:
    model = desk.living(step.words[0])
    field = setting(model, step.words[1])
    value = read_typed(field.kind, " ".join(step.words[2:]))
    changed = _consistent(desk.position, field.applied(model, value), field.path)
    item = field.kind.item if isinstance(field.kind, Several) else field.kind
    code = "warmachine.outside.set"
    if value in (frozenset(), ()):
        code = "warmachine.outside.cleared"
    elif isinstance(item, Word) or item == Name("term"):
        code = "warmachine.outside.set-terms"
    desk.say(None, code, model=model.id, field=field.path, value=value)
    if field.path in ("at", "base"):
        set_down(desk, changed)
    else:
        desk.put(changed)


def _consistent(position: Position, model: Model, path: str) -> Model:
    """The model with what follows from its new value, which must agree with its other fields."""
    if path == "boxes" and model.grid:
        raise bad("warmachine.outside.has-grid", model=model.id)
    if path == "grid" and model.grid:
        within_limit("boxes", sum(map(len, model.grid)))
        if not grid.unmarked(model.grid):
            raise bad("position.grid-full", id=model.id)
        return replace(model, boxes=grid.unmarked(model.grid))
    if path == "battlegroup" and model.battlegroup:
        controller = position.model(model.battlegroup)
        if controller.side != model.side or controller.id == model.id:
            raise bad("warmachine.file.bad-battlegroup", id=model.id, other=controller.id)
        return replace(model, battlegroup=controller.id)
    return replace(model, unstated=model.unstated - {path})
