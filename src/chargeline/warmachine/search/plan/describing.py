"""A run in words, and in the details that a drawing needs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypedDict

from chargeline.core.answers import Bounds
from chargeline.core.data import Data
from chargeline.core.rulings import Message
from chargeline.core.steps import Step
from chargeline.warmachine import actions
from chargeline.warmachine.actions.advance import Advance
from chargeline.warmachine.kernel.attackers import attackers
from chargeline.warmachine.kernel.fight import Line
from chargeline.warmachine.landing.benefits import unit_benefits
from chargeline.warmachine.landing.stopping import AMPLE, TAPE
from chargeline.warmachine.position import Point
from chargeline.warmachine.referee import State
from chargeline.warmachine.referee.report import ListedCharge, charge_json
from chargeline.warmachine.search.plan.moves import Move, Way
from chargeline.warmachine.search.plan.policy import Planned
from chargeline.warmachine.search.plan.tree import Option


@dataclass(frozen=True, slots=True)
class RunMove(Data):
    """One move of a run. `target` is whom it attacks, helps or makes way for.

    `path` is the mover's, from its start. If it is a try at clearing a way or putting the target
    down, the run is worth `otherwise` once every roll of it has failed.
    """

    by: str
    way: Way
    target: str
    play: tuple[str, ...]
    why: Message
    path: tuple[Point, ...]
    placed: dict[str, Point]
    otherwise: Bounds | None


class Later(TypedDict):
    by: str
    play: list[str]


def moves_of(planned: Sequence[Planned], target: str) -> list[RunMove]:
    found: list[RunMove] = []
    for option, otherwise in planned:
        move = described(option, target)
        last = found[-1] if found else None
        if last and last.by == move.by and move.way in ("clear", "headbutt", "throw", "place"):
            move = _joined(found.pop(), move)
        elif last and last.by == move.by and last.way == "cast" and move.way == "stay":
            found.pop()
        if otherwise and move.way in ("clear", "slam", "headbutt", "throw"):
            code = "warmachine.plan.otherwise" + ("" if otherwise.high <= 1 else "-damage")
            failing = Message(code, {"low": otherwise.low})
            move = replace(
                move,
                why=Message("warmachine.plan.why", {"parts": [move.why, failing]}),
                otherwise=otherwise,
            )
        found.append(move)
    return found


def _joined(first: RunMove, second: RunMove) -> RunMove:
    """One move that goes on from another of the same model's."""
    way, why = second.way, second.why
    if second.way == "place" or first.way == "clear":
        way, why = first.way, first.why
    elif first.way in ("support", "charge"):
        why = Message("warmachine.plan.why", {"parts": [first.why, second.why]})
    play, placed = first.play + second.play, first.placed | second.placed
    return replace(first, way=way, target=second.target, play=play, why=why, placed=placed)


def later(moves: Sequence[RunMove]) -> list[Later]:
    return [Later(by=one.by, play=list(one.play)) for one in moves[1:]]


def charges(planned: Sequence[Planned]) -> list[ListedCharge]:
    """Each charge of the run, as `resolve` would list it before its attacks."""
    found = {}
    for option, _ in planned:
        if option.after and option.after.activation and (charge := option.after.activation.charge):
            found[charge.by] = charge_json(replace(charge, attacks=None))
    return list(found.values())


def why(moves: Sequence[RunMove], target: str) -> Message:
    parts = [one.why for one in moves[:1]] or [
        Message("warmachine.plan.goes-on", {"target": target})
    ]
    if names := list(dict.fromkeys(one.by for one in moves[1:] if one.by != moves[0].by)):
        parts.append(Message("warmachine.plan.then", {"models": names}))
    return Message("warmachine.plan.why", {"parts": parts})


def described(option: Option, target: str) -> RunMove:
    move, before, after = option.move, option.before, option.after
    assert move and before and after
    start, end = before.position.model(move.by).at, after.position.model(move.by).at
    read = (
        actions.read(Step.read(step), before.position) for step in option.steps if step != "pass"
    )
    turns = [point for action in read if isinstance(action, Advance) for point in action.points]
    members = after.activation.members if after.activation else ()
    placed = {
        name: at
        for name in members
        if name != move.by
        and (at := after.position.model(name).at) != before.position.model(name).at
    }
    attacks = move.way in ("charge", "advance", "aim", "stay")
    way = "clear" if attacks and move.target != target else move.way
    why = Message("warmachine.plan.why", {"parts": list(_about(move, option.steps, after, target))})
    path = (start, *turns) if turns else (start, end) if start != end else (start,)
    return RunMove(move.by, way, move.target, option.steps, why, path, placed, None)


def _about(move: Move, steps: Sequence[str], after: State, target: str) -> Iterator[Message]:
    data: dict[str, object] = {"model": move.by, "target": move.target}
    activation = after.activation
    if move.way == "support":
        verb, _, *words = steps[-1].split()
        ability = words[0] if verb in ("cast", "use") else None
        code = "node" if not ability else "uses" if move.target == move.by else "buffs"
        yield Message(f"warmachine.plan.{code}", data | {"ability": ability})
    elif move.way == "charge" and activation and (charge := activation.charge):
        code = "charges" if charge.target == move.target else "by-way-of"
        yield Message(
            f"warmachine.plan.{code}",
            data | {"declared": charge.target, "advanced": charge.advanced},
        )
    else:
        yield Message(f"warmachine.plan.way-{move.way}", data)
    if move.way in ("charge", "advance", "aim", "stay") and move.target != target:
        yield Message("warmachine.plan.clears", {"other": move.target, "target": target})
    if move.way in ("slam", "throw") and move.target != target:
        yield Message("warmachine.plan.shoves", {"other": move.target, "target": target})
    if move.room is not None:
        code = "ample" if move.room >= AMPLE else "room" if move.room >= TAPE else "tight"
        yield Message(f"warmachine.plan.{code}", {"room": move.room})
    if activation and move.way in ("cast", "charge", "advance", "aim", "stay"):
        able = attackers(Line(after.play, only_spells=True), move.target).get(move.by)
        ways = able.ways if able and able.points else ()
        if spells := list(dict.fromkeys(means.name for means, _ in ways)):
            yield Message("warmachine.plan.spells", {"spells": spells})
    if (
        activation
        and move.way in ("charge", "advance", "aim", "stay", "place")
        and after.window in ("fresh", "fight")
    ):
        yield from _about_the_attacks(after, move.target)


def _about_the_attacks(after: State, target: str) -> Iterator[Message]:
    position, activation = after.position, after.play.acting
    charge, able = activation.charge, attackers(Line(after.play), target)
    charging = sum(one.charge for one in able.values())
    if len(activation.members) > 1:
        counts = {"able": len(able), "all": len(activation.members), "charging": charging}
        code = "warmachine.plan.troopers" if charge else "warmachine.plan.troopers-plain"
        yield Message(code, {**counts, "target": target})
    elif charge and not activation.combat_action:
        yield Message("warmachine.plan.charge-attack" if charging else "warmachine.plan.plain")
    found = zip(
        activation.members, unit_benefits(position, activation, position.model(target)), strict=True
    )
    if hidden := [name for name, benefits in found if benefits and not benefits.in_the_open]:
        yield Message("warmachine.plan.cover", {"models": hidden, "target": target})
    if activation.forfeits:
        yield Message(
            "warmachine.plan.forfeits", {"models": [one for one, _ in activation.forfeits]}
        )
    if lost := [name for name in activation.members if position.model(name).destroyed]:
        yield Message("warmachine.plan.lost", {"models": lost})
