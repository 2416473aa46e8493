"""W6: what follows a move. A model on its own is a unit with nobody to place."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import ClassVar

from chargeline.core.agenda import Task
from chargeline.core.errors import OutOfTurn, Refusal
from chargeline.warmachine import marks
from chargeline.warmachine.abilities.library import Library, library_of
from chargeline.warmachine.abilities.queries import can, cannot
from chargeline.warmachine.abilities.reading import references
from chargeline.warmachine.activations import activating, hazards
from chargeline.warmachine.attack.triggers import fire, reactions
from chargeline.warmachine.play import damage_boxes, spots
from chargeline.warmachine.play.activation import is_trooper
from chargeline.warmachine.play.state import ActivationStage, Play, with_status
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.sight.engagement import engagers
from chargeline.warmachine.table.geometry import SLACK
from chargeline.warmachine.table.measuring import (
    enemies,
    enemies_near,
    in_melee_range,
    melee_range,
    near,
    overlap,
)


def charged(position: Position, mover: Model) -> list[str]:
    """W6.5: the enemies at which a trooper's first attack would be a charge attack."""
    if (reach := melee_range(mover)) is None:
        return []
    near = {enemy.id: enemy.unit for enemy in enemies_near(position, mover, reach)}
    units = set(near.values()) - {None} if position.charge_attacks == "unit" else set()
    return [
        enemy.id for enemy in enemies(position, mover) if enemy.id in near or enemy.unit in units
    ]


def holders(position: Position, model: Model, engaged_by: Iterable[Model]) -> list[Model]:
    """W6.7, W9.2: the engagers whose melee range it cannot leave without a forfeit."""
    return [one for one in engaged_by if not (one.destroyed or _waiver(position, model, one))]


def disengage(play: Play, model: Model, left: Sequence[Model], rule: str) -> bool:
    """The model, or a copy of it, is outside the range of these engagers. Whether it forfeits."""
    if held := holders(play.position, model, left):
        code = (
            "warmachine.units.disengaged"
            if model.id != play.mover.id
            else "warmachine.advance.disengaged"
        )
        others = [one.id for one in held]
        play.say(rule, code, marks.disengaged(model, held), model=model.id, others=others)
        _forfeit(play, model.id, rule)
    elif left:
        why, others = _waiver(play.position, model, left[0]), [one.id for one in left]
        play.say(f"W8.{why}", "warmachine.units.slips", model=model.id, others=others, why=why)
    return bool(held)


def after_contact(play: Play, doing: str) -> None:
    """Push what the mover's abilities do to the models that it has stopped against."""
    for other in reversed(near(play.position, play.mover, SLACK)):
        fire(play, "contact", play.mover, other, [doing])


@dataclass(frozen=True, slots=True)
class Reactions(Task[Play]):
    """The enemy's answers to a model that has ended a move, or been placed."""

    model: str
    # Where it has been on its way. One that was placed has no path.
    path: tuple[Point, ...] = ()

    def run(self, play: Play) -> None:
        model, activation = play.model(self.model), play.activation
        if model.destroyed or not _anyone_may_react(play.position):
            return
        found = reactions(play.position, model, self.path)
        play.push(*found)
        leads = activation and activation.charge and activation.phase == "move"
        if leads and play.acting.members[1:] and any(task.waits(play) for task in found):
            play.say("W13.5", "warmachine.units.before-placing", mover=play.mover.id)


def _anyone_may_react(position: Position) -> bool:
    """A quick no, which spares asking each enemy what reaches it after every move of a search."""
    names: set[str] = set()
    for model in position.models:
        if model.rules or model.effects:
            names.update(model.rules, model.effects)
        for arms in model.weapons + model.guns:
            if arms.rules:
                names |= arms.rules
    return _lead_to_reactions(library_of(position), frozenset(names))


@lru_cache(maxsize=64)
def _lead_to_reactions(library: Library, names: frozenset[str]) -> bool:
    found = list(names)
    for name in found:
        ability = library.get(name)
        if ability and any("enemy-ends-move" in c.when for c in ability.clauses + ability.effect):
            return True
        found += [one for one in references(ability) if one not in found] if ability else []
    return False


def after_move(play: Play, path: tuple[Point, ...] = ()) -> None:
    """The mover has come by `path`. Its enemies may answer, and then its unit is placed (W13.5)."""
    play.push(
        *[Reactions(play.mover.id, path)] * bool(path), *[_Regroup()] * (not play.acting.interrupts)
    )
    play.push(*hazards.on_path(play.position, play.mover, path))
    engaged = []
    if not play.acting.failed and play.acting.movement not in ("run", "trample"):
        for mate in _mates(play):
            if found := engagers(play.position, mate):
                others = tuple(enemy.id for enemy in found)
                engaged.append((mate.id, others))
                proof = marks.engaged(mate, found)
                play.say("W1.5", "warmachine.units.engaged", proof, model=mate.id, others=others)
    play.update(engaged=tuple(engaged))


def _mates(play: Play) -> list[Model]:
    others = (play.model(name) for name in play.acting.members if name != play.mover.id)
    return [model for model in others if not model.destroyed]


