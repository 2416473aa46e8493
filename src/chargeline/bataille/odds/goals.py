"""What a charge is for. Each goal is valued for the charger's side."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import compress
from operator import is_not

from chargeline.bataille.position import Unit
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.fight import Aftermath
from chargeline.bataille.referee.reaction import ReactionCheck
from chargeline.bataille.referee.retreat import Retreat
from chargeline.bataille.referee.squares import Attempt
from chargeline.bataille.stacks import is_square
from chargeline.core.errors import need
from chargeline.core.names import fold, unknown

ZERO, ONE = Fraction(0), Fraction(1)


class Goal:
    """`break`: the chance that the target ends routed or out of play."""

    name = "break"
    fights_melee = True
    floor: Fraction | None = ZERO
    ceiling: Fraction | None = ONE

    def __init__(self, root: Desk, target: str) -> None:
        """`root` is the end of the record."""
        self.root = root.units
        self.target = target
        self._place = root.setup.places[target]
        position = root.setup.position
        self._active, self._charging = position.active, position.phase == "charge"

    def is_ours(self, side: str) -> bool:
        """Whether this is the side whose cavalry charges in this phase."""
        return (side == self._active) == self._charging

    def changed(self, desk: Desk) -> Iterator[tuple[Unit, Unit]]:
        """Each unit that may differ from the root's, as it was and as it is."""
        pairs = zip(self.root, desk.units, strict=True)
        return compress(pairs, map(is_not, self.root, desk.units))

    def is_settled(self, desk: Desk) -> bool:
        """Whether nothing that may yet happen can change the value."""
        if self.value(desk):
            return True
        return not (desk.charge or desk.agenda or desk.has_melee(self.target))

    def value(self, desk: Desk) -> Fraction:
        """The value, were it all to end here."""
        target = desk.units[self._place]
        return ONE if target.order == "routed" or not target.at else ZERO

    def bounds(self, desk: Desk) -> tuple[Fraction, Fraction]:
        """What holds of its value, however good play goes on."""
        return self.value(desk), ONE


class Disorder(Goal):
    """The chance that the target is disordered or worse before any melee. It needs no strengths."""

    name = "disorder"
    fights_melee = False

    def is_settled(self, desk: Desk) -> bool:
        return bool(self.value(desk)) or (self._charging and is_square(desk.units[self._place]))

    def value(self, desk: Desk) -> Fraction:
        target = desk.units[self._place]
        return ONE if target.order != "good" or not target.at else ZERO


class Trade(Goal):
    """The expected harm to the enemy, less the harm to the charger's side."""

    name = "trade"
    floor = ceiling = None

    def is_settled(self, desk: Desk) -> bool:
        return False

    def value(self, desk: Desk) -> Fraction:
        above, below = 0, 1
        for was, now in self.changed(desk):
            if eighths := _eighths_done(was, now):
                worth, under = now.worth.as_integer_ratio()
                harm = eighths * worth * below
                above = above * under + (-harm if self.is_ours(now.side) else harm)
                below *= under
        return Fraction(above, 8 * below)

    def bounds(self, desk: Desk) -> tuple[Fraction, Fraction]:
        """Harm is never undone, and no unit can suffer more than the loss of all it has left."""
        at_stake = {True: ZERO, False: ZERO}
        for unit in self._exposed(desk):
            ours = self.is_ours(unit.side)
            if unit.at and unit.increments:
                left = Fraction(unit.increments * (8 - _share(unit)), 8)
                at_stake[ours] += unit.worth * left
        now = self.value(desk)
        return now - at_stake[True], now + at_stake[False]

    def _exposed(self, desk: Desk) -> Iterable[Unit]:
        """Who can come to harm. Enemies not yet involved can keep out of it, by never answering."""
        if not self._charging:
            return desk.units
        named, attacks = [self.target], list(desk.melees)
        if charge := desk.charge:
            named += [*charge.riders, *charge.target]
            named += charge.exchange.reactors if charge.exchange else ()
        for task in desk.agenda:
            attacks += task.attacks if isinstance(task, Aftermath) else ()
            named += task.units if isinstance(task, Attempt | ReactionCheck | Retreat) else ()
        named += [unit for attack in attacks for unit in (*attack.attackers, *attack.defenders)]
        involved = {unit.id for one in named for unit in desk.stack((one,))}
        # Fugitives who end among other routed units are ridden down with them.
        return [unit for unit in desk.units if unit.id in involved or unit.order == "routed"]


GOALS = {goal.name: goal for goal in (Goal, Trade, Disorder)}


def read_goal(word: str | None) -> str:
    if word is None:
        return Goal.name
    if fold(word) not in GOALS:
        raise unknown(word, GOALS, "goal")
    return fold(word)


def _share(unit: Unit) -> int:
    """How much of what it has left counts as harm, in eighths."""
    if unit.state == "surrendered":
        return 8
    if unit.order == "routed" or unit.state == "off-map":
        return 4
    if unit.order == "disordered" or unit.readiness == "exhausted":
        return 2
    return 1 if unit.readiness == "tired" else 0


def _eighths_done(was: Unit, now: Unit) -> int:
    before, after = _share(was), _share(now)
    if before == after and was.increments == now.increments:
        return 0
    had, has = need(was.increments, was.id, "increments"), now.increments or 0
    return 8 * (had - has) + after * has - before * had
