"""The steps and rolls that a run tries at one moment of the referee."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from math import inf

from chargeline.core.agenda import Roll
from chargeline.core.budget import Budget
from chargeline.core.errors import InputError, Refusal
from chargeline.core.steps import spell
from chargeline.warmachine.abilities.standing import Boost
from chargeline.warmachine.actions import Action
from chargeline.warmachine.actions.attack import Buy, Melee, Shoot
from chargeline.warmachine.actions.cast import Cast
from chargeline.warmachine.actions.power_attack import PowerAttack
from chargeline.warmachine.activations import power_attacks
from chargeline.warmachine.attack import declaring
from chargeline.warmachine.attack.combat_action import Means
from chargeline.warmachine.attack.declaring import Order
from chargeline.warmachine.attack.dice import Dice, hits, is_critical, rolls
from chargeline.warmachine.attack.sequence import AnyRoll, AttackRoll, BoostWindow
from chargeline.warmachine.attack.triggers import Triggered, Words
from chargeline.warmachine.kernel.attackers import ways
from chargeline.warmachine.kernel.moves import moves_a_model
from chargeline.warmachine.landing.positioning import triggers_declined
from chargeline.warmachine.play import melee_targets, paying, points
from chargeline.warmachine.play.state import Acting, Play
from chargeline.warmachine.position import Model
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.plan import estimates
from chargeline.warmachine.search.plan.moves import Move, Way
from chargeline.warmachine.search.plan.side_damage import is_collision
from chargeline.warmachine.table.geometry import along, heading_to
from chargeline.warmachine.table.measuring import HELPLESS, distance, enemies

_MOST_ANSWERS = 4
_PER_LOOK = 80
# In degrees.
_ESCAPES_APART = 15
_MOST_PURSUERS = 4


def owed(state: State, target: str) -> list[str]:
    """The attacks of which it must make one first: a slam's, or one at the model it charged."""
    play = state.play
    assert state.awaiting is not None
    if isinstance(play.top, Acting):
        if (charge := play.acting.charge) is None:
            return []
        bound = melee_targets.bound_target(play.position, play.acting, play.model(charge.by))
        if bound in (None, target):
            return []
    return list(state.awaiting.choices)


def strikes(state: State, target: str, throws: bool) -> list[Move]:
    """Each headbutt and, if asked, each throw that could put the target down."""
    position, activation, enemy = state.position, state.play.acting, state.position.model(target)
    found = []
    for model in map(position.model, activation.members) if not enemy.status & HELPLESS else ():
        for victim, kind in power_attacks.open_strikes(position, activation, model):
            if victim.id == target and (throws or kind == "headbutt"):
                spare = points.points(position, model) - bool(paying.fee_due(position, model, kind))
                attack = power_attacks.attack_of(position, model, enemy, kind)
                boosts = (
                    (False, True)
                    if spare and power_attacks.may_boost(position, attack)
                    else (False,)
                )
                steps = (str(PowerAttack(model.id, target, kind, boost)) for boost in boosts)
                way: Way = "headbutt" if kind == "headbutt" else "throw"
                found += [Move(model.id, way, target, (step,)) for step in steps]
    return found


def attacks_on(state: State, victim: Model) -> list[Move]:
    """The best attack of each kind, with and without a boost, of the first model that has one."""
    position, activation = state.position, state.play.acting
    acting = activation.combat_action and activation.combat_action.id
    for name in sorted(activation.members, key=lambda one: one != acting):
        model = position.model(name)
        if name in activation.finished or model.destroyed:
            continue
        reaching = ways(position, model, victim)
        reaching.sort(
            key=lambda one: -estimates.mean_damage(position, model, victim.id, [one], 9, False)
        )
        found: dict[str, list[str]] = {}
        for bought in (False, True):
            for means, via in (way for way in reaching if way[0].kind not in found):
                orders = (
                    Order(name, victim.id, means.name, bought, boost, via=via)
                    for boost in (False, True)
                )
                with suppress(InputError):
                    if legal := [
                        one for one in orders if not declaring.refusal(position, activation, one)
                    ]:
                        found.setdefault(means.kind, [str(_action(one, means)) for one in legal])
        if found:
            return [
                Move(name, "clear", victim.id, (one,)) for all_ in found.values() for one in all_
            ]
    return []


def answers(state: State, target: str, budget: Budget) -> list[str]:
    """The attacker's answers to a window. A move is chosen here, by where it leaves the model."""
    assert state.awaiting is not None
    task, choices = state.play.top, list(state.awaiting.choices)
    optional = choices[-1:] if state.awaiting.optional else []
    if isinstance(task, BoostWindow) and is_collision(task.attack, state.position, target):
        return optional
    if not isinstance(task, Triggered):
        return [*optional, *choices[: len(choices) - len(optional)][:_MOST_ANSWERS]]
    if not moves_a_model(task, state.play):
        choices.sort(key=lambda step: (step not in optional, target not in step.split()))
        return choices[:_MOST_ANSWERS]
    # The kernel counts no move after an attack on the target, so the plan makes none.
    if optional and (task.use.other == target or task.use.moment == "activation-end"):
        return optional

    mover, enemy = _mover(task, state.play), state.position.model(target)
    toward = heading_to(mover.at, enemy.at)
    own = free_moves(task, state.play, [toward + turn for turn in (0, 45, -45, 90, -90)])
    steps = [*optional, *choices[: 3 * _MOST_ANSWERS], *(_use(task, words) for words in own)]

    def merit(step: str) -> tuple[float, float]:
        budget.spend(_PER_LOOK)
        try:
            after = state.after(step)
        except Refusal:
            return -inf, 0
        position, activation = after.position, after.activation
        model, enemy = position.model(mover.id), estimates.at_full_health(position.model(target))
        moves = not (activation and model.id in activation.members and activation.phase != "fresh")
        damage = estimates.directly(position.with_models(enemy), model, enemy, True, moves).damage
        return round(damage, 3), -round(distance(model, enemy), 3)

    return [max(steps, key=merit) if mover.side != enemy.side else steps[0]]


