"""The odds from statistics alone. Its other keys are the flags of `chargeline quick GAME`."""

from pydantic import ConfigDict, Field

from chargeline.api import locating_errors
from chargeline.calculator import Quick, form_of
from chargeline.calculator.fields import read_flags
from chargeline.core.data import Json
from chargeline.games import GAMES
from chargeline.service.caller import Caller
from chargeline.service.requests import BudgetedRequest, Flag, JsonOf, PictureRequest
from chargeline.text import Translator
from chargeline.text.summaries import summary

_METAVARS = {
    "whole": "N",
    "number": "N",
    "text": "TEXT",
    "switch": "",
    "profiles": "FILE",
    "group": "FIELDS",
}
_TYPES = {"whole": "integer", "number": "number", "text": "string", "switch": "boolean"}


class Request(BudgetedRequest, PictureRequest):
    model_config = ConfigDict(extra="allow")

    game: str = Field(description="`warmachine` or `bataille`.")

    @classmethod
    def flags(cls, command: str, variant: str = "") -> dict[str, Flag]:
        own = {
            field.name: Flag(
                "N,..." if field.repeated and field.kind == "whole" else _METAVARS[field.kind],
                repeated=field.repeated,
                choices=field.choices,
                help_code=f"{variant}.quick-help.{field.name}",
            )
            for field in (form_of(variant).FIELDS if variant else ())
        }
        return own | super().flags(command, variant)

    @classmethod
    def json_schema(cls, command: str) -> Json:
        shared = super().json_schema(command)
        return {"oneOf": [_with_fields(shared, game) for game in GAMES]}


def run(request: Request, caller: Caller) -> JsonOf[Quick]:
    with locating_errors():
        form = form_of(request.game)
        flags = read_flags(form.FIELDS, request.model_extra or {})
        quick: Quick = form.ask(flags, **request.search(caller))
    result = request.json_of(quick, quick.game)
    translator = quick.game.translator(request.lang)
    text = translator.sentences(
        [summary(quick.odds, translator), *map(translator.explain, quick.advice)]
    )
    result.update(request.pictures(quick.game, quick.odds), text=text)
    return result


def _with_fields(shared: Json, game: str) -> Json:
    properties = {**shared["properties"], "game": {"const": game}}
    for field in form_of(game).FIELDS:
        one: Json = {"type": _TYPES.get(field.kind, ["string", "object"])}
        if field.choices:
            one["enum"] = list(field.choices)
        if field.inline:
            one = {"anyOf": [one, {"type": "object"}]}
        properties[field.name] = {
            **({"type": "array", "items": one} if field.repeated else one),
            "description": Translator().say(f"{game}.quick-help.{field.name}"),
        }
    return {**shared, "properties": properties, "additionalProperties": False}
