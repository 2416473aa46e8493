"""Importing profiles and army lists. Every name and statistic in the samples is invented."""

import json

import pytest

from chargeline import files
from tests.files.helpers import SAMPLES, TABLE, ask, changed, noted

WARDICE = (SAMPLES / "wardice.json").read_text("utf-8")
ARMY = (SAMPLES / "army.txt").read_text("utf-8")
NEWER = (SAMPLES / "wardice-newer.json").read_text("utf-8")
SPELLS = json.dumps(
    {"bogBolt": {"name": "Bog Bolt", "description": "…", "cost": 2, "range": "Sp 8", "pow": "12"}}
)


@pytest.fixture(scope="module")
def imported():
    return ask("import", what="profiles", content=WARDICE)


def deployed(text=ARMY, **more):
    return ask("import", what="list", content=text, profiles=WARDICE, **more)


def test_a_card_becomes_a_profile(imported):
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
        "rules": ["unstoppable", "dark-shroud"],
        "weapons": [{**sabre, "rules": ["critical-knockdown", "magical", "weapon-master"]}],
        "guns": [{"id": "torch", "name": "Torch", "spray": 8, "pow": 12, "rof": 1}],
        # `tough` is only one of the plans to choose from.
        "unmodelled": ["grey-will", "grey-plan", "tough"],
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
    assert gaps == {
        "bog-ox": ["Breath: range"],
        "outrider-dismounted": ["base"],
        "stranger": ["base", "arm", "boxes", "Knife: pow"],
    }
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
    assert models["mauler-1"].unmodelled == ("thick-skull",)
    [near] = noted(answer, "import.unmatched-near")
    assert (near["line"], near["name"], near["guess"]) == (21, "Outridder", "Outrider")
    assert noted(answer, "import.empty-slots")[0]["slots"] == ["HEAD", "BACK"]
    assert noted(answer, "import.reserves") == [{"ids": ["stranger", "outridder"]}]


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
    assert answer["scenario"]["models"][1]["unmodelled"] == ["thick-skull", "Wings"]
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
    assert any("thick-skull" in ruling["text"] for ruling in answer["rulings"])


def test_what_is_not_profiles_or_a_list_is_refused():
    assert (
        ask("import", what="profiles", content=ARMY.replace(" - ", " "))["errors"][0]["code"]
        == "import.not-profiles"
    )
    assert deployed("Dear Sam,\nsee you Thursday")["errors"][0]["code"] == "import.no-cards"


def sample(name, **more):
    text, cards = (
        (SAMPLES / "lists" / f"{name}.{kind}").read_text("utf-8") for kind in ("txt", "json")
    )
    return ask("import", **{"what": "list", "content": text, "profiles": cards, **more})


def newer(text, **more):
    return ask("import", what="list", content=text, profiles=[NEWER, SPELLS], **more)


def models(answer):
    return {model["id"]: model for model in answer["scenario"]["models"]}


def test_options_change_statistics():
    brute = models(sample("option-statistics"))["bog-brute"]
    assert (brute["spd"], brute["mat"], brute["arm"]) == (6, 7, 19)
    assert "mat" not in brute["weapons"][0]
    plated = models(newer("9 Digger\n  BACK - Plating\n  ARM - Pick"))["digger"]
    assert (plated["arm"], plated["specials"]) == (
        19,
        [{"id": "armor-piercing-attack", "weapon": "pick", "rules": ["armor-piercing"]}],
    )
    assert "rules" not in plated["weapons"][0]


def test_an_attachment_joins_the_unit_that_it_is_listed_under():
    units = [model["unit"] for model in models(sample("attachment")).values()]
    assert units == ["reed-crew-1"] * 4 + ["reed-crew-2"] * 4


TWO_LISTS = (SAMPLES / "lists" / "two-lists.txt").read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [
        TWO_LISTS,
        changed(TWO_LISTS, "Second try", "TOTAL POINTS 15/100\nSecond try"),
        changed(TWO_LISTS, "Second try", "OR\nSecond try"),
        changed(TWO_LISTS, "Grand Melee - 100 pts\n", ""),
        " || ".join(line for line in TWO_LISTS.split("\n") if line),
    ],
    ids=range(5),
)
def test_two_lists_in_one_paste_are_two_lists(text):
    first = sample("two-lists", content=text)
    assert list(models(first)) == ["warden-ilse", "mauler", "scout"]
    assert noted(first, "import.other-lists")[0]["titles"] == ["Second try"]
    both = models(sample("two-lists", content=text, list=2, scenario=first["text"]))
    assert [(one["side"], one.get("battlegroup")) for one in both.values()][1::2] == [
        ("red", "warden-ilse"),
        ("blue", None),
        ("blue", "seer-tomas"),
    ]


