"""When the landings that were found are provably the best: each has all that any could give."""

from __future__ import annotations

from collections.abc import Sequence

from chargeline.warmachine.abilities.conditions import (
    About,
    All,
    Fact,
    FlankedBy,
    Is,
    NearTarget,
    Some,
    Test,
    Within,
)
from chargeline.warmachine.abilities.events import Cast, MakeAttack
from chargeline.warmachine.abilities.held import Held
from chargeline.warmachine.abilities.in_force import reaching_others
from chargeline.warmachine.attack.defense_bonuses import obstructed
from chargeline.warmachine.kernel.attackers import Attacker, attackers
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.kernel.fight import Line
from chargeline.warmachine.landing.benefits import gains_by_flanking, only_defends, spoils_a_charge
from chargeline.warmachine.landing.positioning import Positioning
from chargeline.warmachine.play import melee_targets, paying
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.measuring import distance, in_melee_range, in_play, unit_mates

# No attacker stands further from its target than this, counting its own base.
_NEAR = 8


def unbeatable(position: Position, positionings: Sequence[Positioning], target: Model) -> bool:
    """Whether no lane or placement can do better, given that more harm is better."""
    if spoils_a_charge(position, target) or any(model.aura for model in in_play(position)):
        return False
    return all(
        (not positioning.play and positioning.state.window == "fight")
        or _ideal(position, positioning, target)
        for positioning in positionings
    )


def is_weighed(bearing: Bearing) -> bool:
    """Whether the search for landings weighs all that a landing changes.

    It knows reach, walls, the field `aura` and unit-mates in melee, and no other rule about where
    models stand. Nor does it know what a landing does to a shot or a spell.
    """
    if not any(line.arrived for line in bearing.lines):
        return True
    for line in bearing.lines:
        found = attackers(line, bearing.target.id).values() if line.arrived else ()
        if any(means.kind != "melee" for one in found for means, _ in one.ways):
            return False
    clauses = bearing.clauses
    if not (bearing.threats or bearing.has(Cast) or bearing.has(MakeAttack)):
        # Nobody attacks the attackers, and those that land make only melee attacks.
        clauses = [
            one
            for one in clauses
            if not (one.attacks and only_defends(one.clause))
            and not _needs_range(one.clause.condition)
        ]
    if any(_asks_about_landings(one.held, one.attacks) for one in clauses):
        return False
    return not any(
        "attack" in held.clause.changes
        and "place" in held.clause.reads
        and not held.ability.cited_as
        and (
            source.id in bearing.attackers
            or distance(source, bearing.target) <= _reach(held, source)
        )
        for source, held in reaching_others(bearing.position)
    )


def _needs_range(test: Test) -> bool:
    """Whether it holds only for a shot or a spell."""
    if isinstance(test, All):
        return (all if isinstance(test, Some) else any)(map(_needs_range, test.parts))
    return isinstance(test, Fact) and test.word in ("ranged", "magic")


def _asks_about_landings(held: Held, attacks: bool) -> bool:
    if held.ability.cited_as or "place" not in held.reads:
        return False
    tests = [test for one in (*held.gates, held.clause.condition) for test in one.walk()]
    if not attacks:
        # A defender stays where it is, so only what it asks about others can differ.
        return any(
            isinstance(test, About) or (isinstance(test, Is) and test.trait == "engaged")
            for test in tests
        )
    return not all(
        isinstance(test, FlankedBy) and isinstance(test.test, Is) and test.test.trait == "unit-mate"
        for test in tests
        if "place" in test.reads
    )


def _reach(held: Held, source: Model) -> float:
    ranges = [one.inches for one in held.clause.tests if isinstance(one, Within | NearTarget)]
    return _NEAR + max(
        (source.ctrl or 1000) if one == "ctrl" else float(one) for one in (0, *ranges)
    )


def _ideal(position: Position, positioning: Positioning, target: Model) -> bool:
    after = positioning.state
    if after.activation is None:
        return False
    members = list(map(position.model, after.activation.members))
    # A charge that is paid for may do less than attacking from where it stands.
    if any(paying.fee(m) and melee_targets.can_attack(position, m, target) for m in members):
        return False
    if any(model.guns or model.spells for model in members):
        return False
    found = attackers(Line(after.play), target.id).values()
    return len(found) == len(members) and all(_has_all(one, len(found) > 1) for one in found)


def _has_all(one: Attacker, mates: bool) -> bool:
    position, model = one.position, one.model
    reaching = {means.arms.id for means, _ in one.ways}
    flanked = any(in_melee_range(mate, one.target) for mate in unit_mates(position, model))
    return (
        one.charge
        and all(weapon.id in reaching for weapon in model.weapons)
        and not obstructed(position, model, one.target)
        and (flanked or not (mates and gains_by_flanking(position, model)))
    )
