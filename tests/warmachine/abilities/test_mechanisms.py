"""Each mechanism of the format on the referee and in the odds, with numbers worked out by hand.

`a` has MAT, RAT and AAT 6, and POW 10. Everyone has DEF 12, ARM 14 and 10 boxes, unless a case says
otherwise. `b` is 0.3" from `a`, and `c` and `d` stand behind it in line, 1.3" apart.
"""

from fractions import Fraction

import pytest
import yaml

import chargeline

ALL = "spd: 6, mat: 6, rat: 6, aat: 6, def: 12, arm: 14, boxes: 10, weapons: [{id: w, pow: 10}]"
PLACES = {
    "a": (10, 10),
    "b": (11.5, 10),
    "c": (14, 10),
    "d": (16.5, 10),
    "f": (7, 10),
    "g": (7, 13),
}
HIT = "attack a b w; roll 3 4; "
SHOT = "shoot a b gun; roll 5 5; "
BOLT = "spells: [{id: bolt, cost: 2, range: 8, pow: 12}]"
CASTER = "type: warcaster, focus: 4, max-focus: 4, ctrl: 12"


def blade(rules):
    return f"weapons: [{{id: w, pow: 10, rules: [{rules}]}}]"


def gun(rules=""):
    return f"guns: [{{id: gun, range: 10, pow: 10, rules: [{rules}]}}]"


def game(models, steps=""):
    listed = [
        {"id": name, "side": "blue" if name in "bcd" else "red", "at": list(PLACES[name])}
        | yaml.safe_load(f"{{{ALL}}}")
        | yaml.safe_load(f"{{{models.get(name, '')}}}")
        for name in {"a": "", "b": "", **models}
    ]
    played = [step.strip() for step in steps.split(";") if step.strip()]
    return chargeline.loads({"game": "warmachine", "models": listed}).play(*played)


