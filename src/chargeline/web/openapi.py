"""How each command appears in the OpenAPI document."""

from __future__ import annotations

import sys
from typing import Any

from chargeline.service import request_model

DESCRIPTION = ""


def described(command: str) -> dict[str, Any]:
    model = request_model(command)
    body = {
        "required": True,
        "content": {"application/json": {"schema": model.model_json_schema()}},
    }
    return {
        "operation_id": command,
        "summary": sys.modules[model.__module__].__doc__,
        "openapi_extra": {"requestBody": body},
    }
