"""A spell that an ability lets a model cast: another model's, or one that it does not pay for."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from chargeline.core.errors import BadScenario
from chargeline.warmachine.abilities.events import Cast
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.queries import cannot
from chargeline.warmachine.activations import buffs, special_actions
from chargeline.warmachine.attack import declaring, sequence, targeting
from chargeline.warmachine.attack.combat_action import Means, arsenal, forbidden, offensive, spells
from chargeline.warmachine.attack.state import Attack
from chargeline.warmachine.attack.triggers import Performer, Triggered, Use, Words, performs, picked
from chargeline.warmachine.play import paying
from chargeline.warmachine.play.points import Purchase
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Position, Spell
from chargeline.warmachine.table.measuring import enemies

# Its words, its cost, and how it is done.
Way = tuple[Words, int, Callable[[], None]]
_POINT: Purchase = "spell"


@performs(Cast)
class _Cast(Performer[Cast]):
    """Casts a spell. Its words are the spell, its target, and whatever else it asks for."""

    ASKS = True

    def options(self, play: Play, use: Use, effect: Cast) -> Iterator[Words]:
        return (words for words, _, _ in _affordable(play, use, effect))

    def perform(self, play: Play, use: Use, effect: Cast, words: Words) -> None:
        ways = {way[0]: way for way in _affordable(play, use, effect)}
        (spell, *_), cost, do = ways[picked(use, ways, words)]
        data = {"model": use.holder, "ability": use.ability, "weapon": spell}
        play.say(use.rule, "warmachine.ability.casts", **data)
        if effect.pays:
            declaring.pay_for_spell(play, use.holder, spell, cost)
        do()


def _affordable(play: Play, use: Use, effect: Cast) -> Iterator[Way]:
    position, model = play.position, play.model(use.holder)
    if cannot(position, model, "cast") or (effect.pays and ("animus",) in model.memory):
        return
    for way in (
        _magic_abilities(play, use)
        if effect.whose == "magic-ability"
        else _spells(play, use, effect)
    ):
        price = [_POINT] * way[1] * effect.pays
        if way[1] <= effect.most and not (price and paying.cannot_pay(position, model, *price)):
            yield way


def _spells(play: Play, use: Use, effect: Cast) -> Iterator[Way]:
    position, model = play.position, play.model(use.holder)
    known = [one for owner in use.whom(position, effect.whose) for one in spells(position, owner)]
    # A leader lends no upkeep spell, and none that is cast on the caster or all around it.
    lent = effect.whose == "leader"
    known = [spell for spell in known if not (lent and _is_upkeep(position, spell))]
    for spell in known:
        if means := offensive(position, spell):
            yield from _attacks(play, use, means)
    for spell, buff in buffs.buffs_among(position, model, known).values():
        if spell.cost is None or (lent and buff.held.clause.target is None):
            continue
        with suppress(BadScenario):
            for words in Triggered(buff).options(play):
                if not buffs.out_of_reach(position, spell, buff, words, None):
                    yield (spell.id, *words), spell.cost, partial(Triggered(buff).take, play, words)


def _is_upkeep(position: Position, spell: Spell) -> bool:
    record = library_of(position).get(spell.id)
    return record is not None and record.lasts == "upkeep"


def _magic_abilities(play: Play, use: Use) -> Iterator[Way]:
    model = play.model(use.holder)
    for means in arsenal(play.position, model).means.values():
        if means.kind == "magic" and means.special:
            yield from _attacks(play, use, means)
    for action in special_actions.abilities(play.position, model):
        casts = any(isinstance(one, Cast) for one in action.held.clause.effects)
        if action.moment == "action" and not casts:
            for words in Triggered(action).options(play):
                yield (action.ability, *words), 0, partial(Triggered(action).take, play, words)


def _attacks(play: Play, use: Use, means: Means) -> Iterator[Way]:
    position, model = play.position, play.model(use.holder)
    assert isinstance(means.arms, Spell)
    if (means.is_spell and means.arms.cost is None) or forbidden(position, model, means):
        return
    own = ["own-activation"] if play.activation and model.id in play.acting.members else []
    for target in enemies(position, model):
        attack = Attack(model.id, target.id, means.arms, means.facts.union(own))
        # A spell with no range is not offered.
        with suppress(BadScenario):
            if targeting.is_worth_aiming(position, attack, means.name):
                begin = partial(sequence.begin, play, attack, means.name)
                yield (means.name, target.id), means.arms.cost or 0, begin
