"""How a record's cost grows, up to the limit of 10,000 steps."""

import json
from itertools import cycle, islice

import chargeline
from benchmarks.harness import Row, peak_megabytes, timed

# Each round is a whole charge, and then the players' word puts everything back.
WARMACHINE = {
    "game": "warmachine",
    "models": [
        {"id": "knight", "side": "red", "at": [10, 10], "spd": 6, "mat": 6,
         "weapons": [{"id": "sword", "pow": 12}]},
        {"id": "guard", "side": "blue", "at": [16, 10], "def": 13, "arm": 15, "boxes": 20},
    ],
    "play": ["charge knight guard", "move direct", "attack knight guard sword", "roll 3 4",
             "roll 1 2 3", "end", "shift knight 10 10", "set knight status none",
             "set guard boxes 20"],
}  # fmt: skip
BATAILLE = {
    "game": "bataille", "chart": "austerlitz", "active": "french",
    "units": [
        {"id": "horse", "side": "french", "arm": "cavalry", "at": "2010", "facing": 6,
         "increments": 8, "movement": 12, "melee": 24, "morale": 22},
        {"id": "foot", "side": "russian", "arm": "infantry", "at": "2014", "facing": 12,
         "increments": 6, "fire": 12, "melee": 24, "morale": 31},
    ],
    "play": ["charge horse", "move 2011 2012", "target foot", "move 2013", "roll stand 66", "melee",
             "roll fire 11", "roll melee 12", "set horse at 2010", "set horse readiness fresh"],
}  # fmt: skip


def rows():
    for name, scenario in (("Warmachine", WARMACHINE), ("La Bataille", BATAILLE)):
        each = {}
        for steps in (1000, 10_000):
            text = json.dumps({**scenario, "play": [*islice(cycle(scenario["play"]), steps)]})

            def replay(text=text):
                return chargeline.loads(text).resolve()

            seconds, answer = timed(replay, runs=3)
            assert len(answer["play"]) == steps
            each[steps] = seconds / steps
        growth = each[10_000] / each[1000]
        note = f"a step costs {growth:.2f}× what it does at 1,000; {peak_megabytes(replay):.0f} MB"
        yield Row(f"{name}: `resolve`, 10,000 steps", seconds, "linear", growth < 1.5, note=note)
