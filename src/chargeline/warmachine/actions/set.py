"""The step `set ID FIELD VALUE`, with the file's field names."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self

from chargeline.core.agenda import Decision
from chargeline.core.copying import replace
from chargeline.core.fields import Name, Setting, Several, Word, bad, read_typed, setting
from chargeline.core.limits import within_limit
from chargeline.core.steps import Step
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.actions.outside import Outside
from chargeline.warmachine.play.spots import set_down
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table import grid


@dataclass(frozen=True, slots=True)
class Set(Outside):
    USAGE = "set ID FIELD VALUE"
    WORD_COUNTS = range(3, 500)

    model: str
    field: Setting
    text: str

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        model = position.model(step.words[0])
        return cls(model.id, setting(model, step.words[1]), " ".join(step.words[2:]))

    def __str__(self) -> str:
        return f"set {self.model} {self.field.path} {self.text}"

    def is_open(self, play: Play) -> bool:
        # Damage that is already rolled is settled before any statistic changes.
        task = play.top
        return task is None or (isinstance(task, Decision) and task.purpose != "defend")

    def take(self, play: Play) -> None:
        model, kind, path = play.living(self.model), self.field.kind, self.field.path
        value = read_typed(kind, self.text)
        if path.rpartition(".")[2] in ("rules", "effects", "used"):
            value = frozenset(library_of(play.position)[name].id for name in value)
        changed = _consistent(play.position, self.field.applied(model, value), path)
        item = kind.item if isinstance(kind, Several) else kind
        code = "warmachine.outside.set"
        if value in (frozenset(), ()):
            code = "warmachine.outside.cleared"
        elif isinstance(item, Word) or item == Name("term"):
            code = "warmachine.outside.set-terms"
        play.say(None, code, model=model.id, field=path, value=value)
        if path in ("at", "base"):
            set_down(play, changed)
        else:
            play.put(changed)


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
