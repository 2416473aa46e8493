"""What each kind of event does, other than those that move a model or make an attack."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from chargeline.core.agenda import Roll
from chargeline.warmachine.abilities import effects
from chargeline.warmachine.abilities.in_force import held_by
from chargeline.warmachine.abilities.lasting import with_effect
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.queries import cannot
from chargeline.warmachine.attack.injury import Suffer, Wound, inflict
from chargeline.warmachine.attack.sequence import AttackRoll, DamageRoll, Hit
from chargeline.warmachine.attack.state import Attack, go_back, under_way
from chargeline.warmachine.attack.triggers import (
    ForThisAttack,
    Performer,
    Use,
    Words,
    performs,
    without,
)
from chargeline.warmachine.play import wounds
from chargeline.warmachine.play.points import MOST_FOCUS
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position


def _attack(play: Play) -> Attack:
    stage = under_way(play)
    assert stage is not None
    return stage.attack


def _roll(use: Use) -> type[AttackRoll | DamageRoll]:
    return AttackRoll if use.moment.startswith("attack-roll") else DamageRoll


@performs(effects.Reroll)
class _Reroll(Performer[effects.Reroll]):
    def perform(self, play: Play, use: Use, effect: effects.Reroll, words: Words) -> None:
        attack = _attack(play)
        play.say("W13.2", "warmachine.ability.reroll", model=attack.by, roll=_roll(use).purpose)
        facts, rerolled = attack.facts, attack.rerolled | {use.ability}
        if _roll(use) is AttackRoll:
            facts -= {"hit", "missed", "critical"}
        again = attack._replace(facts=facts, dice=(), damage=0, rerolled=rerolled)
        go_back(play, _roll(use)(again))


@performs(effects.Boost)
class _Boost(ForThisAttack):
    """After a roll, the boost's die is added to the dice that are on the table."""

    def perform(self, play: Play, use: Use, effect: effects.Effect, words: Words) -> None:
        if "-roll" not in use.moment:
            super().perform(play, use, effect, words)
        elif "boosted" not in use.facts:
            attack, roll = _attack(play), _roll(use)
            go_back(play, roll(attack._replace(boosted=attack.boosted | {roll.purpose})))


@performs(effects.Redirect)
class _Redirect(Performer[effects.Redirect]):
    def options(self, play: Play, use: Use, effect: effects.Redirect) -> Iterable[Words]:
        return [()] if use.whom(play.position, effect.to) else []

    def perform(self, play: Play, use: Use, effect: effects.Redirect, words: Words) -> None:
        attack, [other] = _attack(play), use.whom(play.position, effect.to)
        play.say(use.rule, "warmachine.ability.takes-hit", model=other.id, target=attack.target)
        play.update_listing(attack.by, target=other.id)
        go_back(play, Hit(attack._replace(target=other.id, target_added=())))


@performs(effects.Sustain, effects.SustainLast)
class _Sustain(Performer[effects.Sustain]):
    def perform(self, play: Play, use: Use, effect: effects.Sustain, words: Words) -> None:
        attack, model = _attack(play), play.model(use.holder)
        if "own-activation" in attack.facts:
            weapon, memory = ("sustain", attack.arms.id), model.memory
            if isinstance(effect, effects.SustainLast):
                memory = frozenset(one for one in memory if one[:2] != weapon)
            play.put(replace(model, memory=memory | {(*weapon, attack.target)}))


@performs(effects.Status)
class _Status(Performer[effects.Status]):
    def perform(self, play: Play, use: Use, effect: effects.Status, words: Words) -> None:
        # An effect under `on-hit` or `on-crit` has had its ruling.
        said = use.arms and use.ability in (*use.arms.on_hit, *use.arms.on_crit)
        for model in use.whom(play.position, effect.to):
            new = effect.becomes not in model.status and inflict(play, model.id, effect.becomes)
            if new and not said:
                code = "warmachine.ability.status"
                play.say(use.rule, code, model=model.id, status=effect.becomes, ability=use.ability)


@performs(effects.Give)
class _Give(Performer[effects.Give]):
    def perform(self, play: Play, use: Use, effect: effects.Give, words: Words) -> None:
        ability = library_of(play.position)[effect.effect] if effect.effect else use.held.ability
        found = [one for one in use.whom(play.position, effect.to) if ability.id not in one.effects]
        if found:
            play.put(*(with_effect(model, ability) for model in found))
            others = [model.id for model in found]
            play.say(use.rule, "warmachine.ability.given", others=others, ability=ability.id)


@performs(effects.End)
class _End(Performer[effects.End]):
    def perform(self, play: Play, use: Use, effect: effects.End, words: Words) -> None:
        model = play.model(use.holder)
        if (changed := without(model, use.held)) != model:
            play.put(changed)
            play.say(use.rule, "warmachine.ability.ends", model=model.id, ability=use.ability)


