"""W7.8: a damage grid, as six columns read from the top. A colossal has two, and so twelve.

`.` is a plain box and a capital a system box; `x` or a small letter is a marked one.
"""

from __future__ import annotations

from chargeline.warmachine.position import Model

Grid = tuple[str, ...]

COLUMNS = 6
MOVEMENT = "M"


def unmarked(grid: Grid) -> int:
    return sum(not box.islower() for column in grid for box in column)


def crippled_systems(grid: Grid) -> frozenset[str]:
    """The systems whose boxes are all marked."""
    boxes = set("".join(grid)) - {".", "x"}
    return frozenset(box.upper() for box in boxes if box.upper() not in boxes)


def crippled(model: Model) -> frozenset[str]:
    """Every crippled system of a model: those that it lists, and those of its grid."""
    return model.crippled | crippled_systems(model.grid) if model.grid else model.crippled


def mark(grid: Grid, column: int, damage: int) -> Grid:
    """The grid after `damage`, from the top of `column` and on to the right, wrapping.

    Columns count from 1. Of two grids, that of `column` is filled first.
    """
    columns, first = list(grid), column - 1
    for n in range(len(grid)):
        i = (first + n) % COLUMNS + (first // COLUMNS + n // COLUMNS) * COLUMNS % len(grid)
        boxes = list(columns[i])
        for row, box in enumerate(boxes):
            if damage > 0 and not box.islower():
                boxes[row] = "x" if box == "." else box.lower()
                damage -= 1
        columns[i] = "".join(boxes)
    return tuple(columns)


def last_column(grid: Grid, column: int, damage: int) -> int:
    """The column in which `mark` marks its last box."""
    before, after = mark(grid, column, damage - 1), mark(grid, column, damage)
    return next(i + 1 for i in range(len(grid)) if before[i] != after[i])


def mark_system(grid: Grid, system: str) -> Grid:
    """The grid with the first unmarked box of a system marked, if it has one."""
    return tuple("|".join(grid).replace(system, system.lower(), 1).split("|"))


def has_two_grids(model: Model) -> bool:
    return len(model.grid or ()) > COLUMNS


def has_no_aspects(model: Model) -> bool:
    """W12.3: whether it has a spiral that does not say which boxes are Mind, Body and Spirit."""
    return model.type == "warbeast" and set("".join(model.grid or "?")) <= {".", "x"}


def heal(grid: Grid, points: int) -> Grid:
    """The grid with so many boxes cleared: one of each crippled system first, then the lowest."""
    columns = [list(column) for column in grid]
    marked = [
        (i, row) for i, boxes in enumerate(grid) for row, b in enumerate(boxes) if b.islower()
    ]
    marked.sort(key=lambda box: -box[1])
    firsts = {grid[i][row]: (i, row) for i, row in reversed(marked)}
    urgent = [firsts[system.lower()] for system in sorted(crippled_systems(grid))]
    for i, row in list(dict.fromkeys([*urgent, *marked]))[:points]:
        columns[i][row] = "." if grid[i][row] == "x" else grid[i][row].upper()
    return tuple(map("".join, columns))
