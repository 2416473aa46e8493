"""The commonest abilities under their cards' names, with numbers worked out from the cards.

Each case says what `a` must roll to hit `b`, and what is added to its damage dice. The referee and
the odds must both agree. With no ability that is 6 on two dice, and two dice less 4.
"""

from fractions import Fraction
from itertools import product
from typing import NamedTuple

import pytest

from tests.warmachine.abilities.small_table import BOLT, CASTER, blade, game, gun

ATTACK, SHOOT, CAST = "attack a b w", "shoot a b gun", "cast a bolt b"
CHARGE = "charge a b; move direct; attack a b w"
FAR, BESIDE_B = "at: [5.5, 10]", "at: [11.5, 11.5]"
MATE = "type: trooper, unit: u"
JACK, BEAST = "type: warjack", "type: warbeast, max-fury: 0"
MAGE = f"{FAR}, type: warcaster, focus: 2, weapons: [], {BOLT}"


class Case(NamedTuple):
    models: dict
    need: int = 6
    margin: int = -4
    hit_dice: int = 2
    damage_dice: int = 2
    steps: str = ATTACK


def rules(*names):
    return f"rules: {list(names)}"


def own(name, more="", **numbers):
    return Case({"a": f"{rules(name)}, {more}"}, **numbers)


def theirs(name, more="", **numbers):
    return Case({"b": f"{rules(name)}, {more}"}, **numbers)


def on_blade(name, target="", **numbers):
    return Case({"a": blade(repr(name)), "b": target}, **numbers)


def shot(a="", b="", **more):
    others = {key: more.pop(key) for key in "cdfg" if key in more}
    armed = a if "guns" in a else f"{gun()}, {a}"
    return Case({"a": f"{FAR}, {armed}", "b": b, **others}, steps=SHOOT, **more)


def charge(a="", b="", **numbers):
    return Case({"a": f"{FAR}, {a}", "b": b}, steps=CHARGE, **{"damage_dice": 3, **numbers})


def given(name, to="a", more="", **numbers):
    return Case({to: f"effects: [{name!r}], {more}"}, **numbers)


def helped(name, words, a="", helper="", **numbers):
    """`f` uses an ability on `a` first."""
    steps = f"use f {name} {words}; end; {ATTACK}"
    return Case({"a": a, "f": f"{rules(name)}, {helper}"}, steps=steps, **numbers)


def feat(name, owner, **numbers):
    return Case({owner: f"{CASTER}, focus: 0, effects: [{name!r}]"}, **numbers)


