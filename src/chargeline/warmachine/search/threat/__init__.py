"""Who can attack a piece, and where it would be safe.

`all_out` answers for the enemy's whole turn, which `new_turn` starts, and `spots` ranks where the
piece could go. `charges` gives the narrow answer: `chargers` and `charge_odds` say who can charge
it, and `charge_map`, `unit_charges` and `charge_safety` say where.
"""

from chargeline.warmachine.search.threat.answer import threat

__all__ = ["threat"]
