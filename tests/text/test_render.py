from fractions import Fraction

import pytest

from chargeline.text.render import decimal, percent


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("0", "0%"),
        ("1/100000", "<0.1%"),
        ("7/36", "19.4%"),
        ("99999/100000", ">99.9%"),
        ("1", "100%"),
    ],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, shown):
    assert percent(Fraction(chance)) == shown


@pytest.mark.parametrize(
    ("value", "shown"), [(3.0, "3"), (0.314, "0.31"), (0.0004, "0.0004"), (-0.0, "0"), (100, "100")]
)
def test_a_small_shortfall_is_not_shown_as_none(value, shown):
    assert decimal(value) == shown
