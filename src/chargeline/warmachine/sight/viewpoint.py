"""W2: what can block one model's line of sight to another."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from math import asin, atan2, dist, floor, hypot, inf, sqrt, tau
from operator import itemgetter
from typing import Literal, NamedTuple, cast

from chargeline.core.rulings import Mark
from chargeline.warmachine import marks
from chargeline.warmachine.abilities.in_force import held_by
from chargeline.warmachine.abilities.queries import asks_about_the_target, cannot, sees_through
from chargeline.warmachine.position import Model, Point, Position, Terrain
from chargeline.warmachine.sight.occluders import FOREST_DEPTH, Line, Occluder, View, occluder_of
from chargeline.warmachine.sight.sightlines import (
    MOST_BUNDLES,
    Search,
    clear_line,
    first_lines,
    plain_blockers,
)
from chargeline.warmachine.sight.touching import Forest, seal_between, whole_forest, whole_forests
from chargeline.warmachine.table.geometry import EPS, BoundedShape, Span, bounded
from chargeline.warmachine.table.hills import elevation, hill_height, is_above
from chargeline.warmachine.table.measuring import in_play, is_in, near, within

# Some abilities help only a viewer that is declaring a charge or a slam.
Declaring = Literal["charging", "slamming"] | None
HUGE = 120  # W2.4
HIDING = ("cloud", "forest", "obstruction", "hill")
_BESIDE_THE_TARGET = 1  # W14.2
_FEW_BUNDLES = 8
# After so many targets, among so many things, it pays to index the things by their direction.
# The index serves for targets up to a 50 mm base.
_INDEXED_AFTER, _MANY_THINGS, _SECTORS, _INDEXED_RADIUS = 10, 150, 128, 1.0
# Work is counted in corners looked at. So many make one of a budget's states.
_WORK_TO_A_STATE = 80

# A base or a piece of terrain, as the circle around it: how near it comes to the viewer's centre,
# its x and y from there, its radius, its id, and the terrain with its shape if it is terrain.
_Thing = tuple[float, float, float, float, str, tuple[Terrain, BoundedShape] | None]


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
    """One viewer's sight of any number of targets, none of them past `reach` from its centre."""

    def __init__(
        self,
        position: Position,
        viewer: Model,
        declaring: Declaring = None,
        ignore: Collection[str] = (),
        reach: float = inf,
    ) -> None:
        self.position, self.viewer = position, viewer
        x, y = viewer.at
        self._facts = [declaring] if declaring else []
        things: list[_Thing] = [
            (hypot(dx := at[0] - x, dy := at[1] - y) - radius, dx, dy, radius, name, None)
            for name, unit, at, radius in _bases(position, viewer, reach)
            if name != viewer.id
            and name not in ignore
            and (unit is None or unit != viewer.unit)  # W2.3
        ]
        self._endless: set[str] = set()
        hiding, self._hilly = _hiding_terrain(position)
        for terrain, shape in hiding:
            dx, dy, radius = shape.x - x, shape.y - y, shape.radius
            if (nearest := hypot(dx, dy) - radius) <= reach:
                things.append((nearest, dx, dy, radius, terrain.id, (terrain, shape)))
                if terrain.kind == "obstruction" and terrain.height is None:
                    self._endless.add(terrain.id)
        things.sort(key=itemgetter(0))
        self._things = things
        self._elevation = elevation(position, viewer) if self._hilly else 0
        self._blocking: dict[str, bool] = {}
        self._inside: dict[str, bool] = {}
        self._sectors: list[list[_Thing]] = []
        self._target: Model | None = None
        self._asked_through: Collection[str] | None = None
        self._varies = False
        self._for_rays: dict[str, tuple[list[_Thing], list[tuple[Occluder, bool]]]] = {}
        self._looks = self._work = 0

    def sight(self, target: Model, most_bundles: int = MOST_BUNDLES) -> Sight:
        """Whether it sees the target. With fewer bundles a yes is as sure, and a no is less so."""
        c, s, apart = self._toward(target)
        view = View(self.viewer.radius, target.radius, apart, [])
        if apart - view.near - view.far <= EPS:
            touch = self._point(c, s, (1, 0, 0), view.near)
            return Sight((touch, touch))
        if blockers := plain_blockers(view, self._in_the_way(target, view, c, s)):
            line, settled = None, True
        else:
            line, blockers, settled = self._search(view, most_bundles)
        work = 200
        for occluder in view.occluders:
            work += 60 + occluder.work
        self._work += work
        states = work // _WORK_TO_A_STATE
        if line is None:
            names = tuple(dict.fromkeys(" ".join(blockers).split()))
            endless = tuple(filter(self._endless.__contains__, names)) if self._endless else ()
            return Sight(None, names, settled, self._blocked(target, names), states, endless)
        start, end = view.between(line) or (0, 0)
        ends = self._point(c, s, line, start), self._point(c, s, line, end)
        return Sight(ends, marks=marks.sight_line(ends), work=states)

    def horizon(self, target: Model, c: float, s: float, most: float) -> float:
        """How far a ray from its centre, up to `most`, may go to meet `target` and so see it.

        The target may stand anywhere. Another line may see further.
        """
        bases, terrain = self._may_hide(target)
        for nearest, x, y, radius, name, _ in bases:
            if nearest >= most:
                break
            if (
                -radius < (aside := y * c - x * s) < radius
                and (ahead := x * c + y * s) > 0
                and self._blocks(name)
            ):
                most = min(most, ahead - sqrt(radius * radius - aside * aside))
        ray, start = (c, s, 0), self.viewer.radius
        for occluder, seen_into in terrain:
            x, y, radius = occluder.x, occluder.y, occluder.radius
            if -radius < y * c - x * s < radius and -radius < x * c + y * s < most + radius:
                occluder.work = 0
                if not seen_into:
                    most = min(most, occluder.stops(ray, start, most))
                elif ahead_of_it := [one for one in occluder.across(ray, EPS) if one[1] > start]:
                    # A ray that ends in a cloud or forest ends on a model that is in it.
                    enters, leaves = ahead_of_it[0]
                    most = min(most, leaves, enters + occluder.depth)
                self._work += occluder.work
        self._work += len(bases)
        return most

    def hidden_beyond(self, target: Model, c: float, s: float, aside: float, most: float) -> float:
        """How far off, up to `most`, a forest surely hides a target within `aside` of a ray."""
        width = max(self.viewer.radius, aside + target.radius) + EPS
        for forest, _ in self._may_hide(target)[1]:
            if forest.depth == FOREST_DEPTH and forest.x * c + forest.y * s > -forest.radius:
                forest.work = 0
                stop = forest.stops((c, s, 0), self.viewer.radius, most, width)
                most = min(most, hypot(stop + target.radius + EPS, aside))
                self._work += forest.work
        return most

    def take_work(self) -> int:
        """About how many of a budget's states it has cost since this was last asked."""
        states, self._work = divmod(self._work, _WORK_TO_A_STATE)
        return states

    def _search(self, view: View, most_bundles: int) -> Search:
        if len(view.occluders) < 2:
            return clear_line(view, most_bundles)
        view.occluders = self._with_forests_joined(view.occluders)
        found = clear_line(view, most_bundles)
        while found.line and (seal := seal_between(view, found.line)):
            view.occluders.append(seal)
            found = clear_line(view, most_bundles)
        return found

    @marks.deferred
    def _blocked(self, target: Model, blockers: Sequence[str]) -> Iterator[Mark]:
        """The line of centres and the outermost lines, each as far as what blocks it."""
        yield marks.base(self.viewer, self.viewer.at, "guide")
        yield from marks.pieces(blockers, "barred")
        c, s, apart = self._toward(target)
        view = View(self.viewer.radius, target.radius, apart, [])
        occluders = self._with_forests_joined(self._in_the_way(target, view, c, s))
        for i, line in enumerate(islice(first_lines(view), 3)):
            start, end = view.between(line) or (0, 0)
            blocking = [one for one in occluders if one.blocks(line, start, end)]
            stop = min((one.stops(line, start, end) for one in blocking), default=end)
            first, middle, last = (self._point(c, s, line, at) for at in (start, stop, end))
            yield Mark("line", "barred", None if i else marks.label("blocked"), (first, middle))
            yield Mark("line", "guide", points=(middle, last))

    def _toward(self, target: Model) -> tuple[float, float, float]:
        """The cosine and sine of the way to its centre, and the distance."""
        x, y = target.at[0] - self.viewer.at[0], target.at[1] - self.viewer.at[1]
        apart = hypot(x, y)
        return (x / apart, y / apart, apart) if apart else (1, 0, 0)

    def _point(self, c: float, s: float, line: Line, inches: float) -> Point:
        """Turn a place on a line, in the view that looks along `c, s`, into a table point."""
        x, y = self.viewer.at
        c, s = c * line[0] - s * line[1], s * line[0] + c * line[1]
        return x - s * line[2] + c * inches, y + c * line[2] + s * inches

    def _in_the_way(self, target: Model, view: View, c: float, s: float) -> Iterator[Occluder]:
        """All that could block a line to the target, nearest first."""
        self._turn_to(target)
        at, size, apart = self.viewer.at, view.far, view.apart
        width = view.near if view.near > size else size
        for nearest, x, y, radius, name, terrain in self._things_toward(c, s, size):
            if nearest > apart + size:
                return
            margin = width + radius
            if not -margin < (aside := y * c - x * s) < margin:
                continue
            ahead = x * c + y * s
            if terrain is None:
                if (
                    radius >= size  # W2.2
                    and -width < ahead < apart + width
                    and name != target.id
                    and self._blocks(name)
                    and not (self._hilly and self._overlooks(self.position.model(name), target))
                ):
                    yield Occluder(name, ahead, aside, radius)
            elif -margin < ahead < apart + margin and _meets_strip(terrain[1], at, c, s, width):
                occluder = occluder_of(name, terrain[1], at, c, s)
                if self._hides(terrain[0], target, occluder, view):
                    yield occluder

    def _things_toward(self, c: float, s: float, size: float) -> list[_Thing]:
        """At least all that could block a line in this direction to a base of radius `size`."""
        self._looks += 1
        if (
            self._looks < _INDEXED_AFTER
            or len(self._things) < _MANY_THINGS
            or size > _INDEXED_RADIUS
        ):
            return self._things
        per_radian = _SECTORS / tau
        if not self._sectors:
            sectors = self._sectors = [[] for _ in range(_SECTORS)]
            width = max(self.viewer.radius, _INDEXED_RADIUS)
            for thing in self._things:
                nearest, x, y, radius, _, _ = thing
                apart = nearest + radius
                half = asin((width + radius) / apart) if apart > 2 * width + radius else tau / 2
                towards = atan2(y, x)
                first = floor((towards - half) * per_radian)
                last = min(floor((towards + half) * per_radian), first + _SECTORS - 1)
                for i in range(first, last + 1):
                    sectors[i % _SECTORS].append(thing)
        return self._sectors[floor(atan2(s, c) * per_radian) % _SECTORS]

    def _turn_to(self, target: Model) -> None:
        """Forget what it sees through, if that depends on whom it looks at."""
        self._target = target
        if self._varies:
            self._asked_through, self._blocking = None, {}

    @property
    def _through(self) -> Collection[str]:
        """What its abilities let it see through. Most short looks never need to ask."""
        if self._asked_through is None:
            position, viewer = self.position, self.viewer
            self._asked_through = sees_through(position, viewer, *self._facts, other=self._target)
            self._varies = asks_about_the_target(position, viewer, "sight")
        return self._asked_through

    def _blocks(self, name: str) -> bool:
        """Whether no ability keeps that model from blocking. Only those in the way are asked."""
        if (blocks := self._blocking.get(name)) is None:
            through = self._through
            blocks = "model" not in through
            if blocks and ("friend" in through or _may_not_block(self.position, name)):
                model = self.position.model(name)
                passed = "friend" in through and model.side == self.viewer.side
                blocks = not (
                    passed or cannot(self.position, model, "block-sight", other=self.viewer)
                )
            self._blocking[name] = blocks
        return blocks

    def _overlooks(self, other: Model, target: Model) -> bool:
        """W14.2: whether a hill lets it ignore a third model."""
        theirs, targets = elevation(self.position, other), elevation(self.position, target)
        if is_above(self._elevation, theirs) and not within(other, target, _BESIDE_THE_TARGET):
            return True
        return is_above(targets, self._elevation) and is_above(targets, theirs)

    def _hides(self, terrain: Terrain, target: Model, occluder: Occluder, view: View) -> bool:
        """Whether the terrain can block a line to this target. If so, `occluder` is told when."""
        if terrain.kind in self._through:
            return False
        if terrain.kind in ("obstruction", "hill"):
            if terrain.kind == "hill" and (self._is_in(terrain) or is_in(target, terrain)):
                return False
            raised = elevation(self.position, target) if self._hilly else 0
            tops = self.viewer.height + self._elevation, target.height + raised
            return _is_tall_enough(_height(terrain), tops, view, occluder)
        if target.base == HUGE:
            return False
        whole = self._whole(terrain)
        close = whole[1:] or hypot(occluder.x - view.apart, occluder.y) < occluder.radius + view.far
        if self._is_in(terrain) or (close and any(is_in(target, part) for part in whole)):
            occluder.opaque, occluder.depth = False, FOREST_DEPTH
            width = 1.25 * max(view.near, view.far)
            occluder.trim(-width, view.apart + width, width)
            return terrain.kind == "forest" and view.apart > FOREST_DEPTH
        return True

    def _may_hide(self, target: Model) -> tuple[list[_Thing], list[tuple[Occluder, bool]]]:
        """The bases and terrain that could hide it anywhere, and whether each is seen into."""
        if known := self._for_rays.get(target.id):
            return known
        self._turn_to(target)
        bases = [one for one in self._things if one[5] is None and one[3] >= target.radius]
        bases = [] if "model" in self._through else bases
        found, around_it = [], []
        for terrain, shape in (thing[5] for thing in self._things if thing[5]):
            if terrain.kind in self._through:
                continue
            occluder = occluder_of(terrain.id, shape, self.viewer.at, 1, 0)
            if terrain.kind in ("obstruction", "hill"):
                height = _height(terrain)
                low = height is not None and height < min(self.viewer.height, target.height) - EPS
                if not (low or (terrain.kind == "hill" and self._is_in(terrain))):
                    found.append((occluder, False))
            elif target.base != HUGE:
                occluder.depth = FOREST_DEPTH if terrain.kind == "forest" else inf
                if not self._is_in(terrain):
                    found.append((occluder, True))
                elif terrain.kind == "forest":
                    around_it.append(occluder)
        found += [(one, False) for one in self._with_forests_joined(around_it)]
        self._for_rays[target.id] = bases, found
        return bases, found

    def _whole(self, terrain: Terrain) -> tuple[Terrain, ...]:
        return whole_forest(self.position, terrain) if terrain.kind == "forest" else (terrain,)

    def _is_in(self, terrain: Terrain) -> bool:
        """Whether the viewer is in it, or in a forest that is one with it."""
        if (inside := self._inside.get(terrain.id)) is None:
            inside = any(is_in(self.viewer, part) for part in self._whole(terrain))
            self._inside[terrain.id] = inside
        return inside

    def _with_forests_joined(self, occluders: Iterable[Occluder]) -> list[Occluder]:
        """W2.1: the depths of forests that are seen into add up, if those forests touch."""
        found: list[Occluder] = []
        forests: dict[str, list[Occluder]] = {}
        for one in occluders:
            if one.depth:
                forests.setdefault(whole_forests(self.position)[one.id][0].id, []).append(one)
            else:
                found.append(one)
        for parts in forests.values():
            found.append(Forest.of(parts) if parts[1:] else parts[0])
        return found


