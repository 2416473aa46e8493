import pytest

import chargeline
from chargeline import service
from chargeline.calculator import quick
from chargeline.calculator.warmachine import FIELDS

PLAIN = {"mat": 6, "pow": 12, "def": 13, "arm": 15, "boxes": 12, "goal": "damage"}
SHOT = {"pow": None, "rat": 6, "gun": 12}
PROFILES = """
profiles:
  Crusher: {type: warjack, base: 50, mat: 7, unmodelled: [Overtake],
            weapons: [{id: axe, name: Great Axe, pow: 17}, {id: fist, pow: 14}]}
  Bulwark: {type: warjack, base: 120, def: 13, arm: 17, grid: [..., ..., M.., ..., ..., ...],
            weapons: [{id: targe, pow: 10, rules: [shield]}]}
  Rumour: {def: 13, arm: 17, missing: [base, boxes]}
"""


def ask(**flags):
    return quick("warmachine", **{**PLAIN, **flags})


def value(**flags):
    return ask(**flags).odds.value


def said(answer):
    return [message.code.rpartition(".")[2] for message in answer.advice]


def test_it_gives_the_odds_of_a_warjack_that_has_paid_for_its_charge():
    found = quick("warmachine", mat=7, pow=17, focus=2, def_=13, arm=18, boxes=18)
    assert str(found.odds.value) == "1737697/4251528"


@pytest.mark.parametrize(
    "flags",
    [
        {"pow": [17, 14], "focus": 2},
        {"no-charge": True, "focus": 1, "defender-focus": 2},
        {"unit": 20, "gang": True, "shield-wall": True, "arm": 22},
        {"unit": 6, "no-charge": True, "boxes": None, "grid": "..,..,M.,..,..,..", "shield": True},
    ],
)
def test_the_saved_position_has_the_same_odds(flags):
    found = ask(**flags)
    saved = chargeline.loads(found.game.dumps())
    lead = "attacker-1" if "unit" in flags else "attacker"
    assert found.odds.exact
    assert saved.odds(target="defender", goal="damage") == found.odds
    assert saved.odds(by=lead, target="defender", goal="damage").value == found.odds.value


@pytest.mark.parametrize("size", range(2, 21))
def test_every_trooper_of_a_unit_makes_its_charge_attack(size):
    assert value(unit=size, boxes=300) == size * value(boxes=300)


@pytest.mark.parametrize(
    ("flags", "same"),
    [
        ({"cover": True}, {"def": 15}),
        ({"shield": True, "buckler": True, "unyielding": True}, {"arm": 20}),
        ({"shield-wall": True}, {"arm": 17}),
        ({"shield-wall": True, "shield": True, "chain-weapon": True}, {}),
        ({"armor-piercing": True}, {"arm": 8}),
        ({"on-hit": "armor-piercing"}, {"arm": 8}),
        ({"weapon-master": True}, {"damage-dice": 1}),
        ({"cavalry": True}, {"attack-dice": 1}),
        ({"powerful-charge": True, "brutal-charge": True}, {"mat": 8, "pow": 14}),
        ({"attack-bonus": 1, "damage-bonus": -1}, {"mat": 7, "pow": 11}),
        ({"set-defense": True}, {"mat": 4}),
        ({"gang": True, "unit": 2}, {"mat": 8, "pow": 14, "unit": 2}),
        ({"tough": True, "take-down": True}, {}),
        ({"tough": True, "grievous-wounds": True}, {}),
        ({"incorporeal": True, "magical": True}, {}),
        ({"knocked-down": True, "tough": True}, {"stationary": True}),
        ({"no-charge": True}, {"damage-dice": -1}),
        ({"steady": True, "on-crit": "knockdown", "unit": 2}, {"unit": 2}),
    ],
)
def test_each_flag_does_what_its_rule_says(flags, same):
    assert value(**flags) == value(**same)


