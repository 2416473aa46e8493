"""The Warmachine referee: an immutable `State`, which takes the steps of `actions`."""

from chargeline.warmachine.referee.machine import State

__all__ = ["State"]
