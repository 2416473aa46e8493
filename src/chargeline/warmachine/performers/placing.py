"""The effects that place a model: near where it stands, near another, or back into play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import dist

from chargeline.core.errors import Refusal
from chargeline.core.rulings import Mark
from chargeline.core.steps import number, spell
from chargeline.warmachine import marks
from chargeline.warmachine.abilities import events
from chargeline.warmachine.abilities.conditions import Keyword
from chargeline.warmachine.activations import hazards
from chargeline.warmachine.activations.advancing import read_points
from chargeline.warmachine.activations.placement import Reactions
from chargeline.warmachine.activations.power_attacks import immovable
from chargeline.warmachine.attack.triggers import (
    Need,
    Performer,
    Use,
    Words,
    fire,
    performs,
    picked,
)
from chargeline.warmachine.performers.moves import headings
from chargeline.warmachine.play import damage_boxes
from chargeline.warmachine.play.spots import set_down
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Model, Point
from chargeline.warmachine.table.geometry import EPS, along
from chargeline.warmachine.table.measuring import overlap

# Room for a point that is rounded to be typed.
_MARGIN = 0.002


@performs(events.Place)
class _Place(Performer[events.Place]):
    """Places a model at `X Y`, near where it stands."""

    ASKS = True

    def options(self, play: Play, use: Use, effect: events.Place) -> Iterator[Words]:
        if (model := _placed(play, use, effect.to)) is None:
            return
        first, found = headings(play, use, model), False
        for i, heading in enumerate((*first, *range(0, 360, 30))):
            if found and i >= len(first):
                return
            gaps = (share * effect.inches - 0.001 for share in (1, 0.75, 0.5, 0.25))
            if words := _first_free(play, model, (along(model.at, heading, gap) for gap in gaps)):
                found = True
                yield words

    def needs(self, play: Play, use: Use, effect: events.Place) -> Need | None:
        return "point", effect.inches

    def perform(self, play: Play, use: Use, effect: events.Place, words: Words) -> None:
        model, at = _placed(play, use, effect.to), _point(use, words)
        if model is None:
            raise _no_way(use)
        zone = marks.zone(model, effect.inches)
        # To be completely within a distance of its own base, its centre moves no further.
        if dist(model.at, at) > effect.inches + EPS:
            proof = marks.joined(zone, [marks.base(model, at, "barred")])
            data = {"model": model.id, "from": model.at, "to": at, "inches": dist(model.at, at)}
            code = "warmachine.advance.placed-too-far"
            raise refuse(use.rule, code, proof, **data, limit=effect.inches)
        _place(play, use, model, at, zone)


@performs(events.PlaceNear)
class _PlaceNear(Performer[events.PlaceNear]):
    """Places a model at `X Y`, near another."""

    ASKS = True

    def options(self, play: Play, use: Use, effect: events.PlaceNear) -> Iterator[Words]:
        model, anchor = _placed(play, use, effect.to), _anchor(play, use, effect.near)
        if model and model.id != anchor.id:
            yield from filter(None, [_first_free(play, model, _spots(anchor, model, effect))])

    def needs(self, play: Play, use: Use, effect: events.PlaceNear) -> Need | None:
        anchor = _anchor(play, use, effect.near)
        return "point", dist(play.model(use.model).at, anchor.at) + anchor.radius + effect.inches

    def perform(self, play: Play, use: Use, effect: events.PlaceNear, words: Words) -> None:
        model, anchor = _placed(play, use, effect.to), _anchor(play, use, effect.near)
        if model is None:
            raise _no_way(use)
        at = _point(use, words)
        _hold_within(use, anchor, replace(model, at=at), effect)
        _place(play, use, model, at, marks.zone(anchor, effect.inches))


@performs(events.Return)
class _Return(Performer[events.Return]):
    """Puts a destroyed model back into play: `ID X Y`."""

    ASKS = True

    def options(self, play: Play, use: Use, effect: events.Return) -> Iterator[Words]:
        anchor = _anchor(play, use, effect.to)
        for model in _fallen(play, use, effect):
            back = replace(model, destroyed=False)
            if words := _first_free(play, back, _spots(anchor, model, effect)):
                yield model.id, *words

    def perform(self, play: Play, use: Use, effect: events.Return, words: Words) -> None:
        [name] = picked(use, [(one.id,) for one in _fallen(play, use, effect)], words[:1])
        if len(words) != 3:
            raise use.malformed(words, "ID X Y")
        anchor, model = _anchor(play, use, effect.to), play.model(name)
        at = number(words[1]), number(words[2])
        _hold_within(use, anchor, replace(model, at=at), effect)
        whole = sum(map(len, model.grid or ())) + (model.max_boxes or 1)
        fresh = replace(model, at=at, destroyed=False, effects=frozenset(), tokens=0)
        status = frozenset(
            ["forfeit-action"] * (not effect.acts) + ["forfeit-movement"] * (not effect.moves)
        )
        set_down(
            play, damage_boxes.healed(replace(fresh, status=status), whole if effect.keyword else 1)
        )
        play.say(use.rule, "warmachine.ability.returns", model=name, ability=use.ability)


def _placed(play: Play, use: Use, to: str) -> Model | None:
    """The model that an effect would place, if it can be placed."""
    model = next(iter(use.whom(play.position, to.removesuffix("-unit"))), None)
    return None if model is None or immovable(play.position, model, "placed") else model


def _no_way(use: Use) -> Refusal:
    return refuse(use.rule, "warmachine.ability.no-way", model=use.model, ability=use.ability)


def _point(use: Use, words: Words) -> Point:
    if len(words) != 2:
        raise use.malformed(words, "X Y")
    return read_points(words)[0]


def _first_free(play: Play, model: Model, spots: Iterable[Point]) -> Words:
    """The first of these spots where the model fits, as it is typed."""
    for x, y in spots:
        there = replace(model, at=(round(x, 3), round(y, 3)))
        if not overlap(play.position, there, play.unplaced, slack=0):
            return tuple(map(spell, there.at))
    return ()


def _place(play: Play, use: Use, model: Model, at: Point, zone: Sequence[Mark]) -> None:
    data = {"model": model.id, "from": model.at, "to": at, "inches": dist(model.at, at)}
    proof = marks.joined(zone, marks.moved(model, (model.at, at)))
    play.say(use.rule, "warmachine.advance.placed", proof, **data)
    set_down(play, placed := replace(model, at=at))
    play.push(*hazards.on_landing(play.position, placed, model.at), Reactions(model.id))
    fire(play, "is-moved", placed)


def _hold_within(
    use: Use, anchor: Model, model: Model, effect: events.Return | events.PlaceNear
) -> None:
    """Refuse a model that would stand too far from the `anchor`."""
    if dist(anchor.at, model.at) > _furthest(anchor, model, effect) + _MARGIN + EPS:
        zone, base = marks.zone(anchor, effect.inches), marks.base(model, model.at, "barred")
        code = f"warmachine.ability.returns-{'apart' if effect.partly else 'too-far'}"
        data = {"model": model.id, "ability": use.ability, "other": anchor.id}
        raise refuse(use.rule, code, marks.joined(zone, [base]), **data, limit=effect.inches)


def _anchor(play: Play, use: Use, whom: str) -> Model:
    """The model that another is placed near. It may have just been destroyed."""
    name = {"self": use.holder, "source": use.model}.get(whom, use.other)
    return play.model(name or use.holder)


def _fallen(play: Play, use: Use, effect: events.Return) -> Iterator[Model]:
    situation, unit = use.situation(play.position), _anchor(play, use, effect.to).unit
    for model in play.position.models:
        if model.destroyed and model.side == situation.model.side:
            if effect.keyword:
                yield from [model] * Keyword(effect.keyword).holds(situation, model)
            elif unit and model.unit == unit:
                yield model


def _furthest(anchor: Model, model: Model, effect: events.Return | events.PlaceNear) -> float:
    """How far apart their centres may be. A smaller base may stand anywhere on a larger one's."""
    return abs(anchor.radius + effect.inches + (model.radius if effect.partly else -model.radius))


def _spots(
    anchor: Model, model: Model, effect: events.Return | events.PlaceNear
) -> Iterator[Point]:
    furthest = _furthest(anchor, model, effect)
    yield anchor.at
    for gap in (min(furthest, anchor.radius + model.radius + _MARGIN), furthest):
        yield from (along(anchor.at, heading, gap) for heading in range(0, 360, 30))
