"""The edges of W7 that the casebook does not reach."""

from dataclasses import replace

import pytest

from chargeline.core.errors import TooLarge
from chargeline.warmachine.attack import taking_damage
from chargeline.warmachine.attack.combat_action import arsenal
from chargeline.warmachine.attack.modifiers import Numbers
from chargeline.warmachine.attack.state import Attack
from chargeline.warmachine.play import damage_boxes, points
from chargeline.warmachine.position import Aura, Model, Mods, Position, Special, Weapon
from chargeline.warmachine.table import grid

SWORD = Weapon("sword", pow=12)
KNIGHT = Model("knight", "red", (5, 5), mat=6, weapons=(SWORD,))
GUARD = Model("guard", "blue", (6.5, 5), defense=13, arm=17)


def numbers(weapon=SWORD, knight=KNIGHT, guard=GUARD, **more):
    attack = Attack("knight", "guard", weapon, frozenset({"melee", "hit"}), **more)
    return Numbers(Position((knight, guard)), attack)


def test_a_statistic_stops_at_zero_and_shows_its_working():
    cursing = replace(KNIGHT, aura=Aura("curse", 2, "enemies", Mods(defense=-20)))
    tally = numbers(knight=cursing, guard=replace(GUARD, mods=Mods(defense=2))).defense()
    assert tally == (13, (("curse", -20, "W8.aura"), ("mods", 2, "W8.mods")), 0)


def test_armor_is_pierced_once_and_shields_count_each():
    pick = replace(SWORD, rules=frozenset({"armor-piercing"}), on_hit=("armor-piercing",))
    shields = Weapon("shield", count=2, rules=frozenset({"shield"}))
    assert numbers(pick, guard=replace(GUARD, weapons=(shields,))).armor().total == 9 + 4


def test_a_special_attack_adds_to_its_weapon():
    weapon = replace(SWORD, on_hit=("extra-die",), mods=Mods(damage=1))
    smite = Special("smite", "sword", on_hit=("extra-die", "knockdown"), mods=Mods(damage=4))
    knight = replace(KNIGHT, weapons=(weapon,), specials=(smite,))
    found = numbers(arsenal(Position((knight,)), knight).means["smite"].arms)
    assert (found.dice("damage").total, found.damage_rule().margin) == (3, 0)


def test_a_roll_has_at_most_twelve_dice():
    weapon = replace(SWORD, mods=Mods(attack_dice=10))
    assert numbers(weapon).dice("attack").total == 12
    with pytest.raises(TooLarge):
        numbers(weapon, boosted=frozenset({"attack"})).dice("attack")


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
    position = Position((model,))
    assert points.points(position, model) == left
    assert points.payments(position, model, *["boost"] * left)[0] == "tokens"
    assert points.payments(position, model, *["boost"] * (left + 1)) is None


def test_tokens_pay_for_no_power_field():
    caster = replace(GUARD, type="warcaster", tokens=3)
    assert taking_damage.defence(Position((caster,)), caster) is None


def test_damage_skips_marked_boxes_and_empty_columns():
    marked = grid.mark(("L.", "", "xM", ".m", "", "R"), column=4, damage=3)
    assert marked == ("l.", "", "xM", "xm", "", "r")
    assert (grid.unmarked(marked), grid.crippled_systems(marked)) == (2, {"L", "R"})


def test_healing_mends_a_crippled_system_first_and_stops_when_whole():
    model = replace(GUARD, grid=("xx", "m", "x", ".C", ".", "."), boxes=4)
    assert damage_boxes.healed(model, 1).grid == ("xx", "M", "x", ".C", ".", ".")
    assert (damage_boxes.healed(model, 9).boxes, damage_boxes.healed(model, 9).is_damaged) == (
        8,
        False,
    )
    assert damage_boxes.healed(damage_boxes.wound(replace(GUARD, boxes=5), 2), 9).boxes == 5
