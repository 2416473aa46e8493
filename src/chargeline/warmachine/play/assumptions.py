"""What a file leaves to a default, where that may decide an answer. The answer must say so."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from chargeline.core.rulings import Message
from chargeline.warmachine.position import Model, Terrain
from chargeline.warmachine.table.geometry import EPS
from chargeline.warmachine.table.grid import has_no_aspects

# Most models of these types stand on the smallest base.
_SMALL = ("solo", "trooper", "warcaster", "warlock")
# The most by which a weapon's real range exceeds the default.
_LONGER_BY = 1


def assumptions(models: Iterable[Model], *, fighting: bool = True) -> Iterator[Message]:
    """The notes for an answer that these models take part in. In a fight, any may be damaged."""
    models = [model for model in models if not model.destroyed]
    if unsized := [m.id for m in models if "base" in m.unstated and m.type not in _SMALL]:
        yield Message("warmachine.file.default-base", {"models": unsized})
    if untyped := [m.id for m in models if (m.focus or m.fury) and "type" in m.unstated]:
        yield Message("warmachine.file.default-type", {"models": untyped})
    if plain := [m.id for m in models if has_no_aspects(m) and (fighting or m.is_damaged)]:
        yield Message("warmachine.file.no-aspects", {"models": plain})


def unused_heights(terrain: Iterable[Terrain]) -> Iterator[Message]:
    """The note for a height that changes nothing, such as that of a tall `obstacle`."""
    if idle := [
        t.id for t in terrain if t.height is not None and t.kind not in ("obstruction", "hill")
    ]:
        yield Message("warmachine.file.idle-height", {"things": idle})


def short_by_default(model: Model, short: float) -> Message | None:
    """The note for a move that ends `short` of a melee range which the file does not give."""
    if "range" in model.unstated and short <= _LONGER_BY + EPS:
        return Message("warmachine.file.default-range", {"model": model.id})
    return None
