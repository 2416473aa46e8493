"""Laying a fight out as nodes: whose turn it is, what it can declare, and what the dice then do."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import lcm
from typing import NamedTuple

from chargeline.warmachine.abilities.effects import Heal, Sustain
from chargeline.warmachine.attack import declaring
from chargeline.warmachine.attack.arsenal import Means, Opening, arsenal, further_shots
from chargeline.warmachine.attack.declaring import Order
from chargeline.warmachine.attack.state import Attack, Stage
from chargeline.warmachine.kernel import changes as changed
from chargeline.warmachine.kernel.attackers import Attacker, attackers, most_attacks
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.kernel.changes import SPENT, Changes
from chargeline.warmachine.kernel.damage import Damage, Wound
from chargeline.warmachine.kernel.fight import Doubt, Fight, Fork, Later, Line, Run, Start
from chargeline.warmachine.kernel.nodes import Branch, Ledger, Node, Options, Pick, Unknown
from chargeline.warmachine.kernel.script import (
    Chance,
    Choice,
    Harm,
    LeftOut,
    Moment,
    Script,
    arrivals,
)
from chargeline.warmachine.play import points
from chargeline.warmachine.play.activation import Fighter
from chargeline.warmachine.play.state import Acting, Play
from chargeline.warmachine.position import Position
from chargeline.warmachine.table.measuring import HELPLESS

# Past this many sets of initial attacks, or of troopers, a bound does not try every order of them.
_FEW_ORDERS = 16
# More damage rolls than any fight has, for one in which abilities add to them.
_UNTOLD = 1000


@dataclass(frozen=True, slots=True)
class Bound:
    """An easier fight, which is worth no less than the real one if `upper`, and else no more.

    For an upper bound any initial attack may use any weapon, and any trooper may take any turn.
    For a lower, they go in one order. In a `rough` one, boosts are free or forbidden. A grid is
    followed for `tracked` attacks, and then packed `width` columns at a time, or else dropped.
    """

    upper: bool
    rough: bool = False
    tracked: int = 1
    width: int | None = None


class Hand(NamedTuple):
    """Who is still `waiting` to act, who is acting, and what that model has left."""

    waiting: tuple[str, ...]
    actor: str | None = None
    fighter: Fighter | None = None
    points: int = 0


class Graph:
    """Nodes are made as the search comes to them."""

    def __init__(self, ledger: Ledger, bearing: Bearing, bound: Bound | None = None) -> None:
        self.ledger, self.bearing, self.bound = ledger, bearing, bound
        self.end = Node(ledger, 0)
        self.unknown = Unknown(ledger, bearing.has(Heal, attacks=False))
        self.left_out = LeftOut(set(), set(), set())
        # The lines and forks that the options of a choice between them start with.
        self.choices: dict[int, Sequence[Fight]] = {}
        self._activations: dict[Line, _Activation] = {}
        self._runs: dict[tuple[Run, Changes], Node] = {}
        self._attacks: dict[Run, int] = {}

    def start(self, start: Start) -> Node:
        base = self.bearing.position
        if start.now is None or not isinstance(start.run, Line):
            return self.run(start.run, self._differences(base, start.position))
        activation = self.activation(start.run)
        changes = self._differences(base, start.run.play.position)
        changes = self._differences(start.run.play.position, start.position, changes)
        return activation.resume(start.now, changes)

    def run(self, run: Run, changes: Changes) -> Node:
        if run is None:
            return self.end
        if isinstance(run, Doubt):
            self.left_out.doubts.add(run.ability)
            return self.unknown
        if (node := self._runs.get((run, changes))) is None:
            if isinstance(run, Line):
                node = self.activation(run).begin(changes)
            else:
                offer = self._fork if isinstance(run, Fork) else self._later
                node = Pick(self.ledger, self.attacks(run), partial(offer, run, changes))  # type: ignore[arg-type]
                if isinstance(run, Fork) and run.by != "chance":
                    self.choices[id(node)] = run.branches
            self._runs[run, changes] = node
        return node

    def activation(self, line: Line) -> _Activation:
        if line not in self._activations:
            self._activations[line] = _Activation(self, line)
        return self._activations[line]

    def attacks(self, run: Run) -> int:
        """No more damage rolls than this can come of a run."""
        if run is None or isinstance(run, Doubt):
            return 0
        if run not in self._attacks:
            if isinstance(run, Line):
                count = self.activation(run).attacks(self.activation(run).fresh, changed.NONE)
            elif isinstance(run, Fork):
                count = max(self.attacks(branch) for branch in run.branches)  # type: ignore[arg-type]
            else:
                position = self.bearing.position
                count = sum(most_attacks(position, position.model(one)) for one in run.attackers)
                count = max(count + _UNTOLD * self.bearing.adds_wounds, self.attacks(run.usual))
            self._attacks[run] = count
        return self._attacks[run]

    def _fork(self, fork: Fork, changes: Changes, look: int) -> Options:
        nodes = [self.run(branch, changes) for branch in fork.branches]  # type: ignore[arg-type]
        if fork.by == "chance":
            return Options(sum(fork.weights), [list(map(Branch, fork.weights, nodes))])
        return Options(1, [[Branch(1, node)] for node in nodes], fork.by == "defender")

    def _later(self, later: Later, changes: Changes, look: int) -> Options:
        target, run = self.bearing.target, later.usual
        own = changed.only(
            changes, lambda name, key: name == target.id and key in ("status", "effects")
        )
        if own:
            run = later.given(changed.applied(self.bearing.position, own).model(target.id))
        return Options(1, [[Branch(1, self.run(run, changes))]])

    def _differences(
        self, before: Position, after: Position, changes: Changes = changed.NONE
    ) -> Changes:
        """What is carried of the differences. The statuses of attackers are each line's own."""
        base = self.bearing.position
        for first, old, new in (
            zip(base.models, before.models, after.models, strict=True)
            if before is not after
            else ()
        ):
            if old is new:
                continue
            if new.id == self.bearing.target.id:
                fields = changed.CARRIED + (() if self.bearing.defence else changed.POINTS)
                if new.is_damaged and self.bearing.reads("boxes"):
                    new, fields = (
                        replace(new, max_boxes=(first.boxes or 0) + 1),
                        (*fields, "max_boxes"),
                    )
            elif new.id in self.bearing.attackers:
                new = replace(new, status=old.status | new.status & HELPLESS)
                fields = changed.CARRIED + changed.HEALTH
            else:
                fields = changed.CARRIED + changed.HEALTH + changed.POINTS
            changes = changed.updated(changes, first, old, new, fields)
        return changes


