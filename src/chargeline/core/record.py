"""Playing steps on a machine: declining windows, standing orders, and rolling seeded dice."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field

from chargeline.core.copying import replace
from chargeline.core.dice import seeded_dice
from chargeline.core.errors import OutOfTurn, Refusal
from chargeline.core.limits import within_limit
from chargeline.core.machine import ANYONE, Awaiting, Machine, Turn
from chargeline.core.names import fold
from chargeline.core.rulings import Ruling
from chargeline.core.steps import Step, read_roll

PASS = "pass"


@dataclass(frozen=True, slots=True)
class PlayMode:
    """How steps are played.

    With a `seed`, rolls that the record lacks are rolled. When `strict`, a step declines no window
    of the other side. With a `side`, only that side may act.
    """

    seed: int | None = None
    strict: bool = False
    side: str | None = None


DEFAULT_MODE = PlayMode()


@dataclass(frozen=True, slots=True, eq=False)
class Moment:
    """A state and the way to it. Moments share their past, so replay is linear and undo is free.

    `ordered` lists the entries that standing orders have made since a player's last step. A saved
    record holds them too, and replay must not play them a second time.
    """

    state: Machine
    entry: str | None = None
    rulings: tuple[Ruling, ...] = ()
    before: Moment | None = field(default=None, repr=False)
    length: int = 0
    dice: int = 0
    actor: str = ANYONE
    ordered: tuple[str, ...] = ()

    def history(self, since: int = 0) -> list[Moment]:
        """Every moment after the first `since` entries, oldest first."""
        moments = []
        moment = self
        while moment.before is not None and moment.length > since:
            moments.append(moment)
            moment = moment.before
        return moments[::-1]


def play(moment: Moment, text: str, mode: PlayMode = DEFAULT_MODE) -> Moment:
    """The moment after one step. Optional windows are declined, in order, until one accepts it."""
    step = Step.read(text)
    moment = obey_orders(moment)
    state = moment.state
    declined: list[Ruling] = []
    declined_for: list[str] = []
    cited: Refusal | None = None
    while True:
        if moment.ordered and fold(str(step)) == fold(moment.ordered[0]):
            # A standing order has played this step already, so only the declines are checked.
            _check_declines(replace(mode, strict=False), declined_for, ANYONE)
            return replace(moment, ordered=moment.ordered[1:])
        awaiting = state.awaiting
        try:
            if awaiting and awaiting.order:
                raise out_of_turn(awaiting, step)
            turn, dice = _take(state, step)
        except OutOfTurn as refusal:
            cited = cited or (refusal if refusal.rule else None)
            if awaiting and awaiting.kind == "roll":
                if mode.seed is None or step.verb == "roll" or not may_roll(awaiting, mode.side):
                    raise (cited or refusal) from None
                # The step's actor is not known yet, so only a given `side` can be checked.
                _check_declines(replace(mode, strict=False), declined_for, ANYONE)
                moment = _roll(moment, state, mode.seed, declined)
                state, declined, cited = moment.state, [], None
            elif awaiting and awaiting.order not in (None, PASS):
                moment = obey_orders(_ordered(moment, state, declined))
                state, declined = moment.state, []
            elif awaiting and awaiting.optional:
                turn = state.decline()
                state = turn.state
                declined += turn.rulings
                declined_for += [] if awaiting.order else [awaiting.side]
            else:
                raise (cited or refusal) from None
        else:
            actor = turn.actor or (awaiting.side if awaiting else ANYONE)
            _check_declines(mode, [*declined_for, *turn.declined], actor)
            if not (step.verb == "roll" and awaiting and may_roll(awaiting, mode.side)):
                _check_actor(mode, actor, step)
            return obey_orders(_after(moment, replace(turn, actor=actor), step, declined, dice))


def obey_orders(moment: Moment) -> Moment:
    """Answer each window that a standing order answers. An order's declines are not recorded."""
    while (awaiting := moment.state.awaiting) and awaiting.order:
        if awaiting.order == PASS:
            turn = moment.state.decline()
            rulings = moment.rulings + _numbered(turn.rulings, moment.length)
            moment = replace(moment, state=turn.state, rulings=rulings)
        else:
            moment = _ordered(moment, moment.state, [])
    return moment


def may_roll(awaiting: Awaiting, side: str | None) -> bool:
    """Whether the awaited roll is `side`'s, or that of a unit under standing orders."""
    return side in (None, awaiting.side) or awaiting.under_orders


def roll_on(moment: Moment, seed: int, side: str | None = None) -> Moment:
    """Roll until a decision, or another side, stands in the way, taking default retreats."""
    while (awaiting := moment.state.awaiting) and may_roll(awaiting, side):
        if awaiting.kind == "roll":
            moment = _roll(moment, moment.state, seed, [])
        elif awaiting.optional and moment.state.by_default():
            moment = play(moment, f"pass {awaiting.purpose}")
        else:
            break
    return moment


