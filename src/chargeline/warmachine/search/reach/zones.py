"""Where each enemy could attack a piece this turn, whatever the rest of its side does first.

An enemy's own models may all move off, and any of the piece's friends that another enemy can
attack may be destroyed or displaced. So only terrain and the other friends are in the way.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, pairwise
from math import dist, inf
from typing import Literal, NamedTuple

from chargeline.core.budget import Budget, Exhausted
from chargeline.warmachine.abilities import standing
from chargeline.warmachine.abilities.lasting import without_upkeep_of
from chargeline.warmachine.activations.placement import holders
from chargeline.warmachine.moving.move_area import in_rough
from chargeline.warmachine.moving.speed import Doing
from chargeline.warmachine.position import Circle, Model, Point, Position
from chargeline.warmachine.search.reach.auras import aura_ranges
from chargeline.warmachine.search.reach.crowd import Crowd
from chargeline.warmachine.search.reach.grid import Grid, union
from chargeline.warmachine.search.reach.open_ground import OpenGround, lead_of, meets, placed
from chargeline.warmachine.search.reach.paths import Obstacles
from chargeline.warmachine.search.reach.potential import Potentials, facts_of
from chargeline.warmachine.search.reach.ranges import Ranges
from chargeline.warmachine.search.reach.shadows import HIDING, Shadows
from chargeline.warmachine.sight.engagement import engagers
from chargeline.warmachine.table.geometry import EPS, SLACK, reaches
from chargeline.warmachine.table.measuring import ROUGH, distance, is_in, melee_range

# `troopers` is a charge at another model that ends in an attack on the piece.
Way = Literal["charged", "troopers", "advanced", "shot", "cast", "collateral"]
WAYS: tuple[Way, ...] = ("charged", "troopers", "advanced", "shot", "cast", "collateral")
# Two bases this close cannot be hidden from each other by any others.
_NO_ROOM_BETWEEN = 0.8


class Zone(NamedTuple):
    """The piece can be attacked only if its centre is in one of the `cells`, and in the circle.

    `by` names the activation: a model's id, or a unit's.
    """

    by: str
    way: Way
    cells: int
    centre: Point
    inches: float


class Ground(NamedTuple):
    """The cells where a model's centre may be, and how many `inches` from where it started."""

    cells: int
    inches: float


