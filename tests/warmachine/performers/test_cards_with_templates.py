"""The library's templates and placements by name, with numbers worked out by hand."""

import pytest

from chargeline.warmachine.abilities.queries import unmodelled
from tests.warmachine.abilities.small_table import CASTER, game

TROOPER = "type: trooper, unit: u"


def caster(spell, more=""):
    return f"{CASTER}, spells: [{spell}]" + f", {more}" * bool(more)


CASES = {
    # The spell does 2 + 2 + 10 - 14 = 0, and then the blade 3 + 3 + 10 - 12 = 4.
    "Feast of Worms lowers ARM": (
        {"a": caster("feast-of-worms")},
        "cast a feast-of-worms b; roll 6 6; roll 2 2; attack a b w; roll 3 4; roll 3 3",
        {"b.boxes": 6},
    ),
    "Feast of Worms takes the soul before a nearer taker": (
        {
            "a": caster("feast-of-worms", "at: [5, 7]"),
            "b": "boxes: 1",
            "f": "at: [10, 10], rules: [soul-taker-collector]",
        },
        "cast a feast-of-worms b; roll 6 6; roll 2 2; end; attack f b w; roll 3 4; roll 3 3",
        {"a.tokens": 1, "f.tokens": 0},
    ),
    "Lightning Storm strikes a model that stays": (
        {"a": caster("lightning-storm", "at: [5, 7]")},
        "cast a lightning-storm b; roll 6 6; roll 2 2; turn blue; activate b; end; roll 4 4",
        {"b.boxes": 6},
    ),
    "Wall of Fire burns, and sets on fire": (
        {"a": caster("wall-of-fire"), "b": "at: [17, 10]"},
        "cast a wall-of-fire 14 10; turn blue; charge b a; move direct; roll 3 3",
        {"b.boxes": 6, "b.effects": {"continuous-effect-fire"}},
    ),
    # 3 + 4 + 6 - 2 = 11 misses DEF 12.
    "Burning Ash spoils an attack": (
        {"a": caster("burning-ash")},
        "cast a burning-ash 12.5 10; turn blue; attack b a w; roll 3 4; end",
        {"a.boxes": 10, "b.status": {"activated"}},
    ),
    "Eruption of Life strikes the enemies under its forest": (
        {"a": caster("eruption-of-life"), "b": "boxes: 1", "c": "at: [13, 10]", "d": ""},
        "cast a eruption-of-life b; roll 6 6; roll 3 3; roll 3 3",
        {"c.boxes": 5, "d.boxes": 10},
    ),
    "Sands of Fate": (
        {"a": caster("sands-of-fate"), "f": TROOPER},
        "cast a sands-of-fate f; use a sands-of-fate 7 10",
        {"a.at": (7, 10), "f.destroyed": True},
    ),
    "Soul Gate": (
        {"a": caster("soul-gate"), "f": TROOPER, "g": "type: warjack, base: 50"},
        "cast a soul-gate f",
        {"g.at": (7, 10), "f.destroyed": True, "g.status": {"forfeit-action"}},
    ),
    "Feast feeds the leader": (
        {"a": "type: warbeast, rules: [feast-2]", "b": "boxes: 1", "f": "type: warlock"},
        "attack a b w; roll 3 4; roll 3 3; use a feast-2",
        {"f.tokens": 2, "b.destroyed": True},
    ),
    "Bonded Essence feeds the leader once a turn": (
        {
            "a": "tokens: 1",
            "b": "type: warbeast, rules: [bonded-essence]",
            "c": "type: warlock",
        },
        "attack a b w; roll 3 4; pass; roll 3 3; buy a b w; roll 3 4; roll 3 3",
        {"c.tokens": 1, "b.boxes": 6},
    ),
    "Murderous Impulse is paid for by the leader": (
        {
            "a": "keywords: [eldritch]",
            "b": "boxes: 1",
            "c": "at: [10, 11.5]",
            "f": "tokens: 3, rules: [murderous-impulse-2]",
        },
        "attack a b w; roll 3 4; roll 3 3; use f murderous-impulse-2 c w; roll 3 4; roll 3 3",
        {"f.tokens": 1, "c.boxes": 8},
    ),
    "Shadow Shift": (
        {"c": "", "d": "tokens: 4, rules: [hunger, shadow-shift-3]"},
        "attack a b w; roll 3 4; roll 3 3; use d shadow-shift-3 c 14 11.182",
        {"b.at": (14, 11.182), "c.destroyed": True, "d.tokens": 1},
    ),
    "Vent Steam scalds the living": (
        {"a": "type: warjack, rules: [vent-steam]", "c": ""},
        "use a vent-steam; roll 3 3",
        {"a.boxes": 10, "b.boxes": 6, "c.boxes": 10},
    ),
    "Beast Master forces a warbeast that is far from its warlock": (
        {
            "a": "type: warbeast, max-fury: 3",
            "f": "rules: [beast-master]",
            "g": "at: [40, 40], type: warlock, ctrl: 10",
        },
        "attack a b w boost",
        {"a.fury": 1},
    ),
    "Respawn": (
        {"b": "type: warbeast, boxes: 2, max-boxes: 9, effects: [respawn]"},
        "attack a b w; roll 3 4; roll 6 6; use b respawn 14 10",
        {"b.boxes": 3, "b.at": (14, 10), "b.effects": set()},
    ),
    "Blind is shaken for a point": (
        {"a": CASTER, "b": f"{CASTER}, effects: [blind]"},
        "turn blue; use b blind",
        {"b.effects": set(), "b.focus": 3},
    ),
    "Rhythm of War": (
        {"a": caster("rhythm-of-war"), "g": "type: warjack"},
        "cast a rhythm-of-war; turn blue; use a rhythm-of-war 7 16",
        {"g.at": (7, 16)},
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_on_the_referee(name):
    models, steps, wanted = CASES[name]
    position = game(models, steps).moment.state.position
    assert {key: getattr(position.model(key[0]), key[2:]) for key in wanted} == wanted


@pytest.mark.parametrize(
    "cast", ["inhospitable-ground", "pigpen", "artifice-of-deviation 15 10", "rapid-growth 13 11.8"]
)
def test_rough_ground_makes_a_charge_fall_short(cast):
    def result(steps):
        models = {"a": caster(cast.split()[0]), "b": "at: [20.5, 10]"}
        if "artifice" in cast:
            models["b"] += ", rules: [eyeless-sight]"
        played = game(models, f"{steps}; turn blue; charge b a; move direct")
        return played.moment.state.charges[0].result

    assert (result("activate a"), result(f"cast a {cast}")) == ("success", "failed")


def test_rock_wall_is_named_only_where_a_base_could_break_it():
    def named(base):
        models = {"a": caster("rock-wall"), "b": f"at: [30, 30], base: {base}"}
        position = game(models).moment.state.position
        return unmodelled(position, position.model("a"))

    assert (named(50), named(80)) == ((), ("rock-wall",))
