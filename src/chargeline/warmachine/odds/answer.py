"""The `odds` question: checking it, and telling its value, choices, outcomes and caveats."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from chargeline.core.answers import Choice, Odds, Outcome, Question, Worth
from chargeline.core.budget import Budget, Exhausted
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Message
from chargeline.warmachine.odds.appraising import read_goal
from chargeline.warmachine.odds.endings import Endings, endings
from chargeline.warmachine.odds.fight import Fight, Line, Start, lines, starts
from chargeline.warmachine.odds.reading import MOVING, Reader
from chargeline.warmachine.odds.solving import Solution, solve
from chargeline.warmachine.odds.strikers import bound_elsewhere
from chargeline.warmachine.play import activating, attacking, charge_declaration
from chargeline.warmachine.play.activation import has_action
from chargeline.warmachine.position import Model
from chargeline.warmachine.referee import State


def odds(state: State, question: Question, budget: Budget) -> Odds:
    goal = read_goal(question.goal)
    target = _target(state, question)
    by = _attackers(state, question.by, target)
    reader = Reader(target.id, by, budget)
    fight, choices = reader.read(state)
    solution = solve(target, [fight, *choices.values()], goal, budget, in_full=True)
    solution = _agreeing(solution, defending=state.window == "defend")
    worth = solution.worths[0]
    ends = None
    if search := solution.search or (None if worth.exact else solution.floor):
        with suppress(Exhausted):
            ends = endings(search, fight)

    ranked = _ranked(choices, solution, defending=state.window == "defend")
    path = _likeliest(choices[ranked[0].step] if state.window in MOVING else fight, ends)
    assumes = tuple(step for line in path for step in line.steps)
    moves = state.window in MOVING or bool(by)
    proven = target.destroyed or not moves or bool(solution.harm_helps and reader.proven)
    notes = [
        *_about_the_search(worth.exact, ends, path, proven),
        *_once_down(path, ends, target),
        *_about_the_models(state, by, target, fight),
    ]
    return Odds(
        low=worth.low,
        high=worth.high,
        goal=goal,
        choices=ranked,
        outcomes=tuple(_outcomes(target, ends)) if ends else (),
        assumes=assumes,
        notes=tuple(notes),
        details={"target": target.id, "proven": proven},
    )


def _target(state: State, question: Question) -> Model:
    for key, value in (("route", question.route), ("with", question.leader)):
        if value is not None:
            raise BadScenario(Fault("warmachine.odds.other-game", {"key": key}))
    if question.target is None:
        raise BadScenario(Fault("request.missing", {"key": "target"}))
    target = state.position.model(question.target)
    acted = state.charges or any("activated" in model.status for model in state.position.models)
    if not (question.by or state.window or acted or target.destroyed):
        raise BadScenario(Fault("warmachine.odds.nobody"))
    return target


def _attackers(state: State, typed: Sequence[str], target: Model) -> tuple[str, ...]:
    """One model for each activation to come. Refuses one that can do nothing from the outset."""
    named = [state.position.models_named(name)[0] for name in typed]
    position, activation = state.settled, state.activation
    under_way = activation.members if activation else ()
    taken = set(under_way)
    by = []
    for model in (position.model(one.id) for one in named):
        members = activating.members(position, model)
        if model.id not in under_way or state.window == "fresh":
            refusal = charge_declaration.refusal(position, model, target)
            if refusal and (model.destroyed or not any(_can(state, m, target) for m in members)):
                raise refusal
        if model.id not in taken:
            by.append(model.id)
            taken.update(member.id for member in members)
    return tuple(by)


def _can(state: State, model: Model, target: Model) -> bool:
    position = state.settled
    return charge_declaration.refusal(position, model, target) is None or (
        has_action(model)
        and "must-charge" not in model.status
        and attacking.can_attack(position, model, target)
    )


def _agreeing(solution: Solution, defending: bool) -> Solution:
    """Bounds made tighter by each other: no choice is better for its side than best play."""
    whole, *choices = solution.worths
    if solution.search or not choices:
        return solution
    pick = min if defending else max
    low, high = pick(one.low for one in choices), pick(one.high for one in choices)
    # The choices leave out a trooper's passing up its attacks, which pays only if harm can hinder.
    high = min(whole.high, high) if solution.harm_helps else whole.high
    whole = Worth(max(whole.low, low), high)
    if defending:
        choices = [Worth(max(one.low, whole.low), one.high) for one in choices]
    else:
        choices = [Worth(one.low, min(one.high, whole.high)) for one in choices]
    return replace(solution, worths=(whole, *choices))


def _ranked(choices: dict[str, Fight], solution: Solution, defending: bool) -> tuple[Choice, ...]:
    """Best first for the side that decides. Among equals, what costs nothing comes first."""
    search = solution.search
    sign = 1 if defending else -1

    def rank(choice: Choice) -> tuple[Fraction, bool]:
        score = search.score(choices[choice.step]) if search else choice.low + choice.high
        return sign * score, choice.step not in ("pass", "end")

    worths = zip(choices, solution.worths[1:], strict=True)
    return tuple(sorted((Choice(worth.low, worth.high, step) for step, worth in worths), key=rank))


def _likeliest(fight: Fight, ends: Endings | None) -> list[Line]:
    """One line for each activation: that played most often, of those that are always open."""
    chosen = ends.chosen if ends else Counter[Line]()
    path: list[Line] = []
    options = tuple(start.line for start in starts(fight))
    while options:
        path.append(max(options, key=chosen.__getitem__))
        options = tuple(line for line in path[-1].then if not line.needs)
    return path


def _outcomes(target: Model, ends: Endings) -> Iterator[Outcome]:
    boxes = max(target.boxes or 0, *ends.boxes_left)
    for left, chance in sorted(ends.boxes_left.items(), reverse=True):
        data = {"target": target.id, "damage": boxes - left}
        if not left:
            label = Message("warmachine.odds.destroyed", data)
        elif left == boxes:
            label = Message("warmachine.odds.unharmed", data)
        else:
            label = Message("warmachine.odds.damaged", data)
        yield Outcome(chance, label, {"damage": boxes - left, "destroyed": not left})


def _about_the_search(
    exact: bool, ends: Endings | None, path: list[Line], proven: bool
) -> Iterator[Message]:
    if not exact:
        yield Message("warmachine.odds.bounds")
        if ends:
            yield Message("warmachine.odds.rough-outcomes")
    elif ends is None:
        yield Message("warmachine.odds.no-outcomes")
    if not proven:
        yield Message("warmachine.odds.not-proven")
    played = ends.chosen if ends else Counter[Line]()
    if any(sum(bool(played[one]) for one in line.then if not one.needs) > 1 for line in path):
        yield Message("warmachine.odds.depends-on-dice")


def _once_down(path: list[Line], ends: Endings | None, target: Model) -> Iterator[Message]:
    """The charges that best play makes only once the target no longer engages the charger."""
    for line in path:
        freed = [one for one in line.then if one.needs and ends and ends.chosen[one]]
        for status, first in {one.needs: one for one in reversed(freed)}.items():
            steps = [step for one in _likeliest(Start(target, first), ends) for step in one.steps]
            data = {"target": target.id, "status": status, "steps": "; ".join(steps)}
            yield Message("warmachine.odds.once-down", data)


def _about_the_models(
    state: State, by: tuple[str, ...], target: Model, fight: Fight
) -> Iterator[Message]:
    position = state.position
    if (state.attack and state.attack.target != target.id) or bound_elsewhere(state, target.id):
        yield Message("warmachine.odds.other-target", {"target": target.id})
    striking = {striker.model.id for line in lines(fight) for striker in line.strikers}
    involved = list(map(position.model, state.activation.members)) if state.activation else []
    for name in by:
        members = activating.members(position, position.model(name))
        involved += members
        if striking.isdisjoint(model.id for model in members) and not target.destroyed:
            yield Message("warmachine.odds.no-attack", {"model": name, "target": target.id})
    if not (by or state.window or target.destroyed):
        yield Message("warmachine.odds.over")
    for model in {model.id: model for model in (*involved, target)}.values():
        if model.unmodelled:
            data = {"model": model.id, "abilities": model.unmodelled}
            yield Message("warmachine.activation.not-counted", data)
