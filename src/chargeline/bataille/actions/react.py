"""`react ID… [with LEADER]`: reaction charges (B6)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from chargeline.bataille import hexes, legality, movement
from chargeline.bataille.actions.move import MoveTo
from chargeline.bataille.battle import charges, effects, melees
from chargeline.bataille.battle.charges import GroupAction
from chargeline.bataille.battle.morale import MoraleCheck
from chargeline.bataille.battle.tasks import PASS, Action, Mover, Task, Window
from chargeline.bataille.battle.working_state import Battle, Exchange
from chargeline.bataille.ground import Barred, Ground, Move
from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import Unit, is_light
from chargeline.bataille.stacks import ids
from chargeline.bataille.turn import ALWAYS, Ids

ONE_TURN = Barred("B6.8", "bataille.reaction.one-turn")


def reaction_barred(battle: Battle, unit: Unit, leads: bool = True) -> Barred | None:
    """Why this unit may not react now. Zone and sight count only if it `leads` (B0.8)."""
    charge = battle.charge
    if charge and charge.kind == "opportunity":
        return Barred("B7.4", "bataille.opportunity.only-stand")
    if battle.phase == "movement":
        return Barred("B1.1", "bataille.reaction.movement-phase")
    if barred := legality.reaction_unfit(unit):
        return barred
    if battle.has_melee(unit.id):
        return melees.MELEE_DUE
    if charge is None:
        return Barred(None, "bataille.reaction.no-charge")
    if not charge.entered or unit.side == battle.ground.side:
        return Barred("B6.1", "bataille.reaction.not-entered")
    if charge.exchange:
        return Barred("B6.4", "bataille.reaction.nothing-else")
    if not battle.ground.is_empty(battle.pose.at):
        return Barred("B2.9", "bataille.move.passing-through")
    return legality.reaction_barred(battle.ground, battle.pose, unit) if leads else None


@dataclass(frozen=True, slots=True)
class Reactions(Window):
    """The enemy's chance to make a reaction charge."""

    purpose = "react"
    rule = "B6.1"
    declined = "bataille.reaction.declined"

    def waits(self, battle: Battle) -> bool:
        return any(not reaction_barred(battle, unit) for unit in _near(battle))

    def about(self, battle: Battle) -> Ids:
        return ids(unit for unit in _near(battle) if not reaction_barred(battle, unit))

    def actions(self, battle: Battle) -> Iterator[Action]:
        fit = [unit for unit in _near(battle) if not reaction_barred(battle, unit, leads=False)]
        for riders, leader in charges.groups(battle, fit, battle.in_play(self.about(battle))):
            yield React(ids(riders), leader)

    def orders(self, battle: Battle) -> Iterator[Action | None]:
        for unit in sorted(self.about(battle), key=battle.setup.places.__getitem__):
            answer = battle.order_for((unit,), self.purpose)
            yield None if answer is None else React((unit,)) if answer == ALWAYS else PASS


@dataclass(frozen=True, slots=True)
class React(GroupAction):
    verb = "react"

    def take(self, battle: Battle) -> bool:
        reactors = self.riders(battle)
        for unit in reactors:
            if barred := reaction_barred(battle, unit, leads=unit is reactors[0]):
                raise battle.not_now(barred, unit)
        charges.check_group(battle, reactors, self.leader)
        if not isinstance(battle.top, Reactions):
            return False
        battle.top.note_order(battle, self)
        for unit in reactors:
            battle.change(unit.id, reacted=True)
        apart, riders = hexes.gap(reactors[0].at, battle.pose.at), battle.charging.riders
        battle.rule("B6.1", "bataille.reaction.declared", self.units, enemy=riders, distance=apart)
        battle.push(ReactionCheck(self.units, self.leader))
        return True


@dataclass(frozen=True, slots=True)
class ReactionCheck(MoraleCheck):
    units: Ids
    leader: str | None

    def waits(self, battle: Battle) -> bool:
        return bool(self.about(battle))

    def about(self, battle: Battle) -> Ids:
        return ids(
            unit for unit in battle.in_play(self.units) if not legality.fitness_barred(unit, "B6.2")
        )

    def apply(self, battle: Battle, roll: int, passed: bool) -> None:
        units, charge = self.about(battle), battle.charging
        if not passed:
            battle.rule("B6.3", "bataille.reaction.fails", units)
            return
        battle.rule("B6.3", "bataille.reaction.sets-out", units, enemy=charge.riders)
        if charge.target:
            battle.rule("B6.4", "bataille.target.lapses", charge.riders, enemy=charge.target)
        reactors = battle.in_play(units)
        battle.exert(units)
        # With the two adjacent already, nothing depends on the reactor's weight.
        met = hexes.gap(reactors[0].at, battle.pose.at) == 1
        zone = frozenset() if met else legality.reaction_zone(reactors[0])
        battle.amend(
            target=(),
            exchange=Exchange(units, self.leader, zone),
            reactors=charge.reactors.union(units),
            before=(*charge.before, *((unit.id, unit.readiness) for unit in reactors)),
        )
        battle.go_to("ride")
        if not _meet(battle):
            battle.push(Reactor(2 if is_light(reactors[0]) else 1))


