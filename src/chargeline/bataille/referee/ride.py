"""The charger's own steps: each hex, a wheel or change of formation, halting and failing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from chargeline.bataille import movement, reach, wording
from chargeline.bataille.ground import Bar
from chargeline.bataille.movement import Move, Pose
from chargeline.bataille.position import Hex
from chargeline.bataille.referee import harm, outset, pursuit, shots
from chargeline.bataille.referee.charge import Ids
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.tasks import Decision, Task, Window
from chargeline.bataille.stacks import hexes_of, ids
from chargeline.core.errors import Refusal


def open_steps(desk: Desk) -> list[Move]:
    """The charger's legal steps, were no target declared."""
    steps: Sequence[Move] = movement.moves(desk.ground, desk.pose)
    if desk.route is not None:
        ahead = [leg.pose for leg in desk.route[:1] if leg.is_move]
        steps = [move for move in steps if move.pose in ahead]
    mps = desk.mps
    return [move for move in steps if not _step_bar(desk, move, mps)]


def legal_steps(desk: Desk) -> list[Move]:
    steps, target = open_steps(desk), desk.target
    return reach.closing(desk.ground, steps, hexes_of(target)) if target else steps


def checked_step(desk: Desk, to: Hex, facing: int | None) -> Move:
    """The step to this hex, or the refusal that says why not."""
    move = movement.step_to(desk.ground, desk.pose, to, facing)
    if isinstance(move, Bar):
        bar, cost = move, None
    elif barred := _step_bar(desk, move, desk.mps) or _closing_bar(desk, move):
        bar, cost = barred, move.cost
    else:
        return move
    # Of those who can pay for the step, it is the slowest who may find no way out.
    mp = min([mp for mp in desk.mps if cost and mp >= cost], default=desk.mp_left)
    data = {"hex": desk.setup.labels.write(to), "cost": cost, "mp": mp}
    raise wording.refusal(bar, desk.position, desk.riders[0], enemy=ids(desk.target), **data)


def _step_bar(desk: Desk, move: Move, mps: list[int]) -> Bar | None:
    if move.empty and move.cost <= min(mps):
        return None
    ground = desk.ground
    if desk.charging.exchange and not move.empty:
        return Bar("B6.4", "bataille.reaction.empty-hexes-only")
    going = [mp for mp in mps if mp >= move.cost]
    if going and len(going) < len(mps) and not ground.is_empty(desk.pose.at):
        return Bar("B2.2", "bataille.move.nobody-left-here")
    return movement.unaffordable(ground, move, min(going, default=0))


def _closing_bar(desk: Desk, move: Move) -> Bar | None:
    target = desk.target
    if not target or reach.closing(desk.ground, (move,), hexes_of(target)):
        return None
    return Bar("B3.3" if desk.charging.kind == "charge" else "B7.4", "bataille.move.must-close")


@dataclass(frozen=True, slots=True)
class Ride(Decision):
    """The charger must take a step. Once recalled, it may halt or pursue instead."""

    purpose = "move"

    def waits(self, desk: Desk) -> bool:
        if legal_steps(desk):
            return True
        return not pursuit_bar(desk) and pursuit.is_worth_asking(desk)

    def about(self, desk: Desk) -> Ids:
        return desk.charging.riders

    def choices(self, desk: Desk) -> Iterator[str]:
        if not halt_bar(desk):
            yield "halt"
        if not pursuit_bar(desk):
            yield "pursue"
        for move in legal_steps(desk):
            yield f"move {movement.spell(desk.setup.position, desk.pose, move.pose)}"

    def run(self, desk: Desk) -> None:
        charge = desk.charging
        if charge.exchange:
            desk.rule("B6.4", "bataille.reaction.stands-still", charge.riders)
            desk.go_to("stood-still")
        elif charge.recalled:
            desk.rule("B4.3", "bataille.move.must-halt", charge.riders, mp=desk.mp_left)
            outset.end(desk, "broke")
        else:
            code = "bataille.move.no-step" if desk.mp_left else "bataille.move.out-of-mp"
            desk.rule("B5.1", code, charge.riders, hex=desk.spell(desk.pose.at), mp=desk.mp_left)
            harm.set_order(desk, charge.riders, "routed")
            outset.end(desk, "failed")

    def take(self, desk: Desk, to: Hex, facing: int | None) -> None:
        move = checked_step(desk, to, facing)
        desk.pop()
        desk.push(*shots.drawn_by_step(desk, move.pose.at), Advance(to, facing))


@dataclass(frozen=True, slots=True)
class Advance(Task):
    """A step that has drawn its fire, and is now paid for and made."""

    to: Hex
    facing: int | None

    def run(self, desk: Desk) -> None:
        try:
            move = checked_step(desk, self.to, self.facing)
        except Refusal:
            # Fire has killed the only unit that could pay for it, or the players have stepped in.
            hexes = desk.spell((self.to,))
            desk.rule("B2.8", "bataille.move.not-made", desk.charging.riders, hex=hexes)
            desk.go_to("contact")
            return
        outset.leave_behind(desk, move.cost)
        charge, start = desk.charging, desk.pose
        run = movement.run_after(charge.run, move)
        desk.amend(entered=charge.entered + 1, run=run, came_from=start.at, fugitives=())
        _make(desk, move)
        desk.go_to("entered")
        if not desk.quiet:
            _tell_step(desk, start.facing, move)


