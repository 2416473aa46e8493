"""What the web table's own commands share. It asks about one position many times a second."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, TypedDict

from pydantic import Field

from chargeline import api, files
from chargeline.core.data import Json
from chargeline.core.errors import InputError, Refusal
from chargeline.core.limits import within_limit
from chargeline.core.machine import ANYONE, Offer
from chargeline.core.record import Moment
from chargeline.core.resolution import describe
from chargeline.core.rulings import Message
from chargeline.core.steps import Step
from chargeline.service.requests import Request

_OWN_WORD = ("set", "damage", "remove", "push", "shift")
# Inches on a table, or the labels of hexes on a map.
Place = tuple[float, float] | tuple[str, ...]


class TableRequest(Request):
    scenario: dict[str, Any] = Field(description="The starting position, with no `play`.")
    steps: list[str] = Field([], description="The record.")

    def replayed(self) -> tuple[api.Game, Refusal | InputError | None]:
        """The record as far as it goes, and what stopped it."""
        within_limit("steps", len(self.steps))
        return _table(json.dumps(self.scenario)).replay(self.steps)

    def game(self) -> api.Game:
        game, error = self.replayed()
        if error:
            raise error
        return game


@dataclass(slots=True)
class _Table:
    """Keeps the last record that was asked about, since the next differs only near its end."""

    last: api.Game

    def replay(self, steps: Sequence[str]) -> tuple[api.Game, Refusal | InputError | None]:
        last = self.last
        record = last.record
        pairs = enumerate(zip(record, steps, strict=False))
        shared = next((i for i, (a, b) in pairs if a != b), min(len(record), len(steps)))
        game, error = play_until_error(last.undo(len(record) - shared), steps[shared:])
        if shared < len(steps):
            self.last = game
        return game, error


@lru_cache(maxsize=4)
def _table(scenario: str) -> _Table:
    return _Table(started(json.loads(scenario)))


def started(position: Json) -> api.Game:
    with api.locating_errors():
        scenario = files.read_scenario({**position, "play": []})
    return api.replay(scenario)[0]


def play_until_error(
    game: api.Game, steps: Iterable[str]
) -> tuple[api.Game, Refusal | InputError | None]:
    """Play steps until one is refused, or names a piece that the position lacks."""
    for step in steps:
        try:
            game = game.play(step)
        except (Refusal, InputError) as error:
            return game, error
    return game, None


def offer_of(moment: Moment, step: str) -> Offer:
    """Describe a step that the referee accepted at this moment."""
    state, read = moment.state, Step.read(step)
    if read.verb in _OWN_WORD:
        # Its ruling says what it changed.
        return Offer(step, read.verb, ANYONE, Message("page.own-word"))
    # A roll, and a `pass` that names its window, decline every window before theirs.
    while read.verb in ("pass", "roll") and state.awaiting and state.awaiting.optional:
        if read.verb == "pass" and (not read.words or state.answers_to(read.words[0])):
            break
        state = state.decline().state
    return describe(state, step)


class Trail(TypedDict):
    """The places that a piece has been in, in order."""

    piece: str
    places: list[Place]


def trails(moments: Sequence[Moment]) -> list[Trail]:
    """How each piece moved through these moments, which follow one another."""
    found: dict[str, list[Place]] = {}
    for before, after in pairwise(moments):
        was = _places(before.state.position)
        for piece, place in _places(after.state.position).items():
            if place and was.get(piece) not in (place, None, ()):
                way = [*_corners(before, after.entry or "", piece, place), place]
                found.setdefault(piece, [was[piece]]).extend(way)
    return [Trail(piece=piece, places=places) for piece, places in found.items()]


def _corners(moment: Moment, step: str, piece: str, end: Place) -> Iterator[Place]:
    """The places that one step takes a piece through. A charge may carry it beyond the last."""
    offer = offer_of(moment, step)
    if piece in offer.by:
        yield from offer.points[:-1]
        yield from ((label,) for label in offer.hexes[:-1])
        yield from ((label,) for label in offer.hexes[-1:] if label not in end)


def _places(position: Any) -> Mapping[str, Place]:
    if hasattr(position, "models"):
        return {model.id: model.at for model in position.models}
    write = position.map.labels.write
    return {unit.id: tuple(map(write, unit.at)) for unit in position.units}


class Preview(TypedDict):
    """Steps in words, and where they would take the pieces if nobody answered."""

    labels: list[Message]
    trails: list[Trail]


def preview(
    game: api.Game, steps: Iterable[str]
) -> tuple[Preview, api.Game, Refusal | InputError | None]:
    """Play the steps as far as they go, declining every window."""
    start, labels, error = game.moment, [], None
    for step in steps:
        after, error = play_until_error(game, [step])
        if error:
            break
        labels.append(offer_of(game.moment, step).label)
        game = after
    moved = trails([start, *game.moment.history(start.length)])
    return Preview(labels=labels, trails=moved), game, error
