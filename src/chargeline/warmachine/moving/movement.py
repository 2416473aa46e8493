"""W4: the charge move on one heading."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import hypot, sqrt
from typing import Any

from chargeline.core.errors import Refusal
from chargeline.core.rulings import Mark, Ruling
from chargeline.warmachine import marks
from chargeline.warmachine.moving.colliders import Collider
from chargeline.warmachine.moving.move_area import RUN_UP, MoveArea, area_for_target
from chargeline.warmachine.moving.speed import PAST_SPD
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.table.geometry import EPS, SLACK, Span, along, direction, heading_to
from chargeline.warmachine.table.measuring import distance, in_melee_range


@dataclass(frozen=True, slots=True)
class Contact:
    """Something met `at` inches along a move, and any rule that lets the mover pass `through`."""

    id: str
    at: float
    through: str | None = None


@dataclass(frozen=True, slots=True)
class Move:
    """A charge move as made. `short` is how far out of melee range it ended."""

    advanced: float
    end: Point
    contacts: tuple[str, ...]
    in_range: bool
    short: float
    rulings: tuple[Ruling, ...]


def longest_weapon(model: Model) -> float:
    return max([weapon.range for weapon in model.weapons], default=0)


def in_range_between(x: float, y: float, reach: float, c: float, s: float) -> Span | None:
    """W4.2: the stretch of a heading that lies within `reach` of a target centred on x, y."""
    ahead, aside, widest = x * c + y * s, y * c - x * s, reach + EPS
    room = widest * widest - aside * aside
    if room < 0 or ahead + (half := sqrt(room)) < 0:
        return None
    # It leaves by the exact range, so that a move that ends there is safely within it.
    room = reach * reach - aside * aside
    leaves = ahead + sqrt(room) if room > 0 else ahead
    return (ahead - half if ahead > half else 0.0), (leaves if leaves > 0 else 0.0)


@dataclass(frozen=True, slots=True)
class Path:
    """What the rules allow on one heading: at most `limit`, which `rule` and `stopped_by` set.

    The target is in melee range from where it `enters` to where it `leaves`.
    """

    charger: Model
    target: Model
    area: MoveArea
    heading: float
    enters: float
    leaves: float
    limit: float
    rule: str
    stopped_by: tuple[str, ...]
    rough: Contact | None

    @property
    def allowance(self) -> float:
        return self.area.allowance

    @property
    def speed(self) -> float:
        return self.area.allowance - PAST_SPD["charging"]

    def point(self, inches: float) -> Point:
        return along(self.charger.at, self.heading, inches)

    def advance(self, inches: float | None = None, interrupted: bool = False) -> Move:
        """Move `inches`, or as far as it may. Only an `interrupted` move (W4.8) can stop short."""
        if inches is not None and inches < self.limit - EPS:
            self._check_stop(inches, interrupted)
            advanced = max(0.0, inches)
        elif inches is not None and inches > self.limit + EPS and self.rule in ("W4.1", "W4.4"):
            code = "too-far" if self.rule == "W4.1" else "out-of-range-again"
            raise self._refusal(self.rule, code, inches=inches, limit=self.limit, spd=self.speed)
        else:
            advanced = self.limit
        moved = self.charger.moved_to(self.point(advanced))
        in_range = in_melee_range(moved, self.target)
        short = 0.0 if in_range else max(0.0, distance(moved, self.target) - longest_weapon(moved))
        contacts = self._contacts(advanced)
        rulings = (*self._on_the_way(advanced, contacts), self._ending(advanced, interrupted))
        return Move(advanced, moved.at, tuple(c.id for c in contacts), in_range, short, rulings)

    def _contacts(self, inches: float) -> tuple[Contact, ...]:
        return contacts_on([*self.area.solid, *self.area.passable], self.heading, inches)

    def _check_stop(self, inches: float, interrupted: bool) -> None:
        if inches < self.enters and not interrupted:
            code = "stops-short" if self.enters <= self.limit else "must-go-on"
            raise self._refusal("W4.3", code, inches=inches, enters=self.enters, limit=self.limit)
        c, s = direction(self.heading)
        for collider in self.area.passable:
            if (depth := -collider.gap(c * inches, s * inches)) > SLACK + EPS:
                raise self._refusal("W4.7", "on-top", collider.id, inches=inches, depth=depth)

    def _on_the_way(self, advanced: float, contacts: Iterable[Contact]) -> Iterator[Ruling]:
        for rule, name, bonus in self.area.faster:
            yield self._ruling(rule, "faster", rule=name, bonus=bonus, spd=self.speed)
        c, s = direction(self.heading)
        for collider in self.area.ignored:
            spans = collider.covers(c, s)
            if (spans and spans[0][0] < advanced - EPS) or collider.gap(0, 0) < -EPS:
                yield self._ruling(
                    f"W8.{collider.through}", "ignores", collider.id, rule=collider.through
                )
        if self.rough and (self.area.starts_in or self.rough.at < advanced - EPS):
            code = "starts-in-rough" if self.area.starts_in else "enters-rough"
            data = {"at": self.rough.at, "allowance": self.allowance, "limit": self.area.slowed}
            yield self._ruling("W4.6", code, self.rough.id, proof=slowed_by(self), **data)
        passed: dict[str, list[str]] = {}
        for contact in contacts:
            if contact.through and contact.at < advanced - EPS:
                passed.setdefault(contact.through, []).append(contact.id)
        for rule, things in passed.items():
            yield self._ruling(f"W8.{rule}", "moves-through", *things, rule=rule)
            yield self._ruling("W4.7", "contacts", *things)

    def _ending(self, advanced: float, interrupted: bool) -> Ruling:
        data = {"advanced": advanced, "heading": self.heading % 360, "spd": self.speed}
        if advanced < self.limit:
            rule, code = ("W4.1", "advances") if interrupted else ("W4.3", "chooses-to-stop")
            return self._ruling(rule, code, proof=_made(self, advanced), **data, limit=self.limit)
        code = _ENDINGS[self.rule]
        if self.rule == "W4.5" and not self.stopped_by:
            code = "table-edge"
        if self.rule == "W4.6" and advanced > self.area.slowed + EPS:
            code = "edge-of-rough"
        return self._ruling(self.rule, code, *self.stopped_by, proof=_made(self, advanced), **data)

    def _ruling(self, cited: str, code: str, /, *things: str, **data: Any) -> Ruling:
        """A ruling on this move. Its marks are the `proof` in `data`, or else the `things`."""
        proof = data.pop("proof", marks.pieces(things, "allowed"))
        names = {"model": self.charger.id, "target": self.target.id}
        data = {**names, **({"things": things} if things else {}), **data}
        return Ruling(
            cited, f"warmachine.movement.{code}", (self.charger.id, *things), data, marks=proof
        )

    def _refusal(self, rule: str, code: str, /, *things: str, **data: Any) -> Refusal:
        ruling = self._ruling(rule, code, *things, **data)
        about = (self.charger.id, *(things or [self.target.id]))
        return Refusal(rule, ruling.code, about, ruling.data, _refused(self, code, ruling.data))


@marks.deferred
def _made(path: Path, advanced: float) -> Iterator[Mark]:
    stopped_by = path.stopped_by if advanced >= path.limit else ()
    others = [name for name in stopped_by if name != path.target.id]
    yield from marks.moved(path.charger, (path.charger.at, path.point(advanced)), others)


@marks.deferred
def slowed_by(path: Path) -> Iterator[Mark]:
    """The rough terrain, and the stretch of the move that it costs."""
    if path.rough:
        lost = path.point(max(path.area.slowed, path.rough.at)), path.point(path.allowance)
        yield marks.piece(path.rough.id, "barred")
        yield Mark("line", "barred", marks.label("rough"), lost)


@marks.deferred
def run_up(start: Point, end: Point, earned: bool) -> Iterator[Mark]:
    """W5.5: the 3" mark on the line of a move."""
    mark = along(start, heading_to(start, end), RUN_UP)
    yield marks.measure(start, mark, "allowed" if earned else "barred")
    yield from () if earned else [marks.measure(end, mark, "barred", "short")]


