"""The clauses that a model or a weapon holds by its own abilities, and by all that they `gain`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from chargeline.core.fields import to_entry
from chargeline.warmachine.abilities import effects, events, standing
from chargeline.warmachine.abilities.conditions import ALWAYS, All, Fact, Is, Test, Within
from chargeline.warmachine.abilities.effects import Effect
from chargeline.warmachine.abilities.library import Library
from chargeline.warmachine.abilities.record import Ability, Clause
from chargeline.warmachine.position import Arms, Aura

E = TypeVar("E", bound=Effect)

_CRITICAL = Fact("critical")
# Conditions may ask about abilities whose own conditions ask back.
DEEPEST = 4


class Held(NamedTuple):
    """One clause of an ability, as a model has it.

    `root` is the ability that it comes from, by way of any `gain`, and `gates` are the conditions
    on that way. `source` is the model whose `who` reaches it. `weapon` is the one that it is on.
    """

    ability: Ability
    clause: Clause
    number: int
    root: Ability
    gates: tuple[Test, ...] = ()
    source: str | None = None
    weapon: str | None = None

    @property
    def tests(self) -> Iterator[Test]:
        yield from self.clause.tests
        yield from (test for gate in self.gates for test in gate.walk())

    @property
    def reads(self) -> frozenset[effects.Aspect]:
        return self.clause.reads.union(aspect for test in self.tests for aspect in test.reads)

    @property
    def facts(self) -> frozenset[str]:
        """What it asks about the attack or the move that is going on."""
        tests = (test for gate in self.gates for test in gate.walk())
        return self.clause.facts.union(test.word for test in tests if isinstance(test, Fact))


@lru_cache(maxsize=4096)
def own_clauses(
    library: Library, rules: frozenset[str], lasting: frozenset[str]
) -> tuple[Held, ...]:
    found: list[Held] = []
    for name in sorted(rules - unchosen(library, rules)):
        found += _unfolded(library, library[name])
    for name in sorted(lasting):
        found += _unfolded(library, library[name], lasting=True)
    return tuple(found)


@lru_cache(maxsize=4096)
def own_outward(
    library: Library, rules: frozenset[str], lasting: frozenset[str]
) -> tuple[Held, ...]:
    return tuple(held for held in own_clauses(library, rules, lasting) if held.clause.who)


@lru_cache(maxsize=1024)
def own_keywords(library: Library, rules: frozenset[str]) -> frozenset[str]:
    own = own_clauses(library, rules, frozenset())
    return frozenset(word for one in effects_of(own, standing.CountsAs) for word in one.words)


def unchosen(library: Library, rules: frozenset[str]) -> frozenset[str]:
    """The rules of a model or a weapon that count only once they are chosen."""
    choosers = [one for one in map(library.__getitem__, rules) if one.chooses]
    return frozenset(name for name in rules for one in choosers if one.offers(name))


def effects_of(held: Iterable[Held], kind: type[E]) -> Iterator[E]:
    return (effect for one in held for effect in one.clause.effects if type(effect) is kind)


def weapon_clauses(library: Library, arms: Arms) -> tuple[Held, ...]:
    if not (arms.rules or arms.on_hit or arms.on_crit):
        return ()
    return _weapon_clauses(library, arms.id, arms.rules, arms.on_hit, arms.on_crit)


@lru_cache(maxsize=4096)
def _weapon_clauses(
    library: Library,
    weapon: str,
    rules: frozenset[str],
    on_hit: tuple[str, ...],
    on_crit: tuple[str, ...],
) -> tuple[Held, ...]:
    found: list[Held] = []
    options = unchosen(library, rules)
    for name in (*sorted(rules), *on_hit):
        gates = (Fact(using(name)),) if name in options else ()
        found += _unfolded(library, library[name], gates=gates)
    for name in on_crit:
        found += _unfolded(library, library[name], gates=(_CRITICAL,))
    return tuple(held._replace(weapon=weapon) for held in found)


def _unfolded(
    library: Library,
    ability: Ability,
    lasting: bool = False,
    gates: tuple[Test, ...] = (),
    way: tuple[Ability, ...] = (),
) -> Iterator[Held]:
    """An ability's clauses, and those of all that it gains. `way` are those that gained it."""
    if ability in way or len(way) > DEEPEST:
        return
    lasting = lasting and bool(ability.effect)
    if (ability.special_attack or ability.offensive_spell) and not lasting:
        gates += (Fact(using(ability.id)),)
    way = (*way, ability)
    clauses = ability.effect if lasting else ability.clauses
    for number, clause in enumerate(clauses or _NO_CLAUSE, -len(clauses) if lasting else 0):
        held = Held(ability, clause, number, way[0], gates)
        yield held
        if clause.who is None and not clause.triggered:
            yield from gained_by(library, held, way)


def gained_by(library: Library, held: Held, way: tuple[Ability, ...] = ()) -> Iterator[Held]:
    """The clauses that one clause's `gain` brings."""
    clause = held.clause
    gates = () if clause.who else held.gates
    if clause.condition is not ALWAYS and not clause.triggered:
        gates += (clause.condition,)
    for gain in effects_of([held], standing.Gain):
        for name in gain.words:
            yield from _unfolded(library, library[name], False, gates, way or (held.root,))


def given(library: Library, held: Held) -> list[Held]:
    """The clauses that one clause can bring to any model, by `gain` or by `give`."""
    found = list(gained_by(library, held))
    for give in held.clause.effects:
        if isinstance(give, events.Give):
            ability = library[give.effect] if give.effect else held.ability
            if ability.effect or not isinstance(give, events.Template):
                found += _unfolded(library, ability, True)
    return found


@lru_cache(maxsize=1024)
def always_gained(library: Library, held: Held) -> tuple[Held, ...]:
    return () if held.clause.triggered else tuple(gained_by(library, held))


def passes_on(library: Library, held: Held) -> bool:
    return any(one.clause.who for one in always_gained(library, held))


@lru_cache(maxsize=256)
def aura_clause(aura: Aura) -> Held:
    """The field `aura`, as the ability that it stands for."""
    who = All((Is("friend" if aura.on == "friends" else "enemy"), Within(aura.range)))
    clause = Clause((standing.Add.of(to_entry(aura.mods)),), who=who)
    ability = Ability(aura.id, clauses=(clause,), cited_as="W8.aura")
    return Held(ability, clause, 0, ability)


def using(ability: str) -> str:
    """The fact that an attack is this ability's special attack or spell."""
    return f"using {ability}"


def earned_by(ability: str) -> str:
    """The fact that this ability has given the attack."""
    return f"earned by {ability}"


# An ability with no clause is still had.
_NO_CLAUSE = (Clause(()),)
