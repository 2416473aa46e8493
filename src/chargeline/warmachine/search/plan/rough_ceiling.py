"""A loose bound on every run, for when there are too many attackers or abilities for `ceiling`.

Every attack that could reach is counted as its model's strongest, with every bonus that it might
have and with free boosts, and the target spends nothing.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import inf

from chargeline.core.errors import need
from chargeline.warmachine.abilities import events, standing
from chargeline.warmachine.abilities.effects import Effect
from chargeline.warmachine.abilities.held import Held, given
from chargeline.warmachine.abilities.in_force import held_by, reaching_others
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.activations import power_attacks
from chargeline.warmachine.attack.dice import Pool, totals
from chargeline.warmachine.position import Model, Ranged
from chargeline.warmachine.search.reach.potential import facts_of
from chargeline.warmachine.search.reach.ranges import POWER_ATTACKS, Ranges
from chargeline.warmachine.search.reach.zones import Reach, Way

_KINDS: dict[Way, str] = {
    "charged": "melee", "troopers": "melee", "advanced": "melee", "shot": "ranged", "cast": "magic",
}  # fmt: skip
# Past so many damage rolls the bound would be near certainty.
_MOST_ROLLS = 24
_MOST_DICE = 8
# The effects that may make damage greater in some way that is not counted here.
_UNCOUNTED = (
    standing.Set, standing.Halve, standing.Double, standing.LeastDamage, standing.FixedDamage,
    events.Reroll, events.Becomes, events.Slam, events.Throw, standing.DiscardLowest,
)  # fmt: skip


def rough_ceiling(
    reach: Reach, target: Model, ways: dict[str, set[Way]], goal: str
) -> Fraction | None:
    """Every attack hits. None if an ability could do more than add to the numbers."""
    position = reach.position.with_models(target)
    attackers = [(one, found) for name, found in ways.items() for one in reach.units[name]]
    own = [it.held for one, _ in attackers for it in one.potential.clauses]
    hostile = [
        held
        for potential in reach.potentials.each.values()
        for it in potential.clauses
        if it.held.ability.hostile or it.held.clause.target
        for held in given(library_of(position), it.held)
    ]
    on_target = [
        *held_by(position, target),
        *(held for _, held in reaching_others(position)),
        *hostile,
    ]
    if any(_is_uncounted(effect) for held in (*own, *on_target) for effect in held.clause.effects):
        return None
    armor = max(
        0,
        need(target.arm, target.id, "arm")
        + target.mods.arm
        + _added([*own, *on_target], "arm", -1),
    )
    extra = _added(on_target, "damage", 1), _added(on_target, "damage-dice", 1)
    rolls = [
        (int(dice) + extra[1], int(bonus) + extra[0] + _combined(reach, one) - armor, count)
        for one, found in attackers
        for dice, bonus, count in _rolls(one, found, target)
    ]
    if sum(count for *_, count in rolls) > _MOST_ROLLS or any(
        dice > _MOST_DICE for dice, *_ in rolls
    ):
        return None
    boxes = need(target.boxes, target.id, "boxes")
    suffered = Counter({0: 1})
    for dice, margin, count in rolls:
        for _ in range(int(count)):
            after: Counter[int] = Counter()
            for total, weight in totals(Pool(max(0, dice))):
                for damage, before in suffered.items():
                    after[min(boxes, damage + max(0, total + margin))] += before * weight
            suffered = after
    worth = suffered[boxes] if goal == "destroy" else sum(d * w for d, w in suffered.items())
    return Fraction(worth, suffered.total())


def _combined(reach: Reach, one: Ranges) -> int:
    """W13.6: the most that a combined attack adds to its damage."""
    unit = reach.units[one.model.unit or one.model.id]
    return len(unit) if unit[1:] and one.can & {"combine-melee", "combine-ranged"} else 0


def _is_uncounted(effect: Effect) -> bool:
    harms = "boxes" in effect.changes and not isinstance(effect, events.Heal | events.Survive)
    return harms or isinstance(effect, _UNCOUNTED) or bool(getattr(effect, "per", None))


def _added(clauses: list[Held], number: str, sign: int) -> int:
    """The most that these add to a number, or with a `sign` of -1 take off it."""
    found: dict[object, float] = {}
    for i, held in enumerate(clauses):
        name = i if held.ability.stacks else (held.ability.id, held.number)
        for effect in held.clause.effects:
            if isinstance(effect, standing.Add):
                found[name] = max(found.get(name, 0), sign * dict(effect.numbers).get(number, 0))
    return int(sign * sum(found.values()))


def _rolls(one: Ranges, ways: set[Way], target: Model) -> Iterator[tuple[float, float, float]]:
    """Each kind of damage roll that it could make on the target: its dice, its bonus, how many."""
    model, potential = one.model, one.potential
    kinds, strongest = {_KINDS.get(way) for way in ways}, []

    def at_best(
        kind: str, power_of: float, dice: int, mods: tuple[int, int] = (0, 0)
    ) -> tuple[float, float]:
        most = (
            max(0, potential.most(number, facts_of(kind))) for number in ("damage-dice", "damage")
        )
        more_dice, more = most
        return dice + more_dice + model.mods.damage_dice + mods[
            0
        ], power_of + more + model.mods.damage + mods[1]

    for means in potential.means if one.acts else ():
        arms = means.arms
        blast = (
            arms.blast
            if isinstance(arms, Ranged)
            and arms.aoe
            and ("collateral" in ways or means.kind in kinds)
            else None
        )
        for power_of in (arms.pow if means.kind in kinds else None, blast):
            if power_of is not None:
                strongest.append(
                    at_best(means.kind, power_of, 3, (arms.mods.damage_dice, arms.mods.damage))
                )
    if one.acts and one.can.intersection(POWER_ATTACKS):
        if "melee" in kinds:
            # W11.6: a boost, and a die for a collision.
            strongest.append(at_best("melee", power_attacks.pow_against(model, target), 4))
        if "collateral" in ways:
            yield *at_best("melee", power_attacks.pow_against(model, target), 2), 1
    if strongest:
        count = one.attacks
        costs = [getattr(it.arms, "cost", 1) or 0 for it in potential.means if it.is_spell]
        only_spells = all(
            it.is_spell or (it.kind == "melee" and "melee" not in kinds) for it in potential.means
        )
        if only_spells and costs and count < inf and "melee" not in kinds:
            cheapest = min(costs) + _added([it.held for it in potential.clauses], "spell-cost", -1)
            count = one.points // cheapest if cheapest > 0 else inf
        yield max(dice for dice, _ in strongest), max(bonus for _, bonus in strongest), count
