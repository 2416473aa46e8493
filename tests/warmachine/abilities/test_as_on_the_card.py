"""Records with a detail that is easy to lose, each on a table where that detail decides."""

from fractions import Fraction

import pytest

import chargeline
from chargeline.warmachine.abilities.queries import unmodelled
from tests.warmachine.abilities.small_table import BOLT, CASTER, HIT, blade, game, gun

KILL = HIT + "roll 4 4; "
JACK = "type: warjack, focus: 1"
GRID = "boxes: null, grid: [..., ..., ..., ..., ..., ...]"
TROOPER = "type: trooper, unit: u"
TORMENT = "continuous-effect-torment"
BEAST = f"type: warbeast, max-fury: 3, {BOLT}"
WARLOCK = "type: warlock, fury: 4, max-fury: 4, ctrl: 12"

CASES = {
    # 3 + 3 + 12 - 14 = 4, and 2 more.
    "gladiator adds to a power attack": (
        {"a": f"{JACK}, rules: [gladiator, headbutt-power-attack]"},
        "attack a b headbutt; roll 3 4; roll 3 3",
        {"b.boxes": 4},
    ),
    "gladiator adds nothing to a weapon": ({"a": "rules: [gladiator]"}, KILL, {"b.boxes": 6}),
    "take up leaves the boxes of the trooper who falls": (
        {
            "b": f"{TROOPER}, boxes: 1, max-boxes: 5, rules: [take-up]",
            "c": f"{TROOPER}, boxes: 3, max-boxes: 5, at: [13, 10]",
        },
        KILL + "use b take-up c",
        {"b.boxes": 3, "b.destroyed": False, "c.destroyed": True},
    ),
    "dig in ends when an enemy engages": (
        {"b": "at: [15, 10], effects: [dig-in]"},
        "advance a 13.5 10",
        {"b.effects": set()},
    ),
    "dig in lasts while the enemy keeps off": (
        {"b": "at: [15, 10], effects: [dig-in]"},
        "advance a 11 10",
        {"b.effects": {"dig-in"}},
    ),
    "dig in ends when the model is pushed": (
        {"a": gun("beat-back"), "b": "at: [15, 10], effects: [dig-in]"},
        "shoot a b gun; roll 6 5; roll 1 2; use a beat-back",
        {"b.effects": set()},
    ),
    "dig in ends when the model is placed": (
        {"a": f"{CASTER}, spells: [{{id: telekinesis}}]", "f": "effects: [dig-in]"},
        "cast a telekinesis f 7 11",
        {"f.effects": {"telekinesis"}},
    ),
    "dig in ends with a push that the players record": (
        {"b": "at: [15, 10], effects: [dig-in]"},
        "push b away a 1",
        {"b.effects": set()},
    ),
    "a charger that may make no attack ends its activation": (
        {"a": "rules: [non-combatant]", "b": "at: [16, 10]"},
        "charge a b; move direct; end",
        {"a.status": {"activated"}},
    ),
    "afflicter torments": ({"a": blade("afflicter")}, KILL, {"b.effects": {TORMENT}}),
    "torment feeds the leader's hunger": (
        {"a": f"{WARLOCK}, rules: [hunger]", "b": f"effects: [{TORMENT}]"},
        "turn blue; roll 3",
        {"a.tokens": 1, "b.effects": {TORMENT}},
    ),
    "torment that ends feeds nobody": (
        {"a": f"{WARLOCK}, rules: [hunger]", "b": f"effects: [{TORMENT}]"},
        "turn blue; roll 2",
        {"a.tokens": 0, "b.effects": set()},
    ),
    "single shot is ready a round later": (
        {"a": blade("single-shot")},
        f"{KILL}turn blue; turn red; {KILL}",
        {"b.boxes": 2},
    ),
    "hit and run goes as far as a run": (
        {"a": f"{CASTER}, rules: [hit-run]", "b": "at: [20, 10]"},
        "use a hit-run; turn blue; use a hit-run 10 21",
        {"a.at": (10, 21)},
    ),
    # 4 + 4 + 10 - 14 = 4.
    "covering fire has its gun's POW": (
        {"a": gun("covering-fire"), "b": "at: [18, 10]"},
        "use a covering-fire 15 10; turn blue; advance b 13 10; roll 4 4",
        {"b.boxes": 6},
    ),
    "covering fire stops when the gunner falls": (
        {"a": gun("covering-fire"), "b": "at: [18, 10]", "f": ""},
        "use a covering-fire 15 10; remove a; turn blue; advance b 13 10; turn red",
        {"b.boxes": 10},
    ),
    # 4 + 4 + 12 - 14 = 6.
    "eruption of ash burns an enemy that walks in": (
        {"a": blade("eruption-of-ash"), "b": "boxes: 1", "c": "at: [16, 10]"},
        f"{KILL}turn blue; advance c 13 10; roll 4 4",
        {"c.boxes": 4},
    ),
    "phase jump goes to a far stone": (
        {"a": "rules: [phase-jump]", "g": "at: [30, 30], name: Shifting Stones"},
        "use a phase-jump g 30 28.5",
        {"a.at": (30, 28.5)},
    ),
    "phase jump goes 12 inches from a stone": (
        {"a": "rules: [phase-jump]", "f": "name: Shifting Stones"},
        "use a phase-jump 10 22",
        {"a.at": (10, 22)},
    ),
    "combustion burns all but what resists fire": (
        {"a": "rules: [combustion]", "f": "rules: [resistance-fire]"},
        "use a combustion; roll 3 3; roll 3",
        {"b.boxes": 6, "b.effects": {"continuous-effect-fire"}, "f.effects": set()},
    ),
    "eyeless sight is never blinded": (
        {"a": blade("blind"), "b": "rules: [eyeless-sight]"},
        KILL,
        {"b.effects": set()},
    ),
    "a weapon's gift is not a spell's": (
        {"a": f"{CASTER}, {BOLT}, effects: [flaming-fists]", "b": "at: [15, 10]"},
        "cast a bolt b; roll 3 4; roll 3 3",
        {"b.effects": set()},
    ),
    "focus gained from a death stops at the caster's most": (
        {"a": f"{CASTER}, rules: [taste-of-death]", "b": "boxes: 1"},
        KILL,
        {"a.focus": 4},
    ),
    "focus is gained from a death": (
        {"a": f"{CASTER}, focus: 2, rules: [taste-of-death]", "b": "boxes: 1"},
        KILL,
        {"a.focus": 3},
    ),
    # 4 + 4 + 10 - 16 = 2.
    "an aura grows with its tokens": (
        {"d": "tokens: 1, rules: [warmth-of-the-grave]"},
        KILL,
        {"b.boxes": 8},
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_on_the_referee(name):
    models, steps, wanted = CASES[name]
    position = game(models, steps).moment.state.position
    assert {key: getattr(position.model(key[0]), key[2:]) for key in wanted} == wanted


@pytest.mark.parametrize("caster", ["a", "f"])
def test_sunder_spirit_takes_the_animus_from_beast_and_warlock(caster):
    game({"a": WARLOCK, "f": BEAST}, f"cast {caster} bolt b")
    with pytest.raises((chargeline.Refusal, chargeline.BadScenario)):
        game({"a": WARLOCK, "f": f"{BEAST}, effects: [sunder-spirit]"}, f"cast {caster} bolt b")


def test_take_down_ignores_a_tough_roll_of_any_number():
    def falls(rule):
        models = {"a": blade(rule), "b": "boxes: 1", "c": f"{CASTER}, effects: [undying-loyalty]"}
        return game(models, KILL).moment.state.position.model("b").destroyed

    assert (falls("magical"), falls("take-down")) == (False, True)


@pytest.mark.parametrize(
    ("models", "named"),
    [
        ({"a": blade("critical-amputation"), "b": JACK}, ("critical-amputation",)),
        ({"a": blade("critical-amputation"), "b": f"{JACK}, {GRID}"}, ()),
        ({"a": gun("critical-devastation"), "c": ""}, ("critical-devastation",)),
        ({"a": gun("critical-devastation")}, ()),
        ({"a": "rules: [reveille]", "f": "status: [knocked-down]"}, ("reveille",)),
        ({"a": "rules: [reveille]", "f": ""}, ()),
        ({"a": f"{CASTER}, spells: [{{id: jumpstart}}]", "f": f"{JACK}, status: [stationary]"},
         ("jumpstart",)),
        ({"a": JACK, "b": f"{CASTER}, effects: [sunhammer]"}, ("sunhammer",)),
        ({"a": "rules: [jack-marshal]", "f": f"{JACK}, battlegroup: a", "g": CASTER},
         ("jack-marshal",)),
        ({"a": "rules: [jack-marshal]", "f": JACK, "g": CASTER}, ()),
        ({"a": "weapons: [{id: w, pow: 10, count: 2, rules: [single-shot]}]"}, ("single-shot",)),
        ({"a": "rules: [unbinding]", "b": "effects: [elusive]"}, ("unbinding",)),
        ({"a": "rules: [unbinding]", "b": "effects: [arcane-shield]"}, ()),
        ({"a": "effects: [dark-blessing]"}, ("dark-blessing",)),
        ({"a": "effects: [dark-blessing-3]"}, ()),
        ({"a": "keywords: [void-spirit]", "f": "rules: [leadership-void-spirits]"},
         ("leadership-void-spirits",)),
    ],
)  # fmt: skip
def test_what_cannot_be_counted_is_named(models, named):
    position = game(models).moment.state.position
    assert unmodelled(position, position.model("a")) == named


@pytest.mark.parametrize(
    ("models", "steps", "barred", "rule"),
    [
        ({"a": f"{JACK}, {blade('single-shot')}"}, KILL, "buy a b w", "W8.single-shot"),
        (
            {"a": "type: warcaster, focus: 8, spells: [{id: domination}]", "b": JACK},
            "cast a domination b; roll 1 2",
            "cast a domination b",
            "W8.domination",
        ),
        (
            {"a": f"{CASTER}, spells: [{{id: teleport}}], effects: [roots-of-the-earth]"},
            "",
            "cast a teleport 10 14",
            "W8.teleport",
        ),
    ],
)
def test_what_a_card_bars_is_refused(models, steps, barred, rule):
    played = game(models, steps)
    with pytest.raises(chargeline.Refusal) as refused:
        played.play(barred)
    assert refused.value.rule == rule


def test_an_attack_that_an_ability_gives_is_barred_like_any_other():
    def shoots_back(effects):
        models = {"a": gun(), "b": f"at: [15, 10], {gun()}, rules: [reciprocate], {effects}"}
        return "reciprocate" in str(game(models, "shoot a b gun; roll 1 1").next_steps)

    assert (shoots_back("effects: []"), shoots_back("effects: [distraction]")) == (True, False)


def test_using_an_ability_says_that_it_falls_short_of_its_card():
    played = game({"a": "rules: [reveille]", "f": "status: [knocked-down]"}, "use a reveille")
    assert "warmachine.activation.not-counted" in [one.code for one in played.rulings]


def test_single_shot_leaves_only_the_other_weapon_to_buy_with():
    """The figure is from a separate search of every order, boost and purchase."""
    pair = "weapons: [{id: w, pow: 14, rules: [single-shot]}, {id: v, pow: 8}]"
    models = {"a": f"type: warjack, focus: 2, {pair}", "b": "boxes: 18"}
    odds = game(models, "attack a b w").odds(target="b")
    assert (odds.low, odds.exact) == (Fraction(2340325, 15116544), True)


def test_sorcerous_unbinding_leaves_an_animus():
    hex_ = {"animus": True, "when": "hit", "give": "target", "effect": {"add": {"def": -1}}}
    leader = f"{WARLOCK}, keywords: [eldritch], effects: [parasite, hex]"
    models = {"a": "rules: [sorcerous-unbinding]", "f": leader}
    played = game(models, "use a sorcerous-unbinding f", abilities={"hex": hex_})
    assert played.moment.state.position.model("f").effects == {"hex"}
