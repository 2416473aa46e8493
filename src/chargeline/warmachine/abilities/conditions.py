"""Conditions: what a clause asks about a model, or about what is going on.

A test is about its subject, which is the model with the ability unless `target`, `attacker` or
`source` names another. Each test declares what it reads.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any

from chargeline.warmachine.abilities.effects import SYSTEMS, Aspect
from chargeline.warmachine.abilities.shapes import (
    ABILITY,
    INCHES,
    TERM,
    Misread,
    Place,
    Shape,
    known,
    made,
    mapping,
    number,
    or_word,
    several,
    word,
)
from chargeline.warmachine.abilities.traits import TRAITS, Context
from chargeline.warmachine.position import Model
from chargeline.warmachine.table.grid import crippled
from chargeline.warmachine.table.measuring import (
    in_melee_range,
    in_play,
    within,
)

# What can be true of the attack, or the move, that is going on.
FACTS = (
    "melee", "ranged", "magic", "power-attack", "slam", "spray", "blast", "collateral",
    "charge-attack", "initial", "basic", "special", "combined", "first-attack", "own-activation",
    "boosted", "hit", "missed", "critical", "second-hit", "did-damage", "disabled", "boxed",
    "destroyed",
    "own-weapon", "charging", "running", "slamming", "trampling", "advancing", "failed-charge",
    "by-enemy", "by-self", "earned", "channelled", "area", "trample", "unmoved",
    "stayed-in-range", "indirect", "power-collateral",
)  # fmt: skip
# Words in a card's name for a kind of model that say nothing about which.
_FILLERS = {"friendly", "faction", "model", "unit", "based", "other", "the", "of"}


class Test:
    def holds(self, context: Context, subject: Model) -> bool:
        raise NotImplementedError

    @property
    def reads(self) -> tuple[Aspect, ...]:
        return ()

    @property
    def parts(self) -> tuple[Test, ...]:
        return ()

    def walk(self) -> Iterator[Test]:
        """This test, and every one inside it."""
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(eq=False, repr=False)
class Fact(Test):
    word: str

    def holds(self, context: Context, subject: Model) -> bool:
        return context.is_so(self.word)


@dataclass(eq=False, repr=False)
class Is(Test):
    trait: str

    def holds(self, context: Context, subject: Model) -> bool:
        return bool(TRAITS[self.trait].holds(context, subject))

    @property
    def reads(self) -> tuple[Aspect, ...]:
        return TRAITS[self.trait].reads


@dataclass(eq=False, repr=False)
class Keyword(Test):
    """A test of a model's kind. `construct-warrior` is also met by a model that is both."""

    word: str

    def holds(self, context: Context, subject: Model) -> bool:
        def meets(word: str) -> bool:
            if "/" in word:
                return any(map(meets, word.split("/")))
            if word.startswith("!"):
                return not meets(word[1:])
            forms = (word, word.removesuffix("s"), f"{word}s")
            for form in (*forms, f"{word}-base"):
                if form in TRAITS and not TRAITS[form].reads:
                    return bool(TRAITS[form].holds(context, subject))
            named = _words_of(subject.keywords, subject.name)
            return any(form in named or context.counts_as(subject, form) for form in forms)

        return meets(self.word) or any(all(map(meets, kind)) for kind in _kinds(self.word))


@lru_cache(maxsize=1024)
def _kinds(keyword: str) -> list[list[str]]:
    """The words that each kind of model must meet. `a/b` is either, and `!a` is not `a`."""
    marked = re.sub(r"\bsmall-(?:or|and)-medium", "small/medium", re.sub(r"\bnon-", "!", keyword))
    return [
        [word for word in kind.split("-") if word.removesuffix("s") not in _FILLERS]
        for kind in marked.split("-or-")
    ]


@lru_cache(maxsize=1024)
def _words_of(keywords: frozenset[str], name: str | None) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]+", " ".join((*keywords, name or "")).lower()))


@dataclass(eq=False, repr=False)
class Crippled(Test):
    system: str

    def holds(self, context: Context, subject: Model) -> bool:
        return self.system in crippled(subject)

    @property
    def reads(self) -> tuple[Aspect, ...]:
        return ("boxes",)


@dataclass(eq=False, repr=False)
class Tokens(Test):
    least: int

    def holds(self, context: Context, subject: Model) -> bool:
        return subject.tokens >= self.least

    @property
    def reads(self) -> tuple[Aspect, ...]:
        return ("points",)


@dataclass(eq=False, repr=False)
class Knows(Test):
    spell: str

    def holds(self, context: Context, subject: Model) -> bool:
        return any(spell.id == self.spell for spell in subject.spells)


@dataclass(eq=False, repr=False)
class NearTarget(Test):
    """The subject is another model within so many inches of the target."""

    inches: float

    def holds(self, context: Context, subject: Model) -> bool:
        target = context.party("target")
        return bool(target and target.id != subject.id and within(target, subject, self.inches))

    @property
    def reads(self) -> tuple[Aspect, ...]:
        return ("place",)


