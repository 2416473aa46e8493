"""Packing troopers around one enemy, so that as many as can be attack it, and from good spots."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import atan2, dist, pi, tau

from chargeline.core.copying import replace
from chargeline.warmachine.activations.placement import holders
from chargeline.warmachine.landing.benefits import Benefits, SpotRater, surroundings
from chargeline.warmachine.landing.stopping import TAPE, Corridor, intrusion
from chargeline.warmachine.play import spots
from chargeline.warmachine.play.activation import has_action
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.sight import surely_sees
from chargeline.warmachine.table.free_space import FreeSpace, Outlines, Ring
from chargeline.warmachine.table.measuring import in_melee_range, melee_range

TIGHT = 0.002
_SPOTS_APART = 0.3
# What each piece of work costs, in a budget's states.
_PER_POINT = 0.15
_PER_LOOK = 5


@dataclass(frozen=True, slots=True)
class Style:
    """One way to pack. Each trooper in turn takes the first of the best spots in the `sweep`.

    `against_others` also tries every spot that rests against the troopers before it. Without
    `only_the_best`, a trooper takes the first spot from which it can attack at all.
    """

    margin: float
    sweep: str
    against_others: bool = True
    only_the_best: bool = True
    backward: bool = False


QUICK = Style(TAPE, "left", against_others=False)
STYLES = (
    Style(TAPE, "near"),
    Style(TAPE, "left"),
    Style(TIGHT, "left"),
    Style(TIGHT, "right"),
    Style(TIGHT, "near", backward=True),
    Style(TIGHT, "far"),
    Style(TIGHT, "left", only_the_best=False, backward=True),
    Style(TIGHT, "right", only_the_best=False),
)


@dataclass(frozen=True, slots=True)
class Unplaced:
    """The troopers to place around `mover`, who engages each, and who is `charged` (W6.5)."""

    mover: Model
    troopers: Sequence[Model]
    engaged: Mapping[str, Sequence[Model]]
    charged: Collection[str]
    keep_clear: Sequence[Corridor] = ()


@dataclass(slots=True)
class _Spots:
    """The spots around the enemy for one kind of trooper, whoever leads and wherever it lands."""

    ground: FreeSpace
    borders: Outlines
    margin: float
    points: list[Point] = field(default_factory=list)
    benefits: dict[Point, Benefits | None] = field(default_factory=dict)
    # By one ring and the borders, or by two rings: how often they cross, and where that is free.
    _crossings: dict[tuple[Ring, ...], tuple[int, list[Point]]] = field(default_factory=dict)

    def free(self, points: Iterable[Point]) -> list[Point]:
        """Those at which the trooper fits, rounded as a step would write them."""
        # Most are under some base, and leaving them out is quicker than rounding them.
        near = rounded(filter(self.ground.is_free, points), self.margin)
        return [one for one in dict.fromkeys(near) if self.ground.is_free(one, self.margin / 2)]

    def resting(self, rings: list[Ring]) -> tuple[int, list[Point]]:
        """How many spots rest against these rings, and those of them that are free."""
        tried, found = 0, []
        for key in (*zip(rings), *combinations(rings, 2)):
            if key not in self._crossings:
                other = Outlines([key[1]]) if key[1:] else self.borders
                points = list(Outlines([key[0]]).meeting(other))
                self._crossings[key] = len(points), self.free(points)
            count, free = self._crossings[key]
            tried += count
            found += free
        return tried, found


def rounded(points: Iterable[Point], margin: float) -> Iterable[Point]:
    """Points as a step would write them, off by less than half the margin."""
    places = 2 if margin >= TAPE else 3
    return ((round(x, places), round(y, places)) for x, y in points)


class Packing:
    """Spots around `enemy` for the models of `lifted`. `work` counts what it has cost."""

    def __init__(self, position: Position, lifted: Sequence[Model], enemy: Model) -> None:
        self.enemy, self._whole = enemy, position
        self.rater = SpotRater(position, lifted, enemy)
        reach = max((melee_range(one) or 0) + 2 * one.radius for one in lifted)
        reach += max(spots.radius(position, one) + 2 * one.radius for one in lifted)
        self.near = surroundings(position, enemy, reach, {model.id for model in lifted})
        self._spots: dict[tuple[object, ...], _Spots] = {}
        self._ideals: dict[tuple[str, bool], float] = {}
        self.work = 0.0

    def has_charge_attack(self, unit: Unplaced, trooper: Model) -> bool:
        return self.enemy.id in unit.charged and trooper.id not in unit.engaged

    def best_damage(self, trooper: Model, charge: bool) -> float:
        key = trooper.id, charge
        if key not in self._ideals:
            self._ideals[key] = self.rater.damage(trooper, self.rater.ideal(trooper, charge))
        return self._ideals[key]

    def lay_out(
        self, unit: Unplaced, style: Style, own: Benefits | None, standing: Sequence[Model] = ()
    ) -> tuple[list[Model], dict[str, Benefits | None]]:
        """The troopers placed at the enemy, and the benefits of each, with the mover's `own`."""
        packed = self.pack(unit, style, standing)
        attacking = [model for model, _ in packed]
        found = {unit.mover.id: own, **{model.id: benefits for model, benefits in packed}}
        in_range = sum(
            in_melee_range(one, self.enemy) for one in (unit.mover, *standing, *attacking)
        )
        if in_range == 1 and any(benefits and benefits.flanked for benefits in found.values()):
            # Gang needs a second model in range, and one that forfeits will do.
            held = [one for one in unit.troopers if one.id in unit.engaged and one.id not in found]
            helpers = self.pack(
                replace(unit, troopers=held, engaged={}), style, [*standing, *attacking]
            )[:1]
            attacking += [model for model, _ in helpers]
            if not helpers:
                found = {name: one and one._replace(flanked=False) for name, one in found.items()}
        return attacking, found

    def pack(
        self, unit: Unplaced, style: Style, standing: Sequence[Model] = ()
    ) -> list[tuple[Model, Benefits]]:
        """The troopers that find a spot from which to attack, as they then stand."""
        troopers = sorted(
            filter(can_fight, unit.troopers),
            key=lambda one: self.best_damage(one, self.has_charge_attack(unit, one)),
            reverse=not style.backward,
        )
        attacking: list[tuple[Model, Benefits]] = []
        seen: dict[tuple[int, Point], bool] = {}
        full = set()
        for trooper in troopers:
            if (kind := (_kind(trooper), trooper.id in unit.engaged and trooper.id)) in full:
                continue
            others = [*standing, *(model for model, _ in attacking)]
            if found := self._best_spot(unit, style, trooper, others, seen):
                attacking.append(found)
            else:
                full.add(kind)
        return attacking

    def _best_spot(
        self,
        unit: Unplaced,
        style: Style,
        trooper: Model,
        others: Sequence[Model],
        seen: dict[tuple[int, Point], bool],
    ) -> tuple[Model, Benefits] | None:
        around, charge = (
            self._spots_for(trooper, style.margin),
            self.has_charge_attack(unit, trooper),
        )
        enough = self.best_damage(trooper, charge) if style.only_the_best else 0
        best, most = None, 0.0
        for point in self._open_spots(unit, style, trooper, others, around):
            if point not in around.benefits:
                self.work += _PER_LOOK
                around.benefits[point] = self.rater.benefits(trooper.moved_to(point), False)
            if (plain := around.benefits[point]) is None:
                continue
            benefits = Benefits(charge, *plain[1:])
            if (damage := self.rater.damage(trooper, benefits)) <= most:
                continue
            placed = trooper.moved_to(point)
            if (key := (id(around), point)) not in seen:
                self.work += _PER_LOOK
                seen[key] = surely_sees(self.near, placed, unit.mover)
            if seen[key]:
                best, most = (placed, benefits), damage
                if damage >= enough:
                    break
        return best

    def _open_spots(
        self, unit: Unplaced, style: Style, trooper: Model, others: Sequence[Model], around: _Spots
    ) -> list[Point]:
        """The spots that this trooper could take, in the order of the sweep."""
        mover, margin, size = unit.mover, style.margin, trooper.radius
        inside: list[Ring] = [
            (mover.at, mover.radius + size + spots.radius(self._whole, mover) - margin)
        ]
        for enemy in holders(self._whole, trooper, unit.engaged.get(trooper.id, ())):
            inside.append((enemy.at, enemy.radius + size + (melee_range(enemy) or 0) - margin))
        outside = [(model.at, model.radius + size + margin) for model in (mover, *others)]
        tried, resting = around.resting(inside + outside) if style.against_others else (0, [])
        self.work += _PER_POINT * (len(around.points) + 4 * tried)
        points, give = [*around.points, *resting], margin / 2
        for centre, radius in inside:
            most = radius + give
            points = [point for point in points if dist(point, centre) <= most]
        for centre, radius in outside:
            least = radius - give
            points = [point for point in points if dist(point, centre) >= least]
        points.sort(key=self._sweep_order(mover, style.sweep))
        if unit.keep_clear and style.sweep == "near":
            points.sort(key=lambda point: intrusion(unit.keep_clear, point, size))
        return points

    def _sweep_order(self, mover: Model, sweep: str) -> Callable[[Point], float]:
        sign, (x, y) = 1 if sweep in ("near", "left") else -1, self.enemy.at
        if sweep in ("near", "far"):
            return lambda point: sign * dist(point, mover.at)
        start = atan2(mover.at[1] - y, mover.at[0] - x)
        return lambda point: sign * ((atan2(point[1] - y, point[0] - x) - start + pi) % tau - pi)

    def _spots_for(self, trooper: Model, margin: float) -> _Spots:
        key = (*_kind(trooper), margin)
        if key not in self._spots:
            reach, enemy = melee_range(trooper) or 0, self.enemy
            ground = FreeSpace(self.near, enemy, trooper.radius, reach, ())
            touching = enemy.radius + trooper.radius
            ranges = {weapon.range for weapon in trooper.weapons} - {reach}
            borders = ground.borders(margin)
            borders += Outlines([(enemy.at, touching + one - margin) for one in sorted(ranges)])
            middle = Outlines([(enemy.at, touching + reach / 2)])
            found = [*(borders + middle).points(_SPOTS_APART), *borders.crossings()]
            self.work += 2 * _PER_POINT * len(found)
            around = self._spots[key] = _Spots(ground, borders, margin)
            around.points = around.free(found)
        return self._spots[key]


def can_fight(model: Model) -> bool:
    able = has_action(model)
    return able and melee_range(model) is not None


def _kind(trooper: Model) -> tuple[object, ...]:
    """A key that is equal for troopers that get the same benefits from the same spot."""
    ranges = tuple(weapon.range for weapon in trooper.weapons)
    return (
        trooper.base,
        ranges,
        trooper.rules,
        trooper.aura,
        trooper.tokens,
        trooper.focus,
        trooper.fury,
        trooper.effects,
    )