CASES = {
    "plain": Case({}),
    "Weapon Master": on_blade("Weapon Master", damage_dice=3),
    "Armor-Piercing": on_blade("Armor-Piercing", margin=3),
    "Poison": on_blade("Poison", damage_dice=3),
    "Poison, undead": on_blade("Poison", rules("Undead")),
    "Poison, warjack": on_blade("Poison", JACK),
    "Siege Weapon, small": on_blade("Siege Weapon"),
    "Erosion": on_blade("Erosion", JACK, damage_dice=3),
    "Atonement": on_blade("Atonement", rules("Unyielding"), margin=-6, damage_dice=3),
    "Atonement, base ARM": on_blade("Atonement"),
    "Blessed": on_blade("Blessed", "effects: [death-ward]"),
    "Blessed, no spell": on_blade("Blessed", rules("Unyielding"), margin=-6),
    "Chain Weapon": on_blade("Chain Weapon", blade("shield")),
    "Shield": Case({"b": blade("Shield")}, margin=-6),
    "Buckler": Case({"b": blade("Buckler")}, margin=-5),
    "Doom Driver": Case(
        {"a": f"{blade('Doom Driver')}, tokens: 2, {rules('Body Snatcher: Heart Eater')}"},
        margin=-2,
    ),
    "Combo Strike": on_blade("Combo Strike", margin=0, steps="attack a b combo-strike"),
    "Combo Strike, unused": on_blade("Combo Strike"),
    "Dark Shroud": own("Dark Shroud", margin=-2),
    "Dark Shroud, twice": Case(
        {"a": rules("Dark Shroud"), "f": f"{BESIDE_B}, {rules('Dark Shroud')}"}, margin=-2
    ),
    "Dark Shroud, too far": Case({"f": rules("Dark Shroud")}),
    "Breath Taker": own("Breath Taker", need=4),
    "Breath Taker, on it": theirs("Breath Taker", margin=-6),
    "Mortal Fear": theirs("Mortal Fear", margin=-6),
    "Mortal Fear, undead": Case({"a": rules("Undead"), "b": rules("Mortal Fear")}),
    "Ashen Veil": theirs("Ashen Veil", need=8),
    "Annihilator": own("Annihilator", hit_dice=3, damage_dice=3),
    "Finisher": Case({"a": rules("Finisher"), "b": "max-boxes: 30"}, damage_dice=3),
    "Finisher, unhurt": own("Finisher"),
    "Prey": Case({"a": rules("Prey"), "b": "effects: [prey]"}, need=4, margin=-2),
    "Unyielding": theirs("Unyielding", margin=-6),
    "Duelist": theirs("Duelist", need=8),
    "Carapace, in melee": theirs("Carapace"),
    "Impervious Flesh": theirs("Impervious Flesh", damage_dice=1, margin=0, more="arm: 10"),
    "Ghost Shield": theirs("Ghost Shield", "tokens: 2", margin=-6),
    "Shield Wall": Case(
        {"b": f"{MATE}, {rules('Shield Wall')}", "c": f"{MATE}, at: [12.6811, 10]"}, margin=-6
    ),
    "Defensive Line": Case(
        {"b": f"{MATE}, {rules('Defensive Line')}", "c": f"{MATE}, at: [12.6811, 10]"}, need=8
    ),
    "Granted: Unyielding": Case(
        {"b": MATE, "c": f"{MATE}, {rules('Granted: Unyielding')}"}, margin=-6
    ),
    "Field Marshal [Unyielding]": Case(
        {"b": JACK, "d": f"type: warcaster, {rules('Field Marshal [Unyielding]')}"}, margin=-6
    ),
    "Flank [Undead]": Case(
        {"a": rules("Flank [Undead]"), "f": f"{BESIDE_B}, {rules('Undead')}"}, 4, damage_dice=3
    ),
    "Flank [Undead], living": Case({"a": rules("Flank [Undead]"), "f": BESIDE_B}),
    "Hunting Pack [Aradus]": Case(
        {"a": rules("Hunting Pack [Aradus]"), "f": f"{BESIDE_B}, name: Aradus Soldier"}, 5, -3
    ),
    "Gang Fighter": Case({"a": rules("Gang Fighter"), "f": BESIDE_B}, margin=-2),
    "Veteran Leader": Case(
        {"a": "keywords: [venator]", "f": rules("Veteran Leader [Venator]")}, need=5
    ),
    "Veteran Leader, itself": own("Veteran Leader [Venator]", "keywords: [venator]"),
    "Veteran Leader, of two words": Case(
        {"a": rules("Construct"), "f": rules("Veteran Leader [Construct Warrior]")}, need=5
    ),
    "Veteran Leader, of two sizes": Case(
        {"a": "keywords: [guard]", "f": rules("Veteran Leader [Small and Medium-Based Guard]")}, 5
    ),
    "Veteran Leader, of another kind": Case(
        {"f": rules("Veteran Leader [small or medium-based Guard]")}
    ),
    "Leadership [Void Spirits]": Case(
        {"a": "name: Void Spirit", "f": rules("Leadership [Void Spirits]")}, need=5
    ),
    "Boundless Rage": own("Boundless Rage", "tokens: 2", need=4, margin=-2),
    "Attached": Case(
        {"a": rules("Attached"), "f": f"{CASTER}, effects: [shadowmancer]"}, margin=-2
    ),
    "Attached, without it": Case({"f": f"{CASTER}, effects: [shadowmancer]"}),
    "the options of an uncounted choice": Case({"a": rules("Variable [melee]", "Accuracy")}),
    "the options of a choice not yet made": Case({"b": rules("Controlled Warping", "Spell Ward")}),
    "Enrage": helped("enrage", "a", BEAST, margin=-2),
    "Stones' Wrath": helped("stones-wrath", "a", rules("Construct"), margin=-2),
    "Curse [Bane]": helped("curse-bane", "b", "keywords: [bane]", need=4),
    "Sigil of Power": helped("sigil-of-power", "a")._replace(
        models={"b": rules("Incorporeal"), "f": rules("Sigil of Power")}
    ),
    "Guidance": helped("guidance", "a")._replace(
        models={"b": rules("Incorporeal"), "f": rules("Guidance")}
    ),
    "Fury": given("Fury", margin=-1),
    "Silence of Death": given("Silence of Death", margin=-2),
    "Mortality": given("Mortality", "b", need=4, margin=-2),
    "Parasite": given("Parasite", "b", margin=-1),
    "Black Spot": given("Black Spot", "b", need=4),
    "Disintegration": given("Disintegration", "b", margin=-2),
    "Hellwrought": given("Hellwrought", "b", margin=-6),
    "Death Ward": given("Death Ward", "b", margin=-6),
    "Spiny Growth": given("Spiny Growth", "b", margin=-6),
    "Indomitable": given("Indomitable", "b", margin=-6),
    "Cloak of Ash": given("Cloak of Ash", "b", need=8),
    "Dark Blessing": given("Dark Blessing", "b", need=9),
    "Gnawing Pain": given("Gnawing Pain", "b", margin=-6),
    "Scorpion's Sting": feat("scorpions-sting", "f", need=4, margin=-2),
    "Instruments of War": feat("Instruments of War", "f", hit_dice=3),
    "Whispers of Torment": feat("Whispers of Torment", "c", need=9, margin=-7),
    "a charge": charge(),
    "Cavalry": charge(rules("Cavalry"), hit_dice=3),
    "Brutal Charge": charge(blade("Brutal Charge"), margin=-2),
    "Powerful Charge": charge(blade("Powerful Charge"), need=4),
    "Set Defense": charge(b=rules("Set Defense"), need=8),
    "Granted: Set Defense": charge(b=f"{MATE}, {rules('Granted: Set Defense')}", need=8),
    "a shot": shot(),
    "Blade Shield": shot(b=rules("Blade Shield"), need=8),
    "Carapace": shot(b=rules("Carapace"), margin=-8),
    "Unyielding, shot": shot(b=rules("Unyielding")),
    "Force Barrier": shot(b=rules("Force Barrier"), need=8),
    "Force Aura": shot(c="effects: [force-aura]", need=8, margin=-6),
    "Unhallowed": shot(b=rules("Undead"), c=rules("Unhallowed"), margin=-6),
    "Dig In": shot(b="effects: [dig-in]", need=10),
    "Hunter": shot(rules("Hunter"), "effects: [dig-in]"),
    "Ghost Shot": shot(gun("Ghost Shot"), "effects: [dig-in]"),
    "Ashen Veil, shot": shot(b=rules("Ashen Veil"), need=8),
    "Eyeless Sight": shot(rules("Eyeless Sight"), rules("Ashen Veil")),
    "Volume Fire, medium": shot(gun("Volume Fire"), "base: 40", need=5, margin=-3),
    "Volume Fire, large": shot(gun("Volume Fire"), "base: 50", need=4, margin=-2),
    "Brutal Damage": shot(gun("Brutal Damage"), damage_dice=3),
    "Resistance: Fire": shot(
        gun("'Damage Type: Fire'"), f"{rules('Resistance: Fire')}, arm: 10", margin=0, damage_dice=1
    ),
    "Roadblock": shot(c=f"at: [10.2, 10.8], {rules('Roadblock')}", need=10),
    "Roadblock, behind it": shot(c=f"at: [13, 10], {rules('Roadblock')}"),
    "a spell": Case({"a": MAGE}, margin=-2, steps=CAST),
    "Telemetry": Case({"a": MAGE, "g": rules("Telemetry")}, 4, -2, steps=CAST),
    "Telemetry, itself": Case({"a": f"{MAGE}, {rules('Telemetry')}"}, margin=-2, steps=CAST),
}
BOXES = 3


