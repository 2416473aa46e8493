"""What the abilities in a fight mean for its search, from what each clause reads and changes.

Every shortcut of the search is switched on here, and only when no clause could make it wrong.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from chargeline.core.errors import InputError
from chargeline.warmachine.abilities import effects, events, standing
from chargeline.warmachine.abilities.conditions import (
    All,
    Crippled,
    Fact,
    FlankedBy,
    Is,
    Test,
    Tokens,
)
from chargeline.warmachine.abilities.held import Held, given
from chargeline.warmachine.abilities.in_force import held_by, reaching_others
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.record import ATTACKER_TRIGGERS, TARGET_TRIGGERS, Clause
from chargeline.warmachine.attack import taking_damage
from chargeline.warmachine.attack.combat_action import arsenal
from chargeline.warmachine.attack.defense_bonuses import in_melee_with
from chargeline.warmachine.attack.modifiers import BODY, HELPLESS_DEF, MIND, Numbers
from chargeline.warmachine.attack.state import Attack, Stage
from chargeline.warmachine.attack.triggers import Triggered
from chargeline.warmachine.kernel import casualties
from chargeline.warmachine.kernel.attackers import caught, most_attacks
from chargeline.warmachine.kernel.fight import Fight, Later, Line, Start, parts
from chargeline.warmachine.play.points import mind_systems
from chargeline.warmachine.position import Gun, Model, Position, Ranged, Weapon
from chargeline.warmachine.table.grid import MOVEMENT

# From this number to hit, two dice's double 6 is likelier than a hit on three dice.
_ONLY_SIXES = 17
_IN_AN_ATTACK = {*ATTACKER_TRIGGERS, *TARGET_TRIGGERS, "after-cast", "is-disabled"}
# The moments that the search plays, or that come too late or too early to change what it values.
_KNOWN = _IN_AN_ATTACK | {
    "enemy-ends-move", "model-destroyed", "activation-end", "turn-start", "action", "spell",
    "control-phase", "boxes", "is-destroyed",
}  # fmt: skip
# A defender's attack at one of these moments cannot earn itself again.
_ANSWERS = {*TARGET_TRIGGERS, "enemy-ends-move", "is-destroyed", "model-destroyed"}
_OUTSIDE_ATTACKS = {"action", "activation-end"}
_HARMS = (events.Damage, events.RollDamage, events.Cast, events.MakeAttack)
# An attack that is bought, or that an ability gives, is none of these.
_INITIAL = ("initial", "second-hit", "special", "first-attack", "charge-attack", "combined")


class Bearer(NamedTuple):
    """A clause that bears on the fight, the model that has it, and whether that is an attacker."""

    held: Held
    model: str
    attacks: bool

    @property
    def clause(self) -> Clause:
        return self.held.clause

    @property
    def wounds(self) -> bool:
        """Whether it may damage the target, other than by an attack that is declared."""
        if self.attacks:
            # What marks particular boxes of a grid is never followed.
            followed = (one for one in self.clause.effects if "grid" not in one.changes)
            return any("attacks" in one.changes or "boxes" in one.changes for one in followed)
        if self.clause.enemy_decides and "attacks" in self.clause.changes:
            return True
        return any(
            isinstance(effect, events.Damage | events.RollDamage)
            and (self.clause.each or effect.to in ("self", "unit", "source", "leader"))
            for effect in self.clause.effects
        )

    @property
    def needs_a_counterattack(self) -> bool:
        """Whether it is a defender's own, and bears only on attacks that it makes."""
        clause = self.clause
        if self.attacks or self.held.source or clause.who:
            return False
        if clause.triggered:
            return set(clause.when) <= {*ATTACKER_TRIGGERS, "after-cast"}
        on_weapon = self.held.weapon is not None and "attacked" not in clause.when
        return on_weapon and all(map(_is_offensive, clause.effects))


class LeftOut(NamedTuple):
    """What the searches met and could not count, by ability. Only `doubts` can lower the value."""

    options: set[str]
    doubts: set[str]
    bystanders: set[str]