def test_an_army_is_not_made_a_third_side():
    two = changed(TABLE, "side: red", "side: fen")
    assert deployed(scenario=two)["errors"][0]["code"] == "import.which-side"


def test_a_spiral_says_that_its_aspects_are_unknown():
    answer = ask("import", what="profiles", content=(SAMPLES / "lists/spiral.json").read_bytes())
    ogre = answer["profiles"]["fen-ogre"]
    assert (list(map(len, ogre["grid"])), ogre["max-fury"]) == ([6, 3, 7, 5, 6, 3], 4)
    assert set("".join(ogre["grid"])) == {"."}
    assert "spiral-aspects" not in ogre.get("unmodelled", ())
    assert len(noted(answer, "import.no-aspects")) == 1


def test_a_spiral_has_the_aspects_that_the_player_gives():
    data = (SAMPLES / "lists/spiral.json").read_bytes()
    listed = {"what": "list", "content": "5 Fen Ogre", "profiles": [data]}
    [asked] = [one for one in ask("import", **listed)["questions"] if "aspects" in one["path"]]
    assert asked["usual"] == "MMBBSS"
    answer = ask("import", what="profiles", content=data, fill="Fen Ogre: {aspects: mmbbss}")
    assert [branch[0] for branch in answer["profiles"]["fen-ogre"]["grid"]] == list("MMBBSS")
    assert not noted(answer, "import.no-aspects")
    wrong = ask("import", what="profiles", content=data, fill="Fen Ogre: {aspects: MMB}")
    assert wrong["errors"][0]["code"] == "import.bad-aspects"


def test_a_note_on_a_joined_list_names_its_entry():
    [note] = [one for one in deployed("7 Pikemen || 3 Nobody")["notes"] if "Nobody" in one["text"]]
    assert note["text"].startswith("Line 1, entry 2:")


def test_what_the_data_lacks_is_asked_and_never_assumed():
    text = "Captain Reyes\n7 Fen Lancers\n6 Tolly's Rakes"
    answer = newer(text)
    assert [(*one["path"], one["usual"]) for one in answer["questions"]] == [
        ("Captain Reyes (warcaster)", "base", 30),
        *(("Fen Lancers", *each) for each in (("base", 50), ("size", 3), ("boxes", 5))),
        *(("Tolly’s Rakes", *each) for each in (("base", 30), ("boxes", 1))),
        *(("Tolly’s Rakes (Grunt)", *each) for each in (("base", 30), ("size", 5), ("boxes", 1))),
    ]
    assert not any("at" in model for model in models(answer).values())
    fill = """
      captain reyes: {base: 40mm, def: 17}
      Fen Lancers: {base: 50, size: 2, health: 8}
      Tolly's Rakes: {base: 30, size: 4, boxes: 1}"""
    answer = newer(text, fill=fill)
    found = files.read_scenario(answer["text"]).position.models
    assert answer["questions"] == []
    assert [(one.base, one.boxes) for one in found] == [(40, 16), *[(50, 8)] * 2, *[(30, 1)] * 4]
    assert (found[0].defense, noted(answer, "import.corrected")[0]["fields"]) == (17, ["def"])
    # Only the leader has his own weapon, and all have what the card says of the whole unit.
    assert [(one.weapons[0].id, one.rules) for one in found[3:5]] == [
        ("rake", {"pathfinder", "tough"}),
        ("knife", {"pathfinder"}),
    ]


def test_guns_and_spells_come_with_their_figures():
    captain = models(newer("Captain Reyes"))["captain-reyes"]
    assert captain["guns"] == [
        {
            "id": "mortar",
            "name": "Mortar",
            "range": 12,
            "pow": 15,
            "aoe": 2,
            "blast": 10,
            "rof": "d3+1",
        }
    ]
    assert captain["spells"] == [{"id": "bog-bolt", "cost": 2, "spray": 8, "pow": 12}]
    assert (captain["max-focus"], captain["focus"], captain["ctrl"]) == (6, 6, 12)
    assert captain["unmodelled"] == ["bog-bolt", "fen-mist", "high-water", "net"]


