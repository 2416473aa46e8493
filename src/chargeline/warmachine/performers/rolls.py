"""The effects that change the attack under way: its rolls, its target or its weapon."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from chargeline.warmachine.abilities import effects, events, standing
from chargeline.warmachine.attack.sequence import AttackRoll, DamageRoll, Hit
from chargeline.warmachine.attack.state import Attack, amend, go_back, under_way
from chargeline.warmachine.attack.triggers import (
    ForThisAttack,
    Performer,
    Use,
    Words,
    performs,
)
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Gun


def _attack(play: Play) -> Attack:
    stage = under_way(play)
    assert stage is not None
    return stage.attack


def _roll(use: Use) -> type[AttackRoll | DamageRoll]:
    return AttackRoll if use.moment.startswith("attack-roll") else DamageRoll


@performs(events.Reroll)
class _Reroll(Performer[events.Reroll]):
    def perform(self, play: Play, use: Use, effect: events.Reroll, words: Words) -> None:
        attack = _attack(play)
        play.say("W13.2", "warmachine.ability.reroll", model=attack.by, roll=_roll(use).purpose)
        facts, rerolled = attack.facts, attack.rerolled | {use.ability}
        if _roll(use) is AttackRoll:
            facts -= {"hit", "missed", "critical"}
        again = attack._replace(facts=facts, dice=(), damage=0, rerolled=rerolled)
        go_back(play, _roll(use)(again))


@performs(standing.Boost)
class _Boost(ForThisAttack):
    """Boosts a roll. After the roll, its die is added to the dice that are on the table."""

    def perform(self, play: Play, use: Use, effect: effects.Effect, words: Words) -> None:
        if "-roll" not in use.moment:
            super().perform(play, use, effect, words)
        elif "boosted" not in use.facts:
            attack, roll = _attack(play), _roll(use)
            go_back(play, roll(attack._replace(boosted=attack.boosted | {roll.purpose})))


@performs(events.Redirect)
class _Redirect(Performer[events.Redirect]):
    def options(self, play: Play, use: Use, effect: events.Redirect) -> Iterable[Words]:
        return [()] if use.whom(play.position, effect.to) else []

    def perform(self, play: Play, use: Use, effect: events.Redirect, words: Words) -> None:
        attack, [other] = _attack(play), use.whom(play.position, effect.to)
        play.say(use.rule, "warmachine.ability.takes-hit", model=other.id, target=attack.target)
        play.update_listing(attack.by, target=other.id)
        go_back(play, Hit(attack._replace(target=other.id, target_added=())))


@performs(events.Sustain, events.SustainLast)
class _Sustain(Performer[events.Sustain]):
    def perform(self, play: Play, use: Use, effect: events.Sustain, words: Words) -> None:
        attack, model = _attack(play), play.model(use.holder)
        if "own-activation" in attack.facts:
            weapon, memory = ("sustain", attack.arms.id), model.memory
            if isinstance(effect, events.SustainLast):
                memory = frozenset(one for one in memory if one[:2] != weapon)
            play.put(replace(model, memory=memory | {(*weapon, attack.target)}))


@performs(events.Negate)
class _Negate(Performer[events.Negate]):
    def perform(self, play: Play, use: Use, effect: events.Negate, words: Words) -> None:
        stage = under_way(play)
        assert stage is not None
        by = stage.attack.by
        play.say(use.rule, "warmachine.ability.negated", model=by, ability=use.ability)
        play.update_listing(by, hit=False, damage=0)
        play.agenda = play.agenda[play.agenda.index(stage) + 1 :]


@performs(events.Becomes)
class _Becomes(Performer[events.Becomes]):
    def options(self, play: Play, use: Use, effect: events.Becomes) -> Iterable[Words]:
        return [()] if isinstance(use.arms, Gun) else []

    def perform(self, play: Play, use: Use, effect: events.Becomes, words: Words) -> None:
        stage = under_way(play)
        assert stage is not None
        given = asdict(effect).items()
        figures: dict[str, Any] = {key: value or None for key, value in given if value is not None}
        if effect.spray:
            figures |= {"range": None, "aoe": None, "blast": None}
        amend(play, *["spray"] * bool(effect.spray), arms=replace(stage.attack.arms, **figures))
        play.say(use.rule, "warmachine.ability.becomes", model=use.holder, ability=use.ability)