@dataclass(frozen=True, slots=True)
class Reactor(Mover):
    """The reactor has `steps` to take before the charger moves again (B6.4)."""

    reacts = True

    steps: int = 1

    def waits(self, battle: Battle) -> bool:
        return battle.charging.exchange is not None and bool(self._moves(battle))

    def about(self, battle: Battle) -> Ids:
        return _exchange(battle).reactors

    def actions(self, battle: Battle) -> Iterator[Action]:
        start = movement.pose_of(_first(battle))
        return (MoveTo.of(start, move) for move in self._moves(battle))

    def run(self, battle: Battle) -> None:
        if not _meet(battle):
            _stop(battle, "B6.4", "bataille.reaction.no-step")

    def step(self, battle: Battle, to: Hex, facing: int | None) -> None:
        exchange, first = _exchange(battle), _first(battle)
        move = movement.step_to(_ground(battle), movement.pose_of(first), to, facing)
        if isinstance(move, Barred):
            barred: Barred | None = ONE_TURN if move.rule == "B2.5" else move._replace(rule="B6.4")
        else:
            barred = _reactor_barred(battle, move)
        if barred:
            raise battle.refusal(barred, first, hex=battle.labels.write(to))
        assert isinstance(move, Move)
        battle.pop()
        battle.place(exchange.reactors, exchange.leader, move.pose)
        if move.pose.facing != first.facing:
            battle.amend(exchange=exchange._replace(turned=True))
        battle.rule(
            "B6.4",
            "bataille.reaction.moves",
            exchange.reactors,
            hex=battle.spell(move.pose.at),
            path=battle.spell((first.at[0], to)),
            distance=hexes.gap(move.pose.at, battle.pose.at),
        )
        effects.capture_leaders(battle, exchange.reactors)
        if not _meet(battle) and self.steps > 1:
            battle.push(Reactor(self.steps - 1))

    def _moves(self, battle: Battle) -> list[Move]:
        steps = movement.moves(_ground(battle), movement.pose_of(_first(battle)))
        return [move for move in steps if not _reactor_barred(battle, move)]


@dataclass(frozen=True, slots=True)
class Meeting(Task):
    """End the charge if the charger has stepped next to the reactor, before any wheel (B6.5)."""

    def run(self, battle: Battle) -> None:
        _meet(battle)


@dataclass(frozen=True, slots=True)
class ReactorsTurn(Task):
    """The charger has had its move, and the reactor stops or comes on (B6.6)."""

    def run(self, battle: Battle) -> None:
        exchange = battle.charging.exchange
        if _meet(battle):
            return
        if exchange is None or exchange.zone.isdisjoint(battle.pose.at):
            _stop(battle, "B6.6", "bataille.reaction.left-zone")
        else:
            battle.push(Reactor())


def _near(battle: Battle) -> list[Unit]:
    stacks = battle.ground.enemies_within(battle.pose.at, legality.LIGHT_ZONE)
    return [unit for stack in stacks if stack[0].arm == "cavalry" for unit in stack]


def _exchange(battle: Battle) -> Exchange:
    exchange = battle.charging.exchange
    assert exchange is not None
    return exchange


def _first(battle: Battle) -> Unit:
    return battle.unit(_exchange(battle).reactors[0])


def _ground(battle: Battle) -> Ground:
    return battle.setup.ground(battle, _exchange(battle).reactors)


def _reactor_barred(battle: Battle, move: Move) -> Barred | None:
    first, charger = _first(battle), battle.pose.at
    if not move.empty:
        return Barred("B6.4", "bataille.reaction.empty-hexes-only")
    if hexes.gap(move.pose.at, charger) >= hexes.gap(first.at, charger):
        return Barred("B6.4", "bataille.reaction.not-nearer")
    return ONE_TURN if _exchange(battle).turned and move.pose.facing != first.facing else None


def _meet(battle: Battle) -> bool:
    """End the charge if the two are adjacent (B6.5)."""
    exchange, riders = battle.charging.exchange, battle.charging.riders
    if exchange is None or hexes.gap(_first(battle).at, battle.pose.at) > 1:
        return False
    battle.rule("B6.5", "bataille.reaction.meet", riders, enemy=exchange.reactors)
    battle.rule("B6.9", "bataille.reaction.no-bonus", riders, enemy=exchange.reactors)
    defenders = battle.stack(exchange.reactors)
    melees.make_due(battle, "B6.5", battle.riders, defenders)
    charges.end(battle, "contact")
    return True


def _stop(battle: Battle, rule: str, code: str) -> None:
    """End the exchange of moves without a meeting, and let the charge go on."""
    if exchange := battle.charging.exchange:
        battle.rule(rule, code, exchange.reactors, enemy=battle.charging.riders)
        effects.tire(battle, exchange.reactors)
        battle.rule("B6.8", "bataille.reaction.tires", exchange.reactors)
    battle.amend(exchange=None, passed=frozenset())
    battle.go_to("resume")
