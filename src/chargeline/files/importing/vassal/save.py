"""A `.vsav` file: its counters, and the boards that each map has."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import count

from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import within_limit
from chargeline.files import archives


@dataclass(frozen=True, slots=True)
class Counter:
    """One piece of a saved game.

    `angle` is in degrees clockwise, or None if it cannot turn.

    `layers` has the level that each layer shows, or None if the layer is off.
    """

    id: str
    name: str
    map: str
    x: int
    y: int
    angle: float | None
    layers: dict[str, str | None]


@dataclass(frozen=True, slots=True)
class ChosenBoard:
    name: str
    column: int = 0
    row: int = 0
    reversed: bool = False


@dataclass
class Save:
    module: str | None = None
    counters: list[Counter] = field(default_factory=list)
    boards: dict[str, list[ChosenBoard]] = field(default_factory=dict)


def read_save(content: bytes) -> Save:
    within_limit("vassal-save-bytes", len(content))
    save = Save()
    with archives.opened(content) as archive:
        if "savedGame" not in archive.namelist():
            raise BadScenario(Fault("import.vassal.not-a-save"))
        stored = archives.unpack(archive, "savedGame", "vassal-game-bytes")
        if "moduledata" in archive.namelist():
            about = archives.unpack(archive, "moduledata", "file-bytes")
            save.module = archives.parse_xml(about).findtext("name")
    # A command inside another has backslashes before its separator.
    commands = _nested(_deobfuscated(stored), "\x1b")
    if any(command.startswith("LOG\t") for command in commands):
        raise BadScenario(Fault("import.vassal.log"))
    if "end_save" not in commands:
        raise BadScenario(Fault("import.vassal.cut-short"))
    pieces = [command for command in commands if command.startswith("+/")]
    within_limit("vassal-pieces", len(pieces))
    try:
        save.counters = _counters(pieces)
        for command in commands:
            name, *chosen = command.split("\t")
            if name.endswith("BoardPicker"):
                save.boards[name.removesuffix("BoardPicker")] = _boards(chosen)
    except (ValueError, IndexError, ArithmeticError):
        raise BadScenario(Fault("import.vassal.bad-piece")) from None
    return save


def _deobfuscated(stored: bytes) -> str:
    """Undo VASSAL's obfuscation: a header, a key, and then the text XORed with that key."""
    try:
        if stored.startswith(b"!VCSK"):
            stored = b"VOBS" + bytes.fromhex(stored[5:].decode("ascii"))
        if stored.startswith(b"VOBS"):
            stored = stored[5:].translate(bytes(byte ^ stored[4] for byte in range(256)))
    except (ValueError, IndexError):
        raise BadScenario(Fault("import.vassal.cut-short")) from None
    # Old versions wrote the system's encoding, which can only spoil a name.
    return stored.decode(errors="replace")


def _nested(text: str, separator: str) -> list[str]:
    return [part.rstrip("\\") for part in text.split(separator)]


def _fields(text: str, separator: str) -> list[str]:
    """A backslash escapes the separator, and apostrophes protect a field that starts with one."""
    parts = re.split(rf"(?<!\\){separator}", text)
    parts = [part.replace(f"\\{separator}", separator) for part in parts]
    return [part[1:-1] if len(part) > 1 and part[0] == part[-1] == "'" else part for part in parts]


def _boards(chosen: list[str]) -> list[ChosenBoard]:
    boards = []
    for spelt, column, row in zip(chosen[::3], chosen[1::3], chosen[2::3], strict=True):
        name, *marks = _fields(spelt, "/")
        boards.append(ChosenBoard(name, int(column), int(row), "rev" in marks))
    return boards


def _counters(commands: list[str]) -> list[Counter]:
    pieces = [_fields(command, "/")[1:4] for command in commands]
    stacked = {}
    for _, kind, state in pieces:
        if kind == "stack":
            where, x, y, *ids = _fields(state, ";")
            stacked.update(dict.fromkeys(ids, (where, x, y)))
    counters = []
    for number, kind, state in pieces:
        traits, states = _nested(kind, "\t"), _nested(state, "\t")
        if traits[-1].startswith("piece;"):
            image, name = _fields(traits[-1], ";")[3:5]
            where, x, y = stacked.get(number) or _fields(states[-1], ";")[:3]
            # A tab in a counter's own text would pair its traits with the wrong states.
            paired = list(zip(traits, states, strict=True)) if len(traits) == len(states) else []
            name = name.strip() or image.rpartition(".")[0] or image.strip() or "?"
            point = int(x[:12]), int(y[:12])
            counters.append(Counter(number, name, where, *point, _angle(paired), _layers(paired)))
    return counters


def _angle(traits: list[tuple[str, str]]) -> float | None:
    turns = []
    for trait, state in traits:
        if trait.startswith("rotate;"):
            facings = int(trait.split(";")[1])
            # With one facing it turns freely, and its state is the angle counter-clockwise.
            turns.append(-float(state) if facings == 1 else int(state) * 360 / facings)
    return sum(turns) if turns else None


def _layers(traits: list[tuple[str, str]]) -> dict[str, str | None]:
    """Layers, and dynamic properties, which modules use in the same way."""
    layers: dict[str, str | None] = {}
    numbers = count(2)
    for trait, state in traits:
        if trait.startswith("PROP;"):
            name, level = _fields(trait, ";")[1], state or None
        elif trait.startswith("emb2;"):
            fields = [*_fields(trait, ";")[1:], *[""] * 19]
            name = fields[18].strip() or fields[0].strip() or fields[3].strip() or "layer"
            number, names = int(state.partition(";")[0] or -1), _fields(fields[16], ",")
            shown = names[number - 1].strip("+ ") if 0 < number <= len(names) else ""
            level = (shown or str(number)) if number > 0 else None
        else:
            continue
        layers[f"{name} {next(numbers)}" if name in layers else name] = level
    return layers
