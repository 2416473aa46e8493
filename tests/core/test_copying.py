import dataclasses

import pytest

from chargeline.core.copying import replace
from chargeline.core.rulings import Ruling
from chargeline.warmachine.position import Gun, Model, Position

MODEL = Model("a", "red", (1, 2), unstated=frozenset({"base"}))


@pytest.mark.parametrize(
    ("value", "changes"),
    [
        (MODEL, {"at": (3, 4), "focus": 2}),
        (Gun("rifle", range=12), {"pow": 10}),
        (Ruling("W1.2", "gap"), {"step": 3}),
        (Position((MODEL,)), {"models": ()}),
    ],
)
def test_a_copy_is_the_one_that_dataclasses_makes(value, changes):
    before, copy = repr(value), replace(value, **changes)
    assert type(copy) is type(value)
    assert dataclasses.astuple(copy) == dataclasses.astuple(dataclasses.replace(value, **changes))
    assert repr(value) == before
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(copy, *changes.copy().popitem())


def test_an_unknown_field_is_an_error():
    with pytest.raises(AttributeError):
        replace(MODEL, speed=6)
