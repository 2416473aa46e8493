"""The `odds` question for Warmachine: `reading` makes a fight of it, and `answer` tells that."""

from chargeline.warmachine.odds.answer import odds

__all__ = ["odds"]
