"""Which clauses apply to a model now: those that it holds, and those that reach it from others."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from chargeline.core.errors import need
from chargeline.core.names import fold
from chargeline.warmachine.abilities import standing
from chargeline.warmachine.abilities.conditions import ALWAYS, Test
from chargeline.warmachine.abilities.effects import Effect
from chargeline.warmachine.abilities.held import (
    DEEPEST,
    Held,
    always_gained,
    aura_clause,
    earned_by,
    effects_of,
    own_clauses,
    own_keywords,
    own_outward,
    passes_on,
    weapon_clauses,
)
from chargeline.warmachine.abilities.library import Library, library_of
from chargeline.warmachine.abilities.standing import Words
from chargeline.warmachine.position import Arms, Gun, Model, Position, Weapon
from chargeline.warmachine.table.grid import crippled
from chargeline.warmachine.table.measuring import in_play, within

E = TypeVar("E", bound=Effect)

# The fact that a damage roll is no attack: of its maker's abilities, only its damage type counts.
INDIRECT = "indirect"
_CONTROLLERS = {"warjack": "warcaster", "monstrosity": "warcaster", "warbeast": "warlock"}


@dataclass(slots=True)
class Situation:
    """A model, and what is going on: the `other` model concerned, and the `facts`.

    In an attack it is the attacker unless it is `defending`, and `arms` is the attacker's weapon.
    `added` are the clauses that it has triggered for this attack.
    """

    position: Position
    model: Model
    other: Model | None = None
    facts: frozenset[str] = frozenset()
    arms: Arms | None = None
    defending: bool = False
    added: tuple[Held, ...] = ()
    _asking: Held | None = None
    _depth: int = 0
    _held: tuple[Held, ...] | None = None

    @property
    def held(self) -> tuple[Held, ...]:
        """Its clauses, whether or not their conditions hold."""
        if self._held is None:
            self._held = held_by(self.position, self.model, None if self.defending else self.arms)
            if INDIRECT in self.facts and not self.defending:
                self._held = tuple(held for held in self._held if held.weapon)
        return self._held

    @property
    def outward(self) -> tuple[Held, ...]:
        """Its clauses that have a `who`."""
        return _outward(library_of(self.position), self.model)

    def find(self, kind: type[E]) -> list[tuple[Held, E]]:
        """The standing effects of one kind that are in force. One name counts once (W13.1)."""
        if not (self.held or self.added):
            return []
        found = [
            (held, effect)
            for held in self.held
            for effect in held.clause.effects
            if type(effect) is kind and not held.clause.triggered and self.applies(held)
        ]
        for held in filter(self._stands, self.added):
            found += [(held, effect) for effect in held.clause.effects if type(effect) is kind]
        if len(found) < 2:
            return found
        firsts: dict[object, tuple[Held, E]] = {}
        for i, (held, effect) in enumerate(found):
            name = i if held.ability.stacks else (fold(held.ability.id), held.number)
            firsts.setdefault(name, (held, effect))
        return list(firsts.values())

    def saying(self, kind: type[Words], word: str) -> Held | None:
        """The first clause in force that has this word under this kind of effect."""
        for held in (*self.held, *self.added):
            for effect in held.clause.effects:
                if type(effect) is kind and word in effect.words and self._stands(held):
                    return held
        return None

    def triggered(self, moment: str) -> list[Held]:
        """The clauses that this moment triggers, each once for each source."""
        found: dict[object, Held] = {}
        for held in (*self.held, *self.added):
            if moment in held.clause.when and self.applies(held):
                found.setdefault((held.ability.id, held.number, held.source), held)
        return list(found.values())

    def applies(self, held: Held) -> bool:
        clause = held.clause
        role = self.arms and ("attacked" if self.defending else "attacking")
        if clause.when and not clause.triggered and role not in clause.when:
            return False
        if clause.limit and held.ability.id in self.payer(held).used:
            return False
        conditional = held.gates or clause.condition is not ALWAYS
        if conditional and not self.passes(held, *held.gates, clause.condition):
            return False
        return self.lost(held) is None

    def passes(self, held: Held, *tests: Test, subject: Model | None = None) -> bool:
        asking, self._asking = self._asking, held
        try:
            return all(test.holds(self, subject or self.model) for test in tests)
        finally:
            self._asking = asking

    def verdicts(self, held: Held, aspect: str) -> tuple[bool, ...]:
        """What each test of a clause that reads this aspect says of either model."""
        tests = [test for one in (*held.gates, held.clause.condition) for test in one.walk()]
        subjects = [model for model in (self.model, self.other, self.payer(held)) if model]
        asked = (test for test in tests if aspect in test.reads)
        return tuple(self.passes(held, test, subject=one) for test in asked for one in subjects)

    def lost(self, held: Held) -> Held | None:
        """The clause by which the model has lost this one."""
        for other in self.held:
            for effect in other.clause.effects:
                if (
                    type(effect) is standing.Lose
                    and (held.ability.id in effect.words or held.root.id in effect.words)
                    and not other.clause.triggered
                    and self.passes(other, *other.gates, other.clause.condition)
                ):
                    return other
        return None

    def payer(self, held: Held) -> Model:
        """The model that uses a clause, and pays for it."""
        if held.source in (None, self.model.id):
            return self.model
        return self.position.model(held.source)

    def _stands(self, held: Held) -> bool:
        return held in self.added if held.clause.triggered else self.applies(held)

    # What conditions ask.

    @property
    def ability(self) -> str | None:
        return self._asking.ability.id if self._asking else None

    def is_so(self, fact: str) -> bool:
        if fact == "earned":
            return earned_by(self.ability or "") in self.facts
        if fact == "area":
            return bool(getattr(self.arms, "aoe", None))
        if fact == "trample":
            return "power-attack" in self.facts and self.arms is not None and self.arms.id == fact
        if fact == "own-weapon":
            return bool(self._asking and self._asking.weapon)
        return fact in self.facts

    def party(self, role: str) -> Model | None:
        if role == "source" and self._asking:
            return self.payer(self._asking)
        if role == "leader":
            return self.leader(self.model)
        itself = "target" if self.defending else "attacker" if self.arms else "self"
        return self.model if role in ("self", itself) else self.other

    def has(self, model: Model, ability: str) -> bool:
        if self._depth >= DEEPEST:
            return False
        of = self._of(model)
        return any(
            held.ability.id == ability and of.passes(held, *held.gates) and not of.lost(held)
            for held in of.held
        )

    def counts_as(self, model: Model, keyword: str) -> bool:
        if keyword in model.keywords or keyword == model.type:
            return True
        return self._depth < DEEPEST and bool(self._of(model).saying(standing.CountsAs, keyword))

    def weapon_is(self, keyword: str) -> bool:
        attacker = self.other if self.defending else self.model
        if attacker is None or self.arms is None or self._depth >= DEEPEST:
            return False
        if {"magical": "magic", "blast": "blast"}.get(keyword) in self.facts:
            return True
        target = self.model if self.defending else self.other
        of = Situation(self.position, attacker, target, self.facts, self.arms)
        of._depth = self._depth + 1
        return bool(of.saying(standing.CountsAs, keyword))

    def controller(self, model: Model) -> Model | None:
        """W12.1: the warcaster or warlock of its battlegroup, if one is on the table."""
        found = possible_controllers(self.position, model)
        return need(None, model.id, "battlegroup") if found[1:] else next(iter(found), None)

    def leader(self, model: Model) -> Model | None:
        """Its controller or, for a model of no battlegroup, its side's first leader."""
        if model.type in _CONTROLLERS.values():
            return model
        if model.battlegroup or model.type in _CONTROLLERS:
            return self.controller(model)
        friends = (one for one in in_play(self.position) if one.side == model.side)
        return next((one for one in friends if one.type in _CONTROLLERS.values()), None)

    def forbids(self, model: Model, what: str) -> bool:
        return self._depth < DEEPEST and bool(self._of(model).saying(standing.Cannot, what))

    def enemy_spells(self, model: Model) -> list[str]:
        """The upkeep spells and animi on a model that this one's enemies have cast."""
        library, is_friend = library_of(self.position), model.side == self.model.side
        on_it = map(library.__getitem__, sorted(model.effects))
        return [one.id for one in on_it if one.is_kept_up and one.hostile == is_friend]

    def animi(self, model: Model) -> list[str]:
        return [name for name in sorted(model.effects) if library_of(self.position)[name].animus]

    def added_armor(self, model: Model) -> float:
        """What a model has beyond its base ARM against the attack under way."""
        found = Situation(self.position, model, self.model, self.facts, self.arms, defending=True)
        found._depth = self._depth + 1
        adds = found.find(standing.Add) if self._depth < DEEPEST else ()
        return model.mods.arm + sum(
            dict(add.numbers).get("arm", 0) * (found.payer(held).tokens if add.per else 1)
            for held, add in adds
        )

    def controls(self, controller: Model, model: Model) -> bool:
        """W12.1: whether the model is in its control range. With no `ctrl`, every model is."""
        if controller.destroyed:
            return False
        if controller.ctrl is None or within(controller, model, controller.ctrl):
            return True
        library = library_of(self.position)
        its = own_clauses(library, controller.rules, controller.effects)
        if any("control-all" in one.words for one in effects_of(its, standing.Can)):
            return True
        own = own_clauses(library, model.rules, model.effects)
        doubled = any("control-range" in one.words for one in effects_of(own, standing.Double))
        return doubled and within(controller, model, 2 * controller.ctrl)

    def _of(self, model: Model) -> Situation:
        found = Situation(self.position, model)
        found._depth = self._depth + 1
        return found