def test_a_name_used_twice_is_told_by_its_place_and_points_or_asked():
    found = models(newer("Captain Reyes\n9 Digger\n5 Captain Reyes\n9 Digger"))
    assert [(one["type"], one.get("battlegroup")) for one in found.values()] == [
        ("warcaster", None),
        ("warjack", "captain-reyes"),
        ("solo", None),
        ("warjack", "captain-reyes-2"),
    ]
    [question, *_] = newer("3 Stilt")["questions"]
    assert [one["value"] for one in question["choices"]] == [
        "Stilt (solo, points 2)",
        "Stilt (solo, points 4)",
    ]
    chosen = newer("3 Stilt", fill={"Stilt": {"profile": "Stilt (solo, points 4)"}})
    assert models(chosen)["stilt"]["spd"] == models(newer("4 Stilt"))["stilt"]["spd"] == 8


def test_the_army_in_the_heading_chooses_among_files():
    other = changed(NEWER, "fen-levy", "hill-levy", '"speed": 8', '"speed": 9')
    text = "Mine\nMarsh - Hill Levy\nPC CARD\n7 Fen Lancers"
    answer = ask("import", what="list", content=text, profiles=[NEWER, other])
    assert models(answer)["fen-lancers-1"]["spd"] == 9


def test_the_older_shapes_of_nested_statistics():
    knife = {"type": "melee", "name": "Knife", "statistics": {"range": 1, "power": 9}}
    rider = {
        "type": "solo",
        "baseSize": 50,
        "statistics": {"mounted": {"speed": 8}, "dismounted": {"speed": 5}},
        "weapons": {"mounted": {"a": knife}, "dismounted": {}, "qualities": []},
    }
    named = {key: {"name": key, "statistics": {"speed": 7}} for key in ("ann", "bo")}
    trio = {"type": "unit", "fieldAllowance": "c", "keywords": ["Cavalry"], "grunts": named}
    content = json.dumps({"rider": rider, "pair": trio})
    found = ask("import", what="profiles", content=content)["profiles"]
    assert [(one["spd"], len(one["weapons"]), one.get("rules")) for one in found.values()] == [
        (8, 1, ["cavalry"]),
        (5, 0, None),
        *[(7, 0, ["cavalry"])] * 2,
    ]
    assert (found["pair"]["members"], found["pair-bo"]["size"]) == (["pair-bo"], 1)


def test_a_unit_gains_the_models_of_its_options_and_defenses_are_no_models():
    text = "7 Fen Lancers\n SUPPORT - Bugler\n2 Defenses\n DEFENSE OPTION 1 - Ditch"
    answer = newer(text, fill={"Fen Lancers": {"base": 50, "size": 2, "boxes": 5}})
    assert [(one["unit"], one["def"], "at" in one) for one in models(answer).values()] == [
        *[("fen-lancers", 13, True)] * 2,
        ("fen-lancers", 14, True),
    ]
    assert len(noted(answer, "import.defenses")) == 1


def test_an_army_joins_a_scenario_without_touching_its_text():
    text = f"# Thursday\n{TABLE}play:\n  - charge knight guard  # first blood\n"
    written = deployed(scenario=text, side="blue")["text"]
    lines = iter(written.splitlines())
    assert all(line in lines for line in text.splitlines())


def test_a_card_with_no_profile_is_asked_about_or_given_by_the_player():
    [_, question] = [one for one in deployed()["questions"] if one["path"][1] != "boxes"]
    assert [one["value"] for one in question["choices"]] == ["Outrider", "none"]
    assert models(deployed(fill={"Outridder": {"profile": "Outrider"}}))["outridder"]["spd"] == 8
    own = models(deployed(fill={"Outridder": {"base": 40, "spd": 9, "arm": 14}}))["outridder"]
    assert (own["spd"], "at" in own) == (9, True)


