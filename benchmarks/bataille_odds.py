"""La Bataille's odds for one route, through the melee."""

import statistics

import chargeline
from benchmarks.harness import MAP, Row, timed
from chargeline.calculator import quick

TARGET = 0.1
DUEL = """
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12,
     melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2016, facing: 12, increments: 6, fire: 12,
     square-fire: 9, melee: 14, morale: 31}
"""
QUICK = {
    "chart": "austerlitz",
    "nation": "russian",
    "morale": 31,
    "increments": 6,
    "melee": 12,
    "fire": 6,
    "square_fire": 9,
    "cavalry_nation": "french",
    "cavalry_movement": 12,
    "cavalry_increments": 8,
    "cavalry_melee": 24,
    "cavalry_morale": 22,
}


def odds(game, by, target, route, goal):
    return game.odds(by=by, target=target, route=route, goal=goal)


def rows():
    for goal in ("break", "trade"):
        question = ("horse", "foot", "2011 2012 2013 2014 2015", goal)
        seconds, answer = timed(odds, lambda asked=question: (chargeline.loads(DUEL), *asked))
        assert answer.exact
        work = f"La Bataille `odds`, one route through the melee, goal `{goal}`"
        yield Row(work, seconds, "100 ms", seconds <= TARGET, note="one battalion, with its fire")
    yield from across_the_map()
    seconds, answer = timed(lambda: quick("bataille", **QUICK))
    note = f"the best route, and {len(answer.courses)} courses"
    yield Row("`quick bataille`, through the melee", seconds, note=note)


def across_the_map():
    """The cheapest route of every third pair in reach, however many enemies it rides past."""
    pairs = [option for option in chargeline.load(MAP).options() if option.reachable][::3]
    for goal in ("break", "trade"):
        times, bounded = [], 0
        for option in pairs:
            question = (option.by, option.target, option.to_json()["route"]["route"], goal)
            seconds, answer = timed(odds, lambda asked=question: (chargeline.load(MAP), *asked), 1)
            times.append(seconds)
            bounded += not answer.exact
        over = sum(seconds > TARGET for seconds in times)
        note = (
            f"the slowest of {len(times)} routes; the median is "
            f"{statistics.median(times) * 1000:.0f} ms, {over} took over 100 ms, "
            f"{bounded} ended in bounds, and all took {sum(times):.1f} s"
        )
        work = f"La Bataille `odds`, one route on the 40-unit map, goal `{goal}`"
        yield Row(work, max(times), "100 ms", not (over or bounded), note=note)
