"""The `odds` question as a fight: each model charges by its best lane, or stays where it is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from chargeline.core.budget import Budget, Share
from chargeline.warmachine.actions import ACTIONS, Action
from chargeline.warmachine.actions.activate import End
from chargeline.warmachine.actions.attack import Melee
from chargeline.warmachine.actions.cast import Cast
from chargeline.warmachine.actions.charge import DeclareCharge
from chargeline.warmachine.activations import activating
from chargeline.warmachine.attack.declaring import Order
from chargeline.warmachine.kernel.attackers import attackers, ways
from chargeline.warmachine.kernel.fight import Fight, Fork, Later, Line, Run, Start, best_of
from chargeline.warmachine.kernel.moments import Moments, is_interrupting_move
from chargeline.warmachine.landing.positioning import Positioning, closed, triggers_declined
from chargeline.warmachine.landing.sequences import charge_sequences
from chargeline.warmachine.odds.proof import unbeatable
from chargeline.warmachine.play import charge_declaration
from chargeline.warmachine.play.state import Acting
from chargeline.warmachine.position import Model
from chargeline.warmachine.referee import State, offers
from chargeline.warmachine.sight.engagement import engages
from chargeline.warmachine.table.measuring import HELPLESS

# Each is a search for landings, so a long run of engaged models gets only its first few.
_MOST_FREEINGS = 6
# The kinds of step that can bear on the target.
_BEARING = [kind for kind in ACTIONS if issubclass(kind, Melee | Cast | DeclareCharge | End)]


class Reader:
    """Reads fights at `target`: the activation under way, and then those of `by` in turn."""

    def __init__(self, target: str, by: tuple[str, ...], budget: Budget) -> None:
        self._target, self._by, self._budget = target, by, budget
        self.moments = Moments(target, budget, self._following, self._moving)
        self._later: dict[object, Run] = {}
        self._moved: dict[object, Run] = {}
        self._brief: Budget | None = None
        self._stays: State | None = None
        self._freeings = 0
        # The lines that are open only once the target has a status, with that status.
        self.freed: dict[Line, str] = {}
        # Whether no lane or placement can beat those that were found first. None if nobody moves.
        self.proven: bool | None = None

    def read(self, state: State) -> tuple[Fight, dict[str, Fight] | None]:
        """The fight from here, and from each choice if the fight is made of those."""
        if is_interrupting_move(state):
            self.proven = False
        if not (state.play.is_between_attacks and self._may_move(state)):
            self._stays = state
        else:
            choices = self._first_steps(state)
            return Fork("attacker", tuple(choices.values())), choices
        fight = self.moments.read(state)
        if isinstance(fight, Fork) and fight.by != "chance":
            return fight, dict(zip(fight.steps, fight.branches, strict=False))
        return fight, None

    def choices(self, state: State, fight: Fight) -> dict[str, Fight]:
        """The fight from each step that bears on the target, if it is not made of them."""
        awaiting = state.awaiting
        if awaiting is None or awaiting.kind == "roll":
            return {}
        line = fight.run if isinstance(fight, Start) and fight.now else None
        assert line is None or isinstance(line, Line)
        steps: Sequence[str | Action] = ()
        if isinstance(state.play.top, Acting):
            steps = [one for one in offers.answers(state.play, _BEARING) if self._bears(one)]
        return {str(step): self._after(state, step, line) for step in steps or awaiting.choices}

    def _after(self, state: State, step: str | Action, line: Line | None) -> Fight:
        """The fight from a step. The kernel declares an attack itself, which shares its work."""
        if line and isinstance(step, Melee):
            able = attackers(line, self._target)
            if all(name in able for name in (step.model, *step.helpers)):
                order = Order(
                    step.model, step.target, step.weapon, step.BOUGHT, step.boost, step.helpers
                )
                return Start(state.position, line, state.play, order)
        return self.moments.after(state, step, line)

    def _bears(self, action: Action) -> bool:
        if isinstance(action, Cast):
            return action.words == (self._target,)
        aimed = isinstance(action, Melee | DeclareCharge) and action.target == self._target
        return aimed or isinstance(action, End)

    def _may_move(self, state: State) -> bool:
        """Whether the activation under way has a charge to make or finish, or could aim."""
        position, activation = state.position, state.activation
        # A charge that interrupts is no whole activation, so the referee plays it out.
        if activation is None or activation.interrupts or position.model(self._target).destroyed:
            return False
        if activation.phase != "fresh":
            return activation.phase in ("move", "place")
        return any(
            not charge_declaration.charger_refusal(position, model)
            or (model.guns and activating.may_move(state.play, model, "aim"))
            for model in map(position.model, activation.members)
        )

    def _moving(self, state: State) -> Run:
        if state is self._stays or not self._may_move(state):
            return None
        key = self._key(state), state.activation
        if key not in self._moved:
            self._moved[key] = self._tree(state, self._runs(state, self._by), len(self._by) + 1)
        return self._moved[key]

    def _following(self, state: State) -> Run:
        """The later activations. Damage to the target leaves their landings as they were."""
        if not self._by:
            return None
        if (key := self._key(state)) not in self._later:
            over = closed(state)
            usual = self._tree(over, self._runs(over, self._by), len(self._by))
            self._later[key] = self._or_freed(usual, over, len(self._by))
        return self._later[key]

    def _key(self, state: State) -> object:
        """All that landings depend on."""
        return tuple(
            (model.at, model.destroyed, model.status & HELPLESS, model.effects)
            if model.id not in self._by
            else model
            for model in state.position.models
        )

    def _runs(self, state: State, by: Sequence[str]) -> list[tuple[Positioning, ...]]:
        found = charge_sequences(state, by, self._target, self._brief or self._budget)
        if self.proven is None:
            target = state.position.model(self._target)
            ideal = (unbeatable(state.position, run.positionings, target) for run in found)
            self.proven = found[0].proven or any(ideal)
        return [run.positionings for run in found]

    def _tree(self, before: State, found: Sequence[tuple[Positioning, ...]], count: int) -> Run:
        """The runs as a tree of choices.

        Where two runs begin alike, the choice between them waits for those dice.

        `count` activations remain, the last of them those of `by`.
        """
        alike: dict[tuple[str, ...], list[tuple[Positioning, ...]]] = {}
        for positionings in found:
            if positionings:
                alike.setdefault(positionings[0].play, []).append(positionings)
        lines = []
        for group in alike.values():
            positioning, then = group[0][0], None
            if count > 1:
                over = closed(positioning.state)
                rest = self._tree(over, [positionings[1:] for positionings in group], count - 1)
                then = self._or_freed(rest, over, count - 1)
            lines.append(Line(positioning.state.play, then, positioning.play, positioning.arrived))
        charges = [line for line in lines if line.arrived]
        if charges and before.activation is None and (casting := self._casting(before, charges)):
            lines.append(casting)
        return best_of(*lines)

    def _casting(self, before: State, charges: list[Line]) -> Line | None:
        """W10.4: a model may cast its spells from where it stands, and then charge."""
        position, target = before.position, before.position.model(self._target)
        members = charges[0].play.activation.members if charges[0].play.activation else ()
        for model in map(position.model, members):
            found = ways(position, model, target) if model.spells or model.fury else ()
            if any(means.is_spell for means, _ in found):
                step = f"activate {model.id}"
                return Line(
                    triggers_declined(before.after(step)).play,
                    best_of(*charges),
                    (step,),
                    only_spells=True,
                )
        return None

    def _or_freed(self, usual: Run, over: State, count: int) -> Run:
        """The last `count` activations. The target may engage the next until it is put down."""
        position, target, by = over.position, over.position.model(self._target), self._by[-count:]
        members = activating.members(position, position.model(by[0]))
        if not any(engages(position, target, member) for member in members):
            return usual
        everyone = (
            one.id for name in by for one in activating.members(position, position.model(name))
        )
        return Later(usual, partial(self._freed, usual, over, by, {}), tuple(everyone))

    def _freed(
        self, usual: Run, over: State, by: tuple[str, ...], known: dict[str, Run], target: Model
    ) -> Run:
        if (status := min(target.status & HELPLESS, default=None)) is None:
            return usual
        if status not in known and self._freeings < _MOST_FREEINGS:
            self._freeings += 1
            standing = over.position.model(target.id)
            fallen = replace(standing, status=standing.status | {status})
            down = over.with_position(over.position.with_models(fallen))
            run = self._tree(down, self._runs(down, by), len(by))
            lines = run.branches if isinstance(run, Fork) else (run,)
            self.freed.update((line, status) for line in lines if isinstance(line, Line))
            known[status] = best_of(usual, *lines)  # type: ignore[arg-type]
        elif status not in known:
            self.proven = False
        return known.get(status, usual)

    def _first_steps(self, state: State) -> dict[str, Fight]:
        """The choices while a charge is still to declare, to move or to place."""
        position, run = state.position, self._moving(state)
        lines = [
            one
            for one in (run.branches if isinstance(run, Fork) else [run])
            if isinstance(one, Line)
        ]
        choices: dict[str, Fight] = {}
        for first in dict.fromkeys(line.steps[0] for line in lines if line.steps):
            alike = (line for line in lines if line.steps[:1] == (first,))
            choices[first] = Start(position, best_of(*alike))
        for line in lines:
            if not line.steps:
                self._later[self._key(state)] = line.then
        actions = list(offers.answers(state.play))
        staying = None
        if state.window == "fresh":
            actions = [action for action in actions if self._bears(action)] or actions
            staying = Line(state.play, self._following(state))
        casting = Line(state.play, run, only_spells=True)
        # Any trooper may lead, so each charge that was not chosen gets only a part of the effort.
        leaders = max(1, sum(isinstance(action, DeclareCharge) for action in actions))
        brief = Share(self._budget, 0.25, self._budget.effort / leaders)
        for action in actions:
            if (step := str(action)) not in choices:
                self._brief = None if isinstance(action, Melee | Cast | End) else brief
                fight = self.moments.after(
                    state, step, casting if isinstance(action, Cast) else staying
                )
                choices[step] = Fork("attacker", (fight,), steps=(step,)) if self._brief else fight
        self._brief = None
        return choices
