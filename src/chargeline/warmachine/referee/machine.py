"""Warmachine's state machine. Each step is ruled on in a copy of the working state."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import cast
from weakref import WeakValueDictionary

from chargeline.core.agenda import MOST_CHOICES, Roll, Wait, Window
from chargeline.core.data import LazyTuple
from chargeline.core.errors import BadScenario
from chargeline.core.machine import Awaiting, Offer, Turn
from chargeline.core.record import Moment, out_of_turn, play
from chargeline.core.steps import Step
from chargeline.warmachine import actions
from chargeline.warmachine.abilities.queries import without_battlegroup
from chargeline.warmachine.actions import Action
from chargeline.warmachine.actions.place import Place
from chargeline.warmachine.activations import activating
from chargeline.warmachine.activations.charge_move import Resume
from chargeline.warmachine.play.activation import Activation, Charge
from chargeline.warmachine.play.state import AbilityWindow, Acting, Play
from chargeline.warmachine.position import Position
from chargeline.warmachine.referee import offers
from chargeline.warmachine.referee.report import Report, report


@dataclass(frozen=True, eq=False)
class State:
    """One moment of a game. Nobody changes its `play`. `place_auto` finds that step's spots."""

    play: Play
    place_auto: Callable[[State], tuple[str, ...]]
    # In a search: the state that it came `after`, which this keeps in that one's `_successors`.
    _before: State | None = field(default=None, repr=False)

    @property
    def position(self) -> Position:
        return self.play.position

    @property
    def activation(self) -> Activation | None:
        return self.play.activation

    @cached_property
    def awaiting(self) -> Awaiting | None:
        state, task = self.play, self.play.top
        if not isinstance(task, Wait) or isinstance(task, Roll):
            return state.awaited()
        optional = isinstance(task, Window)

        def choices() -> Iterator[str]:
            yield from map(str, islice(offers.answers(state), MOST_CHOICES))
            yield from ["pass"] * optional

        side, about, target = task.side(state), task.about(state), task.target(state)
        return Awaiting(
            side, "decision", task.purpose, 0, optional, LazyTuple(choices), about, target=target
        )

    @property
    def window(self) -> str | None:
        """The purpose of what is awaited or, between an activation's actions, its phase."""
        task = self.play.top
        if isinstance(task, Acting):
            return self.play.acting.phase
        return task.purpose if isinstance(task, Wait) else None

    @property
    def charges(self) -> tuple[Charge, ...]:
        open_ones = (charge for one in self._activations for charge in one.charges)
        return (*(self.play.past or ()), *open_ones)

    @property
    def settled(self) -> Position:
        """The position for the next charge: an activation that has done something is over.

        Between activations, any ability that is offered is declined, as the next step would do.
        """
        if self.activation is None and isinstance(self.play.top, AbilityWindow):
            return self.decline().state.settled
        own = self._own_activation
        return (
            activating.over(self.position, own) if own and own.phase != "fresh" else self.position
        )

    def after(self, *steps: str | Action) -> State:
        """The state after `steps`, as the record would play them, for a search that keeps none."""
        state = self
        for step in steps:
            if (following := state._successors.get(step)) is None:
                following = state._successors[step] = state._following(step)
            state = following
        return state

    def with_position(self, position: Position) -> State:
        """The same moment on another table, for a search that asks what if."""
        if position is self.position:
            return self
        changed = self.play.copy()
        changed.position = position
        return self._turn(changed).state

    def closed(self) -> State:
        """The state with the activation over, whatever it had yet to do."""
        changed = self.play.copy()
        changed.agenda, changed.activation = (), self._own_activation
        if changed.activation:
            activating.close(changed)
        return self._turn(changed).state

    def take(self, step: Step) -> Turn[State]:
        action = actions.read(step, self.position)
        if not action.is_open(self.play):
            # Only `OutOfTurn` lets the record roll or decline its way on.
            raise action.not_now(self.play) or out_of_turn(self.awaiting, step)
        return self._take(action)

    def roll(self, dice: tuple[int, ...]) -> Turn[State]:
        changed = self.play.copy()
        changed.roll(dice)
        return self._turn(changed)

    def decline(self) -> Turn[State]:
        changed = self.play.copy()
        changed.decline()
        return self._turn(changed)

    def spell_dice(self, dice: tuple[int, ...]) -> str:
        return " ".join(map(str, dice))

    def answers_to(self, name: str) -> bool:
        return isinstance(self.play.top, Window) and self.play.top.answers_to(name)

    def by_default(self) -> bool:
        return False

    def next_steps(self) -> tuple[str, ...]:
        return self._next_steps

    def offers(self, by: str) -> tuple[Offer, ...]:
        """All that a model or unit could start now, with steps that need a path or a heading."""
        models = self.position.models_named(by)
        found = [offer for model in models for offer in offers.all_of(self.play, model)]
        kept = self._playable([offer.step for offer in found if not offer.needs])
        return tuple(offer for offer in found if offer.needs or offer.step in kept)

    def describe(self, step: Step) -> Offer:
        return actions.read(step, self.position).describe(self.play)

    def split(self, step: Step) -> tuple[Step, ...]:
        return (step,)

    def report(self) -> Report:
        return report(self.position, self.charges, self.activation, self.play.top, self.play.turn)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return (
            self.position,
            self.activation,
            self.play.agenda,
            self.play.past,
            self.play.turn,
            self.play.shoved,
        )

    @property
    def _activations(self) -> list[Activation]:
        """The activations that wait for an interrupting charge, and last the one under way."""
        waiting = [task.activation for task in self.play.agenda if isinstance(task, Resume)]
        return list(filter(None, (*waiting[::-1], self.activation)))

    @property
    def _own_activation(self) -> Activation | None:
        return next((one for one in self._activations if not one.interrupts), None)

    @cached_property
    def _next_steps(self) -> tuple[str, ...]:
        if not self.awaiting:
            return self._playable(list(map(str, offers.openings(self.play))))
        # If every answer needs the statistic, its error is what the player must see.
        return self._playable(self.awaiting.choices) or tuple(self.awaiting.choices)

    def _playable(self, steps: Sequence[str]) -> tuple[str, ...]:
        """Any step may trigger an ability that asks for a missing `battlegroup`, so each is tried.

        The searches take `awaiting.choices` whole, and so name the statistic.
        """
        if not (steps and without_battlegroup(self.position)):
            return tuple(steps)
        kept = []
        for step in steps:
            with suppress(BadScenario):
                self.after(step)
                kept.append(step)
        return tuple(kept)

    @cached_property
    def _successors(self) -> WeakValueDictionary[str | Action, State]:
        """A search plays its best steps again, and finds here the states that it still holds."""
        return WeakValueDictionary()

    def _following(self, step: str | Action) -> State:
        action = self._action(step)
        if action and action.is_open(self.play):
            state = self._take(action).state
        else:
            state = cast(State, play(Moment(self), str(step)).state)
        return State(state.play, self.place_auto, self)

    def _action(self, step: str | Action) -> Action | None:
        if isinstance(step, Action):
            return step
        read = Step.read(step)
        return None if read.verb in ("roll", "pass") else actions.read(read, self.position)

    def _take(self, action: Action) -> Turn[State]:
        actor = action.actor(self.play)
        if isinstance(action, Place) and action.model is None:
            steps = self.place_auto(self)
            first = self.take(Step.read(steps[0]))
            return Turn(first.state.after(*steps[1:]), first.rulings, steps, actor=actor)
        changed = self.play.copy()
        action.take(changed)
        return self._turn(changed, actor)

    def _turn(self, changed: Play, actor: str | None = None) -> Turn[State]:
        changed.settle()
        return Turn(State(changed, self.place_auto), changed.rulings, None, changed.declined, actor)
