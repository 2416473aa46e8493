"""What a file leaves to a default, where that may decide an answer. The answer must say so."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from chargeline.core.rulings import Message
from chargeline.warmachine.abilities.held import own_clauses
from chargeline.warmachine.abilities.in_force import reaching_others
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.queries import without_battlegroup
from chargeline.warmachine.abilities.record import Clause
from chargeline.warmachine.abilities.standing import Add
from chargeline.warmachine.play.points import MOST_FOCUS
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.geometry import EPS
from chargeline.warmachine.table.grid import has_no_aspects
from chargeline.warmachine.table.measuring import in_play

# Most models of these types stand on the smallest base.
_SMALL = ("solo", "trooper")
# The most by which a weapon's real range exceeds the default.
_LONGER_BY = 1


def assumptions(models: Iterable[Model], *, fighting: bool = True) -> Iterator[Message]:
    """The notes for an answer that these models take part in. In a fight, any may be damaged."""
    models = [model for model in models if not model.destroyed]
    if unsized := [m.id for m in models if "base" in m.unstated and m.type not in _SMALL]:
        yield Message("warmachine.file.default-base", {"models": unsized})
    if untyped := [m.id for m in models if (m.focus or m.fury) and "type" in m.unstated]:
        yield Message("warmachine.file.default-type", {"models": untyped})
    if full := [m.id for m in models if m.type == "warjack" and m.focus > MOST_FOCUS]:
        yield Message("warmachine.file.too-much-focus", {"models": full})
    if plain := [m.id for m in models if has_no_aspects(m) and (fighting or m.is_damaged)]:
        yield Message("warmachine.file.no-aspects", {"models": plain})


def doubts(position: Position) -> Iterator[Message]:
    """The notes on a whole table. A height changes nothing but on an obstruction or a hill."""
    yield from assumptions(position.models)
    yield from simplifications(position)
    if unassigned := without_battlegroup(position):
        yield Message("warmachine.file.no-battlegroup", {"models": unassigned})
    low = (one for one in position.terrain if one.kind not in ("obstruction", "hill"))
    if idle := [one.id for one in low if one.height is not None]:
        yield Message("warmachine.file.idle-height", {"things": idle})


def simplifications(position: Position) -> Iterator[Message]:
    """The notes on what cards tell apart and records do not: Factions, tokens, moments."""
    models = in_play(position)
    hired = [one for one in models if "mercenary" in one.keywords]
    if hired:
        sources = {source.id for source, _ in reaching_others(position)}
        mixed = {one.side for one in models if "mercenary" not in one.keywords}
        helped = {one.side for one in models if one.spells or one.effects or one.id in sources}
        if named := [one.id for one in hired if one.side in mixed & helped]:
            yield Message("warmachine.file.mercenaries", {"models": named})
    holders = (one for one in models if one.tokens and one.rules)
    if both := [one.id for one in holders if len(_claims(position, one)) > 1]:
        yield Message("warmachine.file.tokens", {"models": both})
    reaching = (held for _, held in reaching_others(position))
    if auras := {held.root.id for held in reaching if _changes_speed(held.clause)}:
        yield Message("warmachine.file.speed-auras", {"abilities": sorted(auras)})


def _changes_speed(clause: Clause) -> bool:
    return any(isinstance(one, Add) and "spd" in dict(one.numbers) for one in clause.effects)


def _claims(position: Position, model: Model) -> set[str]:
    # What reaches it from others may turn on a missing `battlegroup`, which has its own note.
    own = own_clauses(library_of(position), model.rules, model.effects)
    return {held.clause.claims for held in own if held.clause.claims}


def short_by_default(model: Model, short: float) -> Message | None:
    """The note for a move that ends `short` of a melee range which the file does not give."""
    if "range" in model.unstated and short <= _LONGER_BY + EPS:
        return Message("warmachine.file.default-range", {"model": model.id})
    return None
