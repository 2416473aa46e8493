"""For the web table: the odds of a charge or a plan, together with the steps that they assume.

The page shows the number beside a button that plays the steps, and asks again after every roll.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from pydantic import Field

from chargeline import api
from chargeline.core.answers import Odds
from chargeline.core.errors import Refusal
from chargeline.core.resolution import offers
from chargeline.core.rulings import Message, Ruling
from chargeline.core.steps import Step
from chargeline.service.caller import Caller
from chargeline.service.requests import BudgetedRequest, JsonOf
from chargeline.service.tabletop import Preview, TableRequest, play_until_error, preview


class Request(TableRequest, BudgetedRequest):
    kind: Literal["odds", "run", "phase"] = Field(
        "odds", description="`run` and `phase` plan afresh, and `odds` keeps to the order of `by`."
    )
    by: list[str] = Field([], description="The plan's pieces, with those that have gone.")
    target: str | None = Field(None, description="Default: that of the charge under way.")
    goal: str | None = None
    leader: str | None = None
    charges_only: bool = False
    since: int | None = Field(None, ge=0, description="How long the record was when it began.")
    waiting: list[str] = Field([], description="La Bataille: the rest of the route.")


class Advice(Preview):
    """A plan's odds, with the steps that come next in it.

    `odds` are null once the plan is over. `side` is the one that the plan belongs to.

    `steps` are empty while a roll or the other side is awaited. `declaration` is their start, up to
    the step that declares a charge, and `later` are the moves that follow if all goes as hoped.
    `why` are the rulings on a Warmachine charge move among the steps.
    """

    odds: Odds | None
    side: str | None
    target: str | None
    steps: Sequence[str]
    declaration: Sequence[str]
    later: Sequence[Message]
    why: Sequence[Ruling]


@dataclass(frozen=True, slots=True)
class _Found:
    side: str | None = None
    target: str | None = None
    odds: Odds | None = None
    steps: Sequence[str] = ()
    later: Sequence[Message] = ()


def run(request: Request, caller: Caller) -> JsonOf[Advice]:
    game = request.game()
    advise = _bataille if game.game == "bataille" else _run if request.kind == "run" else _charge
    played = game.record[request.since :] if request.since is not None else ()
    if any(Step.read(step).verb in ("turn", "next") for step in played):
        found = _Found()
    else:
        found = advise(game, request, {"goal": request.goal, **request.search(caller)})
    verbs = [Step.read(step).verb for step in found.steps]
    previewed, after, _ = preview(game, found.steps)
    advice = Advice(
        **previewed,
        odds=found.odds,
        side=found.side,
        target=found.target,
        steps=found.steps,
        declaration=found.steps[: verbs.index("charge") + 1] if "charge" in verbs else (),
        later=found.later,
        why=_move_rulings(game, after) if game.game == "warmachine" else (),
    )
    return request.json_of(advice, game)


def _move_rulings(before: api.Game, after: api.Game) -> list[Ruling]:
    moments = after.moment.history(before.moment.length)
    moves = (one for one in moments if Step.read(one.entry or "").verb == "move")
    return [replace(ruling, marks=()) for one in moves for ruling in one.rulings]


def _yet_to_go(state: Any, by: Sequence[str]) -> list[str]:
    acting = state.activation.members if state.activation else ()
    return [
        model.id
        for model in (state.position.models_named(name)[0] for name in by)
        if not (model.destroyed or "activated" in model.status or model.id in acting)
    ]


def _run(game: api.Game, request: Request, search: dict[str, Any]) -> _Found:
    state: Any = game.moment.state
    by = _yet_to_go(state, request.by)
    if request.by and not by:
        by = list(state.activation.members[:1]) if state.activation else []
    if (request.by and not by) or state.position.model(request.target or "").destroyed:
        return _Found()
    plans = game.plan(target=request.target, by=by, all_out=not request.charges_only, **search)
    if not (plans.plans and plans.plans[0].high):
        return _Found()
    best = plans.plans[0]
    odds: Odds = Odds(best.low, best.high, plans.goal, notes=plans.notes)
    side = state.position.models_named(best.by[0])[0].side
    later = [move.why for move in best.details["run"] if move.play and move.play != best.play]
    return _Found(side, best.target, odds, best.play, later)


def _charge(game: api.Game, request: Request, search: dict[str, Any]) -> _Found:
    state: Any = game.moment.state
    position, awaiting = state.position, game.awaiting
    acting, by = state.activation.members if state.activation else (), _yet_to_go(state, request.by)
    if not (by or (acting and (not request.by or set(acting) & set(request.by)))):
        return _Found()
    side = position.model((*by, *acting)[0]).side
    target = request.target or (awaiting and awaiting.target) or _last_target(game, acting)
    if not target or position.model(target).destroyed:
        return _Found(side)
    if by and acting and state.play.is_between_attacks and request.since is None:
        # A card is about its own charger, whose charge ends the activation before it.
        found = _charge(game.play("end"), request, search)
        return replace(found, steps=("end", *found.steps) if found.steps else ())
    odds = game.odds(target=target, by=by, **search)
    if awaiting and (awaiting.kind == "roll" or awaiting.side != side):
        return _Found(side, target, odds)
    if awaiting and awaiting.purpose not in _MOVING:
        return _Found(side, target, odds, [choice.step for choice in odds.choices[:1]])
    return _Found(side, target, odds, list(_one_move(game, odds.assumes)))


_MOVING = ("move", "place")


def _one_move(game: api.Game, assumed: Sequence[str]) -> Iterator[str]:
    """The assumed steps that bring one model or unit to its attacks."""
    moved = False
    for step in assumed:
        awaiting = game.awaiting
        if moved and not (awaiting and awaiting.purpose in _MOVING):
            return
        game, error = play_until_error(game, [step])
        if error:
            return
        moved = moved or Step.read(step).verb not in ("activate", "end")
        yield step


def _last_target(game: api.Game, acting: Sequence[str]) -> str | None:
    charges = game.moment.state.report()["charges"]
    if not charges or charges[-1]["by"][0] not in acting:
        return None
    target: str = [charges[-1], *charges[-1]["attacks"]][-1]["target"]
    return target


def _bataille(game: api.Game, request: Request, search: dict[str, Any]) -> _Found:
    report, awaiting = game.moment.state.report(), game.awaiting
    charge = report["charges"][-1] if report["charges"] else None
    due = [melee for melee in report["melees"] if set(melee["attackers"]) & set(request.by)]
    if not (awaiting or due):
        if request.kind == "phase":
            return _next_of_phase(game, search)
        gone = game.moment.state.position.so_far.charged
        if not (request.by and request.target) or gone & set(request.by):
            return _Found()
        odds = game.odds(target=request.target, by=request.by, leader=request.leader, **search)
        return _Found(report["active"], request.target, odds, odds.assumes)
    if awaiting and awaiting.purpose == "opportunity":
        found = _Found(awaiting.side, awaiting.target)
    else:
        side = report["pieces"][charge["by"][0]]["side"] if charge else report["active"]
        named = [step.words[0] for step in map(Step.read, request.waiting) if step.verb == "target"]
        declared = charge["target"] if charge else None
        planned = request.target if request.by and request.kind == "odds" else None
        found = _Found(
            side,
            planned
            or declared
            or next(iter(named), request.target if request.kind == "odds" else None),
        )
    if not found.target:
        return found
    odds = _along_route(game, request.waiting, target=found.target, **search)
    deciding = awaiting and awaiting.kind == "decision" and awaiting.side == found.side
    steps = [choice.step for choice in odds.choices[:1]] if deciding else []
    if awaiting and deciding and not awaiting.optional and odds.assumes[:1] == tuple(steps):
        steps = list(odds.assumes)
    if not awaiting:
        melees = (one for one in offers(game.moment.state) if one.kind == "melee")
        steps = [one.step for one in melees if set(one.by) & set(request.by)][:1]
    return replace(found, odds=odds, steps=steps)


def _next_of_phase(game: api.Game, search: dict[str, Any]) -> _Found:
    plans = game.plan(**search)
    if not plans.plans:
        return _Found()
    first, *later = plans.plans if getattr(plans, "phase", None) else plans.plans[:1]
    odds: Odds = Odds(first.low, first.high, plans.goal, notes=plans.notes)
    charges = [Message("page.charge", {"by": one.by, "target": one.target}) for one in later]
    side = game.moment.state.position.active
    return _Found(side, first.target, odds, first.details["unanswered"], charges)


def _along_route(game: api.Game, waiting: Sequence[str], **question: Any) -> Odds:
    """Hexes tapped one by one may stop short of the target, and then the planner picks the way."""
    steps = [step for step in map(Step.read, waiting) if step.verb in ("move", "wheel", "form")]
    words = [
        word
        for step in steps
        for word in (str(step).partition(" by ")[0].removeprefix("move ").split())
    ]
    if words:
        try:
            return game.odds(route=" ".join(words), **question)
        except Refusal:
            pass
    return game.odds(**question)
