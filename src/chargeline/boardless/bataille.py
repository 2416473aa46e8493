"""`quick bataille`: square now, square later or stand, from statistics alone."""

from __future__ import annotations

from chargeline.bataille import charts
from chargeline.bataille.position import ARMS, FORMATIONS, HEXSIDE_KINDS, ORDERS
from chargeline.boardless.fields import Field

FIELDS = (
    Field("chart", "text", choices=charts.names()),
    Field("nation", "text"),
    Field("formation", "text", choices=FORMATIONS),
    Field("morale"),
    Field("distance", default=4),
    Field("cavalry", "text", choices=("light", "heavy")),
    Field("from", "text", "front", choices=("front", "flank", "rear")),
    Field("across", "text", repeated=True, choices=HEXSIDE_KINDS),
    Field("ridden", default=0),
    Field("lancers", "switch", False),
    Field("leader"),
    Field("order", "text", choices=ORDERS),
    Field("tag", "text", repeated=True),
    Field("ally", "switch", False),
    Field("morale-level"),
    Field("increments"),
    Field("full"),
    Field("melee", "number"),
    Field("fire", "number"),
    Field("square-fire", "number"),
    Field("leader-melee"),
    Field("arm", "text", choices=ARMS),
    Field("movement"),
    Field("cavalry-increments"),
    Field("cavalry-full"),
    Field("cavalry-melee", "number"),
    Field("cavalry-morale"),
    Field("cavalry-movement"),
    Field("cavalry-lance", "number"),
    Field("cavalry-nation", "text"),
    Field("cavalry-formation", "text", choices=("column", "line")),
    Field("cavalry-tag", "text", repeated=True),
    Field("cavalry-leader"),
    Field("cavalry-leader-melee"),
    Field("goal", "text", choices=("break", "trade")),
    Field("attacker", "text"),
    Field("defender", "text"),
    Field("profiles", "profiles"),
)
