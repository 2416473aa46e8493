"""Starting and ending an activation, and what it must do before it may end (W3.8, W5.3, W6.4)."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from chargeline.core.agenda import Task
from chargeline.core.copying import replace
from chargeline.core.errors import Refusal
from chargeline.warmachine import marks
from chargeline.warmachine.abilities import lasting
from chargeline.warmachine.abilities.in_force import Situation
from chargeline.warmachine.attack.combat_action import arsenal
from chargeline.warmachine.attack.triggers import uses
from chargeline.warmachine.play import melee_targets
from chargeline.warmachine.play.activation import Activation, Log, is_trooper, may_act
from chargeline.warmachine.play.charge_declaration import charger_refusal, legal_targets
from chargeline.warmachine.play.state import Play, refuse, with_status
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.measuring import melee_range, troopers

_OVER = {
    None: "over",
    "W5.2": "over-by-failure",
    "W6.3": "over-by-failure",
    "W9.4": "over-by-run",
    "W11.3": "over-by-slam",
}


def members(position: Position, model: Model) -> list[Model]:
    """The models that activate with it, itself among them, in the file's order."""
    return troopers(position, model.unit) if model.unit else [model]


def begin(play: Play, model: Model) -> None:
    """Start its activation, and push the abilities that this triggers."""
    play.activation = _fresh(play.position, model)
    play.turn, play.latest = model.side, model.id
    trigger(play, play.acting.members, "activation-start")


def begin_implied(play: Play, model: Model) -> None:
    """Start an activation for a step that does more, declining the abilities that it triggers."""
    _passing_over(play, partial(begin, play, model), f"activate {model.id}")


def end_implied(play: Play) -> None:
    _passing_over(play, partial(end, play), "end")


def _passing_over(play: Play, do: Callable[[], None], step: str) -> None:
    before = play.agenda
    do()
    if play.agenda != before:
        play.decline_windows()
        if not play.is_free:
            raise refuse(None, "warmachine.activation.step-first", step=step)


def trigger(play: Play, models: Iterable[str], moment: str, *facts: str) -> None:
    """Push what this moment triggers for each of these models, in their order."""
    living = (model for model in map(play.model, models) if not model.destroyed)
    situations = (Situation(play.position, model, None, frozenset(facts)) for model in living)
    play.push(*(task for situation in situations for task in uses(situation, moment)))


def _fresh(position: Position, model: Model) -> Activation:
    return Activation(model.side, tuple(one.id for one in members(position, model)))


def join(play: Play, model: Model) -> None:
    """Make sure that its activation is the one under way, and may do other than charge (W3.8)."""
    if "activated" in model.status:
        raise already_activated(play, model)
    if play.activation is None:
        begin_implied(play, model)
    elif model.id not in play.acting.members:
        code = "warmachine.activation.anothers"
        raise refuse(None, code, model=model.id, others=play.acting.members)
    if duty := must_charge(play.position, play.acting):
        raise duty
    if play.acting.charge is None and "must-charge" in model.status:
        raise refuse("W3.8", "warmachine.activation.forfeits", others=[model.id])
    forfeit_required_charge(play)
    if play.activation is None:
        raise refuse("W7.1", "warmachine.attack.forfeited", model=model.id)


def joined(play: Play, model: Model) -> Activation | None:
    """The activation that `join` would leave, or None if it would refuse."""
    activation = play.activation or _fresh(play.position, model)
    if activation.charge is None and "must-charge" in model.status:
        return None
    if must_charge(play.position, activation):
        return None
    # W3.8: a required charge that cannot be made costs the unit its Normal Movement.
    return replace(activation, phase="fight") if _bound(play.position, activation) else activation


def open_to(play: Play, model: Model) -> Activation | None:
    """The activation that a model could act in now, with no other to end first."""
    if not play.is_free or (play.activation and model.id not in play.acting.members):
        return None
    return None if "activated" in model.status else joined(play, model)


def switch_to(play: Play, name: str) -> None:
    """Make a model's activation the one under way, ending any other's first."""
    play.living(name)
    if play.activation and name not in play.acting.members:
        end_implied(play)
    join(play, play.model(name))


def start_movement(play: Play, name: str, doing: str) -> None:
    """The model uses its Normal Movement for `doing`, which is any move but a charge."""
    switch_to(play, name)
    if refusal := _no_movement(play.position, play.acting, play.model(name), doing):
        raise refusal
    play.update(phase="move", movement=doing, mover=name)
    if len(play.acting.members) > 1 and doing not in ("aim", "slam"):
        play.say("W9.1", "warmachine.units.leads", model=name, unit=play.mover.unit)
    play.say_not_counted(play.mover)


