"""Requests that carry a file. JSON has no bytes, so over HTTP they come as `base64`."""

from __future__ import annotations

from base64 import b64decode
from typing import TypeVar

from pydantic import Field

from chargeline.core.errors import BadScenario, Fault
from chargeline.service.requests import Request

T = TypeVar("T")


class Upload(Request):
    base64: str | None = Field(None, description="The file's bytes, in place of its text.")

    def file(self, key: str, given: T | None) -> T | bytes:
        """What the request has under `key`, or else in `base64`."""
        if self.base64 is None:
            if given is None:
                raise BadScenario(Fault("request.missing", {"key": key}))
            return given
        try:
            if given is None:
                return b64decode("".join(self.base64.split()), validate=True)
        except ValueError:
            pass
        raise BadScenario(Fault("request.bad-value", {"key": "base64"}))
