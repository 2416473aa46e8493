"""A small map, in text, of the hexes round one unit."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle
from string import ascii_lowercase

from chargeline.api import Game
from chargeline.bataille import hexes
from chargeline.bataille.hexes import Hex
from chargeline.bataille.labels import Labels
from chargeline.cli.screen import Screen
from chargeline.core.data import Json
from chargeline.core.machine import Offer
from chargeline.core.names import fold, unknown

_REACH = 3
_TERRAIN_MARKS = "*^~%&$@="
_ACROSS = 0.75**0.5


def show(screen: Screen, game: Game, offers: Sequence[Offer], around: str | None = None) -> None:
    """Print the map round the piece or hex `around`, or else round the unit that is to move."""
    board, pieces = game.moment.state.position.map, game.pieces
    labels: Labels = board.labels
    units = {name: one for name, one in pieces.items() if one["at"] and "facing" in one}
    centre = _centre(game, pieces, labels, offers, around)
    near = [at for at in hexes.within(centre, _REACH) if labels.on_map(at, board.size)]
    ahead = {labels.read(label) for offer in offers if game.awaiting for label in offer.hexes}
    cells = {
        at: (labels.write(at) + "+", "bold green") if at in ahead else (labels.write(at), "dim")
        for at in near
    }
    key = [("+", screen.translator.say("cli.play.map-ahead"))] if ahead.intersection(near) else []
    kinds = dict.fromkeys(board.hexes[at] for at in near if at in board.hexes)
    for kind, mark in zip(kinds, cycle(_TERRAIN_MARKS)):
        key.append((mark, screen.translator.word(kind, "bataille.words")))
        found = (at for at in near if board.hexes.get(at) == kind)
        cells |= {at: (cells[at][0] + mark, cells[at][1]) for at in found}
    stacks: dict[tuple[Hex, ...], list[str]] = defaultdict(list)
    for name, unit in units.items():
        if cells.keys() & (at := tuple(map(labels.read, unit["at"]))):
            stacks[at].append(name)
    for letter, (stood, names) in zip(cycle(ascii_lowercase), stacks.items()):
        top = units[names[0]]
        is_first = top["side"] == game.sides[0]
        counter = f"[{letter.upper() if is_first else letter}{top['facing']}]"
        cells |= {
            at: (counter, "bold blue" if is_first else "bold red") for at in stood if at in cells
        }
        state = [
            screen.translator.word(top[word], "bataille.words") for word in ("formation", "order")
        ]
        key.append(
            (
                counter,
                screen.translator.say("cli.play.map-unit", ids=names, at=top["at"], state=state),
            )
        )
    _print(screen, labels, cells)
    screen.table((), key)


def _centre(
    game: Game, pieces: Json, labels: Labels, offers: Sequence[Offer], around: str | None
) -> Hex:
    placed = {fold(name): one["at"][0] for name, one in pieces.items() if one["at"]}
    if around and fold(around) not in placed and not any(map(str.isdigit, around)):
        raise unknown(around, placed)
    charges = game.moment.state.report()["charges"]
    likely = [
        *(name for offer in offers if game.awaiting and offer.hexes for name in offer.by),
        *(charges[-1]["by"] if charges else ()),
        *(name for offer in offers for name in offer.by),
        *placed,
    ]
    if around:
        return labels.read(placed.get(fold(around), around))
    found = (labels.read(placed[fold(name)]) for name in likely if fold(name) in placed)
    return next(found, labels.hex_at(1, 1))


def _print(screen: Screen, labels: Labels, cells: dict[Hex, tuple[str, str]]) -> None:
    """Print the hexes. Those of one column are two lines apart, so that the next fits between."""
    width = max((len(text) for text, _ in cells.values()), default=0) + 1
    lines: dict[int, dict[int, tuple[str, str]]] = defaultdict(dict)
    for at, cell in cells.items():
        x, y = labels.centre(at)
        if labels.top == "flat":
            lines[round(2 * y)][round(x / _ACROSS) * width] = cell
        else:
            lines[round(y / _ACROSS + 0.25)][round(2 * x + 0.25) * (width // 2 + 1)] = cell
    margin = min((min(line) for line in lines.values()), default=0) - 2
    for _, line in sorted(lines.items()):
        parts: list[str | tuple[str, str]] = []
        column = margin
        for start, cell in sorted(line.items()):
            parts += [" " * (start - column), cell]
            column = start + len(cell[0])
        screen.line(*parts)
