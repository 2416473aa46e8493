"""The position and its charges, to scale: all of it, one charge, or one step of the record."""

from typing import TYPE_CHECKING, Annotated, TypedDict

from pydantic import Field

from chargeline.api import Game, ReplayError
from chargeline.core.answers import Option
from chargeline.core.errors import BadScenario, Fault, Refusal
from chargeline.core.names import fold, unknown
from chargeline.service.caller import Caller
from chargeline.service.dispatch import failure
from chargeline.service.requests import Flag, JsonOf, PictureRequest, ScenarioRequest
from chargeline.text.summaries import cited

if TYPE_CHECKING:
    from chargeline.drawing import Subject


class Request(ScenarioRequest, PictureRequest):
    IS_SLOW = True

    by: Annotated[str | None, Flag("ID")] = None
    target: Annotated[str | None, Flag("ID")] = None
    step: Annotated[int | None, Flag("N")] = Field(None, ge=0)
    svg: bool = Field(True, description="Whether the answer has `svg`.")


class Drawing(TypedDict):
    text: str


def run(request: Request, caller: Caller) -> JsonOf[Drawing]:
    game, refusal = request.replay(caller)
    played = game.moment.length
    if request.step is not None and request.step <= played:
        game, refusal = game.undo(played - request.step), None
    elif request.step is not None and not refusal:
        raise BadScenario(Fault("drawing.no-step", {"step": request.step, "steps": played}))
    subject, text = _subject(request, game, refusal, caller)
    answer = request.json_of(Drawing(text=text))
    answer.update(request.pictures(game, subject))
    if refusal:
        answer.update(failure(refusal, request.lang))
    return answer


def _subject(
    request: Request, game: Game, refusal: ReplayError | None, caller: Caller
) -> tuple["Subject | None", str]:
    """What the picture shows, and the same in words."""
    translator = game.translator(request.lang)
    if refusal:
        return refusal if isinstance(refusal, Refusal) else None, ""
    if request.target and not request.by:
        raise BadScenario(Fault("request.missing", {"key": "by"}))
    if request.by:
        options = game.options(request.by, progress=caller.progress)
        shown = _against(options, request.target, game) if request.target else options
        return shown, game.explain(shown, request.lang)
    if request.step and (rulings := game.moment.rulings):
        return rulings, translator.sentences(cited(ruling, translator) for ruling in rulings)
    return None, game.explain(game.resolution(), request.lang)


def _against(options: tuple[Option, ...], target: str, game: Game) -> Option:
    for option in options:
        if fold(option.target) == fold(target):
            return option
    if fold(target) in map(fold, game.pieces):
        raise BadScenario(Fault("drawing.not-an-enemy", {"target": target}))
    raise unknown(target, game.pieces)
