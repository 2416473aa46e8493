"""One ability as data: its name, its wording, and the clauses that say what it does."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from chargeline.warmachine.abilities.conditions import ALWAYS, Fact, Is, Test
from chargeline.warmachine.abilities.effects import Aspect, Effect, Event
from chargeline.warmachine.abilities.events import Choose, Give
from chargeline.warmachine.abilities.shapes import Amount
from chargeline.warmachine.abilities.standing import Uncounted

# The two that trigger nothing: they say on which side of an attack a standing effect counts.
ROLES = ("attacking", "attacked")
# The moments of an attack, in order, as its attacker and as its target meet them.
ATTACKER_TRIGGERS = ("declares-attack", "attack-roll", "hit", "damage-roll", "after-attack")
TARGET_TRIGGERS = (
    "is-targeted", "attack-roll-against", "is-hit", "damage-roll-against", "after-attacked",
)  # fmt: skip
# The player chooses to use these: in place of its attacks, as a spell, or freely.
CHOSEN = ("action", "spell", "any-time")
# The clauses at `after-use` are the rest of such an ability.
ACTIVATED = (*CHOSEN, "after-use")
TRIGGERS = (
    *ATTACKER_TRIGGERS, *TARGET_TRIGGERS, *ACTIVATED, "model-destroyed", "enemy-ends-move",
    "contact", "after-move", "activation-start", "activation-end", "turn-start", "control-phase",
    "after-charge", "after-cast", "boxes", "is-disabled", "is-destroyed", "enters", "turn-end",
    "is-moved",
)  # fmt: skip

# Text by language. A player's record may have one text for all, under "".
Wording = Mapping[str, str]


class Cost(NamedTuple):
    """What a clause costs. `points` are focus or fury, as in W7.6."""

    points: int = 0
    tokens: int = 0


FREE = Cost()


@dataclass(eq=False, repr=False)
class ForEach(Event):
    """The rest of the clause happens to each model that passes the test, or to the `nearest` few.

    In a `chain`, each is the nearest to the one before.
    """

    CHANGES = ()
    test: Test
    nearest: Amount | None = None
    chain: bool = False


@dataclass(eq=False, repr=False)
class Times(Event):
    """The rest of the clause happens so many times."""

    CHANGES = ()
    count: Amount


@dataclass(frozen=True, eq=False)
class Clause:
    """One sentence of a card: `when` this happens, and the `condition` holds, the `effects` do.

    With `who`, the clause is had by each model that passes that test, and the model with the
    ability is its source, which pays its `cost`. With `target`, the player chooses such a model.
    It may be done `by` that model, or by the source. Only the nearest model `claims` a soul or a
    corpse. One that `repeats` is offered again once it has been used.
    """

    effects: tuple[Effect, ...]
    when: tuple[str, ...] = ()
    condition: Test = ALWAYS
    who: Test | None = None
    target: Test | None = None
    optional: bool = False
    cost: Cost = FREE
    limit: Literal["once", "activation", "turn", "round", "game"] | None = None
    by: Literal["target", "source"] | None = None
    claims: str | None = None
    repeats: bool = False
    enemy_decides: bool = False

    @cached_property
    def each(self) -> Test | None:
        return next((one.test for one in self.effects if isinstance(one, ForEach)), None)

    @cached_property
    def triggered(self) -> bool:
        return any(moment in TRIGGERS for moment in self.when)

    @cached_property
    def of_template(self) -> bool:
        """Whether it is about the models in a template, and so outlasts its source."""
        return any(isinstance(one, Is) and one.trait.endswith("in-template") for one in self.tests)

    @property
    def is_hazard(self) -> bool:
        """Whether it is triggered by entering a template, or by ending an activation in one."""
        return self.of_template and not {"enters", "activation-end"}.isdisjoint(self.when)

    @property
    def tests(self) -> Iterator[Test]:
        for test in (self.condition, self.who, self.target, self.each):
            yield from test.walk() if test else ()

    @cached_property
    def facts(self) -> frozenset[str]:
        """What it asks about the attack or the move that is going on."""
        return frozenset(test.word for test in self.tests if isinstance(test, Fact))

    @cached_property
    def reads(self) -> frozenset[Aspect]:
        parts: tuple[Test | Effect, ...] = (*self.tests, *self.effects)
        return frozenset(aspect for part in parts for aspect in part.reads)

    @cached_property
    def changes(self) -> frozenset[Aspect]:
        return frozenset(aspect for effect in self.effects for aspect in effect.changes)


@dataclass(frozen=True)
class MagicAttack:
    """The statistics of an offensive spell, or of an arcane special attack."""

    cost: int | None = None
    range: float | None = None
    spray: float | None = None
    pow: int | None = None
    aoe: int | None = None
    blast: int | None = None


@dataclass(frozen=True, eq=False)
class Ability:
    """One ability, spell or feat.

    `effect` has the clauses of a model that it has been given to, for as long as that `lasts`.

    The clauses of a `special_attack` or an `offensive_spell` count only for that attack. `spell`
    has the usual cost and range of one that is no attack. `one_of` are the abilities that exclude
    each other where they stand beside this one: see `chooses`. `harmless` says why it changes no
    answer. One that is `unmodelled` is named in every answer, though any clauses that it has count.
    """

    id: str
    name: Wording = field(default_factory=dict)
    text: Wording = field(default_factory=dict)
    clauses: tuple[Clause, ...] = ()
    effect: tuple[Clause, ...] = ()
    lasts: Literal["activation", "turn", "round", "upkeep", "game"] | None = None
    on_weapon: bool = False
    stacks: bool = False
    special_attack: MagicAttack | bool = False
    offensive_spell: MagicAttack | None = None
    harmless: Wording | None = None
    unmodelled: bool = False
    spell: MagicAttack | None = None
    animus: bool = False
    one_of: tuple[str, ...] = ()
    # The models that its `effect` is never put on.
    immune: Test | None = None
    # Whether its `action` is a special attack with no target, after which attacks may be bought.
    is_attack: bool = False
    # What a ruling cites in place of `W8.` and the id.
    cited_as: str | None = None

    @property
    def rule(self) -> str:
        return self.cited_as or f"W8.{self.id}"

    @property
    def coverage(self) -> Literal["modelled", "harmless", "unmodelled"]:
        return "unmodelled" if self.unmodelled else "harmless" if self.harmless else "modelled"

    @cached_property
    def is_spell(self) -> bool:
        return bool(self.offensive_spell) or any("spell" in one.when for one in self.clauses)

    @cached_property
    def may_fall_short(self) -> bool:
        """Whether it is `uncounted` in some positions."""
        effects = (one for clause in (*self.clauses, *self.effect) for one in clause.effects)
        return any(isinstance(one, Uncounted) for one in effects)

    @property
    def is_kept_up(self) -> bool:
        """Whether it is what the cards' dispelling ends: an upkeep spell, or an animus."""
        return self.animus or self.lasts == "upkeep"

    @cached_property
    def hostile(self) -> bool:
        """Whether its effect is one that an enemy puts on a model."""
        return any(
            isinstance(effect, Give)
            and effect.effect is None
            and effect.to in ("target", "target-unit", "attacker", "all-hit")
            and _is_at_enemies(clause)
            for clause in self.clauses
            for effect in clause.effects
        )

    @cached_property
    def chooses(self) -> bool:
        """Whether its `one_of` count only once chosen. If not, to use one is to use them all.

        Those of an ability that is `unmodelled` are never chosen.
        """
        picks = (isinstance(one, Choose) for clause in self.clauses for one in clause.effects)
        return any(picks) or bool(self.unmodelled and self.one_of)

    def offers(self, name: str) -> bool:
        return any(
            name.startswith(one[:-1]) if one.endswith("-x") else name == one for one in self.one_of
        )

    def title(self, lang: str) -> str:
        return worded(self.name, lang) or self.id


def worded(wording: Wording | None, lang: str) -> str:
    """The text in this language, or else in whichever it has."""
    return wording.get(lang) or next(iter(wording.values())) if wording else ""


def _is_at_enemies(clause: Clause) -> bool:
    if (test := clause.target or clause.each) is None:
        return True
    return any(getattr(part, "trait", None) in ("enemy", "among-hit") for part in test.walk())
