"""W3.1 to W3.7: whether a charge may be declared. Where several rules forbid it, the first."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import inf

from chargeline.core.errors import Refusal
from chargeline.warmachine.melee import points
from chargeline.warmachine.play.sighting import unseen
from chargeline.warmachine.play.state import refuse
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.sight import Lookout, Sight
from chargeline.warmachine.sight.engagement import engagers
from chargeline.warmachine.special_rules import CHARGE_FOR_FREE, first_held
from chargeline.warmachine.table.grid import crippled
from chargeline.warmachine.table.measuring import distance, enemies

_PAY_TO_CHARGE = ("warjack", "warbeast", "monstrosity")


def refusal(position: Position, charger: Model, target: Model) -> Refusal | None:
    """Why `charger` may not declare a charge at `target`, or None if it may."""
    reach = distance(charger, target) + 2 * (charger.radius + target.radius)
    return next(refusals(position, charger, [target], reach))[0]


def refusals(
    position: Position, charger: Model, targets: Iterable[Model], reach: float = inf
) -> Iterator[tuple[Refusal | None, Sight | None]]:
    """For each target its refusal, and the sight if it came to that. No target is past `reach`."""
    unready = _unready(charger)
    engaged = None if unready else _engaged(position, charger)
    unable = _cannot_pay(charger) or _hindered(charger)
    lookout = None
    for target in targets:
        if early := unready or _no_enemy(charger, target) or engaged:
            yield early, None
            continue
        lookout = lookout or Lookout(position, charger, declaring=True, reach=reach)
        view = lookout.sight(target)
        yield _unseen(charger, target, view) or unable or _structure(target), view


def charger_refusal(position: Position, charger: Model) -> Refusal | None:
    """Why it can charge nobody, or None if that depends on the target."""
    return (
        _unready(charger)
        or _engaged(position, charger)
        or _cannot_pay(charger)
        or _hindered(charger)
    )


def legal_targets(
    position: Position, charger: Model, among: Iterable[Model] | None = None
) -> Iterator[Model]:
    """The enemies at which it may declare a charge, nearest first. Each costs a line of sight."""
    if charger_refusal(position, charger):
        return
    candidates = enemies(position, charger) if among is None else among
    targets = sorted(candidates, key=lambda enemy: distance(charger, enemy))
    for target, (refused, _) in zip(targets, refusals(position, charger, targets), strict=True):
        if refused is None:
            yield target


def waiver(charger: Model) -> str | None:
    """The special rule that lets it charge without paying."""
    return first_held(CHARGE_FOR_FREE, charger.rules)


def fee(charger: Model) -> points.Payment | None:
    """W3.6: what its type pays to charge, unless it has a `waiver`."""
    return points.currency(charger) if charger.type in _PAY_TO_CHARGE else None


def _unready(charger: Model) -> Refusal | None:
    if charger.destroyed:
        return refuse(None, "warmachine.activation.destroyed", model=charger.id)
    if not charger.weapons:
        return refuse("W3.1", "warmachine.declaring.unarmed", model=charger.id)
    if "forfeit-action" in charger.status:
        return refuse("W3.2", "warmachine.declaring.forfeited-action", model=charger.id)
    if "forfeit-movement" in charger.status:
        return refuse("W3.2", "warmachine.declaring.forfeited-movement", model=charger.id)
    if "activated" in charger.status:
        return refuse("W3.2", "warmachine.declaring.activated", model=charger.id)
    return None


def _no_enemy(charger: Model, target: Model) -> Refusal | None:
    if target.side == charger.side:
        return refuse("W3.3", "warmachine.declaring.friend", model=charger.id, target=target.id)
    if target.destroyed:
        return refuse("W3.3", "warmachine.activation.destroyed", model=target.id)
    return None


def _engaged(position: Position, charger: Model) -> Refusal | None:
    if found := engagers(position, charger):
        others = [enemy.id for enemy in found]
        gaps = [distance(charger, enemy) for enemy in found]
        code = "warmachine.declaring.engaged"
        return refuse("W3.4", code, model=charger.id, others=others, gaps=gaps)
    return None


def _unseen(charger: Model, target: Model, view: Sight) -> Refusal | None:
    if view.clear:
        return None
    code = "warmachine.declaring.unseen"
    return unseen("W3.5", code, view, model=charger.id, target=target.id)


def _cannot_pay(charger: Model) -> Refusal | None:
    due = None if waiver(charger) else fee(charger)
    if due == "focus" and charger.focus < 1:
        return refuse("W3.6", "warmachine.declaring.no-focus", model=charger.id)
    if due == "force" and "out-of-control" in charger.status:
        return refuse("W3.6", "warmachine.declaring.out-of-control", model=charger.id)
    if due == "force" and charger.fury >= charger.max_fury:
        code = "warmachine.declaring.full-of-fury"
        return refuse("W3.6", code, model=charger.id, fury=charger.fury, most=charger.max_fury)
    return None


def _hindered(charger: Model) -> Refusal | None:
    for status in ("knocked-down", "stationary"):
        if status in charger.status:
            return refuse("W3.7", "warmachine.declaring.down", model=charger.id, status=status)
    if "M" in crippled(charger):
        return refuse("W3.7", "warmachine.declaring.crippled-movement", model=charger.id)
    if "cannot-charge" in charger.status:
        return refuse("W3.7", "warmachine.declaring.forbidden", model=charger.id)
    if fee(charger) and not waiver(charger) and points.mind_crippled(charger):
        return refuse("W3.7", "warmachine.declaring.crippled-mind", model=charger.id)
    return _structure(charger)


def _structure(model: Model) -> Refusal | None:
    if model.type == "structure":
        return refuse("W3.7", "warmachine.declaring.structure", model=model.id)
    return None
