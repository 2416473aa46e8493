"""The log of a record: each step's rulings, the pieces, and what is awaited."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence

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
    """Print `record`, numbered from `first`, with the rulings of each step under it."""
    by_step = defaultdict(list)
    for ruling in rulings:
        if not ruling["data"].get("folded"):
            by_step[ruling["step"] - ruling["earlier"]].append(ruling)
    for number, step in enumerate(("", *record), first - 1):
        if step:
            screen.text(f"{number}. {step}", "bold")
        for ruling in by_step[number]:
            screen.item(f"   {ruling['rule'] or ''}", ruling["text"], _RULE_INDENT)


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
