"""The enemy's whole turn: where it can reach, who can attack, and the chance of its best run."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence, Sized
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import inf

from chargeline.core.answers import Question, Threat, Threats
from chargeline.core.budget import Budget, Exhausted, Share
from chargeline.core.errors import InputError
from chargeline.core.rulings import Message
from chargeline.warmachine.abilities.queries import controller
from chargeline.warmachine.attack.taking_damage import defence_with_a_point
from chargeline.warmachine.position import Model
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.ceiling import ceilings
from chargeline.warmachine.search.plan import describing, proof
from chargeline.warmachine.search.plan.describing import RunMove
from chargeline.warmachine.search.plan.moves import played
from chargeline.warmachine.search.plan.openings import openings
from chargeline.warmachine.search.plan.policy import Policy
from chargeline.warmachine.search.plan.search import RunSearch
from chargeline.warmachine.search.plan.tree import Option
from chargeline.warmachine.search.reach.grid import grid_for
from chargeline.warmachine.search.reach.zones import Reach, Way
from chargeline.warmachine.search.threat import charge_odds, chargers
from chargeline.warmachine.search.threat.details import (
    GOAL,
    Camp,
    Details,
    Spot,
    ThreatDetails,
    map_of,
)
from chargeline.warmachine.search.threat.new_turn import NewTurn, new_turn
from chargeline.warmachine.search.threat.spots import Spots
from chargeline.warmachine.table.measuring import enemies

# Shares of the budget that is left at the time.
_USED = 0.58
_FOR_THE_MAP = 0.6
_FOR_SPOTS = 0.1
_FOR_CAMP = 0.65
_FOR_THE_CEILING = 0.15
_FOR_THREATS = 0.4
# Of the usual effort, for the landings of a search that is one of many.
_LESSER_EFFORT = 0.3
# In a budget's states. A spot after the first with less than this is ranked, and not valued.
_LEAST_FOR_A_SPOT = 18_000
# Bounds this wide, from a search that was cut short, would only make a spot look safe.
_TOO_WIDE = Fraction(9, 10)


def threat(
    state: State, question: Question, inches: float, notes: Sequence[Message], budget: Budget
) -> Threats[Details, ThreatDetails]:
    """The map comes first. What the budget does not settle counts as dangerous."""
    piece, budget = state.position.model(question.target or ""), Share(budget, _USED)
    sides = dict.fromkeys(one.side for one in enemies(state.position, piece))
    turns = [new_turn(state, piece, side, question.effects, budget) for side in sides]
    answer = _Answer(state, piece, turns, inches, budget)
    spots = Spots(answer.position, answer.reach, inches, answer.danger, Share(budget, _FOR_SPOTS))
    safe = spots.safe()
    safest = spots.safest(safe)
    camp, threats = None, []
    if not question.map_only:
        camp = answer.camp()
        threats = answer.threats()
        camp = answer.raised(camp, threats) if camp else None
        safest = answer.valued(safest, camp)
    exact = answer.reach.settled and spots.is_complete
    details = Details(
        goal=GOAL,
        at=piece.at,
        spd=inches,
        map=map_of(answer.reach.grid, answer.layers, answer.reached.values(), answer.reach.settled),
        safest=safest,
        camp=camp,
        run=answer.run,
    )
    said = [Message("warmachine.threat.all-out"), *notes, *answer.notes(threats, question.map_only)]
    if not exact:
        said.append(Message("warmachine.threat.unsettled"))
    elif not safe:
        said.append(Message("warmachine.threat.nowhere", {"model": piece.id, "spd": inches}))
    if not (safe or question.map_only) and any(one.low != one.high for one in safest):
        said.append(Message("warmachine.threat.spot-floors", {"model": piece.id}))
    if camp and answer.run and not all(one.exact for one in camp):
        said.append(Message("warmachine.threat.camp-bounds"))
    elif camp and camp[0].high and not (answer.run or threats):
        said.append(Message("warmachine.threat.no-run", {"model": piece.id}))
    return Threats(piece.id, tuple(threats), tuple(safe), tuple(said), details)


class _Answer:
    """The parts of one answer. `turns` has the next turn of each side that is the piece's enemy."""

    def __init__(
        self, state: State, piece: Model, turns: Sequence[NewTurn], inches: float, budget: Budget
    ) -> None:
        self._turns, self._inches, self._budget = turns, inches, budget
        position = turns[0].at_best if turns else state.position
        for turn in turns[1:]:
            position = position.with_models(
                *(one for one in turn.at_best.models if one.side == turn.state.play.turn)
            )
        self.position, self.piece = position, position.model(piece.id)
        self.reach = Reach(
            position, self.piece, grid_for(position), Share(budget, _FOR_THE_MAP), True
        )
        self.layers: dict[Way, int] = {}
        self.reached: dict[str, int] = {}
        self.danger = 0
        # The ground near the piece comes first, in case the budget runs out.
        for name in dict.fromkeys((*self.reach.near(piece.at, inches), *self.reach.units)):
            for zone in self.reach.zones(name):
                cells = self.reach.cells(zone)
                self.layers[zone.way] = self.layers.get(zone.way, 0) | cells
                self.reached[name] = self.reached.get(name, 0) | cells
                self.danger |= cells
        self._in_reach = list(dict.fromkeys(zone.by for zone in self.reach.covering(piece.at)))
        self.run: list[RunMove] = []
        self._run_starts: tuple[str, ...] = ()
        self._searches: list[RunSearch] = []
        self._missing: dict[tuple[str, str], None] = {}

    def camp(self) -> list[Camp] | None:
        """The chance of dying for each number of points held. None if a statistic is missing."""
        piece, variants = self.piece, [self.piece]
        defence = defence_with_a_point(self.position, piece)
        if defence == "field":
            most = max(piece.max_focus or 0, piece.focus)
            variants = [replace(piece, focus=points) for points in range(most + 1)]
        elif defence == "transfer":
            most = max(piece.max_fury, piece.fury)
            variants = [replace(piece, fury=points) for points in range(most + 1)]
        rows = self._rows(variants, self._in_reach, Share(self._budget, _FOR_CAMP), keep=True)
        if rows is None:
            return None
        # More points never hurt it, so each row's bounds hold for those beside it too.
        return [
            Camp(
                max(one.low for one in rows[i:]),
                min(one.high for one in rows[: i + 1]),
                i,
                min(one.unmoved for one in rows[: i + 1]),
            )
            for i in range(len(rows))
        ]

    def threats(self) -> list[Threat[ThreatDetails]]:
        budget = Share(self._budget, _FOR_THREATS, self._budget.effort * _LESSER_EFFORT)
        found: list[Threat[ThreatDetails]] = []
        for i, name in enumerate(self._in_reach):
            with suppress(Exhausted):
                found += self._of_activation(name, Share(budget, 1 / (len(self._in_reach) - i)))
        listed = {self._activation(one.by) for one in found}
        for move in self.run:
            if (
                move.target == self.piece.id
                and move.way != "allocate"
                and self._activation(move.by) not in listed
            ):
                listed.add(self._activation(move.by))
                why = Message(
                    "warmachine.options.several",
                    {"said": [Message("warmachine.threat.with-help"), move.why]},
                )
                found.append(Threat(move.by, self._run_starts, why, _details(move)))
        return sorted(found, key=lambda one: -one.details.get("approx", 0))

    def raised(self, camp: Sequence[Camp], threats: Sequence[Threat[ThreatDetails]]) -> list[Camp]:
        """The side can do no less than one activation can alone."""
        alone = max((Fraction(one.details.get("low", 0)) for one in threats), default=Fraction(0))
        return [
            replace(row, low=alone, high=max(alone, row.high))
            if row.points <= self._points_now(camp) and row.low < alone
            else row
            for row in camp
        ]

    def valued(self, spots: Sequence[Spot], camp: Sequence[Camp] | None) -> list[Spot]:
        """The spots with the chance of being destroyed on each, at the points that it holds now.

        They are valued in order while the budget lasts, and those that are valued are ranked again.
        """
        found = []
        for i, spot in enumerate(spots):
            row: Camp | None = None
            if not spot.by:
                row = Camp(Fraction(0), Fraction(0), 0, Fraction(0))
            elif spot.at == self.piece.at:
                row = camp[self._points_now(camp)] if camp else None
            elif (left := self._budget.left) >= _LEAST_FOR_A_SPOT or i == 0:
                part = min(1, max(1 / (len(spots) - i), _LEAST_FOR_A_SPOT / max(1, left)))
                share = Share(self._budget, part, self._budget.effort * _LESSER_EFFORT)
                rows = self._rows([replace(self.piece, at=spot.at)], spot.by, share)
                row = rows[0] if rows else None
            found.append(
                replace(spot, low=row.low, high=row.high, unmoved=row.unmoved) if row else spot
            )
        known = [one for one in found if one.low is not None]
        ranked = iter(sorted(known, key=lambda one: (bool(one.by), one.low, one.high, one.unmoved)))
        return [one if one.low is None else next(ranked) for one in found]

    def notes(self, threats: Sequence[Threat[ThreatDetails]], map_only: bool) -> Iterator[Message]:
        listed = {self._activation(one.by) for one in threats}
        if others := [
            self.reach.units[name][0].model.id for name in self._in_reach if name not in listed
        ]:
            yield Message(
                "warmachine.threat.in-reach" if map_only else "warmachine.threat.may-reach",
                {"models": others},
            )
        if threats and any(turn.busy for turn in self._turns):
            yield Message("warmachine.options.busy")
        for model, key in self._missing:
            yield Message("warmachine.threat.missing", {"model": model, "key": key})
        near = [
            one
            for name in self.reach.units
            for one in self.reach.units[name]
            if name in self.reach.near(self.piece.at, self._inches) or one.model.spells
        ]
        if any(shot.inches == inf for one in near for shot in one.shots):
            yield Message("warmachine.threat.any-range")
        if anywhere := [one.model.id for one in near if one.lead == inf]:
            yield Message("warmachine.threat.any-move", {"models": anywhere})
        yield from proof.left_out(
            self._searches, [self.piece, *(one.model for one in near)], self.position
        )

    def _activation(self, name: str) -> str:
        return self.position.model(name).unit or name

    def _points_now(self, rows: Sized) -> int:
        return min(len(rows) - 1, max(self.piece.focus, self.piece.fury))

    def _turn_of(self, name: str) -> NewTurn:
        side = self.reach.units[name][0].model.side
        return next(turn for turn in self._turns if turn.state.play.turn == side)

    def _lacks(self, names: Collection[str]) -> bool:
        """Whether the points of these activations depend on a missing statistic, which is noted."""
        found = []
        for name in names:
            missing = self._turn_of(name).missing
            for model in (one.model for one in self.reach.units[name]):
                leader = controller(self.position, model) if model.type != "warbeast" else None
                found += [
                    (one.id, missing[one.id])
                    for one in (model, leader)
                    if one and one.id in missing
                ]
        self._missing.update(dict.fromkeys(found))
        return bool(found)

    def _note_missing(self, error: InputError) -> None:
        """Note a missing statistic, which leaves the chances out. Raise any other fault."""
        for fault in error.faults:
            if fault.code != "step.missing-statistic":
                raise error
            self._missing[fault.data["piece"], fault.data["statistic"]] = None

    def _rows(
        self, variants: Sequence[Model], names: Sequence[str], budget: Budget, keep: bool = False
    ) -> list[Camp] | None:
        """Bounds from the best run found up to the ceiling. None if nothing can be said."""
        lows = highs = unmoved = [Fraction(0)] * len(variants)
        try:
            if self._lacks(names):
                return None
            for turn in self._turns:
                if not any(self._turn_of(name) is turn for name in names):
                    continue
                allowed = [name for name in self.reach.units if self._turn_of(name) is turn]
                there = turn.state.with_position(turn.state.position.with_models(variants[-1]))
                search = RunSearch(there, self.piece.id, allowed, GOAL, True, budget, variants)
                search.run(Share(budget, 1 - _FOR_THE_CEILING))
                found = [one.low for one in search.worths]
                if keep and found[0] >= lows[0]:
                    self._keep(search, turn, variants)
                lows = list(map(max, lows, found))
                most = ceilings(
                    self.reach, variants, allowed, GOAL, Share(budget, 1), turn.unallocated
                )
                highs = list(map(max, highs, (one.most for one in most), found))
                unmoved = list(map(max, unmoved, (one.unmoved for one in most)))
                if not keep and search.is_cut_short and highs[0] - lows[0] > _TOO_WIDE:
                    return None
        except InputError as error:
            self._note_missing(error)
            return None
        return list(map(Camp, lows, highs, range(len(lows)), unmoved))

    def _keep(self, search: RunSearch, turn: NewTurn, variants: Sequence[Model]) -> None:
        now = self._points_now(variants)
        self._searches = [search]
        if (best := search.best(now)).attacks:
            policy = Policy(search.state, best, now)
            self.run = describing.moves_of(policy.run(), self.piece.id)
            self._run_starts = (*turn.steps, *policy.next_steps())

    def _of_activation(self, name: str, budget: Budget) -> list[Threat[ThreatDetails]]:
        """What it can do with no help. Each trooper that can charge the piece is listed."""
        turn, piece, unit = self._turn_of(name), self.piece, self.reach.units[name]
        search = RunSearch(turn.state, piece.id, [name], GOAL, True, budget)
        opening = openings(turn.state, piece, [name])[0]
        ready = search.state.after(*opening)
        found = (
            list(chargers.direct(ready.position, piece, [one.model.id for one in unit]))
            if unit[1:]
            else []
        )
        if not found and self._budget.left:
            search.choices.budget = Share(self._budget, 0.5)
            for move in search.choices.attacks(ready, unit[0].model.id)[:1]:
                steps, after = played(ready, move.steps)
                shown = describing.described(Option(steps, move, ready, after), piece.id)
                found.append(Threat(move.by, steps, shown.why, _details(shown)))
        found = [replace(one, play=(*turn.steps, *opening, *one.play)) for one in found]
        try:
            if not found or not budget.left or self._lacks([name]):
                return found
            search.run(budget)
        except InputError as error:
            self._note_missing(error)
            return found
        return [charge_odds.valued(one, piece.id, search.worths[0], False) for one in found]


def _details(move: RunMove) -> ThreatDetails:
    return {"way": move.way, "mover": move.by, "from": move.path[0], "to": move.path[-1]}