@dataclass(frozen=True, slots=True)
class _Regroup(Task[Play]):
    """The mover's unit-mates are lifted from the table, to be placed around it."""

    def run(self, play: Play) -> None:
        mates = tuple(mate.id for mate in _mates(play))
        play.update(phase="place", unplaced=mates)
        if mates:
            play.mark(marks.zone(play.mover, spots.radius(play.position, play.mover)))
        play.push(Placement(), EndOfMovement(mates, tuple(play.model(one).at for one in mates)))


@dataclass(frozen=True, slots=True)
class Placement(ActivationStage):
    """The wait for troopers to be placed, once the table is `checked` for any with no spot."""

    purpose: ClassVar[str] = "place"

    checked: Position | None = field(default=None, compare=False, repr=False)

    def waits(self, play: Play) -> bool:
        return self.checked is play.position

    def run(self, play: Play) -> None:
        mover = play.mover
        waiting = [model for model in map(play.model, play.unplaced) if not model.destroyed]
        if mover.destroyed:
            _stay(play, mover, waiting)
            waiting = []
        for trooper in spots.stranded(play.position, mover, waiting):
            _destroy(play, mover, trooper)
        play.update(unplaced=tuple(one.id for one in waiting if not play.model(one.id).destroyed))
        if play.unplaced:
            play.push(Placement(play.position))

    def about(self, play: Play) -> tuple[str, ...]:
        return play.unplaced


def place_first(play: Play) -> Refusal | None:
    """The refusal for a step that must wait until the troopers are placed."""
    if not isinstance(play.top, Placement):
        return None
    return OutOfTurn(None, "warmachine.units.place-first", play.unplaced, {"others": play.unplaced})


@dataclass(frozen=True, slots=True)
class EndOfMovement(Task[Play]):
    """The troopers are `placed`: the activation ends, or goes on to its Combat Actions."""

    placed: tuple[str, ...]
    origins: tuple[Point, ...] = field(default=(), compare=False)

    def run(self, play: Play) -> None:
        activation, mover = play.acting, play.mover
        if activation.failed or activation.movement == "run":
            play.push(_Over())
        else:
            play.update(phase="fight")
            for model in map(play.model, activation.members if is_trooper(mover) else ()):
                if not model.destroyed:
                    _judge_placed(play, model)
        if activation.movement == "advance":
            activating.trigger(play, activation.members, "after-move", "advancing")
        elif activation.charge and not mover.destroyed:
            target = play.model(activation.charge.target)
            fire(
                play,
                "after-charge",
                mover,
                target,
                ["own-activation", *["failed-charge"] * activation.failed],
            )
        play.push(*map(Reactions, () if mover.destroyed else self.placed))
        for name, origin in zip(self.placed, self.origins, strict=True):
            play.push(*hazards.on_landing(play.position, play.model(name), origin))


@dataclass(frozen=True, slots=True)
class _Over(Task[Play]):
    """A run, or a charge or a slam that failed, ends the activation."""

    def run(self, play: Play) -> None:
        activation, mover = play.acting, play.mover
        rule = "W11.3" if activation.slam else "W5.2"
        if not activation.failed:
            play.say(rule := "W9.4", "warmachine.activation.ends", others=activation.members)
        elif is_trooper(mover):
            play.say(rule := "W6.3", "warmachine.units.failed", mover=mover.id)
        play.cut_short = {**play.cut_short, **dict.fromkeys(activation.members, rule)}
        activating.finish(play, "failed-charge" if activation.failed else "running")


def _stay(play: Play, mover: Model, waiting: list[Model]) -> None:
    """Leave the troopers where they stand, since there is no mover to place them around."""
    if waiting:
        others = [trooper.id for trooper in waiting]
        play.say("W6.2", "warmachine.units.mover-gone", mover=mover.id, others=others)
    for trooper in waiting:
        if overlap(play.position, trooper):
            _destroy(play, mover, trooper)


def _destroy(play: Play, mover: Model, trooper: Model) -> None:
    play.put(damage_boxes.destroy(trooper))
    within = spots.radius(play.position, mover)
    data = {"model": trooper.id, "mover": mover.id, "within": within}
    play.say("W6.2", "warmachine.units.no-spot", marks.zone(mover, within, "barred"), **data)


def _judge_placed(play: Play, trooper: Model) -> None:
    """W6.4, W6.7 and W9.2: whether it forfeits its Combat Action where it has been placed."""
    charging = play.acting.charge is not None
    engaged_by = map(play.model, dict(play.acting.engaged).get(trooper.id, ()))
    left = [one for one in engaged_by if not (one.destroyed or in_melee_range(one, trooper))]
    if disengage(play, trooper, left, "W6.7" if charging else "W9.2") or not charging:
        return
    reach = melee_range(trooper)
    if reach is None or not enemies_near(play.position, trooper, reach):
        proof = marks.melee_ring(trooper)
        play.say("W6.4", "warmachine.units.no-enemy", proof, model=trooper.id)
        _forfeit(play, trooper.id, "W6.4")


def _forfeit(play: Play, name: str, rule: str) -> None:
    play.put(with_status(play.model(name), "forfeit-action"))
    play.update(forfeits=(*play.acting.forfeits, (name, rule)))
    if play.acting.charge:
        play.update_charge(forfeits=play.acting.forfeits)


def _waiver(position: Position, model: Model, engager: Model) -> str | None:
    return can(position, model, "disengage") or cannot(position, engager, "hold-engaged")