class Reach:
    """The zones of the enemies of `piece`, as the position stands or when `starting` a turn."""

    def __init__(
        self, position: Position, piece: Model, grid: Grid, budget: Budget, starting: bool
    ) -> None:
        self.piece, self.grid, self.budget = piece, grid, budget
        self.potentials = Potentials(position, piece, starting)
        self._auras = aura_ranges(position, piece)
        # A template that a friend keeps up goes when that friend is destroyed.
        for maker in {one.by for one in position.terrain if one.by} - {piece.id}:
            position = without_upkeep_of(position, maker)
        self.position = position.with_models(replace(piece, destroyed=True))
        self.shadows = Shadows(grid, self.position, piece, budget)
        self.open_ground = OpenGround(self.position, self.potentials)
        self.units = self.open_ground.units
        self.crowd = Crowd(self.open_ground, grid, budget)
        # Whether the budget has let every zone so far count terrain and sight.
        self.settled = True
        self._zones: dict[str, list[Zone]] = {}

    def zones(self, name: str) -> list[Zone]:
        """One activation's. Past the budget they are plain circles."""
        if name not in self._zones:
            try:
                self._zones[name] = [one for one in self._find(name) if one.cells]
            except Exhausted:
                self.settled = False
                self._zones[name] = [
                    Zone(name, "collateral", self.grid.whole, centre, inches + self.piece.radius)
                    for centre, inches in self.open_ground.circles[name]
                ]
        return self._zones[name]

    def covering(self, at: Point) -> list[Zone]:
        """The zones that a piece is in, with its centre there."""
        return [
            zone
            for name in self.near(at)
            for zone in self.zones(name)
            if dist(at, zone.centre) <= zone.inches + EPS and self.grid.has(zone.cells, at)
        ]

    def meeting(self, area: int) -> list[Zone]:
        """The zones that a piece may be in, with its centre anywhere in these cells."""
        grid, radius = self.grid, self.piece.radius
        return [
            zone
            for name, circles in self.open_ground.circles.items()
            if any(area & grid.around(at, inches + radius) for at, inches in circles)
            for zone in self.zones(name)
            if (cells := zone.cells & area) and cells & grid.around(zone.centre, zone.inches)
        ]

    def near(self, at: Point, inches: float = 0) -> list[str]:
        """The activations that could, on open ground, attack it within so many inches of there."""
        radius = inches + self.piece.radius
        return [
            name for name, circles in self.open_ground.circles.items() if meets(at, radius, circles)
        ]

    def cells(self, zone: Zone) -> int:
        """The cells whose centres are in a zone."""
        return zone.cells & self.grid.disc(zone.centre, zone.inches + EPS)

    def _fixed(self, name: str) -> list[Model]:
        """The friends that nothing can get out of the way before this activation moves."""
        if any(one.clears_its_own_way for one in self.units[name]):
            return []
        others = [
            circle
            for other, all_ in self.open_ground.circles.items()
            if other != name
            for circle in all_
        ]
        self.budget.spend(len(self.open_ground.friends) // 2)
        return [one for one in self.open_ground.friends if not meets(one.at, one.radius, others)]

    def _find(self, name: str) -> Iterator[Zone]:
        unit = self.units[name]
        armed = [one for one in unit if one.longest is not None]
        if not armed:
            return
        fixed = self._fixed(name)
        for mover in unit:
            held = self._held(mover, fixed)
            for apart, ring in self._rings(mover):
                for zone in self._of_mover(name, mover, armed, fixed, held, apart):
                    yield zone._replace(cells=zone.cells & ring)
        yield from self._channelled(name, armed)
        yield from self._collateral(name, unit)

    def _held(self, mover: Ranges, fixed: Sequence[Model]) -> list[Model]:
        """The friends that are sure to be engaging it still."""
        model, alone = mover.model, len(self.potentials.models) == 1
        return [
            one
            for one in (engagers(self.position, model) if fixed else ())
            if one in fixed and (alone or distance(one, model) < _NO_ROOM_BETWEEN)
        ]

    def _rings(self, mover: Ranges) -> Iterator[tuple[float | None, int]]:
        """The rings round a mover in which the piece's abilities give it different speeds."""
        grid, radii, model = self.grid, (*self._auras, inf), mover.model
        speeds = {tuple(mover.allowance(doing, r) for doing in mover.moves) for r in radii}
        if lead_of(self.open_ground.unit_of(mover)) or len(speeds) == 1:
            yield None if lead_of(self.open_ground.unit_of(mover)) else inf, grid.whole
            return
        bases = model.radius + self.piece.radius
        for inner, outer in pairwise((-bases, *radii)):
            inside = grid.disc(model.at, inner + bases - grid.blur)
            yield outer, grid.around(model.at, outer + bases) & ~inside

    def _of_mover(
        self,
        name: str,
        mover: Ranges,
        armed: Sequence[Ranges],
        fixed: Sequence[Model],
        held: Sequence[Model],
        apart: float | None,
    ) -> Iterator[Zone]:
        grid, model, lead = self.grid, mover.model, lead_of(self.open_ground.unit_of(mover))
        fighters = [one for one in armed if one.melee is not None]
        runs = any(one.harms_after_a_run for one in armed)
        moves = [doing for doing in mover.moves if not held or doing in ("advancing", "trampling")]
        grounds = {
            doing: self._ground(mover, doing, fixed, apart)
            for doing in moves
            if doing != "running" or runs
        }
        free = _joined(
            Ground(grid.around(model.at, lead), lead),
            *(grounds[doing] for doing in ("advancing", "trampling") if doing in grounds),
        )
        fighting = free
        if len(armed) == 1 and not mover.clears_its_own_way and "disengage" not in mover.can:
            # W9.2: it keeps its Combat Action only inside their melee range.
            for holder in holders(self.position, model, held) if not model.unit else ():
                apart = holder.radius + (melee_range(holder) or 0) + model.radius
                inside = grid.around(holder.at, apart)
                fighting = fighting._replace(cells=fighting.cells & inside)
        stands: list[tuple[Way, Ground]] = [("advanced", fighting)]
        if rushes := [grounds[doing] for doing in ("charging", "slamming") if doing in grounds]:
            rush, reach = _joined(*rushes), model.radius + (mover.melee or 0)
            at_piece = self._zone(name, "charged", mover, rush, reach)
            through = self._sees_through([mover], "charging")
            start = grid.around(model.at, lead) if lead else grid.cell_of(model.at)
            hidden = self.shadows.hidden(model, start, at_piece.inches, through)
            yield at_piece._replace(cells=at_piece.cells & ~hidden)
            stands.append(("troopers", rush._replace(cells=rush.cells & self.crowd.near(reach))))
        stands = [(way, self._stepping(mover, armed, ground)) for way, ground in stands]
        for way, ground in stands if fighters else ():
            reach = max(placed(mover, it) + it.model.radius + (it.melee or 0) for it in fighters)
            yield self._zone(name, way, mover, ground, reach)
        anywhere = _joined(*(ground for _, ground in stands))
        # W10.1: a model that has charged shoots only with an ability.
        dual = any("attack-and-shoot" in one.can or one.attacks == inf for one in armed)
        yield from self._shots(name, "shot", mover, armed, anywhere if dual else stands[0][1])
        yield from self._shots(name, "cast", mover, armed, anywhere)
        if runs:
            anywhere = _joined(anywhere, free, *grounds.values())
        for one in armed:
            if one.abilities is not None:
                reach = placed(mover, one) + one.model.radius + one.abilities
                yield self._zone(name, "collateral", mover, anywhere, reach)
        if any(one.pushes_on_contact for one in armed):
            yield self._zone(name, "collateral", mover, anywhere, model.radius + SLACK)

    def _zone(self, name: str, way: Way, mover: Ranges, ground: Ground, reach: float) -> Zone:
        """Within `reach` of the mover's centre."""
        self.budget.spend(5 + int(min(reach, 100) * 3))
        reach += self.piece.radius
        cells = self.grid.near(ground.cells, reach)
        return Zone(name, way, cells, mover.model.at, ground.inches + reach)

    def _shots(
        self, name: str, way: Way, mover: Ranges, armed: Sequence[Ranges], ground: Ground
    ) -> Iterator[Zone]:
        kind = "ranged" if way == "shot" else "magic"
        found = [(one, shot.inches) for one in armed for shot in one.shots if shot.kind == kind]
        if found:
            yield self._in_sight(name, way, mover, ground, found)

    def _in_sight(
        self,
        name: str,
        way: Way,
        mover: Ranges,
        ground: Ground,
        shots: Sequence[tuple[Ranges, float]],
        also: Sequence[Ranges] = (),
    ) -> Zone:
        """The zone of `shots`, each a viewer and a range. The sight of those `also` counts too."""
        reach = max(placed(mover, one) + one.model.radius + inches for one, inches in shots)
        zone = self._zone(name, way, mover, ground, reach)
        viewers = [one for one, _ in shots]
        stands = ground.cells
        if spread := max(placed(mover, one) for one in viewers):
            stands = self.grid.near(stands, spread)
        largest = max((one.model for one in viewers), key=lambda model: model.base)
        through = self._sees_through([*viewers, *also])
        return zone._replace(
            cells=zone.cells & ~self.shadows.hidden(largest, stands, reach, through)
        )

    def _channelled(self, name: str, armed: Sequence[Ranges]) -> Iterator[Zone]:
        casters = [one for one in armed if any(shot.channelled for shot in one.shots)]
        for node, mover in self.open_ground.node_movers() if casters else ():
            inches = max(shot.inches for one in casters for shot in one.shots if shot.channelled)
            grounds = [self._ground(mover, doing, (), None) for doing in mover.moves]
            ground = _joined(Ground(self.grid.around(mover.model.at, 0), 0), *grounds)
            if extra := self.open_ground.extra(node):
                ground = Ground(self.grid.near(ground.cells, extra), ground.inches + extra)
            controlled = union(self._controlled(one, node, mover) for one in casters)
            ground = ground._replace(cells=ground.cells & controlled)
            yield self._in_sight(name, "cast", mover, ground, [(node, inches)], casters)

    def _controlled(self, caster: Ranges, node: Ranges, mover: Ranges) -> int:
        """The cells where a node's mover may be, with the node in the caster's control range."""
        if (ctrl := caster.model.ctrl) is None or caster.model.unit:
            return self.grid.whole
        ctrl *= 2 if "control-range" in node.potential.words(standing.Double) else 1
        moves = (caster.allowance(doing) for doing in caster.moves if doing != "running")
        inches = (
            max(moves, default=0)
            + caster.lead
            + self.open_ground.steps(caster)
            + placed(mover, node)
        )
        return self.grid.around(
            caster.model.at, inches + ctrl + caster.model.radius + node.model.radius
        )

    def _collateral(self, name: str, unit: Sequence[Ranges]) -> Iterator[Zone]:
        """A blast on a friend, or a friend that is slammed or thrown into it (W10.5, W11.6)."""
        grid, radius = self.grid, self.piece.radius
        blast = max(one.splash for one in unit)
        cells = 0
        for size, found in self.crowd.centres.items() if blast else ():
            cells |= grid.near(self.crowd.within_reach(name, found, size), size + blast + radius)
        for size, found in self.crowd.sent_flying(name).items():
            cells |= grid.near(found, size + radius) if size >= radius else 0
        for centre, inches in self.open_ground.attacked[name]:
            yield Zone(name, "collateral", cells, centre, inches + radius)
        for centre, inches in self.open_ground.explosions[name]:
            yield Zone(name, "collateral", grid.whole, centre, inches + radius)

    def _stepping(self, mover: Ranges, armed: Sequence[Ranges], ground: Ground) -> Ground:
        """The ground with the moves that follow attacks on friends, one after another."""
        cells, inches = ground
        for one in (one for one in armed if self.open_ground.steps(one)):
            reach = one.longest if one.steps_after_shots else one.melee
            near = self.crowd.near(placed(mover, one) + one.model.radius + (reach or 0))
            for made in count():
                self.budget.spend(10)
                further = cells | self.grid.near(cells & near, one.step)
                if made >= one.attacks or further == cells:
                    break
                cells = further
            inches = max(inches, ground.inches + self.open_ground.steps(one))
        return Ground(cells, inches)

    def _ground(
        self, mover: Ranges, doing: Doing, fixed: Sequence[Model], apart: float | None
    ) -> Ground:
        """The ground on which one kind of Normal Movement could end (W4.5, W4.6, W9.1)."""
        model, inches = mover.model, mover.allowance(doing, apart)
        if lead := lead_of(self.open_ground.unit_of(mover)):
            return Ground(self.grid.around(model.at, lead + inches), lead + inches)
        through = mover.potential.words(standing.MovesThrough, facts_of(doing))
        bends = doing in ("advancing", "running")
        near = [
            one
            for one in self.position.terrain
            if one.kind not in through and reaches(one.shape, model.at, inches + model.radius)
        ]
        kinds = ("obstruction",) if bends else ("obstruction", "obstacle")
        solid = [one.shape for one in near if one.kind in kinds]
        if "model" not in through:
            solid += [Circle(f.at, f.radius) for f in fixed if distance(f, model) < inches]
        rough = [one for one in near if one.kind in ROUGH]
        moves = [(solid, in_rough(inches))] if rough else []
        if not any(is_in(model, one) for one in rough):
            moves.append(([*solid, *(one.shape for one in rough)], inches))
        cells = 0
        for shapes, most in moves:
            obstacles = Obstacles(self.grid, shapes, model.at, model.radius, most)
            cells |= (obstacles.by_any_path if bends else obstacles.straight)(self.budget)
        return Ground(cells, moves[-1][1])

    def _sees_through(self, viewers: Iterable[Ranges], doing: str = "advancing") -> set[str]:
        found: set[str] = set()
        for one in viewers:
            found |= one.potential.words(standing.SeesThrough, facts_of(doing))
            if "line-of-sight" in one.potential.words(standing.Ignore):
                found.update(HIDING)
        return found


def _joined(*grounds: Ground) -> Ground:
    return Ground(union(one.cells for one in grounds), max(one.inches for one in grounds))
