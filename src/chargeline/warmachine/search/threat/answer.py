"""`threat`: who can attack a piece, where it could be attacked, and where it would be safe."""

from __future__ import annotations

from chargeline.core.answers import Question, Threats
from chargeline.core.budget import Budget
from chargeline.core.errors import need
from chargeline.core.rulings import Message
from chargeline.warmachine.abilities.lasting import switched_on
from chargeline.warmachine.moving.speed import move_distance, speed
from chargeline.warmachine.play.state import refuse
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.threat import all_out, charges
from chargeline.warmachine.search.threat.details import Details, ThreatDetails
from chargeline.warmachine.table.measuring import distance, enemies

_ALWAYS_ARMED = ("warjack", "warbeast", "monstrosity")
_LONGEST_WEAPON = 2


def threat(state: State, question: Question, budget: Budget) -> Threats[Details, ThreatDetails]:
    position = switched_on(state.position, question.effects)
    piece = position.model(question.target or "")
    if piece.destroyed:
        raise refuse(None, "warmachine.activation.destroyed", model=piece.id)
    inches = 0 if piece.type == "structure" else speed(position, piece)
    unarmed = _without_weapons(position, piece, inches)
    notes = [Message("warmachine.threat.no-weapons", {"models": unarmed})] if unarmed else []
    search = all_out.threat if question.all_out else charges.threat
    return search(state, question, inches, notes, budget)


def _without_weapons(position: Position, piece: Model, inches: float) -> list[str]:
    """The enemies that surely have weapons which the file leaves out. One in reach is an error."""
    found = []
    for enemy in enemies(position, piece):
        if enemy.type in _ALWAYS_ARMED and "weapons" in enemy.unstated and not enemy.weapons:
            gap = distance(enemy, piece) - inches - _LONGEST_WEAPON
            if enemy.spd is None or gap <= move_distance(position, enemy, "charging"):
                need(None, enemy.id, "weapons")
            found.append(enemy.id)
    return found
