"""For the web table: the odds of a charge or a plan, together with the steps that they assume.

The page shows the number beside a button that plays the steps, and asks again after every roll.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import Field

from chargeline import api
from chargeline.core.answers import Odds
from chargeline.core.errors import Refusal
from chargeline.core.steps import Step
from chargeline.service.caller import Caller
from chargeline.service.requests import Searching, Told
from chargeline.service.tabletop import Rehearsal, TableRequest, as_far_as, rehearse


class Request(TableRequest, Searching):
    by: list[str] = Field([], description="The plan's pieces, in order, with those that have gone.")
    target: str | None = Field(None, description="Default: that of the charge under way.")
    goal: str | None = None
    leader: str | None = None
    waiting: list[str] = Field([], description="La Bataille: the rest of the route.")


class Advice(Rehearsal):
    """`odds` are null once the plan is over. `side` is the one that the plan belongs to.

    `steps` are empty while a roll or the other side is awaited. `declaration` is their start, up to
    the step that declares a charge, and `later` are the pieces that are still to go.
    """

    odds: Odds | None
    side: str | None
    target: str | None
    steps: Sequence[str]
    declaration: Sequence[str]
    later: Sequence[str]


@dataclass(frozen=True, slots=True)
class _Found:
    side: str | None = None
    target: str | None = None
    odds: Odds | None = None
    steps: Sequence[str] = ()
    later: Sequence[str] = field(default=())


def run(request: Request, caller: Caller) -> Told[Advice]:
    game = request.game()
    advise = _warmachine if game.game == "warmachine" else _bataille
    found = advise(game, request, {"goal": request.goal, **request.search(caller)})
    verbs = [Step.read(step).verb for step in found.steps]
    advice = Advice(
        **rehearse(game, found.steps)[0],
        odds=found.odds,
        side=found.side,
        target=found.target,
        steps=found.steps,
        declaration=found.steps[: verbs.index("charge") + 1] if "charge" in verbs else (),
        later=found.later,
    )
    return request.told(advice, game)


def _warmachine(game: api.Game, request: Request, search: dict[str, Any]) -> _Found:
    state: Any = game.moment.state
    position, awaiting = state.position, game.awaiting
    acting = state.activation.members if state.activation else ()
    later = [
        model.id
        for model in map(position.model, request.by)
        if not (model.destroyed or "activated" in model.status or model.id in acting)
    ]
    if not (acting or later):
        return _Found()
    side = position.model((*acting, *later)[0]).side
    target = request.target or (awaiting and awaiting.target) or _last_target(game, acting)
    if not target or position.model(target).destroyed:
        return _Found(side)
    odds = game.odds(target=target, by=later, **search)
    if awaiting and (awaiting.kind == "roll" or awaiting.side != side):
        return _Found(side, target, odds, (), later)
    if awaiting and awaiting.purpose not in _MOVING:
        best = [choice.step for choice in odds.choices[:1]]
        if best != ["end"] or not later:
            return _Found(side, target, odds, best, later)
        game = game.play("end")
    return _Found(side, target, odds, list(_one_move(game, odds.assumes)), later[not awaiting :])


_MOVING = ("move", "place")


def _one_move(game: api.Game, assumed: Sequence[str]) -> Iterator[str]:
    """The assumed steps that bring one model or unit to its attacks."""
    moved = False
    for step in assumed:
        awaiting = game.awaiting
        if moved and not (awaiting and awaiting.purpose in _MOVING):
            return
        game, error = as_far_as(game, [step])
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
        planned = request.target if request.by else None
        found = _Found(side, planned or declared or next(iter(named), request.target))
    if not found.target:
        return found
    odds = _along_route(game, request.waiting, target=found.target, **search)
    deciding = awaiting and awaiting.kind == "decision" and awaiting.side == found.side
    steps = [choice.step for choice in odds.choices[:1]] if deciding else []
    if awaiting and deciding and not awaiting.optional and odds.assumes[:1] == tuple(steps):
        steps = list(odds.assumes)
    return replace(found, odds=odds, steps=steps)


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
