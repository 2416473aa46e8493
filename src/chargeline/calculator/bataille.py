"""`quick bataille`: square now, square later or stand, from statistics alone."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import starmap
from typing import Any, cast

from chargeline.api import loads, locating_errors
from chargeline.bataille import charts
from chargeline.bataille.legality import SQUARE_RANGE
from chargeline.bataille.movement import BONUS_RUN
from chargeline.bataille.pieces import ARMS, FORMATIONS, ORDERS
from chargeline.bataille.planner import default_route
from chargeline.bataille.referee import State
from chargeline.bataille.valuation import ChargeOdds, Evaluator
from chargeline.calculator.answer import Course, Quick
from chargeline.calculator.bataille_scenario import CHARGER, TARGET, Duel
from chargeline.calculator.fields import Field
from chargeline.core.answers import Odds
from chargeline.core.budget import Budget, Progress
from chargeline.core.errors import BadScenario, Fault, InputError, Refusal
from chargeline.core.rulings import Message

# The goal that needs no strengths.
BEFORE_THE_MELEE = "disorder"
_VERDICTS = {
    BEFORE_THE_MELEE: "bataille.quick.steadiest",
    "break": "bataille.quick.safest",
    "trade": "bataille.quick.cheapest",
}

FIELDS = (
    Field("chart", "text", choices=charts.names(), inline=True),
    Field("nation", "text"),
    Field("formation", "text", choices=FORMATIONS),
    Field("morale"),
    Field("distance", default=4),
    Field("cavalry", "text", choices=("light", "heavy")),
    Field("from", "text", "front", choices=("front", "flank", "rear")),
    Field("across", "text", repeated=True, choices=charts.HEXSIDE_CONDITIONS),
    Field("ridden", default=0),
    Field("lancers", "switch", False),
    Field("leader"),
    Field("order", "text", choices=ORDERS),
    Field("tag", "text", repeated=True),
    Field("ally", "switch", False),
    Field("morale-level"),
    Field("increments"),
    Field("full"),
    Field("melee", "number"),
    Field("fire", "number"),
    Field("square-fire", "number"),
    Field("leader-melee"),
    Field("arm", "text", choices=ARMS),
    Field("movement"),
    Field("cavalry-increments"),
    Field("cavalry-full"),
    Field("cavalry-melee", "number"),
    Field("cavalry-morale"),
    Field("cavalry-movement"),
    Field("cavalry-lance", "number"),
    Field("cavalry-nation", "text"),
    Field("cavalry-formation", "text", choices=("column", "line")),
    Field("cavalry-tag", "text", repeated=True),
    Field("cavalry-leader"),
    Field("cavalry-leader-melee"),
    Field("goal", "text", choices=("break", "trade")),
    Field("attacker", "text"),
    Field("defender", "text"),
    Field("profiles", "profiles"),
)


def ask(flags: Mapping[str, Any], effort: float = 1, progress: Progress | None = None) -> Quick:
    duel = Duel(flags)
    try:
        return _answer(duel, effort, progress)
    except InputError as error:
        raise type(error)(*(_as_flag(duel, fault) for fault in error.faults)) from None


def _answer(duel: Duel, effort: float, progress: Progress | None) -> Quick:
    flags, lacking = duel.flags, duel.lacking()
    # Only the melee can tell anything about cavalry, or about a unit that is out of order already.
    only_melee = duel.defender["arm"] == "cavalry" or duel.defender.get("order", "good") != "good"
    if lacking and (flags["goal"] or only_melee):
        faults = [Fault("bataille.quick.melee-needs", {"flag": flag}, flag) for flag in lacking]
        raise BadScenario(*faults)
    goal = BEFORE_THE_MELEE if lacking else flags["goal"] or "break"
    try:
        game = loads(duel.scenario(goal))
    except Refusal:
        raise BadScenario(Fault("bataille.quick.ridden-too-far", {}, "ridden")) from None
    state, budget = cast(State, game.moment.state), Budget(effort, progress)
    # As `game.odds` does, but the courses then share what the search has learnt.
    with locating_errors(game.scenario):
        evaluator = Evaluator(state, (CHARGER,), TARGET, goal, duel.leader, budget)
        odds = evaluator.odds(None, default_route)
        if (route := odds.details["route"]) is None:
            if "movement" not in duel.cavalry:
                raise BadScenario(Fault("bataille.quick.too-far", {}, "cavalry-movement"))
            return Quick(game, odds, (), (Message("bataille.quick.out-of-reach"),))
        courses = [(label, evaluator.odds_of_square(route, at)) for label, at in _courses(duel)]
    advice = [*_advice(duel, courses, goal, lacking)]
    if "form" in route:
        advice.append(Message("bataille.quick.changes-formation"))
    if "nation" not in duel.cavalry:
        answers = (odds, *(course for _, course in courses))
        if any(_is_about_recall(note) for one in answers for note in one.notes):
            advice.append(Message("bataille.quick.no-recall"))
        odds = _without_recall_note(odds)
        courses = [(label, _without_recall_note(one)) for label, one in courses]
    return Quick(game, odds, tuple(starmap(Course, courses)), tuple(advice))


def _lacks_recall_row(fault: Fault | Message) -> bool:
    return fault.code == "bataille.charts.missing-row" and fault.data["row"].startswith("recall")


def _is_about_recall(note: Message) -> bool:
    return "why" in note.data and _lacks_recall_row(note.data["why"])


def _without_recall_note(odds: ChargeOdds) -> ChargeOdds:
    """The odds without the note on a missing recall row, since no nation was given."""
    return replace(odds, notes=tuple([note for note in odds.notes if not _is_about_recall(note)]))


def _as_flag(duel: Duel, fault: Fault) -> Fault:
    """A fault in the position that was built is the fault of a flag."""
    if _lacks_recall_row(fault) and "nation" not in duel.cavalry:
        return Fault("bataille.quick.needs", {"flag": "cavalry-nation"}, "cavalry-nation")
    if fault.code == "bataille.charts.missing-row":
        return replace(fault, path="chart", line=None)
    piece, _, field = (fault.path or "").rpartition(".")
    flag = f"cavalry-{field}" if piece == "units[0]" else field
    known = not piece.startswith("leaders") and any(flag == one.name for one in FIELDS)
    return replace(fault, path=flag if known else None, line=None)


def _courses(duel: Duel) -> Iterator[tuple[Message, int]]:
    """Each course open to the defender, with the distance at which it tries for square, or 0."""
    distance = duel.flags["distance"]
    if duel.may_square:
        for at in range(min(distance, SQUARE_RANGE), 0, -1):
            code = "bataille.quick.square-now" if at == distance else "bataille.quick.square-later"
            yield Message(code, {"distance": at}), at
        yield Message("bataille.quick.stand"), 0


def _advice(
    duel: Duel, courses: Sequence[tuple[Message, Odds]], goal: str, lacking: list[str]
) -> Iterator[Message]:
    # Short of the melee, standing cannot be weighed against a square, whose use is in that melee.
    weighed = courses[:-1] if lacking else courses
    if weighed[1:]:
        (label, best), *others = sorted(weighed, key=lambda course: course[1].high)
        rival, second = others[0]
        data = {"best": label, "value": best.high, "rival": rival, "other": second.high}
        if not all(odds.exact for _, odds in courses):
            yield Message("bataille.quick.undecided")
        elif best.high == second.high:
            yield Message("bataille.quick.either", data)
        else:
            yield Message(_VERDICTS[goal], data)
    if lacking:
        if courses:
            yield Message("bataille.quick.square-shelters")
        yield Message("bataille.quick.before-the-melee", {"flags": [f"--{f}" for f in lacking]})
        return
    if duel.flags["distance"] + duel.flags["ridden"] <= BONUS_RUN:
        yield Message("bataille.quick.no-run-up")
