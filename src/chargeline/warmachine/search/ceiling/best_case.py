"""Each model's attacks on the target, with every advantage that it might have in this turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import ceil, inf
from typing import TypeVar

from chargeline.core.errors import need
from chargeline.warmachine.abilities import events, standing
from chargeline.warmachine.abilities.conditions import ALWAYS
from chargeline.warmachine.abilities.effects import Effect
from chargeline.warmachine.abilities.held import Held, given, using
from chargeline.warmachine.abilities.in_force import held_by, reaching_others
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.record import ATTACKER_TRIGGERS, TARGET_TRIGGERS, Clause
from chargeline.warmachine.activations.power_attacks import pow_against
from chargeline.warmachine.attack.combat_action import Means
from chargeline.warmachine.attack.dice import Pool, chances, totals
from chargeline.warmachine.attack.modifiers import HELPLESS_DEF, DamageRule
from chargeline.warmachine.play import paying
from chargeline.warmachine.position import Gun, Spell, Weapon
from chargeline.warmachine.search.ceiling.in_reach import MELEE, InReach
from chargeline.warmachine.search.ceiling.tails import (
    LETHAL,
    NO_DAMAGE,
    Action,
    Damage,
    Result,
    Try,
)
from chargeline.warmachine.search.reach.potential import facts_of
from chargeline.warmachine.search.reach.ranges import POWER_ATTACKS, Ranges
from chargeline.warmachine.search.reach.zones import Way
from chargeline.warmachine.table.grid import MOVEMENT
from chargeline.warmachine.table.measuring import HELPLESS

E = TypeVar("E", bound=Effect)
_STATISTICS = {"melee": "mat", "ranged": "rat", "magic": "aat"}
_AIMING = 2
_MOST_DICE = 8
_MOST_TOKENS = 30
_LETHAL: Damage = ((LETHAL, 1.0),)
_NO_KILL = {"disabled": False, "boxed": False, "destroyed": False}
_NO_HIT = {"hit": False, "critical": False, "did-damage": False, **_NO_KILL}
# The kinds of effect that are counted here, or that add nothing to the damage.
_COUNTED = (
    standing.Add, standing.Set, standing.Halve, standing.Double, standing.Boost,
    standing.DiscardLowest, standing.DiscardHighest, standing.LeastDamage, standing.MostDamage,
    standing.FixedDamage, standing.Automatic, standing.Ignore, standing.Uncounted, standing.Gain,
    standing.Lose, standing.CountsAs, standing.Can, standing.Cannot, standing.MovesThrough,
    standing.SeesThrough, standing.TokensBuy, standing.Reload, standing.ExtraAttacks, standing.Save,
    standing.RoughWithin,
    events.Reroll, events.Redirect, events.Sustain, events.Status, events.Give, events.End,
    events.StandUp, events.Heal, events.Survive, events.Points, events.AdjustFury, events.Lapse,
    events.Negate, events.Choose, events.ForfeitEither, events.EndActivation, events.Cloud,
    events.Advance, events.Push, events.Place, events.Slam, events.Throw,
)  # fmt: skip


class Unbounded(Exception):
    """Raised where an ability may add to the damage in a way that is not counted."""


class Victim:
    """The target at its weakest. `clauses` are all that it has, or that may be put on it."""

    def __init__(self, in_reach: InReach) -> None:
        self.in_reach, self.model = in_reach, in_reach.target
        self._own = [one for one in held_by(in_reach.position, self.model) if not one.source]
        found = (*self._own, *self._from_auras(), *self._from_enemies())
        self.clauses = [one for one in found if _is_met_by_a_target(one.clause)]
        self._hostile = [
            effect for one, _ in in_reach.models for _, effect in one.potential.events(Effect)
        ]
        if in_reach.driven and any("enters" in one.clause.when for one in found):
            raise Unbounded
        for held in self.clauses:
            if not held.clause.optional and not all(map(_spares_its_bearer, held.clause.effects)):
                raise Unbounded

    @cached_property
    def may_be_down(self) -> bool:
        """Whether it is, or might become, knocked down or stationary."""
        potentials = self.in_reach.reach.potentials.each.values()
        chosen = (
            effect
            for one in potentials
            for clause, effect in one.events(events.Status)
            if clause.target or clause.each
        )
        return (
            bool(self.model.status & HELPLESS)
            or any(map(_puts_down, (*self._hostile, *chosen, *_effects(self.clauses, Effect))))
            or any(
                one.can & ({"slam", "throw", "headbutt"} if ways & MELEE else {"slam", "throw"})
                for one, ways in self.in_reach.models
                if ways & {*MELEE, "collateral"}
            )
        )

    @cached_property
    def keeps_its_points(self) -> bool:
        """Whether it can surely spend all that it holds."""
        potentials = self.in_reach.reach.potentials.each.values()
        chosen = (it for one in potentials for c, it in one.events(Effect) if c.target or c.each)
        return not any(map(_takes_points, (*self._hostile, *chosen))) and not any(
            {"spend", "transfer"}.intersection(one.words)
            for one in _effects(self.clauses, standing.Cannot)
        )

    def lowest(self, number: str, clauses: Sequence[Held], down: bool = False) -> int:
        """The target's lowest `def` or `arm` under these clauses (W13.1)."""
        model, field = self.model, "defense" if number == "def" else number
        sets = (dict(one.numbers).get(number, inf) for one in _effects(clauses, standing.Set))
        base = min((need(getattr(model, field), model.id, number), *sets))
        crippled = model.type != "warbeast" and MOVEMENT in "".join(model.grid or ()).upper()
        if number == "def" and (down or crippled):
            base = min(base, HELPLESS_DEF)
        if _says(clauses, standing.Halve, number):
            base = ceil(base / 2)
        added = _added(self._certain, number, 1) + _added(clauses, number, -1)
        return max(0, int(base + getattr(model.mods, field) + added))

    @cached_property
    def _certain(self) -> list[Held]:
        """The target's own clauses that always hold, and that nothing could take away or ignore."""
        model, every = self.model, (*self._hostile, *_effects(self.clauses, Effect))
        kinds = standing.Ignore | standing.Lose
        lost = {word for one in every if isinstance(one, kinds) for word in one.words}
        return [
            held
            for held in self._own
            if not (held.gates or held.clause.when or held.reads)
            and held.clause.condition is ALWAYS
            and (model.grid is None if held.weapon else held.root.id in model.rules)
            and lost.isdisjoint((held.ability.id, held.root.id, "spells"))
            and not any(isinstance(one, events.End) for one in every)
        ]

    def _from_auras(self) -> Iterator[Held]:
        for source, held in reaching_others(self.in_reach.reach.potentials.hoped):
            if self.in_reach.may_reach_target(source, held):
                yield from (held, *given(library_of(self.in_reach.position), held))

    def _from_enemies(self) -> Iterator[Held]:
        """What is put on a model by a hit needs an attack on it, or on its unit."""
        attacking = {one.model.id for one, _ in self.in_reach.models}
        for name, potential in self.in_reach.reach.potentials.each.items():
            for held in (one.held for one in potential.clauses):
                chooses = held.clause.target or held.clause.each
                if (held.ability.hostile or _gives_away(held.clause)) and (
                    chooses or name in attacking or self.model.unit
                ):
                    yield from given(library_of(self.in_reach.position), held)