@dataclass(frozen=True, slots=True)
class Form(Window):
    """Straight after a step: a wheel (B2.5) or a change of formation (B2.6)."""

    purpose = "form"
    rule = "B2.6"
    declined = "bataille.move.keeps-formation"

    def waits(self, desk: Desk) -> bool:
        return any(self.choices(desk))

    def about(self, desk: Desk) -> Ids:
        return desk.charging.riders

    def choices(self, desk: Desk) -> Iterator[str]:
        return (text for text, _ in self._manoeuvres(desk))

    def allows(self, desk: Desk, pose: Pose) -> bool:
        return any(move.pose == pose for _, move in self._manoeuvres(desk))

    def _manoeuvres(self, desk: Desk) -> Iterator[tuple[str, Move]]:
        first_hex, pose = desk.charging.entered == 1, desk.pose
        if (first_hex or len(pose.at) > 1) and not _place_bar(desk):
            poorest = min(desk.mps)
            for text, move in movement.manoeuvres(desk.ground, pose, first_hex):
                if move.cost <= poorest:
                    yield text, move

    def decline(self, desk: Desk) -> None:
        rule = "B2.6" if desk.charging.entered == 1 else "B2.5"
        desk.rule(rule, self.declined, desk.charging.riders)


def manoeuvre(desk: Desk, rule: str, move: Move | Bar) -> None:
    """Wheel (B2.5) or change formation (B2.6), if this is the moment for it."""
    charge, first = desk.charging, desk.riders[0]
    poorest = min(desk.mps)
    bar = _place_bar(desk)
    if rule == "B2.6" and charge.entered != 1:
        bar = Bar(rule, "bataille.move.first-hex-only")
    if isinstance(move, Bar):
        raise wording.refusal(bar or move, desk.position, first)
    if not bar and move.cost > poorest:
        short = "B2.10" if move.cost > desk.mp_left else "B2.2"
        bar = Bar(short, "bataille.move.all-must-pay")
    if not bar and not isinstance(desk.top, Form):
        bar = Bar(rule, "bataille.move.straight-after-a-move")
    if bar:
        raise wording.refusal(bar, desk.position, first, cost=move.cost, mp=poorest)
    desk.pop()
    desk.amend(run=0)
    _make(desk, move)
    code = "bataille.move.wheels" if rule == "B2.5" else "bataille.move.forms"
    _tell(desk, rule, code, move, formation=move.pose.formation)


def halt_bar(desk: Desk) -> Bar | None:
    charge = desk.charging
    if not charge.recalled:
        return Bar("B5.1", "bataille.move.cannot-halt")
    if not desk.ground.is_empty(desk.pose.at):
        return Bar("B2.9", "bataille.move.occupied")
    return Bar("B4.3", "bataille.move.committed") if charge.target or charge.exchange else None


def pursuit_bar(desk: Desk) -> Bar | None:
    if desk.charging.recalled and desk.living(desk.charging.fugitives):
        return None
    return Bar("B4.3", "bataille.pursuit.not-now")


def halt(desk: Desk) -> None:
    if bar := halt_bar(desk):
        raise wording.refusal(bar, desk.position, desk.riders[0], mp=desk.mp_left)
    desk.rule("B4.3", "bataille.move.halts", desk.charging.riders, hex=desk.spell(desk.pose.at))
    outset.end(desk, "broke")


def pursue(desk: Desk, route: Sequence[Hex]) -> None:
    if bar := pursuit_bar(desk):
        raise wording.refusal(bar, desk.position, desk.riders[0])
    if route:
        pursuit.check_route(desk, route)
    pursuit.finish(desk, pursuit.chase(desk, route or pursuit.default_route(desk)))


def _place_bar(desk: Desk) -> Bar | None:
    if desk.charging.target:
        rule = "B3.3" if desk.charging.kind == "charge" else "B7.4"
        return Bar(rule, "bataille.move.closing")
    return None if desk.ground.is_empty(desk.pose.at) else Bar("B2.9", "bataille.move.occupied")


def _make(desk: Desk, move: Move) -> None:
    desk.ride_to(move.pose, move.cost)
    if desk.route and desk.route[0].pose == move.pose:
        desk.route = desk.route[1:]


def _tell_step(desk: Desk, facing: int, move: Move) -> None:
    if move.cost > 1:
        basis = wording.basis(desk.position, "terrain")
        _tell(desk, "B2.7", "bataille.move.crosses", move, added=move.cost - 1, **basis)
    else:
        _tell(desk, "B2.4", "bataille.move.enters", move)
    if move.pose.facing != facing:
        _tell(desk, "B2.5", "bataille.move.turns", move)
    if not move.empty:
        _tell(desk, "B2.9", "bataille.move.rides-through", move)


def _tell(desk: Desk, rule: str, code: str, move: Move, **more: object) -> None:
    facing = desk.setup.labels.write_facing(move.pose.facing)
    data = {"hex": desk.spell(move.pose.at), "facing": facing, "cost": move.cost, **more}
    desk.rule(rule, code, desk.charging.riders, mp=desk.mp_left, **data)
