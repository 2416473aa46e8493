"""Every clause of every modelled record takes effect on a table built from its conditions."""

from dataclasses import replace
from itertools import product

import pytest

from chargeline.warmachine import referee  # noqa: F401
from chargeline.warmachine.abilities import library, queries, standing
from chargeline.warmachine.abilities.in_force import Situation
from chargeline.warmachine.abilities.library import STANDARD, Library
from chargeline.warmachine.abilities.reading import NOT_YET, read_ability
from chargeline.warmachine.abilities.record import ATTACKER_TRIGGERS, TARGET_TRIGGERS
from chargeline.warmachine.attack.modifiers import Numbers
from chargeline.warmachine.attack.sequence import Resolved
from chargeline.warmachine.attack.state import Attack
from chargeline.warmachine.attack.taking_damage import Fall, Wound
from chargeline.warmachine.attack.triggers import Triggered, uses
from chargeline.warmachine.play.activation import Activation
from chargeline.warmachine.play.state import Play
from tests.warmachine.abilities.staging import Stage

PROPS = {
    "test-silence": read_ability("test-silence", {"cannot": "cast"}),
    "test-animus": read_ability("test-animus", {"animus": "true", "add": {"spd": "1"}}),
}
LIBRARY = Library(PROPS)
NUMERIC = (
    standing.Add, standing.Set, standing.Halve, standing.Boost, standing.DiscardLowest,
    standing.DiscardHighest, standing.LeastDamage,
    standing.MostDamage, standing.FixedDamage, standing.Automatic,
)  # fmt: skip
DEFENDING = (*TARGET_TRIGGERS, "attacked", "is-disabled", "is-destroyed")
PARTS = 4


def modelled():
    patterns = [name[:-1] for name in library._records() if name.endswith("-X")]
    filled = (filter(None, (LIBRARY.get(one + x) for x in ("tough", "3"))) for one in patterns)
    found = (*map(LIBRARY.get, STANDARD.ids), *(next(options) for options in filled))
    return [one for one in found if one.coverage == "modelled"]


def numbers_of(position, attack):
    numbers, me = Numbers(position, attack), position.model("me")
    moves = ("spd", "move", "slam-distance", "placement", "spell-cost", "rof")
    other = position.model("other")
    return (
        numbers.attack_bonus().total, numbers.defense().total, numbers.damage_rule(),
        numbers.pool("attack"), numbers.pool("damage"), numbers.sure_hit(), numbers.sure_miss(),
        numbers.fixed_damage(), "melee" in attack.facts or numbers.reach(),
        [queries.bonuses(position, me, one, *attack.facts, other=other) for one in moves],
    )  # fmt: skip


def stands(stage, gap, clause, lasting, attack, situation):
    """It is in force and, if it is about numbers, they are not the same without it."""
    if not any(held.clause is clause and situation.applies(held) for held in situation.held):
        return False
    if not any(isinstance(one, NUMERIC) for one in clause.effects):
        return True
    field = "effect" if lasting else "clauses"
    rest = tuple(
        replace(one, effects=()) if one is clause else one for one in getattr(stage.ability, field)
    )
    without = Library({**PROPS, stage.ability.id: replace(stage.ability, **{field: rest})})
    return numbers_of(situation.position, attack) != numbers_of(
        stage.position(gap, without), attack
    )


def fires(clause, moment, attack, situation):
    """It is triggered, and it changes the table, or sets more going than its own effects."""
    found = [one for one in uses(situation, moment) if one.use.held.clause is clause]
    play = Play(situation.position)
    play.activation = Activation("red", ("me",))
    play.agenda = beneath = (Fall(Wound("me", 9)), Resolved(attack))
    if not found or (words := next(found[0].options(play), None)) is None:
        return False
    found[0].take(play, words)
    while play.top and play.top not in beneath and play.position is situation.position:
        task = play.top
        if not isinstance(task, Triggered) and type(task).__name__ != "CountRoll":
            return True
        play.pop()
        task.run(play) if isinstance(task, Triggered) else task.rolled(play, (6,))
    return play.agenda != beneath or play.position is not situation.position


def takes_effect(ability, clause, lasting):
    moment = next(iter(clause.when), None)
    roles = ["attacking", "attacked", None] if moment is None else [None]
    if moment in (*ATTACKER_TRIGGERS, "boxes", "attacking", *DEFENDING):
        roles = ["attacked" if moment in DEFENDING else "attacking"]
    for way, gap, role in product((0, 1), (0, 1.5, 18, 6), roles):
        stage = Stage(ability, clause, lasting, role, way)
        arms = stage.arms()
        if stage.on_weapon and role != "attacking":
            stage.change("me", guns=(replace(stage.models["me"].guns[0], rules=arms.rules),))
        position, facts = stage.position(gap, LIBRARY), frozenset(stage.facts)
        attack = Attack(*(("other", "me") if role == "attacked" else ("me", "other")), arms, facts)
        situation = attack.situations(position)[role == "attacked"]
        if role is None:
            situation = Situation(position, position.model("me"), position.model("other"), facts)
        if not facts.isdisjoint(NOT_YET.get(moment, ())):
            continue
        if clause.triggered and fires(clause, moment, attack, situation):
            return True
        if not clause.triggered and stands(stage, gap, clause, lasting, attack, situation):
            return True
    return False


def idle(ability):
    """The numbers of its clauses that never take effect, those of its `effect` last."""
    every = [(one, False) for one in ability.clauses] + [(one, True) for one in ability.effect]
    return [i for i, pair in enumerate(every) if not takes_effect(ability, *pair)]


@pytest.mark.parametrize("part", range(PARTS))
def test_every_clause_of_the_library_takes_effect(part):
    assert {one.id: found for one in modelled()[part::PARTS] if (found := idle(one))} == {}


@pytest.mark.parametrize(
    "record",
    [
        {"if": ["living", "undead"], "add": {"arm": "1"}},
        {"when": "hit", "if": {"any": ["destroyed"]}, "status": "knocked-down"},
        {"add": {"arm": "0"}, "when": "attacking", "if": {"target": "warjack", "not": "friend"}},
    ],
)
def test_a_record_that_loads_and_never_fires_is_caught(record, monkeypatch):
    ability = read_ability("dud", record)
    monkeypatch.setitem(LIBRARY._found, "dud", ability)
    assert idle(ability) == [0]
