"""Moves that help another model's attack: buffs, making way, and bringing up an arc node."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import dist
from typing import Any, NamedTuple

from chargeline.core.budget import Budget
from chargeline.core.errors import Faulty, Refusal
from chargeline.warmachine.abilities import events, standing
from chargeline.warmachine.abilities.conditions import Within
from chargeline.warmachine.abilities.lasting import with_effect
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.queries import can
from chargeline.warmachine.activations import activating, advancing, buffs, special_actions
from chargeline.warmachine.attack import targeting
from chargeline.warmachine.attack.triggers import Use
from chargeline.warmachine.landing.auto_placement import AutoPlacer
from chargeline.warmachine.landing.packing import STYLES
from chargeline.warmachine.landing.positioning import closed, triggers_declined
from chargeline.warmachine.landing.stopping import Corridor, intrusion
from chargeline.warmachine.moving.speed import Doing, move_distance
from chargeline.warmachine.play import points
from chargeline.warmachine.position import Model, Position, Spell
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.plan import estimates
from chargeline.warmachine.search.plan.moves import (
    PER_STEP,
    Move,
    advance_step,
    advances_near,
    advances_toward,
    best_spot,
    may_move,
)
from chargeline.warmachine.sight.engagement import engagers
from chargeline.warmachine.table.geometry import heading_to, nearest_on
from chargeline.warmachine.table.measuring import distance, near

_MOST_IN_THE_WAY = 3
_SPOTS_TRIED = 4
_NODE_MOVES: tuple[tuple[str, Doing], ...] = (("advance", "advancing"), ("run", "running"))
_PER_LOOK = 60
# What an effect that the estimates cannot weigh, such as a reroll, is taken to add.
_UNWEIGHED = 0.1


class Blocker(NamedTuple):
    """Without `model` in its way, `attacker` would do about `gain` more, by way of `corridor`."""

    model: Model
    attacker: str
    gain: float
    corridor: Corridor
    # All that must be gone for that, itself among them.
    together: tuple[Model, ...]


class Buff(NamedTuple):
    """`gain` is what it adds to the attacks on the target, and `loss` what it costs its user's."""

    use: Use
    spell: Spell | None
    recipient: Model | None
    gain: float
    loss: float


