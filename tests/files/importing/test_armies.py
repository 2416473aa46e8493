"""Importing profiles and army lists. Every name and statistic in the samples is invented."""

import json

import pytest

from chargeline import files
from tests.files.helpers import SAMPLES, TABLE, ask, changed, noted

WARDICE = (SAMPLES / "wardice.json").read_text("utf-8")
ARMY = (SAMPLES / "army.txt").read_text("utf-8")


@pytest.fixture(scope="module")
def imported():
    return ask("import", what="profiles", content=WARDICE)


def deployed(text=ARMY, **more):
    return ask("import", what="list", content=text, profiles=WARDICE, **more)


def test_what_is_modelled_is_mapped_and_the_rest_is_named(imported):
    sabre = {"id": "sabre", "name": "Sabre", "range": 1, "pow": 12, "mat": 8}
    assert imported["profiles"]["marshal-orla"] == {
        "name": "Marshal Orla, the Grey",
        "type": "warcaster",
        "base": 30,
        "boxes": 17,
        "spd": 6,
        "mat": 7,
        "def": 15,
        "arm": 16,
        "rules": ["unstoppable"],
        "weapons": [{**sabre, "rules": ["magical", "weapon-master"], "on-crit": ["knockdown"]}],
        "unmodelled": ["dark-shroud", "iron-will", "battle-plan", "tough"],
    }


def test_a_dragoon_starts_mounted_in_any_order_of_keys():
    states = {"dismounted": {"statistics": {"speed": 5}}, "mounted": {"statistics": {"speed": 8}}}
    content = json.dumps({"rider": {"type": "solo", "baseSize": 50, "profiles": states}})
    assert ask("import", what="profiles", content=content)["profiles"]["rider"]["spd"] == 8


def test_grids_and_paired_weapons(imported):
    mauler = imported["profiles"]["mauler"]
    assert mauler["grid"] == ["..L", ".LM", "...M", "...C", ".RC", "..R"]
    assert [(one["id"], one["location"]) for one in mauler["weapons"]] == [
        ("fist-l", "L"),
        ("fist-r", "R"),
    ]
    assert [(note["counted"], note["total"]) for note in noted(imported, "import.grid-total")] == [
        (20, 21)
    ]


def test_gaps_are_named_and_never_filled(imported):
    gaps = {note["profile"]: note["statistics"] for note in noted(imported, "import.gaps")}
    assert gaps == {"bog-ox": ["Breath: range"], "stranger": ["base", "Knife: pow", "arm", "boxes"]}
    ox = imported["profiles"]["bog-ox"]
    assert (ox["boxes"], ox["max-fury"], ox["unmodelled"]) == (27, 4, ["breath", "damage-grid"])
    model = {"id": "a", "side": "red", "profile": "stranger", "at": [9, 9], "base": 30}
    scenario = {"game": "warmachine", "profiles": imported["profiles"], "models": [model]}
    [stranger] = files.read_scenario(scenario).position.models
    assert (stranger.boxes, stranger.arm, stranger.weapons[0].pow) == (None, None, None)


def test_a_rider_on_foot_is_not_a_second_model(imported):
    profiles = imported["profiles"]
    assert (profiles["outrider"]["spd"], profiles["outrider-dismounted"]["spd"]) == (8, 5)
    assert "members" not in profiles["outrider"]


def test_a_list_becomes_a_deployed_side():
    answer = deployed()
    models = {model.id: model for model in files.read_scenario(answer["text"]).position.models}
    assert [model.unit for model in models.values()] == [None] * 3 + ["pikemen"] * 5
    assert [weapon.id for weapon in models["mauler-1"].weapons] == ["fist-l", "fist-r", "horns"]
    assert (models["mauler-1"].rules, models["mauler-2"].rules) == (
        {"aggressive", "pathfinder"},
        set(),
    )
    assert models["mauler-1"].unmodelled == ("hard-head",)
    assert noted(answer, "import.unmatched-near") == [
        {"line": 21, "name": "Outridder", "guess": "Outrider"}
    ]
    assert noted(answer, "import.empty-slots")[0]["slots"] == ["HEAD", "BACK"]
    assert noted(answer, "import.reserves") == [{"ids": ["stranger"]}]


@pytest.mark.parametrize(
    "text",
    [
        ARMY[ARMY.index("PC ") :],
        ARMY[ARMY.index("        Marshal") :],
        changed(ARMY, "PC      CARD", ""),
        changed(ARMY, "Club night", "Pikemen"),
        changed(ARMY, "PC      CARD", "ERRORS:\n- Too few points\n\nPC CARD"),
        changed(ARMY, "PC      CARD", "ERRORS:\nToo few - add more\n"),
        ARMY + "\nERRORS:\nMauler - has empty slots\n",
        " || ".join(line for line in ARMY.split("\n") if line),
        changed(ARMY, "HEAD - ", "2  HEAD – ", "Pikemen", "ＰＩＫＥＭＥＮ", "&", "and"),
        ARMY.replace("\n", "\r\n").encode("utf-16"),
    ],
)
def test_lists_as_the_app_writes_them(text):
    def statistics(answer):
        return [{**model, "id": "", "name": ""} for model in answer["scenario"]["models"]]

    assert statistics(deployed(text)) == statistics(deployed())


def test_an_unknown_option_stays_on_the_model():
    answer = deployed(changed(ARMY, "Boiler", "Wings"))
    assert answer["scenario"]["models"][1]["unmodelled"] == ["hard-head", "Wings"]
    assert noted(answer, "import.unmatched-option")[0]["name"] == "Wings"


def test_a_second_army_faces_the_first():
    models = files.read_scenario(deployed(scenario=deployed()["text"])["text"]).position.models
    assert [(model.side, model.at[1] > 24) for model in models] == [("red", False)] * 8 + [
        ("blue", True)
    ] * 8


def test_an_army_deploys_clear_of_what_is_there():
    wall = "terrain: [{id: wall, kind: obstruction, rect: {at: [24, 2], size: [40, 3]}}]"
    answer = deployed(scenario=TABLE + wall, edge="bottom")
    assert len(files.read_scenario(answer["text"]).position.models) == 10


def test_rulings_repeat_what_was_not_counted():
    answer = ask(
        "resolve",
        scenario=deployed(scenario=TABLE.replace("[10, 10]", "[40, 10]"), side="red")["text"],
        steps=["shift mauler-1 10 10", "charge mauler-1 guard"],
    )
    assert any("hard-head" in ruling["text"] for ruling in answer["rulings"])


def test_what_is_not_profiles_or_a_list_is_refused():
    assert (
        ask("import", what="profiles", content=ARMY.replace(" - ", " "))["errors"][0]["code"]
        == "import.not-profiles"
    )
    assert deployed("Dear Sam,\nsee you Thursday")["errors"][0]["code"] == "import.no-cards"
