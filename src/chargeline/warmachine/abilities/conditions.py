"""Conditions: what a clause asks about a model, or about what is going on.

A test is about its subject, which is the model with the ability unless `target`, `attacker` or
`source` names another. Each test declares what it reads.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, Protocol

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
from chargeline.warmachine.position import STATUSES, TYPES, Model, Position
from chargeline.warmachine.table.geometry import EPS, clearance
from chargeline.warmachine.table.grid import crippled
from chargeline.warmachine.table.measuring import (
    enemies,
    in_melee_range,
    in_play,
    touching,
    unit_mates,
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
    "stayed-in-range",
)  # fmt: skip
_WARRIORS = ("solo", "trooper", "warcaster", "warlock")
# Words in a card's name for a kind of model that say nothing about which.
_FILLERS = {"friendly", "faction", "model", "unit", "based", "other", "the", "of"}
# Sight depends on abilities, so the package that works it out puts its test here.
SIGHT: dict[str, Callable[[Position, Model, Model], bool]] = {}


class Context(Protocol):
    """What a test may ask. `model` has the ability."""

    @property
    def position(self) -> Position: ...
    @property
    def model(self) -> Model: ...
    @property
    def other(self) -> Model | None: ...
    @property
    def ability(self) -> str | None: ...
    def is_so(self, fact: str) -> bool: ...
    def party(self, role: str) -> Model | None: ...
    def has(self, model: Model, ability: str) -> bool: ...
    def counts_as(self, model: Model, keyword: str) -> bool: ...
    def weapon_is(self, keyword: str) -> bool: ...
    def controller(self, model: Model) -> Model | None: ...
    def controls(self, controller: Model, model: Model) -> bool: ...
    def leader(self, model: Model) -> Model | None: ...
    def forbids(self, model: Model, what: str) -> bool: ...
    def enemy_spells(self, model: Model) -> list[str]: ...
    def added_armor(self, model: Model) -> float: ...


class Trait(NamedTuple):
    holds: Callable[[Context, Model], object]
    reads: tuple[Aspect, ...] = ()


def wholly_in(position: Position, model: Model, *kinds: str) -> bool:
    return any(
        clearance(terrain.shape, model.at) <= EPS - model.radius
        for terrain in position.terrain
        if terrain.kind in kinds
    )


def _construct(context: Context, model: Model) -> bool:
    return model.type in ("warjack", "structure") or context.counts_as(model, "construct")


def caught(model: str) -> str:
    """The fact that an attack's blast has caught this model."""
    return f"caught {model}"


def _living(context: Context, model: Model) -> bool:
    kinds = ("undead", "not-living")
    return not (_construct(context, model) or any(context.counts_as(model, one) for one in kinds))


def _with_soul(context: Context, model: Model) -> bool:
    souled = _living(context, model) or context.counts_as(model, "soul-vessel")
    return souled and not context.counts_as(model, "soulless")


def _is(model: Model, other: Model | None) -> bool:
    return other is not None and other.id == model.id


def _in_control_range(context: Context, model: Model) -> bool:
    leader = context.leader(model)
    return leader is None or context.controls(leader, model)


def _same_battlegroup(context: Context, model: Model) -> bool:
    leader = context.leader(context.model)
    return leader is not None and (_is(model, leader) or _is(leader, context.controller(model)))


def _in_sight(context: Context, model: Model) -> bool:
    viewer = context.party("source") or context.model
    return _is(model, viewer) or SIGHT["sees"](context.position, viewer, model)


def _sources_ally(context: Context, model: Model) -> bool:
    source = context.party("source") or context.model
    return model.side == source.side and not _is(model, source)


def _leads(context: Context) -> bool:
    return any(context.counts_as(context.model, kind) for kind in ("warcaster", "warlock"))


def _in_battlegroup(context: Context, model: Model) -> bool:
    # Whose a cohort is may be unknown, so that is asked only where it could be this model's.
    if model.side != context.model.side or not (model.battlegroup or _leads(context)):
        return model.id == context.model.id
    attached = model.rules and context.counts_as(model, "attached")
    controller = context.leader(model) if attached else context.controller(model)
    return model.id == context.model.id or (controller and controller.id) == context.model.id


