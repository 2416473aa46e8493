"""For the web table: all that one piece can do now, and a model's abilities in words."""

from __future__ import annotations

from typing import Any, TypedDict

from chargeline.core.machine import Offer
from chargeline.service.caller import Caller
from chargeline.service.requests import JsonOf
from chargeline.service.tabletop import TableRequest


class Request(TableRequest):
    by: str


class CardAbility(TypedDict):
    """An ability in words.

    One that is not `counted` might change an answer, and the referee does not know it.
    """

    name: str
    text: str
    counted: bool


class Card(TypedDict):
    """A piece's offers, and a model's abilities.

    `buffs` are the effects that models on this table could put on it.
    """

    offers: tuple[Offer, ...]
    abilities: list[CardAbility]
    buffs: list[str]


def run(request: Request, caller: Caller) -> JsonOf[Card]:
    game = request.game()
    state: Any = game.moment.state
    card = Card(offers=tuple(state.offers(request.by)), abilities=[], buffs=[])
    if game.game == "warmachine":
        card["abilities"] = _abilities(state.position, request.by, request.lang)
        card["buffs"] = _buffs(state.position, request.by)
    return request.json_of(card, game)


def _abilities(position: Any, by: str, lang: str) -> list[CardAbility]:
    from chargeline.warmachine.abilities.library import library_of
    from chargeline.warmachine.abilities.record import worded

    model = position.model(by)
    arms = (*model.weapons, *model.specials, *model.guns, *model.spells)
    names = [
        *sorted(model.rules),
        *(rule for one in arms for rule in sorted(one.rules)),
        *(one.id for one in (*model.specials, *model.spells)),
    ]
    known = filter(None, map(library_of(position).get, dict.fromkeys(names)))
    return [
        *(
            CardAbility(
                name=one.title(lang),
                text=worded(one.text or one.harmless, lang),
                counted=not one.unmodelled,
            )
            for one in known
        ),
        *(CardAbility(name=name, text="", counted=False) for name in model.unmodelled),
    ]


def _buffs(position: Any, by: str) -> list[str]:
    from chargeline.warmachine.abilities.library import library_of

    library, side = library_of(position), position.model(by).side
    found = {
        ability.id
        for model in position.models
        for name in (*model.rules, *(spell.id for spell in model.spells))
        if (ability := library.get(name)) and ability.effect
        if ability.hostile == (model.side != side)
    }
    return sorted(found)
