"""The state of each piece, as a table."""

from __future__ import annotations

from chargeline.cli.screen import Screen
from chargeline.core.data import Json
from chargeline.text import Translator
from chargeline.text.render import decimal

# What most pieces are, and so is not worth a player's attention.
_USUAL = ("in-play", "good", "fresh", None)


def pieces(screen: Screen, answer: Json) -> None:
    translator, game = screen.translator, answer["game"]
    describe = _model if game == "warmachine" else _unit
    rows = [
        {
            "piece": _named(translator, name, piece),
            "side": translator.side(piece["side"]),
            **describe(translator, piece),
        }
        for name, piece in answer["pieces"].items()
    ]
    if rows:
        headings = [translator.say(f"cli.columns.{key}") for key in rows[0]]
        screen.table(headings, [list(row.values()) for row in rows])


def _named(translator: Translator, name: str, piece: Json) -> str:
    """A piece's name and its id, since rulings use the one and steps the other."""
    if piece.get("name", name) == name:
        return name
    return translator.say("phrase.aside", text=piece["name"], aside=name)


def _model(translator: Translator, model: Json) -> dict[str, str]:
    if model["state"] != "in-play":
        return {"at": "", "boxes": "", "state": _words(translator, "warmachine", [model["state"]])}
    state = [
        translator.say(f"cli.show.{points}", count=model[points])
        for points in ("focus", "fury", "tokens")
        if model[points]
    ]
    if model["crippled"]:
        state.append(translator.say("cli.show.crippled", systems=" ".join(model["crippled"])))
    return {
        "at": " ".join(decimal(inches) for inches in model["at"]),
        "boxes": "?" if model["boxes"] is None else str(model["boxes"]),
        "state": _words(translator, "warmachine", [*state, *model["status"]]),
    }


def _unit(translator: Translator, unit: Json) -> dict[str, str]:
    """A unit's row. A leader is listed with the units, and has only a hex."""
    at, strength = " ".join(unit["at"]), unit.get("increments")
    if unit["state"] != "in-play":
        state = [unit["state"]]
    elif "formation" in unit:
        state = [unit[key] for key in ("formation", "order", "readiness")]
        state += [translator.say("cli.show.reacted")] if unit["reacted"] else []
    else:
        state = ["leader"]
    full = unit.get("full") or strength
    return {
        "hex": at,
        "facing": str(unit.get("facing") or "") if at else "",
        "increments": "" if strength is None else f"{strength}/{full}",
        "state": _words(translator, "bataille", state),
    }


def _words(translator: Translator, game: str, values: list[str]) -> str:
    words = [translator.word(value, f"{game}.words") for value in values if value not in _USUAL]
    return translator.say("phrase.comma").join(words)
