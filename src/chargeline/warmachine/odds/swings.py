"""One attack as weights and numbers, read from the same functions that the referee uses."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from math import factorial
from typing import NamedTuple

from chargeline.core.dice import sums
from chargeline.warmachine.melee import attacks, wounds
from chargeline.warmachine.melee.blow import Blow
from chargeline.warmachine.odds.condition import status_flags


class Chances(NamedTuple):
    """How many of the rolls to hit give each result."""

    miss: int
    hit: int
    critical: int


class Hit(NamedTuple):
    """What a hit does. `flags` are the target's statuses after it.

    `dice` has the damage roll's dice and then, if it may be boosted, its boosted dice. It is empty
    when there is no damage roll. `tough` is the target's statuses if that saves it, or None.
    """

    flags: int
    sustains: bool
    dice: tuple[int, ...]
    margin: int
    tough: int | None

    def covers(self, other: Hit) -> bool:
        return (
            (self.flags, self.tough, len(self.dice)) == (other.flags, other.tough, len(other.dice))
            and not other.sustains
            and self.margin >= other.margin
            and all(own >= theirs for own, theirs in zip(self.dice, other.dice, strict=True))
        )


class Swing(NamedTuple):
    """`rolls` has the roll to hit and then, if it may be boosted, the boosted roll."""

    rolls: tuple[Chances, ...]
    hit: Hit
    critical: Hit

    def covers(self, other: Swing) -> bool:
        """Whether it does at least as much harm, whatever the dice."""
        return (
            len(self.rolls) == len(other.rolls)
            and all(
                sum(own) == sum(theirs)
                and own.miss <= theirs.miss
                and own.critical >= theirs.critical
                for own, theirs in zip(self.rolls, other.rolls, strict=True)
            )
            and self.hit.covers(other.hit)
            and self.critical.covers(other.critical)
        )


_SURE = Chances(0, 1, 0)
_NOTHING = Hit(0, False, (), 0, None)


def swing(blow: Blow, can_boost: bool) -> Swing:
    rolls = [roll_to_hit(blow, False)]
    if can_boost and not attacks.sure_hit(blow) and not attacks.free_attack_boost(blow):
        rolls.append(roll_to_hit(blow, True))
    return swing_of(blow, tuple(rolls), can_boost)


def swing_of(blow: Blow, rolls: tuple[Chances, ...], can_boost: bool) -> Swing:
    # What cannot happen is not worked out, so that it needs no statistic.
    if all(roll.miss == sum(roll) for roll in rolls):
        return Swing(rolls, _NOTHING, _NOTHING)
    hit = hit_of(attacks.land(blow), can_boost)
    if blow.weapon.on_crit and any(roll.critical for roll in rolls):
        return Swing(rolls, hit, hit_of(attacks.land(blow, critical=True), can_boost))
    return Swing(rolls, hit, hit)


def roll_to_hit(blow: Blow, boosted: bool) -> Chances:
    if attacks.sure_hit(blow):
        return _SURE
    dice = attacks.attack_dice(blow, boosted).total
    return chances(dice, attacks.number_to_hit(blow) if dice else 0)


def hit_of(landed: Blow, can_boost: bool, boosted: bool = False) -> Hit:
    flags, sustains = status_flags(landed.target), "sustain" in landed.effects
    if attacks.harmless(landed):
        return Hit(flags, sustains, (), 0, None)
    dice = [attacks.damage_dice(landed, boosted).total]
    if can_boost and not attacks.free_damage_boost(landed):
        dice.append(attacks.damage_dice(landed, True).total)
    tough = None
    if wounds.rolls_tough(landed.target, landed.weapon):
        tough = status_flags(wounds.knock_down(landed.target, landed.scene.closed_ranks))
    return Hit(flags, sustains, tuple(dice), attacks.damage_margin(landed), tough)


@lru_cache(maxsize=1024)
def chances(dice: int, needed: int) -> Chances:
    if not dice:
        return Chances(1, 0, 0)
    # Whether a roll hits depends on its total alone, so one roll speaks for each total.
    hitting = {}
    for total, weight in sums(dice):
        low, higher = divmod(total, dice)
        roll = (low,) * (dice - higher) + (low + 1,) * higher
        if attacks.hits(roll, needed):
            hitting[total] = weight
    hit = sum(hitting.values())
    unlike = map(sum, combinations(range(1, 7), dice))
    plain = factorial(dice) * sum(map(hitting.__contains__, unlike))
    return Chances(6**dice - hit, plain, hit - plain)


@lru_cache(maxsize=1024)
def damages(dice: int, margin: int, most: int) -> tuple[tuple[int, int], ...]:
    """Each damage, rising, with its weight out of 6**dice. Any more than `most` counts as that."""
    weights: dict[int, int] = {}
    for total, weight in sums(dice):
        damage = min(most, attacks.damage(total, margin))
        weights[damage] = weights.get(damage, 0) + weight
    return tuple(weights.items())


@lru_cache(maxsize=1024)
def promise(swing: Swing) -> tuple[bool, float]:
    """A rough ranking: lasting effects, then the mean damage with no boost."""
    roll, hit = swing.rolls[0], swing.hit
    mean = sum(
        weight * attacks.damage(total, hit.margin) / 6**dice
        for dice in hit.dice[:1]
        for total, weight in sums(dice)
    )
    return bool(hit.flags or hit.sustains), mean * (1 - roll.miss / sum(roll))
