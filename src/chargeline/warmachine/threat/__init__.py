"""Who can charge a piece, and where it would be safe.

`danger` maps the table on a `bitmap`, `sorties` adds the reach of placed troopers, and `safety`
rechecks exactly every spot that the map calls safe. `stakes` gives each threat its odds.
"""

from chargeline.warmachine.threat.answer import threat

__all__ = ["threat"]
