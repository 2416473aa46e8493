"""Each mechanism of the format on the referee and in the odds, with numbers worked out by hand."""

from fractions import Fraction

import pytest

import chargeline
from chargeline.warmachine.abilities.queries import unmodelled
from tests.warmachine.abilities.small_table import BOLT, CASTER, HIT, SHOT, blade, game, gun

JACK = "type: warjack, boxes: null, grid: [..., ..., ..C, ..C, ..., ...]"
CRITICAL = "attack a b w; roll 4 4; "
TAKER = "rules: [soul-taker-collector]"

CASES = {
    # 5 + 4 + 10 - 14 = 5 to each.
    "a roll that is no attack has none of its maker's bonuses": (
        {"a": blade("electro-leap, weapon-master"), "c": "", "d": ""},
        HIT + "roll 1 4 4; use a electro-leap; roll 5 4",
        {"b.boxes": 5, "c.boxes": 5, "d.boxes": 10},
    ),
    # The 3 makes two leaps.
    "a chain goes on from model to model": (
        {
            "a": gun("lightning-generator"),
            "c": "",
            "d": "",
            "f": "at: [3, 3]",
        },
        SHOT + "roll 2 2; roll 3; roll 3 3; roll 6 6",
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
    "lightning passes over a model that resists it": (
        {
            "a": gun("lightning-generator"),
            "c": "rules: [resistance-electricity]",
            "d": "at: [11.5, 13.5]",
        },
        SHOT + "roll 2 2; roll 1; roll 6 6",
        {"c.boxes": 10, "d.boxes": 2},
    ),
    "vengeance follows a trooper that is removed from play": (
        {
            "a": blade("take-down"),
            "b": "type: trooper, unit: u, boxes: 1, rules: [vengeance]",
            "c": "type: trooper, unit: u, rules: [vengeance]",
        },
        HIT + "roll 3 3",
        {"c.effects": {"vengeance"}},
    ),
    "a snack leaves no soul": (
        {"a": "rules: [snacking], boxes: 5, max-boxes: 10", "b": "boxes: 1", "f": TAKER},
        HIT + "roll 3 3; use a snacking; roll 6",
        {"a.boxes": 8, "b.destroyed": True, "f.tokens": 0},
    ),
    "a model that is not eaten leaves its soul": (
        {"a": "rules: [snacking], boxes: 5, max-boxes: 10", "b": "boxes: 1", "f": TAKER},
        HIT + "roll 3 3; pass",
        {"a.boxes": 5, "b.destroyed": True, "f.tokens": 1},
    ),
    "dark fire takes the soul from a nearer taker, and leaves the corpse": (
        {
            "a": "at: [3, 10], rules: [dark-fire]",
            "b": "boxes: 1",
            "f": f"at: [11.5, 14], {TAKER}",
            "g": "at: [11.5, 6], rules: [body-snatcher-grave-robber-5]",
        },
        "cast a dark-fire b; roll 5 5; roll 3 3",
        {"a.tokens": 1, "f.tokens": 0, "g.tokens": 1},
    ),
    "dark fire stops at what its caster can hold": (
        {"a": "at: [3, 10], tokens: 3, rules: [dark-fire, soul-taker-soul-cage]", "b": "boxes: 1"},
        "cast a dark-fire b; roll 5 5; roll 3 3",
        {"a.tokens": 3, "b.destroyed": True},
    ),
    "a bomb goes off, and leaves no corpse": (
        {
            "b": "boxes: 1, rules: [thrall-bomb]",
            "f": "rules: [body-snatcher-grave-robber-5]",
        },
        HIT + "roll 3 3; roll 6 6",
        {"a.boxes": 4, "f.tokens": 0},
    ),
    # 4 damage from column 1 ends in column 2, which then loses its other two boxes.
    "an amputation fills the last column": (
        {"a": blade("critical-amputation"), "b": JACK},
        CRITICAL + "roll 4 4; roll 1",
        {"b.grid": ("xxx", "xxx", "..C", "..C", "...", "..."), "b.boxes": 12},
    ),
    "a system's first box is marked": (
        {"a": blade("critical-cortex-damage"), "b": JACK},
        CRITICAL + "roll 1 2",
        {"b.grid": ("...", "...", "..c", "..C", "...", "..."), "b.boxes": 17},
    ),
    "a net does no damage": (
        {"a": gun("no-damage, knockdown")},
        SHOT,
        {"b.boxes": 10, "b.status": {"knocked-down"}},
    ),
    "a spell that is ended hurts its caster": (
        {
            "a": f"{CASTER}, at: [5, 10], spells: [{{id: repudiate}}]",
            "b": "effects: [death-ward]",
            "c": "type: warcaster",
        },
        "cast a repudiate b; roll 5 5; roll 6",
        {"b.effects": set(), "c.boxes": 7},
    ),
    "a sustained attack follows the last model hit": (
        {"a": f"{CASTER}, {blade('sustained-attack')}", "c": "at: [10, 11.5]"},
        HIT + "pass; roll 1 2; buy a c w; roll 3 4; pass; roll 1 2",
        {"a.memory": {("sustain", "w", "c")}},
    ),
    "eyeless sight is never blind": (
        {"a": blade("blind"), "b": "rules: [eyeless-sight]"},
        HIT + "roll 1 2",
        {"b.effects": set()},
    ),
    "a unit is hollowed once a turn": (
        {
            "a": "weapons: [{id: w, pow: 20, count: 2}]",
            "b": "type: trooper, unit: u, boxes: 1, effects: [hollow]",
            "c": "type: trooper, unit: u, boxes: 1, effects: [hollow], at: [10, 11.5]",
            "d": "keywords: [void-spirit]",
        },
        "remove d; " + HIT + "roll 3 3",
        {"d.destroyed": False, "c.effects": {"hollow", "hollowed"}},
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


def test_a_target_that_can_be_spared_never_falls():
    unit = "type: trooper, unit: u, boxes: 1"
    models = {"b": f"{unit}, rules: [self-sacrifice]", "c": unit}
    odds = game(models, "attack a b w").odds(target="b")
    assert (odds.low, odds.high) == (0, 0)


def test_a_model_removed_when_boxed_is_not_destroyed():
    def offered(rules):
        models = {"a": f"rules: [cleave], {blade(rules)}", "b": "boxes: 1", "c": "at: [10, 11.5]"}
        return "use a cleave" in str(game(models, HIT + "roll 3 3").resolve())

    assert (offered("magical"), offered("take-down")) == (True, False)


def test_the_odds_are_bounds_when_a_column_may_be_filled():
    odds = game({"a": blade("critical-amputation"), "b": JACK}, "attack a b w").odds(target="b")
    assert not odds.exact
    assert odds.low == 0 < odds.high


def test_a_cumbersome_weapon_is_used_alone():
    arms = "weapons: [{id: w, pow: 10}, {id: maul, pow: 14, rules: [cumbersome]}]"
    for first, second in (("w", "maul"), ("maul", "w")):
        with pytest.raises(chargeline.Refusal):
            game({"a": arms}, f"attack a b {first}; roll 1 2; attack a b {second}")
    # The maul alone: a hit, and then 8 or more of two dice.
    odds = game({"a": arms, "b": "boxes: 8"}, "activate a").odds(target="b")
    assert (odds.value, odds.exact) == (Fraction(26 * 15, 36 * 36), True)


@pytest.mark.parametrize(
    ("models", "named"),
    [
        ({"a": "rules: [prey]"}, ("prey",)),
        ({"a": "rules: [prey]", "b": "effects: [prey]"}, ()),
        ({"a": "rules: [death-industry], tokens: 4"}, ("death-industry",)),
        ({"a": "rules: [death-industry], tokens: 3"}, ()),
    ],
)
def test_what_is_partly_counted_is_named_where_that_matters(models, named):
    position = game(models).moment.state.position
    assert unmodelled(position, position.model("a")) == named


def test_a_spiral_with_no_aspects_says_so():
    def notes(branch):
        beast = f"type: warbeast, boxes: null, grid: [{', '.join([branch] * 6)}]"
        played = game({"a": beast}, "attack a b w")
        return "no-aspects" in str(played.resolve()), "no-aspects" in str(
            played.odds(target="b").to_json()
        )

    assert (notes("x.."), notes("mMM")) == ((True, True), (False, False))