class Support:
    """What could help the attacks on `target`, in one state."""

    def __init__(self, state: State, target: str, budget: Budget) -> None:
        self.state, self.position, self.budget = state, state.position, budget
        self.target = self.position.model(target)

    def direct(self, model: Model, position: Position | None = None) -> estimates.Direct:
        position, activation = position or self.position, self.state.activation
        moves = not (activation and model.id in activation.members and activation.phase != "fresh")
        self.budget.spend(_PER_LOOK)
        return estimates.directly(position, position.model(model.id), self.target, True, moves)

    def blockers(self, attacker: Model) -> list[Blocker]:
        """The models, of either side, that alone or in a pair keep it from a plain attack."""
        position, target = self.position, self.target
        now = self.direct(attacker).damage
        if now >= 0.7 * estimates.in_the_open(position, attacker, target, True):
            return []
        line = Corridor(attacker.at, target.at, attacker.radius)
        across = [
            one
            for one in near(position, attacker, distance(attacker, target))
            if dist(nearest_on(line.start, line.end, one.at), one.at)
            < one.radius + line.radius + 0.5
        ]
        across.sort(key=lambda one: -intrusion([line], one.at, one.radius))
        found = {
            one.id: one for one in (*engagers(position, attacker), *across) if one.id != target.id
        }
        suspects = list(found.values())[:_MOST_IN_THE_WAY]

        def without(*gone: Model) -> list[Blocker]:
            emptier = position.with_models(*(replace(one, destroyed=True) for one in gone))
            damage, corridor = self.direct(attacker, emptier)
            gain = (damage - now) / len(gone)
            return [
                Blocker(one, attacker.id, gain, corridor or line, gone) for one in gone if gain > 0
            ]

        singly = [blocker for one in suspects for blocker in without(one)]
        return singly or (without(*suspects) if len(suspects) > 1 else [])

    def is_cleared(self, after: State, blocker: Blocker, destroyed: bool) -> bool:
        """Whether the attacker has its way after that activation, with the blockers gone."""
        position = closed(after).position
        gone = [one for one in blocker.together if destroyed or one.id != blocker.model.id]
        position = position.with_models(*(replace(one, destroyed=True) for one in gone))
        attacker = position.model(blocker.attacker)
        return self.direct(attacker, position).damage > self.direct(attacker).damage

    def stepping_aside(self, blocker: Blocker) -> Iterator[Move]:
        """A friend that is in the way advances out of it, with its unit."""
        state, model, corridor = self.state, blocker.model, blocker.corridor
        if not may_move(state, model, "advance"):
            return
        allowance = move_distance(self.position, model, "advancing")
        around = advancing.surroundings(state.play, model, allowance, "advancing")
        ahead = heading_to(corridor.start, corridor.end)
        found = filter(
            None, (around.furthest(ahead + turn) for turn in (90, -90, 130, -130, 50, -50))
        )
        ranked = sorted(
            found, key=lambda made: intrusion([corridor], made.points[-1], model.radius + 2)
        )
        for made in ranked[:_SPOTS_TRIED]:
            steps: tuple[str, ...] = (advance_step(model, made),)
            after = self._after(*steps)
            if after and after.window == "place":
                placed = AutoPlacer(after, [corridor]).place([], STYLES[0])
                self.budget.spend(6 * PER_STEP * len(placed.play))
                steps, after = (*steps, *placed.play), placed.state
            if after and self.is_cleared(after, blocker, destroyed=False):
                yield Move(model.id, "aside", blocker.attacker, steps, blocker.gain)
                return

    def bringing_up(self, node: Model, caster: Model) -> Iterator[Move]:
        """An arc node goes where the caster can reach the target through it (W10.4)."""
        position, target = self.position, self.target
        if node.unit or node.id == caster.id or not can(position, node, "channel"):
            return
        now = estimates.from_here(position, caster, target)
        hoped = estimates.with_means(position, caster, target, {"magic"})
        if hoped <= now + 2 * estimates.TRIFLE:
            return
        longest = max((one.range or one.spray or 0 for one in caster.spells), default=0)
        most, needed = (
            longest + node.radius + target.radius,
            distance(node, target) - longest + 0.05,
        )
        for verb, doing in _NODE_MOVES:
            if may_move(self.state, node, verb):
                found = advances_toward(
                    position, node, target, [max(needed, 0.1)], most, self.budget, doing
                )
                best = best_spot(
                    position,
                    node,
                    found,
                    lambda there, _: estimates.from_here(there, caster, target) - now,
                    0.9 * hoped - now,
                    self.budget,
                )
                if best:
                    yield Move(
                        node.id, "support", caster.id, (advance_step(node, best[0], verb),), best[1]
                    )
                    return

    def buffs(self, user: Model, hopefuls: Sequence[Model], attacks: bool) -> Iterator[Buff]:
        """The spells and abilities by which it could add to the damage of these activations."""
        position = self.position
        found: list[tuple[Spell | None, Use]] = [
            *buffs.buffs(position, user).values(),
            *((None, use) for use in special_actions.abilities(position, user)),
        ]
        for spell, use in found:
            if (paid := _paid(position, user, use, spell)) is None:
                continue
            loss = 0.0
            if attacks:
                loss = self._hope(position, user) - self._hope(position.with_models(paid), paid)
            for recipient in self._recipients(user, use, hopefuls):
                self.budget.spend(PER_STEP)
                changed = _applied(
                    position, use._replace(other=recipient.id if recipient else None)
                )
                if (gain := self._gain(use, changed, hopefuls)) > estimates.TRIFLE:
                    yield Buff(use, spell, recipient, gain, loss)

    def giving(self, buff: Buff, keep_clear: Sequence[Corridor]) -> Iterator[Move]:
        """From where its user stands, through an arc node, or after an advance."""
        user, recipient = self.position.model(buff.use.model), buff.recipient
        name = buff.spell.id if buff.spell else buff.use.ability
        words = (
            "cast" if buff.spell else "use",
            user.id,
            name,
            *([recipient.id] if recipient else []),
        )
        step = " ".join(words)
        tries = [(step,)]
        if recipient and buff.spell:
            tries += [(f"{step} via {node.id}",) for node in targeting.nodes(self.position, user)]
        for steps in (*tries, None):
            for one in [steps] if steps else self._from_nearer(buff, step, keep_clear):
                if self._after(*one):
                    yield Move(
                        user.id, "support", (recipient or user).id, one, buff.gain - buff.loss
                    )
                    return

    def _from_nearer(
        self, buff: Buff, step: str, keep_clear: Sequence[Corridor]
    ) -> Iterator[tuple[str, ...]]:
        user = self.position.model(buff.use.model)
        ranges = [one.inches for one in buff.use.held.clause.tests if isinstance(one, Within)]
        ranges += [buff.spell.range] if buff.spell and buff.spell.range is not None else []
        inches = min((one for one in ranges if not isinstance(one, str)), default=None)
        if (
            inches is None
            or not buff.recipient
            or user.unit
            or not may_move(self.state, user, "advance")
        ):
            return
        found = advances_near(self.state, user, buff.recipient, [inches], self.budget)
        found.sort(key=lambda made: intrusion(keep_clear, made.points[-1], user.radius))
        yield from ((advance_step(user, made), step) for made in found[:_SPOTS_TRIED])

    def _recipients(self, user: Model, use: Use, hopefuls: Sequence[Model]) -> list[Model | None]:
        if (test := use.held.clause.target) is None:
            return [None]
        units = (activating.members(self.position, one) for one in hopefuls)
        nearest = [min(unit, key=lambda one: distance(one, user)) for unit in units]
        situation = use.situation(self.position)
        return [
            one
            for one in (*nearest, self.target)
            if situation.passes(use.held, test, subject=replace(one, at=user.at))
        ]

    def _gain(self, use: Use, changed: Sequence[Model], hopefuls: Sequence[Model]) -> float:
        if not changed:
            return 0
        after, clauses = self.position.with_models(*changed), use.held.ability.effect
        names = {one.unit or one.id for one in changed}
        everyone = self.target.id in names or any(clause.who for clause in clauses)
        opens_a_way = any(
            not clause.changes.isdisjoint(("movement", "sight")) for clause in clauses
        )
        opens_a_way |= any(
            isinstance(e, standing.Gain) for clause in clauses for e in clause.effects
        )
        unweighed = any(
            "attack" in clause.changes
            and not {"attack-roll", "damage-roll", "hit"}.isdisjoint(clause.when)
            for clause in clauses
        )
        gain = 0.0
        for one in (one for one in hopefuls if everyone or (one.unit or one.id) in names):
            before, hoped = self._hope(self.position, one), self._hope(after, one)
            if opens_a_way and not one.unit and hoped:
                before, hoped = self.direct(one).damage, self.direct(one, after).damage
            gain += hoped * (1 + _UNWEIGHED * unweighed) - before
        return gain

    def _hope(self, position: Position, model: Model) -> float:
        target = position.model(self.target.id)
        members = activating.members(position, position.model(model.id))
        return sum(estimates.in_the_open(position, one, target, True) for one in members)

    def _after(self, *steps: str) -> State | None:
        """None if the referee refuses them, or lacks a statistic that they need."""
        state = self.state
        with suppress(Refusal, Faulty):
            for step in steps:
                self.budget.spend(PER_STEP)
                state = triggers_declined(state.after(step))
            return state
        return None


