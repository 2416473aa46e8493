"""Records with a detail that is easy to lose, each on a table where that detail decides."""

import pytest

import chargeline
from chargeline.warmachine.abilities.queries import unmodelled
from tests.warmachine.abilities.small_table import BOLT, CASTER, HIT, blade, game

KILL = HIT + "roll 4 4; "
JACK = "type: warjack, focus: 1"
GRID = "boxes: null, grid: [..., ..., ..., ..., ..., ...]"
TROOPER = "type: trooper, unit: u"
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
        ({"a": "effects: [dark-blessing]"}, ("dark-blessing",)),
        ({"a": "effects: [dark-blessing-3]"}, ()),
        ({"a": "keywords: [void-spirit]", "f": "rules: [leadership-void-spirits]"},
         ("leadership-void-spirits",)),
    ],
)  # fmt: skip
def test_what_cannot_be_counted_is_named(models, named):
    position = game(models).moment.state.position
    assert unmodelled(position, position.model("a")) == named
