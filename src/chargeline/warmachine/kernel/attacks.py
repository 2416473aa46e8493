"""The nodes inside an attack: each moment of the script, for each hand that the attack leaves."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import lcm
from typing import NamedTuple, Protocol

from chargeline.warmachine.attack.state import Stage
from chargeline.warmachine.kernel.changes import Changes
from chargeline.warmachine.kernel.damage import Damage, Damages, Wound, one_of, rolled
from chargeline.warmachine.kernel.declarations import Shortcuts
from chargeline.warmachine.kernel.nodes import Branch, Destroyed, Gain, Node, Options, Pick, Unknown
from chargeline.warmachine.kernel.script import Script
from chargeline.warmachine.kernel.steps import Aftermath, Chance, Choice, Harm, Moment, PointsGained
from chargeline.warmachine.play.activation import CombatAction

# More damage rolls than any fight has, for one in which abilities add to them.
UNTOLD = 1000
_NO_DAMAGE = Damages((0,), (1,), 1)


class Hand(NamedTuple):
    """Who is still `waiting` to act, who is acting, and what that model has left."""

    waiting: tuple[str, ...]
    actor: str | None = None
    combat_action: CombatAction | None = None
    points: int = 0


class Between(Protocol):
    """What comes once an attack is over."""

    def node(self, hand: Hand, changes: Changes) -> Node: ...
    def attacks(self, hand: Hand, changes: Changes) -> int: ...


class Attacks:
    """Makes the nodes inside one activation's attacks. `unknown` follows what cannot be counted."""

    def __init__(
        self, script: Script, between: Between, unknown: Unknown, shortcuts: Shortcuts
    ) -> None:
        self._script, self._between, self._unknown = script, between, unknown
        self._ledger = unknown.ledger
        # Where nothing is spent, a choice could be made for ever.
        self._free = shortcuts.free_boosts and not script.bearing.loops
        self._forbidden = shortcuts.no_boosts
        self._nodes: dict[tuple[Hand, object], Node] = {}
        self._wounds: dict[tuple[Hand, object], Wound] = {}

    def branches(self, hand: Hand, moment: Moment, look: int) -> list[Branch]:
        """Where a moment leads, through any roll that it awaits."""
        step = self._script.step(moment, look, hand.actor) if moment.agenda else None
        if isinstance(step, Chance):
            return [Branch(weight, self.at(hand, one, look)) for weight, one in step.outcomes]
        return [Branch(1, self.at(hand, moment, look))]

    def at(self, hand: Hand, moment: Moment, look: int) -> Node:
        """A moment at which the target's look is known."""
        if moment.doubt:
            return self._unknown.because(moment.doubt)
        if moment is self._script.target_destroyed:
            return Destroyed(self._ledger, 1)
        if not moment.agenda:
            return self._between.node(hand, moment.changes)
        step = self._script.step(moment, look, hand.actor)
        key = hand, step if isinstance(step, Harm) else (moment, look)
        if (node := self._nodes.get(key)) is None:
            if isinstance(step, Harm):
                node = Damage(self._wound(hand, step), self._rolled(step))
                node.hand = hand
            elif isinstance(step, PointsGained):
                rest = self._script.moment(moment.changes, moment.agenda[1:])
                node = Gain(step.points, self.at_any_look(hand, rest))
            elif isinstance(step, Choice) and len(open_now := self._affordable(hand, step)) == 1:
                node = self.at(*open_now[0], look)
            else:
                node = self._pick(hand, moment, lambda _: self._options(hand, moment, look))
            self._nodes[key] = node
        return node

    def at_any_look(self, hand: Hand, moment: Moment) -> Node:
        """A moment after damage, which may have crippled something."""
        if not moment.agenda:
            return self.at(hand, moment, 0)
        if (node := self._nodes.get((hand, moment))) is None:
            node = self._pick(hand, moment, partial(self._options, hand, moment))
            self._nodes[hand, moment] = node
        return node

    def damages(self, moment: Moment, changes: Changes, payer: str) -> Damages | None:
        """What an attack comes to, if it has no choice and does nothing but damage."""
        over = self._script.moment(changes)
        if not moment.agenda:
            return _NO_DAMAGE if moment is over else None
        step = self._script.step(moment, 0, payer)
        if isinstance(step, Harm):
            return self._rolled(step) if step.aftermath == Aftermath(over, over) else None
        if not isinstance(step, Chance):
            return None
        each = []
        for weight, one in step.outcomes:
            if (roll := self.damages(one, changes, payer)) is None:
                return None
            each.append((weight, roll))
        return one_of(each)

    def _rolled(self, harm: Harm) -> Damages:
        most = self._ledger.boxes + self._ledger.conditions.most_absorbed()
        return rolled(harm.pool, harm.rule, most)

    def _pick(self, hand: Hand, moment: Moment, offer: Callable[[int], Options]) -> Pick:
        attacks = self._between.attacks(hand, moment.changes) + 1
        if self._script.bearing.may_add_wounds(moment.agenda):
            attacks = untold(attacks) - self._script.earned(moment)
        node = Pick(self._ledger, attacks, offer)
        node.hand = hand
        return node

    def _options(self, hand: Hand, moment: Moment, look: int) -> Options:
        step = self._script.step(moment, look, hand.actor)
        if not isinstance(step, Choice):
            return together([self.branches(hand, moment, look)])
        each = [self.branches(*option, look) for option in self._affordable(hand, step)]
        return together(each, step.by_defender)

    def _affordable(self, hand: Hand, choice: Choice) -> list[tuple[Hand, Moment]]:
        found = []
        declined = _boosts(choice.options[0][1]) if self._forbidden else ()
        for cost, moment in choice.options:
            if cost > max(0, hand.points) or (self._forbidden and _boosts(moment) > {*declined}):
                continue
            paid = hand._replace(points=hand.points - cost) if cost and not self._free else hand
            found.append((paid, moment))
        return found

    def _wound(self, hand: Hand, harm: Harm) -> Wound:
        after = harm.aftermath
        if (wound := self._wounds.get((hand, after))) is None:
            damaged = self.at_any_look(hand, after.damaged)
            alike = after.unharmed is after.damaged
            unharmed = damaged if alike else self.at_any_look(hand, after.unharmed)
            saved = [(faces, self.at_any_look(hand, moment)) for faces, moment in after.saved]
            wound = Wound(unharmed, damaged, self._unknown, saved, after.answers, after.column)
            self._wounds[hand, after] = wound
        return wound


def untold(attacks: int) -> int:
    """A count of damage rolls that abilities may add to. It still tells earlier from later."""
    return attacks % UNTOLD + UNTOLD


def together(each: list[list[Branch]], by_defender: bool = False) -> Options:
    """Options over one total, so that they can be compared."""
    totals = [sum([branch.weight for branch in option]) for option in each]
    total = lcm(*totals)
    for i, own in enumerate(totals):
        if own != total:
            each[i] = [Branch(weight * (total // own), node) for weight, node in each[i]]
    return Options(total, each, by_defender)


def _boosts(moment: Moment) -> set[str]:
    """The rolls of its attack whose boost has been paid for."""
    return {
        roll for task in moment.agenda if isinstance(task, Stage) for roll in task.attack.boosted
    }
