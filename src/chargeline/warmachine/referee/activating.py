"""Starting and ending an activation, and what it must do before it may end (W3.8, W5.3, W6.4)."""

from __future__ import annotations

from chargeline.core.errors import Refusal
from chargeline.core.steps import Step
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import attacking
from chargeline.warmachine.referee.declaring import legal_targets
from chargeline.warmachine.referee.desk import Desk, refuse, with_status
from chargeline.warmachine.referee.state import Activation, Log


def members(position: Position, model: Model) -> list[Model]:
    """The models that activate with it, itself among them, in the file's order."""
    if model.unit is None:
        return [model]
    return [one for one in position.models if one.unit == model.unit and not one.destroyed]


def begin(desk: Desk, model: Model) -> None:
    desk.activation = Activation(model.side, tuple(one.id for one in members(desk.position, model)))


def activate(desk: Desk, step: Step) -> None:
    """The step `activate`, which ends any activation under way."""
    name = desk.living(step.words[0]).id
    if desk.activation:
        end(desk)
    model = desk.model(name)
    if "activated" in model.status:
        raise already_activated(desk, model)
    begin(desk, model)
    desk.say(None, "warmachine.activation.begins", others=desk.acting.members)
    if duty := must_charge(desk.position, desk.acting):
        desk.say("W3.8", "warmachine.activation.must-charge", **duty.data)
    forfeit_required_charge(desk)


def already_activated(desk: Desk, model: Model) -> Refusal:
    """The refusal for a model whose activation is over, citing the failed charge that ended it."""
    last = desk.past.last if desk.past else None
    if last and last.result == "failed":
        mover = desk.model(last.by)
        if mover.id == model.id or (model.unit and mover.unit == model.unit):
            rule = "W6.3" if attacking.is_trooper(model) else "W5.2"
            return refuse(rule, "warmachine.activation.over-by-failure", model=model.id)
    return refuse(None, "warmachine.activation.over", model=model.id)


def end(desk: Desk) -> None:
    """The step `end`, typed or implied."""
    if duty := unfinished(desk.position, desk.acting):
        raise duty
    forfeit_required_charge(desk)
    if desk.activation:
        desk.say(None, "warmachine.activation.ends", others=desk.acting.members)
        close(desk)


def close(desk: Desk) -> None:
    activation = desk.acting
    desk.position = over(desk.position, activation)
    if activation.charge:
        desk.past = Log(activation.charge, desk.past)
    desk.activation = None


def over(position: Position, activation: Activation) -> Position:
    """The position once this activation has ended."""
    models = map(position.model, activation.members)
    return position.with_models(*(with_status(model, "activated") for model in models))


def unfinished(position: Position, activation: Activation) -> Refusal | None:
    """Why the activation may not end yet."""
    if activation.charge is None:
        return must_charge(position, activation)
    for model in map(position.model, activation.members):
        if activation.has_attacked(model.id) or not attacking.may_act(activation, model):
            continue
        if found := attacking.targets(position, model):
            rule = "W6.4" if attacking.is_trooper(model) else "W5.3"
            others = [enemy.id for enemy in found]
            return refuse(rule, "warmachine.activation.must-attack", model=model.id, others=others)
    return None


def must_charge(position: Position, activation: Activation) -> Refusal | None:
    """W3.8: the refusal for doing anything else, while a required charge can be declared."""
    if _bound(position, activation):
        for model in map(position.model, activation.members):
            for target in legal_targets(position, model):
                code = "warmachine.activation.must-charge"
                return refuse("W3.8", code, model=model.id, target=target.id)
    return None


def forfeit_required_charge(desk: Desk) -> None:
    """W3.8: those that must charge and cannot forfeit. Unit-mates under no such duty act on."""
    bound = _bound(desk.position, desk.acting)
    if not bound or must_charge(desk.position, desk.acting):
        return
    desk.put(*(with_status(model, "forfeit-movement", "forfeit-action") for model in bound))
    desk.say("W3.8", "warmachine.activation.forfeits", others=[model.id for model in bound])
    if not any(attacking.may_act(desk.acting, desk.model(name)) for name in desk.acting.members):
        close(desk)
    else:
        desk.update(phase="fight")


def _bound(position: Position, activation: Activation) -> list[Model]:
    if activation.phase != "fresh":
        return []
    models = map(position.model, activation.members)
    return [model for model in models if "must-charge" in model.status and not model.destroyed]