def possible_controllers(position: Position, model: Model) -> list[Model]:
    """W12.1: the model in play that its `battlegroup` names or else each that it could name."""
    if model.battlegroup:
        return [one for one in in_play(position) if one.id == model.battlegroup]
    if (kind := _CONTROLLERS.get(model.type)) is None:
        return []
    # A model's own abilities are enough, and asking for more would ask for this again.
    library = library_of(position)
    if model.rules and "independent" in own_keywords(library, model.rules):
        return []
    return [
        one
        for one in in_play(position)
        if one.side == model.side
        and (one.type == kind or (one.rules and kind in own_keywords(library, one.rules)))
    ]


def held_by(position: Position, model: Model, arms: Arms | None = None) -> tuple[Held, ...]:
    """A model's clauses, with those of the `arms` that it attacks with or of all sound weapons."""
    known = position.memo.get(key := (model.id, id(arms)))
    if known and known[0] is model:
        return known[2]  # type: ignore[no-any-return]
    library = library_of(position)
    found: tuple[Held, ...] = ()
    if model.rules or model.effects:
        own = own_clauses(library, model.rules, model.effects)
        found = tuple([held for held in own if held.clause.who is None])
    if arms:
        found += weapon_clauses(library, arms)
    else:
        carried: tuple[Weapon | Gun, ...] = model.weapons + model.guns
        for weapon in carried:
            if weapon.rules and not (weapon.location and weapon.location in crippled(model)):
                found += weapon_clauses(library, weapon) * weapon.count
    if (sources := _sources(position)) or model.aura or model.rules or model.effects:
        found += _reaching(position, model, sources)
    position.memo[key] = model, arms, found
    return found


