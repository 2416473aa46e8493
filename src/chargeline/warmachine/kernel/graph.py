"""Laying a fight out as nodes: its activations, and the choices and chances between them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from chargeline.warmachine.abilities.events import Heal
from chargeline.warmachine.kernel import changes as changed
from chargeline.warmachine.kernel.activation import Activation, Bound
from chargeline.warmachine.kernel.attackers import most_attacks
from chargeline.warmachine.kernel.attacks import untold
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.kernel.changes import Changes
from chargeline.warmachine.kernel.fight import Doubt, Fight, Fork, Later, Line, Run, Start
from chargeline.warmachine.kernel.nodes import Branch, Ledger, Node, Options, Pick, Unknown
from chargeline.warmachine.kernel.script import Scripts
from chargeline.warmachine.position import Position
from chargeline.warmachine.table.measuring import HELPLESS


class Graph:
    """Makes the nodes of a fight, each when the search comes to it."""

    def __init__(
        self, ledger: Ledger, bearing: Bearing, scripts: Scripts, bound: Bound | None
    ) -> None:
        self.ledger, self.bearing, self._scripts, self.bound = ledger, bearing, scripts, bound
        self.end = Node(ledger, 0)
        self.unknown = Unknown(ledger, bearing.has(Heal, attacks=False))
        # The lines and forks that the options of a choice between them start with.
        self.choices: dict[int, Sequence[Fight]] = {}
        self._activations: dict[Line, Activation] = {}
        self._runs: dict[tuple[Run, Changes], Node] = {}
        self._attacks: dict[Run, int] = {}

    def start(self, start: Start) -> Node:
        base = self.bearing.position
        if start.now is None or not isinstance(start.run, Line):
            return self.run(start.run, self._differences(base, start.position))
        activation = self.activation(start.run)
        changes = self._differences(base, start.run.play.position)
        changes = self._differences(start.run.play.position, start.position, changes)
        if start.order:
            return activation.declare(start.now, start.order, changes)
        return activation.resume(start.now, changes)

    def run(self, run: Run, changes: Changes) -> Node:
        if run is None:
            return self.end
        if isinstance(run, Doubt):
            return self.unknown.because(run.ability)
        if (node := self._runs.get((run, changes))) is None:
            if isinstance(run, Line):
                node = self.activation(run).begin(changes)
            else:
                offer = self._fork if isinstance(run, Fork) else self._later
                node = Pick(self.ledger, self.attacks(run), partial(offer, run, changes))  # type: ignore[arg-type]
                if isinstance(run, Fork) and run.by != "chance":
                    self.choices[id(node)] = run.branches
            self._runs[run, changes] = node
        return node

    def activation(self, line: Line) -> Activation:
        if line not in self._activations:
            self._activations[line] = Activation(
                line,
                self.bearing,
                self._scripts,
                partial(self.run, line.then),
                self.attacks(line.then),
                self.unknown,
                self.bound,
            )
        return self._activations[line]

    def attacks(self, run: Run) -> int:
        """The most damage rolls that can come of a run."""
        if run is None or isinstance(run, Doubt):
            return 0
        if run not in self._attacks:
            if isinstance(run, Line):
                count = self.activation(run).attacks(self.activation(run).fresh, changed.NONE)
                count = self._with_added(count + 1) if run.now else count
            elif isinstance(run, Fork):
                count = max(self.attacks(branch) for branch in run.branches)  # type: ignore[arg-type]
            else:
                position = self.bearing.position
                count = sum(most_attacks(position, position.model(one)) for one in run.attackers)
                count = max(self._with_added(count), self.attacks(run.usual))
            self._attacks[run] = count
        return self._attacks[run]

    def _with_added(self, attacks: int) -> int:
        return untold(attacks) if self.bearing.adds_wounds else attacks

    def _fork(self, fork: Fork, changes: Changes, look: int) -> Options:
        nodes = [self.run(branch, changes) for branch in fork.branches]  # type: ignore[arg-type]
        if fork.by == "chance":
            return Options(sum(fork.weights), [list(map(Branch, fork.weights, nodes))])
        return Options(1, [[Branch(1, node)] for node in nodes], fork.by == "defender")

    def _later(self, later: Later, changes: Changes, look: int) -> Options:
        target, run = self.bearing.target, later.usual
        own = changed.only(
            changes, lambda name, key: name == target.id and key in ("status", "effects")
        )
        if own:
            run = later.given(changed.applied(self.bearing.position, own).model(target.id))
        return Options(1, [[Branch(1, self.run(run, changes))]])

    def _differences(
        self, before: Position, after: Position, changes: Changes = changed.NONE
    ) -> Changes:
        """What is carried of the differences. The statuses of attackers are each line's own."""
        base = self.bearing.position
        for first, old, new in (
            zip(base.models, before.models, after.models, strict=True)
            if before is not after
            else ()
        ):
            if old is new:
                continue
            if new.id == self.bearing.target.id:
                fields = changed.CARRIED + self.ledger.conditions.other_points
                if new.is_damaged and self.bearing.asks_if_damaged:
                    new, fields = (
                        replace(new, max_boxes=(first.boxes or 0) + 1),
                        (*fields, "max_boxes"),
                    )
            elif new.id in self.bearing.attackers:
                new = replace(new, status=old.status | new.status & HELPLESS)
                fields = changed.CARRIED + changed.HEALTH
            else:
                fields = changed.CARRIED + changed.HEALTH + changed.POINTS
            changes = changed.updated(changes, first, old, new, fields)
        return changes
