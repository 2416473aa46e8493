"""For the web table: `options` for one charger, while some piece is being dragged."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any, TypedDict

from pydantic import BaseModel, ConfigDict, Field

from chargeline import api
from chargeline.core.answers import Option
from chargeline.core.data import plain
from chargeline.core.errors import BadScenario
from chargeline.core.record import Moment
from chargeline.core.rulings import Message
from chargeline.service.caller import Caller
from chargeline.service.requests import JsonOf
from chargeline.service.tabletop import TableRequest, started

# While a model is dragged, so many of the enemies beyond its range are listed.
_BEYOND = 2

Inches = Annotated[float, Field(gt=-1e6, lt=1e6)]


class Held(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    id: str
    at: Annotated[list[Inches], Field(min_length=2, max_length=2)] | list[str]


class Request(TableRequest):
    by: str
    held: Held | None = Field(None, description="A piece that is somewhere else for now.")
    target: str | None = Field(None, description="Listed however far it is.")


class Lanes(TypedDict):
    """One charger's options.

    Where the held piece cannot stand there are no options, and `overlaps` lists the ids.

    `notes` say who is left out.
    """

    options: list[Option]
    overlaps: list[list[str]]
    notes: tuple[Message, ...]


def run(request: Request, caller: Caller) -> JsonOf[Lanes]:
    if request.held is None:
        game = request.game()
        return _result(game.options(request.by), game, request)
    found = _slid(request, request.held) or _read_again(request, request.held)
    if isinstance(found, list):
        return request.json_of(Lanes(options=[], overlaps=found, notes=()))
    options = _nearby(found, request) if found.game == "warmachine" else found.options(request.by)
    return _result(options, found, request)


def _nearby(game: api.Game, request: Request) -> Iterable[Option]:
    """Sight to every far enemy would slow a drag, so only the nearest few are ruled on."""
    from chargeline.warmachine.lanes import Approach
    from chargeline.warmachine.moving.move_area import charge_area
    from chargeline.warmachine.options import options
    from chargeline.warmachine.table.geometry import EPS
    from chargeline.warmachine.table.measuring import enemies

    state: Any = game.moment.state
    position = state.settled
    try:
        charger = position.model(request.by)
        area = charge_area(position, charger)
        needs = {
            enemy.id: Approach(position, charger, enemy, area).needs
            for enemy in enemies(position, charger)
        }
        in_range = sum(inches < area.allowance + EPS for inches in needs.values())
        nearest = sorted(needs, key=needs.__getitem__)[: in_range + _BEYOND]
        return options(state, request.by, among={*nearest, request.target or ""})
    except BadScenario:
        # The full answer names what is missing, if it turns out to need it.
        return game.options(request.by)


def _result(options: Iterable[Option], game: api.Game, request: Request) -> JsonOf[Lanes]:
    translator = game.translator(request.lang)
    result = request.json_of(Lanes(options=[], overlaps=[], notes=game.scenario.search_notes), game)
    # Only `why` is put into words, which spares a walk through every point of every lane.
    result["options"] = [{**one, "why": translator.with_text(one["why"])} for one in plain(options)]
    return result


def _slid(request: Request, held: Held) -> api.Game | list[list[str]] | None:
    """Moving one model on a table already read is several times quicker than reading it."""
    inches = [value for value in held.at if not isinstance(value, str)]
    if request.scenario.get("game") != "warmachine" or not inches:
        return None
    from chargeline.warmachine.table.measuring import overlap

    try:
        game = request.game()
    except BadScenario:
        return None
    state: Any = game.moment.state
    model = replace(state.position.model(held.id), at=tuple(inches))
    if found := overlap(state.position, model):
        return [[model.id, found.other] if found.other else [model.id]]
    moved = state.with_position(state.position.with_models(model))
    return api.Game(game.scenario, Moment(moved))


def _read_again(request: Request, held: Held) -> api.Game | list[list[str]]:
    def moved(piece: Any) -> Any:
        is_held = isinstance(piece, dict) and piece.get("id") == held.id
        return {**piece, "at": held.at} if is_held else piece

    position = {
        key: [moved(piece) for piece in value] if isinstance(value, list) else value
        for key, value in request.scenario.items()
    }
    try:
        return started(position).play(*request.steps)
    except BadScenario as error:
        if not all(fault.data.get("ids") for fault in error.faults):
            raise
        return [list(fault.data["ids"]) for fault in error.faults]
