"""The edges of W7 that the casebook does not reach."""

from dataclasses import replace

import pytest

from chargeline.core.errors import TooLarge
from chargeline.warmachine.melee import attacks, points, wounds
from chargeline.warmachine.melee.blow import Blow, Scene, special_weapon
from chargeline.warmachine.melee.bonuses import gains_by_flanking, spoils_a_charge
from chargeline.warmachine.position import Aura, Model, Mods, Special, Weapon
from chargeline.warmachine.table import grid

SWORD = Weapon("sword", pow=12)
KNIGHT = Model("knight", "red", (0, 0), mat=6, weapons=(SWORD,))
GUARD = Model("guard", "blue", (1, 0), defense=13, arm=17)
BLOW = Blow(KNIGHT, GUARD, SWORD, Scene())


def test_a_statistic_stops_at_zero_and_shows_its_working():
    curse = Aura("curse", 2, "enemies", Mods(defense=-20))
    tally = attacks.target_def(replace(BLOW, scene=Scene(target_auras=(curse,), cover=True)))
    assert (tally.base, tally.total) == (13, 0)
    assert [(term.why, term.value, term.rule) for term in tally.terms] == [
        ("curse", -20, "W8.aura"),
        ("cover", 2, "W7.3"),
    ]


def test_armor_is_pierced_once_and_shields_count_each():
    pick = replace(SWORD, rules=frozenset({"armor-piercing"}), on_hit=("armor-piercing",))
    shields = Weapon("shield", count=2, rules=frozenset({"shield"}))
    blow = replace(BLOW, weapon=pick, target=replace(GUARD, weapons=(shields,)))
    assert attacks.target_arm(attacks.land(blow)).total == 9 + 4


def test_a_special_attack_adds_to_its_weapon():
    weapon = replace(SWORD, on_hit=("extra-die",), mods=Mods(damage=1))
    smite = Special("smite", "sword", on_hit=("extra-die", "knockdown"), mods=Mods(damage=4))
    landed = attacks.land(replace(BLOW, weapon=special_weapon(weapon, smite)))
    assert (attacks.damage_dice(landed).total, attacks.damage_margin(landed)) == (3, 0)
    assert landed.target.status == {"knocked-down"}


def test_a_roll_has_at_most_twelve_dice():
    blow = replace(BLOW, weapon=replace(SWORD, mods=Mods(attack_dice=10)))
    assert attacks.attack_dice(blow).total == 12
    with pytest.raises(TooLarge):
        attacks.attack_dice(blow, boosted=True)


@pytest.mark.parametrize(
    ("kind", "crippled", "left"),
    [
        ("warjack", "", 3),
        ("warjack", "S", 3),
        ("warjack", "C", 1),
        ("warbeast", "", 4),
        ("warbeast", "S", 1),
        ("warlock", "C", 2),
        ("solo", "", 1),
    ],
)
def test_tokens_are_always_there_to_spend(kind, crippled, left):
    model = replace(
        KNIGHT, type=kind, tokens=1, focus=2, fury=1, max_fury=4, crippled=frozenset(crippled)
    )
    assert points.points(model) == left
    for _ in range(left):
        model = points.pay(model, points.payment(model))
    assert points.payment(model) is None


def test_tokens_pay_for_no_power_field():
    assert points.defence(replace(GUARD, type="warcaster", tokens=3)) is None


def test_damage_skips_marked_boxes_and_empty_columns():
    marked = grid.mark(("L.", "", "xM", ".m", "", "R"), column=4, damage=3)
    assert marked == ("l.", "", "xM", "xm", "", "r")
    assert (grid.unmarked(marked), grid.crippled_systems(marked)) == (2, {"L", "R"})


def test_tough_keeps_the_last_box_counting_from_column_one():
    model = replace(GUARD, grid=(".", "M", "x", ".C", "x", "r"), boxes=4)
    saved = wounds.survive(model, closed_ranks=False)
    assert (saved.grid, saved.boxes) == (("x", "m", "x", "xC", "x", "r"), 1)


def test_the_searches_are_told_which_rules_make_a_landing_matter():
    def having(ask):
        models = {
            rule: Model("m", "red", (1, 1), rules=frozenset({rule}))
            for rule in ("gang", "tough", "set-defense", "unyielding")
        }
        return {rule for rule, model in models.items() if ask(model)}

    assert having(gains_by_flanking) & {"gang", "tough", "set-defense"} == {"gang"}
    assert having(spoils_a_charge) & {"gang", "unyielding", "set-defense"} == {"set-defense"}
