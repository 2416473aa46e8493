"""For the web table: each game's terms, the values that its fields take, and its quick form."""

from __future__ import annotations

from dataclasses import asdict

from chargeline.bataille import charts, terrain
from chargeline.bataille import pieces as bataille
from chargeline.bataille.charts.dice import ROLLS
from chargeline.calculator import form_of
from chargeline.core.rulings import Json, plain
from chargeline.service import requests
from chargeline.service.caller import Caller
from chargeline.text import Voice
from chargeline.text.catalogue import topic
from chargeline.warmachine import position as warmachine
from chargeline.warmachine.abilities.library import STANDARD

# The values that a quick field steps through, where they are not every whole number.
_SCALES = {"morale": ROLLS, "cavalry-morale": ROLLS}


class Request(requests.Request):
    pass


def run(request: Request, caller: Caller) -> Json:
    voice = Voice(request.lang)
    games = {"warmachine": _warmachine(), "bataille": _bataille()}
    return {
        "ok": True,
        **{game: plain({**lists, **_spoken(game, voice)}) for game, lists in games.items()},
    }


def _spoken(game: str, voice: Voice) -> Json:
    quick = [
        {
            **asdict(field),
            "help": voice.say(f"{game}.quick-help.{field.name}"),
            "scale": _SCALES.get(field.name),
        }
        for field in form_of(game).FIELDS
    ]
    words = topic(voice.lang, "words") | topic(voice.lang, f"{game}.words")
    goals = next(field["choices"] for field in quick if field["name"] == "goal")
    return {"words": words, "quick": quick, "goals": goals}


def _warmachine() -> Json:
    return {
        "types": warmachine.TYPES,
        "bases": list(warmachine.HEIGHTS),
        "statuses": warmachine.STATUSES,
        "model-rules": STANDARD.carried(on_weapon=False),
        "weapon-rules": STANDARD.carried(on_weapon=True),
        "effects": warmachine.EFFECTS,
        "terrain": warmachine.TERRAIN_KINDS,
    }


def _bataille() -> Json:
    return {
        "arms": bataille.ARMS,
        "formations": bataille.FORMATIONS,
        "orders": bataille.ORDERS,
        "readiness": bataille.READINESS,
        "hexes": terrain.HEX_KINDS,
        "hexsides": terrain.HEXSIDE_KINDS,
        "charts": charts.names(),
        "conditions": charts.CONDITIONS,
        "confidences": charts.CONFIDENCES,
    }
