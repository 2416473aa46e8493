"""From a record as it is written to an `Ability`. The format is described in docs/abilities.md."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from chargeline.warmachine.abilities import effects, events, standing
from chargeline.warmachine.abilities.conditions import (
    ALWAYS,
    CONDITION,
    FACTS,
    RANGE,
    All,
    Fact,
    Has,
    Is,
    Not,
    Test,
    Within,
)
from chargeline.warmachine.abilities.effects import KINDS, Effect
from chargeline.warmachine.abilities.record import (
    ATTACKER_TRIGGERS,
    CHOSEN,
    ROLES,
    TARGET_TRIGGERS,
    TRIGGERS,
    Ability,
    Clause,
    Cost,
    ForEach,
    MagicAttack,
    Times,
)
from chargeline.warmachine.abilities.shapes import (
    FLAG,
    INCHES,
    TERM,
    TEXT,
    Misread,
    Place,
    Reference,
    Shape,
    amount,
    known,
    made,
    mapping,
    number,
    several,
    term,
    word,
)

_OF_AN_ATTACK = (*ATTACKER_TRIGGERS, "boxes", *TARGET_TRIGGERS)
_ROLL_TRIGGERS = tuple(moment for moment in _OF_AN_ATTACK if "roll" in moment)
# The effects that make sense only at some moments.
_MOMENTS: dict[type[Effect], tuple[str, ...]] = {
    events.Reroll: _ROLL_TRIGGERS,
    events.Redirect: ("is-hit",),
    events.Sustain: ("hit",),
    events.SustainLast: ("hit",),
    **dict.fromkeys((events.Survive, events.Dismount, events.TakePlace), ("is-disabled",)),
    events.Negate: ("is-targeted",),
    events.Becomes: ("declares-attack",),
}
_AFTER_DAMAGE = {"did-damage", "disabled", "boxed", "destroyed"}
_AFTER_ATTACK_ROLL = {"hit", "missed", "critical", *_AFTER_DAMAGE}
# What cannot yet be so at a moment.
NOT_YET = {
    **dict.fromkeys(("declares-attack", "is-targeted"), _AFTER_ATTACK_ROLL),
    **dict.fromkeys(("attack-roll", "attack-roll-against"), _AFTER_DAMAGE),
    **dict.fromkeys(("hit", "is-hit", "damage-roll"), _AFTER_DAMAGE | {"missed"}),
}
_ONCE_HIT = {"hit", "is-hit", "damage-roll", "damage-roll-against"}
_NO_ABILITIES = (*standing.Ignore.IGNORABLE, *events.Expire.GROUPS)
# W9.5: what `shakeable` adds to an effect.
_SHAKE = Clause((events.End(),), ("control-phase",), optional=True, cost=Cost(points=1))
_GROUPS = {
    "unit": "unit-mate",
    "battlegroup": "in-battlegroup",
    "friends": "friend",
    "enemies": "enemy",
}


def read_ability(name: str, record: Any, place: Place = ()) -> Ability:
    """Read a record, or raise `Misread`.

    Whether the abilities that it names exist is not checked.
    """
    found = RECORD.read(record, place)
    own = {key: value for key, value in found.items() if key in _CLAUSE_KEYS}
    clauses = (*([_clause(own, place)] if own else []), *found.get("does", ()))
    ability = Ability(
        name,
        found.get("name", {}),
        found.get("text", {}),
        clauses,
        (*found.get("effect", ()), *[_SHAKE] * found.get("shakeable", False)),
        found.get("lasts"),
        found.get("for") == "weapon",
        found.get("stacks", False),
        found.get("special-attack", False),
        found.get("offensive-spell"),
        found.get("harmless"),
        found.get("unmodelled", False),
        found.get("spell"),
        found.get("animus", False),
        found.get("one-of", ()),
        found.get("immune"),
        found.get("is-attack", False),
    )
    does = clauses or ability.effect or ability.special_attack or ability.offensive_spell
    if bool(does or ability.one_of) == bool(ability.harmless) and not ability.unmodelled:
        problem = "harmless-but-does" if does else "does-nothing"
        raise Misread(place, f"warmachine.ability.{problem}", ability=name)
    gives = (one for clause in clauses for one in clause.effects if type(one) is events.Give)
    if any(one.effect is None for one in gives) and not ability.effect:
        raise Misread(place, "file.missing-key", key="effect")
    moments = {moment for clause in clauses for moment in clause.when}
    if "after-use" in moments and moments.isdisjoint(CHOSEN):
        raise Misread(place, "warmachine.ability.needs-when", key="after-use", known=CHOSEN)
    if ability.chooses and not ability.one_of:
        raise Misread(place, "file.missing-key", key="one-of")
    return ability


def references(ability: Ability) -> Iterator[Reference]:
    """The other abilities that it names."""
    immunities = ability.immune.walk() if ability.immune else ()
    named = (test.ability for test in immunities if isinstance(test, Has))
    yield from (one for one in named if isinstance(one, Reference))
    for clause in (*ability.clauses, *ability.effect):
        words = [test.ability for test in clause.tests if isinstance(test, Has)]
        for effect in clause.effects:
            words += effect.words if isinstance(effect, standing.Words) else ()
            words += effect.what if isinstance(effect, events.Expire) else ()
            words += [effect.effect] if isinstance(effect, events.Give) and effect.effect else ()
        for one in words:
            if isinstance(one, Reference) and one not in _NO_ABILITIES:
                yield one


def _clause(found: dict[str, Any], place: Place) -> Clause:
    required = [effect for key, effect in found.items() if key in KINDS and effect]
    if required and "may" in found:
        raise Misread((*place, "may"), "warmachine.ability.may-and-must")
    tests = [found["if"]] if "if" in found else []
    tests += [Not(found["unless"])] if "unless" in found else []
    when = found.get("when", ())
    done = required or found.get("may", ())
    clause = Clause(
        (*(found[key] for key in ("each", "times") if key in found and done), *done),
        when,
        tests[0] if len(tests) == 1 else All(tuple(tests)) if tests else ALWAYS,
        found.get("who"),
        found.get("target"),
        "may" in found or any(moment in CHOSEN for moment in when),
        found.get("cost", Cost()),
        found.get("limit"),
        found.get("by"),
        found.get("claims"),
        found.get("repeats", False),
        found.get("decided-by") == "enemy",
    )
    _check(clause, found, place)
    return clause


def _check(clause: Clause, found: dict[str, Any], place: Place) -> None:
    """Refuse a clause that would never do anything."""
    if not clause.effects:
        raise Misread(place, "warmachine.ability.no-effect", known=list(KINDS))
    if clause.repeats and not any(clause.cost):
        raise Misread(place, "file.missing-key", key="cost")
    for key in ("may", "cost", "limit", "target", "each", "times", "by", "claims", "decided-by"):
        if key in found and not clause.triggered:
            raise Misread((*place, key), "warmachine.ability.needs-when", key=key, known=TRIGGERS)
    for effect in clause.effects:
        stands = isinstance(effect, effects.Standing)
        if stands and not clause.triggered:
            continue
        moments = _MOMENTS.get(type(effect), _OF_AN_ATTACK if stands else TRIGGERS)
        if not clause.when or any(moment not in moments for moment in clause.when):
            at = (*place, "when" if clause.when else effect.KEY)
            raise Misread(at, "warmachine.ability.needs-when", key=effect.KEY, known=moments)
    _check_order(clause, place)


def _check_order(clause: Clause, place: Place) -> None:
    """Refuse to ask what has not happened yet, or to add to a roll that is over."""
    needed = set(_needed(clause.condition))
    for fact in sorted(needed):
        if clause.when and all(fact in NOT_YET.get(moment, ()) for moment in clause.when):
            raise Misread((*place, "if"), "warmachine.ability.too-early", fact=fact)
    adds = (effect for effect in clause.effects if isinstance(effect, standing.Add))
    if any(to in ("attack", "attack-dice") for add in adds for to, _ in add.numbers):
        rolled = clause.triggered and _ONCE_HIT.issuperset(clause.when)
        if rolled or (not clause.triggered and needed & _AFTER_ATTACK_ROLL):
            raise Misread((*place, "add"), "warmachine.ability.too-late")


def _needed(test: Test) -> Iterator[str]:
    """The facts without which it fails."""
    if isinstance(test, Fact):
        yield test.word
    elif type(test) is All:
        for part in test.parts:
            yield from _needed(part)


def _read_moment(value: Any, place: Place) -> str:
    found = term(value, place)
    fact = "charge-attack" if found == "charge" else found
    if fact in FACTS and found not in (*ROLES, *TRIGGERS):
        raise Misread(place, "warmachine.ability.not-a-moment", word=found, fact=fact)
    return known(value, (*ROLES, *TRIGGERS), place)


def _read_clause(value: Any, place: Place) -> Clause:
    return _clause(_CLAUSE.read(value, place), place)


def _read_may(value: Any, place: Place) -> list[Effect]:
    """`may: reroll` is short for `may: {reroll: true}`."""
    if not isinstance(value, dict):
        flags = [key for key, kind in KINDS.items() if kind.SHAPE is FLAG]
        value = {known(value, flags, place): "true"}
    return [effect for effect in mapping(_EFFECTS).read(value, place).values() if effect]


def _read_models(value: Any, place: Place) -> Test:
    """Which models are meant, seen from the model with the ability."""
    if not isinstance(value, dict):
        return Is(_GROUPS[known(value, _GROUPS, place)])
    tests: list[Test] = []
    for key, found in _MODELS.read(value, place).items():
        if key == "is":
            tests.append(found)
        else:
            side = {"friends-within": [Is("friend")], "enemies-within": [Is("enemy")]}
            tests = [*side.get(key, ()), Within(found), *tests]
    return All(tuple(tests))


def _read_each(value: Any, place: Place) -> ForEach:
    if not isinstance(value, dict):
        return ForEach(_read_models(value, place))
    own = {key: item for key, item in value.items() if key in ("nearest", "chain")}
    models = {key: item for key, item in value.items() if key not in own}
    return ForEach(_read_models(models, place), **_NEAREST.read(own, place))


def _read_special(value: Any, place: Place) -> MagicAttack | bool:
    found: MagicAttack | bool = (_MAGIC if isinstance(value, dict) else FLAG).read(value, place)
    return found


def _read_wording(value: Any, place: Place) -> dict[str, str]:
    if isinstance(value, dict):
        return {lang: TEXT.read(text, (*place, lang)) for lang, text in value.items()}
    return {"": TEXT.read(value, place)}


def _effect(kind: type[Effect]) -> Shape:
    return made(kind.SHAPE, lambda value: None if value is False else kind.of(value))


_EFFECTS = {key: _effect(kind) for key, kind in KINDS.items()}
_MODELS = mapping(
    {"friends-within": RANGE, "enemies-within": RANGE, "within": RANGE, "is": CONDITION}
)
_WHO = Shape(_read_models, {"anyOf": [{"enum": list(_GROUPS)}, _MODELS.schema]})
_COUNT = amount(number(1, 30))
_NEAREST = mapping({"nearest": _COUNT, "chain": FLAG})
_COST = mapping({"points": number(0, 30), "tokens": number(0, 30)})
_CLAUSE_KEYS = {
    "when": several(Shape(_read_moment, word(*ROLES, *TRIGGERS).schema)),
    "if": CONDITION,
    "unless": CONDITION,
    "who": _WHO,
    "target": _WHO,
    "each": Shape(_read_each, _WHO.schema),
    "times": made(_COUNT, Times),
    "by": word("target", "source"),
    "decided-by": word("enemy"),
    "claims": word("soul", "corpse"),
    "repeats": FLAG,
    "cost": made(_COST, lambda found: Cost(**found)),
    "limit": word("once", "activation", "turn", "round", "game"),
    "may": Shape(_read_may, {"type": ["string", "object"]}),
    **_EFFECTS,
}
_CLAUSE = mapping(_CLAUSE_KEYS)
_CLAUSES = several(Shape(_read_clause, _CLAUSE.schema))
_MAGIC = made(
    mapping(
        dict.fromkeys(("cost", "pow", "aoe", "blast"), number())
        | dict.fromkeys(("range", "spray"), INCHES)
    ),
    lambda found: MagicAttack(**found),
)
_WORDING = Shape(_read_wording, {"type": ["string", "object"]})
RECORD = mapping(
    {
        "name": _WORDING,
        "text": _WORDING,
        "for": word("model", "weapon"),
        **_CLAUSE_KEYS,
        "does": _CLAUSES,
        "effect": _CLAUSES,
        "lasts": word("activation", "turn", "round", "upkeep", "game"),
        "stacks": FLAG,
        "special-attack": Shape(_read_special, {"anyOf": [FLAG.schema, _MAGIC.schema]}),
        "offensive-spell": _MAGIC,
        "spell": _MAGIC,
        "animus": FLAG,
        "one-of": several(TERM),
        "immune": CONDITION,
        "is-attack": FLAG,
        "shakeable": FLAG,
        "harmless": _WORDING,
        "unmodelled": FLAG,
    }
)
