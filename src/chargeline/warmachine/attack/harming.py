"""The effects that damage, destroy or spare a model outside an attack's own rolls."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from chargeline.core.agenda import Roll
from chargeline.warmachine.abilities import effects
from chargeline.warmachine.abilities.in_force import INDIRECT
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.attack import injury
from chargeline.warmachine.attack.events import AmountRoll
from chargeline.warmachine.attack.sequence import Blast, Landed
from chargeline.warmachine.attack.state import Attack, under_way
from chargeline.warmachine.attack.triggers import (
    Performer,
    Use,
    Words,
    performs,
    rest_of_clause,
    without,
)
from chargeline.warmachine.play import wounds
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position, Weapon
from chargeline.warmachine.table.grid import mark_system, unmarked
from chargeline.warmachine.table.measuring import enemies


class IndirectRoll(Blast):
    """A damage roll that an ability makes. Its weapon has the ability's id."""

    def run(self, play: Play) -> None:
        attack = self.attack
        if not play.model(attack.target).destroyed:
            assert isinstance(attack.arms, Weapon)
            ability = library_of(play.position)[attack.arms.id]
            data = {"model": attack.target, "ability": ability.id, "pow": attack.arms.pow}
            play.say(ability.rule, "warmachine.ability.damage-roll", **data)
            play.push(Landed(attack))


@performs(effects.RollDamage)
class _RollDamage(Performer[effects.RollDamage]):
    def options(self, play: Play, use: Use, effect: effects.RollDamage) -> Iterable[Words]:
        return [()] if use.whom(play.position, effect.to) else []

    def perform(self, play: Play, use: Use, effect: effects.RollDamage, words: Words) -> None:
        types = frozenset(f"damage-type-{kind}" for kind in effect.type)
        arms = Weapon(use.ability, pow=effect.pow, rules=types)
        facts = frozenset({"collateral", INDIRECT})
        found = use.whom(play.position, effect.to)
        play.push(*(IndirectRoll(Attack(use.holder, one.id, arms, facts)) for one in found))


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


@performs(effects.Lapse)
class _Lapse(Performer[effects.Lapse]):
    def perform(self, play: Play, use: Use, effect: effects.Lapse, words: Words) -> None:
        play.push(LapseRoll(use, effect.roll))


@performs(effects.Expire)
class _Expire(Performer[effects.Expire]):
    def options(self, play: Play, use: Use, effect: effects.Expire) -> Iterable[Words]:
        is_all = len(use.held.clause.effects) == 1
        return [] if is_all and not any(self._ending(play.position, use, effect)) else [()]

    def perform(self, play: Play, use: Use, effect: effects.Expire, words: Words) -> None:
        for model, ended in list(self._ending(play.position, use, effect)):
            play.put(replace(model, effects=model.effects - ended, status=model.status - ended))
            data = {"model": model.id, "ability": use.ability, "abilities": sorted(ended)}
            play.say(use.rule, "warmachine.ability.expires", **data)
            for name in sorted(ended) if effect.backlash else ():
                if caster := _keeper(play.position, use, name):
                    assert effect.backlash is not None
                    play.push(AmountRoll(use, effects.Damage(effect.backlash), caster.id))

    def _ending(
        self, position: Position, use: Use, effect: effects.Expire
    ) -> Iterator[tuple[Model, frozenset[str]]]:
        for model in use.whom(position, effect.to):
            on_it = list(map(library_of(position).__getitem__, model.effects))
            groups = {
                "spells": [one.id for one in on_it if one.is_kept_up],
                "animi": [one.id for one in on_it if one.animus],
                "enemy-spells": use.situation(position).enemy_spells(model),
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


@performs(effects.MarkBoxes)
class _MarkBoxes(Performer[effects.MarkBoxes]):
    def options(self, play: Play, use: Use, effect: effects.MarkBoxes) -> Iterable[Words]:
        grids = ("".join(model.grid or ()) for model in use.whom(play.position, "target"))
        wanted = "" if effect.what == "column" else effect.what.upper()
        return [()] if any(grid and wanted in grid for grid in grids) else []

    def perform(self, play: Play, use: Use, effect: effects.MarkBoxes, words: Words) -> None:
        [model] = use.whom(play.position, "target")
        assert model.grid is not None
        data = {"model": model.id, "ability": use.ability}
        if effect.what == "column":
            for column, boxes in enumerate(model.grid, 1):
                if injury.ended_in(column) in use.facts and (left := unmarked((boxes,))):
                    play.say(use.rule, "warmachine.ability.damage", **data, damage=left)
                    play.push(injury.Suffer(injury.Wound(model.id, left, column=column)))
            return
        play.say(use.rule, "warmachine.ability.damage", **data, damage=1)
        if wounds.disables(model, 1):
            play.push(injury.Suffer(injury.Wound(model.id, 1)))
        else:
            grid = mark_system(model.grid, effect.what.upper())
            injury.mark_boxes(play, model, replace(model, grid=grid, boxes=unmarked(grid)))


@performs(effects.Survive)
class _Survive(Performer[effects.Survive]):
    def perform(self, play: Play, use: Use, effect: effects.Survive, words: Words) -> None:
        rest = rest_of_clause(play, use)
        at = next(i for i, task in enumerate(play.agenda) if isinstance(task, injury.Fall))
        play.agenda = (*([rest] if rest else []), *play.agenda[at + 1 :])
        play.say(use.rule, "warmachine.ability.survives", model=use.holder, ability=use.ability)
        injury.leave_one_box(play, play.model(use.holder))


@performs(effects.Destroy, effects.Remove)
class _Destroy(Performer[effects.Destroy]):
    def perform(self, play: Play, use: Use, effect: effects.Destroy, words: Words) -> None:
        removed = isinstance(effect, effects.Remove)
        code = "warmachine.ability.removed" if removed else "warmachine.ability.destroys"
        for model in use.whom(play.position, effect.to):
            play.say(use.rule, code, model=model.id, ability=use.ability)
            injury.destroy(play, model, None, removed)


@performs(effects.Negate)
class _Negate(Performer[effects.Negate]):
    def perform(self, play: Play, use: Use, effect: effects.Negate, words: Words) -> None:
        stage = under_way(play)
        assert stage is not None
        by = stage.attack.by
        play.say(use.rule, "warmachine.ability.negated", model=by, ability=use.ability)
        play.update_listing(by, hit=False, damage=0)
        play.agenda = play.agenda[play.agenda.index(stage) + 1 :]
