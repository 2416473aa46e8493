"""The effect that puts a template on the table (W13.7)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from math import dist

from chargeline.core.errors import Refusal, need
from chargeline.core.steps import number, spell
from chargeline.warmachine import marks
from chargeline.warmachine.abilities import events
from chargeline.warmachine.abilities.lasting import without_templates
from chargeline.warmachine.attack.triggers import Need, Performer, Use, Words, performs
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Circle, Model, Point, Polygon, Terrain
from chargeline.warmachine.sight import sees
from chargeline.warmachine.table.geometry import EPS, along, heading_to, meet, rectangle
from chargeline.warmachine.table.measuring import SOLID, distance, enemies, in_play, is_in

_WALL = (4, 0.75)
_OFFERED_HEADINGS = (0, 45, -45, 90, -90, 180)


@performs(events.Template, events.Cloud)
class _Template(Performer[events.Template]):
    """Puts a template on a model, or else at `X Y` and, for a wall, any angle."""

    ASKS = True

    def options(self, play: Play, use: Use, effect: events.Template) -> Iterator[Words]:
        if effect.within is None:
            yield from [()] * (effect.on == "self" or use.other is not None)
            return
        # One place is offered: as far toward the nearest enemy as it fits.
        maker, reach = play.model(use.holder), _reach(play, use, effect)
        foe = min(enemies(play.position, maker), key=lambda one: distance(maker, one), default=None)
        ahead = heading_to(maker.at, foe.at) if foe else 0
        half = dist((0, 0), _WALL) / 2 if effect.wall else effect.across / 2
        for turn in _OFFERED_HEADINGS:
            for share in (1, 0.75, 0.5):
                x, y = along(maker.at, ahead + turn, share * (maker.radius + reach - half) - 0.002)
                at = round(x, 3), round(y, 3)
                if not _refusal(play, use, effect, at, _square_to(maker, at)):
                    yield spell(at[0]), spell(at[1])
                    return

    def needs(self, play: Play, use: Use, effect: events.Template) -> Need | None:
        return None if effect.within is None else ("point", _reach(play, use, effect))

    def perform(self, play: Play, use: Use, effect: events.Template, words: Words) -> None:
        maker, angle = play.model(use.holder), 0.0
        if effect.within is None:
            if words:
                raise use.malformed(words, "")
            at = play.model(maker.id if effect.on == "self" else use.other or maker.id).at
        else:
            if len(words) not in (2, 2 + effect.wall):
                raise use.malformed(words, "X Y [ANGLE]" if effect.wall else "X Y")
            at = number(words[0]), number(words[1])
            angle = number(words[2]) if words[2:] else _square_to(maker, at)
            if refused := _refusal(play, use, effect, at, angle):
                raise refused
        if use.held.ability.lasts == "upkeep":
            made = maker.id, use.ability
            play.position = without_templates(play.position, lambda t: (t.by, t.ability) == made)
        template = _template(play, use, effect, at, angle)
        play.position = replace(play.position, terrain=(*play.position.terrain, template))
        data = {"model": maker.id, "ability": use.ability, "thing": template.id, "at": at}
        shown = marks.pieces([template.id], "allowed")
        play.say("W13.7", "warmachine.ability.template", shown, **data)


def _square_to(maker: Model, at: Point) -> float:
    """The angle of a wall that lies across the line from its maker."""
    return (heading_to(maker.at, at) + 90) % 180


def _reach(play: Play, use: Use, effect: events.Template) -> float:
    maker = play.model(use.holder)
    if effect.within == "ctrl":
        return need(maker.ctrl, maker.id, "ctrl")
    if effect.within == "range":
        guns = (gun.range for gun in maker.guns if gun.id == use.held.weapon)
        return need(next(guns, None), maker.id, "range")
    return effect.within or 0


def _template(play: Play, use: Use, effect: events.Template, at: Point, angle: float) -> Terrain:
    taken = {one.id for one in play.position.terrain} | {one.id for one in play.position.models}
    names = (f"{use.holder}-{use.ability}" + f"-{n}" * (n > 1) for n in count(1))
    shape = rectangle(at, _WALL, angle) if effect.wall else Circle(at, effect.across / 2)
    name = next(one for one in names if one not in taken)
    return Terrain(name, effect.kind, shape, by=use.holder, ability=use.ability)


def _refusal(
    play: Play, use: Use, effect: events.Template, at: Point, angle: float
) -> Refusal | None:
    position, maker, reach = play.position, play.model(use.holder), _reach(play, use, effect)
    template = _template(play, use, effect, at, angle)
    data, zone = {"model": maker.id, "ability": use.ability}, marks.zone(maker, reach)
    if isinstance(shape := template.shape, Polygon):
        furthest = max(dist(maker.at, corner) for corner in shape.points)
    else:
        furthest = dist(maker.at, at) + shape.radius
    if furthest > maker.radius + reach + EPS:
        return refuse(use.rule, "warmachine.ability.template-too-far", zone, **data, limit=reach)
    if effect.clear or effect.kind in SOLID:
        under = [one.id for one in in_play(position) if is_in(one, template)]
        under += [
            one.id for one in position.terrain if one.kind in SOLID and meet(one.shape, shape)
        ]
        if under:
            return refuse(use.rule, "warmachine.ability.template-on", **data, others=under)
    if effect.in_sight:
        ignored = {one.id for one in position.models}
        points = shape.points if isinstance(shape, Polygon) else (at,)
        if not all(
            sees(position, maker, Model(template.id, "", p), ignore=ignored) for p in points
        ):
            return refuse(use.rule, "warmachine.ability.template-unseen", **data)
    return None
