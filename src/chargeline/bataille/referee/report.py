"""What `resolve` shows of the game: the turn, the charges and the pieces."""

from __future__ import annotations

from fractions import Fraction
from typing import Any, Literal, NotRequired, cast

from typing_extensions import TypedDict

from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.labels import Labels
from chargeline.bataille.pieces import Leader, Unit, to_entry
from chargeline.bataille.turn import Phase


class PoseReport(TypedDict):
    at: list[str]
    facing: int


class MeleeReport(TypedDict):
    attacker: str
    defender: str
    column: str | None
    result: str | None


class DueReport(TypedDict):
    attackers: list[str]
    defenders: list[str]
    optional: bool


ChargeReport = TypedDict(
    "ChargeReport",
    {
        "by": list[str],
        "target": str | None,
        "kind": Literal["charge", "opportunity"],
        "result": Literal["contact", "broke", "repulsed", "failed"] | None,
        "mp-left": int | None,
        "recalled": bool | None,
        "melee": MeleeReport | None,
        "path": list[PoseReport],
    },
)
UnitReport = TypedDict(
    "UnitReport",
    {
        "side": str,
        "nation": str,
        "arm": str,
        "at": list[str],
        "facing": int,
        "increments": int | None,
        "full": NotRequired[int],
        "name": NotRequired[str],
        "formation": str,
        "order": str,
        "readiness": str,
        "movement": NotRequired[int],
        "fire": NotRequired[float],
        "square-fire": NotRequired[float],
        "melee": NotRequired[float],
        "lance": float,
        "morale": NotRequired[int],
        "morale-level": int,
        "reacted": bool,
        "tags": list[str],
        "mods": dict[str, int],
        "worth": float,
        "state": Literal["in-play", "eliminated", "surrendered", "off-map"],
    },
)


class LeaderReport(TypedDict):
    side: str
    nation: str
    at: list[str]
    name: NotRequired[str]
    morale: int
    melee: int
    cavalry: NotRequired[int]
    state: Literal["in-play", "eliminated", "off-map", "killed", "wounded", "captured"]


class Report(TypedDict):
    """The state of the game. `standing` has the orders of each unit or side, by window."""

    phase: Phase
    active: str
    turn: int
    charges: list[ChargeReport]
    melees: list[DueReport]
    standing: dict[str, dict[str, str]]
    pieces: dict[str, UnitReport | LeaderReport]


def report(battle: Battle) -> Report:
    standing: dict[str, dict[str, str]] = {}
    for holder, window, answer in battle.orders:
        standing.setdefault(holder, {})[window] = answer
    pieces: tuple[Unit | Leader, ...] = (*battle.units, *battle.leaders)
    return Report(
        phase=battle.phase,
        active=battle.active,
        turn=battle.turn,
        charges=_charges(battle),
        melees=[
            DueReport(attackers=[*one.attackers], defenders=[*one.defenders], optional=one.optional)
            for one in battle.melees
        ],
        standing=standing,
        pieces={piece.id: _piece(piece, battle.labels) for piece in pieces},
    )


def _charges(battle: Battle) -> list[ChargeReport]:
    entries, entry = [], battle.report_entries
    while entry:
        entries.append(entry)
        entry = entry.before
    labels = battle.labels
    blank = dict.fromkeys(ChargeReport.__annotations__)
    listed: list[dict[str, Any]] = [{**blank, "path": []} for _ in range(battle.charges)]
    for number, fields, _ in reversed(entries):
        listed[number].update({key: value for key, value in fields.items() if key != "pose"})
        if pose := fields.get("pose"):
            at, facing = [labels.write(at) for at in pose.at], labels.write_facing(pose.facing)
            listed[number]["path"].append(PoseReport(at=at, facing=facing))
    if battle.charge:
        listed[-1]["mp-left"] = battle.mp_left
    return [cast(ChargeReport, {**charge, "by": list(charge["by"])}) for charge in listed]


def _piece(piece: Unit | Leader, labels: Labels) -> UnitReport | LeaderReport:
    entry = {key: _figure(value) for key, value in to_entry(piece, labels).items() if key != "id"}
    return cast(UnitReport | LeaderReport, {**entry, "state": piece.state})


def _figure(value: Any) -> Any:
    """A fraction as the plain number that a file writes."""
    if not isinstance(value, Fraction):
        return value
    return value.numerator if value.denominator == 1 else float(value)
