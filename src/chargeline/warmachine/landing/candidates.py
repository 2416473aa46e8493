"""The charges worth playing out for one model or unit against one target, judged by benefits."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from math import dist

from chargeline.warmachine.activations import placement
from chargeline.warmachine.landing.benefits import Benefits, UnitBenefits, at_least
from chargeline.warmachine.landing.packing import QUICK, STYLES, Packing, Style, Unplaced, can_fight
from chargeline.warmachine.landing.stopping import (
    TAPE,
    Corridor,
    Lanes,
    StoppingPoint,
    intrusion,
    lanes_by_reach,
    spread,
)
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.move_area import RUN_UP, charge_area, charge_distance
from chargeline.warmachine.moving.movement import longest_weapon
from chargeline.warmachine.play import charge_declaration, paying, points, spots
from chargeline.warmachine.play.activation import is_trooper
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.sight.engagement import engagers
from chargeline.warmachine.table.geometry import EPS, along
from chargeline.warmachine.table.measuring import distance, enemies, melee_range, within

# Each pass samples the lanes more densely, until this share of the allowance is used.
_PASSES = ((1, 0.3), (3, 0.6), (9, 0.8))
_REFINED = 4
# What each piece of work costs, in a budget's states.
_PER_PAIR = 60
_PER_STOP = 2
_PER_LOOK = 8


@dataclass(frozen=True, slots=True)
class Candidate:
    """A charge and its troopers' spots at the target, before the referee has seen it."""

    mover: Model
    declared: str
    stop: StoppingPoint
    attacking: tuple[Model, ...]
    style: Style
    benefits: UnitBenefits
    damage: float


@dataclass(frozen=True, slots=True)
class _Declaration:
    """A mover that has paid, the model that it declares, and its lanes to that model."""

    mover: Model
    declared: Model
    lanes: dict[float, Lanes]


def _interleaved(
    queues: list[list[tuple[_Declaration, StoppingPoint]]],
) -> list[tuple[_Declaration, StoppingPoint]]:
    return [pair for pair in chain(*zip_longest(*queues)) if pair]


def reach_of(position: Position, members: Sequence[Model], mover: Model) -> float:
    """How far from the mover, once it has landed, an enemy can be and still be attacked."""
    mates = [one for one in members if one.id != mover.id and can_fight(one)]
    radius = spots.radius(position, mover) if mates else 0
    placed = (radius + 2 * one.radius + (melee_range(one) or 0) for one in mates)
    return max((melee_range(mover) or 0, *placed))


def might_reach(position: Position, members: Sequence[Model], mover: Model, target: Model) -> bool:
    """Whether a charge that `mover` leads might end in an attack at `target`. A no is sure."""
    most = charge_distance(position, mover) + reach_of(position, members, mover)
    return within(mover, target, most)