def chance(dice, total):
    rolls = list(product(range(1, 7), repeat=dice))
    return Fraction(sum(sum(roll) >= total for roll in rolls), len(rolls))


def roll(dice, total):
    faces = [total // dice + (i < total % dice) for i in range(dice)]
    return f"roll {' '.join(map(str, faces))}"


def with_boxes(case, boxes):
    return case.models | {
        "b": f"{case.models.get('b', '').strip(', ')}, boxes: {boxes}".lstrip(",")
    }


@pytest.mark.parametrize("name", CASES)
def test_the_odds(name):
    case = CASES[name]
    odds = game(with_boxes(case, BOXES), case.steps).odds(target="b")
    wanted = chance(case.hit_dice, case.need) * chance(case.damage_dice, BOXES - case.margin)
    assert (odds.value, odds.exact) == (wanted, True)


@pytest.mark.parametrize("name", CASES)
def test_the_referee(name):
    case = CASES[name]

    def left(*rolls):
        played = game(with_boxes(case, 25), "; ".join((case.steps, *rolls)))
        return played.moment.state.position.model("b").boxes

    most = 6 * case.damage_dice
    hit = left(roll(case.hit_dice, case.need), roll(case.damage_dice, most))
    assert hit == 25 - most - case.margin
    assert left(roll(case.hit_dice, case.need - 1)) == 25
    with pytest.raises(Exception, match="out of turn"):
        left(roll(case.hit_dice, case.need - 1), roll(case.damage_dice, most))


HITS, CRITICAL, KILLS = chance(2, 6), Fraction(4, 36), chance(2, 7)
# Cases that one pair of rolls does not settle: the models, and the chance of destroying `b`.
ODDS = {
    # Doubles of 3 to 6 are critical, and then a 6 does 4 damage.
    "Critical Decapitation": (
        {"a": blade("Critical Decapitation")},
        (HITS - CRITICAL) * KILLS + CRITICAL * chance(2, 6),
    ),
    "Critical Armor-Piercing": (
        {"a": blade("Critical Armor-Piercing")},
        (HITS - CRITICAL) * KILLS + CRITICAL,
    ),
    "Critical Poison": (
        {"a": blade("Critical Poison")},
        (HITS - CRITICAL) * KILLS + CRITICAL * chance(3, 7),
    ),
    "Tough": ({"b": rules("Tough")}, HITS * KILLS * Fraction(2, 3)),
    "Take Down": ({"a": rules("Take Down"), "b": rules("Tough")}, HITS * KILLS),
    "Grievous Wounds": ({"a": blade("Grievous Wounds"), "b": rules("Tough")}, HITS * KILLS),
    "Critical Grievous Wounds": (
        {"a": blade("Critical Grievous Wounds"), "b": rules("Tough")},
        ((HITS - CRITICAL) * Fraction(2, 3) + CRITICAL) * KILLS,
    ),
    "Knockdown": ({"a": blade("Knockdown"), "b": rules("Tough")}, HITS * KILLS),
    "Steady": (
        {"a": blade("Knockdown"), "b": rules("Tough", "Steady")},
        HITS * KILLS * Fraction(2, 3),
    ),
    "Anatomical Precision": (
        {"a": rules("Anatomical Precision"), "b": f"{rules('Tough')}, arm: 30, boxes: 1"},
        HITS,
    ),
    "Anatomical Precision, undead": (
        {"a": rules("Anatomical Precision"), "b": f"{rules('Undead')}, arm: 30, boxes: 1"},
        0,
    ),
    # A box goes on 5 or more. Each critical that fails to mark it starts over.
    "Critical Shred": (
        {"a": blade("Critical Shred"), "b": "boxes: 1"},
        HITS * chance(2, 5) / (1 - CRITICAL * (1 - chance(2, 5))),
    ),
    "Rapid Strike": (
        {"a": rules("Rapid Strike"), "b": "boxes: 1"},
        1 - (1 - HITS * chance(2, 5)) ** 2,
    ),
    "Soul-Powered": (
        {"a": f"{rules('Soul-Powered')}, tokens: 1", "b": "boxes: 1"},
        1 - (1 - HITS * chance(2, 5)) ** 2,
    ),
    "Strength of Death": (
        {"a": f"{rules('Strength of Death')}, tokens: 1"},
        HITS * chance(3, 7),
    ),
    "Puppet Master": (
        {"a": "effects: [Puppet Master]"},
        HITS * (1 - (1 - KILLS) ** 2) + (1 - HITS) * HITS * KILLS,
    ),
    "Knowledge of the Damned": (
        {"f": f"{CASTER}, tokens: 1, {rules('Knowledge of the Damned')}"},
        HITS * (1 - (1 - KILLS) ** 2) + (1 - HITS) * HITS * KILLS,
    ),
    # The enemy does best to keep its reroll for the damage, which is the harder roll.
    "Marionette": ({"a": "effects: [Marionette]"}, HITS * KILLS**2),
    "Intuition": ({"b": f"type: warbeast, max-fury: 1, {rules('Intuition')}"}, HITS**2 * KILLS),
    "Hand of the Ancients": (
        {"f": f"{CASTER}, effects: [Hand of the Ancients]"},
        Fraction(193, 216) * Fraction(174, 216),
    ),
    "Freeze": (
        {"a": "weapons: [{id: w, pow: 10, count: 2, rules: [Freeze]}]", "b": "boxes: 1"},
        HITS * (1 - (1 - chance(2, 5)) ** 2) + (1 - HITS) * HITS * chance(2, 5),
    ),
    "Sustained Attack": (
        {"a": "weapons: [{id: w, pow: 10, count: 2, rules: [Sustained Attack]}]", "b": "boxes: 1"},
        HITS * (1 - (1 - chance(2, 5)) ** 2) + (1 - HITS) * HITS * chance(2, 5),
    ),
    "Penetrating Strike": (
        {"a": rules("Penetrating Strike"), "b": f"{JACK}, arm: 30, boxes: 1"},
        HITS,
    ),
    "Incorporeal": ({"b": rules("Incorporeal")}, 0),
    "Vision": ({"b": "effects: [Vision]"}, 0),
}


@pytest.mark.parametrize("name", ODDS)
def test_the_odds_of_more_than_two_rolls(name):
    models, wanted = ODDS[name]
    odds = game(models | {"b": f"boxes: {BOXES}, {models.get('b', '')}"}, ATTACK).odds(target="b")
    assert (odds.value, odds.exact) == (wanted, True)