def test_a_defenders_points_and_tough_protect_it():
    assert 0 == value(incorporeal=True) == value(defender_fury=1) < value(defender_focus=1)
    assert value(defender_focus=1) < value(tough=True) < value()


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ({"mat": 12, "pow": 20, "boxes": 100}, ["first-unboosted", "buy"]),
        ({"mat": 12, "pow": 3, "no-charge": True}, ["first-unboosted", "boost"]),
        ({"mat": 2, "pow": 20, "boxes": 1}, ["first-boosted", "boost"]),
        ({"focus": 4, "boxes": 20, "goal": "destroy"}, ["first-unboosted", "mostly-buy"]),
        ({"pow": 40, "knocked-down": True}, ["no-matter"]),
    ],
)
def test_it_says_whether_to_boost_or_buy(flags, advice):
    found = ask(**{"focus": 1, **flags})
    assert said(found) == advice
    best, buying, boosting = (odds.value for _, odds in found.courses)
    assert best >= max(buying, boosting)


def test_it_advises_no_attack_where_none_can_succeed():
    assert said(ask(incorporeal=True, focus=1)) == ["hopeless-damage"]


def test_only_buying_is_as_many_more_plain_attacks():
    _, (_, buying), _ = ask(focus=2).courses
    assert buying.value == value(pow=[12, 12, 12])


def test_it_says_which_weapon_goes_first():
    found = ask(pow=[6, 10], arm=18)
    assert found.game.explain(found.advice[0]) == "Attack first with POW 10."
    assert [found.game.explain(label) for label, _ in found.courses[1:]] == [
        "POW 10 first",
        "POW 6 first",
    ]


def test_profiles_are_taken_by_name_and_flags_override_them():
    named = {"profiles": PROFILES, "attacker": "crusher", "defender": "BULWARK"}
    found = quick("warmachine", **named, focus=1)
    grid = "...,...,M..,...,...,..."
    typed = quick("warmachine", mat=7, pow=[17, 14], focus=1, def_=13, arm=19, grid=grid)
    assert found.odds.value == typed.odds.value
    assert "Overtake" in found.game.explain(found.odds.notes[0])
    assert "Great Axe" in found.game.explain(found.advice[0])
    assert value(**named, arm=13) == value()


@pytest.mark.parametrize(
    ("flags", "status", "named"),
    [
        ({"mat": None}, 2, "mat"),
        ({"pow": None}, 2, "pow"),
        ({"mat": -1}, 2, "mat"),
        ({"unit": 0}, 2, "unit"),
        ({"focus": 31, "unit": 3}, 3, "focus"),
        ({"grid": "..,..,..,..,..,.."}, 2, "grid"),
        ({"defender-focus": 1, "defender-fury": 1}, 2, "defender-fury"),
        ({"attacker": "Crusher"}, 2, "profiles"),
        ({"rule": "crital-shred"}, 2, "rule"),
        ({"spell": "12"}, 2, "spell"),
        ({"then": "mat=6 pwo=12"}, 2, "then"),
        ({"then": ["mat=6 pow=12"] * 8}, 3, "then"),
        (SHOT | {"rat": None}, 2, "rat"),
        ({"defender": "Rumour", "profiles": PROFILES, "boxes": None}, 2, "boxes"),
    ],
)
def test_a_bad_flag_is_named(flags, status, named):
    with pytest.raises(chargeline.TooLarge if status == 3 else chargeline.BadScenario) as error:
        ask(**flags)
    (fault,) = error.value.faults
    assert named in (fault.path, *fault.data.values())


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_answer_and_the_help_can_be_told(lang):
    told = service.answer("quick", {"game": "warmachine", "lang": lang, **PLAIN, "focus": 2})
    assert all(message["text"] for message in told["advice"])
    assert all(outcome["label"]["text"] for outcome in told["outcomes"])
    translator = chargeline.text.Translator(lang)
    assert all(translator.say(f"warmachine.quick-help.{field.name}") for field in FIELDS)


def test_two_weapons_of_one_pow_do_not_share_a_sustained_attack():
    flags = {"mat": 5, "def": 15, "arm": 14, "boxes": 14, "on-hit": "sustain", "goal": "destroy"}
    assert value(**flags, pow=[12, 12]) == value(**flags | {"on-hit": None}, pow=[12, 12])
    assert value(**flags, pow=[12, 12]) < value(**flags, pow=[12, 13])


