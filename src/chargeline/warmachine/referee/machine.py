"""Warmachine's state machine: which step is open when, and the module that rules on it."""

from __future__ import annotations

from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, cast

from chargeline.core.errors import OutOfTurn, Refusal
from chargeline.core.machine import Awaiting, Turn
from chargeline.core.names import fold, unknown
from chargeline.core.record import Moment, out_of_turn, play
from chargeline.core.rulings import Json
from chargeline.core.steps import Step, number
from chargeline.warmachine.position import Position
from chargeline.warmachine.referee import (
    activating,
    attacking,
    charging,
    choices,
    combat,
    injury,
    outside,
    report,
    setting,
    units,
)
from chargeline.warmachine.referee.desk import Desk, refuse
from chargeline.warmachine.referee.state import Activation, Attack, Charge, Log, Wound


@dataclass(frozen=True)
class State:
    """One moment of a game. `past` holds the charges of the activations that are over."""

    position: Position
    activation: Activation | None = None
    attack: Attack | None = None
    wound: Wound | None = None
    past: Log[Charge] | None = None

    @cached_property
    def awaiting(self) -> Awaiting | None:
        return choices.awaiting(self.position, self.activation, self.attack, self.wound)

    @property
    def window(self) -> str | None:
        """The stage of the blow under way, or else the activation's phase."""
        blow = self.attack or self.wound
        return blow.stage if blow else self.activation.phase if self.activation else None

    @property
    def charges(self) -> tuple[Charge, ...]:
        current = self.activation.charge if self.activation else None
        return (*(self.past or ()), *((current,) if current else ()))

    @property
    def settled(self) -> Position:
        """The position for the next charge: an activation that has done something is over."""
        if self.activation is None or self.activation.phase == "fresh":
            return self.position
        return activating.over(self.position, self.activation)

    def after(self, *steps: str) -> State:
        """The state after `steps`, as the record would play them, for a search that keeps none."""
        state = self
        for text in steps:
            step = Step.read(text)
            if step.verb in _STEPS and state.window in _STEPS[step.verb].windows:
                state = state.take(step).state
            else:
                state = cast(State, play(Moment(state), text).state)
        return state

    def take(self, step: Step) -> Turn[State]:
        if step.verb not in _STEPS:
            raise unknown(step.verb, (*_STEPS, "roll", "pass"), "step")
        verb = _STEPS[step.verb]
        if len(step.words) not in verb.word_counts:
            raise step.malformed(verb.usage)
        if self.window not in verb.windows:
            # An unknown id is a bad call whenever it comes.
            for slot, word in zip(verb.usage.split()[1:], step.words, strict=False):
                if slot in ("ID", "TARGET", "OTHER") and fold(word) != "auto":
                    self.position.model(word)
            raise self._not_now(step)
        if step.verb == "place" and len(step.words) == 1:
            return self._place_auto(step)
        desk = self.desk()
        verb.rule_on(desk, step)
        if step.verb in _FROM_OUTSIDE:
            _recheck(desk)
        # These may end the other side's activation, and are still the step of the model's owner.
        opens = step.verb in ("activate", "charge")
        return _turn(desk, self.position.model(step.words[0]).side if opens else None)

    def roll(self, dice: tuple[int, ...]) -> Turn[State]:
        desk = self.desk()
        if self.attack:
            roll = combat.roll_to_hit if self.window == "attack" else combat.roll_damage
            roll(desk, self.attack, dice)
        elif self.wound:
            roll_die = injury.roll_column if self.window == "column" else injury.roll_tough
            roll_die(desk, self.wound, dice[0])
            _recheck(desk)
        return _turn(desk)

    def decline(self) -> Turn[State]:
        desk = self.desk()
        if self.attack:
            desk.say("W7.5", "warmachine.combat.no-boost", model=self.attack.by)
            combat.await_damage(desk, self.attack)
        elif self.wound:
            code = "warmachine.injury.no-defence"
            desk.say("W7.7", code, model=self.wound.target, damage=self.wound.points)
            injury.suffer(desk, self.wound)
        return _turn(desk)

    def spell_dice(self, dice: tuple[int, ...]) -> str:
        return " ".join(map(str, dice))

    def answers_to(self, name: str) -> bool:
        return name in (("boost",) if self.attack else ("defend", "field", "transfer"))

    def by_default(self) -> bool:
        return False

    def next_steps(self) -> tuple[str, ...]:
        return choices.openings(self.position)

    def report(self) -> Json:
        return report.report(self.position, self.charges, self.activation, self.wound)

    def desk(self) -> Desk:
        return Desk(self.position, self.activation, self.attack, self.wound, self.past)

    def _place_auto(self, step: Step) -> Turn[State]:
        if fold(step.words[0]) != "auto":
            raise step.malformed(_STEPS["place"].usage)
        # The planner plays its steps on this machine, so it cannot be imported before it.
        from chargeline.warmachine.tactics.deployment import place_auto

        steps = place_auto(self)
        return Turn(self.after(*steps), self.take(Step.read(steps[0])).rulings, steps)

    def _not_now(self, step: Step) -> Refusal:
        """Why a step is not open. Only `OutOfTurn` lets the record roll or decline its way on."""
        if step.verb == "boost" and self.attack and self.window == "damage":
            late = refuse("W7.5", "warmachine.attack.boost-declined", model=self.attack.by)
            return combat.boost_refusal(self.position, self.attack) or late
        struck = self.activation and self.activation.fighter and self.attack is None
        if step.verb in ("field", "transfer") and struck:
            return refuse("W7.7", "warmachine.injury.no-window", step=step.verb)
        if step.verb in ("attack", "buy", "end") and self.activation and self.window == "place":
            others = self.activation.unplaced
            return OutOfTurn(None, "warmachine.units.place-first", others, {"others": others})
        return out_of_turn(self.awaiting, step)


