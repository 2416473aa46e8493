"""What each threat would do to the piece, if its activation went as well as it can."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from chargeline.core.answers import Bounds
from chargeline.core.budget import Budget, Share
from chargeline.core.errors import InputError
from chargeline.core.rulings import Message
from chargeline.warmachine.odds.answer import worth_of
from chargeline.warmachine.position import Position
from chargeline.warmachine.search.threat.details import GOAL, Found, ThreatDetails
from chargeline.warmachine.start import start

# Of the whole budget for the dice, and of the usual effort for the landings.
_FOR_DICE = 0.08
_FOR_LANDINGS = 0.3


def with_odds(
    position: Position, piece: str, threats: Sequence[Found], budget: Budget
) -> list[Found]:
    """Troopers share their unit's odds. A threat whose odds need a missing statistic has none."""
    activations: dict[str, list[Found]] = {}
    for threat in threats:
        activations.setdefault(position.model(threat.by).unit or threat.by, []).append(threat)
    budget = Share(budget, _FOR_DICE, budget.effort * _FOR_LANDINGS)
    known: dict[str, Found] = {}
    for i, group in enumerate(activations.values()):
        share = Share(budget, 1 / (len(activations) - i))
        try:
            worth, proven = worth_of(start(position), group[0].by, piece, GOAL, share)
        except InputError:
            continue
        known |= {threat.by: valued(threat, piece, worth, proven) for threat in group}
    return [known.get(threat.by, threat) for threat in threats]


def valued(threat: Found, piece: str, worth: Bounds, proven: bool) -> Found:
    """The threat with the chance that its activation destroys the piece."""
    code = "warmachine.threat.odds" if worth.exact else "warmachine.threat.odds-between"
    odds = Message(code, {"target": piece, "low": worth.low, "high": worth.high})
    why = Message("warmachine.options.several", {"said": [threat.why, odds]})
    details = cast(ThreatDetails, {**threat.details, **worth.to_json(), "proven": proven})
    return replace(threat, why=why, details=details)
