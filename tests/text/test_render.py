import re
from fractions import Fraction

import pytest

from chargeline.text.render import Translator, decimal, percent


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


@pytest.mark.parametrize(
    ("code", "data", "numbers"),
    [
        ("charge.too-short", {"advanced": 2.998}, ["2.998", "3"]),
        ("charge.too-short", {"advanced": 2.4567}, ["2.46", "3"]),
        ("charge.failed", {"gap": 1.0004, "short": 0.0004, "range": 1}, ["1.0004", "0.0004", "1"]),
        ("outside.off-table", {"depth": 0.0512}, ["0.051", "0.05"]),
        ("movement.stops-short", {"inches": 4.0, "enters": 4.811, "limit": 5.0}, ["4", "4.82"]),
        ("movement.out-of-range-again", {"inches": 7.0, "limit": 6.849}, ["7", "6.84"]),
    ],
)
def test_a_length_has_the_digits_that_bear_out_its_ruling(code, data, numbers):
    said = Translator("en").say(f"warmachine.{code}", data, model="a", target="t")
    assert re.findall(r"\d+(?:\.\d+)?", said) == numbers