class Attacker:
    """One model that may attack the victim in these `ways`."""

    def __init__(self, ranges: Ranges, ways: set[Way], victim: Victim) -> None:
        self._ranges, self._ways, self._victim = ranges, ways, victim
        self._model, self._potential, self._can = ranges.model, ranges.potential, ranges.can
        self._kinds = {"melee"} if ways & MELEE else set()
        self._kinds |= {"ranged"} if "shot" in ways else set()
        self._kinds |= {"magic"} if "cast" in ways else set()
        self._drives = any(self._potential.events(events.Slam)) or any(
            self._potential.events(events.Throw)
        )

    def actions(self) -> list[Action]:
        """Each use of its Combat Action, with the spells and attacks that it could buy."""
        if not self._ranges.acts:
            return [Action((), ())]
        chains = self._earns_attacks_by_kills()
        every = self._potential.means
        basics = [one for one in every if "basic" in one.facts]
        anything = tuple(tried for one in basics for tried in self._tries(one))
        initials: dict[str, list[tuple[Try, ...]]] = {"melee": [], "ranged": []}
        for means in basics:
            tries = anything if chains else self._tries(means)
            initials[means.kind] += [tries] * self._count(means)
        for _, extra in self._potential.events(standing.ExtraAttacks):
            kind = "ranged" if isinstance(extra, standing.ExtraShots) else "melee"
            initials[kind] += [sum(dict.fromkeys(initials[kind]), ())] * extra.attacks
        free = sum(one.attacks for _, one in self._potential.events(standing.ExtraAttacks)) * [
            anything
        ]
        firsts = [[self._tries(one), *free] for one in every if one.special]
        firsts += [[tries, *free] for tries in self._power_attacks()]
        melee, shots = initials["melee"], initials["ranged"]
        if "attack-and-shoot" in self._can:
            choices = [[*first, *shots] for first in (melee, *firsts)]
            choices += [[*first, *melee] for first in firsts if shots]
        else:
            choices = [melee, shots, *firsts]
        early = [anything for one in self._potential.events(Effect) if _is_early_attack(*one)]
        bought = tuple(self._bought(chains))
        return list({Action(tuple(filter(None, one + early)), bought): None for one in choices})

    def _earns_attacks_by_kills(self) -> bool:
        """Whether a kill may earn it an attack, which only replaces the one spent (W13.3)."""
        potential, found = self._potential, False
        if potential.attacks_later:
            raise Unbounded
        catches_many = "attack-all-in-range" in self._can or "trample" in self._can
        catches_many |= any("spray" in one.facts for one in potential.means)
        for clause, effect in potential.events(Effect):
            if _is_counted(effect) or self._is_part_of_a_hit(clause, effect):
                continue
            if _is_early_attack(clause, effect) and not catches_many:
                continue
            after_a_kill = clause.when == ("after-attack",) and not potential.may_apply(
                clause, _NO_KILL
            )
            if catches_many or not (after_a_kill and isinstance(effect, events.MakeAttack)):
                raise Unbounded
            found = True
        return found

    def _is_part_of_a_hit(self, clause: Clause, effect: Effect) -> bool:
        """Whether it harms only a model that is hit."""
        if "boxes" not in effect.changes or clause.target or clause.each or clause.repeats:
            return False
        if clause.when == ("after-attack",):
            return not self._potential.may_apply(clause, _NO_HIT)
        return clause.when in (("hit",), ("damage-roll",))

    def _count(self, means: Means) -> int:
        arms = means.arms
        assert isinstance(arms, Weapon | Gun)
        return arms.count if isinstance(arms, Weapon) else self._ranges.most_shots(arms)

    def _bought(self, chains: bool) -> Iterator[Try]:
        potential = self._potential
        reloads = any(potential.events(standing.Reload)) or "shot" in potential.words(
            standing.TokensBuy
        )
        discount = _added([one.held for one in potential.clauses], "spell-cost", -1)
        for means in potential.means:
            if isinstance(means.arms, Spell) and means.is_spell:
                cost = need(means.arms.cost, self._model.id, "cost") + discount
            elif "basic" in means.facts and (means.kind == "melee" or reloads or chains):
                cost = 1
            else:
                continue
            for one in self._tries(means):
                if cost < 1:
                    raise Unbounded
                yield from [one._replace(cost=one.cost + cost)] * (not one.charge)

    def _power_attacks(self) -> Iterator[tuple[Try, ...]]:
        """At the target (W11.1), or at a model that is sent into it (W11.6)."""
        model, target = self._model, self._victim.model
        arms = Weapon("power", pow=pow_against(model, target))
        means = Means(arms.id, "melee", arms, frozenset({"melee", "power-attack"}))
        if self._ways & MELEE and self._can.intersection(POWER_ATTACKS):
            yield tuple(self._rolled(means, charge=False, collides=True))
        if "collateral" in self._ways and self._can & {"slam", "throw"}:
            yield (Try(0, (self._hit(1, means, arms.pow, {})._replace(boosted=None),)),)

    def _tries(self, means: Means) -> tuple[Try, ...]:
        """Each way in which one attack with it might harm the target."""
        found, arms = list[Try](), means.arms
        if means.kind in self._kinds:
            found += self._rolled(means, charge=False, collides=self._drives)
            if means.kind == "melee" and self._ways & {"charged", "troopers"}:
                free = not paying.fee(self._model) or "charge-free" in self._can
                tries = self._rolled(means, charge=True, collides=self._drives)
                found += [one._replace(cost=one.cost + (not free), charge=True) for one in tries]
        if self._ways & {"collateral", "shot", "cast"} and getattr(arms, "aoe", None):
            found.append(Try(0, (self._hit(1, means, getattr(arms, "blast", None), {}),)))
        if "collateral" in self._ways and self._drives:
            power = max(arms.pow or 0, pow_against(self._model, self._victim.model))
            found.append(Try(0, (self._hit(1, means, power, {}),)))
        return tuple(dict.fromkeys(found))

    def _rolled(self, means: Means, charge: bool, collides: bool) -> Iterator[Try]:
        """The tries of one attack: unboosted, boosted, and with no roll if it might need none."""
        model, arms, victim = self._model, means.arms, self._victim
        facts = {"charge-attack": charge}
        ours, theirs = self._clauses(means, facts)
        plain, critical = (
            self._hit(1, means, arms.pow, facts | {"critical": is_so}, collides)
            for is_so in (False, True)
        )
        missed = Result(1, NO_DAMAGE)
        if getattr(arms, "aoe", None):
            missed = self._hit(1, means, getattr(arms, "blast", None), {})
        helpless = means.kind == "melee" and victim.may_be_down
        sustains = any(one[0] == "sustain" for one in model.memory)
        sustains |= any(_effects(ours, events.Sustain))
        if helpless or sustains or _says(ours, standing.Automatic, "hit"):
            yield Try(0, (plain,))
            if plain == critical and missed.damage == NO_DAMAGE:
                return
        name = _STATISTICS[means.kind]
        statistic = getattr(arms, name, None)
        bonus = need(getattr(model, name) if statistic is None else statistic, model.id, name)
        bonus += self._number(means, ours, "attack") + _AIMING * (means.kind == "ranged")
        needed = victim.lowest("def", theirs, victim.may_be_down) - bonus
        dice = 2 + self._number(means, ours, "attack-dice")
        free = _says(ours, standing.Boost, "attack")
        discards = sum("attack" in one.words for one in _effects(ours, standing.DiscardLowest))
        for cost in (0,) if free else (0, 1):
            hits, criticals = _to_hit(
                dice + (cost or free), discards, needed, _rolls(ours, "attack")
            )
            results = (missed, 1 - hits), (plain, hits - criticals), (critical, criticals)
            yield Try(cost, tuple(one._replace(chance=p) for one, p in results if p > 0))

    def _hit(
        self,
        chance: float,
        means: Means,
        power: int | None,
        facts: dict[str, bool],
        collides: bool = False,
    ) -> Result:
        ours, theirs = self._clauses(means, facts)
        beyond = (one for one in _effects(ours, Effect) if "boxes" in one.changes)
        if any(_effects(ours, standing.FixedDamage)) or not all(map(_is_counted, beyond)):
            return Result(chance, _LETHAL)
        sets = (dict(one.numbers).get("pow", 0) for one in _effects(ours, standing.Set))
        if power is None and isinstance(means.arms, Spell):
            return Result(chance, NO_DAMAGE)
        power = int(max((need(power, self._model.id, "pow"), *sets)))
        rule = DamageRule(
            power + self._number(means, ours, "damage") - self._victim.lowest("arm", theirs),
            2 if _says(ours, standing.Double, "damage") else 1,
            max((one.points for one in _effects(ours, standing.LeastDamage)), default=0),
        )
        dice, rolls = (
            2 + collides + self._number(means, ours, "damage-dice"),
            _rolls(ours, "damage"),
        )
        boosted = _damage(dice + 1, rule, rolls)
        if facts.get("charge-attack") or _says(ours, standing.Boost, "damage"):
            return Result(chance, boosted)
        return Result(chance, _damage(dice, rule, rolls), boosted)

    def _clauses(self, means: Means, facts: dict[str, bool]) -> tuple[list[Held], list[Held]]:
        """The clauses that may bear on the attacker's numbers, and those on the target's."""
        potential, model = self._potential, self._model
        others = {one.id for one in (*model.weapons, *model.guns)} - {means.arms.id}
        own = {
            word: word in means.facts
            for one in potential.means
            for word in one.facts
            if word == using(one.name)
        }
        ours = [
            held
            for held in potential.possible({**facts_of(means.kind), **own, **facts})
            if held.weapon not in others and not _is_only_defensive(held.clause)
        ]
        theirs = self._victim.clauses
        return (
            [*ours, *(one for one in theirs if one.clause.when and not _is_an_answer(one))],
            [*theirs, *(one for one in ours if one.clause.when)],
        )

    def _number(self, means: Means, clauses: Sequence[Held], number: str) -> int:
        field, model = number.replace("-", "_"), self._model
        found: int = getattr(model.mods, field) + getattr(means.arms.mods, field)
        if "dice" not in number and f"combine-{means.kind}" in self._can:
            # W13.6: as if the whole unit joined in, and each still made its own attack.
            found += len(self._victim.in_reach.reach.units[model.unit or model.id])
        return found + _added(clauses, number, 1, self._potential.tokens)