def _bases(
    position: Position, viewer: Model, reach: float
) -> list[tuple[str, str | None, Point, float]]:
    """W2.2: the id, unit, centre and radius of each model within reach that could block sight."""
    if reach < inf or (found := position.memo.get("bases")) is None:
        models = near(position, viewer, reach - viewer.radius) if reach < inf else in_play(position)
        found = [(m.id, m.unit, m.at, m.radius) for m in models if "knocked-down" not in m.status]
        if reach == inf:
            position.memo["bases"] = found
    return found


def _hiding_terrain(position: Position) -> tuple[list[tuple[Terrain, BoundedShape]], bool]:
    """The terrain that can block sight, each with its shape, and whether any of it is a hill."""
    if (found := position.memo.get("hiding terrain")) is None:
        hiding = [(one, bounded(one.shape)) for one in position.terrain if one.kind in HIDING]
        found = position.memo["hiding terrain"] = hiding, any(t.kind == "hill" for t, _ in hiding)
    return found


def _may_not_block(position: Position, name: str) -> bool:
    """Whether the model has an ability that bears on sight. Every viewer shares the answer."""
    if (found := position.memo.get(key := ("bears on sight", name))) is None:
        held = held_by(position, position.model(name))
        found = position.memo[key] = any("sight" in one.clause.changes for one in held)
    return found