def start(position: Position) -> State:
    return State(position)


def state_of(desk: Desk) -> State:
    return State(desk.position, desk.activation, desk.attack, desk.wound, desk.past)


def _turn(desk: Desk, actor: str | None = None) -> Turn[State]:
    return Turn(state_of(desk), tuple(desk.rulings), actor=actor)


def _recheck(desk: Desk) -> None:
    """After a change from outside, close any window that has lost its last legal answer."""
    if desk.attack:
        combat.offer_boost(desk, desk.attack)
    elif desk.wound is None:
        charging.recheck(desk)


def _attack(desk: Desk, step: Step) -> None:
    by, target, weapon, *boost = step.words
    if boost and fold(boost[0]) != "boost":
        raise step.malformed(_STEPS[step.verb].usage)
    attacker, enemy = desk.living(by), desk.model(target)
    name = attacking.spelt_weapon(attacker, weapon)
    combat.declare(desk, attacking.Order(attacker, enemy, name, step.verb == "buy", bool(boost)))


def _place(desk: Desk, step: Step) -> None:
    name, x, y = step.words
    units.place(desk, name, (number(x), number(y)))


def _boost(desk: Desk, step: Step) -> None:
    assert desk.attack is not None
    combat.boost(desk, desk.attack)


def _defend(desk: Desk, step: Step) -> None:
    assert desk.wound is not None
    injury.defend(desk, desk.wound, step.verb)


class Verb(NamedTuple):
    """A step: how it is written, the windows that take it, and what rules on it."""

    usage: str
    word_counts: Container[int]
    windows: Container[str | None]
    rule_on: Callable[[Desk, Step], None]


_BETWEEN_BLOWS = (None, "fresh", "fight")
_NO_BLOW = (*_BETWEEN_BLOWS, "move", "place")
_NO_ROLL = (*_NO_BLOW, "boost", "defend")
_FROM_OUTSIDE = ("push", "shift", "set", "damage", "remove")
_STEPS = {
    "activate": Verb("activate ID", (1,), _BETWEEN_BLOWS, activating.activate),
    "charge": Verb("charge ID TARGET", (2,), _BETWEEN_BLOWS, charging.declare),
    "move": Verb(charging.MOVE, (1, 2, 5), ("move",), charging.move),
    "place": Verb("place ID X Y | place auto", (1, 3), ("place",), _place),
    "attack": Verb("attack ID TARGET WEAPON [boost]", (3, 4), _BETWEEN_BLOWS, _attack),
    "buy": Verb("buy ID TARGET WEAPON [boost]", (3, 4), _BETWEEN_BLOWS, _attack),
    "boost": Verb("boost", (0,), ("boost",), _boost),
    "field": Verb("field", (0,), ("defend",), _defend),
    "transfer": Verb("transfer", (0,), ("defend",), _defend),
    "end": Verb("end", (0,), ("fresh", "fight"), lambda desk, step: activating.end(desk)),
    "push": Verb(outside.PUSH, (4,), _NO_ROLL, outside.push),
    "shift": Verb("shift ID X Y", (3,), _NO_ROLL, outside.shift),
    "set": Verb("set ID FIELD VALUE", range(3, 500), (*_NO_BLOW, "boost"), setting.set_field),
    "damage": Verb(outside.DAMAGE, (2,), _NO_BLOW, outside.damage),
    "remove": Verb("remove ID", (1,), _NO_BLOW, outside.remove),
}
