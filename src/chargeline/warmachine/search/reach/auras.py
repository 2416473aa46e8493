"""How far a model's abilities reach others."""

from __future__ import annotations

from chargeline.warmachine.abilities.conditions import Within
from chargeline.warmachine.abilities.in_force import reaching_others
from chargeline.warmachine.position import Model, Position


def aura_ranges(position: Position, model: Model) -> list[float]:
    """The distances at which any of them starts or stops reaching, shortest first."""
    whos = (held.clause.who for source, held in reaching_others(position) if source.id == model.id)
    found = {
        model.ctrl if isinstance(test.inches, str) else test.inches
        for who in filter(None, whos)
        for test in who.walk()
        if isinstance(test, Within)
    }
    return sorted(inches for inches in found if inches is not None)
