"""La Bataille's odds for one route, through the melee."""

import statistics

import chargeline
from benchmarks.harness import MAP, Row, timed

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


def odds(game, by, target, route, goal):
    return game.odds(by=by, target=target, route=route, goal=goal)


def rows():
    for goal in ("break", "trade"):
        question = ("horse", "foot", "2011 2012 2013 2014 2015", goal)
        seconds, answer = timed(odds, lambda asked=question: (chargeline.loads(DUEL), *asked))
        assert answer.exact
        work = f"La Bataille `odds`, one route through the melee, goal `{goal}`"
        yield Row(work, seconds, "100 ms", seconds <= TARGET, note="one battalion, with its fire")
    yield across_the_map()


def across_the_map():
    """The cheapest route of every third pair in reach, however many enemies it rides past."""
    pairs = [option for option in chargeline.load(MAP).options() if option.reachable][::3]
    times, bounded = [], 0
    for option in pairs:
        question = (option.by, option.target, option.to_json()["route"]["route"], "break")
        seconds, answer = timed(odds, lambda asked=question: (chargeline.load(MAP), *asked), 1)
        times.append(seconds)
        bounded += not answer.exact
    middle, over = statistics.median(times), sum(seconds > TARGET for seconds in times)
    note = (
        f"median of {len(times)} routes; {over} took over 100 ms, the slowest {max(times):.1f} s; "
        f"{bounded} ended in bounds"
    )
    work = "La Bataille `odds`, one route on the 40-unit map"
    return Row(work, middle, "100 ms", middle <= TARGET, note=note)
