"""One search of a fight: exactly, or for one of its bounds."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from math import lcm

from chargeline.core.budget import Budget
from chargeline.warmachine.abilities.standing import Save
from chargeline.warmachine.attack.taking_damage import TWO_GRIDS
from chargeline.warmachine.kernel.activation import Bound
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.kernel.condition import DESTROYED, Conditions
from chargeline.warmachine.kernel.fight import Fight, Fork, Start, parts
from chargeline.warmachine.kernel.graph import Graph
from chargeline.warmachine.kernel.grids import packing
from chargeline.warmachine.kernel.nodes import Ledger, Node, Row, least_scale
from chargeline.warmachine.kernel.script import Scripts
from chargeline.warmachine.play.damage_boxes import boxes_left
from chargeline.warmachine.table.grid import COLUMNS

_BOUND_SCALE = 10**9
# A first guess at the dice of one attack. A search that needed more starts again with enough.
_USUAL_DICE = 4


class Search:
    """Values fights exactly, or for one bound. If its budget runs out, it can be taken up again.

    What cannot be counted is settled `upward` or down. With `tie_break`, plays of equal value are
    told apart by the other goal: else a hopeless attacker would be shown making no effort.
    """

    def __init__(
        self,
        bearing: Bearing,
        goal: str,
        budget: Budget,
        *,
        upward: bool = False,
        tie_break: bool = False,
        bound: Bound | None = None,
        scripts: Scripts | None = None,
    ) -> None:
        self.bearing, self.goal, self.bound = bearing, goal, bound
        target = bearing.target
        self.boxes = boxes_left(target)
        grain = bound.grain if bound and bearing.defence == "transfer" else 1
        self.conditions = Conditions(
            bearing.position,
            target,
            bearing.systems if target.grid else (),
            shown=bearing.tracks_targets_points,
            vital=bearing.vital,
            harm_helps=bearing.defence == "transfer" and bearing.harm_helps,
            grain=-grain if bound and not bound.upper and grain > 1 else grain,
        )
        self._budget, self.scripts = budget, {} if scripts is None else scripts
        self._upward = bound.upper if bound else upward
        self._tie_break = tie_break and not (bound or bearing.loops)
        self._lay_out(_BOUND_SCALE if bound else 6 ** bearing.likely_dice())

    @property
    def may_pack(self) -> bool:
        """Whether packing a grid gives bounds. It could move the box that a save keeps."""
        if not self.conditions.grid_matters or self.bearing.threats or self.bearing.has(Save):
            return False
        plain = self.conditions.plain_columns
        return self.bearing.harm_helps and any((column + 1) % COLUMNS in plain for column in plain)

    @property
    def doubts(self) -> set[str]:
        """The abilities that it has met and could not follow."""
        return self.graph.unknown.doubts

    def value(self, fight: Fight) -> Fraction:
        scale = self.scale
        value = self._over(fight, lambda score: score // self._first if self._first > 1 else score)
        return self.value(fight) if scale != self.scale else value / scale

    def score(self, fight: Fight) -> Fraction:
        """A number that ranks fights of which the value is known."""
        return self._over(fight, lambda score: score)

    def entry(self, start: Start) -> tuple[Node, int]:
        if start not in self._entries:
            target = start.position.model(self.bearing.target.id)
            condition = self.boxes if target.boxes is None else self.conditions.of(start.position)
            is_rough_upper = self.bound and self.bound.upper and self.bound.rough
            if (
                is_rough_upper
                and self.bearing.defence == "field"
                and not self.conditions.shows_points
            ):
                condition = self.conditions.disarmed(condition)
            if target.destroyed:
                self._entries[start] = self.graph.end, DESTROYED
            else:
                self._entries[start] = self.graph.start(start), condition
        return self._entries[start]

    def start_of(self, fight: Fight) -> Start | Fork:
        """The start that a run has from the outset. A fork above starts stays as it is."""
        if isinstance(fight, Start):
            return fight
        if fight not in self._starts:
            above = isinstance(fight, Fork) and any(type(one) is Start for one in parts(fight))
            self._starts[fight] = fight if above else Start(self.bearing.position, fight)  # type: ignore[assignment]
        return self._starts[fight]

    def _over(self, fight: Fight, read: Callable[[int], int]) -> Fraction:
        fight = self.start_of(fight)
        if isinstance(fight, Start):
            return Fraction(read(self._solve(fight)))
        values = [self._over(branch, read) for branch in fight.branches]
        if fight.by == "chance":
            weighted = map(Fraction.__mul__, values, fight.weights)
            return sum(weighted, Fraction()) / sum(fight.weights)
        return max(values) if fight.by == "attacker" else min(values)

    def _solve(self, start: Start) -> int:
        if start not in self._scores:
            node, condition = self.entry(start)
            if self.bound and not self.ledger.horizon:
                self.ledger.horizon = node.attacks - self.bound.tracked
            score = self.ledger.value(node, condition)
            if not (self.bound or self.bearing.loops):
                needed = least_scale(node)
                if self.scale % needed:
                    until = self.ledger.until
                    self._lay_out(lcm(self.scale, needed) * 6**_USUAL_DICE)
                    self.ledger.until = until
                    return self._solve(start)
            self._scores[start] = score
        return self._scores[start]

    def _lay_out(self, scale: int) -> None:
        self.scale = scale
        # One unit of the goal outweighs all that the other goal can come to.
        self._first = scale * (self.boxes + 2) if self._tie_break else 1
        self.ledger = Ledger(
            self.conditions,
            self._payoffs(),
            self._budget,
            upward=self._upward,
            rounded=self.bound is not None,
            loops=self.bearing.loops and not self.bound,
        )
        if self.bound and self.bound.width:
            self.ledger.coarsen = packing(self.conditions, self.bound.width, self.bound.upper)
        self.graph = Graph(self.ledger, self.bearing, self.scripts, self.bound)
        if self.conditions.is_unsure:
            self.graph.unknown.because(TWO_GRIDS)
        self._starts: dict[Fight, Start | Fork] = {}
        self._entries: dict[Start, tuple[Node, int]] = {}
        self._scores: dict[Start, int] = {}

    def _payoffs(self) -> Row:
        destroy = [self.scale] + [0] * self.boxes
        damage = [self.scale * lost for lost in range(self.boxes, -1, -1)]
        first, second = (destroy, damage) if self.goal == "destroy" else (damage, destroy)
        if not self._tie_break:
            return first
        return [a * self._first + b for a, b in zip(first, second, strict=True)]
