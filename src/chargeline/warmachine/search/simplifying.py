"""What every search leaves out of a position, and the notes that say so."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from chargeline.core.answers import Question
from chargeline.core.budget import Budget
from chargeline.core.rulings import Message
from chargeline.warmachine.abilities.in_force import reaching_others
from chargeline.warmachine.play.assumptions import simplifications
from chargeline.warmachine.referee import State

Search = Callable[[State, Question, Budget], Any]


def simplified(search: Search) -> Search:
    """The same search, on a table where no hazard harms a model (W13.7)."""

    def run(state: State, question: Question, budget: Budget) -> Any:
        position = state.position
        notes = list(simplifications(position))
        if hazards := {
            one.ability.id for _, one in reaching_others(position) if one.clause.is_hazard
        }:
            notes.append(Message("warmachine.file.hazards", {"abilities": sorted(hazards)}))
            state = state.with_position(replace(position, hazards=False))
        found = search(state, question, budget)
        return replace(found, notes=(*found.notes, *notes)) if notes else found

    return run
