"""An attack that an ability gives: in the model's own activation, or outside it (W13.3, W13.4)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress

from chargeline.core.errors import BadScenario
from chargeline.core.names import fold
from chargeline.warmachine.abilities.effects import Aspect
from chargeline.warmachine.abilities.events import MakeAttack
from chargeline.warmachine.abilities.held import earned_by
from chargeline.warmachine.activations import power_attacks
from chargeline.warmachine.attack import sequence
from chargeline.warmachine.attack.combat_action import arsenal, forbidden
from chargeline.warmachine.attack.state import Attack
from chargeline.warmachine.attack.targeting import is_worth_aiming
from chargeline.warmachine.attack.triggers import Performer, Use, Words, performs
from chargeline.warmachine.play import paying
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.measuring import in_play


@performs(MakeAttack)
class _MakeAttack(Performer[MakeAttack]):
    """Makes an attack: `TARGET WEAPON [boost]`. Words that leave no doubt may be left out."""

    ASKS = True

    def options(self, play: Play, use: Use, effect: MakeAttack) -> Iterator[Words]:
        return (words for words, _ in _attacks(play.position, use, effect))

    def changes(self, effect: MakeAttack, words: Words) -> tuple[Aspect, ...]:
        return ("attacks", "place") if words[1] == "throw" else effect.changes

    def perform(self, play: Play, use: Use, effect: MakeAttack, words: Words) -> None:
        typed, open_now = [fold(word) for word in words], dict(_attacks(play.position, use, effect))
        meant = [
            option
            for option in open_now
            if ("boost" in typed) == ("boost" in option[2:]) and _has_all(option, typed)
        ]
        if len(meant) != 1:
            data = {"model": use.holder, "ability": use.ability}
            known = [" ".join(option) for option in open_now]
            raise refuse(use.rule, "warmachine.ability.which-attack", **data, known=known)
        attack, name = open_now[meant[0]], meant[0][1]
        data = {"model": attack.by, "target": attack.target, "weapon": name}
        play.say(use.rule, "warmachine.ability.attacks", **data, ability=use.ability)
        play.say_not_counted(play.model(attack.by), play.model(attack.target))
        if attack.boosted:
            paying.pay(play, attack.by, "boost", "boosted-attack")
        sequence.begin(play, attack, name)


def _has_all(option: Words, typed: list[str]) -> bool:
    left = iter(map(fold, option))
    return all(word in left for word in typed)


def _attacks(position: Position, use: Use, effect: MakeAttack) -> Iterator[tuple[Words, Attack]]:
    model = position.model(use.holder)
    own = ["own-activation"] if "own-activation" in use.facts and not use.defending else []
    for target in _targets(position, use, effect):
        for name, attack in _with_each_weapon(position, use, effect, model, target):
            attack = attack.with_facts(*own)
            yield (target.id, name), attack
            if not sequence.boost_refusal(position, attack, "attack"):
                yield (target.id, name, "boost"), attack._replace(boosted=frozenset({"attack"}))


def _targets(position: Position, use: Use, effect: MakeAttack) -> Iterable[Model]:
    if effect.target == "same":
        return use.whom(position, "target")
    model = position.model(use.holder)
    others = [one for one in in_play(position) if one.id != model.id]
    enemies = [one for one in others if one.side != model.side]
    friends = [one for one in others if one.side == model.side]
    return enemies + friends if effect.target == "anyone" else enemies


def _with_each_weapon(
    position: Position, use: Use, effect: MakeAttack, model: Model, target: Model
) -> Iterator[tuple[str, Attack]]:
    same = use.arms.id if use.arms and "same" in effect.weapon and not use.defending else None
    for means in arsenal(position, model).means.values():
        fits = "basic" in means.facts and (means.kind in effect.weapon or means.name == same)
        if fits and not forbidden(position, model, means):
            attack = Attack(model.id, target.id, means.arms, means.facts | {earned_by(use.ability)})
            # A gun with no range is not offered.
            with suppress(BadScenario):
                if is_worth_aiming(position, attack, means.name):
                    yield means.name, attack
    for name in effect.weapon:
        if name in power_attacks.KINDS and (
            made := power_attacks.given(position, model, target, name)
        ):
            yield name, made