def free_moves(task: Triggered, play: Play, headings: Sequence[float]) -> Iterator[Words]:
    """The words for an ability's move or placement, at its longest, in each of these headings."""
    for words, (_, inches) in task.needs(play):
        start = play.model(words[0]).at if words else _mover(task, play).at
        for heading in headings:
            yield *words, *(spell(round(x, 2)) for x in along(start, heading, inches - 0.01))


def _mover(task: Triggered, play: Play) -> Model:
    whom = getattr(task.effect, "to", "self").removesuffix("-unit")
    return next(iter(task.use.whom(play.position, whom)), play.model(task.use.holder))


def _use(task: Triggered, words: Words) -> str:
    return " ".join(("use", task.model, task.ability, *words))


def escapes(state: State, target: str, budget: Budget) -> list[str]:
    """The defender's answers to a window. A free move is also tried in the best of many ways."""
    assert state.awaiting is not None
    task, position, offered = state.play.top, state.position, list(state.awaiting.choices)
    if not isinstance(task, Triggered) or not (needs := list(task.needs(state.play))):
        return offered
    healthy = estimates.at_full_health(position.model(target))
    state = state.with_position(position.with_models(healthy))
    hopes = {
        one.id: estimates.in_the_open(position, one, healthy, True, needs[0][1][1])
        for one in enemies(position, healthy)
        if not (state.activation and one.id in state.activation.members)
    }
    pursuers = sorted(filter(hopes.get, hopes), key=hopes.__getitem__)[-_MOST_PURSUERS:]
    dangers = {}
    for words in free_moves(task, state.play, range(0, 360, _ESCAPES_APART)):
        budget.spend(_PER_LOOK * (1 + len(pursuers)) // 2)
        with suppress(Refusal):
            after = triggers_declined(state.after(step := _use(task, words)))
            dangers[step] = _danger(after, target, pursuers)
    return [*offered, *sorted(dangers, key=dangers.__getitem__)[:1]]


def _danger(state: State, target: str, pursuers: Sequence[str]) -> tuple[float, float]:
    """The rough damage still to come to the target, and then how near its enemies are."""
    position, enemy = state.position, state.position.model(target)
    later = (
        estimates.directly(position, position.model(one), enemy, True, True) for one in pursuers
    )
    damage = estimates.of_activation(state.play, target) + sum(one.damage for one in later)
    return round(damage, 3), -min(distance(one, enemy) for one in enemies(position, enemy))


def unanswered(state: State, steps: Sequence[str]) -> State | None:
    """The state after a move if the enemy lets it pass. None if an answer could move a model."""
    with suppress(Refusal):
        for step in steps:
            state = state.after(step)
            while isinstance(task := state.play.top, Triggered):
                if task.use.moment != "enemy-ends-move" or "place" in task.use.held.clause.changes:
                    return None
                state = state.decline().state
        return state
    return None


def moving_ability(play: Play) -> list[str]:
    """The ability that is offered now, if it would move a model."""
    task = play.top
    return [task.ability] if isinstance(task, Triggered) and moves_a_model(task, play) else []


def distinct_rolls(play: Play) -> Iterator[tuple[Dice, int]]:
    """One roll for each result that the rules tell apart, with its weight, the lowest first."""
    task = play.top
    assert isinstance(task, Roll)
    found: dict[Hashable, tuple[Dice, int]] = {}
    result = _result_of(task, play) if isinstance(task, AnyRoll) else None
    for dice, weight in sorted(rolls(task.dice_count(play)), key=lambda one: sum(one[0])):
        key = result(dice) if result else dice
        first, before = found.get(key, (dice, 0))
        found[key] = first, before + weight
    return iter(found.values())


def _result_of(task: AnyRoll, play: Play) -> Callable[[Dice], Hashable] | None:
    numbers = task.numbers(play)
    held = (*numbers.ours.held, *numbers.theirs.held)
    # A die that is added after the roll is added to these very dice.
    if task.attack.dice or any(
        f"{task.purpose}-roll" in one.clause.when and isinstance(effect, Boost)
        for one in held
        for effect in one.clause.effects
    ):
        return None
    pool = numbers.pool(task.purpose)
    if isinstance(task, AttackRoll):
        needed, asked = numbers.needed(), any("critical" in one.facts for one in held)
        return lambda dice: (
            hits(kept := pool.kept(dice), needed) and 1 + (asked and is_critical(kept))
        )
    rule, victim = numbers.damage_rule(), numbers.target
    most = inf if victim.focus or victim.fury else victim.boxes or inf
    return lambda dice: min(most, rule.of(sum(pool.kept(dice))))


def _action(order: Order, means: Means) -> Action:
    if means.kind == "magic":
        return Cast(order.by, order.name, (order.target,), order.boost, order.via)
    kind = Buy if order.bought else Shoot if means.kind == "ranged" else Melee
    return kind(order.by, order.target, order.name, order.boost)