@pytest.mark.parametrize("base", [30, 40, 50])
@pytest.mark.parametrize("size", [2, 5])
def test_a_unit_from_a_profile_all_attack(base, size):
    knight = {"type": "trooper", "base": base, "spd": 5, "mat": 6, "size": 6}
    knight["weapons"] = [{"id": "lance", "pow": 12, "range": 2}]
    named = {"profiles": {"profiles": {"Knights": knight}}, "attacker": "Knights", "pow": None}
    assert value(**named, unit=size, boxes=300) == size * value(boxes=300)


@pytest.mark.parametrize(
    ("flags", "same"),
    [
        (SHOT, {"no-charge": True, "mat": 8}),
        (SHOT | {"no-aim": True, "gun": [12, 12]}, {"no-charge": True, "pow": [12, 12]}),
        (SHOT | {"cover": True}, {"no-charge": True, "mat": 4}),
        (SHOT | {"concealment": True, "unit": 5}, {"no-charge": True, "unit": 5}),
        (SHOT | {"defender-rule": "stealth"}, {"incorporeal": True}),
        (SHOT | {"defender-rule": "stealth", "distance": 4}, SHOT),
        ({"pow": None, "aat": 6, "spell": "2:12", "focus": 2}, {"no-charge": True}),
        ({"rule": "Weapon Master"}, {"damage-dice": 1}),
        ({"rule": "dark-shroud"}, {"arm": 13}),
        ({"buff": "enrage"}, {"pow": 14}),
        ({"effect": ["attacker:enrage", "defender:mortality"]}, {"pow": 16, "mat": 8}),
        ({"defender-fury": 1, "beast": 30}, {"defender-fury": 1}),
        ({"defender-fury": 1, "beast": 2}, {"arm": 17}),
        ({"then": "mat=6 pow=12", "boxes": 300}, {"unit": 2, "boxes": 300}),
        ({"then": [{"mat": 6, "pow": 12, "unit": 5}], "boxes": 300}, {"unit": 6, "boxes": 300}),
        (
            {"then": ["mat=6 pow=12 no-charge"] * 3, "no-charge": True},
            {"unit": 4, "no-charge": True},
        ),
    ],
)
def test_guns_spells_abilities_and_runs_come_to_what_their_rules_say(flags, same):
    assert value(**flags) == value(**same)


def test_the_best_order_shoots_before_the_target_is_in_melee_and_is_saved():
    gunner = "name=Gunner rat=6 gun=14"
    typed, best = (ask(name="Knight", then=gunner, best_order=one) for one in (False, True))
    assert best.odds.value > typed.odds.value
    assert [odds.value for _, odds in best.courses] == [best.odds.value, typed.odds.value]
    assert best.game.explain(best.advice[0]) == "The best order is Gunner, Knight."
    saved = chargeline.loads(best.game.dumps())
    assert "--by attacker-b,attacker-a" in saved.scenario.ask
    again = saved.odds(by="attacker-b,attacker-a", target="defender", goal="damage")
    assert again.value == best.odds.value


def test_in_a_long_run_the_one_that_knocks_down_is_moved_to_the_front():
    run = ["mat=6 pow=12 no-charge"] * 3 + ["name=Trip mat=9 pow=8 on-hit=knockdown no-charge"]
    found = ask(no_charge=True, then=run, best_order=True, boxes=300)
    assert said(found) == ["good-order"] and found.advice[0].data["order"][0] == "Trip"


def test_several_weapons_may_be_given_with_commas():
    assert value(pow="17,14") == value(pow=[17, 14]) != value(pow=[17])


def test_it_says_when_it_assumed_one_box():
    assert "assumed-box" in said(ask(boxes=None))
    assert "assumed-box" not in said(ask(boxes=1))


def test_it_says_what_distance_it_assumed_for_a_shot():
    shot = {"rat": 7, "gun": 14, "def_": 12, "arm": 14, "defender_rule": "stealth"}
    far, near = quick("warmachine", **shot), quick("warmachine", **shot, distance=4)
    assert (far.odds.value, near.odds.value > 0) == (0, True)
    assert ["assumed-distance" in said(one) for one in (far, near)] == [True, False]
