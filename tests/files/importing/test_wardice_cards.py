"""What wardice's newer cards leave unsaid, on cards of our own."""

import json

from chargeline.files.document import parse
from chargeline.files.importing.army import Army
from chargeline.files.importing.army_list import read_lines, read_lists
from chargeline.files.importing.sources import Sources

STATISTICS = {"speed": 6, "defense": 14, "armour": 15, "health": 16, "arcana": 6}


def sources(**card):
    cards = {"elder": {"name": "Elder", "type": "warlock", "statistics": STATISTICS, **card}}
    return Sources([parse(json.dumps(cards))])


def test_an_eldritch_leader_has_its_armys_rules_and_its_first_hunger():
    [listed] = read_lists(read_lines("Elder"), lambda *_: True)
    army = Army(listed, sources(keywords=["Eldritch"]), {}, {}, "red")
    assert army.profiles["elder"]["rules"] == ["hunger", "shadow-shift-3"]
    assert army.models[0]["tokens"] == 3


def test_a_rule_after_the_attack_types_that_is_never_one_counts():
    gun = {
        "type": "ranged",
        "statistics": {"range": 8, "rateOfFire": 1, "power": 10},
        "abilities": ["attackType", "afflicter", "galvanicBlastField", "cumbersome"],
    }
    profile = sources(weapons={"gun": gun}).profiles()[0]["elder"]
    assert "cumbersome" in profile["guns"][0]["rules"]
    assert "unmodelled" not in profile
