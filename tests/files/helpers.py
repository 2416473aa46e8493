from pathlib import Path

import pytest

from chargeline import files, service
from chargeline.core.errors import InputError
from chargeline.text import Translator

FORMAT_1 = Path(__file__).parent / "format-1"
SAMPLES = Path(__file__).parent / "samples"

TABLE = """\
game: warmachine
models:
  - id: knight
    side: red
    at: [10, 10]
    base: 40
    spd: 6
    mat: 6
    rules: [pathfinder]
    weapons: [{id: sword, pow: 12, rules: [weapon-master], mods: {damage: 2}}]
  - {id: guard, side: blue, at: [10, 16], def: 13, arm: 15, boxes: 20}
"""
MAP = """\
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 0510, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 0514, facing: 12, increments: 6, fire: 0, melee: 12, morale: 31}
"""  # noqa: E501


def changed(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def clean(source, **options):
    return files.read_scenario(source, **options).to_json()


def faults(source, **options):
    """The faults of a scenario, each of which can be told in both languages."""
    with pytest.raises(InputError) as raised:
        files.read_scenario(source, **options)
    for fault in raised.value.faults:
        assert Translator("en").say(fault.code, fault.data) != Translator("ja").say(
            fault.code, fault.data
        )
    return raised.value.faults


def places(source, **options):
    return [(fault.code, fault.line, fault.path) for fault in faults(source, **options)]


def ask(command, **request):
    return service.answer(command, request)


def noted(answer, code):
    return [note["data"] for note in answer["notes"] if note["code"] == code]
