"""One moment of a battle, open to change while a single step is ruled on."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from chargeline.bataille import movement
from chargeline.bataille.ground import Barred, Ground, Pose
from chargeline.bataille.hexes import Hex
from chargeline.bataille.movement import Manoeuvre
from chargeline.bataille.pieces import Leader, Unit
from chargeline.bataille.position import Position
from chargeline.bataille.stacks import Stack, stack_of
from chargeline.bataille.turn import Ids, Phase, ReadinessBefore
from chargeline.core.agenda import Task, WorkingState
from chargeline.core.data import Json
from chargeline.core.errors import OutOfTurn, Refusal
from chargeline.core.names import fold
from chargeline.core.rulings import Message, Ruling


class Exchange(NamedTuple):
    """A reaction charge under way (B6.4)."""

    reactors: Ids
    leader: str | None
    zone: frozenset[Hex]
    turned: bool = False


class Charge(NamedTuple):
    """The charge under way. `number` is its place among the charges of the record.

    `target` is the stack declared, and `fugitives` the one that may still be pursued. `tried` have
    tried for square, and `reactors` have passed their check, against this charge.
    """

    number: int
    kind: Literal["charge", "opportunity"]
    riders: Ids
    leader: str | None
    start: tuple[Hex, ...]
    spent: int
    before: ReadinessBefore
    entered: int = 0
    run: int = 0
    came_from: tuple[Hex, ...] = ()
    target: Ids = ()
    passed: frozenset[str] = frozenset()
    tried: frozenset[str] = frozenset()
    reactors: frozenset[str] = frozenset()
    exchange: Exchange | None = None
    recalled: bool | None = None
    fugitives: Ids = ()
    trampled: bool = False


class Waypoint(NamedTuple):
    """One step of a route that a search holds the charger to, and where that step leaves it."""

    manoeuvre: Manoeuvre | None
    pose: Pose


# Where the charge goes on from, once the agenda is empty. `procedure` gives each its meaning.
Stage = Literal["start", "entered", "resume", "recalled", "contact", "ride", "stood-still"]
_GROUNDS_KEPT = 256
_CHANGES_KEPT = 4096
_CAVEATS = {"transcription": "bataille.check.transcribed", "assumed": "bataille.check.assumed"}


class ReportEntry(NamedTuple):
    """Some fields of one charge's report. Entries are chained, so that replay is linear."""

    number: int
    fields: Json
    before: ReportEntry | None


class Setup:
    """What every moment of one game shares. `procedure` gives a charge's next tasks."""

    def __init__(
        self, position: Position, procedure: Callable[[Battle], tuple[Task[Battle], ...]]
    ) -> None:
        self.position, self.procedure = position, procedure
        self.places = {unit.id: place for place, unit in enumerate(position.units)}
        self.leader_places = {one.id: place for place, one in enumerate(position.leaders)}
        self.spellings = {fold(piece): piece for piece in (*self.places, *self.leader_places)}
        self.pursuits: dict[Hashable, list[Hex] | None] = {}
        # A search makes the same changes over and over. Both are keyed by the identity of units
        # that their values keep alive.
        self._changes: dict[Hashable, tuple[Unit, Unit]] = {}
        self._grounds: dict[Hashable, Ground] = {}

    def changed(self, unit: Unit, fields: dict[str, Any]) -> Unit:
        key = id(unit), *fields.items()
        if (known := self._changes.get(key)) is None:
            if len(self._changes) >= _CHANGES_KEPT:
                self._changes.clear()
            known = self._changes[key] = unit, replace(unit, **fields)
        return known[1]

    def ground(self, battle: Battle, riders: Ids, start: tuple[Hex, ...] = ()) -> Ground:
        """The map with these units lifted off it."""
        others = list(map(id, battle.units))
        for unit in riders:
            others[self.places[unit]] = 0
        tags = battle.options.cossacks and tuple([battle.unit(unit).tags for unit in riders])
        key, side = (start, tags, *others), battle.unit(riders[0]).side
        if (ground := self._grounds.get(key)) is None:
            if len(self._grounds) >= _GROUNDS_KEPT:
                self._grounds.clear()
            ground = self._grounds[key] = Ground(battle.position, side, riders, start)
        return ground


