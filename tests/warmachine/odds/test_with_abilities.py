"""Random abilities of the library on random models: the odds equal a plain walk of the referee."""

import random
from bisect import bisect
from contextlib import suppress
from functools import cache
from hashlib import sha256

import pytest

import chargeline
from chargeline.warmachine.abilities.library import STANDARD
from chargeline.warmachine.kernel import attacks
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.kernel.condition import Column, Conditions
from chargeline.warmachine.kernel.damage import Wound
from tests.effort import scaled
from tests.warmachine.odds.brute import TooLong, Walk, a_little_later, state_of
from tests.warmachine.odds.test_answers import notes

# A walk of more states than this is given up, and the seed gets another fight.
MOST_STATES = 300
MOVES = {"place", "movement", "sight"}
# What a fight is built around. The seeds take these in turn, so no library can leave one out.
KINDS = ("field", "transfer", "grid", "tough", "reroll", "riled", "order", "guard", "casualty")
# The notes that say that an answer leaves out something that a walk may use, or the reverse.
LEAVES_OUT = {"options", "bystanders", "other-target", "once-down"}
SEEDS = 4 * len(KINDS)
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


@cache
def ring(where):
    """The abilities at fixed points of a circle, so that a new one changes few seeds' fights.

    One that is triggered has more points, since most abilities only add to a number.
    """
    return sorted(
        (int.from_bytes(sha256(f"{one.id} {i}".encode()).digest()[:4]), one.id)
        for one in pool(where)
        for i in range(16 if any(c.triggered for c in (*one.clauses, *one.effect)) else 4)
    )


class Draws(random.Random):
    """The first seed of each kind draws no ability, so what it catches never shifts."""

    def __init__(self, seed):
        super().__init__(seed)
        self._is_bare = seed < len(KINDS)

    def abilities(self, where, most):
        points = [self.getrandbits(32) for _ in range(self.randint(0, most))]
        found = {ring(where)[bisect(ring(where), (point, "")) - 1][1] for point in points}
        return [] if self._is_bare else sorted(found)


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
        "rules": rng.abilities("model", 2),
        "effects": rng.abilities("effect", 1),
        "weapons": [{"id": "w", "pow": rng.randint(6, 11), "rules": rng.abilities("weapon", 2)}],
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
        model["guns"] = [{"id": "g", "rof": rate, "rules": rng.abilities("weapon", 1), **arms}]
        model["rules"] += ["dual-attack"] * (rng.random() < 0.5)
        model["status"] = ["forfeit-movement"]
    elif kind < 0.4 and "type" in model:
        model["spells"] = [{"id": "bolt", "cost": 1, **arms}]
    elif kind < 0.6:
        model["weapons"][0]["count"] = 2
    return model


def defenders(rng, theme):
    foe = a_model(rng, "foe", "blue", [16, 10]) | {"boxes": rng.randint(2, 6)}
    foe["rules"] += ["tough"] * (theme == "tough" or rng.random() < 0.15)
    others = []
    if theme in ("field", "reroll"):
        foe |= {"type": "warcaster", "focus": 1, "arm": 12}
        foe["rules"] += ["intuition"] * (theme == "reroll")
    elif theme == "transfer":
        foe |= {"type": "warlock", "fury": 1, "ctrl": 12, "arm": 12, "boxes": 3}
        for i in range(rng.randint(1, 2)):
            beast = {"id": f"pet{i}", "side": "blue", "type": "warbeast", "at": [24, 8 + 4 * i]}
            others.append(beast | {"max-fury": 2, "boxes": rng.randint(1, 2)})
    elif theme == "grid":
        foe |= {"type": rng.choice(("warjack", "warbeast")), "max-fury": 1, "arm": 13}
        foe["grid"] = rng.sample(["M", "L", ".", "x", "x", rng.choice("x.B")], 6)
        foe["weapons"][0] |= {"location": "L", "rules": ["shield", *foe["weapons"][0]["rules"]]}
        del foe["boxes"]
    elif theme == "tough":
        foe["boxes"] = rng.randint(1, 2)
    elif theme == "riled":
        foe["rules"] += ["battle-driven"]
    elif theme == "guard":
        foe["tokens"] = 1
        guard = a_model(rng, "guard", "blue", [18.5, 11.5])
        others.append(guard | {"rules": ["shield-guard"], "effects": [], "weapons": []})
    elif theme == "casualty":
        foe["unit"] = "mates"
        mate = a_model(rng, "mate", "blue", [17.5, 10]) | {"unit": "mates", "boxes": 1}
        others.append(mate | {"rules": [rng.choice(("battle-driven", "fiery-blast"))]})
    return [foe, *others]


