"""The attacks that a model can declare next, each with its cost and its first moment."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from chargeline.warmachine.abilities.events import Sustain
from chargeline.warmachine.attack import declaring
from chargeline.warmachine.attack.combat_action import Arsenal, Means, Opening, arsenal
from chargeline.warmachine.attack.declaring import Order
from chargeline.warmachine.attack.state import Attack
from chargeline.warmachine.kernel.attackers import Attacker
from chargeline.warmachine.kernel.changes import Changes
from chargeline.warmachine.kernel.script import Script
from chargeline.warmachine.kernel.steps import Moment
from chargeline.warmachine.play.activation import CombatAction
from chargeline.warmachine.position import Gun


class Shortcuts(NamedTuple):
    """How one activation's choices are widened or narrowed, mostly for a `Bound`.

    If its damage `adds_up`, no order is better than another.
    """

    any_order: bool
    one_order: bool
    free_boosts: bool
    no_boosts: bool
    no_buying: bool
    adds_up: bool


class Way(NamedTuple):
    """An attack that is open."""

    means: Means
    via: str | None
    opening: Opening


class Launch(NamedTuple):
    """An attack once declared: the points that it costs, and its first moment."""

    cost: int
    moment: Moment


class Declarations:
    """Finds the attacks worth declaring. `left` is what is left of a model's Combat Action."""

    def __init__(self, script: Script, shortcuts: Shortcuts) -> None:
        self._script, self._shortcuts, self._bearing = script, shortcuts, script.bearing
        self._ways: dict[object, list[Way]] = {}
        self._launches: dict[object, list[Launch]] = {}
        asks = self._bearing.asks
        self._unasked = set() if asks("first-attack") else {"first-attack"}
        if not (asks("initial") or asks("second-hit")):
            self._unasked.add("initial")

    def as_launched(self, attack: Attack) -> Attack:
        """The attack without the facts that nothing asks about, so that more moments are shared."""
        return attack._replace(facts=attack.facts - self._unasked)

    def worth_trying(
        self, one: Attacker, left: CombatAction | None, can_pay: bool, changes: Changes, look: int
    ) -> list[Way]:
        """The open attacks that no other is known to be as good as."""
        if (found := self._ways.get(key := (one, left, can_pay, changes, look))) is None:
            position = self._script.position(changes, look)
            arms = arsenal(position, position.model(one.model.id))
            found = self._ways[key] = self._worth_trying(one, left, can_pay, arms)
        return found

    def launches(
        self,
        one: Attacker,
        way: Way,
        helpers: tuple[str, ...],
        first: bool,
        charge: bool,
        may_boost: bool,
        changes: Changes,
        look: int,
    ) -> list[Launch]:
        """The attack without a boost and then with one, as far as the model could ever pay."""
        means, via, opening = way
        initial = opening.initial and "initial" not in self._unasked
        key = one.model.id, means.name, via, opening.purchases, initial, len(helpers), changes, look
        kind = first and "first-attack" not in self._unasked, first and charge, may_boost
        if (found := self._launches.get((key, kind))) is None:
            found = []
            for boost in (False, True) if may_boost else (False,):
                order = Order(one.model.id, one.target.id, means.name, False, boost, helpers, via)
                attack = self.as_launched(declaring.attack_of(order, means, opening, first, charge))
                if declaring.unaffordable(self._script.position(changes, look), attack, opening):
                    break
                act = partial(declaring.launch, attack=attack, means=means, opening=opening)
                cost, moment = self._script.after(
                    self._script.moment(changes), look, act, attack.by
                )
                is_free = boost and self._shortcuts.free_boosts
                found.append(Launch(found[0].cost if is_free else cost, moment))
            self._launches[key, kind] = found
        return found

    def _worth_trying(
        self, one: Attacker, left: CombatAction | None, can_pay: bool, arms: Arsenal
    ) -> list[Way]:
        shortcuts, free = self._shortcuts, self._open(one, left, can_pay, arms, bought=False)
        if shortcuts.adds_up:
            return [way] if (way := next(free, None)) else []
        found = list(free)
        if left and can_pay and not shortcuts.no_buying:
            harm_helps = self._bearing.harm_helps
            # Buying an attack gives up the initial attacks, which are as good and cost nothing.
            if not (harm_helps and any(way.means.kind == "melee" for way in found)):
                outdone = one.outdone if harm_helps and not self._bearing.has(Sustain) else ()
                bought = self._open(one, left, can_pay, arms, bought=True)
                found += [way for way in bought if way.means.name not in outdone]
        if not shortcuts.one_order or len(found) < 2:
            return found
        plain = [way for way in found if not (way.opening.purchases or way.means.special)] or found
        return [max(plain, key=lambda way: one.promises[way.means.name, way.via])]

    def _open(
        self, one: Attacker, left: CombatAction | None, can_pay: bool, arms: Arsenal, bought: bool
    ) -> Iterator[Way]:
        for means, via in one.ways:
            if one.owes and left is None and means.kind != "melee":
                continue
            if "basic" not in means.facts and means.name in one.displacing:
                self._script.left_out.options.add(one.displacing[means.name])
                continue
            is_loose = self._shortcuts.any_order and not bought and "basic" in means.facts
            action = _with_any_weapon(one, left or arms.fresh, means) if is_loose else left
            opening = arms.opening(action, means, bought)
            if isinstance(opening, Opening) and (can_pay or not opening.purchases):
                yield Way(means, via, opening)


def _with_any_weapon(one: Attacker, left: CombatAction, means: Means) -> CombatAction:
    """The Combat Action with its next initial attack of this kind made one with this weapon."""
    every = (way for way, _ in one.ways if way.kind == means.kind)
    fixed = {
        way.name
        for way in every
        if not (isinstance(way.arms, Gun) and isinstance(way.arms.rof, str))
    }
    at = next((i for i, name in enumerate(left.initials) if name in fixed), None)
    if at is None or means.name not in fixed:
        return left
    return left._replace(initials=(means.name, *left.initials[:at], *left.initials[at + 1 :]))
