"""The step `cast`: a spell, an animus or an arcane special attack (W10.4)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from chargeline.core.errors import BadScenario, Fault, Refusal
from chargeline.core.machine import Offer
from chargeline.core.names import fold, unknown
from chargeline.core.steps import Step
from chargeline.warmachine.abilities.queries import animus_bearers, controller
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.activations import activating, advancing, buffs, placement
from chargeline.warmachine.attack import declaring
from chargeline.warmachine.attack.combat_action import arsenal
from chargeline.warmachine.attack.declaring import Order
from chargeline.warmachine.attack.triggers import Triggered
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position


@dataclass(frozen=True, slots=True)
class Cast(Action):
    """Casting a spell. `words` begin with the target, if the spell has one."""

    USAGE = "cast ID SPELL [TARGET] [boost] [via NODE]"
    WORD_COUNTS = range(2, 200)

    model: str
    spell: str
    words: tuple[str, ...] = ()
    boost: bool = False
    via: str | None = None

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        by, typed, *rest = step.words
        model, via = position.model(by), None
        words = [word for word in rest if fold(word) != "boost"]
        boost = len(words) < len(rest)
        if len(words) > 1 and fold(words[-2]) == "via":
            via, words = position.model(words[-1]).id, words[:-2]
        offensive = _offensive(position, model)
        known = {fold(name): name for name in (*buffs.buffs(position, model), *offensive)}
        if (spell := known.get(fold(typed))) is None:
            if any(fold(one.id) == fold(typed) for one in model.spells):
                raise BadScenario(Fault("warmachine.ability.unknown-spell", {"word": typed}))
            for beast, _ in animus_bearers(position, model):
                if any(fold(one.id) == fold(typed) for one in beast.spells):
                    # Whose beast it is may be the missing statistic.
                    controller(position, beast)
            raise unknown(typed, known.values(), "spell")
        if len(words) != 1 if spell in offensive else boost:
            raise step.malformed(cls.USAGE)
        if spell in offensive:
            words = [position.model(words[0]).id]
        return cls(model.id, spell, tuple(words), boost, via)

    def __str__(self) -> str:
        via = ("via", self.via) if self.via else ()
        return " ".join(
            ("cast", self.model, self.spell, *self.words, *["boost"] * self.boost, *via)
        )

    def not_now(self, play: Play) -> Refusal | None:
        return placement.place_first(play)

    def take(self, play: Play) -> None:
        activating.switch_to(play, self.model)
        if self.spell in _offensive(play.position, play.model(self.model)):
            order = Order(self.model, self.words[0], self.spell, boost=self.boost, via=self.via)
            declaring.declare(play, order)
        else:
            buffs.cast_buff(play, self.model, self.spell, self.words, self.via)

    @classmethod
    def offers(cls, play: Play, model: Model) -> Iterator[Self]:
        if activation := activating.joined(play, model):
            for order in declaring.orders(play.position, activation, model, "magic"):
                yield cls(model.id, order.name, (order.target,), order.boost, order.via)
            for spell, words, via in buffs.buff_options(play, activation, model):
                yield cls(model.id, spell, words, via=via)

    @classmethod
    def prompts(cls, play: Play, model: Model) -> Iterator[Offer]:
        if not (model.spells and (activation := activating.open_to(play, model))):
            return
        options = buffs.buff_options(play, activation, model)
        castable = {(spell, words[:1]) for spell, words, via in options if not via}
        for spell, use in buffs.buffs(play.position, model).values():
            for words, (needs, inches) in Triggered(use).needs(play):
                if any(one == spell.id and words in ((), first) for one, first in castable):
                    offer = cls(model.id, spell.id, words).describe(play)
                    yield replace(offer, needs=needs, inches=inches)

    def describe(self, play: Play) -> Offer:
        ids = {fold(model.id): model.id for model in play.position.models}
        target = ids.get(fold(self.words[0])) if self.words else None
        code = "warmachine.offer.cast" + "-at" * bool(target) + "-via" * bool(target and self.via)
        more = {"target": target, "using": self.spell, "boosted": self.boost}
        if points := advancing.points_among(self.words):
            code = "warmachine.offer.cast-to"
        data = {"other": self.via, "to": points[-1] if points else None}
        return self.offer(play, code + "-boosted" * self.boost, data, points=points, **more)


def _offensive(position: Position, model: Model) -> list[str]:
    return [one.name for one in arsenal(position, model).means.values() if one.kind == "magic"]