def may_move(play: Play, model: Model, doing: str) -> bool:
    """Whether `start_movement` would let it, with no other activation to end first."""
    activation = open_to(play, model)
    return activation is not None and not _no_movement(play.position, activation, model, doing)


def _no_movement(
    position: Position, activation: Activation, model: Model, doing: str
) -> Refusal | None:
    if activation.phase != "fresh":
        code = "moved" if activation.movement else "too-late"
        return refuse("W9.1", f"warmachine.advance.{code}", model=model.id)
    return charger_refusal(position, model, doing)


def already_activated(play: Play, model: Model) -> Refusal:
    """The refusal for a model whose activation is over, citing the move that ended it."""
    rule = play.cut_short.get(model.id)
    return refuse(rule, f"warmachine.activation.{_OVER[rule]}", model=model.id)


def end(play: Play) -> None:
    """The step `end`, typed or implied."""
    if duty := unfinished(play.position, play.acting):
        raise duty
    forfeit_required_charge(play)
    if play.activation:
        play.say(None, "warmachine.activation.ends", others=play.acting.members)
        finish(play)


def end_activation_of(play: Play, name: str) -> bool:
    """Let a model do nothing more in its activation. Says whether that is under way."""
    if not (play.activation and name in play.acting.members):
        return False
    play.put(with_status(play.model(name), "forfeit-movement", "forfeit-action"))
    play.update(finished=play.acting.finished | {name})
    return True


def finish(play: Play, *facts: str) -> None:
    """The activation ends, after any abilities that this triggers."""
    before = play.agenda
    unmoved = not (play.acting.movement or play.acting.charge)
    play.push(_Close())
    trigger(play, play.acting.members, "activation-end", *facts, *["unmoved"] * unmoved)
    if isinstance(play.top, _Close):
        play.agenda = before
        close(play)


@dataclass(frozen=True, slots=True)
class _Close(Task[Play]):
    def run(self, play: Play) -> None:
        close(play)


def close(play: Play) -> None:
    activation = play.acting
    play.position = over(play.position, activation)
    for charge in activation.charges:
        play.past = Log(charge, play.past)
    play.activation = None


def over(position: Position, activation: Activation) -> Position:
    """The position once this activation has ended."""
    models = map(position.model, activation.members)
    done = position.with_models(*(with_status(model, "activated") for model in models))
    return lasting.end_activation(done)


def unfinished(position: Position, activation: Activation) -> Refusal | None:
    """Why the activation may not end yet."""
    if activation.charge is None:
        return must_charge(position, activation)
    for model in map(position.model, activation.members):
        if activation.has_attacked(model.id) or not may_act(activation, model):
            continue
        found = melee_targets.targets(position, model)
        if found and arsenal(position, model).may_begin_melee:
            rule = "W6.4" if is_trooper(model) else "W5.3"
            others = [enemy.id for enemy in found]
            proof = marks.in_range(model, found[0], melee_range(model) or 0)
            code = "warmachine.activation.must-attack"
            return refuse(rule, code, proof, model=model.id, others=others)
    return None


def must_charge(position: Position, activation: Activation) -> Refusal | None:
    """W3.8: the refusal for doing anything else, while a required charge can be declared."""
    if _bound(position, activation):
        for model in map(position.model, activation.members):
            for target in legal_targets(position, model):
                code = "warmachine.activation.must-charge"
                return refuse(
                    "W3.8", code, marks.gap(model, target), model=model.id, target=target.id
                )
    return None


def forfeit_required_charge(play: Play) -> None:
    """W3.8: those that must charge and cannot forfeit. Unit-mates under no such duty act on."""
    bound = _bound(play.position, play.acting)
    if not bound or must_charge(play.position, play.acting):
        return
    play.put(*(with_status(model, "forfeit-movement", "forfeit-action") for model in bound))
    play.say("W3.8", "warmachine.activation.forfeits", others=[model.id for model in bound])
    if not any(may_act(play.acting, play.model(name)) for name in play.acting.members):
        close(play)
    else:
        play.update(phase="fight")


def _bound(position: Position, activation: Activation) -> list[Model]:
    if activation.phase != "fresh":
        return []
    models = map(position.model, activation.members)
    return [model for model in models if "must-charge" in model.status and not model.destroyed]
