"""The arithmetic of a melee: each unit's value, the column and the modifiers (B8.3 to B8.6)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from chargeline.bataille.charts import Chart
from chargeline.bataille.charts.dice import Mod, modified, total
from chargeline.bataille.charts.results import Result
from chargeline.bataille.facing import side_of
from chargeline.bataille.modifiers import counted, leaders_with
from chargeline.bataille.pieces import Unit, is_light, strength_left
from chargeline.bataille.position import Position
from chargeline.bataille.stacks import hexes_of
from chargeline.core.errors import need
from chargeline.core.rulings import Message

_NOTHING = Fraction(0)


@dataclass(frozen=True, slots=True)
class Force:
    """One stack in a melee, with the `readiness` of each unit before the charge.

    `bonus` is the charge bonus. The `countercharged` are those of a defender's units that made a
    reaction or opportunity charge against this attacker.
    """

    units: tuple[Unit, ...]
    readiness: tuple[str, ...]
    bonus: bool = False
    countercharged: tuple[str, ...] = ()
    unrecalled: bool = False


@dataclass(frozen=True, slots=True)
class Value:
    """One unit's part: its `base` after losses, times each of `factors`, plus its lances."""

    unit: str
    base: Fraction
    factors: dict[str, Fraction]
    lance: Fraction
    total: Fraction

    def message(self) -> Message:
        terms = [
            Message("bataille.modifiers.factor", {"why": why, "factor": factor})
            for why, factor in self.factors.items()
        ]
        if self.lance:
            terms.append(Message("bataille.modifiers.lance", {"lance": self.lance}))
        data = {"unit": self.unit, "base": self.base, "terms": terms, "total": self.total}
        code = "bataille.modifiers.value" if terms else "bataille.modifiers.plain-value"
        return Message(code, data)


@dataclass(frozen=True, slots=True)
class Assault:
    """A melee, before the dice."""

    chart: Chart
    attackers: tuple[Value, ...]
    defenders: tuple[Value, ...]
    attack: Fraction
    defence: Fraction
    column: str
    mods: tuple[Mod, ...]

    def result(self, roll: int) -> Result:
        """What an unmodified roll gives."""
        return self.chart.melee_result(self.column, modified(roll, total(self.mods)))


def assault(position: Position, attackers: Sequence[Force], defender: Force) -> Assault:
    """Work out a melee. The defender's multipliers are against the first of `attackers` (B8.9)."""
    first, holder = attackers[0].units[0], defender.units[0]
    ours = tuple(value for force in attackers for value in _values(position, force, defender, True))
    theirs = tuple(_values(position, defender, attackers[0], False))
    attack = sum((value.total for value in ours), _NOTHING)
    defence = sum((value.total for value in theirs), _NOTHING)
    # Two sides that are both worth nothing are even.
    ratio = attack / defence if defence else None if attack else Fraction(1)
    mods = (
        Mod("long-odds", -12 if 3 * attack < defence else -6 if 2 * attack < defence else 0),
        Mod("attacking-leader", _best_leader(position, attackers)),
        Mod("defending-leader", -_best_leader(position, [defender])),
        Mod("mods", first.mods.melee),
        Mod("defending-mods", -holder.mods.melee),
    )
    column = position.chart.column("melee", ratio)
    return Assault(position.chart, ours, theirs, attack, defence, column, counted(mods))


def _best_leader(position: Position, forces: Sequence[Force]) -> int:
    present = [leader for force in forces for leader in leaders_with(position, force.units[0])]
    return max([leader.melee for leader in present], default=0)


def _values(position: Position, force: Force, against: Force, attacking: bool) -> Iterator[Value]:
    first, enemy = force.units[0], against.units[0]
    shared = []
    if attacking and enemy.order != "routed":
        if force.bonus:
            shared.append("charge-bonus")
        if (side := side_of(enemy, first.at)) in ("flank", "rear"):
            shared.append(str(side))
    if attacking and position.map.is_across("stream", first.at, hexes_of(against.units)):
        shared.append("stream")
    if force.unrecalled and position.options.unrecalled_melee:
        shared.append("unrecalled")
    for unit, readiness in zip(force.units, force.readiness, strict=True):
        conditions = (*shared, *_own_factors(unit, readiness, first, enemy))
        factors = {why: position.chart.factors[why] for why in conditions}
        value = base = need(unit.melee, unit.id, "melee") * strength_left(unit)
        for factor in factors.values():
            value *= factor
        lance = _NOTHING
        if unit.lance and unit.order == "good" and (attacking or unit.id in force.countercharged):
            lance = unit.lance * strength_left(unit) * (2 if first.formation == "line" else 1)
        yield Value(unit.id, base, factors, lance, value + lance)


def _own_factors(unit: Unit, readiness: str, first: Unit, enemy: Unit) -> Iterator[str]:
    """The multipliers for a unit's own state, and for its stack's formation and facing."""
    if unit.arm == "cavalry":
        faces = enemy.arm == "cavalry" and side_of(first, enemy.at, attacked=False) == "front"
        if faces and not is_light(unit) and is_light(enemy):
            yield "heavy-on-light"
        if first.formation == "line" and not is_light(unit):
            yield "heavy-in-line"
        if enemy.formation == "square":
            yield "vs-square"
    if readiness != "fresh":
        yield readiness
    if unit.order == "routed":
        yield "routed-cavalry" if unit.arm == "cavalry" else "routed"
    if unit.order == "disordered":
        yield "disordered"
    elif first.formation == "skirmish":
        yield "skirmish"
