"""The Warmachine referee.

`machine` says which step is open when, and hands it to the module that rules on it. That module
works on a `desk`, a copy of the state that is thrown away if the step is refused.
"""

from chargeline.warmachine.referee.machine import State, start, state_of

__all__ = ["State", "start", "state_of"]