class ChargeSearch:
    """Searches until it finds a charge that cannot be bettered, or has used its `allowance`.

    `declared` is a charge that awaits its move: then only that is searched.
    """

    def __init__(
        self,
        position: Position,
        members: Sequence[Model],
        target: Model,
        keep_clear: Sequence[Corridor],
        allowance: float,
        declared: tuple[Model, Model] | None = None,
    ) -> None:
        self.position, self.members, self.target = position, members, target
        self.keep_clear, self.allowance = keep_clear, allowance
        self.packing = Packing(position, members, target)
        self.rater = self.packing.rater
        self.candidates: list[Candidate] = []
        self._work = 0.0
        self._declared = declared
        self._declarations = list(self._find_declarations(declared))
        self._engaged = {
            one.id: found
            for one in members
            if len(members) > 1 and (found := engagers(position, one))
        }
        self.ideals = self._ideals()
        # The ideals not yet met, and those not met by a roomy candidate in nobody's way.
        self._unmet = self._wanted = [self._expected(ideal) for ideal in self.ideals]
        self._most = 0.0
        self._search()
        self.candidates.sort(key=self._preference)

    @property
    def work(self) -> float:
        return self._work + self.packing.work

    @property
    def may_go_by_another(self) -> bool:
        """Whether a lone model might charge another enemy, and then attack the target (W5.4).

        It can gain only where the target is out of sight, or a charge attack has a drawback.
        """
        position, target, mover = self.position, self.target, self.members[0]
        if is_trooper(mover):
            return False
        if self._declared or (self._declarations and not self.rater.charge_may_hurt):
            return any(declaration.declared.id != target.id for declaration in self._declarations)
        if charge_declaration.charger_refusal(position, mover):
            return False
        across = 2 * (longest_weapon(mover) + mover.radius)
        beside = [one for one in enemies(position, mover) if within(one, target, across)]
        return Approach(position, mover, target).reachable and any(
            Approach(position, mover, other).reachable
            for other in charge_declaration.legal_targets(position, mover, beside)
        )

    def _find_declarations(self, declared: tuple[Model, Model] | None) -> Iterator[_Declaration]:
        position, target = self.position, self.target
        for mover in [declared[0]] if declared else self.members:
            if not declared and charge_declaration.charger_refusal(position, mover):
                continue
            if (
                not declared
                and not is_trooper(mover)
                and charge_declaration.refusal(position, mover, target)
            ):
                continue
            if not might_reach(position, self.members, mover, target):
                continue
            area = charge_area(position, mover)
            paid = mover
            if not (declared or paying.fee_waiver(self.position, mover, "charge")) and (
                fee := paying.fee(mover)
            ):
                paid = points.pay(mover, fee)
            for enemy in [declared[1]] if declared else self._declarable(mover, area.allowance):
                self._work += _PER_PAIR
                if found := lanes_by_reach(position, mover, enemy, area):
                    yield _Declaration(paid, enemy, found)

    def _declarable(self, mover: Model, allowance: float) -> Iterator[Model]:
        """The enemies worth declaring. A trooper may charge a near one to get at a far one."""
        reach = melee_range(mover) or 0
        beyond = reach + 2 * mover.radius + reach_of(self.position, self.members, mover)
        near = [
            enemy
            for enemy in (enemies(self.position, mover) if is_trooper(mover) else [self.target])
            if within(mover, enemy, allowance + reach) and within(enemy, self.target, beyond)
        ]
        return charge_declaration.legal_targets(self.position, mover, near)

    def _ideals(self) -> list[UnitBenefits]:
        """Upper bounds on the benefits: no charge does better than all of them."""
        charge_may_hurt = self.rater.charge_may_hurt
        if not self._declarations:
            return []
        if is_trooper(self.members[0]):
            best = tuple(self.rater.ideal(m, True) if can_fight(m) else None for m in self.members)
            plain = tuple(one and one._replace(charge=False) for one in best)
            # Against Set Defense any mixture of the two might be best.
            return [best, plain] if charge_may_hurt else [best]
        [declaration] = self._declarations
        ideals: list[UnitBenefits] = []
        for reach, lanes in declaration.lanes.items():
            approach = lanes.approach
            bonus = bool(approach.bonus_lanes)
            for charge in {bonus, bonus and not (charge_may_hurt and approach.needs < RUN_UP)}:
                ideals.append((self.rater.ideal(declaration.mover, charge, reach),))
        return ideals

    def _expected(self, ideal: UnitBenefits) -> UnitBenefits:
        """Lower an ideal to what the search hopes for: no charge attack by an engaged trooper."""
        return tuple(
            benefits._replace(charge=False) if benefits and model.id in self._engaged else benefits
            for model, benefits in zip(self.members, ideal, strict=True)
        )

    def _preference(self, candidate: Candidate) -> tuple[float, float, bool, bool, float]:
        bases = [(model.at, model.radius) for model in (candidate.mover, *candidate.attacking)]
        in_the_way = sum(intrusion(self.keep_clear, *base) for base in bases)
        cramped = candidate.stop.room < TAPE or candidate.style.margin < TAPE
        other = candidate.declared != self.target.id
        return (
            -round(candidate.damage, 9),
            round(in_the_way, 1),
            cramped,
            other,
            -candidate.stop.room,
        )

    def _search(self) -> None:
        for density, share in _PASSES:
            if not self._unmet or (self.candidates and self.work > self.allowance * share):
                return
            for declaration, stop in self._landings(density):
                self._try(declaration, stop, QUICK)
                if not self._wanted:
                    return
                if self.candidates and self.work > self.allowance * share:
                    break
            if len(self.members) > 1:
                self._refine(share + 0.2)

    def _refine(self, share: float) -> None:
        """Pack the most promising landings in every style."""
        declarations = {
            (declaration.mover.id, declaration.declared.id): declaration
            for declaration in self._declarations
        }
        ranked = sorted((d for d in self.candidates if d.style is QUICK), key=lambda d: -d.damage)
        kinds = [ranked]
        if self.rater.charge_may_hurt:
            kinds.append([candidate for candidate in ranked if not candidate.stop.charge_attack])
        picked = []
        for kind in kinds:
            leading = [candidate for candidate in kind if candidate.damage >= kind[0].damage - EPS]
            picked += [leading[i] for i in spread([one.stop.at for one in leading], _REFINED)]
        rest = [ranked[i] for i in spread([one.stop.at for one in ranked], 8 * _REFINED)[1:]]
        for count, candidate in enumerate((*picked, *rest)):
            for style in STYLES if count < len(picked) else STYLES[2:4]:
                if not self._wanted or (count and self.work > self.allowance * share):
                    return
                self._try(
                    declarations[candidate.mover.id, candidate.declared], candidate.stop, style
                )

    def _landings(self, density: int) -> Iterator[tuple[_Declaration, StoppingPoint]]:
        """The stopping points of every declaration, in turns, so that a short search sees each."""
        groups: dict[tuple[bool, int], list[list[tuple[_Declaration, StoppingPoint]]]] = {}
        for declaration in sorted(
            self._declarations, key=lambda declaration: distance(declaration.declared, self.target)
        ):
            if density > 1 and groups and self.work > self.allowance * 0.7:
                break
            mover, target = declaration.mover, self.target
            touching = mover.radius + target.radius
            found = [stop for one in declaration.lanes.values() for stop in one.stops(density)]
            self._work += _PER_STOP * len(found)
            most = reach_of(self.position, self.members, mover)
            classes: dict[tuple[bool, int], list[StoppingPoint]] = {}
            ranges = sorted(weapon.range + EPS for weapon in mover.weapons)
            for stop in found:
                if (gap := dist(stop.at, target.at) - touching) <= most + EPS:
                    weapons = len(ranges) - bisect_left(ranges, gap)
                    classes.setdefault((stop.charge_attack, weapons), []).append(stop)
            for key, members in classes.items():
                ordered = self._ordered(mover, members, in_range=key[1] > 0)
                groups.setdefault(key, []).append([(declaration, stop) for stop in ordered])
        turns = {key: _interleaved(groups[key]) for key in sorted(groups, reverse=True)}
        # The best class goes first, but the others get a turn before it is used up.
        leading = list(turns)[:1]
        if self.rater.charge_may_hurt:
            leading += [key for key in turns if not key[0] and key not in leading][:1]
        head = 2 * len(self._declarations)
        yield from _interleaved([turns[key][:head] for key in leading])
        yield from _interleaved([turns[key][head * (key in leading) :] for key in turns])

    def _ordered(
        self, mover: Model, found: list[StoppingPoint], in_range: bool
    ) -> list[StoppingPoint]:
        def roomy(stop: StoppingPoint) -> tuple[float, float]:
            clear = self.keep_clear
            return intrusion(clear, stop.at, mover.radius) if clear else 0, -stop.room

        found.sort(key=roomy if in_range else lambda stop: (dist(stop.at, self.target.at), 0))
        if len(self.members) == 1:
            return found
        first = spread([stop.at for stop in found], 6)
        rest = [stop for i, stop in enumerate(found) if i not in first]
        # A stride that is coprime with most lengths visits near and far stops alike.
        return [found[i] for i in first] + [stop for k in range(7) for stop in rest[k::7]]

    def _try(self, declaration: _Declaration, stop: StoppingPoint, style: Style) -> None:
        mover = declaration.mover.moved_to(stop.at)
        self._work += _PER_LOOK
        charged = []
        if stop.charge_attack:
            trooper = is_trooper(mover)
            charged = (
                placement.charged(self.packing.near, mover)
                if trooper
                else [declaration.declared.id]
            )
        own = self.rater.benefits(mover, self.target.id in charged)
        mates = [one for one in self.members if one.id != mover.id]
        unit = Unplaced(mover, mates, self._engaged, charged, self.keep_clear)
        attacking, found = (
            self.packing.lay_out(unit, style, own) if mates else ([], {mover.id: own})
        )
        benefits = tuple(found.get(model.id) for model in self.members)
        damage = self.rater.total(benefits)
        if not damage and not (mates and style is QUICK):
            return
        met = [
            ideal for ideal in self._wanted if at_least(benefits, ideal, self.rater.charge_may_hurt)
        ]
        matters = (met or damage >= self._most - EPS) and stop.room >= TAPE
        if matters and own:
            rooms = (
                room
                for room in (stop.room, TAPE)
                if self._survives_an_error(mover, stop, own, room)
            )
            stop = stop._replace(room=next(rooms, 0))
        candidate = Candidate(
            mover, declaration.declared.id, stop, tuple(attacking), style, benefits, damage
        )
        self.candidates.append(candidate)
        self._most = max(self._most, damage)
        self._unmet = [ideal for ideal in self._unmet if ideal not in met]
        if met and self._preference(candidate)[1:3] == (0, False):
            self._wanted = [ideal for ideal in self._wanted if ideal not in met]

    def _survives_an_error(
        self, mover: Model, stop: StoppingPoint, benefits: Benefits, inches: float
    ) -> bool:
        """Whether the mover keeps its benefits when it lands this far off the mark."""
        self._work += 4 * _PER_LOOK
        for turn in range(0, 360, 90):
            off = mover.moved_to(along(stop.at, stop.heading + turn, inches))
            if not at_least(
                (self.rater.benefits(off, benefits.charge),),
                (benefits,),
                self.rater.charge_may_hurt,
            ):
                return False
        return True
