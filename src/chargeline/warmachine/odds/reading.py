"""Any point of a record as a fight, and each choice that is open there as another."""

from __future__ import annotations

from dataclasses import replace

from chargeline.core.budget import Budget, Share
from chargeline.warmachine.odds.fight import Fight, Fork, Line, Start, Swinging
from chargeline.warmachine.odds.proof import unbeatable
from chargeline.warmachine.odds.strikers import Leg, lines_of, strikers
from chargeline.warmachine.play import activating, attacking
from chargeline.warmachine.play.combat import blow_under_way
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.sight.engagement import engages
from chargeline.warmachine.table.measuring import enemies

# The windows in which a model may still charge, move or be placed.
MOVING = ("fresh", "move", "place")
# Each is a search for landings, so a long run of engaged models gets only its first few.
_MOST_FREEINGS = 6


class Reader:
    """Reads fights at `target`: the activation under way, and then those of `by` in turn."""

    def __init__(self, target: str, by: tuple[str, ...], budget: Budget) -> None:
        self._target = target
        self._by = by
        self._budget = budget
        self._later: dict[object, tuple[Line, ...]] = {}
        self._freeings = 0
        # Whether no lane or placement can beat those that were found first.
        self.proven: bool | None = None

    def read(self, state: State) -> tuple[Fight, dict[str, Fight]]:
        """The fight from here, and from each step that the side to decide could take."""
        if state.window in MOVING:
            choices = self._first_steps(state)
            return Fork("attacker", tuple(choices.values())), choices
        fight = self._fight(state)
        if isinstance(fight, Fork) and fight.by != "die":
            return fight, dict(zip(_offered(state), fight.branches, strict=True))
        steps = self._attack_steps(state) if state.window == "fight" else []
        return fight, {step: self._fight(state.after(step)) for step in steps}

    def _fight(self, state: State, hurt: str | None = None) -> Fight:
        """From a state in which nobody is still to move. `hurt` has just taken damage."""
        if state.wound:
            hurt = state.wound.target
        if state.window in ("boost", "defend"):
            after = tuple(self._fight(state.after(step), hurt) for step in _offered(state))
            return Fork("attacker" if state.attack else "defender", after)
        if state.wound:
            faces = (state.roll((die,)).state for die in range(1, 7))
            return Fork("die", tuple(self._fight(face, hurt) for face in faces))
        target = state.position.model(self._target)
        if target.destroyed:
            return Start(target, Line())
        if state.window in MOVING:
            return self._from_runs(state)
        swinging = None
        if (attack := state.attack) and attack.target == target.id:
            blow = blow_under_way(state.position, attack)
            if attack.stage == "attack":
                swinging = Swinging(blow, "attack", attack.boost_hit)
            else:
                swinging = Swinging(blow, "damage", attack.boost_damage)
        then = self._following(state, hurt)
        if state.attack:
            return Start(target, Line(strikers(state, target.id), (), then), swinging)
        own = lines_of([[((), state)]], target.id)
        return Start(target, Line(then=tuple(replace(line, then=then) for line in own)))

    def _following(self, state: State, hurt: str | None) -> tuple[Line, ...]:
        """The later activations. Damage to the target leaves their landings as they were."""
        key = self._key(state, hurt)
        if key not in self._later:
            state = state.without_attack()
            skip = 1 if state.activation else 0
            found = [legs[skip:] for legs in self._runs(state)] if self._by else []
            later = lines_of(found, self._target, self._freed)
            self._later[key] = later + (self._freed(state, len(self._by)) if skip else ())
        return self._later[key]

    def _key(self, state: State, hurt: str | None = None) -> object:
        other = state.position.model(hurt) if hurt and hurt != self._target else None
        return other, state.position.model(self._target).status

    def _freed(self, state: State, later: int) -> tuple[Line, ...]:
        """The last `later` activations, if the target engages the next until it is put down."""
        position, target = state.position, state.position.model(self._target)
        if not later or self._freeings >= _MOST_FREEINGS:
            return ()
        by = self._by[-later:]
        members = activating.members(position, position.model(by[0]))
        if not any(engages(position, target, member) for member in members):
            return ()
        from chargeline.warmachine.tactics.legs import closed

        found: list[Line] = []
        for status in _inflicted(position, target):
            self._freeings += 1
            over = closed(state)
            down = over.position.with_models(replace(target, status=target.status | {status}))
            runs = self._runs(over.with_position(down), by)
            found += (replace(line, needs=status) for line in lines_of(runs, self._target))
        return tuple(found)

    def _from_runs(
        self, state: State, before: tuple[str, ...] = (), budget: Budget | None = None
    ) -> Start:
        then = lines_of(self._runs(state, budget=budget), self._target, self._freed)
        return Start(state.position.model(self._target), Line((), before, then))

    def _runs(
        self, state: State, by: tuple[str, ...] = (), budget: Budget | None = None
    ) -> list[list[Leg]]:
        # Only a question with a move still to make needs the planner's geometry.
        from chargeline.warmachine.tactics.runs import runs

        found = runs(state, by or self._by, self._target, budget or self._budget)
        legs = [[(leg.play, leg.state) for leg in run.legs] for run in found]
        if self.proven is None:
            target = state.position.model(self._target)
            self.proven = found[0].proven or any(
                unbeatable(state.position, one, target) for one in legs
            )
        return legs

    def _first_steps(self, state: State) -> dict[str, Fight]:
        """The choices while a charge is still to declare, to move or to place."""
        target = state.position.model(self._target)
        if target.destroyed:
            return dict.fromkeys(_offered(state), Start(target, Line()))
        lines = self._from_runs(state).line.then
        choices: dict[str, Fight] = {}
        for first in dict.fromkeys(line.steps[0] for line in lines if line.steps):
            alike = tuple(line for line in lines if line.steps[:1] == (first,))
            choices[first] = Start(target, Line(then=alike))
        standing = [line.then for line in lines if not line.steps]
        if standing:
            self._later[self._key(state)] = standing[0]
        offered = self._attack_steps(state) if state.window == "fresh" else _offered(state)
        # Any trooper may lead, so each charge that was not chosen gets only a part of the effort.
        leaders = max(1, sum(step.startswith("charge") for step in offered))
        brief = Share(self._budget, 0.25, self._budget.effort / leaders)
        for step in offered:
            if step in choices:
                continue
            after = state.after(step)
            if step.split()[0] in ("attack", "end"):
                choices[step] = self._fight(after)
            else:
                choices[step] = self._from_runs(after, (step,), brief)
        return choices

    def _attack_steps(self, state: State) -> list[str]:
        """The referee's choices that go at the target and keep troopers in the file's order."""
        offered, activation = _offered(state), state.activation
        assert activation is not None
        able = [striker.model.id for striker in strikers(state, self._target)]
        turn = able[: 2 if able and activation.has_attacked(able[0]) else 1]
        wanted = {"end", *(f"charge {name} {self._target}" for name in activation.members)}
        wanted |= {
            str(order)
            for order in attacking.orders(state.position, activation)
            if order.by.id in turn and order.target.id == self._target
        }
        return [step for step in offered if step in wanted] or list(offered)


def _inflicted(position: Position, target: Model) -> list[str]:
    """The statuses that end a model's engaging, of those that an attack could give the target."""
    effects = {
        effect
        for enemy in enemies(position, target)
        for arms in (enemy.weapons, enemy.specials)
        for arm in arms
        for effect in arm.on_hit + arm.on_crit
    }
    possible = {
        "knocked-down": "knockdown" in effects or "tough" in target.rules,
        "stationary": "stationary" in effects,
    }
    return [status for status in possible if possible[status]]


def _offered(state: State) -> tuple[str, ...]:
    return tuple(state.awaiting.choices) if state.awaiting else ()
