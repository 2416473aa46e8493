"""A rule in plain words, with its mark: by id, by section, by game, or by words."""

from typing import Annotated

from pydantic import Field

from chargeline.core.names import unknown
from chargeline.core.rulings import Json
from chargeline.service import requests
from chargeline.service.caller import Caller
from chargeline.service.requests import Flag
from chargeline.text import reference

_QUERY = Flag("QUERY", argument=True, repeated=True, choices=tuple(reference.MARKS))


class Request(requests.Request):
    query: Annotated[str, _QUERY] = Field("", max_length=200)


def run(request: Request, caller: Caller) -> Json:
    found = reference.find(request.query)
    if not found:
        raise unknown(request.query, _spellings(request.query), "rule")
    rules = [reference.rule(name, request.lang) for name in found]
    sections = dict.fromkeys(rule.section for rule in rules)
    return {
        "ok": True,
        "rules": [rule._asdict() for rule in rules],
        "sections": [reference.section(name, request.lang)._asdict() for name in sections],
        "marks": reference.marks(request.lang),
    }


def _spellings(query: str) -> list[str]:
    """What a query may have misspelt. One rule's number is no guess at another's."""
    named = [name for name in reference.MARKS if name.startswith(reference.SPECIAL)]
    return named if "." in query else [name.partition(".")[2] for name in named]
