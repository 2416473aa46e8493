"""The keys of a Warmachine scenario."""

from __future__ import annotations

from dataclasses import replace

from chargeline.core.fields import Record, Several, declared
from chargeline.files.common import PROFILE_NAME, scenario_form
from chargeline.files.declared import form_of, forms_of
from chargeline.files.forms import record, several
from chargeline.files.values import DEGREES, ID, MODIFIER, TEXT, choice, choices, number, whole
from chargeline.files.warmachine import abilities
from chargeline.warmachine import position

_FIELDS = forms_of(declared(position.Model)) | {
    "missing": choices("base", "boxes").about("Statistics that are unknown, and take no default.")
}
_FITTED = ("name", "weapons", "specials", "guns", "spells", "rules", "unmodelled")
_MEMBERS = several(PROFILE_NAME).about("For army lists: its other models' profiles.")
ADDS = record(dict.fromkeys(("spd", "mat", "rat", "aat", "def", "arm", "ctrl"), MODIFIER))
_OPTION = record(
    {"slot": TEXT, **{key: _FIELDS[key] for key in _FITTED}, "adds": ADDS, "members": _MEMBERS},
    "name",
)
_POINT = form_of(position.POINT).about("x and y, in inches.")
_LENGTH = replace(position.RANGE, least=0.0001)
_TABLE_SIDE = replace(position.RANGE, least=1, most=240, limit="table")

WEAPON = form_of(Record(position.Weapon))
GUN = form_of(Record(position.Gun))
SPELL = form_of(Record(position.Spell))
MODEL = record({**_FIELDS, "profile": PROFILE_NAME}, "id")
PROFILE = record(
    {
        **{key: form for key, form in _FIELDS.items() if key not in ("id", "unit", "at")},
        "size": whole(1, limit="pieces").about("For army lists: how many models it has."),
        "members": _MEMBERS,
        "points": whole().about("For army lists: tells it from another card of its name."),
        "joins": TEXT.about("For army lists: the unit that it is attached to."),
        "options": several(_OPTION).about("For army lists: what a warjack may be fitted with."),
    }
)
_TERRAIN = record(
    {
        "id": ID,
        "name": TEXT,
        "kind": choice(*position.TERRAIN_KINDS),
        "height": form_of(position.RANGE),
        "polygon": several(_POINT, limit="vertices"),
        "circle": record({"at": _POINT, "diameter": form_of(_LENGTH)}, "at", "diameter"),
        "rect": record(
            {
                "at": _POINT,
                "size": form_of(Several(_LENGTH, length=2)),
                "angle": number(-3600, 3600, unit=DEGREES),
            },
            "at",
            "size",
        ),
    },
    "id",
    "kind",
)

PIECES = {"models": MODEL}
SCENARIO = scenario_form(
    {
        "table": form_of(Several(_TABLE_SIDE, length=2)).about("Default 48 by 48."),
        "options": record({"charge-attacks": choice("unit", "model")}),
        "abilities": abilities.FORM.about("The players' own, by name. Under `file`, more."),
        "models": several(MODEL, limit="pieces", blanks=True),
        "terrain": several(_TERRAIN, limit="terrain", blanks=True),
    },
    PROFILE,
)
