"""Steps take the spellings that files do."""

import pytest

from chargeline import BadScenario, loads
from tests.files.helpers import MAP, TABLE, changed, clean


@pytest.mark.parametrize(
    ("scenario", "typed", "recorded"),
    [
        (MAP, "set foot tags 擲弾兵", "set foot tags grenadier"),
        (MAP, "set foot タグ 「猟兵、Old Guard」", "set foot tags jaeger, old-guard"),
        (MAP, "set foot tags Guard Grenadier", "set foot tags guard, grenadier"),
        (MAP, "set foot tags [guard, jaeger]", "set foot tags [guard, jaeger]"),
        (MAP, "set foot tags none", "set foot tags none"),
        (MAP, "set foot nation オーストリア", "set foot nation austrian"),
        (MAP, "ｓｅｔ　foot　状態　混乱", "set foot order disordered"),
        (MAP, "set foot 補正.踏み止まり −3", "set foot mods.stand -3"),
        (MAP, "set foot facing 2時", "set foot facing 2"),
        (MAP, "set foot melee 1½", "set foot melee 1.5"),
        (MAP, "set horse reacted はい", "set horse reacted true"),
        (TABLE, "set knight rules Set Defence, タフ", "set knight rules set-defense, tough"),
        (TABLE, "set knight rules タフ フライト", "set knight rules tough, flight"),
        (TABLE, "set knight status []", "set knight status []"),
        (TABLE, "set knight Speed 7インチ", "set knight spd 7"),
        (
            TABLE,
            "set knight 武器.sword.ルール Weapon Master",
            "set knight weapons.sword.rules weapon-master",
        ),
    ],
)
def test_set_reads_as_a_file_does(scenario, typed, recorded):
    assert loads(scenario).play(typed).record == (recorded,)


@pytest.mark.parametrize(
    ("scenario", "typed", "recorded"),
    [
        (TABLE, "shift knight (9, 9.5)", "shift knight 9 9.5"),
        (TABLE, "charge knight guard; move ９０度 3¾インチ", "move 90 3.75"),
        (MAP, "charge horse; move 0511/4時", "move 0511/4"),
        (MAP, "charge horse; move 0511; form 横隊 5時", "form line 5"),
        (MAP, "charge horse; pass 方陣", "pass square"),
        (MAP, "charge horse; square foot; roll 1、2 note 甲、乙", "roll square 12 note 甲、乙"),
    ],
)
def test_terms_and_measures_in_other_steps(scenario, typed, recorded):
    assert loads(scenario).play(*typed.split("; ")).record[-1] == recorded


def test_a_decimal_comma_is_not_guessed_at():
    with pytest.raises(BadScenario, match="not a number"):
        loads(TABLE).play("charge knight guard", "move direct 3,5")


def test_a_japanese_tag_counts_in_the_roll():
    steps = ("set foot tags 猟兵", "charge horse", "square foot", "roll 方陣 53")
    assert loads(MAP).play(*steps).resolve()["pieces"]["foot"]["order"] == "disordered"
    assert loads(MAP).play(*steps[1:]).resolve()["pieces"]["foot"]["formation"] == "square"


def test_a_tag_that_counts_for_nothing_is_named():
    [note] = loads(MAP).play("set foot tags pipers").resolve()["notes"]
    assert note["data"]["tags"] == ["pipers"]


def test_tags_that_lack_their_comma():
    text = changed(MAP, "fire: 0", "tags: [guard 猟兵, Young Guard, horse guard]")
    assert clean(text)["units"][1]["tags"] == ["guard", "jaeger", "young-guard", "horse-guard"]
    assert clean(MAP + "allies: saxon polish")["allies"] == ["saxon", "polish"]


@pytest.mark.parametrize(
    ("scenario", "steps"),
    [
        (TABLE + "  - {id: late, side: red}", "charge late guard; charge knight late; remove late"),
        (TABLE + "  - {id: late, side: red}", "activate late; set late at 5 5; shift late 5 5"),
        (MAP + "  - {id: late, side: french, arm: cavalry}", "charge late; set late at 0101"),
        (MAP + "leaders: [{id: late, side: french}]", "charge horse with late; remove late"),
    ],
)
def test_a_step_that_names_a_reserve(scenario, steps):
    for step in steps.split("; "):
        with pytest.raises(BadScenario, match="late is in reserve"):
            loads(scenario).play(step)
