"""All that a spot gives an attacker, so that spots can be compared without rolling any dice."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from chargeline.core.dice import sums
from chargeline.core.errors import Faulty
from chargeline.core.names import fold
from chargeline.warmachine.melee import attacks, points
from chargeline.warmachine.melee.blow import Blow, Scene
from chargeline.warmachine.melee.bonuses import gains_by_flanking, spoils_a_charge
from chargeline.warmachine.melee.scene import scene
from chargeline.warmachine.play.activation import Activation, may_act
from chargeline.warmachine.play.attacking import can_attack
from chargeline.warmachine.position import Aura, Model, Mods, Position, Weapon
from chargeline.warmachine.table.geometry import reaches
from chargeline.warmachine.table.measuring import distance, melee_range, within

_ROLL_MODS = ("attack", "damage", "attack_dice", "damage_dice")
_TARGET_MODS = ("defense", "arm")
# Every advantage counts for something, even where the mean damage does not show it.
_TRIFLE = 1e-3


class Stance(NamedTuple):
    """More of each is better for the attacker. The last six are what auras add or take off."""

    charge: bool
    weapons: int
    in_the_open: bool
    flanked: bool
    points: int
    attack: int
    damage: int
    attack_dice: int
    damage_dice: int
    less_def: int
    less_arm: int


# One for each member of an activation: None for one that cannot attack the target.
Stances = tuple[Stance | None, ...]


def at_least(ours: Stances, theirs: Stances, target: Model) -> bool:
    """Whether `ours` is as good as `theirs` whatever the dice and the goal."""
    # Against Set Defense a charge attack gains a damage die and loses 2 to hit: neither is better.
    wary = spoils_a_charge(target)
    return all(
        other is None
        or (
            own is not None
            and all(a >= b for a, b in zip(own, other, strict=True))
            and not (wary and own.charge != other.charge)
        )
        for own, other in zip(ours, theirs, strict=True)
    )


def stance(position: Position, model: Model, target: Model, charge: bool) -> Stance | None:
    if not can_attack(position, model, target):
        return None
    found = scene(position, model, target)
    return Stance(
        charge,
        sum(within(model, target, weapon.range) for weapon in model.weapons),
        not found.cover,
        found.flanked and gains_by_flanking(model),
        points.points(model),
        *(sum(getattr(aura.mods, mod) for aura in found.attacker_auras) for mod in _ROLL_MODS),
        *(-sum(getattr(aura.mods, mod) for aura in found.target_auras) for mod in _TARGET_MODS),
    )


def stances(position: Position, activation: Activation, target: Model) -> Stances:
    return tuple(
        stance(position, model, target, activation.is_charge_attack(model.id, target.id))
        if may_act(activation, model)
        else None
        for model in map(position.model, activation.members)
    )


def surroundings(
    position: Position, centre: Model, inches: float, lifted: Collection[str]
) -> Position:
    """The table within `inches` of a model, and any aura that reaches in, without `lifted`."""
    models = tuple(
        model
        for model in position.models
        if not (model.destroyed or model.id in lifted)
        and distance(model, centre) <= inches + (model.aura.range if model.aura else 0)
    )
    reach = inches + centre.radius
    terrain = tuple(one for one in position.terrain if reaches(one.shape, centre.at, reach))
    return Position(models, terrain, position.table, position.charge_attacks)


class Gauge:
    """Judges spots around one target, for the models of one activation."""

    def __init__(self, position: Position, members: Sequence[Model], target: Model) -> None:
        self.target, self.members = target, members
        reach = max((melee_range(model) or 0) + 2 * model.radius for model in members)
        self.near = surroundings(position, target, reach, {model.id for model in members})
        self._punches: dict[tuple[str, Stance], float] = {}

    def stance(self, model: Model, charge: bool) -> Stance | None:
        """For a copy that stands on the spot. A unit-mate is taken to be in range as well."""
        near = self.near
        if model.aura:
            near = Position((*near.models, model), near.terrain, near.table)
        found = stance(near, model, self.target, charge)
        return found._replace(flanked=True) if found and self._gangs(model) else found

    def _gangs(self, model: Model) -> bool:
        return gains_by_flanking(model) and len(self.members) > 1

    def ideal(self, model: Model, charge: bool, gap: float = 0) -> Stance:
        """A stance that no spot at `gap` or more from the target can better."""
        target, reach = self.target, (melee_range(model) or 0) + 2 * model.radius
        ours = [*self.members]
        theirs = [one for one in self.near.models if one.aura]
        for_model = [
            one
            for one in (*ours, *theirs)
            if _meant(one, model) and (one in ours or _covers(one, target, reach))
        ]
        for_target = [
            one
            for one in (*ours, *theirs)
            if _meant(one, target) and (one in ours or _covers(one, target, 0))
        ]
        # An aura that cannot be avoided counts in full, if no other has its id.
        fixed = [one for one in for_target if one not in ours]
        return Stance(
            charge,
            sum(weapon.range >= gap for weapon in model.weapons),
            True,
            self._gangs(model),
            points.points(model),
            *(_at_best(for_model, [model], mod, 1) for mod in _ROLL_MODS),
            *(_at_best(for_target, fixed, mod, -1) for mod in _TARGET_MODS),
        )

    def punch(self, model: Model, stance: Stance | None) -> float:
        """Roughly the damage that it does. It orders the search, and is never shown."""
        if stance is None:
            return 0
        key = model.id, stance
        if key not in self._punches:
            self._punches[key] = self._punch(model, stance)
        return self._punches[key]

    def total(self, stances: Stances) -> float:
        return sum(map(self.punch, self.members, stances))

    def _punch(self, model: Model, stance: Stance) -> float:
        weapons = sorted(model.weapons, key=lambda weapon: -weapon.range)[: stance.weapons]
        own = Mods(**{mod: getattr(stance, mod) for mod in _ROLL_MODS})
        its = Mods(defense=-stance.less_def, arm=-stance.less_arm)
        auras = (Aura("", 0, "friends", own),), (Aura("", 0, "enemies", its),)
        around = Scene(*auras, cover=not stance.in_the_open, flanked=stance.flanked)

        def mean(weapon: Weapon, charge: bool) -> float:
            return _mean_damage(Blow(model, self.target, weapon, around, charge))

        plain = [mean(weapon, False) for weapon in weapons]
        first = max(mean(w, stance.charge) - usual for w, usual in zip(weapons, plain, strict=True))
        initials = sum(w.count * usual for w, usual in zip(weapons, plain, strict=True))
        return (
            first + initials + stance.points * max(plain) + _TRIFLE * max(1, 50 + sum(stance)) / 50
        )


def _mean_damage(blow: Blow) -> float:
    try:
        dice, needed = attacks.attack_dice(blow).total, attacks.number_to_hit(blow)
        hits = sum(ways for total, ways in sums(dice) if total >= needed) / 6**dice
        chance = 1 if attacks.sure_hit(blow) else min(max(hits, 0.02), 0.98)
        landed = attacks.land(blow)
        dice, margin = attacks.damage_dice(landed).total, attacks.damage_margin(landed)
    except Faulty:
        # Troopers can be placed without statistics. Only a value needs them, and `odds` says so.
        return (1 + blow.charge) * (0.5 if blow.scene.cover else 1)
    most = 0 if attacks.harmless(blow) else blow.target.boxes or 1
    damage = sum(min(most, attacks.damage(total, margin)) * ways for total, ways in sums(dice))
    return float(chance * damage / 6**dice)


def _meant(bearer: Model, model: Model) -> bool:
    return bearer.aura is not None and (bearer.side == model.side) == (bearer.aura.on == "friends")


def _covers(bearer: Model, target: Model, beyond: float) -> bool:
    return bearer.aura is not None and within(bearer, target, bearer.aura.range + beyond)


def _at_best(bearers: Iterable[Model], certain: Collection[Model], mod: str, sign: int) -> int:
    """The most that these auras can add up to, when those of `certain` are sure to reach."""
    values: dict[str, list[int]] = {}
    sure = set()
    for bearer in bearers:
        if bearer.aura:
            values.setdefault(fold(bearer.aura.id), []).append(
                sign * getattr(bearer.aura.mods, mod)
            )
            if any(bearer.id == one.id for one in certain):
                sure.add(fold(bearer.aura.id))
    return sum(max(found) if name in sure else max(0, *found) for name, found in values.items())
