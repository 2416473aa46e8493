"""For the web table's forms: every ability of the library, by name."""

from __future__ import annotations

from typing import ClassVar, TypedDict

from chargeline.service import requests
from chargeline.service.caller import Caller
from chargeline.warmachine.abilities.library import STANDARD
from chargeline.warmachine.abilities.record import worded


class Request(requests.Request):
    IS_SLOW: ClassVar[bool] = True


class ListedAbility(TypedDict):
    """One ability in a picker. It may belong on a `weapon`, be a `spell`, or have an `effect`."""

    value: str
    label: str
    text: str
    weapon: bool
    spell: bool
    effect: bool


class Abilities(TypedDict):
    abilities: list[ListedAbility]


def run(request: Request, caller: Caller) -> requests.JsonOf[Abilities]:
    listed = [
        ListedAbility(
            value=one.id,
            label=one.title(request.lang),
            text=worded(one.text or one.harmless, request.lang),
            weapon=one.on_weapon,
            spell=one.is_spell,
            effect=bool(one.effect),
        )
        for one in STANDARD
    ]
    return request.json_of(Abilities(abilities=listed))
