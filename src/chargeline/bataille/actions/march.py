"""`march ID HEX[/FACING]…`. Its cost is not refereed, only the chances that it gives (B7)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.bataille import hexes
from chargeline.bataille.actions.opportunity import Opportunities
from chargeline.bataille.battle import effects, melees, notation
from chargeline.bataille.battle.notation import Place
from chargeline.bataille.battle.tasks import Action
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.facing import faces_rightly
from chargeline.bataille.ground import Barred
from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import Unit
from chargeline.bataille.stacks import ids, is_overfull
from chargeline.bataille.turn import Ids
from chargeline.core.errors import Refusal
from chargeline.core.machine import Offer
from chargeline.core.steps import Step


@dataclass(frozen=True, slots=True)
class March(Action):
    """A unit's move in the movement phase. A place that is its own hex is a turn there."""

    verb = "march"

    unit: str
    places: tuple[Place, ...]

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        if len(step.words) < 2:
            raise step.malformed("march ID HEX[/FACING]…")
        unit = notation.unit(battle, step.words[0])
        return cls(unit.id, tuple([notation.place(battle, word) for word in step.words[1:]]))

    def words(self, battle: Battle) -> Ids:
        return self.unit, *(notation.spell_place(battle, place) for place in self.places)

    def by(self, battle: Battle) -> Ids:
        return (self.unit,)

    def describe(self, battle: Battle) -> Offer:
        unit, (to, turn) = battle.unit(self.unit), self.places[-1]
        label, route = "turn" if to == unit.at[0] else "march", [at for at, _ in self.places]
        return self.offer(battle, label, hexes=route, facing=turn or unit.facing)

    def take(self, battle: Battle) -> bool:
        if barred := marcher_barred(battle, battle.unit(self.unit)):
            raise battle.refusal(barred, battle.unit(self.unit))
        if battle.agenda:
            return False
        for taken, place in enumerate(self.places):
            battle.decline_windows()
            if battle.agenda:
                data = {"step": self.spell(battle), "taken": taken}
                raise Refusal(None, "bataille.move.roll-between", (), data)
            _step(battle, self.unit, *place)
        unit = battle.unit(self.unit)
        if barred := _stopping_barred(battle, unit):
            raise battle.refusal(barred, unit)
        for at, there in _overfull(battle, unit):
            battle.rule("B10.6", "bataille.file.overfull", there, hex=battle.labels.write(at))
        return True

    def parts(self, battle: Battle) -> Iterator[March]:
        """Split it into one march for each hex. A hex where it may not stop goes with the next."""
        battle, done = battle.copy(), 0
        for taken, place in enumerate(self.places[:-1], 1):
            if battle.options.stacking:
                battle.agenda = ()
                if marcher_barred(battle, battle.unit(self.unit)):
                    break
                _step(battle, self.unit, *place)
                if _stopping_barred(battle, battle.unit(self.unit)):
                    continue
            yield March(self.unit, self.places[done:taken])
            done = taken
        yield March(self.unit, self.places[done:])


def marcher_barred(battle: Battle, unit: Unit) -> Barred | None:
    if battle.phase == "charge":
        return Barred("B1.2", "bataille.opportunity.charge-phase")
    if battle.phase != "movement":
        return Barred("B9.1", "bataille.opportunity.charge-phase")
    if unit.side != battle.active:
        return Barred("B1.1", "bataille.opportunity.inactive")
    if not unit.at:
        return Barred("B1.1", "bataille.declare.out-of-play")
    if unit.id in battle.so_far.stopped:
        return Barred("B7.4", "bataille.opportunity.stopped")
    if any(unit.id in (*attack.attackers, *attack.defenders) for attack in battle.melees):
        return Barred("B9.2", "bataille.turn.melee-holds")
    return Barred("B9.2", "bataille.turn.has-charged") if unit.id in battle.so_far.charged else None


def crowding_barred(battle: Battle, unit: Unit) -> Barred | None:
    """Why a march may not end here. It may still pass through a full hex (B10.6)."""
    is_barred = battle.options.stacking and any(_overfull(battle, unit))
    return Barred("B10.6", "bataille.turn.overfull") if is_barred else None


def _stopping_barred(battle: Battle, unit: Unit) -> Barred | None:
    """Why it may not stop here, unless it is only waiting on an opportunity charge."""
    barred = crowding_barred(battle, unit)
    return None if barred and battle.top and battle.top.waits(battle) else barred


def _overfull(battle: Battle, unit: Unit) -> Iterator[tuple[Hex, Ids]]:
    for at in unit.at:
        there = [*(one for one in battle.units if at in one.at and one.id != unit.id), unit]
        if is_overfull(there):
            yield at, ids(there)


def marched(battle: Battle, unit: Unit, to: Hex, facing: int) -> tuple[Hex, ...] | Barred:
    """The hexes that one step of a march leaves the unit in."""
    terrain, hour = battle.setup.position.map, hexes.direction(unit.at[0], to)
    if hour is None and (to != unit.at[0] or facing == unit.facing):
        return Barred("B1.1", "bataille.opportunity.not-adjacent")
    if facing != unit.facing and not faces_rightly(unit.formation, facing):
        return Barred("B0.5", "bataille.opportunity.wrong-facing")
    at = tuple([hexes.step(one, hour) for one in unit.at]) if hour else unit.at
    if unit.formation == "line":
        at = _swung(at, unit.facing, facing)
    for one in at:
        if not terrain.holds(one) or one in terrain.impassable:
            return Barred("B1.1", "bataille.opportunity.blocked")
        if any(one in other.at and other.side != unit.side for other in battle.units):
            return Barred("B1.1", "bataille.opportunity.blocked")
    return at


def _step(battle: Battle, mover: str, to: Hex, facing: int | None) -> None:
    unit = battle.unit(mover)
    facing = facing or unit.facing
    at = marched(battle, unit, to, facing)
    if isinstance(at, Barred):
        raise battle.refusal(at, unit, hex=battle.labels.write(to))
    battle.change(mover, at=at, facing=facing)
    if at == unit.at:
        hour = battle.labels.write_facing(facing)
        battle.rule("B1.1", "bataille.opportunity.turns", (mover,), facing=hour)
        return
    if unit.arm == "cavalry":
        counts = dict(battle.so_far.marched)
        counts[mover] = counts.get(mover, 0) + 1
        battle.remember(marched=frozenset(counts.items()))
    path = battle.spell((unit.at[0], to))
    battle.rule("B1.1", "bataille.opportunity.marches", (mover,), hex=battle.spell(at), path=path)
    if unit.arm == "cavalry":
        effects.capture_leaders(battle, (mover,))
    melees.lapse(battle)
    battle.marcher = mover
    battle.push(Opportunities(mover))


def _swung(at: tuple[Hex, ...], facing: int, new_facing: int) -> tuple[Hex, ...]:
    """A long line's hexes after it has swung about its first-listed one."""
    hours = (new_facing - facing) % 12
    if len(at) == 1 or hours % 6 == 0 or not facing % 2:
        return at
    laid = []
    for one in at:
        to, side = at[0], hexes.turned(facing, 3)
        if hexes.distance(hexes.step(to, side), one) > hexes.distance(to, one):
            side = hexes.turned(facing, -3)
        for _ in range(hexes.distance(at[0], one)):
            to = hexes.step(to, hexes.turned(side, hours))
        laid.append(to)
    return tuple(laid)
