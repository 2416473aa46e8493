"""`move`: each hex of a charge, and its failure when no step is left (B2.4 to B2.10, B5.1)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from chargeline.bataille import hexes, legality, movement
from chargeline.bataille.actions import fire, pursue
from chargeline.bataille.actions.pursue import Halt, Pursue, halt_barred, pursuit_barred
from chargeline.bataille.battle import charges, effects, notation
from chargeline.bataille.battle.notation import Place
from chargeline.bataille.battle.tasks import Action, Mover, Roll, Task, Window
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.ground import Barred, Move, Pose
from chargeline.bataille.hexes import Hex
from chargeline.bataille.stacks import hexes_of, ids
from chargeline.bataille.turn import Ids
from chargeline.core.errors import OutOfTurn, Refusal
from chargeline.core.machine import Offer
from chargeline.core.rulings import Message
from chargeline.core.steps import Step, whole

_USAGE = "move HEX[/FACING]… [by ID] | move ahead N"


@dataclass(frozen=True, slots=True)
class MoveTo(Action):
    """A move through `places`, or `ahead` hexes straight on. `mover` says whose it must be."""

    verb = "move"

    places: tuple[Place, ...] = ()
    ahead: int = 0
    mover: str | None = None

    @classmethod
    def of(cls, start: Pose, move: Move) -> Self:
        facing = move.pose.facing
        return cls(((move.pose.at[0], None if facing == start.facing else facing),))

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        words, mover = notation.mover(battle, step.words)
        if words and words[0].lower() != "ahead":
            return cls(tuple([notation.place(battle, word) for word in words]), 0, mover)
        if len(words) != 2 or whole(words[1]) < 1:
            raise step.malformed(_USAGE)
        return cls((), whole(words[1]), mover)

    def words(self, battle: Battle) -> Iterator[str]:
        yield from (notation.spell_place(battle, place) for place in self.places)
        yield from ("ahead", str(self.ahead)) if self.ahead else ()
        yield from ("by", self.mover) if self.mover else ()

    def describe(self, battle: Battle) -> Offer:
        turn = self.places[-1][1] if self.places else None
        facing = turn or battle.unit(self.by(battle)[0]).facing
        route = [at for at, _ in self.places]
        return self.offer(battle, "move-turn" if turn else "move", hexes=route, facing=facing)

    def take(self, battle: Battle) -> bool:
        mover = battle.top
        if not isinstance(mover, Mover):
            return False
        if self.mover and self.mover not in mover.about(battle):
            data = {"units": (self.mover,), "mover": mover.about(battle)}
            raise OutOfTurn(None, "bataille.move.not-its-move", (self.mover,), data)
        for taken in range(self.ahead or len(self.places)):
            if taken:
                self._carry_on(battle, mover.reacts, taken)
            assert isinstance(battle.top, Mover)
            battle.top.step(battle, *self._place(battle, battle.top.about(battle)[0], taken))
        return True

    def _place(self, battle: Battle, mover: str, taken: int) -> Place:
        if not self.ahead:
            return self.places[taken]
        unit = battle.unit(mover)
        if unit.formation != "column":
            raise battle.refusal(Barred("B2.4", "bataille.move.no-ahead"), unit)
        return hexes.step(unit.at[0], unit.facing), None

    def _carry_on(self, battle: Battle, reacts: bool, taken: int) -> None:
        """Go on to the same cavalry's next step, or refuse the rest if it has none."""
        while isinstance(task := battle.top, Advance | fire.Shot) and not task.waits(battle):
            battle.pop()
            task.run(battle)
        stepped = battle.copy()
        battle.decline_windows()
        if isinstance(battle.top, Mover) and battle.top.reacts == reacts:
            return
        if stepped.charge and not battle.charge and "contact" not in battle.events:
            # It had no legal step, so the rule that bars this one is the best answer.
            checked_step(stepped, *self._place(stepped, stepped.charge.riders[0], taken))
        rolls = isinstance(battle.top, Roll | Window)
        code = "bataille.move.roll-between" if rolls else "bataille.move.cut-short"
        raise Refusal(None, code, (), {"step": self.spell(battle), "taken": taken})


def open_steps(battle: Battle) -> list[Move]:
    """The charger's legal steps, were no target declared."""
    steps: Sequence[Move] = movement.moves(battle.ground, battle.pose)
    if battle.route is not None:
        ahead = [waypoint.pose for waypoint in battle.route[:1] if not waypoint.manoeuvre]
        steps = [move for move in steps if move.pose in ahead]
    mps = battle.mps
    return [move for move in steps if not _step_barred(battle, move, mps)]


def legal_steps(battle: Battle) -> list[Move]:
    steps, target = open_steps(battle), battle.target
    return legality.closing(battle.ground, steps, hexes_of(target)) if target else steps


def checked_step(battle: Battle, to: Hex, facing: int | None) -> Move:
    """The step to this hex, or the refusal that says why not."""
    move = movement.step_to(battle.ground, battle.pose, to, facing)
    if isinstance(move, Barred):
        barred, cost = move, None
    elif found := _step_barred(battle, move, battle.mps) or _closing_barred(battle, move):
        barred, cost = found, move.cost
    else:
        return move
    # Of those who can pay for the step, it is the slowest who may find no way out.
    mp = min([mp for mp in battle.mps if cost and mp >= cost], default=battle.mp_left)
    data = {"hex": battle.labels.write(to), "cost": cost, "mp": mp}
    raise battle.refusal(barred, battle.riders[0], enemy=ids(battle.target), **data)


