"""What the table adds to an attack: auras, cover, and who stands by whom."""

from __future__ import annotations

from chargeline.warmachine.melee.blow import Scene
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.sight.cover import cover
from chargeline.warmachine.table.measuring import in_melee_range, touching, unit_mates
from chargeline.warmachine.table.stats import auras_on


def scene(position: Position, attacker: Model, target: Model) -> Scene:
    return Scene(
        attacker_auras=auras_on(position, attacker),
        target_auras=auras_on(position, target),
        cover=cover(position, attacker, target) is not None,
        flanked=any(in_melee_range(mate, target) for mate in unit_mates(position, attacker)),
        closed_ranks=closed_ranks(position, target),
    )


def closed_ranks(position: Position, model: Model) -> bool:
    """Whether it touches a unit-mate."""
    return any(touching(model, mate) for mate in unit_mates(position, model))
