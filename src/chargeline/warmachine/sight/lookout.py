"""W2: what can block one model's line of sight to another."""

from __future__ import annotations

from collections.abc import Collection
from math import asin, atan2, ceil, cos, dist, hypot, inf, sin, tau
from typing import NamedTuple

from chargeline.warmachine.abilities.queries import cannot, sees_through
from chargeline.warmachine.position import Model, Point, Position, Terrain
from chargeline.warmachine.sight.screens import FOREST_DEPTH, Screen, View, screen_of
from chargeline.warmachine.sight.sightlines import MOST_BUNDLES, clear_line
from chargeline.warmachine.table.geometry import EPS, figure
from chargeline.warmachine.table.measuring import is_in

HUGE = 120  # W2.4
HIDING = ("cloud", "forest", "obstruction")
_FEW_BUNDLES = 8
Base = tuple[float, float, float, str]  # x and y from the viewer, radius, id


class Sight(NamedTuple):
    """The `line` that proves a yes, or the `blockers` that together leave none.

    A no is not `settled` when the best line is too near a limit for the search to tell.
    """

    line: tuple[Point, Point] | None
    blockers: tuple[str, ...] = ()
    settled: bool = True

    @property
    def clear(self) -> bool:
        return self.line is not None


class Lookout:
    """What could block one viewer's sight, up to `reach` from its centre, for many targets."""

    def __init__(
        self,
        position: Position,
        viewer: Model,
        declaring: bool = False,
        ignore: Collection[str] = (),
        reach: float = 1000,
    ) -> None:
        self.viewer = viewer
        x, y = viewer.at
        self._bases: list[Base] = []
        through = sees_through(position, viewer, *["charging"] * declaring)
        if "model" not in through:
            reach += HUGE / 50.8
            self._bases = [
                (other.at[0] - x, other.at[1] - y, other.radius, other.id)
                for other in position.models
                if dist(other.at, viewer.at) < reach
                and other.id not in ignore
                and _can_block(position, other, viewer)
            ]
        kinds = [kind for kind in HIDING if kind not in through]
        self._terrain = [
            (shape.x - x, shape.y - y, shape, terrain)
            for terrain in position.terrain
            if terrain.kind in kinds and (shape := figure(terrain.shape))
        ]
        self._inside: dict[str, bool] = {}
        self._by_size: dict[float, list[Base]] = {}
        self._work = 0

    def sight(self, target: Model, most_bundles: int = MOST_BUNDLES) -> Sight:
        """With fewer bundles a yes is as sure, and a no is less so."""
        (x, y), near, far = self.viewer.at, self.viewer.radius, target.radius
        apart = hypot(target.at[0] - x, target.at[1] - y)
        c, s = ((target.at[0] - x) / apart, (target.at[1] - y) / apart) if apart else (1, 0)
        if apart <= near + far + EPS:
            touch = x + c * near, y + s * near
            return Sight((touch, touch))
        view = View(near, far, apart, self._screens(target, c, s, apart))
        line, blockers, settled = clear_line(view, most_bundles)
        self._work += 200
        for screen in view.screens:
            self._work += 60 + screen.work
        if line is None:
            return Sight(None, tuple(blockers), settled)
        start, end = view.between(line) or (0, 0)
        c, s = c * line[0] - s * line[1], s * line[0] + c * line[1]
        x, y = x - s * line[2], y + c * line[2]
        return Sight(((x + c * start, y + s * start), (x + c * end, y + s * end)))

    def horizon(self, target: Model, count: int) -> list[float]:
        """For `count` even rays from its centre, how far away a ray may meet `target` and see it.

        This is only a sure yes: another line may see further.
        """
        screens = [
            (Screen(name, x, y, r), "") for x, y, r, name in self._as_large_as(target.radius)
        ]
        for _, _, shape, terrain in self._terrain:
            low = terrain.height is not None and terrain.height < min(
                self.viewer.height, target.height
            )
            if not (low if terrain.kind == "obstruction" else target.base == HUGE):
                screens.append((screen_of(terrain.id, shape, self.viewer.at, 1, 0), terrain.kind))
        rays = [(cos(tau * i / count), sin(tau * i / count), 0) for i in range(count)]
        horizon = [inf] * count
        for screen, kind in screens:
            apart, towards = hypot(screen.x, screen.y), atan2(screen.y, screen.x)
            half = asin(screen.radius / apart) if apart > screen.radius else tau / 2
            first, last = (ceil((towards + side) / tau * count) for side in (-half, half))
            # A ray that ends in a cloud or forest ends on a model that is in it.
            depth = {"cloud": inf, "forest": FOREST_DEPTH}.get(kind, 0)
            for i in range(first, last):
                for enters, leaves in screen.across(rays[i % count], EPS):
                    if leaves > self.viewer.radius:
                        far = min(leaves, max(enters, self.viewer.radius) + depth)
                        horizon[i % count] = min(horizon[i % count], far)
                        break
            self._work += 8 * (last - first) + screen.work
        return horizon

    def take_work(self) -> int:
        """About how many of a budget's states it has cost since this was last asked."""
        work, self._work = divmod(self._work, 80)
        return work

    def _as_large_as(self, radius: float) -> list[Base]:
        if radius not in self._by_size:
            self._by_size[radius] = [base for base in self._bases if base[2] >= radius]
        return self._by_size[radius]

    def _screens(self, target: Model, c: float, s: float, apart: float) -> list[Screen]:
        viewer, far = self.viewer, target.radius
        width = max(viewer.radius, far)
        screens = [
            Screen(name, ahead, aside, radius)
            for x, y, radius, name in self._as_large_as(far)
            if abs(aside := y * c - x * s) < width + radius
            and -width < (ahead := x * c + y * s) < apart + width
            and name != target.id
        ]
        for x, y, shape, terrain in self._terrain:
            margin = width + shape.radius
            if -margin < y * c - x * s < margin and -margin < x * c + y * s < apart + margin:
                screen = screen_of(terrain.id, shape, viewer.at, c, s)
                if self._hides(terrain, target, screen, apart):
                    screens.append(screen)
        return screens

    def _hides(self, terrain: Terrain, target: Model, screen: Screen, apart: float) -> bool:
        """Whether the terrain can block a line to this target. If so, `screen` is told when."""
        if terrain.kind == "obstruction":
            return _rises(terrain.height, self.viewer, target, screen)
        if target.base == HUGE:
            return False
        if terrain.id not in self._inside:
            self._inside[terrain.id] = is_in(self.viewer, terrain)
        near = hypot(screen.x - apart, screen.y) < screen.radius + target.radius
        if self._inside[terrain.id] or (near and is_in(target, terrain)):
            screen.opaque, screen.depth = False, FOREST_DEPTH
            width = 1.25 * max(self.viewer.radius, target.radius)
            screen.trim(-width, apart + width, width)
            return terrain.kind == "forest"
        return True