def _to_hit(dice: int, discards: int, needed: int, rolls: int) -> tuple[float, float]:
    """The highest chances of a hit and of a critical hit, with up to so many dice.

    Fewer dice can be better, since all sixes always hit.
    """
    if dice > _MOST_DICE:
        raise Unbounded
    pools = (Pool(n, lowest) for n in range(1, dice + 1) for lowest in range(discards + 1))
    found = [(chances(pool, needed), 6**pool.dice) for pool in pools]
    miss = min((one.miss / every for one, every in found), default=1)
    no_critical = min((1 - one.critical / every for one, every in found), default=1)
    return 1 - miss**rolls, 1 - no_critical**rolls


def _damage(dice: int, rule: DamageRule, rolls: int) -> Damage:
    """The best of so many rolls."""
    if dice > _MOST_DICE:
        return _LETHAL
    found, below, every = Counter[int](), 0, 6 ** max(0, dice)
    for total, weight in totals(Pool(max(0, dice))):
        found[rule.of(total)] += (below + weight) ** rolls - below**rolls
        below += weight
    return tuple((damage, weight / every**rolls) for damage, weight in found.items())


def _rolls(clauses: Sequence[Held], roll: str) -> int:
    """W13.2: each rule rerolls a roll once."""
    rerolls = (one for one in clauses if any(_effects([one], events.Reroll)))
    return 1 + len({one.ability.id for one in rerolls if f"{roll}-roll" in one.clause.when})


