"""W2: what can block one model's line of sight to another."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import islice
from math import asin, atan2, ceil, cos, dist, floor, hypot, inf, sin, tau
from typing import NamedTuple

from chargeline.core.rulings import Mark
from chargeline.warmachine import marks
from chargeline.warmachine.abilities.queries import cannot, sees_through
from chargeline.warmachine.position import Model, Point, Position, Terrain
from chargeline.warmachine.sight.occluders import FOREST_DEPTH, Line, Occluder, View, occluder_of
from chargeline.warmachine.sight.sightlines import MOST_BUNDLES, clear_line, first_lines
from chargeline.warmachine.sight.touching import Forest, plug, whole_forest
from chargeline.warmachine.table.geometry import EPS, Span, bounded
from chargeline.warmachine.table.hills import elevation, hill_height, is_above
from chargeline.warmachine.table.measuring import is_in, near, within

HUGE = 120  # W2.4
HIDING = ("cloud", "forest", "obstruction", "hill")
_BESIDE_THE_TARGET = 1  # W14.2
_FEW_BUNDLES = 8
# After so many targets it pays to sort the bases by their direction.
_SORTED_AFTER, _SECTORS = 20, 128
# A far target is most often hidden by the nearest few bases in the way, so those are tried first.
_FAR, _NEAREST = 30, 5
Base = tuple[float, float, float, str]  # x and y from the viewer, radius, id


class Sight(NamedTuple):
    """The `line` that proves a yes, or the `blockers` that together leave none.

    A no is not `settled` when the best line is too near a limit for the search to tell.
    """

    line: tuple[Point, Point] | None
    blockers: tuple[str, ...] = ()
    settled: bool = True
    marks: Sequence[Mark] = ()
    # About how many of a budget's states it cost.
    work: int = 0
    # The blockers that are obstructions with no height given.
    endless: tuple[str, ...] = ()

    @property
    def clear(self) -> bool:
        return self.line is not None


class Viewpoint:
    """What could block one viewer's sight, up to `reach` from its centre, for many targets."""

    def __init__(
        self,
        position: Position,
        viewer: Model,
        declaring: bool = False,
        ignore: Collection[str] = (),
        reach: float = 1000,
    ) -> None:
        self.position, self.viewer = position, viewer
        x, y = viewer.at
        self._bases: list[Base] = []
        through = sees_through(position, viewer, *["charging"] * declaring)
        if "model" not in through:
            self._bases = [
                (other.at[0] - x, other.at[1] - y, other.radius, other.id)
                for other in near(position, viewer, reach - viewer.radius)
                if other.id not in ignore
                and _can_block(other, viewer)
                and not ("friend" in through and other.side == viewer.side)
            ]
        kinds = [kind for kind in HIDING if kind not in through]
        self._terrain = [
            (shape.x - x, shape.y - y, shape, terrain)
            for terrain in position.terrain
            if terrain.kind in kinds and (shape := bounded(terrain.shape))
        ]
        self._endless = {
            t.id for *_, t in self._terrain if t.kind == "obstruction" and t.height is None
        }
        self._hilly = any(terrain.kind == "hill" for *_, terrain in self._terrain)
        self._elevation = elevation(position, viewer) if self._hilly else 0
        self._blocking: dict[str, bool] = {}
        self._inside: dict[str, bool] = {}
        self._by_size: dict[float, list[Base]] = {}
        self._sectors: dict[float, list[list[Base]]] = {}
        self._looks = self._work = 0

    def sight(self, target: Model, most_bundles: int = MOST_BUNDLES) -> Sight:
        """With fewer bundles a yes is as sure, and a no is less so."""
        if within(self.viewer, target, 0):
            touch = self._point(target, (1, 0, 0), self.viewer.radius)
            return Sight((touch, touch))
        for view in self._views(target):
            line, blockers, settled = clear_line(view, most_bundles)
            if line is None:
                break
        while line and (joint := plug(view, line)):
            view.occluders.append(joint)
            line, blockers, settled = clear_line(view, most_bundles)
        work = 200 + sum([60 + occluder.work for occluder in view.occluders])
        self._work += work
        if line is None:
            names = tuple(dict.fromkeys(" ".join(blockers).split()))
            endless = tuple([name for name in names if name in self._endless])
            return Sight(None, names, settled, self._blocked(target, names), work // 80, endless)
        start, end = view.between(line) or (0, 0)
        ends = self._point(target, line, start), self._point(target, line, end)
        return Sight(ends, marks=marks.sight_line(ends), work=work // 80)

    @marks.deferred
    def _blocked(self, target: Model, blockers: Sequence[str]) -> Iterator[Mark]:
        """The line of centres and the outermost lines, each as far as what blocks it."""
        yield marks.base(self.viewer, self.viewer.at, "guide")
        yield from marks.pieces(blockers, "barred")
        *_, view = self._views(target)
        for i, line in enumerate(islice(first_lines(view), 3)):
            start, end = view.between(line) or (0, 0)
            blocking = [
                occluder for occluder in view.occluders if occluder.blocks(line, start, end)
            ]
            stop = min((occluder.stops(line, start, end) for occluder in blocking), default=end)
            first, middle, last = (self._point(target, line, at) for at in (start, stop, end))
            yield Mark("line", "barred", None if i else marks.label("blocked"), (first, middle))
            yield Mark("line", "guide", points=(middle, last))

    def _overlooks(self, other: Model, target: Model) -> bool:
        """W14.2: whether a hill lets it ignore a third model."""
        if not self._hilly:
            return False
        theirs, targets = elevation(self.position, other), elevation(self.position, target)
        if is_above(self._elevation, theirs) and not within(other, target, _BESIDE_THE_TARGET):
            return True
        return is_above(targets, self._elevation) and is_above(targets, theirs)

    def _toward(self, target: Model) -> tuple[float, float, float]:
        """The cosine and sine of the way to its centre, and the distance."""
        x, y = target.at[0] - self.viewer.at[0], target.at[1] - self.viewer.at[1]
        apart = hypot(x, y)
        return (x / apart, y / apart, apart) if apart else (1, 0, 0)

    def _views(self, target: Model) -> Iterator[View]:
        """The last has all that is in the way. Any before it has only the nearest bases."""
        c, s, apart = self._toward(target)
        view = partial(View, self.viewer.radius, target.radius, apart)
        in_the_way = self._bases_between(target, c, s, apart)
        if bases := list(islice(in_the_way, _NEAREST if apart > _FAR else 0)):
            yield view(bases)
        yield view([*bases, *in_the_way, *self._terrain_between(target, c, s, apart)])

    def _point(self, target: Model, line: Line, inches: float) -> Point:
        """A place on a line of the view, on the table."""
        (x, y), (c, s, _) = self.viewer.at, self._toward(target)
        c, s = c * line[0] - s * line[1], s * line[0] + c * line[1]
        return x - s * line[2] + c * inches, y + c * line[2] + s * inches

    def horizon(self, target: Model, count: int) -> list[float]:
        """For `count` even rays from its centre, how far away a ray may meet `target` and see it.

        This is only a sure yes: another line may see further.
        """
        occluders = [
            (Occluder(name, x, y, r), "")
            for x, y, r, name in self._as_large_as(target.radius)
            if self._blocks(name)
        ]
        for _, _, shape, terrain in self._terrain:
            height = _height(terrain)
            low = height is not None and height < min(self.viewer.height, target.height)
            if not (low if terrain.kind in ("obstruction", "hill") else target.base == HUGE):
                occluders.append(
                    (occluder_of(terrain.id, shape, self.viewer.at, 1, 0), terrain.kind)
                )
        rays = [(cos(tau * i / count), sin(tau * i / count), 0) for i in range(count)]
        horizon = [inf] * count
        for occluder, kind in occluders:
            apart, towards = hypot(occluder.x, occluder.y), atan2(occluder.y, occluder.x)
            half = asin(occluder.radius / apart) if apart > occluder.radius else tau / 2
            first, last = (ceil((towards + side) / tau * count) for side in (-half, half))
            # A ray that ends in a cloud or forest ends on a model that is in it.
            depth = {"cloud": inf, "forest": FOREST_DEPTH}.get(kind, 0)
            for i in range(first, last):
                for enters, leaves in occluder.across(rays[i % count], EPS):
                    if leaves > self.viewer.radius:
                        far = min(leaves, max(enters, self.viewer.radius) + depth)
                        horizon[i % count] = min(horizon[i % count], far)
                        break
            self._work += 8 * (last - first) + occluder.work
        return horizon

    def take_work(self) -> int:
        """About how many of a budget's states it has cost since this was last asked."""
        work, self._work = divmod(self._work, 80)
        return work

    def _as_large_as(self, radius: float) -> list[Base]:
        if radius not in self._by_size:
            self._by_size[radius] = [base for base in self._bases if base[2] >= radius]
        return self._by_size[radius]

    def _towards(self, radius: float, c: float, s: float) -> list[Base]:
        """At least the bases that could block a line in this direction to a base of `radius`."""
        bases = self._as_large_as(radius)
        self._looks += 1
        if self._looks < _SORTED_AFTER:
            return bases
        if radius not in self._sectors:
            sectors = self._sectors[radius] = [[] for _ in range(_SECTORS)]
            for base in sorted(bases, key=lambda base: hypot(base[0], base[1])):
                x, y, room = base[0], base[1], max(self.viewer.radius, radius) + base[2]
                apart, towards = hypot(x, y), atan2(y, x)
                half = asin(room / apart) if apart > 2 * room else tau / 2
                first, last = (floor((towards + side) / tau * _SECTORS) for side in (-half, half))
                for i in range(first, min(last + 1, first + _SECTORS)):
                    sectors[i % _SECTORS].append(base)
        return self._sectors[radius][floor(atan2(s, c) / tau * _SECTORS) % _SECTORS]

    def _bases_between(self, target: Model, c: float, s: float, apart: float) -> Iterator[Occluder]:
        width = max(self.viewer.radius, target.radius)
        return (
            Occluder(name, ahead, aside, radius)
            for x, y, radius, name in self._towards(target.radius, c, s)
            if abs(aside := y * c - x * s) < width + radius
            and -width < (ahead := x * c + y * s) < apart + width
            and name != target.id
            and self._blocks(name)
            and not (self._hilly and self._overlooks(self.position.model(name), target))
        )

    def _terrain_between(self, target: Model, c: float, s: float, apart: float) -> list[Occluder]:
        viewer, occluders = self.viewer, []
        width = max(viewer.radius, target.radius)
        forests: dict[str, list[Occluder]] = {}
        for x, y, shape, terrain in self._terrain:
            margin = width + shape.radius
            if -margin < y * c - x * s < margin and -margin < x * c + y * s < apart + margin:
                occluder = occluder_of(terrain.id, shape, viewer.at, c, s)
                if not self._hides(terrain, target, occluder, apart):
                    continue
                if occluder.depth:
                    forests.setdefault(self._whole(terrain)[0].id, []).append(occluder)
                else:
                    occluders.append(occluder)
        return occluders + [
            Forest.of(parts) if parts[1:] else parts[0] for parts in forests.values()
        ]

    def _blocks(self, name: str) -> bool:
        """Whether no ability keeps that model from blocking. Only those in the way are asked."""
        if name not in self._blocking:
            model = self.position.model(name)
            self._blocking[name] = not cannot(
                self.position, model, "block-sight", other=self.viewer
            )
        return self._blocking[name]

    def _whole(self, terrain: Terrain) -> tuple[Terrain, ...]:
        return whole_forest(self.position, terrain) if terrain.kind == "forest" else (terrain,)

    def _hides(self, terrain: Terrain, target: Model, occluder: Occluder, apart: float) -> bool:
        """Whether the terrain can block a line to this target. If so, `occluder` is told when."""
        if terrain.kind in ("obstruction", "hill"):
            if terrain.kind == "hill" and (is_in(self.viewer, terrain) or is_in(target, terrain)):
                return False
            raised = elevation(self.position, target) if self._hilly else 0
            tops = self.viewer.height + self._elevation, target.height + raised
            return _rises(_height(terrain), tops, self.viewer, target, occluder)
        if target.base == HUGE:
            return False
        whole = self._whole(terrain)
        if terrain.id not in self._inside:
            self._inside[terrain.id] = any(is_in(self.viewer, part) for part in whole)
        close = whole[1:] or hypot(occluder.x - apart, occluder.y) < occluder.radius + target.radius
        if self._inside[terrain.id] or (close and any(is_in(target, part) for part in whole)):
            occluder.opaque, occluder.depth = False, FOREST_DEPTH
            width = 1.25 * max(self.viewer.radius, target.radius)
            occluder.trim(-width, apart + width, width)
            return terrain.kind == "forest"
        return True


def _height(terrain: Terrain) -> float | None:
    return hill_height(terrain) if terrain.kind == "hill" else terrain.height


def _can_block(model: Model, viewer: Model) -> bool:
    """W2.2 and W2.3, but for abilities and the size of the target."""
    return "knocked-down" not in model.status and (model.unit is None or model.unit != viewer.unit)


def _rises(
    height: float | None, tops: Span, viewer: Model, target: Model, occluder: Occluder
) -> bool:
    """W2.5: whether an obstruction comes up to any line between the `tops` of the two models."""
    first, last = tops
    if height is None or height > max(first, last) - EPS:
        return True
    if height < min(first, last) + EPS:
        return False
    level = (height - first) / (last - first)
    # Only a wall near the place where lines pass its height blocks some of them and not others.
    middle = level * dist(viewer.at, target.at)
    doubt = (1 - level) * viewer.radius + level * target.radius
    begins, ends = occluder.extent
    if ends < middle - doubt or begins > middle + doubt:
        return (ends < middle) == (first < last)
    occluder.opaque, occluder.part = False, (0, level) if first < last else (level, 1)
    return True


def _span(viewer: Model, target: Model) -> float:
    """From the far side of one base to the far side of the other."""
    return dist(viewer.at, target.at) + target.radius + viewer.radius


def sight(
    position: Position,
    viewer: Model,
    target: Model,
    declaring: bool = False,
    ignore: Collection[str] = (),
) -> Sight:
    """Whether `viewer` sees `target`. Some rules help only one that is `declaring` a charge."""
    return Viewpoint(position, viewer, declaring, ignore, _span(viewer, target)).sight(target)


def sees(
    position: Position,
    viewer: Model,
    target: Model,
    declaring: bool = False,
    ignore: Collection[str] = (),
) -> bool:
    return sight(position, viewer, target, declaring, ignore).clear


def surely_sees(
    position: Position, viewer: Model, target: Model, ignore: Collection[str] = ()
) -> bool:
    """A quick `sees`, for trying many spots. It may miss a line that barely gets through."""
    viewpoint = Viewpoint(position, viewer, False, ignore, _span(viewer, target))
    return viewpoint.sight(target, _FEW_BUNDLES).clear
