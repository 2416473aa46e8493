"""Placing a whole unit: around the target first, then at other enemies, then out of the way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import dist

from chargeline.core.steps import spell
from chargeline.warmachine.landing.packing import (
    STYLES,
    TIGHT,
    Packing,
    Style,
    Unplaced,
    can_fight,
    rounded,
)
from chargeline.warmachine.landing.stopping import TAPE, Corridor, intrusion
from chargeline.warmachine.play import spots
from chargeline.warmachine.play.activation import may_act
from chargeline.warmachine.play.melee_targets import targets
from chargeline.warmachine.position import Model, Point
from chargeline.warmachine.referee import State
from chargeline.warmachine.table.measuring import distance, enemies, melee_range

_SPOTS_APART = 0.6
_MOST_ENEMIES = 6


@dataclass(frozen=True, slots=True)
class Placement:
    """The `place` steps, the state after them, and how the unit has come out of it."""

    play: tuple[str, ...]
    state: State
    lost: int
    charge_attacks: int
    fighters: int

    @property
    def score(self) -> tuple[int, int, int]:
        return -self.lost, self.charge_attacks, self.fighters


def place_auto(state: State) -> tuple[str, ...]:
    """The steps of `place auto`: no needless loss, the most charge attacks, the fewest forfeits."""
    placer, charge = AutoPlacer(state), state.play.acting.charge
    first = state.position.model(charge.target) if charge else state.play.mover
    return placer.best(placer.enemies_from(first)).play


class AutoPlacer:
    """Lays out the troopers that `state` waits to have placed."""

    def __init__(self, state: State, keep_clear: Sequence[Corridor] = ()) -> None:
        activation, position = state.activation, state.position
        assert activation is not None
        self.state = state
        self.failed = activation.failed or activation.movement == "run"
        self.unit = Unplaced(
            state.play.mover,
            [position.model(name) for name in activation.unplaced],
            {name: [position.model(one) for one in by] for name, by in activation.engaged},
            activation.charged,
            keep_clear,
        )
        self._packings: dict[str, Packing] = {}

    def enemies_from(self, first: Model) -> list[Model]:
        """The enemies that a placed trooper might attack: `first`, the charged, and the nearest."""
        mover, troopers = self.unit.mover, self.unit.troopers
        reach = spots.radius(self.state.position, mover) + max(
            2 * t.radius + (melee_range(t) or 0) for t in troopers
        )
        near = [one for one in enemies(self.state.position, mover) if distance(one, mover) <= reach]
        engaging = {one.id for by in self.unit.engaged.values() for one in by}
        near.sort(key=lambda one: distance(one, mover))
        near.sort(key=lambda one: (one.id != first.id, one.id not in self.unit.charged))
        near = [one for i, one in enumerate(near) if i < _MOST_ENEMIES or one.id in engaging]
        return [] if self.failed else near

    def best(self, enemies: Sequence[Model]) -> Placement:
        unit = self.unit
        able = [] if self.failed else [one for one in unit.troopers if can_fight(one)]
        free = sum(one.id not in unit.engaged for one in able) if unit.charged else 0
        best = None
        for style, order, engaged_first in self._attempts(enemies):
            found = self.place(self.attacking(order, style, engaged_first), style)
            if best is None or found.score > best.score:
                best = found
            if best.score >= (0, free, len(able)):
                break
        assert best is not None
        return best

    def attacking(
        self,
        enemies: Sequence[Model],
        style: Style,
        engaged_first: bool = False,
        standing: Sequence[Model] = (),
    ) -> list[Model]:
        """The `standing` troopers, and the others that find a spot from which to attack."""
        placed, unit = list(standing), self.unit
        engaged = [one for one in unit.troopers if one.id in unit.engaged]
        for group in (engaged, unit.troopers) if engaged_first else (unit.troopers,):
            for enemy in enemies:
                done = {model.id for model in placed}
                if waiting := [one for one in group if one.id not in done]:
                    packed = self._packing(enemy).pack(
                        replace(unit, troopers=waiting), style, placed
                    )
                    placed += [model for model, _ in packed]
        return placed

    def place(self, attacking: Sequence[Model], style: Style) -> Placement:
        """Play the `attacking` troopers, and find any spot for the rest, the widest first."""
        state, play = self.state, []
        spots = {model.id: model.at for model in attacking}
        rest = sorted(self.unit.troopers, key=lambda one: -one.base)
        for name in dict.fromkeys((*spots, *(one.id for one in rest))):
            if state.activation is None or name not in state.activation.unplaced:
                continue
            x, y = next(self._legal(state, state.position.model(name), spots.get(name), style))
            play.append(f"place {name} {spell(x)} {spell(y)}")
            state = state.after(play[-1])
        return self._judged(tuple(play), state)

    def _attempts(self, enemies: Sequence[Model]) -> Iterator[tuple[Style, Sequence[Model], bool]]:
        # Each way costs a whole layout, so a large unit is tried in fewer.
        styles = STYLES if len(self.unit.troopers) <= 10 else STYLES[1:4]
        for style in styles:
            yield style, enemies, bool(self.unit.engaged)
        charged = [one for one in enemies if one.id in self.unit.charged]
        if self.unit.engaged or len(charged) > 1:
            turned = [*charged[::-1], *(one for one in enemies if one not in charged)]
            for style in styles[1:4]:
                yield style, turned, False
        if enemies:
            yield from ((style, (), False) for style in styles if style.margin == TIGHT)

    def _packing(self, enemy: Model) -> Packing:
        if enemy.id not in self._packings:
            self._packings[enemy.id] = Packing(self.state.position, self.unit.troopers, enemy)
        return self._packings[enemy.id]

    def _legal(
        self, state: State, trooper: Model, wanted: Point | None, style: Style
    ) -> Iterator[Point]:
        """Spots that the referee accepts, best first. There is one, or it would be destroyed."""
        assert state.activation is not None
        position, mover, unplaced = state.position, self.unit.mover, state.activation.unplaced

        def candidates() -> Iterator[Point]:
            if wanted:
                yield wanted
            ground = spots.ground(position, mover, trooper, unplaced)
            for margin in dict.fromkeys((style.margin, TIGHT)):
                borders = ground.borders(margin)
                points = rounded((*borders.crossings(), *borders.points(_SPOTS_APART)), margin)
                free = [point for point in points if ground.is_free(point, margin / 2)]
                yield from sorted(free, key=lambda point: self._idle_order(trooper, point, style))

        for point in candidates():
            if spots.surely_legal(position, mover, trooper.moved_to(point), unplaced):
                yield point
        if last := spots.spot(position, mover, trooper, unplaced):
            yield last

    def _idle_order(self, trooper: Model, point: Point, style: Style) -> tuple[float, float]:
        """Rank a spot for a trooper that has nothing to attack.

        With room to spare, it stays on the side that it came from. Otherwise it packs close.
        """
        if style.margin >= TAPE:
            in_the_way = intrusion(self.unit.keep_clear, point, trooper.radius)
            return in_the_way, dist(point, trooper.at)
        apart = round(dist(point, self.unit.mover.at), 2)
        sweeps = {"left": point, "right": (-point[0], point[1]), "near": (apart, point[0])}
        return sweeps.get(style.sweep, (-apart, point[1]))

    def _judged(self, play: tuple[str, ...], state: State) -> Placement:
        position, activation = state.position, state.activation
        models = [position.model(trooper.id) for trooper in self.unit.troopers]
        fighters = charge_attacks = 0
        for model in models:
            if activation and may_act(activation, model) and (found := targets(position, model)):
                fighters += 1
                charge_attacks += any(activation.is_charge_attack(model.id, e.id) for e in found)
        lost = sum(model.destroyed for model in models)
        return Placement(play, state, lost, charge_attacks, fighters)
