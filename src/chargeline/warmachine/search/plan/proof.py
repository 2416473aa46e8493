"""Whether a run is proven to be the best, and what an answer must say that it left out."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from chargeline.core.budget import Budget
from chargeline.core.errors import InputError
from chargeline.core.rulings import Message
from chargeline.warmachine.abilities.queries import unmodelled
from chargeline.warmachine.activations import buffs, special_actions
from chargeline.warmachine.attack import taking_damage
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.kernel.fight import Line
from chargeline.warmachine.odds.proof import is_weighed
from chargeline.warmachine.play.assumptions import assumptions
from chargeline.warmachine.play.charge_declaration import no_power_attack
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.allocation import is_starting, with_most_focus
from chargeline.warmachine.search.ceiling import Ceiling, ceilings
from chargeline.warmachine.search.plan.incomplete import incomplete
from chargeline.warmachine.search.plan.search import RunSearch
from chargeline.warmachine.search.reach.grid import grid_for
from chargeline.warmachine.search.reach.zones import Reach
from chargeline.warmachine.table.measuring import enemies

_MUCH_LOWER = Fraction(1, 4)


def ceiling(search: RunSearch, budget: Budget) -> Ceiling:
    """The most that any run which the question allows could be worth."""
    state, target, most = search.state, search.target, search.most
    if search.worths[0].low == most:
        return Ceiling(most, most)
    activation = state.activation
    is_busy = state.window != "fresh" or activation.combat_action if activation else state.awaiting
    if is_busy or not search.choices.all_out:
        is_whole = _has_only_attacks_left if search.choices.all_out else _has_the_best_landing
        most = search.whole.worths[0].high if search.whole and is_whole(search) else most
        return Ceiling(most, most)
    position, starting = state.position, is_starting(state, target)
    with suppress(InputError):
        at_best = with_most_focus(position, target) if starting else position
        reach = Reach(at_best, target, grid_for(position), budget, starting)
        allowed, unallocated = search.choices.allowed, position if starting else None
        return ceilings(reach, [target], allowed, search.goal, budget, unallocated)[0]
    return Ceiling(most, most)


def if_unmoved(target: Model, low: Fraction, ceiling: Ceiling) -> Iterator[Message]:
    """A note on the chance, where most of the ceiling's height comes from moving the target."""
    if low <= ceiling.unmoved < ceiling.most - _MUCH_LOWER:
        yield Message("warmachine.plan.unmoved", {"model": target.id, "high": ceiling.unmoved})


def are_out_of_reach(
    state: State, others: Sequence[Model], allowed: Collection[str], budget: Budget
) -> bool:
    """Whether these models are surely beyond all that the `allowed` activations could do."""
    position = state.position
    with suppress(InputError):
        # The circles of open ground are the same for every model, but for its radius.
        reach = Reach(
            position, others[0], grid_for(position), budget, is_starting(state, others[0])
        )
        near = (reach.near(one.at, one.radius - others[0].radius) for one in others)
        return all(name not in allowed for names in near for name in names)
    return False


def _left_nothing_out(search: RunSearch) -> bool:
    if search.whole is None:
        return False
    solver = search.whole.solver
    left_out = solver.left_out
    return not (
        left_out.options
        or left_out.bystanders
        or solver.bearing.unused()
        or search.whole.tree.sampled
        or search.whole.tree.caught
    )


def _has_the_best_landing(search: RunSearch) -> bool:
    """Whether only one activation can charge, and no other landing would give it more."""
    state, target, choices = search.state, search.target, search.choices
    if not _left_nothing_out(search) or choices.remaining(state) > 1:
        return False
    for moves in choices.searches.values():
        lines = [Line(one.state.play, None, one.play, one.arrived) for one in moves.search.best]
        bearing = Bearing(state.position, target, lines)
        interrupts = any("place" in one.clause.changes for one in bearing.clauses)
        if not (moves.search.proven and bearing.harm_helps and is_weighed(bearing)) or interrupts:
            return False
    return True


def _has_only_attacks_left(search: RunSearch) -> bool:
    """Whether all that is left is an activation in place, with nothing to do but attack."""
    state, position = search.state, search.state.position
    if (
        state.activation is None
        or state.activation.phase != "fight"
        or not _left_nothing_out(search)
    ):
        return False
    for model in enemies(position, search.target):
        if model.id in state.activation.members:
            helps = buffs.buffs(position, model) or special_actions.abilities(position, model)
            fresh = not state.activation.has_attacked(model.id) and state.activation.charge is None
            if helps or (
                fresh
                and any(not no_power_attack(position, model, one) for one in ("headbutt", "throw"))
            ):
                return False
        elif "activated" not in model.status and (model.unit or model.id) in search.choices.allowed:
            return False
    # An attack on any other model might open a way, or earn something.
    return not any(
        one.side == search.target.side and one.id != search.target.id and not one.destroyed
        for one in position.models
    )


def left_out(
    searches: Sequence[RunSearch], involved: Sequence[Model], position: Position
) -> Iterator[Message]:
    """What these searches met and did not count, and what they assumed of the models involved."""
    options, doubts, sampled, bystanders = set[str](), set[str](), set[str](), set[str]()
    caught = set[str]()
    for search in searches:
        best = search.best()
        found = best.solver.left_out
        options |= found.options
        doubts |= found.doubts
        bystanders |= found.bystanders
        sampled |= best.tree.sampled
        caught |= best.tree.caught
    for code, key, names in (
        ("odds.doubts", "abilities", doubts),
        ("odds.options", "abilities", options),
        ("odds.bystanders", "models", bystanders),
        ("plan.sampled", "abilities", sampled),
        ("plan.spread", "models", caught),
    ):
        if names:
            yield Message(f"warmachine.{code}", {key: sorted(names)})
    for target in (search.target for search in searches):
        if taking_damage.defence(position, target) == "transfer" and taking_damage.is_sketch(
            position, target
        ):
            yield Message("warmachine.injury.beast-assumed", {"model": target.id})
    yield from assumptions(involved)
    for model in involved:
        if lacking := incomplete(position, model):
            yield Message("warmachine.plan.incomplete", {"model": model.id, "weapons": lacking})
        if abilities := unmodelled(position, model):
            yield Message(
                "warmachine.activation.not-counted", {"model": model.id, "abilities": abilities}
            )
