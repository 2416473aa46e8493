"""Each game's referee and searches, imported when first used so that a command starts quickly."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from chargeline.core.answers import Odds, Option, Plans, Question, Threats
    from chargeline.core.budget import Budget
    from chargeline.core.machine import Machine

GAMES = ("warmachine", "bataille")


def start(game: str) -> Callable[[Any], Machine]:
    if game == "warmachine":
        from chargeline.warmachine import start as warmachine

        return warmachine.start
    from chargeline.bataille import referee as bataille

    return bataille.start


def options(game: str) -> Callable[[Any, str | None, Budget], Iterable[Option]]:
    if game == "warmachine":
        from chargeline.warmachine import options as warmachine

        return warmachine.options
    from chargeline.bataille import options as bataille

    return bataille.options


def _simplified(search: Callable[..., Any]) -> Callable[..., Any]:
    from chargeline.warmachine.search.simplifying import simplified

    return simplified(search)


def odds(game: str) -> Callable[[Any, Question, Budget], Odds]:
    if game == "warmachine":
        from chargeline.warmachine.search import odds as warmachine

        return _simplified(warmachine.odds)
    from chargeline.bataille import odds as bataille

    return bataille.odds


def plan(game: str) -> Callable[[Any, Question, Budget], Plans]:
    if game == "warmachine":
        from chargeline.warmachine.search import plan as warmachine

        return _simplified(warmachine.plan)
    from chargeline.bataille import planner as bataille

    return bataille.plan


def threat(game: str) -> Callable[[Any, Question, Budget], Threats]:
    if game == "warmachine":
        from chargeline.warmachine.search import threat as warmachine

        return _simplified(warmachine.threat)
    from chargeline.bataille import threat as bataille

    return bataille.threat
