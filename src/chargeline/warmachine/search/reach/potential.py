"""The most that abilities could give a model this turn, judged by what their effects declare.

A condition that depends on the dice, or on where models will stand, may or may not hold. So a
test has three answers here: True, False, and None for "it may".
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from typing import NamedTuple, TypeVar

from chargeline.core.errors import BadScenario
from chargeline.core.names import fold
from chargeline.warmachine.abilities import conditions, effects, events, standing
from chargeline.warmachine.abilities.conditions import Test
from chargeline.warmachine.abilities.effects import Effect
from chargeline.warmachine.abilities.held import Held, gained_by
from chargeline.warmachine.abilities.in_force import Situation, held_by, reaching_others
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.record import ACTIVATED, ATTACKER_TRIGGERS, Ability, Clause
from chargeline.warmachine.attack.combat_action import Means, arsenal, spells
from chargeline.warmachine.position import Gun, Model, Position, Weapon
from chargeline.warmachine.table.grid import crippled
from chargeline.warmachine.table.measuring import in_play

E = TypeVar("E", bound=Effect)
Facts = Mapping[str, bool]

# The moments that come in a side's own turn, with no help from the other side.
_AS_IT_STARTS = ("turn-start", "control-phase")
BEFORE_ATTACKS = (
    *ACTIVATED, *_AS_IT_STARTS, "activation-start", "after-move", "contact", "after-charge",
    "after-cast",
)  # fmt: skip
DURING_ATTACKS = (*ATTACKER_TRIGGERS, "model-destroyed")
_OWN_TURN = frozenset((*BEFORE_ATTACKS, *DURING_ATTACKS, "activation-end", "turn-end"))
_MOVES = ("advancing", "running", "charging", "slamming", "trampling")
_ATTACKS = ("melee", "ranged", "magic")
_NO_FACTS: Facts = {}
# An effect may give an ability that gives another.
_ROUNDS_OF_GIVING = 3
_ENDINGS = events.End, standing.Lose, events.Expire, events.Lapse


def facts_of(fact: str) -> Facts:
    """One kind of move or of attack, and so none of the others."""
    return {one: one == fact for one in (_MOVES if fact in _MOVES else _ATTACKS)}


def is_explosion(clause: Clause) -> bool:
    """Whether a clause harms other models when its own is destroyed."""
    kinds = events.RollDamage, events.Damage, events.Destroy
    harms = (isinstance(one, kinds) for one in clause.effects)
    return "is-destroyed" in clause.when and clause.each is not None and any(harms)


def _destroys_source(effect: Effect) -> bool:
    return isinstance(effect, events.Destroy) and effect.to == "source"


def _radius(test: Test) -> float:
    found = (one.inches for one in test.walk() if isinstance(one, conditions.Within))
    return max((inf if isinstance(one, str) else one for one in found), default=inf)


class _Unknown(Exception):
    """Raised when a test asks about an attack or a move that has yet to happen."""


class _AtRest(Situation):
    __slots__ = ()

    def party(self, role: str) -> Model | None:
        raise _Unknown

    def is_so(self, fact: str) -> bool:
        raise _Unknown


class Possible(NamedTuple):
    """A clause that a model may have. It is `certain` if the model has it now, and must keep it.

    `source` is the model whose `who` would have to reach it.
    """

    held: Held
    certain: bool
    source: Model | None = None
    who: Test | None = None


@dataclass(eq=False)
class Potential:
    """One model at its best. `received` are the events that a friend could bring about on it."""

    side: Potentials
    model: Model
    clauses: list[Possible]
    received: list[tuple[Clause, Effect]] = field(default_factory=list)

    @cached_property
    def means(self) -> list[Means]:
        hoped = self.side.hoped
        return list(arsenal(hoped, hoped.model(self.model.id)).means.values())

    def most(self, number: str, facts: Facts = _NO_FACTS, apart: float | None = None) -> float:
        """The most that is added to a number, with the piece so many inches `apart` from it."""
        values: dict[object, list[float]] = {}
        certain = set()
        for i, (one, add) in enumerate(self._with(standing.Add)):
            value = dict(add.numbers).get(number)
            if value and (holds := self._holds(one, facts, apart)) is not False:
                name = (
                    i if one.held.ability.stacks else (fold(one.held.ability.id), one.held.number)
                )
                values.setdefault(name, []).append(value * (self.tokens if add.per else 1))
                if holds and not add.per:
                    certain.add(name)
        return sum(max(all_) if name in certain else max(0, *all_) for name, all_ in values.items())

    def words(self, kind: type[standing.Words], facts: Facts = _NO_FACTS) -> set[str]:
        """All that effects of this kind may say of it."""
        found = (effect for one, effect in self._with(kind) if self._holds(one, facts) is not False)
        return {word for effect in found for word in effect.words}

    def events(self, kind: type[E]) -> Iterator[tuple[Clause, E]]:
        """The effects of a kind that its own clauses may bring about."""
        for one, effect in self._with(kind):
            if self._holds(one, _NO_FACTS) is not False:
                yield one.held.clause, effect

    def possible(self, facts: Facts) -> list[Held]:
        """The model's clauses that may hold, given these facts."""
        return [one.held for one in self.clauses if self._holds(one, facts) is not False]

    def may_be_helped(self) -> bool:
        """Whether what forbids it a move now might be lifted, paid for or repaired."""
        kinds = events.Points, events.Heal, events.StandUp, events.AdjustFury, *_ENDINGS
        return any(isinstance(effect, kinds) for _, effect in self.received) or any(
            isinstance(effect, kinds)
            or (isinstance(effect, standing.Can) and not self._holds(one, _NO_FACTS))
            or (isinstance(effect, standing.Cannot) and not self._holds(one, _NO_FACTS))
            for one in self.clauses
            for effect in one.held.clause.effects
        )

    @cached_property
    def attacks_later(self) -> bool:
        """Whether it may attack after its activation: at a friend's word, or as the turn ends."""
        last = (one for one in self.events(Effect) if "turn-end" in one[0].when)
        kinds = events.MakeAttack, events.Charge
        return any(isinstance(effect, kinds) for _, effect in (*self.received, *last))

    def may_apply(self, clause: Clause, facts: Facts) -> bool:
        return self.side.judge(clause.condition, self.model, self.model, facts) is not False

    @cached_property
    def tokens(self) -> int:
        """The most that it could hold."""
        gains = [effect for _, effect in (*self.events(events.Points), *self.received)]
        most = (one.most for one in gains if isinstance(one, events.Points) and one.tokens > 0)
        return max((self.model.tokens, *most))

    def _with(self, kind: type[E]) -> Iterator[tuple[Possible, E]]:
        for one in self.clauses:
            yield from ((one, it) for it in one.held.clause.effects if isinstance(it, kind))

    def _holds(self, one: Possible, facts: Facts, apart: float | None = None) -> bool | None:
        clause, judge = one.held.clause, self.side.judge
        found = [
            judge(it, self.model, self.model, facts) for it in (*one.held.gates, clause.condition)
        ]
        if one.source and one.who:
            gap = apart if one.source is self.side.piece else None
            found.append(judge(one.who, one.source, self.model, _NO_FACTS, gap))
        found.append((one.certain and not clause.triggered and not clause.limit) or None)
        return _all(found)


