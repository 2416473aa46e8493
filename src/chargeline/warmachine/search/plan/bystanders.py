"""The models that an activation at the target may destroy in passing.

The kernel does not carry their loss into the moves that follow, so the run then has only bounds.
"""

from __future__ import annotations

from collections.abc import Iterator

from chargeline.warmachine.attack import area_attacks, declaring
from chargeline.warmachine.attack.modifiers import Numbers
from chargeline.warmachine.kernel.attackers import attackers
from chargeline.warmachine.kernel.fight import Line
from chargeline.warmachine.play import melee_targets


def caught_in_passing(line: Line, target: str) -> Iterator[str]:
    """By a blast, spray or sweep, or an attack that a trooper owes, if another is still to act."""
    position, activation = line.play.position, line.play.activation
    if activation is None or (line.then is None and not activation.members[1:]):
        return
    able = attackers(line, target)
    for one in able.values():
        for means, via in one.ways:
            caught = area_attacks.also_attacked(Numbers(position, one.attack(means, via)))
            if aoe := getattr(means.arms, "aoe", None):
                caught += area_attacks.blasted(position, one.target, aoe)
            yield from (model.id for model in caught)
    for model in map(position.model, activation.members if line.then else ()):
        if model.id not in able and declaring.owes_melee(position, activation, model):
            yield from (other.id for other in melee_targets.targets(position, model))
