"""What a part of an attack has done to the table, as the `Changes` that the search carries on."""

from __future__ import annotations

from collections.abc import Iterable

from chargeline.warmachine.attack.taking_damage import Fall
from chargeline.warmachine.kernel import changes as changed
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.kernel.changes import CARRIED, GAINS, HEALTH, POINTS, Changes
from chargeline.warmachine.kernel.condition import Conditions
from chargeline.warmachine.kernel.steps import Agenda, Moment, PointsGained
from chargeline.warmachine.play import points
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.grid import crippled

# Points that are gained may buy attacks that gain more, so only so many gains are followed.
_MOST_GAINS = 12


class Carrier:
    """Compares tables before and after. Changes are relative to the table `base`."""

    def __init__(
        self, base: Position, bearing: Bearing, conditions: Conditions, follows_moves: bool
    ) -> None:
        self.base, self.bearing, self.follows_moves = base, bearing, follows_moves
        self._conditions, self._target = conditions, bearing.target.id

    def carry(
        self, moment: Moment, start: Position, play: Play, touched: Iterable[str], payer: str | None
    ) -> tuple[int, Changes, Agenda] | str:
        """What `payer` has spent since a moment, and the next changes and agenda; or a doubt."""
        changes, cost, agenda = moment.changes, 0, play.agenda
        was_saved = self._is_falling(moment.agenda) and not self._is_falling(agenda)
        for name in touched:
            before, after = start.model(name), play.model(name)
            if doubt := self._unfollowed(before, after, name == payer, was_saved):
                return doubt
            fields = self._carried(name, name == payer)
            changes = changed.updated(changes, self.base.model(name), before, after, fields)
            if name == payer and not self.bearing.tracks_own_points:
                cost = _spent(before, after)
            if name == self._target and (gained := self._gained(before, after)):
                agenda = (PointsGained(gained), *agenda)
            if name in self.bearing.attackers and _gains(before, after):
                if (gains := changed.value_of(changes, name, GAINS, 0)) == _MOST_GAINS:
                    return "points"
                changes = changed.with_value(changes, name, GAINS, gains + 1)
        if not agenda and changes and self.bearing.threats:
            changes = self._healed_over(changes, play.position)
        return cost, changes, agenda

    def _is_falling(self, agenda: Agenda) -> bool:
        return any(type(task) is Fall and task.wound.target == self._target for task in agenda)

    def _carried(self, name: str, pays: bool) -> tuple[str, ...]:
        """The fields of a model whose changes are kept as `Changes`."""
        fields = (*CARRIED, "at") if self.follows_moves else CARRIED
        if name == self._target:
            return (*fields, "max_boxes", *self._conditions.other_points)
        return fields + HEALTH + (() if pays and not self.bearing.tracks_own_points else POINTS)

    def _gained(self, before: Model, after: Model) -> int:
        """The change in the points that the target defends with."""
        currency = self._conditions.currency
        return getattr(after, currency) - getattr(before, currency) if currency else 0

    def _unfollowed(self, before: Model, after: Model, pays: bool, was_saved: bool) -> str | None:
        """The name of any change to a model that the search has no place for."""
        bearing = self.bearing
        if (before.at != after.at and not self.follows_moves) or not before.status <= after.status:
            return "movement"
        if after.id == self._target:
            if after.boxes != (1 if was_saved else before.boxes):
                return "healing"
            is_hidden = self._gained(before, after) and not self._conditions.shows_points
            return "points" if is_hidden else None
        if after.id in self._conditions.beast_ids and before != after:
            return "transfers"
        if after.id in bearing.attackers:
            spent = _spent(before, after)
            if (spent and not pays) or (spent < 0 and not bearing.tracks_own_points):
                return "points"
            if _gains(before, after) and not bearing.gains_points:
                return "points"
        return None

    def _healed_over(self, changes: Changes, position: Position) -> Changes:
        """The changes without other models' boxes, once nothing can damage them again."""
        for one in self.bearing.threats:
            user = position.model(one.held.source or one.model)
            if not one.clause.limit or one.held.ability.id not in user.used:
                return changes
        if any(arms.aoe or arms.spray for arms in self.bearing.ranged):
            return changes
        hurt = {name for name, field, _ in changes if field in HEALTH and name != self._target}
        kept = changed.only(
            changes, lambda name, field: name not in hurt or field not in (*HEALTH, "crippled")
        )
        lost = {name: crippled(position.model(name)) for name in hurt}
        return kept.union((name, "crippled", systems) for name, systems in lost.items() if systems)


def _spent(before: Model, after: Model) -> int:
    """How many of its own points it has paid."""
    fury = after.fury - before.fury
    forced = points.PAYS.get(after.type) == "force"
    return before.focus - after.focus + (fury if forced else -fury)


def _gains(before: Model, after: Model) -> bool:
    return after.tokens > before.tokens or _spent(before, after) < 0