@marks.deferred
def _refused(path: Path, code: str, data: Mapping[str, Any]) -> Iterator[Mark]:
    charger, inches = path.charger, data["inches"]
    there = charger.moved_to(path.point(min(inches, 2 * path.allowance)))
    yield marks.arrow((charger.at, path.point(min(inches, path.limit))), "guide")
    if code == "on-top":
        yield from marks.overlapping(there, data["things"][0], data["depth"])
    elif code == "too-far":
        yield marks.base(charger, there.at, "barred")
        over = inches - path.limit
        yield marks.measure(path.point(path.limit), there.at, "barred", "over", inches=over)
    else:
        yield from marks.out_of_range(there, path.target, longest_weapon(charger))


_ENDINGS = {
    "W4.1": "full-move",
    "W4.4": "edge-of-range",
    "W4.5": "stopped",
    "W4.6": "slowed",
    "W4.7": "cannot-clear",
}


def charge_path(
    position: Position, charger: Model, target: Model, heading: float, area: MoveArea | None = None
) -> Path | None:
    """The move on `heading`, or None if that never brings the target into melee range (W4.2)."""
    c, s = direction(heading)
    x, y = target.at[0] - charger.at[0], target.at[1] - charger.at[1]
    span = in_range_between(x, y, charger.radius + target.radius + longest_weapon(charger), c, s)
    if span is None:
        return None
    area = area_for_target(position, charger, target, area)
    limit = area.limit(c, s, span[1])
    entered, collider = area.to_rough(c, s)
    rough = Contact(collider.id, entered) if collider else None
    furthest = area.furthest(c, s, span[1])
    # In a tie, a limit that ends the move comes before one that refuses it.
    things: tuple[str, ...] = ()
    if limit < furthest:
        rule = "W4.7"
        things = tuple(
            collider.id
            for collider in area.passable
            if any(low < furthest and high > limit + EPS for low, high in collider.covers(c, s))
        )
    elif area.to_contact(c, s) <= limit + EPS:
        rule, things = "W4.5", tuple(met.id for met in contacts_on(area.solid, heading, limit))
    elif rough and max(area.slowed, rough.at) <= limit + EPS:
        rule, things = "W4.6", (rough.id,)
    else:
        rule = "W4.1" if area.allowance <= limit + EPS else "W4.4"
    return Path(charger, target, area, heading, *span, limit, rule, things, rough)


