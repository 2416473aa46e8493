"""A quicker `dataclasses.replace`, for the records that every step and every search copies.

A frozen dataclass sets each field through a slow call. So the copy is made as an instance of a
subclass that is not frozen, and is then given its own class.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Any

__all__ = ["replace"]

# Each class's subclass, with a reader of its fields. Like any class, it is made once and kept.
_Thawed = tuple[type, Callable[[Any], tuple[Any, ...]]]
_THAWED: dict[type, _Thawed | None] = {}

if TYPE_CHECKING:
    # The type checker knows which fields that one accepts.
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        kind = type(value)
        if kind not in _THAWED:
            _THAWED[kind] = _thaw(kind)
        if (thawed := _THAWED[kind]) is None:
            return dataclasses.replace(value, **changes)
        make, values = thawed
        copy = make(*values(value))
        for name in changes:
            setattr(copy, name, changes[name])
        copy.__class__ = kind
        return copy


def _thaw(kind: Any) -> _Thawed | None:
    """None if a copy needs more than its fields."""
    fields = dataclasses.fields(kind)
    if hasattr(kind, "__post_init__") or kind.__dictoffset__ or len(fields) < 2:
        return None
    if not all(one.init for one in fields):
        return None
    names = [one.name for one in fields]
    members = {
        "__slots__": (),
        "__init__": dataclasses.make_dataclass("Plain", names, eq=False, repr=False).__init__,  # type: ignore[misc]
        "__setattr__": object.__setattr__,
        "__delattr__": object.__delattr__,
    }
    return type(kind.__name__, (kind,), members), attrgetter(*names)