class _Activation:
    """One line's nodes: one for each hand that it can come to, and for each moment of an attack."""

    def __init__(self, graph: Graph, line: Line) -> None:
        self._graph, self._line, self._ledger = graph, line, graph.ledger
        bearing, bound, ledger = graph.bearing, graph.bound, graph.ledger
        self._bearing, self._target = bearing, bearing.target.id
        self._script = Script(
            line.play.position, bearing, ledger.conditions, graph.left_out, ledger.spend
        )
        self.attackers = attackers(line, self._target)
        self.fresh = self._hand(line.play)
        self._following = graph.attacks(line.then)
        # An answer to an attack may depend on what its damage has crippled.
        self._untold = _UNTOLD if bearing.adds_wounds else int(bool(bearing.threats))
        loose = bound if bound and (bound.rough or self._orders() > _FEW_ORDERS) else None
        self._any_order = bool(loose and loose.upper)
        self._one_order = bool(loose and not loose.upper)
        self._free_boosts = bool(bound and bound.rough and bound.upper)
        self._no_boosts = line.never == "boost" or bool(bound and bound.rough and not bound.upper)
        self._adds_up = not bearing.order_matters and all(
            map(_has_no_choice, self.attackers.values())
        )
        self._nodes: dict[tuple[Hand, object], Node] = {}
        self._wounds: dict[tuple[Hand, object], Wound] = {}
        self._launched: dict[object, tuple[int, Moment] | None] = {}

    def begin(self, changes: Changes) -> Node:
        line, hand = self._line, self.fresh
        if not (
            line.arrived
            and any("enemy-ends-move" in one.clause.when for one in self._bearing.clauses)
        ):
            return self.node(hand, changes)

        def offer(look: int) -> Options:
            _, moment = self._script.after(
                self._script.moment(changes), look, arrivals(line.arrived)
            )
            return _together([self._branches(hand, moment, look)])

        return Pick(self._ledger, self.attacks(hand, changes) + 1, offer)

    def resume(self, now: Play, changes: Changes) -> Node:
        agenda = tuple(task for task in now.agenda if not isinstance(task, Acting))
        return self._after_damage(self._hand(now, agenda), self._script.moment(changes, agenda))

    def attacks(self, hand: Hand, changes: Changes) -> int:
        count = 0
        for name in (*hand.waiting, hand.actor) if hand.actor in self.attackers else hand.waiting:
            one = self.attackers[name]
            tokens = one.model.tokens and changed.value_of(
                changes, one.model.id, "tokens", one.model.tokens
            )
            if name == hand.actor:
                count += one.most_attacks(hand.fighter, hand.points + tokens)
            else:
                count += one.most_attacks(None, one.points + tokens)
        if self._any_order and hand.waiting:
            count += len(hand.waiting) * max(
                one.most_attacks(None, one.points + one.model.tokens)
                for one in self.attackers.values()
            )
        return count + self._following + self._untold

    def node(self, hand: Hand, changes: Changes) -> Node:
        """Between attacks."""
        if (node := self._nodes.get((hand, changes))) is not None:
            return node
        attacks = self.attacks(hand, changes)
        if hand.actor and attacks == self.attacks(Hand(hand.waiting), changes):
            node = self._finish(hand, changes)
        elif hand.actor:
            node = Pick(
                self._ledger, attacks, partial(self._declare, hand, changes), self._moot(changes)
            )
        elif not hand.waiting:
            node = self._graph.run(self._line.then, changes)
        elif len(turns := self._turns(hand, changes)) == 1:
            node = self.node(turns[0], changes)
        else:
            node = Pick(
                self._ledger,
                attacks,
                lambda look: Options(1, [[Branch(1, self.node(turn, changes))] for turn in turns]),
            )
        self._nodes[hand, changes] = node
        return node

    def _hand(self, play: Play, agenda: Sequence[object] = ()) -> Hand:
        """A model that is casting a spell is acting, though it may not have attacked."""
        activation = play.activation
        if activation is None:
            return Hand(())
        stages = (getattr(task, "attack", None) for task in reversed(agenda))
        own = (one.by for one in stages if isinstance(one, Attack) and one.by in activation.members)
        actor = next(own, activation.fighter and activation.fighter.id)
        waiting = tuple(
            one for one in self.attackers if one != actor and not activation.has_attacked(one)
        )
        if actor is None:
            return Hand(waiting)
        model = play.model(actor)
        return Hand(
            waiting,
            actor,
            declaring.fighter_of(activation, model),
            points.own_points(play.position, model),
        )

    def _orders(self) -> int:
        count = 1
        for one in self.attackers.values():
            for means, _ in one.ways:
                count *= getattr(means.arms, "count", 0) + 1
        return count

    def _moot(self, changes: Changes) -> int:
        moot = self._ledger.conditions.moot_when_down
        if not moot:
            return 0
        down = self._script.position(changes).model(self._target).status & HELPLESS
        return moot if down else 0

    def _turns(self, hand: Hand, changes: Changes) -> list[Hand]:
        """Each trooper that could act next: one of each kind."""
        names = list(hand.waiting[:1])
        if self._any_order:
            names = [group[0] for group in self._kinds(tuple(self.attackers), changes)]
        elif self._one_order:
            names = [
                max(hand.waiting, key=lambda name: max(self.attackers[name].promises.values()))
            ]
        elif len(hand.waiting) > 1 and not self._adds_up:
            names = [group[0] for group in self._kinds(hand.waiting, changes)]
        found = []
        for name in names:
            rest = (
                hand.waiting[1:]
                if self._any_order
                else tuple(one for one in hand.waiting if one != name)
            )
            left = self.attackers[name].points - changed.value_of(changes, name, SPENT, 0)
            found.append(Hand(rest, name, None, left))
        return found

    def _kinds(self, names: Sequence[str], changes: Changes) -> list[list[str]]:
        groups: dict[object, list[str]] = {}
        for name in names:
            own = frozenset(change[1:] for change in changes if change[0] == name)
            groups.setdefault((self.attackers[name].kind, own), []).append(name)
        return list(groups.values())

    def _finish(self, hand: Hand, changes: Changes) -> Node:
        """The acting model is done. What only its own attacks would ask about is forgotten."""
        name = hand.actor
        assert name is not None
        if hand.points < 0:
            # It has spent on spells what its charge would have cost.
            return self._graph.end
        if self._line.only_spells:
            spent = self.attackers[name].points - hand.points
            return self.node(
                Hand(hand.waiting), changes | {(name, SPENT, spent)} if spent else changes
            )
        if changes and not (self._any_order and self._bearing.threats):
            source = any(one.held.source == name for one in self._bearing.clauses)
            hurt = changed.HEALTH if self._bearing.threats or self._bearing.reads("place") else ()
            kept = ("destroyed", "status", *hurt)
            changes = changed.only(
                changes,
                lambda one, key: (
                    one != name or key in kept or (source and key not in ("memory", SPENT))
                ),
            )
        return self.node(Hand(hand.waiting), changes)

    def _declare(self, hand: Hand, changes: Changes, look: int) -> Options:
        assert hand.actor is not None
        one, harm_helps = self.attackers[hand.actor], self._bearing.harm_helps
        position = self._script.position(changes, look)
        model = position.model(hand.actor)
        able = hand.points >= 0 and not model.destroyed and HELPLESS.isdisjoint(model.status)
        found = self._openings(one, hand, position, False) if able else []
        is_melee = any(means.kind == "melee" for means, _, _ in found)
        if able and hand.fighter and self._line.never != "buy" and not (harm_helps and is_melee):
            bought = self._openings(one, hand, position, True)
            forgone = one.outdone if harm_helps and not self._bearing.has(Sustain) else ()
            found += [way for way in bought if way[0].name not in forgone]
        each = [
            branches
            for way in self._worth_trying(one, found)
            for helpers in self._helpers(one, hand, changes, way[0])
            for branches in self._attack(one, hand, changes, look, *way, helpers)
        ]
        owed = one.owes and hand.fighter is None
        if not each or self._line.only_spells or not (harm_helps or owed):
            stop = [Branch(1, self._finish(hand, changes))]
            each = [stop, *each] if self._line.only_spells else [*each, stop]
        self._ledger.spend(len(one.ways) + 2 * len(each))
        return _together(each)

    def _openings(
        self, one: Attacker, hand: Hand, position: Position, bought: bool
    ) -> list[tuple[Means, str | None, Opening]]:
        found, fighter = [], hand.fighter
        arms = arsenal(position, position.model(one.model.id))
        for means, via in one.ways:
            if one.owes and fighter is None and means.kind != "melee":
                continue
            if self._any_order and not bought and "basic" in means.facts:
                fighter = self._loosened(one, hand.fighter, means)
            opening = arms.opening(fighter, means, bought)
            fighter = hand.fighter
            if isinstance(opening, Opening) and (
                hand.points or one.model.tokens or not opening.purchases
            ):
                found.append((means, via, opening))
        return found

    def _loosened(self, one: Attacker, fighter: Fighter | None, means: Means) -> Fighter:
        """For an upper bound, the next initial attack of a kind may be with any weapon."""
        arms = arsenal(one.position, one.model)
        fighter = fighter or arms.fresh
        reaching = {
            way.name
            for way, _ in one.ways
            if way.kind == means.kind and not isinstance(getattr(way.arms, "rof", 1), str)
        }
        at = next((i for i, name in enumerate(fighter.initials) if name in reaching), None)
        if at is None or means.name not in reaching:
            return fighter
        initials = fighter.initials
        return fighter._replace(initials=(means.name, *initials[:at], *initials[at + 1 :]))

    def _worth_trying(
        self, one: Attacker, found: list[tuple[Means, str | None, Opening]]
    ) -> list[tuple[Means, str | None, Opening]]:
        if self._adds_up:
            return found[:1]
        if not self._one_order or len(found) < 2:
            return found
        free = [way for way in found if not way[2].purchases and not way[0].special] or found
        return [max(free, key=lambda way: one.promises[way[0].name, way[1]])]

    def _helpers(
        self, one: Attacker, hand: Hand, changes: Changes, means: Means
    ) -> Iterator[tuple[str, ...]]:
        """W13.6: each set of troopers that could join in, taking so many of each kind."""
        yield ()
        if hand.fighter or not hand.waiting:
            return
        play = self._line.play
        able = {
            mate.id
            for mate in declaring.helpers(play.position, play.acting, one.model, one.target, means)
        }
        position = self._script.position(changes)
        pool = (
            [name for name in self.attackers if name != hand.actor]
            if self._any_order
            else hand.waiting
        )
        fit = [
            name
            for name in pool
            if name in able
            and not (position.model(name).destroyed or position.model(name).status & HELPLESS)
        ]
        groups = self._kinds(fit, changes)
        for counts in product(*(range(len(group) + 1) for group in groups)):
            joined = tuple(
                name for group, count in zip(groups, counts, strict=True) for name in group[:count]
            )
            if 0 < len(joined) <= len(hand.waiting):
                yield joined

    def _attack(
        self,
        one: Attacker,
        hand: Hand,
        changes: Changes,
        look: int,
        means: Means,
        via: str | None,
        opening: Opening,
        helpers: tuple[str, ...],
    ) -> Iterator[list[Branch]]:
        """The attack's branches, without a boost and with one."""
        first = hand.fighter is None
        charge = first and all(self.attackers[name].charge for name in (one.model.id, *helpers))
        waiting = hand.waiting
        if helpers:
            waiting = (
                waiting[len(helpers) :]
                if self._any_order
                else tuple(name for name in waiting if name not in helpers)
            )
        may_boost = not self._no_boosts and (hand.points or one.model.tokens)
        unboosted = 0
        for boost in (False, True) if may_boost else (False,):
            order = Order(one.model.id, self._target, means.name, False, boost, helpers, via)
            key = (
                order,
                opening[1:3],
                first and self._bearing.asks("first-attack"),
                charge,
                changes,
                look,
            )
            if key not in self._launched:
                attack = declaring.attack_of(order, means, opening, first, charge)
                self._launched[key] = self._launch(attack, means, opening, changes, look)
            if (launched := self._launched[key]) is None:
                return
            cost, moment = launched
            cost = unboosted if boost and self._free_boosts else cost
            unboosted = cost
            if cost > hand.points:
                return
            after = Hand(
                waiting,
                hand.actor,
                hand.fighter if means.is_spell else opening.after,
                hand.points - cost,
            )
            if opening.rate and after.fighter:
                rolled = [
                    after.fighter.with_shots(means.name, further_shots(opening.rate, die))
                    for die in (1, 3, 5)
                ]
                yield [
                    Branch(2, self._during(after._replace(fighter=left), moment, look))
                    for left in rolled
                ]
            else:
                yield self._branches(after, moment, look)

    def _launch(
        self, attack: Attack, means: Means, opening: Opening, changes: Changes, look: int
    ) -> tuple[int, Moment] | None:
        script = self._script
        if not self._bearing.asks("first-attack"):
            attack = attack._replace(facts=attack.facts - {"first-attack"})
        if not (self._bearing.asks("initial") or self._bearing.asks("second-hit")):
            attack = attack._replace(facts=attack.facts - {"initial"})
        if declaring.unaffordable(script.position(changes, look), attack, opening):
            return None
        act = partial(declaring.launch, attack=attack, means=means, opening=opening)
        return script.after(script.moment(changes), look, act, attack.by)

    def _branches(self, hand: Hand, moment: Moment, look: int) -> list[Branch]:
        if moment.agenda and isinstance(
            step := self._script.step(moment, look, hand.actor), Chance
        ):
            return [Branch(weight, self._during(hand, one, look)) for weight, one in step.outcomes]
        return [Branch(1, self._during(hand, moment, look))]

    def _during(self, hand: Hand, moment: Moment, look: int) -> Node:
        """A moment of an attack, at which the target's look is known. `hand` is what it leaves."""
        if moment.doubt:
            self._graph.left_out.doubts.add(moment.doubt)
            return self._graph.unknown
        if not moment.agenda:
            return self.node(hand, moment.changes)
        step = self._script.step(moment, look, hand.actor)
        key = hand, step if isinstance(step, Harm) else (moment, look)
        if (node := self._nodes.get(key)) is None:
            if isinstance(step, Harm):
                node = Damage(self._wound(hand, step), step.pool, step.rule)
                node.hand = hand
            elif isinstance(step, Choice) and len(open_now := self._affordable(hand, step)) == 1:
                node = self._during(*open_now[0], look)
            else:
                node = self._pick(hand, moment, lambda _: self._options(hand, moment, look))
            self._nodes[key] = node
        return node

    def _after_damage(self, hand: Hand, moment: Moment) -> Node:
        """A moment at which the target's look may have changed."""
        if not moment.agenda:
            return self._during(hand, moment, 0)
        if (node := self._nodes.get((hand, moment))) is None:
            node = self._pick(hand, moment, partial(self._options, hand, moment))
            self._nodes[hand, moment] = node
        return node

    def _pick(self, hand: Hand, moment: Moment, offer: Callable[[int], Options]) -> Pick:
        node = Pick(self._ledger, self.attacks(hand, moment.changes) + 1, offer)
        node.hand = hand
        return node

    def _options(self, hand: Hand, moment: Moment, look: int) -> Options:
        step = self._script.step(moment, look, hand.actor)
        if not isinstance(step, Choice):
            return _together([self._branches(hand, moment, look)])
        each = [self._branches(*option, look) for option in self._affordable(hand, step)]
        return _together(each)._replace(by_defender=step.by_defender)

    def _affordable(self, hand: Hand, choice: Choice) -> list[tuple[Hand, Moment]]:
        found = []
        for i, (cost, moment) in enumerate(choice.options):
            if (
                i
                and self._no_boosts
                and not choice.by_defender
                and _is_boosted(moment, choice.options[0][1])
            ):
                continue
            if cost <= max(0, hand.points):
                paid = 0 if self._free_boosts and not self._ledger.loops else cost
                found.append((hand._replace(points=hand.points - paid) if paid else hand, moment))
        return found

    def _wound(self, hand: Hand, harm: Harm) -> Wound:
        after = harm.aftermath
        if (wound := self._wounds.get((hand, after))) is None:
            saved = self._after_damage(hand, after.saved) if after.saved else None
            unharmed, damaged = (self._after_damage(hand, one) for one in after[:2])
            wound = Wound(unharmed, damaged, saved, *after[3:], self._graph.unknown)
            self._wounds[hand, after] = wound
        return wound


def _has_no_choice(one: Attacker) -> bool:
    """Whether it can do nothing but make its initial attacks, of one kind."""
    kinds = {means.facts for means, _ in one.ways}
    plain = len(kinds) == 1 and all("basic" in facts for facts in kinds)
    alike = len(one.ways) == 1 or not one.charge
    return plain and alike and not (one.points or one.model.tokens or one.model.rules)


def _is_boosted(moment: Moment, declined: Moment) -> bool:
    def boosts(one: Moment) -> list[object]:
        return [task.attack.boosted for task in one.agenda if isinstance(task, Stage)]

    return any(boosts(moment)) and boosts(moment) != boosts(declined)


def _together(each: list[list[Branch]]) -> Options:
    """Options over one total, so that they can be compared."""
    totals = [sum([branch.weight for branch in option]) for option in each]
    total = lcm(*totals)
    for i, own in enumerate(totals):
        if own != total:
            each[i] = [Branch(weight * (total // own), node) for weight, node in each[i]]
    return Options(total, each)
