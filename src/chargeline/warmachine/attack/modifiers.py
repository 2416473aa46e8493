"""The dice and numbers of one attack, each with its working (W7.2 to W7.5, W10, W13).

The dice of a roll need no statistic, so one that is missing is an error only once they are read.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from chargeline.core.data import Json
from chargeline.core.errors import need
from chargeline.core.limits import within_limit
from chargeline.warmachine.abilities import standing
from chargeline.warmachine.abilities.effects import Effect
from chargeline.warmachine.abilities.held import Held
from chargeline.warmachine.abilities.in_force import INDIRECT, Situation
from chargeline.warmachine.attack.defense_bonuses import OBSTRUCTED, SHELTER, obstructed, shelter
from chargeline.warmachine.attack.dice import Pool
from chargeline.warmachine.attack.state import Attack
from chargeline.warmachine.position import Arms, Model, Position, Ranged
from chargeline.warmachine.sight.engagement import engagers
from chargeline.warmachine.table.grid import MOVEMENT, crippled
from chargeline.warmachine.table.measuring import within

E = TypeVar("E", bound=Effect)
RollName = Literal["attack", "damage"]

HELPLESS_DEF = 5
MIND, BODY = "M", "B"
_DICE = 2
_AIMING = 2
_STATISTICS = {"melee": "mat", "ranged": "rat", "magic": "aat"}
# W12.3: the aspect without which a warbeast rolls a die fewer.
_ASPECTS = {"attack": (MIND, "crippled-mind"), "damage": (BODY, "crippled-body")}


class Term(NamedTuple):
    """One reason for a number. `why` is a word of the catalogue, or an ability's id."""

    why: str
    value: int
    rule: str | None

    def to_json(self) -> Json:
        return self._asdict()


class Tally(NamedTuple):
    """A number with its working. A term of 0 says why its `base` is what it is."""

    base: int
    terms: tuple[Term, ...]
    total: int


class DamageRule(NamedTuple):
    """W7.4: how a roll's total becomes damage. `margin` is POW less ARM."""

    margin: int
    times: int = 1
    least: int = 0
    most: int | None = None

    def of(self, total: int) -> int:
        damage = max(self.least, self.times * (total + self.margin))
        return damage if self.most is None else min(damage, self.most)


def weapon_crippled(model: Model, arms: Arms) -> bool:
    """W7.9: it rolls a die fewer, and makes no special attack."""
    location = getattr(arms, "location", None)
    return location is not None and location in crippled(model)


def term(held: Held, value: float = 0) -> Term:
    return Term(held.ability.id, int(value), held.ability.rule)


