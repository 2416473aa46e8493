"""Charges that could be made: options, plans and threats."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import groupby

from chargeline.cli.screen import Screen
from chargeline.cli.views.chances import worth
from chargeline.cli.views.log import notes
from chargeline.core.data import Json
from chargeline.core.steps import spell
from chargeline.text import Translator
from chargeline.text.render import percent

_INDENT = 6
_MOST_IN_FULL = 24
_MOST_PLANS = 8
_MOST_SPOTS = 12
_NEAR_CERTAIN = 0.999


def options(screen: Screen, answer: Json, whole_table: bool = False) -> None:
    """On a large table, only the charges that can arrive."""
    entries = answer["options"]
    brief = whole_table and len(entries) > _MOST_IN_FULL
    shown = [entry for entry in entries if entry["reachable"] or not brief]
    for place, (charger, group) in enumerate(groupby(shown, lambda entry: entry["by"])):
        if place:
            screen.line()
        screen.text(screen.translator.names.get(charger, charger), "bold underline")
        _of_one_charger(screen, list(group))
    if not shown:
        screen.say("cli.charges.none")
    if brief:
        screen.line()
        screen.say("cli.charges.left-out", "dim", count=len(entries) - len(shown))
    notes(screen, answer)


def _of_one_charger(screen: Screen, entries: list[Json]) -> None:
    if entries[0]["rule"] and len({_why(entry) for entry in entries}) == 1:
        screen.text(_why(entries[0]), indent=2)
        return
    for entry in sorted(entries, key=lambda entry: (not entry["reachable"], not entry["legal"])):
        if entry["reachable"]:
            screen.say("cli.charges.can", "green", target=entry["target"])
        else:
            code = "cli.charges.falls-short" if entry["legal"] else "cli.charges.illegal"
            screen.say(code, "yellow" if entry["legal"] else "red", target=entry["target"])
        screen.text(_why(entry), indent=_INDENT)
        for key in ("lanes", "bonus-lanes"):
            if entry.get(key) and (key == "lanes" or entry[key] != entry["lanes"]):
                spans = [
                    screen.translator.say("cli.charges.lane", _ends(lane)) for lane in entry[key]
                ]
                screen.text(
                    screen.translator.say(f"cli.charges.{key}", lanes=spans), indent=_INDENT
                )
        _steps(screen, entry["play"])
        bonus = entry.get("bonus-route")
        if bonus and bonus["play"] != entry["play"]:
            screen.text(screen.translator.say("cli.charges.bonus", mp=bonus["mp"]), indent=_INDENT)
            _steps(screen, bonus["play"])


def _why(entry: Json) -> str:
    rule = entry["rule"] or entry["why"]["data"].get("rule")
    return " ".join(filter(None, (rule, entry["why"]["text"])))


def _ends(lane: Sequence[float]) -> dict[str, float]:
    start, end = lane
    return {"start": start, "end": end - 360 if end > 360 else end}


def _steps(screen: Screen, steps: Sequence[str]) -> None:
    """On one line, however long, so that they can be pasted at the prompt together."""
    if steps:
        screen.line(" " * _INDENT, ("; ".join(steps), "cyan"))


def plan(screen: Screen, answer: Json) -> None:
    plans, translator = answer["plans"], screen.translator
    measure = translator.say(f"cli.columns.{answer['goal']}")
    most = len(plans) if answer.get("phase") else _MOST_PLANS
    for rank, one in enumerate(plans[:most], 1):
        value = worth(translator, one, answer["goal"])
        is_open = "ceiling" in one and answer["goal"] == "destroy" and one["high"] == "1"
        if is_open and Fraction(one["low"]) <= _NEAR_CERTAIN:
            value = translator.say("cli.charges.at-least", low=Fraction(one["low"]))
        data = {"by": one["by"], "target": one["target"], "measure": measure, "value": value}
        screen.say("cli.charges.plan", "bold", rank=rank, **data)
        if one.get("run"):
            _run(screen, one["run"], one["play"])
        else:
            screen.text(one["why"]["text"], indent=_INDENT)
            _steps(screen, one.get("unanswered") or one["play"])
        if one.get("route"):
            screen.line(
                " " * _INDENT, (translator.say("cli.charges.route", route=one["route"]), "dim")
            )
        screen.line()
    if len(plans) > most:
        screen.say("cli.charges.more-plans", "dim", count=len(plans) - _MOST_PLANS)
    if plans:
        screen.say("cli.charges.proven" if answer["proven"] else "cli.charges.unproven")
    notes(screen, answer)


def _run(screen: Screen, moves: Sequence[Json], now: Sequence[str] = ()) -> None:
    """Each move with its steps. Those to play `now` stand for the moves that they include."""
    shown = 0
    for move in moves:
        if not set(move["play"]) <= set(now):
            break
        shown += 1
    for move in moves[:shown]:
        screen.text(move["why"]["text"], indent=_INDENT)
    _steps(screen, now)
    for i, move in enumerate(moves[shown:], shown):
        why = move["why"]["text"]
        screen.text(
            screen.translator.say("cli.charges.then", why=why) if i or now else why, indent=_INDENT
        )
        _steps(screen, move["play"])


def threat(screen: Screen, answer: Json) -> None:
    threats, piece = answer["threats"], answer["for"]
    code = "cli.charges.threats" if threats else "cli.charges.no-threat"
    if "map" in answer:
        code += "-attack"
    elif any(one["target"] != piece for one in threats):
        code = "cli.charges.threats-to-a-side"
    # With only the map, no attack was looked for.
    if any(note["code"] == "warmachine.threat.in-reach" for note in answer["notes"]):
        code = "cli.charges.in-reach"
    screen.say(code, "bold", piece=piece, count=len(threats))
    for one in threats:
        screen.text(screen.translator.names.get(one["by"], one["by"]), "red", 2)
        screen.text(one["why"]["text"], indent=_INDENT)
        _steps(screen, one["play"])
    if "opportunity" in answer:
        if answer["opportunity"] or answer["near"]:
            _opportunities(screen, answer["opportunity"])
    else:
        _camp(screen, answer)
        _spots(screen, answer)
    notes(screen, answer)


def _camp(screen: Screen, answer: Json) -> None:
    camp, translator = answer["camp"], screen.translator
    if len({move["by"] for move in answer["run"] if move["way"] != "allocate"}) > 1:
        screen.heading("cli.charges.best-run")
        _run(screen, answer["run"])
    is_found = answer["run"] or answer["threats"]
    if camp and camp[0]["high"] != "0" and (is_found or _says_more(camp[-1], "unmoved")):
        screen.heading("cli.charges.camp", piece=answer["for"])
        headings, chances = _chances(translator, camp)
        rows = [(str(row["points"]) if camp[1:] else "", *chances(row)) for row in camp]
        screen.table((translator.say("cli.charges.points"), *headings), rows, right=(0, 1, 2, 3))


def _spots(screen: Screen, answer: Json) -> None:
    translator, safest = screen.translator, answer["safest"]
    if answer["safe"]:
        screen.heading("cli.charges.safe", count=len(answer["safe"]))
        screen.columns([_point(at) for at in answer["safe"][:_MOST_SPOTS]])
    elif safest:
        screen.heading("cli.charges.safest")
        headings, chances = _chances(translator, safest)
        rows = [
            (
                _point(spot["at"]),
                *chances(spot),
                translator.say("cli.charges.reached-by", models=spot["by"]),
            )
            for spot in safest
        ]
        every = (
            translator.say("cli.charges.spot"),
            *headings,
            translator.say("cli.charges.in-reach-of"),
        )
        screen.table(every, rows, right=tuple(range(1, len(headings) + 1)))


def _chances(
    translator: Translator, rows: Sequence[Json]
) -> tuple[list[str], Callable[[Json], list[str]]]:
    """The headings of the chances of dying, and their cells for a row.

    A figure that is only a lower bound says so in its own cell.
    """
    known = [row for row in rows if row["low"]]
    columns = {"low": "dies"} if known else {}
    if any(row["low"] != row["high"] and _says_more(row, "high") for row in known):
        columns["high"] = "at-most"
    if any(row["unmoved"] != row["high"] and _says_more(row, "unmoved") for row in known):
        columns["unmoved"] = "unmoved"

    def cells(row: Json) -> list[str]:
        if not row["low"]:
            return [translator.say("cli.charges.not-valued") * (key == "low") for key in columns]
        low, high = Fraction(row["low"]), Fraction(row["high"])
        found = [percent(Fraction(row[key])) for key in columns]
        if percent(low) != percent(high) and low <= _NEAR_CERTAIN:
            code = "no-run" if not low else "at-least" if low >= 1 - _NEAR_CERTAIN else "found"
            found[0] = translator.say(f"cli.charges.{code}", low=low)
        return found

    return [translator.say(f"cli.charges.{code}") for code in columns.values()], cells


def _says_more(row: Json, ceiling: str) -> bool:
    """Whether a ceiling is clearly below certainty, and the best run found keeps under it."""
    return Fraction(row["low"]) <= Fraction(row[ceiling]) <= _NEAR_CERTAIN


def _point(at: Sequence[float]) -> str:
    """With every digit, since a spot is safe only where it was checked."""
    return f"[{spell(at[0])}, {spell(at[1])}]"


def _opportunities(screen: Screen, hexes: Sequence[Json]) -> None:
    screen.heading("cli.charges.opportunity" if hexes else "cli.charges.no-opportunity")
    names = screen.translator.names
    by_cavalry: dict[str, list[str]] = {}
    for entry in hexes:
        for cavalry in entry["by"]:
            by_cavalry.setdefault(cavalry, []).append(entry["hex"])
    screen.table(
        (), [(names.get(one, one), " ".join(labels)) for one, labels in by_cavalry.items()]
    )