class Battle(WorkingState):
    """The pieces, the turn and the charge under way, with the agenda of what comes next.

    Every field holds an immutable value, so a copy is cheap.
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        position = setup.position
        self.setup = setup
        self.labels, self.options = position.map.labels, position.options
        self.units, self.leaders = position.units, position.leaders
        self.phase, self.active, self.turn = position.phase, position.active, position.turn
        self.melees, self.orders, self.so_far = position.melees, position.orders, position.so_far
        self.stage: Stage = "ride"
        self.charge: Charge | None = None
        self.charges = 0
        # What has come of the latest charge: `contact`, `broke`, `retired`, `repulsed`.
        self.events: frozenset[str] = frozenset()
        self.marcher: str | None = None
        # A search may hold the charger to a route, and has no use for rulings.
        self.route: tuple[Waypoint, ...] | None = None
        self.quiet = False
        self.report_entries: ReportEntry | None = None
        self._said: frozenset[Hashable] = frozenset()
        self._position: Position | None = None
        self._ground: Ground | None = None
        self._pose: Pose | None = None

    def side_of(self, piece: str) -> str:
        return (self.unit(piece) if piece in self.setup.places else self.leader(piece)).side

    def refill(self) -> None:
        if self.charge:
            self.agenda, self.stage = self.setup.procedure(self), "ride"

    def progress(self) -> Hashable:
        """All that the rules remember other than the pieces, as a hashable value."""
        return (
            *(self.agenda, self.stage, self.charge, self.events, self.melees),
            self.route if self.charge else None,
            *(self.marcher, self.so_far, self.orders, self.phase, self.active, self.turn),
        )

    def tidy(self) -> None:
        """Drop the cached `ground`, which a long record would otherwise keep for every moment."""
        self._ground = None

    @property
    def position(self) -> Position:
        """The pieces and the phase. What is remembered of the turn is in `whole_position` only."""
        if self._position is None:
            start = self.setup.position
            self._position = Position(
                *(self.units, self.leaders, start.map, start.chart, self.active, self.phase),
                *(start.allies, self.options, start.first, self.turn),
            )
        return self._position

    @property
    def whole_position(self) -> Position:
        return replace(self.position, melees=self.melees, orders=self.orders, so_far=self.so_far)

    # The turn

    def begin_phase(self, phase: Phase, active: str, turn: int) -> None:
        self.phase, self.active, self.turn = phase, active, turn
        self.marcher = self._position = None

    def remember(self, **fields: Any) -> None:
        self.so_far = self.so_far._replace(**fields)

    def exert(self, units: Iterable[str]) -> None:
        """Note a charge, melee, loss or retreat, which keeps cavalry from recovering (B9.5)."""
        if not self.quiet:
            horse = [unit for unit in units if self.unit(unit).arm == "cavalry"]
            self.remember(exerted=self.so_far.exerted.union(horse))

    def order_for(self, units: Ids, window: str) -> str | None:
        """How standing orders answer a window for this stack: its own, or else its side's."""
        if not self.orders:
            return None
        given = {order.holder: order.answer for order in self.orders if order.window == window}
        holders = (*units, self.side_of(units[0]))
        return next((given[holder] for holder in holders if holder in given), None)

    def is_under_orders(self, units: Ids) -> bool:
        holders = (*units, *map(self.side_of, units[:1]))
        return any(order.holder in holders for order in self.orders)

    # Pieces

    def unit(self, unit: str) -> Unit:
        return self.units[self.setup.places[unit]]

    def leader(self, leader: str) -> Leader:
        return self.leaders[self.setup.leader_places[leader]]

    def in_play(self, units: Iterable[str]) -> Stack:
        all_units, places = self.units, self.setup.places
        found: Stack = ()
        for one in units:
            if (unit := all_units[places[one]]).at:
                found += (unit,)
        return found

    def stack(self, units: Iterable[str]) -> Stack:
        """The stack of the first of these that is in play. Empty if none is."""
        found = self.in_play(units)
        if not found:
            return ()
        first = found[0]
        if self._ground and self.charge and first.side != self._ground.side:
            return self._ground.stack(first)
        sharing = [unit for at in first.at for unit in self.units if at in unit.at]
        return (first,) if len(sharing) == len(first.at) else stack_of(first, self.units)

    def leaders_with(self, stack: Stack) -> Ids:
        hexes = [at for unit in stack for at in unit.at]
        return tuple(
            [one.id for one in self.leaders if one.at in hexes and one.side == stack[0].side]
        )

    def has_melee(self, unit: str) -> bool:
        if not self.melees:
            return False
        stack = {member.id for member in self.stack((unit,))}
        return any(
            unit in one.attackers or not stack.isdisjoint(one.defenders) for one in self.melees
        )

    def change(self, unit: str, **fields: Any) -> None:
        place = self.setup.places[unit]
        changed = self.setup.changed(self.units[place], fields)
        self.units = (*self.units[:place], changed, *self.units[place + 1 :])
        self._position = None
        if self.charge and unit in self.charge.riders:
            self._pose = None
        else:
            self._ground = None

    def change_leader(self, leader: str, **fields: Any) -> None:
        place = self.setup.leader_places[leader]
        changed = replace(self.leaders[place], **fields)
        self.leaders = (*self.leaders[:place], changed, *self.leaders[place + 1 :])
        self._position = None

    def place(self, units: Ids, leader: str | None, pose: Pose) -> None:
        """Put cavalry that rides as one in this pose. Its leader keeps to his half of a line."""
        was = self.unit(units[0]).at
        for unit in units:
            self.change(unit, at=pose.at, facing=pose.facing, formation=pose.formation)
        if leader and (at := self.leader(leader).at):
            half = was.index(at) if at in was and len(was) == len(pose.at) else 0
            self.change_leader(leader, at=pose.at[half])

    # The charge under way

    @property
    def charging(self) -> Charge:
        assert self.charge is not None
        return self.charge

    @property
    def riders(self) -> Stack:
        return tuple([self.unit(unit) for unit in self.charging.riders])

    @property
    def pose(self) -> Pose:
        if self._pose is None:
            self._pose = movement.pose_of(self.unit(self.charging.riders[0]))
        return self._pose

    @property
    def mp_left(self) -> int:
        return max(self.mps)

    @property
    def mps(self) -> list[int]:
        """The MP that each rider has left."""
        return [*map(self.mp_of, map(self.unit, self.charging.riders))]

    def mp_of(self, unit: Unit) -> int:
        return max(0, movement.allowance(self.setup.position, unit) - self.charging.spent)

    @property
    def ground(self) -> Ground:
        if self._ground is None:
            self._ground = self.setup.ground(self, self.charging.riders, self.charging.start)
        return self._ground

    @property
    def target(self) -> Stack:
        """The stack declared, as it now stands. Empty if there is none."""
        found = self.in_play(self.charging.target)
        return self.ground.stack(found[0]) if found else ()

    def set_charge(self, charge: Charge | None) -> None:
        """Begin or end a charge, or change who rides in it."""
        self.charge = charge
        self._ground = self._pose = None

    def amend(self, **fields: Any) -> None:
        self.charge = self.charging._replace(**fields)

    def ride_to(self, pose: Pose, cost: int) -> None:
        charge = self.charging
        self.place(charge.riders, charge.leader, pose)
        self.amend(spent=charge.spent + cost)
        self.report_charge(charge.number, {"pose": pose})

    def go_to(self, stage: Stage) -> None:
        """Clear the agenda, and let the charge go on from this stage."""
        self.agenda, self.stage = (), stage

    # What is told

    def rule(self, rule: str | None, code: str, units: Ids, /, **data: Any) -> None:
        """Leave a ruling on `units`. It is also about any `enemy` that it names."""
        if not self.quiet:
            about = (*units, *data.get("enemy", ()))
            self.rulings += (Ruling(rule, code, about, {"units": units, **data}),)

    def refusal(self, barred: Barred, unit: Unit, **more: Any) -> Refusal:
        return Refusal(barred.rule, barred.code, (unit.id,), {**self._facts(unit), **more})

    def not_now(self, barred: Barred, unit: Unit, **more: Any) -> OutOfTurn:
        """The refusal to raise for a step, unless a later window accepts it."""
        return OutOfTurn(barred.rule, barred.code, (unit.id,), {**self._facts(unit), **more})

    def _facts(self, unit: Unit) -> Json:
        """The values that the message of any `Barred` may use."""
        return {
            "units": (unit.id,),
            "at": [self.labels.write(at) for at in unit.at],
            "arm": unit.arm,
            "formation": unit.formation,
            "order": unit.order,
            "state": unit.state,
            "phase": self.phase,
        }

    def is_first_mention(self, remark: Hashable) -> bool:
        """Whether this remark has not been made before. From now on it has."""
        if self.quiet or remark in self._said:
            return False
        self._said |= {remark}
        return True

    def basis(self, table: str, unit: Unit | None = None) -> Json:
        """Where a table's figures come from, with a `caveat` the first time any are in doubt."""
        found = self.setup.position.chart.basis(table, unit, self.setup.position.allies)
        code = _CAVEATS.get(found["confidence"] or "")
        return {**found, "caveat": Message(code) if code and self.is_first_mention(code) else None}

    def report_charge(self, number: int, fields: Json) -> None:
        if not self.quiet and number >= 0:
            self.report_entries = ReportEntry(number, fields, self.report_entries)

    def spell(self, hexes: Iterable[Hex]) -> list[str]:
        """The labels of these hexes for a ruling. Empty in a search, which leaves none."""
        return [] if self.quiet else [self.labels.write(at) for at in hexes]
