"""W3: whether a charge may be declared, or a move that shares some of its conditions.

Where several rules forbid it, the first is cited. `doing` is the verb of the move's step.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import inf

from chargeline.core.errors import Refusal
from chargeline.warmachine import marks
from chargeline.warmachine.abilities.in_force import Situation
from chargeline.warmachine.abilities.queries import can, cannot
from chargeline.warmachine.abilities.standing import Can
from chargeline.warmachine.moving.speed import depends_on_target
from chargeline.warmachine.play import paying
from chargeline.warmachine.play.line_of_sight import unseen
from chargeline.warmachine.play.state import refuse
from chargeline.warmachine.position import Model, Position, Weapon
from chargeline.warmachine.sight import Sight, Viewpoint, sees
from chargeline.warmachine.sight.engagement import engagers
from chargeline.warmachine.sight.viewpoint import Declaring
from chargeline.warmachine.table.grid import crippled
from chargeline.warmachine.table.measuring import HELPLESS, distance, enemies

# A charge and a slam cite the rules of W3. The other moves cite their own.
_OWN_RULES = {"advance": "W9.1", "aim": "W9.3", "run": "W9.4", "trample": "W11.5"}
_DECLARING: dict[str, Declaring] = {"charge": "charging", "slam": "slamming"}
_FAST = ("charge", "slam", "run", "trample")


def refusal(
    position: Position, charger: Model, target: Model, doing: str = "charge"
) -> Refusal | None:
    """Why `charger` may not declare a charge or a slam at `target`, or None if it may."""
    return next(refusals(position, charger, [target], _span(charger, target), doing))[0]


def refusals(
    position: Position,
    charger: Model,
    targets: Iterable[Model],
    reach: float = inf,
    doing: str = "charge",
) -> Iterator[tuple[Refusal | None, Sight | None]]:
    """Each target's refusal, and the sight if that was tried. No target is past `reach`."""
    unready = _unready(position, charger, doing)
    engaged = None if unready else _engaged(position, charger, doing)
    unable = None if unready or engaged else _unable(position, charger, doing)
    varies = depends_on_target(position, charger)
    viewpoint = None
    for target in targets:
        if early := unready or _no_enemy(charger, target) or engaged:
            yield early, None
            continue
        viewpoint = viewpoint or Viewpoint(position, charger, _DECLARING.get(doing), reach=reach)
        view = viewpoint.sight(target)
        if view.clear:
            unable = _unable(position, charger, doing, target) if varies else unable
            yield unable or _no_target(position, charger, target, doing), view
        else:
            pair = {"model": charger.id, "target": target.id}
            yield unseen("W3.5", "warmachine.declaring.unseen", view, **pair), view


def charger_refusal(position: Position, model: Model, doing: str = "charge") -> Refusal | None:
    """Why it cannot make this kind of move at all, or None if it depends on where to."""
    return (
        _unready(position, model, doing)
        or _engaged(position, model, doing)
        or _unable(position, model, doing)
    )


def legal_targets(
    position: Position, charger: Model, among: Iterable[Model] | None = None, doing: str = "charge"
) -> Iterator[Model]:
    """The enemies at which it may declare a charge, nearest first. Each costs a line of sight."""
    candidates = enemies(position, charger) if among is None else among
    targets = sorted(candidates, key=lambda enemy: distance(charger, enemy))
    reach = max((_span(charger, target) for target in targets), default=0)
    if not targets or _unready(position, charger, doing) or _unable(position, charger, doing):
        return
    found = refusals(position, charger, targets, reach, doing)
    yield from (target for target, (why, _) in zip(targets, found, strict=True) if why is None)


def may_run_free(position: Position, model: Model) -> bool:
    """Whether it may run outside its activation, when an ability lets it do so for free."""
    return not (_hindered(position, model, "run") or _engaged(position, model, "run"))


def may_interrupt(position: Position, charger: Model, target: Model) -> bool:
    """W13.4: whether it may charge outside its activation, which it does for free."""
    return bool(
        charger.weapons
        and not (charger.destroyed or _no_enemy(charger, target))
        and not (_hindered(position, charger, "charge") or _engaged(position, charger, "charge"))
        and not _no_target(position, charger, target, "charge")
        and sees(position, charger, target, "charging")
    )


