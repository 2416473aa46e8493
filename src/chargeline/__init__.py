"""chargeline referees a charge in Warmachine and in La Bataille. Only `__all__` is public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from chargeline.api import Game, load, loads, rule
    from chargeline.calculator import Quick, quick
    from chargeline.core.answers import Choice, Odds, Option, Outcome, Plan, Plans, Threat, Threats
    from chargeline.core.errors import BadScenario, ChargelineError, Fault, Refusal, TooLarge
    from chargeline.core.machine import Awaiting, Offer
    from chargeline.core.rulings import Message, Ruling
    from chargeline.opponent import Move, Review

__version__ = "0.2.0"
__all__ = [
    "Awaiting", "BadScenario", "ChargelineError", "Choice", "Fault", "Game", "Message", "Move",
    "Odds", "Offer", "Option", "Outcome", "Plan", "Plans", "Quick", "Refusal", "Review", "Ruling",
    "Threat", "Threats", "TooLarge", "load", "loads", "quick", "rule",
]  # fmt: skip

# Found when first used, so that `chargeline --help` does not wait for pydantic.
_HOMES = (
    "core.errors", "core.rulings", "core.machine", "core.answers", "api", "calculator",
    "opponent",
)  # fmt: skip

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name in __all__:
            for home in _HOMES:
                if found := getattr(import_module(f"chargeline.{home}"), name, None):
                    globals()[name] = found
                    return found
        raise AttributeError(f"module 'chargeline' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted(__all__)
