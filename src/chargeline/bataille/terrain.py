"""The map, and what the chart says that each kind of terrain does there (B2.7, B10.8)."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from chargeline.bataille.charts import Chart
from chargeline.bataille.hexes import Hex, neighbours
from chargeline.bataille.labels import Labels

Hexside = tuple[Hex, Hex]

# The kinds of the series chart. A player's chart may add more.
HEX_KINDS = ("woods", "village", "impassable", "vineyard", "marsh", "road")
HEXSIDE_KINDS = ("stream", "slope", "bridge", "wall", "river", "ridge")


@dataclass(frozen=True, slots=True, eq=False)
class Map:
    """The map: the kinds in its `hexes` and `hexsides` as written, and the sets that they make.

    Each hexside is listed both ways round.
    """

    size: tuple[int, int] = (40, 40)
    hexes: Mapping[Hex, str] = field(default_factory=dict)
    hexsides: Mapping[Hexside, frozenset[str]] = field(default_factory=dict)
    labels: Labels = field(default_factory=Labels)
    # Hexes that bar a charge, that bar any unit, that block sight, and that shelter skirmishers.
    rough: frozenset[Hex] = frozenset()
    impassable: frozenset[Hex] = frozenset()
    blocks_sight: frozenset[Hex] = frozenset()
    cover: frozenset[Hex] = frozenset()
    # Hexsides that bar a charge, that bar a retreat, and that block sight.
    walls: frozenset[Hexside] = frozenset()
    rivers: frozenset[Hexside] = frozenset()
    ridges: frozenset[Hexside] = frozenset()
    # The MP that a step costs beyond its 1.
    extra_mp: Mapping[Hexside, int] = field(default_factory=dict)
    _held: dict[Hex, bool] = field(default_factory=dict, init=False, repr=False)

    def holds(self, at: Hex) -> bool:
        """Whether this hex is on the map."""
        if (known := self._held.get(at)) is None:
            known = self._held[at] = self.labels.on_map(at, self.size)
        return known

    def is_across(self, kind: str, some: Collection[Hex], others: Collection[Hex]) -> bool:
        """Whether two units are adjacent, and every hexside between them is of this kind."""
        if not self.hexsides:
            return False
        sides = [(one, far) for one in some for far in neighbours(one) if far in others]
        return bool(sides) and all(kind in self.hexsides.get(side, ()) for side in sides)


def lay_out(
    blank: Map,
    chart: Chart,
    hexes: Mapping[Hex, Collection[str]],
    hexsides: Mapping[Hexside, Collection[str]],
) -> Map:
    """The map with this terrain. Where a hex or hexside is of several kinds, all of them apply."""
    of_hex, of_side = chart.terrain("hexes"), chart.terrain("hexsides")
    sides = {
        side: frozenset([*kinds, *(of_side[kind].get("like", kind) for kind in kinds)])
        for side, kinds in hexsides.items()
    }

    def hexes_with(key: str, value: bool) -> frozenset[Hex]:
        kinds = {kind for kind, effects in of_hex.items() if effects.get(key) is value}
        return frozenset([at for at, here in hexes.items() if not kinds.isdisjoint(here)])

    def sides_with(key: str, value: bool) -> frozenset[Hexside]:
        kinds = {kind for kind, effects in of_side.items() if effects.get(key) is value}
        return frozenset([side for side, here in sides.items() if not kinds.isdisjoint(here)])

    extra_mp = {side: sum(map(chart.crossing, kinds)) for side, kinds in sides.items()}
    for at, kinds in hexes.items():
        if extra := max(of_hex[kind].get("cost", 1) for kind in kinds) - 1:
            for before in neighbours(at):
                extra_mp[before, at] = extra_mp.get((before, at), 0) + extra
    impassable = hexes_with("retreat", False)
    return Map(
        blank.size,
        {at: next(iter(kinds)) for at, kinds in hexes.items()},
        sides,
        blank.labels,
        rough=hexes_with("charge", False) | impassable,
        impassable=impassable,
        blocks_sight=hexes_with("blocks-sight", True),
        cover=hexes_with("cover", True),
        walls=sides_with("charge", False),
        # A bridge carries a retreat over its river.
        rivers=sides_with("retreat", False) - sides_with("retreat", True),
        ridges=sides_with("blocks-sight", True),
        extra_mp={side: toll for side, toll in extra_mp.items() if toll},
    )
