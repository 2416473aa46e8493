"""How each command appears in the OpenAPI document."""

from __future__ import annotations

import sys
from functools import cache
from typing import Any

from chargeline import boardless
from chargeline.core.rulings import Json
from chargeline.service import request_model
from chargeline.text import Voice
from chargeline.web.schemas import ANSWERS, Faults, Refused

DESCRIPTION = """\
Each command takes a JSON object and keeps nothing. Whatever it answers is status 200: read `ok`.
Ignore keys and values that you do not know. For a scenario, `check` gives its `schema`.
"""
_TURNED_AWAY = {
    400: "The body is not one JSON object.",
    403: "The host, the origin or the token is wrong.",
    413: "The body is too long.",
    415: "The content type is not `application/json`.",
    500: "Our own fault.",
}
_TYPES = {"whole": "integer", "number": "number", "text": "string", "switch": "boolean"}


def described(command: str) -> dict[str, Any]:
    """The route's arguments for FastAPI, but for its request, which `with_requests` adds."""
    answers = {code: {"model": Faults, "description": why} for code, why in _TURNED_AWAY.items()}
    return {
        "operation_id": command,
        "summary": (sys.modules[request_model(command).__module__].__doc__ or "").splitlines()[0],
        "response_model": ANSWERS[command] | Refused | Faults,
        "responses": answers,
    }


def with_requests(document: Json) -> Json:
    """The service checks requests itself, in the player's language, so FastAPI never sees them."""
    for command in ANSWERS:
        content = {"application/json": {"schema": _request(command)}}
        operation = document["paths"][f"/api/{command}"]["post"]
        operation["requestBody"] = {"required": True, "content": content}
    return document


@cache
def _request(command: str) -> Json:
    schema = {**request_model(command).model_json_schema(), "title": f"{command} request"}
    if command != "quick":
        return schema
    return {"oneOf": [_quick_request(game, schema) for game in boardless.GAMES]}


def _quick_request(game: str, shared: Json) -> Json:
    properties = {**shared["properties"], "game": {"const": game}}
    for field in boardless.form_of(game).FIELDS:
        one: Json = {"type": _TYPES.get(field.kind, ["string", "object"])}
        if field.choices:
            one["enum"] = list(field.choices)
        properties[field.name] = {
            **({"type": "array", "items": one} if field.repeated else one),
            "description": Voice().say(f"{game}.quick-help.{field.name}"),
        }
    title = f"quick {game} request"
    return {**shared, "title": title, "properties": properties, "additionalProperties": False}