class Bearing:
    """The clauses that bear on some fights, and the shortcuts that they allow.

    `attackers` are the ids of all who act, and `clauses` all that may apply to anyone.
    """

    def __init__(self, position: Position, target: Model, fights: Sequence[Fight]) -> None:
        self.position, self.target = position, target
        self.left_out = LeftOut(set(), set(), set())
        found = list(parts(*fights))
        self.lines = [one for one in found if isinstance(one, Line) and one.play.activation]
        later = [name for one in found if isinstance(one, Later) for name in one.attackers]
        named = [name for line in self.lines for name in line.play.acting.members]
        self.attackers = dict.fromkeys((*named, *later))
        self._tables = list(
            {id(one.play.position): one.play.position for one in self.lines}.values()
        )
        every = dict.fromkeys(self._bearers(self._in_force(later)))
        self.clauses = [one for one in every if self._is_live(one)]
        # Those that a blast, a spray or a sweep may catch, if harm to them sets anything off.
        self._caught: set[str] = set()
        if len(position.models) > len(self.attackers) + 1:
            self._count_casualties()
        if not self._is_struck_back(found):
            self.clauses = [one for one in self.clauses if not one.needs_a_counterattack]

    def reads(self, aspect: str) -> bool:
        return any(aspect in one.clause.reads for one in self.clauses)

    def asks(self, fact: str) -> bool:
        return any(fact in one.held.facts for one in self.clauses)

    def has_moment(self, moment: str) -> bool:
        return any(moment in one.clause.when for one in self.clauses)

    def has(self, kind: type[effects.Effect], attacks: bool | None = None) -> bool:
        return any(
            isinstance(effect, kind)
            for one in self.clauses
            if attacks in (None, one.attacks)
            for effect in one.clause.effects
        )

    @cached_property
    def asks_if_damaged(self) -> bool:
        return self.reads("boxes") or self.has(events.Heal, attacks=False)

    @cached_property
    def adds_wounds(self) -> bool:
        """Whether the target may suffer damage more often than attacks can now be paid for."""
        return self.gains_points or any(one.wounds for one in self.clauses)

    @cached_property
    def adds_wounds_to_any(self) -> bool:
        """Whether that may still happen once only bought attacks and spells are left."""
        wounding = (one for one in self.clauses if one.wounds)
        return self.gains_points or not all(map(_needs_an_initial_attack, wounding))

    def may_add_wounds(self, agenda: Sequence[object]) -> bool:
        """Whether an attack under way may damage the target more than once."""
        if self.adds_wounds_to_any or not self.adds_wounds:
            return self.adds_wounds
        wounding = {one.clause for one in self.clauses if one.wounds}
        for i, task in enumerate(agenda):
            if isinstance(task, Stage):
                if agenda[i + 1 :] or not task.attack.facts.isdisjoint(_INITIAL):
                    return True
            elif not isinstance(task, Triggered) or task.use.held.clause in wounding:
                return True
        return False

    @cached_property
    def gains_points(self) -> bool:
        """Whether an ability may give an attacker points or tokens, or take them."""
        return any(_reaches_attackers(one, effect) for one, effect in self._point_effects)

    @cached_property
    def tracks_own_points(self) -> bool:
        """Whether an attack may depend on its attacker's focus or fury, other than to pay."""
        return self._reads_points or any(
            _reaches_attackers(one, effect) and not _is_tokens_only(effect)
            for one, effect in self._point_effects
        )

    @cached_property
    def tracks_targets_points(self) -> bool:
        """Whether an attack may read or change the target's points, other than by W7.7."""
        pays = any(one.clause.cost.points for one in self.clauses if not one.attacks)
        changes = any(not _is_tokens_only(effect) for _, effect in self._point_effects)
        return pays or changes or self._reads_points

    @cached_property
    def _point_effects(self) -> list[tuple[Bearer, effects.Effect]]:
        every = ((one, effect) for one in self.clauses for effect in one.clause.effects)
        return [(one, effect) for one, effect in every if "points" in effect.changes]

    @cached_property
    def _reads_points(self) -> bool:
        tests = (test for one in self.clauses for test in one.held.tests if "points" in test.reads)
        return not all(
            isinstance(test, Tokens) or (isinstance(test, Is) and test.trait == "with-tokens")
            for test in tests
        )

    @cached_property
    def loops(self) -> bool:
        """Whether an attack may earn itself again, so that the search meets a state twice."""
        again = [
            one
            for one in self.clauses
            if "attacks" in one.clause.changes
            and not (one.clause.limit or any(one.clause.cost))
            and not _needs_an_initial_attack(one)
        ]
        return any(one.attacks or not set(one.clause.when) <= _ANSWERS for one in again)

    @cached_property
    def threats(self) -> list[Bearer]:
        """The defenders' clauses by which a model other than the target may be damaged."""
        return [
            one
            for one in self.clauses
            if not one.attacks
            and one.clause.triggered
            and (
                not one.clause.changes.isdisjoint(("attacks", "boxes"))
                or any(isinstance(effect, events.Redirect) for effect in one.clause.effects)
            )
        ]

    @cached_property
    def forced_moves(self) -> set[Clause]:
        """The clauses by which a model may be pushed, or advance, against the attackers' will."""
        return {
            one.clause
            for one in self.clauses
            if not (one.attacks and one.clause.optional)
            and any(
                isinstance(effect, events.Push | events.Advance) for effect in one.clause.effects
            )
        }

    @cached_property
    def ranged(self) -> list[Ranged]:
        """The attackers' guns and spells."""
        models = map(self.position.model, self.attackers)
        return [arms for model in models for arms in (*model.guns, *model.spells)]

    @cached_property
    def followed(self) -> set[str]:
        """The models whose fate can change the fight. A blast on any other is not worked out."""
        found = {self.target.id, *self.attackers, *self._caught}
        found.update(one.held.source or one.model for one in self.clauses)
        for line in self.lines:
            position = line.play.position
            found.update(one.id for one in in_melee_with(position, position.model(self.target.id)))
        return found

    @cached_property
    def gains_by_casualties(self) -> bool:
        """Whether harm to a model that is not followed might help the attackers."""
        own = (one for one in self._bearers(self._in_force(())) if one.attacks)
        return self.reads("place") or any(
            "model-destroyed" in one.clause.when or one.held.facts & {"destroyed", "boxed"}
            for one in own
        )

    @cached_property
    def vital(self) -> set[str]:
        """The warbeasts whose loss to a transfer would change the fight.

        Points that an attacker would gain by it are left out instead.
        """
        found = {one.held.source for one in self.clauses if one.held.source}
        for table in self._tables if self.defence == "transfer" else ():
            for beast in taking_damage.beasts(table, table.model(self.target.id)):
                for held, holder in casualties.set_off_by_transfer(table, beast):
                    if holder.id in self.attackers and held.clause.changes == {"points"}:
                        self.left_out.options.add(held.ability.id)
                    elif "is-disabled" in held.clause.when or self._matters(held, holder):
                        found.add(beast.id)
        return found

    @cached_property
    def systems(self) -> set[str]:
        """The systems of the target's grid whose crippling can change the fight."""
        target, own = self.target, [one for one in self.clauses if one.model == self.target.id]
        found = set() if target.type == "warbeast" else {MOVEMENT}
        strikes = any("attacks" in one.clause.changes and one.clause.triggered for one in own)
        guards = {one.held.weapon for one in own}
        carried: tuple[Weapon | Gun, ...] = target.weapons + target.guns
        found.update(
            one.location for one in carried if one.location and (strikes or one.id in guards)
        )
        tests = (test for one in self.clauses for test in one.held.tests)
        found.update(test.system for test in tests if isinstance(test, Crippled))
        if self.defence or any(one.clause.cost.points for one in own):
            found |= mind_systems(target)
        return found | {MIND, BODY} if strikes and target.type == "warbeast" else found

    @cached_property
    def defence(self) -> taking_damage.Defence | None:
        """W7.7: what the target would do with a point."""
        return taking_damage.defence_with_a_point(self.position, self.target)

    @cached_property
    def harm_helps(self) -> bool:
        """Whether more harm is always better for the attacker, and more dice never worse.

        It can be worse when it leads to hits with no roll, which are never critical, when crippled
        Movement raises DEF, or when it sets off an ability.
        """
        if self.excludes_weapons:
            return False
        lasting = {_lasting(e) for one in self.clauses for e in one.clause.effects} - {None}
        critical = {
            _lasting(effect) or one.held.ability.id
            for one in self.clauses
            if "critical" in one.held.facts
            for effect in one.clause.effects
        }
        if lasting and critical and len(lasting | critical) > 1:
            return False
        if not all(self._is_monotone(one, bool(lasting)) for one in self.clauses):
            return False
        target = self.target
        if (target.defense or 0) < HELPLESS_DEF and (
            MOVEMENT in "".join(target.grid or ()) or lasting
        ):
            return False
        return not any(self._needs_sixes(line) for line in self.lines)

    @cached_property
    def excludes_weapons(self) -> bool:
        """Whether using one weapon may rule out another."""
        found = (effect for one in self.clauses for effect in one.clause.effects)
        return any(type(one) is standing.Cannot and "mix-weapons" in one.words for one in found)

    @cached_property
    def order_matters(self) -> bool:
        """Whether an attack can change a later one. If not, their damage just adds up."""
        changing = any(
            one.clause.triggered or "status" in one.clause.changes for one in self.clauses
        )
        changing = changing or self.excludes_weapons
        return changing or bool(self.defence or self.target.grid) or self.reads("boxes")

    def unused(self) -> set[str]:
        """The attackers' abilities that are used outside an attack, and might change one."""
        found = set()
        for model in map(self.position.model, self.attackers):
            for held in held_by(self.position, model):
                clause = held.clause
                if any(map(held.ability.offers, model.effects)):
                    continue
                harms = [one for one in clause.effects if isinstance(one, _HARMS)]
                at_others = any(getattr(one, "to", None) != "self" for one in harms)
                if at_others and not (clause.is_hazard or _OUTSIDE_ATTACKS.isdisjoint(clause.when)):
                    found.add(held.ability.id)
                if clause.triggered and _KNOWN.isdisjoint(clause.when):
                    gives = (one.clause.changes for one in given(library_of(self.position), held))
                    if clause.changes.union(*gives) - {"status", "sight"}:
                        found.add(held.ability.id)
        return found

    def last_chances(self) -> list[str]:
        """The target's abilities that keep it in play when it is disabled, with no roll."""
        own = (one for one in self.clauses if one.model == self.target.id and not one.clause.who)
        found = (one for one in own if any(type(e) is events.Survive for e in one.clause.effects))
        return sorted({one.held.ability.id for one in found})

    def likely_dice(self) -> int:
        """A number of dice that is enough for most such fights, so that no search starts again."""
        position, count = self.position, 1
        rerolls = 2 if self.has(events.Reroll) else 1
        extra = bool(self.target.grid) + min(3, len(self.clauses))
        for model in map(position.model, self.attackers):
            count += most_attacks(position, model) * (4 + extra) * rerolls + 3
        return count + 12 * len(self.threats) + 20 * self.adds_wounds

    def _count_casualties(self) -> None:
        """Add the others' clauses that are set off by harm to models besides the target."""
        names = {name for line in self.lines for name in caught(line, self.target.id)}
        every = casualties.set_off_by_harm(self.position, names) if names else ()
        found = [(held, one) for held, one in every if one.id not in self.attackers]
        if found := [pair for pair in found if self._matters(*pair)]:
            self._caught = names
            new = (one for one in self._bearers(found) if one not in self.clauses)
            self.clauses += dict.fromkeys(new)

    def _matters(self, held: Held, holder: Model) -> bool:
        """Whether a clause that another model's harm triggers could change what follows."""
        involved = {self.target.id, *self.attackers}
        involved.update(one.held.source or one.model for one in self.clauses)
        if not casualties.reaches(self.position, held, holder, involved):
            return False
        clause = held.clause
        if all(map(_is_tokens_only, clause.effects)):
            return self.reads("points") or any(one.clause.cost.tokens for one in self.clauses)
        if all(type(effect) is events.Give for effect in clause.effects):
            return any(map(self._is_live, list(self._bearers([(held, holder)]))[1:]))
        return True

    def _in_force(self, later: Sequence[str]) -> list[tuple[Held, Model]]:
        """The clauses of the target and the attackers, and any that may come to reach them."""
        position, side = self.position, self.target.side
        found = [(held, self.target) for held in held_by(position, self.target)]
        for table in (*self._tables, *([position] if later else [])):
            for model in map(table.model, (self.target.id, *self.attackers)):
                found += ((held, model) for held in held_by(table, model))
                for means in arsenal(table, model).means.values() if model.side != side else ():
                    found += ((held, model) for held in held_by(table, model, means.arms))
        for source, held in reaching_others(position):
            # Whom it reaches may change, or is not yet known.
            if later or held.clause.reads - {"place"}:
                found += [(one, source) for one in (held, *given(library_of(position), held))]
        if any(line.arrived for line in self.lines):
            found += self._interrupts()
        return found

    def _bearers(self, found: Iterable[tuple[Held, Model]]) -> Iterator[Bearer]:
        """Each of these clauses, and then those that it can give."""
        position, side = self.position, self.target.side
        for held, model in found:
            yield Bearer(held, model.id, model.side != side)
            for one in given(library_of(position), held) if held.clause.triggered else ():
                # An effect may be put on either side.
                hostile = held.ability.hostile or one.root.hostile
                yield Bearer(
                    one,
                    self.target.id if hostile == (model.side != side) else model.id,
                    model.side != side and not hostile,
                )

    def _interrupts(self) -> Iterator[tuple[Held, Model]]:
        for model in self.position.models:
            if model.side == self.target.side and not model.destroyed:
                every = held_by(self.position, model)
                if any("enemy-ends-move" in held.clause.when for held in every):
                    yield from ((held, model) for held in every)

    def _is_struck_back(self, found: Sequence[Fight]) -> bool:
        """Whether a defender may come to attack, or is attacking already."""
        plays = [one.now for one in found if isinstance(one, Start | Line) and one.now]
        stages = (task for play in plays for task in play.agenda if isinstance(task, Stage))
        return any(stage.attack.by not in self.attackers for stage in stages) or any(
            "attacks" in one.clause.changes
            or any(isinstance(effect, _HARMS) for effect in one.clause.effects)
            for one in self.clauses
            if one.clause.triggered and not (one.attacks or one.needs_a_counterattack)
        )

    def _is_live(self, one: Bearer) -> bool:
        """Whether it can apply before the target is destroyed, and change more than a move."""
        clause = one.clause
        if one.attacks and (_requires(one.held, "destroyed") or _requires(one.held, "boxed")):
            return False
        if clause.triggered:
            moments = _IN_AN_ATTACK if one.attacks else {*_IN_AN_ATTACK, "enemy-ends-move"}
            return not moments.isdisjoint(clause.when)
        return not clause.changes <= {"movement", "sight"}

    def _is_monotone(self, one: Bearer, lasting: bool) -> bool:
        """Whether the clause leaves more harm, and more dice, as good as less."""
        clause, saves = one.clause, any(isinstance(e, standing.Save) for e in one.clause.effects)
        reads = one.held.reads
        if reads & {"boxes", "points"} or (
            "status" in reads and lasting and not saves and not _flanks(clause)
        ):
            return False
        if one.held.facts & {"missed", "did-damage", "second-hit", "boosted"} and clause.changes - {
            "attack",
            "place",
        }:
            return False
        if not clause.triggered:
            return True
        if not one.attacks:
            return clause.changes <= {"attack"}
        if clause.who and any(clause.cost):
            return False
        harmless = (effects.Standing, events.Reroll, events.Sustain, events.End)
        return all(
            isinstance(effect, harmless) or clause.optional or _lasting(effect)
            for effect in clause.effects
        )

    def _needs_sixes(self, line: Line) -> bool:
        position = line.play.position
        for model in map(position.model, line.play.acting.members):
            for means in arsenal(position, model).means.values():
                for facts in (
                    {means.facts, means.facts | {"charge-attack"}}
                    if self.clauses
                    else [means.facts]
                ):
                    with suppress(InputError):
                        attack = Attack(model.id, self.target.id, means.arms, facts)
                        if Numbers(position, attack).needed() >= _ONLY_SIXES:
                            return True
        return False


