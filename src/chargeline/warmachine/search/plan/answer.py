"""`plan`: the best run at one target, or the best at each enemy, ranked."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypedDict

from chargeline.core.answers import Bounds, Plan, Plans, Question
from chargeline.core.budget import Budget, Share
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Message
from chargeline.warmachine.abilities.lasting import switched_on
from chargeline.warmachine.activations import activating
from chargeline.warmachine.kernel.fight import Fight, read_goal
from chargeline.warmachine.play import charge_declaration
from chargeline.warmachine.play.state import refuse
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.referee.report import ListedCharge
from chargeline.warmachine.search.plan import describing, estimates, proof
from chargeline.warmachine.search.plan.describing import Later, RunMove
from chargeline.warmachine.search.plan.policy import Policy
from chargeline.warmachine.search.plan.search import RunSearch
from chargeline.warmachine.search.plan.tree import Option
from chargeline.warmachine.table.measuring import enemies, in_play

# Shares of the budget that is left at the time.
_FOR_THE_RUN = 0.58
_FOR_ALL_TARGETS = 0.35
_FOR_THE_CEILING = 0.5
# With several activations and no target, runs are searched at only so many enemies.
_MOST_TARGETS = 6
_MOST_ALTERNATIVES = 2


class Details(TypedDict):
    """A plan's own keys: the whole `run`, and the `ceiling` that no run at its target beats."""

    run: list[RunMove]
    ceiling: Fraction
    room: float | None
    then: list[Later]
    charges: list[ListedCharge]


@dataclass(frozen=True)
class Asked:
    """A question made ready: the steps that must come `before`, and who is `allowed` to act."""

    state: State
    before: tuple[str, ...]
    named: list[Model]
    target: Model | None
    allowed: frozenset[str]
    goal: str


def plan(state: State, question: Question, budget: Budget) -> Plans[Details]:
    asked = read_question(state, question)
    position = asked.state.position
    targets, skipped = ([asked.target], []) if asked.target else _targets(asked, question.all_out)
    searches = [
        RunSearch(asked.state, one.id, asked.allowed, asked.goal, question.all_out, budget)
        for one in targets
    ]
    _run_all(searches, Share(budget, _FOR_THE_RUN if asked.target else _FOR_ALL_TARGETS))
    plans: list[Plan[Details]] = []
    ceilings = []
    for i, search in enumerate(searches):
        ceilings.append(
            proof.ceiling(search, Share(budget, _FOR_THE_CEILING / (len(searches) - i)))
        )
        plans += _plans(asked, search, ceilings[-1].most)
    plans.sort(key=lambda one: -one.low)
    if asked.named and not plans:
        _refuse_if_illegal(asked, question.all_out)
    others = (
        [one for one in enemies(position, _anyone(asked)) if one not in targets]
        if not asked.target and asked.allowed
        else []
    )
    best = plans[0].low if plans else Fraction(0)
    certain = asked.goal == "destroy" and best == 1
    proven = certain or (
        all(one.most <= best for one in ceilings)
        and not skipped
        and _are_out_of_reach(asked, others, question.all_out, budget)
    )
    proven = proven and not any(one.best().tree.sampled for one in searches)
    notes = list(_notes(asked, searches, plans, skipped, proven, question.all_out))
    if asked.target and asked.goal == "destroy":
        notes += proof.if_unmoved(asked.target, best, ceilings[0])
    return Plans(asked.goal, proven, tuple(plans), tuple(notes))


