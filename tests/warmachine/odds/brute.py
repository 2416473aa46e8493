"""Odds by walking the referee through every choice and every roll, and small fights to walk."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

import chargeline
from chargeline.warmachine.position import EFFECTS


def state_of(game):
    return game.moment.state


@cache
def rolls(dice, by_total):
    """One roll for each kind that the referee can tell apart, with its chance."""
    kinds = {}
    counts = Counter()
    for roll in product(range(1, 7), repeat=dice):
        kind = (sum(roll), by_total or len(set(roll)) < dice)
        kinds.setdefault(kind, roll)
        counts[kind] += 1
    return [(kinds[kind], Fraction(count, 6**dice)) for kind, count in counts.items()]


class Walk:
    """Attacks go at the target, in the file's order. `then` starts each later activation."""

    def __init__(self, state, goal, target="foe", then=()):
        self.target, self.goal, self.then = target, goal, tuple(then)
        self.boxes = state.position.model(target).boxes
        self.known = {}

    def value(self, state):
        activation = state.activation and replace(state.activation, charge=None)
        key = (state.position, activation, state.attack, state.wound)
        if key not in self.known:
            self.known[key] = self._value(state)
        return self.known[key]

    def _value(self, state):
        foe = state.position.model(self.target)
        awaiting = state.awaiting
        if foe.destroyed:
            return Fraction(1 if self.goal == "destroy" else self.boxes)
        if awaiting is None:
            for steps in self.then:
                if "activated" not in state.position.model(steps[0].split()[1]).status:
                    return self.value(state.after(*steps))
            return Fraction(0 if self.goal == "destroy" else self.boxes - foe.boxes)
        if awaiting.kind == "roll":
            return sum(
                chance * self.value(state.roll(roll).state)
                for roll, chance in rolls(awaiting.dice, awaiting.purpose != "attack")
            )
        values = [self.value(state.after(step)) for step in self.steps(state)]
        return min(values) if awaiting.purpose == "defend" else max(values)

    def steps(self, state):
        if state.awaiting.purpose != "attack":
            return state.awaiting.choices
        activation = state.activation
        attacks = [
            step
            for step in state.awaiting.choices
            if step.startswith(("attack", "buy")) and step.split()[2] == self.target
        ]
        begun = [step for step in attacks if activation.has_attacked(step.split()[1])]
        waiting = [step for step in attacks if step not in begun]
        if activation.charge:
            waiting = [step for step in waiting if step.split()[1] == waiting[0].split()[1]]
        elif activation.fighter:
            order = activation.members.index
            waiting = [s for s in waiting if order(s.split()[1]) > order(activation.fighter.id)]
        return [*begun, *waiting, *(["end"] if "end" in state.awaiting.choices else [])]


def some(rng, words, chance):
    return [word for word in words if rng.random() < chance]


def a_weapon(rng, name):
    rules = ("powerful-charge", "brutal-charge", "armor-piercing", "chain-weapon", "take-down")
    weapon = {
        "id": name,
        "pow": rng.randint(6, 11),
        "rules": some(rng, (*rules, "magical", "weapon-master"), 0.1),
        "on-hit": some(rng, EFFECTS, 0.07),
        "on-crit": some(rng, EFFECTS, 0.15),
    }
    if rng.random() < 0.2:
        weapon["mods"] = {rng.choice(("attack-dice", "damage-dice")): rng.choice((-2, -1))}
    if rng.random() < 0.15:
        weapon["location"] = "R"
    return weapon


def an_attacker(rng, name, at, attacks):
    """A model that can make no more than so many attacks."""
    weapons = [a_weapon(rng, f"w{i}") for i in range(rng.randint(1, min(2, attacks)))]
    points = attacks - len(weapons)
    if points and rng.random() < 0.2:
        weapons[0]["count"], points = 2, points - 1
    model = {"id": name, "side": "red", "at": at, "spd": 6, "mat": rng.randint(4, 8)}
    model |= rng.choice(
        (
            {"tokens": points},
            {"type": "warcaster", "focus": points},
            {"type": "warlock", "fury": points // 2, "tokens": points - points // 2},
            {"type": "warbeast", "fury": 1, "max-fury": 1 + points, "rules": ["aggressive"]},
        )
    )
    model["rules"] = [*model.get("rules", ()), *some(rng, ("cavalry", "gang"), 0.2)]
    model["crippled"] = some(rng, "R", 0.3)
    if rng.random() < 0.25:
        special = {"id": "smite", "weapon": "w0", "mods": {"damage": 3}}
        model["specials"] = [special | {"on-hit": some(rng, EFFECTS, 0.2)}]
    return model | {"weapons": weapons}


def a_foe(rng):
    foe = {"id": "foe", "side": "blue", "at": [16, 10], "def": rng.choice((3, 11, 13, 15))}
    foe["arm"] = rng.randint(13, 17)
    foe["rules"] = some(rng, ("tough",), 0.4) + some(rng, ("steady", "set-defense"), 0.2)
    foe["rules"] += some(rng, ("unyielding", "incorporeal"), 0.06)
    foe |= rng.choice(
        ({}, {"type": "warcaster", "focus": rng.randint(1, 2)}, {"type": "warlock", "fury": 1})
    )
    if rng.random() < 0.6:
        return foe | {"boxes": rng.randint(1, 7)}
    columns = [rng.choice(("x", "x", "m", ".", "M", "L", "C", ".M", "xL")) for _ in range(5)]
    columns.insert(rng.randrange(6), rng.choice("M.L"))
    shield = {"id": "targe", "range": 0, "location": "L", "rules": ["shield"]}
    return foe | {"grid": columns, "weapons": [shield]}


def a_fight(rng, attacks=3):
    """A game just before its first attack, and the steps of any second activation."""
    kind = rng.choice(("charger", "standing", "unit", "two"))
    play, then = ["charge a foe", "move direct"], []
    if kind in ("charger", "standing"):
        models = [an_attacker(rng, "a", [10 if kind == "charger" else 14.5, 10], attacks)]
        play = play if kind == "charger" else ["activate a"]
    else:
        first = rng.randint(1, attacks - 1)
        models = [
            an_attacker(rng, "a", [10, 10], first),
            an_attacker(rng, "b", [22, 10], attacks - first),
        ]
        if kind == "unit":
            models = [model | {"unit": "pair"} for model in models]
            play.append("place b 15.5 11.5")
        else:
            then = [("charge b foe", "move direct")]
    scenario = {"game": "warmachine", "models": [*models, a_foe(rng)], "play": play}
    return chargeline.loads(scenario), then


def a_little_later(rng, game):
    """The game some random steps on, which may be in the middle of an attack."""
    for _ in range(rng.choice((0, 0, 1, 2, 3, 4, 5))):
        awaiting = game.awaiting
        if awaiting.kind == "roll":
            step = "roll " + " ".join(str(rng.randint(2, 6)) for _ in range(awaiting.dice))
        else:
            step = Walk(state_of(game), "destroy").steps(state_of(game))[0]
        later = game.play(step)
        if later.awaiting is None or state_of(later).position.model("foe").destroyed:
            break
        game = later
    return game