def _requires(held: Held, fact: str) -> bool:
    """Whether the clause applies only when this fact is true."""

    def demands(test: Test) -> bool:
        if isinstance(test, Fact):
            return test.word == fact
        return type(test) is All and any(map(demands, test.parts))

    return any(map(demands, (*held.gates, held.clause.condition)))


def _needs_an_initial_attack(one: Bearer) -> bool:
    return any(_requires(one.held, fact) for fact in _INITIAL)


def _is_tokens_only(effect: effects.Effect) -> bool:
    return isinstance(effect, events.Points) and not (effect.focus or effect.fury)


def _reaches_attackers(one: Bearer, effect: effects.Effect) -> bool:
    """Whether an effect on points may be on those of an attacker."""
    if not isinstance(effect, events.Points):
        return not one.attacks
    on_the_other = effect.to in ("target", "target-unit", "attacker", "all-hit")
    return bool(effect.pass_to) or on_the_other != one.attacks


def _is_offensive(effect: effects.Effect) -> bool:
    """Whether, on a weapon, it does nothing for a model that is attacked."""
    if isinstance(effect, standing.Add):
        return all(name in standing.ROLL_NUMBERS for name, _ in effect.numbers)
    if isinstance(effect, standing.Can):
        return {"choose-own-column", "be-removed", "control-all"}.isdisjoint(effect.words)
    return isinstance(
        effect, standing.Boost | standing.Ignore | standing.CountsAs | standing.Reload
    )


def _lasting(effect: effects.Effect) -> str | None:
    """What it leaves on the target, or remembers, that makes later attacks hit with no roll."""
    if isinstance(effect, events.Status):
        return effect.becomes if effect.to == "target" else None
    if isinstance(effect, standing.Save):
        return effect.status
    return "sustain" if isinstance(effect, events.Sustain) else None


def _flanks(clause: Clause) -> bool:
    """Whether the only statuses that it reads are those of the attacker's friends."""
    return all(isinstance(test, FlankedBy) or "status" not in test.reads for test in clause.tests)
