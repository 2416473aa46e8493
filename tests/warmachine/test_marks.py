"""The geometry that a ruling carries says what the ruling says."""

import math
from itertools import pairwise

import pytest

import chargeline
from chargeline import api, files
from chargeline.core.errors import InputError
from chargeline.text import examples
from tests.cases import cases

# For each code, the label of the mark that proves it, and the key of the same length in its data.
PROOFS = {
    "warmachine.charge.gap": ("inches", "gap"),
    "warmachine.charge.failed": ("short", "short"),
    "warmachine.charge.succeeded": ("range", "range"),
    "warmachine.movement.misses": ("short", "short"),
    "warmachine.movement.on-top": ("overlap", "depth"),
    "warmachine.advance.advances": ("inches", "advanced"),
    "warmachine.advance.too-far": ("over", "over"),
    "warmachine.advance.no-room": ("overlap", "depth"),
    "warmachine.units.too-far": ("over", "over"),
    "warmachine.outside.overlaps": ("overlap", "depth"),
    "warmachine.outside.stopped": ("inches", "moved"),
    "warmachine.power.slam-failed": ("short", "short"),
}


def rulings_and_refusals():
    for _, text in cases("warmachine"):
        try:
            game, refusal = api.replay(files.read_scenario(text))
        except InputError:
            continue
        yield from ((ruling, False) for ruling in game.rulings)
        yield from [(refusal, True)] if isinstance(refusal, chargeline.Refusal) else []


def labelled(marks, key):
    return [m for m in marks if m.label and m.label.code == f"warmachine.marks.{key}"]


def test_each_mark_in_the_casebook_measures_what_its_ruling_states():
    proved = set()
    for ruling, refused in rulings_and_refusals():
        assert ruling.marks or not (refused and ruling.rule and ruling.about), ruling.code
        for mark in ruling.marks:
            if mark.kind in ("measure", "arrow") and mark.label:
                drawn = sum(math.dist(*leg) for leg in pairwise(mark.points))
                assert drawn == pytest.approx(mark.label.data["inches"], abs=0.051), ruling.code
        key, stated = PROOFS.get(ruling.code, (None, None))
        if key and ruling.data[stated] > 1e-6:
            shown = [mark.label.data["inches"] for mark in labelled(ruling.marks, key)]
            assert pytest.approx(ruling.data[stated], abs=1e-5) in shown, ruling.code
            proved.add(ruling.code)
    assert proved == PROOFS.keys()


def test_a_narrow_gap_is_drawn_with_the_base_that_does_not_fit():
    options = chargeline.loads(examples.text("narrow-gap")).options("raider")
    [option] = [one for one in options if not one.reachable]
    [gap] = labelled(option.marks, "gap")
    assert gap.label.data["base"] - math.dist(*gap.points) == pytest.approx(
        option.why.data["narrow"]
    )
    assert {mark.piece for mark in option.marks if mark.piece} == {"guard-1", "guard-2"}


def test_blocked_lines_of_sight_end_on_what_blocks_them():
    models = [
        {"id": "a", "side": "red", "at": [10, 10], "spd": 6, "weapons": [{"id": "sword"}]},
        {"id": "t", "side": "blue", "at": [18, 12]},
        {"id": "big", "side": "blue", "at": [14, 11], "base": 50},
    ]
    marks = chargeline.loads({"game": "warmachine", "models": models}).options("a")[0].marks
    ends = [mark.points[1] for mark in marks if (mark.kind, mark.tone) == ("line", "barred")]
    assert [math.dist(end, (14, 11)) for end in ends] == pytest.approx([50 / 50.8] * 3, abs=1e-4)
