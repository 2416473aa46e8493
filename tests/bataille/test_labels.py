"""Every way to label a map lays it on the engine's grid just as the player sees it."""

import itertools
import math

import pytest

from chargeline.bataille.hexes import SIDES, step
from chargeline.bataille.labels import Labels
from chargeline.core.errors import BadScenario

LAYOUTS = [
    Labels(top=top, shifted=shifted, corner=corner, first=first)
    for top, shifted, corner, first in itertools.product(
        ("flat", "pointy"),
        ("even", "odd"),
        ("top-left", "top-right", "bottom-left", "bottom-right"),
        ((1, 1), (0, 2)),
    )
]


def printed_centre(labels, label):
    """Where the hex is on paper, from its label alone."""
    column, row = int(label[:2]), int(label[2:])
    x = -column if "right" in labels.corner else column
    y = -row if "bottom" in labels.corner else row
    odd = labels.shifted == "odd"
    if labels.top == "flat":
        return x * math.sqrt(0.75), y + 0.5 * (column % 2 == odd)
    return x + 0.5 * (row % 2 == odd), y * math.sqrt(0.75)


@pytest.mark.parametrize("labels", LAYOUTS)
def test_a_step_goes_where_the_players_clock_says(labels):
    for at, side in itertools.product(labels.hexes((4, 4)), SIDES):
        there = step(at, side)
        hour = labels.write_facing(side)
        heading = (math.sin(hour * math.pi / 6), -math.cos(hour * math.pi / 6))
        for start, end in (
            [printed_centre(labels, labels.write(one)) for one in (at, there)],
            [labels.centre(one) for one in (at, there)],
        ):
            assert (end[0] - start[0], end[1] - start[1]) == pytest.approx(heading, abs=1e-9)
        assert labels.read_facing(hour) == side
        assert labels.read(labels.write(there)) == there


@pytest.mark.parametrize("labels", LAYOUTS)
def test_the_map_ends_at_its_last_column_and_row(labels):
    hexes = set(labels.hexes((5, 3)))
    around = {step(at, side) for at in hexes for side in SIDES}
    assert len(hexes) == 15
    assert {at for at in around if labels.on_map(at, (5, 3))} == hexes


@pytest.mark.parametrize(
    ("labels", "typed", "written", "place"),
    [
        (Labels(), "510", "0510", (5, 10)),
        (Labels(), "０５１０", "0510", (5, 10)),
        (Labels(order="row-column"), "1005", "1005", (5, 10)),
        (Labels(first=(0, 0)), "7", "0007", (1, 8)),
        (Labels(letters="columns"), "e10", "E10", (5, 10)),
        (Labels(letters="columns"), "BB-03", "BB3", (28, 3)),
        (Labels(letters="rows", order="row-column"), "J5", "J5", (5, 10)),
        (Labels(separator="."), "5.10", "05.10", (5, 10)),
    ],
)
def test_labels(labels, typed, written, place):
    assert labels.read(typed) == labels.hex_at(*place)
    assert labels.write(labels.read(typed)) == written


@pytest.mark.parametrize("typed", ["", "51", "12345", "E10", "05 10", "٠٥١٠"])
def test_what_is_no_label_is_refused(typed):
    with pytest.raises(BadScenario):
        Labels().read(typed)
