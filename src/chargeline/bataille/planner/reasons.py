"""Why one plan beats another, in a line."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from chargeline.bataille.actions.retire import refuges_of
from chargeline.bataille.planner.estimate import Estimate
from chargeline.bataille.routes.hazards import Kind, named
from chargeline.bataille.routes.route import Route
from chargeline.bataille.stacks import are_foot_skirmishers
from chargeline.core.answers import Bounds
from chargeline.core.rulings import Message

_MOST_REASONS = 3
_ESCAPES: tuple[tuple[Kind, str], ...] = (
    ("react", "bataille.plan.escapes-reaction"),
    ("fire", "bataille.plan.escapes-fire"),
)


def figure(worth: Bounds, goal: str) -> Message:
    data = {"low": worth.low, "high": worth.high}
    if goal == "trade":
        return Message("bataille.plan.harm" if worth.exact else "bataille.plan.harm-between", data)
    return Message("bataille.plan.chance" if worth.exact else "bataille.plan.chance-between", data)


def comparison(
    first: Estimate, ours: Bounds, second: Estimate, theirs: Bounds, goal: str
) -> Message:
    reasons = list(_advantages(first, second, goal))[:_MOST_REASONS]
    data = {
        "first": figure(ours, goal),
        "second": figure(theirs, goal),
        "reasons": reasons or [Message("bataille.plan.small-things")],
    }
    if ours.exact and theirs.exact and ours.low == theirs.low:
        return Message("bataille.plan.ties", data)
    return Message("bataille.plan.beats" if ours.low > theirs.high else "bataille.plan.leads", data)


def _advantages(first: Estimate, second: Estimate, goal: str) -> Iterator[Message]:
    ours, theirs = first.route, second.route
    target = ours.target[0]
    if target.order == "routed" and theirs.target[0].order != "routed":
        yield Message("bataille.plan.already-routed")
        return
    if are_foot_skirmishers(ours.target) and first.at_contact != second.at_contact:
        yield Message("bataille.plan.skirmishers")
    if _can_retire(theirs) and not _can_retire(ours):
        yield Message("bataille.plan.no-retiring", {"units": (theirs.target[0].id,)})
    if theirs.target[0].formation == "square" and target.formation != "square":
        yield Message("bataille.plan.not-a-square")
    for kind, code in _ESCAPES:
        met = named(first.hazards, kind)
        if escaped := [id for id in named(second.hazards, kind) if id not in met]:
            yield Message(code, {"units": escaped})
    if first.square < second.square:
        chances = {"first": _exact(first.square), "second": _exact(second.square)}
        code = "bataille.plan.harder-square" if first.square else "bataille.plan.no-square"
        yield Message(code, chances)
    flanks = ours.side in ("flank", "rear") and theirs.side not in (ours.side, "flank")
    if flanks:
        yield Message("bataille.plan.better-side", {"side": ours.side})
    if charges := ours.bonus and not theirs.bonus:
        yield Message("bataille.plan.bonus")
    if not flanks and 1 > first.at_contact.gives_way > second.at_contact.gives_way:
        chances = {
            "first": _exact(first.at_contact.gives_way),
            "second": _exact(second.at_contact.gives_way),
        }
        yield Message("bataille.plan.shakier", chances)
    if (
        not (flanks or charges)
        and first.at_contact.gives_way < 1
        and first.at_contact.melee > second.at_contact.melee
    ):
        yield Message("bataille.plan.better-melee")
    watched = {*named(first.hazards, "square"), theirs.target[0].id}
    if bystanders := [id for id in named(second.hazards, "square") if id not in watched]:
        yield Message("bataille.plan.escapes-bystanders", {"units": bystanders})
    if (
        ours.mp_left > theirs.mp_left
        and (goal == "trade" or first.square)
        and not _can_retire(theirs)
    ):
        yield Message("bataille.plan.more-mp", {"more": ours.mp_left - theirs.mp_left})


def _can_retire(route: Route) -> bool:
    ground, target = route.outset.ground, route.target
    return are_foot_skirmishers(target) and bool(refuges_of(ground, target, route.end.at))


def _exact(chance: float) -> Fraction:
    """A chance on one roll, which the guesses hold as a float."""
    return Fraction(round(chance * 36), 36)
