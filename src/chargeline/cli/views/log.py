"""The log of a record: each step's rulings, the pieces, and what is awaited."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from chargeline.cli.screen import Screen
from chargeline.cli.views.pieces import pieces
from chargeline.core.data import Json
from chargeline.text.catalogue import topic

_RULE_INDENT = 10


def resolve(screen: Screen, answer: Json) -> None:
    if answer["play"]:
        steps(screen, answer["play"], answer["rulings"])
    else:
        screen.say("cli.show.no-record")
    notes(screen, answer)
    screen.line()
    pieces(screen, answer)
    screen.line()
    awaited(screen, answer["game"], answer["awaiting"], lambda: answer["pieces"])
    if following := _could_come_next(answer):
        screen.say("cli.show.next")
        screen.columns(following)
    if not answer["ok"]:
        screen.line()


def _could_come_next(answer: Json) -> list[str]:
    awaiting = answer["awaiting"]
    if awaiting and awaiting["kind"] == "roll":
        return [f"roll {awaiting['purpose']}" + " _" * awaiting["dice"]]
    return list(answer["next"])


def steps(screen: Screen, record: Sequence[str], rulings: Sequence[Json], first: int = 1) -> None:
    """Print `record`, numbered from `first`, with the rulings of each step under it.

    Steps that only take the same cavalry straight on are printed as one ride.
    """
    by_step = defaultdict(list)
    for ruling in rulings:
        if not ruling["data"].get("folded"):
            by_step[ruling["step"] - ruling["earlier"]].append(ruling)
    entries = dict(enumerate(record, first))
    _rulings(screen, by_step[first - 1])
    for _, group in groupby(entries, lambda number: _riders(by_step[number]) or number):
        numbers = list(group)
        told = [ruling for number in numbers for ruling in by_step[number]]
        span = f"{numbers[0]}-{numbers[-1]}" if numbers[1:] else numbers[0]
        screen.text(f"{span}. {in_one_line(entries[number] for number in numbers)}", "bold")
        _rulings(screen, [_one_ride(screen, told)] if numbers[1:] else told)


def in_one_line(steps: Iterable[str]) -> str:
    """Steps with `;` between them. One that repeats is written once, with its count."""
    counted = ((step, len(list(same))) for step, same in groupby(steps))
    return "; ".join(f"{step} ×{count}" if count > 1 else step for step, count in counted)


def _rulings(screen: Screen, rulings: Sequence[Json]) -> None:
    for ruling in rulings:
        screen.item(f"   {ruling['rule'] or ''}", ruling["text"], _RULE_INDENT)


def _riders(rulings: Sequence[Json]) -> list[str]:
    """The cavalry of a step that did nothing but ride straight on. Empty for any other step."""
    is_plain = [ruling["code"] for ruling in rulings] == ["bataille.move.enters"]
    return rulings[0]["about"] if is_plain else []


def _one_ride(screen: Screen, rulings: Sequence[Json]) -> Json:
    """One ruling for several plain rides, in which each hex cost 1 MP."""
    rides = [ruling["data"]["ride"]["data"] for ruling in rulings]
    hexes = sum(ride["cost"] for ride in rides)
    text = screen.translator.say("bataille.move.rides", rides[-1], hexes=hexes, cost=hexes)
    return {**rulings[-1], "text": text}


def awaited(
    screen: Screen, game: str, awaiting: Json | None, pieces: Callable[[], Json] = dict
) -> None:
    """Print who must roll or decide. `pieces` is called only if the sentence needs their sides."""
    if awaiting is None:
        screen.say("cli.awaited.nothing", "bold")
        return
    lines, kind = topic(screen.translator.lang, "cli.awaited"), awaiting["kind"]
    code, data = f"{game}-{awaiting['purpose']}", dict(awaiting)
    if kind == "roll" and f"{code}-roll" in lines and (known := pieces()):
        own = [one for one in awaiting["about"] if known[one]["side"] == awaiting["side"]]
        data |= {"own": own, "enemy": [one for one in awaiting["about"] if one not in own]}
        code += "-roll"
    elif kind == "roll":
        code = f"{game}-roll"
    screen.say(f"cli.awaited.{code if code in lines else kind}", "bold yellow", **data)


def notes(screen: Screen, answer: Json) -> None:
    if answer.get("notes"):
        screen.line()
    for note in answer.get("notes", ()):
        screen.item("*", note["text"], 2, "yellow")


def check(screen: Screen, answer: Json, file: str) -> None:
    counts = {"pieces": answer["pieces"], "steps": answer["steps"]}
    screen.say("cli.show.sound", "green", file=file, **counts)
    if answer.get("expected"):
        screen.say("cli.show.as-expected")
    if answer.get("reserves"):
        screen.say("cli.show.reserves", ids=answer["reserves"])
    if (added := answer.get("added")) is not None:
        screen.say("cli.show.continues", count=len(added))
        if answer["sender"]:
            screen.say("check.sender", side=answer["sender"])
        steps(screen, added, answer["rulings"], answer["steps"] - len(added) + 1)
    if answer["awaiting"]:
        awaited(screen, answer["game"], answer["awaiting"])
    notes(screen, answer)
