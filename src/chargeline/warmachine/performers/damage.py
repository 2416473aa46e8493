"""The effects that damage, heal, destroy or spare a model outside an attack's own rolls."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import ClassVar

from chargeline.core.agenda import Roll
from chargeline.core.errors import need
from chargeline.warmachine.abilities import events, standing
from chargeline.warmachine.abilities.in_force import INDIRECT
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.queries import cannot
from chargeline.warmachine.activations.activating import end_activation_of
from chargeline.warmachine.attack import taking_damage
from chargeline.warmachine.attack.sequence import Blast, Landed
from chargeline.warmachine.attack.state import Attack, under_way
from chargeline.warmachine.attack.taking_damage import Suffer, Wound
from chargeline.warmachine.attack.triggers import (
    Performer,
    Use,
    Words,
    performs,
    rest_of_clause,
)
from chargeline.warmachine.play import damage_boxes
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Weapon
from chargeline.warmachine.table.grid import mark_system, unmarked


@dataclass(frozen=True, repr=False)
class AmountRoll(Roll[Play]):
    """The damage that an ability does to one model, or removes. It waits only if it has a die."""

    purpose: ClassVar[str] = "amount"
    use: Use
    effect: events.Damage | events.Heal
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
        if isinstance(self.effect, events.Damage):
            play.say(self.use.rule, "warmachine.ability.damage", **data, damage=points)
            play.push(Suffer(Wound(model.id, points)))
        else:
            play.put(healed := damage_boxes.healed(model, points))
            play.say(self.use.rule, "warmachine.ability.healed", **data, left=healed.boxes)


@performs(events.Damage, events.Heal)
class _Amount(Performer[events.Damage | events.Heal]):
    def options(self, play: Play, use: Use, effect: events.Damage | events.Heal) -> Iterable[Words]:
        return [()] if self._models(play, use, effect) else []

    def perform(
        self, play: Play, use: Use, effect: events.Damage | events.Heal, words: Words
    ) -> None:
        play.push(*(AmountRoll(use, effect, name) for name in self._models(play, use, effect)))

    def _models(self, play: Play, use: Use, effect: events.Damage | events.Heal) -> list[str]:
        found = use.whom(play.position, effect.to)
        if isinstance(effect, events.Heal):
            found = [m for m in found if m.is_damaged and not cannot(play.position, m, "heal")]
        return [model.id for model in found]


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


@performs(events.RollDamage)
class _RollDamage(Performer[events.RollDamage]):
    def options(self, play: Play, use: Use, effect: events.RollDamage) -> Iterable[Words]:
        return [()] if use.whom(play.position, effect.to) else []

    def perform(self, play: Play, use: Use, effect: events.RollDamage, words: Words) -> None:
        types = frozenset(f"damage-type-{kind}" for kind in effect.type)
        guns = (gun.pow for gun in play.model(use.model).guns if use.ability in gun.rules)
        power = need(next(guns, None), use.model, "pow") if effect.pow == "gun" else effect.pow
        arms = Weapon(use.ability, pow=power, rules=types)
        facts = frozenset({INDIRECT})
        found = use.whom(play.position, effect.to)
        play.push(*(IndirectRoll(Attack(use.holder, one.id, arms, facts)) for one in found))


@performs(events.MarkBoxes)
class _MarkBoxes(Performer[events.MarkBoxes]):
    def options(self, play: Play, use: Use, effect: events.MarkBoxes) -> Iterable[Words]:
        grids = ("".join(model.grid or ()) for model in use.whom(play.position, "target"))
        wanted = "" if effect.what == "column" else effect.what.upper()
        return [()] if any(grid and wanted in grid for grid in grids) else []

    def perform(self, play: Play, use: Use, effect: events.MarkBoxes, words: Words) -> None:
        [model] = use.whom(play.position, "target")
        assert model.grid is not None
        data = {"model": model.id, "ability": use.ability}
        if effect.what == "column":
            for column, boxes in enumerate(model.grid, 1):
                if taking_damage.ended_in(column) in use.facts and (left := unmarked((boxes,))):
                    play.say(use.rule, "warmachine.ability.damage", **data, damage=left)
                    play.push(
                        taking_damage.Suffer(taking_damage.Wound(model.id, left, column=column))
                    )
            return
        play.say(use.rule, "warmachine.ability.damage", **data, damage=1)
        if damage_boxes.disables(model, 1):
            play.push(taking_damage.Suffer(taking_damage.Wound(model.id, 1)))
        else:
            grid = mark_system(model.grid, effect.what.upper())
            taking_damage.mark_boxes(play, model, replace(model, grid=grid, boxes=unmarked(grid)))


@performs(events.Survive, events.TakePlace)
class _Survive(Performer[events.Survive]):
    def options(self, play: Play, use: Use, effect: events.Survive) -> Iterable[Words]:
        if not isinstance(effect, events.TakePlace):
            return [()]
        stage = under_way(play)
        attacker = stage and stage.attack.situations(play.position)[0]
        is_removed = attacker and attacker.saying(standing.Can, "remove-boxed")
        return [()] if use.whom(play.position, "target") and not is_removed else []

    def perform(self, play: Play, use: Use, effect: events.Survive, words: Words) -> None:
        _spare(play, use)
        boxes = 1
        if isinstance(effect, events.TakePlace):
            boxes = damage_boxes.boxes_left(*use.whom(play.position, "target"))
        data = {"model": use.holder, "ability": use.ability, "left": boxes}
        play.say(use.rule, "warmachine.ability.survives", **data)
        taking_damage.leave_boxes(play, play.model(use.holder), boxes)


@performs(events.Dismount)
class _Dismount(Performer[events.Dismount]):
    def perform(self, play: Play, use: Use, effect: events.Dismount, words: Words) -> None:
        model = play.model(use.holder)
        on_foot = need(model.dismounted, model.id, "dismounted")
        _spare(play, use)
        play.say(use.rule, "warmachine.injury.dismounted", model=model.id)
        if on_foot.base is None:
            play.say(use.rule, "warmachine.injury.keeps-base", model=model.id, base=model.base)
        given = {one.name: getattr(on_foot, one.name) for one in fields(on_foot)}
        changes = {key: value for key, value in given.items() if value or value == 0}
        changes["rules"] = (on_foot.rules or model.rules) - {use.ability, "cavalry"}
        changes |= {"boxes": on_foot.boxes, "max_boxes": None, "dismounted": None}
        weapons = {one.id for one in on_foot.weapons or model.weapons}
        specials = tuple(one for one in model.specials if one.weapon in weapons)
        play.put(replace(model, **changes, specials=specials))
        end_activation_of(play, model.id)


def _spare(play: Play, use: Use) -> None:
    """Take the model's fall off the agenda, with all else that it has triggered."""
    rest = rest_of_clause(play, use)
    at = next(i for i, task in enumerate(play.agenda) if isinstance(task, taking_damage.Fall))
    play.agenda = (*([rest] if rest else []), *play.agenda[at + 1 :])


@performs(events.Destroy, events.Remove)
class _Destroy(Performer[events.Destroy]):
    def perform(self, play: Play, use: Use, effect: events.Destroy, words: Words) -> None:
        removed = isinstance(effect, events.Remove)
        code = "warmachine.ability.removed" if removed else "warmachine.ability.destroys"
        for model in use.whom(play.position, effect.to):
            play.say(use.rule, code, model=model.id, ability=use.ability)
            taking_damage.destroy(play, model, None, removed)