def _added(clauses: Sequence[Held], number: str, sign: int, tokens: int = _MOST_TOKENS) -> int:
    """The most that these add to a number, or with a `sign` of -1 take off it."""
    found: dict[object, float] = {}
    for i, held in enumerate(clauses):
        name = i if held.ability.stacks else (held.ability.id, held.number)
        for add in _effects([held], standing.Add):
            times = 1 if not add.per else _MOST_TOKENS if held.source else tokens
            found[name] = max(found.get(name, 0), sign * times * dict(add.numbers).get(number, 0))
    return int(sign * sum(found.values()))


def _effects(clauses: Iterable[Held], kind: type[E]) -> Iterator[E]:
    return (one for held in clauses for one in held.clause.effects if isinstance(one, kind))


def _says(clauses: Iterable[Held], kind: type[standing.Words], word: str) -> bool:
    return any(word in one.words for one in _effects(clauses, kind))


def _is_counted(effect: Effect) -> bool:
    if isinstance(effect, events.Return):
        return not effect.acts
    harms_itself = "boxes" in effect.changes and getattr(effect, "to", None) == "self"
    only_ends = isinstance(effect, events.Expire) and not effect.backlash
    return isinstance(effect, _COUNTED) or harms_itself or only_ends or not effect.changes


def _is_early_attack(clause: Clause, effect: Effect) -> bool:
    """Whether it is one basic attack as the turn starts, as with Vengeance."""
    return (
        isinstance(effect, events.MakeAttack)
        and clause.when == ("turn-start",)
        and not (clause.repeats or clause.by)
        and {"melee", "ranged"}.issuperset(effect.weapon)
    )


