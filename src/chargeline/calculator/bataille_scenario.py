"""The position behind `quick bataille`: two units, on a map one hex wide so that they must meet."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from chargeline import files
from chargeline.bataille.legality import TARGET_RANGE
from chargeline.bataille.pieces import HEAVY_MOVEMENT
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault

CHARGER, TARGET, LEADER = "cavalry", "defender", "cavalry-leader"
# The defender's row leaves room for the longest charge before it, and two routs behind it.
_ROW, _ROWS, _FURTHEST = 31, 55, 30
_FACINGS = {"front": 12, "flank": 4, "rear": 6}
_DEFENDER_FLAGS = (
    "nation", "arm", "formation", "order", "morale", "morale-level", "increments", "full", "melee",
    "fire", "square-fire", "movement",
)  # fmt: skip
_CAVALRY_FLAGS = (
    "nation", "formation", "morale", "increments", "full", "melee", "movement", "lance",
)  # fmt: skip


class Duel:
    """The two units that the flags and profiles describe, in a file's keys."""

    def __init__(self, flags: Mapping[str, Any]) -> None:
        self.flags = flags
        self.defender = {"arm": "infantry", **self._unit("defender", "", _DEFENDER_FLAGS)}
        self.cavalry = {**self._unit("attacker", "cavalry-", _CAVALRY_FLAGS), "arm": "cavalry"}
        guns = self.defender["arm"] == "artillery"
        self.defender.setdefault("formation", "unlimbered" if guns else "column")
        self._check()

    @property
    def may_square(self) -> bool:
        foot = self.defender
        formed = foot["formation"] in ("column", "line") and foot.get("order", "good") == "good"
        return foot["arm"] == "infantry" and formed

    @property
    def leader(self) -> str | None:
        return LEADER if self._has_leader("cavalry-leader") else None

    def lacking(self) -> list[str]:
        """The flags without which the melee cannot be fought."""
        foot, horse = self.defender, self.cavalry
        in_square = foot["formation"] == "square"
        silent = foot["formation"] in ("limbered", "skirmish") or foot.get("order") == "routed"
        theirs = {
            "increments": True,
            "melee": True,
            "fire": foot["arm"] != "cavalry" and not silent and not in_square,
            "square-fire": in_square or self.may_square,
            "movement": foot["arm"] == "cavalry",
        }
        ours = {
            **dict.fromkeys(("increments", "melee", "morale", "movement"), True),
            "lance": self.flags["lancers"],
        }
        return [
            *(name for name, needed in theirs.items() if needed and name not in foot),
            *(f"cavalry-{name}" for name, needed in ours.items() if needed and name not in horse),
        ]

    def scenario(self, goal: str) -> Json:
        flags = self.flags
        start = _ROW - flags["distance"] - flags["ridden"]
        # Before the melee, movement and the lance count only as light or heavy, and as lancers.
        marks = {"movement": HEAVY_MOVEMENT + (flags["cavalry"] == "light")}
        marks |= {"lance": 1} if flags["lancers"] else {}
        horse = {"id": CHARGER, "side": "attacking", **marks, **self.cavalry}
        foot = {"id": TARGET, "side": "defending", **self.defender}
        hexsides = {kind: [[_hex(_ROW - 1), _hex(_ROW)]] for kind in flags["across"]}
        whole = {
            "game": "bataille",
            "chart": flags["chart"] or "series",
            "active": "attacking",
            "allies": [foot["nation"]] if flags["ally"] and "nation" in foot else [],
            "map": {"size": [1, _ROWS], **({"hexsides": hexsides} if hexsides else {})},
            "units": [_placed(horse, start, 6), _placed(foot, _ROW, _FACINGS[flags["from"]])],
            "leaders": [
                *self._leader("cavalry-leader", "attacking", start),
                *self._leader("leader", "defending", _ROW),
            ],
            "play": self._ridden(start),
            "ask": f"odds --by {CHARGER} --target {TARGET} --goal {goal}"
            + (f" --with {LEADER}" if self.leader else ""),
        }
        return {key: value for key, value in whole.items() if value}

    def _unit(self, role: str, prefix: str, names: tuple[str, ...]) -> Json:
        flags = self.flags
        unit: Json = {}
        if flags[role] is not None:
            if flags["profiles"] is None:
                raise BadScenario(Fault("bataille.quick.no-profiles", {"flag": role}, role))
            unit = files.read_profiles(flags["profiles"], "bataille").fields(flags[role])
            unit.pop("cavalry", None)
            if side := unit.pop("side", None):
                unit.setdefault("nation", side)
            # A profile is at full strength, so fewer increments than it has are losses.
            if "increments" in unit and flags[f"{prefix}increments"] is not None:
                unit.setdefault("full", max(unit["increments"], flags[f"{prefix}increments"]))
        unit |= {name: flags[prefix + name] for name in names if flags[prefix + name] is not None}
        tags = [*unit.get("tags", ()), *flags[f"{prefix}tag"]]
        return {**unit, "tags": tags} if tags else unit

    def _check(self) -> None:
        flags, movement = self.flags, self.cavalry.get("movement")
        needs = {
            "chart": self.may_square and not flags["chart"],
            "nation": self.may_square and "nation" not in self.defender,
            "morale": "morale" not in self.defender,
            "cavalry": movement is None and not flags["cavalry"],
        }
        faults = [
            Fault("bataille.quick.needs", {"flag": flag}, flag) for flag in needs if needs[flag]
        ]
        for flag, least, most in (
            ("distance", 1, _FURTHEST),
            ("ridden", 0, max(0, _FURTHEST - flags["distance"])),
        ):
            if not least <= flags[flag] <= most:
                data = {"flag": flag, "least": least, "most": most}
                faults.append(Fault("bataille.quick.out-of-range", data, flag))
        if movement is not None and flags["cavalry"]:
            weight = "light" if movement > HEAVY_MOVEMENT else "heavy"
            if weight != flags["cavalry"]:
                data = {"movement": movement, "weight": weight}
                faults.append(Fault("bataille.quick.other-weight", data, "cavalry"))
        if faults:
            raise BadScenario(*faults)

    def _has_leader(self, flag: str) -> bool:
        return self.flags[flag] is not None or self.flags[f"{flag}-melee"] is not None

    def _leader(self, flag: str, side: str, row: int) -> list[Json]:
        bonuses = {"morale": self.flags[flag] or 0, "melee": self.flags[f"{flag}-melee"] or 0}
        return [{"id": flag, "side": side, "at": _hex(row), **bonuses}] * self._has_leader(flag)

    def _ridden(self, start: int) -> list[str]:
        """The record of the hexes already ridden, which nobody answered."""
        if not self.flags["ridden"]:
            return []
        steps = [f"charge {CHARGER}" + (f" with {LEADER}" if self.leader else "")]
        for row in range(start, _ROW - self.flags["distance"]):
            steps += [f"target {TARGET}"] if _ROW - row == TARGET_RANGE else []
            steps.append(f"move {_hex(row + 1)}")
        return steps


def _hex(row: int) -> str:
    return f"01{row:02d}"


def _placed(unit: Json, row: int, facing: int) -> Json:
    to_a_vertex = unit.get("formation") == "line"
    return {**unit, "at": _hex(row), "facing": facing - to_a_vertex}
