"""The table behind `quick warmachine`: where its models stand, and the record up to the dice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil, dist, sqrt
from typing import NamedTuple

from chargeline.calculator import warmachine_models as models
from chargeline.calculator.warmachine_models import Flags
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Message
from chargeline.core.steps import spell
from chargeline.warmachine.position import Point
from chargeline.warmachine.table.geometry import along

ATTACKER, DEFENDER = "attacker", "defender"
MOST_ATTACKERS = 20

_CENTRE = (30, 24)
# A run, or a model at range, has a table with room on every side.
_WIDE = 120
_RUN_UP = 3.5
_SPD = 6
_PLACED_WITHIN = 2
_USUAL_DISTANCE = 6
# So many can always find room to reach the defender with the weapons that they have.
_UNCROWDED = 4


class Group(NamedTuple):
    """One activation: a model, or a unit of like models, with its flags."""

    id: str
    model: Json
    flags: Flags

    @property
    def ids(self) -> list[str]:
        size = self.flags["unit"]
        return [f"{self.id}-{i + 1}" for i in range(size)] if size > 1 else [self.id]

    @property
    def signature(self) -> tuple[object, ...]:
        """A key that is equal for two groups that can swap places in a run to no effect."""
        return self.model, *(self.flags[key] for key in ("unit", "no-charge", "no-aim", "distance"))

    @property
    def at_range(self) -> bool:
        return models.is_at_range(self.flags, self.model)

    def entries(self, spots: Sequence[Point], **more: object) -> list[Json]:
        unit = {"unit": f"{self.id}s"} if len(spots) > 1 else {}
        return [
            {"id": name, "side": "red", "at": list(at), **self.model, **unit, **more}
            for name, at in zip(self.ids, spots, strict=True)
        ]


def groups(attackers: Sequence[Flags], profiles: object) -> list[Group]:
    """A lone one is `attacker`. Those of a run are `attacker-a`, `attacker-b` and so on."""
    found = []
    for letter, flags in zip("abcdefghijklmnopqrstuvwxyz", attackers, strict=False):
        if not 1 <= flags["unit"] <= MOST_ATTACKERS:
            raise BadScenario(Fault("warmachine.quick.unit", {"most": MOST_ATTACKERS}, "unit"))
        name = f"{ATTACKER}-{letter}" if len(attackers) > 1 else ATTACKER
        found.append(Group(name, models.attacker(flags, profiles), flags))
    return found


def assumptions(attackers: Sequence[Group], flags: Flags) -> Iterator[Message]:
    if all(flags[key] is None for key in ("boxes", "grid", "defender")):
        yield Message("warmachine.quick.assumed-box")
    if any(group.at_range and group.flags["distance"] is None for group in attackers):
        yield Message("warmachine.quick.assumed-distance", {"inches": _USUAL_DISTANCE})


def scenario(attackers: Sequence[Group], flags: Flags) -> Json:
    """A lone attacker's record goes up to its first attack. A run has none."""
    defender = models.defender(flags)
    if flags["beast"]:
        defender.pop("ctrl", None)
    found: Json = {"game": "warmachine"}
    if len(attackers) == 1 and not attackers[0].at_range:
        centre: Point = _CENTRE
        entries, play = _in_melee(attackers[0], defender)
    else:
        centre, found["table"], play = (_WIDE / 2, _WIDE / 2), [_WIDE, _WIDE], []
        entries = list(_around(attackers, centre, _radius(defender)))
    if flags["cover"]:
        found["abilities"] = models.WALL
    entries.append({"id": DEFENDER, "side": "blue", "at": list(centre), **defender})
    if flags["shield-wall"]:
        entries[-1]["unit"] = "wall"
        apart = round(_radius(defender) + _radius({}) - 0.001, 4)
        beside = (
            [centre[0], centre[1] - apart] if "table" in found else [centre[0] + apart, centre[1]]
        )
        entries.append({"id": "unit-mate", "side": "blue", "at": beside, "unit": "wall"})
    for i, boxes in enumerate(flags["beast"]):
        beast = {"id": f"beast-{i + 1}", "side": "blue", "type": "warbeast", "at": [2 + 3 * i, 2]}
        entries.append(beast | {"base": 50, "boxes": boxes, "max-fury": 1})
    return found | {"models": entries, "play": play}


def _in_melee(group: Group, defender: Json) -> tuple[list[Json], list[str]]:
    model, names = group.model, group.ids
    radius = _radius(model)
    spots = _formation(len(names), radius, _radius(defender))
    furthest = max(dist(spot, _CENTRE) for spot in spots) - radius - _radius(defender)
    weapons = _reaching(model["weapons"], furthest)
    if group.flags["no-charge"]:
        status = [*model.get("status", ()), "cannot-charge"]
        return group.entries(spots, weapons=weapons, status=status), [f"activate {names[0]}"]
    starts = _line_up(spots[0], len(names), radius)
    # An ability may let it pass through the defender, and away from the spots of its unit.
    stop = f" {spots[0][0] - starts[0][0] - 0.0005:.3f}" if names[1:] and model.get("rules") else ""
    play = [f"charge {names[0]} {DEFENDER}", f"move direct{stop}"]
    play += (
        f"place {name} {spell(x)} {spell(y)}"
        for name, (x, y) in zip(names[1:], spots[1:], strict=True)
    )
    # The charge is taken to arrive, so any SPD that covers the run-up gives the same odds.
    speed = max(model.get("spd", 0), _SPD)
    return group.entries(starts, weapons=weapons, spd=speed), play


