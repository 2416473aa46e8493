"""The OpenAPI document. The service checks requests itself, so FastAPI cannot write it."""

from __future__ import annotations

from functools import cache

import chargeline
from chargeline.core.data import Json
from chargeline.service.dispatch import COMMANDS, Faults, Refused, command_module
from chargeline.web.schema import Schemas

_DESCRIPTION = """\
Each command takes a JSON object and keeps nothing. Whatever it answers is status 200: read `ok`.
Ignore keys and values that you do not know. For a scenario, `check` gives its `schema`.
"""
_TURNED_AWAY = {
    "400": "The body is not one JSON object.",
    "403": "The host, the origin or the token is wrong.",
    "413": "The body is too long.",
    "415": "The content type is not `application/json`.",
    "500": "Our own fault.",
}


@cache
def document() -> Json:
    schemas = Schemas("#/components/schemas/")
    info = {"title": "chargeline", "version": chargeline.__version__, "description": _DESCRIPTION}
    paths = {f"/api/{command}": {"post": _operation(command, schemas)} for command in COMMANDS}
    return {
        "openapi": "3.1.0",
        "info": info,
        "paths": paths,
        "components": {"schemas": schemas.named},
    }


def _operation(command: str, schemas: Schemas) -> Json:
    faults = schemas.of(Faults)
    answer = {"anyOf": [schemas.answer(command), schemas.of(Refused), faults]}
    responses = {"200": {"description": "The answer.", **_json(answer)}}
    responses |= {code: {"description": why, **_json(faults)} for code, why in _TURNED_AWAY.items()}
    return {
        "operationId": command,
        "summary": command_module(command).__doc__.splitlines()[0],
        "requestBody": {"required": True, **_json(schemas.request(command))},
        "responses": responses,
    }


def _json(schema: Json) -> Json:
    return {"content": {"application/json": {"schema": schema}}}
