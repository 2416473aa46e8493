"""The ways in which one model or unit can come to attack one enemy."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from math import dist, inf
from typing import Literal

from chargeline.core.agenda import Wait
from chargeline.core.budget import Budget
from chargeline.core.errors import Refusal
from chargeline.core.steps import spell
from chargeline.warmachine.actions.advance import Advance as AdvanceStep
from chargeline.warmachine.activations import activating, advancing
from chargeline.warmachine.attack.combat_action import arsenal
from chargeline.warmachine.kernel.attackers import ways
from chargeline.warmachine.landing.auto_placement import place_auto
from chargeline.warmachine.landing.benefits import spoils_a_charge
from chargeline.warmachine.landing.positioning import (
    Positioning,
    PositioningSearch,
    triggers_declined,
)
from chargeline.warmachine.landing.stopping import Corridor, intrusion
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.advance import Advance
from chargeline.warmachine.moving.speed import Doing, move_distance
from chargeline.warmachine.play import charge_declaration, spots
from chargeline.warmachine.play.activation import is_trooper
from chargeline.warmachine.play.melee_targets import can_attack
from chargeline.warmachine.position import Model, Point, Position, Ranged
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.plan import estimates
from chargeline.warmachine.table.geometry import along, heading_to
from chargeline.warmachine.table.measuring import distance, enemies_near, melee_range

Way = Literal[
    "charge", "advance", "aim", "stay", "cast", "place", "slam", "trample", "headbutt", "throw",
    "clear", "support", "aside", "stand", "allocate",
]  # fmt: skip
_OTHER_LANDINGS = 6
_MOST_SPOTS = 24
_MOST_OTHER_TARGETS = 2
# What each piece of work costs, in a budget's states.
PER_STEP = 25
_PER_LOOK = 40


@dataclass(frozen=True, slots=True)
class Move:
    """Steps with no roll between them. `target` is whom they attack, help or make way for.

    `damage` is a rough mean, of the attacks that follow or of what the move adds to others'.
    `room` is how far a charge move may be off.
    """

    by: str
    way: Way
    target: str
    steps: tuple[str, ...]
    damage: float = 0
    room: float | None = None


def played(state: State, steps: Sequence[str]) -> tuple[tuple[str, ...], State]:
    """The steps up to the first that something interrupts, and the state after those."""
    for i, step in enumerate(steps, 1):
        state = state.after(step)
        if isinstance(state.play.top, Wait) and not state.play.is_between_attacks:
            return tuple(steps[:i]), state
    return tuple(steps), state


def advance_step(model: Model, made: Advance, verb: str = "advance") -> str:
    return " ".join((verb, *str(AdvanceStep(model.id, made.points[1:])).split()[1:]))


def may_move(state: State, model: Model, verb: str) -> bool:
    return model.spd is not None and activating.may_move(state.play, model, verb)


def advances_near(
    state: State, model: Model, other: Model, gaps: Sequence[float], budget: Budget
) -> list[Advance]:
    """The advances that end within each of `gaps` of the other model, and forfeit nothing."""
    position = state.position
    routes = advancing.routes(position, model)
    found = [made for gap in gaps for made in routes.within(other, gap)]
    budget.spend(10 + routes.take_work() + 2 * len(found))
    if not (found and enemies_near(position, model, 2)):
        return found
    return [made for made in found if not estimates.forfeits(position, model, made.points[1:])]


def advances_toward(
    position: Position,
    model: Model,
    other: Model,
    lengths: Sequence[float],
    most: float,
    budget: Budget,
    doing: Doing = "advancing",
) -> list[Advance]:
    """Straight at the other model for each of `lengths`, and then fanning out, shortest first.

    Each ends with the two centres no further apart than `most`.
    """
    allowance, toward = move_distance(position, model, doing), heading_to(model.at, other.at)
    ends = [along(model.at, toward, inches) for inches in lengths if inches <= allowance]
    ends += [
        along(model.at, toward + turn, allowance * share - 0.02)
        for share in (0.35, 0.7, 1)
        for turn in (0, 25, -25, 50, -50, 80, -80, 120, -120)
    ]
    routes = advancing.routes(position, model, doing)
    near = [(round(x, 2), round(y, 2)) for x, y in ends if dist((x, y), other.at) <= most]
    found = [made for end in near if (made := routes.to(end))]
    budget.spend(10 + routes.take_work() + 2 * len(found))
    return found


def best_spot(
    position: Position,
    model: Model,
    found: Sequence[Advance],
    judge: Callable[[Position, Model], float],
    enough: float,
    budget: Budget,
) -> tuple[Advance, float] | None:
    """The first advance that `judge` gives `enough`, or else the best of a few above 0."""
    best = None
    for made in [*found[: _MOST_SPOTS // 2], *found[_MOST_SPOTS // 2 :: 1 + len(found) // 12]]:
        budget.spend(_PER_LOOK)
        moved = replace(model, at=made.points[-1])
        value = judge(position.with_models(moved), moved)
        if value > (best[1] if best else 0):
            best = made, value
        if value >= enough:
            break
    return best


class Moves:
    """One activation's moves against `target`, from a state in which it is free to make them.

    They keep out of `keep_clear` where they can. `allowance` limits the search for landings.
    """

    def __init__(
        self,
        state: State,
        by: str,
        target: str,
        all_out: bool,
        keep_clear: Sequence[Corridor],
        allowance: float,
        budget: Budget,
    ) -> None:
        self.state, self.position, self.by = state, state.position, by
        self.target = self.position.model(target)
        self.members = activating.members(self.position, self.position.model(by))
        self.all_out, self.keep_clear, self.budget = all_out, keep_clear, budget
        self._allowance = allowance
        self.search = PositioningSearch(state, by, target, allowance, keep_clear)

    def best(self) -> list[Move]:
        """The hardest-hitting first. Among equals, one that moves less or pays less comes first."""
        positionings = [one for one in self.search.best if one.damage]
        self.budget.spend(int(self.search.work) + PER_STEP)
        found = [self._of(positioning) for positioning in positionings]
        if self.state.window in (None, "fresh"):
            found += self._by_way_of_another(bool(positionings))
            if self.all_out:
                found = [*self._standing_up(), *self._advances(found), *found]
                found += self._power_moves(bool(found))
        elif self.state.window == "place" and self.state.play.acting.charge is None:
            found += self._placed_to_shoot(self.state, self.state.play.mover.id, ())
        return sorted(found, key=lambda move: (-round(move.damage, 6), move.way != "stay"))

    def elsewhere(self) -> Iterator[Move]:
        """Other landings, in case the best is in someone's way."""
        for positioning in self.search.elsewhere(_OTHER_LANDINGS):
            self.budget.spend(PER_STEP * (1 + len(self.members)))
            yield self._of(positioning)

    def _of(self, positioning: Positioning, before: tuple[str, ...] = ()) -> Move:
        activation = positioning.state.activation
        way: Way = "stay"
        if self.state.window == "place":
            way = "place"
        elif activation and activation.movement:
            moved = activation.movement in ("charge", "advance", "aim", "slam", "trample")
            way = activation.movement if moved else "advance"  # type: ignore[assignment]
        damage = estimates.of_activation(positioning.state.play, self.target.id) or estimates.TRIFLE
        return Move(
            positioning.by,
            way,
            self.target.id,
            (*before, *positioning.play),
            damage,
            positioning.room,
        )

    def _after(self, *steps: str, state: State | None = None) -> State:
        state = state or self.state
        for step in steps:
            self.budget.spend(PER_STEP)
            state = triggers_declined(state.after(step))
        return state

    def _by_way_of_another(self, has_a_way: bool) -> Iterator[Move]:
        """W5.4: a lone model may charge another enemy, and attack the target after that one."""
        position, target, model = self.position, self.target, self.members[0]
        if is_trooper(model) or charge_declaration.charger_refusal(position, model):
            return
        unseen = charge_declaration.refusal(position, model, target)
        if not (unseen or spoils_a_charge(position, target, [model])) and has_a_way:
            return
        if not Approach(position, model, target).reachable:
            return
        beside = enemies_near(
            position,
            replace(target, side=model.side),
            2 * (melee_range(model) or 0) + 2 * model.radius,
        )
        for other in islice(
            charge_declaration.legal_targets(position, model, beside), _MOST_OTHER_TARGETS
        ):
            step = f"charge {model.id} {other.id}"
            search = PositioningSearch(
                self._after(step), model.id, target.id, self._allowance, self.keep_clear
            )
            found = [self._of(one, (step,)) for one in search.best if one.damage]
            self.budget.spend(int(search.work))
            # Its first attack is not at the target.
            yield from (replace(move, damage=move.damage / 2) for move in found[:1])

    def _standing_up(self) -> Iterator[Move]:
        model = self.members[0]
        if len(self.members) == 1 and "knocked-down" in model.status:
            with suppress(Refusal):
                step = f"stand {model.id} movement"
                if damage := estimates.of_activation(self._after(step).play, self.target.id):
                    yield Move(model.id, "stand", self.target.id, (step,), damage)

    def _advances(self, others: Sequence[Move]) -> Iterator[Move]:
        """Into melee, and to a spot from which to shoot or cast."""
        movers = sorted(self.members, key=lambda one: distance(one, self.target))
        able = list(islice((one for one in movers if may_move(self.state, one, "advance")), 2))
        free_charge = any(move.way == "charge" for move in others) and not (
            self.members[0].focus or self.members[0].max_fury or self.members[0].fury
        )
        for find in (self._into_melee, self._into_range):
            if find == self._into_melee and free_charge and not self._is_wary:
                continue
            for mover in able:
                if found := list(find(mover)):
                    stays = max(
                        (one.damage for one in others if one.way in ("stay", "aim")), default=0
                    )
                    yield from (one for one in found if one.damage > stays + estimates.TRIFLE)
                    break

    @property
    def _is_wary(self) -> bool:
        """Whether a charge that costs nothing may still do less than an advance."""
        shoots = any(one.guns or one.spells for one in self.members)
        return shoots or spoils_a_charge(self.position, self.target, self.members)

    def _into_melee(self, mover: Model) -> Iterator[Move]:
        position, target = self.position, self.target
        gaps = sorted({weapon.range for weapon in mover.weapons})
        if not charge_declaration.no_power_attack(position, mover, "headbutt"):
            gaps = sorted({*gaps, 1})
        if len(self.members) > 1 and any(one.weapons for one in self.members):
            placing = spots.radius(position, mover) + 2 * mover.radius
            nearer = ([gap] for gap in (*gaps[:1], placing / 2 + 0.5, placing + 0.5))
            near = (advances_near(self.state, mover, target, gap, self.budget) for gap in nearer)
            for made in self._out_of_the_way(mover, next(filter(None, near), []))[:1]:
                yield from self._placed_to_fight(mover, advance_step(mover, made))
            return
        found = advances_near(self.state, mover, target, gaps, self.budget) if gaps else []
        found = self._out_of_the_way(mover, found)
        touching = mover.radius + target.radius
        found.sort(
            key=lambda one: sum(dist(one.points[-1], target.at) > touching + g for g in gaps)
        )
        yield from self._to_best_spot(mover, found, in_melee=True)

    def _into_range(self, mover: Model) -> Iterator[Move]:
        position, target = self.position, self.target
        means = [one for it in self.members for one in arsenal(position, it).means.values()]
        ranges = [
            one.arms.spray or one.arms.range or 0 for one in means if isinstance(one.arms, Ranged)
        ]
        gap = distance(mover, target)
        if not ranges:
            return
        placing = spots.radius(position, mover) + 2 * mover.radius if mover.unit else 0
        most = max(ranges) + placing + mover.radius + target.radius
        # Through an arc node it may cast from anywhere.
        channels = not mover.unit and any(one.is_spell for one in means)
        needed = [gap - one + 0.05 for one in sorted(set(ranges)) if gap > one]
        found = advances_toward(
            position, mover, target, needed, inf if channels else most, self.budget
        )
        if found and enemies_near(position, mover, 2) and not mover.spells:
            found = [
                one for one in found if not estimates.forfeits(position, mover, one.points[1:])
            ]
        if len(self.members) == 1:
            yield from self._to_best_spot(mover, self._out_of_the_way(mover, found), in_melee=False)
            return
        found.sort(key=lambda made: abs(dist(made.points[-1], target.at) - most + 2 * placing))
        judged = best_spot(position, mover, found, self._from_there, estimates.TRIFLE, self.budget)
        for made in [judged[0]] if judged else found[:1]:
            step = advance_step(mover, made)
            yield from self._placed_to_shoot(self._after(step), mover.id, (step,))

    def _from_there(self, position: Position, model: Model) -> float:
        return estimates.from_here(position, model, self.target)

    def _out_of_the_way(self, mover: Model, found: Sequence[Advance]) -> list[Advance]:
        def in_the_way(made: Advance) -> float:
            return round(intrusion(self.keep_clear, made.points[-1], mover.radius), 1)

        return sorted(found, key=in_the_way)

    def _to_best_spot(
        self, mover: Model, found: Sequence[Advance], in_melee: bool
    ) -> Iterator[Move]:
        position, target = self.position, self.target
        kinds = {"melee"} if in_melee else {"ranged", "magic"}
        enough = estimates.with_means(position, mover, target, kinds) - 2 * estimates.TRIFLE

        def judge(there: Position, moved: Model) -> float:
            reaches = not in_melee or not moved.weapons or can_attack(there, moved, target)
            return (
                max(self._from_there(there, moved), in_melee * estimates.TRIFLE) if reaches else 0
            )

        if best := best_spot(position, mover, found, judge, enough, self.budget):
            step = advance_step(mover, best[0])
            damage = estimates.of_activation(self._after(step).play, target.id)
            yield Move(mover.id, "advance", target.id, (step,), max(damage, 2 * estimates.TRIFLE))

    def _placed_to_fight(self, mover: Model, step: str) -> Iterator[Move]:
        search = PositioningSearch(
            self._after(step), mover.id, self.target.id, self._allowance, self.keep_clear
        )
        found = [self._of(one, (step,)) for one in search.best if one.damage]
        self.budget.spend(int(search.work))
        return iter(found[:1])

    def _placed_to_shoot(self, state: State, by: str, steps: tuple[str, ...]) -> Iterator[Move]:
        """Each trooper in turn takes the first spot from which it has a shot."""
        if not any(one.guns or one.spells for one in self.members):
            return
        while state.window == "place":
            trooper = state.position.model(state.play.unplaced[0])
            at = self._spot_with_a_shot(state, trooper)
            more = (
                (f"place {trooper.id} {spell(at[0])} {spell(at[1])}",) if at else place_auto(state)
            )
            steps, state = (*steps, *more), self._after(*more, state=state)
        if damage := estimates.of_activation(state.play, self.target.id):
            yield Move(by, "advance", self.target.id, steps, damage)

    def _spot_with_a_shot(self, state: State, trooper: Model) -> Point | None:
        position, mover, unplaced = state.position, state.play.mover, state.play.unplaced
        toward, touching = heading_to(mover.at, self.target.at), mover.radius + trooper.radius
        ring = [
            along(mover.at, toward + turn, touching + gap)
            for gap in (spots.radius(position, mover) - 0.1, 0.1)
            for turn in range(0, 360, 20)
        ]
        ring.sort(
            key=lambda at: (
                intrusion(self.keep_clear, at, trooper.radius) > 0,
                dist(at, self.target.at),
            )
        )
        legal = []
        for x, y in ring:
            placed = replace(trooper, at=(round(x, 2), round(y, 2)))
            self.budget.spend(5)
            if spots.surely_legal(position, mover, placed, unplaced):
                self.budget.spend(_PER_LOOK)
                found = ways(position.with_models(placed), placed, self.target)
                legal.append(placed.at)
                if any(means.kind != "melee" for means, _ in found):
                    return placed.at
                if len(legal) == _OTHER_LANDINGS:
                    break
        return legal[0] if legal else None

    def _power_moves(self, has_a_way: bool) -> Iterator[Move]:
        """A slam, and a trample where nothing else gets there (W11.3, W11.5)."""
        position, target, model = self.position, self.target, self.members[0]
        if len(self.members) > 1:
            return
        damage = max(estimates.in_the_open(position, model, target, True) / 2, estimates.TRIFLE)
        if may_move(self.state, model, "slam"):
            with suppress(Refusal):
                steps = f"slam {model.id} {target.id}", "move direct"
                if (after := self._after(*steps).activation) and not after.failed:
                    yield Move(model.id, "slam", target.id, steps, damage)
        if not has_a_way and model.weapons and may_move(self.state, model, "trample"):
            heading = round(heading_to(model.at, target.at), 2)
            for gap in (0.1, (melee_range(model) or 0) - 0.02):
                inches = round(max(0, distance(model, target) - gap), 2)
                with suppress(Refusal):
                    step = f"trample {model.id} {spell(heading)} {spell(inches)}"
                    there = self._after(step).position
                    if can_attack(there, there.model(model.id), target):
                        yield Move(model.id, "trample", target.id, (step,), damage)
                        return
