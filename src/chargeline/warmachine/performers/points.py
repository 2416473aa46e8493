"""The effects that give or take focus, fury and tokens."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from chargeline.warmachine.abilities import events
from chargeline.warmachine.abilities.in_force import held_by
from chargeline.warmachine.abilities.queries import cannot
from chargeline.warmachine.attack.triggers import (
    Performer,
    Use,
    Words,
    performs,
    picked,
)
from chargeline.warmachine.play.points import MOST_FOCUS
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position


@performs(events.Points)
class _Points(Performer[events.Points]):
    def options(self, play: Play, use: Use, effect: events.Points) -> Iterable[Words]:
        is_all = len(use.held.clause.effects) == 1
        return [] if is_all and not any(self._changes(play.position, use, effect)) else [()]

    def perform(self, play: Play, use: Use, effect: events.Points, words: Words) -> None:
        for name, kind, now in list(self._changes(play.position, use, effect)):
            _set_points(play, use, name, kind, now)

    def _changes(
        self, position: Position, use: Use, effect: events.Points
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


@performs(events.AdjustFury)
class _AdjustFury(Performer[events.AdjustFury]):
    """Changes a model's fury, as the word `add` or `remove` says."""

    ASKS = True

    def options(self, play: Play, use: Use, effect: events.AdjustFury) -> Iterator[Words]:
        for model in use.whom(play.position, "target"):
            yield from [("add",)] * (model.fury < model.max_fury) + [("remove",)] * bool(model.fury)

    def perform(self, play: Play, use: Use, effect: events.AdjustFury, words: Words) -> None:
        [way] = picked(use, self.options(play, use, effect), words)
        [model] = use.whom(play.position, "target")
        more, less = min(model.max_fury, model.fury + effect.points), model.fury - effect.points
        _set_points(play, use, model.id, "fury", more if way == "add" else max(0, less))


def _room(position: Position, model: Model, kind: str, effect: events.Points) -> int:
    most = effect.most
    if kind == "fury" and not effect.past_most:
        most = min(most, model.max_fury or most)
    elif kind == "focus" and effect.focus and cannot(position, model, "gain-focus"):
        most = 0
    elif kind == "focus" and model.type == "warjack":
        most = min(most, MOST_FOCUS)
    elif kind == "focus" and effect.capped:
        most = min(most, model.max_focus or most)
    elif kind == "tokens":
        claiming = (held.clause for held in held_by(position, model) if held.clause.claims)
        limits = (one for clause in claiming for one in clause.effects)
        most = min([most, *(one.most for one in limits if isinstance(one, events.Points))])
    return max(0, most - int(getattr(model, kind)))


def _set_points(play: Play, use: Use, name: str, kind: str, now: int) -> None:
    change: dict[str, Any] = {kind: now}
    play.put(replace(play.model(name), **change))
    data = {"model": name, "ability": use.ability, "kind": kind, "now": now}
    play.say(use.rule, "warmachine.ability.points", **data)
