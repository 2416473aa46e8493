"""`quick warmachine`: a run of attackers against one defender, from statistics alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import permutations, starmap
from math import factorial
from typing import Literal, cast

from chargeline import api
from chargeline.calculator.answer import Course, Quick
from chargeline.calculator.fields import Field
from chargeline.calculator.warmachine_models import (
    ATTACKER_RULES,
    DEFENDER_RULES,
    GUARDS,
    MODS,
    STATUSES,
    WEAPON_RULES,
    Flags,
)
from chargeline.calculator.warmachine_scenario import (
    ATTACKER,
    DEFENDER,
    Group,
    assumptions,
    groups,
    scenario,
)
from chargeline.core.answers import Bounds, Choice, Odds
from chargeline.core.budget import Budget, Progress
from chargeline.core.errors import BadScenario, Fault, InputError, TooLarge
from chargeline.core.names import fold, unknown
from chargeline.core.rulings import Message
from chargeline.core.steps import Step
from chargeline.warmachine import actions
from chargeline.warmachine.actions.attack import Melee
from chargeline.warmachine.attack.combat_action import arsenal
from chargeline.warmachine.kernel.fight import GOALS, Line
from chargeline.warmachine.kernel.solving import worth
from chargeline.warmachine.play.points import points
from chargeline.warmachine.position import EFFECTS
from chargeline.warmachine.referee import State


def _part(part: str, *fields: Field) -> tuple[Field, ...]:
    return tuple(replace(field, part=part) for field in fields)


def _switches(*names: str) -> Iterator[Field]:
    return (Field(name, "switch", False) for name in names)


_ATTACKER = _part(
    "attacker",
    Field("mat"),
    Field("pow", repeated=True),
    Field("focus"),
    Field("unit", default=1),
    Field("no-charge", "switch", False),
    Field("rat"),
    Field("gun", repeated=True),
    Field("aat"),
    Field("spell", "text", repeated=True),
    Field("distance", "number"),
    Field("no-aim", "switch", False),
    Field("rule", "text", repeated=True),
    Field("buff", "text", repeated=True),
    *(Field(name) for name in MODS),
    *_switches(*ATTACKER_RULES, *WEAPON_RULES),
    Field("on-hit", "text", repeated=True, choices=EFFECTS),
    Field("on-crit", "text", repeated=True, choices=EFFECTS),
    Field("attacker", "text"),
    Field("name", "text"),
)
_DEFENDER = _part(
    "defender",
    Field("def"),
    Field("arm"),
    Field("boxes"),
    Field("grid", "text"),
    Field("defender-focus"),
    Field("defender-fury"),
    Field("beast", repeated=True),
    Field("defender-rule", "text", repeated=True),
    Field("defender-buff", "text", repeated=True),
    *_switches(*DEFENDER_RULES, *GUARDS, *STATUSES, "cover"),
    Field("defender", "text"),
)
_SITUATION = _part(
    "situation",
    Field("goal", "text", "destroy", choices=GOALS),
    Field("then", "group", repeated=True, fields=_ATTACKER),
    Field("best-order", "switch", False),
    Field("effect", "text", repeated=True),
    *_switches("all-out", "charges-only"),
    Field("profiles", "profiles"),
)
FIELDS = (*_ATTACKER, *_DEFENDER, *_SITUATION)
MOST_IN_A_RUN = 8
MOST_BEASTS = 12

# The flag behind each key of the scenario, where the two are spelt differently.
_FLAGS = {
    "tokens": "focus",
    "focus": "defender-focus",
    "fury": "defender-fury",
    "weapons": "pow",
    "count": "pow",
    "guns": "gun",
    **{key: flag for flag, key in MODS.items()},
}
# The share of the effort for each way of spending, or each order, that is shown beside the best.
_FOR_COMPARISON = 0.2
_EVERY_ORDER = 24
_ORDERS_SHOWN = 6


def ask(flags: Flags, effort: float = 1, progress: Progress | None = None) -> Quick:
    try:
        question = _Question(flags, effort, progress)
        quick = question.lone() if len(question.groups) == 1 else question.run()
        return replace(quick, advice=(*quick.advice, *assumptions(question.groups, flags)))
    except InputError as error:
        # Every trooper has the same faults.
        faults = {repr(fault): fault for fault in map(_as_flag, error.faults)}
        raise type(error)(*faults.values()) from None


class _Question:
    def __init__(self, flags: Flags, effort: float, progress: Progress | None) -> None:
        self._flags, self._effort, self._progress = flags, effort, progress
        given = any(flags[field.name] not in (field.default, []) for field in _ATTACKER)
        attackers = [flags] * (given or not flags["then"]) + flags["then"]
        for key, found, most in (
            ("then", attackers, MOST_IN_A_RUN),
            ("beast", flags["beast"], MOST_BEASTS),
        ):
            if len(found) > most:
                raise TooLarge(Fault("warmachine.quick.too-many", {"key": key, "most": most}, key))
        if flags["all-out"] and flags["charges-only"]:
            raise BadScenario(
                Fault("warmachine.quick.either", {"one": "all-out", "other": "charges-only"})
            )
        attackers, self._flags = _with_effects(attackers, flags)
        self.groups = groups(attackers, flags["profiles"])
        self._scenario = scenario(self.groups, self._flags)

    def lone(self) -> Quick:
        """Answer for one model or unit, with its best opening and whether to boost or buy."""
        game, odds = self._odds(self.groups, self._effort)
        state = cast(State, game.moment.state)
        courses = [(Message("warmachine.quick.best"), odds)]
        advice = []
        if not odds.high:
            advice.append(Message(f"warmachine.quick.hopeless-{odds.goal}"))
        elif state.activation and state.play.is_free:
            advice += self._openings(state, odds, courses)
            if points(state.position, state.position.models[0]):
                advice += self._spending(state, odds, courses)
        if self.groups[0].flags["gang"] and self.groups[0].flags["unit"] == 1:
            advice.append(Message("warmachine.quick.lone-gang"))
        compared = tuple(starmap(Course, courses)) if len(courses) > 1 else ()
        return Quick(game, odds, compared, tuple(advice))

    def run(self) -> Quick:
        if not self._flags["best-order"]:
            return Quick(*self._odds(self.groups, self._effort))
        worths = self._orders()
        ranked = sorted(worths, key=lambda order: -(worths[order].low + worths[order].high))
        game, odds = self._odds([self.groups[i] for i in ranked[0]], self._effort)
        worths[ranked[0]] = odds
        courses = [
            Course(self._named("order", order), _course(worths[order], odds))
            for order in ranked[:_ORDERS_SHOWN]
        ]
        complete = factorial(len(self.groups)) <= _EVERY_ORDER
        sure = complete and all(worths[order].high <= odds.low for order in ranked[1:])
        code = "best-order" if sure else "good-order"
        if complete and len({(one.low, one.high) for one in worths.values()}) == 1 and odds.exact:
            code = "any-order"
        return Quick(game, odds, tuple(courses), (self._named(code, ranked[0]),))

    def _orders(self) -> dict[tuple[int, ...], Bounds]:
        """Every order of a short run. In a long one, each attacker in turn finds its best place."""
        count = len(self.groups)
        worths: dict[tuple[int, ...], Bounds] = {}
        known: dict[str, Bounds] = {}

        def value(order: tuple[int, ...]) -> Fraction:
            chosen = [self.groups[i] for i in order]
            if (key := repr([group.signature for group in chosen])) not in known:
                known[key] = self._odds(chosen, self._effort * _FOR_COMPARISON, last=False)[1]
            worths[order] = known[key]
            return known[key].low + known[key].high

        if factorial(count) <= _EVERY_ORDER:
            for order in permutations(range(count)):
                value(order)
            return worths
        best = tuple(range(count))
        for moved in range(count):
            rest = [i for i in best if i != moved]
            places = (0, len(rest)) if count > _ORDERS_SHOWN else range(count)
            best = max((best, *((*rest[:at], moved, *rest[at:]) for at in places)), key=value)
        return worths

    def _odds(
        self, order: Sequence[Group], effort: float, last: bool = True
    ) -> tuple[api.Game, Odds]:
        by, flags = ",".join(group.ids[0] for group in order), self._flags
        ask = (
            f"odds --by {by} --target {DEFENDER} --goal {flags['goal']}"
            + " --all-out" * flags["all-out"]
        )
        game = api.loads(self._scenario | {"ask": ask})
        return game, game.odds(
            target=DEFENDER,
            by=() if self._scenario["play"] else by,
            goal=flags["goal"],
            all_out=flags["all-out"],
            effort=effort,
            progress=self._progress if last else self._listener(0),
        )

    def _listener(self, shown: float) -> Progress:
        """A progress callback that holds the bar at `shown`, but can still stop the search."""

        def listen(share: float) -> None:
            if self._progress:
                self._progress(shown)

        return listen

    def _named(self, code: str, order: Sequence[int]) -> Message:
        names = [
            self.groups[i].model.get("name")
            or self.groups[i].flags["attacker"]
            or self.groups[i].id
            for i in order
        ]
        return Message(f"warmachine.quick.{code}", {"order": names})

    def _openings(
        self, state: State, odds: Odds, courses: list[tuple[Message, Odds]]
    ) -> Iterator[Message]:
        """The best way to attack first with each weapon. Twins of equal worth are one."""
        best: dict[str, tuple[Melee, Choice]] = {}
        for choice in odds.choices:
            action = actions.read(Step.read(choice.step), state.position)
            if isinstance(action, Melee):
                best.setdefault(_weapon(state, action), (action, choice))
        if not best:
            return
        weapon, (action, first) = next(iter(best.items()))
        attacker = state.position.model(action.model)
        if action.helpers:
            yield Message(
                "warmachine.quick.first-combined",
                {"weapon": weapon, "count": len(action.helpers) + 1},
            )
        elif action.boost:
            yield Message("warmachine.quick.first-boosted", {"weapon": weapon})
        elif points(state.position, attacker) and len(odds.choices) > 1:
            yield Message("warmachine.quick.first-unboosted", {"weapon": weapon})
        elif len(best) > 1:
            yield Message("warmachine.quick.first", {"weapon": weapon})
        if any(choice.high > first.low for choice in odds.choices if choice is not first):
            yield Message("warmachine.quick.unsure")
        for name, (_, choice) in best.items() if len(best) > 1 else ():
            courses.append(
                (Message("warmachine.quick.opening", {"weapon": name}), _course(choice, odds))
            )

    def _spending(
        self, state: State, odds: Odds, courses: list[tuple[Message, Odds]]
    ) -> Iterator[Message]:
        def without(never: Literal["boost", "buy"]) -> Bounds:
            budget = Budget(self._effort * _FOR_COMPARISON, self._listener(1))
            line = Line(state.play, never=never)
            return worth(state.position, DEFENDER, line, odds.goal, budget)

        buying, boosting = without("boost"), without("buy")
        courses.insert(1, (Message("warmachine.quick.only-buy"), _course(buying, odds)))
        courses.insert(2, (Message("warmachine.quick.only-boost"), _course(boosting, odds)))
        return _boost_or_buy(odds, buying, boosting)


def _with_effects(attackers: Sequence[Flags], flags: Flags) -> tuple[list[Flags], Flags]:
    """Each `ID:NAME` as a buff: on the `defender`, every `attacker`, or one by its name."""
    buffs: list[list[str]] = [[] for _ in attackers]
    defenders = []
    for text in flags["effect"]:
        whom, _, name = text.replace("：", ":").partition(":")
        if not (whom and name):
            raise BadScenario(Fault("request.bad-effect", {"word": text}, "effect"))
        ids = [
            (ATTACKER, f"{ATTACKER}-{chr(97 + i)}", one["name"] or ATTACKER)
            for i, one in enumerate(attackers)
        ]
        meant = [
            own for own, names in zip(buffs, ids, strict=True) if fold(whom) in map(fold, names)
        ]
        if fold(whom) == DEFENDER:
            defenders.append(name)
        elif not meant:
            raise unknown(whom, (DEFENDER, *(one for names in ids for one in names)))
        for own in meant:
            own.append(name)
    buffed = [{**one, "buff": one["buff"] + own} for one, own in zip(attackers, buffs, strict=True)]
    return [*buffed], {**flags, "defender-buff": flags["defender-buff"] + defenders}


def _as_flag(fault: Fault) -> Fault:
    """A fault of the scenario, told in terms of the flag that caused it."""
    if fault.code == "step.missing-statistic":
        return Fault("request.missing", {"key": fault.data["statistic"]})
    key = (fault.path or "").rpartition(".")[2].partition("[")[0]
    return replace(fault, path=_FLAGS.get(key, key) or None, line=None, piece=None, step=None)


def _course(worth: Bounds, odds: Odds) -> Odds:
    return Odds(worth.low, worth.high, odds.goal)


def _weapon(state: State, action: Melee) -> str:
    """The weapon's name for a player. Twin weapons share one."""
    model = state.position.model(action.model)
    names = {special.id: special.name for special in model.specials}
    means = arsenal(state.position, model).means[action.weapon]
    if means.special:
        return names.get(means.name) or means.name
    typed = means.name.startswith(("pow-", "gun-"))
    return means.arms.name or (f"POW {means.arms.pow}" if typed else means.name)


def _boost_or_buy(best: Bounds, buying: Bounds, boosting: Bounds) -> Iterator[Message]:
    """Advise whether to boost or to buy. Bounds that overlap prove neither, and give no advice."""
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