def _spares_its_bearer(effect: Effect) -> bool:
    if isinstance(effect, _COUNTED) or not effect.changes:
        return True
    if "boxes" in effect.changes:
        return getattr(effect, "to", "target") in ("target", "attacker")
    return isinstance(effect, events.Expire | events.MakeAttack | events.Charge | events.Return)


def _is_met_by_a_target(clause: Clause) -> bool:
    """Whether a model's clause can apply in its enemy's turn, before it is disabled."""
    return not clause.triggered or not {
        *TARGET_TRIGGERS,
        "enemy-ends-move",
        "model-destroyed",
    }.isdisjoint(clause.when)


def _is_only_defensive(clause: Clause) -> bool:
    return bool(clause.when) and {"attacking", *ATTACKER_TRIGGERS}.isdisjoint(clause.when)


def _is_an_answer(held: Held) -> bool:
    """Whether a clause of the target's harms the attacker, or is about its own attacks."""
    return "boxes" in held.clause.changes or held.clause.when == ("attacking",)


def _gives_away(clause: Clause) -> bool:
    """Whether it puts another ability's effect on some other model."""
    gifts = (one for one in clause.effects if isinstance(one, events.Give))
    return any(one.effect and one.to not in ("self", "unit") for one in gifts)


def _puts_down(effect: Effect) -> bool:
    if isinstance(effect, events.Status):
        return effect.becomes in HELPLESS
    saves = isinstance(effect, standing.Save) and effect.status in HELPLESS
    return saves or isinstance(effect, events.Slam | events.Throw)


def _takes_points(effect: Effect) -> bool:
    takes = isinstance(effect, events.Points) and min(effect.focus, effect.fury) < 0
    return (takes and getattr(effect, "to", None) != "self") or isinstance(
        effect, events.AdjustFury
    )
