"""What every search leaves out of a position, and the notes that say so."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import wraps
from typing import Any

from chargeline.core.answers import Question
from chargeline.core.budget import Budget
from chargeline.core.rulings import Message
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.play.assumptions import simplifications
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State

Search = Callable[[State, Question, Budget], Any]


def simplified(search: Search) -> Search:
    """The same search, on a table where no hazard harms a model (W13.7)."""

    # The answers' schemas are read from the search's own return type.
    @wraps(search)
    def run(state: State, question: Question, budget: Budget) -> Any:
        position = state.position
        notes = list(simplifications(position))
        laid = _hazards(position, (one.ability for one in position.terrain))
        known = _hazards(position, (name for model in position.models for name in _names(model)))
        if named := laid | known if question.all_out else laid:
            notes.append(Message("warmachine.file.hazards", {"abilities": sorted(named)}))
        if laid or known:
            state = state.with_position(replace(position, hazards=False))
        found = search(state, question, budget)
        return replace(found, notes=(*found.notes, *notes)) if notes else found

    return run


def _names(model: Model) -> Iterator[str]:
    yield from model.rules
    yield from (spell.id for spell in model.spells)
    yield from (name for arms in (*model.weapons, *model.guns) for name in arms.rules)


def _hazards(position: Position, names: Iterable[str | None]) -> set[str]:
    """The abilities among these whose templates are hazards."""
    records = map(library_of(position).get, filter(None, set(names)))
    return {one.id for one in records if one and any(clause.is_hazard for clause in one.effect)}
