"""The nodes of one activation between its attacks: whose turn it is, and what it can declare."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import prod

from chargeline.core.agenda import Task
from chargeline.warmachine.abilities import lasting
from chargeline.warmachine.attack import declaring, taking_damage
from chargeline.warmachine.attack.combat_action import (
    Means,
    Opening,
    arsenal,
)
from chargeline.warmachine.attack.declaring import Order
from chargeline.warmachine.attack.dice import rolls
from chargeline.warmachine.attack.state import Stage
from chargeline.warmachine.kernel import changes as changed
from chargeline.warmachine.kernel.attackers import Attacker, attackers
from chargeline.warmachine.kernel.attacks import Attacks, Hand, together, untold
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.kernel.changes import SPENT, Changes
from chargeline.warmachine.kernel.damage import Damage, Damages, Wound, added_up
from chargeline.warmachine.kernel.declarations import Declarations, Shortcuts, Way
from chargeline.warmachine.kernel.fight import Line
from chargeline.warmachine.kernel.nodes import Branch, Node, Options, Pick, Unknown
from chargeline.warmachine.kernel.script import Script, Scripts, arrivals
from chargeline.warmachine.kernel.steps import Moment
from chargeline.warmachine.play.points import currency, own_points
from chargeline.warmachine.play.state import Acting, Play
from chargeline.warmachine.position import Gun, Model, Weapon
from chargeline.warmachine.table.measuring import HELPLESS

# Past this many sets of initial attacks, or of troopers, a bound does not try every order of them.
_FEW_ORDERS = 16
# Once models move, no two troopers are alike, so moves are followed only for so many.
_FEW_ATTACKERS = 2


@dataclass(frozen=True, slots=True)
class Bound:
    """An easier fight, which is worth no less than the real one if `upper`, and else no more.

    For an upper bound any initial attack may use any weapon, and any trooper may take any turn.
    For a lower, they go in one order. In a `rough` one, boosts are free or forbidden. A grid is
    followed for `tracked` attacks, and then packed `width` columns at a time, or else dropped.
    The boxes that a transfer leaves a warbeast are rounded to a multiple of `grain`.
    """

    upper: bool
    rough: bool = False
    tracked: int = 1
    width: int | None = None
    grain: int = 1


class Activation:
    """Makes the nodes of one activation between its attacks.

    `then` gives the node that follows it, from which `following` more attacks can come.
    """

    def __init__(
        self,
        line: Line,
        bearing: Bearing,
        scripts: Scripts,
        then: Callable[[Changes], Node],
        following: int,
        unknown: Unknown,
        bound: Bound | None,
    ) -> None:
        self._line, self._bearing, self._then, self._ledger = line, bearing, then, unknown.ledger
        self._target = bearing.target.id
        self._attackers = attackers(line, self._target)
        self._unknown = unknown
        is_small = bound is None and len(self._attackers) <= _FEW_ATTACKERS
        kind = is_small and bool(bearing.forced_moves), bound is not None and bearing.loops
        key = id(line.play.position), *kind
        if key not in scripts:
            scripts[key] = Script(line.play.position, bearing, self._ledger, *kind)
        self._script = script = scripts[key]
        self._after_moves: dict[Changes, dict[str, Attacker] | None] = {}
        self.fresh = self._hand(line.play)
        # An answer to an attack may depend on what its damage has crippled.
        following += bool(bearing.threats)
        self._following = untold(following) if bearing.adds_wounds_to_any else following
        rough = bool(bound and bound.rough)
        loose = bound is not None and (rough or self._orders() > _FEW_ORDERS)
        upper = bool(bound and bound.upper)
        self._shortcuts = Shortcuts(
            any_order=loose and upper,
            one_order=loose and not upper,
            free_boosts=rough and upper,
            no_boosts=line.never == "boost" or (rough and not upper),
            no_buying=line.never == "buy",
            adds_up=all(one.has_no_choice for one in self._attackers.values())
            and not bearing.order_matters,
        )
        self._declarations = Declarations(script, self._shortcuts)
        self._attacks = Attacks(script, self, unknown, self._shortcuts)
        self._nodes: dict[tuple[Hand, Changes], Node] = {}

    def begin(self, changes: Changes) -> Node:
        """The first node. The enemy may first answer the moves that began the activation."""
        script, hand, arrived = self._script, self.fresh, self._line.arrived
        if self._line.now:
            return self.resume(self._line.now, changes)
        if not (arrived and self._bearing.has_moment("enemy-ends-move")):
            return self.node(hand, changes)

        def offer(look: int) -> Options:
            _, moment = script.after(script.moment(changes), look, arrivals(arrived))
            return together([self._attacks.branches(hand, moment, look)])

        return Pick(self._ledger, self.attacks(hand, changes) + 1, offer)

    def resume(self, now: Play, changes: Changes) -> Node:
        agenda = tuple(task for task in now.agenda if not isinstance(task, Acting))
        hand = self.fresh if now is self._line.play and not agenda else self._hand(now, agenda)
        agenda = tuple(map(self._as_launched, agenda))
        if hand.actor:
            changes = self._with_points(changes, now.model(hand.actor))
        return self._attacks.at_any_look(hand, self._script.moment(changes, agenda))

    def declare(self, now: Play, order: Order, changes: Changes) -> Node:
        """The node at which this attack is declared. It is one that the referee offers `now`."""
        hand, one = self._hand(now), self._attackers[order.by]
        if hand.actor != order.by:
            hand = Hand(self._without(hand.waiting, (order.by,)), order.by, None, one.points)
        if self._shortcuts.adds_up:
            return self.node(hand, changes)
        arms = arsenal(now.position, now.model(order.by))
        opening = arms.opening(hand.combat_action, arms.means[order.name], order.bought)
        assert isinstance(opening, Opening)
        way, can_pay = (
            Way(arms.means[order.name], None, opening),
            bool(hand.points or one.tokens(changes)),
        )

        def offer(look: int) -> Options:
            each = list(self._attack(one, hand, can_pay, changes, look, way, order.helpers))
            return together([each[order.boost]])

        return Pick(self._ledger, self.attacks(hand, changes), offer, self._moot(changes))

    def _with_points(self, changes: Changes, model: Model) -> Changes:
        if not self._bearing.tracks_own_points:
            return changes
        base = self._script.base.model(model.id)
        same = replace(base, focus=model.focus, fury=model.fury)
        return changed.updated(changes, base, base, same, changed.POINTS)

    def _as_launched(self, task: Task[Play]) -> Task[Play]:
        """A task of an attack under way, as the search would have declared that attack."""
        if not isinstance(task, Stage):
            return task
        return replace(task, attack=self._declarations.as_launched(task.attack))

    def attacks(self, hand: Hand, changes: Changes) -> int:
        """The most damage rolls that are still to come."""
        count = self._own_attacks(hand, changes) + self._later_attacks(hand.waiting, changes)
        if not self._bearing.adds_wounds:
            return count
        left = hand.combat_action
        has_initial = hand.actor and (left is None or left.initials or left.shots)
        return untold(count) if has_initial or hand.waiting else count

    def node(self, hand: Hand, changes: Changes) -> Node:
        if (node := self._nodes.get((hand, changes))) is not None:
            return node
        if self._script.follows_moves and self._is_lost(hand, changed.moves(changes)):
            node = self._unknown.because(*self._script.moves.movers)
        elif hand.actor is None:
            node = self._next_turn(hand, changes) if hand.waiting else self._ended(changes)
        elif (simpler := self._without_hits(hand, changes)) != changes:
            node = self.node(hand, simpler)
        elif (points := self._points(hand, changes)) != hand.points:
            node = self.node(hand._replace(points=points), changes)
        elif self._own_attacks(hand, changes):
            offer = partial(self._declare, hand, changes)
            node = Pick(self._ledger, self.attacks(hand, changes), offer, self._moot(changes))
        else:
            node = self._finish(hand, changes)
        self._nodes[hand, changes] = node
        return node

    def _ended(self, changes: Changes) -> Node:
        """The node after the activation, without the effects and limits that end with it."""
        if changes and self._line.then is not None and not self._line.only_spells:
            base, before = self._script.base, self._script.position(changes)
            after = lasting.end_activation(before)
            for name in {name for name, *_ in changes}:
                first, old, new = (one.model(name) for one in (base, before, after))
                changes = changed.updated(changes, first, old, new, ("effects", "used", "memory"))
        return self._then(changes)

    def _without_hits(self, hand: Hand, changes: Changes) -> Changes:
        """The changes without the memory of initial hits, once no initial attack is left."""
        name, left = hand.actor or "", hand.combat_action
        memory = changed.value_of(changes, name, "memory", None)
        if memory is None or left is None or left.initials or left.shots:
            return changes
        base = self._script.base.model(name)
        kept = frozenset(one for one in memory if one[0] != "hit")
        if kept == base.memory:
            return changed.only(changes, lambda *key: key != (name, "memory"))
        return changed.with_value(changes, name, "memory", kept)

    def _points(self, hand: Hand, changes: Changes) -> int:
        """The actor's points. Where abilities read or change them, `changes` hold them."""
        if not (self._bearing.tracks_own_points and hand.actor) or hand.points < 0:
            return hand.points
        position = self._script.position(changes)
        return own_points(position, position.model(hand.actor))

    def _is_lost(self, hand: Hand, moves: Changes) -> bool:
        """Whether these moves spoil the landings still to come, or open what was not counted."""
        if not moves:
            return False
        is_over = hand.actor is None and not hand.waiting
        return self._line.then is not None if is_over else self._attackers_after(moves) is None

    def _attackers_after(self, moves: Changes) -> dict[str, Attacker] | None:
        """The attackers after these moves.

        None if one has gained a way to attack, or the target's beasts in range have changed.
        """
        if not moves:
            return self._attackers
        if moves not in self._after_moves:
            self._ledger.spend(20 * len(self._attackers))
            play = self._line.play.copy()
            play.position = self._script.position(moves)
            found = attackers(replace(self._line, play=play), self._target)
            before, after = (
                [beast.id for beast in taking_damage.beasts(position, position.model(self._target))]
                if self._bearing.defence == "transfer"
                else []
                for position in (self._line.play.position, play.position)
            )
            is_known = before == after and all(
                (old := self._attackers.get(name))
                and one.charge == old.charge
                and all(way in old.ways for way in one.ways)
                for name, one in found.items()
            )
            self._after_moves[moves] = found if is_known else None
        return self._after_moves[moves]

    def _own_attacks(self, hand: Hand, changes: Changes) -> int:
        if (one := self._attackers.get(hand.actor or "")) is None:
            return 0
        return one.most_attacks(hand.combat_action, max(0, hand.points) + one.tokens(changes))

    def _later_attacks(self, waiting: tuple[str, ...], changes: Changes) -> int:
        if not waiting:
            return self._following
        able = (
            self._attackers.values()
            if self._shortcuts.any_order
            else map(self._attackers.__getitem__, waiting)
        )
        each = [one.most_attacks(None, one.points + one.tokens(changes)) for one in able]
        return self._following + (
            len(waiting) * max(each) if self._shortcuts.any_order else sum(each)
        )

    def _hand(self, play: Play, agenda: Sequence[object] = ()) -> Hand:
        """Who is acting in this state, and with what. To cast a spell counts as acting."""
        activation = play.activation
        if activation is None:
            return Hand(())
        making = [task.attack.by for task in agenda if isinstance(task, Stage)]
        actor = next((name for name in reversed(making) if name in activation.members), None)
        actor = actor or (activation.combat_action.id if activation.combat_action else None)
        others = (name for name in self._attackers if name != actor)
        waiting = tuple(name for name in others if not activation.has_attacked(name))
        if actor is None:
            return Hand(waiting)
        model = play.model(actor)
        own = own_points(play.position, model)
        return Hand(waiting, actor, declaring.combat_action_of(activation, model), own)

    def _orders(self) -> int:
        """How many sets of initial attacks its models could have left."""
        every = (means.arms for one in self._attackers.values() for means, _ in one.ways)
        return prod(arms.count + 1 for arms in every if isinstance(arms, Weapon | Gun))

    def _moot(self, changes: Changes) -> int:
        moot = self._ledger.conditions.moot_when_down
        return moot if moot and self._is_down(self._target, changes) else 0

    def _is_down(self, name: str, changes: Changes) -> bool:
        model = self._script.position(changes).model(name)
        return model.destroyed or not HELPLESS.isdisjoint(model.status)

    def _next_turn(self, hand: Hand, changes: Changes) -> Node:
        """The node at which the next trooper is chosen, from one of each kind."""
        waiting, names = hand.waiting, list(hand.waiting[:1])
        if self._shortcuts.any_order:
            names = [group[0] for group in self._kinds(tuple(self._attackers), changes)]
        elif self._shortcuts.one_order:
            names = [max(waiting, key=lambda name: max(self._attackers[name].promises.values()))]
        elif len(waiting) > 1 and not self._shortcuts.adds_up:
            names = [group[0] for group in self._kinds(waiting, changes)]
        if len(names) == 1:
            return self._turn(names[0], waiting, changes)

        def offer(look: int) -> Options:
            return Options(1, [[Branch(1, self._turn(name, waiting, changes))] for name in names])

        return Pick(self._ledger, self.attacks(hand, changes), offer)

    def _turn(self, name: str, waiting: tuple[str, ...], changes: Changes) -> Node:
        one = self._attackers[name]
        if spent := changed.value_of(changes, name, SPENT, 0):
            pays, model = currency(one.position, one.model), one.model
            fury = model.fury + {"force": spent, "fury": -spent}.get(pays or "", 0)
            paid = replace(model, focus=model.focus - spent * (pays == "focus"), fury=fury)
            changes = self._with_points(changes, paid)
        return self.node(
            Hand(self._without(waiting, (name,)), name, None, one.points - spent), changes
        )

    def _without(self, waiting: tuple[str, ...], names: Sequence[str]) -> tuple[str, ...]:
        """Those who still wait. Where any trooper may take any turn, only their number counts."""
        if self._shortcuts.any_order:
            return waiting[len(names) :]
        return tuple(name for name in waiting if name not in names)

    def _kinds(self, names: Sequence[str], changes: Changes) -> list[list[str]]:
        if self._script.follows_moves:
            return [[name] for name in names]
        groups: dict[object, list[str]] = {}
        for name in names:
            own = frozenset(change[1:] for change in changes if change[0] == name)
            groups.setdefault((self._attackers[name].kind, own), []).append(name)
        return list(groups.values())

    def _finish(self, hand: Hand, changes: Changes) -> Node:
        """The node after the acting model is done, without what only its attacks ask about."""
        name, bearing = hand.actor, self._bearing
        assert name is not None
        if hand.points < 0:
            # It has spent on spells what its charge would have cost.
            return Node(self._ledger, 0)
        if self._line.only_spells:
            spent = self._attackers[name].points - hand.points if name in self._attackers else 0
            changes = changed.only(
                changes, lambda one, key: one != name or key not in changed.POINTS
            )
            changes = changed.with_value(changes, name, SPENT, spent) if spent else changes
        elif changes:
            kept = {"destroyed", "status", "at"}
            if bearing.threats or bearing.reads("place"):
                kept.update(changed.HEALTH)
            if any(one.held.source == name for one in bearing.clauses):
                kept.update(("effects", "rules", "used", "tokens"))
            changes = changed.only(changes, lambda one, field: one != name or field in kept)
        return self.node(Hand(hand.waiting), changes)

    def _declare(self, hand: Hand, changes: Changes, look: int) -> Options:
        assert hand.actor is not None
        one = (self._attackers_after(changed.moves(changes)) or {}).get(hand.actor)
        if one is None:
            return together([[Branch(1, self._finish(hand, changes))]])
        able = hand.points >= 0 and not (changes and self._is_down(hand.actor, changes))
        if able and self._shortcuts.adds_up and (roll := self._all_attacks(one, hand, changes)):
            after = self._finish(hand, changes)
            return together([[Branch(1, Damage(Wound(after, after, self._unknown), roll))]])
        left, each = hand.combat_action, list[list[Branch]]()
        can_pay = bool(hand.points or one.tokens(changes))
        boosts = can_pay and not self._shortcuts.no_boosts
        for way in (
            self._declarations.worth_trying(one, left, can_pay, changes, look) if able else ()
        ):
            for helpers in self._helpers(one, hand, changes, way.means):
                each += self._attack(one, hand, boosts, changes, look, way, helpers)
        owed = one.owes and hand.combat_action is None
        if self._line.only_spells:
            each.insert(0, [Branch(1, self._finish(hand, changes))])
        elif not each or not (owed or self._shortcuts.adds_up or self._bearing.harm_helps):
            each.append([Branch(1, self._finish(hand, changes))])
        self._ledger.spend(len(one.ways) + 2 * len(each))
        return together(each)

    def _all_attacks(self, one: Attacker, hand: Hand, changes: Changes) -> Damages | None:
        """The attacks that it has left as one roll, if they do nothing but add up."""
        declarations, left = self._declarations, hand.combat_action
        known: dict[Moment, Damages | None] = {}
        found = []
        while ways := declarations.worth_trying(one, left, False, changes, 0):
            [way] = ways
            launches = declarations.launches(one, way, (), not left, one.charge, False, changes, 0)
            if way.opening.rate or not launches:
                return None
            if (moment := launches[0].moment) not in known:
                known[moment] = self._attacks.damages(moment, changes, one.model.id)
            if (roll := known[moment]) is None:
                return None
            found.append(roll)
            left = way.opening.after
        self._ledger.spend(2 * len(found))
        return added_up(found, self._ledger.boxes) if found else None

    def _helpers(
        self, one: Attacker, hand: Hand, changes: Changes, means: Means
    ) -> Iterator[tuple[str, ...]]:
        """W13.6: each set of troopers that could join in, taking so many of each kind."""
        yield ()
        if hand.combat_action or not hand.waiting:
            return
        play = self._line.play
        mates = declaring.helpers(one.position, play.acting, one.model, one.target, means)
        pool = self._attackers if self._shortcuts.any_order else hand.waiting
        able = [
            mate.id for mate in mates if mate.id in pool and not self._is_down(mate.id, changes)
        ]
        groups = self._kinds(able, changes)
        for counts in product(*(range(len(group) + 1) for group in groups)):
            if 0 < sum(counts) <= len(hand.waiting):
                pairs = zip(groups, counts, strict=True)
                yield tuple(name for group, count in pairs for name in group[:count])

    def _attack(
        self,
        one: Attacker,
        hand: Hand,
        boosts: bool,
        changes: Changes,
        look: int,
        way: Way,
        helpers: tuple[str, ...],
    ) -> Iterator[list[Branch]]:
        """The attack's branches: without a boost and, if it `boosts`, with one."""
        means, _, opening = way
        first = hand.combat_action is None
        charge = first and one.charge and all(self._attackers[name].charge for name in helpers)
        waiting = self._without(hand.waiting, helpers) if helpers else hand.waiting
        combat_action = hand.combat_action if means.is_spell else opening.after
        for cost, moment in self._declarations.launches(
            one, way, helpers, first, charge, boosts, changes, look
        ):
            if cost > hand.points:
                return
            after = Hand(waiting, hand.actor, combat_action, hand.points - cost)
            if opening.rate and combat_action:
                weights: Counter[int] = Counter()
                for dice, weight in rolls(opening.rate.rof_dice):
                    weights[opening.rate.shots(dice) - 1] += weight
                hands = (
                    (weight, after._replace(combat_action=combat_action.with_shots(means.name, n)))
                    for n, weight in weights.items()
                )
                yield [Branch(n, self._attacks.at(rolled, moment, look)) for n, rolled in hands]
            else:
                yield self._attacks.branches(after, moment, look)
