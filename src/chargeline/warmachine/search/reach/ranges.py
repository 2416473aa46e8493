"""How far one model could move, attack and displace others this turn, on open ground."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from math import inf, prod
from typing import NamedTuple

from chargeline.core.errors import need
from chargeline.warmachine.abilities import conditions, effects, events, standing
from chargeline.warmachine.abilities.conditions import Test
from chargeline.warmachine.abilities.effects import Effect
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.record import Clause, ForEach, Times
from chargeline.warmachine.abilities.shapes import Amount
from chargeline.warmachine.activations import power_attacks
from chargeline.warmachine.moving.speed import PAST_SPD, Doing
from chargeline.warmachine.play import charge_declaration, spots
from chargeline.warmachine.play.points import MOST_FOCUS
from chargeline.warmachine.position import HEIGHTS, Gun, Model, Ranged, Weapon
from chargeline.warmachine.search.reach.potential import (
    BEFORE_ATTACKS,
    DURING_ATTACKS,
    Potential,
    facts_of,
    is_explosion,
)
from chargeline.warmachine.table.measuring import HELPLESS, in_play, melee_range

POWER_ATTACKS = power_attacks.KINDS
_VERBS: dict[Doing, str] = {
    "advancing": "advance",
    "running": "run",
    "charging": "charge",
    "slamming": "slam",
    "trampling": "trample",
}
# W11.3, W11.4: a slam or a throw goes a die of inches, and further from a 120 mm base.
_DIE, _HUGE, _HUGE_BONUS = 6, 120, 2
_AS_A_TURN_STARTS = frozenset({"turn-start", "control-phase"})
_ONCE_A_TURN = _AS_A_TURN_STARTS | {"activation-start", "action"}
_MANY = 30
_WIDEST = max(HEIGHTS) / 25.4
_KINDLY = events.Heal, events.Return, events.Survive
# The kinds of effect whose bearing on movement, places and sight is bounded here.
_BOUNDED = (
    standing.Add, standing.Lose, standing.Can, standing.Cannot, standing.MovesThrough,
    standing.SeesThrough, events.Advance, events.Push, events.Place, events.Slam, events.Throw,
    events.Charge, events.Cast, events.Return, events.Template, events.ForfeitEither,
    events.EndActivation, standing.RoughWithin,
)  # fmt: skip


class Shot(NamedTuple):
    """A gun or an offensive spell at its longest. One that is `channelled` may go by a node."""

    kind: str
    inches: float
    aoe: int
    channelled: bool


class Ranges:
    """Every distance is from the edge of its base, and is the most that it could be."""

    def __init__(self, potential: Potential) -> None:
        self.potential, self.model = potential, potential.model
        self.can = potential.words(standing.Can)
        helped = potential.may_be_helped()
        down = self.model.status & HELPLESS
        has_points = bool(self.model.focus or self.model.fury or self.model.max_fury)
        shakes = potential.side.starting and (has_points or bool(self.model.tokens))
        awake = "stationary" not in down or shakes or helped
        self.acts = awake and ("activated" not in self.model.status or potential.attacks_later)
        self._helped = helped
        self._ready = replace(self.model, status=self.model.status - down) if shakes else self.model
        # W9.5: one that stands up by a forfeit attacks from where it is, or only casts.
        self._stands_to_cast = "knocked-down" in down and bool(self.model.spells)

    @cached_property
    def moves(self) -> list[Doing]:
        """The kinds of Normal Movement that it might make, were it not engaged."""
        if not (self.acts and self.model.status.isdisjoint(("forfeit-movement", "activated"))):
            return []
        return [doing for doing in _VERBS if self._may(doing)]

    def allowance(self, doing: Doing, apart: float | None = None) -> float:
        model, most, facts = self.model, self.potential.most, facts_of(doing)
        speed = need(model.spd, model.id, "spd") + model.mods.spd + most("spd", facts, apart)
        return max(0, max(0, speed) + PAST_SPD[doing] + most("move", facts, apart))

    @cached_property
    def placement(self) -> float:
        return spots.USUAL_RADIUS + self.potential.most("placement")

    @cached_property
    def melee(self) -> float | None:
        found = [one.arms.range for one in self.potential.means if isinstance(one.arms, Weapon)]
        if self.can.intersection(POWER_ATTACKS):
            found.append(power_attacks.reach_of(self.model))
        forfeits = "forfeit-action" in self.model.status and not self.potential.attacks_later
        if not (found and self.acts) or forfeits:
            return None
        return max(found) + max(0, self.potential.most("range", facts_of("melee")))

    @cached_property
    def shots(self) -> list[Shot]:
        """One with no range, or a spell that we do not know, may reach all that it sees."""
        found = [Shot("magic", inf, 0, True)] * bool(self.acts and self._has_an_unknown_spell)
        others = [effect for _, effect in self.potential.events(events.Becomes)]
        for means in self.potential.means if self.acts else ():
            arms, facts = means.arms, facts_of(means.kind)
            if isinstance(arms, Ranged):
                inches = next(one for one in (arms.spray, arms.range, inf) if one is not None)
                inches = max((inches, *(one.range or one.spray or 0 for one in others)))
                inches += max(0, self.potential.most("range", facts))
                inches = inf if "range" in self.potential.words(standing.Ignore, facts) else inches
                aoe = max((arms.aoe or 0, *(one.aoe or 0 for one in others)))
                channelled = means.is_spell and self.model.type != "warbeast"
                found.append(Shot(means.kind, inches, aoe, channelled))
        return found

    @cached_property
    def abilities(self) -> float | None:
        """How far away it can harm or move an enemy with no attack, other than by a `splash`."""
        found = [self._chooses_within(clause, test) for clause, test in self._harmful()]
        return max((inches for inches in found if inches is not None), default=None)

    @cached_property
    def splash(self) -> float:
        """How far from a model that it attacks another can be harmed (W10.5)."""
        found = [0.0, *(shot.aoe for shot in self.shots)]
        found += (
            self._puppet_reach(clause)
            for clause, _ in self.potential.events(events.MakeAttack)
            if _controls_its_target(clause)
        )
        for clause, test in self._harmful():
            each = next((one for one in clause.effects if isinstance(one, ForEach)), None)
            leaps = _most(each.nearest) if each and each.chain and each.nearest else 1
            near = (one.inches for one in test.walk() if isinstance(one, conditions.NearTarget))
            found += [leaps * (inches + _WIDEST) - _WIDEST for inches in near]
        return max(found)

    @cached_property
    def longest(self) -> float | None:
        """The longest of its attacks, or None if it has none."""
        every = (self.melee, self.abilities, *(shot.inches for shot in self.shots))
        found = [inches for inches in every if inches is not None]
        return max(found, default=0 if self.pushes_on_contact else None)

    @cached_property
    def pushes_on_contact(self) -> bool:
        return any("contact" in clause.when for clause, _ in self.potential.events(events.Push))

    @cached_property
    def harms_after_a_run(self) -> bool:
        clauses = (clause for clause, _ in self.potential.events(Effect))
        return self.pushes_on_contact or any(map(is_explosion, clauses))

    @cached_property
    def lead(self) -> float:
        """What abilities add to its movement before it attacks."""
        potential = self.potential
        if any(_is_unbounded(effect) for _, effect in potential.events(Effect)):
            return inf
        found = 0.0
        for clause, effect in potential.received:
            if inches := self._inches(effect):
                found += inches * self._repeats(clause)
        for clause, inches in self._extra_moves():
            is_last = not {"activation-end", "turn-end"}.isdisjoint(clause.when)
            attacks_then = is_last and (potential.attacks_later or "attacks" in clause.changes)
            if attacks_then or any(moment in BEFORE_ATTACKS for moment in clause.when):
                found += inches * self._repeats(clause)
            elif _follows_attack(clause) and self._may_follow_a_spell(clause):
                # W10.4: a spell may come before its Normal Movement.
                found += inches * min(self._repeats(clause), max(1, self.points_with()))
        if potential.attacks_later and "running" in self.moves:
            found += max(0, self.allowance("running") - self.allowance("advancing"))
        return found

    @cached_property
    def step(self) -> float:
        """How far it may move after each attack."""
        return sum(inches for clause, inches in self._extra_moves() if _follows_attack(clause))

    @cached_property
    def steps_after_shots(self) -> bool:
        return any(
            self.potential.may_apply(clause, facts_of(kind))
            for clause, _ in self._extra_moves()
            for kind in ("ranged", "magic")
            if _follows_attack(clause)
        )

    @cached_property
    def last_move(self) -> float:
        """How far it may move as its activation ends."""
        return sum(far for clause, far in self._extra_moves() if "activation-end" in clause.when)

    @cached_property
    def attacks(self) -> float:
        """The most attacks that it could make."""
        potential, model = self.potential, self.model
        earned = (clause for clause, _ in potential.events(events.MakeAttack))
        if not all(map(_controls_its_target, earned)) or potential.attacks_later:
            return inf
        shots = sum(map(self.most_shots, model.guns))
        extra = sum(one.attacks for _, one in potential.events(standing.ExtraAttacks))
        return max(1, sum(one.count for one in model.weapons)) + shots + extra + self.points_with()

    @cached_property
    def power_attack_throws(self) -> float:
        """How far a power attack of its can slam or throw a model."""
        if not (self.acts and self.can & {"slam", "throw"}):
            return 0
        more = max(0, self.potential.most("slam-distance"))
        return _DIE + _HUGE_BONUS * (self.model.base == _HUGE) + more

    @cached_property
    def throws(self) -> float:
        """How far it can slam or throw one model, with all its attacks."""
        more = max(0, self.potential.most("slam-distance"))
        found = self.power_attack_throws
        for clause, effect in self.potential.events(Effect):
            if isinstance(effect, events.Slam | events.Throw):
                found += (_most(effect.inches) + 2 + more) * self._repeats(clause)
        return found if self.acts else 0

    @cached_property
    def displaces(self) -> float:
        """How far it can move one model in any way."""
        found = self.throws
        for clause, effect in self.potential.events(Effect) if self.acts else ():
            if isinstance(effect, events.Push):
                far = _most(effect.inches) if isinstance(effect.inches, Amount) else self.longest
                found += far * self._repeats(clause) if far else 0
            elif isinstance(effect, events.Place) and effect.to not in ("self", "unit"):
                found += effect.inches * self._repeats(clause)
            elif isinstance(effect, events.Advance) and clause.by == "target":
                picks = any(one is clause for one, _ in self._harmful())
                if picks or _controls_its_target(clause):
                    found += self._puppet_move(clause) * self._repeats(clause)
        return found

    @cached_property
    def clears_its_own_way(self) -> bool:
        """Whether it might get rid of a model that is in its way, and then move."""
        casts = any(shot.kind == "magic" for shot in self.shots)
        others = self.lead, self.abilities is not None, self.pushes_on_contact
        attacks_first = any(
            not _follows_attack(clause) for clause, _ in self.potential.events(events.MakeAttack)
        )
        attacks_first |= self.potential.attacks_later
        return casts or any(others) or attacks_first or "trampling" in self.moves

    def most_shots(self, gun: Gun) -> int:
        """The most initial attacks that it could make with a gun."""
        return gun.count * (gun.most_shots + max(0, int(self.potential.most("rof"))))

    def points_with(self, focus: int | None = None) -> int:
        """The most that it could spend, if it starts with so much `focus` or else with its own."""
        model, potential = self.model, self.potential
        own = list(potential.events(events.Points))
        gifts = [(it, one) for it, one in potential.received if isinstance(one, events.Points)]
        held = max(model.focus if focus is None else focus, model.fury)
        if model.type == "warbeast":
            held = model.max_fury - model.fury
        if any(isinstance(one, events.AdjustFury) for _, one in potential.received):
            held = max(held, model.max_fury)
        held += sum(_gain(*one, _MANY) for one in gifts)
        held = min(held, MOST_FOCUS) if model.type == "warjack" else held
        held = max(0, held) + sum(_gain(*one, model.tokens) for one in own)
        if any(potential.events(standing.TokensBuy)) and not potential.words(standing.TokensBuy):
            return held
        return held + model.tokens + sum(one.most for _, one in (*own, *gifts) if one.tokens > 0)

    @property
    def _has_an_unknown_spell(self) -> bool:
        library = library_of(self.potential.side.position)
        records = (library.get(one.id) for one in self.model.spells if one.pow is None)
        return any(record is None or record.unmodelled for record in records)

    def _harmful(self) -> Iterator[tuple[Clause, Test]]:
        """The clauses by which it may pick an enemy, and harm or move it."""
        side, enemies = self.potential.side, self._enemies
        for clause, effect in self.potential.events(effects.Event) if self.acts else ():
            test = clause.each or clause.target
            harms = not {"boxes", "place"}.isdisjoint(effect.changes) and not isinstance(
                effect, _KINDLY
            )
            if (
                test
                and harms
                and any(side.judge(test, self.model, one, {}) is not False for one in enemies)
            ):
                yield clause, test

    def _repeats(self, clause: Clause) -> float:
        times = prod(_most(one.count) for one in clause.effects if isinstance(one, Times))
        if clause.limit:
            return times
        if _follows_attack(clause):
            return times * self.attacks
        freely = clause.repeats or not {"spell", "any-time", "contact", "after-cast"}.isdisjoint(
            clause.when
        )
        # A friend's spell is paid for with the friend's points.
        models = self.potential.side.models if freely else ()
        return times * max((1, *(max(m.focus, m.fury, m.max_fury, m.tokens) for m in models)))

    def _returning(self, effect: events.Return) -> float:
        """How much further a unit reaches if a returned trooper leads it.

        No bound if that attacks.
        """
        models = self.potential.side.position.models
        gone = [one for one in models if one.destroyed and one.side == self.model.side]
        if gone and effect.acts:
            return inf
        mates = (one for one in gone if one.unit and one.unit == self.model.unit)
        return max((effect.inches + self.model.radius + one.radius for one in mates), default=0)

    def _may(self, doing: Doing) -> bool:
        verb = _VERBS[doing]
        if self.model.type == "structure" or (verb in POWER_ATTACKS and verb not in self.can):
            return False
        if self._helped or (doing == "advancing" and self._stands_to_cast):
            return doing != "charging" or bool(self.model.weapons)
        alone = replace(self.potential.side.position, models=(self._ready,))
        return charge_declaration.charger_refusal(alone, self._ready, verb) is None

    def _extra_moves(self) -> Iterator[tuple[Clause, float]]:
        for clause, effect in self.potential.events(effects.Event):
            if not _controls_its_target(clause) and (inches := self._inches(effect)):
                yield clause, inches

    def _may_follow_a_spell(self, clause: Clause) -> bool:
        model, potential = self.model, self.potential
        carried = {one.id for one in (*model.weapons, *model.guns)}
        return (
            any(shot.kind == "magic" for shot in self.shots)
            and potential.may_apply(clause, {**facts_of("magic"), "basic": False, "initial": False})
            and any(
                one.held.clause is clause and one.held.weapon not in carried
                for one in potential.clauses
            )
        )

    def _inches(self, effect: Effect) -> float:
        if isinstance(effect, events.Advance):
            if effect.inches == "run":
                return max(self.allowance("advancing"), self.allowance("running"))
            if isinstance(effect.inches, str):
                return self.allowance("advancing") if effect.inches == "full" else self.throws
            return effect.inches
        if isinstance(effect, events.Return):
            return self._returning(effect)
        if isinstance(effect, events.Charge):
            return self.allowance("charging")
        return effect.inches if isinstance(effect, events.Place) else 0

    def _chooses_within(self, clause: Clause, test: Test) -> float | None:
        """How far away a clause picks a model. None if only at or near one that is attacked."""
        parts = list(test.walk())
        found = [
            (self.model.ctrl or inf) if isinstance(one.inches, str) else one.inches
            for one in parts
            if isinstance(one, conditions.Within)
        ]
        if "spell" in clause.when:
            library = library_of(self.potential.side.position)
            usual = (record.spell for one in self.model.spells if (record := library.get(one.id)))
            found += [one.range for one in (*self.model.spells, *usual) if one and one.range]
        traits = {one.trait for one in parts if isinstance(one, conditions.Is)}
        found += [self.melee or 0] * (not traits.isdisjoint(("in-melee-range", "in-melee")))
        is_tied = not traits.isdisjoint(("among-hit", "the-target"))
        if not found and (is_tied or any(isinstance(one, conditions.NearTarget) for one in parts)):
            return None
        # The model that it picks may be made to move, and to attack.
        return max(found, default=inf) + (
            self._puppet_reach(clause) if clause.by == "target" else 0
        )

    @cached_property
    def _enemies(self) -> list[Model]:
        return [one for one in in_play(self.potential.side.position) if one.side != self.model.side]

    def _puppet_move(self, clause: Clause) -> float:
        """How far the clause can make an enemy advance."""
        full = max((one.spd or 0) + one.mods.spd for one in self._enemies)
        advances = (one.inches for one in clause.effects if isinstance(one, events.Advance))
        return sum(full if isinstance(inches, str) else inches for inches in advances)

    def _puppet_reach(self, clause: Clause) -> float:
        """How far from where it is picked an enemy that the clause controls can do harm."""
        attacks = (one for one in clause.effects if isinstance(one, events.MakeAttack))
        shoots = any("ranged" in one.weapon for one in attacks)
        found = [2 * one.radius + (melee_range(one) or 0) for one in self._enemies]
        found += (
            2 * one.radius + (gun.spray or gun.range or inf) + (gun.aoe + _WIDEST if gun.aoe else 0)
            for one in self._enemies
            for gun in one.guns * shoots
        )
        return self._puppet_move(clause) + max(found)


def _gain(clause: Clause, effect: events.Points, tokens: int) -> int:
    """The most focus or fury that a clause could give, if its user starts with so many tokens."""
    amount = max(effect.focus, abs(effect.fury), 0)
    many = any(isinstance(one, Times | ForEach) for one in clause.effects)
    if clause.cost.tokens and _AS_A_TURN_STARTS.issuperset(clause.when) and not many:
        return amount * tokens
    once = clause.limit or _ONCE_A_TURN.issuperset(clause.when)
    return amount if not amount or (once and not (many or clause.repeats)) else effect.most


def _most(amount: Amount) -> float:
    return amount.plus + amount.die


def _controls_its_target(clause: Clause) -> bool:
    """Whether it is done by the model that is attacked."""
    return clause.by == "target" and not (clause.target or clause.each) and _follows_attack(clause)


def _follows_attack(clause: Clause) -> bool:
    return any(moment in DURING_ATTACKS for moment in clause.when)


def _is_unbounded(effect: Effect) -> bool:
    moves = not {"place", "movement", "sight"}.isdisjoint(effect.changes)
    return moves and not isinstance(effect, _BOUNDED)
