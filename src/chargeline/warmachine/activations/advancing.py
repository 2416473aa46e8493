"""An advance by any path (W9.1): a model's Normal Movement, or a move that an ability gives."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import ClassVar

from chargeline.core.agenda import Task, Window
from chargeline.core.steps import number, spell
from chargeline.warmachine import marks
from chargeline.warmachine.abilities.queries import passes
from chargeline.warmachine.activations import hazards, placement
from chargeline.warmachine.moving.advance import Advance, Surroundings, on_the_way
from chargeline.warmachine.moving.routes import Routes
from chargeline.warmachine.moving.speed import Doing, move_distance
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.sight.engagement import engagers
from chargeline.warmachine.table.geometry import SLACK, heading_to
from chargeline.warmachine.table.measuring import enemies_near, in_melee_range, within

_SHORTEST_OFFERED = 0.05
_NUMBER = re.compile(r"-?\d{1,5}(\.\d+)?")


def routes(position: Position, model: Model, doing: Doing = "advancing") -> Routes:
    """Where its Normal Movement can take it, `advancing` or `running`, if it may move at all."""
    allowance = move_distance(position, model, doing)
    return Routes(Surroundings(position, model, allowance, passes(position, model, doing)))


def engagers_left(position: Position, model: Model, path: Sequence[Point]) -> list[Model]:
    """W9.2: the engagers whose melee range it would leave on this path."""
    return _left(model, engagers(position, model), path)


def surroundings(play: Play, model: Model, allowance: float, doing: Doing) -> Surroundings:
    through = passes(play.position, model, doing)
    return Surroundings(play.position, model, allowance, through, play.unplaced)


def make(play: Play, model: Model, made: Advance, rule: str, code: str) -> None:
    """Move the model along an advance that is legal, and say so."""
    play.rulings += tuple(on_the_way(model, made))
    way = {"from": model.at, "to": made.points[-1], "advanced": made.inches, "limit": made.limit}
    play.say(rule, code, marks.moved(model, made.points), model=model.id, **way)
    play.put(replace(model, at=made.points[-1]))


def normal_movement(
    play: Play, points: Sequence[Point], doing: Doing, rest: RestOfAdvance | None = None
) -> None:
    """The activation's mover advances or runs, or goes on with the `rest` of such a move."""
    model = play.mover
    allowance = move_distance(play.position, model, doing)
    rest = rest or RestOfAdvance(
        doing, engagers=tuple(e.id for e in engagers(play.position, model))
    )
    around = surroundings(play, model, allowance, doing)
    made = around.advance(points, rest.spent, rest.slowed)
    if doing == "running":
        make(play, model, made, "W9.4", "warmachine.advance.runs")
    else:
        make(play, model, made, "W9.1", "warmachine.advance.advances")
    left = _left(model, list(map(play.model, rest.engagers)), made.points[1:])
    if left:
        outside = next(at for at in made.points if _left(model, left, [at]))
        placement.disengage(play, replace(model, at=outside), left, "W9.2")
    touched = tuple(enemy.id for enemy in enemies_near(play.position, play.mover, SLACK))
    play.push(
        replace(
            rest,
            spent=rest.spent + made.inches,
            left=made.limit - made.inches,
            slowed=rest.slowed or made.rough is not None,
            engagers=tuple(name for name in rest.engagers if play.model(name) not in left),
            touched=touched,
        ),
        *([] if rest.touched else [_Finished(made.points)]),
    )
    if rest.touched:
        play.push(*hazards.on_path(play.position, play.mover, made.points))
    placement.after_contact(play, doing)


@dataclass(frozen=True, slots=True)
class RestOfAdvance(Window[Play]):
    """The window in which a mover that has pushed an enemy away may use the inches it has left."""

    purpose: ClassVar[str] = "advance"

    doing: Doing
    spent: float = 0
    left: float = 0
    slowed: bool = False
    engagers: tuple[str, ...] = ()
    touched: tuple[str, ...] = ()

    def waits(self, play: Play) -> bool:
        pushed = (not within(play.mover, play.model(name), SLACK) for name in self.touched)
        return any(pushed) and not play.mover.destroyed and any(self.ways(play))

    def about(self, play: Play) -> tuple[str, ...]:
        return (play.mover.id,)

    def decline(self, play: Play) -> None:
        play.say("W9.1", "warmachine.advance.stays", model=play.mover.id, left=self.left)

    def ways(self, play: Play) -> Iterator[tuple[Point, ...]]:
        """A few of the paths that it could take."""
        mover = play.mover
        around = surroundings(
            play, mover, move_distance(play.position, mover, self.doing), self.doing
        )
        headings = [heading_to(mover.at, play.model(name).at) for name in self.touched]
        for made in straight_advances(around, headings, self.spent, self.slowed):
            yield made.points[1:]


@dataclass(frozen=True, slots=True)
class _Finished(Task[Play]):
    path: tuple[Point, ...]

    def run(self, play: Play) -> None:
        placement.after_move(play, self.path)


def straight_advances(
    around: Surroundings, headings: Sequence[float], spent: float = 0, slowed: bool = False
) -> Iterator[Advance]:
    """The longest advance on each heading or, if there is none, on the first other that is open."""
    found = False
    for i, heading in enumerate((*headings, *range(0, 360, 30))):
        if found and i >= len(headings):
            return
        made = around.furthest(heading, spent, slowed)
        if made and made.inches >= _SHORTEST_OFFERED:
            found = True
            yield made


def read_points(words: Sequence[str]) -> tuple[Point, ...]:
    numbers = [number(word) for word in words]
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def points_among(words: Sequence[str]) -> tuple[Point, ...]:
    """The points that an ability's words end with."""
    count = len(list(takewhile(_NUMBER.fullmatch, reversed(words)))) // 2 * 2
    return read_points(words[len(words) - count :])


def spell_points(points: Sequence[Point]) -> tuple[str, ...]:
    return tuple(spell(length) for point in points for length in point)


def _left(model: Model, engaged_by: Sequence[Model], path: Sequence[Point]) -> list[Model]:
    # The distance from a base is greatest at one end of a straight leg.
    stops = [replace(model, at=at) for at in path]
    return [one for one in engaged_by if not all(in_melee_range(one, stop) for stop in stops)]