def read_question(state: State, question: Question) -> Asked:
    goal = read_goal(question.goal)
    if question.leader is not None:
        raise BadScenario(Fault("warmachine.odds.other-game", {"key": "with"}))
    before = switching_on(state.position, question.effects)
    state = state.with_position(switched_on(state.position, question.effects)) if before else state
    position, activation = state.position, state.activation
    named = [position.models_named(name)[0] for name in question.by]
    target = position.model(question.target) if question.target else None
    if not (named or target or activation):
        raise BadScenario(Fault("warmachine.plan.nobody"))
    for model in (*named, *([target] if target else [])):
        if model.destroyed:
            raise refuse(None, "warmachine.activation.destroyed", model=model.id)
    if activation and state.play.is_between_attacks and not activation.interrupts:
        is_asked = not named or any(model.id in activation.members for model in named)
        if not is_asked or (target and target.side == activation.side):
            if state.window in ("move", "place"):
                raise refuse(None, "warmachine.plan.mid-charge", others=activation.members)
            before, state = (*before, "end"), state.after("end")
    acting = [position.model(state.activation.members[0])] if state.activation else []
    if target is None and state.awaiting and not state.play.is_between_attacks and acting:
        aimed_at = state.awaiting.target and position.model(state.awaiting.target)
        target = aimed_at if aimed_at and aimed_at.side != acting[0].side else None
    models = [*named, *acting] if named or not target else enemies(position, target)
    side = target.side if target else None
    allowed = frozenset(one.unit or one.id for one in models if one.side != side)
    return Asked(state, before, named, target, allowed, goal)


def switching_on(position: Position, effects: Sequence[tuple[str, str]]) -> tuple[str, ...]:
    """The steps that put these effects on, so that a plan's steps replay."""
    pairs = zip(position.models, switched_on(position, effects).models, strict=True)
    return tuple(
        f"set {new.id} effects {','.join(sorted(new.effects))}"
        for old, new in pairs
        if old.effects != new.effects
    )


def _anyone(asked: Asked) -> Model:
    return next(
        one for one in in_play(asked.state.position) if (one.unit or one.id) in asked.allowed
    )


def _targets(asked: Asked, all_out: bool) -> tuple[list[Model], list[Model]]:
    """The enemies that might be reached: those to search, and those that must be left out."""
    position = asked.state.position
    models = [one for one in in_play(position) if (one.unit or one.id) in asked.allowed]
    if not models:
        return [], []
    hopes = {}
    for enemy in enemies(position, models[0]):
        healthy = estimates.at_full_health(enemy)
        if hope := sum(estimates.in_the_open(position, one, healthy, all_out) for one in models):
            hopes[enemy.id] = (
                hope / (enemy.boxes or 1)
                if asked.goal == "destroy"
                else min(hope, enemy.boxes or 1)
            )
    if len(asked.allowed) == 1:
        return list(map(position.model, hopes)), []
    ranked = list(map(position.model, sorted(hopes, key=hopes.__getitem__, reverse=True)))
    return ranked[:_MOST_TARGETS], ranked[_MOST_TARGETS:]


def _run_all(searches: Sequence[RunSearch], budget: Budget) -> None:
    """Budget that the easy targets leave goes to the hard ones."""
    for search in searches:
        search.run(Share(budget, 0.5 / len(searches) if searches[1:] else 1))
    unsure = [one for one in searches if not one.is_settled] if searches[1:] else []
    for search in sorted(unsure, key=lambda one: -one.worths[0].low):
        if budget.left:
            search.run(Share(budget, 0.6 if unsure[1:] else 1))


def _plans(asked: Asked, search: RunSearch, ceiling: Fraction) -> Iterator[Plan[Details]]:
    """The best run, and when a target is named, a few that start with other models."""
    best, worth = search.best(), search.worths[0]
    if not best.attacks:
        return
    policy = Policy(search.state, best)
    first = _plan(
        asked,
        search,
        policy,
        None,
        Bounds(worth.low, max(worth.low, min(worth.high, ceiling))),
        ceiling,
    )
    yield first
    if asked.target is None or best is not search.whole or not best.solver.is_solved(policy.root):
        return
    models = map(asked.state.position.model, first.by[:1])
    starters = {one.unit or one.id for one in models}
    for choice in policy.first_choices():
        if (move := choice[0].move) is None or len(starters) > _MOST_ALTERNATIVES:
            continue
        if (name := asked.state.position.model(move.by).unit or move.by) not in starters:
            starters.add(name)
            own = best.solver.worth(choice[1])
            own = Bounds(own.low, max(own.low, ceiling)) if best.tree.caught else own
            yield _plan(asked, search, policy, choice, own, ceiling)


