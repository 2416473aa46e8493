"""The effects that settle which ability applies, and on whom or how often it does."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import ClassVar

from chargeline.core.agenda import Roll
from chargeline.warmachine.abilities import events
from chargeline.warmachine.abilities.held import using
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.record import ForEach, Times
from chargeline.warmachine.abilities.shapes import Amount
from chargeline.warmachine.abilities.traits import SIGHT
from chargeline.warmachine.attack.state import amend, under_way
from chargeline.warmachine.attack.triggers import (
    Performer,
    Triggered,
    Use,
    Words,
    performs,
    picked,
    rest_of_clause,
    uses,
)
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.sight import sees
from chargeline.warmachine.table.measuring import distance, in_play

SIGHT["sees"] = sees


@dataclass(frozen=True, repr=False)
class CountRoll(Roll[Play]):
    """How often, or on how many models, the `rest` of a clause happens."""

    purpose: ClassVar[str] = "amount"
    rest: Triggered
    effect: ForEach | Times
    count: Amount

    def waits(self, play: Play) -> bool:
        return bool(self.count.die)

    def about(self, play: Play) -> tuple[str, ...]:
        return (self.rest.model,)

    def dice_count(self, play: Play) -> int:
        return 1

    def run(self, play: Play) -> None:
        self.rolled(play, (0,))

    def rolled(self, play: Play, dice: tuple[int, ...]) -> None:
        count, rest, use = int(self.count.rolled(dice[0])), self.rest, self.rest.use
        if self.count.die:
            data = {"model": use.model, "ability": use.ability, "die": dice[0], "count": count}
            play.say(use.rule, "warmachine.ability.count", **data)
        if isinstance(self.effect, Times):
            play.push(*[rest] * count)
        else:
            found = islice(_each(play.position, use, self.effect), count)
            play.push(*(replace(rest, use=use.on(one.id)) for one in found))


def _each(position: Position, use: Use, effect: ForEach) -> Iterator[Model]:
    """The models that it reaches, and if they are limited, the nearest to the target first."""
    done: set[str | None] = set()
    while True:
        situation = use.situation(position)
        left = (one for one in in_play(position) if one.id not in done)
        found = [one for one in left if situation.passes(use.held, effect.test, subject=one)]
        if effect.nearest:
            centre = situation.other or situation.model
            found.sort(key=lambda one: round(distance(one, centre), 6))
        if not (effect.chain and found):
            yield from found
            return
        yield found[0]
        done |= {use.other, found[0].id}
        use = use._replace(other=found[0].id)


@performs(ForEach, Times)
class _Repeat(Performer[ForEach | Times]):
    def options(self, play: Play, use: Use, effect: ForEach | Times) -> Iterable[Words]:
        if isinstance(effect, ForEach):
            return [()] if any(_each(play.position, use, effect)) else []
        return islice((() for _ in Triggered(use, 1).options(play)), 1)

    def perform(self, play: Play, use: Use, effect: ForEach | Times, words: Words) -> None:
        rest = rest_of_clause(play, use)
        assert rest is not None
        count = effect.count if isinstance(effect, Times) else effect.nearest
        play.push(CountRoll(rest, effect, count or Amount(len(play.position.models))))


@performs(events.Choose)
class _Choose(Performer[events.Choose]):
    """Chooses the ability that its word names."""

    ASKS = True

    def options(self, play: Play, use: Use, effect: events.Choose) -> Iterable[Words]:
        rules = (use.arms if use.held.weapon and use.arms else play.model(use.holder)).rules
        return [(name,) for name in sorted(rules) if use.held.ability.offers(name)]

    def perform(self, play: Play, use: Use, effect: events.Choose, words: Words) -> None:
        typed = library_of(play.position).find(" ".join(words))
        [name] = picked(use, self.options(play, use, effect), (typed.id,) if typed else words)
        model = play.model(use.holder)
        play.say(use.rule, "warmachine.ability.chooses", model=model.id, ability=name)
        if use.held.weapon and under_way(play):
            amend(play, using(name))
            situation = use._replace(facts=use.facts | {using(name)}).situation(play.position)
            play.push(*(one for one in uses(situation, use.moment) if one.use.held.root.id == name))
        else:
            kept = frozenset(one for one in model.effects if not use.held.ability.offers(one))
            play.put(replace(model, effects=kept | {name}))