class Numbers:
    """An attack's numbers as the table now stands."""

    __slots__ = (
        "_effects",
        "_sides",
        "arms",
        "attack",
        "attacker",
        "facts",
        "ours",
        "position",
        "target",
        "theirs",
    )

    def __init__(self, position: Position, attack: Attack) -> None:
        self.position, self.attack = position, attack
        self.arms, self.facts = attack.arms, attack.facts
        self.ours, self.theirs = attack.situations(position)
        self.attacker, self.target = self.ours.model, self.theirs.model
        # Those that have any ability.
        self._sides = [side for side in (self.ours, self.theirs) if side.held or side.added]
        self._effects: dict[type[Effect], list[tuple[Situation, Held, Any]]] = {}

    @property
    def origin(self) -> Model:
        """The model from which range and sight are measured."""
        return self.position.model(self.attack.via) if self.attack.via else self.attacker

    @property
    def statistic(self) -> str:
        """The statistic that the attack rolls with: `mat`, `rat` or `aat`."""
        return next(name for kind, name in _STATISTICS.items() if kind in self.facts)

    def reach(self) -> float:
        """The range of a shot or a spell."""
        assert isinstance(self.arms, Ranged)
        if self.arms.spray is not None:
            return self.arms.spray
        added = sum(one.value for one in self._added("range", self.ours))
        return max(0, need(self.arms.range, self.attacker.id, "range") + added)

    def in_range(self) -> bool:
        if "melee" in self.facts or within(self.origin, self.target, self.reach()):
            return True
        return bool(self.ignoring("range"))

    def sure_miss(self) -> Term | None:
        """Why the attack misses with no roll, if it does."""
        if not self.in_range():
            return Term("out-of-range", 0, "W10.1")
        return self._saying(standing.Automatic, "miss", self.ours)

    def sure_hit(self) -> Term | None:
        """Why the attack hits with no roll, if it does."""
        if "melee" in self.facts and (status := self._helpless()):
            return Term(status, 0, "W7.3")
        if ("sustain", self.arms.id, self.target.id) in self.attacker.memory:
            return Term("sustain", 0, "W8.sustain")
        return self._saying(standing.Automatic, "hit", self.ours)

    def free_boost(self, roll: str) -> Term | None:
        """Why a roll is boosted for free, if it is. It then cannot be boosted (W7.5)."""
        if roll == "damage" and "charge-attack" in self.facts:
            return Term("charge-attack", 1, "W5.5")
        found = self._saying(standing.Boost, roll, self.ours)
        return found and found._replace(value=1)

    def dice(self, roll: RollName) -> Tally:
        terms = []
        if boost := self.free_boost(roll):
            terms.append(boost)
        elif roll in self.attack.boosted:
            terms.append(Term("boost", 1, "W7.5"))
        terms += self._added(f"{roll}-dice", self.ours)
        terms += self._mods(f"{roll}_dice")
        if weapon_crippled(self.attacker, self.arms):
            terms.append(Term("crippled-weapon", -1, "W7.9"))
        aspect, why = _ASPECTS[roll]
        own = not self.attack.is_only_damage
        if self.attacker.type == "warbeast" and own and aspect in crippled(self.attacker):
            terms.append(Term(why, -1, "W12.3"))
        if roll == "damage" and self.attack.collided:
            terms.append(Term("collision", self.attack.collided, "W11.6"))
        tally = _statistic(_DICE, terms)
        within_limit("dice", tally.total)
        return tally

    def discards(self, roll: RollName) -> tuple[list[Term], list[Term]]:
        """Why the lowest die is discarded, and why the highest."""
        if not self._sides:
            return [], []
        lowest, highest = (
            [term(held) for held, one in self._found(kind, self.ours) if roll in one.words]
            for kind in (standing.DiscardLowest, standing.DiscardHighest)
        )
        return lowest, highest

    def pool(self, roll: RollName) -> Pool:
        return Pool(self.dice(roll).total, *map(len, self.discards(roll)))

    def attack_bonus(self) -> Tally:
        """What is added to the dice: MAT, RAT or AAT is its base."""
        name = self.statistic
        own = getattr(self.arms, name, None)
        base = need(getattr(self.attacker, name) if own is None else own, self.attacker.id, name)
        terms = self._roll_terms("attack")
        aimed = "aimed" in self.attacker.status and {"ranged", "own-activation"} <= self.facts
        if aimed and not engagers(self.position, self.attacker):
            terms.append(Term("aiming", _AIMING, "W9.3"))
        if "slam" in self.facts and self.target.base > self.attacker.base:
            terms.append(Term("larger-base", -2, "W11.3"))
        return _sum(base, terms)

    def defense(self) -> Tally:
        target, sets = self.target, []
        if target.type != "warbeast" and MOVEMENT in crippled(target):
            sets.append(Term("crippled-movement", HELPLESS_DEF, "W7.9"))
        if "melee" not in self.facts and (status := self._helpless()):
            sets.append(Term(status, HELPLESS_DEF, "W10.3"))
        return self._target_statistic("def", "defense", sets, list(self._shelter()))

    def needed(self) -> int:
        """What the dice must add up to."""
        return -self.attack_bonus().total + self.defense().total

    def harmless(self) -> Term | None:
        """Why the hit has no damage roll, if an ability says so."""
        return self._saying(standing.Cannot, "suffer-damage", self.theirs)

    def fixed_damage(self) -> Term | None:
        """The damage that takes the place of the roll, if any does."""
        found = self._found(standing.FixedDamage, self.ours)
        return next((term(held, fixed.points) for held, fixed in found), None)

    def damage_bonus(self) -> Tally:
        """What is added to the dice: POW is its base."""
        name = "blast" if "blast" in self.facts else "pow"
        sets = self._numbers(standing.Set, name, self.ours)
        own = getattr(self.arms, name)
        base = min(one.value for one in sets) if sets else need(own, self.attacker.id, name)
        return _sum(base, self._roll_terms("damage"))

    def armor(self) -> Tally:
        return self._target_statistic("arm", "arm", [], [])

    def doubling(self) -> Term | None:
        return self._saying(standing.Double, "damage", self.ours)

    def least_damage(self) -> Term | None:
        found = self._found(standing.LeastDamage, self.ours)
        terms = (term(held, least.points) for held, least in found)
        return max(terms, key=lambda one: one.value, default=None)

    def most_damage(self) -> Term | None:
        found = self._found(standing.MostDamage, self.theirs)
        terms = (term(held, most.points) for held, most in found)
        return min(terms, key=lambda one: one.value, default=None)

    def damage_rule(self) -> DamageRule:
        margin = self.damage_bonus().total - self.armor().total
        least, most, times = self.least_damage(), self.most_damage(), 2 if self.doubling() else 1
        return DamageRule(margin, times, least.value if least else 0, most.value if most else None)

    def ignoring(self, *words: str) -> Held | None:
        """The attacker's clause that ignores one of these."""
        found = (self.ours.saying(standing.Ignore, word) for word in words)
        return next(filter(None, found), None)

    def ignored(self, number: str) -> Iterator[tuple[Term, Held]]:
        """What the target's abilities would add to `def` or `arm`, and what ignores each."""
        for held, add in self.theirs.find(standing.Add):
            value = dict(add.numbers).get(number)
            if value and (ignoring := self._ignores(held, add)):
                yield term(held, value), ignoring

    def _helpless(self) -> str | None:
        status = self.target.status
        return next((one for one in ("knocked-down", "stationary") if one in status), None)

    def _shelter(self) -> Iterator[Term]:
        if "melee" in self.facts:
            if obstructed(self.position, self.attacker, self.target):
                yield Term("cover", OBSTRUCTED, "W7.3")
            return
        found = shelter(self.position, self.origin, self.target)
        kinds = [kind for kind in found if not self.ignoring(kind)]
        if "spray" in self.facts:
            kinds = [kind for kind in kinds if kind not in ("cover", "concealment")]
        if "cover" in kinds and "concealment" in kinds:
            kinds.remove("concealment")
        for kind in kinds:
            yield Term("in-cover" if kind == "cover" else kind, SHELTER[kind], "W10.3")

    def _target_statistic(
        self, number: str, field: str, sets: list[Term], more: list[Term]
    ) -> Tally:
        """W13.1: it is set, doubled, halved, raised and lowered, in that order."""
        terms = []
        if sets := sets + self._numbers(standing.Set, number, self.theirs):
            lowest = min(sets, key=lambda one: one.value)
            base = lowest.value
            terms.append(lowest._replace(value=0))
        else:
            base = need(getattr(self.target, field), self.target.id, number)
        value = base
        if value and (doubled := self._saying(standing.Double, number, self.theirs)):
            terms.append(doubled._replace(value=value))
            value *= 2
        if value > 1 and (halved := self._saying(standing.Halve, number, self.theirs)):
            terms.append(halved._replace(value=-(value // 2)))
        terms += self._added(number, self.theirs)
        if mods := getattr(self.target.mods, field):
            terms.append(Term("mods", mods, "W8.mods"))
        return _statistic(base, terms + more)

    def _roll_terms(self, roll: RollName) -> list[Term]:
        terms = self._added(roll, self.ours) + self._mods(roll)
        if self.attack.combined:
            terms.append(Term("combined", self.attack.combined, "W13.6"))
        return terms

    def _mods(self, field: str) -> list[Term]:
        if INDIRECT in self.facts:
            return []
        mods = getattr(self.attacker.mods, field) + getattr(self.arms.mods, field)
        return [Term("mods", mods, "W8.mods")] if mods else []

    def _added(self, number: str, owner: Situation) -> list[Term]:
        """Several of one ability, such as two shields, make one term."""
        if not self._sides:
            return []
        merged: dict[tuple[str, str | None], int] = {}
        for why, value, rule in self._numbers(standing.Add, number, owner):
            merged[why, rule] = merged.get((why, rule), 0) + value
        return [Term(why, value, rule) for (why, rule), value in merged.items() if value]

    def _numbers(
        self, kind: type[standing.Add | standing.Set], number: str, owner: Situation
    ) -> list[Term]:
        if not self._sides:
            return []
        return [
            term(held, value * (side.payer(held).tokens if effect.per else 1))
            for side, held, effect in self._in_force(kind)
            for name, value in effect.numbers
            if name == number and self._counts(side, held, effect, owner)
        ]

    def _found(self, kind: type[E], owner: Situation) -> list[tuple[Held, E]]:
        if not self._sides:
            return []
        return [
            (held, effect)
            for side, held, effect in self._in_force(kind)
            if self._counts(side, held, effect, owner)
        ]

    def _in_force(self, kind: type[E]) -> list[tuple[Situation, Held, E]]:
        """Both sides' effects of one kind. Each number asks for them again."""
        if kind not in self._effects:
            self._effects[kind] = [(side, *one) for side in self._sides for one in side.find(kind)]
        return self._effects[kind]

    def _saying(self, kind: type[standing.Words], word: str, owner: Situation) -> Term | None:
        for held, effect in self._found(kind, owner):
            if word in effect.words:
                return term(held)
        return None

    def _counts(self, side: Situation, held: Held, effect: Effect, owner: Situation) -> bool:
        """Whether an effect changes a number of `owner`'s. The other side's needs a `when`."""
        if side is not owner and not held.clause.when:
            return False
        return side is self.ours or not self._ignores(held, effect)

    def _ignores(self, held: Held, effect: Effect) -> Held | None:
        words = [held.ability.id]
        raises = isinstance(effect, standing.Add) and any(
            value > 0 for number, value in effect.numbers if number in ("def", "arm")
        )
        return self.ignoring(*words, *(["spells"] if raises and held.root.is_spell else []))


def _sum(base: int, terms: Sequence[Term]) -> Tally:
    return Tally(base, tuple(terms), base + sum([one.value for one in terms]))


def _statistic(base: int, terms: Sequence[Term]) -> Tally:
    return Tally(base, tuple(terms), max(0, base + sum([one.value for one in terms])))
