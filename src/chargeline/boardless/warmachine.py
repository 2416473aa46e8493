"""`quick warmachine`: one attacker or unit against one defender, from statistics alone."""

from __future__ import annotations

from chargeline.boardless.fields import Field
from chargeline.warmachine.position import EFFECTS

ATTACKER_RULES = ("cavalry", "gang")
WEAPON_RULES = (
    "weapon-master", "powerful-charge", "brutal-charge", "armor-piercing", "chain-weapon",
    "take-down", "grievous-wounds", "magical",
)  # fmt: skip
DEFENDER_RULES = ("tough", "steady", "unyielding", "shield-wall", "set-defense", "incorporeal")
GUARDS = ("shield", "buckler")
STATUSES = ("knocked-down", "stationary")
MODS = {
    "attack-bonus": "attack",
    "damage-bonus": "damage",
    "attack-dice": "attack-dice",
    "damage-dice": "damage-dice",
}

FIELDS = (
    Field("mat"),
    Field("pow", repeated=True),
    Field("focus"),
    Field("unit", default=1),
    Field("no-charge", "switch", False),
    Field("def"),
    Field("arm"),
    Field("boxes"),
    Field("grid", "text"),
    Field("defender-focus"),
    Field("defender-fury"),
    Field("goal", "text", "destroy", choices=("destroy", "damage")),
    *(Field(name) for name in MODS),
    *(Field(name, "switch", False) for name in (*ATTACKER_RULES, *WEAPON_RULES)),
    Field("on-hit", "text", repeated=True, choices=EFFECTS),
    Field("on-crit", "text", repeated=True, choices=EFFECTS),
    *(Field(name, "switch", False) for name in (*DEFENDER_RULES, *GUARDS, *STATUSES, "cover")),
    Field("attacker", "text"),
    Field("defender", "text"),
    Field("profiles", "profiles"),
)
