"""Moves that help another model's attack: making way, and bringing up an arc node."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from math import dist
from typing import NamedTuple

from chargeline.core.budget import Budget
from chargeline.core.errors import InputError, Refusal
from chargeline.warmachine.abilities.queries import can
from chargeline.warmachine.activations import activating, advancing
from chargeline.warmachine.landing.auto_placement import AutoPlacer
from chargeline.warmachine.landing.packing import STYLES
from chargeline.warmachine.landing.positioning import closed, triggers_declined
from chargeline.warmachine.landing.stopping import Corridor, intrusion
from chargeline.warmachine.moving.speed import Doing, move_distance
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.plan import estimates
from chargeline.warmachine.search.plan.moves import (
    PER_STEP,
    Move,
    advance_step,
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
_PER_HOPE = 20


class Blocker(NamedTuple):
    """A `model` in the way. Without it `attacker` would do about `gain` more, by `corridor`."""

    model: Model
    attacker: str
    gain: float
    corridor: Corridor
    # All that must be gone for that, itself among them.
    together: tuple[Model, ...]


class Support:
    """What could help the attacks on `target`, in one state."""

    def __init__(self, state: State, target: str, budget: Budget) -> None:
        self.state, self.position, self.budget = state, state.position, budget
        self.target = self.position.model(target)
        self._direct: dict[str, estimates.Direct] = {}

    def direct(self, model: Model, position: Position | None = None) -> estimates.Direct:
        """What a model could do by the plainest way, on this table or on another."""
        if position is None:
            if model.id not in self._direct:
                self._direct[model.id] = self.direct(model, self.position)
            return self._direct[model.id]
        activation = self.state.activation
        moves = not (activation and model.id in activation.members and activation.phase != "fresh")
        self.budget.spend(_PER_LOOK)
        model, target = position.model(model.id), position.model(self.target.id)
        return estimates.directly(position, model, target, True, moves)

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
        """The advance by which a friend that is in the way leaves it, with its unit."""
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
            after = self.after(*steps)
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

    def hope(self, position: Position, model: Model, auras: bool = False) -> float:
        """The rough damage of a model's whole unit, if nothing were in its way."""
        if (key := ("hope", model.id, self.target.id, auras)) not in position.memo:
            self.budget.spend(_PER_HOPE)
            position.memo[key] = self._hope(position, model, auras)
        return float(position.memo[key])

    def _hope(self, position: Position, model: Model, auras: bool) -> float:
        target = position.model(self.target.id)
        members = activating.members(position, position.model(model.id))
        if not auras:
            return sum(estimates.in_the_open(position, one, target, True) for one in members)
        nearest = min(members, key=lambda one: distance(one, target))
        return len(members) * estimates.among_auras(position, nearest, target)

    def after(self, *steps: str, state: State | None = None) -> State | None:
        """The state after these steps. None if they are refused, or a statistic is missing."""
        state = state or self.state
        with suppress(Refusal, InputError):
            for step in steps:
                self.budget.spend(PER_STEP)
                state = triggers_declined(state.after(step))
            return state
        return None