CASES = {
    # 5 + 4 + 10 - 14 = 5 to each.
    "a roll that is no attack has none of its maker's bonuses": (
        {"a": blade("electro-leap, weapon-master"), "c": "", "d": ""},
        HIT + "roll 1 4 4; use a electro-leap; roll 5 4",
        {"b.boxes": 5, "c.boxes": 5, "d.boxes": 10},
    ),
    # The 3 makes two leaps, and `c` rolls one die for its resistance.
    "a chain goes on from model to model": (
        {
            "a": gun("lightning-generator"),
            "c": "rules: [resistance-electricity]",
            "d": "",
            "f": "at: [3, 3]",
        },
        SHOT + "roll 2 2; roll 3; roll 6; roll 6 6",
        {"c.boxes": 8, "d.boxes": 2, "a.boxes": 10},
    ),
    "fire burns at POW 12": (
        {"a": blade("continuous-effect-fire")},
        HIT + "roll 2 2; turn blue; roll 3; roll 3 3",
        {"b.boxes": 6, "b.effects": {"continuous-effect-fire"}},
    ),
    "fire goes out on a 2": (
        {"b": "effects: [continuous-effect-fire]"},
        "turn blue; roll 2",
        {"b.boxes": 10, "b.effects": set()},
    ),
    "only the attack type that is chosen counts": (
        {"a": gun("attack-type, brutal-damage, empowered-attack")},
        "shoot a b gun; use a attack-type empowered-attack; roll 5 5; roll 3 3",
        {"b.boxes": 6},
    ),
    "an attack type may be a spray": (
        {"a": gun("attack-type, brutal-damage, scattershot"), "c": ""},
        "shoot a b gun; use a attack-type scattershot; roll 5 5; roll 3 3; roll 6 6; roll 4 4",
        {"b.boxes": 6, "c.boxes": 4},
    ),
    "an option that is not chosen does nothing": (
        {"a": "rules: [controlled-warping, warp-strength, warp-speed]"},
        HIT + "roll 3 3",
        {"b.boxes": 8},
    ),
    "an option that is chosen does": (
        {"a": "rules: [controlled-warping, warp-strength, warp-speed]"},
        "activate a; use a controlled-warping warp-strength; " + HIT + "roll 3 3",
        {"b.boxes": 6},
    ),
    "one battle plan uses up the others": (
        {"a": "rules: [battle-plan, reveille, wet-work]", "f": "status: [knocked-down]"},
        "use a reveille",
        {"f.status": set(), "a.used": {"reveille", "wet-work"}},
    ),
    "the nearest taker has the soul": (
        {
            "b": "boxes: 1",
            "g": "rules: [soul-taker-collector]",
            "f": "rules: [soul-taker-collector]",
        },
        HIT + "roll 3 3",
        {"f.tokens": 1, "g.tokens": 0},
    ),
    "a taker that is full leaves it to the next": (
        {
            "b": "boxes: 1",
            "g": "rules: [soul-taker-collector]",
            "f": "rules: [soul-taker-collector], tokens: 3",
        },
        HIT + "roll 3 3",
        {"f.tokens": 3, "g.tokens": 1},
    ),
    "a model that is removed from play leaves no soul": (
        {"a": blade("take-down"), "b": "boxes: 1", "f": "rules: [soul-taker-collector]"},
        HIT + "roll 3 3",
        {"b.destroyed": True, "f.tokens": 0},
    ),
    "souls become focus after the refill": (
        {"a": CASTER + ", tokens: 2, rules: [soul-taker-cull-soul]"},
        "turn red",
        {"a.focus": 6, "a.tokens": 0},
    ),
    "a trooper is destroyed in another's place": (
        {
            "b": "type: trooper, unit: u, boxes: 1, rules: [self-sacrifice]",
            "c": "type: trooper, unit: u",
        },
        HIT + "roll 3 3; use b self-sacrifice c",
        {"b.boxes": 1, "b.destroyed": False, "c.destroyed": True},
    ),
    # 6 + 6 + 8 - 14 = 6.
    "a destroyed model explodes": (
        {"b": "boxes: 1, rules: [thrall-bomb]"},
        HIT + "roll 3 3; roll 6 6",
        {"a.boxes": 4},
    ),
    "a trooper comes back with one box, and cannot act": (
        {
            "a": "rules: [grim-returns]",
            "f": "type: trooper, unit: u",
            "g": "type: trooper, unit: u",
        },
        "remove g; use a grim-returns f g 7 11.5",
        {"g.boxes": 1, "g.at": (7, 11.5), "g.status": {"forfeit-action", "forfeit-movement"}},
    ),
    "an order is carried out by the model that gets it": (
        {"a": "type: warjack", "f": "rules: [ancillary-attack]"},
        "use f ancillary-attack a; use f ancillary-attack b w; roll 3 4; roll 4 4",
        {"b.boxes": 6},
    ),
    "a kill earns a free spell": (
        {
            "a": f"{CASTER}, {blade('blood-boon')}, {BOLT}",
            "b": "boxes: 1",
            "c": "",
        },
        HIT + "pass; roll 3 3; use a blood-boon bolt c; roll 3 4; pass; roll 3 3",
        {"c.boxes": 6, "a.focus": 4},
    ),
    "a discount is for one spell": (
        {
            "a": CASTER
            + ", effects: [harmonious-exaltation], spells: [{id: bolt, cost: 2, range: 8, pow: 12}]"
        },
        "cast a bolt b; roll 1 1; cast a bolt b; roll 1 1",
        {"a.focus": 1},
    ),
    "a spell that is negated is paid for": (
        {
            "a": CASTER + ", spells: [{id: bolt, cost: 2, range: 8, pow: 12}]",
            "c": CASTER + ", rules: [arcane-vortex]",
        },
        "cast a bolt b; use c arcane-vortex",
        {"a.focus": 2, "c.focus": 3, "b.boxes": 10},
    ),
    "dispelling comes before the damage, and spares what is no spell": (
        {"a": blade("dispel"), "b": "effects: [fortify, fleet]"},
        HIT + "roll 3 3",
        {"b.boxes": 8, "b.effects": {"fleet"}},
    ),
    "focus is passed on, up to the most": (
        {"a": "type: warjack, focus: 3, rules: [power-transfer]", "f": "type: warjack, focus: 1"},
        "use a power-transfer f",
        {"a.focus": 1, "f.focus": 3},
    ),
    "fury is taken off": (
        {"a": "rules: [condition]", "f": "type: warbeast, fury: 2, max-fury: 3"},
        "use a condition f remove",
        {"f.fury": 1},
    ),
    "a blind model gives up one or the other": (
        {"a": "effects: [blind]"},
        "activate a; use a blind action",
        {"a.status": {"forfeit-action"}},
    ),
    "vengeance follows the loss of a trooper": (
        {
            "b": "type: trooper, unit: u, boxes: 1, rules: [vengeance]",
            "c": "type: trooper, unit: u, rules: [vengeance]",
        },
        HIT + "roll 3 3",
        {"c.effects": {"vengeance"}},
    ),
    "five heads bite five times": (
        {"a": "rules: [multiple-heads-5]"},
        (HIT + "roll 2 3; ") * 5,
        {"b.boxes": 5},
    ),
    "an aimed model has a second shot": (
        {"a": gun() + ", rules: [dual-shot]", "b": "at: [15, 10]"},
        f"aim a; {SHOT} roll 3 3; {SHOT} roll 3 3",
        {"b.boxes": 6},
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_on_the_referee(name):
    models, steps, wanted = CASES[name]
    position = game(models, steps).moment.state.position
    assert {key: getattr(position.model(key[0]), key[2:]) for key in wanted} == wanted


def test_a_cloud_lasts_until_its_makers_next_turn():
    def clouds(steps):
        return len(game({"a": "rules: [smoke-bombs]"}, steps).moment.state.position.terrain)

    made = "use a smoke-bombs; turn blue"
    assert (clouds(made), clouds(f"{made}; turn red")) == (1, 0)


def test_souls_buy_no_boost():
    taker = {"a": "tokens: 2, rules: [soul-taker-collector]"}
    with pytest.raises(chargeline.Refusal):
        game(taker, "attack a b w boost")


def test_the_odds_choose_the_better_attack_type():
    # A hit needs 6 of two dice: 26 in 36. Then 10 of three dice (135 in 216) beats 8 of two.
    models = {
        "a": gun("attack-type, brutal-damage, empowered-attack"),
        "b": "at: [15, 10], boxes: 6",
    }
    odds = game(models, "advance a 10 10.1").odds(target="b")
    assert (odds.value, odds.exact) == (Fraction(26, 36) * Fraction(135, 216), True)


def test_the_odds_are_bounds_when_the_target_may_be_spared():
    unit = "type: trooper, unit: u, boxes: 1"
    models = {"b": f"{unit}, rules: [self-sacrifice]", "c": unit}
    odds = game(models, "attack a b w").odds(target="b")
    assert (odds.low, odds.exact) == (0, False)
