"""One activation against a target: its best candidates, played through the referee."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from chargeline.warmachine.abilities.events import End
from chargeline.warmachine.abilities.in_force import Situation
from chargeline.warmachine.activations import activating
from chargeline.warmachine.attack.triggers import without
from chargeline.warmachine.kernel.attackers import attackers, ways
from chargeline.warmachine.kernel.fight import Line
from chargeline.warmachine.landing.auto_placement import AutoPlacer, place_auto
from chargeline.warmachine.landing.benefits import SpotRater, UnitBenefits, at_least, unit_benefits
from chargeline.warmachine.landing.candidates import Candidate, ChargeSearch
from chargeline.warmachine.landing.packing import STYLES, Packing
from chargeline.warmachine.landing.stopping import Corridor, spread
from chargeline.warmachine.play import charge_declaration
from chargeline.warmachine.play.activation import may_act
from chargeline.warmachine.play.melee_targets import targets
from chargeline.warmachine.play.state import AbilityWindow
from chargeline.warmachine.position import Model
from chargeline.warmachine.referee import State

_MOST_POSITIONINGS = 4
_SMALL_UNIT = 3
_PER_PLACEMENT = 150


@dataclass(frozen=True, slots=True, eq=False)
class Positioning:
    """The steps that bring a model or unit to its attacks, and the state after them.

    With nothing to do it has no steps and no activation. `room` is how far its move may be off.
    """

    by: str
    play: tuple[str, ...]
    state: State
    members: tuple[str, ...] = ()
    benefits: UnitBenefits = ()
    damage: float = 0
    room: float | None = None
    # It stays where it is, and can shoot or cast.
    at_range: bool = False

    @property
    def arrived(self) -> tuple[str, ...]:
        """The models that its steps move."""
        activation = self.state.activation
        moves = any(step.startswith("move ") for step in self.play)
        mover = (activation.mover,) if moves and activation and activation.mover else ()
        return (*mover, *(step.split()[1] for step in self.play if step.startswith("place ")))

    @property
    def corridors(self) -> list[Corridor]:
        """The ground that it needs."""
        activation, position = self.state.activation, self.state.position
        if activation is None or activation.charge is None:
            return []
        start, mover = activation.charge.start, position.model(activation.charge.by)
        placed = [position.model(name) for name, _ in activation.charge.placed]
        troopers = [
            Corridor(one.at, one.at, one.radius) for one in placed if may_act(activation, one)
        ]
        return [Corridor(start, mover.at, mover.radius), *troopers]


def closed(state: State) -> State:
    """The state with its activation over, as if every attack had missed."""
    if state.activation is None:
        return state.closed()
    position, activation = state.position, state.activation
    # A model may lose an ability by attacking, and then be in the way of sight.
    attacked = [
        without(model, held)
        for model in map(position.model, activation.members)
        for held in Situation(position, model).triggered("declares-attack")
        if any(isinstance(effect, End) for effect in held.clause.effects)
        and may_act(activation, model)
        and targets(position, model)
    ]
    return state.closed().with_position(
        activating.over(position.with_models(*attacked), activation)
    )


def triggers_declined(state: State) -> State:
    """The state once every ability that a step has triggered is declined."""
    while isinstance(state.play.top, AbilityWindow):
        state = state.decline().state
    return state


class PositioningSearch:
    """The ways in which `by` can act against `target`, from a state where it is free to."""

    def __init__(
        self,
        state: State,
        by: str,
        target: str,
        allowance: float,
        keep_clear: Sequence[Corridor] = (),
    ) -> None:
        position, activation = state.position, state.activation
        self.state, self.by, self.keep_clear = state, by, keep_clear
        self.target = position.model(target)
        names = activation.members if activation else ()
        members = [position.model(name) for name in names] or activating.members(
            position, position.model(by)
        )
        self.members = [model for model in members if not model.destroyed]
        self._played = 0.0
        self._search = None
        able = (not charge_declaration.charger_refusal(position, one) for one in self.members)
        may_charge = state.window == "move" or (state.window in (None, "fresh") and any(able))
        if self.members and not self.target.destroyed and may_charge:
            charge = activation.charge if activation else None
            declared = (
                (position.model(charge.by), position.model(charge.target)) if charge else None
            )
            self._search = ChargeSearch(
                position, self.members, self.target, keep_clear, allowance, declared
            )

    @property
    def work(self) -> float:
        return self._played + (self._search.work if self._search else 0)

    @cached_property
    def best(self) -> list[Positioning]:
        """Setups of which none is plainly worse than another, the hardest-hitting first."""
        found = [*self._charges(), *self._placements(), *self._standing()]
        kept: list[Positioning] = []
        for positioning in sorted(found, key=lambda positioning: -round(positioning.damage, 9)):
            outdone = (
                at_least(one.benefits, positioning.benefits, self._rater.charge_may_hurt)
                for one in kept
            )
            if positioning.at_range or (positioning.damage and not any(outdone)):
                kept.append(positioning)
        return kept or [self._idle()]

    @property
    def proven(self) -> bool:
        """Whether no charge and placement at all does better than the `best`."""
        if self._search is None:
            return self.state.window != "place"
        if self._search.may_go_by_another:
            return False
        if len(self.members) > 1 and self._rater.charge_may_hurt and self._search.ideals:
            # Some troopers might do best with a charge attack, and others without.
            return False
        found = [positioning.benefits for positioning in self.best if positioning.damage]
        return all(
            any(at_least(ours, ideal, self._rater.charge_may_hurt) for ours in found)
            for ideal in self._search.ideals
        )

    def elsewhere(self, count: int) -> Iterator[Positioning]:
        """Other positionings, far from each other, in case the best is in someone's way."""
        candidates = [
            candidate
            for candidate in (self._search.candidates if self._search else ())
            if candidate.damage
        ]
        leading = [
            candidate for candidate in candidates if candidate.damage >= candidates[0].damage * 0.99
        ]
        picked = [leading[i] for i in spread([one.stop.at for one in leading], count)[1:]]
        picked += [candidates[i] for i in spread([one.stop.at for one in candidates], count)[1:]]
        for candidate in {id(candidate): candidate for candidate in picked}.values():
            yield self._play(candidate)

    def _sorted(self, found: UnitBenefits) -> UnitBenefits:
        """Put the benefits in order, if the troopers have one profile and so can swap spots."""
        if not self._rater.are_alike:
            return found
        able = sorted((benefits for benefits in found if benefits), reverse=True)
        return (*able, *[None] * (len(found) - len(able)))

    def _charges(self) -> Iterator[Positioning]:
        candidates = self._search.candidates if self._search else []
        kept: list[Candidate] = []
        # Troopers act in the file's order, so who has which spot matters, but only a little.
        views: list[Callable[[UnitBenefits], UnitBenefits]] = [self._sorted]
        for view in [*views, tuple] if len(self.members) <= _SMALL_UNIT else views:
            firsts = {
                candidate.benefits: candidate
                for candidate in reversed(candidates)
                if candidate.damage
            }
            for found in dict.fromkeys(
                candidate.benefits for candidate in candidates if candidate.damage
            ):
                if len(kept) < _MOST_POSITIONINGS and not any(
                    at_least(view(other.benefits), view(found), self._rater.charge_may_hurt)
                    for other in kept
                ):
                    kept.append(firsts[found])
                    yield self._play(kept[-1])

    def _play(self, candidate: Candidate) -> Positioning:
        declare = (
            ()
            if self.state.window == "move"
            else (f"charge {candidate.mover.id} {candidate.declared}",)
        )
        play = (*declare, candidate.stop.step)
        state = self.state
        for step in play:
            state = triggers_declined(state.after(step))
        if state.window == "place":
            placed = self._place(state, candidate.attacking)
            play, state = (*play, *placed[0]), placed[1]
        return self._positioning(candidate.mover.id, play, state, candidate.stop.room)

    def _place(self, state: State, attacking: Sequence[Model]) -> tuple[tuple[str, ...], State]:
        """Place the rest of the unit around those `attacking` at the target."""
        placer = AutoPlacer(state, self.keep_clear)
        others = [one for one in placer.enemies_from(self.target) if one.id != self.target.id]
        # With chargers to come, one that cannot reach the target does best to stay out of the way.
        others = [] if self.keep_clear else others
        roomy = STYLES[0]
        ways = [(roomy, others), (STYLES[2], others), *((one, []) for one in STYLES[2:6])]
        best = None
        for way, enemies in ways:
            self._played += _PER_PLACEMENT * len(self.members)
            found = placer.place(placer.attacking(enemies, way, True, attacking), way)
            best = found if best is None or found.score > best.score else best
            if not best.lost:
                break
        assert best is not None
        return best.play, best.state

    def _placements(self) -> Iterator[Positioning]:
        """The ways to place the troopers, when the mover has landed already."""
        if self.state.window != "place":
            return
        placer = AutoPlacer(self.state, self.keep_clear)
        unit = placer.unit
        if placer.failed or self.target.destroyed:
            return
        packing = Packing(self.state.position, self.members, self.target)
        standing = [one for one in self.members if one != unit.mover and one not in unit.troopers]
        own = self._rater.benefits(unit.mover, False)
        seen = set()
        for style in STYLES:
            attacking, found = packing.lay_out(unit, style, own, standing)
            if (key := frozenset(found.items())) not in seen:
                seen.add(key)
                play, state = self._place(self.state, attacking)
                yield self._positioning(unit.mover.id, play, state)

    def _standing(self) -> Iterator[Positioning]:
        """The ways to attack from where it stands, or to go on with attacks that it has begun."""
        state = self.state
        play: tuple[str, ...] = ()
        if state.window in ("move", "place"):
            return
        reaching = [
            way for one in self.members for way, _ in ways(state.position, one, self.target)
        ]
        if not reaching:
            return
        shooters = self.members if any(means.kind == "ranged" for means in reaching) else ()
        if aims := next((m for m in shooters if activating.may_move(state.play, m, "aim")), None):
            play = (f"aim {aims.id}",)
            state = triggers_declined(state.after(*play))
        if state.activation is None:
            ready = [one for one in self.members if "activated" not in one.status]
            if not ready:
                return
            by = next((one.id for one in ready if one.id == self.by), ready[0].id)
            play = (f"activate {by}",)
            state = triggers_declined(state.after(*play))
        if state.activation and not activating.must_charge(state.position, state.activation):
            positioning = self._positioning(self.by, play, state)
            found = attackers(Line(state.play), self.target.id).values()
            shots = [
                max(mean for (name, _), (_, mean) in one.promises.items())
                for one in found
                if any(means.kind != "melee" for means, _ in one.ways)
            ]
            yield (
                replace(
                    positioning, damage=max(positioning.damage, sum(shots) + 1e-3), at_range=True
                )
                if shots
                else positioning
            )

    def _idle(self) -> Positioning:
        """The positioning of one that cannot hurt the target. It finishes a charge under way."""
        state = self.state
        play: tuple[str, ...] = ()
        if state.window == "move":
            play = ("move direct",)
            state = state.after(*play)
        if state.window == "place":
            placed = place_auto(state)
            play, state = (*play, *placed), state.after(*placed)
        return Positioning(self.by, play, closed(state) if state.window == "fresh" else state)

    def _positioning(
        self, by: str, play: tuple[str, ...], state: State, room: float | None = None
    ) -> Positioning:
        if state.activation is None or self.target.destroyed:
            return Positioning(by, play, state)
        every = zip(
            state.activation.members,
            unit_benefits(state.position, state.activation, self.target),
            strict=True,
        )
        living = tuple(model.id for model in self.members)
        found = tuple(benefits for name, benefits in every if name in living)
        return Positioning(by, play, state, living, found, self._rater.total(found), room)

    @cached_property
    def _rater(self) -> SpotRater:
        if self._search:
            return self._search.rater
        return SpotRater(self.state.position, self.members, self.target)
