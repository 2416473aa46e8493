"""`odds --all-out`: the value of `plan`'s policy, with each choice and how it can end."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from chargeline.core.answers import Bounds, Choice, Odds, Question
from chargeline.core.budget import Budget, Share
from chargeline.core.data import LazyTuple
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Message
from chargeline.warmachine.activations import activating
from chargeline.warmachine.odds.answer import Details, Ending, outcomes
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.plan import proof
from chargeline.warmachine.search.plan.answer import read_question
from chargeline.warmachine.search.plan.policy import Policy
from chargeline.warmachine.search.plan.search import RunSearch

_FOR_THE_RUN = 0.8


def all_out_odds(state: State, question: Question, budget: Budget) -> Odds[Details, Ending]:
    """The odds of the best run by the named models or, with none named, by the whole side."""
    if question.route is not None:
        raise BadScenario(Fault("warmachine.odds.other-game", {"key": "route"}))
    if question.target is None:
        raise BadScenario(Fault("request.missing", {"key": "target"}))
    asked = read_question(state, question)
    assert asked.target is not None
    search = RunSearch(asked.state, asked.target.id, asked.allowed, asked.goal, True, budget)
    search.run(Share(budget, _FOR_THE_RUN))
    worth, best = search.worths[0], search.best()
    ceiling = max(worth.low, proof.ceiling(search, budget).most)
    worth = replace(worth, high=min(worth.high, ceiling))
    proven = worth.low == ceiling and not best.tree.sampled
    policy = Policy(search.state, best)
    planned = policy.run()
    first = [one.option.steps for one in planned[:1] if one.option.before is search.state]
    position = asked.state.position
    movers = (position.model(one.option.move.by) for one in planned if one.option.move)
    involved = {one.id: one for model in movers for one in activating.members(position, model)}
    notes = [Message("warmachine.plan.bounds")] * (not worth.exact)
    notes += [Message("warmachine.plan.tried")] * (not proven)
    notes += proof.left_out([search], [*involved.values(), asked.target], position)
    return Odds(
        low=worth.low,
        high=worth.high,
        goal=asked.goal,
        choices=LazyTuple(lambda: _choices(search, policy, worth) if not asked.before else ()),
        outcomes=LazyTuple(lambda: outcomes(search.target, best.solver.endings(policy.root))),
        assumes=(*asked.before, *(step for steps in first for step in steps)),
        notes=tuple(notes),
        details=Details(target=asked.target.id, proven=proven),
    )


def _choices(search: RunSearch, policy: Policy, whole: Bounds) -> Iterator[Choice]:
    """Best first for the side that decides. Only a whole tree bounds a choice from above."""
    awaiting, best = search.state.awaiting, search.best()
    if awaiting is None or awaiting.kind == "roll":
        return
    fights = policy.ranked_choices()
    is_whole = best is search.whole and not best.tree.caught
    defends = awaiting.side == search.target.side
    for step, worth in zip(fights, best.solver.worths(list(fights.values())), strict=True):
        high = worth.high if is_whole else search.most if defends else whole.high
        yield Choice(worth.low, max(worth.low, high), step)
