"""For the web table: the marks that prove why one charge can or cannot be made.

Where a photo placed the models, it also says whether the photo's error could change that.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import copysign
from typing import Any, TypedDict

from chargeline import api
from chargeline.core.answers import Option
from chargeline.core.record import Moment
from chargeline.core.rulings import Mark, Message
from chargeline.service.caller import Caller
from chargeline.service.requests import JsonOf
from chargeline.service.tabletop import TableRequest


class Request(TableRequest):
    by: str
    target: str


class Proof(TypedDict):
    marks: Sequence[Mark]
    doubt: Message | None


def run(request: Request, caller: Caller) -> JsonOf[Proof]:
    game = request.game()
    option = _option(game, request)
    given = ((model["id"], model.get("x-error")) for model in request.scenario.get("models", ()))
    errors = {name: error for name, error in given if isinstance(error, int | float)}
    doubt = None
    if option and errors:
        verdicts = (_verdict(_option(one, request)) for one in _misplaced(game, option, errors))
        if any(verdict != _verdict(option) for verdict in verdicts):
            error = max(errors.get(option.by, 0), errors.get(option.target, 0))
            doubt = Message("page.too-close", {"inches": error or max(errors.values())})
    return request.json_of(Proof(marks=option.marks if option else (), doubt=doubt), game)


def _option(game: api.Game, request: Request) -> Option | None:
    options: Sequence[Option]
    if game.game == "warmachine":
        from chargeline.warmachine.options import options as of_table

        state: Any = game.moment.state
        with api.locating_errors(game.scenario):
            options = tuple(of_table(state, request.by, among={request.target}))
    else:
        options = game.options(request.by)
    return next((one for one in options if one.target == request.target), None)


def _verdict(option: Option | None) -> object:
    return option and (option.legal, option.reachable, bool(option.details.get("bonus-lanes")))


def _misplaced(game: api.Game, option: Option, errors: Mapping[str, float]) -> Iterator[api.Game]:
    """The table with each model moved by its error, in the ways that help or hinder the charge.

    The two ends come closer or part, or shift sideways, while the rest close on the line between
    them or draw away from it, and from the charger.
    """
    state: Any = game.moment.state
    position = state.position
    start, end = (complex(*position.model(name).at) for name in (option.by, option.target))
    along = (end - start) / abs(end - start)

    def moved(model: Any, ends: tuple[complex, complex], outward: int, radial: bool) -> Any:
        at = complex(*model.at)
        aside = along * 1j * copysign(1, ((at - start) / along).imag)
        way = outward * ((at - start) / (abs(at - start) or 1) if radial else aside)
        way = {option.by: ends[0] * along, option.target: ends[1] * along}.get(model.id, way)
        at += way * errors[model.id]
        return replace(model, at=(at.real, at.imag))

    for ends in ((1, -1), (-1, 1), (1j, 1j), (-1j, -1j)):
        for outward, radial in ((1, False), (-1, False), (1, True), (-1, True)):
            models = [
                moved(one, ends, outward, radial) for one in position.models if one.id in errors
            ]
            yield api.Game(
                game.scenario, Moment(state.with_position(position.with_models(*models)))
            )
