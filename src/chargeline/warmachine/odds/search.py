"""One search of some fights: exactly, or for one of their bounds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from chargeline.core.budget import Budget
from chargeline.core.errors import Faulty
from chargeline.warmachine.melee import attacks
from chargeline.warmachine.melee.blow import Blow
from chargeline.warmachine.melee.wounds import boxes_left
from chargeline.warmachine.odds.coarsening import packing
from chargeline.warmachine.odds.condition import POINTS, Conditions
from chargeline.warmachine.odds.fight import Fight, Line, Start, Striker, lines, starts
from chargeline.warmachine.odds.graph import Bound, Graph
from chargeline.warmachine.odds.nodes import Ledger, Node, Row
from chargeline.warmachine.position import Model
from chargeline.warmachine.table.grid import COLUMNS, MOVEMENT

_BOUND_SCALE = 10**9
# From this number to hit, two dice's double 6 is likelier than a hit on three dice.
_ONLY_SIXES = 17
_LASTING = frozenset({"knockdown", "stationary", "sustain"})


class Search:
    """It keeps what it has worked out, so one that ran out of budget can be taken up again.

    With `tie_break`, plays of equal value are told apart by the other goal: else a hopeless
    attacker would be shown making no effort.
    """

    ledger_type = Ledger

    def __init__(
        self,
        target: Model,
        fights: Sequence[Fight],
        goal: str,
        budget: Budget,
        *,
        tie_break: bool = False,
        bound: Bound | None = None,
    ) -> None:
        self.conditions = Conditions(target)
        self.boxes = boxes_left(target)
        every_line = lines(*fights)
        most_attacks, most_dice = _longest(every_line, fights, target)
        self.rolls: int = 6**most_dice
        self.scale = _BOUND_SCALE if bound else self.rolls
        # One unit of the goal outweighs all that the other goal can come to.
        self._first = self.scale * (self.boxes + 2) if tie_break else 1
        self.ledger = self.ledger_type(
            self.conditions,
            self._payoffs(goal, tie_break),
            budget,
            upward=bool(bound and bound.upper),
            horizon=most_attacks - bound.tracked if bound else 0,
        )
        self.graph = Graph(self.ledger, _harm_helps(every_line, fights, target), bound)
        if bound and bound.width:
            self.ledger.coarsen = packing(self.conditions, bound.width, sooner=bound.upper)
        for line in every_line:
            self.graph.lay(line)
        self._defenceless = bool(bound and bound.upper and bound.rough)
        self._starts: dict[Start, tuple[Node, int]] = {}

    @property
    def may_pack(self) -> bool:
        """Whether packing a grid gives bounds. It could move the box that `tough` keeps."""
        conditions = self.conditions
        plain = conditions.plain_columns
        return (
            self.graph.harm_helps
            and "tough" not in conditions.target.rules
            and len(plain) < COLUMNS
            and any((column + 1) % COLUMNS in plain for column in plain)
        )

    def score(self, fight: Fight) -> Fraction:
        """A number that ranks fights. `value` reads the goal's value from it."""
        if isinstance(fight, Start):
            return Fraction(self.ledger.value(*self.entry(fight)))
        scores = [self.score(branch) for branch in fight.branches]
        if fight.by == "die":
            return sum(scores, Fraction()) / len(scores)
        return max(scores) if fight.by == "attacker" else min(scores)

    def value(self, fight: Fight) -> Fraction:
        score = self.score(fight)
        return Fraction(score // self._first if self._first > 1 else score) / self.scale

    def entry(self, start: Start) -> tuple[Node, int]:
        if start not in self._starts:
            known = start.target.boxes is not None
            condition = self.conditions.of(start.target) if known else self.boxes
            condition &= ~POINTS if self._defenceless else condition
            self._starts[start] = self.graph.start(start), condition
        return self._starts[start]

    def _payoffs(self, goal: str, tie_break: bool) -> Row:
        destroy = [self.scale] + [0] * self.boxes
        damage = [self.scale * lost for lost in range(self.boxes, -1, -1)]
        first, second = (destroy, damage) if goal == "destroy" else (damage, destroy)
        if not tie_break:
            return first
        return [a * self._first + b for a, b in zip(first, second, strict=True)]


def _longest(every_line: list[Line], fights: Sequence[Fight], target: Model) -> tuple[int, int]:
    """The most attacks that any of the fights can take, and the most dice."""
    # A column or a Tough roll, never both.
    last_die = int(target.grid is not None or "tough" in target.rules)
    longest: dict[Line, tuple[int, int]] = {}
    for line in every_line:
        count = max((longest[then][0] for then in line.then), default=0)
        dice = max((longest[then][1] for then in line.then), default=0)
        for striker in line.strikers:
            count += striker.hand.attacks
            each = max((_dice(blow) for blow in _blows(striker, target)), default=0)
            # Each point is allowed a whole attack, which covers the one die of a boost.
            dice += striker.hand.attacks * (max(1, each) + last_die)
        longest[line] = count, dice
    most_attacks = most_dice = 0
    for start in (start for fight in fights for start in starts(fight)):
        count, dice = longest[start.line]
        if start.swinging:
            count, dice = count + 1, dice + _dice(start.swinging.blow) + 2 + last_die
        most_attacks, most_dice = max(most_attacks, count), max(most_dice, dice)
    # The spare die is for a fork.
    return most_attacks, most_dice + 1


def _blows(striker: Striker, target: Model) -> Iterator[Blow]:
    for weapon in (*striker.weapons, *striker.specials):
        for charge in {False, striker.hand.charge}:
            yield Blow(striker.model, target, weapon, striker.scene, charge)


def _dice(blow: Blow) -> int:
    """The most dice of an attack's two rolls, with no boost that is paid for."""
    landed = attacks.land(blow, critical=True)
    return attacks.attack_dice(blow).total + attacks.damage_dice(landed).total


def _needs_sixes(striker: Striker, target: Model) -> bool:
    with suppress(Faulty):
        return any(attacks.number_to_hit(blow) >= _ONLY_SIXES for blow in _blows(striker, target))
    return False


def _harm_helps(every_line: list[Line], fights: Sequence[Fight], target: Model) -> bool:
    """Whether more harm is always better for the attacker.

    It can be worse when it leads to hits with no roll, which are never critical, or when
    crippled Movement raises DEF. A further die is worse when little but all 6s can hit.
    """
    weapons = [
        weapon
        for line in every_line
        for striker in line.strikers
        for weapon in (*striker.weapons, *striker.specials)
    ]
    weapons += [s.swinging.blow.weapon for fight in fights for s in starts(fight) if s.swinging]
    critical = {effect for weapon in weapons for effect in weapon.on_crit}
    lasting = _LASTING & (critical | {effect for weapon in weapons for effect in weapon.on_hit})
    if "tough" in target.rules:
        lasting |= {"knockdown"}
    if lasting and critical and len(lasting | critical) > 1:
        return False
    if any(_needs_sixes(striker, target) for line in every_line for striker in line.strikers):
        return False
    can_slow = MOVEMENT in "".join(target.grid or ())
    return not (can_slow and (target.defense or 0) < attacks.CRIPPLED_DEF)