def test_a_warjack_under_a_marshal_is_not_put_in_the_leaders_battlegroup():
    cards = changed(NEWER, "journeymanWarcaster", "jackMarshal")
    text = "Captain Reyes\n5 Captain Reyes\n9 Digger"
    digger = models(ask("import", what="list", content=text, profiles=cards))["digger"]
    assert ("battlegroup" in digger, digger["unmodelled"][-1]) == (False, "marshalled")


def test_every_answer_that_was_used_is_named_and_no_other():
    fill = {"Outridder": {"profile": "Outrider"}, "Stranger": {"base": 40}, "Bog Ox": {"arm": 1}}
    [note] = [one for one in deployed(fill=fill)["notes"] if one["code"] == "import.answered"]
    assert note["text"].endswith(": Outridder (profile: Outrider), Stranger (base: 40).")


def test_a_slot_with_one_free_option_needs_no_line():
    slots = [("Head", "Visor", 1), ("Back", "Boiler", 2), ("Back", "Wings", 3)]
    options = [
        {"slot": s, "name": n, "cost": 0, "statAdjustments": {"speed": x}} for s, n, x in slots
    ]
    cards = json.dumps(
        {"jack": {"type": "warjack", "statistics": {"speed": 4}, "options": options}}
    )
    jack = models(ask("import", what="list", content="9 Jack", profiles=cards))["jack"]
    assert (jack["spd"], jack["unmodelled"]) == (5, ["Back"])


def test_an_unknown_card_with_no_cost_is_kept_and_a_remark_is_not():
    text = "PC CARD\nMarshal Orla, the Grey\n7 Pikemen\n  Old Dog\nTOTAL POINTS 7/75\nSee you"
    assert noted(deployed(text), "import.reserves") == [{"ids": ["old-dog"]}]


def test_the_attachment_of_an_unknown_unit_joins_no_other():
    cards = {
        "crew": {"type": "unit", "grunts": 2, "statistics": {}},
        "mate": {"type": "commandAttachment", "abilities": ["commandAttachmentRaiders"]},
    }
    text = "5 Crew\n6 Raiders\n2 Mate"
    answer = ask("import", what="list", content=text, profiles=json.dumps(cards))
    assert ("unit" in models(answer)["mate"], len(noted(answer, "import.no-unit"))) == (False, 1)


def test_an_army_is_not_added_to_its_own_side_again_unasked():
    both = deployed(scenario=deployed()["text"])["text"]
    assert deployed(scenario=both)["errors"][0]["code"] == "import.already-there"
    assert deployed(scenario=both, side="blue")["ok"]


def test_a_gun_may_reach_as_far_as_its_models_control_range():
    cards = changed(
        NEWER, '"range": 12', '"range": "Ctrl"', '"controlRange": 12', '"controlRange": 14'
    )
    answer = ask("import", what="list", content="Captain Reyes", profiles=cards)
    assert models(answer)["captain-reyes"]["guns"][0]["range"] == 14


def test_a_spell_whose_figures_the_library_has_is_not_said_to_lack_them():
    cards = changed(NEWER, "bogBolt", "hellfire")
    answer = ask("import", what="list", content="Captain Reyes", profiles=cards)
    assert models(answer)["captain-reyes"]["spells"] == [{"id": "hellfire"}]
    assert noted(answer, "import.no-spell-figures") == []


def test_quick_takes_an_imported_unit_that_can_pass_through_models():
    knight = {"type": "trooper", "mat": 6, "weapons": [{"id": "lance", "range": 2, "pow": 12}]}
    profiles = {"ghost": {**knight, "rules": ["ghostly"]}, "knight": knight}
    request = {"game": "warmachine", "profiles": profiles, "unit": 3, "def": 15, "arm": 15}
    ghosts, knights = (ask("quick", **request, boxes=5, attacker=name) for name in profiles)
    assert ghosts["value"] == knights["value"]


def test_a_heavy_that_the_data_gives_no_power_attack_is_named():
    def card(size, *advantages):
        return {"type": "warjack", "keywords": [size], "advantages": advantages}

    cards = {"ox": card("Heavy"), "ram": card("Heavy", "slamPowerAttack"), "fox": card("Light")}
    answer = ask("import", what="list", content="9 Ox\n9 Ram\n5 Fox", profiles=json.dumps(cards))
    assert noted(answer, "import.no-power-attacks") == [{"names": ["Ox"]}]
