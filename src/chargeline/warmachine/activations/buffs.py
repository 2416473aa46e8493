"""W10.4: casting a spell that is no attack."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from chargeline.core.errors import BadScenario, Refusal, need
from chargeline.core.names import fold
from chargeline.warmachine import marks
from chargeline.warmachine.abilities.held import Held
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.queries import bonuses, cannot
from chargeline.warmachine.activations.special_actions import not_now
from chargeline.warmachine.attack import declaring, targeting
from chargeline.warmachine.attack.combat_action import Barred, as_usual, spell_opening, spells
from chargeline.warmachine.attack.triggers import Triggered, Use, Words
from chargeline.warmachine.play import paying
from chargeline.warmachine.play.activation import Activation
from chargeline.warmachine.play.line_of_sight import unseen
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Model, Position, Spell
from chargeline.warmachine.sight import sight
from chargeline.warmachine.table.measuring import distance, within


def buffs(position: Position, model: Model) -> dict[str, tuple[Spell, Use]]:
    """A model's spells that are no attack, by id. One under `rules` has its record's statistics."""
    listed = [Spell(name) for name in sorted(model.rules)] + spells(position, model)
    return buffs_among(position, model, listed)


def buffs_among(
    position: Position, model: Model, listed: Iterable[Spell]
) -> dict[str, tuple[Spell, Use]]:
    library = library_of(position)
    return {
        spell.id: (
            as_usual(spell, ability.spell),
            Use(Held(ability, clause, i, ability), "spell", model.id, model.id),
        )
        for spell in listed
        if spell.pow is None and (ability := library.get(fold(spell.id)))
        for i, clause in enumerate(ability.clauses)
        if "spell" in clause.when
    }


def cast_buff(play: Play, name: str, spell_id: str, words: Words, via: str | None) -> None:
    model = play.model(name)
    spell, use = buffs(play.position, model)[spell_id]
    if refused := _uncastable(play.position, play.acting, spell, use):
        raise refused
    if use.held.clause.target and not words:
        words = (name,)
    if refused := out_of_reach(play.position, spell, use, words, via):
        raise refused
    play.say("W10.4", "warmachine.combat.casts-buff", model=name, ability=use.ability)
    declaring.pay_for_spell(play, name, use.ability, _cost(play.position, model, spell, use))
    Triggered(use).take(play, words)


def buff_options(
    play: Play, activation: Activation, model: Model
) -> Iterator[tuple[str, Words, str | None]]:
    """Each spell that it could cast now, with its words, and a node only where one is needed."""
    position = play.position
    for spell, use in buffs(position, model).values():
        # A spell with no cost or no range is not offered.
        with suppress(BadScenario):
            if _uncastable(position, activation, spell, use):
                continue
            ways = (None, *(node.id for node in targeting.nodes(position, model)))
            for words in Triggered(use).options(play):
                open_ways = (v for v in ways if not out_of_reach(position, spell, use, words, v))
                for via in open_ways:
                    yield spell.id, words, via
                    break


def _uncastable(
    position: Position, activation: Activation, spell: Spell, use: Use
) -> Refusal | None:
    model = position.model(use.model)
    if why := cannot(position, model, "cast"):
        code = "warmachine.attack.forbidden"
        return refuse(f"W8.{why}", code, model=model.id, weapon=spell.id, why=why)
    if refused := declaring.cannot_cast(position, activation, model) or not_now(position, use):
        return refused
    opening = spell_opening(position, model, _priced(spell, use), None)
    if isinstance(opening, Barred):
        return refuse(*opening, model=model.id)
    return paying.cannot_pay(position, model, *opening.purchases) if opening.purchases else None


def _priced(spell: Spell, use: Use) -> Spell:
    """The spell at no cost, if its clause has a `cost` that is paid as any ability's is."""
    return replace(spell, cost=0) if spell.cost is None and use.held.clause.cost.points else spell


def _cost(position: Position, model: Model, spell: Spell, use: Use) -> int:
    opening = spell_opening(position, model, _priced(spell, use), None)
    return 0 if isinstance(opening, Barred) else len(opening.purchases)


def out_of_reach(
    position: Position, spell: Spell, use: Use, words: Words, via: str | None
) -> Refusal | None:
    caster = position.model(use.model)
    if via and not targeting.can_channel(position, caster, position.model(via)):
        return refuse("W10.4", "warmachine.attack.no-node", model=caster.id, other=via)
    origin = position.model(via) if via else caster
    if use.held.clause.target is None or (target := position.model(words[0])).id == origin.id:
        return None
    pair = {"model": origin.id, "target": target.id}
    # A record may say how far it reaches, and then the spell need not.
    if spell.range is not None or "place" not in use.held.clause.reads:
        further = bonuses(position, caster, "range", "magic", *["channelled"] * bool(via))
        inches = need(spell.range, caster.id, "range") + sum(value for _, value in further)
        if not within(origin, target, inches):
            gap, shown = distance(origin, target), marks.out_of_range(origin, target, inches)
            data = {"gap": gap, "range": inches, "short": gap - inches, "weapon": spell.id}
            return refuse("W10.4", "warmachine.attack.too-far", shown, **pair, **data)
    view = sight(position, origin, target)
    return None if view.clear else unseen("W10.4", "warmachine.attack.unseen", view, **pair)
