"""Who can attack the target in one activation, and with what. The table is looked at only here."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from chargeline.core.errors import InputError
from chargeline.warmachine.abilities.in_force import held_by
from chargeline.warmachine.abilities.standing import Can, ExtraAttacks
from chargeline.warmachine.activations import activating
from chargeline.warmachine.attack import area_attacks, declaring, targeting
from chargeline.warmachine.attack.combat_action import Means, arsenal
from chargeline.warmachine.attack.defense_bonuses import obstructed, shelter
from chargeline.warmachine.attack.estimates import estimate
from chargeline.warmachine.attack.modifiers import Numbers
from chargeline.warmachine.attack.state import Attack
from chargeline.warmachine.kernel.changes import Changes, value_of
from chargeline.warmachine.kernel.fight import Line
from chargeline.warmachine.play import points
from chargeline.warmachine.play.activation import Activation, CombatAction, may_act
from chargeline.warmachine.position import Gun, Model, Position, Spell, Weapon
from chargeline.warmachine.table.measuring import within


@dataclass(eq=False, repr=False)
class Attacker:
    """A model where it fights. `ways` are its means that reach the target, each with its node.

    Its first melee attack may be a `charge` attack. If it `owes` one, that must come first.
    """

    position: Position
    model: Model
    target: Model
    ways: list[tuple[Means, str | None]]
    points: int
    charge: bool
    owes: bool

    @property
    def has_no_choice(self) -> bool:
        """Whether it can do nothing but make its initial attacks, of one kind."""
        kinds = {means.facts for means, _ in self.ways}
        plain = len(kinds) == 1 and all("basic" in facts for facts in kinds)
        alike = len(self.ways) == 1 or not self.charge
        # Some abilities let it join in another's attack, or make more attacks with any weapon.
        others = any(
            type(e) in (Can, ExtraAttacks)
            for one in held_by(self.position, self.model)
            for e in one.clause.effects
        )
        return plain and alike and not (self.points or self.model.tokens or others)

    def tokens(self, changes: Changes) -> int:
        tokens: int = value_of(changes, self.model.id, "tokens", self.model.tokens)
        return tokens

    def most_attacks(self, combat_action: CombatAction | None, points: int) -> int:
        """How many more it could declare, with these points and tokens."""
        shots, extra = self._attacks_for_each
        if not shots:
            return 0
        left = combat_action or arsenal(self.position, self.model).fresh
        count = sum([shots.get(name, 0) for name in left.initials]) + len(left.shots)
        if combat_action is None and not count:
            count = int(any(means.special for means, _ in self.ways))
        return count + extra - left.extra + points

    @cached_property
    def _attacks_for_each(self) -> tuple[dict[str, int], int]:
        """The most that one initial attack with each of its ways comes to, and its free attacks."""
        shots = {
            means.name: means.arms.most_shots
            for means, _ in self.ways
            if isinstance(means.arms, Gun) and means.arms.rof_dice
        }
        shots = dict.fromkeys((means.name for means, _ in self.ways), 1) | shots
        return shots, arsenal(self.position, self.model).extra_attacks

    def attack(self, means: Means, via: str | None, *facts: str) -> Attack:
        return Attack(self.model.id, self.target.id, means.arms, means.facts.union(facts), via=via)

    @cached_property
    def promises(self) -> dict[tuple[str, str | None], tuple[bool, float]]:
        """A rough ranking of its ways: those with an effect on a hit, then by mean damage."""
        found = {}
        for means, via in self.ways:
            attack = self.attack(means, via, "hit")
            found[means.name, via] = False, 0.0
            with suppress(InputError):
                lasting = bool(attack.situations(self.position)[0].triggered("hit"))
                found[means.name, via] = lasting, estimate(self.position, attack).mean
        return found

    @cached_property
    def outdone(self) -> set[str]:
        """The melee weapons that are the same as another but for a lower POW."""
        plain = [means for means, _ in self.ways if means.facts == {"melee", "basic"}]
        best: dict[object, Means] = {}
        for means in sorted(plain, key=lambda means: -(means.arms.pow or 0)):
            assert isinstance(means.arms, Weapon)
            best.setdefault(replace(means.arms, id="", name=None, pow=0, range=0, count=1), means)
        return {means.name for means in plain} - {means.name for means in best.values()}

    @cached_property
    def displacing(self) -> dict[str, str]:
        """Its special attacks and spells that must move a model, and by which ability."""
        return {
            means.name: held.ability.id
            for means, _ in self.ways
            if "basic" not in means.facts
            for held in held_by(self.position, self.model, means.arms)
            if "hit" in held.clause.when and "place" in held.clause.changes
            if not held.clause.optional
        }

    @cached_property
    def kind(self) -> object:
        """A key that troopers share if they make the same attacks and meet the same answers."""
        position, model, target = self.position, self.model, self.target
        every = (Numbers(position, self.attack(means, via)) for means, via in self.ways)
        if any(map(self._catches_a_friend, every)):
            return model.id
        reached = [within(target, model, weapon.range) for weapon in target.weapons]
        itself = replace(model, id="", name=None, at=(0, 0))
        return itself, self.charge, self.owes, *reached, *self.setting()

    def setting(self) -> list[object]:
        """All that its attacks owe to where the models stand."""
        position, target, seen = self.position, self.target, list[object]()
        for means, via in self.ways:
            numbers = Numbers(position, self.attack(means, via))
            if means.kind == "melee":
                seen += means.name, obstructed(position, self.model, target)
            else:
                seen += means.name, via, *shelter(position, numbers.origin, target)
            for situation in (numbers.ours, numbers.theirs):
                for held in situation.held:
                    seen += held.clause, held.source, situation.verdicts(held, "place")
        return seen

    def _catches_a_friend(self, numbers: Numbers) -> bool:
        if any(held.clause.each and "place" in held.reads for held in numbers.ours.held):
            return True
        return any(one.side == self.model.side for one in _caught_by(numbers))


def caught(line: Line, target: str) -> set[str]:
    """The models besides the target that an activation's blasts, sprays and sweeps may catch."""
    found: set[str] | None = line.memo.get(key := ("caught", target))
    if found is None:
        found = line.memo[key] = {
            model.id
            for one in attackers(line, target).values()
            for means, via in one.ways
            for model in _caught_by(Numbers(one.position, one.attack(means, via)))
        }
    return found


