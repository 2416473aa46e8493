"""The figures of the rule reference: cases of the casebook, drawn as `draw` would."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import yaml

from chargeline.core.data import Json
from chargeline.service.dispatch import answer
from chargeline.text import Translator

FOLDER = Path(__file__).parent
_WORDS = "rules.figures"
_DRAWN = ("game", "chart", "active", "phase", "map", "models", "units", "terrain", "play")


@cache
def cases() -> dict[str, Json]:
    """Each rule that has a figure, with its case."""
    texts = (path.read_text("utf-8") for path in sorted(FOLDER.glob("*.yaml")))
    found = (case for text in texts for case in yaml.load_all(text, yaml.BaseLoader))
    return {rule: case for case in found for rule in case["x-figure"]["rules"]}


def figure(rule: str, lang: str) -> str | None:
    """SVG, if the rule has a figure."""
    if not (case := cases().get(rule)):
        return None
    flags = {key: value for key, value in case["x-figure"].items() if key != "rules"}
    flags |= {"step": int(flags["step"])} if "step" in flags else {}
    request = {"scenario": _translated(case, Translator(lang)), "lang": lang, **flags}
    svg: str = answer("draw", request)["svg"]
    return svg


def _translated(case: Json, translator: Translator) -> Json:
    def word(value: str) -> str:
        return translator.word(value, _WORDS)

    scenario = {key: value for key, value in case.items() if key in _DRAWN}
    for key in scenario.keys() & {"models", "units", "terrain"}:
        scenario[key] = [
            {**one, "name": word(one["id"])}
            | ({"side": word(one["side"])} if "side" in one else {})
            for one in scenario[key]
        ]
    return scenario | ({"active": word(case["active"])} if "active" in case else {})