def _step_barred(battle: Battle, move: Move, mps: list[int]) -> Barred | None:
    if move.empty and move.cost <= min(mps):
        return None
    ground = battle.ground
    if battle.charging.exchange and not move.empty:
        return Barred("B6.4", "bataille.reaction.empty-hexes-only")
    going = [mp for mp in mps if mp >= move.cost]
    if going and len(going) < len(mps) and not ground.is_empty(battle.pose.at):
        return Barred("B2.2", "bataille.move.nobody-left-here")
    return movement.unaffordable(ground, move, min(going, default=0))


def _closing_barred(battle: Battle, move: Move) -> Barred | None:
    target = battle.target
    if not target or legality.closing(battle.ground, (move,), hexes_of(target)):
        return None
    return Barred(
        "B3.3" if battle.charging.kind == "charge" else "B7.4", "bataille.move.must-close"
    )


@dataclass(frozen=True, slots=True)
class Ride(Mover):
    """The charger must take a step. Once recalled, it may halt or pursue instead."""

    def waits(self, battle: Battle) -> bool:
        if legal_steps(battle):
            return True
        return not pursuit_barred(battle) and pursue.is_worth_asking(battle)

    def about(self, battle: Battle) -> Ids:
        return battle.charging.riders

    def actions(self, battle: Battle) -> Iterator[Action]:
        if not halt_barred(battle):
            yield Halt()
        if not pursuit_barred(battle):
            yield Pursue()
        yield from (MoveTo.of(battle.pose, move) for move in legal_steps(battle))

    def run(self, battle: Battle) -> None:
        charge = battle.charging
        if charge.exchange:
            battle.rule("B6.4", "bataille.reaction.stands-still", charge.riders)
            battle.go_to("stood-still")
        elif charge.recalled:
            battle.rule("B4.3", "bataille.move.must-halt", charge.riders, mp=battle.mp_left)
            charges.end(battle, "broke")
        else:
            code = "bataille.move.no-step" if battle.mp_left else "bataille.move.out-of-mp"
            battle.rule(
                "B5.1", code, charge.riders, hex=battle.spell(battle.pose.at), mp=battle.mp_left
            )
            effects.set_order(battle, charge.riders, "routed")
            charges.end(battle, "failed")

    def step(self, battle: Battle, to: Hex, facing: int | None) -> None:
        move = checked_step(battle, to, facing)
        battle.pop()
        battle.push(*fire.drawn_by_step(battle, move.pose.at), Advance(to, facing))


@dataclass(frozen=True, slots=True)
class Advance(Task):
    """Pay for a step and make it, now that the fire that it drew is resolved."""

    to: Hex
    facing: int | None

    def run(self, battle: Battle) -> None:
        try:
            move = checked_step(battle, self.to, self.facing)
        except Refusal:
            # Fire has killed the only unit that could pay for it, or the players have stepped in.
            labels = battle.spell((self.to,))
            battle.rule("B2.8", "bataille.move.not-made", battle.charging.riders, hex=labels)
            battle.go_to("contact")
            return
        charges.leave_behind(battle, move.cost)
        charge, start = battle.charging, battle.pose
        run = movement.run_after(charge.run, move)
        battle.amend(entered=charge.entered + 1, run=run, came_from=start.at, fugitives=())
        make(battle, move)
        battle.go_to("entered")
        if not battle.quiet:
            _tell_step(battle, start, move)
        effects.capture_leaders(battle, battle.charging.riders)


def make(battle: Battle, move: Move) -> None:
    """Move the charger, and tick this move off the route that a search holds it to."""
    battle.ride_to(move.pose, move.cost)
    if battle.route and battle.route[0].pose == move.pose:
        battle.route = battle.route[1:]


def _tell_step(battle: Battle, start: Pose, move: Move) -> None:
    path = battle.spell((start.at[0], move.pose.at[0]))
    if move.cost > 1:
        basis = battle.basis("terrain")
        tell(battle, "B2.7", "bataille.move.crosses", move, added=move.cost - 1, path=path, **basis)
    else:
        where = {"units": battle.charging.riders, "hex": battle.spell(move.pose.at), "path": path}
        ride = Message("bataille.move.one-hex", {**where, "cost": move.cost, "mp": battle.mp_left})
        tell(battle, "B2.4", "bataille.move.enters", move, path=path, ride=ride)
    if move.pose.facing != start.facing:
        tell(battle, "B2.5", "bataille.move.turns", move)
    if not move.empty:
        tell(battle, "B2.9", "bataille.move.rides-through", move)


def tell(battle: Battle, rule: str, code: str, move: Move, **more: object) -> None:
    """Leave a ruling on a move that has been made."""
    facing = battle.labels.write_facing(move.pose.facing)
    data = {"hex": battle.spell(move.pose.at), "facing": facing, "cost": move.cost, **more}
    battle.rule(rule, code, battle.charging.riders, mp=battle.mp_left, **data)
