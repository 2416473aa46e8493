"""Whose step is it? Playing by email, a player may take only his own side's."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from chargeline.api import Game, carry_on, explained
from chargeline.core.errors import OutOfTurn, Refusal
from chargeline.core.names import fold, unknown
from chargeline.core.record import Manner
from chargeline.core.rulings import Message
from chargeline.core.steps import Step

_NAMES_ITS_PIECE = ("activate", "charge", "attack", "buy", "declare", "march")
_MELEES = ("melee", "no-melee")
# What happened outside the charge, such as a volley. Either player may record it of any piece.
_OUTSIDE = ("set", "damage", "remove", "push", "shift")


def side_named(game: Game, name: str) -> str:
    """The side as the file spells it."""
    sides = {fold(side): side for side in _sides(game).values()}
    if fold(name) not in sides:
        raise unknown(name, sides.values(), "side")
    return sides[fold(name)]


def play_as(game: Game, step: str, side: str) -> Game:
    """The game after a step, unless it is another side's, or skips another side's decision."""
    after, refusal = carry_on(game, [step], Manner(side=side))
    if refusal:
        raise refusal
    with explained():
        if (whose := owner(game, step)) not in (None, side):
            raise Refusal(None, "step.not-yours", (), {"step": step, "side": whose})
    return after


def sender(game: Game, added: Iterable[str]) -> str | None:
    """Who was to reply: the side awaited, or else that of the first step which is anyone's own."""
    if game.awaiting:
        return game.awaiting.side
    for step in added:
        if whose := owner(game, step):
            return whose
        game = game.play(step)
    return None


def oversteps(game: Game, added: Iterable[str], side: str) -> Iterator[Message]:
    """Each of these legal steps that `side` could not have played by email."""
    for number, step in enumerate(added, len(game.record) + 1):
        try:
            game = play_as(game, step, side)
        except Refusal as refusal:
            code = "check.not-theirs" if refusal.code == "step.not-yours" else "check.skips"
            yield Message(code, {"step": number, "entry": step, "side": refusal.data["side"]})
            game = game.play(step)


def is_own_word(step: str) -> bool:
    return Step.read(step).verb in _OUTSIDE


def owner(game: Game, text: str) -> str | None:
    """The side that takes this step, which is a legal one. None if it is anyone's."""
    step = Step.read(game.scenario.clean_step(text))
    if step.verb in _OUTSIDE:
        return None
    if step.verb in _NAMES_ITS_PIECE and step.words:
        return _sides(game).get(fold(step.words[0]))
    if step.verb in _MELEES:
        return next(_attackers(_where_taken(game, step), step), None)
    awaiting = _where_taken(game, step).awaiting
    return awaiting.side if awaiting else None


def _where_taken(game: Game, step: Step) -> Game:
    """The game once the windows that the step declines, before it begins, are closed."""
    while game.awaiting and game.awaiting.optional and not _is_answered_by(game, step):
        game = game.play("pass")
    return game


def _is_answered_by(game: Game, step: Step) -> bool:
    state = game.moment.state
    if step.verb == "pass":
        return not step.words or state.answers_to(fold(step.words[0]))
    if step.verb == "roll":
        return False
    try:
        state.take(step)
    except OutOfTurn:
        return False
    return True


def _attackers(game: Game, step: Step) -> Iterator[str]:
    """The attacking side of each melee that is due, and that the step may mean."""
    sides, named = _sides(game), {fold(word) for word in step.words}
    due = [c for c in game.resolve()["charges"] if c["melee"] and c["melee"]["result"] is None]
    meant = [
        charge
        for charge in due
        if named & set(map(fold, [*charge["by"], *map(str, charge["melee"].values())]))
    ]
    for charge in meant or due:
        yield sides[fold(charge["melee"]["attacker"])]


def _sides(game: Game) -> dict[str, str]:
    """The side of every piece and Warmachine unit, by its folded id."""
    pieces = game.moment.state.report()["pieces"]
    return {
        fold(name): piece["side"]
        for own, piece in pieces.items()
        for name in (own, piece.get("unit") or own)
    }
