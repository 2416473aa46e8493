"""A few plain models, to which a case adds what it is about.

`a` has MAT, RAT and AAT 6, and POW 10. Everyone has DEF 12, ARM 14 and 10 boxes, unless a case says
otherwise. `b` is 0.3" from `a`, and `c` and `d` stand behind it in line, 1.3" apart. Those three
are blue. `f` and `g` are red, and stand behind `a`.
"""

import yaml

import chargeline

ALL = "spd: 6, mat: 6, rat: 6, aat: 6, def: 12, arm: 14, boxes: 10, weapons: [{id: w, pow: 10}]"
PLACES = {
    "a": (10, 10),
    "b": (11.5, 10),
    "c": (14, 10),
    "d": (16.5, 10),
    "f": (7, 10),
    "g": (7, 13),
}
HIT = "attack a b w; roll 3 4; "
SHOT = "shoot a b gun; roll 5 5; "
BOLT = "spells: [{id: bolt, cost: 2, range: 8, pow: 12}]"
CASTER = "type: warcaster, focus: 4, max-focus: 4, ctrl: 12"


def blade(rules):
    return f"weapons: [{{id: w, pow: 10, rules: [{rules}]}}]"


def gun(rules=""):
    return f"guns: [{{id: gun, range: 10, pow: 10, rules: [{rules}]}}]"


def game(models, steps="", **fields):
    listed = [
        {"id": name, "side": "blue" if name in "bcd" else "red", "at": list(PLACES[name])}
        | yaml.safe_load(f"{{{ALL}}}")
        | yaml.safe_load(f"{{{models.get(name, '')}}}")
        for name in {"a": "", "b": "", **models}
    ]
    listed = [{key: value for key, value in one.items() if value is not None} for one in listed]
    played = [step.strip() for step in steps.split(";") if step.strip()]
    return chargeline.loads({"game": "warmachine", "models": listed, **fields}).play(*played)