def _plan(
    asked: Asked,
    search: RunSearch,
    policy: Policy,
    first: tuple[Option, Fight] | None,
    worth: Bounds,
    ceiling: Fraction,
) -> Plan[Details]:
    target, planned = search.target.id, policy.run(first)
    moves = describing.moves_of(planned, target)
    activation, position = asked.state.activation, asked.state.position
    acting = (
        [activation.mover or activation.members[0]]
        if activation and not activation.interrupts
        else []
    )
    names = [*acting, *(one.by for one in moves if one.way != "allocate")]
    by = {position.model(name).unit or name: name for name in reversed(names)}
    rooms = (one.option.move.room for one in planned[:1] if one.option.move)
    details = Details(
        run=moves,
        ceiling=max(ceiling, worth.low),
        room=next(rooms, None),
        then=describing.later(moves),
        charges=describing.charges(planned),
    )
    play = (*asked.before, *policy.next_steps(first))
    order = tuple(name for name in dict.fromkeys(names) if name in by.values())
    return Plan(worth.low, worth.high, order, target, play, describing.why(moves, target), details)


def _are_out_of_reach(asked: Asked, others: Sequence[Model], all_out: bool, budget: Budget) -> bool:
    """Whether no run at all could harm the enemies at which none was searched."""
    if not (all_out and others):
        return True
    return proof.are_out_of_reach(asked.state, others, asked.allowed, budget)


def _refuse_if_illegal(asked: Asked, all_out: bool) -> None:
    """Raise the referee's refusal if none of the named models may charge, shoot or cast."""
    position, refusals = asked.state.position, []
    if asked.state.window not in (None, "fresh"):
        return
    for model in asked.named:
        for one in (model, *activating.members(position, model)):
            if all_out and (one.guns or one.spells):
                return
            refusals.append(
                charge_declaration.refusal(position, one, asked.target)
                if asked.target
                else charge_declaration.charger_refusal(position, one)
            )
    if all(refusals) and refusals[0]:
        raise refusals[0]


def _notes(
    asked: Asked,
    searches: Sequence[RunSearch],
    plans: Sequence[Plan[Details]],
    skipped: Sequence[Model],
    proven: bool,
    all_out: bool,
) -> Iterator[Message]:
    position = asked.state.position
    if not all_out:
        yield Message("warmachine.plan.charges-only")
    if not plans:
        yield Message("warmachine.plan.none" if proven else "warmachine.plan.none-found")
    cut_short = {
        one.target.id for one in searches if not (one.is_settled and one.best().tree.caught)
    }
    if any(not one.exact and one.target in cut_short for one in plans):
        yield Message("warmachine.plan.bounds")
    if skipped:
        yield Message("warmachine.plan.other-targets", {"models": [one.id for one in skipped]})
    if all_out and not proven:
        yield Message("warmachine.plan.tried")
    used = {
        member.id: member
        for one in plans
        for name in one.by
        for member in activating.members(position, position.model(name))
    }
    if plans and (idle := [model.id for model in asked.named if model.id not in used]):
        yield Message("warmachine.plan.left-out", {"models": idle})
    # A model that takes no part might have, by something that is not counted.
    idlers = (one for one in in_play(position) if all_out and (one.unit or one.id) in asked.allowed)
    involved = used | {one.id: one for one in idlers if one.spells or one.unmodelled}
    involved |= {one.target: position.model(one.target) for one in plans}
    yield from proof.left_out(
        [one for one in searches if one.target.id in involved], list(involved.values()), position
    )
