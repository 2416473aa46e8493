"""The usual questions about a model's abilities, outside an attack.

`facts` say what the model is doing, such as `charging`. An answer is the id of the ability to cite.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from chargeline.core.errors import need
from chargeline.warmachine.abilities import standing
from chargeline.warmachine.abilities.conditions import About
from chargeline.warmachine.abilities.effects import Aspect
from chargeline.warmachine.abilities.held import Held, effects_of, using
from chargeline.warmachine.abilities.in_force import Situation, held_by, possible_controllers
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.record import Ability, MagicAttack
from chargeline.warmachine.position import Circle, Model, Position, Spell, Terrain
from chargeline.warmachine.table.measuring import in_play


def has(position: Position, model: Model, ability: str) -> bool:
    return Situation(position, model).has(model, ability)


def counts_as(position: Position, model: Model, keyword: str) -> bool:
    """Whether it has this type or keyword, on its card or from an ability."""
    return Situation(position, model).counts_as(model, keyword)


def cannot(
    position: Position, model: Model, what: str, *facts: str, other: Model | None = None
) -> str | None:
    return _saying(position, model, standing.Cannot, what, facts, other)


def can(
    position: Position, model: Model, what: str, *facts: str, other: Model | None = None
) -> str | None:
    """W13.1: "cannot" beats "can"."""
    found = _saying(position, model, standing.Can, what, facts, other)
    return None if found and cannot(position, model, what, *facts, other=other) else found


def passes(
    position: Position, model: Model, *facts: str, other: Model | None = None
) -> dict[str, str]:
    """The kinds of terrain, or `model`, that it ignores or moves through."""
    return _words(position, model, standing.MovesThrough, facts, other)


def terrain_for(position: Position, mover: Model) -> tuple[Terrain, ...]:
    """The table's terrain, and the ground that abilities make rough for this model alone."""
    if not held_by(position, mover):
        return position.terrain
    situation = Situation(position, mover)
    more = (
        ground
        for held in situation.held
        for rough in effects_of([held], standing.RoughWithin)
        if situation.applies(held)
        for ground in _rough_ground(position, situation.payer(held), held.ability.id, rough)
    )
    return (*position.terrain, *more)


def _rough_ground(
    position: Position, source: Model, ability: str, rough: standing.RoughWithin
) -> list[Terrain]:
    if rough.inches == "template":
        own = (one for one in position.terrain if (one.by, one.ability) == (source.id, ability))
        return [replace(one, kind="rough") for one in own]
    inches = need(source.ctrl, source.id, "ctrl") if rough.inches == "ctrl" else rough.inches
    return [Terrain(source.id, "rough", Circle(source.at, source.radius + inches))]


def sees_through(
    position: Position, model: Model, *facts: str, other: Model | None = None
) -> dict[str, str]:
    """Which of `cloud`, `forest` and `model` do not block its sight."""
    return _words(position, model, standing.SeesThrough, facts, other)


def bonuses(
    position: Position, model: Model, to: str, *facts: str, other: Model | None = None
) -> list[tuple[str, float]]:
    """What abilities and auras add to one of its numbers, such as `spd`."""
    if not held_by(position, model):
        return []
    return [
        (held.ability.id, value * (model.tokens if add.per else 1))
        for held, add in Situation(position, model, other, frozenset(facts)).find(standing.Add)
        for number, value in add.numbers
        if number == to
    ]


def controller(position: Position, model: Model) -> Model | None:
    """W12.1: the warcaster or warlock of its battlegroup, if one is on the table."""
    return Situation(position, model).controller(model)


def controls(position: Position, leader: Model, model: Model) -> bool:
    """W12.1: whether the model is in the leader's control range."""
    return Situation(position, leader).controls(leader, model)


def beyond_control(position: Position, model: Model) -> Model | None:
    """W12.1: its warcaster or warlock, if it is outside that model's control range.

    Of several, it matters which is its own only when one of them is out of range. A warbeast that
    can `be-forced` by another model is never beyond control.
    """
    if all(controls(position, one, model) for one in possible_controllers(position, model)):
        return None
    return None if can(position, model, "be-forced") else controller(position, model)