def no_power_attack(position: Position, model: Model, doing: str) -> Refusal | None:
    """Why its card or its damage allows no power attack of this kind."""
    data = {"model": model.id, "doing": doing}
    if ability := cannot(position, model, doing):
        return refuse(f"W8.{ability}", "warmachine.declaring.cannot", **data, why=ability)
    if not (throwing_weapons(position, model) if doing == "throw" else can(position, model, doing)):
        rule = "W11.4" if doing == "throw" else "W11.1"
        return refuse(rule, "warmachine.power.lacks", **data, ability=f"{doing}-power-attack")
    if model.type == "warbeast" and "M" in crippled(model):
        return refuse("W12.3", "warmachine.power.crippled-mind", **data)
    return None


def throwing_weapons(position: Position, model: Model) -> list[Weapon]:
    """W11.4: those that are uncrippled, and can throw by their own advantage or their bearer's."""
    return [
        weapon
        for weapon in model.weapons
        if weapon.location not in crippled(model)
        and Situation(position, model, arms=weapon).saying(Can, "throw")
    ]


def _span(charger: Model, target: Model) -> float:
    return distance(charger, target) + 2 * (charger.radius + target.radius)


def _unready(position: Position, model: Model, doing: str) -> Refusal | None:
    rule, data = _OWN_RULES.get(doing, "W3.2"), {"model": model.id, "doing": doing}
    if model.destroyed:
        return refuse(None, "warmachine.activation.destroyed", model=model.id)
    if doing == "charge" and not model.weapons:
        stated = "weapons" not in model.unstated
        code = "warmachine.declaring.unarmed" if stated else "warmachine.declaring.no-weapons"
        return refuse("W3.1", code, model=model.id)
    if doing in ("slam", "trample") and (refused := no_power_attack(position, model, doing)):
        return refused
    if "forfeit-action" in model.status and doing in _FAST:
        return refuse(rule, "warmachine.declaring.forfeited-action", **data)
    if "forfeit-movement" in model.status:
        return refuse(rule, "warmachine.declaring.forfeited-movement", **data)
    if "activated" in model.status:
        return refuse(rule, "warmachine.declaring.activated", **data)
    return None


def _no_enemy(charger: Model, target: Model) -> Refusal | None:
    if target.side == charger.side:
        return refuse("W3.3", "warmachine.declaring.friend", model=charger.id, target=target.id)
    if target.destroyed:
        return refuse("W3.3", "warmachine.activation.destroyed", model=target.id)
    return None


def _engaged(position: Position, model: Model, doing: str) -> Refusal | None:
    if doing not in ("charge", "slam", "run") or not (found := engagers(position, model)):
        return None
    data = {"others": [one.id for one in found], "gaps": [distance(model, one) for one in found]}
    rule, proof = _OWN_RULES.get(doing, "W3.4"), marks.engaged(model, found)
    return refuse(rule, "warmachine.declaring.engaged", proof, model=model.id, doing=doing, **data)


def _unable(
    position: Position, model: Model, doing: str, target: Model | None = None
) -> Refusal | None:
    may_be_free = not target and doing in ("charge", "slam") and depends_on_target(position, model)
    if doing not in _FAST or may_be_free:
        return _hindered(position, model, doing)
    return (
        paying.cannot_afford_fee(position, model, doing, target)
        or _hindered(position, model, doing)
        or paying.cannot_spend_fee(position, model, doing, target)
    )


def _hindered(position: Position, model: Model, doing: str) -> Refusal | None:
    rule, data = _OWN_RULES.get(doing, "W3.7"), {"model": model.id, "doing": doing}
    for status in sorted(HELPLESS & model.status):
        return refuse(rule, "warmachine.declaring.down", **data, status=status)
    # W12.3: on a warbeast, M is the Mind.
    if doing in _FAST and model.type != "warbeast" and "M" in crippled(model):
        return refuse(rule, "warmachine.declaring.crippled-movement", **data)
    if "cannot-charge" in model.status and doing in ("charge", "slam"):
        return refuse(rule, "warmachine.declaring.forbidden", model=model.id)
    moves = doing != "aim"
    if ability := cannot(position, model, doing) or (moves and cannot(position, model, "advance")):
        return refuse(f"W8.{ability}", "warmachine.declaring.cannot", **data, why=ability)
    if moves and model.type == "structure":
        return refuse(rule, "warmachine.declaring.structure", model=model.id)
    return None


def _no_target(position: Position, charger: Model, target: Model, doing: str) -> Refusal | None:
    if target.type == "structure":
        return refuse("W3.7", "warmachine.declaring.structure", model=target.id)
    if ability := cannot(position, target, "be-charged", other=charger):
        code = "warmachine.declaring.cannot-be-charged"
        return refuse(f"W8.{ability}", code, target=target.id, why=ability)
    return None