def a_fight(rng, theme):
    """A game at its first activation, and the steps that start any second."""
    kind = rng.choice(("alone", "charger", "unit", "two", "two"))
    points = rng.randint(0, 2 if kind in ("alone", "charger") else 1)
    if theme in ("order", "casualty"):
        kind, points = "alone", 0
    elif theme == "grid":
        kind, points = rng.choice(("alone", "charger")), rng.randint(0, 1)
    elif theme in ("field", "transfer"):
        kind, points = rng.choice(("unit", "two")), 0
    models = [an_attacker(rng, "a", [14.5, 10], points)]
    if theme in ("field", "transfer", "grid"):
        # Two plain blows that are hard enough to be worth defending against, or to cripple.
        weapon = models[0]["weapons"][0] | {"pow": 9, "count": 2 if theme == "grid" else 1}
        models[0] |= {"guns": [], "weapons": [weapon]}
    elif theme == "order":
        club = {"id": "club", "pow": 8, "on-hit": ["knockdown"]}
        weapons = [models[0]["weapons"][0] | {"count": 1}, club]
        models[0] |= {"guns": [], "weapons": weapons, "mat": 4}
    elif theme == "casualty":
        gun = {"id": "g", "rof": 2, "range": 10, "pow": 9, "aoe": 2, "blast": 9}
        models[0] |= {"at": [10, 10], "guns": [gun], "status": ["forfeit-movement"]}
    play, then = ["activate a"], []
    if kind == "charger":
        models[0] |= {"at": [10, 10], "status": [], "rules": [*models[0]["rules"], "aggressive"]}
        play = ["charge a foe", "move direct"]
    elif kind != "alone":
        most = 0 if theme in ("field", "transfer") else 1 - points
        models.append(an_attacker(rng, "b", [16, 8.5], rng.randint(0, most)))
        if kind == "unit":
            joins = ["combined-melee-attack"] * (rng.random() < 0.3)
            models = [one | {"unit": "pair", "rules": one["rules"] + joins} for one in models]
        else:
            then = [("activate b",)]
    scenario = {"game": "warmachine", "models": [*models, *defenders(rng, theme)], "play": play}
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


@cache
def walked(seed):
    """A seed's fight, the question about it, and the walk that has valued it.

    The first two seeds of each kind are exact, and start before any attack.
    """
    rng, is_plain = Draws(seed), seed < 2 * len(KINDS)
    for _ in range(50):
        with suppress(TooLong, chargeline.Refusal):
            game, then = a_fight(rng, KINDS[seed % len(KINDS)])
            if game.awaiting is None:
                continue
            game = game if is_plain else a_little_later(rng, game)
            goal = "damage" if is_plain else rng.choice(("destroy", "damage"))
            question = {"target": "foe", "by": "b" if then else (), "goal": goal}
            odds = game.odds(**question)
            if LEAVES_OUT & {*notes(odds)} or (is_plain and not (odds.exact and odds.value)):
                continue
            state = state_of(game)
            walk = Walk(state, goal, then=then, each_die=reads_each_die(game), most=MOST_STATES)
            walk.value(state)
            return game, question, walk
    raise AssertionError("no fight could be compared")


def check(seed):
    """Compares one fight's odds with its walk."""
    game, question, walk = walked(seed)
    state, goal = state_of(game), question["goal"]
    odds, truth = game.odds(**question), walk.value(state)
    told = game.dumps()
    assert odds.low <= truth <= odds.high, told
    assert odds.exact or "doubts" in notes(odds), told
    for choice in odds.choices:
        if choice.step in walk.steps(state):
            assert choice.low <= walk.value(state.after(choice.step)) <= choice.high, told
    assert sum(outcome.chance for outcome in odds.outcomes) == 1, told
    if odds.exact:
        key = "destroyed" if goal == "destroy" else "damage"
        assert sum(one.chance * one.details[key] for one in odds.outcomes) == truth, told


@pytest.mark.parametrize("seed", range(scaled(SEEDS)))
def test_the_odds_equal_a_walk_of_the_referee(seed):
    check(seed)


def the_defender_helps_the_attacker(together):
    return lambda each, by_defender=False: together(each)


def a_transfer_never_overflows(answers):
    return lambda *given: [one._replace(damage=0) for one in answers(*given)]


def the_defender_always_spends(routes):
    return lambda *given: routes(*given)[-1:]


def a_system_lasts_a_box_longer(below):
    return lambda *given: below(*given) - 1


def a_save_has_one_more_face(init):
    def faulty(wound, unharmed, damaged, unknown, saved=(), *rest):
        init(wound, unharmed, damaged, unknown, [(n + 1, node) for n, node in saved], *rest)

    return faulty


def no_damage_counts_as_damage(init):
    return lambda wound, unharmed, damaged, *rest: init(wound, damaged, damaged, *rest)


def order_never_matters(_):
    return False


def bystanders_are_never_followed(_):
    return frozenset({"foe", "a", "b"})


FAULTS = [
    ("reroll", attacks, "together", the_defender_helps_the_attacker),
    ("transfer", Conditions, "answers", a_transfer_never_overflows),
    ("field", Wound, "routes", the_defender_always_spends),
    ("grid", Column, "below", a_system_lasts_a_box_longer),
    ("tough", Wound, "__init__", a_save_has_one_more_face),
    ("riled", Wound, "__init__", no_damage_counts_as_damage),
    ("order", Bearing, "order_matters", order_never_matters),
    ("casualty", Bearing, "followed", bystanders_are_never_followed),
]


@pytest.mark.parametrize(("kind", "owner", "name", "fault"), FAULTS, ids=[f[0] for f in FAULTS])
def test_a_fault_planted_in_the_search_fails_the_comparison(kind, owner, name, fault, monkeypatch):
    seed = KINDS.index(kind)
    check(seed)
    monkeypatch.setattr(owner, name, fault(getattr(owner, name)))
    with pytest.raises(AssertionError):
        check(seed)
