"""Reaction charges (B6)."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from chargeline.bataille import hexes, movement, reach, wording
from chargeline.bataille.ground import Bar, Ground
from chargeline.bataille.movement import Move
from chargeline.bataille.position import Hex, Unit
from chargeline.bataille.referee import due, harm, outset
from chargeline.bataille.referee.charge import Exchange, Ids
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.tasks import Decision, Roll, Task, Window
from chargeline.bataille.stacks import Stack, ids
from chargeline.bataille.strength import is_light

ONE_TURN = Bar("B6.8", "bataille.reaction.one-turn")


def reaction_bar(desk: Desk, unit: Unit, leads: bool = True) -> Bar | None:
    """The unit that `leads` a stack gives it its zone and its sight (B0.8)."""
    charge = desk.charge
    if charge and charge.kind == "opportunity":
        return Bar("B7.4", "bataille.opportunity.only-stand")
    if desk.setup.position.phase == "movement":
        return Bar("B1.1", "bataille.reaction.movement-phase")
    if bar := reach.reaction_unfit(unit):
        return bar
    if desk.has_melee(unit.id):
        return due.MELEE_DUE
    if charge is None:
        return Bar(None, "bataille.reaction.no-charge")
    if not charge.entered or unit.side == desk.ground.side:
        return Bar("B6.1", "bataille.reaction.not-entered")
    if charge.exchange:
        return Bar("B6.4", "bataille.reaction.nothing-else")
    if not desk.ground.is_empty(desk.pose.at):
        return Bar("B2.9", "bataille.move.passing-through")
    return reach.reaction_bar(desk.ground, desk.pose, unit) if leads else None


@dataclass(frozen=True, slots=True)
class Reactions(Window):
    purpose = "react"
    rule = "B6.1"
    declined = "bataille.reaction.declined"

    def waits(self, desk: Desk) -> bool:
        return any(not reaction_bar(desk, unit) for unit in _near(desk))

    def about(self, desk: Desk) -> Ids:
        return ids(unit for unit in _near(desk) if not reaction_bar(desk, unit))

    def choices(self, desk: Desk) -> Iterator[str]:
        fit = [unit for unit in _near(desk) if not reaction_bar(desk, unit, leads=False)]
        for riders, leader in outset.parties(desk, fit, desk.living(self.about(desk))):
            yield outset.spell_party("react", ids(riders), leader)


def react(desk: Desk, reactors: Stack, leader: str | None) -> bool:
    """False if the rules allow it, but this is not the moment."""
    for unit in reactors:
        if bar := reaction_bar(desk, unit, leads=unit is reactors[0]):
            raise wording.not_now(bar, desk.position, unit)
    outset.check_party(desk, reactors, leader)
    if not isinstance(desk.top, Reactions):
        return False
    for unit in reactors:
        desk.change(unit.id, reacted=True)
    apart = hexes.gap(reactors[0].at, desk.pose.at)
    riders = desk.charging.riders
    desk.rule("B6.1", "bataille.reaction.declared", ids(reactors), enemy=riders, distance=apart)
    desk.push(ReactionCheck(ids(reactors), leader))
    return True


@dataclass(frozen=True, slots=True)
class ReactionCheck(Roll):
    purpose = "morale"

    units: Ids
    leader: str | None

    def waits(self, desk: Desk) -> bool:
        return bool(self.about(desk))

    def about(self, desk: Desk) -> Ids:
        return ids(unit for unit in desk.living(self.units) if not reach.fitness_bar(unit, "B6.2"))

    def reader(self, desk: Desk) -> Callable[[int], bool]:
        return harm.check_reader(desk, self.about(desk))

    def apply(self, desk: Desk, roll: int) -> None:
        units, charge = self.about(desk), desk.charging
        if not harm.take_check(desk, units, roll):
            desk.rule("B6.3", "bataille.reaction.fails", units)
            return
        desk.rule("B6.3", "bataille.reaction.sets-out", units, enemy=charge.riders)
        if charge.target:
            desk.rule("B6.4", "bataille.target.lapses", charge.riders, enemy=charge.target)
        reactors = desk.living(units)
        # With the two adjacent already, nothing depends on the reactor's weight.
        met = hexes.gap(reactors[0].at, desk.pose.at) == 1
        zone = frozenset() if met else reach.reaction_zone(reactors[0])
        desk.amend(
            target=(),
            exchange=Exchange(units, self.leader, zone),
            reactors=charge.reactors.union(units),
            before=(*charge.before, *((unit.id, unit.readiness) for unit in reactors)),
        )
        desk.go_to("ride")
        if not _meet(desk):
            desk.push(Reactor(2 if is_light(reactors[0]) else 1))


@dataclass(frozen=True, slots=True)
class Reactor(Decision):
    """The reactor has `steps` to take before the charger moves again (B6.4)."""

    purpose = "move"

    steps: int = 1

    def waits(self, desk: Desk) -> bool:
        return desk.charging.exchange is not None and bool(self._moves(desk))

    def about(self, desk: Desk) -> Ids:
        return _exchange(desk).reactors

    def choices(self, desk: Desk) -> Iterator[str]:
        start, position = movement.pose_of(_first(desk)), desk.setup.position
        return (f"move {movement.spell(position, start, move.pose)}" for move in self._moves(desk))

    def run(self, desk: Desk) -> None:
        if not _meet(desk):
            _stop(desk, "B6.4", "bataille.reaction.no-step")

    def take(self, desk: Desk, to: Hex, facing: int | None) -> None:
        exchange, first = _exchange(desk), _first(desk)
        move = movement.step_to(_ground(desk), movement.pose_of(first), to, facing)
        if isinstance(move, Bar):
            bar: Bar | None = ONE_TURN if move.rule == "B2.5" else move._replace(rule="B6.4")
        else:
            bar = _reactor_bar(desk, move)
        if bar:
            raise wording.refusal(bar, desk.position, first, hex=desk.setup.labels.write(to))
        assert isinstance(move, Move)
        desk.pop()
        desk.place(exchange.reactors, exchange.leader, move.pose)
        if move.pose.facing != first.facing:
            desk.amend(exchange=exchange._replace(turned=True))
        desk.rule(
            "B6.4",
            "bataille.reaction.moves",
            exchange.reactors,
            hex=desk.spell(move.pose.at),
            path=desk.spell((first.at[0], to)),
            distance=hexes.gap(move.pose.at, desk.pose.at),
        )
        if not _meet(desk) and self.steps > 1:
            desk.push(Reactor(self.steps - 1))

    def _moves(self, desk: Desk) -> list[Move]:
        steps = movement.moves(_ground(desk), movement.pose_of(_first(desk)))
        return [move for move in steps if not _reactor_bar(desk, move)]


@dataclass(frozen=True, slots=True)
class Meeting(Task):
    """Tested as soon as the charger has stepped, before it can wheel away (B6.5)."""

    def run(self, desk: Desk) -> None:
        _meet(desk)


@dataclass(frozen=True, slots=True)
class Answer(Task):
    """The charger has had its move, and the reactor stops or comes on (B6.6)."""

    def run(self, desk: Desk) -> None:
        exchange = desk.charging.exchange
        if _meet(desk):
            return
        if exchange is None or exchange.zone.isdisjoint(desk.pose.at):
            _stop(desk, "B6.6", "bataille.reaction.left-zone")
        else:
            desk.push(Reactor())


def _near(desk: Desk) -> list[Unit]:
    stacks = desk.ground.enemies_within(desk.pose.at, reach.LIGHT_ZONE)
    return [unit for stack in stacks if stack[0].arm == "cavalry" for unit in stack]


def _exchange(desk: Desk) -> Exchange:
    exchange = desk.charging.exchange
    assert exchange is not None
    return exchange


def _first(desk: Desk) -> Unit:
    return desk.unit(_exchange(desk).reactors[0])


def _ground(desk: Desk) -> Ground:
    return desk.setup.ground(desk, _exchange(desk).reactors)


def _reactor_bar(desk: Desk, move: Move) -> Bar | None:
    first, charger = _first(desk), desk.pose.at
    if not move.empty:
        return Bar("B6.4", "bataille.reaction.empty-hexes-only")
    if hexes.gap(move.pose.at, charger) >= hexes.gap(first.at, charger):
        return Bar("B6.4", "bataille.reaction.not-nearer")
    return ONE_TURN if _exchange(desk).turned and move.pose.facing != first.facing else None


def _meet(desk: Desk) -> bool:
    """End the charge if the two are adjacent (B6.5)."""
    exchange, riders = desk.charging.exchange, desk.charging.riders
    if exchange is None or hexes.gap(_first(desk).at, desk.pose.at) > 1:
        return False
    desk.rule("B6.5", "bataille.reaction.meet", riders, enemy=exchange.reactors)
    desk.rule("B6.9", "bataille.reaction.no-bonus", riders, enemy=exchange.reactors)
    defenders = desk.stack(exchange.reactors)
    due.put_down(desk, "B6.5", desk.riders, defenders)
    outset.end(desk, "contact")
    return True


def _stop(desk: Desk, rule: str, code: str) -> None:
    if exchange := desk.charging.exchange:
        desk.rule(rule, code, exchange.reactors, enemy=desk.charging.riders)
        harm.tire(desk, exchange.reactors)
        desk.rule("B6.8", "bataille.reaction.tires", exchange.reactors)
    desk.amend(exchange=None, passed=frozenset())
    desk.go_to("resume")
