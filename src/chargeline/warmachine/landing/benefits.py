"""All that a spot gives an attacker, so that spots can be compared without rolling any dice."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from chargeline.core.copying import replace
from chargeline.core.errors import InputError
from chargeline.core.names import fold
from chargeline.warmachine.abilities.conditions import FlankedBy, Not
from chargeline.warmachine.abilities.effects import Effect
from chargeline.warmachine.abilities.held import Held
from chargeline.warmachine.abilities.in_force import held_by
from chargeline.warmachine.abilities.record import ATTACKER_TRIGGERS, TARGET_TRIGGERS, Clause
from chargeline.warmachine.abilities.standing import ROLL_NUMBERS, Add, Boost, CountsAs, Gain
from chargeline.warmachine.attack.defense_bonuses import OBSTRUCTED, obstructed
from chargeline.warmachine.attack.estimates import estimate
from chargeline.warmachine.attack.state import Attack
from chargeline.warmachine.play import points
from chargeline.warmachine.play.activation import Activation, may_act
from chargeline.warmachine.play.melee_targets import can_attack
from chargeline.warmachine.position import Aura, Model, Mods, Position, Weapon
from chargeline.warmachine.table.geometry import reaches
from chargeline.warmachine.table.measuring import (
    distance,
    in_melee_range,
    melee_range,
    unit_mates,
    within,
)

_ROLL_MODS = ("attack", "damage", "attack_dice", "damage_dice")
_TARGET_MODS = ("defense", "arm")
# Every advantage counts for something, even where the mean damage does not show it.
_TIE_BREAK = 1e-3


class Benefits(NamedTuple):
    """What a spot gives an attacker. More of each is better.

    The last six are what auras add or take off.
    """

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
UnitBenefits = tuple[Benefits | None, ...]


def at_least(ours: UnitBenefits, theirs: UnitBenefits, charge_may_hurt: bool) -> bool:
    """Whether `ours` is as good as `theirs` whatever the dice and the goal.

    When a `charge_may_hurt`, neither a charge attack nor a plain one is the better.
    """
    return all(
        other is None
        or (
            own is not None
            and all(a >= b for a, b in zip(own, other, strict=True))
            and not (charge_may_hurt and own.charge != other.charge)
        )
        for own, other in zip(ours, theirs, strict=True)
    )


def benefits_of(
    position: Position, model: Model, target: Model, charge: bool, whole: Position | None = None
) -> Benefits | None:
    """The benefits of the model's spot, or None if it cannot attack the target from there.

    `position` may be a part of the `whole` table.
    """
    if not can_attack(position, model, target):
        return None
    ours, theirs = _auras_on(position, model), _auras_on(position, target)
    flanks = model.unit is not None and gains_by_flanking(whole or position, model)
    return Benefits(
        charge,
        sum(within(model, target, weapon.range) for weapon in model.weapons),
        not obstructed(position, model, target),
        flanks and any(in_melee_range(mate, target) for mate in unit_mates(position, model)),
        points.points(whole or position, model),
        *_totals(ours, _ROLL_MODS, 1),
        *_totals(theirs, _TARGET_MODS, -1),
    )


def _totals(auras: Sequence[Aura], mods: Sequence[str], sign: int) -> list[int]:
    if not auras:
        return [0] * len(mods)
    return [sign * sum(getattr(aura.mods, mod) for aura in auras) for mod in mods]


def spoils_a_charge(position: Position, target: Model, chargers: Iterable[Model] = ()) -> bool:
    """Whether a charge attack at it may be worse than a plain one."""
    its = (held for held in held_by(position, target) if "charge-attack" in held.facts)
    if not all(_only_attacks(held.clause) for held in its):
        return True
    return any(
        "charge-attack" in held.facts and not (only_defends(held.clause) or _only_helps(held))
        for model in chargers
        for held in held_by(position, model)
    )


def _only_attacks(clause: Clause) -> bool:
    """Whether it bears only on the attacks that its model makes."""
    if clause.when:
        return set(clause.when) <= {"attacking", *ATTACKER_TRIGGERS}
    return all(isinstance(one, Boost) or _adds_to(one, ROLL_NUMBERS) for one in clause.effects)


def only_defends(clause: Clause) -> bool:
    """Whether it bears only on attacks at its model, and on sight."""
    if clause.when:
        return set(clause.when) <= {"attacked", *TARGET_TRIGGERS}
    # What a model gains is held as clauses of its own.
    return all(
        isinstance(one, Gain)
        or set(one.changes) == {"sight"}
        or _adds_to(one, ("def", "arm"))
        or (isinstance(one, CountsAs) and set(one.words) <= {"concealed", "in-cover"})
        for one in clause.effects
    )


def _adds_to(effect: Effect, numbers: Collection[str]) -> bool:
    return isinstance(effect, Add) and all(name in numbers for name, _ in effect.numbers)


def _only_helps(held: Held) -> bool:
    """Whether it is a plain bonus that a charge attack has and no other."""
    for effect in held.clause.effects:
        bonus = isinstance(effect, Add) and all(value >= 0 for _, value in effect.numbers)
        if not (bonus or isinstance(effect, Boost)):
            return False
    return not any(isinstance(test, Not) for test in held.clause.tests)


def gains_by_flanking(position: Position, model: Model) -> bool:
    """Whether it matters to its attacks that a friend is by the target."""
    tests = (test for held in held_by(position, model) for test in held.clause.tests)
    return any(isinstance(test, FlankedBy) for test in tests)


def _auras_on(position: Position, model: Model) -> list[Aura]:
    """Of those with one id, the first that reaches."""
    auras: dict[str, Aura] = {}
    for other in position.models:
        if other.aura and not other.destroyed:
            bearer = model if other.id == model.id else other
            if _applies_to(bearer, model) and within(bearer, model, other.aura.range):
                auras.setdefault(fold(other.aura.id), other.aura)
    return list(auras.values())


def unit_benefits(position: Position, activation: Activation, target: Model) -> UnitBenefits:
    return tuple(
        benefits_of(position, model, target, activation.is_charge_attack(model.id, target.id))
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
    return Position(models, terrain, position.table, position.charge_attacks, position.abilities)


class SpotRater:
    """Judges spots around one target, for the models of one activation."""

    def __init__(self, position: Position, members: Sequence[Model], target: Model) -> None:
        self.target, self.members, self._position = target, members, position
        self.charge_may_hurt = spoils_a_charge(position, target, members)
        reach = max((melee_range(model) or 0) + 2 * model.radius for model in members)
        self.near = surroundings(position, target, reach, {model.id for model in members})
        self._damages: dict[tuple[str, Benefits], float] = {}
        # The first member with each one's profile, which stands for it in `damage`.
        firsts: dict[Model, Model] = {}
        self._alike = {
            one.id: firsts.setdefault(replace(one, id="", name=None, at=(0, 0)), one)
            for one in members
        }

    @property
    def are_alike(self) -> bool:
        """Whether the members have one profile, and so can swap spots."""
        return len({one.id for one in self._alike.values()}) == 1

    def benefits(self, model: Model, charge: bool) -> Benefits | None:
        """The benefits for a copy that stands on a spot. A unit-mate is taken to be in range."""
        near = self.near
        if model.aura:
            near = Position(
                (*near.models, model), near.terrain, near.table, abilities=near.abilities
            )
        found = benefits_of(near, model, self.target, charge, self._position)
        return found._replace(flanked=True) if found and self._flanks(model) else found

    def _flanks(self, model: Model) -> bool:
        return len(self.members) > 1 and gains_by_flanking(self._position, model)

    def ideal(self, model: Model, charge: bool, gap: float = 0) -> Benefits:
        """An upper bound on the benefits of any spot at `gap` or more from the target."""
        target, reach = self.target, (melee_range(model) or 0) + 2 * model.radius
        ours = [*self.members]
        theirs = [one for one in self.near.models if one.aura]
        for_model = [
            one
            for one in (*ours, *theirs)
            if _applies_to(one, model) and (one in ours or _covers(one, target, reach))
        ]
        for_target = [
            one
            for one in (*ours, *theirs)
            if _applies_to(one, target) and (one in ours or _covers(one, target, 0))
        ]
        # An aura that cannot be avoided counts in full, if no other has its id.
        fixed = [one for one in for_target if one not in ours]
        return Benefits(
            charge,
            sum(weapon.range >= gap for weapon in model.weapons),
            True,
            self._flanks(model),
            points.points(self._position, model),
            *(_at_best(for_model, [model], mod, 1) for mod in _ROLL_MODS),
            *(_at_best(for_target, fixed, mod, -1) for mod in _TARGET_MODS),
        )

    def damage(self, model: Model, benefits: Benefits | None) -> float:
        """Roughly the damage that it does. It orders the search, and is never shown."""
        if benefits is None:
            return 0
        model = self._alike[model.id]
        key = model.id, benefits
        if key not in self._damages:
            self._damages[key] = self._damage(model, benefits)
        return self._damages[key]

    def total(self, benefits: UnitBenefits) -> float:
        return sum(map(self.damage, self.members, benefits))

    def _damage(self, model: Model, benefits: Benefits) -> float:
        weapons = sorted(model.weapons, key=lambda weapon: -weapon.range)[: benefits.weapons]
        own = Mods(**{mod: getattr(benefits, mod) for mod in _ROLL_MODS})
        own += Mods(attack=2 * benefits.flanked, damage=2 * benefits.flanked)
        its = Mods(
            defense=OBSTRUCTED * (not benefits.in_the_open) - benefits.less_def,
            arm=-benefits.less_arm,
        )
        # The two alone on a bare table, with the benefits as mods.
        pair = [
            replace(one, mods=one.mods + more, aura=None)
            for one, more in ((model, own), (self.target, its))
        ]
        table = Position(tuple(pair), abilities=self.near.abilities)

        def mean(weapon: Weapon, charge: bool) -> float:
            facts = frozenset({"melee", "basic", *["charge-attack"] * charge})
            try:
                hit, damage = estimate(table, Attack(model.id, self.target.id, weapon, facts))
            except InputError:
                # Troopers can be placed without statistics. Only a value needs them.
                return (1 + charge) * (1 if benefits.in_the_open else 0.5)
            return max(hit, 0.02) * damage

        plain = [mean(weapon, False) for weapon in weapons]
        first = max(
            mean(w, benefits.charge) - usual for w, usual in zip(weapons, plain, strict=True)
        )
        initials = sum(w.count * usual for w, usual in zip(weapons, plain, strict=True))
        return (
            first
            + initials
            + benefits.points * max(plain)
            + _TIE_BREAK * max(1, 50 + sum(benefits)) / 50
        )


def _applies_to(bearer: Model, model: Model) -> bool:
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
