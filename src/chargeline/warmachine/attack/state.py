"""An attack under way, and how it stands on the agenda."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from chargeline.core.agenda import Task
from chargeline.warmachine.abilities.held import Held
from chargeline.warmachine.abilities.in_force import INDIRECT, Situation
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Arms, Position


class Attack(NamedTuple):
    """One attack, as far as it has got.

    `facts` are the words of `abilities.conditions.FACTS` that are true of it so far.

    One of them is its kind: `melee`, `ranged` or `magic`. `arms` has its POW and its rules.
    """

    by: str
    target: str
    arms: Arms
    facts: frozenset[str]
    # The rolls whose boost has been paid for.
    boosted: frozenset[str] = frozenset()
    # W13.6: how many models take part, if it is combined.
    combined: int = 0
    # W10.4: the arc node that it is cast through.
    via: str | None = None
    # What happens between its hit and its damage roll, and the dice that a collision adds to that.
    on_hit: tuple[Task[Play], ...] = ()
    collided: int = 0
    # W10.5: the other models that its blast has caught.
    caught: tuple[str, ...] = ()
    # The roll in hand, until nothing can change it, and the abilities that have rerolled it.
    dice: tuple[int, ...] = ()
    damage: int = 0
    rerolled: frozenset[str] = frozenset()
    # The clauses that each side has triggered for the rest of this attack.
    attacker_added: tuple[Held, ...] = ()
    target_added: tuple[Held, ...] = ()

    @property
    def is_only_damage(self) -> bool:
        """Whether it is a damage roll and no attack: collateral damage, or an ability's."""
        return "collateral" in self.facts or INDIRECT in self.facts

    def with_facts(self, *facts: str) -> Attack:
        return self._replace(facts=self.facts.union(facts))

    def situations(self, position: Position, *more: str) -> tuple[Situation, Situation]:
        """The attacker's, and the target's."""
        by, target = position.model(self.by), position.model(self.target)
        facts = self.facts.union(more) if more else self.facts
        facts = facts | {"channelled"} if self.via else facts
        # A spell comes from its arc node, as far as its target can tell.
        node = position.model(self.via) if self.via else None
        origin = replace(by, at=node.at, base=node.base) if node else by
        return (
            Situation(position, by, target, facts, self.arms, False, self.attacker_added),
            Situation(position, target, origin, facts, self.arms, True, self.target_added),
        )


@dataclass(frozen=True, repr=False)
class Stage(Task[Play]):
    """The next stage of an attack. Each attack under way has exactly one on the agenda."""

    attack: Attack

    def about(self, play: Play) -> tuple[str, ...]:
        return self.attack.by, self.attack.target

    def target(self, play: Play) -> str:
        return self.attack.target


def under_way(play: Play) -> Stage | None:
    """The next stage of the attack that began last."""
    return next((task for task in play.agenda if isinstance(task, Stage)), None)


def amend(play: Play, *facts: str, **changes: Any) -> None:
    """Change the attack that began last."""
    stage = under_way(play)
    assert stage is not None
    changed = replace(stage, attack=stage.attack.with_facts(*facts)._replace(**changes))
    play.agenda = tuple(changed if task is stage else task for task in play.agenda)


def go_back(play: Play, to: Stage) -> None:
    """Take the attack that began last to another stage. What its last one triggered is void."""
    stage = under_way(play)
    at = next(i for i, task in enumerate(play.agenda) if task is stage)
    play.agenda = (to, *play.agenda[at + 1 :])
