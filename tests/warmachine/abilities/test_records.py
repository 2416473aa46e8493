"""The library's records are sound, and a player's faulty one gets its line, cause and a hint."""

import pytest
import yaml

import chargeline
from chargeline.warmachine.abilities import library, queries
from chargeline.warmachine.abilities.lasting import end_activation, new_turn
from chargeline.warmachine.abilities.library import STANDARD
from chargeline.warmachine.abilities.reading import references


def position(*models, abilities=""):
    lines = "".join(f"\n  - {{{model}}}" for model in models)
    return chargeline.loads(f"game: warmachine\n{abilities}\nmodels:{lines}").scenario.position


def test_every_record_reads_and_is_worded_in_both_languages():
    for ability in STANDARD:
        assert set(ability.name) == {"en", "ja"}, ability.id
        assert set(ability.text or ability.harmless or ability.name) == {"en", "ja"}, ability.id
        assert ability.text or ability.coverage != "modelled", ability.id
        assert [word for word in references(ability) if not STANDARD.get(word)] == []


def test_the_library_files_are_in_the_players_format_and_no_id_stands_twice():
    keys = [
        key.value
        for path in library.FOLDER.glob("*.yaml")
        for key, _ in yaml.compose(path.read_text("utf-8"), yaml.CBaseLoader).value
    ]
    assert len(keys) == len(set(keys))
    assert {key for key in keys if not key.endswith("-X")} == set(STANDARD.ids)
    for pattern in (key[:-1] for key in keys if key.endswith("-X")):
        assert any(STANDARD.get(pattern + blank) for blank in ("3", "tough", "d3-1")), pattern


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Weapon Master", "weapon-master"),
        ("weaponmaster", "weapon-master"),
        ("パスファインダー", "pathfinder"),
        ("Granted: Set Defense", "granted-set-defense"),
        ("Combo Strike (★ Attack)", "combo-strike"),
        ('Reposition [3"]', "reposition-3"),
        ("Armour Piercing", "armor-piercing"),
    ],
)
def test_a_name_is_found_as_the_card_spells_it(typed, meant):
    assert STANDARD[typed].id == meant


def test_a_pattern_takes_only_what_fits_it():
    assert STANDARD["granted-tough"].title("ja") == "グランテッド：タフ"
    assert STANDARD.get("granted-nothing") is STANDARD.get("reposition-far") is None
    assert STANDARD["granted-advance-deployment"].coverage == "harmless"


@pytest.mark.parametrize(
    ("record", "line", "code", "guess"),
    [
        ("ad: {arm: 2}", 4, "file.misspelt-key", "add"),
        ("add: {arm: two}", 4, "file.not-a-number", None),
        ("add: {arm: 2}\n    if: {target: livng}", 5, "warmachine.ability.no-condition", "living"),
        ("add: {mat: 2}", 4, "file.misspelt-key", "attack"),
        ("add: {damage: 2}\n    when: charge", 5, "warmachine.ability.not-a-moment", None),
        ("when: hit\n    if: destroyed\n    heal: 1", 5, "warmachine.ability.too-early", None),
        ("when: hit\n    add: {attack: 2}", 5, "warmachine.ability.too-late", None),
        ("if: [melee, hit]\n    add: {attack: 2}", 5, "warmachine.ability.too-late", None),
        ("text: Nimble\n    gain: pathfnder", 5, "file.misspelt-value", "pathfinder"),
        ("may: reroll", 4, "warmachine.ability.needs-when", None),
        ("may: reroll\n    when: hit", 5, "warmachine.ability.needs-when", None),
        ("when: hit", 3, "warmachine.ability.no-effect", None),
        ("text: Nothing", 3, "warmachine.ability.does-nothing", None),
    ],
)
def test_a_faulty_ability_is_told_with_its_line(record, line, code, guess):
    with pytest.raises(chargeline.BadScenario) as raised:
        position(
            "id: a, side: red, at: [9, 9], rules: [mine]",
            abilities=f"abilities:\n  mine:\n    {record}",
        )
    [fault] = raised.value.faults
    assert (fault.line, fault.code, fault.data.get("guess")) == (line, code, guess)


@pytest.mark.parametrize(
    ("name", "code"), [("mine", "only-an-effect"), ("Veteran Leader", "no-blank")]
)
def test_a_name_that_would_do_nothing_under_rules_is_refused(name, code):
    with pytest.raises(chargeline.BadScenario) as raised:
        position(
            f"id: a, side: red, at: [9, 9], rules: [{name}]",
            abilities="abilities: {mine: {effect: {add: {arm: 2}}}}",
        )
    assert [fault.code for fault in raised.value.faults] == [f"warmachine.ability.{code}"]


def test_and_is_an_ampersand():
    assert STANDARD["Chain Attack: Grab and Smash"] is STANDARD["Chain Attack: Grab & Smash"]


def test_abilities_are_read_from_a_file_whose_faults_name_it(tmp_path):
    (tmp_path / "game.yaml").write_text(
        "game: warmachine\nabilities: {file: mine.yaml}\n"
        "models: [{id: a, side: red, at: [9, 9], rules: [Long Legs]}]"
    )
    (tmp_path / "mine.yaml").write_text("long-legs:\n  add: {spd: 2}")
    game = chargeline.load(tmp_path / "game.yaml")
    table = chargeline.loads(game.scenario.to_json()).scenario.position
    assert queries.bonuses(table, table.model("a"), "spd") == [("long-legs", 2)]
    (tmp_path / "mine.yaml").write_text("long-legs:\n  add: {sdp: 2}")
    with pytest.raises(chargeline.BadScenario) as raised:
        chargeline.load(tmp_path / "game.yaml")
    assert [(f.file.rpartition("/")[2], f.line) for f in raised.value.faults] == [("mine.yaml", 2)]


def test_a_granted_aura_reaches_on_and_counts_once():
    table = position(
        "id: boss, side: red, at: [30, 9], unit: u, rules: [granted-dark-shroud]",
        "id: a, side: red, at: [9, 9], unit: u",
        "id: b, side: red, at: [9, 13], unit: u",
        "id: t, side: blue, at: [9, 11]",
        "id: far, side: blue, at: [20, 11]",
    )
    assert queries.bonuses(table, table.model("t"), "arm") == [("dark-shroud", -2)]
    assert queries.bonuses(table, table.model("far"), "arm") == []


def test_abilities_that_ask_about_each_other_come_to_an_end():
    own = "abilities: {x: {if: {has: y}, gain: y}, y: {gain: [x, flight]}}"
    table = position("id: a, side: red, at: [9, 9], rules: [x]", abilities=own)
    assert not queries.has(table, table.model("a"), "flight")


def test_an_effect_ends_when_its_record_says():
    table = position(
        "id: a, side: red, at: [9, 9], used: [cleave, defensive-strike, countercharge],"
        " effects: [fleet, enrage, puppet-master, grievous-wounds, fury]"
    )

    def left(table):
        return {*table.model("a").effects, *table.model("a").used}

    assert left(table) - left(end_activation(table)) == {"fleet", "cleave"}
    assert left(new_turn(table, "red")) == {"grievous-wounds", "fury"}
    assert left(new_turn(table, "blue")) == {"puppet-master", "fury", "countercharge"}
