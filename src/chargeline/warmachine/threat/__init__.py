"""Who can charge a piece, and where it would be safe.

`chargers` finds the threats and `stakes` their odds. `danger` maps the table on a `bitmap`,
`sorties` adds the reach of placed troopers, and `safety` rechecks every spot that looks safe.
"""

from chargeline.warmachine.threat.answer import threat

__all__ = ["threat"]
