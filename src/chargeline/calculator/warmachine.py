"""`quick warmachine`: one attacker or unit against one defender, from statistics alone."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import starmap
from typing import Literal, cast

from chargeline import api
from chargeline.calculator.answer import Course, Quick
from chargeline.calculator.fields import Field
from chargeline.calculator.warmachine_scenario import (
    ATTACKER_RULES,
    DEFENDER,
    DEFENDER_RULES,
    GUARDS,
    MODS,
    STATUSES,
    WEAPON_RULES,
    Flags,
    scenario,
)
from chargeline.core.answers import Choice, Odds, Worth
from chargeline.core.budget import Budget, Progress
from chargeline.core.errors import Fault, Faulty
from chargeline.core.rulings import Message
from chargeline.warmachine.kernel.fight import GOALS, Line
from chargeline.warmachine.kernel.solving import worth
from chargeline.warmachine.play.points import points
from chargeline.warmachine.position import EFFECTS, Model
from chargeline.warmachine.referee import State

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
    Field("goal", "text", "destroy", choices=GOALS),
    *(Field(name) for name in MODS),
    *(Field(name, "switch", False) for name in (*ATTACKER_RULES, *WEAPON_RULES)),
    Field("on-hit", "text", repeated=True, choices=EFFECTS),
    Field("on-crit", "text", repeated=True, choices=EFFECTS),
    *(Field(name, "switch", False) for name in (*DEFENDER_RULES, *GUARDS, *STATUSES, "cover")),
    Field("attacker", "text"),
    Field("defender", "text"),
    Field("profiles", "profiles"),
)

# The flag behind each key of the scenario, where the two are spelt differently.
_FLAGS = {
    "tokens": "focus",
    "focus": "defender-focus",
    "fury": "defender-fury",
    "weapons": "pow",
    "count": "pow",
    **{key: flag for flag, key in MODS.items()},
}
# The share of the effort for each way of spending that is shown beside the best.
_FOR_COMPARISON = 0.2


def ask(flags: Flags, effort: float = 1, progress: Progress | None = None) -> Quick:
    built = scenario(flags)
    try:
        game = api.loads(built)
        odds = game.odds(target=DEFENDER, goal=flags["goal"], effort=effort, progress=progress)
    except Faulty as error:
        # Every trooper has the same faults.
        faults = {repr(fault): fault for fault in map(_as_flag, error.faults)}
        raise type(error)(*faults.values()) from None
    state = cast(State, game.moment.state)
    attacker = state.position.models[0]
    courses = [(Message("warmachine.quick.best"), odds)]
    advice = []
    openings = _openings(odds)
    if len(odds.choices) > 1 + ("end" in {choice.step for choice in odds.choices}):
        advice.append(_first_attack(attacker, openings[0]))
        if any(choice.high > openings[0].low for choice in odds.choices[1:]):
            advice.append(Message("warmachine.quick.unsure"))
    if len(openings) > 1:
        courses += [
            (Message("warmachine.quick.opening", _weapon(attacker, choice)), _course(choice, odds))
            for choice in openings
        ]
    if points(state.position, attacker):
        buying, boosting = (
            _spending(never, state, odds.goal, effort, progress) for never in ("boost", "buy")
        )
        courses.insert(1, (Message("warmachine.quick.only-buy"), _course(buying, odds)))
        courses.insert(2, (Message("warmachine.quick.only-boost"), _course(boosting, odds)))
        advice += _boost_or_buy(odds, buying, boosting)
    if flags["gang"] and flags["unit"] == 1:
        advice.append(Message("warmachine.quick.lone-gang"))
    compared = tuple(starmap(Course, courses)) if len(courses) > 1 else ()
    return Quick(game, odds, compared, tuple(advice))


def _as_flag(fault: Fault) -> Fault:
    """A fault of the scenario, told in terms of the flag that caused it."""
    if fault.code == "step.missing-statistic":
        return Fault("request.missing", {"key": fault.data["statistic"]})
    key = (fault.path or "").rpartition(".")[2].partition("[")[0]
    return replace(fault, path=_FLAGS.get(key, key) or None, line=None, piece=None, step=None)


def _spending(
    never: Literal["boost", "buy"],
    state: State,
    goal: str,
    effort: float,
    progress: Progress | None,
) -> Worth:
    def listen(share: float) -> None:
        # The bar has already run its course, but this search can still be stopped.
        if progress:
            progress(1)

    budget = Budget(effort * _FOR_COMPARISON, listen)
    return worth(state.position, DEFENDER, Line(state.play, never=never), goal, budget)


def _course(worth: Worth, odds: Odds) -> Odds:
    return Odds(worth.low, worth.high, odds.goal)


def _openings(odds: Odds) -> list[Choice]:
    """The best way to attack first with each weapon, best first."""
    best: dict[str, Choice] = {}
    for choice in odds.choices:
        if choice.step.startswith("attack "):
            best.setdefault(choice.step.split()[3], choice)
    return list(best.values())


def _weapon(attacker: Model, choice: Choice) -> dict[str, str]:
    name = choice.step.split()[3]
    names = {weapon.id: weapon.name for weapon in attacker.weapons}
    names |= {special.id: special.name for special in attacker.specials}
    return {"weapon": names[name] or name.replace("pow-", "POW ")}


def _first_attack(attacker: Model, choice: Choice) -> Message:
    data = _weapon(attacker, choice)
    if choice.step.endswith(" boost"):
        return Message("warmachine.quick.first-boosted", data)
    if attacker.focus or attacker.fury or attacker.max_fury or attacker.tokens:
        return Message("warmachine.quick.first-unboosted", data)
    return Message("warmachine.quick.first", data)


def _boost_or_buy(best: Worth, buying: Worth, boosting: Worth) -> Iterator[Message]:
    """Only what the values prove: with bounds that overlap, nothing."""
    if buying.low == boosting.low == best.high:
        yield Message("warmachine.quick.no-matter")
    elif buying.low == best.high:
        yield Message("warmachine.quick.buy")
    elif boosting.low == best.high:
        yield Message("warmachine.quick.boost")
    elif best.low > max(buying.high, boosting.high):
        if buying.low > boosting.high:
            yield Message("warmachine.quick.mostly-buy")
        elif boosting.low > buying.high:
            yield Message("warmachine.quick.mostly-boost")
        else:
            yield Message("warmachine.quick.mix")