def reaching_others(position: Position) -> list[tuple[Model, Held]]:
    """Every clause with a `who`, and its source."""
    return [(model, held) for model, all_held in _sources(position) for held in all_held]


def _sources(position: Position) -> list[tuple[Model, tuple[Held, ...]]]:
    """The models that have clauses for others, in the file's order."""
    found: list[tuple[Model, tuple[Held, ...]]] | None = position.memo.get("sources")
    if found is None:
        library = library_of(position)
        able = [one for one in position.models if one.rules or one.effects or one.aura]
        found = [(one, outward) for one in able if (outward := _outward(library, one))]
        if any(passes_on(library, held) for _, outward in found for held in outward):
            first = found
            found = [
                (one, outward)
                for one in position.models
                if (outward := _outward(library, one) + _granted_outward(position, one, first))
            ]
        found += _templates(position)
        position.memo["sources"] = found
    return found


def _templates(position: Position) -> Iterator[tuple[Model, tuple[Held, ...]]]:
    """The maker of each template, with the clauses that reach the models in it."""
    library = library_of(position)
    made = {(one.by, one.ability) for one in position.terrain if one.ability}
    for maker in position.models if made else ():
        for ability in sorted(name or "" for by, name in made if by == maker.id):
            every = own_outward(library, frozenset(), frozenset({ability}))
            counted = (one for one in every if position.hazards or not one.clause.is_hazard)
            yield maker, tuple(counted)


def _outward(library: Library, model: Model) -> tuple[Held, ...]:
    if model.destroyed:
        return ()
    found = own_outward(library, model.rules, model.effects)
    return (*found, aura_clause(model.aura)) if model.aura else found


def _granted_outward(
    position: Position, model: Model, sources: list[tuple[Model, tuple[Held, ...]]]
) -> tuple[Held, ...]:
    if model.destroyed:
        return ()
    library = library_of(position)
    return tuple(
        gained
        for source, outward in sources
        for held in outward
        if passes_on(library, held) and _reaches(position, source, held, model)
        for gained in always_gained(library, held)
        if gained.clause.who
    )


def _reaching(
    position: Position, model: Model, sources: list[tuple[Model, tuple[Held, ...]]]
) -> tuple[Held, ...]:
    """The model may be a copy that stands elsewhere, or that is not on the table at all."""
    library = library_of(position)
    own = _outward(library, model)
    if own and not any(one.id == model.id and own[0] in held for one, held in sources):
        sources = [*sources, (model, own)]
    found: list[Held] = []
    for listed, outward in sources:
        source = model if listed.id == model.id else listed
        for held in outward:
            if _reaches(position, source, held, model):
                found.append(held._replace(source=source.id, gates=()))
                found += (one for one in always_gained(library, held) if one.clause.who is None)
    return tuple(found)


def _reaches(position: Position, source: Model, held: Held, model: Model) -> bool:
    assert held.clause.who is not None
    seen = _Unaided(position, source)
    return seen.passes(held, held.clause.who, subject=model) and seen.passes(held, *held.gates)


class _Unaided(Situation):
    """Who is reached is judged by the models' own abilities, not by what reaches them in turn."""

    __slots__ = ()

    def _of(self, model: Model) -> Situation:
        found = _Unaided(self.position, model)
        found._depth = self._depth + 1
        found._held = own_clauses(library_of(self.position), model.rules, model.effects)
        return found
