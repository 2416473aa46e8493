"""The casebook is laid out square to the table. Its rulings must hold at any angle, ties too."""

import math
import re

import pytest

from chargeline import files
from chargeline.core.data import plain
from chargeline.core.errors import ChargelineError
from chargeline.core.record import Moment, play
from chargeline.warmachine.start import start
from tests.cases import cases
from tests.warmachine.tables import transformed

ANGLE = 217
C, S = math.cos(math.radians(ANGLE)), math.sin(math.radians(ANGLE))
# Those that ask something else, are bad files, search, or use the table's edge.
UNTURNED = re.compile(r"(?m)^ask:|exit: [23]|place auto|^title:.* table|^table:|set \S+ at ")
CASES = {name: text for name, text in cases("warmachine") if not UNTURNED.search(text)}
PLACES = {"from", "to", "line", "at", "heading", "direct", "step"}
FIRST_POINT = {"place": 2, "shift": 2, "advance": 2, "run": 2, "move": 4, "use": 3, "cast": 3}


def point(x, y):
    return 90 + x * C - y * S, 110 + x * S + y * C


def turned(step):
    words = step.split()
    if words[0] == "move" and words[1] != "direct":
        words[1] = f"{float(words[1]) + ANGLE:.12f}"
    if words[0] == "trample":
        words[2] = f"{float(words[2]) + ANGLE:.12f}"
    first = FIRST_POINT.get(words[0])
    if first and words[first + 1 :] and re.fullmatch(r"[-\d.]+", words[first]):
        for i in range(first, len(words), 2):
            words[i : i + 2] = (f"{at:.12f}" for at in point(*map(float, words[i : i + 2])))
    return " ".join(words)


def said(position, steps):
    """Each ruling and any refusal, with its measurements but not its places."""
    moment, found = Moment(start(position)), []
    try:
        for step in steps:
            moment = play(moment, step)
            found += moment.rulings
    except ChargelineError as refusal:
        found.append(refusal)
    return [
        (one.rule, one.code, set(one.about), [near(*pair) for pair in one.data.items()])
        for one in found
    ]


def near(key, value):
    if key in PLACES:
        return None
    if key == "others":
        # Of two blockers that are as near as each other, either may be named first.
        return set(value)
    return pytest.approx(value, abs=0.002) if isinstance(value, float) else plain(value)


def same_when_turned(name):
    scenario = files.read_scenario(CASES[name])
    elsewhere = transformed(scenario.position, point, (200, 200))
    return said(elsewhere, map(turned, scenario.play)) == said(scenario.position, scenario.play)


def test_every_case_is_ruled_alike_on_a_turned_table():
    assert len(CASES) > 300
    assert [name for name in CASES if not same_when_turned(name)] == []
