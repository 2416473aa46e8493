"""Hexes and facings as the player's own map shows them.

The engine knows one grid: flat-topped, with even columns half a hex lower. Any other map is laid
on it without mirroring, so that left, right and "clockwise from 12" mean what the player sees.
A pointy-topped map is turned back by one hour. Only `on_map` and `hexes` know where its edges are.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from chargeline.bataille.hexes import Hex
from chargeline.core.errors import BadScenario, Fault

# -1 and 100 are just off the largest map, where a retreat may end.
_DIGITS = re.compile(r"(-1|100|\d\d)(-1|100|\d\d)", re.ASCII)
_NUMBER = r"(-1|\d{1,3})"
# After Z come AA and BB, as in VASSAL. `@` is the line before A.
_LETTERS = r"(@|[A-Z]{1,4})"
# Counting backwards from an even number keeps even lines even.
_FAR = 200


@dataclass(frozen=True, slots=True)
class Labels:
    """How a map numbers its hexes. By default `0101` is top left, with the column first.

    `first` holds the numbers of the first column and row, which meet at `corner`. `shifted` says
    which columns lie half a hex lower or, on a pointy-topped map, which rows lie to the right. On
    an `oblique` map, the hexes of one row (one column, if pointy) run that way, not in a zigzag.
    """

    order: Literal["column-row", "row-column"] = "column-row"
    letters: Literal["none", "columns", "rows"] = "none"
    first: tuple[int, int] = (1, 1)
    shifted: Literal["even", "odd"] = "even"
    top: Literal["flat", "pointy"] = "flat"
    corner: Literal["top-left", "top-right", "bottom-left", "bottom-right"] = "top-left"
    separator: str = ""
    oblique: Literal["none", "down-right", "down-left"] = "none"

    def read(self, text: str) -> Hex:
        """The hex with this label. It may be off the map."""
        numbers = self._numbers(unicodedata.normalize("NFKC", text).strip().upper())
        if numbers is None:
            example = self.write(self.hex_at(5, 10))
            raise BadScenario(Fault("bataille.labels.not-a-hex", {"word": text, "like": example}))
        return self._hex(*numbers)

    def write(self, at: Hex) -> str:
        column, row = self._printed(at)
        parts = [self._spell(column, "columns"), self._spell(row, "rows")]
        return self.separator.join(parts if self.order == "column-row" else parts[::-1])

    def read_facing(self, hour: int) -> int:
        """The engine's facing for the clock hour that the player sees."""
        return hour if self.top == "flat" else (hour - 2) % 12 + 1

    def write_facing(self, facing: int) -> int:
        return facing if self.top == "flat" else facing % 12 + 1

    def hex_at(self, column: int, row: int) -> Hex:
        """The hex in this column and row of the map, each counted from 1."""
        return self._hex(column + self.first[0] - 1, row + self.first[1] - 1)

    def on_map(self, at: Hex, size: tuple[int, int]) -> bool:
        column, row = self._printed(at)
        return 0 <= column - self.first[0] < size[0] and 0 <= row - self.first[1] < size[1]

    def hexes(self, size: tuple[int, int]) -> Iterator[Hex]:
        """Every hex of a map of this size, column by column."""
        for column in range(1, size[0] + 1):
            for row in range(1, size[1] + 1):
                yield self.hex_at(column, row)

    def centre(self, at: Hex) -> tuple[float, float]:
        """Where to draw a hex: x to the right and y down, with neighbours 1 apart."""
        x, y = at[0] * 0.75**0.5, at[1] + (0 if at[0] % 2 else 0.5)
        if self.top == "flat":
            return x, y
        return x * 0.75**0.5 - y / 2, x / 2 + y * 0.75**0.5

    def _numbers(self, text: str) -> tuple[int, int] | None:
        swapped = self.order == "row-column"
        if self.letters == "none" and not self.separator:
            # A spreadsheet drops leading zeros.
            shortest = 1 if self.first[swapped] == 0 else 3
            found = _DIGITS.fullmatch(text.rjust(4, "0")) if len(text) >= shortest else None
        else:
            parts = [_LETTERS if self.letters == axis else _NUMBER for axis in ("columns", "rows")]
            joint = re.escape(self.separator) if self.letters == "none" else "[-.]?"
            found = re.fullmatch(joint.join(parts[::-1] if swapped else parts), text, re.ASCII)
        if not found:
            return None
        one, other = (_number(part) for part in found.groups())
        if one is None or other is None:
            return None
        return (other, one) if swapped else (one, other)

    def _spell(self, number: int, axis: str) -> str:
        if self.letters == axis:
            laps, letter = divmod(number - 1, 26)
            return chr(ord("A") + letter) * (laps + 1) if number > 0 else "@"
        return f"{number:02d}" if self.letters == "none" else str(number)

    def _from_top_left(self, column: int, row: int) -> tuple[int, int]:
        """Convert between counting from the map's own corner and from the top left."""
        return (
            _FAR - column if self.corner.endswith("right") else column,
            _FAR - row if self.corner.startswith("bottom") else row,
        )

    def _hex(self, column: int, row: int) -> Hex:
        x, y = self._from_top_left(column, row)
        odd = self.shifted == "odd"
        if self.top == "flat":
            return x + odd, y + self._drift(x + odd)
        slant = x - self._drift(y)
        return slant + y, (slant + y + 1) // 2 - slant + _FAR // 2

    def _printed(self, at: Hex) -> tuple[int, int]:
        odd = self.shifted == "odd"
        if self.top == "flat":
            return self._from_top_left(at[0] - odd, at[1] - self._drift(at[0]))
        slant = (at[0] + 1) // 2 + _FAR // 2 - at[1]
        y = at[0] - slant
        return self._from_top_left(slant + self._drift(y), y)

    def _drift(self, line: int) -> int:
        """How far the numbers have slid from the engine's, in this column or pointy-topped row."""
        if self.top == "flat":
            drifts = 0, (line - 1) // 2, _FAR // 2 - line // 2
        else:
            drifts = (line - 1 + (self.shifted == "odd")) // 2, 0, line
        return drifts[("none", "down-right", "down-left").index(self.oblique)]


def _number(part: str) -> int | None:
    if part[-1].isdigit():
        return int(part)
    return ord(part[0]) - ord("@") + 26 * (len(part) - 1) if len(set(part)) == 1 else None
