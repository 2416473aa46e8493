"""Which moves a run tries next.

The choice depends on the position alone: not on the dice that led there, the target's wounds or
what is left of the budget. So a plan that is asked for again goes on as it was valued.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import replace
from math import exp, log2
from typing import NamedTuple

from chargeline.core.budget import Budget
from chargeline.warmachine.abilities.in_force import reaching_others
from chargeline.warmachine.activations import activating
from chargeline.warmachine.landing.positioning import closed
from chargeline.warmachine.landing.sequences import landing_allowance
from chargeline.warmachine.landing.stopping import Corridor
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.plan import estimates
from chargeline.warmachine.search.plan.buffing import Buffing, usable
from chargeline.warmachine.search.plan.keys import Keys, activation_key
from chargeline.warmachine.search.plan.moves import Move, Moves
from chargeline.warmachine.search.plan.shoving import Shoving
from chargeline.warmachine.search.plan.side_damage import is_dependable, is_in_doubt
from chargeline.warmachine.search.plan.support import Blocker, Support
from chargeline.warmachine.search.plan.wearing_down import may_be_cleared
from chargeline.warmachine.table.geometry import along, heading_to
from chargeline.warmachine.table.measuring import HELPLESS, distance, enemies, within

# Every order is tried of activations up to this size. A unit counts for more than one.
_SMALL = 3.5
_PER_TROOPER = 0.3
# How many moves of each activation are tried, when so many activations remain.
_MOVES_TRIED = {1: 6, 2: 3}
_MOST_HELP = 3
_MOST_CLEARERS = 2
# In a budget's states, for the landings of one activation in a short run and in a long one.
_FOR_LANDINGS = 12_000
_FOR_LANDINGS_IN_A_LONG_RUN = 3_000
# How much further a buff is taken to let a model go, at most.
_BUFFED_REACH = 4
_WORTH_HELPING = 0.3


class Choice(NamedTuple):
    """The moves to try, the likeliest first. If the run is not `small`, only that one is."""

    moves: list[Move]
    small: bool
    activations: int


class Choices:
    """The moves for runs at `target` by the activations that are `allowed`, by unit or model id."""

    def __init__(
        self, start: Position, target: str, allowed: Collection[str], all_out: bool, budget: Budget
    ) -> None:
        self.target, self.allowed, self.all_out = target, allowed, all_out
        self.budget, self._effort = budget, budget.effort
        self.keys = Keys(start, target)
        self._choices: dict[Hashable, Choice] = {}
        self._blockers: dict[Hashable, list[Blocker]] = {}
        self._hopes: dict[Hashable, tuple[Model, float]] = {}
        self._ranked: dict[Hashable, list[str]] = {}
        self._moves: dict[Hashable, list[Move]] = {}
        self._stuck: set[str] = set()
        # The last search for landings of each activation on its own, for a proof.
        self.searches: dict[str, Moves] = {}

    def at(self, state: State) -> Choice:
        """Between activations, or in one that has yet to move or be placed."""
        state = self._neutral(state)
        key = self._key(state), self.keys.wounds(state.position)
        if key not in self._choices:
            self._choices[key] = self._choose(state)
        return self._choices[key]

    def strongest(self, state: State, alone: bool, hasty: bool) -> list[Move]:
        """The likeliest attack on the target that needs no help.

        Unless it is to be made `alone`, it keeps out of the way of the later attackers. A
        `hasty` choice passes over those that have found no way in some other position.
        """
        state = self._neutral(state)
        target, attackers = state.position.model(self.target), self._attackers(state)
        attackers = [one for one in attackers if not (hasty and one.id in self._stuck)]
        acting = self._own(state) if state.activation else list(attackers)
        if alone:
            acting.sort(key=lambda one: -self._hope(state, one, target))
        allowance = _FOR_LANDINGS_IN_A_LONG_RUN * self._effort
        for model in acting:
            later = [] if alone else [one for one in attackers if one.id != model.id]
            if found := self._attacks(state, model.id, self.target, later, allowance):
                return found[:1]
            self._stuck.add(model.id)
        return []

    def remaining(self, state: State) -> int:
        """How many activations might yet reach the target, with any that is under way."""
        return len(self._attackers(self._neutral(state)))

    def members_left(self, state: State) -> list[str]:
        """Every model that might yet attack the target."""
        target, position = state.position.model(self.target), state.position
        further = _BUFFED_REACH if self.all_out else 0
        near = (one for one in self._ready(state) if self._hope(state, one, target, further))
        return [member.id for one in near for member in activating.members(position, one)]

    def buffs_after_moving(self, state: State) -> list[Move]:
        """What a model that has moved, and not yet attacked, could still give."""
        if not self.all_out:
            return []
        state = self._neutral(state)
        if (key := (self._key(state), "buffs")) not in self._moves:
            found = self._buffs(state, self._own(state), self._attackers(state), [], 1)
            self._moves[key] = [move for move in found if move.damage > _WORTH_HELPING]
        return self._moves[key]

    def victims(self, state: State) -> list[Model]:
        """The enemies whose destruction would open a way to the target."""
        side = state.position.model(self.target).side
        found = self._in_the_way(self._neutral(state)) if self.all_out else []
        models = (state.position.model(name) for name in dict.fromkeys(b.model.id for b in found))
        known = (one for one in models if may_be_cleared(state.position, one))
        return [one for one in known if one.side == side and not is_in_doubt(one)]

    def attacks(self, state: State, name: str) -> list[Move]:
        """One activation's moves at the target, as if it were the only one."""
        return self._attacks(
            self._neutral(state), name, self.target, (), self._allowance(state, name, 1, True)
        )

    def _choose(self, state: State) -> Choice:
        attackers = self._attackers(state)
        acting = self._own(state) if state.activation else attackers
        others = [one for one in attackers if one not in acting] if state.activation else attackers
        helping = (
            self._help(state, attackers) if self.all_out and state.window in (None, "fresh") else []
        )
        position = state.position
        units = {
            one.unit or one.id: one
            for one in (*attackers, *(position.model(m.by) for m in helping))
        }
        size = sum(
            1 + _PER_TROOPER * (len(activating.members(position, one)) - 1)
            for one in units.values()
        )
        count = len(units)
        small = count == 1 or size <= _SMALL + log2(max(1, self._effort))
        moves = [move for move in helping if small or move.damage > _WORTH_HELPING]
        moves = moves[: _MOST_HELP if small else 1]
        for model in acting:
            if moves and not small:
                break
            later = [one for one in others if one is not model]
            allowance = self._allowance(state, model.id, count, small)
            found = self._attacks(state, model.id, self.target, later, allowance)
            tried = found[: _MOVES_TRIED.get(count, 1) if small else 1]
            slams = [one for one in found if one.way == "slam" and count <= 2]
            moves += dict.fromkeys((*tried, *slams))
        # Help that costs more than it seems to give comes after the attacks.
        moves.sort(key=lambda move: move in helping and move.damage <= _WORTH_HELPING)
        return Choice(moves, small, count)

    def _allowance(self, state: State, name: str, count: int, small: bool) -> float:
        alone = landing_allowance(state.position, name, self._effort)
        most = _FOR_LANDINGS if small else _FOR_LANDINGS_IN_A_LONG_RUN
        return alone if count == 1 else min(alone, most * self._effort)

    def _ready(self, state: State) -> list[Model]:
        """One model of each activation that is allowed, and not over."""
        target = state.position.model(self.target)
        found: dict[str, Model] = {}
        for model in enemies(state.position, target):
            if "activated" not in model.status and (name := model.unit or model.id) in self.allowed:
                found.setdefault(name, model)
        return list(found.values())

    def _own(self, state: State) -> list[Model]:
        members = state.play.acting.members
        return [one for one in self._ready(state) if one.id in members]

    def _hope(self, state: State, model: Model, target: Model, further: float = 0) -> float:
        position, found = state.position, 0.0
        sources = tuple((one.id, one.at, held.clause) for one, held in reaching_others(position))
        around = target.id, target.at, target.status, target.effects, target.boxes, further, sources
        for one in activating.members(position, model):
            key = one.id, *around
            # What a warbeast can pay, or a spell can reach, depends on where its friends stand.
            if one.spells or one.max_fury or self._hopes.get(key, (None,))[0] is not one:
                self.budget.spend(6)
                self._hopes[key] = (
                    one,
                    estimates.in_the_open(position, one, target, self.all_out, further),
                )
            found += self._hopes[key][1]
        return found

    def _attackers(self, state: State) -> list[Model]:
        """The models that might reach the target: first any that soften it, then the strongest."""
        if (key := self._key(state)) not in self._ranked:
            self._ranked[key] = [one.id for one in self._rank(state)]
        return list(map(state.position.model, self._ranked[key]))

    def _rank(self, state: State) -> list[Model]:
        position, target = state.position, state.position.model(self.target)
        hopes = {
            one.id: (one, hope)
            for one in self._ready(state)
            if (hope := self._hope(state, one, target))
        }

        def rank(name: str) -> tuple[bool, float]:
            members = activating.members(position, hopes[name][0])
            kinds = {(one.rules, one.weapons, one.aura): one for one in members}.values()
            return not any(estimates.softens(position, one) for one in kinds), -hopes[name][1]

        return [hopes[name][0] for name in sorted(hopes, key=rank)]

    def _attacks(
        self,
        state: State,
        name: str,
        victim: str,
        later: Sequence[Model],
        allowance: float,
        also: Sequence[Corridor] = (),
    ) -> list[Move]:
        """One activation's moves at a victim, clear of the `later` attackers and of `also`."""
        key = self._key(state), name, victim, allowance, tuple(one.id for one in later), tuple(also)
        if key not in self._moves:
            wanted = {one.id: self._corridor(state, one) for one in later}
            keep_clear = [*also, *(corridor for corridor, _ in wanted.values() if corridor)]
            healthy = state.with_position(
                state.position.with_models(estimates.at_full_health(state.position.model(victim)))
            )
            search = Moves(healthy, name, victim, self.all_out, keep_clear, allowance, self.budget)
            found = search.best()
            if not later and victim == self.target:
                self.searches[name] = search
            plain = [one for one in later if wanted[one.id][1]]
            if found and plain and (blocked := self._blocks(state, found[0], plain)):
                others = (
                    move
                    for move in search.elsewhere()
                    if self._blocks(state, move, plain) < blocked
                )
                if better := next(others, None):
                    found.insert(better.damage < 0.7 * found[0].damage, better)
            position = state.position
            self._moves[key] = [one for one in found if is_dependable(one, position, self.target)]
        return self._moves[key]

    def _corridor(self, state: State, model: Model) -> tuple[Corridor | None, bool]:
        """The ground that an attacker wants, and whether it has a plain way over it now."""
        position, target = state.position, state.position.model(self.target)
        nearest = min(activating.members(position, model), key=lambda one: distance(one, target))
        self.budget.spend(60)
        direct = estimates.directly(position, nearest, target, self.all_out, True)
        if direct.corridor or (direct.damage and within(nearest, target, 2)):
            return direct.corridor, direct.corridor is not None
        end = along(target.at, heading_to(target.at, nearest.at), target.radius + nearest.radius)
        return Corridor(nearest.at, end, nearest.radius if nearest.weapons else 0), bool(
            direct.damage
        )

    def _blocks(self, state: State, move: Move, later: Sequence[Model]) -> int:
        """How many of those that have a plain way would lose it."""
        after = state
        for step in move.steps:
            after = after.after(step)
        after = closed(after)
        return sum(not self._corridor(after, one)[1] for one in later)

    def _in_the_way(self, state: State) -> list[Blocker]:
        if (key := self._key(state)) not in self._blockers:
            support = Support(state, self.target, self.budget)
            found = []
            for model in (one for one in self._attackers(state) if not one.unit):
                blockers = support.blockers(model)
                if blockers and state.activation is None:
                    # It may have a way round.
                    moves = self._attacks(
                        state, model.id, self.target, (), _FOR_LANDINGS_IN_A_LONG_RUN
                    )
                    around = (
                        max((one.damage for one in moves), default=0) - support.direct(model).damage
                    )
                    blockers = [one._replace(gain=one.gain - max(0, around)) for one in blockers]
                found += [one for one in blockers if one.gain > 0]
            self._blockers[key] = sorted(found, key=lambda one: -one.gain)
        return self._blockers[key]

    def _help(self, state: State, attackers: Sequence[Model]) -> list[Move]:
        """Moves that help others, by what they add less what they cost."""
        helpers = self._own(state) if state.activation else self._ready(state)
        leaders = {one.unit or one.id: one for one in helpers}
        support = Shoving(state, self.target, self.budget)
        blockers: dict[str, Blocker] = {}
        for blocker in self._in_the_way(state):
            if len(blockers) < _MOST_HELP:
                blockers.setdefault(blocker.model.id, blocker)
        found: list[Move] = []
        for blocker in blockers.values():
            if blocker.model.side == support.target.side:
                found += self._clearing(state, support, blocker, helpers, attackers)
            elif (leader := leaders.get(blocker.model.unit or blocker.model.id)) and not (
                leader in attackers and self.attacks(state, leader.id)
            ):
                found += support.stepping_aside(blocker)
        friends = [one.model for one in blockers.values() if one.model.side == support.target.side]
        for helper in (one for one in helpers if one.rules or one.weapons):
            found += support.shoves(helper, friends, attackers)
        for caster in (one for one in attackers if one.spells and not one.unit):
            for node in (one for one in helpers if one.rules or one.effects):
                found += support.bringing_up(node, caster)
        lanes = [Corridor(one.at, support.target.at, one.radius) for one in attackers]
        found += self._buffs(state, helpers, attackers, lanes, _MOST_HELP)
        found = [move for move in found if is_dependable(move, state.position, self.target)]
        return sorted(found, key=lambda move: -move.damage)

    def _clearing(
        self,
        state: State,
        support: Support,
        blocker: Blocker,
        helpers: Sequence[Model],
        attackers: Sequence[Model],
    ) -> Iterator[Move]:
        """The attacks on a blocker that seem to gain most, of those that leave the way open."""
        victim = blocker.model
        if not may_be_cleared(state.position, victim):
            return
        worth = {}
        for model in helpers:
            own = model.id == blocker.attacker
            if hope := self._hope(state, model, victim):
                loss = support.direct(model).damage if model in attackers and not own else 0
                chance = 1 - exp(-hope / (victim.boxes or 1))
                if not own or model.spells or model.guns:
                    worth[model.id] = chance * blocker.gain / (1 + own) - loss
        for name in sorted(worth, key=worth.__getitem__, reverse=True)[:_MOST_CLEARERS]:
            allowance = _FOR_LANDINGS_IN_A_LONG_RUN
            for move in self._attacks(state, name, victim.id, (), allowance, [blocker.corridor]):
                if name == blocker.attacker:
                    opens = move.way in ("stay", "aim")
                else:
                    opens = support.is_cleared(state.after(*move.steps), blocker, destroyed=True)
                if opens and move.way != "slam":
                    yield replace(move, damage=worth[name])
                    break

    def _buffs(
        self,
        state: State,
        helpers: Sequence[Model],
        attackers: Sequence[Model],
        lanes: Sequence[Corridor],
        most: int,
    ) -> list[Move]:
        position, target = state.position, state.position.model(self.target)
        users = [
            (member, one in attackers)
            for one in helpers
            for member in activating.members(position, one)
            if usable(position, member) and not is_in_doubt(member)
        ]
        if not users:
            return []
        hopeful = [
            one
            for one in self._ready(state)
            if one in attackers or self._hope(state, one, target, _BUFFED_REACH)
        ]
        buffing = Buffing(state, self.target, hopeful, self.budget)
        every = [buff for user, attacks in users for buff in buffing.buffs(user, attacks)]
        found: list[Move] = []
        for buff in sorted(every, key=lambda one: one.loss - one.gain)[: 3 * most]:
            if len(found) < most:
                found += buffing.giving(buff, lanes)
        return found

    def _key(self, state: State) -> Hashable:
        return self.keys.table(state.position), activation_key(state.activation)

    def _neutral(self, state: State) -> State:
        """The state with the target unhurt, and on its feet unless it would engage an attacker."""
        position, target = state.position, state.position.model(self.target)
        healthy = estimates.at_full_health(target)
        reach = max((weapon.range for weapon in target.weapons), default=-1)
        if target.status & HELPLESS and not any(
            within(target, one, reach) and "activated" not in one.status
            for one in enemies(position, target)
        ):
            healthy = replace(healthy, status=healthy.status - HELPLESS)
        return state.with_position(position.with_models(healthy))