def _meets_strip(shape: BoundedShape, start: Point, c: float, s: float, width: float) -> bool:
    """Whether a shape may come within `width` of the line through `start` along `c, s`."""
    offset = start[1] * c - start[0] * s
    left = right = False
    for x, y in shape.points:
        aside = y * c - x * s - offset
        left, right = left or aside >= -width, right or aside <= width
        if left and right:
            return True
    return not shape.points


def _height(terrain: Terrain) -> float | None:
    return hill_height(terrain) if terrain.kind == "hill" else terrain.height


def _is_tall_enough(height: float | None, tops: Span, view: View, occluder: Occluder) -> bool:
    """W2.5: whether an obstruction comes up to any line between the `tops` of the two models."""
    first, last = tops
    if height is None or height > max(first, last) - EPS:
        return True
    if height < min(first, last) + EPS:
        return False
    level = (height - first) / (last - first)
    # Only a wall near the place where lines pass its height blocks some of them and not others.
    middle = level * view.apart
    doubt = (1 - level) * view.near + level * view.far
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
    declaring: Declaring = None,
    ignore: Collection[str] = (),
) -> Sight:
    key = "sight", viewer.id, target.id, declaring
    # Either model may be a copy that stands elsewhere.
    if (
        not ignore
        and (known := position.memo.get(key))
        and known[0] is viewer
        and known[1] is target
    ):
        return cast(Sight, known[2])
    found = Viewpoint(position, viewer, declaring, ignore, _span(viewer, target)).sight(target)
    if not ignore:
        position.memo[key] = viewer, target, found
    return found


def sees(
    position: Position,
    viewer: Model,
    target: Model,
    declaring: Declaring = None,
    ignore: Collection[str] = (),
) -> bool:
    return sight(position, viewer, target, declaring, ignore).clear


def surely_sees(
    position: Position, viewer: Model, target: Model, ignore: Collection[str] = ()
) -> bool:
    """A quick `sees`, for trying many spots. It may miss a line that barely gets through."""
    viewpoint = Viewpoint(position, viewer, None, ignore, _span(viewer, target))
    return viewpoint.sight(target, _FEW_BUNDLES).clear