def _paid(position: Position, user: Model, use: Use, spell: Spell | None) -> Model | None:
    """The user once it has paid, or None if it cannot."""
    cost = use.held.clause.cost.points + ((spell.cost or 0) if spell else 0)
    purchases: list[points.Purchase] = ["spell"] * cost
    payments = points.payments(position, user, *purchases)
    if payments is None or use.ability in user.used:
        return None
    for how in payments:
        user = points.pay(user, how)
    return (
        replace(user, status=user.status | {"forfeit-action"}) if use.moment == "action" else user
    )


def _applied(position: Position, use: Use) -> list[Model]:
    """The models that an ability would change, as it would leave them."""
    found = []
    for effect in use.held.clause.effects:
        for model in use.whom(position, getattr(effect, "to", "target" if use.other else "self")):
            if isinstance(effect, events.Give):
                given = library_of(position)[effect.effect or use.ability]
                found += [with_effect(model, given)] * (given.id not in model.effects)
            elif isinstance(effect, events.Points):
                gains = {key: getattr(effect, key) for key in ("focus", "fury", "tokens")}
                new: dict[str, Any] = {
                    key: max(0, min(effect.most, getattr(model, key) + n))
                    for key, n in gains.items()
                    if n
                }
                found.append(replace(model, **new))
            elif isinstance(effect, events.StandUp):
                found.append(replace(model, status=model.status - {"knocked-down"}))
            elif isinstance(effect, events.Status):
                found.append(replace(model, status=model.status | {effect.becomes}))
    return found
