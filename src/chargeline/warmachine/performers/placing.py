"""The effects that put something on the table: a model that was destroyed, or a cloud."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import dist

from chargeline.core.steps import Step, number, spell
from chargeline.warmachine import marks
from chargeline.warmachine.abilities import events
from chargeline.warmachine.abilities.conditions import Keyword
from chargeline.warmachine.abilities.lasting import cloud_of
from chargeline.warmachine.attack.triggers import Performer, Use, Words, performs, picked
from chargeline.warmachine.play import damage_boxes
from chargeline.warmachine.play.spots import set_down
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Circle, Model, Point, Terrain
from chargeline.warmachine.table.geometry import EPS, along
from chargeline.warmachine.table.measuring import overlap

_CLOUD_RADIUS = 1.5
# Room for a point that is rounded to be typed.
_MARGIN = 0.002


@performs(events.Return)
class _Return(Performer[events.Return]):
    """Its words are `ID X Y`."""

    ASKS = True

    def options(self, play: Play, use: Use, effect: events.Return) -> Iterator[Words]:
        anchor = _anchor(play, use, effect)
        for model in _fallen(play, use, effect):
            for x, y in _spots(anchor, model, effect):
                back = replace(model, at=(round(x, 3), round(y, 3)), destroyed=False)
                if not overlap(play.position, back, play.unplaced, slack=0):
                    yield model.id, *map(spell, back.at)
                    break

    def perform(self, play: Play, use: Use, effect: events.Return, words: Words) -> None:
        [name] = picked(use, [(one.id,) for one in _fallen(play, use, effect)], words[:1])
        if len(words) != 3:
            step = Step("use", (use.model, use.ability, *words))
            raise step.malformed(f"use {use.model} {use.ability} ID X Y")
        anchor, model = _anchor(play, use, effect), play.model(name)
        at = number(words[1]), number(words[2])
        data = {"model": name, "ability": use.ability, "other": anchor.id}
        if dist(anchor.at, at) > _furthest(anchor, model, effect) + _MARGIN + EPS:
            proof = marks.joined(
                marks.zone(anchor, effect.inches), [marks.base(model, at, "barred")]
            )
            code = f"warmachine.ability.returns-{'apart' if effect.partly else 'too-far'}"
            raise refuse(use.rule, code, proof, **data, limit=effect.inches)
        whole = sum(map(len, model.grid or ())) + (model.max_boxes or 1)
        fresh = replace(model, at=at, destroyed=False, effects=frozenset(), tokens=0)
        status = frozenset(
            ["forfeit-action"] * (not effect.acts) + ["forfeit-movement"] * (not effect.moves)
        )
        set_down(
            play, damage_boxes.healed(replace(fresh, status=status), whole if effect.keyword else 1)
        )
        play.say(use.rule, "warmachine.ability.returns", **data)


def _anchor(play: Play, use: Use, effect: events.Return) -> Model:
    """It may have just been destroyed."""
    return play.model(use.holder if effect.to == "self" else use.other or use.holder)


def _fallen(play: Play, use: Use, effect: events.Return) -> Iterator[Model]:
    situation, unit = use.situation(play.position), _anchor(play, use, effect).unit
    for model in play.position.models:
        if model.destroyed and model.side == situation.model.side:
            if effect.keyword:
                yield from [model] * Keyword(effect.keyword).holds(situation, model)
            elif unit and model.unit == unit:
                yield model


def _furthest(anchor: Model, model: Model, effect: events.Return) -> float:
    """How far apart their centres may be. A smaller base may stand anywhere on a larger one's."""
    return abs(anchor.radius + effect.inches + (model.radius if effect.partly else -model.radius))


def _spots(anchor: Model, model: Model, effect: events.Return) -> Iterator[Point]:
    furthest = _furthest(anchor, model, effect)
    yield anchor.at
    for gap in (min(furthest, anchor.radius + model.radius + _MARGIN), furthest):
        yield from (along(anchor.at, heading, gap) for heading in range(0, 360, 30))


@performs(events.Cloud)
class _Cloud(Performer[events.Cloud]):
    """A model has one cloud at a time."""

    def perform(self, play: Play, use: Use, effect: events.Cloud, words: Words) -> None:
        name = cloud_of(play.model(use.holder))
        for model in use.whom(play.position, effect.to):
            others = (one for one in play.position.terrain if one.id != name)
            cloud = Terrain(name, "cloud", Circle(model.at, _CLOUD_RADIUS))
            play.position = replace(play.position, terrain=(*others, cloud))
            play.say(use.rule, "warmachine.ability.cloud", model=model.id, ability=use.ability)
