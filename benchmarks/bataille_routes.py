"""La Bataille's routes: `options`, `plan` and `threat`, and how they grow with the map."""

import random

import chargeline
from benchmarks.harness import MAP, Row, peak_megabytes, timed

CHARGERS = ("cuirassiers-1", "cuirassiers-3", "dragoons-1", "hussars-1", "lancers-1")
THREATENED = ("musketeers-3", "musketeers-6", "guns-1", "battalion-4")
GOALS = ("break", "trade")
MOST_MEGABYTES = 300


def forty_units():
    return (chargeline.load(MAP),)


def slowest(ask, ids, runs):
    """The time, answer and id of the piece that takes longest."""
    times = [(*timed(lambda game, id=id: ask(game, id), forty_units, runs), id) for id in ids]
    return max(times, key=lambda one: one[0])


def within(work, ask, ids, describe, most=2):
    seconds, answer, id = slowest(ask, ids, runs=1)
    megabytes = peak_megabytes(lambda: ask(*forty_units(), id))
    met = seconds <= most and megabytes <= MOST_MEGABYTES
    note = f"slowest of {len(ids)}: {id}; {describe(answer)}; {megabytes:.0f} MB"
    return Row(
        f"La Bataille {work}, 40-unit map",
        seconds,
        f"{most} s, {MOST_MEGABYTES} MB",
        met,
        note=note,
    )


def valued(answers):
    return f"{sum(answers)} of {len(answers)} values exact"


def crowd(size, pieces, movement=12):
    """One charger in the middle, and the rest spread evenly, one to about 20 hexes."""
    dice = random.Random(size)
    middle = size // 2
    cells = [(c, r) for c in range(1, size + 1) for r in range(1, size + 1)]
    spots = dice.sample(
        [at for at in cells if abs(at[0] - middle) + abs(at[1] - middle) > 3], pieces - 1
    )
    common = {"increments": 7, "melee": 15, "morale": 31}
    horse = {"id": "horse", "side": "french", "arm": "cavalry", "movement": movement, "facing": 6}
    units = [{**common, **horse, "at": f"{middle:02d}{middle:02d}"}]
    for number, (column, row) in enumerate(spots):
        foot = {"id": f"u{number}", "side": ("french", "russian")[number % 2], "arm": "infantry"}
        place = {"at": f"{column:02d}{row:02d}", "facing": dice.randrange(2, 13, 2)}
        units.append({**common, **foot, **place, "fire": 6, "square-fire": 9})
    scenario = {"game": "bataille", "chart": "austerlitz", "active": "french", "units": units}
    return (chargeline.loads({**scenario, "map": {"size": [size, size]}}),)


def growth():
    for size, pieces, movement in ((40, 80, 12), (99, 500, 12), (99, 500, 60)):
        where = f"{size}×{size} map, {pieces} units, movement {movement}"
        for work, ask in (
            ("options", lambda game: game.options("horse")),
            ("plan", lambda game: game.plan(by="horse")),
        ):
            terms = (size, pieces, movement)
            seconds, _ = timed(ask, lambda terms=terms: crowd(*terms), runs=1)
            note = ""
            # Tracing memory is several times slower than the work itself.
            if terms == (99, 500, 12):
                megabytes = peak_megabytes(lambda ask=ask, terms=terms: ask(*crowd(*terms)))
                note = f"{megabytes:.0f} MB"
            yield Row(f"La Bataille `{work} --by`, {where}", seconds, note=note)


def rows():
    seconds, options, id = slowest(lambda game, id: game.options(id), CHARGERS, runs=3)
    note = f"slowest of {len(CHARGERS)}: {id}; {sum(one.reachable for one in options)} in reach"
    yield Row(
        "La Bataille `options --by`, 40-unit map", seconds, "0.3 s", seconds <= 0.3, note=note
    )
    seconds, options = timed(lambda game: game.options(), forty_units, runs=3)
    yield Row("La Bataille `options`, 40-unit map", seconds, note=f"{len(options)} pairs")

    def plans(answer):
        return valued([plan.exact for plan in answer.plans])

    yield within("`plan` for the phase", lambda game, goal: game.plan(goal=goal), GOALS, plans, 5)
    yield within("`plan --by`", lambda game, id: game.plan(by=id), CHARGERS, plans)
    yield within("`plan --target`", lambda game, id: game.plan(target=id), THREATENED[:3], plans, 5)
    yield within(
        "`threat`",
        lambda game, id: game.threat(id),
        THREATENED,
        lambda answer: valued([threat.details["exact"] for threat in answer.threats]),
    )
    yield from growth()
