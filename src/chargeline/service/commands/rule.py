"""A rule in plain words, with its mark: by id, by section, by game, or by words."""

from typing import Annotated, TypedDict

from pydantic import Field

from chargeline.service import requests
from chargeline.service.caller import Caller
from chargeline.service.requests import Flag, Told
from chargeline.text import reference

_QUERY = Flag("QUERY", argument=True, repeated=True, choices=tuple(reference.MARKS))


class Request(requests.Request):
    query: Annotated[str, _QUERY] = Field("", max_length=200)


class Rules(TypedDict):
    """`marks` says how far to trust a rule that has each mark."""

    rules: tuple[reference.Rule, ...]
    sections: list[reference.Section]
    marks: dict[str, dict[str, str]]
    text: str


def run(request: Request, caller: Caller) -> Told[Rules]:
    lang = request.lang
    rules = reference.rules(request.query, lang)
    sections = [reference.section(name, lang) for name in dict.fromkeys(r.section for r in rules)]
    text = f"{rules[0].id} {rules[0].title}\n{rules[0].text}"
    return request.told(
        Rules(rules=rules, sections=sections, marks=reference.marks(lang), text=text)
    )
