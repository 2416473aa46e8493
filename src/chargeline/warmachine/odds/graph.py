"""Laying a fight out as nodes: W7.1, W7.5 and W7.6 decide each attacker's options."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from math import prod

from chargeline.warmachine.melee.blow import Blow
from chargeline.warmachine.odds import swings
from chargeline.warmachine.odds.condition import STATUS_FLAGS, status_flags
from chargeline.warmachine.odds.damage import Damage
from chargeline.warmachine.odds.fight import Hand, Line, Start, Striker
from chargeline.warmachine.odds.nodes import Branch, Ledger, Node, Options, Pick
from chargeline.warmachine.odds.swings import Chances, Hit, Swing
from chargeline.warmachine.position import Weapon
from chargeline.warmachine.table.grid import crippled

# Past this many sets of initial attacks, a bound does not try every order of them.
_FEW_ORDERS = 16


@dataclass(frozen=True, slots=True)
class Bound:
    """An easier fight, which is worth no less than the real one if `upper`, and else no more.

    For an upper bound any initial attack may use any weapon; for a lower, they go in one order.
    In a `rough` one, boosts are free or forbidden. A grid is followed for `tracked` attacks, and
    then packed `width` columns at a time, or else dropped.
    """

    upper: bool
    rough: bool = False
    tracked: int = 1
    width: int | None = None


@dataclass(frozen=True, slots=True)
class _Attack:
    """One attack that could be declared, and the hand that is left once it is."""

    weapon: Weapon
    swing: Swing
    hand: Hand


class Graph:
    """`harm_helps` says that an attack which does more harm never leaves the attacker worse off."""

    def __init__(self, ledger: Ledger, harm_helps: bool, bound: Bound | None = None) -> None:
        self.ledger = ledger
        self.harm_helps = harm_helps
        self.bound = bound
        self.end = Node(ledger, 0)
        # The lines that each choice of lines offers, by the node's identity.
        self.choices: dict[int, tuple[Line, ...]] = {}
        self._lines: dict[Line, tuple[Node, _Turns | None]] = {}
        self._turns: dict[object, _Turns] = {}
        self._damage: dict[object, Damage] = {}
        self._choice: dict[tuple[Line, ...], Node] = {}

    def lay(self, line: Line) -> None:
        """Add a line. Those that follow it come first."""
        node = self._choose(line.then)
        turns = None
        for striker in reversed(line.strikers):
            # Two lines share nodes wherever the same model comes to hold the same hand.
            who = (striker.model.id, crippled(striker.model), striker.never)
            key = (who, striker.scene, striker.weapons, striker.specials, id(node))
            turns = self._turns.setdefault(key, _Turns(self, striker, node))
            node = turns.node(striker.hand)
        self._lines[line] = node, turns

    def start(self, start: Start) -> Node:
        node, turns = self._lines[start.line]
        swinging = start.swinging
        if swinging is None or turns is None:
            return node
        blow, hand = swinging.blow, start.line.strikers[0].hand
        if swinging.roll == "damage":
            hit = swings.hit_of(blow, False, swinging.boosted)
            swing = Swing((Chances(0, 1, 0),), hit, hit)
        else:
            roll = swings.roll_to_hit(blow, swinging.boosted)
            swing = swings.swing_of(blow, (roll,), hand.points > 0)
        options = _together(list(turns.rolls(_Attack(blow.weapon, swing, hand))))
        return Pick(self.ledger, node.attacks + 1, lambda look: options)

    def damage(self, after: Node, dice: int, hit: Hit) -> Node:
        key = (id(after), dice, hit.margin, hit.tough)
        if key not in self._damage:
            self._damage[key] = Damage(after, dice, hit.margin, hit.tough)
        return self._damage[key]

    def _choose(self, lines: tuple[Line, ...]) -> Node:
        nodes = [self._lines[line][0] for line in lines]
        if len(nodes) < 2:
            return nodes[0] if nodes else self.end
        if lines not in self._choice:
            offer = partial(_open_lines, lines, nodes)
            choice = self._choice[lines] = Pick(self.ledger, max(n.attacks for n in nodes), offer)
            self.choices[id(choice)] = lines
        return self._choice[lines]


class _Turns:
    """One striker's nodes, one for each hand that it can come to hold."""

    def __init__(self, graph: Graph, striker: Striker, then: Node) -> None:
        self._graph = graph
        self._striker = striker
        self._then = then
        bound = graph.bound
        many = prod(weapon.count + 1 for weapon in striker.weapons) > _FEW_ORDERS
        loose = bound if bound and (bound.rough or many) else None
        self._any_weapon = bool(loose and loose.upper)
        self._one_order = bool(loose and not loose.upper)
        self._free_boosts = bool(bound and bound.rough and bound.upper)
        self._no_boosts = striker.never == "boost" or bool(
            bound and bound.rough and not bound.upper
        )
        self._nodes: dict[Hand, Node] = {}
        self._hits: dict[tuple[Hand, Hit], Node] = {}
        self._swings: dict[object, Swing] = {}

    def node(self, hand: Hand) -> Node:
        node = self._nodes.get(hand)
        if node is None:
            node = self._then
            if hand.attacks and self._striker.weapons:
                offer = partial(self._options, hand)
                node = Pick(self._graph.ledger, hand.attacks + node.attacks, offer)
            self._nodes[hand] = node
        return node

    def rolls(self, attack: _Attack) -> Iterator[list[Branch]]:
        """The attack's branches, for each way to roll it."""
        swing = attack.swing
        for boosts, hand in self._boosts(attack.hand, len(swing.rolls)):
            miss, hit, critical = swing.rolls[boosts]
            if swing.hit == swing.critical:
                hit, critical = hit + critical, 0
            branches = [Branch(miss, self.node(hand))] if miss else []
            for weight, landed in ((hit, swing.hit), (critical, swing.critical)):
                if weight:
                    node = self._landed(hand, attack.weapon, landed)
                    branches.append(Branch(weight, node, landed.flags))
            yield branches

    def _options(self, hand: Hand, look: int) -> Options:
        harm_helps = self._graph.harm_helps
        attacks = self._initial_attacks(hand, look)
        if hand.fresh:
            after = Hand((0,) * len(hand.initials), hand.points)
            for special in self._striker.specials:
                attacks += self._attacks(special, hand, after, look)
        elif hand.points and self._striker.never != "buy" and not (harm_helps and attacks):
            attacks += self._bought_attacks(hand, look)
        each = [branches for attack in attacks for branches in self.rolls(attack)]
        if not (each and (harm_helps or hand.compulsory)):
            each.append([Branch(1, self._then)])
        self._graph.ledger.spend(len(self._striker.weapons) + 2 * len(each))
        return _together(each)

    def _initial_attacks(self, hand: Hand, look: int) -> list[_Attack]:
        unused = [i for i, left in enumerate(hand.initials) if left]
        attacks = []
        for i, weapon in enumerate(self._striker.weapons):
            if i in unused or (unused and self._any_weapon):
                initials = list(hand.initials)
                initials[unused[0] if self._any_weapon else i] -= 1
                after = Hand(tuple(initials), hand.points, sustained=hand.sustained)
                attacks += self._attacks(weapon, hand, after, look)
        return self._worth_trying(attacks) if self._any_weapon or self._one_order else attacks

    def _bought_attacks(self, hand: Hand, look: int) -> list[_Attack]:
        after = Hand((0,) * len(hand.initials), hand.points - 1, sustained=hand.sustained)
        weapons = self._bought if self._one_order else self._striker.weapons
        return self._worth_trying([a for w in weapons for a in self._attacks(w, hand, after, look)])

    def _attacks(self, weapon: Weapon, hand: Hand, after: Hand, look: int) -> list[_Attack]:
        sustained = [weapon.id in hand.sustained]
        if self._any_weapon and not hand.fresh and self._can_sustain(weapon):
            # Remembering which weapons have earned it would double the hands for each.
            sustained = [False, True]
        can_boost = after.points > 0 and not self._no_boosts
        return [
            _Attack(weapon, self._swing(weapon, look, hand.charge, sure, can_boost), after)
            for sure in sustained
        ]

    @cached_property
    def _bought(self) -> tuple[Weapon, ...]:
        """The one weapon that a lower bound buys attacks with."""
        conditions = self._graph.ledger.conditions
        look = status_flags(conditions.target)

        def promise(weapon: Weapon) -> tuple[bool, float]:
            return swings.promise(self._swing(weapon, look, False, False, False))

        return (max(self._striker.weapons, key=promise),)

    def _may_use_again(self, hand: Hand, weapon: Weapon) -> bool:
        weapons = self._striker.weapons
        bought = (self._bought if self._one_order and weapons else weapons) if hand.points else ()
        unused = (one for one, left in zip(weapons, hand.initials, strict=True) if left)
        return any(one.id == weapon.id for one in (*bought, *unused))

    def _can_sustain(self, weapon: Weapon) -> bool:
        uses = (weapon, *(special for special in self._striker.specials if special.id == weapon.id))
        return any("sustain" in use.on_hit + use.on_crit for use in uses) or (
            weapon.id in self._striker.hand.sustained
        )

    def _swing(self, weapon: Weapon, look: int, charge: bool, sure: bool, boost: bool) -> Swing:
        key = (id(weapon), look, charge, sure, boost)
        if key not in self._swings:
            striker, ledger = self._striker, self._graph.ledger
            target = ledger.conditions.model(look)
            blow = Blow(striker.model, target, weapon, striker.scene, charge, sure)
            self._swings[key] = swings.swing(blow, boost)
            ledger.spend(10)
        return self._swings[key]

    def _worth_trying(self, attacks: list[_Attack]) -> list[_Attack]:
        """Of attacks that leave the same hand, those that no other outdoes."""
        if self._one_order:
            return sorted(attacks, key=lambda attack: swings.promise(attack.swing))[-1:]
        if not self._graph.harm_helps:
            return attacks
        kept: list[_Attack] = []
        for attack in attacks:
            if not any(other.swing.covers(attack.swing) for other in kept):
                kept = [*(other for other in kept if not attack.swing.covers(other.swing)), attack]
        self._graph.ledger.spend(len(attacks) * len(kept) // 2)
        return kept

    def _boosts(self, hand: Hand, ways: int) -> list[tuple[int, Hand]]:
        """Each number of boosts that a roll may have, with the hand that it leaves."""
        if ways == 1 or not hand.points:
            return [(0, hand)]
        if self._free_boosts:
            return [(1, hand)] if self._graph.harm_helps else [(0, hand), (1, hand)]
        return [(0, hand), (1, hand._replace(points=hand.points - 1))]

    def _landed(self, hand: Hand, weapon: Weapon, hit: Hit) -> Node:
        if hit.sustains and not self._any_weapon and self._may_use_again(hand, weapon):
            hand = hand._replace(sustained=hand.sustained | {weapon.id})
        if not hit.dice:
            return self.node(hand)
        if (hand, hit) not in self._hits:
            rolls = [
                self._graph.damage(self.node(after), hit.dice[boosts], hit)
                for boosts, after in self._boosts(hand, len(hit.dice))
            ]
            self._hits[hand, hit] = _either(rolls) if len(rolls) > 1 else rolls[0]
        return self._hits[hand, hit]


def _open_lines(lines: tuple[Line, ...], nodes: list[Node], look: int) -> Options:
    """The first line needs nothing, so it stands in for any that this look does not open."""
    shut = (line.needs and not look & STATUS_FLAGS[line.needs] for line in lines)
    pairs = zip(nodes, shut, strict=True)
    return Options(1, [[Branch(1, nodes[0] if is_shut else node)] for node, is_shut in pairs])


def _either(nodes: list[Node]) -> Pick:
    options = Options(1, [[Branch(1, node)] for node in nodes])
    return Pick(nodes[0].ledger, max(node.attacks for node in nodes), lambda look: options)


def _together(each: list[list[Branch]]) -> Options:
    """Options over one total, so that they can be compared. Every total is a power of 6."""
    totals = [sum(branch.weight for branch in option) for option in each]
    total = max(totals)
    for i, own in enumerate(totals):
        if own != total:
            each[i] = [Branch(w * (total // own), node, flags) for w, node, flags in each[i]]
    return Options(total, each)
