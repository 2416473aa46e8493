"""Slams and throws at other models: out of an attacker's way, or into the target (W11.6).

Each is tried on the referee with a hit, and judged by what the attackers could then do.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import dist

from chargeline.warmachine.activations import power_attacks
from chargeline.warmachine.attack.sequence import AttackRoll
from chargeline.warmachine.landing.positioning import closed
from chargeline.warmachine.moving.speed import move_distance
from chargeline.warmachine.play import paying, points
from chargeline.warmachine.play.charge_declaration import no_power_attack, throwing_weapons
from chargeline.warmachine.position import Model, Point
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.plan import estimates
from chargeline.warmachine.search.plan.moves import Move, Way, advance_step, advances_near, may_move
from chargeline.warmachine.search.plan.support import Support
from chargeline.warmachine.table.geometry import along, heading_to, nearest_on
from chargeline.warmachine.table.measuring import HELPLESS, distance, near

_FURTHEST = 6
# The dice for the distance by which a shove is judged, and its rough chance to hit.
_DISTANCES = (2, 5)
_HITS = 0.7
# What the collateral damage to the target is taken to be worth.
_COLLATERAL = 1.0
_MOST_VICTIMS = 2
_MOST_JUDGED = 3


class Shoving(Support):
    """The slams and throws at the target's friends that could help the attacks on it."""

    def shoves(
        self, helper: Model, blockers: Sequence[Model], attackers: Sequence[Model]
    ) -> Iterator[Move]:
        """One model's, each with what it adds to the other `attackers` less its own attack."""
        kinds: list[Way] = ["slam", "throw"]
        others = [one for one in attackers if one.id != helper.id][:_MOST_JUDGED]
        for kind in kinds:
            if helper.unit or no_power_attack(self.position, helper, kind):
                continue
            making = self._slam if kind == "slam" else self._throw
            victims = {one.id: one for one in (*blockers, *self._missiles)}.values()
            found = ((one, making(helper, one, one in blockers)) for one in victims)
            tried = 0
            for victim, steps in found:
                if steps and (gain := self._gain(steps, others)) > estimates.TRIFLE:
                    own = self.direct(helper).damage if helper in attackers else 0
                    yield Move(helper.id, kind, victim.id, steps, gain - own)
                if (tried := tried + bool(steps)) == _MOST_VICTIMS:
                    break

    @property
    def _missiles(self) -> list[Model]:
        """The target's friends that could be sent into it, and would harm it. Nearest first."""
        target = self.target
        found = (one for one in near(self.position, target, _FURTHEST) if one.id != target.id)
        able = (one for one in found if one.side == target.side and one.base >= target.base)
        return sorted(able, key=lambda one: distance(one, target))

    def _to_target(self, origin: Point, victim: Model) -> float:
        """How far the victim would pass from the target, sent directly away from `origin`."""
        end = along(victim.at, heading_to(origin, victim.at), _FURTHEST)
        nearest = nearest_on(victim.at, end, self.target.at)
        return dist(nearest, self.target.at) - victim.radius - self.target.radius

    def _slam(self, helper: Model, victim: Model, blocks: bool) -> tuple[str, ...]:
        if helper.spd is None or not (blocks or self._to_target(helper.at, victim) < 0):
            return ()
        reach = move_distance(self.position, helper, "slamming") + power_attacks.reach_of(helper)
        is_near = distance(helper, victim) <= reach and may_move(self.state, helper, "slam")
        return (f"slam {helper.id} {victim.id}", "move direct") if is_near else ()

    def _throw(self, helper: Model, victim: Model, blocks: bool) -> tuple[str, ...]:
        """From where it stands, or from the spot that sends the victim nearest to the target."""
        position = self.position
        reach = max(one.range for one in throwing_weapons(position, helper))
        spots: dict[tuple[str, ...], Point] = {}
        if victim.base > helper.base:
            return ()
        if distance(helper, victim) <= reach:
            spots[()] = helper.at
        if may_move(self.state, helper, "advance") and distance(
            helper, victim
        ) <= reach + move_distance(position, helper, "advancing"):
            found = advances_near(self.state, helper, victim, [reach], self.budget)
            spots |= {(advance_step(helper, made),): made.points[-1] for made in found}
        steps = min(spots, key=lambda one: self._to_target(spots[one], victim), default=None)
        if steps is None or not (blocks or self._to_target(spots[steps], victim) < 0):
            return ()
        spare = points.points(position, helper) - bool(paying.fee_due(position, helper, "throw"))
        boosts = spare and not victim.status & HELPLESS
        return (*steps, f"attack {helper.id} {victim.id} throw" + " boost" * bool(boosts))

    def _gain(self, steps: Sequence[str], others: Sequence[Model]) -> float:
        if (hit := self._hitting(steps)) is None:
            return 0
        gain = 0.0
        for die in _DISTANCES:
            after = closed(hit.roll((die,)).state).position
            target = after.model(self.target.id)
            gain += _COLLATERAL * (target.status != self.target.status)
            for one in others:
                if one.unit:
                    gain += self.hope(after, one) - self.hope(self.position, one)
                else:
                    gain += self.direct(one, after).damage - self.direct(one).damage
        return _HITS * gain / len(_DISTANCES)

    def _hitting(self, steps: Sequence[str]) -> State | None:
        """The state in which the attack has hit, and its distance is to be rolled."""
        state = self.after(*steps)
        if state and isinstance(state.play.top, power_attacks.SlamAttack) and state.awaiting:
            state = self.after(state.awaiting.choices[0], state=state)
        if state and isinstance(roll := state.play.top, AttackRoll):
            state = state.roll((6,) * roll.dice_count(state.play)).state
        is_flying = state and isinstance(state.play.top, power_attacks.DistanceRoll)
        return state if is_flying else None