def _can_block(position: Position, model: Model, viewer: Model) -> bool:
    """W2.2 and W2.3, but for the size of the target."""
    if model.id == viewer.id or model.destroyed or "knocked-down" in model.status:
        return False
    if model.unit is not None and model.unit == viewer.unit:
        return False
    return not cannot(position, model, "block-sight", other=viewer)


def _rises(height: float | None, viewer: Model, target: Model, screen: Screen) -> bool:
    """W2.5: whether an obstruction comes up to any line between the tops of the two models."""
    first, last = viewer.height, target.height
    if height is None or height > max(first, last) - EPS:
        return True
    if height < min(first, last) + EPS:
        return False
    level = (height - first) / (last - first)
    # Only a wall near the place where lines pass its height blocks some of them and not others.
    middle = level * dist(viewer.at, target.at)
    doubt = (1 - level) * viewer.radius + level * target.radius
    begins, ends = screen.extent
    if ends < middle - doubt or begins > middle + doubt:
        return (ends < middle) == (first < last)
    screen.opaque, screen.part = False, (0, level) if first < last else (level, 1)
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
    return Lookout(position, viewer, declaring, ignore, _span(viewer, target)).sight(target)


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
    lookout = Lookout(position, viewer, False, ignore, _span(viewer, target))
    return lookout.sight(target, _FEW_BUNDLES).clear
