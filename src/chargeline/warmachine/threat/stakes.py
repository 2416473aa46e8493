"""What each threat would do to the piece, if its activation went as well as it can."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from chargeline.core.answers import Question, Threat, Worth
from chargeline.core.budget import Budget, Share
from chargeline.core.errors import Faulty, Refusal
from chargeline.core.rulings import Message
from chargeline.warmachine.odds import odds as odds_of
from chargeline.warmachine.position import Position
from chargeline.warmachine.start import start

GOAL = "destroy"
# Of the whole budget for the dice, and of the usual effort for the landings.
_FOR_DICE = 0.08
_FOR_LANDINGS = 0.3


def with_odds(
    position: Position, piece: str, threats: Sequence[Threat], budget: Budget
) -> list[Threat]:
    """Troopers share their unit's odds. A threat whose odds need a missing statistic has none."""
    activations: dict[str, list[Threat]] = {}
    for threat in threats:
        activations.setdefault(position.model(threat.by).unit or threat.by, []).append(threat)
    budget = Share(budget, _FOR_DICE, budget.effort * _FOR_LANDINGS)
    valued = {}
    for i, group in enumerate(activations.values()):
        share = Share(budget, 1 / (len(activations) - i))
        try:
            found = odds_of(start(position), Question((group[0].by,), piece, GOAL), share)
        except (Faulty, Refusal):
            continue
        worth, proven = Worth(found.low, found.high), found.details["proven"]
        code = "warmachine.threat.odds" if worth.exact else "warmachine.threat.odds-between"
        odds = Message(code, {"target": piece, "low": worth.low, "high": worth.high})
        for threat in group:
            why = Message("warmachine.options.several", {"said": [threat.why, odds]})
            details = {**threat.details, **worth.to_json(), "proven": proven}
            valued[threat.by] = replace(threat, why=why, details=details)
    return [valued.get(threat.by, threat) for threat in threats]
