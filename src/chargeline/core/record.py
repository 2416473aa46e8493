"""Playing steps on a machine: declining windows, checking rolls, and rolling seeded dice."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from chargeline.core.dice import seeded_dice
from chargeline.core.errors import OutOfTurn, Refusal
from chargeline.core.limits import within_limit
from chargeline.core.machine import ANYONE, Awaiting, Machine, Turn
from chargeline.core.names import fold
from chargeline.core.rulings import Ruling
from chargeline.core.steps import Step, read_roll


@dataclass(frozen=True, slots=True)
class Manner:
    """How steps are played.

    With a `seed`, rolls that the record lacks are rolled. When `strict`, a step declines no window
    of the other side. With a `side`, only that side may act.
    """

    seed: int | None = None
    strict: bool = False
    side: str | None = None


PLAINLY = Manner()


@dataclass(frozen=True, slots=True, eq=False)
class Moment:
    """A state and the way to it. Moments share their past, so replay is linear and undo is free."""

    state: Machine
    entry: str | None = None
    rulings: tuple[Ruling, ...] = ()
    before: Moment | None = field(default=None, repr=False)
    length: int = 0
    dice: int = 0
    actor: str = ANYONE

    def history(self) -> list[Moment]:
        """Every moment after the start, oldest first."""
        moments = []
        moment = self
        while moment.before is not None:
            moments.append(moment)
            moment = moment.before
        return moments[::-1]


def play(moment: Moment, text: str, manner: Manner = PLAINLY) -> Moment:
    """The moment after one step. Optional windows are declined, in order, until one accepts it."""
    step = Step.read(text)
    state = moment.state
    declined: list[Ruling] = []
    declined_for: list[str] = []
    cited: Refusal | None = None
    while True:
        awaiting = state.awaiting
        try:
            turn, dice = _take(state, step)
        except OutOfTurn as refusal:
            cited = cited or (refusal if refusal.rule else None)
            if awaiting and awaiting.kind == "roll":
                if manner.seed is None or step.verb == "roll":
                    raise (cited or refusal) from None
                # Unless a side is given, whose step this is shows only once it is taken.
                _keep_to_side(replace(manner, strict=False), declined_for, None)
                moment = _roll(moment, state, manner.seed, declined)
                state, declined, cited = moment.state, [], None
            elif awaiting and awaiting.optional:
                turn = state.decline()
                state = turn.state
                declined += turn.rulings
                declined_for.append(awaiting.side)
            else:
                raise (cited or refusal) from None
        else:
            turn = replace(turn, actor=_actor(state, turn))
            _keep_to_side(manner, [*declined_for, *turn.declined], turn.actor)
            return _after(moment, turn, step, declined, dice)


def roll_on(moment: Moment, seed: int) -> Moment:
    """Roll until a decision stands in the way, taking default retreats."""
    while awaiting := moment.state.awaiting:
        if awaiting.kind == "roll":
            moment = _roll(moment, moment.state, seed, [])
        elif awaiting.optional and moment.state.by_default():
            moment = play(moment, f"pass {awaiting.purpose}")
        else:
            break
    return moment


def _take(state: Machine, step: Step) -> tuple[Turn[Machine], int]:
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
    if step.verb == "pass":
        if len(step.words) > 1:
            raise step.malformed("pass [WHAT]")
        if awaiting is None or awaiting.kind == "roll" or not awaiting.optional:
            raise out_of_turn(awaiting, step)
        if step.words and not state.answers_to(fold(step.words[0])):
            raise out_of_turn(awaiting, step)
        return state.decline(), 0
    return state.take(step), 0


def out_of_turn(awaiting: Awaiting | None, step: Step) -> OutOfTurn:
    """The refusal for a step that breaks no rule but comes at the wrong time."""
    if awaiting is None:
        return OutOfTurn(None, "step.nothing-awaited", (), {"step": str(step)})
    data = {"step": str(step), "side": awaiting.side, "purpose": awaiting.purpose}
    return OutOfTurn(None, f"step.{awaiting.kind}-awaited", awaiting.about, data)


def _actor(state: Machine, turn: Turn[Machine]) -> str | None:
    """Whose step was just taken: the side awaited, or else the one that it set going."""
    awaiting = state.awaiting or turn.state.awaiting
    return turn.actor or (awaiting.side if awaiting else None)


def _keep_to_side(manner: Manner, declined_for: list[str], actor: str | None) -> None:
    if not (manner.strict or manner.side):
        return
    own = manner.side or actor
    for side in declined_for:
        if own is None or fold(side) != fold(own):
            raise Refusal(None, "step.not-yours-to-decline", (), {"side": side})


def _roll(moment: Moment, state: Machine, seed: int, declined: list[Ruling]) -> Moment:
    assert state.awaiting is not None
    dice = seeded_dice(seed, moment.dice, state.awaiting.dice)
    step = Step("roll", tuple(map(str, dice)))
    turn, count = _take(state, step)
    return _after(moment, turn, step, declined, count)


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
    rulings = tuple(_numbered((*declined, *turn.rulings), length))
    return Moment(
        turn.state, entries[0], rulings, moment, length, moment.dice + dice, turn.actor or ANYONE
    )


def _numbered(rulings: tuple[Ruling, ...], step: int) -> Iterator[Ruling]:
    for ruling in rulings:
        yield Ruling(ruling.rule, ruling.code, ruling.about, ruling.data, step, ruling.marks)
