"""Random abilities of the library on random models: the odds equal a plain walk of the referee."""

import random
from functools import cache

import pytest

import chargeline
from chargeline.warmachine.abilities.library import STANDARD
from tests.effort import scaled
from tests.warmachine.odds.brute import TooLong, Walk, a_little_later, state_of

# A walk of more states than this is given up, and the seed gets another fight.
MOST_STATES = 500
MOVES = {"place", "movement", "sight"}
PATTERNS = ("granted-gang", "granted-weapon-master", "reload-1", "veteran-leader-trooper")


@cache
def pool(where):
    """Those that change an attack and move nobody, for a `weapon`, a `model` or an `effect`."""
    found = []
    for ability in (*STANDARD, *map(STANDARD.get, PATTERNS)):
        clauses = ability.effect if where == "effect" else ability.clauses
        changes = {aspect for clause in (*clauses, *ability.effect) for aspect in clause.changes}
        in_attack = not any(set(clause.when) & OUTSIDE for clause in clauses)
        fits = where == "effect" or (
            ability.on_weapon == (where == "weapon") and not ability.is_spell
        )
        if (
            fits
            and clauses
            and in_attack
            and not changes & {"place"}
            and not (changes and changes <= MOVES)
        ):
            found.append(ability)
    return found


OUTSIDE = {"action", "spell", "any-time", "turn-start", "activation-start", "activation-end"}


def some(rng, where, most):
    """One that is triggered is the likelier, since most abilities only add to a number."""
    found = pool(where)
    weights = [1 + 3 * any(c.triggered for c in (*one.clauses, *one.effect)) for one in found]
    return sorted({one.id for one in rng.choices(found, weights, k=rng.randint(0, most))})


def a_model(rng, name, side, at):
    return {
        "id": name,
        "side": side,
        "at": at,
        "spd": 6,
        **{statistic: rng.randint(4, 8) for statistic in ("mat", "rat", "aat")},
        "def": rng.choice((11, 13, 15)),
        "arm": rng.randint(12, 16),
        "boxes": rng.randint(1, 4),
        "keywords": rng.choice(([], [], ["undead"])),
        "rules": some(rng, "model", 2),
        "effects": some(rng, "effect", 1),
        "weapons": [{"id": "w", "pow": rng.randint(6, 11), "rules": some(rng, "weapon", 2)}],
    }


def an_attacker(rng, name, at, points):
    model = a_model(rng, name, "red", at) | {"status": ["cannot-charge"]}
    model |= rng.choice(
        (
            {"tokens": points},
            {"type": "warcaster", "focus": points},
            {"type": "warbeast", "max-fury": points},
        )
    )
    arms = {"pow": rng.randint(7, 11), "range": 10} | rng.choice(({}, {}, {"aoe": 1, "blast": 6}))
    kind = rng.random()
    if kind < 0.25:
        rate = rng.choice((1, 1, 2, "d3")) if not points else 1
        model["guns"] = [{"id": "g", "rof": rate, "rules": some(rng, "weapon", 1), **arms}]
        model["rules"] += ["dual-attack"] * (rng.random() < 0.5)
        model["status"] = ["forfeit-movement"]
    elif kind < 0.4 and "type" in model:
        model["spells"] = [{"id": "bolt", "cost": 1, **arms}]
    elif kind < 0.6:
        model["weapons"][0]["count"] = 2
    return model


