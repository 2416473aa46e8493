"""The effects that put a status or a lasting effect on a model, or end one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from chargeline.core.agenda import Roll
from chargeline.warmachine.abilities import events
from chargeline.warmachine.abilities.in_force import Situation
from chargeline.warmachine.abilities.lasting import with_effect
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.activations.activating import end_activation_of
from chargeline.warmachine.attack.taking_damage import inflict
from chargeline.warmachine.attack.triggers import (
    Performer,
    Use,
    Words,
    performs,
    picked,
    rest_of_clause,
    without,
)
from chargeline.warmachine.performers.damage import AmountRoll
from chargeline.warmachine.play.state import Play, with_status
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.measuring import enemies


@performs(events.Status)
class _Status(Performer[events.Status]):
    def perform(self, play: Play, use: Use, effect: events.Status, words: Words) -> None:
        # An effect under `on-hit` or `on-crit` has had its ruling.
        said = use.arms and use.ability in (*use.arms.on_hit, *use.arms.on_crit)
        for model in use.whom(play.position, effect.to):
            new = effect.becomes not in model.status and inflict(play, model.id, effect.becomes)
            if new and not said:
                code = "warmachine.ability.status"
                play.say(use.rule, code, model=model.id, status=effect.becomes, ability=use.ability)


@performs(events.Give)
class _Give(Performer[events.Give]):
    def perform(self, play: Play, use: Use, effect: events.Give, words: Words) -> None:
        ability = library_of(play.position)[effect.effect] if effect.effect else use.held.ability
        found = [
            one
            for one in use.whom(play.position, effect.to)
            if ability.id not in one.effects
            and not (ability.immune and ability.immune.holds(Situation(play.position, one), one))
        ]
        if found:
            play.put(*(with_effect(model, ability) for model in found))
            others = [model.id for model in found]
            play.say(use.rule, "warmachine.ability.given", others=others, ability=ability.id)


@performs(events.End)
class _End(Performer[events.End]):
    def perform(self, play: Play, use: Use, effect: events.End, words: Words) -> None:
        model = play.model(use.holder)
        if (changed := without(model, use.held)) != model:
            play.put(changed)
            play.say(use.rule, "warmachine.ability.ends", model=model.id, ability=use.ability)


@performs(events.StandUp)
class _StandUp(Performer[events.StandUp]):
    def options(self, play: Play, use: Use, effect: events.StandUp) -> Iterable[Words]:
        return [()] if "knocked-down" in play.model(use.holder).status else []

    def perform(self, play: Play, use: Use, effect: events.StandUp, words: Words) -> None:
        model = play.model(use.holder)
        play.put(replace(model, status=model.status - {"knocked-down"}))
        play.say(use.rule, "warmachine.ability.stands", model=model.id, ability=use.ability)


@dataclass(frozen=True, repr=False)
class LapseRoll(Roll[Play]):
    purpose: ClassVar[str] = "lapse"
    use: Use
    most: int

    def about(self, play: Play) -> tuple[str, ...]:
        return (self.use.holder,)

    def dice_count(self, play: Play) -> int:
        return 1

    def rolled(self, play: Play, dice: tuple[int, ...]) -> None:
        use, ends = self.use, dice[0] <= self.most
        code = "warmachine.ability.lapses" if ends else "warmachine.ability.lingers"
        play.say(use.rule, code, model=use.holder, ability=use.ability, die=dice[0])
        if ends:
            play.put(without(play.model(use.holder), use.held))
            rest_of_clause(play, use)


@performs(events.Lapse)
class _Lapse(Performer[events.Lapse]):
    def perform(self, play: Play, use: Use, effect: events.Lapse, words: Words) -> None:
        play.push(LapseRoll(use, effect.roll))


@performs(events.Expire)
class _Expire(Performer[events.Expire]):
    def options(self, play: Play, use: Use, effect: events.Expire) -> Iterable[Words]:
        is_all = len(use.held.clause.effects) == 1
        return [] if is_all and not any(self._ending(play.position, use, effect)) else [()]

    def perform(self, play: Play, use: Use, effect: events.Expire, words: Words) -> None:
        for model, ended in list(self._ending(play.position, use, effect)):
            play.put(replace(model, effects=model.effects - ended, status=model.status - ended))
            data = {"model": model.id, "ability": use.ability, "abilities": sorted(ended)}
            play.say(use.rule, "warmachine.ability.expires", **data)
            for name in sorted(ended) if effect.backlash else ():
                if caster := _keeper(play.position, use, name):
                    assert effect.backlash is not None
                    play.push(AmountRoll(use, events.Damage(effect.backlash), caster.id))

    def _ending(
        self, position: Position, use: Use, effect: events.Expire
    ) -> Iterator[tuple[Model, frozenset[str]]]:
        for model in use.whom(position, effect.to):
            on_it = list(map(library_of(position).__getitem__, model.effects))
            hostile = use.situation(position).enemy_spells(model)
            groups = {
                "spells": [one.id for one in on_it if one.is_kept_up],
                "animi": [one.id for one in on_it if one.animus],
                "enemy-spells": hostile,
                "enemy-upkeep": [one.id for one in on_it if one.id in hostile and not one.animus],
            }
            named = (name for word in effect.what for name in groups.get(word, [word]))
            if ended := (model.effects | model.status).intersection(named):
                yield model, ended


def _keeper(position: Position, use: Use, spell: str) -> Model | None:
    """Who keeps up an enemy's spell: a model that knows it, or else that side's leader."""
    if (record := library_of(position).get(spell)) is None or record.lasts != "upkeep":
        return None
    others = list(enemies(position, position.model(use.holder)))
    knowing = (one for one in others if any(own.id == spell for own in one.spells))
    leaders = (one for one in others if one.type in ("warcaster", "warlock"))
    return next(knowing, None) or next(leaders, None)


@performs(events.ForfeitEither)
class _ForfeitEither(Performer[events.ForfeitEither]):
    """Forfeits what the word `movement` or `action` says."""

    ASKS = True

    def options(self, play: Play, use: Use, effect: events.ForfeitEither) -> Iterable[Words]:
        status = play.model(use.holder).status
        return [(what,) for what in ("movement", "action") if f"forfeit-{what}" not in status]

    def perform(self, play: Play, use: Use, effect: events.ForfeitEither, words: Words) -> None:
        [what] = picked(use, self.options(play, use, effect), words)
        play.put(with_status(play.model(use.holder), f"forfeit-{what}"))
        code = f"warmachine.ability.forfeits-{what}"
        play.say(use.rule, code, model=use.holder, ability=use.ability)


@performs(events.EndActivation)
class _EndActivation(Performer[events.EndActivation]):
    def perform(self, play: Play, use: Use, effect: events.EndActivation, words: Words) -> None:
        if end_activation_of(play, use.holder):
            play.say(use.rule, "warmachine.ability.done", model=use.holder, ability=use.ability)
