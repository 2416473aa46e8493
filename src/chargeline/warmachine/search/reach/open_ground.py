"""How far each enemy activation could do harm if nothing were in its way, as circles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import dist

from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.search.reach.potential import Potentials
from chargeline.warmachine.search.reach.ranges import Ranges
from chargeline.warmachine.table.geometry import EPS
from chargeline.warmachine.table.measuring import in_play

# A centre and a radius.
_Disc = tuple[Point, float]


class OpenGround:
    """The enemy's `units`, by id, and the piece's `friends`. `position` is without the piece."""

    def __init__(self, position: Position, potentials: Potentials) -> None:
        self.potentials, piece = potentials, potentials.piece
        self._radius = piece.radius
        self.units: dict[str, list[Ranges]] = {}
        for potential in potentials.each.values():
            model = potential.model
            self.units.setdefault(model.unit or model.id, []).append(Ranges(potential))
        several_sides = len({one.side for one in potentials.models}) > 1
        self.friends = [m for m in in_play(position) if several_sides or m.side == piece.side]
        self._widest = max((2 * one.radius for one in self.friends), default=0)
        self.nodes = [one for unit in self.units.values() for one in unit if "channel" in one.can]

    def furthest_move(self, model: Model) -> float:
        """How far from its place an enemy of the piece could be at any time in the turn."""
        unit = self.units[model.unit or model.id]
        own = next(one for one in unit if one.model.id == model.id)
        moves = (
            dist(mover.model.at, model.at)
            + max(map(mover.allowance, mover.moves), default=0)
            + placed(mover, own)
            for mover in unit
        )
        return max(moves) + self.extra(own)

    def is_near_an_explosion(self, at: Point, inches: float) -> bool:
        """Whether a friend that is destroyed could harm it, within so many inches of there."""
        return any(meets(at, inches + self._radius, one) for one in self.explosions.values())

    @cached_property
    def circles(self) -> dict[str, list[_Disc]]:
        """The circles of each activation, which hold every point of a base that it could harm."""
        return {name: own + self.explosions[name] for name, own in self.attacked.items()}

    @cached_property
    def explosions(self) -> dict[str, list[_Disc]]:
        """The circles of the friends that each activation could set off, one by another too."""
        drivers = [circle for name in self.drivers for circle in self.attacked[name]]
        furthest = sum(one.displaces for name in self.drivers for one in self.units[name])
        # The circle in which each one's base may be, and the inches of its explosion.
        bombs = {
            (one.at, one.radius + (furthest if meets(one.at, one.radius, drivers) else 0)): inches
            for one in self.friends
            if (inches := self.potentials.explosion(one))
        }
        found: dict[str, list[_Disc]] = {}
        for name, new in self.attacked.items():
            left, found[name] = dict(bombs), []
            while hit := [base for base in left if meets(*base, new)]:
                new = [(at, radius + left.pop((at, radius))) for at, radius in hit]
                found[name] += new
        return found

    @cached_property
    def attacked(self) -> dict[str, list[_Disc]]:
        """The circles of each activation's attacks, with its blasts, slams and throws."""
        found = {}
        for name, unit in self.units.items():
            blast = max(one.splash for one in unit)
            throws = max(one.throws for one in unit)
            beyond = max(blast, throws and throws + self.moves_past_target(unit))
            beyond = beyond + self._widest if beyond and self.friends else 0
            found[name] = [(at, inches + beyond) for at, inches in self.direct(unit)]
        return found

    def moves_past_target(self, unit: Sequence[Ranges]) -> float:
        """How much further than it can attack a unit could move a model that its blast catches."""
        moving = (one for one in unit if one.displaces > one.power_attack_throws)
        return max((one.splash + self._widest for one in moving if one.splash), default=0)

    def direct(self, unit: Sequence[Ranges]) -> Iterator[_Disc]:
        """Circles that hold a point of every base that a unit could attack."""
        armed = [one for one in unit if one.longest is not None]
        for mover in unit if armed else ():
            runs = any(one.harms_after_a_run for one in armed)
            moves = [doing for doing in mover.moves if runs or doing != "running"]
            furthest = max(map(mover.allowance, moves), default=0) + lead_of(unit)
            yield (
                mover.model.at,
                furthest
                + max(
                    placed(mover, one) + one.model.radius + (one.longest or 0) + self.steps(one)
                    for one in armed
                ),
            )
        for inches in {shot.inches for one in armed for shot in one.shots if shot.channelled}:
            for node, mover in self.node_movers():
                furthest = max(map(mover.allowance, mover.moves), default=0) + self.extra(node)
                yield mover.model.at, furthest + placed(mover, node) + node.model.radius + inches

    def steps(self, one: Ranges) -> float:
        """How far the moves that follow its attacks on friends could take it in all."""
        return one.step * one.attacks if one.step and self.friends else 0

    def extra(self, node: Ranges) -> float:
        """All that abilities could add to its movement in the turn."""
        return lead_of(self.unit_of(node)) + node.last_move + self.steps(node)

    def unit_of(self, one: Ranges) -> list[Ranges]:
        return self.units[one.model.unit or one.model.id]

    def node_movers(self) -> Iterator[tuple[Ranges, Ranges]]:
        return ((node, mover) for node in self.nodes for mover in self.unit_of(node))

    @cached_property
    def drivers(self) -> list[str]:
        """The activations that can move a model."""
        return [name for name, unit in self.units.items() if any(one.displaces for one in unit)]


def meets(at: Point, radius: float, circles: Iterable[_Disc]) -> bool:
    return any(dist(at, centre) <= radius + inches + EPS for centre, inches in circles)


def lead_of(unit: Sequence[Ranges]) -> float:
    return max(one.lead for one in unit)


def placed(mover: Ranges, member: Ranges) -> float:
    """W6.2: how far a member's centre may be from the mover's."""
    return 0 if member is mover else mover.model.radius + mover.placement + member.model.radius