def animus_bearers(position: Position, warlock: Model) -> Iterator[tuple[Model, bool]]:
    """W10.4: each warbeast in range whose animus it may have, and whether it is surely its own."""
    for beast in in_play(position):
        if beast.type == "warbeast" and beast.spells and controls(position, warlock, beast):
            owners = [one.id for one in possible_controllers(position, beast)]
            if warlock.id in owners and not cannot(position, beast, "lend-animus"):
                yield beast, len(owners) == 1


def without_battlegroup(position: Position) -> list[str]:
    """W12.1: the models whose `battlegroup` is a missing statistic."""
    unnamed = (model for model in in_play(position) if not model.battlegroup)
    return [model.id for model in unnamed if possible_controllers(position, model)[1:]]


def asks_about_the_target(position: Position, model: Model, aspect: Aspect) -> bool:
    """Whether an ability may change this aspect of it for some targets and not for others."""
    held = held_by(position, model)
    return any(about_the_target(one) for one in held if aspect in one.clause.changes)


def about_the_target(held: Held) -> list[About]:
    return [test for test in held.tests if isinstance(test, About) and test.role == "target"]


def unmodelled(position: Position, model: Model) -> tuple[str, ...]:
    """A model's abilities that might change an answer, and that are not counted."""
    extras = model.rules or model.effects or model.specials or model.guns or model.spells
    ruled = any(weapon.rules for weapon in model.weapons)
    if not (extras or ruled or model.fury or held_by(position, model)):
        return tuple(dict.fromkeys(model.unmodelled))
    library = library_of(position)
    named = [*sorted(model.rules), *sorted(model.effects)]
    for arms in (*model.weapons, *model.specials, *model.guns, *model.spells):
        named += sorted(arms.rules)
    # A spell with neither a POW nor a record does nothing that we know of.
    spells = [spell for spell in model.spells if spell.pow is None or library.get(spell.id)]
    named += [spell.id for spell in spells]
    named += [held.ability.id for held in held_by(position, model) if held.ability.unmodelled]
    found = [name for name in named if (one := library.get(name)) is None or one.unmodelled]
    found += [held.ability.id for held, _ in Situation(position, model).find(standing.Uncounted)]
    found += [spell.id for spell in model.spells if _is_partly_counted(position, model, spell)]
    found += [gun.id for gun in model.guns if gun.range is None and gun.spray is None]
    found += [spell.id for spell in model.spells if _lacks_a_figure(spell, library.get(spell.id))]
    for beast, is_known in animus_bearers(position, model) if model.fury else ():
        found += [spell.id for spell in beast.spells if not is_known]
    return tuple(dict.fromkeys((*model.unmodelled, *found)))


def _is_partly_counted(position: Position, model: Model, spell: Spell) -> bool:
    if library_of(position).get(spell.id) is None:
        return False
    casting = replace(spell, rules=frozenset({spell.id}))
    situation = Situation(position, model, None, frozenset({using(spell.id)}), casting)
    return any(held.weapon for held, _ in situation.find(standing.Uncounted))


def _lacks_a_figure(spell: Spell, record: Ability | None) -> bool:
    """Whether a spell is never offered, for want of its cost or, if it is an attack, its range."""
    if record and not record.is_spell:
        return False
    usual = (record and (record.offensive_spell or record.spell)) or MagicAttack()
    paid = record and any(clause.cost.points for clause in record.clauses)
    attacks = record is None or record.offensive_spell
    reaches = (spell.range, spell.spray, usual.range, usual.spray) != (None,) * 4
    return bool(
        (spell.cost is None and usual.cost is None and not paid) or (attacks and not reaches)
    )


def _saying(
    position: Position,
    model: Model,
    kind: type[standing.Words],
    word: str,
    facts: tuple[str, ...],
    other: Model | None,
) -> str | None:
    if not held_by(position, model):
        return None
    held = Situation(position, model, other, frozenset(facts)).saying(kind, word)
    return held.ability.id if held else None


def _words(
    position: Position,
    model: Model,
    kind: type[standing.Words],
    facts: tuple[str, ...],
    other: Model | None,
) -> dict[str, str]:
    if not held_by(position, model):
        return {}
    found = Situation(position, model, other, frozenset(facts)).find(kind)
    return {word: held.ability.id for held, effect in reversed(found) for word in effect.words}
