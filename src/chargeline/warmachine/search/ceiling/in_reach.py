"""Who might attack a target: where it stands, or wherever it could be slammed, thrown or pushed."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property
from math import dist, inf

from chargeline.warmachine.abilities.conditions import Within
from chargeline.warmachine.abilities.held import Held
from chargeline.warmachine.position import Model
from chargeline.warmachine.search.reach.ranges import Ranges
from chargeline.warmachine.search.reach.zones import Reach, Way
from chargeline.warmachine.table.measuring import distance

MELEE: frozenset[Way] = frozenset({"charged", "troopers", "advanced"})


class InReach:
    """The activations, of those `allowed`, that might attack a target, and in which `ways`.

    If they `may_move` it, it may be `driven` up to so many inches from its place.
    """

    def __init__(
        self, reach: Reach, target: Model, allowed: Collection[str], may_move: bool = True
    ) -> None:
        self.reach, self.target = reach, target
        self.position = reach.position.with_models(target)
        zones, self.driven = reach.covering(target.at), 0.0
        is_reached = any(zone.by in allowed for zone in zones)
        if may_move and is_reached and (area := reach.crowd.driven_to(target.at, allowed)):
            zones += reach.meeting(area)
            ends = reach.grid.row_ends(area)
            self.driven = max(dist(target.at, one) for one in ends) + reach.grid.blur
        self.ways: dict[str, set[Way]] = {}
        for zone in zones:
            if zone.by in allowed:
                self.ways.setdefault(zone.by, set()).add(zone.way)

    @cached_property
    def models(self) -> list[tuple[Ranges, set[Way]]]:
        return [(one, ways) for name, ways in self.ways.items() for one in self.reach.units[name]]

    @property
    def has_no_bound(self) -> bool:
        """Whether a gun or a spell is too little known, or a friend may explode beside it."""
        unknown = any(shot.inches == inf for one, _ in self.models for shot in one.shots)
        return unknown or self.reach.open_ground.is_near_an_explosion(self.target.at, self.driven)

    def may_reach_target(self, source: Model, held: Held) -> bool:
        """Whether the `who` of a model's clause might come to hold of the target."""
        potentials, who, least = self.reach.potentials, held.clause.who, 0.0
        assert who is not None
        if source.id in potentials.each:
            source = potentials.each[source.id].model
            least = (
                distance(source, self.target)
                - self.driven
                - self.reach.open_ground.furthest_move(source)
            )
        edges = (one.inches for one in who.walk() if isinstance(one, Within))
        inches = (source.ctrl or inf if isinstance(one, str) else one for one in edges)
        gaps = (least, *(one for one in inches if one > least), inf)
        return any(potentials.judge(who, source, self.target, {}, gap) is not False for gap in gaps)