def defenders(rng):
    foe = a_model(rng, "foe", "blue", [16, 10]) | {"boxes": rng.randint(1, 6)}
    foe["rules"] += ["tough"] * (rng.random() < 0.3)
    others = []
    kind = rng.random()
    if kind < 0.2:
        foe |= {"type": "warcaster", "focus": 1}
    elif kind < 0.45:
        foe |= {"type": "warlock", "fury": rng.randint(1, 2), "ctrl": 12}
        for i in range(rng.randint(1, 2)):
            beast = {"id": f"pet{i}", "side": "blue", "type": "warbeast", "at": [24, 8 + 4 * i]}
            others.append(beast | {"max-fury": 2, "boxes": rng.randint(1, 5)})
    elif kind < 0.6:
        foe |= {"type": rng.choice(("warjack", "warbeast")), "max-fury": 1}
        foe["grid"] = rng.sample(["M", "L", ".", "x", "x", rng.choice("x.B")], 6)
        foe["weapons"][0] |= {"location": "L", "rules": ["shield", *foe["weapons"][0]["rules"]]}
        del foe["boxes"]
    elif kind < 0.75:
        foe["tokens"] = 1
        guard = a_model(rng, "guard", "blue", [18.5, 11.5])
        others.append(guard | {"rules": ["shield-guard"], "effects": [], "weapons": []})
    return [foe, *others]


def a_fight(rng):
    """A game at its first activation, and the steps that start any second."""
    kind = rng.choice(("alone", "charger", "unit", "two", "two"))
    points = rng.randint(0, 2 if kind in ("alone", "charger") else 1)
    models = [an_attacker(rng, "a", [14.5, 10], points)]
    play, then = ["activate a"], []
    if kind == "charger":
        models[0] |= {"at": [10, 10], "status": [], "rules": [*models[0]["rules"], "aggressive"]}
        play = ["charge a foe", "move direct"]
    elif kind != "alone":
        models.append(an_attacker(rng, "b", [16, 8.5], rng.randint(0, 1 - points)))
        if kind == "unit":
            joins = ["combined-melee-attack"] * (rng.random() < 0.3)
            models = [one | {"unit": "pair", "rules": one["rules"] + joins} for one in models]
        else:
            then = [("activate b",)]
    scenario = {"game": "warmachine", "models": [*models, *defenders(rng)], "play": play}
    return chargeline.loads(scenario), then


def reads_each_die(game):
    kinds = {"DiscardLowest", "DiscardHighest"}
    names = set()
    for model in state_of(game).position.models:
        names |= model.rules | model.effects
        names.update(*(arms.rules for arms in (*model.weapons, *model.guns)))
    for ability in map(STANDARD.get, names):
        for clause in (*ability.clauses, *ability.effect):
            for effect in clause.effects:
                kind = type(effect).__name__
                if kind in kinds or kind == "Gain" or (kind == "Boost" and clause.triggered):
                    return True
    return False


def check(seed):
    """Compares one fight, and gives its odds."""
    rng = random.Random(seed)
    while True:
        try:
            game, then = a_fight(rng)
            if game.awaiting is None:
                continue
            game, goal = a_little_later(rng, game), rng.choice(("destroy", "damage"))
            state = state_of(game)
            walk = Walk(state, goal, then=then, each_die=reads_each_die(game), most=MOST_STATES)
            truth = walk.value(state)
            odds = game.odds(target="foe", by="b" if then else (), goal=goal)
            break
        except (TooLong, chargeline.Refusal):
            continue
    told = game.dumps()
    codes = {note.code.rpartition(".")[2] for note in odds.notes}
    if codes & {"options", "bystanders", "other-target", "once-down"}:
        # The answer says that it has left out something that the walk may use, or the reverse.
        return None
    assert odds.low <= truth <= odds.high, told
    assert odds.exact or "doubts" in codes, told
    for choice in odds.choices:
        if choice.step in walk.steps(state):
            assert choice.low <= walk.value(state.after(choice.step)) <= choice.high, told
    assert sum(outcome.chance for outcome in odds.outcomes) == 1, told
    if odds.exact:
        key = "destroyed" if goal == "destroy" else "damage"
        assert sum(one.chance * one.details[key] for one in odds.outcomes) == truth, told
    return odds


@pytest.mark.parametrize("seed", range(scaled(40)))
def test_the_odds_equal_a_walk_of_the_referee(seed):
    check(seed)