@performs(effects.StandUp)
class _StandUp(Performer[effects.StandUp]):
    def options(self, play: Play, use: Use, effect: effects.StandUp) -> Iterable[Words]:
        return [()] if "knocked-down" in play.model(use.holder).status else []

    def perform(self, play: Play, use: Use, effect: effects.StandUp, words: Words) -> None:
        model = play.model(use.holder)
        play.put(replace(model, status=model.status - {"knocked-down"}))
        play.say(use.rule, "warmachine.ability.stands", model=model.id, ability=use.ability)


@performs(effects.Points)
class _Points(Performer[effects.Points]):
    def options(self, play: Play, use: Use, effect: effects.Points) -> Iterable[Words]:
        is_all = len(use.held.clause.effects) == 1
        return [] if is_all and not any(self._changes(play.position, use, effect)) else [()]

    def perform(self, play: Play, use: Use, effect: effects.Points, words: Words) -> None:
        for name, kind, now in list(self._changes(play.position, use, effect)):
            set_points(play, use, name, kind, now)

    def _changes(
        self, position: Position, use: Use, effect: effects.Points
    ) -> Iterator[tuple[str, str, int]]:
        """Each model whose points of some kind change, and how many it then has."""
        taker = next(iter(use.whom(position, effect.pass_to)), None) if effect.pass_to else None
        for model in use.whom(position, effect.to):
            for kind in ("focus", "fury", "tokens"):
                had = getattr(model, kind)
                added = max(-had, min(getattr(effect, kind), _room(position, model, kind, effect)))
                if taker and (added := max(added, -_room(position, taker, kind, effect))):
                    yield taker.id, kind, getattr(taker, kind) - added
                if added:
                    yield model.id, kind, had + added


def _room(position: Position, model: Model, kind: str, effect: effects.Points) -> int:
    most = effect.most
    if kind == "fury" and not effect.past_most:
        most = min(most, model.max_fury or most)
    elif kind == "focus" and effect.focus and cannot(position, model, "gain-focus"):
        most = 0
    elif kind == "focus" and model.type == "warjack":
        most = min(most, MOST_FOCUS)
    elif kind == "tokens":
        claiming = (held.clause for held in held_by(position, model) if held.clause.claims)
        limits = (one for clause in claiming for one in clause.effects)
        most = min([most, *(one.most for one in limits if isinstance(one, effects.Points))])
    return max(0, most - int(getattr(model, kind)))


def set_points(play: Play, use: Use, name: str, kind: str, now: int) -> None:
    change: dict[str, Any] = {kind: now}
    play.put(replace(play.model(name), **change))
    data = {"model": name, "ability": use.ability, "kind": kind, "now": now}
    play.say(use.rule, "warmachine.ability.points", **data)


@dataclass(frozen=True, repr=False)
class AmountRoll(Roll[Play]):
    """The damage that an ability does to one model, or removes. It waits only if it has a die."""

    purpose: ClassVar[str] = "amount"
    use: Use
    effect: effects.Damage | effects.Heal
    model: str

    def waits(self, play: Play) -> bool:
        return bool(self.effect.points.die)

    def about(self, play: Play) -> tuple[str, ...]:
        return self.use.model, self.model

    def dice_count(self, play: Play) -> int:
        return 1

    def run(self, play: Play) -> None:
        self.rolled(play, (0,))

    def rolled(self, play: Play, dice: tuple[int, ...]) -> None:
        points, model = int(self.effect.points.rolled(dice[0])), play.model(self.model)
        data = {"model": model.id, "ability": self.use.ability}
        if isinstance(self.effect, effects.Damage):
            play.say(self.use.rule, "warmachine.ability.damage", **data, damage=points)
            play.push(Suffer(Wound(model.id, points)))
        else:
            play.put(healed := wounds.healed(model, points))
            play.say(self.use.rule, "warmachine.ability.healed", **data, left=healed.boxes)


@performs(effects.Damage, effects.Heal)
class _Amount(Performer[effects.Damage | effects.Heal]):
    def options(
        self, play: Play, use: Use, effect: effects.Damage | effects.Heal
    ) -> Iterable[Words]:
        return [()] if self._models(play, use, effect) else []

    def perform(
        self, play: Play, use: Use, effect: effects.Damage | effects.Heal, words: Words
    ) -> None:
        play.push(*(AmountRoll(use, effect, name) for name in self._models(play, use, effect)))

    def _models(self, play: Play, use: Use, effect: effects.Damage | effects.Heal) -> list[str]:
        found = use.whom(play.position, effect.to)
        if isinstance(effect, effects.Heal):
            found = [m for m in found if m.is_damaged and not cannot(play.position, m, "heal")]
        return [model.id for model in found]
