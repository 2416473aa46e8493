"""Roughly what one attack does, for putting attacks and spots in order. It is never shown."""

from __future__ import annotations

from typing import NamedTuple

from chargeline.warmachine.attack.dice import chances, totals
from chargeline.warmachine.attack.modifiers import Numbers
from chargeline.warmachine.attack.state import Attack
from chargeline.warmachine.position import Position, Spell


class Estimate(NamedTuple):
    """The chance to hit, and the mean damage of a hit, up to the boxes that the target has."""

    hit: float
    damage: float

    @property
    def mean(self) -> float:
        return self.hit * self.damage


def estimate(position: Position, attack: Attack) -> Estimate:
    """Estimate an attack with no critical hit or triggered ability. Raises if a statistic lacks."""
    numbers = Numbers(position, attack)
    if numbers.sure_miss():
        return Estimate(0, 0)
    hit = 1.0
    if not numbers.sure_hit():
        pool = numbers.pool("attack")
        hit = 1 - chances(pool, numbers.needed()).miss / 6**pool.dice
    if numbers.harmless() or (isinstance(attack.arms, Spell) and attack.arms.pow is None):
        return Estimate(hit, 0)
    pool, rule, most = numbers.pool("damage"), numbers.damage_rule(), numbers.target.boxes or 1
    damage = sum(min(most, rule.of(total)) * weight for total, weight in totals(pool))
    return Estimate(hit, damage / 6**pool.dice)
