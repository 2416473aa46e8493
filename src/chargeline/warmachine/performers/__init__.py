"""What each kind of effect in `abilities.events` does. `attack.triggers` runs them."""

from chargeline.warmachine.performers import (
    attacks,
    choices,
    damage,
    moves,
    placing,
    points,
    rolls,
    spells,
    statuses,
    templates,
)

# Importing a module registers its performers.
__all__ = [
    "attacks",
    "choices",
    "damage",
    "moves",
    "placing",
    "points",
    "rolls",
    "spells",
    "statuses",
    "templates",
]
