"""What a charge is for. Each goal is valued for the charger's side."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import compress
from operator import is_not

from chargeline.bataille.actions.casualties import ForcedCheck, LeaderLost, LeaderRoll
from chargeline.bataille.actions.melee import Aftermath
from chargeline.bataille.actions.react import ReactionCheck
from chargeline.bataille.actions.retreat import Retreat
from chargeline.bataille.actions.square import SquareRoll
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.pieces import Unit
from chargeline.bataille.stacks import is_square
from chargeline.core.errors import need
from chargeline.core.names import fold, unknown

_WITH_UNITS_AT_RISK = (SquareRoll, ReactionCheck, Retreat, ForcedCheck, LeaderRoll)
ZERO, ONE = Fraction(0), Fraction(1)


class Goal:
    """The goal `break`: the chance that the target ends routed or out of play."""

    name = "break"
    fights_melee = True
    floor: Fraction | None = ZERO
    ceiling: Fraction | None = ONE

    def __init__(self, root: Battle, target: str) -> None:
        """Value moments against `root`, the end of the record."""
        self.root = root.units
        self.target = target
        self._place = root.setup.places[target]
        self._charging = root.phase == "charge"
        # Once the charges of a turn are over, it is the target's enemies whose melees are valued.
        in_opportunity = root.phase == "movement" and bool(root.agenda)
        self._side = root.active if self._charging or in_opportunity else root.side_of(target)

    def is_ours(self, side: str) -> bool:
        """Whether this is the side whose cavalry charges in this phase."""
        return (side == self._side) == self._charging

    def changed(self, battle: Battle) -> Iterator[tuple[Unit, Unit]]:
        """Each unit that may differ from the root's, as it was and as it is."""
        pairs = zip(self.root, battle.units, strict=True)
        return compress(pairs, map(is_not, self.root, battle.units))

    def is_settled(self, battle: Battle) -> bool:
        """Whether nothing that may yet happen can change the value."""
        if self.value(battle):
            return True
        return not (battle.charge or battle.agenda or battle.has_melee(self.target))

    def value(self, battle: Battle) -> Fraction:
        """The value, were it all to end here."""
        return ONE if _is_broken(battle.units[self._place]) else ZERO

    def bounds(self, battle: Battle) -> tuple[Fraction, Fraction]:
        """The least and the most that it can be worth from here, under best play."""
        return self.value(battle), ONE


class Disorder(Goal):
    """The chance that the target is disordered or worse before any melee. It needs no strengths."""

    name = "disorder"
    fights_melee = False

    def is_settled(self, battle: Battle) -> bool:
        return bool(self.value(battle)) or (self._charging and is_square(battle.units[self._place]))

    def value(self, battle: Battle) -> Fraction:
        target = battle.units[self._place]
        return ONE if target.order != "good" or not target.at else ZERO


class Trade(Goal):
    """The expected harm to the enemy, less the harm to the charger's side."""

    name = "trade"
    floor = ceiling = None

    def is_settled(self, battle: Battle) -> bool:
        return False

    def value(self, battle: Battle) -> Fraction:
        above, below = 0, 1
        for was, now in self.changed(battle):
            if eighths := _eighths_done(was, now):
                worth, under = now.worth.as_integer_ratio()
                harm = eighths * worth * below
                above = above * under + (-harm if self.is_ours(now.side) else harm)
                below *= under
        return Fraction(above, 8 * below)

    def bounds(self, battle: Battle) -> tuple[Fraction, Fraction]:
        """The value so far, less or plus all that the exposed units of each side have left."""
        at_stake = {True: ZERO, False: ZERO}
        for unit in self.exposed(battle):
            ours = self.is_ours(unit.side)
            if unit.at and unit.increments:
                left = Fraction(unit.increments * (8 - _share(unit)), 8)
                at_stake[ours] += unit.worth * left
        now = self.value(battle)
        return now - at_stake[True], now + at_stake[False]

    def exposed(self, battle: Battle) -> Iterable[Unit]:
        """The units that can come to harm. Other enemies can keep out by never answering."""
        if not self._charging:
            return battle.units
        named, attacks = [self.target], list(battle.melees)
        if charge := battle.charge:
            named += [*charge.riders, *charge.target]
            named += charge.exchange.reactors if charge.exchange else ()
        for task in battle.agenda:
            attacks += task.attacks if isinstance(task, Aftermath) else ()
            named += task.units if isinstance(task, _WITH_UNITS_AT_RISK) else ()
            named += task.check.units if isinstance(task, LeaderLost) else ()
        named += [unit for attack in attacks for unit in (*attack.attackers, *attack.defenders)]
        involved = {unit.id for one in named for unit in battle.stack((one,))}
        # Fugitives who end among other routed units are ridden down with them.
        return [unit for unit in battle.units if unit.id in involved or unit.order == "routed"]


GOALS = {goal.name: goal for goal in (Goal, Trade, Disorder)}


def read_goal(word: str | None) -> str:
    if word is None:
        return Goal.name
    if fold(word) not in GOALS:
        raise unknown(word, GOALS, "goal")
    return fold(word)


def _share(unit: Unit) -> int:
    """How much of a unit's remaining strength counts as harm, in eighths."""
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


class Broken(Goal):
    """The number of enemy stacks that end routed or out of play, for a whole phase."""

    ceiling = None

    def __init__(self, root: Battle, target: str) -> None:
        super().__init__(root, target)
        enemies = (one for one in root.units if not self.is_ours(one.side) and not _is_broken(one))
        self._tops = {root.stack((unit.id,))[0].id for unit in enemies}

    def is_settled(self, battle: Battle) -> bool:
        return False

    def value(self, battle: Battle) -> Fraction:
        changed = self.changed(battle)
        return Fraction(sum([now.id in self._tops and _is_broken(now) for _, now in changed]))

    def bounds(self, battle: Battle) -> tuple[Fraction, Fraction]:
        return self.value(battle), Fraction(len(self._tops))


class TradeOfMany(Trade):
    """The goal `trade` for several charges, in which any unit may yet come to harm."""

    def exposed(self, battle: Battle) -> Iterable[Unit]:
        return battle.units


def _is_broken(unit: Unit) -> bool:
    return unit.order == "routed" or not unit.at