class Potentials:
    """The potential of each enemy of `piece`. It is `starting` its turn, or in the middle of it."""

    def __init__(self, position: Position, piece: Model, starting: bool) -> None:
        self.position, self.piece, self.starting = position, piece, starting
        self.moments = _OWN_TURN if starting else _OWN_TURN.difference(_AS_IT_STARTS)
        self.models = [one for one in in_play(position) if one.side != piece.side]
        self._keywords: set[str] = set()
        self._dispels = False
        self._judged: dict[tuple[Test, str, str], bool | None] = {}
        library = library_of(position)
        # Any model may come into control range, and a spell is held like any other ability.
        near = [replace(one, ctrl=None) for one in self.models if one.ctrl is not None]
        self.hoped = position.with_models(*near)
        for model in (self.hoped.model(one.id) for one in self.models):
            if known := {one.id for one in spells(self.hoped, model) if library.get(one.id)}:
                self.hoped = self.hoped.with_models(replace(model, rules=model.rules | known))
        self.each = self._gather()
        for _ in range(_ROUNDS_OF_GIVING):
            if not self._give():
                break
            self.each = self._gather()
        for giver, clause, effect in self._events():
            for model in self._recipients(giver.model, clause, getattr(effect, "to", "target")):
                if model is not giver.model:
                    self.each[model.id].received.append((clause, effect))
        for source, held in self._outward:
            if held.clause.by == "source" and source.id in self.each:
                self.each[source.id].received += ((held.clause, it) for it in held.clause.effects)

    def judge(
        self, test: Test, owner: Model, subject: Model, facts: Facts, apart: float | None = None
    ) -> bool | None:
        """Whether a test of `owner`'s holds of `subject`, which may be so many inches `apart`."""
        if isinstance(test, conditions.All | conditions.Not):
            found = [self.judge(part, owner, subject, facts, apart) for part in test.parts]
            if isinstance(test, conditions.Some):
                return _not(_all(map(_not, found)))
            return _all(found) if isinstance(test, conditions.All) else _not(found[0])
        if isinstance(test, conditions.Fact):
            return facts.get(test.word)
        if isinstance(test, conditions.Within) and apart is not None:
            inches = owner.ctrl if isinstance(test.inches, str) else test.inches
            return inches is None or apart <= inches
        if test.reads or not isinstance(test, conditions.Is | conditions.Keyword):
            return None
        if (key := (test, owner.id, subject.id)) not in self._judged:
            self._judged[key] = None
            with suppress(BadScenario, _Unknown):
                self._judged[key] = test.holds(_AtRest(self.position, owner), subject)
        word = test.word if isinstance(test, conditions.Keyword) else test.trait
        return None if any(one in word for one in self._keywords) else self._judged[key]

    def explosion(self, friend: Model) -> float:
        """How far from its base a friend of the piece could harm the piece, as it is destroyed."""
        own = (one for one in held_by(self.position, friend) if not one.source)
        found = [one.clause for one in own if is_explosion(one.clause)]
        found += (
            clause
            for source, held in self._outward
            if is_explosion(clause := held.clause)
            and clause.who
            and self.judge(clause.who, source, friend, _NO_FACTS) is not False
        )
        tests = (one.each for one in found if one.each)
        reaching = (
            one for one in tests if self.judge(one, friend, self.piece, _NO_FACTS) is not False
        )
        # The piece may also be bound to die in a friend's stead.
        dying_for = (
            who
            for source, held in self._outward
            if source.id == self.piece.id and (who := held.clause.who)
            if any(map(_destroys_source, held.clause.effects))
            and self.judge(who, source, friend, _NO_FACTS) is not False
        )
        return max(map(_radius, (*reaching, *dying_for)), default=0)

    def _gather(self) -> dict[str, Potential]:
        piece = self.piece
        self._outward = [
            (piece if source.id == piece.id else source, held)
            for source, held in reaching_others(self.hoped)
        ]
        return {model.id: Potential(self, model, [*self._clauses(model)]) for model in self.models}

    def _clauses(self, model: Model) -> Iterator[Possible]:
        hoped, library = self.hoped.model(model.id), library_of(self.position)
        alone = replace(self.hoped, models=(hoped,))
        own = [*held_by(alone, hoped)]
        carried: tuple[Weapon | Gun, ...] = hoped.weapons + hoped.guns
        # A crippled weapon keeps its abilities for its own attacks.
        damaged = (one for one in carried if one.location and one.location in crippled(hoped))
        for arms in (*hoped.specials, *hoped.spells, *damaged):
            own += [held for held in held_by(alone, hoped, arms) if held.weapon]
        found = [
            Possible(held, held.root.id in model.rules | model.effects and not held.weapon)
            for held in own
            if held.source is None
        ]
        for source, held in self._outward:
            who = held.clause.who
            if who and self.judge(who, source, model, _NO_FACTS) is not False:
                # Any other source may move off, or be destroyed.
                certain = source is self.piece and not held.gates
                found.append(Possible(held._replace(gates=()), certain, source, who))
        # `held_by` has unfolded only what the model's own standing clauses gain.
        for one in list(found):
            if one.source or one.held.clause.triggered:
                gained = gained_by(library, one.held)
                found += [Possible(held, False, one.source, one.who) for held in gained]
        found = [one for one in found if self._may_come(one.held.clause, model)]
        losses = (it for one in found for it in one.held.clause.effects)
        if any(isinstance(effect, _ENDINGS) for effect in losses) or self._dispels:
            found = [one._replace(certain=False) for one in found]
        return iter(found)

    def _may_come(self, clause: Clause, model: Model) -> bool:
        if is_explosion(clause):
            # Its own side may destroy it.
            return self.judge(clause.condition, model, model, {"by-enemy": False}) is not False
        return not clause.triggered or not self.moments.isdisjoint(clause.when)

    def _give(self) -> bool:
        """Give every model each effect and spell that it could come by. Whether any is new."""
        library, dispelled = library_of(self.position), self._dispels
        gifts: dict[str, set[str]] = {one.id: set() for one in self.models}
        borrowers = []
        for giver in self.each.values():
            for held in (one.held for one in giver.clauses):
                gifts[giver.model.id].update(filter(held.ability.offers, giver.model.rules))
                for effect in held.clause.effects:
                    if isinstance(effect, events.Give):
                        given = library[effect.effect] if effect.effect else held.ability
                        if _comes_too_late(held.clause, given):
                            continue
                        for model in self._recipients(giver.model, held.clause, effect.to):
                            gifts[model.id].update([given.id] * bool(given.effect or effect.effect))
                    elif isinstance(effect, events.Cast) and effect.whose in ("leader", "target"):
                        borrowers.append(giver.model.id)
                    elif isinstance(effect, standing.CountsAs):
                        self._keywords.update(effect.words)
                    self._dispels |= isinstance(effect, events.Expire)
        every = tuple({it.id: it for one in self.models for it in one.spells}.values())
        changed = []
        for name, names in gifts.items():
            old = self.hoped.model(name)
            new = replace(old, effects=old.effects | names) if names else old
            if name in borrowers:
                known = {one.id for one in every if library.get(one.id)}
                new = replace(new, spells=every, rules=new.rules | known)
            changed += [new] * (new != old)
        self.hoped = self.hoped.with_models(*changed)
        return bool(changed) or self._dispels != dispelled

    def _events(self) -> Iterator[tuple[Potential, Clause, Effect]]:
        for giver in self.each.values():
            for clause, effect in giver.events(Effect):
                if isinstance(effect, effects.Event):
                    yield giver, clause, effect

    def _recipients(self, giver: Model, clause: Clause, to: str) -> list[Model]:
        """The friends that an effect's `to` may name."""
        if to in ("source", "leader"):
            chosen = self.models
        elif to in ("self", "unit") and clause.by != "target":
            chosen = [giver]
        elif (test := clause.each or clause.target) is None:
            return []
        else:
            chosen = [m for m in self.models if self.judge(test, giver, m, _NO_FACTS) is not False]
        units = {one.unit for one in chosen if one.unit and to.endswith("unit")}
        names = {one.id for one in chosen}
        return [one for one in self.models if one.id in names or one.unit in units]


def _comes_too_late(giving: Clause, given: Ability) -> bool:
    """Whether an effect acts only as a turn starts, and is given after that."""
    acts_early = given.effect and all(one.when == ("turn-start",) for one in given.effect)
    return bool(acts_early and giving.when) and set(giving.when).isdisjoint(_AS_IT_STARTS)


def _all(answers: Iterable[bool | None]) -> bool | None:
    found = set(answers)
    return False if False in found else None if None in found else True


def _not(answer: bool | None) -> bool | None:
    return None if answer is None else not answer