def _caught_by(numbers: Numbers) -> list[Model]:
    found = area_attacks.also_attacked(numbers)
    if aoe := getattr(numbers.arms, "aoe", None):
        found += area_attacks.blasted(numbers.position, numbers.target, aoe)
    return found


def attackers(line: Line, target: str) -> dict[str, Attacker]:
    """The models of an activation that can attack the target, in the file's order."""
    found: dict[str, Attacker] | None = line.memo.get(key := ("attackers", target))
    if found is None:
        found = line.memo[key] = _attackers(line, target)
    return found


def _attackers(line: Line, target: str) -> dict[str, Attacker]:
    position, activation = line.play.position, line.play.activation
    if activation is None or (
        not line.only_spells and activating.must_charge(position, activation)
    ):
        return {}
    found = (
        _attacker(position, activation, model, position.model(target), line.only_spells)
        for model in map(position.model, activation.members)
        if not model.destroyed
        and model.id not in activation.finished
        and (activation.charge or "must-charge" not in model.status)
    )
    return {one.model.id: one for one in found if one.ways}


def ways(position: Position, model: Model, target: Model) -> list[tuple[Means, str | None]]:
    """A model's weapons and spells that reach the target, each with any arc node it uses."""
    found, seen = [], dict[object, bool]()
    if target.side == model.side or target.destroyed:
        return []
    for means in arsenal(position, model).means.values():
        if isinstance(means.arms, Spell) and means.is_spell and means.arms.cost == 0:
            continue
        nodes = [node.id for node in targeting.nodes(position, model)] if means.is_spell else []
        for via in (None, *nodes):
            key = means.kind, via, means.arms.range, means.arms.rules, means.facts
            if key not in seen:
                attack = Attack(model.id, target.id, means.arms, means.facts, via=via)
                seen[key] = targeting.is_worth_aiming(position, attack, means.name)
            if seen[key]:
                found.append((means, via))
    return found


def most_attacks(position: Position, model: Model) -> int:
    """As many as it could declare in one activation, from anywhere."""
    every: list[tuple[Means, str | None]] = [
        (one, None) for one in arsenal(position, model).means.values()
    ]
    anywhere = Attacker(position, model, model, every, 0, False, False)
    return anywhere.most_attacks(None, points.points(position, model))


def _attacker(
    position: Position, activation: Activation, model: Model, target: Model, only_spells: bool
) -> Attacker:
    found = ways(position, model, target)
    if only_spells or not may_act(activation, model):
        found = [(means, via) for means, via in found if means.is_spell]
    elif activation.charge:
        found = [
            (means, via)
            for means, via in found
            if declaring.suits_a_charger(position, model, means)
        ]
    owes = declaring.owes_melee(position, activation, model)
    if owes and all(means.kind != "melee" for means, _ in found):
        found = []
    charge = activation.is_charge_attack(model.id, target.id)
    own = points.own_points(position, model) if found else 0
    return Attacker(position, model, target, found, own, charge, owes)
