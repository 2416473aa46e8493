"""Requests and answers as JSON text, for the server and the offline site."""

from __future__ import annotations

import json
import logging
from typing import Any

from chargeline.core.data import Json, json_text
from chargeline.core.errors import BadScenario, Fault
from chargeline.service.caller import Caller
from chargeline.service.dispatch import answer, failure
from chargeline.text import ENGLISH, language_of

_log = logging.getLogger("chargeline")


def exchange(command: str, body: bytes | str, caller: Caller) -> tuple[int, bytes]:
    """An HTTP status and its JSON. Whatever a command answers, a refusal too, is 200."""
    try:
        request = json.loads(body, object_pairs_hook=_without_repeats, parse_float=_number)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        return 400, error_body(Fault("server.not-json"))
    try:
        return 200, encode(answer(command, request, caller))
    except Exception as error:
        _log.error("%s failed: %r", command, error)
        lang = language_of(request.get("lang")) or ENGLISH
        return 500, error_body(Fault("server.our-fault", {"error": type(error).__name__}), lang)


def error_body(fault: Fault, lang: str = ENGLISH) -> bytes:
    return encode(failure(BadScenario(fault), lang))


def encode(result: Json) -> bytes:
    # Half of a surrogate pair, echoed from a request, goes back as the escape that it came as.
    text = "".join(json_text(result, ensure_ascii=False, separators=(",", ":")))
    return text.encode("utf-8", "backslashreplace")


def _number(text: str) -> float:
    """JSON has one kind of number, so `7.0` is the whole number 7."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    mapping = dict(pairs)
    if len(mapping) != len(pairs):
        raise ValueError("a key is repeated")
    return mapping
