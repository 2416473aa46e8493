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
    """One roll for each kind that the referee can tell apart, with its chance.

    With `by_total` None, that is every roll but for the order of its dice.
    """
    kinds = {}
    counts = Counter()
    for roll in product(range(1, 7), repeat=dice):
        kind = (sum(roll), by_total or len(set(roll)) < dice)
        kind = tuple(sorted(roll)) if by_total is None else kind
        kinds.setdefault(kind, roll)
        counts[kind] += 1
    return [(kinds[kind], Fraction(count, 6**dice)) for kind, count in counts.items()]


class TooLong(Exception):
    pass


class Walk:
    """Every step that the referee offers, so long as the attackers' attacks go at the target.

    `then` starts each later activation. With `each_die`, rolls of one total are told apart.
    """

    def __init__(self, state, goal, target="foe", then=(), each_die=False, most=10**9):
        self.target, self.goal, self.then = target, goal, tuple(then)
        self.boxes = state.position.model(target).boxes
        self.each_die, self.most = each_die, most
        self.known, self.entered = {}, set()

    def value(self, state):
        activation = state.activation and replace(state.activation, charge=None)
        key = (state.position.models, activation, state.play.agenda)
        if (found := self.known.get(key)) is None:
            # A walk has no end where an attack can earn itself again without doing damage.
            if len(self.known) > self.most or key in self.entered:
                raise TooLong
            self.entered.add(key)
            found = self.known[key] = self._value(state)
        return found

    def _value(self, state):
        foe = state.position.model(self.target)
        if foe.destroyed:
            return Fraction(1 if self.goal == "destroy" else self.boxes)
        if (awaiting := state.awaiting) is None:
            for steps in self.then:
                model = state.position.model(steps[0].split()[1])
                if "activated" not in model.status and not model.destroyed:
                    return self.value(state.after(*steps))
            return Fraction(0 if self.goal == "destroy" else max(0, self.boxes - foe.boxes))
        if awaiting.kind == "roll":
            by_total = None if self.each_die else awaiting.purpose != "attack"
            return sum(
                chance * self.value(state.roll(roll).state)
                for roll, chance in rolls(awaiting.dice, by_total)
            )
        values = [self.value(state.after(step)) for step in self.steps(state)]
        return min(values) if awaiting.side == foe.side else max(values)

    def steps(self, state):
        if state.awaiting.purpose != "attack":
            return state.awaiting.choices
        attacks = ("attack", "buy", "shoot", "cast")
        return [
            step
            for step in state.awaiting.choices
            if step == "end" or (step.startswith(attacks) and self.target in step.split()[2:4])
        ]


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