def _under_own_spell(context: Context, model: Model) -> bool:
    return any(spell.id in model.effects for spell in context.model.spells)


def _in(*kinds: str) -> Trait:
    return Trait(lambda context, model: wholly_in(context.position, model, *kinds), ("place",))


def _one_of(attribute: str, *values: object) -> Trait:
    return Trait(lambda _, model: getattr(model, attribute) in values)


def _with_status(status: str) -> Trait:
    return Trait(lambda _, model: status in model.status, ("status",))


TRAITS = {
    "living": Trait(_living),
    "with-soul": Trait(_with_soul),
    "undead": Trait(lambda context, model: context.counts_as(model, "undead")),
    "construct": Trait(_construct),
    "warrior": _one_of("type", *_WARRIORS),
    "cohort": _one_of("type", "warjack", "warbeast", "monstrosity"),
    "leader": _one_of("type", "warcaster", "warlock"),
    **{kind: _one_of("type", kind) for kind in TYPES},
    "small-base": _one_of("base", 30),
    "medium-base": _one_of("base", 40),
    "large-base": _one_of("base", 50),
    "extra-large-base": _one_of("base", 80),
    "huge-base": _one_of("base", 120),
    "larger": Trait(lambda context, model: model.base > context.model.base),
    "smaller": Trait(lambda context, model: model.base < context.model.base),
    "friend": Trait(lambda context, model: model.side == context.model.side),
    "enemy": Trait(lambda context, model: model.side != context.model.side),
    "another": Trait(lambda context, model: model.id != context.model.id),
    "unit-mate": Trait(lambda c, model: model.unit is not None and model.unit == c.model.unit),
    "in-battlegroup": Trait(_in_battlegroup),
    "same-battlegroup": Trait(_same_battlegroup),
    "own-leader": Trait(lambda context, model: _is(model, context.leader(context.model))),
    "sources-ally": Trait(_sources_ally),
    "the-target": Trait(lambda context, model: _is(model, context.party("target"))),
    "among-hit": Trait(lambda c, one: _is(one, c.party("target")) or c.is_so(caught(one.id))),
    "unaffected": Trait(lambda context, model: context.ability not in model.effects, ("status",)),
    "under-enemy-spell": Trait(lambda context, model: context.enemy_spells(model), ("status",)),
    "under-own-spell": Trait(_under_own_spell, ("status",)),
    "above-base-arm": Trait(lambda c, model: c.added_armor(model) > 0, ("status", "place")),
    "silenced": Trait(lambda context, model: context.forbids(model, "cast"), ("status",)),
    "with-points": Trait(lambda _, model: model.focus or model.fury, ("points",)),
    "in-sight": Trait(_in_sight, ("place",)),
    **{status: _with_status(status) for status in STATUSES},
    "damaged": Trait(lambda _, model: model.is_damaged, ("boxes",)),
    "with-tokens": Trait(lambda _, model: model.tokens, ("points",)),
    "in-forest": _in("forest"),
    "in-water": _in("water"),
    "in-cloud": _in("cloud"),
    "concealed": Trait(
        lambda c, model: (
            wholly_in(c.position, model, "forest", "cloud") or c.counts_as(model, "concealed")
        ),
        ("place", "status"),
    ),
    "in-control-range": Trait(_in_control_range, ("place",)),
    "in-melee-range": Trait(lambda c, model: in_melee_range(c.model, model), ("place", "status")),
    "in-melee": Trait(
        lambda c, model: in_melee_range(c.model, model) or in_melee_range(model, c.model),
        ("place", "status"),
    ),
    "engaged": Trait(
        lambda c, model: any(in_melee_range(one, model) for one in enemies(c.position, model)),
        ("place", "status"),
    ),
    "touching-unit-mate": Trait(
        lambda c, model: any(touching(model, mate) for mate in unit_mates(c.position, model)),
        ("place",),
    ),
}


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
    """`construct-warrior` is also met by a model that is both, by its keywords or its name."""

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
