"""A rule in plain words, with its mark: by id, by section, by game, or by words."""

from typing import Annotated, TypedDict

from pydantic import Field

from chargeline.service import figures, requests
from chargeline.service.caller import Caller
from chargeline.service.requests import Flag, JsonOf
from chargeline.text import reference

_QUERY = Flag("QUERY", argument=True, repeated=True, choices=tuple(reference.MARKS))


class Request(requests.Request):
    query: Annotated[str, _QUERY] = Field("", max_length=200)
    svg: bool = Field(False, description="Adds `svg`, the first rule's figure, if it has one.")


class Rules(TypedDict):
    """The rules found.

    `marks` says how far to trust a rule that has each mark. `figures` are the rules with one.
    """

    rules: tuple[reference.Rule, ...]
    sections: list[reference.Section]
    marks: dict[str, dict[str, str]]
    figures: list[str]
    text: str


def run(request: Request, caller: Caller) -> JsonOf[Rules]:
    lang = request.lang
    rules = reference.rules(request.query, lang)
    sections = [reference.section(name, lang) for name in dict.fromkeys(r.section for r in rules)]
    text = f"{rules[0].id} {rules[0].title}\n{rules[0].text}"
    drawn = [rule.id for rule in rules if rule.id in figures.cases()]
    marks = reference.marks(lang)
    answer = request.json_of(
        Rules(rules=rules, sections=sections, marks=marks, figures=drawn, text=text)
    )
    if request.svg and (svg := figures.figure(rules[0].id, lang)):
        answer["svg"] = svg
    return answer