def charge_move(
    position: Position,
    charger: Model,
    target: Model,
    heading: float,
    inches: float | None = None,
    interrupted: bool = False,
    area: MoveArea | None = None,
) -> Move:
    """The step `move HEADING [INCHES]`. Raises `Refusal` under W4.1 to W4.4 or W4.7."""
    path = charge_path(position, charger, target, heading, area)
    if path is None:
        c, s = direction(heading)
        x, y = target.at[0] - charger.at[0], target.at[1] - charger.at[1]
        nearest = abs(y * c - x * s) if x * c + y * s > 0 else hypot(x, y)
        data = {
            "model": charger.id,
            "target": target.id,
            "heading": heading % 360,
            "direct": heading_to(charger.at, target.at),
            "short": nearest - charger.radius - target.radius - longest_weapon(charger),
        }
        closest = charger.moved_to(along(charger.at, heading, max(0, x * c + y * s)))
        way = Mark("arrow", "barred", points=(charger.at, along(charger.at, heading, hypot(x, y))))
        proof = marks.joined([way], marks.out_of_range(closest, target, longest_weapon(charger)))
        raise Refusal("W4.2", "warmachine.movement.misses", (charger.id, target.id), data, proof)
    return path.advance(inches, interrupted)


def contacts_on(
    colliders: Iterable[Collider], heading: float, inches: float
) -> tuple[Contact, ...]:
    """What a move of `inches` contacts, in order. Things met together keep the file's order."""
    c, s = direction(heading)
    contacts = []
    for collider in colliders:
        at = collider.meets(c, s)
        # A graze comes on so slowly that the base touches a little before the point of contact.
        grazed = at < inches + SLACK and abs(collider.gap(c * inches, s * inches)) <= EPS
        if at <= inches + EPS or grazed:
            contacts.append(Contact(collider.id, min(at, inches), collider.through))
    return tuple(sorted(contacts, key=lambda contact: round(contact.at, 6)))