def rolled(moment: Moment, seed: int | None = None) -> str:
    """The awaited roll as a step, with the seed's next dice or else with random ones."""
    awaiting = moment.state.awaiting
    assert awaiting is not None
    if seed is None:
        dice = tuple(1 + secrets.randbelow(6) for _ in range(awaiting.dice))
    else:
        dice = seeded_dice(seed, moment.dice, awaiting.dice)
    return f"roll {awaiting.purpose} {moment.state.spell_dice(dice)}"


def with_dice(moment: Moment, text: str, seed: int | None = None) -> str:
    """A `roll` that gives no dice, with the next roll's. Any other step is returned as it is."""
    step = Step.read(text)
    if step.verb != "roll" or step.words[1:] or not all(map(str.isalpha, step.words)):
        return text
    while (awaiting := moment.state.awaiting) and awaiting.optional:
        moment = play(moment, PASS)
    if not awaiting or awaiting.kind != "roll":
        raise out_of_turn(awaiting, step)
    purpose, *dice = Step.read(rolled(moment, seed)).words
    return str(replace(step, words=(*(step.words or [purpose]), *dice)))


def out_of_turn(awaiting: Awaiting | None, step: Step) -> OutOfTurn:
    """The refusal for a step that breaks no rule but comes at the wrong time."""
    if awaiting is None:
        return OutOfTurn(None, "step.nothing-awaited", (), {"step": str(step)})
    data = {"step": str(step), "side": awaiting.side, "purpose": awaiting.purpose}
    return OutOfTurn(None, f"step.{awaiting.kind}-awaited", awaiting.about, data)


def _take(state: Machine, step: Step) -> tuple[Turn[Machine], int]:
    """The step's turn in the window that is open now, and how many dice it used."""
    awaiting = state.awaiting
    if step.verb == "roll":
        purpose, dice = read_roll(step)
        if awaiting is None or awaiting.kind != "roll":
            raise out_of_turn(awaiting, step)
        if purpose not in (None, awaiting.purpose) or len(dice) != awaiting.dice:
            data = {"step": str(step), "purpose": awaiting.purpose, "dice": awaiting.dice}
            raise Refusal(None, "step.wrong-roll", awaiting.about, data)
        entry = Step("roll", (awaiting.purpose, state.spell_dice(dice)), step.note)
        return replace(state.roll(dice), recorded=(str(entry),)), len(dice)
    if step.verb == PASS:
        if len(step.words) > 1:
            raise step.malformed("pass [WHAT]")
        if awaiting is None or awaiting.kind == "roll" or not awaiting.optional:
            raise out_of_turn(awaiting, step)
        if step.words and not state.answers_to(fold(step.words[0])):
            raise out_of_turn(awaiting, step)
        return state.decline(), 0
    return state.take(step), 0


def _check_declines(mode: PlayMode, declined_for: list[str], actor: str) -> None:
    if mode.strict or mode.side:
        for side in declined_for:
            if fold(side) != fold(mode.side or actor):
                raise Refusal(None, "step.not-yours-to-decline", (), {"side": side})


def _check_actor(mode: PlayMode, actor: str, step: Step) -> None:
    if mode.side and fold(actor) not in (ANYONE, fold(mode.side)):
        raise Refusal(None, "step.not-yours", (), {"step": str(step), "side": actor})


def _roll(moment: Moment, state: Machine, seed: int, declined: list[Ruling]) -> Moment:
    assert state.awaiting is not None
    step = Step.read(rolled(replace(moment, state=state), seed))
    turn, count = _take(state, step)
    turn = replace(turn, actor=state.awaiting.side)
    return obey_orders(_after(moment, turn, step, declined, count))


def _ordered(moment: Moment, state: Machine, declined: list[Ruling]) -> Moment:
    """The moment after the step that a standing order stands for."""
    assert state.awaiting is not None and state.awaiting.order is not None
    step = Step.read(state.awaiting.order)
    after = _after(moment, replace(state.take(step), actor=state.awaiting.side), step, declined, 0)
    return replace(after, ordered=(*moment.ordered, after.entry or ""))


def _after(
    moment: Moment, turn: Turn[Machine], step: Step, declined: list[Ruling], dice: int
) -> Moment:
    entries = turn.recorded if turn.recorded is not None else (str(step),)
    if len(entries) != 1:
        # A step that stands for several is played as those, so that each can be undone.
        for entry in entries:
            moment = play(moment, entry)
        return moment
    length = moment.length + 1
    within_limit("steps", length)
    rulings = _numbered(declined, length, earlier=True) + _numbered(turn.rulings, length)
    return Moment(
        turn.state, entries[0], rulings, moment, length, moment.dice + dice, turn.actor or ANYONE
    )


def _numbered(rulings: Iterable[Ruling], step: int, earlier: bool = False) -> tuple[Ruling, ...]:
    return tuple([replace(one, step=step, earlier=earlier) for one in rulings])