@dataclass(eq=False, repr=False)
class Has(Test):
    ability: str

    def holds(self, context: Context, subject: Model) -> bool:
        return context.has(subject, self.ability)

    @property
    def reads(self) -> tuple[Aspect, ...]:
        return ("status",)


@dataclass(eq=False, repr=False)
class WeaponIs(Test):
    word: str

    def holds(self, context: Context, subject: Model) -> bool:
        return context.weapon_is(self.word)


@dataclass(eq=False, repr=False)
class Within(Test):
    """The subject is within so many inches of the model (at 0, touches it), or in its `ctrl`."""

    inches: float | str

    def holds(self, context: Context, subject: Model) -> bool:
        if isinstance(self.inches, str):
            return context.controls(context.model, subject)
        return within(context.model, subject, self.inches)

    @property
    def reads(self) -> tuple[Aspect, ...]:
        return ("place",)


@dataclass(eq=False, repr=False)
class All(Test):
    tests: tuple[Test, ...] = ()

    def holds(self, context: Context, subject: Model) -> bool:
        return all(test.holds(context, subject) for test in self.tests)

    @property
    def parts(self) -> tuple[Test, ...]:
        return self.tests


class Some(All):
    def holds(self, context: Context, subject: Model) -> bool:
        return any(test.holds(context, subject) for test in self.tests)


@dataclass(eq=False, repr=False)
class _Around(Test):
    test: Test

    @property
    def parts(self) -> tuple[Test, ...]:
        return (self.test,)


class Not(_Around):
    def holds(self, context: Context, subject: Model) -> bool:
        return not self.test.holds(context, subject)


@dataclass(eq=False, repr=False)
class About(_Around):
    role: str

    def holds(self, context: Context, subject: Model) -> bool:
        party = context.party(self.role)
        return party is not None and self.test.holds(context, party)


@dataclass(eq=False, repr=False)
class _Counting(_Around):
    least: int = 1

    def enough(self, context: Context, models: Iterator[Model]) -> bool:
        passing = (one for one in models if self.test.holds(context, one))
        return next(islice(passing, self.least - 1, None), None) is not None


class Another(_Counting):
    """Some other model in play passes the test."""

    def holds(self, context: Context, subject: Model) -> bool:
        others = (one for one in in_play(context.position) if one.id != subject.id)
        return self.enough(context, others)

    @property
    def reads(self) -> tuple[Aspect, ...]:
        return ("place",)


class FlankedBy(_Counting):
    """The other model is in the melee range of a friend that passes the test."""

    def holds(self, context: Context, subject: Model) -> bool:
        model, other = context.model, context.other
        friends = (one for one in context.position.models if one.side == model.side)
        near = (
            one for one in friends if other and one.id != model.id and in_melee_range(one, other)
        )
        return self.enough(context, near)

    @property
    def reads(self) -> tuple[Aspect, ...]:
        return ("place", "status")


def _read(value: Any, place: Place) -> Test:
    """A word, a mapping or a list of them. All that it says must be true."""
    if isinstance(value, list):
        tests = [_read(item, (*place, i)) for i, item in enumerate(value)]
    elif isinstance(value, dict):
        tests = list(_KEYED.read(value, place).values())
    else:
        try:
            found = known(value, (*FACTS, *TRAITS), place)
        except Misread as wrong:
            if "guess" not in wrong.data:
                raise
            raise Misread(place, "warmachine.ability.no-condition", **wrong.data) from None
        return Fact(found) if found in FACTS else Is(found)
    return tests[0] if len(tests) == 1 else All(tuple(tests))


def _about(role: str) -> Shape:
    return made(CONDITION, lambda test: About(test, role))


def _counting(kind: type[_Counting]) -> Shape:
    """A condition that may say `at-least` how many models must meet it."""

    def read(value: Any, place: Place) -> Test:
        if not isinstance(value, dict) or "at-least" not in value:
            return kind(_read(value, place))
        rest = {key: item for key, item in value.items() if key != "at-least"}
        return kind(_read(rest, place), number(1).read(value["at-least"], (*place, "at-least")))

    return Shape(read, CONDITION.schema)


CONDITION = Shape(_read, {"type": ["string", "array", "object"], "examples": [*FACTS, *TRAITS]})
RANGE = or_word(INCHES, "ctrl")
ALWAYS = All()
_KEYED = mapping(
    {
        **{role: _about(role) for role in ("self", "target", "attacker", "source", "leader")},
        "is": CONDITION,
        "not": made(CONDITION, Not),
        "any": made(several(CONDITION), Some),
        "keyword": made(TERM, Keyword),
        "has": made(ABILITY, Has),
        "weapon": made(TERM, WeaponIs),
        "within": made(RANGE, Within),
        "near-target": made(INCHES, NearTarget),
        "crippled": made(word(*SYSTEMS), lambda one: Crippled(one.upper())),
        "tokens": made(number(1, 30), Tokens),
        "knows": made(TERM, Knows),
        "another": _counting(Another),
        "flanked-by": _counting(FlankedBy),
    }
)
