"""Whom an attack can be aimed at: range, sight and engagement (W7.1, W10.1, W10.2, W10.4)."""

from __future__ import annotations

from chargeline.core.errors import Refusal
from chargeline.warmachine import marks
from chargeline.warmachine.abilities import standing
from chargeline.warmachine.abilities.held import unchosen, using
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.queries import can, controller, controls
from chargeline.warmachine.attack.modifiers import Numbers
from chargeline.warmachine.attack.state import Attack
from chargeline.warmachine.play.line_of_sight import unseen
from chargeline.warmachine.play.state import refuse
from chargeline.warmachine.position import Model, Position, Weapon
from chargeline.warmachine.sight import sight
from chargeline.warmachine.sight.engagement import engagers
from chargeline.warmachine.table.measuring import HELPLESS, distance, in_play, within

_RULES = {"mat": "W7.1", "rat": "W10.1", "aat": "W10.4"}


def unreachable(position: Position, attack: Attack, name: str) -> Refusal | None:
    """Why it cannot be declared. A shot or a spell that is out of range can be, and misses."""
    numbers = Numbers(position, attack)
    by, target, rule = numbers.attacker, numbers.target, _RULES[numbers.statistic]
    pair = {"model": by.id, "target": target.id}
    if status := min(HELPLESS & by.status, default=None):
        return refuse(rule, "warmachine.attack.down", **pair, status=status)
    if held := numbers.theirs.saying(standing.Cannot, "be-targeted"):
        code = "warmachine.attack.untargetable"
        return refuse(held.ability.rule, code, **pair, why=held.ability.id)
    if isinstance(attack.arms, Weapon) and not within(by, target, reach := attack.arms.range):
        gap = distance(by, target)
        data = {"gap": gap, "range": reach, "short": gap - reach, "weapon": name}
        shown = marks.out_of_range(by, target, reach)
        rule = "W11.2" if "power-attack" in attack.facts and name == "headbutt" else rule
        return refuse(rule, "warmachine.attack.too-far", shown, **pair, **data)
    if "ranged" in attack.facts and not can(position, by, "shoot-while-engaged"):
        others = engagers(position, by)
        if others and all(one.id != target.id for one in others):
            code, shown = "warmachine.attack.engaged", marks.engaged(by, others)
            return refuse("W10.2", code, shown, **pair, others=[one.id for one in others])
    if attack.via and not can_channel(position, by, numbers.origin):
        return refuse("W10.4", "warmachine.attack.no-node", model=by.id, other=attack.via)
    if numbers.ignoring("line-of-sight"):
        return None
    past_models = "spray" in attack.facts or numbers.ours.saying(standing.SeesThrough, "model")
    ignored = {one.id for one in position.models} if past_models else ()
    view = sight(position, numbers.origin, target, ignore=ignored)
    pair["model"] = numbers.origin.id
    return None if view.clear else unseen(rule, "warmachine.attack.unseen", view, **pair)


def is_worth_aiming(position: Position, attack: Attack, name: str) -> bool:
    """Whether it can be declared, and is in range."""
    numbers = Numbers(position, attack)
    if isinstance(attack.arms, Weapon):
        near = within(numbers.attacker, numbers.target, attack.arms.range)
    else:
        # One of the gun's attack types may reach further.
        types = unchosen(library_of(position), attack.arms.rules)
        others = (Numbers(position, attack.with_facts(using(one))) for one in types)
        near = numbers.in_range() or any(one.in_range() for one in others)
    return near and not unreachable(position, attack, name)


def can_channel(position: Position, caster: Model, node: Model) -> bool:
    """W10.4: whether a spell can be cast through this model."""
    if node.side != caster.side or node.id == caster.id or node.destroyed:
        return False
    if caster.type == "warbeast":
        return False
    if not can(position, node, "channel") or not HELPLESS.isdisjoint(node.status):
        return False
    named = controller(position, node) if node.battlegroup else None
    ours = named is None or named.id == caster.id
    return ours and controls(position, caster, node) and not engagers(position, node)


def nodes(position: Position, caster: Model) -> list[Model]:
    return [one for one in in_play(position) if can_channel(position, caster, one)]
