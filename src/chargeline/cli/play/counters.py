"""The counters to move or flip on the players' own map, to bring it up to date with a phase."""

from __future__ import annotations

from collections.abc import Iterator

from chargeline.cli.screen import Screen
from chargeline.core.data import Json, plain
from chargeline.core.record import Moment
from chargeline.text import Translator

_ENDS_A_PHASE = ("next", "turn")
_MARKED = ("formation", "order", "readiness")


def ends_a_phase(moment: Moment) -> bool:
    return (moment.entry or "").partition(" ")[0] in _ENDS_A_PHASE


def show(screen: Screen, moment: Moment) -> bool:
    """Print what has changed in the phase that `moment` is in or ends. False if nothing has."""
    start = moment.before or moment
    while start.before and not ends_a_phase(start):
        start = start.before
    was, now = (plain(one.state.report()["pieces"]) for one in (start, moment))
    translator = screen.translator
    rows = [
        (translator.names.get(name, name), translator.say("phrase.comma").join(changes))
        for name, piece in now.items()
        if (changes := list(_changes(translator, was[name], piece)))
    ]
    if rows:
        screen.heading("cli.play.counters")
        screen.table((), rows)
    return bool(rows)


def _changes(translator: Translator, was: Json, now: Json) -> Iterator[str]:
    changed = {key for key in now if now[key] != was.get(key)}
    if "state" in changed and now["state"] != "in-play":
        yield translator.say("cli.play.counter-remove", at=_place(was))
        return
    if "at" in changed:
        yield translator.say("cli.play.counter-move", start=_place(was), end=_place(now))
    for key in ("facing", "increments", "boxes"):
        if key in changed:
            yield translator.say(f"cli.play.counter-{key}", was=was[key], now=now[key])
    yield from (translator.word(now[key], "bataille.words") for key in _MARKED if key in changed)


def _place(piece: Json) -> str:
    return " ".join(one if isinstance(one, str) else f"{round(one, 2):g}" for one in piece["at"])