def _around(attackers: Sequence[Group], centre: Point, defender: float) -> Iterator[Json]:
    """Place a run's attackers: melee ones west of the defender, and ranged ones east of it."""
    fighting = [group for group in attackers if not group.at_range]
    shooting = [group for group in attackers if group.at_range]
    bodies = sum(len(group.ids) for group in fighting)
    taken: list[tuple[Point, float]] = []
    for group in attackers:
        model, peers = group.model, shooting if group.at_range else fighting
        spread = 100 if group.at_range else 180 if shooting else 300
        bearing = (0 if group.at_range else 180) + spread * (
            (peers.index(group) + 0.5) / len(peers) - 0.5
        )
        reach = max(
            [
                _PLACED_WITHIN * (bodies > _UNCROWDED),
                *(one.get("range", 1) for one in model.get("weapons", ())),
            ]
        )
        if group.at_range:
            gap = _USUAL_DISTANCE if group.flags["distance"] is None else group.flags["distance"]
        else:
            gap = 0.1 if group.flags["no-charge"] else reach + _RUN_UP
        spots = _ranks(centre, bearing, defender + gap, _radius(model), len(group.ids), taken)
        furthest = max(dist(spot, centre) for spot in spots) - _radius(model) - defender
        status = [*model.get("status", ()), "cannot-charge"]
        if group.at_range:
            status += ["forfeit-movement"] * group.flags["no-aim"]
            # With no distance given, it is taken to be in range.
            arms = {
                key: _reaching(model[key], furthest)
                for key in ("guns", "spells")
                if key in model and group.flags["distance"] is None
            }
            yield from group.entries(spots, status=status, **arms)
        elif group.flags["no-charge"]:
            yield from group.entries(
                spots, status=status, weapons=_reaching(model["weapons"], furthest)
            )
        else:
            weapons = _reaching(model["weapons"], _PLACED_WITHIN * (bodies > _UNCROWDED))
            yield from group.entries(
                spots, weapons=weapons, spd=max(model.get("spd", 0), _SPD, ceil(gap))
            )


def _ranks(
    centre: Point,
    bearing: float,
    gap: float,
    radius: float,
    size: int,
    taken: list[tuple[Point, float]],
) -> list[Point]:
    """Spots in ranks of three along a bearing, clear of those that are `taken`."""
    pitch, spots = 2 * radius + 0.1, list[Point]()
    for i in count():
        rank = along(centre, bearing, gap + radius + pitch * (i // 3))
        x, y = along(rank, bearing + 90, pitch * (0, 1, -1)[i % 3])
        if all(dist((x, y), at) > radius + other + 0.01 for at, other in taken):
            spots.append((round(x, 4), round(y, 4)))
            taken.append((spots[-1], radius))
        if len(spots) == size:
            break
    return spots


def _reaching(arms: Sequence[Json], inches: float) -> list[Json]:
    """The same weapons, guns or spells, with at least this range."""

    def longer(one: Json) -> Json:
        key = "spray" if "spray" in one else "range"
        return one | {key: ceil(inches)} if inches > one.get(key, 1) else one

    return list(map(longer, arms))


def _formation(size: int, radius: float, defender: float) -> list[Point]:
    """A spot for each attacker: the first touches the defender, and the rest crowd round it."""
    lead = (round(_CENTRE[0] - radius - defender, 4), _CENTRE[1])
    pitch = 2 * radius + 0.01
    honeycomb = [
        (
            round(lead[0] + pitch * (i + j / 2), 3),
            round(lead[1] + pitch * j * sqrt(3) / 2, 3),
        )
        for i in range(-4, 5)
        for j in range(-3, 4)
        if i or j
    ]
    # The far side is left clear, so that each sees the first, and for a shield wall.
    free = [
        spot
        for spot in honeycomb
        if dist(spot, lead) < 2 * radius + _PLACED_WITHIN
        and dist(spot, _CENTRE) > radius + defender
        and (spot[0] < _CENTRE[0] or abs(spot[1] - _CENTRE[1]) > radius + defender)
    ]
    if size > len(free) + 1:
        raise BadScenario(Fault("warmachine.quick.unit", {"most": len(free) + 1}, "unit"))
    return [lead, *sorted(free, key=lambda spot: dist(spot, _CENTRE))[: size - 1]]


def _line_up(lead: Point, size: int, radius: float) -> list[Point]:
    """Starting spots for a unit: the first a run-up away, and the others in ranks behind it."""
    pitch = round(2 * radius + 0.1, 1)
    x, y = round(lead[0] - _RUN_UP, 1), lead[1]
    others = ((x - pitch * (1 + i // 5), y + pitch * (i % 5 - 2)) for i in range(size - 1))
    return [(x, y), *((round(x, 1), round(y, 1)) for x, y in others)]


def _radius(model: Json) -> float:
    return float(model.get("base", 30)) / 50.8
